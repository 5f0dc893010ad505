//! Runs the commands of AIs and bots, each as a transaction inside the turn that it is part of.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rhai::Dynamic;

use super::actor::Actor;
use super::arguments::{Binder, Bound};
use super::menu::Menu;
use super::order::{self, Input};
use super::random::random_line;
use super::resolve::unknown;
use super::umpire::Umpire;
use crate::kernel::Seat;
use crate::kernel::rng::Stream;
use crate::script::Fallible;
use crate::script::api::Game;
use crate::script::halt::{Halt, Question};
use crate::script::manifest::{Class, Command, Rights};
use crate::script::meter::{self, Budget};
use crate::script::output::{Block, Said};
use crate::script::stage::{self, Answers, Verdict};

pub struct Referee {
    pub umpire: Umpire,
    /// Faults of AIs and forfeits of bots, until a reply takes them.
    pub warnings: RefCell<Vec<String>>,
    /// The latest fault of each seat's AI, which is not spelt out twice running.
    faults: RefCell<BTreeMap<Seat, String>>,
    /// How many act commands have been accepted, which shows whether a program did anything.
    acts: Cell<u64>,
}

impl Referee {
    /// Makes the referee that the stage's scripts call back into.
    pub fn appoint(umpire: Umpire) -> Rc<Self> {
        let referee =
            Rc::new(Self { umpire, warnings: RefCell::default(), faults: RefCell::default(), acts: Cell::new(0) });
        let called: Rc<dyn stage::Referee> = referee.clone();
        referee.umpire.stage.referee.get_or_init(|| Rc::downgrade(&called));
        referee
    }

    /// Lets an AI play a turn, and says whether it did anything. One with a fault only loses the turn.
    pub fn play_ai(&self, seat: Seat, name: Arc<str>) -> Result<bool, Halt> {
        let umpire = &self.umpire;
        let Some(ai) = umpire.manifest().ai(&name) else { return Ok(false) };
        let view = Dynamic::from(Game::for_ai(umpire.access(seat, Rights::View), name));
        umpire.stage.actor.set(seat);
        match self.noting_acts(|| umpire.transact(|| umpire.call(Budget::Ordinary, &ai.play, &mut [view]))) {
            (Ok(_), has_acted) => Ok(has_acted),
            (Err(Halt::Interrupted), _) => Err(Halt::Interrupted),
            (Err(halt), _) => {
                let fault = halt.to_string();
                let is_repeat = self.faults.borrow_mut().insert(seat, fault.clone()).is_some_and(|last| last == fault);
                let cause = if is_repeat { "the same fault again." } else { &fault };
                self.warnings.borrow_mut().push(format!("{} (seat {seat}) loses its turn: {cause}", ai.name));
                Ok(false)
            }
        }
    }

    /// The result of `work`, and whether an act command was accepted during it.
    pub fn noting_acts<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.acts.get();
        (work(), self.acts.get() != before)
    }

    /// Runs a line. One that is not understood counts as refused.
    pub fn perform_line(&self, seat: Seat, input: &Input) -> Result<Verdict, Halt> {
        let menu = self.menu(seat);
        match order::read(&menu, input).and_then(|(command, bound)| self.perform(command, seat, bound)) {
            Err(Halt::Rejected(message) | Halt::Refused(message)) => Ok(refusal(message)),
            other => other,
        }
    }

    fn menu(&self, seat: Seat) -> Menu {
        Menu::new(&self.umpire, Actor::Program(seat), None)
    }

    fn perform(&self, command: &Command, seat: Seat, bound: Bound) -> Result<Verdict, Halt> {
        let (umpire, stage) = (&self.umpire, &self.umpire.stage);
        let outer = stage.answers.replace(Answers { given: bound.answers.into(), ..Answers::default() });
        let said = stage.output.borrow().len();
        let result = umpire.transact(|| umpire.perform(command, seat, bound.arguments));
        stage.answers.replace(outer);
        result?;
        self.acts.set(self.acts.get() + u64::from(command.class != Class::Look));
        Ok(Verdict { ok: true, message: String::new(), output: self.output_since(said, seat, command.class) })
    }

    /// What a command said to the program that gave it. A human whose seat it flies sees its acts too.
    fn output_since(&self, said: usize, seat: Seat, class: Class) -> Option<Rc<Vec<Block>>> {
        let mut output = self.umpire.stage.output.borrow_mut();
        if output.len() == said {
            return None;
        }
        let mut own = Vec::new();
        for entry in output.split_off(said) {
            match entry {
                Said::To(reader, block) if reader == seat => own.push(block),
                other => output.push(other),
            }
        }
        if class != Class::Look && self.umpire.world().seats()[seat].is_human() {
            output.extend(own.iter().map(|block| Said::To(seat, block.clone())));
        }
        Some(Rc::new(own))
    }
}

fn refusal(message: String) -> Verdict {
    Verdict { ok: false, message, output: None }
}

fn command_named<'a>(menu: &'a Menu, name: &str) -> Result<&'a Command, Halt> {
    let (mode, commands) = (&menu.mode().name, &menu.umpire.manifest().commands);
    let found = commands.iter().find(|command| command.name == name && command.works_in(mode));
    let command = found.ok_or_else(|| unknown(menu, name))?;
    order::need_open_to_programs(command)?;
    if menu.is_available(command)? { Ok(command) } else { Err(Halt::Refused(format!("`{name}` is not on offer now."))) }
}

/// Hands a halt back to the script that gave the command.
fn raise(halt: Halt) -> Fallible<Verdict> {
    match (meter::overrun(), halt) {
        (Some(overrun), _) => Err(meter::pass_on(overrun)),
        (None, Halt::Refused(message)) => Ok(refusal(message)),
        // As an ordinary error, it gets the AI's file and line.
        (None, Halt::Rejected(message)) => Err(message.into()),
        (None, other) => Err(other.throw()),
    }
}

impl stage::Referee for Referee {
    fn act(&self, seat: Seat, name: &str, values: &mut [Dynamic]) -> Fallible<Verdict> {
        let menu = self.menu(seat);
        let performed = command_named(&menu, name).and_then(|command| {
            let bound = Binder::for_command(&self.umpire, seat, command).values(command, values)?;
            self.perform(command, seat, bound)
        });
        performed.or_else(raise)
    }

    fn act_at_random(&self, seat: Seat, seed: i64) -> Fallible<Verdict> {
        let is_wanted = |command: &Command| {
            command.is_for_programs() && command.class == Class::Act && !command.in_full && !command.yields
        };
        let line = random_line(&self.menu(seat), &mut Stream::new(seed, "command"), is_wanted);
        line.and_then(|line| self.perform_line(seat, &Input::new(line))).or_else(raise)
    }

    fn read_answer(&self, question: &Question, answer: &str) -> Fallible<Dynamic> {
        Binder::new(&self.umpire, self.umpire.stage.actor.get()).answer(question, answer).map_err(Halt::throw)
    }
}
