//! All that a game and its mods declare.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Fallible;
use super::fault::Place;
use super::handler::Handler;
use super::mods::{Change, Mod};
pub use super::options::{Control, GameOption, OptionSettings};
use super::types::{Form, Type};
use crate::kernel::ensure;
use crate::kernel::schema::Schema;

/// The hooks that the engine calls: name, parameters, whether only one function may serve, purpose.
pub const HOOKS: [(&str, &str, bool, &str); 18] = [
    ("setup", "game", false, "Builds a new world. A mod's also runs when the mod is added to a game under way."),
    ("turn_start", "game", false, "A turn begins; `game.seat` is the seat whose turn it is."),
    ("turn_end", "game", false, "A turn ends."),
    ("round_end", "game", false, "Every seat has had its turn, and `game.round` has gone up."),
    ("game_over", "game", false, "`finish` was called, or a match reached its round limit."),
    ("interrupted", "game", false, "The player stopped a long command, which now stands at a finished turn."),
    ("opening", "view", false, "Greets a player who arrives in a new game or a loaded one."),
    ("prompt", "view", false, "Says what the player should know after any command that changed something."),
    ("status", "view", false, "Returns fields for the status bar, as an array of `[name, value]` pairs."),
    ("screen", "view", true, "Returns the picture that key mode draws."),
    ("score", "game, seat", true, "Returns a seat's score, a whole number."),
    ("players", "options", true, "Returns the players to seat when the user names none."),
    ("pace", "view", true, "Returns the seconds of real time that a round lasts, or `()` if only commands end one."),
    ("newcomer", "game", false, "In a shared world, a person has taken `game.seat`, perhaps over from another."),
    (
        "world_limits",
        "game",
        true,
        "Returns the limits that a shared world starts with: a map of any of `players`, `daily_minutes` and `idle_days`.",
    ),
    ("migrate", "data, version", true, "Returns a save's `data` brought from `version` to the next."),
    (
        "check_world",
        "game",
        false,
        "Reads a world that has been loaded, or moved to new rules by `reload`, and calls `reject` if it holds something \
         that the rules or the theme do not define.",
    ),
    ("check_theme", "theme", false, "Reports, with `theme_fault`, what the theme's shape cannot rule out."),
];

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

/// An engine hook, or an event that a game offers to its mods.
#[derive(Debug, Clone, Default)]
pub struct Hook {
    pub parameters: String,
    pub single: bool,
    pub handlers: Vec<Handler>,
    /// The mod that replaced the game's handlers, so that a second one is caught.
    pub replaced_at: Option<Place>,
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
        let hook = |&(name, parameters, single, _): &(&str, &str, bool, &str)| {
            (name.to_owned(), Hook { parameters: parameters.to_owned(), single, ..Hook::default() })
        };
        Self {
            about: About::default(),
            schema: Rc::default(),
            commands: engine_commands(),
            modes: Vec::new(),
            options: Vec::new(),
            ais: Vec::new(),
            hooks: HOOKS.iter().map(hook).collect(),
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
