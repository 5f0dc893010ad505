//! Keeping one process's copy of the world in step with the file.
//!
//! The file holds a snapshot and the numbered patches since. A command costs what it touched, and because a new
//! snapshot is taken once the patches outweigh the old, joining costs the same however long the world has run.

use std::collections::BTreeSet;

use rusqlite::{Connection, params};
use serde::Serialize;

use crate::kernel::Seat;
use crate::kernel::patch::Patch;
use crate::play::Mirror;
use crate::script::halt::Halt;
use crate::storage::database::{self, damaged};

/// Patches may weigh this many bytes before even the smallest world gets a new snapshot.
const LEAST_BACKLOG: usize = 256 << 10;

#[derive(Default)]
pub struct Replica {
    /// The number of the last patch that the copy has had; `None` until it has a snapshot.
    serial: Option<u32>,
    snapshot_bytes: usize,
    /// The seats whose own things have changed, since this was last emptied.
    pub touched: BTreeSet<Seat>,
}

/// A patch that has been written but not yet committed.
pub struct Appended {
    serial: u32,
    wants_snapshot: bool,
}

pub fn encode(value: &impl Serialize) -> Result<String, Halt> {
    serde_json::to_string(value).map_err(damaged)
}

impl Replica {
    /// Applies what other processes have done. Call it inside a transaction.
    pub fn catch_up(&mut self, database: &Connection, mirror: &Mirror) -> Result<(), Halt> {
        let mut oldest = database.prepare_cached("SELECT min(serial) FROM patches")?;
        let oldest: Option<u32> = oldest.query_row([], |row| row.get(0))?;
        let is_within_reach = |serial: &u32| oldest.is_none_or(|oldest| oldest.saturating_sub(1) <= *serial);
        let mut serial = match self.serial.take().filter(is_within_reach) {
            Some(serial) => serial,
            None => self.load_snapshot(database, mirror)?,
        };
        let mut query =
            database.prepare_cached("SELECT serial, patch FROM patches WHERE serial > ?1 ORDER BY serial")?;
        let mut rows = query.query([serial])?;
        while let Some(row) = rows.next()? {
            serial = serial.saturating_add(1);
            if row.get::<_, u32>(0)? != serial {
                return Err(damaged(format!("change {serial} is missing")));
            }
            let patch: Patch = serde_json::from_str(row.get_ref(1)?.as_str().map_err(damaged)?).map_err(damaged)?;
            self.touched.extend(patch.seats());
            mirror.apply(patch).map_err(|cause| damaged(format!("in change {serial}, {cause}")))?;
        }
        self.serial = Some(serial);
        Ok(())
    }

    fn load_snapshot(&mut self, database: &Connection, mirror: &Mirror) -> Result<u32, Halt> {
        let query = "SELECT serial, world FROM snapshots ORDER BY serial DESC LIMIT 1";
        let (serial, text): (u32, String) = database.query_row(query, [], |row| row.try_into())?;
        let snapshot = serde_json::from_str(&text).map_err(damaged)?;
        mirror.restore(snapshot).map_err(|halt| Halt::Rejected(format!("the world's file is damaged: {halt}")))?;
        self.snapshot_bytes = text.len();
        Ok(serial)
    }

    /// Adds a patch to the file. Call it with the lock held, after catching up.
    pub fn append(&mut self, database: &Connection, patch: &Patch) -> Result<Appended, Halt> {
        let serial = self.serial.and_then(|serial| serial.checked_add(1));
        let serial = serial.ok_or_else(|| damaged("its changes are misnumbered"))?;
        self.touched.extend(patch.seats());
        let text = encode(patch)?;
        database.prepare_cached("INSERT INTO patches VALUES (?1, ?2)")?.execute(params![serial, text])?;
        // Whoever passes the mark sets the count back, and so is the only one to take a snapshot.
        let count =
            "UPDATE settings SET patch_bytes = iif(patch_bytes + ?1 > ?2, 0, patch_bytes + ?1) RETURNING patch_bytes";
        let mark = self.snapshot_bytes.max(LEAST_BACKLOG);
        let backlog: i64 = database.prepare_cached(count)?.query_row([text.len(), mark], |row| row.get(0))?;
        Ok(Appended { serial, wants_snapshot: backlog == 0 })
    }

    /// Notes that a patch of this process's own is in the file for good.
    pub fn confirm(&mut self, database: &Connection, mirror: &Mirror, appended: Appended) {
        self.serial = Some(appended.serial);
        if appended.wants_snapshot {
            // The patches still hold everything, so a failure only puts the snapshot off until the next mark.
            let _ = self.take_snapshot(database, mirror, appended.serial);
        }
    }

    fn take_snapshot(&mut self, database: &Connection, mirror: &Mirror, serial: u32) -> Result<(), Halt> {
        let text = encode(&mirror.snapshot())?;
        self.snapshot_bytes = text.len();
        let lock = database::lock(database)?;
        store_snapshot(database, serial, &text)?;
        Ok(lock.commit()?)
    }
}

/// Puts another world in place of the stored one. Its number is past every patch, so that no snapshot of the old one
/// that is still on its way can displace it.
pub fn replace_world(database: &Connection, mirror: &Mirror) -> Result<(), Halt> {
    let last = "SELECT max(serial) FROM (SELECT serial FROM snapshots UNION ALL SELECT serial FROM patches)";
    let last: Option<u32> = database.query_row(last, [], |row| row.get(0))?;
    database.execute_batch("DELETE FROM patches; UPDATE settings SET patch_bytes = 0")?;
    store_snapshot(database, last.map_or(0, |last| last.saturating_add(1)), &encode(&mirror.snapshot())?)
}

/// Patches since the snapshot that this one replaces are kept, so that those who are playing need not reload.
fn store_snapshot(database: &Connection, serial: u32, text: &str) -> Result<(), Halt> {
    let prune = "DELETE FROM patches WHERE serial < (SELECT max(serial) FROM snapshots)";
    database.execute(prune, [])?;
    database.execute("INSERT OR REPLACE INTO snapshots VALUES (?1, ?2)", params![serial, text])?;
    database.execute("DELETE FROM snapshots WHERE serial < (SELECT max(serial) FROM snapshots)", [])?;
    Ok(())
}
