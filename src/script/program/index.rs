//! What is where in a program's files, for finding handlers and tracing errors back to file and line.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rhai::{EvalAltResult, FnPtr, ImmutableString, Position};
use rustc_hash::FxHashMap;

use crate::kernel::ensure;
use crate::script::fault::{self, Fault, Place};
use crate::script::halt::Halt;
use crate::script::handler::Handler;
use crate::script::link::{Code, marks};
use crate::script::meter::{self, Overrun};
use crate::script::source::Script;
use crate::script::{Fallible, data};

/// What is known of a function even before it is linked.
#[derive(Clone, Copy)]
pub struct Signature {
    pub file: usize,
    pub line: usize,
    pub arity: usize,
    pub needs_receiver: bool,
}

#[derive(Default)]
pub struct Index {
    pub files: Vec<Script>,
    /// For each file, the byte at which each of its lines starts.
    line_starts: Vec<OnceCell<Vec<usize>>>,
    /// By linked name. The API holds the index before the scripts can be linked against it, so these come later.
    functions: RefCell<FxHashMap<ImmutableString, Vec<Code>>>,
    signatures: RefCell<FxHashMap<ImmutableString, Vec<Signature>>>,
    /// The name of each wrapped function, and where a wrapper of it is asked for.
    wrapped: RefCell<Vec<(String, Place)>>,
    /// The file and line of each loop, by the number that it reports to the meter.
    laps: RefCell<Vec<(usize, usize)>>,
}

impl Index {
    pub fn new(files: Vec<Script>) -> Self {
        Self { line_starts: vec![OnceCell::new(); files.len()], files, ..Self::default() }
    }

    pub fn announce(&self, linked: ImmutableString, signature: Signature) {
        self.signatures.borrow_mut().entry(linked).or_default().push(signature);
    }

    fn find(&self, linked: &str, fits: impl Fn(&Signature) -> bool) -> Option<Signature> {
        self.signatures.borrow().get(linked)?.iter().copied().find(fits)
    }

    pub fn add(&self, code: Code) {
        let (file, line, arity, needs_receiver) = (code.file, code.line(), code.arity(), code.needs_receiver());
        self.announce(code.function.name.clone(), Signature { file, line, arity, needs_receiver });
        self.functions.borrow_mut().entry(code.function.name.clone()).or_default().push(code);
    }

    pub fn note_wrapper(&self, linked: &str, place: Place) {
        self.wrapped.borrow_mut().push((marks::source_name(linked).to_owned(), place));
    }

    pub fn set_laps(&self, laps: Vec<(usize, usize)>) {
        self.laps.replace(laps);
    }

    /// So that more can be added, and all set again.
    pub fn take_laps(&self) -> Vec<(usize, usize)> {
        self.laps.take()
    }

    pub fn place(&self, file: usize, line: usize) -> Place {
        let script = &self.files[file];
        let starts = self.line_starts[file].get_or_init(|| {
            let after_breaks = script.text.match_indices('\n').map(|(byte, _)| byte + 1);
            [0].into_iter().chain(after_breaks).collect()
        });
        let [start, end] =
            [line.saturating_sub(1), line].map(|line| starts.get(line).copied().unwrap_or(script.text.len()));
        Place::quoting(script, line, &script.text[start..end])
    }

    pub fn place_at(&self, file: usize, position: Position) -> Place {
        self.place(file, position.line().unwrap_or(1))
    }

    pub fn definitions(&self, linked: &str) -> Vec<Code> {
        self.functions.borrow().get(linked).cloned().unwrap_or_default()
    }

    /// The function of this name that can be called, without a dot, with so many arguments.
    pub fn callable(&self, linked: &str, arity: usize) -> Option<Code> {
        self.functions
            .borrow()
            .get(linked)?
            .iter()
            .find(|code| !code.needs_receiver() && code.arity() == arity)
            .cloned()
    }

    pub fn defines(&self, linked: &str) -> bool {
        self.find(linked, |_| true).is_some()
    }

    /// Checks that a function can be kept and called with the named parameters.
    pub fn handler(&self, function: &FnPtr, parameters: &str) -> Fallible<Handler> {
        data::check_captures(function)?;
        self.named_handler(function.fn_name(), parameters)
    }

    /// A handler whose parameters are not known yet, and must be checked later.
    pub fn unchecked_handler(&self, function: &FnPtr) -> Fallible<Handler> {
        let found = self.find(function.fn_name(), |signature| !signature.needs_receiver);
        self.handler(function, &"_,".repeat(found.map_or(0, |signature| signature.arity)))
    }

    pub fn named_handler(&self, linked: &str, parameters: &str) -> Fallible<Handler> {
        let shown = || match marks::is_closure(linked) {
            true => "this closure".to_owned(),
            false => format!("`{}`", marks::source_name(linked)),
        };
        let arity = parameters.split_terminator(',').count();
        let fitting = self.find(linked, |signature| !signature.needs_receiver && signature.arity == arity);
        let Some(definition) = fitting.or_else(|| self.find(linked, |signature| !signature.needs_receiver)) else {
            return Err(format!("{} is not a function of this file.", shown()).into());
        };
        let found = definition.arity;
        ensure!(found == arity, "{} must take ({parameters}), which is {arity} and not {found}.", shown());
        Ok(Handler { name: linked.into(), place: Rc::new(self.place(definition.file, definition.line)) })
    }

    /// Turns a Rhai error into a halt. `file` is where the code ran, unless it was a call from Rust.
    pub fn halt(&self, error: &EvalAltResult, mut file: Option<usize>, fallback: &Place) -> Halt {
        if let Some(halt) = Halt::thrown_in(error) {
            return halt.clone();
        }
        let mut trail = Vec::new();
        let mut error = error;
        loop {
            trail.extend(file.zip(error.position().line()).map(|(file, line)| self.place(file, line)));
            let EvalAltResult::ErrorInFunctionCall(name, _, inner, _) = error else { break };
            file = self.find(name, |_| true).map(|definition| definition.file).or(file);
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
        Fault { message: explain(error) + self.suspect_wrappers(&trail).as_str(), trail }.into()
    }

    /// A wrapper that returns something unfit is over by the time that this shows, and so is not in the trail.
    fn suspect_wrappers(&self, trail: &[Place]) -> String {
        const MOST_SHOWN: usize = 3;
        let is_in_trail = |file: &str| trail.iter().any(|place| place.file == file);
        let is_called = |name: &str| {
            self.files.iter().any(|script| is_in_trail(&script.path) && script.text.contains(&format!("{name}(")))
        };
        let wrapped = self.wrapped.borrow();
        let suspects = wrapped.iter().filter(|(name, place)| !is_in_trail(&place.file) && is_called(name));
        let describe =
            |(name, place): &(String, Place)| format!(" Check what the wrapper of `{name}` at {place} returns.");
        suspects.take(MOST_SHOWN).map(describe).collect()
    }

    /// The halt for a spent budget, placed at the last loop that ran.
    pub fn overrun(&self, overrun: Overrun, fallback: &Place) -> Halt {
        match overrun {
            Overrun::Interrupted => Halt::Interrupted,
            _ => Fault::new(self.last_lap().unwrap_or_else(|| fallback.clone()), overrun.to_string()).into(),
        }
    }

    fn last_lap(&self) -> Option<Place> {
        let (file, line) = *self.laps.borrow().get(meter::last_lap()?)?;
        Some(self.place(file, line))
    }
}

/// What went wrong, with the names that the script wrote. A script's own words are left as they are.
pub fn explain(error: &EvalAltResult) -> String {
    match error {
        EvalAltResult::ErrorVariableNotFound(linked, position) => {
            fault::explain(&EvalAltResult::ErrorVariableNotFound(marks::source_name(linked).into(), *position))
        }
        EvalAltResult::ErrorFunctionNotFound(signature, position) => {
            let (linked, types) = signature.split_at(signature.find(' ').unwrap_or(signature.len()));
            fault::explain(&EvalAltResult::ErrorFunctionNotFound(
                marks::source_name(linked).to_owned() + types,
                *position,
            ))
        }
        _ => fault::explain(error),
    }
}
