//! Changing pupil. Someone who began work under another's name can take that work along.

use std::path::PathBuf;

use indexmap::IndexMap;

use super::record::Record;
use super::{Bookmark, EntryId, Keeper, Owner, random_id};
use crate::brain::Brain;
use crate::files::{FileError, shelf, store};
use crate::lessons::{LessonId, Pupil, PupilId, Work};

/// What happens to the work that was done since starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luggage {
    Leave,
    TakeAlong,
}

/// What this window has changed since it started, or since the pupil last changed.
#[derive(Default)]
pub(super) struct Journal {
    /// Each entry as it was, if it was there, and as this window last wrote it.
    entries: IndexMap<EntryId, (Option<Record>, Record)>,
    work_at_start: IndexMap<LessonId, Work>,
    shelved: Vec<(PathBuf, Brain)>,
}

impl Journal {
    pub fn starting_with(pupil: &Pupil) -> Self {
        Self { work_at_start: pupil.work.clone(), ..Self::default() }
    }

    pub fn note(&mut self, id: &EntryId, before: Option<Record>, after: &Record) {
        self.entries.entry(id.clone()).or_insert_with(|| (before, after.clone())).1.clone_from(after);
    }

    /// An entry that was changed and then changed back does not count.
    fn changed_entries(&self) -> impl Iterator<Item = (&EntryId, &(Option<Record>, Record))> {
        self.entries
            .iter()
            .filter(|(_, (before, after))| before.as_ref().is_none_or(|it| it.text != after.text))
    }

    fn progress(&self, pupil: &Pupil) -> IndexMap<LessonId, Work> {
        let since =
            |(id, work): (&LessonId, &Work)| Some((id.clone(), work.since(self.work_at_start.get(id))?));
        pupil.work.iter().filter_map(since).collect()
    }
}

impl Keeper {
    /// Returns the name that the expert got.
    pub fn shelve(&mut self, fragment: Brain) -> Result<String, FileError> {
        self.enrol();
        let shelved = shelf::add(&self.shelf_folder(), fragment)?;
        let name = shelved.fragment.name.clone();
        self.journal.shelved.push((shelved.path, shelved.fragment));
        Ok(name)
    }

    pub fn has_luggage(&self) -> bool {
        self.journal.changed_entries().next().is_some()
            || !self.journal.progress(&self.pupil).is_empty()
            || !self.journal.shelved.is_empty()
    }

    /// Makes a record for someone new, without turning to them.
    pub fn add_pupil(&mut self, name: &str) -> PupilId {
        self.change_record_of(PupilId(random_id()), |pupil| pupil.name = name.to_owned()).id
    }

    /// Every entry must have been kept first, and none that was open may be used again.
    pub fn switch_pupil(&mut self, id: PupilId, luggage: Luggage) {
        if id == self.pupil.id {
            return;
        }
        let (old, was_open) = (self.pupil.clone(), self.bookmark().project);
        let journal = std::mem::take(&mut self.journal);
        self.serve(id);
        // A lesson that arrived since starting is nobody's work, and was most likely meant for them.
        let comes_along = |(id, work): &(&LessonId, &Work)| {
            let is_worked_on = || journal.changed_entries().any(|(_, (_, after))| after.is_for_lesson(&id.0));
            (work.lesson.is_some() && !journal.work_at_start.contains_key(*id))
                || (luggage == Luggage::TakeAlong && is_worked_on())
        };
        for (id, work) in old.work.iter().filter(comes_along) {
            let blank = Work::new(work.brain.clone(), work.lesson.clone());
            self.change_pupil(|pupil| _ = pupil.work.entry(id.clone()).or_insert(blank));
        }
        if luggage == Luggage::TakeAlong {
            self.take_entries(&journal, old.id, was_open.as_ref());
            self.take_progress(&journal, &old);
            for (path, fragment) in journal.shelved.into_iter().filter(|(path, _)| store::exists(path)) {
                if self.shelve(fragment).is_ok() {
                    self.home.remove(&path);
                }
            }
        }
    }

    /// Each is written for its new owner before the old one's is touched.
    fn take_entries(&mut self, journal: &Journal, from: PupilId, was_open: Option<&EntryId>) {
        let from = Owner::Pupil(from);
        for (id, (before, after)) in journal.changed_entries() {
            let lock = self.home.lock();
            let stored = self.record(from, id).ok();
            // Another window may have built on it since, and what that did is not ours to take back.
            let is_ours = stored.as_ref().is_some_and(|stored| stored.text == after.text);
            let new_id = if is_ours && before.is_none() { id.clone() } else { EntryId::random() };
            let mut record = after.clone();
            record.is_binned = stored.is_none_or(|stored| stored.is_binned);
            record.file.take_if(|_| before.is_some());
            self.store(self.owner(), &new_id, &record);
            let old_path = self.entry_path(from, id);
            match before.as_ref().map(serde_json::to_vec) {
                Some(Ok(bytes)) if is_ours => self.home.write_after_the_rest(&old_path, bytes),
                None if is_ours => self.home.remove_after_the_rest(&old_path),
                _ => {}
            }
            drop(lock);
            self.journal.note(&new_id, None, &record);
            if was_open == Some(id) {
                self.set_bookmark(&Bookmark { project: Some(new_id), ..Bookmark::default() });
            }
        }
    }

    fn take_progress(&mut self, journal: &Journal, from: &Pupil) {
        let progress = Pupil { work: journal.progress(from), ..Pupil::default() };
        self.change_pupil(|pupil| pupil.absorb(&progress));
        self.change_record_of(from.id, |pupil| {
            for (id, work) in pupil.work.iter_mut().filter(|(id, _)| progress.work.contains_key(*id)) {
                let blank = || Work::new(work.brain.clone(), work.lesson.clone());
                *work = journal.work_at_start.get(id).cloned().unwrap_or_else(blank);
            }
        });
    }
}
