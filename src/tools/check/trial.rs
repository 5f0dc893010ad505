//! One game of random commands, and the shortest command file that shows what went wrong in it.

use std::rc::Rc;

use crate::kernel::rng::Stream;
use crate::play::journal::Entry;
use crate::play::{Reply, Setup, Table, View};
use crate::script::Rules;
use crate::script::fault::Place;
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Command};
use crate::script::types::Form;
use crate::shell::failure::Failure;
use crate::shell::runner::{Files, Runner};
use crate::shell::session;
use crate::tools::replay::{self, StopAfter};

/// A long command is stopped after this many turns.
const LONGEST_WAIT: u32 = 3;
/// How many commands may be rerun, in all, to shorten a failing file.
const SHRINK_EFFORT: usize = 20_000;

pub struct Problem {
    message: String,
    place: Option<Place>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    fn of(halt: &Halt) -> Self {
        Self { message: halt.to_string(), place: halt.place().cloned() }
    }

    /// A fault at one place counts as one, whatever values its message quotes.
    fn is_like(&self, other: &Self) -> bool {
        self.place == other.place && (self.place.is_some() || self.message == other.message)
    }
}

pub struct Trial {
    runner: Runner,
    setup: Setup,
    /// The commands so far, as a file would have them.
    pub lines: Vec<String>,
}

pub fn run_briefly(runner: &mut Runner, line: &str) -> Reply {
    session::run(runner, line, &mut StopAfter(Some(LONGEST_WAIT)))
}

/// Everything but the commands that reach outside the game.
fn is_safe(command: &Command) -> bool {
    let reads_file = command.arguments.iter().any(|(_, kind)| matches!(kind.form, Form::File));
    !reads_file && matches!(command.action, Action::Script(_) | Action::BuiltIn(BuiltIn::Help))
}

impl Trial {
    pub fn start(rules: &Rc<Rules>, setup: &Setup) -> Result<Self, Failure> {
        let (runner, opening) = Runner::start(rules, setup, Files::Skipped)?;
        let trial = Self { runner, setup: setup.clone(), lines: Vec::new() };
        trial.problem(&opening).map(|problem| trial.failure(&problem)).map_or(Ok(trial), Err)
    }

    pub fn table(&self) -> &Table {
        self.runner.table()
    }

    pub fn view(&self) -> View {
        self.runner.view()
    }

    pub fn random_line(&self, dice: &mut Stream) -> Result<String, Problem> {
        self.runner.view().random_line(dice, is_safe).map_err(|halt| Problem::of(&halt))
    }

    /// Runs a line, and notes it as the journal has it, which says where a long command was stopped.
    pub fn run(&mut self, line: &str) -> Reply {
        let index = self.table().journal().entries.len();
        let reply = run_briefly(&mut self.runner, line);
        let entry = self.table().journal().entries.get(index).filter(|_| !reply.is_fault);
        self.lines.push(entry.map_or(line.to_owned(), Entry::as_command));
        reply
    }

    /// A script's fault in a reply, in an AI's turn, or in what the shell would draw next.
    pub fn problem(&self, reply: &Reply) -> Option<Problem> {
        if reply.is_fault {
            return Some(Problem { message: reply.message.clone(), place: reply.place.as_deref().cloned() });
        }
        let view = self.runner.view();
        let drawn = || view.status().and(view.screen()).and(self.table().scores()).err().map(|halt| Problem::of(&halt));
        reply.warnings.first().map(Problem::new).or_else(drawn)
    }

    pub fn failure(&self, problem: &Problem) -> Failure {
        let (table, players) = (self.table(), self.table().seating().players());
        let header = replay::header(&table.to_save(), table.rules(), self.setup.seed, &players);
        let file = [&header[..], &self.lines].concat().join("\n");
        Failure::Script(format!("{}\n\nThis command file shows it:\n\n{file}", problem.message))
    }

    /// Drops runs of lines, ever shorter ones, for as long as the same problem still comes.
    pub fn shortened_failure(&mut self, problem: &Problem) -> Failure {
        let last = self.lines.len().saturating_sub(1);
        if self.shows(&self.lines[last..], problem) {
            self.lines.drain(..last);
        }
        let (mut effort, mut run) = (SHRINK_EFFORT, self.lines.len() / 2);
        while run > 0 {
            let mut start = 0;
            while start < self.lines.len() && effort > self.lines.len() {
                let shorter = [&self.lines[..start], &self.lines[self.lines.len().min(start + run)..]].concat();
                effort -= self.lines.len();
                if self.shows(&shorter, problem) { self.lines = shorter } else { start += run }
            }
            run /= 2;
        }
        self.failure(problem)
    }

    fn shows(&self, lines: &[String], problem: &Problem) -> bool {
        let Ok(mut again) = Self::start(self.table().rules(), &self.setup) else { return false };
        let first = lines.iter().find_map(|line| {
            let reply = again.run(line);
            again.problem(&reply)
        });
        first.is_some_and(|first| first.is_like(problem))
    }
}
