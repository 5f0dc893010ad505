//! One of a world's own commands on its way, with all that it may need.

use super::password;
use super::stay::{Locked, Stay};
use crate::kernel::value::Value;
use crate::play::{Game, HostedOrder, Reply, Step};
use crate::script::halt::{Halt, Question};
use crate::script::output::Block;
use crate::script::types::{Form, Type};

/// Like a script's command, an errand halts at a question that has no answer yet, and is run again with it.
pub struct Errand<'a> {
    pub stay: &'a mut Stay,
    pub game: &'a mut Game,
    pub order: HostedOrder,
    /// The answers that have been typed and not yet used.
    pub typed: std::slice::Iter<'a, String>,
    pub attended: bool,
    pub reply: Reply,
    /// Where the game stands, if the errand has set it going.
    pub step: Option<Step>,
}

impl Errand<'_> {
    /// An argument as text, which is empty if it was left out.
    pub fn text(&self, position: usize) -> String {
        self.order.arguments.get(position).and_then(Value::as_text).unwrap_or_default().to_owned()
    }

    pub fn say(&mut self, text: impl Into<String>) -> Result<(), Halt> {
        self.reply.output.push(Block::text(text));
        Ok(())
    }

    pub fn change<T>(&mut self, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
        self.stay.change(self.game, work)
    }

    /// The line's password of this number, or else one that is typed unseen.
    pub fn password(&mut self, number: usize, prompt: &str) -> Result<String, Halt> {
        match self.order.passwords.get(number).or_else(|| self.typed.next()) {
            Some(given) => Ok(given.clone()),
            None if self.attended => Err(Question { text: prompt.into(), kind: Type::optional(Form::Secret) }.into()),
            None => Err(Halt::Rejected(
                "a password is missing. Give it on the same line, in double quotes if it starts with #.".into(),
            )),
        }
    }

    /// The hash of a new password. One that is typed unseen is typed twice.
    pub fn new_password(&mut self, number: usize) -> Result<String, Halt> {
        let password = self.password(number, "New password:")?;
        if self.password(number, "Again:")? != password {
            return Err(Halt::Refused("The two passwords differ.".into()));
        }
        password::hash(&password)
    }
}
