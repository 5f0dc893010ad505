//! Advisory locks, which the system lifts when their holder dies.

use std::fs::{File, Metadata, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(2);

/// Locks a file for as long as it stays open. False if another process still has it after `patience`. Where the
/// file system has no locks, play goes on without them.
pub fn acquire(file: &File, patience: Duration) -> bool {
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() >= patience {
            return false;
        }
        std::thread::sleep(PAUSE);
    }
    true
}

/// Whether a path still leads to a file that is open.
pub fn is_at(file: &File, path: &Path) -> bool {
    let identity = |found: Metadata| (found.dev(), found.ino());
    file.metadata().map(identity).is_ok_and(|own| path.metadata().map(identity).is_ok_and(|there| there == own))
}
