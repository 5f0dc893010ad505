//! What could come next on a half-typed line, from the declarations and the player's view.

use std::collections::BTreeMap;

use super::arguments::Binder;
use super::resolve::{head, subcommand};
use super::umpire::Umpire;
use super::words::{Words, quoted};
use crate::kernel::Seat;
use crate::script::manifest::{Action, BuiltIn, Command};
use crate::script::types::{Form, Type};

/// A required argument that a line still lacks.
pub struct Wanted {
    pub prompt: String,
    /// Single keys that answer it, each with the name that it stands for. Empty if it must be typed.
    pub keys: BTreeMap<String, String>,
}

impl Wanted {
    pub fn new(prompt: String, form: &Form) -> Self {
        let keys = match form {
            Form::Flag => [("y", "yes"), ("n", "no")].map(|(key, name)| (key.into(), name.into())).into(),
            Form::OneOf(choices) => choices.shorts.clone(),
            _ => BTreeMap::new(),
        };
        Self { prompt, keys }
    }
}

impl Umpire {
    /// The command that a line starts with, and its arguments that are not given yet.
    fn still_open(&self, seat: Seat, line: &str) -> Option<(&Command, &[(String, Type)])> {
        let mut words = Words::new(line);
        let command = self.resolve(seat, &mut words).ok()?;
        let given = std::iter::from_fn(|| words.next().ok().flatten()).count();
        let repeats = command.arguments.last().is_some_and(|(_, kind)| matches!(kind.form, Form::ListOf(_)));
        Some((command, &command.arguments[given.min(command.arguments.len() - usize::from(repeats))..]))
    }

    /// Where the last word starts, and what it could become; `None` for a file name.
    pub fn complete(&self, seat: Seat, line: &str) -> Option<(usize, Vec<String>)> {
        let start = line.trim_end_matches(|letter: char| !letter.is_whitespace()).len();
        let (before, begun) = (&line[..start], line[start..].trim_start_matches('"').to_lowercase());
        let heads = || self.commands(seat).map(|command| head(command).to_owned());
        let group = before.trim().to_lowercase();
        let mut words: Vec<String> =
            self.commands(seat).filter(|c| head(c) == group).filter_map(subcommand).map(String::from).collect();
        match self.still_open(seat, before) {
            _ if group.is_empty() => words.extend(heads()),
            Some((command, _)) if matches!(command.action, Action::BuiltIn(BuiltIn::Help)) => {
                words.extend(heads().chain(self.topics(seat)))
            }
            Some((_, [(_, Type { form: Form::Path | Form::File, .. }), ..])) => return None,
            Some((_, [(_, kind), ..])) => {
                words.extend(Binder::new(self, seat).candidates(&kind.form).unwrap_or_default())
            }
            _ => {}
        }
        words.retain(|word| word.to_lowercase().starts_with(&begun));
        words.sort();
        words.dedup();
        Some((start, words.iter().map(|word| quoted(word)).collect()))
    }

    /// The arguments that are still to come, once a word has been finished.
    pub fn hint(&self, seat: Seat, line: &str) -> Option<String> {
        let (command, open) = self.still_open(seat, line).filter(|_| line.ends_with(' '))?;
        let usage = command.usage();
        let parts: Vec<&str> = usage.split(' ').collect();
        Some(parts[parts.len().saturating_sub(open.len())..].join(" ")).filter(|hint| !hint.is_empty())
    }

    pub fn wanted(&self, seat: Seat, line: &str) -> Option<Wanted> {
        let (command, open) = self.still_open(seat, line)?;
        let (name, kind) = open.first().filter(|(_, kind)| kind.default.is_none())?;
        Some(Wanted::new(format!("{}: which {name}?", command.name), &kind.form))
    }
}
