//! How a game likes to be shown on a terminal.

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::kernel::value::Value;
use crate::script::Rules;
use crate::script::manifest::Control;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Manner {
    pub game: String,
    /// The theme's colours, by role.
    pub colors: Value,
    pub groups_digits: bool,
    /// Milliseconds to pause after a screenful of messages.
    pub delay: u64,
}

impl Manner {
    pub fn of_rules(rules: &Rules) -> Self {
        let (about, colors) = (&rules.manifest.about, rules.theme.get("colors").cloned().unwrap_or_default());
        Self { game: about.name.clone(), colors, groups_digits: about.grouped_digits, delay: 0 }
    }

    pub fn of(table: &Table) -> Self {
        let delay = table.control(Control::Delay).and_then(Value::as_int).unwrap_or(0);
        Self { delay: delay.max(0) as u64, ..Self::of_rules(table.rules()) }
    }
}
