//! `--profile`: a report on standard error of where the scripts' work went.

use std::time::Duration;

use super::console::Console;
use super::failure::Failure;
use super::flags::PROFILE;
use super::invocation::Invocation;
use super::launch::compile;
use crate::kernel::value::Value;
use crate::script::output::{Block, Table};
use crate::script::profile::{self, Usage};

const MOST_ROWS: usize = 40;

/// Runs a game, and profiles it if the command line says so.
pub fn if_asked(
    mut invocation: Invocation,
    run: impl FnOnce(Invocation) -> Result<bool, Failure>,
) -> Result<bool, Failure> {
    if !matches!(invocation.matches.try_get_one::<bool>(PROFILE), Ok(Some(true))) {
        return run(invocation);
    }
    let (result, usages) = profile::record(|| {
        // The flag could be read only once the game was loaded, so its functions do not yet report their calls.
        invocation.rules = compile((*invocation.rules.sources).clone())?;
        run(invocation)
    });
    let mut console = Console::transcript(Box::new(std::io::stderr()), false);
    let shown = console.show(&report(&usages));
    result.and_then(|went_well| Ok(shown.map(|()| went_well)?))
}

fn report(usages: &[Usage]) -> [Block; 2] {
    let row = |usage: &Usage| {
        vec![
            usage.function.as_str().into(),
            usage.place.as_str().into(),
            Value::Int(usage.calls as i64),
            Value::Int(usage.operations),
            milliseconds(usage.time),
            milliseconds(usage.time_with_calls),
        ]
    };
    let columns = ["function", "place", "calls", "operations", "ms", "ms with calls"];
    let operations: i64 = usages.iter().map(|usage| usage.operations).sum();
    let time = milliseconds(usages.iter().map(|usage| usage.time).sum());
    [
        Block::Table(Table::new("profile", &columns, usages.iter().take(MOST_ROWS).map(row).collect())),
        Block::text(format!("In all, {operations} operations and {time} ms in {} functions.", usages.len())),
    ]
}

fn milliseconds(time: Duration) -> Value {
    Value::Float((time.as_secs_f64() * 10_000.0).round() / 10.0)
}
