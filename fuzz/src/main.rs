//! Feeds libFuzzer's inputs to one of Satrap's readers, through the crate's public items. Any panic is a find.

#![no_main]

mod server;

use std::cell::RefCell;
use std::io::{Cursor, Write};
use std::sync::LazyLock;

use satrap::Game;
use zip::write::{SimpleFileOptions, ZipWriter};

#[global_allocator]
static ALLOCATOR: satrap::Allocator = satrap::Allocator;

const GAMES: [&str; 5] = ["empire", "elite", "galaxy", "universe", "ocean"];
/// A game is played on for this many inputs, and then begun anew.
const INPUTS_PER_GAME: usize = 2_000;
/// Small, so that it loads quickly, and with something of all that a save can hold.
const TOY: &[u8] = include_bytes!("../seeds/toy.rhai");

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("use fuzz/run"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| match READER.as_str() {
    "lines" => lines(&String::from_utf8_lossy(input)),
    "scripts" => script(input),
    "saves" => save(input),
    "packages" => package(input),
    "messages" => server::converse(&String::from_utf8_lossy(input)),
    other => panic!("there is no reader {other}"),
});

/// Whether a line could write outside the working folder, or keep a game busy with turns that the rules allow.
fn is_out_of_bounds(line: &str) -> bool {
    let word = line.split([' ', '"']).find(|word| !word.is_empty()).unwrap_or_default().to_lowercase();
    let plays_turns = ["end", "wait", "auto", "automove", "free"].iter().any(|name| name.starts_with(&word));
    plays_turns || line.contains(['/', '~']) || line.contains("..")
}

/// The first line names the game that is given the others.
fn lines(text: &str) {
    thread_local! {
        static TABLES: RefCell<[Option<(Game, usize)>; GAMES.len()]> = RefCell::default();
    }
    let Some(index) = GAMES.iter().position(|&name| text.lines().next() == Some(name)) else { return };
    TABLES.with_borrow_mut(|tables| {
        let (game, inputs) = tables[index].get_or_insert_with(|| (start(GAMES[index]), 0));
        *inputs += 1;
        let has_quit = text.lines().skip(1).filter(|line| !is_out_of_bounds(line)).any(|line| game.run(line).is_err());
        if has_quit || *inputs == INPUTS_PER_GAME {
            tables[index] = None;
        }
    });
}

fn start(game: &str) -> Game {
    let flags: &[&str] =
        if game == "galaxy" { &["--width", "16", "--height", "16", "--seed", "1", "--yes"] } else { &["--seed", "1"] };
    let _ = std::fs::remove_file("imp.world");
    let built = Game::start(game, flags).unwrap().0;
    if game != "galaxy" {
        return built;
    }
    drop(built);
    Game::start(game, &["--load", "imp.world"]).unwrap().0
}

fn play(game: &str, flags: &[&str], lines: &[&str]) {
    if let Ok((mut game, _)) = Game::start(game, flags) {
        lines.iter().for_each(|line| drop(game.run(line)));
    }
}

fn write_game(folder: &str, script: &[u8]) {
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(format!("{folder}/game.rhai"), script).unwrap();
}

fn script(input: &[u8]) {
    write_game("game", input);
    play("game", &["--seed", "1"], &["help", "go", "quarry", "end"]);
}

fn save(input: &[u8]) {
    std::fs::write("input.save", input).unwrap();
    write_game("toy", TOY);
    play("toy", &["--load", "input.save"], &["buy 2", "end", "undo"]);
}

/// A zip file as it is. Anything else is read as files between lines of `---`, each headed by its name, and is zipped
/// here, since a zip file's checksums would hide its contents from the search.
fn package(input: &[u8]) {
    let zipped = || {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in String::from_utf8_lossy(input).split("---\n").filter_map(|file| file.split_once('\n')) {
            if archive.start_file(name, SimpleFileOptions::default()).is_ok() {
                archive.write_all(text.as_bytes()).unwrap();
            }
        }
        archive.finish().unwrap().into_inner()
    };
    write_game("toy", TOY);
    std::fs::write("mod.zip", if input.starts_with(b"PK") { input.to_vec() } else { zipped() }).unwrap();
    play("toy", &["--mod", "mod.zip"], &["buy 2"]);
}
