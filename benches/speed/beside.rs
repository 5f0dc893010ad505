//! This build and another, turn about, so that both meet the same weather. `BASELINE` is the other's path.

use std::path::{Path, PathBuf};

use crate::measure::{self, BINARY, Cost, median};

const SEEDS: u32 = 9;
const STARTS: u32 = 21;
const LOOKS: usize = 20_000;
const FLIGHT: [&str; 2] = ["jump leesti\nfuel 7\n", "jump lave\nfuel 7\n"];

pub fn run() {
    let Some(baseline) = std::env::var_os("BASELINE").map(PathBuf::from) else {
        return println!("  set BASELINE to another build of satrap");
    };
    let pair = Pair([baseline.canonicalize().unwrap(), BINARY.into()]);
    println!("  {:<50}{:>12}{:>12}", "medians", "baseline", "this build");
    for game in ["empire", "elite", "galaxy --do-not-ask 0", "universe", "ocean"] {
        pair.compare(&format!("first prompt: {game}"), "ms", STARTS, |binary, seed| {
            1e3 * cost(binary, game, seed, "").seconds
        });
    }
    for look in ["mkt", "info"] {
        pair.compare(&format!("Elite's {look}, after each jump"), "us", 3, |binary, _| 1e6 * each_look(binary, look));
    }
    let galaxy = "galaxy --width 255 --height 255 --yes";
    pair.compare("a 255x255 galaxy", "s", SEEDS, |binary, seed| cost(binary, galaxy, seed, "").seconds);
    pair.compare("  memory", "MB", 3, |binary, seed| cost(binary, galaxy, seed, "").peak_megabytes);
    for (what, call, input, runs) in [
        (
            "200 rounds of Empire's default",
            "match empire idle default --rounds 200 --play-on --difficulty 60",
            "",
            SEEDS,
        ),
        ("a game of Universe, 001", "match universe default default default default", "", SEEDS),
        ("a game of Universe, 003", "match universe default default default default --scheme 003", "", SEEDS),
        ("a game of Ocean with 20 rivals", "ocean --rivals 20", "wait 4320\n", 3),
    ] {
        pair.compare(what, "s", runs, |binary, seed| cost(binary, call, seed, input).seconds);
    }
}

struct Pair([PathBuf; 2]);

impl Pair {
    fn compare(&self, what: &str, unit: &str, runs: u32, measure: impl Fn(&Path, u32) -> f64) {
        let both = |seed: u32| self.0.each_ref().map(|binary| measure(binary, seed));
        let runs: Vec<[f64; 2]> = (1..=runs).map(both).collect();
        let [baseline, own] = [0, 1].map(|side| median(runs.iter().map(|run| run[side])));
        println!("  {what:<50}{baseline:>12.2}{own:>12.2} {unit:<3}{:>6.2}x", own / baseline);
    }
}

fn cost(binary: &Path, call: &str, seed: u32, input: &str) -> Cost {
    let call = format!("{call} --seed {seed}");
    measure::run_other(binary, tempfile::tempdir().unwrap().path(), &call.split(' ').collect::<Vec<_>>(), input)
}

/// What a look adds to a flight to and fro, on which every market is a new one.
fn each_look(binary: &Path, look: &str) -> f64 {
    let flown = |look: &str| {
        let legs: String = FLIGHT.iter().cycle().take(LOOKS).map(|leg| format!("{leg}{look}\n")).collect();
        let flown = cost(binary, "elite", 1, &format!("eval game.me.cash = 10000000\n{legs}"));
        assert_eq!(flown.output.matches("Jumped").count(), LOOKS);
        flown.seconds
    };
    (flown(look) - flown("")) / LOOKS as f64
}
