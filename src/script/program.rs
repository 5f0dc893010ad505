//! Calling into linked scripts.

mod index;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Scope};
use smallvec::SmallVec;

pub use self::index::Index;
use super::halt::Halt;
use super::handler::Handler;
use super::link::Linker;
use super::meter::{self, Budget, Overrun};
use super::source::{Root, Script};
use super::theme::short_name;

pub struct Program {
    pub(super) engine: Engine,
    pub(super) index: Rc<Index>,
    linker: Linker,
    /// Interpreter states between calls. Keeping them keeps Rhai's function lookups cached.
    idle: RefCell<Vec<(GlobalRuntimeState, Caches)>>,
}

impl Program {
    pub fn new(engine: Engine, index: Rc<Index>, linker: Linker) -> Self {
        Self { engine, index, linker, idle: RefCell::default() }
    }

    pub fn files(&self) -> &[Script] {
        &self.index.files
    }

    /// Calls a handler on a fresh budget.
    pub fn call(&self, budget: Budget, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        meter::metered(budget, || self.call_within_budget(handler, arguments)).0
    }

    /// Calls a handler on the budget of the script that is already running, if one is.
    pub fn call_nested(&self, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        if meter::is_running() {
            self.call_within_budget(handler, arguments)
        } else {
            self.call(Budget::Ordinary, handler, arguments)
        }
    }

    fn call_within_budget(&self, handler: &Handler, arguments: &mut [Dynamic]) -> Result<Dynamic, Halt> {
        let idle = self.idle.borrow_mut().pop();
        let mut state = idle.unwrap_or_else(|| (self.engine.new_global_runtime_state(), Caches::new()));
        let mut arguments: SmallVec<[&mut Dynamic; 6]> = arguments.iter_mut().collect();
        let mut scope = Scope::new();
        let mut context = EvalContext::new(&self.engine, &mut state.0, &mut state.1, &mut scope, None);
        let result = context.call_fn_raw(&handler.name, false, false, &mut arguments);
        self.idle.borrow_mut().push(state);
        match meter::overrun() {
            Some(overrun) => Err(self.index.overrun(overrun, &handler.place)),
            None => result.map(Dynamic::flatten).map_err(|error| self.index.halt(&error, None, &handler.place)),
        }
    }

    /// Runs a line that a user typed, with one variable in scope, and describes its value.
    pub fn evaluate(&self, code: &str, name: &str, value: Dynamic) -> Result<String, Halt> {
        let line = Script { path: String::new(), text: code.into(), root: Root::Game };
        let files: Vec<&str> = self.files().iter().map(|script| short_name(&script.path)).collect();
        let parts = self.linker.link_line(&line, name, &files).map_err(Halt::Rejected)?;
        let mut scope = Scope::new();
        scope.push_dynamic(name, value);
        let (result, overrun) = meter::metered(Budget::Ordinary, || {
            let value =
                parts.iter().try_fold(Dynamic::UNIT, |_, part| self.engine.eval_ast_with_scope(&mut scope, part))?;
            scope.push_dynamic(name, value);
            self.engine.eval_with_scope::<String>(&mut scope, &format!("inspect({name})"))
        });
        match (overrun, result) {
            (Some(Overrun::Interrupted), _) => Err(Halt::Interrupted),
            (Some(overrun), _) => Err(Halt::Rejected(overrun.to_string())),
            (None, Ok(text)) => Ok(text),
            (None, Err(error)) => Err(Halt::thrown_in(&error)
                .cloned()
                .unwrap_or_else(|| Halt::Rejected(index::explain(error.unwrap_inner())))),
        }
    }
}
