//! Functions that are linked when they are first called. Most of a game's are not needed for its first prompt, and many
//! are never needed at all.
//!
//! Rhai reports a call of one as missing. It is linked and run there and then; and once no script is running, it joins
//! the *settled* functions, which Rhai finds by itself.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalContext, ImmutableString, Module, Scope};
use rustc_hash::FxHashMap;

use super::index::{Index, Signature};
use crate::script::Fallible;
use crate::script::link::skim::{self, Body};
use crate::script::link::{Code, Hints, Library, Linker, Reader, marks};

/// The overloads of one function, with the closures in them.
struct Unit {
    functions: Rc<Module>,
    /// Kept between calls, since a loop may make many before the unit can settle.
    caches: RefCell<Option<Caches>>,
}

pub struct Deferred {
    index: Rc<Index>,
    linker: Rc<Linker>,
    reader: Reader,
    /// By linked name, with their file.
    waiting: RefCell<FxHashMap<ImmutableString, (usize, Vec<Body>)>>,
    linked: RefCell<FxHashMap<ImmutableString, Rc<Unit>>>,
    unsettled: RefCell<Vec<Rc<Unit>>>,
    settled: RefCell<Rc<Module>>,
}

impl Deferred {
    /// `bodies` has those of each file.
    pub fn install(engine: &mut Engine, index: Rc<Index>, linker: Rc<Linker>, bodies: Vec<Vec<Body>>) -> Rc<Self> {
        let mut waiting: FxHashMap<_, (usize, Vec<Body>)> = FxHashMap::default();
        for (file, bodies) in bodies.into_iter().enumerate() {
            for body in bodies {
                let name = marks::definition(&body.head.name, file);
                index.announce(
                    name.clone(),
                    Signature { file, line: body.head.line, arity: body.head.arity, needs_receiver: false },
                );
                waiting.entry(name).or_insert((file, Vec::new())).1.push(body);
            }
        }
        let is_needed = !waiting.is_empty();
        let (linked, unsettled, settled) = Default::default();
        let deferred =
            Rc::new(Self { index, linker, reader: Reader::new(), waiting: waiting.into(), linked, unsettled, settled });
        if is_needed {
            let called = deferred.clone();
            #[expect(deprecated, reason = "Rhai marks its internals so")]
            engine.on_missing_function(move |name, arguments, is_method, context| {
                called.call(name, arguments, is_method, &context)
            });
        }
        deferred
    }

    /// What a script that is about to run must be given to look in.
    pub fn settled(&self) -> Rc<Module> {
        self.settled.borrow().clone()
    }

    /// Adds what has been linked lately to the settled functions, unless a script holds those. If it says that it did,
    /// Rhai's caches of lookups are out of date.
    pub fn settle(&self) -> bool {
        let (mut settled, mut unsettled) = (self.settled.borrow_mut(), self.unsettled.borrow_mut());
        let Some(settled) = Rc::get_mut(&mut settled).filter(|_| !unsettled.is_empty()) else { return false };
        for unit in unsettled.drain(..) {
            settled.merge(&unit.functions);
            unit.caches.take();
        }
        true
    }

    /// `None` if the function is none of these.
    fn call(
        &self,
        name: &str,
        arguments: &mut [&mut Dynamic],
        is_method: bool,
        caller: &EvalContext,
    ) -> Fallible<Option<Dynamic>> {
        let arity = arguments.len().saturating_sub(is_method.into());
        self.link(name)?;
        let unit = self.linked.borrow().get(name).cloned();
        let Some(unit) = unit.filter(|unit| unit.functions.get_script_fn(name, arity).is_some()) else {
            return Ok(None);
        };
        let (mut state, mut scope) = (caller.global_runtime_state().clone(), Scope::new());
        let mut caches = unit.caches.take().unwrap_or_else(Caches::new);
        state.lib.push(unit.functions.clone());
        let mut context = EvalContext::new(caller.engine(), &mut state, &mut caches, &mut scope, None);
        let result = context.call_fn_raw(name, true, is_method, arguments);
        unit.caches.replace(Some(caches));
        result.map(Some)
    }

    fn link(&self, name: &str) -> Fallible<()> {
        let Some((file, bodies)) = self.waiting.borrow_mut().remove(name) else { return Ok(()) };
        let script = skim::only(&self.index.files[file], &bodies);
        let outline = self.reader.read(&script, file).map_err(|fault| fault.message)?;
        debug_assert!(!outline.uses_this(), "{name} is a method, and should not have been skimmed off");
        let mut library = Library { laps: self.index.take_laps(), ..Library::default() };
        let (linked, mistakes) = self.linker.link(file, &script, &outline, &mut library, &mut Hints::default());
        self.index.set_laps(library.laps);
        if let Some(mistake) = mistakes.first() {
            return Err(format!("{}: {}", self.index.place_at(file, mistake.position), mistake.message).into());
        }
        let unit = Rc::new(Unit { functions: library.functions.into(), caches: RefCell::default() });
        for function in linked.iter().flat_map(|linked| linked.functions()) {
            if marks::is_closure(&function.name) {
                self.index.add(Code { file, function: function.clone() });
            }
            self.linked.borrow_mut().insert(function.name.clone(), unit.clone());
        }
        self.unsettled.borrow_mut().push(unit);
        Ok(())
    }
}

#[cfg(test)]
impl Deferred {
    /// Links all that is waiting, and says how much that was.
    pub fn link_all(&self) -> Fallible<usize> {
        let names: Vec<ImmutableString> = self.waiting.borrow().keys().cloned().collect();
        names.iter().try_for_each(|name| self.link(name))?;
        Ok(names.iter().filter(|name| self.linked.borrow().contains_key(*name)).count())
    }
}
