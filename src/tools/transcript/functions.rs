//! Tests of single functions: each `fn test_...` in a script below `tests`.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::header;
use crate::play::{Setup, Table};
use crate::script::fault::Fault;
use crate::script::halt::Halt;
use crate::script::source::{Folder, GAME_FILE, GameSource, MOD_FILE, Root, Sources};
use crate::script::{Rules, imports};
use crate::shell::failure::Failure;
use crate::shell::launch::compile;
use crate::storage::read;
use crate::tools::folders;
use crate::tools::reading::Reading;

const PREFIX: &str = "test_";

pub struct Test {
    pub name: String,
    takes_game: bool,
}

/// A file of tests, loaded with its game.
pub struct Suite {
    rules: Rc<Rules>,
    setup: Setup,
    /// The file, as the rules know it.
    path: String,
}

/// The tests in a file, in their order. An AI or a theme that lies among the tests has none.
pub fn tests_in(file: &Path) -> Result<Vec<Test>, Failure> {
    let text = read::text(file, read::MAX_SCRIPT).map_err(Failure::Broken)?;
    let script = Reading::new(&text);
    let tests = script.public_functions().filter(|function| function.name.starts_with(PREFIX));
    Ok(tests.map(|test| Test { name: test.name.to_owned(), takes_game: !test.parameters.is_empty() }).collect())
}

impl Suite {
    pub fn load(file: &Path) -> Result<Self, Failure> {
        let (text, file) = (read::text(file, read::MAX_SCRIPT).map_err(Failure::Broken)?, file.canonicalize()?);
        let homeless = || Failure::Usage("it lies in the folder of no game or mod.".into());
        let home = folders::home_of(&file).ok_or_else(homeless)?;
        let name = folders::name_within(&file, &home).ok_or_else(homeless)?;
        let folder = file.parent().unwrap_or(&home);
        let invocation = header::invocation(folder, &header::for_functions(&text, folder, &home)?)?;
        let mut sources = (*invocation.rules.sources).clone();
        let root = root_at(&sources, folder, &home).ok_or_else(|| {
            Failure::Usage(format!("its header names a game or mods that leave out {}.", home.display()))
        })?;
        let label = label(&home)?;
        sources.folder_mut(&root).into_iter().for_each(|own| add_tests(own, &root, &name, &text));
        read_imports(&mut sources, &invocation.rules, (&root, &name), folder)?;
        sources.folder_mut(&root).into_iter().for_each(|own| relabel(own, &label));
        Ok(Self { rules: compile(sources)?, setup: invocation.setup, path: format!("{label}/{name}") })
    }

    /// Runs a test in a game of its own. Also returns what it printed.
    pub fn run(&self, test: &Test) -> (Result<(), Halt>, Vec<String>) {
        let ready = || -> Result<_, Halt> {
            let function =
                self.rules.program.function(&self.path, &test.name, if test.takes_game { "game" } else { "" });
            Ok((function?, Table::new(self.rules.clone(), &self.setup)?))
        };
        let (function, table) = match ready() {
            Ok(ready) => ready,
            Err(halt) => return (Err(halt), Vec::new()),
        };
        let (result, log) = table.try_out(&function, test.takes_game);
        let placed = |halt: Halt| match halt.place() {
            Some(_) => halt,
            None => Fault::new((*function.place).clone(), format!("it was stopped: {halt}")).into(),
        };
        (result.map_err(placed), log)
    }
}

/// The folders of the game and its mods, where they are on disk. Their paths start at `from`.
fn folders_of(sources: &Sources, from: &Path) -> Vec<(Root, PathBuf)> {
    let game = if let GameSource::Folder(folder) = &sources.game { Some((Root::Game, folder)) } else { None };
    let mods = sources.mods.iter().enumerate().map(|(index, folder)| (Root::Mod(index), folder));
    let on_disk = |(root, folder): (Root, &Folder)| Some((root, from.join(&folder.path).canonicalize().ok()?));
    game.into_iter().chain(mods).filter_map(on_disk).collect()
}

fn root_at(sources: &Sources, from: &Path, home: &Path) -> Option<Root> {
    folders_of(sources, from).into_iter().find(|(_, path)| path == home).map(|(root, _)| root)
}

/// A folder as messages should show it, which is from the working folder if that can be.
fn label(folder: &Path) -> Result<String, Failure> {
    let short = folder.strip_prefix(std::env::current_dir()?.canonicalize()?).map_or(folder.to_owned(), PathBuf::from);
    Ok(Some(short.display().to_string()).filter(|short| !short.is_empty()).unwrap_or_else(|| ".".into()))
}

/// Makes the tests the last import of their game or mod, so that they reach all that it reaches.
fn add_tests(folder: &mut Folder, root: &Root, name: &str, text: &str) {
    let entry = if *root == Root::Game { GAME_FILE } else { MOD_FILE };
    folder.files.insert(name.to_owned(), text.to_owned());
    folder.files.entry(entry.to_owned()).or_default().push_str(&format!("\n; import {name:?};\n"));
}

/// The tests may import files that nothing else does.
fn read_imports(sources: &mut Sources, rules: &Rules, (root, name): (&Root, &str), from: &Path) -> Result<(), Failure> {
    let (folders, tests) = (folders_of(sources, from), Vec::from_iter(sources.script(root, name)));
    let packages: Vec<_> = rules.manifest.mods.iter().map(|loaded| loaded.package.clone()).collect();
    let read = |root: &Root, file: &str| {
        let path = folders.iter().find(|(known, _)| known == root).map(|(_, folder)| folder.join(file));
        path.filter(|path| path.is_file()).map(|path| read::text(path, read::MAX_SCRIPT)).transpose()
    };
    imports::follow(sources, &packages, tests, read).map_err(Failure::Broken)
}

fn relabel(folder: &mut Folder, label: &str) {
    (folder.name, folder.path) = (Some(folder.name().to_owned()), label.to_owned());
}
