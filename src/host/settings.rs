//! What a world's administrators can change.

use rusqlite::{Connection, params};
use serde::Deserialize;

use super::policy::Policy;
use super::replica::encode;
use crate::script::halt::Halt;
use crate::storage::database::damaged;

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

#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// In a game with a pace, when the present round began, in seconds since 1970.
    pub round_began: Option<u64>,
    pub limits: Limits,
    pub policy: Policy,
}

impl Settings {
    pub fn insert(&self, database: &Connection) -> Result<(), Halt> {
        database.execute("INSERT INTO settings (players, daily_minutes, idle_days) VALUES (0, 0, 0)", [])?;
        self.update(database)
    }

    pub fn read(database: &Connection) -> Result<Self, Halt> {
        let mut query =
            database.prepare_cached("SELECT round_began, players, daily_minutes, idle_days, policy FROM settings")?;
        let (round_began, players, daily_minutes, idle_days, policy): (_, _, _, _, String) =
            query.query_row([], |row| row.try_into())?;
        let policy = serde_json::from_str(&policy).map_err(damaged)?;
        Ok(Self { round_began, limits: Limits { players, daily_minutes, idle_days }, policy })
    }

    pub fn update(&self, database: &Connection) -> Result<(), Halt> {
        let Limits { players, daily_minutes, idle_days } = self.limits;
        let update =
            "UPDATE settings SET round_began = ?1, players = ?2, daily_minutes = ?3, idle_days = ?4, policy = ?5";
        let values = params![self.round_began, players, daily_minutes, idle_days, encode(&self.policy)?];
        Ok(database.prepare_cached(update)?.execute(values).map(drop)?)
    }

    /// Starts every clock from this time.
    pub fn start_clocks(&mut self, time: u64) {
        (self.round_began, self.policy.turn_began, self.policy.season_began) = (Some(time), time, time);
        self.policy.hold.iter_mut().for_each(|hold| hold.since = time);
    }

    /// Ends a hold at this time. The clocks go on from where they stood.
    pub fn resume(&mut self, time: u64) {
        let Some(hold) = self.policy.hold.take() else { return };
        let Policy { turn_began, season_began, .. } = &mut self.policy;
        for clock in self.round_began.iter_mut().chain([turn_began, season_began]) {
            *clock = (*clock).min(hold.since).saturating_add(time.saturating_sub(hold.since));
        }
    }
}
