//! How a world is run: who may enter, and what happens when. Times are seconds since 1970, and each length is off at 0.

use serde::{Deserialize, Serialize};

use super::clock::{DAY, HOUR, MINUTE, date};
use crate::play::Options;
use crate::script::halt::Halt;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Admission {
    #[default]
    Open,
    Invitation,
    Approval,
}

/// A time in which nobody plays, and the world's clocks stand still.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Hold {
    pub since: u64,
    pub until: Option<u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    /// Raised whenever the rules, the options or the whole game are replaced, so that every process starts afresh.
    pub edition: u32,
    pub admission: Admission,
    pub hold: Option<Hold>,
    pub turn_minutes: u32,
    /// The AI that plays a turn which is ended for someone.
    pub stand_in: Option<String>,
    /// When the turn last passed, or the game ended.
    pub turn_began: u64,
    pub season: u32,
    pub season_began: u64,
    pub season_days: u32,
    /// From the end of a game to the next season.
    pub break_hours: u32,
    /// Options that change with the next season.
    pub next_options: Options,
    pub backup_hours: u32,
    pub backups_kept: u32,
    pub last_backup: u64,
    pub webhook: Option<String>,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            edition: 0,
            admission: Admission::Open,
            hold: None,
            turn_minutes: 0,
            stand_in: None,
            turn_began: 0,
            season: 1,
            season_began: 0,
            season_days: 0,
            break_hours: 0,
            next_options: Options::new(),
            backup_hours: 0,
            backups_kept: 7,
            last_backup: 0,
            webhook: None,
        }
    }
}

fn after(start: u64, count: u32, unit: u64) -> Option<u64> {
    (count > 0).then(|| start.saturating_add(u64::from(count) * unit))
}

impl Policy {
    pub fn turn_ends(&self) -> Option<u64> {
        after(self.turn_began, self.turn_minutes, MINUTE)
    }

    pub fn season_ends(&self, is_over: bool) -> Option<u64> {
        let after_break = after(self.turn_began, self.break_hours, HOUR).filter(|_| is_over);
        after(self.season_began, self.season_days, DAY).into_iter().chain(after_break).min()
    }

    pub fn next_backup(&self) -> Option<u64> {
        after(self.last_backup, self.backup_hours, HOUR)
    }

    /// Why nobody may play just now, if nobody may.
    pub fn hindrance(&self) -> Option<String> {
        self.hold.map(|hold| {
            hold.until.map_or("The world is paused.".into(), |time| format!("Play starts at {} UTC.", date(time)))
        })
    }

    pub fn need_running(&self) -> Result<(), Halt> {
        self.hindrance().map_or(Ok(()), |reason| Err(Halt::Refused(reason)))
    }
}
