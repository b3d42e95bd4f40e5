//! What the nodes of one thought share, and the loop at the heart of the evaluator: an instruction runs
//! when its value is first asked for, and at most once.

use std::cell::{Cell, RefCell};

use bumpalo::Bump;

use super::{Call, Instruction, Memory, Notebook, OwnDials, Slot};
use crate::digest::Digest;
use crate::limits;
use crate::value::{Entry, Signal, Value, Viewpoint};
use crate::world::Senses;

const ALLOWANCE: i64 = limits::WORK_PER_TICK as i64;

type Register<'a> = Cell<Option<Signal<'a>>>;

pub struct EvalContext<'a> {
    pub senses: Senses<'a>,
    pub seed: u64,
    /// As it was at the end of the last tick.
    pub notebook: &'a Notebook,
    pub(super) dials: OwnDials<'a>,
    /// Holds every ranking of the thought, and is emptied at one stroke afterwards.
    pub arena: &'a Bump,
    /// The value of each instruction that has run.
    pub registers: &'a [Register<'a>],
    /// The ops whose value was past a limit, and was cut down or dropped.
    pub overflowed: Cell<&'a [Slot]>,
    /// The instructions that ended past the limit on work, whose values therefore mean nothing.
    pub cut_short: RefCell<Vec<Slot>>,
    tape: &'a [Instruction],
    /// For each instruction that picks a port, one more than the index of the port that it has picked.
    choices: &'a [Cell<u32>],
    /// Each is lifted out of its cell while its node works on it.
    pub(super) memories: &'a [Cell<Option<&'a mut Memory>>],
    work_left: Cell<i64>,
}

impl<'a> EvalContext<'a> {
    #[inline(always)]
    pub fn new(
        tape: &'a [Instruction],
        senses: Senses<'a>,
        seed: u64,
        memories: &'a mut [Memory],
        notebook: &'a Notebook,
        dials: OwnDials<'a>,
        arena: &'a Bump,
    ) -> Self {
        Self {
            senses,
            seed,
            notebook,
            dials,
            arena,
            registers: arena.alloc_slice_fill_default(tape.len()),
            overflowed: Cell::default(),
            cut_short: RefCell::default(),
            tape,
            choices: arena.alloc_slice_fill_default(tape.len()),
            memories: arena.alloc_slice_fill_iter(memories.iter_mut().map(|memory| Cell::new(Some(memory)))),
            work_left: Cell::new(ALLOWANCE),
        }
    }

    #[inline]
    pub fn value(&'a self, slot: Slot) -> Signal<'a> {
        self.value_if_on_tape(slot).unwrap_or(Signal::Nothing)
    }

    #[inline(always)]
    pub(super) fn value_if_on_tape(&'a self, slot: Slot) -> Option<Signal<'a>> {
        let known = self.registers.get(slot.index())?.get();
        Some(known.unwrap_or_else(|| {
            let call = self.call(slot);
            call.instruction.eval.0.run(call)
        }))
    }

    #[inline(always)]
    pub(super) fn run(&self, instruction: &Instruction, work: impl FnOnce() -> Signal<'a>) -> Signal<'a> {
        let mut value = if self.spend(instruction.cost as usize) { work() } else { Signal::Nothing };
        let count = value.item_count();
        if !self.spend(count) || count > limits::ITEMS {
            value = self.past_a_limit(instruction, value);
        }
        self.registers[instruction.slot.index()].set(Some(value));
        value
    }

    #[cold]
    #[inline(never)]
    fn past_a_limit(&self, instruction: &Instruction, value: Signal<'a>) -> Signal<'a> {
        if !self.spend(0) {
            self.cut_short.borrow_mut().push(instruction.slot);
        }
        self.trimmed(instruction.op, value.entries()).map_or(value, |trimmed| trimmed.to_signal(self.arena))
    }

    /// The entries cut down to the limit, if they are over it. The op is then noted.
    pub fn trimmed(&self, op: Slot, entries: &[Entry]) -> Option<Value> {
        let trimmed = Viewpoint::of(&self.senses).within_limit(entries)?;
        self.note_past_a_limit(op);
        Some(trimmed)
    }

    #[cold]
    pub(super) fn note_past_a_limit(&self, op: Slot) {
        self.overflowed.set(self.arena.alloc_slice_copy(&[self.overflowed.get(), &[op]].concat()));
    }

    #[inline]
    pub fn call(&'a self, slot: Slot) -> Call<'a> {
        Call { context: self, instruction: &self.tape[slot.index()] }
    }

    /// The seed, the tick and the pet.
    pub(super) fn dice(&self) -> Digest {
        Digest::new().with(self.seed).with(self.senses.tick()).with(self.senses.body.id.0.into())
    }

    /// The port that an instruction took its value from, if it has picked one.
    pub fn choice(&self, slot: Slot) -> Option<usize> {
        (self.choices[slot.index()].get() as usize).checked_sub(1)
    }

    pub(super) fn note_choice(&self, slot: Slot, port: usize) {
        self.choices[slot.index()].set(port as u32 + 1);
    }

    /// Counts work. Returns false once the pet has done too much for one tick.
    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        self.work_left.update(|left| left - steps as i64);
        self.work_left.get() >= 0
    }

    pub fn work(&self) -> u64 {
        ALLOWANCE.abs_diff(self.work_left.get())
    }

    /// Tops the allowance of work up to so many steps.
    pub fn allow_at_least(&self, steps: u64) {
        self.work_left.update(|left| left.max(steps as i64));
    }
}
