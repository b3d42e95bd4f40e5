//! The pupils who have used this computer, with their names and their progress. None is ever removed.

use std::path::{Path, PathBuf};

use super::{Keeper, Owner};
use crate::files::{Contents, FileError, pupil_file, store};
use crate::lessons::{Pupil, PupilId};
use crate::text::fold;

/// A pupil has more than one file only if one was damaged, or two windows could not both write.
fn id_of(path: &Path) -> Option<PupilId> {
    u64::from_str_radix(store::file_name(path).get(..16)?, 16).ok().map(PupilId)
}

impl Keeper {
    fn pupil_paths(&self) -> Vec<PathBuf> {
        self.home.list(&self.home.kept("pupils"), "ron")
    }

    fn read_pupil(&self, path: &Path) -> Result<Option<Pupil>, FileError> {
        let name = store::file_name(path);
        self.home.read(path)?.map(|bytes| Contents::read(&name, &bytes)?.into_pupil(&name)).transpose()
    }

    /// With the errors of any of their files that could not be read.
    pub(super) fn load_pupil(&self, id: PupilId) -> (Pupil, Vec<FileError>) {
        let (mut pupil, mut unread) = (Pupil { id, ..Pupil::default() }, Vec::new());
        // The usual file comes last in the list, and has the last word.
        for path in self.pupil_paths().iter().rev().filter(|path| id_of(path) == Some(id)) {
            match self.read_pupil(path) {
                Ok(Some(stored)) => pupil.absorb(&stored),
                Ok(None) => {}
                Err(error) => unread.push(error),
            }
        }
        (pupil, unread)
    }

    /// Makes the change to the record as it is stored now, since another window may have added to it.
    pub(super) fn change_record_of(&mut self, id: PupilId, change: impl FnOnce(&mut Pupil)) -> Pupil {
        let _lock = self.home.lock();
        let (mut pupil, _) = self.load_pupil(id);
        if id == self.pupil.id {
            pupil.absorb(&self.pupil);
        }
        change(&mut pupil);
        let usual = self.home.kept("pupils").join(format!("{id}.ron"));
        let mut paths =
            std::iter::once(usual.clone()).chain((2..100).map(|it| store::with_suffix(&usual, it)));
        let path = paths.find(|path| self.read_pupil(path).is_ok()).unwrap_or(usual);
        self.home.write(&path, pupil_file::write(&pupil).into_bytes());
        pupil
    }

    pub fn change_pupil(&mut self, change: impl FnOnce(&mut Pupil)) {
        let mut before = Pupil::default();
        self.pupil = self.change_record_of(self.pupil.id, |pupil| {
            before.clone_from(pupil);
            change(pupil);
        });
        self.journal.note_progress(&before, &self.pupil);
    }

    /// Gives the pupil a record, so that what is kept for them can be found again.
    pub(super) fn enrol(&mut self) {
        if !self.pupil_paths().iter().any(|path| id_of(path) == Some(self.pupil.id)) {
            self.change_pupil(|_| ());
        }
    }

    pub(super) fn other_ids(&self) -> Vec<PupilId> {
        let mut ids: Vec<PupilId> = self.pupil_paths().iter().filter_map(|path| id_of(path)).collect();
        ids.dedup();
        ids.retain(|id| *id != self.pupil.id);
        ids
    }

    /// Whether pupils have been named on this computer, so that it matters who is at it.
    pub fn is_shared(&self) -> bool {
        !self.pupil.name.is_empty() || !self.other_ids().is_empty()
    }

    /// Everyone else who has a name or some work, by name.
    pub fn other_pupils(&self) -> Vec<Pupil> {
        let mut pupils: Vec<Pupil> = self.other_ids().into_iter().map(|id| self.load_pupil(id).0).collect();
        pupils.retain(|it| {
            let has_passes = it.work.values().any(|work| work.passed_main.is_some());
            !it.name.is_empty() || has_passes || !self.entry_ids(Owner::Pupil(it.id)).is_empty()
        });
        pupils.sort_by_cached_key(|pupil| (pupil.name.is_empty(), fold(&pupil.name)));
        pupils
    }
}
