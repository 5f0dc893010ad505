//! What a world was made from, and what its administrators can change.

use std::collections::BTreeMap;

use rusqlite::{Connection, params};
use serde::Deserialize;

use super::replica::encode;
use crate::kernel::value::Value;
use crate::play::Table;
use crate::script::halt::Halt;
use crate::script::source::Sources;
use crate::storage::database::damaged;

/// The rules, with the built-in scripts among them, so that a later release plays the same game.
pub struct Origin {
    pub sources: Sources,
    pub options: BTreeMap<String, Value>,
}

impl Origin {
    pub fn of(table: &Table) -> Self {
        let rules = table.rules();
        Self { sources: rules.sources.pin(rules.program.files()), options: table.options().clone() }
    }

    pub fn insert(&self, database: &Connection) -> Result<(), Halt> {
        database.execute("INSERT INTO origin VALUES (?1, ?2)", [encode(&self.sources)?, encode(&self.options)?])?;
        Ok(())
    }

    pub fn read(database: &Connection) -> Result<Self, Halt> {
        let (sources, options): (String, String) =
            database.query_row("SELECT sources, options FROM origin", [], |row| row.try_into())?;
        let sources = serde_json::from_str(&sources).map_err(damaged)?;
        Ok(Self { sources, options: serde_json::from_str(&options).map_err(damaged)? })
    }
}

/// Each is off at 0.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Accounts, administrators included.
    pub players: u32,
    pub daily_minutes: u32,
    /// How long an account must be unused before a newcomer to a full world may take it over.
    pub idle_days: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    /// In a game with a pace, when the present round began, in seconds since 1970.
    pub round_began: Option<u64>,
    pub limits: Limits,
}

impl Settings {
    pub fn insert(&self, database: &Connection) -> Result<(), Halt> {
        database.execute("INSERT INTO settings (players, daily_minutes, idle_days) VALUES (0, 0, 0)", [])?;
        self.update(database)
    }

    pub fn read(database: &Connection) -> Result<Self, Halt> {
        let mut query =
            database.prepare_cached("SELECT round_began, players, daily_minutes, idle_days FROM settings")?;
        let (round_began, players, daily_minutes, idle_days) = query.query_row([], |row| row.try_into())?;
        Ok(Self { round_began, limits: Limits { players, daily_minutes, idle_days } })
    }

    pub fn update(&self, database: &Connection) -> Result<(), Halt> {
        let Limits { players, daily_minutes, idle_days } = self.limits;
        database.execute(
            "UPDATE settings SET round_began = ?1, players = ?2, daily_minutes = ?3, idle_days = ?4",
            params![self.round_began, players, daily_minutes, idle_days],
        )?;
        Ok(())
    }
}
