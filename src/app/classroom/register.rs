//! The pupil who is at this computer, kept in step with their file.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::digest::Digest;
use crate::files::FileError;
use crate::files::pupils::Pupils;
use crate::lessons::{Pupil, PupilId};

pub struct Register {
    pupils: Pupils,
    pupil: Pupil,
    /// Whether the file lacks some of what is here, because it could not be written.
    is_ahead_of_file: bool,
    /// The others who have used this computer, as they were when last looked up.
    pub others: Vec<(PupilId, String)>,
    /// Something to tell the learner.
    pub news: Option<String>,
}

fn fresh_id() -> PupilId {
    let nanoseconds = web_time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    // In a browser the hasher's keys are not random, and the clock is coarse.
    #[cfg(target_family = "wasm")]
    let nanoseconds = nanoseconds ^ js_sys::Math::random().to_bits();
    PupilId(Digest::new().with(RandomState::new().hash_one(nanoseconds)).finish())
}

impl Register {
    /// Without an id, a new pupil. A file that cannot be read is left as it is, and a new one is begun.
    pub fn new(home: &Path, id: Option<PupilId>) -> Self {
        let pupils = Pupils::new(home);
        let loaded = pupils.load(id.unwrap_or_else(fresh_id));
        let news = loaded
            .as_ref()
            .err()
            .map(|error| format!("Earlier lesson work could not be read, and is left as it is. {error}"));
        let pupil = loaded.unwrap_or_else(|_| Pupil { id: fresh_id(), ..Pupil::default() });
        Self { pupils, pupil, is_ahead_of_file: false, others: Vec::new(), news }
    }

    pub fn pupil(&self) -> &Pupil {
        &self.pupil
    }

    pub fn look_up_others(&mut self) {
        let others = self.pupils.all().into_iter().filter(|other| other.id != self.pupil.id);
        self.others = others
            .map(|other| (other.id, format!("{} ({})", other.name_or_stand_in(), other.id.tag())))
            .collect();
    }

    /// Makes the change to the file as it is now, since another window may have added to it. If the file
    /// cannot be written, the change is still held here.
    pub fn try_change(&mut self, change: impl FnOnce(&mut Pupil)) -> Result<(), FileError> {
        if !self.is_ahead_of_file
            && let Ok(stored) = self.pupils.load(self.pupil.id)
            && stored.work.len() >= self.pupil.work.len()
        {
            self.pupil = stored;
        }
        change(&mut self.pupil);
        let saved = self.pupils.save(&self.pupil);
        self.is_ahead_of_file = saved.is_err();
        saved
    }

    /// Like `try_change`, and tells of the first of a run of failures.
    pub fn change(&mut self, change: impl FnOnce(&mut Pupil)) {
        let had_failed = self.is_ahead_of_file;
        if let Err(error) = self.try_change(change)
            && !had_failed
        {
            self.news = Some(format!(
                "Your lesson work cannot be kept here. {} Use Hand in before you go.",
                error.cause.briefly()
            ));
        }
    }
}
