//! A path that is about to be written, with whatever file is there now.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::cause::cannot;
use super::content::Content;
use super::draft::{Draft, folder_of};
use super::{lock, read};

/// Long enough for another process to finish a write, and too short to be felt.
const PATIENCE: Duration = Duration::from_millis(250);

/// While it lives, no other Satrap writes to the file.
pub struct Spot {
    /// As the user gave it.
    name: PathBuf,
    /// Through a link, it is the file behind it that is replaced.
    path: PathBuf,
    occupant: Option<File>,
    /// The occupant's size and time when it was last seen, which show whether another program has changed it.
    stamp: Option<(u64, SystemTime)>,
}

/// What becomes of the file that is replaced.
pub enum Old {
    Drop,
    /// It gets the first name of a backup that nothing has.
    Keep,
    /// It takes the place of this backup.
    KeepAs(PathBuf),
}

/// The error for a file that another process is playing from.
pub const BUSY: io::ErrorKind = io::ErrorKind::ResourceBusy;

/// `NAME.bak`, `NAME.bak1`, `NAME.bak2` and so on.
pub fn backup_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (0..).map(move |number: u64| with_ending(path, &if number == 0 { ".bak".into() } else { format!(".bak{number}") }))
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(ending);
    name.into()
}

impl Spot {
    pub fn take(name: impl AsRef<Path>) -> io::Result<Self> {
        let name = name.as_ref();
        let linked = || fs::read_link(name).map(|target| folder_of(name).join(target));
        let path = fs::canonicalize(name).or_else(|_| linked()).unwrap_or_else(|_| name.to_owned());
        let mut spot = Self { name: name.to_owned(), path, occupant: None, stamp: None };
        // Whoever held the lock may have put another file in its place meanwhile.
        while spot.path.is_file() && !spot.is_at(&spot.path) {
            let file = File::open(&spot.path)?;
            if !lock::acquire(&file, PATIENCE) {
                return Err(io::Error::new(BUSY, "its game is open in another terminal"));
            }
            spot.occupy(file);
        }
        Ok(spot)
    }

    /// The same, with the error in words.
    pub fn to_write(name: impl AsRef<Path>) -> Result<Self, String> {
        Self::take(&name).map_err(|error| cannot("write", &name, &error))
    }

    pub fn name(&self) -> &Path {
        &self.name
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.occupant.as_ref().is_some_and(|file| lock::is_at(file, path))
    }

    /// Whether the path holds just what it held when it was taken or last written.
    pub fn is_undisturbed(&self) -> bool {
        match &self.occupant {
            Some(file) => lock::is_at(file, &self.path) && stamp_of(file) == self.stamp,
            None => !self.path.is_file(),
        }
    }

    pub fn is_vacant(&self) -> bool {
        self.occupant.is_none()
    }

    pub fn length(&self) -> u64 {
        self.stamp.map_or(0, |(length, _)| length)
    }

    pub fn content(&self) -> Content {
        self.occupant.as_ref().map_or(Content::Nothing, Content::of)
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let Some(mut file) = self.occupant.as_ref() else { return Ok(Vec::new()) };
        file.rewind().and_then(|()| read::all_of(file, read::MAX_SAVE))
    }

    /// Writes the file whole or not at all. Returns the name of the backup, if one was made.
    pub fn fill(
        &mut self,
        old: Old,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Option<PathBuf>> {
        if self.is_no_file() {
            return write(&mut File::options().write(true).open(&self.path)?).map(|()| None);
        }
        let draft = Draft::written(&self.path, self.writable_permissions()?, write)?;
        let backup = self.back_up(old)?;
        let file = if self.occupant.is_some() { draft.replace(&self.path)? } else { draft.add([self.path.clone()])?.0 };
        self.occupy(file);
        Ok(backup)
    }

    /// Adds to the file, or leaves it as it was. Unless it is `synced`, a power cut may take the addition away.
    pub fn append(&mut self, bytes: &[u8], synced: bool) -> io::Result<()> {
        if self.occupant.is_none() {
            return self.fill(Old::Drop, |file| file.write_all(bytes)).map(drop);
        }
        self.writable_permissions()?;
        let mut file = File::options().append(true).open(&self.path)?;
        let written = file.write_all(bytes).and_then(|()| if synced { file.sync_data() } else { Ok(()) });
        if written.is_err() {
            let _ = file.set_len(self.length());
        }
        self.stamp = stamp_of(&file);
        written
    }

    /// Lifts the lock, so that the path can be taken anew.
    pub fn let_go(&mut self) {
        self.occupant = None;
    }

    pub fn remove(self) -> io::Result<()> {
        if self.occupant.is_some() && self.is_undisturbed() { fs::remove_file(&self.path) } else { Ok(()) }
    }

    pub fn cannot_write(&self, error: &io::Error) -> String {
        cannot("write", &self.name, error)
    }

    /// A device or a pipe cannot be replaced, and a folder fails to open.
    fn is_no_file(&self) -> bool {
        self.occupant.is_none() && self.path.metadata().is_ok_and(|found| !found.is_file())
    }

    fn writable_permissions(&self) -> io::Result<Option<fs::Permissions>> {
        let permissions = self.occupant.as_ref().map(File::metadata).transpose()?.map(|found| found.permissions());
        match permissions {
            Some(permissions) if permissions.readonly() => Err(io::Error::other("it is read-only")),
            other => Ok(other),
        }
    }

    pub fn back_up(&self, old: Old) -> io::Result<Option<PathBuf>> {
        let Some(mut file) = self.occupant.as_ref().filter(|_| !matches!(old, Old::Drop)) else { return Ok(None) };
        let permissions = file.metadata()?.permissions();
        file.rewind()?;
        let copy = Draft::written(&self.name, Some(permissions), |copy| io::copy(&mut file, copy).map(drop))?;
        match old {
            Old::KeepAs(name) => copy.replace(&name).map(|_| Some(name)),
            _ => copy.add(backup_names(&self.name)).map(|(_, name)| Some(name)),
        }
    }

    fn occupy(&mut self, file: File) {
        (self.stamp, self.occupant) = (stamp_of(&file), Some(file));
    }
}

fn stamp_of(file: &File) -> Option<(u64, SystemTime)> {
    let found = file.metadata().ok()?;
    Some((found.len(), found.modified().ok()?))
}
