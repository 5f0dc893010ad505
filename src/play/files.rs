//! All reading and writing of files. Errors name the file and the cause.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::text;
use crate::script::source::Folder;

const MEBIBYTE: u64 = 1 << 20;
pub const MAX_SCRIPT: u64 = 2 * MEBIBYTE;
/// For a map, a movie, or any other file that a script is given.
pub const MAX_DATA: u64 = 48 * MEBIBYTE;
pub const MAX_SAVE: u64 = 512 * MEBIBYTE;
const DRAFT_PREFIX: &str = ".satrap-";
const MAX_FOLDER_DEPTH: usize = 8;
const MAX_FOLDER_ENTRIES: usize = 10_000;

/// An I/O error without the "(os error 2)" that only a programmer needs.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

pub fn read_text(path: impl AsRef<Path>, limit: u64) -> Result<String, String> {
    let path = path.as_ref();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        let is_too_large =
            file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit;
        if is_too_large {
            Err(io::Error::other(format!("it is past the limit of {} MB", limit / MEBIBYTE)))
        } else {
            Ok(())
        }
    });
    read.map_err(|error| format!("cannot read {}: {}.", path.display(), cause(&error)))?;
    Ok(text::decode(&bytes))
}

/// Every file below a folder that has this extension, in order. Hidden files and folders are left out.
pub fn files_below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let unreadable = |error: io::Error| format!("cannot read {}: {}.", folder.display(), cause(&error));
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

pub fn read_scripts(path: &str) -> Result<Folder, String> {
    let mut files = BTreeMap::new();
    for file in files_below(Path::new(path), "rhai")? {
        let name = file.strip_prefix(path).unwrap_or(&file).to_string_lossy().replace('\\', "/");
        files.insert(name, read_text(&file, MAX_SCRIPT)?);
    }
    Ok(Folder { path: path.trim_end_matches(['/', '\\']).to_owned(), files })
}

/// Writes a file whole or not at all: a crash or a full disk leaves the old one as it was.
pub fn write_whole(path: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let path = path.as_ref();
    replace(path, write).map_err(|error| format!("cannot write {}: {}.", path.display(), cause(&error)))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Through a link, it is the file behind it that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced, and a folder fails to open.
        return write(&mut File::options().write(true).open(&path)?);
    }
    let draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder_of(&path), |draft| File::create_new(draft))?;
    let mut output = BufWriter::new(draft.as_file());
    write(&mut output)?;
    output.flush()?;
    drop(output);
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// A new, empty file that only its owner can read, to be moved to `path` once it is whole.
pub fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder_of(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn write_text(path: impl AsRef<Path>, text: &str) -> Result<(), String> {
    write_whole(path, |file| file.write_all(text.as_bytes()))
}

pub fn append_text(path: &str, text: &str) -> Result<(), String> {
    let appended =
        File::options().create(true).append(true).open(path).and_then(|mut file| file.write_all(text.as_bytes()));
    appended.map_err(|error| format!("cannot write {path}: {}.", cause(&error)))
}
