//! `satrap test`: command files whose output is compared with a snapshot, and tests of single functions.

mod functions;
mod header;

use std::fs;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use clap::{Arg, Command};

use self::functions::Suite;
use crate::script::output::Block;
use crate::script::style::Style;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::switch;
use crate::shell::start;
use crate::storage::{Exports, read, text};

const COMMANDS: &str = "txt";
const SCRIPT: &str = "rhai";
const SNAPSHOT: &str = "out";

struct Transcript {
    text: String,
    has_fault: bool,
}

pub fn command() -> Command {
    Command::new("test").about("Run a folder's transcripts and its tests of functions").args([
        Arg::new("path")
            .value_name("DIR")
            .required(true)
            .help("A game, a mod or any folder of .txt command files; or one .txt or .rhai file"),
        switch("update", "Write the snapshots that are missing or differ"),
        switch("print", "Print each transcript, and compare nothing"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let path = PathBuf::from(matches.get_one::<String>("path").cloned().unwrap_or_default());
    let (transcripts, scripts) = test_files(&path)?;
    let (mut console, mut verdicts) = (Console::plain(None), Vec::new());
    if matches.get_flag("print") {
        transcripts.iter().try_for_each(|file| Ok::<_, Failure>(console.write_raw(&transcript(file)?.text)?))?;
        return Ok(console.flush().map(|()| true)?);
    }
    for file in scripts {
        verdicts.extend(test_functions(&file, &mut console)?);
    }
    for file in transcripts {
        let (holds, report) = match transcript(&file) {
            Ok(actual) => compare(&file, &actual, matches.get_flag("update"))?,
            Err(failure) => (false, vec![Block::text(format!("FAILED  {}: {failure}", file.display()))]),
        };
        console.show(&report)?;
        verdicts.push(holds);
    }
    let failed = verdicts.iter().filter(|holds| !**holds).count();
    console.say(format!("{} passed, {failed} failed", verdicts.len() - failed))?;
    Ok(console.flush().map(|()| failed == 0)?)
}

/// The command files at a path, and the scripts that have tests. A map or other data ends in something else, or
/// lies in `data`.
fn test_files(path: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Failure> {
    let folder = Some(path.join("tests")).filter(|tests| tests.is_dir()).unwrap_or(path.to_owned());
    let find = |extension: &str| -> Result<Vec<PathBuf>, Failure> {
        let mut found = read::files_below(&folder, extension).map_err(Failure::Usage)?;
        found.retain(|file| !file.parent().is_some_and(|parent| parent != folder && parent.ends_with("data")));
        Ok(found)
    };
    let (transcripts, mut scripts) = match path.extension() {
        _ if !path.is_file() => (find(COMMANDS)?, find(SCRIPT)?.into_iter().filter(|file| is_in_tests(file)).collect()),
        Some(extension) if extension == SCRIPT => (Vec::new(), vec![path.to_owned()]),
        _ => (vec![path.to_owned()], Vec::new()),
    };
    scripts.retain(|file| !functions::tests_in(file).is_ok_and(|tests| tests.is_empty()));
    if transcripts.is_empty() && scripts.is_empty() {
        return Err(Failure::Usage(format!(
            "{} has no transcripts: they are command files that end in .{COMMANDS}. Nor has it a `fn test_...` in \
             tests/*.{SCRIPT}.",
            folder.display()
        )));
    }
    Ok((transcripts, scripts))
}

/// A function of the rules is no test, whatever its name.
fn is_in_tests(file: &Path) -> bool {
    let home = super::folders::home_of(file);
    home.zip(file.canonicalize().ok()).is_some_and(|(home, file)| file.starts_with(home.join("tests")))
}

/// Runs and reports the tests in a script, and says of each whether it passed.
fn test_functions(file: &Path, console: &mut Console) -> Result<Vec<bool>, Failure> {
    let (tests, suite) = match functions::tests_in(file).and_then(|tests| Ok((tests, Suite::load(file)?))) {
        Ok(loaded) => loaded,
        Err(failure) => {
            console.say(format!("FAILED  {}\n{failure}", file.display()))?;
            return Ok(vec![false]);
        }
    };
    let mut verdicts = Vec::new();
    for test in tests {
        let (result, log) = suite.run(&test);
        log.iter().try_for_each(|line| console.complain(line))?;
        console.say(match &result {
            Ok(()) => format!("ok      {}: {}", file.display(), test.name),
            Err(halt) => format!("FAILED  {}: {}\n{halt}", file.display(), test.name),
        })?;
        verdicts.push(result.is_ok());
    }
    Ok(verdicts)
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
    let scratch = tempfile::tempdir()?;
    let folder = fs::canonicalize(file)?.parent().map(Path::to_owned).unwrap_or_default();
    for entry in fs::read_dir(&folder)?.flatten().filter(|entry| entry.path().is_file()) {
        fs::copy(entry.path(), scratch.path().join(entry.file_name()))?;
    }
    let mut output = tempfile::tempfile()?;
    let invocation = header::invocation(&folder, &header::arguments(&commands, "#", &folder)?)?;
    let has_fault = header::within(scratch.path(), || {
        let console = Console::transcript(Box::new(output.try_clone()?), invocation.flag("json"));
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let mut driver = start::unattended(invocation, console)?;
        driver.run_input(commands.as_bytes(), &name).and_then(|()| driver.close())?;
        Ok(driver.had_fault)
    })?;
    let mut printed = Vec::new();
    output.rewind().and_then(|()| output.read_to_end(&mut printed))?;
    Ok(Transcript { text: text::decode(&printed), has_fault })
}
