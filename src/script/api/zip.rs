//! Turning columns into rows, and rows into columns, without a loop in the script.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::grid::Sheet;
use crate::script::data;
use crate::script::registry::Api;
use crate::script::{Fallible, meter};

pub fn register(api: &mut Api) {
    api.add(
        "zipped(columns: any) -> array",
        "Rows made from columns, each an array or a grid, for as long as the shortest lasts. An array of columns gives \
         arrays, as `table` wants them, and a map of columns gives maps.",
        zipped,
    );
    api.add(
        "array.plucked(key: string) -> array",
        "That entry of each map in an array.",
        |items: &mut Array, key: &str| plucked(items, key),
    );
    api.also("List.plucked(key: string) -> array", |items: data::List, key: &str| plucked(&items.0, key));
}

fn zipped(given: Dynamic) -> Fallible<Array> {
    if data::is_list(&given) {
        let columns = read(Rc::unwrap_or_clone(data::items(given)?))?;
        return rows(&columns, |row| Dynamic::from_array(columns.iter().map(|column| column[row].clone()).collect()));
    }
    let mut pattern: Map = Rc::unwrap_or_clone(data::entries(given)?);
    let columns = read(pattern.values_mut().map(Dynamic::take))?;
    rows(&columns, |row| {
        let mut entries = pattern.clone();
        entries.values_mut().zip(&columns).for_each(|(value, column)| *value = column[row].clone());
        Dynamic::from_map(entries)
    })
}

fn read(columns: impl IntoIterator<Item = Dynamic>) -> Fallible<Vec<Rc<Array>>> {
    let read = |column: Dynamic| match column.try_cast_result::<Sheet>() {
        Ok(sheet) => Ok(Rc::new(sheet.grid()?.cells().iter().map(|&cell| Dynamic::from_int(cell)).collect())),
        Err(other) => data::items(other),
    };
    columns
        .into_iter()
        .map(|column| read(column).and_then(|items| meter::charge(items.len()).map(|()| items)))
        .collect()
}

fn rows(columns: &[Rc<Array>], row: impl Fn(usize) -> Dynamic) -> Fallible<Array> {
    let count = columns.iter().map(|column| column.len()).min().unwrap_or(0);
    let mut rows = Vec::with_capacity(count);
    (0..count).try_for_each(|index| meter::charge(columns.len()).map(|()| rows.push(row(index))))?;
    Ok(rows)
}

fn plucked(items: &Array, key: &str) -> Fallible<Array> {
    meter::charge(items.len())?;
    items.iter().map(|item| data::with_entry(item, key, |entry| Ok(entry.clone()))).collect()
}
