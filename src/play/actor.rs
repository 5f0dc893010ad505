//! Who gives a command, and which commands are open to them.

use crate::kernel::Seat;
use crate::script::manifest::{Action, BuiltIn, Class, Command};
use crate::script::types::Form;

/// Stands in for the seat of someone who has none.
pub const NOBODY: Seat = Seat::MAX;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Actor {
    /// Whoever runs a game of their own. They sit in the seat whose turn it is, and every command is open to them.
    Keyboard,
    /// An AI or a bot, which may only look and act.
    Program(Seat),
    Guest(Guest),
}

impl Actor {
    /// The seat that they act for, while it is this seat's turn.
    pub(super) fn seat(self, turn: Seat) -> Seat {
        match self {
            Self::Keyboard => turn,
            Self::Program(seat) | Self::Guest(Guest { seat, .. }) => seat,
        }
    }
}

/// A person who has joined a shared world.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guest {
    pub seat: Seat,
    pub is_logged_in: bool,
    pub is_admin: bool,
}

impl Guest {
    pub const STRANGER: Self = Self { seat: NOBODY, is_logged_in: false, is_admin: false };

    /// Why this person may not give a command, if they may not.
    pub(super) fn obstacle(self, command: &Command) -> Option<&'static str> {
        let names_files = command.arguments.iter().any(|(_, kind)| {
            let form = if let Form::ListOf(item) = &kind.form { &item.form } else { &kind.form };
            matches!(form, Form::Path | Form::File)
        });
        match (&command.action, command.class) {
            (Action::BuiltIn(BuiltIn::Help | BuiltIn::Quit), _) | (Action::Hosted, Class::Look) => None,
            (_, class) if class == Class::Local || names_files => Some("is not available in a shared world."),
            _ if !self.is_logged_in => Some("needs an account: `login NAME`, or `register NAME` if you are new."),
            (_, Class::Admin) if !self.is_admin => Some("is for administrators."),
            (Action::Script(_) | Action::BuiltIn(BuiltIn::Log), _) if self.seat == NOBODY => {
                Some("needs a seat. `world sit` takes a free one.")
            }
            _ => None,
        }
    }
}
