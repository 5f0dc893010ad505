//! What a game may say about its command line and its files, which is no concern of the core's.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use rhai::Dynamic;
use serde::Deserialize;

use crate::kernel::ensure;
use crate::script::extension::{Extension, Extra};
use crate::script::manifest::{Manifest, check_file_name};
use crate::script::registry::{Api, Section, When};
use crate::script::{Fallible, Handler, api, data};

const LAUNCH: &str = "launch";

pub const EXTENSION: Extension = Extension {
    settings: &["links", "assignment_flag", "saves", "theme_option", "watched_prefixes"],
    read,
    hooks: &[(LAUNCH, "game, files")],
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CommandLine {
    /// Names under which the binary plays this game.
    pub links: Vec<String>,
    /// The letter of a flag that sets options by their variables' names, as in `-v NAME=1`.
    pub assignment_flag: Option<char>,
    pub saves: SaveNaming,
    pub theme_option: Option<ThemeOption>,
    /// The `launch` hook is told of the files in the working folder whose names start with one of these.
    pub watched_prefixes: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SaveNaming {
    /// The file of a bare `save` or `load`.
    pub file: Option<String>,
    /// If set, `save` takes a plain name and adds this to it.
    pub suffix: Option<String>,
    /// Keep the game's last state too, with `.bak` added.
    pub backup: bool,
    /// On a terminal, autosave to the file, and not to the user's data folder.
    pub resume: bool,
}

/// An option that picks the theme, unless `--theme` does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeOption {
    pub name: String,
    pub help: String,
    /// The theme for each value.
    pub themes: BTreeMap<String, String>,
    /// The reason for each value that is known but cannot be played.
    #[serde(default)]
    pub refused: BTreeMap<String, String>,
}

impl CommandLine {
    pub fn of(manifest: &Manifest) -> &Self {
        static PLAIN: LazyLock<CommandLine> = LazyLock::new(CommandLine::default);
        manifest.extra.as_ref().and_then(|extra| extra.downcast_ref()).unwrap_or(&PLAIN)
    }
}

pub fn launch_hook(manifest: &Manifest) -> Option<&Handler> {
    manifest.handlers(LAUNCH).first()
}

/// Whether a new game goes through the `launch` hook.
pub fn has_launch(manifest: &Manifest) -> bool {
    launch_hook(manifest).is_some()
}

fn read(settings: &Dynamic) -> Fallible<Extra> {
    let line: CommandLine = data::settings(settings)?;
    line.saves.file.as_deref().map(check_file_name).transpose()?;
    let names_folder = |suffix: &String| suffix.contains(['/', '\\', ':']);
    ensure!(!line.saves.suffix.iter().any(names_folder), "a suffix cannot name a folder.");
    ensure!(!line.watched_prefixes.iter().any(String::is_empty), "a watched prefix cannot be empty.");
    let options = line.theme_option.iter().map(|option| (option.name.clone(), option.help.clone())).collect();
    Ok(Extra { value: Rc::new(line), options })
}

/// The documentation of the whole API, with what this file adds to it.
pub fn sections() -> Vec<Section> {
    let mut api = Api { sections: api::sections(&EXTENSION), ..Api::default() };
    api.section(
        "The command line",
        When::Loading,
        "For a game that stands in for an older program, `game(...)` takes more settings: `links` (names under which \
         the binary plays it), `assignment_flag` (a letter, for setting options as in `-v VARIABLE=1`), `theme_option` \
         (an option that picks the theme: its `name`, `help`, a map of `themes` by value, and one of reasons why other \
         values are `refused`), and `saves`: a map of `file` (for a bare `save`), `suffix` (`save` then takes plain \
         names), `backup` (keep the last state as `.bak`) and `resume` (autosave to that file on a terminal). The hook \
         `launch` takes one function of `game, files`. It reads a new game before any command, and returns `\"play\"`, \
         `\"quit\"`, or `\"save\"` to save and quit. Its questions take their answers from piped input too. `files` has \
         the `save` file's name, `save_exists`, and the `watched` names in the working folder: those that start with \
         one of the setting `watched_prefixes`. Such a game never resumes a save unasked.",
        r#"on("launch", |game, files| if files.save_exists { "quit" } else { "save" });"#,
    );
    api.sections
}
