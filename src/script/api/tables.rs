//! Reading the tables that scripts show.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use crate::kernel::ensure;
use crate::kernel::value::Value;
use crate::script::output::Table;
use crate::script::{Fallible, data, meter};

pub fn details(name: &str, pairs: Dynamic) -> Fallible<Table> {
    let mut table = Table { upright: true, ..Table::new(name, &[], vec![Vec::new()]) };
    for pair in Rc::unwrap_or_clone(data::items(pairs)?) {
        let pair = data::items(pair)?;
        let [name, value, unit @ ..] = pair.as_slice() else {
            return Err("expected pairs, each as [name, value].".into());
        };
        ensure!(unit.len() <= 1, "expected pairs, each as [name, value].");
        table.columns.push(data::string(name)?);
        table.rows[0].push(data::to_value(value)?);
        table.units.push(unit.first().map(data::string).transpose()?.unwrap_or_default());
    }
    Ok(table)
}

pub fn table(name: &str, columns: Dynamic, rows: Dynamic) -> Fallible<Table> {
    let columns = data::strings(columns)?;
    let read = |row: Dynamic| -> Fallible<Vec<Value>> {
        let cells = data::items(row)?;
        ensure!(
            cells.len() == columns.len(),
            "a row of `{name}` has {} cells for {} columns.",
            cells.len(),
            columns.len()
        );
        cells.iter().map(data::to_value).collect()
    };
    let rows = Rc::unwrap_or_clone(data::items(rows)?).into_iter().map(read).collect::<Fallible<_>>()?;
    Ok(Table { columns, ..Table::new(name, &[], rows) })
}

pub fn tabulate(name: &str, columns: Dynamic, maps: Dynamic) -> Fallible<Table> {
    let sources = data::items(columns)?.iter().map(Source::read).collect::<Fallible<Vec<_>>>()?;
    let mut rows = Vec::new();
    for map in data::items(maps)?.iter() {
        meter::charge(sources.len())?;
        let mut row = Vec::with_capacity(sources.len());
        sources.iter().try_for_each(|source| source.cell(map).map(|cell| row.push(cell)))?;
        rows.push(row);
    }
    Ok(Table::new(name, &sources.iter().map(|source| source.name.as_str()).collect::<Vec<_>>(), rows))
}

/// Where a column's cells come from.
struct Source {
    name: ImmutableString,
    path: ImmutableString,
    divisor: Option<f64>,
}

impl Source {
    fn read(column: &Dynamic) -> Fallible<Self> {
        let read = |name: &Dynamic, path: &Dynamic, divisor| {
            Some(Self { name: name.clone().try_cast()?, path: path.clone().try_cast()?, divisor })
        };
        let source = match data::items(column.clone())?.as_slice() {
            [name, path] => read(name, path, None),
            [name, path, divisor] => divisor.as_float().ok().and_then(|divisor| read(name, path, Some(divisor))),
            _ => None,
        };
        let is_shallow = |source: &Self| source.path.matches('.').count() < Value::MAX_DEPTH;
        Ok(source.filter(is_shallow).ok_or("expected columns, each as [name, key] or [name, key, decimal number].")?)
    }

    fn cell(&self, map: &Dynamic) -> Fallible<Value> {
        match (at_path(map, &self.path)?, self.divisor) {
            (value, None) => Ok(value),
            (Value::Int(number), Some(divisor)) => data::to_value(&(number as f64 / divisor).into()),
            (Value::Float(number), Some(divisor)) => data::to_value(&(number / divisor).into()),
            (other, _) => Err(format!("`{}` must be a number, not {}.", self.path, other.type_name()).into()),
        }
    }
}

fn at_path(map: &Dynamic, path: &str) -> Fallible<Value> {
    match path.split_once('.') {
        Some((key, rest)) => data::with_entry(map, key, |inner| at_path(inner, rest)),
        None => data::with_entry(map, path, data::to_value),
    }
}
