//! Calling into linked scripts.

mod deferred;
mod index;
mod variables;

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Scope};
use smallvec::SmallVec;

pub use self::deferred::Deferred;
pub use self::index::Index;
pub use self::variables::Variables;
use super::fault::{Fault, explain};
use super::halt::Halt;
use super::handler::Handler;
use super::link::{Linker, marks};
use super::meter::{self, Budget, Overrun};
use super::profile::{self, Frame};
use super::source::{Root, Script};
use super::theme::short_name;

pub struct Program {
    pub(super) engine: Engine,
    pub(super) index: Rc<Index>,
    linker: Rc<Linker>,
    pub deferred: Rc<Deferred>,
    /// Interpreter states between calls. Keeping them keeps Rhai's function lookups cached.
    idle: RefCell<Vec<(GlobalRuntimeState, Caches)>>,
}

impl Program {
    pub fn new(engine: Engine, index: Rc<Index>, linker: Rc<Linker>, deferred: Rc<Deferred>) -> Self {
        Self { engine, index, linker, deferred, idle: RefCell::default() }
    }

    pub fn files(&self) -> &[Script] {
        &self.index.files
    }

    /// A function of one of the files, which must take the named parameters.
    pub fn function(&self, path: &str, name: &str, parameters: &str) -> Result<Handler, Fault> {
        let file = self.files().iter().position(|script| script.path == path);
        let file = file.ok_or_else(|| Fault::nowhere(format!("{path} is not part of the game.")))?;
        let handler = self.index.named_handler(&marks::definition(name, file), parameters);
        handler.map_err(|error| Fault::nowhere(explain(&error)))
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
        let _frame = closure_frame(handler);
        if self.deferred.settle() {
            self.idle.borrow_mut().clear();
        }
        let idle = self.idle.borrow_mut().pop();
        let mut state = idle.unwrap_or_else(|| (self.engine.new_global_runtime_state(), Caches::new()));
        state.0.lib.push(self.deferred.settled());
        let mut arguments: SmallVec<[&mut Dynamic; 6]> = arguments.iter_mut().collect();
        let mut scope = Scope::new();
        let mut context = EvalContext::new(&self.engine, &mut state.0, &mut state.1, &mut scope, None);
        let result = context.call_fn_raw(&handler.name, false, false, &mut arguments);
        state.0.lib.clear();
        self.idle.borrow_mut().push(state);
        match meter::overrun() {
            Some(overrun) => Err(self.index.overrun(overrun, &handler.place)),
            None => result.map(Dynamic::flatten).map_err(|error| self.index.halt(&error, None, &handler.place)),
        }
    }

    /// Runs a line that a user typed, with `game` and the variables of earlier lines in scope, and describes its value.
    pub fn evaluate(&self, code: &str, game: Dynamic, variables: &mut Variables) -> Result<String, Halt> {
        const GAME: &str = "game";
        let line = Script { path: String::new(), text: code.into(), root: Root::Game };
        let files: Vec<[String; 2]> = self.files().iter().map(aliases).collect();
        let known = variables.named_in(code).filter(|name| !self.linker.is_constant(name));
        let parts = self.linker.link_line(&line, &known.chain([GAME]).collect::<Vec<_>>(), &files);
        let (parts, mut scope) = (parts.map_err(Halt::Rejected)?, variables.scope_for(code));
        scope.push_dynamic(GAME, game);
        let (result, overrun) = meter::metered(Budget::Ordinary, || {
            let value =
                parts.iter().try_fold(Dynamic::UNIT, |_, part| self.engine.eval_ast_with_scope(&mut scope, part))?;
            self.engine.eval_with_scope::<String>(Scope::new().push_dynamic("value", value), "inspect(value)")
        });
        match (overrun, result) {
            (Some(Overrun::Interrupted), _) => Err(Halt::Interrupted),
            (Some(overrun), _) => Err(Halt::Rejected(overrun.to_string())),
            (None, Ok(text)) => {
                variables.keep(scope);
                Ok(text)
            }
            (None, Err(error)) => Err(Halt::thrown_in(&error)
                .cloned()
                .unwrap_or_else(|| Halt::Rejected(index::explain(error.unwrap_inner())))),
        }
    }
}

/// A named function reports to the profile by itself. A closure counts as part of its caller, if it has one.
fn closure_frame(handler: &Handler) -> Option<Rc<Frame>> {
    let is_nameless = || marks::is_closure(&handler.name) || marks::source_name(&handler.name) == marks::WOVEN;
    if !profile::is_recording() || !is_nameless() {
        return None;
    }
    profile::enter(profile::site("(closure)", handler.place.to_string())?)
}

/// What `eval` calls a file: `economy`, and since folders may have files of one name, also `rules_economy`.
fn aliases(script: &Script) -> [String; 2] {
    let (name, folder) = (short_name(&script.path), script.path.rsplit('/').nth(1).unwrap_or_default());
    [name.to_owned(), format!("{folder}_{name}")]
}
