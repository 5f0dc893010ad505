//! Making a shared world.

use std::path::Path;

use super::accounts::Account;
use super::clock::now;
use super::settings::{Origin, Settings};
use super::{password, replica};
use crate::play::Table;
use crate::script::halt::Halt;
use crate::storage::world_file::WorldFile;

/// Makes a world file from a game that has just begun, with its first administrator. Returns what has to be said of it.
pub fn create(path: &str, table: &Table, admin: &str, password: &str) -> Result<Vec<String>, Halt> {
    let seating = table.seating();
    let mut account = Account { is_admin: true, ..Account::new(admin, password::hash(password)?, now()?) };
    // Elsewhere seats are few, and an administrator may only want to keep order.
    if table.rules().manifest.about.drop_in {
        account.seat = seating.free_seat();
        account.seat.map(|seat| seating.welcome(seat, admin)).transpose()?;
    }
    let mut settings = Settings { round_began: Some(now()?), limits: seating.limits()? };
    if settings.limits.players > 0 {
        // A seat that nobody may take would hold the game up for ever.
        let needed = seating.humans() as u32 + u32::from(account.seat.is_none());
        settings.limits.players = settings.limits.players.max(needed);
    }
    let made = WorldFile::create(Path::new(path), |database| {
        Origin::of(table).insert(database)?;
        settings.insert(database)?;
        replica::store_snapshot(database, 0, &replica::encode(&table.mirror().snapshot())?)?;
        account.insert(database)
    });
    made.map_err(|halt| Halt::Refused(format!("cannot create {path}: {halt}")))
}
