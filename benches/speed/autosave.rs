//! What autosave adds to a round, early and late in a long game.

use crate::measure::{self, median, report};

pub fn run() {
    for rounds in [300, 3_000, 30_000] {
        let orders = format!("build nothing\n{}", "end\n".repeat(rounds));
        let cost = |flags: &[&str]| {
            let arguments = [&["empire", "--seed=1", "--seats=human,idle"], flags].concat();
            median((0..3).map(|_| measure::run(&arguments, &orders).seconds))
        };
        let added = (cost(&["--file=war"]) - cost(&[])) / rounds as f64;
        report(&format!("autosaving each of {rounds} rounds of Empire"), 1e3 * added, "ms");
    }
}
