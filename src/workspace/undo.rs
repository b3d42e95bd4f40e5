//! What to go back and forward to, one step for each gesture.

use std::sync::Arc;

use crate::sim::Revision;
use crate::world::Tweak;

/// How to take one gesture back, or to make it again.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub revision: Option<Revert>,
    /// To be made last first.
    pub tweaks: Vec<Tweak>,
}

#[derive(Clone, Debug)]
pub(super) struct Revert {
    pub to: Arc<Revision>,
    /// What the gesture made of it, if the gesture did nothing but arrange.
    pub arranged: Option<Arc<Revision>>,
    /// The revisions beyond the playhead that were arranged along with it.
    pub later: Vec<Replacement>,
}

#[derive(Clone, Debug)]
pub(super) struct Replacement {
    pub old: Arc<Revision>,
    pub new: Arc<Revision>,
}

#[derive(Debug, Default)]
pub(super) struct UndoStack {
    pub past: Vec<Step>,
    pub future: Vec<Step>,
    is_mid_gesture: bool,
}

impl UndoStack {
    /// The step of the gesture that is under way, which this begins if there is none.
    fn open_step(&mut self) -> &mut Step {
        self.future.clear();
        if !std::mem::replace(&mut self.is_mid_gesture, true) || self.past.is_empty() {
            self.past.push(Step::default());
        }
        let last = self.past.len() - 1;
        &mut self.past[last]
    }

    pub fn record(&mut self, revert: Revert) {
        let step = self.open_step();
        step.revision = Some(match step.revision.take() {
            Some(first) => {
                Revert { to: first.to, arranged: first.arranged.and(revert.arranged), later: revert.later }
            }
            None => revert,
        });
    }

    pub fn record_tweak(&mut self, inverse: Tweak) {
        self.open_step().tweaks.push(inverse);
    }

    pub fn end_gesture(&mut self) {
        self.is_mid_gesture = false;
    }
}
