//! Writing text that is no save: exported output, what scripts write, and what tools make.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::cause::cannot;
use super::content::Content;
use super::read::modified;
use super::spot::{Old, Spot};

/// Remembers what it has written, since only its own files may be replaced without a backup.
#[derive(Default)]
pub struct Exports {
    written: BTreeMap<PathBuf, SystemTime>,
}

impl Exports {
    /// Writes a file. A save, a world, a recording or binary data in the way is refused, and any other file is kept.
    /// Returns the name that it is kept under.
    pub fn write(&mut self, path: impl AsRef<Path>, text: &str) -> Result<Option<PathBuf>, String> {
        let is_own = self.is_own(path.as_ref());
        self.replace(path.as_ref(), text, is_own)
    }

    /// Writes a file whose old text the user has asked to be rid of.
    pub fn update(&mut self, path: &Path, text: &str) -> Result<(), String> {
        self.replace(path, text, true).map(drop)
    }

    /// Adds to a file of lines, or starts one.
    pub fn append(&mut self, path: &str, text: &str) -> Result<(), String> {
        let mut spot = self.take(path.as_ref(), &[Content::Lines, Content::Recording])?;
        spot.append(text.as_bytes(), false).map_err(|error| spot.cannot_write(&error))?;
        self.note(path.as_ref());
        Ok(())
    }

    fn replace(&mut self, path: &Path, text: &str, may_drop: bool) -> Result<Option<PathBuf>, String> {
        let mut spot = self.take(path, &[Content::Lines, Content::Unbroken])?;
        let is_same = || spot.length() == text.len() as u64 && spot.read().is_ok_and(|old| old == text.as_bytes());
        let old = if may_drop || spot.length() == 0 || is_same() { Old::Drop } else { Old::Keep };
        let backup =
            spot.fill(old, |file| file.write_all(text.as_bytes())).map_err(|error| spot.cannot_write(&error))?;
        self.note(path);
        Ok(backup)
    }

    /// The contents are judged before the file is locked, because this very process may be playing from it.
    fn take(&self, path: &Path, fitting: &[Content]) -> Result<Spot, String> {
        let content = Content::at(path);
        if content == Content::Nothing || fitting.contains(&content) || self.is_own(path) {
            return Spot::to_write(path);
        }
        Err(content.refusal(path))
    }

    fn is_own(&self, path: &Path) -> bool {
        self.written.get(path).is_some_and(|&time| modified(path) == Some(time)) && Content::at(path) != Content::Save
    }

    fn note(&mut self, path: &Path) {
        self.written.extend(modified(path).map(|time| (path.to_owned(), time)));
    }
}

pub fn make_folder(path: impl AsRef<Path>) -> Result<(), String> {
    std::fs::create_dir_all(&path).map_err(|error| cannot("make", &path, &error))
}
