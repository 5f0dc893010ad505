//! An engine that can reach nothing outside itself, with Rhai's unbounded and silently failing
//! built-ins replaced.

use std::rc::Rc;

use rhai::packages::{
    BasicArrayPackage, BasicMapPackage, BasicMathPackage, CorePackage, LogicPackage, MoreStringPackage, Package,
};
use rhai::{Array, Dynamic, Engine, ImmutableString, Map, Module};

use super::registry::Api;
use super::{Fallible, collections, data, meter};

// Rhai's own defaults differ between debug and release builds.
const MAX_CALL_LEVELS: usize = 200;
const MAX_EXPRESSION_DEPTH: usize = 200;

thread_local! {
    static LANGUAGE: [Rc<Module>; 2] = language();
}

/// An engine that only parses.
pub fn parser() -> Engine {
    // Closures are named by a hash, which must not vary between runs. Only the first call counts.
    let _ = rhai::config::hashing::set_hashing_seed(Some([1, 2, 3, 4]));
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH).disable_symbol("eval");
    engine
}

/// An engine with the language and nothing of the game.
pub fn engine() -> Engine {
    let mut engine = parser();
    engine.set_max_call_levels(MAX_CALL_LEVELS).set_fail_on_invalid_map_property(true);
    engine.on_progress(|_| (!meter::tick()).then_some(Dynamic::UNIT));
    LANGUAGE.with(|modules| {
        for module in modules {
            engine.register_global_module(module.clone());
        }
    });
    engine
}

/// Rhai's packages, then what overrides them.
fn language() -> [Rc<Module>; 2] {
    let mut standard = Module::new();
    CorePackage::init(&mut standard);
    LogicPackage::init(&mut standard);
    BasicMathPackage::init(&mut standard);
    BasicArrayPackage::init(&mut standard);
    BasicMapPackage::init(&mut standard);
    MoreStringPackage::init(&mut standard);
    // Left lazy, they are searched one by one for every call that a closure makes.
    standard.register_lazy_functions();
    let mut api = Api::default();
    collections::register(&mut api);
    let mut replacements = api.module;
    forbid(&mut replacements);
    bound_growth(&mut replacements);
    bound_printing(&mut replacements);
    [standard.into(), replacements.into()]
}

fn forbid(module: &mut Module) {
    fn no(reason: &str) -> Fallible<()> {
        Err(reason.into())
    }
    const SLEEP: &str = "scripts have no clock, so they cannot sleep.";
    const EXIT: &str = "`exit` would end a command halfway. Use `return`, or `refuse` to take it all back.";
    module.set_native_fn("sleep", |_: i64| no(SLEEP));
    module.set_native_fn("sleep", |_: f64| no(SLEEP));
    module.set_native_fn("exit", || no(EXIT));
    module.set_native_fn("exit", |_: Dynamic| no(EXIT));
    module.set_native_fn("parse_json", |_: &str| no("`parse_json` runs text as code, which scripts cannot do."));
    module.set_native_fn("to_blob", |_: &str| no("scripts have no blobs."));
}

/// These make one large allocation, so the meter has to be asked first.
fn bound_growth(module: &mut Module) {
    fn pad(text: &mut ImmutableString, length: i64, padding: &str) -> Fallible<()> {
        let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
        meter::reserve(missing.saturating_mul(size_of::<char>()))?;
        text.make_mut().extend(padding.chars().cycle().take(missing));
        Ok(())
    }
    fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Fallible<()> {
        meter::reserve(text.len() + text.matches(old).count().saturating_mul(new.len()))?;
        *text = text.replace(old, new).into();
        Ok(())
    }
    fn pieces<T: Into<Dynamic>>(pieces: impl Iterator<Item = T> + Clone) -> Fallible<Array> {
        const BYTES_PER_PIECE: usize = 64;
        meter::reserve(pieces.clone().count() * BYTES_PER_PIECE)?;
        Ok(pieces.map(Into::into).collect())
    }
    type Text = ImmutableString;
    module.set_native_fn("pad", pad);
    module.set_native_fn("pad", |text: &mut Text, length: i64, padding: char| pad(text, length, &padding.to_string()));
    module.set_native_fn("replace", replace);
    module.set_native_fn("replace", |text: &mut Text, old: char, new: &str| replace(text, &old.to_string(), new));
    module.set_native_fn("to_chars", |text: &str| pieces(text.chars()));
    module.set_native_fn("split", |text: &str, mark: &str| pieces(text.split(mark)));
    module.set_native_fn("split", |text: &str, mark: char| pieces(text.split(mark)));
    module.set_native_fn("pad", |items: &mut Array, length: i64, item: Dynamic| {
        let length = usize::try_from(length).unwrap_or(0);
        meter::reserve(length.saturating_mul(size_of::<Dynamic>()))?;
        while items.len() < length {
            meter::charge(1)?;
            items.push(item.clone());
        }
        Ok(())
    });
}

/// Rhai's own versions recurse without limit.
fn bound_printing(module: &mut Module) {
    for name in ["print", "debug", "to_string", "to_debug"] {
        module.set_native_fn(name, |items: Array| Ok(data::literal(&items.into())));
        module.set_native_fn(name, |entries: Map| Ok(data::literal(&entries.into())));
        module.set_native_fn(name, |list: data::List| Ok(data::literal(&Dynamic::from(list))));
        module.set_native_fn(name, |record: data::Record| Ok(data::literal(&Dynamic::from(record))));
    }
    module.set_native_fn("to_json", |entries: Map| {
        serde_json::to_string(&data::to_value(&entries.into())?).map_err(|cause| cause.to_string().into())
    });
}
