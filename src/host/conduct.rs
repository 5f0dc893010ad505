//! What a world asks of a game's own commands besides the rules: that play is on, and that nobody floods or guesses.

use super::clock::now;
use super::journal::Deed;
use super::stay::{Locked, Stay};
use super::strikes::Tally;
use crate::play::{Game, Input, Outcome, Step, View};
use crate::script::halt::Halt;
use crate::script::manifest::{Class, Command, Rate};

/// A command that may change the game.
pub struct Move {
    deed: Deed,
    rate: Option<Rate>,
    has_secret: bool,
}

/// A line as the journal holds it. What has a rate is mail or the like, whose prose is not for administrators to read.
pub fn deed(view: &View, command: &Command, line: &str, token: Option<String>) -> Deed {
    let line = view.masked(if command.rate.is_some() { view.without_prose(line) } else { line });
    Deed { command: command.name.clone(), line, is_admin: command.class == Class::Admin, token }
}

impl Move {
    pub fn new(command: &Command, deed: Deed) -> Self {
        Self { deed, rate: command.rate, has_secret: command.first_secret().is_some() }
    }

    pub fn make(&self, stay: &mut Stay, game: &mut Game, input: &Input) -> Result<Step, Halt> {
        let mut guesser = None;
        let step = stay.play(game, |locked| match self.admit(locked) {
            Ok(tally) => {
                guesser = tally;
                locked.game.submit(locked.standing.actor(), input)
            }
            Err(halt) => halt.into(),
        });
        if let (Some(tally), Step::Done(reply)) = (guesser, &step)
            && reply.outcome == Outcome::Refused
        {
            stay.change(game, |locked| tally.add(locked.database, now()?))?;
        }
        Ok(step)
    }

    /// Enters it in the journal, from where it goes again if it changes nothing. Returns what a refusal counts against.
    fn admit(&self, locked: &mut Locked) -> Result<Option<Tally>, Halt> {
        if !self.deed.is_admin {
            locked.standing.settings.policy.need_running()?;
        }
        let (account, now) = (locked.standing.account()?, now()?);
        self.rate.map(|rate| self.deed.need_within(rate, locked.database, account, now)).transpose()?;
        let tally = self.has_secret.then(|| Tally::of_command(&self.deed.command, account.id));
        tally.iter().try_for_each(|tally| tally.need_clear(locked.database, now))?;
        self.deed.record(locked.database, Some(account), now).map(|()| tally)
    }
}
