//! What the user named on the command line, and reading it from disk.

use std::path::Path;
use std::rc::Rc;

use super::failure::Failure;
use crate::play::{is_bot, quoted};
use crate::script::Rules;
use crate::script::fault::Faults;
use crate::script::source::{GAME_FILE, GameSource, MOD_FILE, Sources, built_in_games};
use crate::script::suggest::{alternatives, did_you_mean};
use crate::storage::read;

/// The only paths that a session ever reads scripts from. Paths inside a save are just labels.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub game: String,
    pub mods: Vec<String>,
    pub theme: Option<String>,
    /// Empty for the game's usual players.
    pub players: Vec<String>,
}

pub fn is_script_path(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".rhai") && !is_bot(name)
}

pub fn compile(sources: Sources) -> Result<Rc<Rules>, Faults> {
    Rules::load(sources)
}

impl Launch {
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    pub fn is_built_in(&self) -> bool {
        built_in_games().contains(&self.game.as_str())
    }

    pub fn read(&self) -> Result<Sources, Failure> {
        self.read_over(Sources::new(GameSource::BuiltIn(String::new())))
    }

    pub fn load(&self) -> Result<Rc<Rules>, Failure> {
        Ok(compile(self.read()?)?)
    }

    /// Reads all that was named, and keeps the rest of `sources`.
    pub fn read_over(&self, mut sources: Sources) -> Result<Sources, Failure> {
        sources.game = self.read_game()?;
        if !self.mods.is_empty() {
            sources.mods = self.mods.iter().map(|path| read_mod(path)).collect::<Result<_, _>>()?;
        }
        self.read_theme(&mut sources)?;
        for path in self.players.iter().filter(|player| is_script_path(player)) {
            sources.files.insert(path.clone(), read::text(path, read::MAX_SCRIPT).map_err(Failure::Usage)?);
        }
        Ok(sources)
    }

    /// The rules that a save carries, with a theme that the user chose anew, and any new AI files.
    pub fn read_for_save(&self, mut saved: Sources) -> Result<Sources, Failure> {
        if saved.theme != self.theme {
            self.read_theme(&mut saved)?;
        }
        for path in self.players.iter().filter(|player| is_script_path(player)) {
            if !saved.files.contains_key(path) {
                saved.files.insert(path.clone(), read::text(path, read::MAX_SCRIPT).map_err(Failure::Usage)?);
            }
        }
        Ok(saved)
    }

    fn read_game(&self) -> Result<GameSource, Failure> {
        if self.is_built_in() {
            return Ok(GameSource::BuiltIn(self.game.clone()));
        }
        if !Path::new(&self.game).join(GAME_FILE).is_file() {
            if Path::new(&self.game).join(MOD_FILE).is_file() {
                return Err(Failure::Usage(format!("{0} is a mod. Name its game, and add `--mod {0}`.", self.game)));
            }
            let (games, hint) = (alternatives(built_in_games()), did_you_mean(&self.game, built_in_games()));
            return Err(Failure::Usage(format!(
                "there is no game `{}`. Name {games}, or a folder that holds {GAME_FILE}.{hint}",
                self.game
            )));
        }
        read::scripts(&self.game).map(GameSource::Folder).map_err(Failure::Broken)
    }

    fn read_theme(&self, sources: &mut Sources) -> Result<(), Failure> {
        let Some(theme) = &self.theme else { return Ok(()) };
        if let Some(old) = sources.theme.replace(theme.clone()) {
            sources.files.remove(&old);
        }
        let extension = Path::new(theme).extension().filter(|_| sources.theme(theme).is_none());
        if let Some(foreign) = extension.filter(|extension| !extension.eq_ignore_ascii_case("rhai")) {
            let (foreign, game) = (foreign.display(), quoted(&self.game));
            return Err(Failure::Usage(format!(
                "cannot read {theme}: themes are .rhai files, and the layout of .{foreign} files is not known here. For \
                 a theme to copy its figures into: satrap new theme NAME --for {game}"
            )));
        }
        if is_script_path(theme) || (sources.theme(theme).is_none() && Path::new(theme).is_file()) {
            sources.files.insert(theme.clone(), read::text(theme, read::MAX_SCRIPT).map_err(Failure::Usage)?);
        } else if sources.theme(theme).is_none() {
            let names = sources.theme_names();
            let names = alternatives(names.iter().map(String::as_str).chain(["a .rhai file"]));
            return Err(Failure::Usage(format!("there is no theme `{theme}`. Choose {names}.")));
        }
        Ok(())
    }
}

fn read_mod(path: &str) -> Result<crate::script::source::Folder, Failure> {
    if !Path::new(path).join(MOD_FILE).is_file() {
        return Err(Failure::Usage(format!("`{path}` is not a mod: it has no {MOD_FILE}.")));
    }
    read::scripts(path).map_err(Failure::Broken)
}
