//! Which commands are open to a person who has joined a shared world.

use super::resolve::head;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Class, Command};
use crate::script::types::Form;

/// Stands in for the seat of someone who has none.
pub const NOBODY: Seat = Seat::MAX;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guest {
    pub seat: Seat,
    pub is_logged_in: bool,
    pub is_admin: bool,
}

impl Guest {
    pub const STRANGER: Self = Self { seat: NOBODY, is_logged_in: false, is_admin: false };

    /// Why this person may not give a command, if they may not.
    fn obstacle(self, command: &Command) -> Option<&'static str> {
        let names_files = command.arguments.iter().any(|(_, kind)| {
            let form = if let Form::ListOf(item) = &kind.form { &item.form } else { &kind.form };
            matches!(form, Form::Path | Form::File)
        });
        match (&command.action, command.class) {
            (Action::BuiltIn(BuiltIn::Help | BuiltIn::Quit), _) | (Action::Hosted, Class::Look) => None,
            (_, class) if class == Class::Local || names_files => Some("is not available in a shared world."),
            _ if !self.is_logged_in => Some("needs an account: `login NAME`, or `register NAME` if you are new."),
            (_, Class::Admin) if !self.is_admin => Some("is for administrators."),
            (Action::Script(_), _) if self.seat == NOBODY => Some("needs a seat. `world sit` takes a free one."),
            _ => None,
        }
    }
}

/// The game's commands and the host's, which hide any of the game's that start with the same word.
pub fn with_hosted(own: &[Command], hosted: Vec<Command>) -> Vec<Command> {
    let is_hidden = |command: &&Command| hosted.iter().any(|other| head(other) == head(command));
    let mut all: Vec<Command> = own.iter().filter(|command| !is_hidden(command)).cloned().collect();
    all.extend(hosted);
    all
}

impl Umpire {
    /// Every command that exists for a seat, in any mode, with why it is closed if it is.
    fn with_obstacles(&self, seat: Seat) -> impl Iterator<Item = (&Command, Option<&'static str>)> {
        let guest = self.guest.get().filter(|guest| guest.seat == seat);
        let commands = guest.and(self.guest_commands.get()).unwrap_or(&self.manifest().commands);
        commands.iter().map(move |command| (command, guest.and_then(|guest| guest.obstacle(command))))
    }

    /// The commands that are open to whoever has a seat, in any mode.
    pub fn open_commands(&self, seat: Seat) -> impl Iterator<Item = &Command> {
        self.with_obstacles(seat).filter(|(_, obstacle)| obstacle.is_none()).map(|(command, _)| command)
    }

    /// Refuses if a command that fits is closed to the guest.
    pub fn refuse_closed(&self, seat: Seat, fits: impl Fn(&Command) -> bool) -> Result<(), Halt> {
        let mut closed = self.with_obstacles(seat).filter_map(|(command, obstacle)| Some((command, obstacle?)));
        match closed.find(|(command, _)| fits(command)) {
            Some((command, obstacle)) => Err(Halt::Refused(format!("`{}` {obstacle}", command.name))),
            None => Ok(()),
        }
    }
}
