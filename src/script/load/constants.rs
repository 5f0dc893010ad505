//! The constants of every file, as they get their values.

use std::rc::Rc;

use rhai::{Dynamic, Engine, Module};

use crate::script::link::marks::CONSTANTS;

pub struct Constants {
    module: Rc<Module>,
    /// Stands in for the module while that changes.
    stand_in: Rc<Module>,
}

impl Constants {
    pub fn new(engine: &mut Engine) -> Self {
        // The engine takes a module as it is only if it has a name and an index.
        let mut empty = Module::new();
        empty.set_id(CONSTANTS).build_index();
        let constants = Self { module: Rc::new(empty.clone()), stand_in: Rc::new(empty) };
        engine.register_static_module(CONSTANTS, constants.module.clone());
        constants
    }

    pub fn publish(&mut self, engine: &mut Engine, linked: &str, value: Dynamic) {
        // If the engine kept its share of the module, each new constant would copy all the others.
        engine.register_static_module(CONSTANTS, self.stand_in.clone());
        Rc::make_mut(&mut self.module).set_var(linked, value);
        engine.register_static_module(CONSTANTS, self.module.clone());
    }
}
