//! Calls a game's scripts: hooks, commands, and functions that are asked for a value.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use rhai::Dynamic;
use smallvec::SmallVec;

use super::logbook::Logbook;
use crate::kernel::Seat;
use crate::kernel::world::World;
use crate::script::access::Access;
use crate::script::api::Game;
use crate::script::fault::{Fault, explain};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, Command, Manifest, Rights};
use crate::script::meter::Budget;
use crate::script::output::{Block, Said};
use crate::script::stage::Stage;
use crate::script::{Fallible, Handler, Rules};

pub type Arguments = SmallVec<[Dynamic; 4]>;

/// Compiled rules, with the stage that holds one game's state. Clones work on the same game.
#[derive(Clone)]
pub struct Umpire {
    pub rules: Rc<Rules>,
    pub stage: Rc<Stage>,
    pub logbook: Rc<RefCell<Logbook>>,
}

impl Umpire {
    pub fn manifest(&self) -> &Manifest {
        &self.rules.manifest
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.stage.world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.stage.world.borrow_mut()
    }

    pub fn turn(&self) -> Seat {
        self.world().clock().turn
    }

    /// Whether people take their turns at the same time.
    pub fn is_simultaneous(&self) -> bool {
        self.stage.is_shared && self.manifest().about.simultaneous
    }

    /// The humans who must end their turn before play goes on.
    pub fn on_turn(&self) -> Vec<Seat> {
        if self.is_simultaneous() { self.world().human_seats().collect() } else { vec![self.turn()] }
    }

    /// How many turns can end now without anyone being waited for.
    pub fn turns_to_end(&self) -> u32 {
        let world = self.world();
        match self.is_simultaneous() {
            true => world.human_seats().map(|seat| world.ending(seat)).min().unwrap_or(0),
            false => world.ending(world.clock().turn),
        }
    }

    pub fn access(&self, seat: Seat, rights: Rights) -> Access {
        Access { stage: self.stage.clone(), seat, rights }
    }

    pub fn handle(&self, seat: Seat, rights: Rights) -> Dynamic {
        Dynamic::from(Game::new(self.access(seat, rights)))
    }

    /// Applies `work` whole or not at all, its output included.
    pub fn transact<T>(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<T, Halt> {
        let said = self.stage.output.borrow().len();
        let transaction = self.world_mut().begin();
        let result = work();
        if result.is_ok() {
            self.world_mut().commit(transaction);
        } else {
            self.world_mut().roll_back(transaction);
            self.stage.output.borrow_mut().truncate(said);
        }
        result
    }

    /// Calls a function on a fresh budget.
    pub fn call(&self, budget: Budget, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        self.stage.run(|| self.rules.program.call(budget, handler, arguments))
    }

    fn call_nested(&self, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        self.stage.run(|| self.rules.program.call_nested(handler, arguments))
    }

    /// Runs every function of a hook for a seat, each on its own budget.
    pub fn run_hook(&self, name: &str, seat: Seat, rights: Rights) -> Result<(), Halt> {
        let budget = if name == "setup" { Budget::World } else { Budget::Ordinary };
        self.stage.actor.set(seat);
        let mut handlers = self.manifest().handlers(name).iter();
        handlers.try_for_each(|handler| self.call(budget, handler, &mut [self.handle(seat, rights)]).map(drop))
    }

    /// The same for a hook that yields, each of whose functions gets the same arguments after the handle.
    pub fn run_late_hook(&self, name: &str, seat: Seat, rights: Rights, more: &[Dynamic]) -> Result<(), Halt> {
        self.stage.actor.set(seat);
        self.manifest().late_handlers(name).iter().try_for_each(|handler| {
            let mut arguments: Arguments =
                [self.handle(seat, rights)].into_iter().chain(more.iter().cloned()).collect();
            self.call(Budget::Ordinary, handler, &mut arguments).map(drop)
        })
    }

    /// What `work` says to a seat, which reaches no reply.
    pub fn overhear(&self, seat: Seat, work: impl FnOnce() -> Result<(), Halt>) -> Result<Vec<Block>, Halt> {
        let earlier = self.stage.output.take();
        let result = work();
        let own =
            |said: Said| if let Said::To(reader, block) = said { (reader == seat).then_some(block) } else { None };
        let said = self.stage.output.replace(earlier);
        result.map(|()| said.into_iter().filter_map(own).collect())
    }

    /// Runs a hook that belongs to no one seat, so that what it says goes to every human.
    pub fn run_common_hook(&self, name: &str, seat: Seat) -> Result<(), Halt> {
        let usual = self.stage.audience.replace(Some(self.world().human_seats().collect()));
        let result = self.run_hook(name, seat, Rights::Write);
        self.stage.audience.replace(usual);
        result
    }

    /// Calls a function for its value, which `read` checks. Whatever the function says is dropped.
    pub fn consult<T>(
        &self,
        handler: &Handler,
        arguments: &mut [Dynamic],
        read: impl FnOnce(Dynamic) -> Fallible<T>,
    ) -> Result<T, Halt> {
        let said = self.stage.output.borrow().len();
        let result = self.call_nested(handler, arguments);
        self.stage.output.borrow_mut().truncate(said);
        read(result?).map_err(|error| {
            Fault::new((*handler.place).clone(), format!("in what this returned: {}", explain(&error))).into()
        })
    }

    /// Consults a hook that takes one function and one handle, if the game has it.
    pub fn consult_hook<T>(
        &self,
        name: &str,
        seat: Seat,
        rights: Rights,
        read: impl FnOnce(Dynamic) -> Fallible<T>,
    ) -> Result<Option<T>, Halt> {
        let hook = self.manifest().handlers(name).first();
        hook.map(|hook| self.consult(hook, &mut [self.handle(seat, rights)], read)).transpose()
    }

    /// Calls a script's command. The caller provides the transaction.
    pub fn perform(&self, command: &Command, seat: Seat, mut arguments: Arguments) -> Result<(), Halt> {
        let Action::Script(handler) = &command.action else { return Ok(()) };
        arguments.insert(0, self.handle(seat, command.rights()));
        self.stage.actor.set(seat);
        self.call_nested(handler, &mut arguments).map(drop)
    }

    /// Runs `work`, and if that ends the game, stops all long commands and tells the rules.
    pub fn watching_for_the_end(&self, work: impl FnOnce() -> Result<(), Halt>) -> Result<(), Halt> {
        let was_over = self.world().clock().over;
        work()?;
        self.notice_the_end(was_over)
    }

    pub fn notice_the_end(&self, was_over: bool) -> Result<(), Halt> {
        if was_over || !self.world().clock().over {
            return Ok(());
        }
        let seats = self.world().seats().len();
        (0..seats).for_each(|seat| self.world_mut().stop_ending(seat));
        self.run_common_hook("game_over", self.turn())
    }
}
