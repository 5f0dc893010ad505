//! All that it takes to go on with a game. `storage` puts it in a file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use crate::kernel::snapshot::Snapshot;
use crate::kernel::value::Value;
use crate::script::source::Sources;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Save<'a> {
    pub game: String,
    pub game_version: i64,
    /// The fingerprint of the rules that the journal has been played under since its checkpoint.
    pub rules: String,
    pub sources: Cow<'a, Sources>,
    pub options: BTreeMap<String, Value>,
    pub world: Snapshot,
    pub journal: Cow<'a, Journal>,
}

impl Save<'_> {
    /// Whether this is the same game as another save, in its state or in one that playing on from it has led to.
    pub fn follows(&self, other: &Save) -> bool {
        let mut own = self.journal.all_entries();
        (&self.game, &self.journal.id) == (&other.game, &other.journal.id)
            && self.game_version >= other.game_version
            && other.journal.all_entries().all(|entry| own.next().is_some_and(|own| own.follows(entry)))
    }
}
