//! One pupil's name, brains and lesson work. It is what is kept for them, and what they hand in.

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;

use super::{Lesson, LessonId, Level};
use crate::brain::Brain;
use crate::sim::Habitat;

/// Random, so that two pupils of one name stay distinct.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PupilId(pub u64);

impl PupilId {
    /// Short enough to read out.
    pub fn tag(self) -> String {
        format!("{:04X}", self.0 >> 48)
    }
}

impl fmt::Display for PupilId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Work {
    /// The lesson itself, unless it is a shipped one.
    pub lesson: Option<Arc<Lesson>>,
    pub brain: Brain,
    /// The index of the choice that they made.
    pub prediction: Option<usize>,
    pub hints_read: usize,
    pub has_seen_answer: bool,
    /// The brains that met the goals, which later tinkering cannot spoil.
    pub passed_main: Option<Brain>,
    pub passed_extra: Option<Brain>,
}

impl Work {
    pub fn new(brain: Brain, lesson: Option<Arc<Lesson>>) -> Self {
        Self {
            lesson,
            brain,
            prediction: None,
            hints_read: 0,
            has_seen_answer: false,
            passed_main: None,
            passed_extra: None,
        }
    }

    pub fn passed(&self, level: Level) -> Option<&Brain> {
        match level {
            Level::Main => self.passed_main.as_ref(),
            Level::Extra => self.passed_extra.as_ref(),
        }
    }

    pub fn note_passed(&mut self, level: Level, brain: Brain) {
        match level {
            Level::Main => self.passed_main = Some(brain),
            Level::Extra => self.passed_extra = Some(brain),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// Their own brain from outside the lessons, and the world that it was in.
    pub project: Option<(Brain, Habitat)>,
    pub work: IndexMap<LessonId, Work>,
}

impl Pupil {
    /// Their own brain, under their name.
    pub fn entrant(&self) -> Option<Brain> {
        let (brain, _) = self.project.as_ref()?;
        Some(brain.renamed(self.name_or_stand_in()))
    }

    pub fn name_or_stand_in(&self) -> &str {
        if self.name.is_empty() { "No name yet" } else { &self.name }
    }
}
