//! What to go back and forward to, one step for each gesture. It holds no compiled programs.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::limits;
use crate::sim::{BranchId, Project, Workbench};
use crate::world::{Tick, Tweak};

/// How to take one gesture back, or to make it again.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Project(Project, RunStep),
    Workbench(Arc<Workbench>),
    /// To be made last first.
    Pokes(Vec<Tweak>),
}

/// How the run on the screen follows the project back.
#[derive(Clone, Debug)]
pub(super) enum RunStep {
    TakeOver,
    /// Each revision like the first of a pair becomes the second, which acts the same.
    Rearrange(Vec<(Project, Project)>),
    /// To the run that was left, if it had begun, and otherwise to a new one.
    Return(Option<(BranchId, Tick)>),
}

impl RunStep {
    /// One step that takes back `later`, and then this.
    fn joined(self, later: Self) -> Self {
        match (self, later) {
            (Self::Return(place), _) => Self::Return(place),
            (_, Self::Return(_)) => Self::Return(None),
            (Self::Rearrange(first), Self::Rearrange(mut pairs)) => {
                for (_, to) in &mut pairs {
                    if let Some((_, earliest)) = first.iter().find(|(from, _)| from.is_same_as(to)) {
                        to.clone_from(earliest);
                    }
                }
                Self::Rearrange(pairs)
            }
            _ => Self::TakeOver,
        }
    }
}

impl Step {
    fn part_count(&self) -> usize {
        match self {
            Self::Project(project, RunStep::Rearrange(pairs)) => project.part_count() * pairs.len(),
            Self::Project(project, _) => project.part_count(),
            Self::Workbench(workbench) => workbench.graphs.len(),
            Self::Pokes(tweaks) => tweaks.len(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct UndoStack {
    pub past: VecDeque<Step>,
    pub future: VecDeque<Step>,
    is_mid_gesture: bool,
}

impl UndoStack {
    /// Joins the step to that of the gesture which is under way, if there is one.
    pub fn record(&mut self, step: Step) {
        self.future.clear();
        let is_mid_gesture = std::mem::replace(&mut self.is_mid_gesture, true);
        match (self.past.back_mut().filter(|_| is_mid_gesture), step) {
            (Some(Step::Project(_, first)), Step::Project(_, later)) => {
                *first = std::mem::replace(first, RunStep::TakeOver).joined(later);
            }
            (Some(Step::Pokes(first)), Step::Pokes(later)) => first.extend(later),
            (Some(Step::Workbench(_)), Step::Workbench(_)) => {}
            (_, step) => {
                self.past.push_back(step);
                self.keep_to_limits();
            }
        }
    }

    /// The newest step always stays.
    fn keep_to_limits(&mut self) {
        let mut parts: usize = self.past.iter().map(Step::part_count).sum();
        while self.past.len() > limits::UNDO_STEPS || (parts > limits::UNDO_PARTS && self.past.len() > 1) {
            parts -= self.past.pop_front().map_or(0, |oldest| oldest.part_count());
        }
    }

    /// Pokes belong to one run, and mean nothing in another.
    pub fn forget_pokes(&mut self) {
        for steps in [&mut self.past, &mut self.future] {
            steps.retain(|step| !matches!(step, Step::Pokes(_)));
        }
    }

    pub fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }
}
