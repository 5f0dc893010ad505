//! What `x.name(...)` means, when a script defines `name`.
//!
//! Mostly there is one meaning, and the call is linked straight to it. If a built-in method or a map's key has the
//! same name, or typed methods come from several files, the choice depends on `x` and is made as the script runs.

use std::any::TypeId;

use rhai::{Dynamic, FnPtr, ImmutableString, Map, NativeCallContext};
use rustc_hash::{FxHashMap, FxHashSet};

use super::built_ins::is_any;
use super::context::Context;
use super::receiver::{Need, Receiver};
use crate::script::Fallible;
use crate::script::data::Record;

/// Constants are frozen, and a method for arrays or maps serves their frozen forms too.
pub fn frozen_type(this_type: &str) -> Option<&'static str> {
    match this_type {
        "array" => Some("List"),
        "map" => Some("Record"),
        _ => None,
    }
}

enum Types {
    Only(Vec<TypeId>),
    Except(Vec<TypeId>),
}

impl Types {
    fn has(&self, kind: TypeId) -> bool {
        match self {
            Self::Only(kinds) => kinds.iter().any(|&known| known == kind || is_any(known)),
            Self::Except(kinds) => !kinds.contains(&kind),
        }
    }
}

/// The meanings of a name with some number of arguments, in the order in which they are tried.
pub struct Method {
    name: ImmutableString,
    may_be_key: bool,
    /// Linked names, by type.
    typed: FxHashMap<ImmutableString, ImmutableString>,
    untyped: Option<ImmutableString>,
    /// The untyped function gives way to the built-in for a receiver that one of these lacks.
    untyped_needs: Vec<Types>,
    built_in: Option<Types>,
    /// Whether one of the script's functions may change its receiver.
    may_change: bool,
}

impl Method {
    /// `None` if no script's function is among the meanings.
    pub fn find(context: Context, name: &ImmutableString, arity: usize) -> Option<Self> {
        let receivers = context.built_ins.receivers(name, arity + 1);
        let mut method = Self {
            name: name.clone(),
            may_be_key: context.symbols.members.may_hold_function(name),
            typed: FxHashMap::default(),
            untyped: None,
            untyped_needs: Vec::new(),
            built_in: (!receivers.is_empty()).then_some(Types::Only(receivers)),
            may_change: false,
        };
        method.add_typed(context, arity);
        method.add_untyped(context, arity);
        (method.untyped.is_some() || !method.typed.is_empty()).then_some(method)
    }

    fn add_typed(&mut self, context: Context, arity: usize) {
        for (linked, function) in context.symbols.methods(context.names, &self.name) {
            for (this_type, receiver) in function.typed(arity) {
                self.may_change |= receiver.may_change;
                for this_type in [this_type.clone()].into_iter().chain(frozen_type(this_type).map(Into::into)) {
                    self.typed.entry(this_type).or_insert_with(|| linked.clone());
                }
            }
        }
    }

    fn add_untyped(&mut self, context: Context, arity: usize) {
        let Some((linked, function)) = context.names.function(&self.name) else { return };
        let Some(receiver) = function.untyped(arity) else { return };
        // A function with no use for `this` is not meant as a method, if anything else could be.
        if function.uses_this || !self.has_rival() {
            self.untyped = Some(linked.clone());
            self.may_change |= receiver.may_change;
        }
        if self.built_in.is_some() {
            self.untyped_needs = needs(context, receiver);
        }
    }

    fn has_rival(&self) -> bool {
        self.may_be_key || self.built_in.is_some()
    }

    /// The one function that every call means, if there is one.
    pub fn sole_meaning(&self) -> Option<&ImmutableString> {
        let mut meanings = self.typed.values().chain(&self.untyped);
        meanings.next().filter(|&first| !self.has_rival() && meanings.all(|other| other == first))
    }

    /// Whether every meaning leaves the receiver as it is, given whether the built-in does.
    pub fn only_reads(&self, built_in_reads: bool) -> bool {
        !self.may_change && !self.may_be_key && (self.built_in.is_none() || built_in_reads)
    }

    /// Calls the meaning that fits the first argument.
    pub fn call(&self, call: &NativeCallContext, arguments: &mut [&mut Dynamic]) -> Fallible<Dynamic> {
        if let Some(result) = call_entry(call, &self.name, arguments) {
            return result;
        }
        match arguments.first().and_then(|receiver| self.function_for(call, receiver)) {
            Some(linked) => call.call_fn_raw(linked, true, true, arguments),
            None => call.call_native_fn_raw(&self.name, true, arguments),
        }
    }

    fn function_for(&self, call: &NativeCallContext, receiver: &Dynamic) -> Option<&ImmutableString> {
        let kind = receiver.type_id();
        let gives_way = self.built_in.as_ref().is_some_and(|types| types.has(kind))
            && !self.untyped_needs.iter().all(|types| types.has(kind));
        let typed = self.typed.get(call.engine().map_type_name(receiver.type_name()));
        typed.or(self.untyped.as_ref().filter(|_| !gives_way))
    }
}

/// Calls the function that the first argument holds under `key`, if it is a map that holds one.
pub fn call_entry(call: &NativeCallContext, key: &str, arguments: &mut [&mut Dynamic]) -> Option<Fallible<Dynamic>> {
    let (receiver, rest) = arguments.split_first_mut()?;
    let entry = |map: &Map| map.get(key)?.read_lock::<FnPtr>().map(|function| function.clone());
    let of_record = || entry(&receiver.read_lock::<Record>()?.0);
    let function = receiver.read_lock::<Map>().and_then(|map| entry(&map)).or_else(of_record)?;
    let rest: Vec<Dynamic> = rest.iter_mut().map(|argument| argument.take()).collect();
    Some(function.call_raw(call, Some(receiver), rest))
}

/// The types that meet each need of a function, and of the file's other methods that it calls on `this`.
fn needs(context: Context, receiver: &Receiver) -> Vec<Types> {
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    let mut waiting: Vec<&Need> = receiver.needs().iter().collect();
    while let Some(need) = waiting.pop() {
        match need {
            Need::Method(name, arity) if context.symbols.methods(context.names, name).next().is_some() => {
                let callee = sole_callee(context, name, *arity).filter(|_| seen.insert((name, arity)));
                waiting.extend(callee.into_iter().flat_map(Receiver::needs));
            }
            _ => found.extend(types_with(context, need)),
        }
    }
    found
}

fn sole_callee<'a>(context: Context<'a>, name: &str, arity: usize) -> Option<&'a Receiver> {
    let is_typed = context.symbols.methods(context.names, name).any(|(_, other)| other.typed(arity).next().is_some());
    let has_rival = is_typed || context.built_ins.has(name, arity + 1) || context.symbols.members.is_key(name);
    context.names.function(name)?.1.untyped(arity).filter(|_| !has_rival)
}

fn types_with(context: Context, need: &Need) -> Option<Types> {
    let built_ins = context.built_ins;
    let (maps, numbers) = ([TypeId::of::<Map>(), TypeId::of::<Record>()], [TypeId::of::<i64>(), TypeId::of::<f64>()]);
    Some(match need {
        Need::Property(name) => Types::Only(built_ins.keyed_types().chain(built_ins.owners_of(name)).collect()),
        Need::TextIndex => Types::Only(built_ins.keyed_types().collect()),
        Need::NumberIndex => Types::Except(maps.into()),
        Need::Items => Types::Except([maps, numbers].concat()),
        Need::Operator(name) => Types::Only([&built_ins.receivers(name, 2)[..], &numbers].concat()),
        Need::Method(name, arity) if !built_ins.has(name, arity + 1) => return None,
        Need::Method(name, arity) => {
            let holders = if context.symbols.members.may_hold_function(name) { &maps[..] } else { &[] };
            Types::Only([&built_ins.receivers(name, arity + 1), holders].concat())
        }
    })
}
