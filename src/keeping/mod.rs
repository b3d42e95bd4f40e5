//! What is kept, for whom, and when. Does not know about screens.
//!
//! Each window has one `Keeper`, which serves one pupil at a time. It writes under `kept` and `shelves`
//! in the home folder. The pupils' files and recovery copies of release 1 are read, and never changed.

mod bookmark;
mod entries;
mod file_link;
mod hand_in;
mod handover;
mod home;
mod journal;
mod loose;
mod migration;
mod pupils;
mod record;
mod versions;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

pub use bookmark::Bookmark;
pub use entries::{Damage, Entry, Kept, OpenEntry};
pub use file_link::{FileLink, SavePlan, SaveWarning};
pub use handover::Luggage;
pub use record::{EntryId, Origin};
pub use versions::Version;

use crate::digest::Digest;
use crate::files::FileError;
use crate::lessons::{Pupil, PupilId};
use home::Home;
use journal::Journal;

pub type Clock = Box<dyn Fn() -> DateTime<Utc>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Pupil(PupilId),
    /// A pupil has said that it is not theirs, or it is a recovery copy of release 1, which names no one.
    Nobody,
}

pub struct Keeper {
    home: Home,
    clock: Clock,
    /// The pupil at this window, with their progress. Their projects are entries.
    pupil: Pupil,
    journal: Journal,
    /// When this window last made a version of each entry.
    last_versioned: HashMap<EntryId, DateTime<Utc>>,
    /// Stored files that could not be read. Each is left as it is.
    unread: Vec<FileError>,
    has_found_ownerless_work: bool,
}

fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    Digest::new().with_bytes(bytes.as_ref()).finish()
}

fn random_id() -> u64 {
    let nanoseconds = Utc::now().timestamp_nanos_opt().unwrap_or_default() as u64;
    // In a browser the hasher's keys are not random, and the clock is coarse.
    #[cfg(target_family = "wasm")]
    let nanoseconds = nanoseconds ^ js_sys::Math::random().to_bits();
    Digest::new().with(RandomState::new().hash_one(nanoseconds)).finish()
}

impl Keeper {
    /// Takes in whatever release 1 left, and serves whoever was last at this tab or this computer.
    pub fn open(folder: &Path, clock: Clock) -> Self {
        let mut keeper = Self {
            home: Home::new(folder),
            clock,
            pupil: Pupil::default(),
            journal: Journal::default(),
            last_versioned: HashMap::new(),
            unread: Vec::new(),
            has_found_ownerless_work: false,
        };
        keeper.migrate();
        keeper.serve(keeper.last_pupil().unwrap_or_else(|| PupilId(random_id())));
        keeper
    }

    fn serve(&mut self, id: PupilId) {
        let (pupil, unread) = self.load_pupil(id);
        self.unread.extend(unread);
        self.journal = Journal::default();
        self.pupil = pupil;
    }

    pub fn now(&self) -> DateTime<Utc> {
        (self.clock)()
    }

    pub fn pupil(&self) -> &Pupil {
        &self.pupil
    }

    pub fn owner(&self) -> Owner {
        Owner::Pupil(self.pupil.id)
    }

    pub fn folder(&self) -> &Path {
        self.home.folder()
    }

    pub fn shelf_folder(&self) -> PathBuf {
        self.shelf_of(self.pupil.id)
    }

    fn shelf_of(&self, pupil: PupilId) -> PathBuf {
        self.folder().join("shelves").join(pupil.to_string())
    }

    pub fn unread(&self) -> &[FileError] {
        &self.unread
    }

    /// Whether this start brought in work that is waiting for someone to claim it.
    pub fn has_found_ownerless_work(&self) -> bool {
        self.has_found_ownerless_work
    }

    /// Why some work is held only in memory, if any is.
    pub fn trouble(&self) -> Option<&FileError> {
        self.home.trouble()
    }

    /// Tries again to write what could not be written, with fewer versions if that might help.
    pub fn retry(&mut self) {
        self.home.retry();
        self.make_room();
    }
}
