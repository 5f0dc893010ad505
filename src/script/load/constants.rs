//! The constants of every file, as they get their values.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalContext, ImmutableString, Module, Scope};

use crate::script::fault::{Fault, Place};
use crate::script::halt::Halt;
use crate::script::link::marks::{self, CONSTANTS};
use crate::script::rewiring::{NewConstant, Wrapper};
use crate::script::{Fallible, data};

#[derive(Clone)]
pub struct Constants {
    module: Rc<Module>,
    /// Stands in for the module while that changes.
    stand_in: Rc<Module>,
    /// What mods make of some, by linked name.
    pub changes: BTreeMap<ImmutableString, NewConstant>,
}

impl Default for Constants {
    fn default() -> Self {
        // The engine takes a module as it is only if it has a name and an index.
        let mut empty = Module::new();
        empty.set_id(CONSTANTS).build_index();
        Self { module: Rc::new(empty.clone()), stand_in: Rc::new(empty), changes: BTreeMap::new() }
    }
}

impl Constants {
    pub fn install(&self, engine: &mut Engine) {
        engine.register_static_module(CONSTANTS, self.module.clone());
    }

    /// The value that a constant is to have, given the one that its file wrote.
    pub fn settle(&self, engine: &Engine, linked: &str, written: Dynamic) -> Fallible<Dynamic> {
        let Some(NewConstant { replacement, wrappers, .. }) = self.changes.get(linked) else {
            return data::freeze(written);
        };
        let (mut state, mut caches, mut scope) = (engine.new_global_runtime_state(), Caches::new(), Scope::new());
        let mut context = EvalContext::new(engine, &mut state, &mut caches, &mut scope, None);
        let written = data::freeze(written)?;
        let mut value = written.clone();
        if let Some((replacement, place)) = replacement {
            value = check_type(linked, &written, replacement.clone(), place)?;
        }
        for Wrapper { code, place } in wrappers {
            let returned = context.call_fn_raw(&code.function.name, false, false, &mut [&mut value])?;
            value = check_type(linked, &written, data::freeze(returned)?, place)?;
        }
        Ok(value)
    }

    pub fn publish(&mut self, engine: &mut Engine, linked: &str, value: Dynamic) {
        // If the engine kept its share of the module, each new constant would copy all the others.
        engine.register_static_module(CONSTANTS, self.stand_in.clone());
        Rc::make_mut(&mut self.module).set_var(linked, value);
        self.install(engine);
    }
}

/// A value of another type would fail far from the mod that gave it. Only a constant that is () can become anything.
fn check_type(linked: &str, written: &Dynamic, new: Dynamic, given_at: &Place) -> Fallible<Dynamic> {
    if written.is_unit() || written.type_name() == new.type_name() {
        return Ok(new);
    }
    let (name, old, new) = (marks::source_name(linked), data::type_name(written), data::type_name(&new));
    Err(Halt::from(Fault::new(given_at.clone(), format!("`{name}` must keep its type, {old}, and not become {new}.")))
        .throw())
}
