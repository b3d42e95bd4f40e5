//! Whose work is on the screen.

use std::sync::Arc;

use super::page::Page;
use super::session::Session;
use crate::brain::Brain;
use crate::lessons::{Lesson, Level, Trial};

pub enum Mode {
    /// The learner's own.
    Project,
    Lesson(Box<LessonMode>),
    /// Something that is being looked at, and is kept only if it is changed.
    Copy(Box<CopyMode>),
}

pub struct LessonMode {
    pub session: Session,
    pub lesson: Arc<Lesson>,
    pub check: Option<Check>,
}

/// A judging that the pupil has asked for.
pub struct Check {
    pub level: Level,
    pub brain: Arc<Brain>,
    pub trial: Trial,
    /// On egui's clock, in seconds.
    pub ended_at: Option<f64>,
    pub replay: Option<Replay>,
}

/// One of a check's tries, shown in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replay {
    Running,
    /// Paused where the judging stopped.
    AtItsEnd,
}

pub struct CopyMode {
    pub session: Session,
    pub source: CopySource,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CopySource {
    Lab,
    /// With their name.
    Classmate(String),
}

impl CopySource {
    /// The page that it was opened from.
    pub fn page(&self) -> Page {
        match self {
            Self::Lab => Page::Lab,
            Self::Classmate(_) => Page::Class,
        }
    }
}

/// All that is open. The learner's own project waits, with its undo and its run, while the mode is another.
pub struct Sessions {
    pub project: Session,
    pub mode: Mode,
}

impl Sessions {
    pub fn shown(&self) -> &Session {
        match &self.mode {
            Mode::Project => &self.project,
            Mode::Lesson(mode) => &mode.session,
            Mode::Copy(mode) => &mode.session,
        }
    }

    pub fn shown_mut(&mut self) -> &mut Session {
        match &mut self.mode {
            Mode::Project => &mut self.project,
            Mode::Lesson(mode) => &mut mode.session,
            Mode::Copy(mode) => &mut mode.session,
        }
    }

    pub fn shows_project(&self) -> bool {
        matches!(self.mode, Mode::Project)
    }

    pub fn lesson(&self) -> Option<&LessonMode> {
        if let Mode::Lesson(mode) = &self.mode { Some(mode) } else { None }
    }

    pub fn lesson_mut(&mut self) -> Option<&mut LessonMode> {
        if let Mode::Lesson(mode) = &mut self.mode { Some(mode) } else { None }
    }
}
