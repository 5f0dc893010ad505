//! Mods as zip files. They are read in memory and never unpacked, so no name in one can reach the disk.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::content::Content;
use super::read::{self, MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES, MAX_SCRIPT, MEBIBYTE};
use super::spot::{Old, Spot};
use crate::kernel::ensure;
use crate::script::source::MOD_FILE;
use crate::script::suggest::excerpt;

/// For the zip file, and again for what is taken out of it.
const MAX_BYTES: u64 = 32 * MEBIBYTE;
const MAX_FILES: usize = 1_000;
const SIGNATURE: &[u8] = b"PK";

/// Contents by path within the mod's folder.
pub type Files = BTreeMap<String, Vec<u8>>;
type Archive = ZipArchive<Cursor<Vec<u8>>>;

/// Whether a file of a mod's folder is part of its package: a script, or a word to its users.
pub fn belongs(name: &str) -> bool {
    let is_notice =
        ["README", "LICENSE", "LICENCE", "COPYING"].iter().any(|start| name.to_uppercase().starts_with(start));
    let is_hidden = name.split('/').any(|part| part.starts_with('.'));
    !is_hidden && (name.ends_with(".rhai") || (is_notice && !name.contains('/')))
}

/// Collects files, within the limits.
#[derive(Default)]
pub struct Tally {
    files: Files,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, name: String, contents: Vec<u8>) -> Result<(), String> {
        self.bytes += contents.len() as u64;
        ensure!(
            contents.len() as u64 <= MAX_SCRIPT,
            "{} is past the limit of {} MB",
            excerpt(&name),
            MAX_SCRIPT / MEBIBYTE
        );
        ensure!(
            self.bytes <= MAX_BYTES && self.files.len() < MAX_FILES,
            "a mod is limited to {MAX_FILES} files and {} MB",
            MAX_BYTES / MEBIBYTE
        );
        ensure!(!self.files.contains_key(&name), "it holds {} twice", excerpt(&name));
        self.files.insert(name, contents);
        Ok(())
    }
}

impl From<Tally> for Files {
    fn from(tally: Tally) -> Self {
        tally.files
    }
}

/// The name of the folder in a zip file that holds a mod, unless that lies at the top, and the mod's files.
pub fn read(path: &Path) -> Result<(Option<String>, Files), String> {
    let bytes = read::bytes(path, MAX_BYTES)?;
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| format!("it is not a whole zip file ({cause})"));
    archive.and_then(unpack).map_err(|cause| format!("cannot read {}: {cause}.", path.display()))
}

fn unpack(mut archive: Archive) -> Result<(Option<String>, Files), String> {
    let names = names(&archive)?;
    let (root, mut files) = (root(&names)?, Tally::default());
    for (position, name) in names.iter().enumerate() {
        let Some(name) = name.strip_prefix(root).filter(|name| belongs(name)) else { continue };
        let unreadable = |cause: &dyn std::error::Error| format!("{}: {cause}", excerpt(name));
        let (entry, mut contents) = (archive.by_index(position).map_err(|cause| unreadable(&cause))?, Vec::new());
        ensure!(!entry.is_symlink(), "{} is a link", excerpt(name));
        entry.take(MAX_SCRIPT + 1).read_to_end(&mut contents).map_err(|cause| unreadable(&cause))?;
        files.add(name.to_owned(), contents)?;
    }
    Ok((root.split_terminator('/').next_back().map(str::to_owned), files.into()))
}

fn names(archive: &Archive) -> Result<Vec<String>, String> {
    ensure!(archive.len() <= MAX_FOLDER_ENTRIES, "a zip file is limited to {MAX_FOLDER_ENTRIES} entries");
    let check = |position: usize| {
        let name = archive
            .name_for_index(position)
            .and_then(Result::ok)
            .ok_or("a name in it cannot be read")?
            .replace('\\', "/");
        let leaves = name.starts_with('/') || name.split('/').any(|part| part == ".." || part.ends_with(':'));
        ensure!(!leaves, "the path {} leads out of the mod", excerpt(&name));
        let is_too_deep = belongs(&name) && name.matches('/').count() > MAX_FOLDER_DEPTH;
        ensure!(!is_too_deep, "the path {} is past the limit of {MAX_FOLDER_DEPTH} levels", excerpt(&name));
        Ok(name.trim_start_matches("./").to_owned())
    };
    (0..archive.len()).map(check).collect()
}

/// The start of every path within the mod: that of the outermost `mod.rhai`.
fn root(names: &[String]) -> Result<&str, String> {
    let depth = |root: &str| root.matches('/').count();
    let roots = names.iter().filter_map(|name| name.strip_suffix(MOD_FILE));
    let mut roots: Vec<&str> = roots.filter(|root| root.is_empty() || root.ends_with('/')).collect();
    roots.sort_by_key(|root| depth(root));
    match roots[..] {
        [] => Err(format!("it is not a mod, since it has no {MOD_FILE}")),
        [first, second, ..] if depth(first) == depth(second) => {
            Err(format!("it holds more than one mod: {} and {}", excerpt(first), excerpt(second)))
        }
        [first, ..] => Ok(first),
    }
}

/// Writes a mod as a zip file, with its files in a folder of this name. Another zip file in the way is kept, unless
/// `may_drop`; any other file is refused. Returns the name of the backup, if one was made.
pub fn write(path: &Path, folder: &str, files: &Files, may_drop: bool) -> Result<Option<PathBuf>, String> {
    let mut spot = Spot::to_write(path)?;
    let old = spot.read().map_err(|error| spot.cannot_write(&error))?;
    if !old.is_empty() && !old.starts_with(SIGNATURE) {
        return Err(Content::at(path).refusal(path));
    }
    let bytes = zipped(folder, files).map_err(|error| spot.cannot_write(&error))?;
    let old = if may_drop || old.is_empty() || old == bytes { Old::Drop } else { Old::Keep };
    spot.fill(old, |file| file.write_all(&bytes)).map_err(|error| spot.cannot_write(&error))
}

/// The same files always give the same bytes.
fn zipped(folder: &str, files: &Files) -> std::io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(
            format!("{folder}/{name}"),
            SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT),
        )?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}
