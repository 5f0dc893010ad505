//! The functions that scripts call, a file for each subject.

/// A closure that has its own clone of a shared value.
macro_rules! sharing {
    ($shared:ident, $closure:expr) => {{
        let $shared = $shared.clone();
        $closure
    }};
}

mod assertions;
mod bots;
mod bytes;
mod column;
mod combat;
mod command;
mod declarations;
mod declare;
mod dice;
mod entities;
mod entity;
mod game;
mod grid;
mod hosting;
mod inspect;
mod maps;
mod mods;
mod output;
mod page;
mod parts;
mod picture;
mod player;
mod properties;
mod route;
mod selection;
mod store;
mod tables;
mod theme;
mod turns;
mod types;
mod wrap;
mod zip;

use std::rc::Rc;

use rhai::Engine;
use rustc_hash::FxHashSet;

pub use self::bytes::Bytes;
pub use self::declarations::Declarations;
pub use self::entity::Entity;
pub use self::game::Game;
pub use self::output::pairs;
use super::collections;
use super::extension::Extension;
use super::registry::{Api, Section};
use super::source::{GameSource, Sources};
use super::stage::Stage;

fn build(declarations: &Rc<Declarations>) -> Api {
    let mut api = Api::default();
    declare::register(&mut api, declarations);
    command::register(&mut api, declarations);
    mods::register(&mut api, declarations);
    wrap::register(&mut api, declarations);
    types::register(&mut api, declarations);
    theme::register(&mut api, declarations);
    output::register(&mut api);
    picture::register(&mut api);
    game::register(&mut api);
    turns::register(&mut api);
    store::register(&mut api);
    entities::register(&mut api);
    selection::register(&mut api);
    grid::register(&mut api);
    column::register(&mut api);
    zip::register(&mut api);
    route::register(&mut api);
    dice::register(&mut api);
    combat::register(&mut api);
    player::register(&mut api);
    hosting::register(&mut api);
    bots::register(&mut api);
    page::register(&mut api, declarations);
    parts::register(&mut api);
    maps::register(&mut api);
    assertions::register(&mut api);
    bytes::register(&mut api, declarations);
    api
}

/// Gives an engine the API. `properties` are the names that the scripts use after a dot.
pub(super) fn install(engine: &mut Engine, declarations: &Rc<Declarations>, properties: &FxHashSet<String>) {
    let mut module = build(declarations).module;
    properties::register(&mut module, properties);
    inspect::register(&mut module);
    engine.register_global_module(module.into());
    engine.on_print(|text| Stage::current().log.borrow_mut().push(text.to_owned()));
    engine.on_debug(|text, _, position| Stage::current().log.borrow_mut().push(format!("{text} ({position})")));
}

/// The documentation of the whole API.
pub fn sections(extension: &'static Extension) -> Vec<Section> {
    let sources = Rc::new(Sources::new(GameSource::BuiltIn(String::new())));
    let mut api = build(&Rc::new(Declarations::new(sources, Rc::default(), Rc::default(), extension, &[])));
    collections::register(&mut api);
    api.sections
}
