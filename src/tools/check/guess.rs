//! What a variable is sure to hold, as far as that shows in a script's text.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use rhai::Token;

use crate::kernel::value::Value;
use crate::tools::reading::Reading;

#[derive(Clone, Default)]
pub enum Guess<'a> {
    #[default]
    Unknown,
    Game,
    Options,
    /// These two have the name of a kind.
    Selection(&'a str),
    Entity(&'a str),
    /// All that the game's themes have at some place.
    Theme(Rc<[&'a Value]>),
}

impl<'a> Guess<'a> {
    pub fn in_themes(values: impl Iterator<Item = &'a Value>) -> Self {
        let values: Rc<[&Value]> = values.filter(|value| **value != Value::Unit).collect();
        if values.is_empty() { Self::Unknown } else { Self::Theme(values) }
    }

    /// What a loop or an index gets from it.
    pub fn member(&self) -> Self {
        let members = |value: &&'a Value| match *value {
            Value::List(items) => items.iter().collect(),
            Value::Map(entries) => entries.values().collect(),
            _ => Vec::new(),
        };
        match self {
            Self::Selection(kind) => Self::Entity(kind),
            Self::Theme(values) => Self::in_themes(values.iter().flat_map(members)),
            _ => Self::Unknown,
        }
    }
}

/// The variables of one script, which must be declared in the order of its text.
pub struct Variables<'a> {
    /// By name, the tokens over which each is in scope.
    declared: BTreeMap<&'a str, Vec<(Range<usize>, Guess<'a>)>>,
    /// By name, the tokens at which one is given a new value.
    assignments: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Variables<'a> {
    pub fn of(script: &'a Reading) -> Self {
        let mut assignments: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for index in (0..script.len()).filter(|&index| *script.token(index + 1) == Token::Equals) {
            let is_variable = !script.follows_dot(index) && !matches!(script.before(index), Token::Let | Token::Const);
            if let Some(name) = script.name(index).filter(|_| is_variable) {
                assignments.entry(name).or_default().push(index);
            }
        }
        Self { declared: BTreeMap::new(), assignments }
    }

    pub fn declare(&mut self, name: &'a str, scope: Range<usize>, guess: Guess<'a>) {
        let assignments = self.assignments.get(name).map_or(&[][..], Vec::as_slice);
        let next = assignments.get(assignments.partition_point(|&index| index < scope.start));
        let guess = if next.is_some_and(|next| scope.contains(next)) { Guess::Unknown } else { guess };
        self.declared.entry(name).or_default().push((scope, guess));
    }

    /// `None` if no variable has this name at this token.
    pub fn find(&self, name: &str, index: usize) -> Option<Guess<'a>> {
        let (_, guess) = self.declared.get(name)?.iter().rfind(|(scope, _)| scope.contains(&index))?;
        Some(guess.clone())
    }
}
