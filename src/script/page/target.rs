//! What a click on a map or a diagram does.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Target {
    pub command: Option<String>,
    pub link: Option<String>,
    pub then: Option<String>,
    pub hint: Option<String>,
}
