//! One pupil's name, projects and lesson work, as they hand it in.

use std::fmt;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use indexmap::IndexMap;

use super::{Lesson, LessonId, Level};
use crate::brain::Brain;
use crate::language::{stored, tr};
use crate::sim::Project;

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

    pub fn without_progress(&self) -> Self {
        Self::new(self.brain.clone(), self.lesson.clone())
    }

    pub fn passed(&self, level: Level) -> Option<&Brain> {
        match level {
            Level::Main => self.passed_main.as_ref(),
            Level::Extra => self.passed_extra.as_ref(),
        }
    }

    /// Takes in the progress of another record of the same work. Where both have a pass, this one's stays.
    pub fn absorb(&mut self, other: &Self) {
        self.prediction = self.prediction.or(other.prediction);
        self.hints_read = self.hints_read.max(other.hints_read);
        self.has_seen_answer |= other.has_seen_answer;
        self.passed_main = self.passed_main.take().or_else(|| other.passed_main.clone());
        self.passed_extra = self.passed_extra.take().or_else(|| other.passed_extra.clone());
    }

    /// The progress that was made after `earlier`, if there was any.
    pub fn since(&self, earlier: Option<&Self>) -> Option<Self> {
        let blank = self.without_progress();
        let earlier = earlier.unwrap_or(&blank);
        let new_pass =
            |level: Level| self.passed(level).filter(|it| earlier.passed(level) != Some(it)).cloned();
        let new = Self {
            prediction: self.prediction.filter(|_| earlier.prediction.is_none()),
            hints_read: if self.hints_read > earlier.hints_read { self.hints_read } else { 0 },
            has_seen_answer: self.has_seen_answer && !earlier.has_seen_answer,
            passed_main: new_pass(Level::Main),
            passed_extra: new_pass(Level::Extra),
            ..blank
        };
        let has_passed = new.passed_main.is_some() || new.passed_extra.is_some();
        (has_passed || new.prediction.is_some() || new.hints_read > 0 || new.has_seen_answer).then_some(new)
    }

    pub fn note_passed(&mut self, level: Level, brain: Brain) {
        match level {
            Level::Main => self.passed_main = Some(brain),
            Level::Extra => self.passed_extra = Some(brain),
        }
    }
}

/// Something that has a place in My pets.
#[derive(Clone, Debug)]
pub enum Creation {
    Project(Project),
    /// A lesson in the making.
    Draft(Arc<Lesson>),
}

impl Creation {
    pub fn name(&self) -> &str {
        match self {
            Self::Project(project) => &project.brain().name,
            Self::Draft(lesson) => &lesson.name,
        }
    }

    pub fn project(&self) -> Option<&Project> {
        if let Self::Project(project) = self { Some(project) } else { None }
    }
}

/// A hand-in's copy of one thing from My pets.
#[derive(Clone, Debug)]
pub struct Backup {
    pub changed: DateTime<Utc>,
    /// The lesson that it is the pupil's work on.
    pub lesson: Option<LessonId>,
    pub creation: Creation,
}

#[derive(Clone, Debug, Default)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// When it was handed in. Release 1 gave no date.
    pub date: Option<DateTime<Utc>>,
    /// The project that enters a tournament.
    pub project: Option<Project>,
    pub backups: Vec<Backup>,
    /// Their own experts, each as a brain with one node that uses it.
    pub shelf: Vec<Brain>,
    pub work: IndexMap<LessonId, Work>,
}

impl Pupil {
    /// Their own brain, under their name.
    pub fn entrant(&self) -> Option<Brain> {
        let name = if self.name.is_empty() { stored!("No name yet") } else { &self.name };
        Some(self.project.as_ref()?.brain().renamed(name))
    }

    /// Takes in what this record lacks from another of the same pupil, but for the backups and the shelf.
    pub fn absorb(&mut self, other: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        for (id, work) in &other.work {
            self.work.entry(id.clone()).or_insert_with(|| work.clone()).absorb(work);
        }
    }

    /// A pass of the lesson that this one replaced counts too.
    pub fn has_passed(&self, lesson: &Arc<Lesson>, level: Level) -> bool {
        lesson
            .editions()
            .filter_map(|edition| self.work.get(&edition.id))
            .any(|work| work.passed(level).is_some())
    }

    /// For display.
    pub fn name_or_stand_in(&self) -> &str {
        if self.name.is_empty() { tr!("No name yet") } else { &self.name }
    }
}
