//! The files that are compiled into the program, so that it runs from any folder.

use super::{BrainFile, FileError};
use crate::text::fold;

const BRAINS: [(&str, &str); 4] = [
    ("idle", include_str!("../../brains/idle.ron")),
    ("wanderer", include_str!("../../brains/wanderer.ron")),
    ("forager", include_str!("../../brains/forager.ron")),
    ("classic", include_str!("../../brains/classic.ron")),
];

/// The brain that the editor opens with.
pub const FIRST_BRAIN: &str = "forager";

pub fn brain_names() -> impl Iterator<Item = &'static str> + Clone {
    BRAINS.iter().map(|(name, _)| *name)
}

pub(super) fn brain_text(name: &str) -> Option<&'static str> {
    BRAINS.iter().find(|(known, _)| *known == fold(name)).map(|(_, text)| *text)
}

pub fn brain(name: &str) -> Result<BrainFile, FileError> {
    let text = brain_text(name).ok_or_else(|| super::no_such_name(name))?;
    super::read_brain(name, text)
}

/// A brain whose top expert uses each of the experts that the palette offers.
pub fn library() -> Result<BrainFile, FileError> {
    super::read_brain("library", include_str!("../../brains/library.ron"))
}
