//! What a world is made from: its rules and its options.

use std::rc::Rc;

use rusqlite::Connection;

use super::replica::encode;
use crate::play::{Options, Setup, Table};
use crate::script::Rules;
use crate::script::fault::Faults;
use crate::script::halt::Halt;
use crate::script::meter::Meter;
use crate::script::source::Sources;
use crate::storage::database::damaged;

pub type Compile = fn(Sources) -> Result<Rc<Rules>, Faults>;

/// The built-in scripts are stored with the rest, so that a later release plays the same game.
pub fn store(database: &Connection, rules: &Rules, options: &Options) -> Result<(), Halt> {
    let sources = rules.sources.pin(rules.program.files());
    database.execute("DELETE FROM origin", [])?;
    Ok(database.execute("INSERT INTO origin VALUES (?1, ?2)", [encode(&sources)?, encode(options)?]).map(drop)?)
}

/// A table under the stored rules, which has no world yet.
pub fn empty_table(database: &Connection, compile: Compile, meter: &Meter) -> Result<Table, Halt> {
    let (sources, options): (String, String) =
        database.query_row("SELECT sources, options FROM origin", [], |row| row.try_into())?;
    let options = serde_json::from_str(&options).map_err(damaged)?;
    let rules = compile(serde_json::from_str(&sources).map_err(damaged)?).map_err(Halt::Fault)?;
    Ok(Table::empty(rules, &Setup { options, is_shared: true, meter: meter.clone(), ..Setup::default() }))
}
