//! Loading a game: compile its files, run their top levels to collect declarations, and check the
//! result. Loading goes on past a mistake wherever it can, so that a modder sees them all at once.

mod clashes;
mod constants;
mod gather;
mod run;
mod verify;

use std::rc::Rc;

use rhai::Engine;
use sha2::{Digest, Sha256};

use self::gather::Gathered;
use self::run::{Runner, Waiting};
use super::api::{self, Declarations};
use super::fault::{Fault, Faults};
use super::link::{self, Hints, Library, Linker, Outline};
use super::manifest::Manifest;
use super::program::{Index, Origins, Program};
use super::sandbox;
use super::source::Sources;
use super::stage::Stage;
use super::theme::Theme;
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

impl Rules {
    pub fn load(sources: Sources) -> Result<Rc<Self>, Faults> {
        Rc::<Stage>::default().run(|| Self::compile(sources)).map(Rc::new)
    }

    fn compile(sources: Sources) -> Result<Self, Faults> {
        let sources = Rc::new(sources);
        let Gathered { entries, files, mut outlines, mut faults, broken_imports } = gather::gather(&sources)?;
        let index = Rc::new(Index::new(files));
        for import in broken_imports {
            faults.push(Fault::new(index.place_at(import.file, import.position), import.reason));
        }
        let symbols = link::symbols(&mut outlines);
        let declarations = Rc::new(Declarations::new(sources.clone(), index.clone()));
        let mut engine = sandbox::engine();
        api::install(&mut engine, &declarations, &symbols.members.properties);
        let linker = Linker::new(symbols, &engine);
        let Some(files) = link_files(&linker, outlines, &index, &mut engine, &mut faults) else {
            return Err(Faults::sorted(faults));
        };

        let mut runner = Runner::new(&mut engine, &index, &declarations, files, faults);
        let finished = entries.iter().all(|entry| runner.run_entry(entry));
        let mut faults = runner.faults;
        let program = Program::new(engine, index, linker);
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

/// Gives the engine every file's functions, and returns the top levels if all of them can run.
fn link_files(
    linker: &Linker,
    outlines: Vec<Option<Outline>>,
    index: &Index,
    engine: &mut Engine,
    faults: &mut Vec<Fault>,
) -> Option<Vec<Waiting>> {
    let (mut library, mut origins, mut hints) = (Library::with_support(), Origins::default(), Hints::default());
    let mut link = |file: usize, outline: Outline| {
        let (linked, mistakes) = linker.link(file, &index.files[file], &outline, &mut library, &mut hints);
        for mistake in mistakes {
            faults.push(Fault::new(index.place_at(file, mistake.position), mistake.message));
        }
        let linked = linked?;
        linked.functions().for_each(|function| origins.add(file, function));
        Some(Waiting { linked, imports: outline.imports.iter().map(|import| import.file).collect::<Option<_>>()? })
    };
    let files: Vec<_> = outlines.into_iter().enumerate().map(|(file, outline)| link(file, outline?)).collect();
    origins.laps = library.laps;
    index.set_origins(origins);
    engine.register_global_module(library.functions.into());
    files.into_iter().collect()
}

/// A short digest of some texts.
pub fn fingerprint(texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = texts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
