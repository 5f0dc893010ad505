//! The state machine that every front end drives.

use std::rc::Rc;

use super::actor::{Actor, NOBODY};
use super::chore::Chore;
use super::dispatch::{self, Dispatched};
use super::menu::{self, Menu};
use super::order::Input;
use super::reply::Reply;
use super::step::{Pause, Step};
use super::table::{Origin, Table};
use super::task::Task;
use super::view::View;
use super::{events, turns};
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::script::Handler;
use crate::script::halt::Halt;
use crate::script::manifest::Command;
use crate::script::output::Writing;

/// Each method that returns a [`Step`] works until the game is at rest or needs something. After
/// [`Step::More`], call [`resume`](Self::resume) or [`stop`](Self::stop) until it is done.
pub struct Game {
    table: Table,
    /// What guests may type, in a shared world.
    shared_commands: Option<Rc<[Command]>>,
    task: Option<Task>,
}

/// One actor's long command, while others have the game.
#[derive(Default)]
pub struct Parked(Option<Task>);

impl Game {
    pub fn new(table: Table) -> Self {
        Self { table, shared_commands: None, task: None }
    }

    /// A game whose guests also have a host's commands, which come back as requests.
    pub fn hosted(table: Table, commands: &[Command]) -> Self {
        let shared_commands = Some(menu::with_hosted(&table.rules().manifest.commands, commands));
        Self { shared_commands, ..Self::new(table) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn view(&self, actor: Actor) -> View {
        View(self.menu(actor))
    }

    /// Brings a new or loaded game to a human's prompt. A save may be from the middle of a long command, or from
    /// the turn of a seat that is now a program's. A shared world's first news waits for those who join.
    pub fn open(&mut self) -> Step {
        let (has_human, is_shared) = (self.table.seating().humans() > 0, self.table.umpire().stage.is_shared);
        let first_turns = if has_human { Chore::Programs } else { Chore::Deliver };
        let mut agenda = match self.table.origin {
            Origin::New => vec![first_turns],
            Origin::Saved(None) => vec![Chore::CallOff, Chore::CloseEntry, first_turns],
            Origin::Saved(Some(reason)) => vec![Chore::CallOff, first_turns, Chore::Checkpoint(reason)],
        };
        if has_human && !is_shared {
            agenda.extend([Chore::Look("opening"), Chore::Arrive, Chore::Look("prompt")]);
        }
        self.launch(|_| Ok(Task::new(Actor::Keyboard, is_shared.then_some(NOBODY), agenda)))
    }

    /// Runs a line. While a bot's turn is awaited, only that bot is heard.
    pub fn submit(&mut self, actor: Actor, input: &Input) -> Step {
        if let Actor::Program(seat) = actor {
            return match self.task.as_mut().and_then(|task| task.bot_turn(seat)) {
                Some(record) => Step::Done(turns::serve_bot(&self.table.referee, seat, input, record)),
                None => Halt::Refused("It is not your turn.".into()).into(),
            };
        }
        let menu = self.menu(actor);
        self.launch(|table| dispatch::dispatch(table, &menu, input))
    }

    /// Plays the rounds that real time has made due by `now`, in seconds since 1970.
    pub fn tick(&mut self, actor: Actor, now: u64) -> Step {
        let began = match self.table.pace() {
            Ok(pace) => pace.map(|_| self.table.journal().round_began.unwrap_or(now)),
            Err(halt) => return halt.into(),
        };
        self.set_round_began(began);
        self.carry_out(actor, began.map(|_| Chore::DueRound(now)))
    }

    /// Says when the present round began, for a world whose clock is kept elsewhere.
    pub fn set_round_began(&mut self, time: Option<u64>) {
        self.table.history.journal.round_began = time;
    }

    /// Plays one round of a game between programs.
    pub fn play_round(&mut self) -> Step {
        self.carry_out(Actor::Keyboard, [Chore::MatchRound])
    }

    /// Plays whole rounds, in which humans' turns just pass.
    pub fn pass_rounds(&mut self, actor: Actor, rounds: u32) -> Step {
        let mut task = dispatch::task(&self.menu(actor), [Chore::Turn]);
        task.rounds = rounds;
        self.launch(|_| Ok(task))
    }

    /// Ends the turn of whoever is waited for, as if they had asked to. An AI may play it for them first.
    pub fn force_turn(&mut self, actor: Actor, stand_in: Option<&str>) -> Step {
        let menu = self.menu(actor);
        self.launch(|table| dispatch::force_turn(table, &menu, stand_in))
    }

    /// Empties the actor's inbox.
    pub fn collect_letters(&mut self, actor: Actor) -> Step {
        self.carry_out(actor, [Chore::Arrive])
    }

    /// Has a hook speak to the actor.
    pub fn look(&mut self, actor: Actor, hook: &'static str) -> Step {
        self.carry_out(actor, [Chore::Look(hook)])
    }

    /// Calls a hook that reads the game and may ask questions. What it returns comes back as a request.
    pub fn interview(&mut self, hook: &Handler, argument: &Value, input: &Input) -> Step {
        let menu = self.menu(Actor::Keyboard);
        self.launch(|_| dispatch::interview(&menu, hook, argument, input))
    }

    /// Goes on after a pause.
    pub fn resume(&mut self) -> Step {
        let Some(task) = &mut self.task else { return Step::Done(Reply::default()) };
        let pause = task.run(&mut self.table);
        if let Some(Pause::Files(files)) = &pause
            && let Err(halt) = permit(files, &task.paths, &self.table.writable)
        {
            return self.stop(&halt);
        }
        let done = || Step::Done(self.task.take().map(|task| task.reply).unwrap_or_default());
        let step = pause.map_or_else(done, Step::More);
        self.with_notes(step)
    }

    /// Winds up the work at a pause, for this reason. A transaction that is open is taken back; finished turns stay.
    pub fn stop(&mut self, reason: &Halt) -> Step {
        if let Some(task) = &mut self.task {
            task.abort(&self.table, reason);
        }
        self.resume()
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Forgets the work that is paused between turns, because a host has taken its latest turns back.
    pub fn abandon(&mut self) {
        self.task = None;
    }

    /// Swaps the work that is paused between turns for another actor's, so that one game can serve many.
    pub fn exchange(&mut self, parked: &mut Parked) {
        std::mem::swap(&mut self.task, &mut parked.0);
    }

    /// What has happened that a bot has yet to hear of.
    pub fn take_events(&mut self, seat: Seat) -> Vec<Value> {
        events::take(self.table.umpire(), seat)
    }

    /// Ends a bot's turn, and its part in the game.
    pub fn forfeit(&mut self, seat: Seat, reason: String) -> Step {
        if let Some(record) = self.task.as_mut().and_then(|task| task.bot_turn(seat)) {
            record.forfeit = Some(reason);
        }
        self.resume()
    }

    fn menu(&self, actor: Actor) -> Menu {
        let administrator = if let Actor::Guest(guest) = actor { guest.is_admin.then_some(guest.seat) } else { None };
        self.table.umpire().stage.administrator.set(administrator);
        Menu::new(self.table.umpire(), actor, self.shared_commands.clone())
    }

    fn carry_out(&mut self, actor: Actor, agenda: impl IntoIterator<Item = Chore>) -> Step {
        let task = dispatch::task(&self.menu(actor), agenda);
        self.launch(|_| Ok(task))
    }

    fn launch(&mut self, begin: impl FnOnce(&mut Table) -> Dispatched) -> Step {
        if self.is_busy() {
            return Halt::Refused("The game is busy with another command.".into()).into();
        }
        match begin(&mut self.table) {
            Ok(task) => {
                self.task = Some(task);
                self.resume()
            }
            Err(step) => self.with_notes(*step),
        }
    }

    /// Adds warnings and the scripts' log to a step that has a reply. They outlive a rollback.
    fn with_notes(&self, mut step: Step) -> Step {
        if let Some(reply) = step.reply_mut() {
            reply.warnings.append(&mut self.table.referee.warnings.borrow_mut());
            reply.log.append(&mut self.table.umpire().stage.log.borrow_mut());
        }
        step
    }
}

/// Scripts write only what the user named, on the line or in an option, and what the game declares.
fn permit(files: &[Writing], named: &[String], writable: &[String]) -> Result<(), Halt> {
    match files.iter().find(|file| !named.contains(&file.path) && !writable.contains(&file.path)) {
        Some(Writing { path, .. }) => Err(Halt::Rejected(format!(
            "the game may not write `{path}`: you did not name it, and its `files` do not list it."
        ))),
        None => Ok(()),
    }
}
