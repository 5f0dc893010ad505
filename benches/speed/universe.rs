use crate::measure::{self, median, report};

const SEEDS: std::ops::RangeInclusive<u32> = 1..=9;

pub fn run() {
    report("starting a game", 1000.0 * measure::run(&["universe", "--seed", "1"], "").seconds, "ms");
    for scheme in ["001", "002", "003"] {
        let games: Vec<measure::Cost> = SEEDS.map(|seed| whole_game(scheme, seed)).collect();
        let seconds = || games.iter().map(|game| game.seconds);
        report(&format!("scheme {scheme}: a game of four AIs, median"), median(seconds()), "s");
        report(&format!("scheme {scheme}: the slowest"), seconds().fold(0.0, f64::max), "s");
        report(&format!("scheme {scheme}: its length, median"), median(games.iter().map(turns)), "turns");
        report(&format!("scheme {scheme}: memory"), median(games.iter().map(|game| game.peak_megabytes)), "MB");
    }
}

fn whole_game(scheme: &str, seed: u32) -> measure::Cost {
    let line = format!("match universe default default default default --json --scheme {scheme} --seed {seed}");
    measure::run(&line.split(' ').collect::<Vec<_>>(), "")
}

/// A match prints a line for each turn, and one for the result.
fn turns(game: &measure::Cost) -> f64 {
    (game.output.lines().count() - 1) as f64
}
