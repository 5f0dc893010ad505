//! Finding the mod that a user means.

use std::path::Path;

use super::failure::Failure;
use crate::script::Rules;
use crate::script::fault::Faults;
use crate::script::package::Package;
use crate::script::source::{MOD_FILE, PAGES_FILE, shipped_mod, shipped_mods};
use crate::script::suggest::did_you_mean;
use crate::storage::{Bundle, Installed};

/// A path that exists wins, then an installed mod, then a shipped one.
pub fn open(name: &str) -> Result<Bundle, Failure> {
    let path = Path::new(name);
    if path.join(MOD_FILE).is_file() {
        return Ok(Bundle::folder(name));
    }
    if path.is_file() && path.extension().is_some_and(|extension| extension == "rhai") {
        return Err(Failure::Usage(format!("`{name}` is a script. Name the folder that holds {MOD_FILE}.")));
    }
    if path.is_file() {
        return Bundle::zip(path, name).map_err(Failure::Usage);
    }
    if path.is_dir() {
        return Err(Failure::Usage(format!("`{name}` is not a mod: it has no {MOD_FILE}.")));
    }
    let installed = Installed::find().ok();
    if let Some(file) = installed.as_ref().and_then(|installed| installed.file(name)) {
        return Bundle::zip(file, name).map_err(Failure::Broken);
    }
    shipped_mod(name).map(|files| Bundle::built_in(name, files)).ok_or_else(|| {
        let names = installed.map(|installed| installed.names()).unwrap_or_default();
        let hint = did_you_mean(name, names.iter().map(String::as_str).chain(shipped_mods()));
        let known = format!("a folder that holds {MOD_FILE}, a zip file, or one that `satrap mod list` shows");
        Failure::Usage(format!("`{name}` is not a mod. Name {known}.{hint}"))
    })
}

/// Whether a mod was read from what the user has named. The path that it keeps has no closing slash.
pub fn is_path_of(name: &str, path: &str) -> bool {
    name.trim_end_matches('/') == path
}

/// Whether a name stands for an installed or a shipped mod, and for no file.
pub fn is_on_hand(name: &str) -> bool {
    let is_installed = || Installed::find().is_ok_and(|installed| installed.file(name).is_some());
    !Path::new(name).exists() && (shipped_mods().contains(&name) || is_installed())
}

/// The installed and shipped mods that say that they are for a game, by name.
pub fn made_for(game: &str) -> Vec<Package> {
    let mut names = Installed::find().map(|installed| installed.names()).unwrap_or_default();
    names.extend(shipped_mods().into_iter().map(str::to_owned));
    names.sort();
    names.dedup();
    let packages = names.iter().filter_map(|name| describe(&open(name).ok()?).ok());
    packages.filter(|package| package.game.as_deref() == Some(game)).collect()
}

pub fn describe(bundle: &Bundle) -> Result<Package, Failure> {
    let folder = bundle.opening(MOD_FILE).map_err(Failure::Broken)?;
    Ok(Package::of(&folder).map_err(Faults::from)?)
}

/// A warning for each file of these mods that has the name of one of the game's, and so looks as if it replaced it.
pub fn unused_twins(names: &[String], rules: &Rules) -> Vec<String> {
    let mut warnings = Vec::new();
    for name in names {
        let folder = rules.sources.mods.iter().find(|folder| is_path_of(name, &folder.path));
        let Some((folder, bundle)) = folder.zip(open(name).ok()) else { continue };
        let files = rules.sources.game_files().into_keys();
        for file in files.filter(|file| file != PAGES_FILE && bundle.has(file) && !folder.files.contains_key(file)) {
            let target = file.trim_end_matches(".rhai");
            warnings.push(format!(
                "{}/{file} does nothing: a mod's file does not replace the game's. Use `wrap(\"{target}::NAME\", ...)`.",
                folder.path
            ));
        }
    }
    warnings
}
