//! Where each pupil left off, and who was here last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{EntryId, Keeper};
use crate::files::store::TAB_FOLDER;
use crate::lessons::PupilId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The pupil's own project, which waits while a lesson is open.
    pub project: Option<EntryId>,
    /// The id of the lesson that is open.
    pub lesson: Option<String>,
    /// The species and the expert that are on the screen.
    pub species: usize,
    pub expert: Option<String>,
    pub is_paused: bool,
}

/// Each tab has its own pupil, whom a reload must not change.
#[derive(Serialize, Deserialize)]
struct TabBookmark {
    pupil: u64,
    bookmark: Bookmark,
}

fn tab_path() -> Option<PathBuf> {
    TAB_FOLDER.map(|folder| Path::new(folder).join("bookmark.json"))
}

impl Keeper {
    pub(super) fn bookmark_path(&self, pupil: PupilId) -> PathBuf {
        self.home.kept("bookmarks").join(format!("{pupil}.json"))
    }

    pub(super) fn last_pupil_path(&self) -> PathBuf {
        self.home.kept("last-pupil.json")
    }

    fn tab_bookmark(&self) -> Option<TabBookmark> {
        self.home.read_json(&tab_path()?)
    }

    pub(super) fn last_pupil(&self) -> Option<PupilId> {
        let of_tab = self.tab_bookmark().map(|tab| tab.pupil);
        of_tab.or_else(|| self.home.read_json(&self.last_pupil_path())).map(PupilId)
    }

    /// If the project that was open has gone or is in the bin, the latest takes its place.
    pub fn bookmark(&self) -> Bookmark {
        let of_tab = self.tab_bookmark().filter(|tab| tab.pupil == self.pupil.id.0).map(|tab| tab.bookmark);
        let stored = of_tab.or_else(|| self.home.read_json(&self.bookmark_path(self.pupil.id)));
        let bookmark: Bookmark = stored.unwrap_or_default();
        let is_there = |id: &EntryId| {
            self.home.has(&self.entry_path(self.owner(), id))
                && !self.record(self.owner(), id).is_ok_and(|record| record.is_binned)
        };
        match &bookmark.project {
            Some(id) if is_there(id) => bookmark,
            _ => Bookmark { project: self.latest_project(), ..bookmark },
        }
    }

    /// The latest that is not work on a lesson.
    pub fn latest_project(&self) -> Option<EntryId> {
        let mut records = self.records(self.owner()).into_iter();
        let found = records.find(|(_, record)| {
            !record.is_binned
                && record.lesson().is_none()
                && record.creation().is_ok_and(|creation| creation.project().is_some())
        });
        found.map(|(id, _)| id)
    }

    pub fn set_bookmark(&mut self, bookmark: &Bookmark) {
        let pupil = self.pupil.id;
        self.home.write_json(&self.bookmark_path(pupil), bookmark);
        if self.home.read_json(&self.last_pupil_path()) != Some(pupil.0) {
            self.home.write_json(&self.last_pupil_path(), &pupil.0);
        }
        if let Some(path) = tab_path() {
            self.home.write_json(&path, &TabBookmark { pupil: pupil.0, bookmark: bookmark.clone() });
        }
    }
}
