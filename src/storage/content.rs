//! What kind of thing a file holds, as far as its beginning tells.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::text;

const SAMPLE: usize = 4_096;
pub const SQLITE_MARK: &[u8] = b"SQLite format 3\0";
pub const SAVE_FORMAT: &str = "satrap-save";
/// Starts a file that a game's scripts keep in a format of their own, such as a movie.
const RECORDING_MARK: &str = "#satrap-";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content {
    Nothing,
    Save,
    World,
    Recording,
    Lines,
    /// Text that goes on and on without a line end.
    Unbroken,
    Binary,
}

impl Content {
    pub fn at(path: impl AsRef<Path>) -> Self {
        let file = path.as_ref().is_file().then(|| File::open(path).ok()).flatten();
        file.map_or(Self::Nothing, |file| Self::of(&file))
    }

    pub fn of(file: &File) -> Self {
        let mut sample = [0; SAMPLE];
        let Ok(length) = file.read_at(&mut sample, 0) else { return Self::Binary };
        let text = text::decode(&sample[..length]);
        match text.trim_start() {
            _ if length == 0 => Self::Nothing,
            _ if sample.starts_with(SQLITE_MARK) => Self::World,
            json if json.starts_with('{') && json.contains(SAVE_FORMAT) => Self::Save,
            _ if text.contains('\0') => Self::Binary,
            start if start.starts_with(RECORDING_MARK) => Self::Recording,
            _ if length == SAMPLE && !text.contains('\n') => Self::Unbroken,
            _ => Self::Lines,
        }
    }

    /// Why a file that holds this is not written.
    pub fn refusal(self, path: &Path) -> String {
        let held = match self {
            Self::Save => "a saved game",
            Self::World => "a shared world or another database",
            Self::Recording => "a game's recording",
            _ => "another program's data",
        };
        format!("cannot write {}: it holds {held}, and is left as it is.", path.display())
    }
}
