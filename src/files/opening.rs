//! All that the editor needs to begin work on a brain.

use std::path::PathBuf;

use super::{BrainFile, built_in};
use crate::brain::Brain;
use crate::sim::{Habitat, Timeline};
use crate::world::{Base, Tick, WorldPlan};

#[derive(Clone, Debug)]
pub struct Opening {
    /// The file as it was last read or saved.
    pub file: BrainFile,
    /// Where that file is, unless it is new or built in.
    pub path: Option<PathBuf>,
    /// The file's brain, with any changes that are not saved.
    pub brain: Brain,
    pub world: Habitat,
    pub seed: u64,
    /// A run to carry on from, in place of a new one.
    pub recording: Option<Timeline>,
    /// A lesson, a hand-in or a link to open once the editor has started.
    pub then_open: Option<PathBuf>,
}

impl Opening {
    /// Whether it is what the editor opens with when it is asked for nothing.
    pub fn is_the_usual(&self) -> bool {
        let is_first_brain =
            self.path.is_none() && self.brain.name.eq_ignore_ascii_case(built_in::FIRST_BRAIN);
        is_first_brain
            && self.recording.is_none()
            && self.world.is_same_as(&WorldPlan::new(Base::Meadow).into())
    }

    /// A brain that is in no file yet, and so counts as not saved.
    pub fn unsaved(brain: Brain, world: Habitat) -> Self {
        Self { brain, ..Self::new(BrainFile::from(Brain::empty("")), None, world, 1) }
    }

    pub fn new(file: BrainFile, path: Option<PathBuf>, world: impl Into<Habitat>, seed: u64) -> Self {
        Self {
            brain: file.brain.clone(),
            file,
            path,
            world: world.into(),
            seed,
            recording: None,
            then_open: None,
        }
    }
}

impl From<Timeline> for Opening {
    fn from(timeline: Timeline) -> Self {
        let last = timeline.script().revision_at(Tick::MAX);
        let file = BrainFile::new(Brain::clone(last.species[0].brain()), last.world.base, "");
        let work = Self::new(file, None, last.habitat(), timeline.script().seed);
        Self { recording: Some(timeline), ..work }
    }
}
