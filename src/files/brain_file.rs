//! A brain together with what is needed to write its file back faithfully.

use std::sync::Arc;

use super::source::{Comments, Source};
use super::{FileError, brain_reader, brain_writer};
use crate::brain::Brain;

#[derive(Clone, Debug)]
pub struct BrainFile {
    pub brain: Brain,
    comments: Comments,
    bytes: Arc<[u8]>,
}

impl From<Brain> for BrainFile {
    fn from(brain: Brain) -> Self {
        let bytes = brain_writer::write(&brain, "").into_bytes().into();
        Self { brain, comments: Comments::default(), bytes }
    }
}

impl BrainFile {
    pub(super) fn read(source: &Source, bytes: &[u8]) -> Result<Self, FileError> {
        Ok(Self {
            brain: brain_reader::read(source)?,
            comments: source.comments.clone(),
            bytes: bytes.into(),
        })
    }

    /// The file, byte for byte.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The brain laid out as the editor writes it.
    pub fn formatted(&self) -> String {
        brain_writer::write(&self.brain, &self.comments.head)
    }

    /// Whether there are comments that `formatted` leaves out.
    pub fn has_inner_comments(&self) -> bool {
        self.comments.has_others
    }

    /// The file to save for a later version of this brain. If nothing has changed, it is this one.
    pub fn updated(&self, brain: &Brain) -> Self {
        if brain.is_same_as(&self.brain) {
            return self.clone();
        }
        let comments = Comments { has_others: false, ..self.comments.clone() };
        let bytes = brain_writer::write(brain, &comments.head).into_bytes().into();
        Self { brain: brain.clone(), comments, bytes }
    }
}
