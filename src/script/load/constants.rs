//! The constants of every file, as they get their values.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalContext, ImmutableString, Module, Scope};

use crate::script::link::marks::CONSTANTS;
use crate::script::rewiring::NewConstant;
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
        let first = data::freeze(replacement.as_ref().map_or(written, |(value, _)| value.clone()))?;
        wrappers.iter().try_fold(first, |mut value, wrapper| {
            data::freeze(context.call_fn_raw(&wrapper.code.function.name, false, false, &mut [&mut value])?)
        })
    }

    pub fn publish(&mut self, engine: &mut Engine, linked: &str, value: Dynamic) {
        // If the engine kept its share of the module, each new constant would copy all the others.
        engine.register_static_module(CONSTANTS, self.stand_in.clone());
        Rc::make_mut(&mut self.module).set_var(linked, value);
        self.install(engine);
    }
}
