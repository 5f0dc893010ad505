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
const INPUTS_PER_GAME: usize = 300;
const TOY: &str = r#"
game(#{ name: "toy" });
command("buy", "Buy").arg("amount", count().or_else(1));
fn price() { 3 }
fn buy(game, amount) { say(`${amount * price()}`); }
"#;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").expect("use fuzz/run"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| match READER.as_str() {
    "lines" => lines(&String::from_utf8_lossy(input)),
    "scripts" => script(input),
    "saves" => save(input),
    "packages" => package(input),
    "messages" => server::converse(&String::from_utf8_lossy(input)),
    other => panic!("there is no reader {other}"),
});

/// Whether a line could write outside the working folder, or keep a game busy for long by the rules.
fn is_out_of_bounds(line: &str) -> bool {
    let first = line.trim_start().chars().next().unwrap_or(' ').to_ascii_lowercase();
    let has_many_turns = line.as_bytes().windows(2).any(|pair| pair[1].is_ascii_digit() && pair[0] != b' ');
    line.contains('/') || line.contains("..") || line.contains('~') || ("aefnw\"".contains(first) && has_many_turns)
}

/// Gives each line to every game.
fn lines(text: &str) {
    thread_local! {
        static TABLES: RefCell<(usize, [Option<Game>; GAMES.len()])> = RefCell::default();
    }
    TABLES.with_borrow_mut(|(inputs, games)| {
        *inputs += 1;
        for (name, game) in GAMES.iter().zip(games) {
            game.take_if(|_| inputs.is_multiple_of(INPUTS_PER_GAME));
            let running = game.get_or_insert_with(|| start(name));
            if text.lines().filter(|line| !is_out_of_bounds(line)).take(8).any(|line| running.run(line).is_err()) {
                *game = None;
            }
        }
    });
}

fn start(game: &str) -> Game {
    let flags: &[&str] = if game == "galaxy" { &["--width", "8", "--height", "8", "--yes"] } else { &["--seed", "1"] };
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
    play("elite", &["--load", "input.save"], &["mkt", "buy food 1", "jump diso", "undo"]);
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
    write_game("toy", TOY.as_bytes());
    std::fs::write("mod.zip", if input.starts_with(b"PK") { input.to_vec() } else { zipped() }).unwrap();
    play("toy", &["--mod", "mod.zip"], &["buy 2"]);
}
