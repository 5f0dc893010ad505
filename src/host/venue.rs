//! A world that is open in this process, for one visitor or for a server's many.

use std::collections::BTreeSet;
use std::path::Path;

use super::alerts::{self, Alerts};
use super::clock::now;
use super::duties::Duties;
use super::origin::Compile;
use super::stay::Stay;
use super::visitor::{Attending, Visitor};
use super::{chat, commands};
use crate::kernel::Seat;
use crate::kernel::world::Clock;
use crate::play::{Game, Reply};
use crate::script::halt::Halt;
use crate::script::meter::Meter;
use crate::script::output::Block;
use crate::storage::world_file::WorldFile;

pub struct Venue {
    game: Game,
    stay: Stay,
    duties: Duties,
}

/// Signs of life, by which a server can tell when to look again.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Pulse {
    /// Changes with anything that any process writes.
    pub writes: (i64, u64),
    /// Changes with what concerns everyone: the turn, the chat and the rules.
    pub common: (Clock, i64, u32),
}

impl Venue {
    /// Also returns what has to be said of opening it.
    pub fn open(path: &Path, meter: Meter, compile: Compile) -> Result<(Self, Vec<String>), Halt> {
        let (file, warnings) = WorldFile::open(path)?;
        let (stay, game) = Stay::begin(file, compile, meter, commands::declarations)?;
        Ok((Self { game, stay, duties: Duties::default() }, warnings))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn into_parts(self) -> (Game, Stay) {
        (self.game, self.stay)
    }

    /// Serves one visitor. Between two calls, any other may be served.
    pub fn attend<T>(&mut self, visitor: &mut Visitor, work: impl FnOnce(&mut Attending) -> T) -> T {
        visitor.attend(&mut self.stay, &mut self.game, &mut self.duties, work)
    }

    /// What someone who has yet to log in is told.
    pub fn greeting(&self) -> Reply {
        let (name, round) = (&self.game.table().rules().manifest.about.name, self.game.table().world().clock().round);
        let welcome = format!("This is a shared world of {name}, at round {round}.");
        let advice = "Type `login NAME`, or `register NAME` if you are new. In a file, the password follows the name.";
        Reply { output: vec![Block::text(welcome), Block::text(advice)], ..Reply::default() }
    }

    pub fn limits_connect_time(&self) -> bool {
        self.stay.standing.settings.limits.daily_minutes > 0
    }

    /// It changes whenever the rules or the whole game are replaced.
    pub fn edition(&self) -> u32 {
        self.stay.copy.edition
    }

    pub fn pulse(&self) -> Result<Pulse, Halt> {
        let database = &self.stay.file.database;
        let of_others = database.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))?;
        let common = (self.game.table().world().clock(), chat::newest(database)?, self.stay.copy.edition);
        Ok(Pulse { writes: (of_others, database.total_changes()), common })
    }

    /// The seats whose own things have changed since this was last asked.
    pub fn take_touched(&mut self) -> BTreeSet<Seat> {
        std::mem::take(&mut self.stay.copy.replica.touched)
    }

    pub fn take_alerts(&mut self) -> Result<Option<Alerts>, Halt> {
        let Some(webhook) = self.stay.standing.settings.policy.webhook.clone() else { return Ok(None) };
        let lines = alerts::take(&self.stay.file.database, now()?)?;
        Ok((!lines.is_empty()).then_some(Alerts { webhook, lines }))
    }
}
