//! The SQLite file: its tables, opening it, taking turns at it, and what its errors mean to a player.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use crate::play::files;
use crate::script::halt::Halt;

/// "STRP" in ASCII.
const APPLICATION_ID: i64 = 0x5354_5250;
const FORMAT_VERSION: i64 = 1;
const PATIENCE: Duration = Duration::from_secs(10);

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

impl From<rusqlite::Error> for Halt {
    fn from(error: rusqlite::Error) -> Self {
        Self::Rejected(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                format!("the world has been busy for {} seconds, so nothing was done. Try again.", PATIENCE.as_secs())
            }
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
                "the world's disk is full or failing, so nothing was done.".into()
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
pub fn create(path: &Path, fill: impl FnOnce(&Connection) -> Result<(), Halt>) -> Result<(), Halt> {
    let database = connect(path)?;
    let transaction = lock(&database)?;
    database.pragma_update(None, "application_id", APPLICATION_ID)?;
    database.pragma_update(None, "user_version", FORMAT_VERSION)?;
    database.execute_batch(TABLES)?;
    fill(&database)?;
    transaction.commit()?;
    use_write_ahead_log(&database)
}

pub fn open(path: &str) -> Result<Connection, Halt> {
    match std::fs::metadata(path) {
        Err(error) => return Err(Halt::Rejected(format!("{}. `satrap host` makes a world.", files::cause(&error)))),
        Ok(found) if !found.is_file() => return Err(Halt::Rejected("it is not a file.".into())),
        Ok(_) => {}
    }
    let database = connect(Path::new(path))?;
    let number = |name: &str| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if number("application_id")? != APPLICATION_ID {
        return Err(Halt::Rejected("it is not a Satrap world.".into()));
    }
    let version = number("user_version")?;
    if version > FORMAT_VERSION {
        let ours = format!("this one reads up to {FORMAT_VERSION}");
        return Err(Halt::Rejected(format!("it has format {version}, from a newer Satrap; {ours}.")));
    }
    use_write_ahead_log(&database)?;
    Ok(database)
}

fn connect(path: &Path) -> Result<Connection, Halt> {
    // As an absolute path, it cannot be taken for a URI or for one of SQLite's special names.
    let path = std::path::absolute(path).map_err(|error| Halt::Rejected(files::cause(&error)))?;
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
    database.pragma_update(None, "trusted_schema", false)?;
    Ok(database)
}

/// With the log, looking never waits for a writer. A backup is made without it, and gets it when joined.
fn use_write_ahead_log(database: &Connection) -> Result<(), Halt> {
    Ok(database.pragma_update_and_check(None, "journal_mode", "WAL", |_| Ok(()))?)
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

/// Copies the world as it is at one moment, while others play on. It never replaces a file.
pub fn back_up(database: &Connection, path: &str) -> Result<(), Halt> {
    let cannot = |error: &std::io::Error| Halt::Rejected(format!("cannot write {path}: {}.", files::cause(error)));
    let draft = files::draft_beside(Path::new(path)).map_err(|error| cannot(&error))?;
    database.execute("VACUUM INTO ?1", [draft.path().to_string_lossy()])?;
    draft.as_file().sync_all().map_err(|error| cannot(&error))?;
    draft.persist_noclobber(path).map(drop).map_err(|failed| cannot(&failed.error))
}
