//! The functions that scripts call. Each is registered together with its documentation, and the
//! reference is generated from these registrations.

/// A closure that has its own clone of a shared value.
macro_rules! sharing {
    ($shared:ident, $closure:expr) => {{
        let $shared = $shared.clone();
        $closure
    }};
}

pub(super) mod collections;
mod combat;
mod command;
mod declare;
mod dice;
mod entity;
mod game;
mod grid;
mod output;
mod picture;
mod player;
mod properties;
mod route;
mod selection;
mod store;
mod theme;
mod turns;
mod types;

use std::rc::Rc;

use rhai::{Engine, FuncRegistration, Module, NativeCallContext, RhaiNativeFunc, Variant};
use rustc_hash::FxHashSet;

pub use self::declare::Declarations;
pub use self::dice::Dice;
pub use self::entity::Entity;
pub use self::game::Game;
pub use self::output::pairs;
use super::load::link::{COPY, LAP};
use super::meter;
use super::source::{GameSource, Sources};
use super::stage::Stage;

/// When the functions of a section are meant to be called.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum When {
    /// At the top level of a file.
    Loading,
    /// In a command or a hook.
    Playing,
}

pub struct Section {
    pub title: &'static str,
    pub when: When,
    pub introduction: &'static str,
    pub example: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub signatures: Vec<&'static str>,
    pub description: &'static str,
}

#[derive(Default)]
pub struct Api {
    pub module: Module,
    sections: Vec<Section>,
}

impl Api {
    fn section(&mut self, title: &'static str, when: When, introduction: &'static str, example: &'static str) {
        self.sections.push(Section { title, when, introduction, example, entries: Vec::new() });
    }

    /// Registers a function under the name in its signature, which has one of these forms:
    /// `say(text: string)`, `Dice.pick(items: array) -> any`, `Game.round -> int`, `Game.mode = string`,
    /// `Grid[square: int] -> int`, `Grid[square: int] = int`, `Grid + Grid -> Grid`.
    fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        description: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        self.describe(&[], description);
        self.also(signature, function);
    }

    /// Registers another form of the last entry.
    fn also<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        if let Some(entry) = self.sections.last_mut().and_then(|section| section.entries.last_mut()) {
            entry.signatures.push(signature);
        }
        registration(signature).set_into_module(&mut self.module, function);
    }

    /// Documents something that is registered in another way.
    fn describe(&mut self, signatures: &[&'static str], description: &'static str) {
        if let Some(section) = self.sections.last_mut() {
            section.entries.push(Entry { signatures: signatures.to_vec(), description });
        }
    }

    /// Gives a Rust type the name that scripts and messages know it by.
    fn name_type<T>(&mut self, name: &str) {
        self.module.set_custom_type::<T>(name);
    }
}

fn registration(signature: &str) -> FuncRegistration {
    let head = signature.split(" -> ").next().unwrap_or(signature);
    let member = |text: &str| text.rsplit('.').next().unwrap_or(text).to_owned();
    match (head.split_once('('), head.split_once(" = "), head.split(' ').nth(1)) {
        (Some((name, _)), ..) => FuncRegistration::new(member(name)),
        (_, Some(_), _) if head.contains('[') => FuncRegistration::new_index_setter(),
        _ if head.contains('[') => FuncRegistration::new_index_getter(),
        // Rhai writes a property back after any call on it, even on a constant; setters check for themselves.
        (_, Some((name, _)), _) => FuncRegistration::new_setter(member(name)).with_purity(true),
        (.., Some(operator)) => FuncRegistration::new(operator),
        _ => FuncRegistration::new_getter(member(head)),
    }
}

fn build(stage: &Rc<Stage>, declarations: &Rc<Declarations>) -> Api {
    let mut api = Api::default();
    declare::register(&mut api, declarations);
    command::register(&mut api, declarations);
    types::register(&mut api, declarations);
    theme::register(&mut api, declarations);
    output::register(&mut api, stage);
    picture::register(&mut api, stage);
    game::register(&mut api);
    turns::register(&mut api, stage);
    store::register(&mut api);
    entity::register(&mut api);
    selection::register(&mut api);
    grid::register(&mut api);
    route::register(&mut api);
    dice::register(&mut api);
    combat::register(&mut api);
    player::register(&mut api);
    api
}

/// Gives an engine the API. `properties` are the names that the scripts use after a dot.
pub(super) fn install(
    engine: &mut Engine,
    stage: &Rc<Stage>,
    declarations: &Rc<Declarations>,
    properties: &FxHashSet<String>,
) {
    let mut module = build(stage, declarations).module;
    properties::register(&mut module, properties);
    FuncRegistration::new(LAP).set_into_module(&mut module, |site: i64| meter::lap(site as usize));
    FuncRegistration::new(COPY).set_into_module(&mut module, |value: rhai::Dynamic| value.flatten());
    engine.register_global_module(module.into());
    let (printed, debugged) = (stage.clone(), stage.clone());
    engine.on_print(move |text| printed.log.borrow_mut().push(text.to_owned()));
    engine.on_debug(move |text, _, position| debugged.log.borrow_mut().push(format!("{text} ({position})")));
}

/// The documentation of the whole API.
pub fn sections() -> Vec<Section> {
    let sources = Rc::new(Sources::new(GameSource::BuiltIn(String::new())));
    let mut api = build(&Rc::default(), &Rc::new(Declarations::new(sources, Rc::default())));
    collections::register(&mut api);
    api.sections
}

/// Stands first in the parameters of a function that calls back into scripts.
type Call<'a> = NativeCallContext<'a>;
