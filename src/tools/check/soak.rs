//! `satrap check --soak`: a long run of random commands, which looks for rare faults and for memory that grows.

use std::rc::Rc;

use super::trial::{Problem, Trial};
use crate::kernel::rng::Stream;
use crate::kernel::value::Value;
use crate::play::Setup;
use crate::script::output::{Block, Table};
use crate::script::{Rules, meter};
use crate::shell::failure::Failure;
use crate::shell::terminal;

/// How many times memory is measured.
const READINGS: usize = 10;
/// A game that nobody wins is given up after this many commands, so that its failure stays short enough to use.
const LONGEST_GAME: usize = 50_000;
/// Drawing costs far more than most commands, so it is tried only this often.
const DRAWING_INTERVAL: usize = 64;

/// Plays game after game for this many commands. The table shows the memory in use without the journal.
pub fn run(rules: &Rc<Rules>, mut setup: Setup, commands: usize) -> Result<Block, Failure> {
    let (mut dice, progress) = (Stream::new(setup.seed, "soak"), terminal::progress_bar(commands as u64, "commands"));
    let (mut trial, mut games, mut rows) = (Trial::start(rules, &setup)?, 1, Vec::new());
    for count in 1..=commands {
        if trial.table().world().clock().over || trial.lines.len() == LONGEST_GAME {
            (setup.seed, games) = (setup.seed.wrapping_add(1), games + 1);
            trial = Trial::start(rules, &setup)?;
        }
        try_random_line(&mut trial, &mut dice).map_err(|problem| trial.shortened_failure(&problem))?;
        if count % commands.div_ceil(READINGS) == 0 {
            let records = weight(&trial.lines) + weight(&trial.table().journal().entries);
            rows.push([count as i64, games, (meter::heap() - records) as i64 / 1_000].map(Value::Int).into());
            progress.set_position(count as u64);
        }
    }
    progress.finish_and_clear();
    Ok(Block::Table(Table::new("soak", &["commands", "games", "kilobytes"], rows)))
}

fn try_random_line(trial: &mut Trial, dice: &mut Stream) -> Result<(), Problem> {
    let reply = trial.run(&trial.random_line(dice)?);
    let is_worth_a_look =
        reply.is_fault || !reply.warnings.is_empty() || trial.lines.len().is_multiple_of(DRAWING_INTERVAL);
    is_worth_a_look.then(|| trial.problem(&reply)).flatten().map_or(Ok(()), Err)
}

/// The memory that a list takes, found by copying it.
fn weight<T: Clone>(items: &Vec<T>) -> isize {
    let before = meter::heap();
    let mut copy = Vec::with_capacity(items.capacity());
    copy.extend_from_slice(items);
    let weight = meter::heap() - before;
    drop(std::hint::black_box(copy));
    weight
}
