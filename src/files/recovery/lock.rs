//! A window holds a lock beside its copy. The system lets go of the lock when the window's process
//! ends, so a copy whose lock is free was left behind by a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::FileError;

#[derive(Debug)]
pub(super) struct Claim {
    lock_path: PathBuf,
    _lock: File,
}

impl Claim {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let (lock, lock_path) =
            tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
        // A network drive may have no locks. The work is then still kept, which matters more.
        lock.try_lock().ok();
        Ok(Self { lock_path, _lock: lock })
    }

    /// Of these copies, those that no window holds, newest first.
    pub fn abandoned(mut copies: Vec<PathBuf>) -> impl Iterator<Item = Self> {
        copies.sort_by_cached_key(|path| {
            fs::metadata(path).and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
        });
        copies.into_iter().rev().filter_map(|path| {
            let lock_path = path.with_extension("lock");
            let lock = File::options().append(true).read(true).create(true).open(&lock_path).ok()?;
            let is_held = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
            (!is_held).then(|| Self { lock_path, _lock: lock })
        })
    }

    /// A window is never reloaded.
    pub fn is_own(&self) -> bool {
        false
    }

    pub fn path(&self) -> PathBuf {
        self.lock_path.with_extension("json")
    }

    pub fn write(&mut self, write: impl FnOnce(&Path) -> Result<(), FileError>) -> Result<(), FileError> {
        write(&self.path())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if !self.path().exists() {
            fs::remove_file(&self.lock_path).ok();
        }
    }
}
