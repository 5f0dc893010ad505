//! A new file that takes its name only once it is whole and on the disk.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::content::Content;
use super::lock;

const PREFIX: &str = ".satrap-";
const SUFFIX: &str = ".draft";
const RANDOM_LETTERS: usize = 6;
/// Permissions before the umask: for a file like any other, and for one that only its owner may read.
pub const ORDINARY: u32 = 0o666;
pub const PRIVATE: u32 = 0o600;

/// It is locked while it lives, which tells it from one that a killed process left.
pub struct Draft(NamedTempFile);

impl Draft {
    pub fn beside(path: &Path, mode: u32) -> io::Result<Self> {
        let folder = folder_of(path);
        clear_stale_drafts(folder);
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).suffix(SUFFIX).rand_bytes(RANDOM_LETTERS);
        let create = |path: &Path| File::options().read(true).append(true).create_new(true).mode(mode).open(path);
        loop {
            let draft = builder.make_in(folder, create)?;
            // Until it is locked, another process may take it for stale.
            if lock::acquire(draft.as_file(), Duration::ZERO) && lock::is_at(draft.as_file(), draft.path()) {
                return Ok(Self(draft));
            }
        }
    }

    /// A draft with what `write` gives it, and with the permissions of the file that it stands in for, if any.
    pub fn written(
        path: &Path,
        permissions: Option<Permissions>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Self> {
        let draft = Self::beside(path, if permissions.is_some() { PRIVATE } else { ORDINARY })?;
        let mut output = BufWriter::new(draft.0.as_file());
        write(&mut output).and_then(|()| output.flush())?;
        drop(output);
        permissions.map(|permissions| draft.0.as_file().set_permissions(permissions)).transpose()?;
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Puts it in place of whatever has the name. The file comes back still locked.
    pub fn replace(self, path: &Path) -> io::Result<File> {
        self.0.as_file().sync_all()?;
        let file = self.0.persist(path)?;
        sync_folder_of(path).map(|()| file)
    }

    /// Gives it the first of these names that nothing has.
    pub fn add(self, names: impl IntoIterator<Item = PathBuf>) -> io::Result<(File, PathBuf)> {
        self.0.as_file().sync_all()?;
        let (mut draft, mut error) = (self.0, io::Error::from(io::ErrorKind::AlreadyExists));
        for name in names {
            match draft.persist_noclobber(&name) {
                Ok(file) => return sync_folder_of(&name).map(|()| (file, name)),
                Err(failed) if failed.error.kind() == error.kind() => (draft, error) = (failed.file, failed.error),
                Err(failed) => return Err(failed.error),
            }
        }
        Err(error)
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new name lasts through a power cut only once its folder is on the disk. Some folders cannot be read, and some
/// file systems cannot sync one; nothing more can be done there.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder_of(path)).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Done once for each folder, so that writing many files in one does not list it each time.
fn clear_stale_drafts(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let Ok(folder) = std::path::absolute(folder) else { return };
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.clone())) {
        return;
    }
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let draft = is_draft(&path).then(|| File::open(&path).ok()).flatten();
        if draft.as_ref().is_some_and(|draft| lock::acquire(draft, Duration::ZERO)) {
            let _ = fs::remove_file(&path);
        }
    }
}

/// The first release's drafts had no suffix, so a file with such a name must also look like one inside.
fn is_draft(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
    match name.and_then(|name| name.get(RANDOM_LETTERS..)).filter(|_| path.is_file()) {
        Some(SUFFIX) => true,
        Some("") => matches!(Content::at(path), Content::Nothing | Content::Save | Content::World),
        _ => false,
    }
}
