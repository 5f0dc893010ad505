//! From what an actor typed to a command with its arguments. People, bots and AIs all come this way.

use std::collections::BTreeMap;

use super::actor::Actor;
use super::arguments::{Binder, Bound};
use super::menu::Menu;
use super::resolve::resolve;
use super::words::Words;
use crate::script::halt::Halt;
use crate::script::manifest::Command;

/// A line, with all that has been gathered for it so far.
#[derive(Debug, Clone, Default)]
pub struct Input {
    pub line: String,
    /// The answers to the questions that it has raised, in order. An empty one takes the default.
    pub answers: Vec<String>,
    /// Whether a person can answer more. Otherwise each further question takes its default.
    pub attended: bool,
    /// The address of the page that the line came from.
    pub page: Option<String>,
    /// The text of the files that it has asked to have read, by path.
    pub files: BTreeMap<String, String>,
}

impl Input {
    /// A line for which nobody can be asked anything.
    pub fn new(line: impl Into<String>) -> Self {
        Self { line: line.into(), ..Self::default() }
    }
}

pub fn read<'a>(menu: &'a Menu, input: &Input) -> Result<(&'a Command, Bound), Halt> {
    let mut words = Words::new(&input.line);
    let command = resolve(menu, &mut words)?;
    if let Actor::Program(_) = menu.actor {
        need_open_to_programs(command)?;
    }
    let files = (menu.actor == Actor::Keyboard).then_some(&input.files);
    let bound = Binder::for_command(&menu.umpire, menu.seat, command).with_files(files).words(command, words)?;
    if bound.export.is_some() && matches!(menu.actor, Actor::Guest(_)) {
        return Err(Halt::Refused("Writing files is not available in a shared world.".into()));
    }
    Ok((command, bound))
}

pub fn need_open_to_programs(command: &Command) -> Result<(), Halt> {
    if command.is_for_programs() {
        return Ok(());
    }
    Err(Halt::Rejected(format!("`{}` is not open to AIs and bots, which may only look and act.", command.name)))
}
