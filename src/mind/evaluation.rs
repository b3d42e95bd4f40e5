//! One tick of one pet's thought. A job runs when its value is first asked for, and at most once.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::route::Thinking;
use super::{Decision, Leader, ThinkInput};
use crate::compile::{Program, Tape, Work};
use crate::limits;
use crate::nodes::{
    Call, EvalContext, Flow, Memory, Note, Notebook, Operand, RELAY, Recollection, Slot, Wires, after_notes,
};
use crate::value::{Entry, Item, Key, Signal, Value, Viewpoint};
use crate::world::{Action, Senses};

/// Enough for a sense, a sum or a short ranking.
const SPARE_WORK: u64 = 256;

pub(super) struct Evaluation<'a> {
    pub program: &'a Program,
    tape: &'a Tape,
    context: EvalContext<'a>,
    /// Each is lifted out of its cell while its node works on it.
    memories: &'a [Cell<Option<&'a mut Memory>>],
    /// The ops whose value was cut down to the limit.
    pub overflowed: Cell<&'a [Slot]>,
    /// The jobs that ended past the limit on work, whose values therefore mean nothing.
    cut_short: RefCell<Vec<Slot>>,
}

/// The ops that the action came through on its way to the answer.
pub(super) struct Path<'a> {
    pub ops: &'a [bool],
    pub leader: Leader,
}

impl<'a> Evaluation<'a> {
    pub fn new(
        input: ThinkInput<'a>,
        memories: &'a mut [Memory],
        notebook: &'a Notebook,
        arena: &'a Bump,
    ) -> Self {
        let (program, tape) = (input.program, input.program.tape());
        let known = arena.alloc_slice_fill_default(tape.jobs.len());
        let context = EvalContext {
            senses: input.senses,
            dice: input.dice(),
            notebook,
            arena,
            known,
            chosen: arena.alloc_slice_fill_default(tape.jobs.len()),
            work: Cell::new(0),
        };
        Self {
            program,
            tape,
            context,
            memories: arena.alloc_slice_fill_iter(memories.iter_mut().map(|memory| Cell::new(Some(memory)))),
            overflowed: Cell::default(),
            cut_short: RefCell::default(),
        }
    }

    pub fn decide(&'a self) -> Option<Action> {
        for chore in &self.tape.every_tick {
            if chore.update.is_none_or(|update| {
                self.with_memory(chore.job, |call, memory, _| update(call, memory)) == Some(true)
            }) {
                self.job_value(chore.job);
            }
        }
        let answer = self.program.answer().map_or(Signal::Nothing, |op| self.value(op));
        let best = self.viewpoint().best_item(answer).and_then(|item| item.action());
        // The path is dear to find, and matters only to a node that has chosen the very action.
        let mut path: Option<Path> = None;
        for after in &self.tape.post_decision {
            let offered = best.filter(|_| self.context.choice(after.job).is_some());
            let was_obeyed = offered.is_some_and(|action| {
                self.job_value(after.job).holds(Item::Action(action).key())
                    && path.get_or_insert_with(|| self.path(Some(action))).ops
                        [self.tape.jobs[after.job.index()].op.index()]
            });
            self.with_memory(after.job, |call, memory, _| (after.run)(call, memory, was_obeyed));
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
            let jobs = heading.learners.iter().filter_map(|op| self.tape.source(*op).wire());
            let notes: Vec<Note> = jobs.filter_map(|job| Note::of(&self.call(job))).collect();
            let value =
                (!notes.is_empty()).then(|| after_notes(self.context.notebook.under(name), &notes))?;
            self.context.spend(value.entries().len());
            Some((Arc::clone(name), self.trimmed(heading.learners[0], value.entries()).unwrap_or(value)))
        });
        written.collect()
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
            Operand::Wire(job) => self.job_value(*job),
            Operand::Value(scalar) => Signal::scalar_of(*scalar),
            _ => Signal::Nothing,
        }
    }

    /// The index of the operand that the op took its value from, if it picks one.
    pub fn chosen_at(&self, op: Slot) -> Option<usize> {
        let job = self.tape.source(op).wire().filter(|_| self.program.op(op).work == Work::Run)?;
        self.context.choice(job)
    }

    fn job_value(&'a self, job: Slot) -> Signal<'a> {
        self.context.known[job.index()].get().unwrap_or_else(|| self.work_out(job))
    }

    /// Works out the jobs that the decision had no need of, with a new allowance of work. Once that is
    /// spent, each job still gets a little, so that a dear one cannot hide the cheap ones after it.
    /// Returns, for each op, whether its value is the true one.
    pub fn work_out_the_rest(&'a self) -> Vec<bool> {
        let mut is_true: Vec<bool> = vec![true; self.tape.jobs.len()];
        for job in self.cut_short.take() {
            is_true[job.index()] = false;
        }
        let of_op =
            |is_true: &[bool], op: Slot| self.tape.source(op).wire().is_none_or(|job| is_true[job.index()]);
        self.context.work.set(0);
        // A job comes after all that it needs.
        for (job, op) in (0..).map(Slot).zip(self.tape.jobs.iter().map(|job| job.op)) {
            let known = &self.context.known[job.index()];
            if known.get().is_some() {
                continue;
            }
            let mut needs = self.program.op(op).wires().filter(|(.., flow)| *flow != Flow::Delayed);
            if needs.all(|(_, source, _)| of_op(&is_true, source)) {
                self.context.work.update(|work| work.min(limits::WORK_PER_TICK - SPARE_WORK));
                self.work_out(job);
                is_true[job.index()] = self.context.spend(0);
            } else {
                known.set(Some(Signal::Nothing));
                is_true[job.index()] = false;
            }
        }
        self.program.slots().map(|op| of_op(&is_true, op)).collect()
    }

    pub fn work(&self) -> u64 {
        self.context.work.get()
    }

    pub fn senses(&self) -> &Senses<'a> {
        &self.context.senses
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(&self.context.senses)
    }

    #[inline]
    fn call(&'a self, job: Slot) -> Call<'a> {
        let operands = &self.tape.jobs[job.index()].operands;
        Call { context: &self.context, wires: self, operands, job }
    }

    #[inline]
    fn with_memory<T>(
        &'a self,
        job: Slot,
        work: impl FnOnce(&Call<'a>, &mut Memory, Recollection) -> T,
    ) -> Option<T> {
        let (index, give) = self.tape.jobs[job.index()].memory?;
        let memory = self.memories[index].take()?;
        let outcome = work(&self.call(job), memory, give);
        self.memories[index].set(Some(memory));
        Some(outcome)
    }

    #[inline]
    fn finish(&self, job: Slot, mut value: Signal<'a>) -> Signal<'a> {
        let count = value.items().len();
        if !self.context.spend(count) {
            self.note_cut_short(job);
        }
        if count > limits::ITEMS {
            value = self.cut_down(job, value);
        }
        self.context.known[job.index()].set(Some(value));
        value
    }

    #[cold]
    #[inline(never)]
    fn note_cut_short(&self, job: Slot) {
        self.cut_short.borrow_mut().push(job);
    }

    #[cold]
    #[inline(never)]
    fn cut_down(&self, job: Slot, value: Signal<'a>) -> Signal<'a> {
        let trimmed = self.trimmed(self.tape.jobs[job.index()].op, value.entries());
        trimmed.map_or(value, |trimmed| trimmed.to_signal(self.context.arena))
    }

    /// The entries cut down to the limit, if they are over it. The op is then noted.
    #[cold]
    fn trimmed(&self, op: Slot, entries: &[Entry]) -> Option<Value> {
        let trimmed = self.viewpoint().within_limit(entries)?;
        self.overflowed.set(self.context.arena.alloc_slice_copy(&[self.overflowed.get(), &[op]].concat()));
        Some(trimmed)
    }
}

impl<'a> Wires<'a> for Evaluation<'a> {
    fn work_out(&'a self, job: Slot) -> Signal<'a> {
        let (call, working) = (self.call(job), self.tape.jobs[job.index()].working);
        let may_go_on = self.context.spend(1 + call.operands.len());
        self.finish(job, if may_go_on { working(&call) } else { Signal::Nothing })
    }

    fn recollect(&'a self, job: Slot) -> Signal<'a> {
        self.with_memory(job, |call, memory, give| give(call, memory)).unwrap_or(Signal::Nothing)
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
