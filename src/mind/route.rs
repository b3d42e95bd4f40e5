//! The way that one action came up through a brain.

use crate::compile::{Program, ScopeId};
use crate::nodes::{Flow, Operand, Slot};
use crate::value::Key;

/// A thought, under way or on record.
pub(super) trait Thinking {
    fn number_at(&self, slot: Slot) -> Option<f64>;
    fn weight_at(&self, slot: Slot, item: Key) -> Option<f64>;
    fn choice_at(&self, slot: Slot) -> Option<usize>;

    /// The ops that an action came through, from a wire down to where it began. Where several rows of
    /// a Merge held it, this follows the one with the strongest vote.
    fn route_of(&self, program: &Program, from: Slot, action: Key) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(from), move |slot| {
            let op = program.op(*slot);
            let emphasis = |index: usize| match op.kind.emphasis_for(index).map(|at| &op.operands[at]) {
                Some(Operand::Wire(source)) => self.number_at(*source).unwrap_or(0.0),
                Some(Operand::Value(value)) => value.number().unwrap_or(0.0),
                _ => 1.0,
            };
            let carrying = op.ports_used(self.choice_at(*slot)).filter(|(.., flow)| *flow != Flow::Steers);
            let votes = carrying.filter_map(|(index, source, _)| {
                Some((source, self.weight_at(source, action)? * emphasis(index)))
            });
            votes.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(source, _)| source)
        })
    }
}

/// The use of an expert that lies deepest on a route.
pub(super) fn deepest_scope(program: &Program, route: impl Iterator<Item = Slot>) -> Option<ScopeId> {
    route.map(|slot| program.op(slot).scope).max_by_key(|scope| program.depth(*scope))
}
