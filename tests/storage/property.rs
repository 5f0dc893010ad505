//! Whatever two terminals and a command file do in one folder, every state that a player was shown can be had back.

use proptest::prelude::*;

use crate::common::Folder;
use crate::common::chaos::seeded;
use crate::common::terminal::Terminal;
use crate::{all_trails, folder};

const FILES: [&str; 3] = ["trail.dat", "one", "two"];

#[derive(Debug, Clone)]
enum Move {
    /// Starts the game anew in a terminal, with these flags, after ending its process by a signal or by `quit`.
    Start(&'static str, String),
    Add,
    Type(String),
    /// Another process, with these flags, adds to a trail and saves it to a file.
    Pipe(String, &'static str),
}

fn moves() -> impl Strategy<Value = Vec<(usize, Move)>> {
    let file = || prop::sample::select(&FILES[..]);
    let flags = prop_oneof![
        Just(String::new()),
        (1..3).prop_map(|seed| format!("--new --seed {seed}")),
        file().prop_map(|file| format!("-f {file}")),
        file().prop_map(|file| format!("-f {file} --new --seed 1")),
    ];
    let verb = prop::sample::select(&["save", "load", "put", "see it >"][..]);
    let one = prop_oneof![
        2 => (prop::sample::select(&["KILL", "HUP", "quit"][..]), flags.clone()).prop_map(|(end, flags)| Move::Start(end, flags)),
        4 => Just(Move::Add),
        1 => Just(Move::Type("end".into())),
        4 => (verb, file()).prop_map(|(verb, file)| Move::Type(format!("{verb} {file}"))),
        1 => (flags, file()).prop_map(|(flags, file)| Move::Pipe(flags, file)),
    ];
    prop::collection::vec((0..2_usize, one), 10..30)
}

fn start(folder: &Folder, flags: &str) -> Terminal {
    // Without a seed of its own, each new game would be another on each run of the test.
    let seed = if flags.contains("--seed") { "" } else { "--seed 1" };
    let mut terminal = Terminal::open(folder, &format!("./trail {flags} {seed}"));
    terminal.until(|screen| ["trail>", "[yes]"].iter().any(|end| screen.contents().trim_end().ends_with(end)));
    if terminal.contents().contains("[yes]") {
        terminal.press("\r");
    }
    terminal.at_prompt("trail>");
    terminal
}

/// Runs a line, and returns the trail that the player then sees.
fn run(terminal: &mut Terminal, line: &str, mark: usize) -> String {
    let start = format!("m{mark}=");
    let seen = |text: &str| Some(text.split_once(&start)?.1.split_once('$')?.0.to_owned());
    terminal.press(&format!("{line}\rsee m{mark}\r")).until(|screen| seen(&screen.contents()).is_some());
    seen(&terminal.contents()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 40, ..seeded() })]

    #[test]
    fn no_sequence_loses_the_latest_state_of_any_game(moves in moves()) {
        let folder = folder();
        let mut terminals = [start(&folder, ""), start(&folder, "--new --seed 2")];
        let mut shown = Vec::new();
        for (step, (which, action)) in moves.into_iter().enumerate() {
            let terminal = &mut terminals[which];
            match action {
                Move::Add => shown.push(run(terminal, &format!("add {step}."), step)),
                Move::Type(line) => shown.push(run(terminal, &line, step)),
                Move::Start(end, flags) => {
                    if end == "quit" { terminal.press("quit\r").ends_tidily() } else { terminal.signal(end) }
                    *terminal = start(&folder, &flags);
                }
                Move::Pipe(flags, file) => {
                    let replies = folder.run(&format!("./trail --json --seed 3 {flags}"), format!("add {step}.\nsave {file}\n")).json();
                    let saved = replies.get(2).filter(|reply| reply["result"] == "ok");
                    shown.extend(saved.map(|reply| reply["status"]["trail"].as_str().unwrap().to_owned()));
                }
            }
        }
        drop(terminals);
        let kept = all_trails(&folder);
        for trail in shown.iter().filter(|&trail| trail != "^") {
            prop_assert!(kept.iter().any(|later| later.starts_with(trail)), "{trail} is not in {kept:?}");
        }
    }
}
