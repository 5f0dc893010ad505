//! Which file an `import` means.

use super::link::imported_paths;
use super::package::Package;
use super::source::{Root, Script, Sources};

/// Finds what `import "name"` means. `mods` are the packages of `sources.mods`.
pub fn find(sources: &Sources, mods: &[Package], from: &Root, name: &str) -> Result<Script, String> {
    let sites = sites(mods, from, name)?;
    sites.iter().find_map(|(root, file)| sources.script(root, file)).ok_or_else(|| {
        let first = name.split('/').next().unwrap_or_default();
        let is_unrequired = sites.iter().filter(|(root, _)| matches!(root, Root::Mod(_))).count() < 2;
        match is_unrequired && name != first && mods.iter().any(|package| package.name == first) {
            true => format!("cannot import `{name}`: only a mod that lists {first} under `requires` can."),
            false if *from == Root::Game && !sources.files.is_empty() => format!(
                "cannot import `{name}`: the game has no file {}. An AI of several files must be a mod.",
                sites[0].1
            ),
            false => format!("cannot import `{name}`: there is no file {}.", sites[0].1),
        }
    })
}

/// Where a file may be, the likeliest first: in the importer's folder, the game's, that of a mod which the importer
/// requires, or among the built-in scripts.
fn sites(mods: &[Package], from: &Root, name: &str) -> Result<Vec<(Root, String)>, String> {
    if name.contains(['\\', ':']) || name.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return Err(format!(
            "cannot import `{name}`: a path starts at the top of the game's folder and stays inside it, as in \
             `rules/market`."
        ));
    }
    let file = format!("{}.rhai", name.trim_end_matches(".rhai"));
    let mut sites = vec![(from.clone(), file.clone()), (Root::Game, file.clone())];
    if let Some((folder, rest)) = file.split_once('/') {
        let is_required = matches!(from, Root::Mod(importer) if mods[*importer].requires.contains_key(folder));
        let required = mods.iter().position(|package| is_required && package.name == folder).map(Root::Mod);
        let roots = required.into_iter().chain([Root::BuiltIn(folder.to_owned())]);
        sites.extend(roots.map(|root| (root, rest.to_owned())));
    }
    Ok(sites)
}

/// Adds to `sources` every file that these scripts import, at any remove. `read` is asked for a file that the game's or
/// a mod's folder does not hold yet. Imports that lead nowhere are left for loading to report.
pub fn follow(
    sources: &mut Sources,
    mods: &[Package],
    mut waiting: Vec<Script>,
    mut read: impl FnMut(&Root, &str) -> Result<Option<String>, String>,
) -> Result<(), String> {
    while let Some(script) = waiting.pop() {
        for name in imported_paths(&script.text) {
            for (root, file) in sites(mods, &script.root, &name).unwrap_or_default() {
                if sources.script(&root, &file).is_some() {
                    break;
                }
                let Some(folder) = sources.folder_mut(&root) else { continue };
                if let Some(text) = read(&root, &file)? {
                    folder.files.insert(file.clone(), text);
                    waiting.extend(sources.script(&root, &file));
                    break;
                }
            }
        }
    }
    Ok(())
}
