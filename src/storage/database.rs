//! A shared world's SQLite database: its tables, connecting, taking turns at it, and what its errors mean.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::cause::cause;
use crate::script::halt::Halt;

/// "STRP" in ASCII.
const APPLICATION_ID: i64 = 0x5354_5250;
const FORMAT_VERSION: i64 = 1 + MIGRATIONS.len() as i64;
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// Format 1. A new world is made so, and then migrated like an old one.
const TABLES: &str = "
    CREATE TABLE origin (sources TEXT NOT NULL, options TEXT NOT NULL) STRICT;
    CREATE TABLE settings (
        round_began INTEGER, backlog INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL, daily_minutes INTEGER NOT NULL, idle_days INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE snapshots (serial INTEGER PRIMARY KEY, world TEXT NOT NULL) STRICT;
    CREATE TABLE patches (serial INTEGER PRIMARY KEY, patch TEXT NOT NULL) STRICT;
    CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, login TEXT NOT NULL UNIQUE, password_hash TEXT NOT NULL,
        name TEXT NOT NULL, email TEXT NOT NULL, is_admin INTEGER NOT NULL, seat INTEGER UNIQUE,
        last_seen INTEGER NOT NULL, seconds_that_day INTEGER NOT NULL,
        failed_logins INTEGER NOT NULL, last_failure INTEGER NOT NULL
    ) STRICT;";

/// Each leads to the next format. A process of an earlier release that is still connected would know nothing of bans
/// or upgrades, so a column that it writes with every change is renamed, which stops it.
const MIGRATIONS: [&str; 1] = ["
    ALTER TABLE settings RENAME COLUMN backlog TO patch_bytes;
    ALTER TABLE settings ADD COLUMN policy TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE accounts ADD COLUMN access TEXT NOT NULL DEFAULT 'open';
    ALTER TABLE accounts DROP COLUMN failed_logins;
    ALTER TABLE accounts DROP COLUMN last_failure;
    CREATE TABLE strikes (
        subject TEXT NOT NULL, client TEXT NOT NULL, count INTEGER NOT NULL, last INTEGER NOT NULL,
        PRIMARY KEY (subject, client)
    ) STRICT;
    CREATE TABLE journal (
        id INTEGER PRIMARY KEY, time INTEGER NOT NULL, account INTEGER, name TEXT NOT NULL, command TEXT NOT NULL,
        line TEXT NOT NULL, is_admin INTEGER NOT NULL, token TEXT
    ) STRICT;
    CREATE INDEX journal_by_account ON journal (account, command, time);
    CREATE TABLE chat (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, account INTEGER, name TEXT NOT NULL,
        is_admin INTEGER NOT NULL, is_announcement INTEGER NOT NULL, text TEXT NOT NULL
    ) STRICT;
    CREATE TABLE invitations (code TEXT PRIMARY KEY, expires INTEGER NOT NULL) STRICT;
    CREATE TABLE fame (
        season INTEGER NOT NULL, rank INTEGER NOT NULL, player TEXT NOT NULL, title TEXT NOT NULL,
        score INTEGER NOT NULL, ended INTEGER NOT NULL, PRIMARY KEY (season, rank)
    ) STRICT;
    CREATE TABLE alerts (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, text TEXT NOT NULL) STRICT;"];

impl From<rusqlite::Error> for Halt {
    fn from(error: rusqlite::Error) -> Self {
        Self::Rejected(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                format!("the world has been busy for {} seconds, so nothing was done. Try again.", PATIENCE.as_secs())
            }
            Some(ErrorCode::DiskFull) => "the world's disk is full, so nothing was done.".into(),
            // If it was the sync that failed, the change may have reached the disk all the same.
            Some(ErrorCode::SystemIoFailure) => {
                "the world's disk is full or failing. A change was kept whole or not at all: look to see which.".into()
            }
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                "you need leave to write to the world's file, and to the folder that holds it.".into()
            }
            Some(ErrorCode::NotADatabase) => "it is not a Satrap world.".into(),
            _ => return damaged(error),
        })
    }
}

pub fn damaged(cause: impl std::fmt::Display) -> Halt {
    Halt::Rejected(format!("the world's file is damaged: {cause}."))
}

/// Makes the tables in an empty file, and has `fill` put the first rows in.
pub(super) fn fill(database: &Connection, fill: impl FnOnce(&Connection) -> Result<(), Halt>) -> Result<(), Halt> {
    let transaction = lock(database)?;
    database.pragma_update(None, "application_id", APPLICATION_ID)?;
    database.execute_batch(TABLES)?;
    migrate_from(database, 1)?;
    fill(database)?;
    Ok(transaction.commit()?)
}

fn format_version(database: &Connection) -> rusqlite::Result<i64> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

pub(super) fn is_of_older_format(database: &Connection) -> Result<bool, Halt> {
    Ok(format_version(database)? < FORMAT_VERSION)
}

/// Brings a world to this release's format, whole or not at all. Its game and its rules stay as they are.
pub(super) fn migrate(database: &Connection) -> Result<(), Halt> {
    let transaction = lock(database)?;
    migrate_from(database, format_version(database)?)?;
    Ok(transaction.commit()?)
}

fn migrate_from(database: &Connection, version: i64) -> Result<(), Halt> {
    let done = usize::try_from(version.saturating_sub(1)).map_err(|_| damaged("it names no format"))?;
    MIGRATIONS.iter().skip(done).try_for_each(|migration| database.execute_batch(migration))?;
    Ok(database.pragma_update(None, "user_version", FORMAT_VERSION)?)
}

pub(super) fn need_world(database: &Connection) -> Result<(), Halt> {
    if database.pragma_query_value(None, "application_id", |row| row.get::<_, i64>(0))? != APPLICATION_ID {
        return Err(Halt::Rejected("it is not a Satrap world.".into()));
    }
    let version = format_version(database)?;
    if version > FORMAT_VERSION {
        let ours = format!("this one reads up to {FORMAT_VERSION}");
        return Err(Halt::Rejected(format!("it has format {version}, from a newer Satrap; {ours}.")));
    }
    Ok(())
}

pub(super) fn connect(path: &Path) -> Result<Connection, Halt> {
    // As an absolute path, it cannot be taken for a URI or for one of SQLite's special names.
    let path = std::path::absolute(path).map_err(|error| Halt::Rejected(cause(&error)))?;
    let mut database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let mut since = Instant::now();
    database.busy_handler(Some(move |tries: i32| {
        if tries == 0 {
            since = Instant::now();
        }
        std::thread::sleep(pause_after(since.elapsed()));
        since.elapsed() < PATIENCE
    }))?;
    database.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync leaves the data in the drive's cache. Elsewhere this changes nothing.
    database.pragma_update(None, "fullfsync", true)?;
    database.pragma_update(None, "trusted_schema", false)?;
    Ok(database)
}

/// With the log, looking never waits for a writer. Where SQLite cannot keep one, it only answers with the old mode.
pub(super) fn enter_log_mode(database: &Connection) -> Result<(), Halt> {
    let mode: String = database.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))?;
    if mode != "wal" {
        return Err(Halt::Rejected(
            "SQLite cannot keep a write-ahead log there. Put the world on a local disk.".into(),
        ));
    }
    // Only a read makes the connection known to the others, who must not end the log under it.
    Ok(database.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?)
}

/// Folds the log into the file and removes it. That fails at once while anyone else is connected.
pub(super) fn leave_log_mode(database: &Connection) -> rusqlite::Result<()> {
    database.busy_timeout(Duration::ZERO)?;
    database.pragma_update_and_check(None, "journal_mode", "DELETE", |_| Ok(()))
}

/// SQLite has no queue, and its own waiters ask ever less often, so a busy world starves some players. Ours ask
/// more often the longer they have waited, until it is clear that something long is under way.
fn pause_after(waited: Duration) -> Duration {
    Duration::from_micros(match waited.as_millis() {
        0..15 => 5_000,
        15..30 => 1_500,
        30..45 => 500,
        45..200 => 100,
        _ => 10_000,
    })
}

/// Begins a transaction that sees the file as it is at one moment.
pub fn view(database: &Connection) -> Result<Transaction<'_>, Halt> {
    Ok(Transaction::new_unchecked(database, TransactionBehavior::Deferred)?)
}

/// Waits until no other process is writing, and begins a transaction. Dropping it takes it back.
pub fn lock(database: &Connection) -> Result<Transaction<'_>, Halt> {
    Ok(Transaction::new_unchecked(database, TransactionBehavior::Immediate)?)
}
