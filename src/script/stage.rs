//! What a running script works on: the world, its output, and the answers to its questions.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use rhai::Dynamic;

use super::Fallible;
use super::api::Game;
use super::manifest::Manifest;
use super::output::Block;
use super::types::Type;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::kernel::{Seat, ensure};

#[derive(Debug, Clone)]
pub struct Question {
    pub text: String,
    /// Always has a default, which is the safe answer.
    pub kind: Type,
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
    fn act(&self, view: &Game, command: &str, arguments: &mut [Dynamic]) -> Fallible<Verdict>;
    /// Runs a random command with random arguments for an AI.
    fn act_at_random(&self, view: &Game) -> Fallible<Verdict>;
    /// Reads an answer as the type that its question asked for.
    fn read_answer(&self, question: &Question, answer: &str) -> Fallible<Dynamic>;
}

/// Where the answers to the running command's questions come from.
#[derive(Debug, Default)]
pub struct Answers {
    pub given: VecDeque<String>,
    /// Whether a person can be asked when they run out.
    pub attended: bool,
}

#[derive(Default)]
pub struct Stage {
    pub world: RefCell<World>,
    /// Set once loading ends.
    pub manifest: OnceCell<Rc<Manifest>>,
    pub referee: OnceCell<Weak<dyn Referee>>,
    pub options: RefCell<BTreeMap<String, Value>>,
    /// The options as rules see them, and as views do.
    pub frozen_options: RefCell<[Dynamic; 2]>,
    /// Whether this is a shared world, or is about to become one.
    pub is_shared: Cell<bool>,
    /// The seat that the running script acts for, and that `say` speaks to.
    pub actor: Cell<Seat>,
    /// Who hears in the actor's place, during a hook that belongs to no one seat.
    pub audience: RefCell<Option<Vec<Seat>>>,
    /// Each block with the seat that it is for.
    pub output: RefCell<Vec<(Seat, Block)>>,
    /// What `print` and `debug` wrote. It outlives a rollback, which is when it is wanted most.
    pub log: RefCell<Vec<String>>,
    pub answers: RefCell<Answers>,
}

impl Stage {
    pub fn emit(&self, block: Block) {
        match self.audience.borrow().as_ref().filter(|_| !matches!(block, Block::File { .. })) {
            Some(seats) => self.output.borrow_mut().extend(seats.iter().map(|&seat| (seat, block.clone()))),
            None => self.output.borrow_mut().push((self.actor.get(), block)),
        }
    }

    pub fn manifest(&self) -> Fallible<&Manifest> {
        Ok(self.manifest.get().ok_or("this only works once the game is running.")?)
    }

    pub fn referee(&self) -> Fallible<Rc<dyn Referee>> {
        Ok(self.referee.get().and_then(Weak::upgrade).ok_or("this only works once the game is running.")?)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rights {
    Write,
    /// Sees everything and changes nothing.
    Read,
    /// Sees what its seat may, and changes nothing.
    View,
}

/// A way into the world. Every handle carries the access that it was reached through, and nothing
/// widens one, so a script that is given a view can never get past it.
#[derive(Clone)]
pub struct Access {
    pub stage: Rc<Stage>,
    pub seat: Seat,
    pub rights: Rights,
}

impl Access {
    pub fn world(&self) -> Ref<'_, World> {
        self.stage.world.borrow()
    }

    pub fn world_mut(&self) -> Fallible<RefMut<'_, World>> {
        ensure!(
            self.rights == Rights::Write,
            "the game cannot be changed from here: looking changes nothing, and an AI must use `act`."
        );
        Ok(self.stage.world.borrow_mut())
    }

    /// The seat whose sight limits this access, if any does.
    pub fn viewer(&self) -> Option<Seat> {
        (self.rights == Rights::View).then_some(self.seat)
    }

    pub fn deny_view(&self, what: &str) -> Fallible<()> {
        ensure!(self.rights != Rights::View, "{what} is hidden from a view.");
        Ok(())
    }

    pub fn game(self) -> Game {
        Game { access: self, ai: None }
    }

    /// The handle for an AI's turn: a view, with that AI's memory and dice and the right to give commands.
    pub fn player(self, ai: Arc<str>) -> Game {
        Game { access: Self { rights: Rights::View, ..self }, ai: Some(ai) }
    }
}
