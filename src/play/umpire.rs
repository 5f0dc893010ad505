//! Runs commands and hooks as transactions, the same way for humans, AIs and bots.

use std::cell::{Cell, OnceCell, Ref, RefMut};
use std::rc::Rc;

use rhai::Dynamic;
use smallvec::SmallVec;

use super::arguments::Binder;
use super::guest::{Guest, NOBODY};
use super::words::Words;
use crate::kernel::rng::Stream;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::kernel::{Seat, Undo};
use crate::script::access::Access;
use crate::script::api::{self, Game};
use crate::script::fault::{Fault, explain};
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::manifest::Rights;
use crate::script::manifest::{Action, Class, Command, Manifest, Mode};
use crate::script::meter::{self, Budget};
use crate::script::output::Block;
use crate::script::stage::{Answers, Referee, Stage, Verdict};
use crate::script::{Fallible, Handler, Rules};

pub type Arguments = SmallVec<[Dynamic; 4]>;

pub struct Umpire {
    pub rules: Rc<Rules>,
    stage: Rc<Stage>,
    /// How many act commands programs have had accepted, which shows whether one did anything.
    pub acts: Cell<u64>,
    /// In a shared world, the person at the prompt, and the commands that there are for them.
    pub guest: Cell<Option<Guest>>,
    pub guest_commands: OnceCell<Vec<Command>>,
    /// The mode of a guest who has no seat.
    lobby: Mode,
}

impl Umpire {
    pub fn new(rules: Rc<Rules>) -> Rc<Self> {
        let meter = Rc::new(meter::Meter { cancel: meter::Cancel(super::INTERRUPT.clone()), ..Default::default() });
        let (manifest, log) = (rules.manifest.clone().into(), rules.log.clone().into());
        let stage = Rc::new(Stage { meter, manifest, log, ..Stage::default() });
        let lobby = Mode { name: "lobby".into(), ..Mode::default() };
        let umpire = Rc::new(Self {
            rules,
            stage,
            acts: Cell::new(0),
            guest: Cell::new(None),
            guest_commands: OnceCell::new(),
            lobby,
        });
        let referee: Rc<dyn Referee> = umpire.clone();
        umpire.stage().referee.get_or_init(|| Rc::downgrade(&referee));
        umpire
    }

    pub fn stage(&self) -> &Rc<Stage> {
        &self.stage
    }

    pub fn manifest(&self) -> &Manifest {
        &self.rules.manifest
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.stage().world.borrow()
    }

    pub fn world_mut(&self) -> RefMut<'_, World> {
        self.stage().world.borrow_mut()
    }

    pub fn access(&self, seat: Seat, rights: Rights) -> Access {
        Access { stage: self.stage().clone(), seat, rights }
    }

    pub fn handle(&self, seat: Seat, rights: Rights) -> Dynamic {
        Dynamic::from(Game::new(self.access(seat, rights)))
    }

    pub fn mode(&self, seat: Seat) -> &Mode {
        self.world().seats().get(seat).map_or(&self.lobby, |state| self.manifest().mode(&state.mode))
    }

    /// Applies `work` whole or not at all, its output included. The outermost one returns how to undo it.
    pub fn transact<T>(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<(T, Option<Undo>), Halt> {
        let said = self.stage().output.borrow().len();
        let transaction = self.world_mut().begin();
        match work() {
            Ok(result) => Ok((result, self.world_mut().commit(transaction))),
            Err(halt) => {
                self.world_mut().roll_back(transaction);
                // What led up to a question is still wanted, to show with it.
                if !matches!(halt, Halt::Ask(_)) {
                    self.stage().output.borrow_mut().truncate(said);
                }
                Err(halt)
            }
        }
    }

    pub fn call(&self, budget: Budget, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        self.stage.run(|| self.rules.program.call(budget, handler, arguments))
    }

    /// Runs every function of a hook for a seat, each on its own budget.
    pub fn run_hook(&self, name: &str, seat: Seat, rights: Rights) -> Result<(), Halt> {
        let budget = if name == "setup" { Budget::World } else { Budget::Ordinary };
        self.stage().actor.set(seat);
        let mut handlers = self.manifest().handlers(name).iter();
        handlers.try_for_each(|handler| self.call(budget, handler, &mut [self.handle(seat, rights)]).map(drop))
    }

    pub fn human_seats(&self) -> Vec<Seat> {
        let world = self.world();
        (0..world.seats().len()).filter(|&seat| world.seats()[seat].is_human()).collect()
    }

    /// Runs a hook that belongs to no one seat, so that what it says goes to every human.
    pub fn run_common_hook(&self, name: &str, seat: Seat) -> Result<(), Halt> {
        let usual = self.stage().audience.replace(Some(self.human_seats()));
        let result = self.run_hook(name, seat, Rights::Write);
        self.stage().audience.replace(usual);
        result
    }

    /// Calls a function for its value, which `read` checks. Whatever the function says is dropped.
    pub fn consult<T>(
        &self,
        handler: &Handler,
        arguments: &mut [Dynamic],
        read: impl FnOnce(Dynamic) -> Fallible<T>,
    ) -> Result<T, Halt> {
        let said = self.stage().output.borrow().len();
        let result = self.stage.run(|| self.rules.program.call_nested(handler, arguments));
        self.stage().output.borrow_mut().truncate(said);
        read(result?).map_err(|error| {
            Fault::new((*handler.place).clone(), format!("in what this returned: {}", explain(&error))).into()
        })
    }

    pub fn status(&self, seat: Seat) -> Result<Vec<(String, Value)>, Halt> {
        let consult = |handler| self.consult(handler, &mut [self.handle(seat, Rights::View)], api::pairs);
        self.manifest().handlers("status").first().filter(|_| seat != NOBODY).map_or(Ok(Vec::new()), consult)
    }

    pub fn is_available(&self, command: &Command, seat: Seat) -> Result<bool, Halt> {
        let Some(test) = &command.available else { return Ok(true) };
        self.consult(test, &mut [self.handle(seat, Rights::View)], |answer| {
            Ok(answer.as_bool().map_err(|_| "expected true or false.")?)
        })
    }

    /// The commands that a seat can give now.
    pub fn commands(&self, seat: Seat) -> impl Iterator<Item = &Command> {
        let mode = &self.mode(seat).name;
        let usable =
            move |command: &&Command| command.works_in(mode) && self.is_available(command, seat).unwrap_or(true);
        self.open_commands(seat).filter(usable)
    }

    /// Calls a script's command. The caller provides the transaction.
    pub fn perform(&self, command: &Command, seat: Seat, mut arguments: Arguments) -> Result<(), Halt> {
        let Action::Script(handler) = &command.action else { return Ok(()) };
        arguments.insert(0, self.handle(seat, command.rights()));
        self.stage().actor.set(seat);
        self.stage.run(|| self.rules.program.call_nested(handler, &mut arguments)).map(drop)
    }

    /// Runs a command for an AI or a bot, which nobody can answer questions for.
    pub fn perform_for_program(
        &self,
        command: &Command,
        seat: Seat,
        arguments: Arguments,
        answers: Vec<String>,
    ) -> Result<Verdict, Halt> {
        let stage = self.stage();
        let outer = stage.answers.replace(Answers { given: answers.into(), attended: false });
        let said = stage.output.borrow().len();
        let result = self.transact(|| self.perform(command, seat, arguments));
        stage.answers.replace(outer);
        self.acts.set(self.acts.get() + u64::from(result.is_ok() && command.class != Class::Look));
        match result {
            Ok(_) => {
                Ok(Verdict { ok: true, message: String::new(), output: self.output_since(said, seat, command.class) })
            }
            Err(Halt::Refused(message)) => Ok(Verdict { ok: false, message, output: None }),
            Err(halt) => Err(halt),
        }
    }

    /// What a command said to the program that gave it. A human whose seat it flies sees its acts too.
    fn output_since(&self, said: usize, seat: Seat, class: Class) -> Option<Rc<Vec<Block>>> {
        let mut output = self.stage().output.borrow_mut();
        if output.len() == said {
            return None;
        }
        let is_own = |(reader, block): &(Seat, Block)| *reader == seat && !matches!(block, Block::File { .. });
        let own: Vec<_> = output.extract_if(said.., |entry| is_own(entry)).collect();
        if class != Class::Look && self.world().seats()[seat].is_human() {
            output.extend(own.iter().cloned());
        }
        Some(Rc::new(own.into_iter().map(|(_, block)| block).collect()))
    }

    /// Runs a line for an AI or a bot. One that is not understood counts as refused.
    pub fn perform_line_for_program(&self, seat: Seat, line: &str) -> Result<Verdict, Halt> {
        let mut words = Words::new(line);
        let performed = self.resolve(seat, &mut words).and_then(|command| {
            closed_to_programs(command)?;
            let bound = Binder::for_program(self, seat, command).words(command, words)?;
            self.perform_for_program(command, seat, bound.arguments, bound.answers)
        });
        match performed {
            Err(Halt::Rejected(message) | Halt::Refused(message)) => Ok(Verdict { ok: false, message, output: None }),
            other => other,
        }
    }

    fn command_named(&self, seat: Seat, name: &str) -> Result<&Command, Halt> {
        let mode = &self.mode(seat).name;
        let found = self.manifest().commands.iter().find(|command| command.name == name && command.works_in(mode));
        let command = found.ok_or_else(|| self.unknown(seat, name))?;
        closed_to_programs(command)?;
        if self.is_available(command, seat)? {
            Ok(command)
        } else {
            Err(Halt::Refused(format!("`{name}` is not on offer now.")))
        }
    }
}

fn closed_to_programs(command: &Command) -> Result<(), Halt> {
    if command.is_for_programs() {
        return Ok(());
    }
    Err(Halt::Rejected(format!("`{}` is not open to AIs and bots, which may only look and act.", command.name)))
}

/// Hands a halt back to the script that gave the command.
fn raise(halt: Halt) -> Fallible<Verdict> {
    match (meter::overrun(), halt) {
        (Some(overrun), _) => Err(meter::pass_on(overrun)),
        (None, Halt::Refused(message)) => Ok(Verdict { ok: false, message, output: None }),
        // As an ordinary error, it gets the AI's file and line.
        (None, Halt::Rejected(message)) => Err(message.into()),
        (None, other) => Err(other.throw()),
    }
}

impl Referee for Umpire {
    fn act(&self, seat: Seat, name: &str, values: &mut [Dynamic]) -> Fallible<Verdict> {
        let performed = self.command_named(seat, name).and_then(|command| {
            let bound = Binder::for_program(self, seat, command).values(command, values)?;
            self.perform_for_program(command, seat, bound.arguments, bound.answers)
        });
        performed.or_else(raise)
    }

    fn act_at_random(&self, seat: Seat, seed: i64) -> Fallible<Verdict> {
        let mut dice = Stream::new(seed, "command");
        let line = self.random_line(seat, &mut dice, |command| {
            command.is_for_programs() && command.class == Class::Act && !command.in_full
        });
        line.and_then(|line| self.perform_line_for_program(seat, &line)).or_else(raise)
    }

    fn read_answer(&self, question: &Question, answer: &str) -> Fallible<Dynamic> {
        Binder::new(self, self.stage().actor.get()).word("the answer", &question.kind.form, answer).map_err(Halt::throw)
    }
}
