//! Saves as the user names them: which file a name means, reading one, and sitting down at it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::command_line::{CommandLine, has_launch};
use super::failure::Failure;
use super::launch::{Launch, compile};
use super::mods::is_path_of;
use super::runner::{Files, Runner};
use crate::play::{Options, Reply, Save, Setup, Table, is_bot, quoted};
use crate::script::Rules;
use crate::script::halt::Halt;
use crate::script::manifest::{Control, Manifest};
use crate::script::output::Block;
use crate::script::source::{GameSource, Sources};
use crate::storage::{Content, Shelf, read, save};

/// A file that a game can go on from.
pub struct Stored {
    pub path: PathBuf,
    pub contents: Contents,
}

pub enum Contents {
    Save(Box<Save<'static>>),
    /// Another program's save, which the game has an importer for.
    Foreign(Vec<u8>),
}

/// The file that the user gave the game's option for its save file.
pub fn chosen_file<'a>(manifest: &Manifest, given: &'a Options) -> Option<&'a str> {
    given.get(&manifest.control(Control::SaveFile)?.name)?.as_text()
}

/// The file that `save` and `load` mean by a name.
pub fn named_file(manifest: &Manifest, name: &str) -> Result<String, Halt> {
    match &CommandLine::of(manifest).saves.suffix {
        Some(_) if name.contains(['/', '\\']) => {
            Err(Halt::Rejected(format!("`{name}` has a folder in it, but this game saves under plain names.")))
        }
        Some(suffix) => Ok(format!("{}{suffix}", name.strip_suffix(suffix).unwrap_or(name))),
        None => Ok(name.to_owned()),
    }
}

/// The file that they mean by none. If another program's save has that name, Satrap's goes beside it.
pub fn usual_file(manifest: &Manifest, given: &Options) -> String {
    let (saves, plain) = (&CommandLine::of(manifest).saves, format!("{}.save", manifest.about.name));
    let usual = chosen_file(manifest, given).or(saves.file.as_deref()).or(saves.suffix.as_deref());
    usual.filter(|usual| Content::at(usual) != Content::Binary).map_or(plain, str::to_owned)
}

/// What is said after a write.
pub fn confirmation(done: &str, path: impl AsRef<Path>, backup: Option<PathBuf>) -> String {
    let kept = backup.map(|backup| format!("; the file that was there is now {}", backup.display()));
    format!("{done} {}{}.", path.as_ref().display(), kept.unwrap_or_default())
}

impl Stored {
    /// Reads a save of the game that was launched.
    pub fn read(path: impl Into<PathBuf>, launch: &Launch) -> Result<Self, Failure> {
        let path = path.into();
        let bytes = read::bytes(&path, read::MAX_SAVE).map_err(Failure::Broken)?;
        let contents = match save::parse(&bytes) {
            Ok(save) if is_of(&save, launch) => Contents::Save(Box::new(save)),
            Ok(save) => {
                return Err(cannot_load(&path, format!("it is a game of {}, not of {}.", save.game, launch.game)));
            }
            Err(_) if launch.load().is_ok_and(|rules| rules.manifest.importer(&bytes).is_some()) => {
                Contents::Foreign(bytes)
            }
            Err(cause) => return Err(cannot_load(&path, format!("{cause}."))),
        };
        Ok(Self { path, contents })
    }

    pub fn as_save(&self) -> Option<&Save<'static>> {
        if let Contents::Save(save) = &self.contents { Some(save) } else { None }
    }

    /// What to call it: a file on the shelf has a name that means nothing to its player.
    pub fn name(&self, shelf: Option<&Shelf>) -> String {
        match shelf.is_some_and(|shelf| shelf.holds(&self.path)) {
            true => "the game under way".into(),
            false => self.path.display().to_string(),
        }
    }

    /// What a game with a `launch` hook loads is a document, and a bare `save` puts it back where it came from.
    pub fn adopt_as_document(&self, manifest: &Manifest, given: &mut Options, shelf: Option<&Shelf>) {
        let Some(option) = manifest.control(Control::SaveFile).filter(|_| has_launch(manifest)) else { return };
        let home = match shelf.is_some_and(|shelf| shelf.holds(&self.path)) {
            true => self.as_save().and_then(|save| save.options.get(&option.name)).cloned(),
            false => Some(self.path.display().to_string().into()),
        };
        if let Some(home) = home {
            given.entry(option.name.clone()).or_insert(home);
        }
    }

    /// Whether it has a seat that only the command line can fill.
    pub fn has_bots(&self) -> bool {
        self.as_save().is_some_and(|save| save.world.seats.iter().any(|seat| is_bot(&seat.player)))
    }

    /// The rules that it goes on under: those that it carries, with what `launch` has named anew.
    pub fn rules(&self, launch: &Launch) -> Result<Rc<Rules>, Failure> {
        let Some(save) = self.as_save() else { return launch.load() };
        let sources = launch.read_for_save(save.sources.clone().into_owned())?;
        compile(sources).map_err(|faults| cannot_load(&self.path, faults))
    }

    /// Goes on with the game. `shown` is what the opening calls it, and `mods` are those that the user named.
    pub fn open(
        self,
        rules: Rc<Rules>,
        setup: &Setup,
        shown: &str,
        mods: &[String],
    ) -> Result<(Runner, Reply), Failure> {
        let mut said = vec![Block::text(format!("Loaded {shown}."))];
        said.extend(self.as_save().into_iter().flat_map(|_| carried_rules(&rules.sources, mods)));
        let table = match self.contents {
            Contents::Save(save) => Table::restore(rules, setup, *save),
            Contents::Foreign(bytes) => Table::import(rules, setup, &bytes),
        };
        let table = table.map_err(|halt| match halt {
            Halt::Refused(cause) => cannot_load(&self.path, cause),
            other => other.into(),
        })?;
        let (runner, mut opening) = Runner::open(table, setup, Files::Written)?;
        opening.output.splice(..0, said);
        Ok((runner, opening))
    }
}

fn cannot_load(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Broken(format!("cannot load {}: {cause}", path.display()))
}

fn is_of(save: &Save, launch: &Launch) -> bool {
    if launch.is_built_in() {
        return save.game == launch.game;
    }
    // A folder may have been moved, broken or deleted since; the save carries its own copy.
    let named = Launch::new(&launch.game).load().ok();
    match named {
        Some(rules) => rules.manifest.about.name == save.game,
        None => matches!(save.sources.game, GameSource::Folder(_)),
    }
}

/// Says which outside scripts a save brought with it, since they may differ from those on disk, and which it lacks.
fn carried_rules(sources: &Sources, mods: &[String]) -> Vec<Block> {
    let game = match &sources.game {
        GameSource::Folder(folder) => Some(folder),
        GameSource::BuiltIn(_) => None,
    };
    let folders = game.into_iter().chain(&sources.mods).map(|folder| &folder.path);
    let paths: Vec<&str> = folders.chain(sources.files.keys()).map(String::as_str).collect();
    let carried = (!paths.is_empty()).then(|| format!("It goes on under its saved copy of {}.", paths.join(", ")));
    let missing = mods.iter().find(|&path| sources.mods.iter().all(|folder| !is_path_of(path, &folder.path)));
    let missing = missing.map(|path| {
        // A bare `reload` would also drop the mods that the command line does not name.
        let command = if sources.mods.is_empty() { "reload".into() } else { format!("reload with {}", quoted(path)) };
        format!("It was saved without the mod {path}; `{command}` adds it.")
    });
    carried.into_iter().chain(missing).map(Block::text).collect()
}
