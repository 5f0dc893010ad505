//! One pass over a game's scripts: link them, run their top levels, and check what they declared.

use std::rc::Rc;

use rhai::Engine;

use super::constants::Constants;
use super::gather::{self, Gathered};
use super::rewire::Rewirer;
use super::run::{Runner, Waiting};
use super::verify;
use crate::kernel::value::Value;
use crate::script::api::{self, Declarations};
use crate::script::extension::Extension;
use crate::script::fault::{Fault, Faults};
use crate::script::link::skim::Skimmed;
use crate::script::link::{self, Code, Hints, Library, Linker, Outline};
use crate::script::manifest::Manifest;
use crate::script::package::Package;
use crate::script::program::{Deferred, Index, Program};
use crate::script::rewiring::Rewiring;
use crate::script::sandbox;
use crate::script::source::Sources;

/// What earlier passes have found out.
#[derive(Default)]
pub struct Foresight {
    /// The file and linked name of each constant that must not be written in place.
    pub open_constants: Vec<(usize, String)>,
    pub rewiring: Rewiring,
    /// Their values from the last pass, since a wrapper may be called before its own file has run.
    pub constants: Constants,
}

/// A pass whose top levels have run.
pub struct Pass {
    program: Program,
    declarations: Rc<Declarations>,
    is_finished: bool,
    faults: Vec<Fault>,
    constants: Constants,
    pub rewiring: Rewiring,
}

impl Pass {
    pub fn run(
        sources: &Rc<Sources>,
        packages: &[Package],
        extension: &'static Extension,
        foresight: &Foresight,
    ) -> Result<Self, Faults> {
        let Gathered { entries, files, mut outlines, skimmed, mut faults, broken_imports } =
            gather::gather(sources, packages)?;
        let index = Rc::new(Index::new(files));
        for import in broken_imports {
            faults.push(Fault::new(index.place_at(import.file, import.position), import.reason));
        }
        let mut symbols = link::symbols(&mut outlines);
        for (script, skimmed) in index.files.iter().zip(&skimmed) {
            let bodies = skimmed.iter().flat_map(|skimmed| &skimmed.bodies);
            bodies.for_each(|body| symbols.members.add_roughly(&script.text[body.bytes.clone()]));
        }
        foresight.open_constants.iter().for_each(|(file, linked)| symbols.keep_open(*file, linked));
        let symbols = Rc::new(symbols);
        let declarations = Declarations::new(sources.clone(), index.clone(), symbols.clone(), extension, packages);
        let (declarations, mut engine) = (Rc::new(declarations), sandbox::engine());
        api::install(&mut engine, &declarations, &symbols.members.properties);
        let linker = Rc::new(Linker::new(symbols, &engine));
        let Some(files) = link_files(&linker, outlines, &skimmed, &index, &mut engine, &mut faults) else {
            return Err(Faults::sorted(faults));
        };
        Rewirer { engine: &mut engine, index: &index, rewiring: &foresight.rewiring, faults: &mut faults }.functions();
        let bodies = skimmed.into_iter().map(|skimmed| skimmed.map(|skimmed| skimmed.bodies).unwrap_or_default());
        let deferred = Deferred::install(&mut engine, index.clone(), linker.clone(), bodies.collect());

        let mut runner =
            Runner::new(&mut engine, &index, &deferred, &declarations, files, foresight.constants.clone(), faults);
        let is_finished = entries.iter().all(|entry| runner.run_entry(entry));
        let Runner { faults, constants, .. } = runner;
        let rewiring = declarations.take_rewiring();
        Ok(Self {
            program: Program::new(engine, index, linker, deferred),
            declarations,
            is_finished,
            faults,
            constants,
            rewiring,
        })
    }

    pub fn is_sound(&self) -> bool {
        self.is_finished && self.faults.is_empty() && !self.declarations.has_theme_faults()
    }

    /// Tells the next pass what this one's scripts asked for.
    pub fn hand_on(self, foresight: &mut Foresight) {
        foresight.constants = self.constants;
        foresight.constants.changes = self.rewiring.constants.clone();
        foresight.rewiring = self.rewiring;
    }

    /// Returns the program, its manifest and its theme.
    pub fn finish(self) -> Result<(Program, Manifest, Value), Faults> {
        let Self { mut program, declarations, is_finished, mut faults, rewiring, .. } = self;
        let (index, rewiring) = (&program.index.clone(), &rewiring);
        let rewirer = Rewirer { engine: &mut program.engine, index, rewiring, faults: &mut faults };
        declarations.amend(|manifest| rewirer.hooks(manifest));
        let theme = if is_finished { declarations.check_theme(&program) } else { None };
        let mut manifest = declarations.close(&mut faults);
        if is_finished {
            verify::complete(&mut manifest, index, &mut faults);
            Rewirer { engine: &mut program.engine, index, rewiring, faults: &mut faults }.commands(&mut manifest);
        }
        match faults.is_empty() {
            true => Ok((program, manifest, theme.map(|theme| theme.value.clone()).unwrap_or_default())),
            false => Err(Faults::sorted(faults)),
        }
    }
}

/// Gives the engine every file's functions, and returns the top levels if all of them can run.
fn link_files(
    linker: &Linker,
    outlines: Vec<Option<Outline>>,
    skimmed: &[Option<Skimmed>],
    index: &Index,
    engine: &mut Engine,
    faults: &mut Vec<Fault>,
) -> Option<Vec<Waiting>> {
    let (mut library, mut hints) = (Library::with_support(), Hints::default());
    let mut link = |file: usize, outline: Outline| {
        let script = skimmed[file].as_ref().map_or(&index.files[file], |skimmed| &skimmed.skeleton);
        let (linked, mistakes) = linker.link(file, script, &outline, &mut library, &mut hints);
        for mistake in mistakes {
            faults.push(Fault::new(index.place_at(file, mistake.position), mistake.message));
        }
        let linked = linked?;
        linked.functions().for_each(|function| index.add(Code { file, function: function.clone() }));
        Some(Waiting { linked, imports: outline.imports.iter().map(|import| import.file).collect::<Option<_>>()? })
    };
    let files: Vec<_> = outlines.into_iter().enumerate().map(|(file, outline)| link(file, outline?)).collect();
    index.set_laps(library.laps);
    engine.register_global_module(library.functions.into());
    files.into_iter().collect()
}
