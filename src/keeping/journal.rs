//! What one window has changed for the pupil who is at it, so that the work can change hands.

use std::path::PathBuf;

use indexmap::IndexMap;

use super::EntryId;
use super::record::Record;
use crate::brain::Brain;
use crate::lessons::{LessonId, Pupil, Work};

pub(super) struct EntryChange {
    /// `None` if the entry is new.
    pub before: Option<Record>,
    pub after: Record,
}

pub(super) struct LessonChange {
    /// `None` if the lesson had never been opened.
    pub before: Option<Work>,
    /// Only what was earned in this window.
    pub progress: Option<Work>,
}

#[derive(Default)]
pub(super) struct Journal {
    entries: IndexMap<EntryId, EntryChange>,
    pub lessons: IndexMap<LessonId, LessonChange>,
    pub shelved: Vec<(PathBuf, Brain)>,
}

impl Journal {
    pub fn note(&mut self, id: &EntryId, before: Option<Record>, after: &Record) {
        let change =
            self.entries.entry(id.clone()).or_insert_with(|| EntryChange { before, after: after.clone() });
        change.after.clone_from(after);
    }

    pub fn forget(&mut self, id: &EntryId) {
        self.entries.shift_remove(id);
    }

    pub fn note_progress(&mut self, before: &Pupil, after: &Pupil) {
        for (id, work) in &after.work {
            let before = before.work.get(id);
            let progress = work.since(before);
            if progress.is_none() && before.is_some() {
                continue;
            }
            let blank = || LessonChange { before: before.cloned(), progress: None };
            let change = self.lessons.entry(id.clone()).or_insert_with(blank);
            if let Some(mut progress) = progress {
                if let Some(earlier) = &change.progress {
                    progress.absorb(earlier);
                }
                change.progress = Some(progress);
            }
        }
    }

    /// An entry that was changed and then changed back does not count.
    pub fn changed_entries(&self) -> impl Iterator<Item = (&EntryId, &EntryChange)> {
        self.entries
            .iter()
            .filter(|(_, it)| it.before.as_ref().is_none_or(|before| before.text != it.after.text))
    }

    pub fn progress(&self) -> impl Iterator<Item = (&LessonId, &Work)> {
        self.lessons.iter().filter_map(|(id, change)| Some((id, change.progress.as_ref()?)))
    }

    /// Forgets all but which lessons have arrived.
    pub fn settle(&mut self) {
        self.entries.clear();
        self.shelved.clear();
        self.lessons.retain(|_, change| change.before.is_none() && change.progress.is_none());
    }
}
