//! My pets: one entry for each project, each lesson's work and each lesson in the making.

use std::path::PathBuf;

use chrono::{DateTime, Utc};

use super::record::{Record, text_of};
use super::{EntryId, FileLink, Keeper, Origin, Owner, Version};
use crate::files::{Cause, FileError};
use crate::language::tr;
use crate::lessons::{Creation, LessonId};

/// An entry as My pets lists it.
#[derive(Debug)]
pub struct Entry {
    pub id: EntryId,
    pub changed: DateTime<Utc>,
    pub origin: Option<Origin>,
    pub is_binned: bool,
    pub content: Result<Creation, Damage>,
}

#[derive(Debug)]
pub struct Damage {
    pub error: FileError,
    pub last_good: Option<Version>,
}

impl Entry {
    /// What it holds or, if it is damaged, what it last held.
    pub fn creation(&self) -> Option<&Creation> {
        self.content.as_ref().map_or_else(|damage| Some(&damage.last_good.as_ref()?.creation), Some)
    }
}

/// One window's hold on an entry. The entry need not exist until something has changed.
#[derive(Clone, Debug)]
pub struct OpenEntry {
    pub(super) id: EntryId,
    /// As this window last read or wrote it.
    pub(super) record: Record,
    pub(super) is_stored: bool,
}

impl OpenEntry {
    pub fn id(&self) -> &EntryId {
        &self.id
    }

    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// The lesson that it is the pupil's work on.
    pub fn lesson(&self) -> Option<LessonId> {
        self.record.lesson().map(|id| LessonId(id.to_owned()))
    }

    /// Whether both have seen one entry in one state.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.id == other.id && self.record.text == other.record.text
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.record.file.as_ref()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a copy must be told of"]
pub enum Kept {
    InPlace,
    /// Another window has changed the entry, or it is damaged. It is left as it is.
    AsACopy,
}

impl Keeper {
    fn entry_folder(&self, owner: Owner) -> PathBuf {
        self.home.kept("pets").join(match owner {
            Owner::Pupil(id) => id.to_string(),
            Owner::Nobody => "unclaimed".to_owned(),
        })
    }

    pub(super) fn entry_path(&self, owner: Owner, id: &EntryId) -> PathBuf {
        self.entry_folder(owner).join(format!("{id}.json"))
    }

    pub(super) fn entry_ids(&self, owner: Owner) -> Vec<EntryId> {
        self.home.list(&self.entry_folder(owner), "json").iter().map(|path| EntryId::of_file(path)).collect()
    }

    pub(super) fn record(&self, owner: Owner, id: &EntryId) -> Result<Record, FileError> {
        Record::load(&self.home, &self.entry_path(owner, id))?.ok_or_else(|| {
            FileError::new(tr!("stands for the name of a file, before a colon" => "That pet"), Cause::Gone)
        })
    }

    /// Those that can be read, the latest first.
    pub(super) fn records(&self, owner: Owner) -> Vec<(EntryId, Record)> {
        let read = |id: EntryId| self.record(owner, &id).ok().map(|record| (id, record));
        let mut records: Vec<(EntryId, Record)> =
            self.entry_ids(owner).into_iter().filter_map(read).collect();
        records.sort_by_key(|(_, record)| std::cmp::Reverse(record.changed));
        records
    }

    pub(super) fn store(&mut self, owner: Owner, id: &EntryId, record: &Record) {
        self.home.write_json(&self.entry_path(owner, id), record);
    }

    /// The latest first.
    pub fn entries(&self, owner: Owner) -> Vec<Entry> {
        let mut entries: Vec<Entry> =
            self.entry_ids(owner).into_iter().map(|id| self.entry(owner, id)).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.changed));
        entries
    }

    /// Leaves out the bin and the work on lessons. The latest first.
    pub fn pet_names(&self, owner: Owner) -> Vec<(EntryId, String)> {
        let pets = self.records(owner).into_iter().filter(|(_, it)| !it.is_binned && it.lesson().is_none());
        pets.filter_map(|(id, record)| Some((id, record.creation().ok()?.name().to_owned()))).collect()
    }

    fn entry(&self, owner: Owner, id: EntryId) -> Entry {
        match self.record(owner, &id).and_then(|record| Ok((record.creation()?, record))) {
            Ok((creation, Record { changed, origin, is_binned, .. })) => {
                Entry { id, changed, origin, is_binned, content: Ok(creation) }
            }
            Err(error) => {
                let last_good = self.versions(&id).into_iter().next();
                let changed = last_good.as_ref().map_or_else(|| self.now(), |version| version.changed);
                let is_binned = self.home.has(&self.bin_mark(&id));
                Entry { id, changed, origin: None, is_binned, content: Err(Damage { error, last_good }) }
            }
        }
    }

    /// A damaged file is never written to, so its being in the bin is noted beside it.
    fn bin_mark(&self, id: &EntryId) -> PathBuf {
        self.home.kept("binned").join(id.to_string())
    }

    /// Something that is kept once it is changed.
    pub fn begin(&self, creation: &Creation, origin: Option<Origin>) -> OpenEntry {
        let record = Record::new(creation, origin, self.now());
        OpenEntry { id: EntryId::random(), record, is_stored: false }
    }

    /// Keeps something at once, unless My pets has just the same already.
    pub fn add(&mut self, creation: &Creation, origin: Option<Origin>) -> OpenEntry {
        let mut entry = self.begin(creation, origin);
        let is_it = |record: &Record| record.text == entry.record.text && record.lesson().is_none();
        if let Some((id, record)) = self.records(self.owner()).into_iter().find(|(_, record)| is_it(record)) {
            entry = OpenEntry { id, record, is_stored: true };
        }
        if !entry.is_stored || entry.record.is_binned {
            _ = self.rewrite(&mut entry, |_| ());
        }
        entry
    }

    pub fn open_entry(&self, id: &EntryId) -> Result<(OpenEntry, Creation), FileError> {
        let record = self.record(self.owner(), id)?;
        let creation = record.creation()?;
        Ok((OpenEntry { id: id.clone(), record, is_stored: true }, creation))
    }

    /// The pupil's latest work on a lesson.
    pub fn lesson_entry(&self, lesson: &LessonId) -> Option<EntryId> {
        let is_it = |record: &Record| !record.is_binned && record.lesson() == Some(&lesson.0);
        self.records(self.owner()).into_iter().find(|(_, record)| is_it(record)).map(|(id, _)| id)
    }

    pub fn keep(&mut self, entry: &mut OpenEntry, creation: &Creation) -> Kept {
        let (text, now) = (text_of(creation), self.now());
        if text == entry.record.text {
            return Kept::InPlace;
        }
        self.rewrite(entry, |record| (record.text, record.changed) = (text, now))
    }

    /// Notes the file that Save writes to. Whatever has a file has an entry too.
    pub fn link_file(&mut self, entry: &mut OpenEntry, file: FileLink) -> Kept {
        // JSON cannot hold a path that is not Unicode. Save then asks for one again.
        self.rewrite(entry, |record| record.file = Some(file).filter(|it| it.path.to_str().is_some()))
    }

    /// Writes a copy if the stored text is not what this window last saw. Also returns what was written over.
    fn store_or_copy(&mut self, entry: &mut OpenEntry, record: &mut Record) -> (Kept, Option<Record>) {
        let (_lock, owner) = (self.home.lock(), self.owner());
        let (kept, before) = match Record::load(&self.home, &self.entry_path(owner, &entry.id)) {
            Ok(None) => (Kept::InPlace, None),
            Ok(Some(stored)) if [&entry.record.text, &record.text].contains(&&stored.text) => {
                (Kept::InPlace, Some(stored))
            }
            Ok(Some(_)) | Err(_) => (Kept::AsACopy, None),
        };
        if kept == Kept::AsACopy {
            entry.id = EntryId::random();
            record.origin = record
                .origin
                .take()
                .filter(|it| matches!(it, Origin::Lesson(_)))
                .or(Some(Origin::SecondWindow));
        }
        self.store(owner, &entry.id, record);
        (kept, before)
    }

    /// The one way that an open entry is written.
    pub(super) fn rewrite(&mut self, entry: &mut OpenEntry, change: impl FnOnce(&mut Record)) -> Kept {
        self.enrol();
        let mut record = Record { is_binned: false, score: None, ..entry.record.clone() };
        change(&mut record);
        let (kept, before) = self.store_or_copy(entry, &mut record);
        if before.as_ref().is_none_or(|before| before.text != record.text) {
            if !entry.is_stored && entry.record.score.is_some() {
                self.add_version(&entry.id, &entry.record);
            }
            self.version_if_due(&entry.id, before.as_ref().unwrap_or(&record));
            self.journal.note(&entry.id, before, &record);
        }
        (entry.record, entry.is_stored) = (record, true);
        if self.home.is_full() {
            self.retry();
        }
        kept
    }

    pub fn set_binned(&mut self, id: &EntryId, is_binned: bool) {
        let _lock = self.home.lock();
        match self.record(self.owner(), id).and_then(|record| record.creation().map(|_| record)) {
            Ok(record) => self.store(self.owner(), id, &Record { is_binned, ..record }),
            Err(_) if is_binned => self.home.write(&self.bin_mark(id), Vec::new()),
            Err(_) => self.home.remove(&self.bin_mark(id)),
        }
    }

    /// The only way that anything is deleted.
    pub fn empty_bin(&mut self) {
        for Entry { id, .. } in self.entries(self.owner()).into_iter().filter(|entry| entry.is_binned) {
            self.home.remove(&self.entry_path(self.owner(), &id));
            self.home.remove(&self.bin_mark(&id));
            self.home.remove(&self.loose_path(&id));
            self.remove_versions(&id);
        }
        self.retry();
    }

    /// Another entry with these contents, whatever My pets has already.
    pub fn add_copy(&mut self, creation: &Creation, origin: Option<Origin>) -> OpenEntry {
        let mut entry = self.begin(creation, origin);
        _ = self.rewrite(&mut entry, |_| ());
        entry
    }

    /// Makes work that has no owner the pupil's.
    pub fn claim(&mut self, id: &EntryId) -> Result<(), FileError> {
        self.enrol();
        let record = self.hand_over(id, Owner::Nobody, self.owner())?;
        self.journal.note(id, None, &record);
        Ok(())
    }

    /// Leaves an entry with no owner, for its maker to claim.
    pub fn disclaim(&mut self, id: &EntryId) -> Result<(), FileError> {
        self.hand_over(id, self.owner(), Owner::Nobody)?;
        self.journal.forget(id);
        Ok(())
    }

    fn hand_over(&mut self, id: &EntryId, from: Owner, to: Owner) -> Result<Record, FileError> {
        let _lock = self.home.lock();
        let record = self.record(from, id)?;
        self.store(to, id, &record);
        self.home.remove_after_the_rest(&self.entry_path(from, id));
        Ok(record)
    }
}
