//! What `satrap serve` keeps in the user's data folder: the worlds that its lobby made, and its secret.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::cause::cannot;
use super::draft::{self, Draft};
use super::export::make_folder;
use super::{read, world_file};
use crate::script::halt::Halt;

const SUFFIX: &str = "world";
const PUT_AWAY: &str = "put-away";
const SECRET: &str = "serve.key";
pub const SECRET_BYTES: usize = 64;

#[derive(Clone)]
pub struct Served(PathBuf);

impl Served {
    pub fn find() -> Result<Self, String> {
        let folder =
            dirs::data_dir().ok_or("there is no data folder to keep worlds in. Set HOME.")?.join("satrap/worlds");
        make_folder(&folder).map(|()| Self(folder))
    }

    /// The secret behind every link and cookie, which is made the first time. It lasts, so that they outlive a restart.
    pub fn secret(&self) -> Result<[u8; SECRET_BYTES], String> {
        use std::os::unix::fs::PermissionsExt;
        let path = self.0.join(SECRET);
        if !path.exists() {
            let (secret, mode) =
                (rand::random::<[u8; SECRET_BYTES]>(), std::fs::Permissions::from_mode(draft::PRIVATE));
            let made = Draft::written(&path, Some(mode), |file| file.write_all(&secret))
                .and_then(|draft| draft.add([path.clone()]));
            made.err()
                .filter(|error| error.kind() != ErrorKind::AlreadyExists)
                .map_or(Ok(()), |error| Err(cannot("write", &path, &error)))?;
        }
        let damaged = |_| format!("{} is damaged. Remove it, and the server will make new links.", path.display());
        read::bytes(&path, read::MAX_SCRIPT)?.try_into().map_err(damaged)
    }

    pub fn worlds(&self) -> Vec<PathBuf> {
        let files = read::files_below(&self.0, SUFFIX).unwrap_or_default();
        files.into_iter().filter(|path| path.parent() == Some(&self.0)).collect()
    }

    /// Whether the lobby made the world at a path without links, be it put away or not.
    pub fn owns(&self, path: &Path) -> bool {
        self.0.canonicalize().is_ok_and(|folder| path.starts_with(folder))
    }

    /// A file for a new world, named after its title as far as any file system allows.
    pub fn new_world(&self, title: &str) -> PathBuf {
        let stem = title.replace(|letter: char| letter.is_ascii_punctuation() && !"-'".contains(letter), " ");
        let stem = stem.split_whitespace().collect::<Vec<_>>().join(" ");
        self.unused(&self.0, if stem.is_empty() { SUFFIX } else { &stem })
    }

    /// Moves a world to where it is not served, and returns its new place.
    pub fn put_away(&self, path: &Path) -> Result<PathBuf, Halt> {
        let folder = self.0.join(PUT_AWAY);
        make_folder(&folder).map_err(Halt::Rejected)?;
        let place = self.unused(&folder, &path.file_stem().unwrap_or_default().to_string_lossy());
        world_file::move_closed(path, &place).map(|()| place)
    }

    /// A name that was put away is not used again, since a world's link follows from its name.
    fn unused(&self, folder: &Path, stem: &str) -> PathBuf {
        let names =
            (1..).map(
                |number: u64| {
                    if number == 1 { format!("{stem}.{SUFFIX}") } else { format!("{stem} {number}.{SUFFIX}") }
                },
            );
        let is_free = |name: &String| !folder.join(name).exists() && !self.0.join(PUT_AWAY).join(name).exists();
        folder.join(names.into_iter().find(is_free).unwrap_or_default())
    }
}
