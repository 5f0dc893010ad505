//! The variables that one typed line leaves for the next.

use std::collections::BTreeMap;

use rhai::{Dynamic, FnPtr, Scope};

use crate::script::data;
use crate::script::link::marks;

#[derive(Default)]
pub struct Variables(BTreeMap<String, Dynamic>);

impl Variables {
    /// The names that a line may be using. No others are copied for it.
    pub(super) fn named_in<'a>(&'a self, code: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str).filter(|name| code.contains(name))
    }

    /// The line works on copies, so that one which fails changes nothing.
    pub(super) fn scope_for(&self, code: &str) -> Scope<'static> {
        let copy = |name: &str| (marks::variable(&name.into()).to_string(), self.0[name].clone());
        self.named_in(code).map(copy).collect()
    }

    /// Keeps whatever a constant could hold. Anything else could grow from line to line, past every budget.
    pub(super) fn keep(&mut self, scope: Scope) {
        for (linked, value, _) in scope {
            let name = linked.strip_suffix('_').filter(|name| marks::variable(&(*name).into()) == linked);
            let (name, value) = (name.unwrap_or(&linked), value.flatten());
            // A closure's code goes with its line.
            let is_closure = value.read_lock::<FnPtr>().is_some_and(|function| marks::is_closure(function.fn_name()));
            match !is_closure && data::freeze(value.clone()).is_ok() {
                true => self.0.insert(name.to_owned(), value),
                false => self.0.remove(name),
            };
        }
    }
}
