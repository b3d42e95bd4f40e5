//! The commonest ranking, in the few bytes that it needs.

use super::Entry;
use crate::world::{Action, Heading, Headings, Tick};

/// Some steps that were all sensed on one tick. Their weights are kept beside them, in order of heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steps {
    pub headings: Headings,
    pub sensed: Tick,
}

impl Steps {
    #[inline(always)]
    pub fn entries(self, weights: &[f64]) -> impl ExactSizeIterator<Item = Entry> {
        let mut headings = self.headings;
        weights
            .iter()
            .map(move |weight| Entry::new(Action::Step(headings.take_first()), self.sensed).weighing(*weight))
    }

    /// The weights by the index of their headings, with 0 for a step that is not among these.
    pub fn spread(self, weights: &[f64]) -> [f64; Heading::COUNT as usize] {
        let (mut all, mut headings) = ([0.0; Heading::COUNT as usize], self.headings);
        for weight in weights {
            all[usize::from(headings.take_first().index())] = *weight;
        }
        all
    }
}
