//! Puts in place the wrappers that scripts have asked for.

use rhai::Engine;

use crate::script::fault::Fault;
use crate::script::handler::Handler;
use crate::script::link::{Code, Weaver};
use crate::script::manifest::{Action, Manifest};
use crate::script::program::Index;
use crate::script::rewiring::{Rewiring, Wrapper};

pub struct Rewirer<'a> {
    pub engine: &'a mut Engine,
    pub index: &'a Index,
    pub rewiring: &'a Rewiring,
    pub faults: &'a mut Vec<Fault>,
}

impl Rewirer<'_> {
    pub fn functions(mut self) {
        let mut weaver = Weaver::new('w');
        for ((linked, arity), wrappers) in &self.rewiring.functions {
            let mut overloads = self.index.definitions(linked);
            overloads.retain(|code| code.arity() == *arity);
            wrappers.iter().for_each(|wrapper| self.index.note_wrapper(linked, wrapper.place.clone()));
            if weaver.wrap_in_place(&overloads, &codes(wrappers)).is_none() {
                self.report_too_many(wrappers);
            }
        }
        self.finish(weaver);
    }

    pub fn hooks(mut self, manifest: &mut Manifest) {
        let mut weaver = Weaver::new('h');
        for (name, wrappers) in &self.rewiring.hooks {
            let Some(hook) = manifest.hooks.get_mut(name) else { continue };
            hook.handlers = self.around(&mut weaver, &hook.handlers, wrappers).into_iter().collect();
        }
        self.finish(weaver);
    }

    /// Commands are wrapped last, since a later mod may still change their arguments or what they run.
    pub fn commands(mut self, manifest: &mut Manifest) {
        let mut weaver = Weaver::new('c');
        for command in &mut manifest.commands {
            let wrappers = self.rewiring.commands.get(&command.name);
            let (Some(wrappers), Action::Script(handler)) = (wrappers, &mut command.action) else { continue };
            let names = command.arguments.iter().map(|(name, _)| name.as_str());
            let parameters: Vec<&str> = ["original", "game"].into_iter().chain(names).collect();
            if let Some(Wrapper { place, code }) = wrappers.iter().find(|one| one.code.arity() != parameters.len()) {
                let (name, wanted) = (&command.name, parameters.join(", "));
                let counts = format!("which is {} and not {}", parameters.len(), code.arity());
                self.faults
                    .push(Fault::new(place.clone(), format!("a wrapper of `{name}` must take ({wanted}), {counts}.")));
            } else if let Some(wrapped) = self.around(&mut weaver, std::slice::from_ref(handler), wrappers) {
                *handler = wrapped;
            }
        }
        self.finish(weaver);
    }

    fn around(&mut self, weaver: &mut Weaver, handlers: &[Handler], wrappers: &[Wrapper]) -> Option<Handler> {
        let innermost = wrappers.first()?;
        let code = |handler: &Handler| self.index.callable(&handler.name, innermost.code.arity() - 1);
        let originals: Vec<Code> = handlers.iter().filter_map(code).collect();
        let Some(name) = weaver.wrap_all(&originals, &codes(wrappers)) else {
            self.report_too_many(wrappers);
            return None;
        };
        Some(Handler { name, place: wrappers.last()?.place.clone().into() })
    }

    /// The function that calls them nests too deep for the parser.
    fn report_too_many(&mut self, wrappers: &[Wrapper]) {
        let fault = |last: &Wrapper| Fault::new(last.place.clone(), "this is wrapped too many times.");
        self.faults.extend(wrappers.last().map(fault));
    }

    fn finish(self, weaver: Weaver) {
        if !weaver.made.is_empty() {
            weaver.made.into_iter().for_each(|code| self.index.add(code));
            self.engine.register_global_module(weaver.functions.into());
        }
    }
}

fn codes(wrappers: &[Wrapper]) -> Vec<Code> {
    wrappers.iter().map(|wrapper| wrapper.code.clone()).collect()
}
