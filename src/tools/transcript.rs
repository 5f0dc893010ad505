//! `satrap test`: command files whose output is compared with a snapshot.

use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::{env, fs};

use clap::{Arg, Command};

use crate::script::output::Block;
use crate::script::source::GAME_FILE;
use crate::script::style::Style;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::invocation::{Invocation, playing, switch};
use crate::shell::launch::Launch;
use crate::shell::start;
use crate::storage::{Exports, read, text};

const COMMANDS: &str = "txt";
const SNAPSHOT: &str = "out";

struct Transcript {
    text: String,
    has_fault: bool,
}

pub fn command() -> Command {
    Command::new("test").about("Run a folder's transcripts and compare them with their snapshots").args([
        Arg::new("path")
            .value_name("DIR")
            .required(true)
            .help("A game, a mod or any folder of .txt command files; or one such file"),
        switch("update", "Write the snapshots that are missing or differ"),
        switch("print", "Print each transcript, and compare nothing"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let path = PathBuf::from(matches.get_one::<String>("path").cloned().unwrap_or_default());
    let mut console = Console::plain(None);
    let (mut passed, mut failed) = (0, 0);
    for file in command_files(&path)? {
        let actual = transcript(&file);
        if matches.get_flag("print") {
            console.write_raw(&actual?.text)?;
            continue;
        }
        let (holds, report) = match actual {
            Ok(actual) => compare(&file, &actual, matches.get_flag("update"))?,
            Err(failure) => (false, vec![Block::text(format!("FAILED  {}: {failure}", file.display()))]),
        };
        console.show(&report)?;
        *(if holds { &mut passed } else { &mut failed }) += 1;
    }
    if !matches.get_flag("print") {
        console.say(format!("{passed} passed, {failed} failed"))?;
    }
    Ok(console.flush().map(|()| failed == 0)?)
}

/// The command files at a path. In a folder, a map or other data ends in something else, or lies in `data`.
fn command_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let folder = Some(path.join("tests")).filter(|tests| tests.is_dir()).unwrap_or(path.to_owned());
    let mut found = read::files_below(&folder, COMMANDS).map_err(Failure::Usage)?;
    found.retain(|file| !file.parent().is_some_and(|parent| parent != folder && parent.ends_with("data")));
    if found.is_empty() {
        return Err(Failure::Usage(format!(
            "{} has no transcripts: they are command files that end in .{COMMANDS}.",
            folder.display()
        )));
    }
    Ok(found)
}

fn compare(file: &Path, transcript: &Transcript, update: bool) -> Result<(bool, Vec<Block>), Failure> {
    let (snapshot, actual) = (file.with_extension(SNAPSHOT), transcript.text.as_str());
    let caution = if transcript.has_fault { ", but it shows a script's fault" } else { "" };
    let expected =
        snapshot.exists().then(|| read::text(&snapshot, read::MAX_DATA)).transpose().map_err(Failure::Broken)?;
    let line = |word: &str, note: &str| Block::text(format!("{word:8}{}{note}", file.display()));
    match expected {
        Some(expected) if expected.trim_end() == actual.trim_end() => Ok((true, vec![line("ok", caution)])),
        _ if update => Exports::default()
            .update(&snapshot, actual)
            .map(|()| (true, vec![line("updated", caution)]))
            .map_err(Failure::Broken),
        None => {
            Ok((false, vec![line("FAILED", ": it has no snapshot yet. Run with --update, then read the .out file.")]))
        }
        Some(expected) => {
            let diff = similar::TextDiff::from_lines(expected.as_str(), actual)
                .unified_diff()
                .header("snapshot", "now")
                .to_string();
            let color = |line: &str| {
                Style::parse(if line.starts_with('-') {
                    "red"
                } else if line.starts_with('+') {
                    "green"
                } else {
                    ""
                })
            };
            let diff = diff.lines().map(|line| Block::Text(line.to_owned(), color(line).unwrap_or_default()));
            Ok((false, [line("FAILED", "")].into_iter().chain(diff).collect()))
        }
    }
}

/// Runs a command file and returns all that it prints. Paths in its header are relative to its own
/// folder; it plays in a scratch folder that holds a copy of the files beside it.
fn transcript(file: &Path) -> Result<Transcript, Failure> {
    let commands = read::text(file, read::MAX_DATA).map_err(Failure::Broken)?;
    let (started_in, scratch) = (env::current_dir()?, tempfile::tempdir()?);
    let folder = fs::canonicalize(file)?.parent().map(Path::to_owned).unwrap_or_default();
    for entry in fs::read_dir(&folder)?.flatten().filter(|entry| entry.path().is_file()) {
        fs::copy(entry.path(), scratch.path().join(entry.file_name()))?;
    }
    let mut output = tempfile::tempfile()?;
    let played = (|| {
        env::set_current_dir(&folder)?;
        let arguments = arguments(&commands, &folder)?;
        let mut invocation = Invocation::parse(playing("satrap"), &arguments[0], &arguments[1..])?;
        invocation.setup.seed = invocation.value("seed").unwrap_or(1);
        env::set_current_dir(scratch.path())?;
        let console = Console::transcript(Box::new(output.try_clone()?), invocation.flag("json"));
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut driver = start::unattended(invocation, console)?;
        driver.run_input(commands.as_bytes(), &name).and_then(|()| driver.close())?;
        Ok::<_, Failure>(driver.had_fault)
    })();
    env::set_current_dir(started_in)?;
    let has_fault = played?;
    let mut printed = Vec::new();
    output.rewind().and_then(|()| output.read_to_end(&mut printed))?;
    Ok(Transcript { text: text::decode(&printed), has_fault })
}

/// The game and its flags, from a header among the first comments. The game that the file lies in can go by its
/// folder's name, or be left out.
fn arguments(commands: &str, folder: &Path) -> Result<Vec<String>, Failure> {
    let mut comments =
        commands.lines().map(str::trim).filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix('#'));
    let header = comments.find_map(|comment| {
        let comment = comment.trim_start();
        comment.strip_prefix("satrap ").or(Some(comment).filter(|flags| flags.starts_with("--")))
    });
    let mut words = shlex::split(header.unwrap_or_default())
        .ok_or_else(|| Failure::Usage("its header has an open quote.".into()))?;
    let named = words.first().is_some_and(|first| !first.starts_with('-')).then(|| words.remove(0));
    let game = match (named, enclosing_game(folder)) {
        (Some(named), Some((path, name))) if Path::new(&named).ends_with(&name) && !is_game(&named) => path,
        (Some(named), _) if is_game(&named) => named,
        (Some(named), _) => {
            return Err(Failure::Usage(format!(
                "there is no game `{named}`. A path in a header starts from the file's own folder."
            )));
        }
        (None, Some((path, _))) => path,
        (None, None) => {
            let cure = "its first line must name one, as in `# satrap GAME --seed 1`";
            return Err(Failure::Usage(format!("it lies in no game's folder, so {cure}.")));
        }
    };
    Ok([vec![game], words].concat())
}

fn is_game(name: &str) -> bool {
    Launch::new(name).is_built_in() || Path::new(name).join(GAME_FILE).is_file()
}

/// The way up to the nearest game that holds a folder, and the name of that game's folder.
fn enclosing_game(folder: &Path) -> Option<(String, OsString)> {
    let (levels, game) = folder.ancestors().enumerate().find(|(_, above)| above.join(GAME_FILE).is_file())?;
    let path = if levels == 0 { ".".into() } else { vec![".."; levels].join("/") };
    Some((path, game.file_name()?.to_owned()))
}
