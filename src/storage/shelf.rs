//! Where games under way are autosaved: in the user's data folder, apart for each working folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::export::make_folder;
use super::read::modified;
use super::save_file::{SaveFile, Tenant};
use crate::play::Save;
use crate::script::fingerprint;

/// Going back to an earlier save starts a branch of a game. Only the latest few are read, to see if play goes on one.
const RECENT_BRANCHES: usize = 4;
const MAX_BRANCHES: usize = 10_000;

#[derive(Clone)]
pub struct Shelf {
    root: PathBuf,
    /// The part for the games that were started in the working folder.
    here: PathBuf,
}

impl Shelf {
    /// `None` if the user has no data folder.
    pub fn find() -> Option<Self> {
        let root = dirs::data_dir()?.join("satrap/games");
        let working_folder = std::env::current_dir().unwrap_or_default();
        Some(Self { here: root.join(fingerprint([working_folder.as_os_str().as_encoded_bytes()])), root })
    }

    pub fn holds(&self, path: impl AsRef<Path>) -> bool {
        path.as_ref().starts_with(&self.root)
    }

    /// The files of the games with this name that belong to the working folder.
    pub fn games_here(&self, game: &str) -> Vec<PathBuf> {
        saves_in(&self.here, &format!("{game}-"))
    }

    pub fn all_games(&self) -> Vec<PathBuf> {
        self.folders().flat_map(|folder| saves_in(&folder, "")).collect()
    }

    /// Whether a process is playing any branch of a game.
    pub fn is_open(&self, game: &Save) -> bool {
        self.folders().flat_map(|folder| saves_in(&folder, &stem(game))).any(SaveFile::is_open)
    }

    /// The file for a game: the one that it came from, one with an earlier state of it, or else a new one.
    pub fn claim(&self, game: &Save, origin: Option<&Path>) -> Result<SaveFile, String> {
        make_folder(&self.here)?;
        let own = origin.filter(|origin| self.holds(origin)).map(Path::to_owned);
        let mut branches = saves_in(&self.here, &stem(game));
        branches.sort_by_key(|path| std::cmp::Reverse(modified(path)));
        let unused = (1..=MAX_BRANCHES).map(|branch| self.here.join(format!("{}{branch}.save", stem(game))));
        let fits =
            |mut file: SaveFile| matches!(file.tenant(game), Ok(Tenant::Nobody | Tenant::Ancestor)).then_some(file);
        let mut places = own
            .into_iter()
            .chain(branches.into_iter().take(RECENT_BRANCHES))
            .chain(unused.filter(|path| !path.exists()));
        places
            .find_map(|path| SaveFile::take(path).ok().and_then(fits))
            .ok_or_else(|| format!("{} has no room for another copy of this game.", self.here.display()))
    }

    fn folders(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.root).into_iter().flatten().flatten().map(|entry| entry.path())
    }
}

/// A save's id is not trusted to be fit for a file name.
fn stem(game: &Save) -> String {
    format!("{}-{}-", game.game, &fingerprint([&game.journal.id])[..8])
}

fn saves_in(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let fits = |name: &str| name.starts_with(prefix) && name.ends_with(".save");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_str().is_some_and(fits)).map(|entry| entry.path()).collect()
}
