//! One tick of one pet's thought, in terms of the program's ops.

use std::sync::Arc;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::route::Thinking;
use super::{Decision, Leader, ThinkInput};
use crate::compile::{Program, Tape, Work};
use crate::limits;
use crate::nodes::{
    EvalContext, Flow, Genes, Memory, Note, Notebook, Operand, OwnDials, RELAY, Slot, after_notes,
};
use crate::value::{Item, Key, Signal, Value, Viewpoint};
use crate::world::{Action, Broadcast};

/// Enough for a sense, a sum or a short ranking.
const SPARE_WORK: u64 = 256;

pub(super) struct Evaluation<'a> {
    pub program: &'a Program,
    tape: &'a Tape,
    pub context: EvalContext<'a>,
}

/// The ops that the action came through on its way to the answer.
pub(super) struct Path<'a> {
    pub ops: &'a [bool],
    pub leader: Leader,
}

impl<'a> Evaluation<'a> {
    #[inline(always)]
    pub fn new(
        input: ThinkInput<'a>,
        memories: &'a mut [Memory],
        notebook: &'a Notebook,
        genes: &'a Genes,
        arena: &'a Bump,
    ) -> Self {
        let (program, tape) = (input.program, input.program.tape());
        let dials = OwnDials { dials: program.varying_dials(), genes };
        let context =
            EvalContext::new(&tape.instructions, input.senses, input.seed, memories, notebook, dials, arena);
        Self { program, tape, context }
    }

    pub fn decide(&'a self) -> Option<Action> {
        let context = &self.context;
        for upkeep in &self.tape.every_tick {
            if upkeep.update.is_none_or(|update| context.call(upkeep.slot).with_memory(update) == Some(true))
            {
                context.value(upkeep.slot);
            }
        }
        let answer = self.program.answer().map_or(Signal::Nothing, |op| self.value(op));
        let best = self.viewpoint().best_item(answer).and_then(Item::action);
        // The path is dear to find, and matters only to a node that has chosen the very action.
        let mut path: Option<Path> = None;
        for after in &self.tape.post_decision {
            let was_obeyed = context.choice(after.slot).is_some()
                && best.is_some_and(|action| {
                    let op = self.tape.instructions[after.slot.index()].op;
                    context.value(after.slot).holds(Item::Action(action).key())
                        && path.get_or_insert_with(|| self.path(Some(action))).ops[op.index()]
                });
            context.call(after.slot).with_memory(|call, memory| (after.run)(call, memory, was_obeyed));
        }
        best
    }

    /// Asked once all the tick's work is done.
    pub fn decision(&self, best: Option<Action>) -> Decision {
        if self.context.spend(0) {
            best.map_or(Decision::NoAdvice, Decision::Act)
        } else {
            Decision::Overworked
        }
    }

    /// What is now under each heading that the pet has written to.
    pub fn learn(&'a self) -> Vec<(Arc<str>, Value)> {
        let written = self.program.headings().iter().filter_map(|(name, heading)| {
            let sources = heading.learners.iter().filter_map(|op| self.tape.source(*op).wire());
            let notes: Vec<Note> = sources.filter_map(|source| Note::of(self.context.call(source))).collect();
            let value =
                (!notes.is_empty()).then(|| after_notes(self.context.notebook.under(name), &notes))?;
            self.context.spend(value.entries().len());
            Some((
                Arc::clone(name),
                self.context.trimmed(heading.learners[0], value.entries()).unwrap_or(value),
            ))
        });
        written.collect()
    }

    /// What the pet is to show and mark.
    pub fn signals(&'a self) -> Broadcast {
        let (signalling, amount) = (self.program.signalling(), |op: Slot| self.value(op).scalar().number());
        let marked =
            signalling.marks.iter().filter_map(|(scent, op)| Some((Arc::clone(scent), amount(*op)?)));
        let mut marks: Vec<(Arc<str>, f64)> = marked.filter(|(_, amount)| *amount > 0.0).collect();
        // A sum depends on its order, and how the nodes are arranged must not matter.
        marks.sort_by(|(_, a), (_, b)| a.total_cmp(b));
        Broadcast { shows: signalling.shows.iter().filter_map(|op| amount(*op)).fold(0.0, f64::max), marks }
    }

    pub fn path(&'a self, action: Option<Action>) -> Path<'a> {
        let ops = self.context.arena.alloc_slice_fill_copy(self.program.slots().len(), false);
        let Some(key) = action.map(|action| Item::Action(action).key()) else {
            return Path { ops, leader: Leader::NoOne };
        };
        let (mut leader, mut waiting) = (Leader::Top, ArenaVec::with_capacity_in(8, self.context.arena));
        waiting.extend(self.program.answer());
        while let Some(slot) = waiting.pop() {
            if std::mem::replace(&mut ops[slot.index()], true) {
                continue;
            }
            let op = self.program.op(slot);
            if leader == Leader::Top && std::ptr::eq(op.kind, &RELAY) {
                leader = Leader::Expert(op.node);
            }
            match (op.work, self.chosen_at(slot)) {
                (Work::Pass(index), _) | (Work::Run, Some(index)) => {
                    waiting.extend(op.operands[index].wire())
                }
                _ => {
                    let carrying = op
                        .wires_used(None)
                        .filter(|(_, flow)| *flow == Flow::Carries)
                        .map(|(source, _)| source);
                    waiting.extend(carrying.filter(|source| self.value(*source).holds(key)));
                }
            }
        }
        Path { ops, leader }
    }

    /// The value that leaves an op.
    pub fn value(&'a self, op: Slot) -> Signal<'a> {
        match self.tape.source(op) {
            Operand::Wire(source) => self.context.value(*source),
            Operand::Value(scalar) => Signal::scalar_of(*scalar),
            _ => Signal::Nothing,
        }
    }

    /// The index of the operand that the op took its value from, if it picks one.
    pub fn chosen_at(&self, op: Slot) -> Option<usize> {
        let source = self.tape.source(op).wire().filter(|_| self.program.op(op).work == Work::Run)?;
        self.context.choice(source)
    }

    /// Runs the instructions that the decision had no need of, with a new allowance of work. Once that is
    /// spent, each still gets a little, so that a dear one cannot hide the cheap ones after it.
    /// Returns, for each op, whether its value is the true one.
    pub fn work_out_the_rest(&'a self) -> Vec<bool> {
        let mut is_true: Vec<bool> = vec![true; self.tape.instructions.len()];
        for slot in self.context.cut_short.take() {
            is_true[slot.index()] = false;
        }
        let of_op =
            |is_true: &[bool], op: Slot| self.tape.source(op).wire().is_none_or(|slot| is_true[slot.index()]);
        self.context.allow_at_least(limits::WORK_PER_TICK);
        // An instruction comes after all that it needs.
        for (instruction, register) in self.tape.instructions.iter().zip(self.context.registers) {
            if register.get().is_some() {
                continue;
            }
            let mut needs =
                self.program.op(instruction.op).wires().filter(|(.., flow)| *flow != Flow::Delayed);
            is_true[instruction.slot.index()] = if needs.all(|(_, source, _)| of_op(&is_true, source)) {
                self.context.allow_at_least(SPARE_WORK);
                self.context.value(instruction.slot);
                self.context.spend(0)
            } else {
                register.set(Some(Signal::Nothing));
                false
            };
        }
        self.program.slots().map(|op| of_op(&is_true, op)).collect()
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(&self.context.senses)
    }
}

impl<'a> Thinking for &'a Evaluation<'a> {
    fn number_at(&self, slot: Slot) -> Option<f64> {
        self.value(slot).scalar().number()
    }

    fn weight_at(&self, slot: Slot, item: Key) -> Option<f64> {
        Some(self.value(slot).entry(item)?.weight)
    }

    fn choice_at(&self, slot: Slot) -> Option<usize> {
        self.chosen_at(slot)
    }
}
