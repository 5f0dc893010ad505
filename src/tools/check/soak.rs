//! `satrap check --soak`: a long run of random commands, which looks for rare faults and for memory that grows.

use super::{Checker, Impatient, fault, is_safe};
use crate::kernel::rng::Stream;
use crate::kernel::value::Value;
use crate::play::{Failure, Setup};
use crate::script::meter;
use crate::script::output::{Block, Table};
use crate::shell::terminal;

/// How many times memory is measured.
const READINGS: usize = 10;
/// A game that nobody wins is given up after this many commands, so that its failure stays short enough to use.
const LONGEST_GAME: usize = 50_000;
/// Drawing costs far more than most commands, so it is tried only this often.
const DRAWING_INTERVAL: usize = 64;

impl Checker {
    /// Plays game after game for this many commands. The table shows the memory in use without the journal.
    pub(super) fn soak(&mut self, mut setup: Setup, commands: usize) -> Result<Block, Failure> {
        let (mut dice, progress) =
            (Stream::new(setup.seed, "soak"), terminal::progress_bar(commands as u64, "commands"));
        let (mut lines, mut games, mut rows): (Vec<String>, i64, _) = (Vec::new(), 1, Vec::new());
        self.session.restart(setup.clone())?;
        for count in 1..=commands {
            if self.session.clock().over || lines.len() == LONGEST_GAME {
                (setup.seed, games, lines) = (setup.seed.wrapping_add(1), games + 1, Vec::new());
                self.session.restart(setup.clone())?;
            }
            if let Some(problem) = self.try_random_line(&mut dice, &mut lines) {
                let lines = self.shorten(&setup, lines, &problem);
                return Err(self.failure(&setup, &problem, &lines));
            }
            if count % commands.div_ceil(READINGS) == 0 {
                self.session.start_checkpoint("memory was measured");
                let record = lines.capacity() * size_of::<String>() + lines.iter().map(String::capacity).sum::<usize>();
                let kilobytes = meter::heap().saturating_sub_unsigned(record) / 1_000;
                rows.push([count as i64, games, kilobytes as i64].map(Value::Int).into());
                progress.set_position(count as u64);
            }
        }
        progress.finish_and_clear();
        Ok(Block::Table(Table::new("soak", &["commands", "games", "kilobytes"], rows)))
    }

    fn try_random_line(&mut self, dice: &mut Stream, lines: &mut Vec<String>) -> Option<String> {
        let line = match self.session.random_line(dice, is_safe) {
            Ok(line) => line,
            Err(halt) => return Some(halt.to_string()),
        };
        let (entries, reply) = (self.session.journal().entries.len(), self.session.run(&line, &mut Impatient(0)));
        lines.push(self.as_it_ran(&line, entries, &reply));
        let is_worth_a_look =
            reply.is_fault || !reply.warnings.is_empty() || lines.len().is_multiple_of(DRAWING_INTERVAL);
        is_worth_a_look.then(|| fault(&self.session, &reply)).flatten()
    }
}
