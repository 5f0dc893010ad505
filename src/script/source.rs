//! The text of a game, its mods, its theme and its players, all in memory. Loading never touches
//! the disk, so a script can reach only what is here, and a save can carry all of it.

use std::collections::BTreeMap;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");
static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");

pub const GAME_FILE: &str = "game.rhai";
pub const MOD_FILE: &str = "mod.rhai";
/// Beside either: what only a browser needs.
pub const PAGES_FILE: &str = "pages.rhai";
/// In a mod: values that are laid over whichever theme is chosen.
pub const THEME_PATCH_FILE: &str = "theme.rhai";

/// The scripts of a folder, by their path within it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Folder {
    pub path: String,
    /// What the folder is called, where its path does not end in that, as `..` does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub files: BTreeMap<String, String>,
}

impl Folder {
    pub fn name(&self) -> &str {
        self.name.as_deref().or_else(|| self.path.rsplit(['/', '\\']).next()).unwrap_or_default()
    }

    /// Whether another has all these files as they are here, whatever else it has and whatever it is called.
    pub fn is_within(&self, other: &Self) -> bool {
        self.files.iter().all(|(name, text)| other.files.get(name) == Some(text))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSource {
    BuiltIn(String),
    Folder(Folder),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    pub game: GameSource,
    pub mods: Vec<Folder>,
    /// A theme's name, or a key of `files`. The game's default if there is none.
    pub theme: Option<String>,
    /// Single files, by the path that the user gave: a theme, and AIs.
    pub files: BTreeMap<String, String>,
    /// Copies of built-in files, by path, which stand in for those of the running release.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pinned: BTreeMap<String, String>,
    /// Whether each [`PAGES_FILE`] is loaded too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub with_pages: bool,
}

/// Where a script's imports are looked for first.
#[derive(Debug, Clone, PartialEq)]
pub enum Root {
    Game,
    Mod(usize),
    /// A folder of the built-in scripts.
    BuiltIn(String),
}

#[derive(Debug, Clone)]
pub struct Script {
    /// As messages show it, and unique within a game.
    pub path: String,
    pub text: String,
    pub root: Root,
}

impl Sources {
    pub fn new(game: GameSource) -> Self {
        Self { game, mods: Vec::new(), theme: None, files: BTreeMap::new(), pinned: BTreeMap::new(), with_pages: false }
    }

    /// A copy that no later release can change. `loaded` are the scripts that loading it read.
    pub fn pin(&self, loaded: &[Script]) -> Self {
        if !self.pinned.is_empty() {
            return self.clone();
        }
        let scripts = loaded.iter().filter(|script| matches!(script.root, Root::BuiltIn(_)));
        let mut pinned: BTreeMap<String, String> =
            scripts.map(|script| (script.path.clone(), script.text.clone())).collect();
        if let GameSource::BuiltIn(game) = &self.game {
            let themes = files_below(&THEMES, game).into_iter();
            pinned.extend(themes.map(|(file, text)| (format!("themes/{game}/{file}"), text)));
        }
        Self { pinned, ..self.clone() }
    }

    /// Whether this release's own scripts, themes or mods differ from the copies here.
    pub fn are_outdated(&self) -> bool {
        let current = |path: &str| match path.split_once('/') {
            Some(("scripts", file)) => find(&SCRIPTS, file),
            Some((_, file)) => find(&THEMES, file),
            None => None,
        };
        let has_changed = |folder: &Folder| {
            let shipped = shipped_mod(&folder.path);
            shipped.is_some_and(|files| folder.files.iter().any(|(name, text)| files.get(name) != Some(text)))
        };
        self.pinned.iter().any(|(path, text)| current(path) != Some(text)) || self.mods.iter().any(has_changed)
    }

    fn built_in(&self, tree: &'static Dir, tree_name: &str, folder: &str, file: &str) -> Option<Script> {
        let path = format!("{tree_name}/{folder}/{file}");
        let text = match self.pinned.is_empty() {
            true => find(tree, &format!("{folder}/{file}"))?,
            false => self.pinned.get(&path)?,
        };
        Some(Script { path, text: text.to_owned(), root: Root::BuiltIn(folder.to_owned()) })
    }

    /// Whether any of it comes from outside the binary.
    pub fn has_outside_files(&self) -> bool {
        matches!(self.game, GameSource::Folder(_)) || !self.mods.is_empty() || !self.files.is_empty()
    }

    pub fn script(&self, root: &Root, file: &str) -> Option<Script> {
        let folder = match (root, &self.game) {
            (Root::BuiltIn(name), _) | (Root::Game, GameSource::BuiltIn(name)) => {
                return self.built_in(&SCRIPTS, "scripts", name, file);
            }
            (Root::Game, GameSource::Folder(folder)) => folder,
            (Root::Mod(index), _) => &self.mods[*index],
        };
        let text = folder.files.get(file)?.clone();
        Some(Script { path: format!("{}/{file}", folder.path), text, root: root.clone() })
    }

    pub fn single_file(&self, path: &str) -> Option<Script> {
        Some(Script { path: path.to_owned(), text: self.files.get(path)?.clone(), root: Root::Game })
    }

    /// The folder of a root, unless that is built in.
    pub fn folder_mut(&mut self, root: &Root) -> Option<&mut Folder> {
        match (root, &mut self.game) {
            (Root::Game, GameSource::Folder(folder)) => Some(folder),
            (Root::Mod(index), _) => self.mods.get_mut(*index),
            _ => None,
        }
    }

    /// A theme by name or path. A mod's theme hides the game's of the same name.
    pub fn theme(&self, name: &str) -> Option<Script> {
        let file = format!("themes/{name}.rhai");
        let of_mod = || (0..self.mods.len()).rev().find_map(|index| self.script(&Root::Mod(index), &file));
        self.single_file(name).or_else(of_mod).or_else(|| match &self.game {
            GameSource::BuiltIn(game) => self.built_in(&THEMES, "themes", game, &format!("{name}.rhai")),
            GameSource::Folder(_) => self.script(&Root::Game, &file),
        })
    }

    pub fn theme_patches(&self) -> impl Iterator<Item = Script> {
        (0..self.mods.len()).filter_map(|index| self.script(&Root::Mod(index), THEME_PATCH_FILE))
    }

    pub fn theme_names(&self) -> Vec<String> {
        let mut files: Vec<String> = self.mods.iter().flat_map(|folder| folder.files.keys().cloned()).collect();
        files.extend(self.game_files().into_keys());
        let themes = files.iter().filter_map(|file| file.strip_prefix("themes/")?.strip_suffix(".rhai"));
        let mut names: Vec<String> = themes.map(str::to_owned).collect();
        names.sort();
        names.dedup();
        names
    }

    /// The game's scripts and themes, laid out as a folder of its own would hold them.
    pub fn game_files(&self) -> BTreeMap<String, String> {
        match &self.game {
            GameSource::Folder(folder) => folder.files.clone(),
            GameSource::BuiltIn(name) => {
                let themes =
                    files_below(&THEMES, name).into_iter().map(|(file, text)| (format!("themes/{file}"), text));
                files_below(&SCRIPTS, name).into_iter().chain(themes).collect()
            }
        }
    }
}

/// The text of a built-in file. `Dir::get_file` would compare its path with that of every file in the binary.
fn find(folder: &'static Dir, path: &str) -> Option<&'static str> {
    match folder.dirs().find(|inner| Path::new(path).starts_with(inner.path())) {
        Some(inner) => find(inner, path),
        None => folder.files().find(|file| file.path() == Path::new(path))?.contents_utf8(),
    }
}

/// The names of the games in the binary.
pub fn built_in_games() -> Vec<&'static str> {
    let games = SCRIPTS.dirs().filter(|folder| folder.contains(folder.path().join(GAME_FILE)));
    games.filter_map(|folder| folder.path().to_str()).collect()
}

/// The names of the mods in the binary.
pub fn shipped_mods() -> Vec<&'static str> {
    MODS.dirs().filter_map(|folder| folder.path().to_str()).collect()
}

/// Every file of such a mod.
pub fn shipped_mod(name: &str) -> Option<BTreeMap<String, String>> {
    shipped_mods().contains(&name).then(|| files_below(&MODS, name))
}

/// Every file below a built-in folder, by its path within it.
pub fn files_below(tree: &Dir<'static>, folder: &str) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let mut waiting: Vec<&Dir> = tree.get_dir(folder).into_iter().collect();
    while let Some(current) = waiting.pop() {
        waiting.extend(current.dirs());
        for file in current.files() {
            let path = file.path().strip_prefix(folder).unwrap_or(file.path()).to_string_lossy().replace('\\', "/");
            files.insert(path, file.contents_utf8().unwrap_or_default().to_owned());
        }
    }
    files
}
