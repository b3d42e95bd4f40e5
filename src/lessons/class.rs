//! A class's hand-ins, with every goal judged afresh. What a hand-in claims is never believed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::{Lesson, LessonId, Level, Pupil, Trial};
use crate::brain::Brain;
use crate::language::Language;
use crate::sim::TimeBudget;
use crate::text::fold;

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    NotStarted,
    NotYet,
    Waiting,
    Passed,
    PassedWithExtra,
}

/// One pupil, with all their hand-ins as one.
pub struct Row {
    /// The latest hand-in's.
    pub file: String,
    pub pupil: Pupil,
    /// For each goal that has been judged, a brain that meets it if there is one.
    passes: BTreeMap<(LessonId, Level), Option<Brain>>,
}

impl Row {
    pub fn mark(&self, lesson: &Arc<Lesson>) -> Mark {
        self.own_mark(self.best_edition(lesson))
    }

    /// The lesson itself, unless the pupil did better at the one that it replaced.
    pub fn best_edition<'a>(&self, lesson: &'a Arc<Lesson>) -> &'a Arc<Lesson> {
        lesson.editions().min_by_key(|edition| Reverse(self.own_mark(edition))).unwrap_or(lesson)
    }

    fn own_mark(&self, lesson: &Lesson) -> Mark {
        let passes = |level: Level| self.passes.get(&(lesson.id.clone(), level)).map(Option::is_some);
        match (passes(Level::Main), passes(Level::Extra)) {
            _ if !self.pupil.work.contains_key(&lesson.id) => Mark::NotStarted,
            (None, _) => Mark::Waiting,
            (Some(false), _) => Mark::NotYet,
            (Some(true), Some(true)) => Mark::PassedWithExtra,
            (Some(true), _) => Mark::Passed,
        }
    }

    /// The brain that meets the goal, or else the pupil's latest.
    pub fn brain_for(&self, lesson: &LessonId, level: Level) -> Option<&Brain> {
        let passed = self.passes.get(&(lesson.clone(), level)).and_then(Option::as_ref);
        passed.or(self.pupil.work.get(lesson).map(|work| &work.brain))
    }

    /// Of two hand-ins with one date, the one that was opened last counts as the later.
    fn take_in(&mut self, file: String, mut other: Pupil) {
        if other.date >= self.pupil.date {
            std::mem::swap(&mut self.pupil, &mut other);
            self.file = file;
        }
        self.pupil.absorb(&other);
        self.pupil.project = self.pupil.project.take().or(other.project);
    }
}

/// One goal in one hand-in.
struct Case {
    row: usize,
    lesson: Arc<Lesson>,
    level: Level,
    brain: Brain,
    trial: Option<Trial>,
}

impl Case {
    /// `None` if time ran out first. A brain that cannot be run has not passed.
    fn judge(&mut self, may_go_on: TimeBudget) -> Option<bool> {
        if self.trial.is_none() {
            let challenge = self.lesson.challenge(self.level);
            self.trial = challenge.and_then(|it| self.lesson.trial(&self.brain, &it.goal).ok());
        }
        let Some(trial) = &mut self.trial else { return Some(false) };
        if trial.work(may_go_on).is_err() || trial.first_failure().is_some() {
            return Some(false);
        }
        trial.is_done().then(|| trial.has_passed())
    }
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

    /// Hand-ins of one pupil share a row, which keeps every pass.
    pub fn add(&mut self, file: String, pupil: Pupil) {
        let row = self.rows.iter().position(|row| row.pupil.id == pupil.id).unwrap_or(self.rows.len());
        for (id, work) in &pupil.work {
            let listed = self.shipped.iter().find(|listed| listed.editions().any(|it| it.id == *id));
            let Some(column) = listed.or(work.lesson.as_ref()) else { continue };
            let lesson = column.editions().find(|it| it.id == *id).unwrap_or(column);
            self.lessons.entry(column.id.clone()).or_insert_with(|| Arc::clone(column));
            let cases = [Level::Extra, Level::Main].map(|level| Case {
                row,
                lesson: Arc::clone(lesson),
                level,
                brain: work.passed(level).unwrap_or(&work.brain).clone(),
                trial: None,
            });
            self.cases.splice(..0, cases);
        }
        let place =
            |id: &LessonId| self.shipped.iter().position(|lesson| lesson.id == *id).unwrap_or(usize::MAX);
        self.lessons.sort_by(|a, _, b, _| place(a).cmp(&place(b)));
        match self.rows.get_mut(row) {
            Some(known) => known.take_in(file, pupil),
            None => self.rows.push(Row { file, pupil, passes: BTreeMap::new() }),
        }
    }

    pub fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.lessons.values()
    }

    /// The pupil's name, with enough after it that no other pupil's label is the same.
    pub fn label(&self, row: &Row) -> String {
        let name = row.pupil.name_or_stand_in();
        let namesakes: Vec<&Row> =
            self.rows.iter().filter(|it| fold(&it.pupil.name) == fold(&row.pupil.name)).collect();
        match namesakes.iter().filter(|it| it.pupil.id.tag() == row.pupil.id.tag()).count() {
            _ if namesakes.len() == 1 => name.to_owned(),
            1 => format!("{name} ({})", row.pupil.id.tag()),
            _ => format!("{name} ({})", row.file),
        }
    }

    /// In order of name, each with its label in English, as tables and files want it.
    pub fn rows(&self) -> Vec<(String, &Row)> {
        let label = |row: &Row| Language::ENGLISH.during(|| self.label(row));
        let mut rows: Vec<(String, &Row)> = self.rows.iter().map(|row| (label(row), row)).collect();
        rows.sort_by_cached_key(|(label, _)| fold(label));
        rows
    }

    pub fn goals_left(&self) -> usize {
        self.cases.len()
    }

    pub fn work(&mut self, may_go_on: TimeBudget) {
        while let Some(mut case) = self.cases.pop() {
            let Some(passes) = case.judge(may_go_on) else { return self.cases.push(case) };
            let known = self.rows[case.row].passes.entry((case.lesson.id.clone(), case.level)).or_default();
            if passes {
                *known = Some(case.brain);
            }
        }
    }
}
