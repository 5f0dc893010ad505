//! What the user named on the command line, and reading it from disk.

use std::path::Path;
use std::rc::Rc;

use super::failure::Failure;
use super::{command_line, mods};
use crate::play::{is_bot, quoted};
use crate::script::fault::Faults;
use crate::script::mods::Mod;
use crate::script::package::Package;
use crate::script::source::{GAME_FILE, GameSource, MOD_FILE, PAGES_FILE, Root, Script, Sources, built_in_games};
use crate::script::suggest::{alternatives, did_you_mean};
use crate::script::{Rules, imports};
use crate::storage::{Bundle, read};

/// The only paths that a session ever reads scripts from. Paths inside a save are just labels.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub game: String,
    pub mods: Vec<String>,
    /// The paths of mods that a save brought with it, and that stay as they are beside those named.
    pub kept_mods: Vec<String>,
    pub theme: Option<String>,
    /// Empty for the game's usual players.
    pub players: Vec<String>,
    /// Whether what browsers need is loaded too.
    pub with_pages: bool,
}

pub fn is_script_path(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".rhai") && !is_bot(name)
}

/// The file that a name stands for when it is no file itself: the only one in the working folder that has it as its stem.
fn file_named(name: &str) -> Option<String> {
    let entries = std::fs::read_dir(".").ok().filter(|_| !Path::new(name).is_file())?;
    let files = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let is_theme = |file: &String| read::text(file, read::MAX_SCRIPT).is_ok_and(|text| text.contains("#{"));
    let found: Vec<String> =
        files.filter(|file| Path::new(file).file_stem() == Some(name.as_ref())).filter(is_theme).collect();
    <[String; 1]>::try_from(found).ok().map(|[only]| only)
}

pub fn compile(sources: Sources) -> Result<Rc<Rules>, Faults> {
    Rules::load(sources, &command_line::EXTENSION)
}

impl Launch {
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), ..Self::default() }
    }

    pub fn with_pages(game: &str) -> Self {
        Self { with_pages: true, ..Self::new(game) }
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
        let game = self.open_game()?;
        sources.game = match &game {
            Some(bundle) => GameSource::Folder(bundle.opening(GAME_FILE).map_err(Failure::Broken)?),
            None => GameSource::BuiltIn(self.game.clone()),
        };
        self.read_beside_game(sources, game)
    }

    /// The same but for the game, whose files are these, or else only those that `sources` has.
    pub fn read_beside_game(&self, mut sources: Sources, game: Option<Bundle>) -> Result<Sources, Failure> {
        sources.mods.retain(|folder| self.mods.is_empty() || self.kept_mods.contains(&folder.path));
        let mut bundles: Vec<Option<Bundle>> = sources.mods.iter().map(|_| None).collect();
        for name in &self.mods {
            let bundle = mods::open(name)?;
            sources.mods.push(bundle.opening(MOD_FILE).map_err(Failure::Broken)?);
            bundles.push(Some(bundle));
        }
        self.read_theme(&mut sources)?;
        let mut scripts = self.read_players(&mut sources, |_| true)?;
        // The pages are read even if they are not loaded, so that a save carries them to a later `host --load`.
        for file in [GAME_FILE, PAGES_FILE] {
            scripts.extend(game.as_ref().and_then(|_| sources.script(&Root::Game, file)));
        }
        for file in [MOD_FILE, PAGES_FILE] {
            scripts.extend((0..bundles.len()).filter_map(|index| sources.script(&Root::Mod(index), file)));
        }
        sources.with_pages = self.with_pages;
        read_imports(sources, scripts, game.as_ref(), &bundles)
    }

    /// The rules that a save carries, with a theme that the user chose anew, and any new AI files.
    pub fn read_for_save(&self, mut saved: Sources) -> Result<Sources, Failure> {
        if saved.theme != self.theme {
            self.read_theme(&mut saved)?;
        }
        saved.with_pages = self.with_pages;
        let carried: Vec<String> = saved.files.keys().cloned().collect();
        let scripts = self.read_players(&mut saved, |path| !carried.contains(path))?;
        read_imports(saved, scripts, self.open_game().ok().flatten().as_ref(), &[])
    }

    /// This launch with mods added to those of `rules`, each in place of any other version of itself.
    pub fn with_mods(&self, names: &[String], rules: &Rules) -> Result<Self, Failure> {
        let added = names.iter().map(|name| mods::describe(&mods::open(name)?)).collect::<Result<Vec<_>, _>>()?;
        let mut launch = self.keeping(rules, |package| !added.iter().any(|new| new.is_same_mod(package)));
        launch.mods.retain(|name| !names.contains(name));
        launch.mods.extend_from_slice(names);
        Ok(launch)
    }

    /// This launch with only some of the mods of `rules`, whether it has named them or a save brought them.
    pub fn keeping(&self, rules: &Rules, is_kept: impl Fn(&Package) -> bool) -> Self {
        let mut launch = self.clone();
        for Mod { package, .. } in &rules.manifest.mods {
            let is_its_name = |name: &String| mods::is_path_of(name, &package.path);
            launch.kept_mods.retain(|path| *path != package.path);
            if !is_kept(package) {
                launch.mods.retain(|name| !is_its_name(name));
            } else if !launch.mods.iter().any(is_its_name) {
                launch.kept_mods.push(package.path.clone());
            }
        }
        launch
    }

    fn read_players(&self, sources: &mut Sources, is_wanted: impl Fn(&String) -> bool) -> Result<Vec<Script>, Failure> {
        let mut scripts = Vec::new();
        for path in self.players.iter().filter(|player| is_script_path(player) && is_wanted(player)) {
            sources.files.insert(path.clone(), read::text(path, read::MAX_SCRIPT).map_err(Failure::Usage)?);
            scripts.extend(sources.single_file(path));
        }
        Ok(scripts)
    }

    /// `None` for a built-in game.
    fn open_game(&self) -> Result<Option<Bundle>, Failure> {
        if self.is_built_in() {
            return Ok(None);
        }
        if !Path::new(&self.game).join(GAME_FILE).is_file() {
            if Path::new(&self.game).join(MOD_FILE).is_file() {
                return Err(Failure::Usage(format!(
                    "{0} is a mod. Put its game's name here, and add `--mod {0}`.",
                    self.game
                )));
            }
            let (games, hint) = (alternatives(built_in_games()), did_you_mean(&self.game, built_in_games()));
            return Err(Failure::Usage(format!(
                "there is no game `{}`. Name {games}, or a folder that holds {GAME_FILE}.{hint}",
                self.game
            )));
        }
        Ok(Some(Bundle::folder(&self.game)))
    }

    fn read_theme(&self, sources: &mut Sources) -> Result<(), Failure> {
        let Some(theme) = &self.theme else { return Ok(()) };
        if let Some(old) = sources.theme.replace(theme.clone()) {
            sources.files.remove(&old);
        }
        let is_known = sources.theme(theme).is_some();
        let theme = &if is_known { None } else { file_named(theme) }.unwrap_or_else(|| theme.clone());
        sources.theme = Some(theme.clone());
        if !is_known && Path::new(theme).extension().is_some_and(|suffix| !suffix.eq_ignore_ascii_case("rhai")) {
            sources.files.insert(theme.clone(), self.read_foreign_theme(theme)?);
            return Ok(());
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

    /// A file that is named as another program's themes are. It will do if it holds one of ours, which is a map.
    fn read_foreign_theme(&self, path: &str) -> Result<String, Failure> {
        let text = read::text(path, read::MAX_SCRIPT).map_err(Failure::Usage)?;
        if text.contains("#{") {
            return Ok(text);
        }
        let (suffix, game) = (Path::new(path).extension().unwrap_or_default().display(), quoted(&self.game));
        Err(Failure::Usage(format!(
            "cannot read {path}: it holds no Satrap theme, and the layout of other .{suffix} files is not known here. \
             For a theme to copy its figures into: satrap new theme NAME --for {game}"
        )))
    }
}

/// Reads what some scripts import. `mods` has the files of each of `sources.mods` that may be read.
fn read_imports(
    mut sources: Sources,
    scripts: Vec<Script>,
    game: Option<&Bundle>,
    mods: &[Option<Bundle>],
) -> Result<Sources, Failure> {
    if scripts.is_empty() {
        return Ok(sources);
    }
    // Loading reports what is wrong with a mod.
    let Ok(packages) = sources.mods.iter().map(Package::of).collect::<Result<Vec<_>, _>>() else { return Ok(sources) };
    let read = |root: &Root, file: &str| {
        let bundle = if let Root::Mod(index) = root { mods.get(*index).and_then(Option::as_ref) } else { game };
        bundle.map_or(Ok(None), |bundle| bundle.script(file))
    };
    imports::follow(&mut sources, &packages, scripts, read).map_err(Failure::Broken)?;
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_function_that_a_built_in_game_defers_links_by_itself() {
        for game in built_in_games() {
            let linked = Launch::new(game).load().unwrap().program.deferred.link_all().unwrap();
            assert!(linked > 20, "{game} defers only {linked}");
        }
    }
}
