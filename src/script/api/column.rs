//! Columns: a value for each of many entities or lines, without a loop in the script.

use std::fmt::Write;
use std::rc::Rc;

use rhai::Dynamic;

use super::grid::Sheet;
use crate::kernel::batch::Column;
use crate::kernel::ensure;
use crate::kernel::grid::Grid;
use crate::kernel::value::Value;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

/// Reads a grid, a labelled grid or a single value as a column of `count` rows.
pub fn read(given: &Dynamic, count: usize) -> Fallible<Column> {
    let column = match (given.read_lock::<Column>(), given.read_lock::<Sheet>()) {
        (Some(column), _) => column.clone(),
        (_, Some(sheet)) => Column::Numbers(sheet.grid()?),
        _ => Column::Same(data::to_value(given)?),
    };
    if let Column::Numbers(grid) | Column::Labels(grid, _) = &column {
        ensure!(grid.cells().len() == count, "expected {count} values, but a column has {}.", grid.cells().len());
    }
    meter::charge(count)?;
    Ok(column)
}

pub fn register(api: &mut Api) {
    api.name_type::<Column>("Column");
    api.section(
        "Columns",
        When::Playing,
        "A grid of one row serves as a *column*: a number for each of many things. `lookup` gathers from one, so \
         `wanted.listed().lookup(column)` filters it. Where a function takes columns, a single value stands for a \
         column that is the same throughout.",
        r#"let places = game.dice.grid(game.rows, game.columns, 0, 2).listed();
let units = game.create_many("unit", places.columns, #{ place: places, hits: 3 });
say(csv(units.count(), [places, (places % 2).labelled(["even", "odd"])]));"#,
    );
    api.add(
        "Grid.listed() -> Grid",
        "A column of squares in reading order, each as many times as its cell says.",
        |sheet: Sheet| -> Fallible<Sheet> {
            let listed = sheet.whole()?.listed()?;
            meter::charge(listed.cells().len())?;
            Ok(listed.into())
        },
    );
    api.add("Grid.sums_before() -> Grid", "For each cell, the sum of those before it.", |sheet: Sheet| {
        sheet.derive(Grid::sums_before)
    });
    api.add(
        "Grid.order() -> Grid",
        "A column of its squares, from the lowest cell to the highest. Ties keep their order.",
        |sheet: Sheet| sheet.derive(Grid::order),
    );
    api.add(
        "Grid.labelled(values: array) -> Column",
        "A column of any plain data: the entry that each cell indexes.",
        labelled,
    );
    api.add(
        "csv(count: int, columns: array) -> string",
        "That many lines of comma-separated values. Text is quoted where it must be, and gets a leading `'` if a \
         spreadsheet would take it for a formula.",
        csv,
    );
}

fn labelled(sheet: Sheet, values: Dynamic) -> Fallible<Column> {
    let values: Rc<[Value]> = data::items(values)?.iter().map(data::to_value).collect::<Fallible<_>>()?;
    let indexes = sheet.whole()?;
    match indexes.cells().iter().find(|&&index| !(0..values.len() as i64).contains(&index)) {
        Some(index) => Err(format!("an array of {} values has none for {index}.", values.len()).into()),
        None => Ok(Column::Labels(indexes, values)),
    }
}

fn csv(count: i64, columns: Dynamic) -> Fallible<String> {
    let count = data::amount(count)?;
    let columns = data::items(columns)?.iter().map(|given| read(given, count)).collect::<Fallible<Vec<_>>>()?;
    ensure!(!columns.is_empty(), "a line needs at least one column.");
    let mut text = String::new();
    for row in 0..count {
        for (index, column) in columns.iter().enumerate() {
            write_field(&mut text, &column.get(row));
            text.push(if index + 1 == columns.len() { '\n' } else { ',' });
            meter::charge(1)?;
        }
    }
    Ok(text)
}

fn write_field(out: &mut String, value: &Value) {
    if value.is_number() {
        let _ = write!(out, "{value}");
        return;
    }
    let text = crate::script::output::printable(&value.to_string()).into_owned();
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let quote = if text.contains([',', '"', '\n', '\r']) { "\"" } else { "" };
    out.extend([quote, guard, &text.replace('"', "\"\""), quote]);
}
