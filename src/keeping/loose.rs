//! What was placed in mid-run is no part of a project until its maker says so. It waits beside the
//! entry, so that the offer to keep it outlasts the window.

use std::path::PathBuf;

use super::{EntryId, Keeper, OpenEntry};
use crate::files::drawing_text;
use crate::world::Placement;

impl Keeper {
    pub(super) fn loose_path(&self, id: &EntryId) -> PathBuf {
        self.home.kept("loose").join(format!("{id}.ron"))
    }

    pub fn loose_placements(&self, id: &EntryId) -> Vec<Placement> {
        let bytes = self.home.read(&self.loose_path(id)).ok().flatten();
        bytes.and_then(|bytes| drawing_text::read_list(&bytes)).unwrap_or_default()
    }

    /// An example that has been drawn on gets a place in My pets for it.
    pub fn keep_loose_placements(&mut self, entry: &mut OpenEntry, placements: &[Placement]) {
        if placements.is_empty() {
            return self.home.remove(&self.loose_path(&entry.id));
        }
        if !entry.is_stored {
            _ = self.rewrite(entry, |_| ());
        }
        self.home.write(&self.loose_path(&entry.id), drawing_text::write_list(placements).into_bytes());
    }
}
