//! `satrap replay`: running a save's journal again, and checking that it leads to the save.

use std::rc::Rc;

use clap::{Arg, Command};

use crate::kernel::value::Value;
use crate::play::journal::{Checkpoint, Entry};
use crate::play::{Actor, Game, Input, Outcome, Progress, Reply, Save, Table};
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::manifest::GameOption;
use crate::script::source::GameSource;
use crate::script::types::Form;
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::switch;
use crate::shell::launch::compile;
use crate::shell::outlook::Outlook;
use crate::shell::runner::Runner;
use crate::shell::session::{self, Attendant};
use crate::storage::save;

/// Stops a long command once this many of its turns have ended.
pub struct StopAfter(pub Option<u32>);

impl Attendant for StopAfter {
    fn carry_on(&mut self, _: &dyn Outlook, progress: &mut Progress) -> bool {
        self.0.is_none_or(|turns| progress.done < turns)
    }
}

pub fn command() -> Command {
    Command::new("replay").about("Run a save's journal again, and name the first command that differs").args([
        Arg::new("save").value_name("SAVE").required(true).help("A saved game"),
        switch("print", "Print the journal as a command file, and do not run it"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let path = matches.get_one::<String>("save").cloned().unwrap_or_default();
    let save = save::read(&path).map_err(Failure::Broken)?;
    let rules = compile(save.sources.clone().into_owned())?;
    let mut console = Console::plain(None);
    let mut agrees = true;
    if matches.get_flag("print") {
        console.write_raw(&crate::shell::render::printable(&command_file(&save, &rules)))?;
    } else {
        let changed = if save.rules == rules.fingerprint { "" } else { " The rules have changed since it was saved." };
        match first_difference(rules, &save)? {
            None => {
                let (count, all) = (save.journal.entries.len(), save.journal.all_entries().count());
                console.say(format!("{path}: all {count} journal entries replay exactly."))?;
                if all > count {
                    console.say(format!("Another {} come before its checkpoint; --print shows them.", all - count))?;
                }
            }
            Some(difference) => {
                console.say(format!("{path}: {difference}{changed}"))?;
                agrees = false;
            }
        }
    }
    Ok(console.flush().map(|()| agrees)?)
}

/// Replays a save under these rules, and describes where it first goes another way.
pub fn first_difference(rules: Rc<Rules>, save: &Save) -> Result<Option<String>, Failure> {
    let mut runner = Runner::replaying(Table::at_checkpoint(rules, save)?, &save.journal.bot_turns);
    if matches!(save.journal.checkpoint, Checkpoint::Setup { .. }) {
        runner.finish(Game::open);
    }
    for (index, entry) in save.journal.entries.iter().enumerate() {
        let reply = rerun(&mut runner, entry);
        let how = match (reply.outcome, entry.digest) {
            (Outcome::Ok, Some(digest)) if digest != runner.table().world().digest() => {
                "it leads to another state.".to_owned()
            }
            (Outcome::Ok, Some(_)) => continue,
            // Saved in the middle of this command, so there is no finished state to compare with.
            (Outcome::Ok, None) => return Ok(None),
            _ => format!("it now fails: {}", reply.message),
        };
        let what = if entry.line.is_empty() { "a round".to_owned() } else { format!("`{}`", entry.as_command()) };
        return Ok(Some(format!("entry {} ({what}) differs: {how}", index + 1)));
    }
    let is_same = runner.table().world().snapshot().agrees_with(&save.world);
    Ok((!is_same)
        .then(|| "every command agrees, but the saved world is not where they lead. Was the save edited?".to_owned()))
}

/// Does again what a journal entry did.
fn rerun(runner: &mut Runner, entry: &Entry) -> Reply {
    match entry.timed_rounds {
        _ if entry.line.is_empty() && runner.table().seating().humans() == 0 => runner.finish(Game::play_round),
        _ if runner.table().seating().humans() == 0 => Reply::failed(&Halt::Refused("no seat is a human's.".into())),
        Some(rounds) => runner.finish(|game| game.pass_rounds(Actor::Keyboard, rounds)),
        None => {
            let input = Input { answers: entry.answers.clone(), ..Input::new(&entry.line) };
            session::run_input(runner, input, &mut StopAfter(entry.stopped_after))
        }
    }
}

fn command_file(save: &Save, rules: &Rules) -> String {
    let mut lines = match save.journal.setup() {
        Some((seed, players)) => header(save, rules, seed, players),
        None => vec!["# These commands follow a checkpoint inside the save, and not the start of a game.".into()],
    };
    lines.extend(save.journal.all_entries().filter(|entry| !entry.line.is_empty()).map(Entry::as_command));
    lines.join("\n") + "\n"
}

/// The command line that starts the same game, as a comment that `satrap test` also reads.
pub fn header(save: &Save, rules: &Rules, seed: i64, players: &[String]) -> Vec<String> {
    let sources = &save.sources;
    let game = match &sources.game {
        GameSource::BuiltIn(name) => name,
        GameSource::Folder(folder) => &folder.path,
    };
    let mut words = vec![game.clone(), format!("--seed={seed}"), format!("--seats={}", players.join(","))];
    words.extend(sources.theme.iter().map(|theme| format!("--theme={theme}")));
    words.extend(sources.mods.iter().map(|folder| format!("--mod={}", folder.path)));
    let mut notes = Vec::new();
    let given = |option: &GameOption| {
        save.options.get(&option.name).filter(|&value| Some(value) != option.kind.default.as_ref())
    };
    for option in rules.manifest.options.iter().filter(|option| option.settings.controls.is_none()) {
        let flag = option.name.replace('_', "-");
        match (&option.kind.form, given(option)) {
            (_, None | Some(Value::Unit)) => {}
            (Form::File, _) => notes.push(format!("# Add --{flag} with the file that the game started from.")),
            (Form::Decimal { places, .. }, Some(Value::Int(units))) => {
                words.push(format!("--{flag}={}", *units as f64 / 10_f64.powi(*places as i32)))
            }
            (_, Some(value)) => words.push(format!("--{flag}={value}")),
        }
    }
    let is_plain = |word: &str| word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=,./:".contains(letter));
    let quote = |word: &String| {
        if is_plain(word) { word.clone() } else { shlex::try_quote(word).unwrap_or_default().replace('\n', " ") }
    };
    [format!("# satrap {}", words.iter().map(quote).collect::<Vec<_>>().join(" "))].into_iter().chain(notes).collect()
}
