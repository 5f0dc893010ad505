//! A shared world as files: making one, opening it, copying it, and putting a copy back.
//!
//! While anyone is connected, part of a world is in a log beside it. SQLite would play a log that a killed process
//! left into whatever file later has that name. So the last to leave takes the world out of log mode, and a log
//! beside a file in that state, or beside none, is known to belong to another.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode};

use super::cause::{cannot, cause};
use super::content::{Content, SQLITE_MARK};
use super::draft::{self, Draft};
use super::spot::{backup_names, with_ending};
use super::{database, lock};
use crate::script::halt::Halt;

const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";
const ROLLBACK_JOURNAL: &str = "-journal";
const IN_USE: &str = "someone is connected to it, or a server has it open. Try again when they have all left.";
const REGULAR: &str = ".auto-";
/// Where SQLite's header has 1, or 2 in log mode.
const MODE_OFFSET: usize = 18;

/// A connection to a world.
pub struct WorldFile {
    /// As the user gave it.
    name: PathBuf,
    /// Without links, since the side files lie beside the real one.
    path: PathBuf,
    pub database: Connection,
    /// Where the world is kept as it was, if opening it brought it to this release's format.
    pub unconverted: Option<PathBuf>,
}

fn unwritable(error: io::Error) -> Halt {
    Halt::Rejected(format!("{}.", cause(&error)))
}

impl WorldFile {
    /// Makes a world, whole or not at all, and never in place of another file. Returns what has to be said of it.
    pub fn create(name: &Path, fill: impl FnOnce(&Connection) -> Result<(), Halt>) -> Result<Vec<String>, Halt> {
        let draft = Draft::beside(name, draft::PRIVATE).map_err(unwritable)?;
        let database = database::connect(draft.path())?;
        database::fill(&database, fill)?;
        // The host should learn now, and not the first player, if the disk cannot have a log.
        database::enter_log_mode(&database)?;
        database::leave_log_mode(&database)?;
        drop(database);
        let _turn = take_turn(name)?;
        install(draft, name)
    }

    /// Connects, and returns what has to be said of that.
    pub fn open(name: &Path) -> Result<(Self, Vec<String>), Halt> {
        let path = existing(name)?;
        let turn = take_turn(&path)?;
        let mut notes = disown_foreign_log(&path)?;
        let database = database::connect(&path)?;
        database::need_world(&database)?;
        database::enter_log_mode(&database)?;
        drop(turn);
        let mut file = Self { name: name.to_owned(), path, database, unconverted: None };
        if database::is_of_older_format(&file.database)? {
            let kept = file.back_up()?;
            database::migrate(&file.database)?;
            notes.push(format!("The world now has this release's format. It is kept as it was in {}.", kept.display()));
            file.unconverted = Some(kept);
        }
        Ok((file, notes))
    }

    /// Lets `work` have a copy that is then thrown away, so that even an older format stays as it is.
    pub fn try_out<T>(name: &Path, work: impl FnOnce(Self) -> Result<T, Halt>) -> Result<T, Halt> {
        let (source, folder) = (existing(name)?, tempfile::tempdir().map_err(unwritable)?);
        let path = folder.path().join("trial");
        install(checked_copy(&source, &path)?, &path)?;
        work(Self::open(&path)?.0)
    }

    /// Copies the world as it is at one moment, while others play on, and returns the copy's name.
    pub fn back_up(&self) -> Result<PathBuf, Halt> {
        let copy = copy(&self.database, &self.name, &self.path)?;
        let added = copy.add(copy_names(&self.name));
        added.map(|(_, name)| name).map_err(|error| Halt::Rejected(cannot("copy", &self.name, &error)))
    }

    /// The same under a name with a `date` that sorts, after which only the latest few such copies are `kept`.
    pub fn back_up_regularly(&self, date: &str, kept: usize) -> Result<(), Halt> {
        let name = with_ending(&self.name, &format!("{REGULAR}{date}"));
        let copy = copy(&self.database, &self.name, &self.path)?;
        copy.add([name]).map_err(|error| Halt::Rejected(cannot("copy", &self.name, &error)))?;
        let start = with_ending(Path::new(self.name.file_name().unwrap_or_default()), REGULAR);
        let is_regular = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().as_encoded_bytes();
            name.strip_prefix(start.as_os_str().as_encoded_bytes()).is_some_and(|rest| rest.len() == date.len())
        };
        let beside = fs::read_dir(draft::folder_of(&self.name)).map_err(unwritable)?.flatten();
        let mut copies: Vec<PathBuf> = beside.map(|entry| entry.path()).filter(is_regular).collect();
        copies.sort();
        // One that has a log is being played.
        let surplus = copies.iter().rev().skip(kept).filter(|old| !with_ending(old, LOG).exists());
        surplus.into_iter().try_for_each(fs::remove_file).map_err(unwritable)
    }

    /// Puts a copy of `backup` in a world's place. Returns what has to be said, such as where the old world went.
    pub fn restore(backup: &Path, name: &Path) -> Result<Vec<String>, Halt> {
        let path = fs::canonicalize(name).unwrap_or_else(|_| name.to_owned());
        let source = existing(backup).map_err(|halt| unfit(backup, &halt))?;
        if source == path {
            return Err(Halt::Rejected("the backup and the world are one file.".into()));
        }
        let draft = checked_copy(&source, &path).map_err(|halt| unfit(backup, &halt))?;
        let _turn = take_turn(&path)?;
        let mut notes = if path.exists() { retire(&path)? } else { Vec::new() };
        notes.extend(install(draft, &path)?);
        Ok(notes)
    }
}

impl Drop for WorldFile {
    fn drop(&mut self) {
        // The connection is closed within the turn, so that of two who leave at once, one is the last.
        let turn = take_turn(&self.path);
        if turn.is_ok() {
            let _ = database::leave_log_mode(&self.database);
        }
        if let Ok(placeholder) = Connection::open_in_memory() {
            self.database = placeholder;
        }
    }
}

/// Moves a world that nobody is in to a new name, which nothing has.
pub(super) fn move_closed(path: &Path, to: &Path) -> Result<(), Halt> {
    drop(WorldFile::open(path)?);
    let _turn = take_turn(path)?;
    if with_ending(path, LOG).exists() {
        return Err(Halt::Rejected(IN_USE.into()));
    }
    fs::rename(path, to).and_then(|()| draft::sync_folder_of(to)).map_err(unwritable)
}

fn unfit(backup: &Path, halt: &Halt) -> Halt {
    Halt::Rejected(format!("{} is no use as a backup: {halt}", backup.display()))
}

fn existing(name: &Path) -> Result<PathBuf, Halt> {
    match fs::canonicalize(name) {
        Err(error) => Err(Halt::Rejected(format!("{}. `satrap host` makes a world.", cause(&error)))),
        Ok(path) if !path.is_file() => Err(Halt::Rejected("it is not a file.".into())),
        Ok(path) => Ok(path),
    }
}

/// Coming, going and replacing are done by one process at a time. The lock is on the folder, because closing any
/// handle on the world itself would lift SQLite's locks on it.
fn take_turn(path: &Path) -> Result<Option<File>, Halt> {
    match File::open(draft::folder_of(path)) {
        Ok(folder) if lock::acquire(&folder, database::PATIENCE) => Ok(Some(folder)),
        Ok(_) => Err(Halt::Rejected("another process is keeping the world's folder busy. Try again.".into())),
        Err(_) => Ok(None),
    }
}

fn copy_names(world: &Path) -> impl Iterator<Item = PathBuf> {
    let names = (1..).map(move |number: u64| with_ending(world, &format!(".backup{number}")));
    names.filter(|name| ["", LOG, ROLLBACK_JOURNAL].iter().all(|ending| !with_ending(name, ending).exists()))
}

/// A draft beside `place` with all that a database holds, and with the permissions of `model`.
fn copy(database: &Connection, place: &Path, model: &Path) -> Result<Draft, Halt> {
    let draft = Draft::beside(place, draft::PRIVATE).map_err(unwritable)?;
    database.execute("VACUUM INTO ?1", [std::path::absolute(draft.path()).map_err(unwritable)?.to_string_lossy()])?;
    model.metadata().and_then(|found| fs::set_permissions(draft.path(), found.permissions())).map_err(unwritable)?;
    Ok(draft)
}

fn checked_copy(source: &Path, world: &Path) -> Result<Draft, Halt> {
    let _turn = take_turn(source)?;
    disown_foreign_log(source)?;
    let database = database::connect(source)?;
    database::need_world(&database)?;
    match database.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))?.as_str() {
        "ok" => copy(&database, world, if world.is_file() { world } else { source }),
        finding => Err(database::damaged(finding)),
    }
}

/// Moves a world that nobody is in to the name of a backup, with any side files that it still needs.
fn retire(path: &Path) -> Result<Vec<String>, Halt> {
    if path.metadata().is_ok_and(|found| found.permissions().readonly() || !found.is_file()) {
        return Err(Halt::Rejected("it is read-only, or not a file.".into()));
    }
    let mut notes = disown_foreign_log(path)?;
    // A world too damaged to open has nobody in it.
    let database = (Content::at(path) == Content::World).then(|| database::connect(path).ok()).flatten();
    let left = database.map(|database| database::leave_log_mode(&database));
    if let Some(Err(error)) = left
        && matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked))
    {
        return Err(Halt::Rejected(IN_USE.into()));
    }
    let kept = copy_names(path).next().unwrap_or_default();
    for ending in ["", LOG, ROLLBACK_JOURNAL].into_iter().filter(|ending| with_ending(path, ending).exists()) {
        fs::rename(with_ending(path, ending), with_ending(&kept, ending)).map_err(unwritable)?;
    }
    notes.push(format!("The file that was there is now {}.", kept.file_name().unwrap_or_default().display()));
    Ok(notes)
}

fn install(draft: Draft, path: &Path) -> Result<Vec<String>, Halt> {
    // A file that has appeared meanwhile keeps its side files, and the draft is refused.
    let notes = if path.exists() { Vec::new() } else { set_aside(path, &[LOG, ROLLBACK_JOURNAL])? };
    draft.add([path.to_owned()]).map(|_| notes).map_err(unwritable)
}

fn disown_foreign_log(path: &Path) -> Result<Vec<String>, Halt> {
    let mut header = [0; MODE_OFFSET + 1];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    let is_at_rest = is_read && header.starts_with(SQLITE_MARK) && header[MODE_OFFSET] == 1;
    if is_at_rest { set_aside(path, &[LOG]) } else { Ok(Vec::new()) }
}

/// Keeps stale side files under other names: a world that was moved without them may still need them.
fn set_aside(path: &Path, endings: &[&str]) -> Result<Vec<String>, Halt> {
    let mut notes = Vec::new();
    for stale in endings.iter().map(|ending| with_ending(path, ending)).filter(|stale| stale.exists()) {
        let kept = backup_names(&stale).find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&stale, &kept).map_err(unwritable)?;
        let [stale, kept] = [&stale, &kept].map(|path| path.file_name().unwrap_or_default().display());
        notes.push(format!("{stale} was left by another world. It is not used, and is now {kept}."));
    }
    let _ = fs::remove_file(with_ending(path, LOG_INDEX));
    Ok(notes)
}
