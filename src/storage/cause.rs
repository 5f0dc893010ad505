//! I/O errors as a player should read them.

use std::io::{self, ErrorKind};
use std::path::Path;

/// The cause in a few words, without the error number that only a programmer needs.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        _ if error.raw_os_error().is_none() => error.to_string(),
        ErrorKind::NotFound => "no such file or directory".into(),
        ErrorKind::AlreadyExists => "another file has just taken that name".into(),
        ErrorKind::StorageFull => "no space is left on the disk".into(),
        ErrorKind::PermissionDenied
        | ErrorKind::IsADirectory
        | ErrorKind::NotADirectory
        | ErrorKind::ReadOnlyFilesystem
        | ErrorKind::QuotaExceeded
        | ErrorKind::FileTooLarge
        | ErrorKind::InvalidFilename
        | ErrorKind::BrokenPipe => error.kind().to_string(),
        _ => error.to_string(),
    }
}

pub fn cannot(verb: &str, path: impl AsRef<Path>, error: &io::Error) -> String {
    format!("cannot {verb} {}: {}.", path.as_ref().display(), cause(error))
}
