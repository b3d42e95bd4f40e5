//! Everything that one pet thought on one tick.

use std::collections::BTreeSet;

use super::Decision;
use super::evaluation::Evaluation;
use crate::compile::{Program, ScopeId};
use crate::nodes::{Flow, Slot, Wires};
use crate::value::{Entry, Value, Viewpoint};

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub decision: Decision,
    pub viewpoint: Viewpoint,
    /// The ops whose value was cut down to the limit.
    pub overflowed: BTreeSet<Slot>,
    ops: Vec<OpTrace>,
}

#[derive(Clone, Debug, PartialEq)]
struct OpTrace {
    value: Value,
    chosen: Option<usize>,
    is_on_path: bool,
    is_lit: bool,
}

impl Trace {
    pub(super) fn record(evaluation: &Evaluation, decision: Decision) -> Self {
        let program = evaluation.moment.program;
        evaluation.forget_work();
        let traced = |slot: Slot| OpTrace {
            value: evaluation.value(slot).clone(),
            chosen: evaluation.chosen(slot),
            is_on_path: evaluation.is_on_path(slot) && decision != Decision::Overworked,
            is_lit: false,
        };
        let mut ops: Vec<OpTrace> = program.slots().map(traced).collect();
        let mut waiting: Vec<Slot> = program.slots().filter(|slot| ops[slot.index()].is_on_path).collect();
        while let Some(slot) = waiting.pop() {
            if !std::mem::replace(&mut ops[slot.index()].is_lit, true) {
                let has_things = |source: &Slot| {
                    ops[source.index()].value.entries().iter().any(|it| it.item.thing().is_some())
                };
                waiting.extend(evaluation.wires_used(slot).map(|(source, _)| source).filter(has_things));
            }
        }
        Self { decision, viewpoint: evaluation.viewpoint(), overflowed: evaluation.overflowed(), ops }
    }

    pub fn value(&self, slot: Slot) -> &Value {
        &self.ops[slot.index()].value
    }

    /// The index of the operand that the op took its value from, if it picks one.
    pub fn chosen(&self, slot: Slot) -> Option<usize> {
        self.ops[slot.index()].chosen
    }

    /// The ops that a wire's best action came up through, from the wire down to where it began.
    /// Where several rows of a Merge held it, this follows the one that weighted it highest.
    pub fn route(&self, program: &Program, from: Slot) -> Vec<Slot> {
        let best = self.viewpoint.best(self.value(from).entries());
        let Some(key) = best.filter(|entry| entry.item.action().is_some()).map(Entry::key) else {
            return Vec::new();
        };
        let below = |slot: &Slot| {
            let carrying =
                program.op(*slot).wires_used(self.chosen(*slot)).filter(|(_, flow)| *flow != Flow::Steers);
            let holders =
                carrying.filter_map(|(source, _)| Some((source, self.value(source).entry(key)?.weight)));
            holders.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(source, _)| source)
        };
        std::iter::successors(Some(from), below).collect()
    }

    /// The deepest expert on that route, and then each one that it is inside.
    pub fn advisers(&self, program: &Program, from: Slot) -> Vec<ScopeId> {
        let deepest =
            self.route(program, from).into_iter().max_by_key(|slot| program.depth(program.op(*slot).scope));
        deepest.into_iter().flat_map(|slot| program.outward_from(slot)).map(|op| op.scope).collect()
    }

    /// Whether the action came through this op.
    pub fn is_on_path(&self, slot: Slot) -> bool {
        self.ops[slot.index()].is_on_path
    }

    /// Whether the action came through this op, or it gave things to one that is lit.
    pub fn is_lit(&self, slot: Slot) -> bool {
        self.ops[slot.index()].is_lit
    }
}
