//! Copies of unsaved work that outlive a crash, or a closed tab. Each window has a copy of its own.

#[cfg_attr(target_family = "wasm", path = "tab.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "lock.rs")]
mod claim;

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{BrainFile, Cause, Contents, FileError, Opening, WorldFile, store};
use claim::Claim;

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
pub struct Recovery(Claim);

impl Recovery {
    /// A file that no other window has ever had.
    pub fn new(folder: &Path) -> Result<Self, FileError> {
        store::make_folder(folder)?;
        Claim::new(folder)
            .map(Self)
            .map_err(|error| FileError::new(folder.display(), Cause::Unwritable(error)))
    }

    /// The newest work that was left behind. A damaged file is passed over and left alone.
    pub fn abandoned(folder: &Path, in_use: Option<&Self>) -> Option<(Self, Opening)> {
        let mut copies = store::list(folder, "json");
        copies.retain(|path| in_use.is_none_or(|own| own.path() != *path));
        Claim::abandoned(copies).map(Self).find_map(|recovery| {
            let work = recovery.read()?;
            Some((recovery, work))
        })
    }

    /// Whether it is the work of this very window, from before it was reloaded.
    pub fn is_own(&self) -> bool {
        self.0.is_own()
    }

    fn path(&self) -> PathBuf {
        self.0.path()
    }

    pub fn keep(&mut self, work: &Opening) -> Result<(), FileError> {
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
        let bytes = bytes.map_err(|error| FileError::new("recovery", Cause::Unwritable(error)))?;
        self.0.write(|path| store::write(path, &bytes))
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
            then_open: None,
        })
    }

    /// Removes the copy, once the work is saved or is no longer wanted.
    pub fn forget(&self) {
        // If it cannot be removed it is offered once more, which loses nothing.
        store::remove(&self.path()).ok();
    }
}
