//! All that a game and its mods declare.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Fallible;
use super::fault::Place;
use super::handler::Handler;
pub use super::hooks::{HOOKS, Hook};
use super::mods::{Change, Mod};
pub use super::options::{Control, GameOption, OptionSettings};
use super::page::Site;
use super::types::{Form, Type};
use crate::kernel::ensure;
use crate::kernel::schema::Schema;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    pub name: String,
    pub title: String,
    /// Raised when old saves need the `migrate` hook.
    pub version: i64,
    pub default_theme: Option<String>,
    pub default_ai: Option<String>,
    /// The fewest and the most.
    pub seats: (usize, usize),
    pub players: Vec<String>,
    /// Whether, in a shared world, people act at any time and each newcomer gets a new seat.
    pub drop_in: bool,
    /// Whether, in a shared world, people take their turns at the same time.
    pub simultaneous: bool,
    /// Whether tables and the status bar mark the thousands in whole numbers.
    pub grouped_digits: bool,
    /// The command that shows a square, which follows it.
    pub jump: Option<String>,
    /// Where a match ends in a draw.
    pub round_limit: u32,
    /// Plain names in the working folder that scripts may read and write unasked.
    pub files: Vec<String>,
    /// Commands that win an ambiguous prefix, the first before the rest.
    pub prefix_order: Vec<String>,
}

impl Default for About {
    fn default() -> Self {
        Self {
            name: String::new(),
            title: String::new(),
            version: 1,
            default_theme: None,
            default_ai: None,
            seats: (1, 1),
            players: vec!["human".into()],
            drop_in: false,
            simultaneous: false,
            grouped_digits: false,
            jump: None,
            round_limit: 1_000,
            files: Vec::new(),
            prefix_order: Vec::new(),
        }
    }
}

pub fn check_file_name(name: &str) -> Fallible<()> {
    let is_plain = !name.starts_with('.') && !name.contains(['/', '\\', ':']);
    ensure!(is_plain, "`{name}` must be a plain file name, with no folder and no leading dot.");
    Ok(())
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Look,
    Act,
    Local,
    Admin,
}

/// What a script may do with the handle that it is given.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rights {
    Write,
    /// Sees everything and changes nothing.
    Read,
    /// Sees what its seat may, and changes nothing.
    View,
}

/// The commands that every game has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Help,
    Log,
    Save,
    Load,
    Undo,
    Source,
    Reload,
    Eval,
    Quit,
}

#[derive(Debug, Clone)]
pub enum Action {
    BuiltIn(BuiltIn),
    /// The host of a shared world carries it out.
    Hosted,
    Script(Handler),
    /// Until loading ends: the function of the command's name in this file.
    Namesake(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Rate {
    pub times: u32,
    pub seconds: u32,
}

#[derive(Debug, Clone)]
pub struct Command {
    /// One word, or two for a subcommand.
    pub name: String,
    pub summary: String,
    pub details: String,
    pub examples: Vec<String>,
    pub topic: String,
    pub class: Class,
    /// Empty for all.
    pub modes: Vec<String>,
    /// Each with the one mode that it is for, if it is not for all.
    pub shorts: Vec<(String, Option<String>)>,
    pub arguments: Vec<(String, Type)>,
    pub action: Action,
    pub in_full: bool,
    /// Whether it gives up its name, short forms and prefixes to any command that does not.
    pub yields: bool,
    /// Whether a guest may give it during another's turn.
    pub any_time: bool,
    /// How often one account may give it in a shared world.
    pub rate: Option<Rate>,
    pub asks: bool,
    pub sees_all: bool,
    pub available: Option<Handler>,
    /// 0 for the game and the engine, then one more for each mod.
    pub layer: usize,
    /// The mod that has changed what it does, and where.
    pub replaced_by: Option<(usize, Place)>,
    pub place: Option<Place>,
}

impl Command {
    pub fn new(name: &str, summary: &str, action: Action) -> Self {
        Self {
            name: name.to_lowercase(),
            summary: summary.to_owned(),
            details: String::new(),
            examples: Vec::new(),
            topic: String::new(),
            class: Class::Act,
            modes: Vec::new(),
            shorts: Vec::new(),
            arguments: Vec::new(),
            action,
            in_full: false,
            yields: false,
            any_time: false,
            rate: None,
            asks: false,
            sees_all: false,
            available: None,
            layer: 0,
            replaced_by: None,
            place: None,
        }
    }

    /// The first word of its name: all of it, or the group that a subcommand belongs to.
    pub fn head(&self) -> &str {
        self.name.split(' ').next().unwrap_or_default()
    }

    pub fn subcommand(&self) -> Option<&str> {
        self.name.split_once(' ').map(|(_, second)| second)
    }

    /// The position of its first secret argument.
    pub fn first_secret(&self) -> Option<usize> {
        self.arguments.iter().position(|(_, kind)| matches!(kind.form, Form::Secret))
    }

    pub fn works_in(&self, mode: &str) -> bool {
        self.modes.is_empty() || self.modes.iter().any(|own| own == mode)
    }

    pub fn shorts_in(&self, mode: &str) -> impl Iterator<Item = &str> {
        let current = self.shorts.iter().filter(move |(_, only)| only.as_deref().is_none_or(|only| only == mode));
        current.map(|(short, _)| short.as_str())
    }

    pub fn rights(&self) -> Rights {
        match (self.class, self.sees_all) {
            (Class::Look, false) => Rights::View,
            (Class::Look, true) => Rights::Read,
            _ => Rights::Write,
        }
    }

    /// Of two commands that a prefix could mean, the one of lower rank gets it.
    pub fn rank(&self) -> (bool, usize) {
        (self.yields, self.layer)
    }

    /// Whether an AI or a bot may give it.
    pub fn is_for_programs(&self) -> bool {
        matches!(self.class, Class::Look | Class::Act) && matches!(self.action, Action::Script(_))
    }

    /// The name and its arguments, as in `buy GOOD [AMOUNT]`.
    pub fn usage(&self) -> String {
        self.arguments.iter().fold(self.name.clone(), |usage, (name, kind)| {
            let name = name.to_uppercase() + if matches!(kind.form, Form::ListOf(_)) { "..." } else { "" };
            if kind.default.is_some() { format!("{usage} [{name}]") } else { format!("{usage} {name}") }
        })
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mode {
    #[serde(skip)]
    pub name: String,
    /// The mode's name if there is none.
    pub prompt: Option<String>,
    /// Present if the mode takes single keys: commands for keys that are not short forms.
    pub keys: Option<BTreeMap<String, String>>,
    /// A line of help that key mode keeps on the screen.
    pub hint: String,
}

#[derive(Debug, Clone)]
pub struct Ai {
    pub name: String,
    pub summary: String,
    pub play: Handler,
    pub layer: usize,
}

#[derive(Debug)]
pub struct Manifest {
    pub about: About,
    pub schema: Rc<Schema>,
    pub commands: Vec<Command>,
    /// Play starts in the first.
    pub modes: Vec<Mode>,
    pub options: Vec<GameOption>,
    pub ais: Vec<Ai>,
    pub hooks: FxHashMap<String, Hook>,
    /// Events of mods that have the name of one of the game's, and hide it from mods. So a game can gain events.
    pub mods_events: FxHashMap<String, Hook>,
    /// What a browser shows.
    pub site: Site,
    /// Pages of help, by name.
    pub topics: Vec<(String, String)>,
    /// What reads other programs' saves, each with the text that such a file starts with.
    pub importers: Vec<(String, Handler)>,
    /// In the order of loading.
    pub mods: Vec<Mod>,
    /// What they have done to the game.
    pub changes: Vec<Change>,
    /// The front end's own settings.
    pub extra: Option<Rc<dyn Any>>,
    /// What a theme must hold: all of it, under an empty path, and each mod's own entry.
    pub theme_shapes: BTreeMap<String, Type>,
}

impl Manifest {
    pub fn handlers(&self, hook: &str) -> &[Handler] {
        self.hooks.get(hook).map_or(&[], |hook| &hook.handlers)
    }

    /// The same for a hook that yields: none if an event has taken its name.
    pub fn late_handlers(&self, hook: &str) -> &[Handler] {
        self.hooks.get(hook).filter(|hook| hook.yields).map_or(&[], |hook| &hook.handlers)
    }

    /// The mode that a seat's state names; the first, if it names none or one that is gone.
    pub fn mode(&self, name: &str) -> &Mode {
        self.modes.iter().find(|mode| mode.name == name).unwrap_or(&self.modes[0])
    }

    /// An AI by its name, which may be `default`.
    pub fn ai(&self, name: &str) -> Option<&Ai> {
        let name = if name == "default" { self.about.default_ai.as_deref()? } else { name };
        self.ais.iter().find(|ai| ai.name == name)
    }

    pub fn importer(&self, file: &[u8]) -> Option<&Handler> {
        self.importers.iter().find(|(signature, _)| file.starts_with(signature.as_bytes())).map(|(_, read)| read)
    }

    pub fn control(&self, control: Control) -> Option<&GameOption> {
        self.options.iter().find(|option| option.settings.controls == Some(control))
    }
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            about: About::default(),
            schema: Rc::default(),
            commands: engine_commands(),
            modes: Vec::new(),
            options: Vec::new(),
            ais: Vec::new(),
            hooks: super::hooks::of_engine(),
            site: Site::default(),
            mods_events: FxHashMap::default(),
            topics: Vec::new(),
            importers: Vec::new(),
            mods: Vec::new(),
            changes: Vec::new(),
            extra: None,
            theme_shapes: BTreeMap::new(),
        }
    }
}

fn engine_commands() -> Vec<Command> {
    const RELOADING: &str = "`reload with MOD` adds a mod to the game, and `reload without MOD` takes one out.";
    let file = || Some(("file", Type::optional(Form::Path)));
    let commands = [
        ("help", BuiltIn::Help, "List the commands, or explain one", Some(("topic", Type::optional(Form::Text)))),
        ("save", BuiltIn::Save, "Write the game to a file", file()),
        ("load", BuiltIn::Load, "Go back to a saved game", file()),
        ("undo", BuiltIn::Undo, "Take back a command that revealed nothing", None),
        ("source", BuiltIn::Source, "Run the commands in a file", Some(("file", Type::required(Form::Path)))),
        ("reload", BuiltIn::Reload, "Read the scripts again and keep playing", None),
        ("eval", BuiltIn::Eval, "Run Rhai code on `game`", Some(("code", Type::required(Form::Text)))),
        ("quit", BuiltIn::Quit, "Leave the game", None),
    ];
    let declare = |(name, built_in, summary, argument): (&str, BuiltIn, &str, Option<(&str, Type)>)| Command {
        class: if built_in == BuiltIn::Help { Class::Look } else { Class::Local },
        topic: "engine".into(),
        arguments: argument.map(|(name, kind)| (name.to_owned(), kind)).into_iter().collect(),
        asks: matches!(built_in, BuiltIn::Quit | BuiltIn::Reload),
        details: if built_in == BuiltIn::Reload { RELOADING.into() } else { String::new() },
        ..Command::new(name, summary, Action::BuiltIn(built_in))
    };
    commands.map(declare).into()
}

/// The engine's command for old messages. It is added last, and only if the game has no use for the word.
pub fn log_command() -> Command {
    let number = ("number".to_owned(), Type::optional(Form::Int { low: 1, high: i64::MAX }));
    Command {
        class: Class::Look,
        topic: "engine".into(),
        arguments: vec![number],
        yields: true,
        in_full: true,
        details: "In key mode, Ctrl-P lists them to choose from.".into(),
        ..Command::new("log", "List recent messages, or go to the place of one", Action::BuiltIn(BuiltIn::Log))
    }
}
