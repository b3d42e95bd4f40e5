//! A brain together with what is needed to write its file back faithfully.

use std::sync::Arc;

use super::part::Part;
use super::source::{Comments, Source};
use super::{FileError, WorldName, brain_reader, brain_writer};
use crate::brain::Brain;
use crate::world::Base;

#[derive(Clone, Debug)]
pub struct BrainFile {
    pub brain: Brain,
    /// The world that the editor opens it in. A brain made in the garden may starve in the meadow.
    pub made_in: WorldName,
    comments: Comments,
    bytes: Arc<[u8]>,
}

impl From<Brain> for BrainFile {
    fn from(brain: Brain) -> Self {
        Self::new(brain, Base::Meadow.into(), "")
    }
}

impl BrainFile {
    pub fn new(brain: Brain, made_in: WorldName, head_comments: &str) -> Self {
        let bytes = brain_writer::write(&brain, made_in, head_comments).into_bytes().into();
        Self {
            brain,
            made_in,
            comments: Comments { head: head_comments.to_owned(), has_others: false },
            bytes,
        }
    }

    pub(super) fn read(source: &Source, bytes: &[u8]) -> Result<Self, FileError> {
        let (brain, made_in) = brain_reader::read(&source.parse()?, &Part::whole(source))?;
        Ok(Self { brain, made_in, comments: source.comments.clone(), bytes: bytes.into() })
    }

    /// The file, byte for byte.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The brain laid out as the editor writes it.
    pub fn formatted(&self) -> String {
        brain_writer::write(&self.brain, self.made_in, &self.comments.head)
    }

    pub fn comments(&self) -> &Comments {
        &self.comments
    }

    /// The file to save for a later version of this brain. If that is no different, it is this one.
    pub fn updated(&self, brain: &Brain, made_in: WorldName) -> Self {
        if brain.is_same_as(&self.brain) {
            self.clone()
        } else {
            Self::new(brain.clone(), made_in, &self.comments.head)
        }
    }
}
