//! Copies of unsaved work that outlive a crash.
//!
//! Each window writes a file of its own and holds a lock beside it. The system lets go of the lock
//! when the window's process ends, so a file whose lock is free was left behind by a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{BrainFile, Cause, Contents, FileError, Opening, WorldFile, store};

#[derive(Serialize, Deserialize)]
struct Kept {
    format: u32,
    path: Option<PathBuf>,
    /// The brain's file as it was last read or saved, and with the unsaved changes.
    saved: String,
    brain: String,
    world: String,
    seed: u64,
}

/// One recovery file, which no other window will touch while this exists.
#[derive(Debug)]
pub struct Recovery {
    lock_path: PathBuf,
    _lock: File,
}

impl Recovery {
    /// A file that no other window has ever had.
    pub fn new(folder: &Path) -> Result<Self, FileError> {
        let claim = || -> io::Result<Self> {
            fs::create_dir_all(folder)?;
            let (lock, lock_path) =
                tempfile::Builder::new().prefix("work-").suffix(".lock").tempfile_in(folder)?.keep()?;
            // A network drive may have no locks. The work is then still kept, which matters more.
            lock.try_lock().ok();
            Ok(Self { lock_path, _lock: lock })
        };
        claim().map_err(|error| FileError::new(folder.display(), Cause::Unwritable(error)))
    }

    /// The newest work that a crash left behind. A damaged file is passed over and left alone.
    pub fn abandoned(folder: &Path) -> Option<(Self, Opening)> {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort_by_cached_key(|path| {
            fs::metadata(path).and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
        });
        paths.into_iter().rev().find_map(|path| {
            let lock_path = path.with_extension("lock");
            let lock = File::options().append(true).read(true).create(true).open(&lock_path).ok()?;
            if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return None;
            }
            let recovery = Self { lock_path, _lock: lock };
            let work = recovery.read()?;
            Some((recovery, work))
        })
    }

    fn path(&self) -> PathBuf {
        self.lock_path.with_extension("json")
    }

    pub fn keep(&self, work: &Opening) -> Result<(), FileError> {
        let kept = Kept {
            format: super::FORMAT,
            // JSON cannot hold a path that is not Unicode. The work then comes back as a new file.
            path: work.path.clone().filter(|path| path.to_str().is_some()),
            saved: work.file.formatted(),
            brain: work.file.updated(&work.brain, work.world.plan.base).formatted(),
            world: WorldFile::from(work.world.clone()).formatted(),
            seed: work.seed,
        };
        let bytes = serde_json::to_vec(&kept).map_err(io::Error::from);
        store::write(
            &self.path(),
            &bytes.map_err(|error| FileError::new("recovery", Cause::Unwritable(error)))?,
        )
    }

    fn read(&self) -> Option<Opening> {
        let kept: Kept = serde_json::from_slice(&store::read(&self.path()).ok()?).ok()?;
        let saved = super::read_brain("recovery", &kept.saved).ok()?;
        // The file on disk has the comments and spacing that the copy lacks, if it has not changed.
        let on_disk = kept.path.as_deref().and_then(|path| super::load_brain(path).ok());
        let file: BrainFile = on_disk.filter(|file| file.brain.is_same_as(&saved.brain)).unwrap_or(saved);
        Some(Opening {
            file,
            path: kept.path,
            brain: super::read_brain("recovery", &kept.brain).ok()?.brain,
            world: Contents::read("recovery", kept.world.as_bytes())
                .ok()?
                .into_world("recovery")
                .ok()?
                .habitat,
            seed: kept.seed,
            recording: None,
        })
    }

    /// Removes the copy, once the work is saved or is no longer wanted.
    pub fn forget(&self) {
        // If it cannot be removed it is offered once more, which loses nothing.
        fs::remove_file(self.path()).ok();
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        if !self.path().exists() {
            fs::remove_file(&self.lock_path).ok();
        }
    }
}
