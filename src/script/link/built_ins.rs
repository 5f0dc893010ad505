//! The functions that scripts can call without defining them.

use std::any::TypeId;
use std::collections::BTreeSet;

use rhai::{Array, Dynamic, Engine, FuncInfo, ImmutableString, Map};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Calls that the interpreter handles by itself.
const KEYWORDS: [&str; 9] =
    ["call", "curry", "type_of", "Fn", "is_def_var", "is_def_fn", "is_shared", "print", "debug"];

/// Methods that call a function for each item, and leave their receiver as it is.
#[rustfmt::skip]
const VISITORS: [&str; 13] = [
    "map", "filter", "find", "find_map", "some", "all", "reduce", "reduce_rev", "zip", "index_of", "sorted_by",
    "min_by", "max_by",
];

/// More methods that leave their receiver as it is. One that is missing is only treated with more care than it needs.
#[rustfmt::skip]
const READERS: [&str; 22] = [
    "len", "is_empty", "contains", "get", "keys", "values", "extract", "join", "sum", "min", "max", "abs", "chars",
    "to_chars", "sub_string", "starts_with", "ends_with", "to_upper", "to_lower", "to_string", "to_array", "type_of",
];

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.contains(&name)
}

pub fn is_visitor(method: &str) -> bool {
    VISITORS.contains(&method)
}

pub fn only_reads(method: &str) -> bool {
    is_visitor(method) || READERS.contains(&method)
}

struct Signature {
    arity: usize,
    first: Option<TypeId>,
    second: Option<TypeId>,
}

pub struct BuiltIns(FxHashMap<Box<str>, SmallVec<[Signature; 1]>>);

impl BuiltIns {
    pub fn of(engine: &Engine) -> Self {
        let describe = |function: FuncInfo| {
            let (name, types) = (function.metadata.name.as_str(), &function.metadata.param_types);
            let signature =
                Signature { arity: types.len(), first: types.first().copied(), second: types.get(1).copied() };
            (!name.starts_with("set$")).then(|| (Box::from(name), signature))
        };
        let mut functions: FxHashMap<_, SmallVec<_>> = FxHashMap::default();
        for (name, signature) in engine.collect_fn_metadata(None, describe, true) {
            functions.entry(name).or_default().push(signature);
        }
        Self(functions)
    }

    fn signatures(&self, name: &str) -> impl Iterator<Item = &Signature> {
        self.0.get(name).into_iter().flatten()
    }

    /// `arity` counts a method's receiver.
    pub fn has(&self, name: &str, arity: usize) -> bool {
        self.signatures(name).any(|signature| signature.arity == arity)
    }

    pub fn arities(&self, name: &str) -> BTreeSet<usize> {
        self.signatures(name).map(|signature| signature.arity).collect()
    }

    /// The types that the first argument may have, where `Dynamic` stands for all.
    pub fn receivers(&self, name: &str, arity: usize) -> Vec<TypeId> {
        let fitting = self.signatures(name).filter(|signature| signature.arity == arity);
        fitting.filter_map(|signature| signature.first).collect()
    }

    /// Whether it is a method of the API's handles alone. A copy of a handle is as good as the handle.
    pub fn is_for_handles(&self, name: &str, arity: usize) -> bool {
        let values = [TypeId::of::<Array>(), TypeId::of::<Map>(), TypeId::of::<ImmutableString>(), TypeId::of::<i64>()];
        let receivers = self.receivers(name, arity);
        !receivers.is_empty() && !receivers.iter().any(|kind| values.contains(kind) || is_any(*kind))
    }

    pub fn is_property(&self, name: &str) -> bool {
        self.has(&getter(name), 1)
    }

    /// The types that have this property of their own.
    pub fn owners_of(&self, property: &str) -> impl Iterator<Item = TypeId> {
        self.receivers(&getter(property), 1).into_iter().filter(|&kind| !is_any(kind))
    }

    /// The types that hold values by name.
    pub fn keyed_types(&self) -> impl Iterator<Item = TypeId> {
        let is_key = |kind: TypeId| kind == TypeId::of::<ImmutableString>() || is_any(kind);
        let indexers = self.signatures("index$get$").filter(move |indexer| indexer.second.is_some_and(is_key));
        indexers.filter_map(|indexer| indexer.first).chain([TypeId::of::<Map>()])
    }

    /// The names that a script can spell.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name).filter(|name| rhai::is_valid_identifier(name))
    }
}

fn getter(property: &str) -> String {
    format!("get${property}")
}

pub fn is_any(kind: TypeId) -> bool {
    kind == TypeId::of::<Dynamic>()
}
