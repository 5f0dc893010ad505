//! Piped trading commands, the first prompt, and the AI.

use crate::measure::{self, median, report};

/// A round trip with two cargoes each way. It can be flown for ever, and once the purse has grown every command
/// succeeds.
const ROUND_TRIP: [&str; 12] = [
    "buy food 2",
    "buy minerals 3",
    "jump leesti",
    "sell food 2",
    "sell minerals 3",
    "fuel 7",
    "buy computers 1",
    "buy machinery 1",
    "jump lave",
    "sell computers 1",
    "sell machinery 1",
    "fuel 7",
];
const STARTS: usize = 11;

pub fn run() {
    let start = median((0..STARTS).map(|_| measure::run(&["elite"], "").seconds));
    report("first prompt", 1000.0 * start, "ms");
    for count in [20_000, 200_000] {
        let input: String = ROUND_TRIP.iter().cycle().take(count).map(|line| format!("{line}\n")).collect();
        let costs = [(); 3].map(|()| measure::run(&["elite"], &input));
        let is_success = |line: &&str| ["Bought", "Sold", "Jumped"].iter().any(|verb| line.starts_with(verb));
        let successes = costs[0].output.lines().filter(is_success).count();
        assert!(successes + ROUND_TRIP.len() > count, "only {successes} commands succeeded");
        let rate = count as f64 / median(costs.iter().map(|cost| cost.seconds));
        report(&format!("{count} piped trading commands, start included"), rate, "a second");
        report("  memory", costs[0].peak_megabytes, "MB");
    }
    report("auto 1000", measure::run(&["elite"], "auto 1000\n").seconds, "s");
}
