//! One person in a world. They are driven like a game, and this decides which steps need the world's lock.

use std::time::Duration;

use super::accounts::{Account, Pass};
use super::clock::now;
use super::conduct::{self, Move};
use super::duties::Duties;
use super::errand::Caller;
use super::founding::FOUNDER;
use super::news::Herald;
use super::password::{Hashed, HashingJob};
use super::standing::Standing;
use super::stay::{self, Stay};
use super::summary::{self, Summary};
use super::{commands, journal};
use crate::play::{Actor, Game, Input, Outcome, Parked, Reply, Request, Step, View};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Class};

/// All that is one person's, while others are served.
#[derive(Default)]
pub struct Visitor {
    standing: Standing,
    herald: Herald,
    caller: Caller,
    /// Whether the command that is under way is one that plays.
    has_acted: bool,
    /// The rest of a long command, and the edition of the world that it is for.
    parked: (Parked, u32),
}

/// A visitor who is being served.
pub struct Attending<'a> {
    stay: &'a mut Stay,
    game: &'a mut Game,
    duties: &'a mut Duties,
    visitor: &'a mut Visitor,
}

impl Visitor {
    /// Wrong passwords count against the `client`, which is an address or the like.
    pub fn new(client: &str) -> Self {
        Self { caller: Caller { client: client.to_owned(), ..Caller::default() }, ..Self::default() }
    }

    /// One whose passwords are hashed on another thread, and who may have pages in place of prompts.
    pub fn remote(client: &str, has_pages: bool) -> Self {
        let mut visitor = Self::new(client);
        (visitor.caller.hasher.defers, visitor.herald.spares_prompts) = (true, has_pages);
        visitor
    }

    pub fn actor(&self) -> Actor {
        self.standing.actor()
    }

    /// Lets a connection that serves nobody else know who is logged in.
    pub(super) fn leave_card(&self, stay: &mut Stay) {
        (stay.standing.account, stay.standing.connected_since) =
            (self.standing.account.clone(), self.standing.connected_since);
    }

    pub(super) fn attend<T>(
        &mut self,
        stay: &mut Stay,
        game: &mut Game,
        duties: &mut Duties,
        work: impl FnOnce(&mut Attending) -> T,
    ) -> T {
        if self.parked.1 != stay.copy.edition {
            self.parked.0 = Parked::default();
        }
        // The settings are the world's, and stay with it.
        std::mem::swap(&mut self.standing.settings, &mut stay.standing.settings);
        std::mem::swap(&mut self.standing, &mut stay.standing);
        game.exchange(&mut self.parked.0);
        let result = work(&mut Attending { stay, game, duties, visitor: self });
        game.exchange(&mut self.parked.0);
        std::mem::swap(&mut self.standing, &mut stay.standing);
        std::mem::swap(&mut self.standing.settings, &mut stay.standing.settings);
        self.parked.1 = stay.copy.edition;
        result
    }
}

impl Attending<'_> {
    pub fn game(&self) -> &Game {
        self.game
    }

    pub fn actor(&self) -> Actor {
        self.stay.standing.actor()
    }

    pub fn view(&self) -> View {
        self.game.view(self.actor())
    }

    /// The public name of whoever is logged in, and whether they have a password.
    pub fn identity(&self) -> Option<(&str, bool)> {
        self.stay.standing.account.as_ref().map(|account| (account.name.as_str(), !account.password_hash.is_empty()))
    }

    pub fn pass(&self) -> Option<Pass> {
        self.stay.standing.account.as_ref().map(Account::pass)
    }

    pub fn summary(&self) -> Summary {
        summary::of(self.stay, self.game)
    }

    /// Logs in without a password: whoever has a pass, or else the world's first administrator.
    pub fn admit(&mut self, pass: Option<&Pass>) -> Result<(), Halt> {
        self.stay.change(self.game, |locked| {
            let account = Account::with_id(locked.database, pass.map_or(FOUNDER, |pass| pass.account))?;
            let account = account.filter(|account| pass.is_none_or(|pass| *pass == account.pass()));
            let account = account.ok_or_else(|| Halt::Refused("Please log in again.".into()))?;
            locked.standing.enter(locked.database, &locked.game.table().seating(), account)
        })
    }

    /// Begins a command that a client knows by this token.
    pub fn begin(&mut self, token: &str) {
        self.visitor.caller.token = Some(token.to_owned());
        self.visitor.caller.hasher.done.clear();
    }

    /// The hashing that the last step was interrupted for. Give the command again when it is done.
    pub fn take_hashing(&mut self) -> Option<HashingJob> {
        self.visitor.caller.hasher.wanted.take()
    }

    pub fn add_hashed(&mut self, hashed: Hashed) {
        self.visitor.caller.hasher.done.push(hashed);
    }

    /// Stops counting connect time, until [`come_back`](Self::come_back).
    pub fn step_out(&mut self) -> Result<(), Halt> {
        self.stay.note_departure()
    }

    pub fn come_back(&mut self) -> Result<(), Halt> {
        now().map(|now| self.stay.standing.connected_since = now)
    }

    /// Whether the journal has a command with this token from whoever is logged in.
    pub fn has_done(&self, token: &str) -> Result<bool, Halt> {
        let account = self.stay.standing.account.as_ref();
        account.map_or(Ok(false), |account| journal::has_token(&self.stay.file.database, account, token))
    }

    /// Catches up with the others.
    pub fn refresh(&mut self) -> Result<(), Halt> {
        self.stay.refresh(self.game).and_then(|()| self.stay.enforce_connect_time(self.game))
    }

    /// The same, and does what time has made due.
    pub fn catch_up(&mut self, input: &Input) -> Step {
        // Leaving must work even when the file does not.
        if self
            .view()
            .command(&input.line)
            .is_some_and(|command| matches!(command.action, Action::BuiltIn(BuiltIn::Quit)))
        {
            return Step::Done(Reply::default());
        }
        self.refresh().and_then(|()| self.duties.perform(self.stay, self.game)).unwrap_or_else(Step::from)
    }

    /// Whether an empty line would bring anything.
    pub fn has_news(&mut self) -> bool {
        let before = self.stay.standing.clone();
        if self.stay.refresh(self.game).is_err() {
            // If they have been logged out, the line will tell them why. A file that fails can wait until they type.
            let is_logged_out = before.account.is_some() && self.stay.standing.account.is_none();
            self.stay.standing = before;
            return is_logged_out;
        }
        let is_due = self.stay.standing.account.is_some() && self.duties.are_due(self.stay, self.game).unwrap_or(false);
        is_due || self.visitor.herald.has_news(self.stay, self.game).unwrap_or(false)
    }

    pub fn submit(&mut self, input: &Input) -> Step {
        let (actor, view) = (self.actor(), self.view());
        let Some(command) = view.command(&input.line) else { return self.game.submit(actor, input) };
        let plays = match command.action {
            Action::Script(_) => command.class != Class::Look,
            Action::BuiltIn(BuiltIn::Log) => jumps_to_a_place(&view, &input.line),
            _ => false,
        };
        self.visitor.has_acted = plays;
        let deed = || conduct::deed(&view, command, &input.line, self.visitor.caller.token.clone());
        if plays {
            return Move::new(command, deed()).make(self.stay, self.game, input).unwrap_or_else(Step::from);
        }
        let step = self.game.submit(actor, input);
        match stay::drive(self.game, step, Duration::MAX) {
            Step::Done(Reply { request: Some(Request::Hosted(order)), .. }) => {
                let call = commands::Call { order: *order, input, deed: deed() };
                commands::run(self.stay, self.game, &mut self.visitor.caller, call).unwrap_or_else(Step::from)
            }
            step => step,
        }
    }

    /// Runs a line that changes nothing, even while a long command is under way.
    pub fn peek(&mut self, line: &str) -> Reply {
        let view = self.view();
        let changes_things = view.command(line).is_some_and(|command| match command.action {
            Action::Hosted => !commands::only_reads(&command.name),
            Action::BuiltIn(BuiltIn::Log) => jumps_to_a_place(&view, line),
            _ => command.class != Class::Look,
        });
        if changes_things {
            return Reply::failed(&Halt::Rejected(format!("a page cannot show `{line}`, which does more than look.")));
        }
        let (mut parked, has_acted) = (Parked::default(), self.visitor.has_acted);
        self.game.exchange(&mut parked);
        let reply = self.submit(&Input::new(line)).into_reply();
        self.game.exchange(&mut parked);
        self.visitor.has_acted = has_acted;
        reply
    }

    pub fn resume(&mut self) -> Step {
        self.stay.play(self.game, |locked| locked.game.resume())
    }

    pub fn stop(&mut self) -> Step {
        self.stay.play(self.game, |locked| locked.game.stop(&Halt::Interrupted))
    }

    /// Adds what has come in for the guest to the reply to their command.
    pub fn bring_news(&mut self, reply: &mut Reply) {
        let has_acted = std::mem::take(&mut self.visitor.has_acted) && reply.outcome == Outcome::Ok;
        self.visitor.caller.hasher.done.clear();
        if reply.request.is_none() {
            self.visitor.herald.report(self.stay, self.game, has_acted, reply);
        }
    }
}

/// With a number, `log` stands for a command of the game's.
fn jumps_to_a_place(view: &View, line: &str) -> bool {
    view.blanks(line).is_ok_and(|blanks| blanks.is_empty())
}
