//! Empire's AIs, a crowded turn, a large map, and a key press.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize};

use crate::measure::{self, BINARY, median, report};

const SEEDS: std::ops::RangeInclusive<u32> = 1..=9;
/// Starts each side on a continent of its own, of about the same worth.
const EVEN_START: &str = "--difficulty=60";

/// A mod that fills the land with a seat's armies.
const CROWD: &str = r#"
import "rules/board" as board;
import "rules/pieces" as pieces;
command("crowd", "").arg("seat", int()).arg("armies", count()).runs(|game, seat, armies| {
    for square in game.dice.shuffle(game.ground.equals(board::LAND).squares()).extract(0, armies) {
        pieces::make(game, "army", seat, square);
    }
    game.reveal(seat, 0, 1000);
});"#;

pub fn run() {
    for ai in ["default", "classic"] {
        let game = |seed: u32| {
            measure::run(
                &["match", "empire", "idle", ai, "--rounds=200", "--play-on", EVEN_START, &format!("--seed={seed}")],
                "",
            )
        };
        let costs: Vec<_> = SEEDS.map(game).collect();
        report(&format!("200 rounds of {ai} against idle"), median(costs.iter().map(|cost| cost.seconds)), "s");
        report("  peak memory", costs.iter().map(|cost| cost.peak_megabytes).fold(0.0, f64::max), "MB");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("crowd")).unwrap();
    std::fs::write(folder.path().join("crowd/mod.rhai"), CROWD).unwrap();
    let usual = crowded_turn(folder.path(), 2_500, &["-w30"]);
    report("a turn of default with 2,500 pieces", 1e3 * usual, "ms");
    report("  for each piece", 1e6 * usual / 2_500.0, "us");
    let large = crowded_turn(folder.path(), 25_000, &["-w30", "--rows=190", "--columns=316"]);
    report("  for each piece, with ten times the area and pieces", 1e6 * large / 25_000.0, "us");
    report("a key press with 1,000 pieces at 160x70, 99th percentile", 1e3 * key_press(folder.path()), "ms");
}

/// The CPU time of the first turns after a crowd appears, when most of it is on the move.
fn crowded_turn(folder: &Path, armies: usize, flags: &[&str]) -> f64 {
    const TURNS: u32 = 5;
    let arguments = [&["empire", "--mod=crowd", "--seed=1"], flags].concat();
    let cost = |more: &str| {
        median((0..3).map(|_| measure::run_in(folder, &arguments, &format!("crowd 1 {armies}\n{more}")).seconds))
    };
    (cost(&"end\n".repeat(TURNS as usize)) - cost("")) / f64::from(TURNS)
}

/// The time from sending a key in move mode until the redrawing has come back through a pseudo-terminal.
fn key_press(folder: &Path) -> f64 {
    const PRESSES: usize = 300;
    // A frame ends by showing the cursor, and then placing it.
    const SHOW_CURSOR: &[u8] = b"\x1b[?25h";
    measure::run_in(
        folder,
        &["empire", "--mod=crowd", "--seed=1", "--seats=human,idle"],
        "crowd 0 1000\nmove\nsave crowded\n",
    );
    let pair =
        portable_pty::native_pty_system().openpty(PtySize { rows: 70, cols: 160, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(["empire", "--load=crowded", "-d0"]);
    command.cwd(folder);
    command.env("TERM", "xterm-256color");
    command.env("HOME", folder);
    ["XDG_DATA_HOME", "XDG_STATE_HOME"].into_iter().for_each(|variable| command.env_remove(variable));
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut keys, mut screen) = (pair.master.take_writer().unwrap(), pair.master.try_clone_reader().unwrap());
    let mut await_frame = || {
        let (mut seen, mut bytes) = (Vec::new(), [0; 1 << 16]);
        while !(seen.ends_with(b"H") && seen.windows(SHOW_CURSOR.len()).any(|part| part == SHOW_CURSOR)) {
            let count = screen.read(&mut bytes).unwrap();
            seen.extend_from_slice(&bytes[..count]);
        }
    };
    await_frame();
    let press = |_| {
        let started = Instant::now();
        keys.write_all(b" ").unwrap();
        await_frame();
        started.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..PRESSES).map(press).collect();
    child.kill().unwrap();
    times.sort_by(f64::total_cmp);
    times[PRESSES * 99 / 100]
}
