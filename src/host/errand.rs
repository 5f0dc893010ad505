//! One of a world's own commands on its way, with all that it may need.

use super::clock::now;
use super::journal::Deed;
use super::password::{self, Hasher};
use super::stay::{Locked, Stay};
use crate::kernel::value::Value;
use crate::play::{Game, HostedOrder, Reply, Step, read_plain};
use crate::script::halt::{Halt, Question};
use crate::script::output::{Block, Table};
use crate::script::types::{Form, Type};

/// Where commands come from.
#[derive(Default)]
pub struct Caller {
    pub client: String,
    pub hasher: Hasher,
    /// What a remote client calls the command that is under way.
    pub token: Option<String>,
}

/// Like a script's command, an errand halts at a question that has no answer yet, and is run again with it.
pub struct Errand<'a> {
    pub stay: &'a mut Stay,
    pub game: &'a mut Game,
    pub caller: &'a mut Caller,
    pub order: HostedOrder,
    pub line: &'a str,
    pub deed: Deed,
    /// The answers that have been typed and not yet used.
    pub typed: std::slice::Iter<'a, String>,
    pub attended: bool,
    pub reply: Reply,
    /// Where the game stands, if the errand has set it going.
    pub step: Option<Step>,
}

/// Checks that the doer may still do it, as they may have been demoted while they waited, and enters it in the journal.
pub fn account_for(deed: &Deed, locked: &mut Locked) -> Result<(), Halt> {
    let account = locked.standing.account()?;
    if deed.is_admin && !account.is_admin {
        return Err(Halt::Refused("You are no longer an administrator.".into()));
    }
    deed.record(locked.database, Some(account), now()?)
}

impl Errand<'_> {
    /// An argument as text, which is empty if it was left out.
    pub fn text(&self, position: usize) -> String {
        self.order.arguments.get(position).and_then(Value::as_text).unwrap_or_default().to_owned()
    }

    pub fn number(&self, position: usize) -> Option<i64> {
        self.order.arguments.get(position).and_then(Value::as_int)
    }

    pub fn say(&mut self, text: impl Into<String>) -> Result<(), Halt> {
        self.reply.output.push(Block::text(text));
        Ok(())
    }

    /// Shows those of some details that have a value.
    pub fn show_details(&mut self, name: &str, details: impl IntoIterator<Item = (&'static str, Value)>) {
        let (columns, row): (Vec<&str>, Vec<Value>) =
            details.into_iter().filter(|(_, value)| *value != Value::Unit).unzip();
        self.reply.output.push(Block::Table(Table { upright: true, ..Table::new(name, &columns, vec![row]) }));
    }

    /// A change that is not worth an entry in the journal.
    pub fn change<T>(&mut self, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
        self.stay.change(self.game, work)
    }

    /// The change that the command is for.
    pub fn act<T>(&mut self, work: impl FnOnce(Locked) -> Result<T, Halt>) -> Result<T, Halt> {
        let deed = &self.deed;
        self.stay.change(self.game, |mut locked| account_for(deed, &mut locked).and_then(|()| work(locked)))
    }

    /// Yes or no, from the line or from the person. `None` if neither has said.
    pub fn answer(&mut self, on_the_line: Option<String>) -> Result<Option<bool>, String> {
        let answer = on_the_line.or_else(|| self.typed.next().cloned());
        let read = |answer: String| Ok(!answer.is_empty() && read_plain(&Form::Flag, &answer)? == Value::Bool(true));
        answer.map(read).transpose()
    }

    /// The line's secret of this number, or else one that is typed unseen.
    pub fn secret(&mut self, number: usize, prompt: &str, missing: &str) -> Result<String, Halt> {
        match self.order.passwords.get(number).or_else(|| self.typed.next()) {
            Some(given) => Ok(given.clone()),
            None if self.attended => Err(Question { text: prompt.into(), kind: Type::optional(Form::Secret) }.into()),
            None => Err(Halt::Rejected(missing.into())),
        }
    }

    pub fn password(&mut self, number: usize, prompt: &str) -> Result<String, Halt> {
        self.secret(
            number,
            prompt,
            "a password is missing. Give it on the same line, in double quotes if it starts with #.",
        )
    }

    /// A new password. One that is typed unseen is typed twice.
    pub fn new_password(&mut self, number: usize) -> Result<String, Halt> {
        let password = self.password(number, "New password:")?;
        match self.password(number, "Again:")? == password {
            true => Ok(password),
            false => Err(Halt::Refused("The two passwords differ.".into())),
        }
    }

    pub fn advise_on(&mut self, password: &str) {
        self.reply.output.extend(password::advice(password).map(Block::text));
    }
}
