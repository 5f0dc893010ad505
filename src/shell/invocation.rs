//! The command line of anything that runs a game: the engine's flags, the game's own, and a tool's.

use std::collections::BTreeMap;
use std::rc::Rc;

use clap::{Arg, ArgAction, ArgMatches};

use super::command_line::CommandLine;
use super::failure::Failure;
use super::flags::{self, BOT_TIME, NEW};
use super::launch::{Launch, is_script_path};
use super::runner::{Files, Runner};
use super::saves::Stored;
use super::{lineup, mods};
use crate::kernel::value::Value;
use crate::play::{Reply, Setup, read_plain};
use crate::script::Rules;
use crate::script::manifest::{Control, GameOption};
use crate::script::suggest::{alternatives, excerpt};
use crate::script::types::Form;
use crate::storage::{Shelf, read, save};

/// Small enough to read off a screen and type again.
const RANDOM_SEEDS: std::ops::Range<i64> = 1..1_000_000_000;

/// The id of the flag that a game names in `assignment_flag`. No option can have it.
const ASSIGNMENTS: &str = "=";

pub struct Invocation {
    pub launch: Launch,
    pub rules: Rc<Rules>,
    pub setup: Setup,
    pub matches: ArgMatches,
    /// Whether the seed is the user's choice.
    pub is_seeded: bool,
    /// What `--load` named.
    pub stored: Option<Stored>,
}

impl Invocation {
    /// Loads the game and then reads `arguments`, since the game declares some of the flags. `tool` holds
    /// the flags of whatever is being run; a positional named `players` takes the place of `--seats`.
    pub fn parse(tool: clap::Command, game: &str, arguments: &[String]) -> Result<Self, Failure> {
        Self::parse_for(tool, Launch::new(game), arguments)
    }

    /// The same, for a launch that names more than a game.
    pub fn parse_for(tool: clap::Command, mut launch: Launch, arguments: &[String]) -> Result<Self, Failure> {
        (launch.mods, launch.theme) = (early_values(arguments, "--mod"), early_values(arguments, "--theme").pop());
        let stored = early_values(arguments, "--load").pop().map(|path| Stored::read(path, &launch)).transpose()?;
        let load = |launch: &Launch| stored.as_ref().map_or_else(|| launch.load(), |stored| stored.rules(launch));
        let mut rules = load(&launch)?;
        let matches = with_flags(tool, &rules)?.try_get_matches_from(arguments).map_err(Failure::Flags)?;
        let named = matches.try_get_many::<String>("players").ok().flatten().map(|names| names.cloned().collect());
        let seated = || matches.get_one::<String>("seats").map(|list| lineup::split(list, &rules.manifest));
        launch.players = named.or_else(seated).unwrap_or_default();
        let mut options = given_options(&rules, &matches)?;
        let picked = picked_theme(&rules, &options)?.filter(|_| launch.theme.is_none() && stored.is_none());
        if picked.is_some() || launch.players.iter().any(|player| is_script_path(player)) {
            launch.theme = launch.theme.or(picked);
            rules = load(&launch)?;
        }
        stored
            .iter()
            .for_each(|stored| stored.adopt_as_document(&rules.manifest, &mut options, Shelf::find().as_ref()));
        let from_option = rules.manifest.control(Control::Seed).and_then(|option| options.get(&option.name)?.as_int());
        let seed = matches.get_one::<i64>("seed").copied().or(from_option.filter(|&seed| seed != 0));
        let (is_seeded, seed) = (seed.is_some(), seed.unwrap_or_else(|| rand::random_range(RANDOM_SEEDS)));
        let (players, bot_time) = (launch.players.clone(), matches.get_one(BOT_TIME).copied());
        let setup = Setup { seed, players, options, bot_time, ..Setup::default() };
        Ok(Self { launch, rules, setup, matches, is_seeded, stored })
    }

    pub fn is_new(&self) -> bool {
        matches!(self.matches.try_get_one::<bool>(NEW), Ok(Some(true)))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.matches.get_flag(name)
    }

    pub fn value<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.matches.get_one::<T>(name).cloned()
    }

    /// The new or loaded game, with its opening.
    pub fn open(&mut self) -> Result<(Runner, Reply), Failure> {
        let (runner, mut opening) = match self.stored.take() {
            Some(stored) => {
                let shown = stored.name(Shelf::find().as_ref());
                stored.open(self.rules.clone(), &self.setup, &shown, &self.launch.mods)?
            }
            None => Runner::start(&self.rules, &self.setup, Files::Written)?,
        };
        opening.warnings.extend(mods::unused_twins(&self.launch.mods, &self.rules));
        Ok((runner, opening))
    }
}

/// The values of a flag that has to be known before the game is loaded.
fn early_values(arguments: &[String], flag: &str) -> Vec<String> {
    let value = |(index, argument): (usize, &String)| match argument.strip_prefix(flag)? {
        "" => arguments.get(index + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    };
    arguments.iter().enumerate().filter_map(value).collect()
}

/// The theme that the game's `theme_option` stands for, if it was given.
fn picked_theme(rules: &Rules, options: &BTreeMap<String, Value>) -> Result<Option<String>, Failure> {
    let Some(option) = &CommandLine::of(&rules.manifest).theme_option else { return Ok(None) };
    let Some(value) = options.get(&option.name).and_then(Value::as_text) else { return Ok(None) };
    if let Some(theme) = option.themes.get(value) {
        return Ok(Some(theme.clone()));
    }
    let known = alternatives(option.themes.keys().map(String::as_str));
    let unknown = format!("expected {known}, but found `{}`.", excerpt(value));
    Err(Failure::Usage(format!("--{}: {}", option.name, option.refused.get(value).unwrap_or(&unknown))))
}

/// The world in a save of another game, as the text that `start_from` takes.
fn world_of(path: &str, game: &str) -> Result<Value, String> {
    let save = save::read(path)?;
    if save.game != game {
        return Err(format!("{path} is a save of {}, not of {game}.", save.game));
    }
    serde_json::to_string(&save.world).map(Value::from).map_err(|cause| cause.to_string())
}

/// Unlike any id of a tool's.
fn flag_id(option: &GameOption) -> String {
    format!("option {}", option.name)
}

pub fn flag_name(option: &GameOption) -> String {
    option.name.replace('_', "-")
}

/// Adds the engine's flags and the game's own to a tool's.
pub fn with_flags(tool: clap::Command, rules: &Rules) -> Result<clap::Command, Failure> {
    let about = &rules.manifest.about;
    let tool = if tool.get_about().is_none() { tool.about(about.title.clone()) } else { tool };
    let is_taken = |name: &str| rules.manifest.options.iter().any(|option| flag_name(option) == name);
    let tool = flags::accepting_the_rest(tool).mut_args(|flag| {
        match flags::YIELDING.iter().find(|(name, _)| flag.get_id() == name) {
            Some(&(name, other)) if is_taken(name) => flag.long(other),
            _ => flag,
        }
    });
    let mut command = tool.no_binary_name(true).args_override_self(true);
    for option in &rules.manifest.options {
        // The tool's flag wins, so that a tool can gain flags without breaking any game.
        let name = flag_name(option);
        let is_taken = command.get_arguments().any(|known| known.get_long() == Some(name.as_str()));
        let flag = game_flag(option).long(if is_taken { format!("{}-{name}", about.name) } else { name });
        command = command.arg(flag.help_heading(format!("Options of {}", about.name)));
    }
    if let Some(letter) = CommandLine::of(&rules.manifest).assignment_flag {
        if !letter.is_ascii_alphabetic() || command.get_arguments().any(|known| known.get_short() == Some(letter)) {
            return Err(Failure::Broken(format!(
                "the game's `assignment_flag` must be a free letter, not {letter:?}."
            )));
        }
        let flag = Arg::new(ASSIGNMENTS).short(letter).value_name("VARIABLE=VALUE").action(ArgAction::Append);
        command = command.arg(flag.help("Set an option by the name of its variable"));
    }
    Ok(command)
}

/// The values that the game's `assignment_flag` gave, by variable.
fn assignments(rules: &Rules, matches: &ArgMatches) -> Result<BTreeMap<String, String>, Failure> {
    let known = || rules.manifest.options.iter().filter_map(|option| option.settings.env.as_deref());
    let read = |assignment: &String| match assignment.split_once('=') {
        Some((variable, value)) if known().any(|own| own == variable) => Ok((variable.to_owned(), value.to_owned())),
        _ => Err(Failure::Usage(format!("cannot set `{assignment}`: write {}, then =VALUE.", alternatives(known())))),
    };
    matches.try_get_many::<String>(ASSIGNMENTS).ok().flatten().into_iter().flatten().map(read).collect()
}

fn game_flag(option: &GameOption) -> Arg {
    let form = &option.kind.form;
    let range = matches!(form, Form::Int { .. } | Form::OneOf(_)).then(|| form.describe());
    let default = option.kind.default.iter().filter(|default| !matches!(default, Value::Unit | Value::Bool(false)));
    let variable = option.settings.env.iter().map(|variable| format!("env {variable}"));
    let notes: Vec<String> =
        range.into_iter().chain(default.map(|default| format!("default {default}"))).chain(variable).collect();
    let help = if notes.is_empty() { option.help.clone() } else { format!("{} [{}]", option.help, notes.join("; ")) };
    let flag = Arg::new(flag_id(option)).short(option.settings.short).help(help);
    match form {
        Form::Flag => flag.num_args(0..=1).require_equals(true).default_missing_value("yes").value_name("yes|no"),
        Form::Path | Form::File => flag.value_name("FILE"),
        Form::Int { .. } | Form::Decimal { .. } | Form::Number => flag.value_name("N").allow_negative_numbers(true),
        _ => flag.value_name("TEXT"),
    }
}

/// The game's options that a flag or an environment variable gave.
fn given_options(rules: &Rules, matches: &ArgMatches) -> Result<BTreeMap<String, Value>, Failure> {
    let assigned = assignments(rules, matches)?;
    let mut given = BTreeMap::new();
    for option in &rules.manifest.options {
        let from_flag =
            matches.get_one::<String>(&flag_id(option)).map(|text| (format!("--{}", flag_name(option)), text.clone()));
        let from_variable = || {
            let variable = option.settings.env.clone()?;
            let inherited = || Some(std::env::var_os(&variable)?.to_string_lossy().trim().to_owned());
            let text = assigned.get(&variable).cloned().or_else(inherited)?;
            (!text.is_empty()).then_some((variable, text))
        };
        let Some((source, text)) = from_flag.or_else(from_variable) else { continue };
        let value = match (&option.kind.form, &option.settings.save_of) {
            (Form::File, Some(game)) => world_of(&text, game),
            (Form::File, None) => read::text(&text, read::MAX_DATA).map(Value::from),
            (form, _) => read_plain(form, &text),
        };
        given.insert(option.name.clone(), value.map_err(|reason| Failure::Usage(format!("{source}: {reason}")))?);
    }
    Ok(given)
}
