//! No game is ever lost: saves, backups, autosave, resuming, and worlds' files.

mod autosave;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod property;
mod resuming;
mod worlds;

use std::path::{Path, PathBuf};

use common::Folder;
use common::terminal::Terminal;

/// A game whose whole state is the trail of words that were added, with a named file as Empire has.
const TRAIL: &str = r#"
game(#{ name: "trail", saves: #{ file: "trail.dat", resume: true }, files: ["film"] });
option("file", "The save", path().or_else("trail.dat"), #{ short: "f", controls: "save_file" });
option("size", "Anything", count().or_else(1));
on("setup", |game| game.common.trail = "^");
on("status", |view| [["trail", view.common.trail], ["round", view.round]]);
command("add", "").arg("word", word()).runs(|game, word| game.common.trail += word);
command("end", "").arg("turns", count().or_else(1)).runs(|game, turns| game.end_turn(turns));
command("win", "").runs(|game| game.finish(0));
command("see", "").class("look").arg("mark", word()).runs(|view, mark| say(`${mark}=${view.common.trail}$`));
command("put", "").arg("path", path()).runs(|game, path| write_file(path, game.common.trail + "\n"));
command("film", "").runs(|game| { game.common.trail += "f"; append_file("film", "frame\n"); });
"#;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("trail/game.rhai", TRAIL);
    folder
}

/// The game on a terminal, once it has come to its prompt.
#[track_caller]
fn sit(folder: &Folder, flags: &str) -> Terminal {
    let mut terminal = Terminal::open(folder, &format!("./trail {flags}"));
    terminal.at_prompt("trail>");
    terminal
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

fn shelved(folder: &Folder) -> Vec<PathBuf> {
    files_below(&folder.path("")).into_iter().filter(|path| path.to_str().unwrap().contains("satrap/games")).collect()
}

fn trail_in(folder: &Folder, file: impl AsRef<Path>) -> Option<String> {
    let replies = folder.run(&format!("./trail --json --load {:?}", file.as_ref()), "").json();
    Some(replies.first()?["status"]["trail"].as_str()?.to_owned())
}

/// The trail in every file that loads, sorted.
fn all_trails(folder: &Folder) -> Vec<String> {
    let mut trails: Vec<String> =
        files_below(&folder.path("")).iter().filter_map(|file| trail_in(folder, file)).collect();
    trails.sort();
    trails
}
