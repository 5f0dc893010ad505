//! Which game a test plays, from where its file lies and from the comment at its top.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::script::source::{GAME_FILE, MOD_FILE};
use crate::shell::failure::Failure;
use crate::shell::flags::playing;
use crate::shell::invocation::Invocation;
use crate::shell::launch::Launch;
use crate::shell::mods;
use crate::storage::Bundle;

/// Loads the game of a header, whose paths start from the test's folder.
pub fn invocation(folder: &Path, arguments: &[String]) -> Result<Invocation, Failure> {
    let mut invocation = within(folder, || Invocation::parse(playing("satrap"), &arguments[0], &arguments[1..]))?;
    invocation.setup.seed = invocation.value("seed").unwrap_or(1);
    invocation.setup.bots_folder = Some(folder.to_owned());
    Ok(invocation)
}

/// Does some work in another working folder.
pub fn within<T>(folder: &Path, work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let started_in = env::current_dir()?;
    env::set_current_dir(folder)?;
    let result = work();
    env::set_current_dir(started_in)?;
    result
}

/// The arguments for a script of tests. If its `home` is a mod, that is loaded whether or not the header says so.
pub fn for_functions(text: &str, folder: &Path, home: &Path) -> Result<Vec<String>, Failure> {
    let mut words = arguments(text, "//", folder)?;
    if !home.join(GAME_FILE).is_file() {
        add_own_mod(&mut words, folder);
    }
    Ok(words)
}

/// The game and its flags, from a header among the first comments. The game that the file lies in can go by its
/// folder's name, or be left out.
pub fn arguments(text: &str, mark: &str, folder: &Path) -> Result<Vec<String>, Failure> {
    let mut comments =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix(mark));
    let header = comments.find_map(|comment| {
        let comment = comment.trim_start();
        comment.strip_prefix("satrap ").or(Some(comment).filter(|flags| flags.starts_with("--")))
    });
    let mut words = shlex::split(header.unwrap_or_default())
        .ok_or_else(|| Failure::Usage("its header has an open quote.".into()))?;
    let named = words.first().is_some_and(|first| !first.starts_with('-')).then(|| words.remove(0));
    let game = match (named, enclosing_game(folder)) {
        (Some(named), Some((path, name))) if Path::new(&named).ends_with(&name) && !is_game(&named, folder) => path,
        (Some(named), _) if is_game(&named, folder) => named,
        (Some(named), _) => {
            return Err(Failure::Usage(format!(
                "there is no game `{named}`. A path in a header starts from the file's own folder."
            )));
        }
        (None, Some((path, _))) => path,
        (None, None) if let Some(game) = game_of_mod(folder) => {
            add_own_mod(&mut words, folder);
            game
        }
        (None, None) => {
            let cure = format!("its first line must name one, as in `{mark} satrap GAME --seed 1`");
            return Err(Failure::Usage(format!("it lies in no game's folder, so {cure}.")));
        }
    };
    Ok([vec![game], words].concat())
}

fn is_game(name: &str, folder: &Path) -> bool {
    Launch::new(name).is_built_in() || folder.join(name).join(GAME_FILE).is_file()
}

/// The way up to the nearest folder that has this file, and that folder. Messages show the way, so it is the same
/// on every machine.
fn way_up<'a>(folder: &'a Path, file: &str) -> Option<(String, &'a Path)> {
    let (levels, found) = folder.ancestors().enumerate().find(|(_, above)| above.join(file).is_file())?;
    Some((if levels == 0 { ".".into() } else { vec![".."; levels].join("/") }, found))
}

/// The way up to the game that holds a folder, and the name of that game's folder.
fn enclosing_game(folder: &Path) -> Option<(String, OsString)> {
    let (path, game) = way_up(folder, GAME_FILE)?;
    Some((path, game.file_name()?.to_owned()))
}

/// The built-in game that the mod around a folder says it is for.
fn game_of_mod(folder: &Path) -> Option<String> {
    let (_, home) = way_up(folder, MOD_FILE)?;
    mods::describe(&Bundle::folder(home.to_str()?)).ok()?.game.filter(|game| Launch::new(game).is_built_in())
}

/// Adds the mod around a folder to some flags, unless they have it.
fn add_own_mod(words: &mut Vec<String>, folder: &Path) {
    let Some((path, home)) = way_up(folder, MOD_FILE) else { return };
    let named = words.iter().map(|word| folder.join(word.strip_prefix("--mod=").unwrap_or(word)));
    if !named.filter_map(|named| named.canonicalize().ok()).any(|named| named == home) {
        let names_mods = words.iter().any(|word| word == "--mod" || word.starts_with("--mod="));
        let required = if names_mods { Vec::new() } else { required_by(home) };
        words.extend(required.into_iter().chain([path]).flat_map(|name| ["--mod".into(), name]));
    }
}

/// The mods that one requires, at any remove.
fn required_by(home: &Path) -> Vec<String> {
    let (mut required, mut waiting) = (Vec::new(), vec![home.to_string_lossy().into_owned()]);
    while let Some(name) = waiting.pop() {
        let Ok(package) = mods::open(&name).and_then(|bundle| mods::describe(&bundle)) else { continue };
        let more: Vec<String> = package.requires.into_keys().filter(|name| !required.contains(name)).collect();
        waiting.extend(more.clone());
        required.extend(more);
    }
    required
}
