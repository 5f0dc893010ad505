//! Properties whose names the scripts choose: attributes, stored values, layers and theme entries.
//!
//! Rhai would reach these through an indexer, but only after building and discarding an error. A
//! getter and a setter for each name that the scripts use are several times faster.

use std::rc::Rc;

use rhai::{Dynamic, FuncRegistration, ImmutableString, Module};
use rustc_hash::FxHashSet;

use super::grid::Sheet;
use super::store::Store;
use super::{Entity, Game};
use crate::kernel::ensure;
use crate::kernel::schema::{LayerId, Schema};
use crate::script::Fallible;
use crate::script::data::{self, Record};
use crate::script::registry::Call;
use crate::script::suggest::did_you_mean;

pub fn register(module: &mut Module, names: &FxHashSet<String>) {
    for name in names {
        let (read, written): (Rc<str>, Rc<str>) = (name.as_str().into(), name.as_str().into());
        FuncRegistration::new_getter(name).set_into_module(module, move |target: &mut Dynamic| get(target, &read));
        let setter = move |call: Call, target: &mut Dynamic, value: Dynamic| set(&call, target, &written, value);
        FuncRegistration::new_setter(name).with_purity(true).set_into_module(module, setter);
    }
    // For layers that no script names, which `eval` may still ask for.
    module.set_indexer_get_fn(|game: &mut Game, name: ImmutableString| {
        Sheet::layer(&game.access, layer_named(game, &name)?)
    });
}

fn get(target: &Dynamic, name: &str) -> Fallible<Dynamic> {
    if let Some(entity) = target.read_lock::<Entity>() {
        entity.get(name)
    } else if let Some(record) = target.read_lock::<Record>() {
        record.field(name)
    } else if let Some(game) = target.read_lock::<Game>() {
        Sheet::layer(&game.access, layer_named(&game, name)?).map(Dynamic::from)
    } else if let Some(store) = target.read_lock::<Store>() {
        store.get(name)
    } else if target.is_unit() {
        Err(format!("cannot read `{name}` of (), which stands for no value. Test for () first.").into())
    } else {
        Err(format!("{} has no property `{name}`. If it is a function, write `{name}()`.", data::type_name(target))
            .into())
    }
}

fn set(call: &Call, target: &mut Dynamic, name: &str, value: Dynamic) -> Fallible<()> {
    if let Some(store) = target.read_lock::<Store>() {
        return store.set(name, Some(&value));
    }
    if let Some(game) = target.read_lock::<Game>() {
        if value.is::<Store>() {
            return Ok(());
        }
        if let Some(sheet) = value.read_lock::<Sheet>() {
            return set_layer(&game, layer_named(&game, name)?, &sheet);
        }
    }
    let written = target.read_lock::<Entity>().map(|entity| entity.set(name, &value));
    // After `a.b.change()`, Rhai sets `a.b` again, whether or not anything changed.
    let mut is_unchanged = || {
        let current = call.call_native_fn_raw(format!("get${name}"), true, &mut [target]);
        current.is_ok_and(|current| data::literal(&current) == data::literal(&value))
    };
    match written {
        Some(Ok(())) => Ok(()),
        _ if is_unchanged() => Ok(()),
        Some(fault) => fault,
        None if target.is::<Record>() => {
            Err(format!("`{name}` is part of a constant. Copy that with `.to_map()` to change it.").into())
        }
        None if target.is::<Game>() && !super::game::PROPERTIES.split(' ').any(|known| known == name) => {
            Err(format!("the game has no `{name}` to set. Values of your own go in a store, as in `game.me.{name}`.")
                .into())
        }
        None => Err(format!("`{name}` of {} cannot be set.", data::type_name(target)).into()),
    }
}

fn layer_named(game: &Game, name: &str) -> Fallible<LayerId> {
    let world = game.access.world();
    world.schema().layer(name).ok_or_else(|| {
        let layers = world.schema().layers.iter().map(|layer| layer.name.as_str());
        let hint = did_you_mean(name, layers.chain(super::game::PROPERTIES.split(' ')));
        format!("the game has no property or layer `{name}`.{hint} A function is called as `{name}()`, and values of your own go in a store, as in `game.me.{name}`.").into()
    })
}

fn set_layer(game: &Game, layer: LayerId, sheet: &Sheet) -> Fallible<()> {
    let is_itself =
        matches!(sheet, Sheet::Live(access, (live, _)) if *live == layer && access.rights == game.access.rights);
    if !is_itself {
        ensure!(layer != Schema::SEEN, "what a seat has seen changes only through `reveal`.");
        let grid = sheet.whole()?;
        game.access.world_mut()?.set_layer(layer, grid)?;
    }
    Ok(())
}
