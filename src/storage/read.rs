//! Reading files and folders, within limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::cause::cannot;
use super::text;

pub(super) const MEBIBYTE: u64 = 1 << 20;
pub const MAX_SCRIPT: u64 = 2 * MEBIBYTE;
/// For a map, a movie, or any other file that a script is given.
pub const MAX_DATA: u64 = 48 * MEBIBYTE;
pub const MAX_SAVE: u64 = 512 * MEBIBYTE;
pub(super) const MAX_FOLDER_DEPTH: usize = 8;
pub(super) const MAX_FOLDER_ENTRIES: usize = 10_000;

pub fn bytes(path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>, String> {
    File::open(&path).and_then(|file| all_of(&file, limit)).map_err(|error| cannot("read", &path, &error))
}

pub(super) fn all_of(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("it is past the limit of {} MB", limit / MEBIBYTE)));
    }
    Ok(bytes)
}

pub fn text(path: impl AsRef<Path>, limit: u64) -> Result<String, String> {
    bytes(path, limit).map(|bytes| text::decode(&bytes))
}

/// When a file was last written, if there is one.
pub fn modified(path: impl AsRef<Path>) -> Option<SystemTime> {
    fs::metadata(path).and_then(|found| found.modified()).ok()
}

/// Every file below a folder that has this extension, in order. Hidden files and folders are left out.
pub fn files_below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let unreadable = |error: io::Error| cannot("read", folder, &error);
    let (mut found, mut waiting, mut seen) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
    while let Some((current, depth)) = waiting.pop() {
        for entry in fs::read_dir(current).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            seen += 1;
            if seen > MAX_FOLDER_ENTRIES || depth > MAX_FOLDER_DEPTH {
                let limits = format!("{MAX_FOLDER_ENTRIES} entries and {MAX_FOLDER_DEPTH} levels");
                return Err(format!("cannot read {}: a folder is limited to {limits}.", folder.display()));
            }
            match entry.path() {
                _ if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
                path if path.is_dir() => waiting.push((path, depth + 1)),
                path if path.is_file() && path.extension().is_some_and(|own| own == extension) => found.push(path),
                _ => {}
            }
        }
    }
    found.sort();
    Ok(found)
}
