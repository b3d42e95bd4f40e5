//! The brains in some files and folders, for a tournament.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::{Cause, Contents, FileError, store};
use crate::brain::Brain;
use crate::lessons::PupilId;
use crate::text::fold;

/// All that is kept of a file, so that a big folder is never in memory at once.
struct Entry {
    name: String,
    hand_in: Option<(PupilId, Option<DateTime<Utc>>)>,
    brain: Result<Brain, FileError>,
}

/// Each brain, or why there is none, beside its file's name. A hand-in's goes by its pupil's name, and only a
/// pupil's latest counts.
pub fn load_entrants(paths: Vec<PathBuf>) -> Vec<(String, Result<Brain, FileError>)> {
    let entries: Vec<Entry> = store::with_folders_opened(paths).map(read).collect();
    let hand_ins: Vec<_> = entries.iter().filter_map(|entry| entry.hand_in).collect();
    let unless_replaced = |Entry { name, hand_in, brain }: Entry| {
        let is_older = hand_in.is_some_and(|(id, date)| hand_ins.iter().any(|it| it.0 == id && it.1 > date));
        let brain = if is_older { Err(FileError::new(&name, Cause::OlderHandIn)) } else { brain };
        (name, brain)
    };
    entries.into_iter().map(unless_replaced).collect()
}

fn read(found: Result<PathBuf, FileError>) -> Entry {
    let path = match found {
        Ok(path) => path,
        Err(error) => return Entry { name: error.file.clone(), hand_in: None, brain: Err(error) },
    };
    let name = store::file_name(&path);
    let (hand_in, brain) = match Contents::load(&path) {
        Ok(Contents::Pupil(pupil)) => {
            let brain = pupil.entrant().ok_or_else(|| FileError::new(&name, Cause::NoOwnBrain));
            (Some((pupil.id, pupil.date)), brain)
        }
        other => {
            let file = other.and_then(|contents| contents.into_brain(&name));
            (None, file.map(|file| named_for_its_file(file.brain, &path)))
        }
    };
    Entry { name, hand_in, brain }
}

/// Half a class may leave their pets called Forager. The file's name then tells whose each is.
fn named_for_its_file(brain: Brain, path: &Path) -> Brain {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if !store::exists(path) || fold(&stem) == fold(&store::safe_file_stem(&brain.name)) {
        return brain;
    }
    brain.renamed(&format!("{} ({stem})", brain.name))
}
