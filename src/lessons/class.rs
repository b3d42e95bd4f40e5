//! A class's hand-ins, with every goal judged afresh. What a hand-in claims is never believed.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::{Lesson, LessonId, Level, Pupil, Trial};
use crate::brain::Brain;
use crate::sim::MayGoOn;
use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    NotStarted,
    Waiting,
    NotYet,
    Passed,
    PassedWithExtra,
}

pub struct Row {
    pub file: String,
    pub pupil: Pupil,
    passes: BTreeMap<(LessonId, Level), bool>,
}

impl Row {
    pub fn mark(&self, lesson: &Lesson) -> Mark {
        let passes = |level: Level| self.passes.get(&(lesson.id.clone(), level)).copied();
        match (passes(Level::Main), passes(Level::Extra)) {
            _ if !self.pupil.work.contains_key(&lesson.id) => Mark::NotStarted,
            (None, _) => Mark::Waiting,
            (Some(false), _) => Mark::NotYet,
            (Some(true), Some(true)) => Mark::PassedWithExtra,
            (Some(true), _) => Mark::Passed,
        }
    }

    /// The brain that met the goal on the pupil's own computer, or else their latest.
    pub fn brain_for(&self, lesson: &LessonId, level: Level) -> Option<&Brain> {
        self.pupil.work.get(lesson).map(|work| work.passed(level).unwrap_or(&work.brain))
    }
}

/// One goal of one pupil.
struct Case {
    row: usize,
    lesson: Arc<Lesson>,
    level: Level,
    trial: Option<Trial>,
}

pub struct Class {
    shipped: Vec<Arc<Lesson>>,
    /// The lessons that any pupil has worked on.
    lessons: IndexMap<LessonId, Arc<Lesson>>,
    rows: Vec<Row>,
    /// The next to be judged is last.
    cases: Vec<Case>,
}

impl Class {
    pub fn new(shipped: Vec<Arc<Lesson>>) -> Self {
        Self { shipped, lessons: IndexMap::new(), rows: Vec::new(), cases: Vec::new() }
    }

    /// A file that is opened a second time takes the place of its first reading.
    pub fn add(&mut self, file: String, pupil: Pupil) {
        let row = self
            .rows
            .iter()
            .position(|row| row.file == file && row.pupil.id == pupil.id)
            .unwrap_or(self.rows.len());
        self.cases.retain(|case| case.row != row);
        for (id, work) in &pupil.work {
            let shipped = self.shipped.iter().find(|lesson| lesson.id == *id);
            let Some(lesson) = shipped.or(work.lesson.as_ref()) else { continue };
            self.lessons.entry(id.clone()).or_insert_with(|| Arc::clone(lesson));
            let cases = [Level::Extra, Level::Main].map(|level| Case {
                row,
                lesson: Arc::clone(lesson),
                level,
                trial: None,
            });
            self.cases.splice(..0, cases);
        }
        let place =
            |id: &LessonId| self.shipped.iter().position(|lesson| lesson.id == *id).unwrap_or(usize::MAX);
        self.lessons.sort_by(|a, _, b, _| place(a).cmp(&place(b)));
        self.rows.splice(row..self.rows.len().min(row + 1), [Row { file, pupil, passes: BTreeMap::new() }]);
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.lessons.values()
    }

    /// In order of name, each with a label that no other pupil's has.
    pub fn rows(&self) -> Vec<(String, &Row)> {
        let label = |row: &Row| {
            let name = row.pupil.name_or_stand_in();
            let namesakes: Vec<&Row> =
                self.rows.iter().filter(|it| fold(it.pupil.name_or_stand_in()) == fold(name)).collect();
            match namesakes.iter().filter(|it| it.pupil.id.tag() == row.pupil.id.tag()).count() {
                _ if namesakes.len() == 1 => name.to_owned(),
                1 => format!("{name} ({})", row.pupil.id.tag()),
                _ => format!("{name} ({})", row.file),
            }
        };
        let mut rows: Vec<(String, &Row)> = self.rows.iter().map(|row| (label(row), row)).collect();
        rows.sort_by_cached_key(|(label, _)| fold(label));
        rows
    }

    pub fn goals_left(&self) -> usize {
        self.cases.len()
    }

    pub fn work(&mut self, may_go_on: MayGoOn) {
        while let Some(mut case) = self.cases.pop() {
            let Some(passes) = self.judge(&mut case, may_go_on) else { return self.cases.push(case) };
            self.rows[case.row].passes.insert((case.lesson.id.clone(), case.level), passes);
        }
    }

    /// `None` if time ran out first. A brain that cannot be run has not passed.
    fn judge(&self, case: &mut Case, may_go_on: MayGoOn) -> Option<bool> {
        if case.trial.is_none() {
            let brain = self.rows[case.row].brain_for(&case.lesson.id, case.level);
            let subject = brain.zip(case.lesson.challenge(case.level));
            case.trial =
                subject.and_then(|(brain, challenge)| case.lesson.trial(brain, &challenge.goal).ok());
        }
        let Some(trial) = &mut case.trial else { return Some(false) };
        if trial.work(may_go_on).is_err() || trial.first_failure().is_some() {
            return Some(false);
        }
        trial.is_done().then_some(true)
    }
}
