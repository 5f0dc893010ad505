//! One game as its scripts work on it: the world, their output, and the answers to their questions.
//!
//! Compiled rules hold no game, so any number of stages can share them. Functions such as `say`, which are
//! given no handle, reach the stage whose script is running.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};

use rhai::Dynamic;

use super::Fallible;
use super::halt::Question;
use super::manifest::Manifest;
use super::meter::Meter;
use super::output::{Block, Said};
use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::kernel::world::World;

thread_local! {
    static CURRENT: RefCell<Rc<Stage>> = RefCell::default();
}

/// How a command that an AI gave turned out.
#[derive(Clone, Default)]
pub struct Verdict {
    pub ok: bool,
    pub message: String,
    pub output: Option<Rc<Vec<Block>>>,
}

/// The part of play that scripts call back into. It is a trait so that imports run one way.
pub trait Referee {
    /// Runs a command for an AI, under the rules that a human's would meet.
    fn act(&self, seat: Seat, command: &str, arguments: &mut [Dynamic]) -> Fallible<Verdict>;
    /// Runs a random command with random arguments for an AI.
    fn act_at_random(&self, seat: Seat, seed: i64) -> Fallible<Verdict>;
    /// Reads an answer as the type that its question asked for.
    fn read_answer(&self, question: &Question, answer: &str) -> Fallible<Dynamic>;
}

/// Where the answers to the running command's questions come from.
#[derive(Debug, Default)]
pub struct Answers {
    pub given: VecDeque<String>,
    /// Whether a person can be asked when they run out.
    pub attended: bool,
    /// How much output had been said when the latest of the given answers was taken.
    pub said_before: usize,
    /// A note for each question that took its default because nobody could be asked.
    pub assumed: Vec<Block>,
}

impl Answers {
    /// From now on every question takes its default.
    pub fn close(&mut self) {
        (self.given, self.attended) = (VecDeque::new(), false);
    }
}

#[derive(Default)]
pub struct Stage {
    pub world: RefCell<World>,
    pub meter: Rc<Meter>,
    /// Missing while the rules load.
    pub manifest: Option<Rc<Manifest>>,
    pub referee: OnceCell<Weak<dyn Referee>>,
    pub options: BTreeMap<String, Value>,
    /// The options as rules see them, and as views do.
    pub frozen_options: [Dynamic; 2],
    /// Whether this is a shared world, or is about to become one.
    pub is_shared: bool,
    /// The seat of the guest who is being served, if they are an administrator.
    pub administrator: Cell<Option<Seat>>,
    /// Alerts that have been said in work that was kept, until the host takes them.
    pub alerts: RefCell<Vec<(Seat, String)>>,
    /// What has been said to each bot in work that was kept, until it is read.
    pub events: RefCell<BTreeMap<Seat, VecDeque<Value>>>,
    /// The seat that the running script acts for, and that `say` speaks to.
    pub actor: Cell<Seat>,
    /// Who hears in the actor's place, during a hook that belongs to no one seat.
    pub audience: RefCell<Option<Vec<Seat>>>,
    pub output: RefCell<Vec<Said>>,
    /// What `print` and `debug` wrote. It outlives a rollback, which is when it is wanted most.
    pub log: RefCell<Vec<String>>,
    pub answers: RefCell<Answers>,
}

impl Stage {
    /// Runs scripts on this stage and under its meter.
    pub fn run<T>(self: &Rc<Self>, scripts: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self.clone());
        let result = self.meter.govern(scripts);
        CURRENT.set(outer);
        result
    }

    /// The stage of the script that is running.
    pub fn current() -> Rc<Self> {
        CURRENT.with_borrow(Rc::clone)
    }

    pub fn emit(&self, block: Block) {
        match self.audience.borrow().as_ref() {
            Some(seats) => self.output.borrow_mut().extend(seats.iter().map(|&seat| Said::To(seat, block.clone()))),
            None => self.output.borrow_mut().push(Said::To(self.actor.get(), block)),
        }
    }

    pub fn manifest(&self) -> Fallible<&Manifest> {
        Ok(self.manifest.as_deref().ok_or("this only works once the game is running.")?)
    }

    pub fn referee(&self) -> Fallible<Rc<dyn Referee>> {
        Ok(self.referee.get().and_then(Weak::upgrade).ok_or("this only works once the game is running.")?)
    }
}
