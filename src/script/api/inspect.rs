//! Showing what a handle holds. Everything is read through the handle's own functions, so a view shows no secrets.

use rhai::{Array, Dynamic, Map, Module};

use super::Entity;
use super::grid::Sheet;
use super::selection::Selection;
use super::store::Store;
use crate::script::data::{self, List, Record};
use crate::script::registry::Call;
use crate::script::{Fallible, meter};

/// The most members of a selection, and rows or columns of a grid, that are printed.
const MOST_SHOWN: usize = 100;

pub fn register(module: &mut Module) {
    module.set_native_fn("inspect", inspect);
    printable::<Entity>(module);
    printable::<Selection>(module);
    printable::<Store>(module);
    printable::<Sheet>(module);
    printable::<Array>(module);
    printable::<Map>(module);
    printable::<List>(module);
    printable::<Record>(module);
}

fn printable<T: Clone + 'static>(module: &mut Module) {
    for name in ["print", "debug", "to_string", "to_debug"] {
        module.set_native_fn(name, |call: Call, value: T| Ok(show(&call, &Dynamic::from(value))));
    }
}

/// A value as `print` shows it.
pub fn show(call: &Call, value: &Dynamic) -> String {
    data::literal_with(value, &|handle| {
        let shown = show_handle(call, handle).and_then(|text| meter::charge(text.len()).map(|()| text));
        shown.unwrap_or_else(|_| data::type_name(handle).to_owned())
    })
}

fn show_handle(call: &Call, handle: &Dynamic) -> Fallible<String> {
    Ok(match data::type_name(handle) {
        "Entity" => inspect_one(call, handle).unwrap_or_else(|_| "Entity (gone)".into()),
        "Store" => inspect_one(call, handle)?,
        "Selection" => show_selection(call, handle)?,
        "Grid" => show_grid(call, handle)?,
        other => other.to_owned(),
    })
}

fn show_selection(call: &Call, selection: &Dynamic) -> Fallible<String> {
    let count = data::amount(data::int(&ask(call, selection, "count")?)?)?;
    let first = call.call_native_fn::<Dynamic>("limit", (selection.clone(), MOST_SHOWN as i64))?;
    let mut members = inspect_members(call, &first)?;
    members.extend(count.checked_sub(MOST_SHOWN).filter(|&more| more > 0).map(|more| format!("and {more} more")));
    Ok(format!("[{}]", members.join(", ")))
}

fn show_grid(call: &Call, sheet: &Dynamic) -> Fallible<String> {
    let grid = sheet.flatten_clone().cast::<Sheet>().grid()?;
    let columns = data::amount(data::int(&ask(call, sheet, "get$columns")?)?)?;
    let rows = data::amount(data::int(&ask(call, sheet, "get$rows")?)?)?;
    let corner = || grid.cells().chunks(columns.max(1)).take(MOST_SHOWN).map(|row| row.iter().take(MOST_SHOWN));
    let width = corner().flatten().map(|cell| cell.to_string().len()).max().unwrap_or(0);
    let mut text = format!("Grid of {rows} by {columns}");
    if rows.max(columns) > MOST_SHOWN {
        text += ", from its top left corner";
    }
    for row in corner() {
        text.push('\n');
        text.extend(row.map(|cell| format!(" {cell:width$}")));
    }
    Ok(text)
}

/// A value as `eval` shows it, which is in full.
fn inspect(call: Call, value: Dynamic) -> Fallible<String> {
    match data::type_name(&value) {
        "Selection" => Ok(inspect_members(&call, &value)?.join("\n")),
        _ => inspect_one(&call, &value),
    }
}

fn inspect_members(call: &Call, selection: &Dynamic) -> Fallible<Vec<String>> {
    data::items(ask(call, selection, "to_array")?)?.iter().map(|entity| inspect_one(call, entity)).collect()
}

fn inspect_one(call: &Call, value: &Dynamic) -> Fallible<String> {
    Ok(match data::type_name(value) {
        "Entity" => data::literal(&ask(call, value, "to_map")?),
        "Grid" => data::literal(&ask(call, value, "to_array")?),
        "Store" => {
            let (store, keys) = (value.flatten_clone().cast::<Store>(), data::strings(ask(call, value, "keys")?)?);
            let entries = keys.iter().map(|key| Ok((key.into(), store.get(key)?)));
            data::literal(&entries.collect::<Fallible<Map>>()?.into())
        }
        _ => data::literal(value),
    })
}

fn ask(call: &Call, handle: &Dynamic, method: &str) -> Fallible<Dynamic> {
    call.call_native_fn(method, (handle.flatten_clone(),))
}
