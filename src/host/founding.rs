//! Making a shared world.

use std::path::Path;

use super::accounts::{Account, checked_login};
use super::clock::now;
use super::password::Hasher;
use super::settings::Settings;
use super::{origin, replica};
use crate::play::Table;
use crate::script::halt::Halt;
use crate::storage::world_file::WorldFile;

/// The first administrator's account.
pub const FOUNDER: i64 = 1;

pub struct Founder<'a> {
    pub name: &'a str,
    /// Without one, only the server's owner gets in as them, and they are taken to want a seat.
    pub password: Option<&'a str>,
}

/// Makes a world file from a game that has just begun. Returns what has to be said of it.
pub fn create(path: &Path, table: &Table, founder: &Founder) -> Result<Vec<String>, Halt> {
    let (seating, name, now) = (table.seating(), checked_login(founder.name)?, now()?);
    let hash = founder.password.map(|password| Hasher::default().hash(password)).transpose()?;
    let mut account = Account { is_admin: true, ..Account::new(&name, hash.unwrap_or_default(), now) };
    // Elsewhere seats are few, and an administrator may only want to keep order.
    if table.rules().manifest.about.drop_in || founder.password.is_none() {
        account.seat = seating.free_seat();
        account.seat.map(|seat| seating.welcome(seat, &name)).transpose()?;
    }
    let mut settings = Settings { limits: seating.limits()?, ..Settings::default() };
    settings.start_clocks(now);
    if settings.limits.players > 0 {
        // A seat that nobody may take would hold the game up for ever.
        let needed = seating.humans() as u32 + u32::from(account.seat.is_none());
        settings.limits.players = settings.limits.players.max(needed);
    }
    let made = WorldFile::create(path, |database| {
        origin::store(database, table.rules(), table.options())?;
        settings.insert(database)?;
        replica::replace_world(database, &table.mirror())?;
        account.insert(database)
    });
    made.map_err(|halt| Halt::Refused(format!("cannot create {}: {halt}", path.display())))
}
