//! `satrap replay`: running a save's journal again, and checking that it leads to the save.

use clap::{Arg, Command};

use crate::kernel::value::Value;
use crate::play::journal::Checkpoint;
use crate::play::save::Save;
use crate::play::{Failure, Outcome, Session};
use crate::script::Rules;
use crate::script::manifest::GameOption;
use crate::script::source::GameSource;
use crate::script::types::Form;
use crate::shell::console::Console;
use crate::shell::invocation::switch;

pub fn command() -> Command {
    Command::new("replay").about("Run a save's journal again, and name the first command that differs").args([
        Arg::new("save").value_name("SAVE").required(true),
        switch("print", "Print the journal as a command file, and do not run it"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let path = matches.get_one::<String>("save").cloned().unwrap_or_default();
    let save = Save::read(&path).map_err(Failure::Broken)?;
    let rules = Rules::load(save.sources.clone().into_owned())?;
    let mut console = Console::plain(None);
    let mut agrees = true;
    if matches.get_flag("print") {
        console.write_raw(&crate::shell::render::printable(&command_file(&save, &rules)))?;
    } else {
        let changed = if save.rules == rules.fingerprint { "" } else { " The rules have changed since it was saved." };
        match first_difference(rules, &save)? {
            None => {
                console.say(format!("{path}: all {} journal entries replay exactly.", save.journal.entries.len()))?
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
pub fn first_difference(rules: std::rc::Rc<Rules>, save: &Save) -> Result<Option<String>, Failure> {
    let mut session = Session::at_checkpoint(rules, save)?;
    for (index, entry) in save.journal.entries.iter().enumerate() {
        let reply = session.rerun(entry);
        let how = match (reply.outcome, entry.digest) {
            (Outcome::Ok, Some(digest)) if digest != session.digest() => "it leads to another state.".to_owned(),
            (Outcome::Ok, Some(_)) => continue,
            // Saved in the middle of this command, so there is no finished state to compare with.
            (Outcome::Ok, None) => return Ok(None),
            _ => format!("it now fails: {}", reply.message),
        };
        let what = if entry.line.is_empty() { "a round".to_owned() } else { format!("`{}`", entry.as_command()) };
        return Ok(Some(format!("entry {} ({what}) differs: {how}", index + 1)));
    }
    let is_same = session.to_save().world.contents == save.world.contents;
    Ok((!is_same)
        .then(|| "every command agrees, but the saved world is not where they lead. Was the save edited?".to_owned()))
}

fn command_file(save: &Save, rules: &Rules) -> String {
    let mut lines = match &save.journal.checkpoint {
        Checkpoint::Setup { seed, players } => header(save, rules, *seed, players),
        Checkpoint::World(_) => {
            vec!["# These commands follow a checkpoint inside the save, and not the start of a game.".into()]
        }
    };
    lines.extend(save.journal.entries.iter().filter(|entry| !entry.line.is_empty()).map(|entry| entry.as_command()));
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
