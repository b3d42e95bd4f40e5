//! Everything that one pet thought on one tick.

use std::collections::BTreeSet;

use super::Decision;
use super::evaluation::Evaluation;
use super::route::{Thinking, deepest_scope};
use crate::compile::{Program, ScopeId};
use crate::nodes::Slot;
use crate::value::{Entry, Key, Value, Viewpoint};
use crate::world::{BreedingBar, Diet};

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub decision: Decision,
    /// The steps that the decision took, as the limit on work counts them.
    pub work: u64,
    pub viewpoint: Viewpoint,
    pub is_carrying: bool,
    /// Whether the pet can face one way, as it cannot on the plains.
    pub has_front: bool,
    pub diet: Diet,
    pub is_in_grassland: bool,
    pub breeding_bar: Option<BreedingBar>,
    /// The ops whose value was cut down to the limit.
    pub overflowed: BTreeSet<Slot>,
    ops: Vec<OpTrace>,
}

#[derive(Clone, Debug, PartialEq)]
struct OpTrace {
    value: Value,
    chosen: Option<usize>,
    is_worked_out: bool,
    is_on_path: bool,
    is_lit: bool,
}

impl Trace {
    pub(super) fn record<'a>(evaluation: &'a Evaluation<'a>, decision: Decision) -> Self {
        let (program, work) = (evaluation.program, evaluation.context.work());
        let is_worked_out = evaluation.work_out_the_rest();
        let path = evaluation.path(if let Decision::Act(action) = decision { Some(action) } else { None });
        let traced = |slot: Slot| OpTrace {
            value: if is_worked_out[slot.index()] { evaluation.value(slot).into() } else { Value::NOTHING },
            chosen: evaluation.chosen_at(slot),
            is_worked_out: is_worked_out[slot.index()],
            is_on_path: path.ops[slot.index()],
            is_lit: false,
        };
        let mut ops: Vec<OpTrace> = program.slots().map(traced).collect();
        let mut waiting: Vec<Slot> = program.slots().filter(|slot| ops[slot.index()].is_on_path).collect();
        while let Some(slot) = waiting.pop() {
            if !std::mem::replace(&mut ops[slot.index()].is_lit, true) {
                let has_things = |source: &Slot| {
                    ops[source.index()].value.entries().iter().any(|it| it.item().thing().is_some())
                };
                let used = program.op(slot).ports_used(evaluation.chosen_at(slot));
                waiting.extend(
                    used.filter(|(index, ..)| program.signature(slot).matters(*index))
                        .map(|(_, source, _)| source)
                        .filter(has_things),
                );
            }
        }
        Self {
            decision,
            work,
            viewpoint: evaluation.viewpoint(),
            is_carrying: evaluation.context.senses.body.carrying,
            has_front: evaluation.context.senses.facing().is_some(),
            diet: evaluation.context.senses.diet(),
            is_in_grassland: evaluation.context.senses.is_in_grassland(),
            breeding_bar: evaluation.context.senses.breeding_bar(),
            overflowed: evaluation.context.overflowed.get().iter().copied().collect(),
            ops,
        }
    }

    pub fn value(&self, slot: Slot) -> &Value {
        &self.ops[slot.index()].value
    }

    /// False where the limit on work was passed first. The value is then no guide to what the op gives.
    pub fn is_worked_out(&self, slot: Slot) -> bool {
        self.ops[slot.index()].is_worked_out
    }

    /// The index of the operand that the op took its value from, if it picks one.
    pub fn chosen(&self, slot: Slot) -> Option<usize> {
        self.ops[slot.index()].chosen
    }

    /// The ops that a wire's best action came up through, from the wire down to where it began.
    pub fn route(&self, program: &Program, from: Slot) -> Vec<Slot> {
        let best = self.viewpoint.best(self.value(from).entries());
        let action = best.filter(|entry| entry.item().action().is_some()).map(Entry::key);
        action.into_iter().flat_map(|action| self.route_of(program, from, action)).collect()
    }

    /// The deepest expert on that route, and then each one that it is inside.
    pub fn advisers(&self, program: &Program, from: Slot) -> Vec<ScopeId> {
        let deepest = deepest_scope(program, self.route(program, from).into_iter());
        std::iter::successors(deepest, |scope| Some(program.op(program.scope(*scope).user?).scope)).collect()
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

impl Thinking for Trace {
    fn number_at(&self, slot: Slot) -> Option<f64> {
        self.value(slot).scalar().number()
    }

    fn weight_at(&self, slot: Slot, item: Key) -> Option<f64> {
        Some(self.value(slot).entry(item)?.weight)
    }

    fn choice_at(&self, slot: Slot) -> Option<usize> {
        self.chosen(slot)
    }
}
