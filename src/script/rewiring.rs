//! The wrappers and replacements that scripts ask for while they load.

use std::collections::BTreeMap;

use rhai::{Dynamic, ImmutableString};

use super::fault::Place;
use super::link::Code;

#[derive(Clone)]
pub struct Wrapper {
    pub code: Code,
    /// The statement that asked for it.
    pub place: Place,
}

/// What becomes of a constant: it gets the new value if there is one, and then goes through its wrappers.
#[derive(Clone, Default)]
pub struct NewConstant {
    pub file: usize,
    /// Whether its uses were linked to its literal, and so cannot follow.
    pub is_literal: bool,
    pub replacement: Option<(Dynamic, Place)>,
    pub wrappers: Vec<Wrapper>,
}

/// Wrappers are listed from the innermost.
#[derive(Clone, Default)]
pub struct Rewiring {
    /// By linked name and arity.
    pub functions: BTreeMap<(ImmutableString, usize), Vec<Wrapper>>,
    /// By linked name.
    pub constants: BTreeMap<ImmutableString, NewConstant>,
    pub hooks: BTreeMap<String, Vec<Wrapper>>,
    pub commands: BTreeMap<String, Vec<Wrapper>>,
}

impl Rewiring {
    /// Whether it changes anything that the top levels may already have used.
    pub fn reaches_back(&self) -> bool {
        !self.functions.is_empty() || !self.constants.is_empty()
    }

    pub fn changes_literals(&self) -> bool {
        self.constants.values().any(|constant| constant.is_literal)
    }
}
