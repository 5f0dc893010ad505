//! The program's one symbol table: what each file defines, exports and imports.
//!
//! Every use of a function or a constant, in any file, is linked to its `Symbol`. To give one a new meaning
//! everywhere, change its symbol before the files are linked.

use std::collections::{BTreeMap, BTreeSet};

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::marks;
use super::members::Members;
use super::receiver::Receiver;

#[derive(Clone)]
pub struct Symbol {
    /// Its name in the linked program.
    pub linked: ImmutableString,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    Function(Function),
    /// A constant or an exported variable. One that has a literal is written in place, which is faster.
    Value {
        literal: Option<ImmutableString>,
    },
}

impl Symbol {
    pub fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Value { literal: Some(_) })
    }

    pub fn function(&self) -> Option<&Function> {
        match &self.kind {
            Kind::Function(function) => Some(function),
            Kind::Value { .. } => None,
        }
    }
}

/// All the functions of one name in one file.
#[derive(Clone, Default)]
pub struct Function {
    pub is_public: bool,
    pub uses_this: bool,
    /// By arity, then by the type that a method is declared for.
    pub overloads: BTreeMap<(usize, Option<ImmutableString>), Receiver>,
}

impl Function {
    pub fn untyped(&self, arity: usize) -> Option<&Receiver> {
        self.overloads.get(&(arity, None))
    }

    pub fn typed(&self, arity: usize) -> impl Iterator<Item = (&ImmutableString, &Receiver)> {
        let overloads = self.overloads.range((arity, None)..(arity + 1, None));
        overloads.filter_map(|((_, this_type), receiver)| Some((this_type.as_ref()?, receiver)))
    }

    pub fn arities(&self) -> BTreeSet<usize> {
        self.overloads.keys().map(|&(arity, _)| arity).collect()
    }

    pub fn is_method(&self) -> bool {
        self.uses_this || self.has_typed()
    }

    fn has_typed(&self) -> bool {
        self.overloads.keys().any(|(_, this_type)| this_type.is_some())
    }
}

/// The names of one file.
#[derive(Clone, Default)]
pub struct Names {
    /// Its functions and constants.
    pub definitions: FxHashMap<ImmutableString, Symbol>,
    /// What `export` adds to those for other files: variables, and second names.
    pub exports: FxHashMap<ImmutableString, Symbol>,
    /// The file that each alias stands for, unless its import failed.
    pub aliases: FxHashMap<ImmutableString, Option<usize>>,
    pub imported: FxHashSet<usize>,
}

impl Names {
    pub fn function(&self, name: &str) -> Option<(&ImmutableString, &Function)> {
        let symbol = self.definitions.get(name)?;
        Some((&symbol.linked, symbol.function()?))
    }

    /// The entry for a function's name, unless a constant has that.
    pub(super) fn declare_function(
        &mut self,
        name: &ImmutableString,
        is_public: bool,
        file: usize,
    ) -> Option<&mut Function> {
        let new = || Symbol { linked: marks::definition(name, file), kind: Kind::Function(Function::default()) };
        let Kind::Function(function) = &mut self.definitions.entry(name.clone()).or_insert_with(new).kind else {
            return None;
        };
        function.is_public |= is_public;
        Some(function)
    }

    /// What another file means by `name`.
    pub fn offered(&self, name: &str, is_call: bool) -> Option<&Symbol> {
        let (defined, exported) = (self.definitions.get(name), self.exports.get(name));
        if is_call { defined.or(exported) } else { exported.or(defined) }
    }
}

#[derive(Default)]
pub struct Symbols {
    /// By file; `None` where a file could not be read.
    files: Vec<Option<Names>>,
    /// The files that offer their importers a typed method of each name.
    typed_methods: FxHashMap<ImmutableString, Vec<usize>>,
    pub members: Members,
}

impl Symbols {
    pub fn new(files: Vec<Option<Names>>, members: Members) -> Self {
        let mut typed_methods: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (file, names) in files.iter().enumerate() {
            for (name, symbol) in names.iter().flat_map(|names| &names.definitions) {
                if symbol.function().is_some_and(|function| function.is_public && function.has_typed()) {
                    typed_methods.entry(name.clone()).or_default().push(file);
                }
            }
        }
        Self { files, typed_methods, members }
    }

    pub fn file(&self, file: usize) -> Option<&Names> {
        self.files.get(file)?.as_ref()
    }

    /// Has a constant's uses read it from the table, and not take its literal, since it is to get another value.
    pub fn keep_open(&mut self, file: usize, linked: &str) {
        let Some(Some(Names { definitions, exports, .. })) = self.files.get_mut(file) else { return };
        for symbol in definitions.values_mut().chain(exports.values_mut()).filter(|symbol| symbol.linked == linked) {
            symbol.kind = Kind::Value { literal: None };
        }
    }

    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    /// The functions that `x.name(...)` can reach from a file: its own, then typed ones of the files that it imports.
    pub fn methods<'a>(
        &'a self,
        from: &'a Names,
        name: &'a str,
    ) -> impl Iterator<Item = (&'a ImmutableString, &'a Function)> {
        let files = self.typed_methods.get(name).into_iter().flatten().filter(|file| from.imported.contains(file));
        from.function(name).into_iter().chain(files.filter_map(move |&file| self.file(file)?.function(name)))
    }
}
