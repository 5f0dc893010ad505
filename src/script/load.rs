//! Loading a game: compile its files, run their top levels to collect declarations, and check the
//! result. Loading goes on past a mistake wherever it can, so that a modder sees them all at once.

mod compile;
pub mod link;
mod lint;
mod outline;
mod verify;
mod vocabulary;

use std::rc::Rc;

use rhai::{AST, ASTFlags, Dynamic, Engine, Module, Scope, Stmt};
use sha2::{Digest, Sha256};

use self::compile::Compiled;
use self::lint::Lint;
use self::outline::Reader;
pub use self::vocabulary::Vocabulary;
use super::api::{self, Declarations};
use super::fault::{Fault, Faults, Place};
use super::halt::Halt;
use super::manifest::{Ai, Manifest};
use super::meter::{self, Budget};
use super::program::{Index, Program};
use super::source::{GAME_FILE, MOD_FILE, Root, Sources};
use super::stage::Stage;
use super::theme::Theme;
use super::{data, sandbox};
use crate::kernel::value::Value;

/// A game's scripts, compiled. They hold no state, so any number of games on a thread can share them.
pub struct Rules {
    pub sources: Rc<Sources>,
    pub manifest: Rc<Manifest>,
    pub program: Program,
    /// What the scripts printed while they loaded.
    pub log: Vec<String>,
    pub theme: Value,
    /// Changes whenever any script or the theme does.
    pub fingerprint: String,
}

/// A file that is run for its own sake, and not because another imports it.
struct Entry {
    file: usize,
    layer: usize,
    is_player: bool,
}

impl Rules {
    pub fn load(sources: Sources) -> Result<Rc<Self>, Faults> {
        Rc::<Stage>::default().run(|| Self::compile(sources)).map(Rc::new)
    }

    fn compile(sources: Sources) -> Result<Self, Faults> {
        let sources = Rc::new(sources);
        let mut engine = sandbox::engine();
        let mut compiled = Compiled::default();
        let entries = read_entries(&sources, &mut compiled)?;
        let functions = compiled.link(&engine);
        let can_run = compiled.faults.is_empty();
        let (properties, map_keys) = compiled.properties_and_keys();
        let index = Rc::new(std::mem::take(&mut compiled.index));
        let declarations = Rc::new(Declarations::new(sources.clone(), index.clone()));
        api::install(&mut engine, &declarations, &properties);
        engine.register_fn(link::LAP, |site: i64| meter::lap(site as usize));
        engine.register_fn(link::COPY, |value: Dynamic| value.flatten());
        engine.register_global_module(functions.into());

        let mut faults = std::mem::take(&mut compiled.faults);
        let lint = Lint::new(&engine, map_keys);
        for (file, parts) in compiled.outlines.iter().zip(&compiled.trees).enumerate() {
            if let (Some(outline), Some(tree)) = parts {
                faults.extend(lint.check(file, &index.files[file], outline, tree));
            }
        }
        if !can_run {
            return Err(Faults::sorted(faults));
        }
        let mut runner = Runner { engine, compiled, index: index.clone(), declarations: &declarations, faults };
        let finished = entries.iter().all(|entry| runner.run_entry(entry));
        let Runner { engine, compiled, mut faults, .. } = runner;
        let vocabulary = Vocabulary::new(compiled, &index.files);
        let program = Program::new(engine, index, vocabulary);
        let theme = if finished { declarations.check_theme(&program) } else { None };
        let mut manifest = declarations.close(&mut faults);
        if finished {
            verify::complete(&mut manifest, &program.index, &mut faults);
        }
        if !faults.is_empty() {
            return Err(Faults::sorted(faults));
        }
        let theme = theme.map(|theme: Rc<Theme>| theme.value.clone()).unwrap_or_default();
        let theme_text = serde_json::to_string(&theme).unwrap_or_default();
        let fingerprint = fingerprint(program.index.files.iter().map(|script| &script.text).chain([&theme_text]));
        let log = Stage::current().log.take();
        Ok(Self { sources, manifest: Rc::new(manifest), program, log, theme, fingerprint })
    }
}

fn read_entries(sources: &Sources, compiled: &mut Compiled) -> Result<Vec<Entry>, Fault> {
    let game =
        sources.script(&Root::Game, GAME_FILE).ok_or_else(|| Fault::nowhere(format!("there is no {GAME_FILE}.")))?;
    let mods = (0..sources.mods.len())
        .filter_map(|index| Some((sources.script(&Root::Mod(index), MOD_FILE)?, index + 1, false)));
    let players = sources.files.keys().filter(|&path| sources.theme.as_ref() != Some(path));
    let players = players.filter_map(|path| Some((sources.single_file(path)?, sources.mods.len() + 1, true)));
    let reader = Reader::new();
    let scripts = [(game, 0, false)].into_iter().chain(mods).chain(players);
    let read = |(script, layer, is_player)| Entry {
        file: compiled.read(sources, &reader, script, &mut Vec::new()),
        layer,
        is_player,
    };
    Ok(scripts.map(read).collect())
}

/// A short digest of some texts.
pub fn fingerprint(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = texts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// Runs top levels a statement at a time, so that each constant is published as soon as it has a value.
struct Runner<'a> {
    engine: Engine,
    compiled: Compiled,
    index: Rc<Index>,
    declarations: &'a Declarations,
    faults: Vec<Fault>,
}

impl Runner<'_> {
    /// False if a fault leaves later statements without something that they may need.
    fn run_entry(&mut self, entry: &Entry) -> bool {
        self.declarations.enter(entry.layer, entry.is_player);
        let finished = self.run_file(entry.file);
        if finished && entry.is_player {
            let script = &self.index.files[entry.file];
            match self.index.named_handler(&link::mangle("play", entry.file), "view") {
                Ok(play) => self.declarations.add_player(Ai {
                    name: script.path.clone(),
                    summary: String::new(),
                    play,
                    layer: entry.layer,
                }),
                Err(_) => {
                    self.faults.push(Fault::new(Place::new(script, 1), "an AI needs a function `fn play(view)`."))
                }
            }
        }
        finished
    }

    fn run_file(&mut self, file: usize) -> bool {
        // Taking the tree marks the file as done.
        let Some(tree) = self.compiled.trees[file].take() else { return true };
        let mut constants = Module::new();
        for (name, pointer) in self.compiled.outlines[file].iter().flat_map(|outline| compile::pointers(file, outline))
        {
            constants.set_var(name, pointer);
        }
        self.engine.register_static_module(link::constants_module(file), constants.clone().into());
        let mut imports = self.compiled.imports[file].clone().into_iter().flatten();
        let mut scope = Scope::new();
        tree.statements().iter().all(|statement| match statement {
            Stmt::Import(..) => imports.next().is_none_or(|imported| self.run_file(imported)),
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                let name = definition.0.name.as_str();
                let value = self.run_statement(file, statement, &mut scope, |scope| {
                    data::freeze(scope.get_value::<Dynamic>(name).unwrap_or_default())
                });
                let Some(value) = value else { return false };
                constants.set_var(name, value);
                self.engine.register_static_module(link::constants_module(file), constants.clone().into());
                true
            }
            _ => {
                let done = self.run_statement(file, statement, &mut scope, |_| Ok(())).is_some();
                let is_named = self.declarations.peek(|manifest| !manifest.about.name.is_empty()).unwrap_or(true);
                done || (is_named && !matches!(statement, Stmt::Var(..)))
            }
        })
    }

    fn run_statement<T>(
        &mut self,
        file: usize,
        statement: &Stmt,
        scope: &mut Scope,
        then: impl FnOnce(&Scope) -> super::Fallible<T>,
    ) -> Option<T> {
        self.declarations.set_place(file, statement.position());
        let tree = AST::new([statement.clone()], Module::new());
        let (result, overrun) = meter::metered(Budget::Ordinary, || {
            self.engine.run_ast_with_scope(scope, &tree).and_then(|()| then(scope))
        });
        let place = || Place::at(&self.index.files[file], statement.position());
        let halt = match (result, overrun) {
            (Ok(value), None) => return Some(value),
            (_, Some(overrun)) => self.index.overrun(overrun, &place()),
            (Err(error), None) => self.index.halt(&error, Some(file), &place()),
        };
        let found = match halt {
            Halt::Fault(Faults(found)) => found,
            other => vec![Fault::new(place(), other.to_string())],
        };
        // A faulty theme, or a line that the lint has reported, explains what follows from it.
        let is_news = |fault: &Fault| self.faults.iter().all(|known| known.trail.first() != fault.trail.first());
        let news: Vec<Fault> = found.into_iter().filter(is_news).collect();
        if !self.declarations.has_theme_faults() {
            self.faults.extend(news);
        }
        None
    }
}
