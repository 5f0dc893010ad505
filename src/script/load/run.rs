//! Runs top levels a statement at a time, so that each constant is published as soon as it has a value.

use rhai::{ASTFlags, Caches, Dynamic, Engine, Scope, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::constants::Constants;
use super::gather::Entry;
use crate::script::api::Declarations;
use crate::script::fault::{Fault, Faults, Place};
use crate::script::halt::Halt;
use crate::script::link::{Linked, marks};
use crate::script::manifest::Ai;
use crate::script::meter::{self, Budget};
use crate::script::program::{Deferred, Index};
use crate::script::{Fallible, data};

/// A file that has yet to run.
pub struct Waiting {
    pub linked: Linked,
    /// The file that each `import` statement names, in order.
    pub imports: Vec<usize>,
}

pub struct Runner<'a> {
    engine: &'a mut Engine,
    index: &'a Index,
    deferred: &'a Deferred,
    declarations: &'a Declarations,
    waiting: Vec<Option<Waiting>>,
    pub constants: Constants,
    /// Lookups of functions, kept from one statement to the next.
    caches: Caches,
    pub faults: Vec<Fault>,
    /// The file and line of each fault so far.
    reported: FxHashSet<Option<(String, usize)>>,
}

impl<'a> Runner<'a> {
    pub fn new(
        engine: &'a mut Engine,
        index: &'a Index,
        deferred: &'a Deferred,
        declarations: &'a Declarations,
        files: Vec<Waiting>,
        constants: Constants,
        faults: Vec<Fault>,
    ) -> Self {
        constants.install(engine);
        Self {
            constants,
            engine,
            index,
            deferred,
            declarations,
            waiting: files.into_iter().map(Some).collect(),
            caches: Caches::new(),
            reported: faults.iter().map(line_of).collect(),
            faults,
        }
    }

    /// False if a fault leaves later statements without something that they may need.
    pub fn run_entry(&mut self, entry: &Entry) -> bool {
        self.declarations.enter(entry.layer, entry.is_player);
        let finished = self.run_file(entry.file);
        if finished && entry.is_player {
            self.add_player(entry);
        }
        finished
    }

    fn add_player(&mut self, &Entry { file, layer, .. }: &Entry) {
        let name = self.index.files[file].path.clone();
        match self.index.named_handler(&marks::definition("play", file), "view") {
            Ok(play) => {
                self.declarations.amend(|manifest| manifest.ais.push(Ai { name, summary: String::new(), play, layer }))
            }
            Err(_) => {
                self.faults.push(Fault::new(self.index.place(file, 1), "an AI needs a function `fn play(view)`."))
            }
        }
    }

    fn run_file(&mut self, file: usize) -> bool {
        let Some(Waiting { linked, imports }) = self.waiting[file].take() else { return true };
        let mut imports = imports.into_iter();
        // Rhai searches a scope from end to end, so each part gets only the variables that it needs.
        let mut variables: FxHashMap<String, Dynamic> = FxHashMap::default();
        for part in linked.parts {
            let mut scope = Scope::new();
            scope.extend(part.inherited.iter().filter_map(|name| variables.remove_entry(name.as_str())));
            let finished = part.tree.statements().iter().all(|statement| match statement {
                Stmt::Import(..) => imports.next().is_none_or(|imported| self.run_file(imported)),
                _ => self.run_statement(file, statement, &mut scope),
            });
            if !finished {
                return false;
            }
            variables.extend(scope.into_iter().map(|(name, value, _)| (name, value)));
        }
        for export in linked.exports {
            // One that cannot be frozen is a fault only where it is used.
            if let Some(Ok(value)) = variables.get(export.variable.as_str()).cloned().map(data::freeze) {
                self.constants.publish(self.engine, &export.linked, value);
            }
        }
        true
    }

    fn run_statement(&mut self, file: usize, statement: &Stmt, scope: &mut Scope) -> bool {
        match statement {
            Stmt::Export(..) => true,
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                let linked = definition.0.name.as_str();
                let settle = |runner: &Self, scope: &Scope| {
                    runner.constants.settle(runner.engine, linked, scope.get_value(linked).unwrap_or_default())
                };
                let Some(value) = self.attempt(file, statement, scope, settle) else { return false };
                self.constants.publish(self.engine, linked, value);
                true
            }
            _ => {
                let done = self.attempt(file, statement, scope, |_, _| Ok(())).is_some();
                let is_named = self.declarations.peek(|manifest| !manifest.about.name.is_empty()).unwrap_or(true);
                done || (is_named && !matches!(statement, Stmt::Var(..)))
            }
        }
    }

    /// Runs a statement and `then` on one budget, and reports what stops them.
    fn attempt<T>(
        &mut self,
        file: usize,
        statement: &Stmt,
        scope: &mut Scope,
        then: impl FnOnce(&Self, &Scope) -> Fallible<T>,
    ) -> Option<T> {
        self.declarations.set_place(file, statement.position());
        if self.deferred.settle() {
            self.caches = Caches::new();
        }
        let mut state = self.engine.new_global_runtime_state();
        state.lib.push(self.deferred.settled());
        let (result, overrun) = meter::metered(Budget::Ordinary, || {
            #[expect(deprecated, reason = "Rhai marks its internals so")]
            self.engine
                .eval_statements_raw(&mut state, &mut self.caches, scope, std::slice::from_ref(statement))
                .map(drop)?;
            then(self, scope)
        });
        let place = || self.index.place_at(file, statement.position());
        let halt = match (result, overrun) {
            (Ok(value), None) => return Some(value),
            (_, Some(overrun)) => self.index.overrun(overrun, &place()),
            (Err(error), None) => self.index.halt(&error, Some(file), &place()),
        };
        self.report(halt, place());
        None
    }

    /// A faulty theme, or a line that is already reported, explains what follows from it.
    fn report(&mut self, halt: Halt, place: Place) {
        let found = match halt {
            Halt::Fault(Faults(found)) => found,
            other => vec![Fault::new(place, other.to_string())],
        };
        if !self.declarations.has_theme_faults() {
            self.faults.extend(found.into_iter().filter(|fault| self.reported.insert(line_of(fault))));
        }
    }
}

fn line_of(fault: &Fault) -> Option<(String, usize)> {
    fault.trail.first().map(|place| (place.file.clone(), place.line))
}
