//! The rules of the source's own layout, as `docs/architecture.md` gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::common::project;

const LAYERS: [&str; 8] = ["kernel", "script", "play", "storage", "host", "web", "shell", "tools"];

type Module = Vec<String>;

/// The text of each module, without its tests and comments.
fn modules() -> BTreeMap<Module, String> {
    let (root, mut found) = (project("src"), BTreeMap::new());
    let mut waiting = vec![Path::new(&root).to_owned()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        if path.extension() != Some("rs".as_ref()) {
            continue;
        }
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Module =
            name.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        let text = std::fs::read_to_string(path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        found.insert(module, code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"));
    }
    found.retain(|module, _| module.last().unwrap() != "tests");
    found
}

/// Every path that starts with `crate`, `super` or `self`, made absolute, with each item of a `{...}` after it.
fn paths(module: &Module, code: &str) -> Vec<Module> {
    let is_part = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let starts = ["crate::", "super::", "self::"].into_iter().flat_map(|root| code.match_indices(root));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(is_part)) {
        let (path, rest) = code[start..].split_at(code[start..].find(|letter| !is_part(letter)).unwrap());
        let mut absolute = module.clone();
        for part in path.split_terminator("::") {
            match part {
                "crate" => absolute.clear(),
                "super" => drop(absolute.pop()),
                "self" => {}
                name => absolute.push(name.into()),
            }
        }
        let items = rest.strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
        found.extend(items.split(',').map(|item| [absolute.clone(), vec![item.trim().into()]].concat()));
    }
    found
}

/// What each module uses. An item that a parent only passes on counts as its child's.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let owner = |path: &Module| {
        let length = (1..=path.len()).rev().find(|&length| modules.contains_key(&path[..length]))?;
        let (parent, item) = (&path[..length], path.get(length));
        let names_item = |line: &&str| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| Some(word) == item.map(String::as_str))
        };
        let passed_on = modules[parent].lines().filter_map(|line| line.strip_prefix("pub use ")).find(names_item);
        let child = passed_on.map(|line| line.trim_start_matches("self::").split("::").next().unwrap().to_owned());
        Some([parent.to_vec(), child.into_iter().collect()].concat())
    };
    let used = |module: &Module, code: &str| {
        paths(module, code).iter().filter_map(owner).filter(|used| used != module).collect()
    };
    modules.iter().map(|(module, code)| (module.clone(), used(module, code))).collect()
}

#[test]
fn imports_run_one_way_between_layers() {
    let height = |module: &Module| LAYERS.iter().position(|&layer| layer == module[0]).unwrap_or(LAYERS.len());
    for (module, used) in imports() {
        assert_eq!(used.iter().find(|used| height(used) > height(&module)), None, "used by {module:?}");
    }
}

/// A file's children that add methods to its type count as part of it, so their use of it is no circle.
#[test]
fn no_imports_run_in_a_circle_within_the_core() {
    let mut left = imports();
    left.retain(|module, _| ["script", "play", "storage", "host"].contains(&module[0].as_str()));
    left.iter_mut().for_each(|(module, used)| used.retain(|used| used.len() < 3 || !module.starts_with(used)));
    assert!(left.len() > 50, "the modules were not found");
    while let Some(leaf) = left.iter().find(|(_, used)| used.iter().all(|used| !left.contains_key(used))) {
        left.remove(&leaf.0.clone());
    }
    assert!(
        left.is_empty(),
        "a circle runs among {:?}",
        left.keys().map(|module| module.join("::")).collect::<Vec<_>>()
    );
}

#[test]
fn the_core_reaches_nothing_outside_and_only_storage_writes() {
    let outside = ["std::fs", "std::io", "std::env", "std::process", "std::thread", "clap", "SystemTime", "Instant"];
    let writes =
        ["fs::write", "fs::rename", "fs::remove", "fs::create", "File::create", "File::options", "OpenOptions"];
    for (module, code) in modules() {
        let forbidden: &[&str] = match module[0].as_str() {
            "kernel" | "play" => &outside,
            "storage" => &[],
            _ => &writes,
        };
        let is_used =
            |word: &&&str| code.match_indices(**word).any(|(at, _)| !code[..at].ends_with(char::is_alphabetic));
        assert_eq!(forbidden.iter().find(is_used), None, "in {module:?}");
    }
}
