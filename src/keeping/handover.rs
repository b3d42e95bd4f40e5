//! Changing pupil. Someone who began work under another's name can take that work along.

use super::journal::{EntryChange, Journal};
use super::record::Record;
use super::{Bookmark, EntryId, Keeper, Owner, random_id};
use crate::brain::Brain;
use crate::files::{FileError, shelf, store};
use crate::lessons::{Pupil, PupilId, Work};

/// What goes with someone who changes to another name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luggage {
    Leave,
    /// What was done since starting, or since the pupil last said who they were.
    TakeAlong,
    /// For someone who turns out to have two records.
    TakeAll,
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

    /// The pupil has said who they are, so the work so far is theirs and is offered to no one else.
    pub fn confirm_pupil(&mut self) {
        self.journal.settle();
    }

    /// As if all that the pupil has had been made in this window.
    fn journal_of_everything(&self) -> Journal {
        let mut journal = Journal::default();
        for (id, record) in self.records(self.owner()) {
            journal.note(&id, None, &record);
        }
        journal.note_progress(&Pupil::default(), &self.pupil);
        journal.shelved =
            shelf::list(&self.shelf_folder()).into_iter().map(|it| (it.path, it.fragment)).collect();
        journal
    }

    /// The names of the pets that would go along, or `None` if nothing at all would.
    pub fn list_luggage(&self, luggage: Luggage) -> Option<Vec<String>> {
        let journal = match luggage {
            Luggage::Leave => return None,
            Luggage::TakeAlong => &self.journal,
            Luggage::TakeAll => &self.journal_of_everything(),
        };
        let is_in_my_pets = |id: &EntryId| self.record(self.owner(), id).is_ok_and(|it| !it.is_binned);
        let names: Vec<String> = journal
            .changed_entries()
            .filter(|(id, _)| is_in_my_pets(id))
            .filter_map(|(_, change)| Some(change.after.creation().ok()?.name().to_owned()))
            .collect();
        (!names.is_empty() || journal.progress().next().is_some() || !journal.shelved.is_empty())
            .then_some(names)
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
        let journal = match luggage {
            Luggage::TakeAll => self.journal_of_everything(),
            Luggage::Leave | Luggage::TakeAlong => std::mem::take(&mut self.journal),
        };
        self.serve(id);
        for (id, work) in &old.work {
            // A lesson that arrived since starting is nobody's work, and was most likely meant for them.
            let has_arrived =
                work.lesson.is_some() && journal.lessons.get(id).is_some_and(|it| it.before.is_none());
            let is_worked_on =
                journal.changed_entries().any(|(_, change)| change.after.lesson() == Some(&id.0));
            if has_arrived || (is_worked_on && luggage != Luggage::Leave) {
                self.change_pupil(|pupil| {
                    _ = pupil.work.entry(id.clone()).or_insert(work.without_progress())
                });
            }
        }
        if luggage == Luggage::Leave {
            return;
        }
        for (id, change) in journal.changed_entries() {
            let new_id = self.take_entry(id, change, Owner::Pupil(old.id));
            if was_open.as_ref() == Some(id) {
                self.set_bookmark(&Bookmark { project: Some(new_id), ..Bookmark::default() });
            }
        }
        self.take_progress(&journal, old.id);
        for (path, fragment) in journal.shelved.into_iter().filter(|(path, _)| store::exists(path)) {
            if self.shelve(fragment).is_ok() {
                self.home.remove(&path);
            }
        }
    }

    /// It is written for its new owner before the old one's is touched. The old one gets a copy in
    /// their bin, since it may have been theirs after all.
    fn take_entry(&mut self, id: &EntryId, change: &EntryChange, from: Owner) -> EntryId {
        let _lock = self.home.lock();
        let stored = self.record(from, id).ok();
        // Another window may have built on it since, and what that did is not ours to take back.
        let is_ours = stored.as_ref().is_some_and(|stored| stored.text == change.after.text);
        let new_id = if is_ours && change.before.is_none() { id.clone() } else { EntryId::random() };
        let mut record = change.after.clone();
        record.is_binned = stored.is_none_or(|stored| stored.is_binned);
        record.file.take_if(|_| change.before.is_some());
        self.store(self.owner(), &new_id, &record);
        self.journal.note(&new_id, None, &record);
        if is_ours {
            self.store(from, &EntryId::random(), &Record { is_binned: true, file: None, ..record });
            match &change.before {
                Some(before) => {
                    self.move_versions(id, &new_id, before);
                    self.home.write_json_after_the_rest(&self.entry_path(from, id), before);
                }
                None => self.home.remove_after_the_rest(&self.entry_path(from, id)),
            }
        }
        new_id
    }

    fn take_progress(&mut self, journal: &Journal, from: PupilId) {
        let work = journal.progress().map(|(id, work)| (id.clone(), work.clone())).collect();
        self.change_pupil(|pupil| pupil.absorb(&Pupil { work, ..Pupil::default() }));
        self.change_record_of(from, |pupil| {
            for (id, change) in journal.lessons.iter().filter(|(_, change)| change.progress.is_some()) {
                if let Some(work) = pupil.work.get_mut(id) {
                    *work = change.before.clone().unwrap_or_else(|| Work::without_progress(work));
                }
            }
        });
    }
}
