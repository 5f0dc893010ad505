//! How a front end lets games declare things that only it understands. The core keeps them, and never reads them.

use std::any::Any;
use std::rc::Rc;

use rhai::Dynamic;

use super::Fallible;

pub struct Extension {
    /// More keys for `game(...)`.
    pub settings: &'static [&'static str],
    /// Checks a map of those that a game gave.
    pub read: fn(&Dynamic) -> Fallible<Extra>,
    /// More hooks, each with its parameters. They take one function.
    pub hooks: &'static [(&'static str, &'static str)],
}

/// What a front end made of its settings.
pub struct Extra {
    /// It gets this back from the manifest.
    pub value: Rc<dyn Any>,
    /// Options of text that the settings imply: name and help.
    pub options: Vec<(String, String)>,
}

impl Extension {
    #[cfg(test)]
    pub const NONE: Self =
        Self { settings: &[], read: |_| Ok(Extra { value: Rc::new(()), options: Vec::new() }), hooks: &[] };
}
