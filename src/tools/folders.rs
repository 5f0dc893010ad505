//! The folders on disk that a game and its mods were read from.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::script::source::{GAME_FILE, MOD_FILE};

/// Where a search gives up. It goes level by level, so a huge folder of something else costs only the deepest files.
const MOST_ENTRIES: usize = 20_000;
/// A subfolder with one of these is another game, another mod, or Python's.
const MARKS_OF_OTHER_WORK: [&str; 3] = [GAME_FILE, MOD_FILE, "pyvenv.cfg"];

/// The scripts in the folder of a game or a mod, by their paths within it. What cannot be read is passed over.
pub fn scripts_in(folder: &Path) -> Vec<String> {
    let (mut found, mut waiting, mut left) = (Vec::new(), VecDeque::from([folder.to_owned()]), MOST_ENTRIES);
    while let Some(current) = waiting.pop_front().filter(|_| left > 0) {
        let entries: Vec<_> = current.read_dir().into_iter().flatten().flatten().take(left).collect();
        left -= entries.len();
        for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                waiting
                    .extend(Some(path).filter(|path| !MARKS_OF_OTHER_WORK.iter().any(|mark| path.join(mark).exists())));
            } else if path.extension().is_some_and(|extension| extension == "rhai") && path.is_file() {
                found.extend(name_within(&path, folder));
            }
        }
    }
    found.sort();
    found
}

pub fn name_within(file: &Path, folder: &Path) -> Option<String> {
    Some(file.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"))
}

/// The nearest folder of a game or a mod that holds a path.
pub fn home_of(path: &Path) -> Option<PathBuf> {
    let is_home = |folder: &&Path| folder.join(GAME_FILE).is_file() || folder.join(MOD_FILE).is_file();
    path.canonicalize().ok()?.ancestors().find(is_home).map(Path::to_owned)
}
