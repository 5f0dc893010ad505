//! Scripts that lie in a game's or a mod's folder to no effect.

use std::collections::BTreeSet;
use std::path::Path;

use crate::script::Rules;
use crate::script::source::{GAME_FILE, GameSource, MOD_FILE, PAGES_FILE, THEME_PATCH_FILE};
use crate::shell::mods;
use crate::storage::read;
use crate::tools::folders;
use crate::tools::reading::Reading;

/// A warning for each file that nothing imports. `named_mods` are as the user gave them.
pub fn warnings(rules: &Rules, named_mods: &[String]) -> Vec<String> {
    let game = if let GameSource::Folder(folder) = &rules.sources.game { Some(folder) } else { None };
    let loaded = rules.program.files().iter().map(|script| &script.path).chain(rules.sources.files.keys());
    let loaded: BTreeSet<_> = loaded.filter_map(|path| Path::new(path).canonicalize().ok()).collect();
    // A mod's file that has the name of one of the game's gets a warning of its own.
    let (mut warnings, twins) = (mods::unused_twins(named_mods, rules), rules.sources.game_files());
    for folder in game.into_iter().chain(&rules.sources.mods).map(|folder| Path::new(&folder.path)) {
        for name in folders::scripts_in(folder).iter().filter(|name| needs_import(name) && !twins.contains_key(*name)) {
            let path = folder.join(name);
            if path.canonicalize().is_ok_and(|path| !loaded.contains(&path)) && !is_ai(&path) {
                let cure = format!("import \"{}\";", name.trim_end_matches(".rhai"));
                warnings.push(format!("nothing imports {}, so it has no effect. To use it: {cure}", path.display()));
            }
        }
    }
    warnings
}

fn needs_import(name: &str) -> bool {
    let is_elsewhere = name.starts_with("themes/") || name.starts_with("tests/") || name.ends_with(".d.rhai");
    !is_elsewhere && ![GAME_FILE, MOD_FILE, PAGES_FILE, THEME_PATCH_FILE].contains(&name)
}

/// Such a file is named on the command line.
fn is_ai(path: &Path) -> bool {
    let text = read::text(path, read::MAX_SCRIPT).unwrap_or_default();
    let script = Reading::new(&text);
    script.declarations("ai").next().is_none() && script.public_functions().any(|function| function.name == "play")
}
