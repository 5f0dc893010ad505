//! Calling into linked scripts, and tracing their errors back to file and line.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalAltResult, EvalContext, FnPtr, GlobalRuntimeState, ImmutableString, Scope};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fault::{Fault, Place, explain};
use super::halt::Halt;
use super::handler::Handler;
use super::load::Vocabulary;
use super::load::link::unmangle;
use super::meter::{self, Budget, Overrun};
use super::source::Script;
use super::{Fallible, data};
use crate::kernel::ensure;

/// Where a script function is defined.
pub struct Definition {
    pub file: usize,
    pub line: usize,
    pub arity: usize,
}

/// The files of a program, and what is where in them.
#[derive(Default)]
pub struct Index {
    pub files: Vec<Script>,
    /// By linked name.
    pub functions: FxHashMap<ImmutableString, Vec<Definition>>,
    /// The file and line of each loop, by the number that it reports to the meter.
    pub laps: Vec<(usize, usize)>,
}

impl Index {
    /// Checks that a function can be kept and called with the named parameters.
    pub fn handler(&self, function: &FnPtr, parameters: &str) -> Fallible<Handler> {
        data::check_captures(function)?;
        self.named_handler(function.fn_name(), parameters)
    }

    /// A handler whose parameters are not known yet, and must be checked later.
    pub fn unchecked_handler(&self, function: &FnPtr) -> Fallible<Handler> {
        let arity = self.functions.get(function.fn_name()).map_or(0, |definitions| definitions[0].arity);
        self.handler(function, &"_,".repeat(arity))
    }

    pub fn named_handler(&self, name: &str, parameters: &str) -> Fallible<Handler> {
        let shown = if name.starts_with("anon$") { "this closure".into() } else { format!("`{}`", unmangle(name)) };
        let Some((name, definitions)) = self.functions.get_key_value(name) else {
            return Err(format!("{shown} is not a function of this file. Name it directly, without `Fn(...)`.").into());
        };
        let arity = parameters.split_terminator(',').count();
        let definition = definitions.iter().find(|definition| definition.arity == arity).unwrap_or(&definitions[0]);
        let found = definition.arity;
        ensure!(found == arity, "{shown} must take ({parameters}), which is {arity} and not {found}.");
        Ok(Handler { name: name.clone(), place: Rc::new(Place::new(&self.files[definition.file], definition.line)) })
    }

    /// Turns a Rhai error into a halt. `file` is where the code ran, unless it was a call from Rust.
    pub fn halt(&self, error: &EvalAltResult, mut file: Option<usize>, fallback: &Place) -> Halt {
        if let Some(halt) = Halt::thrown_in(error) {
            return halt.clone();
        }
        let mut trail = Vec::new();
        let mut error = error;
        loop {
            trail.extend(file.zip(error.position().line()).map(|(file, line)| Place::new(&self.files[file], line)));
            let EvalAltResult::ErrorInFunctionCall(name, _, inner, _) = error else { break };
            file = self.functions.get(name.as_str()).map(|definitions| definitions[0].file).or(file);
            error = inner;
        }
        if error.is_system_exception() {
            trail.extend(self.last_lap());
        }
        trail.reverse();
        trail.dedup();
        if trail.is_empty() {
            trail.push(fallback.clone());
        }
        Fault { message: unmangle(&explain(error)), trail }.into()
    }

    /// The halt for a spent budget, placed at the last loop that ran.
    pub fn overrun(&self, overrun: Overrun, fallback: &Place) -> Halt {
        match overrun {
            Overrun::Interrupted => Halt::Interrupted,
            _ => Fault::new(self.last_lap().unwrap_or_else(|| fallback.clone()), overrun.to_string()).into(),
        }
    }

    fn last_lap(&self) -> Option<Place> {
        let &(file, line) = self.laps.get(meter::last_lap()?)?;
        Some(Place::new(&self.files[file], line))
    }
}

pub struct Program {
    pub(super) engine: Engine,
    pub(super) index: Rc<Index>,
    vocabulary: Vocabulary,
    /// Interpreter states between calls. Keeping them keeps Rhai's function lookups cached.
    idle: RefCell<Vec<(GlobalRuntimeState, Caches)>>,
}

impl Program {
    pub fn new(engine: Engine, index: Rc<Index>, vocabulary: Vocabulary) -> Self {
        Self { engine, index, vocabulary, idle: RefCell::default() }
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
        let code = self.vocabulary.link(code, &self.index.files[0]).map_err(|fault| Halt::Rejected(fault.message))?;
        let mut scope = Scope::new();
        scope.push_dynamic(name, value);
        let (result, overrun) = meter::metered(Budget::Ordinary, || {
            let value = self.engine.eval_with_scope::<Dynamic>(&mut scope, &code)?;
            scope.set_or_push(name, value);
            self.engine.eval_with_scope::<String>(&mut scope, &format!("inspect({name})"))
        });
        match (overrun, result) {
            (Some(Overrun::Interrupted), _) => Err(Halt::Interrupted),
            (Some(overrun), _) => Err(Halt::Rejected(overrun.to_string())),
            (None, Ok(text)) => Ok(text),
            (None, Err(error)) => Err(Halt::thrown_in(&error)
                .cloned()
                .unwrap_or_else(|| Halt::Rejected(unmangle(&explain(error.unwrap_inner()))))),
        }
    }
}
