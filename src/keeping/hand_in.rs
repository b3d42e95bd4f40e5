//! A hand-in is also the pupil's backup: making one, and joining one to what is here.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};

use super::record::{Record, text_of};
use super::{Bookmark, EntryId, Keeper, Origin, Owner};
use crate::brain::Brain;
use crate::files::{FileError, built_in, shelf};
use crate::lessons::{Backup, Creation, Lesson, LessonId, Pupil, Work};

fn lesson_of(id: &LessonId, work: &Work) -> Option<Arc<Lesson>> {
    work.lesson.clone().or_else(|| built_in::lesson(&id.0)?.ok())
}

impl Keeper {
    /// All that the pupil has, but for the bin. The project that they last had open enters tournaments.
    pub fn hand_in(&self) -> Pupil {
        let (mut pupil, _) = self.load_pupil(self.pupil.id);
        pupil.absorb(&self.pupil);
        pupil.date = Some(self.now());
        pupil.shelf = shelf::list(&self.shelf_folder()).into_iter().map(|it| it.fragment).collect();
        let entrant = self.bookmark().project;
        // The oldest first, so that the latest work on a lesson has the last word.
        for entry in self.entries(self.owner()).into_iter().rev().filter(|entry| !entry.is_binned) {
            let Some(creation) = entry.creation().cloned() else { continue };
            let lesson = match entry.origin {
                Some(Origin::Lesson(id)) => Some(LessonId(id)),
                _ => None,
            };
            if let Some((work, project)) =
                lesson.as_ref().and_then(|id| pupil.work.get_mut(id)).zip(creation.project())
            {
                work.brain = Brain::clone(project.brain());
            }
            if entrant.as_ref() == Some(&entry.id) {
                pupil.project = creation.project().cloned();
            }
            pupil.backups.push(Backup { changed: entry.changed, lesson, creation });
        }
        pupil
    }

    /// Adds to a pupil's work all that a hand-in of theirs has and this computer lacks. Nothing is
    /// replaced, and doing it twice changes nothing. Returns how many entries My pets gained.
    pub fn join(&mut self, hand_in: &Pupil) -> Result<usize, FileError> {
        let owner = Owner::Pupil(hand_in.id);
        let mut progress = hand_in.clone();
        // A record holds only a lesson's starting brain. The pupil's own is an entry.
        for (id, work) in &mut progress.work {
            if let Some(lesson) = lesson_of(id, work) {
                work.brain = lesson.brain.clone();
            }
        }
        let pupil = self.change_record_of(hand_in.id, |pupil| pupil.absorb(&progress));
        if pupil.id == self.pupil.id {
            self.pupil = pupil;
        }
        let mut known = self.records(owner);
        // Without a date it may be old, so it must not pass for later than anything here.
        let just_before =
            |date: DateTime<Utc>| date.checked_sub_signed(TimeDelta::seconds(1)).unwrap_or(date);
        let undated = known.last().map_or_else(|| self.now(), |(_, oldest)| just_before(oldest.changed));
        let changed = hand_in.date.unwrap_or(undated);
        let entrant = hand_in.project.clone().map(Creation::Project);
        let lesson_work = hand_in.work.iter().filter_map(|(id, work)| {
            let lesson = lesson_of(id, work).filter(|lesson| !lesson.brain.is_same_as(&work.brain))?;
            let is_backed_up = hand_in.backups.iter().any(|backup| backup.lesson.as_ref() == Some(id));
            let creation = Creation::Project(lesson.project_with(&work.brain));
            (!is_backed_up).then(|| Backup { changed, lesson: Some(id.clone()), creation })
        });
        let own = entrant.clone().map(|creation| Backup { changed, lesson: None, creation });
        let in_my_pets = |known: &[(EntryId, Record)]| known.iter().filter(|(_, it)| !it.is_binned).count();
        let had = in_my_pets(&known);
        for backup in hand_in.backups.iter().cloned().chain(own).chain(lesson_work) {
            let record =
                Record::new(&backup.creation, backup.lesson.map(|id| Origin::Lesson(id.0)), backup.changed);
            let is_it = |other: &Record| {
                other.text == record.text && (record.lesson().is_none() || other.lesson() == record.lesson())
            };
            match known.iter_mut().filter(|(_, other)| is_it(other)).min_by_key(|(_, other)| other.is_binned)
            {
                Some((id, other)) if other.is_binned => {
                    other.is_binned = false;
                    self.store(owner, id, other);
                }
                Some(_) => {}
                None => known.push((self.add_record(owner, &record), record)),
            }
        }
        let gained = in_my_pets(&known) - had;
        let entrant_text = entrant.as_ref().map(text_of);
        let project = known.into_iter().find(|(_, record)| Some(&record.text) == entrant_text.as_ref());
        let path = self.bookmark_path(hand_in.id);
        if project.is_some() && !self.home.has(&path) {
            self.home
                .write_json(&path, &Bookmark { project: project.map(|(id, _)| id), ..Bookmark::default() });
        }
        self.join_shelf(hand_in)?;
        Ok(gained)
    }

    fn join_shelf(&self, hand_in: &Pupil) -> Result<(), FileError> {
        let folder = self.shelf_of(hand_in.id);
        let shelved = shelf::list(&folder);
        for fragment in &hand_in.shelf {
            // It may have been given a number, to tell it from another of its name.
            if !shelved.iter().any(|it| it.fragment.renamed(&fragment.name).is_same_as(fragment)) {
                shelf::add(&folder, fragment.clone())?;
            }
        }
        Ok(())
    }

    pub(super) fn add_record(&mut self, owner: Owner, record: &Record) -> EntryId {
        let id = EntryId::random();
        self.store(owner, &id, record);
        self.add_version(&id, record);
        id
    }
}
