//! One tick of one pet's thought. An op runs when its value is first asked for, and at most once.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use super::route::{Thinking, deepest_scope};
use super::{Decision, Leader, Moment, Thought};
use crate::compile::Work;
use crate::digest::Digest;
use crate::limits;
use crate::nodes::{Call, Flow, Meaning, Memory, Note, Notebook, Operand, RELAY, Slot, Wires, after_notes};
use crate::value::{Item, Key, Value, Viewpoint};

static NOTHING: Value = Value::NOTHING;

/// Working space that can be used again by one pet after another.
#[derive(Default)]
pub struct Scratch {
    cells: Vec<OpCell>,
    /// The ops whose value was cut down to the limit during the last thought.
    overflowed: RefCell<BTreeSet<Slot>>,
}

impl Scratch {
    pub fn take_overflowed(&mut self) -> BTreeSet<Slot> {
        self.overflowed.take()
    }
}

#[derive(Default)]
struct OpCell {
    value: OnceCell<Value>,
    chosen: Cell<Option<u32>>,
    is_on_path: Cell<bool>,
}

pub(super) struct Evaluation<'a> {
    pub moment: Moment<'a>,
    dice: Digest,
    memories: &'a [Cell<Memory>],
    notebook: &'a Notebook,
    scratch: &'a Scratch,
    work: Cell<u64>,
}

impl<'a> Evaluation<'a> {
    pub fn new(
        moment: Moment<'a>,
        memories: &'a mut [Memory],
        notebook: &'a Notebook,
        scratch: &'a mut Scratch,
    ) -> Self {
        scratch.cells.clear();
        scratch.cells.resize_with(moment.program.slots().len(), OpCell::default);
        let memories = Cell::from_mut(memories).as_slice_of_cells();
        Self { moment, dice: moment.dice(), memories, notebook, scratch, work: Cell::new(0) }
    }

    /// Also returns what is now under each heading that the pet has written to.
    pub fn decide(&self) -> (Thought, Vec<(Arc<str>, Value)>) {
        let program = self.moment.program;
        for slot in program.every_tick() {
            self.value(*slot);
        }
        let answer = program.answer().map_or(&NOTHING, |slot| self.value(slot));
        let best = self.viewpoint().best(answer.entries()).and_then(|entry| entry.item.action());
        let leader = best.map_or(Leader::NoOne, |action| self.mark_path(Item::Action(action).key()));
        for slot in program.memory_slots() {
            if let Meaning::Remembers { afterwards: Some(afterwards), .. } = program.op(slot).kind.meaning {
                self.with_memory(slot, |call, memory| afterwards(call, memory, self.is_on_path(slot)));
            }
        }
        let learnt = self.learn();
        if !self.spend(0) {
            return (
                Thought { decision: Decision::Overworked, leader: Leader::NoOne, adviser: None },
                Vec::new(),
            );
        }
        let route = best
            .zip(program.answer())
            .map(|(action, from)| self.route_of(program, from, Item::Action(action).key()));
        let adviser = route.and_then(|route| deepest_scope(program, route));
        (Thought { decision: best.map_or(Decision::NoAdvice, Decision::Act), leader, adviser }, learnt)
    }

    fn learn(&self) -> Vec<(Arc<str>, Value)> {
        let headings = self.moment.program.headings().iter();
        let written = headings.filter_map(|(name, heading)| {
            // Asking for a learner's own value counts the work that its items make.
            let note = |slot: &Slot| Note::of(&self.call(*slot)).inspect(|_| _ = self.value(*slot));
            let notes: Vec<Note> = heading.learners.iter().filter_map(note).collect();
            if notes.is_empty() {
                return None;
            }
            let value = after_notes(&self.notebook.under(name), &notes);
            self.spend(value.entries().len());
            Some((Arc::clone(name), self.trimmed(heading.learners[0], value)))
        });
        written.collect()
    }

    /// Marks every op that the action came through on its way to the answer.
    fn mark_path(&self, action: Key) -> Leader {
        let mut leader = Leader::Top;
        let mut waiting: Vec<Slot> = self.moment.program.answer().into_iter().collect();
        while let Some(slot) = waiting.pop() {
            if !self.is_on_path(slot) && self.value(slot).holds(action) {
                self.cell(slot).is_on_path.set(true);
                let op = self.moment.program.op(slot);
                if leader == Leader::Top && *op.kind == RELAY {
                    leader = Leader::Expert(op.node);
                }
                let carrying = self.wires_used(slot).filter(|(_, flow)| *flow != Flow::Steers);
                waiting.extend(carrying.map(|(source, _)| source));
            }
        }
        leader
    }

    pub fn wires_used(&self, slot: Slot) -> impl Iterator<Item = (Slot, Flow)> {
        self.moment.program.op(slot).wires_used(self.chosen(slot))
    }

    pub fn is_on_path(&self, slot: Slot) -> bool {
        self.cell(slot).is_on_path.get()
    }

    /// The index of the operand that the op took its value from, if it picks one.
    pub fn chosen(&self, slot: Slot) -> Option<usize> {
        self.cell(slot).chosen.get().map(|index| index as usize)
    }

    pub fn overflowed(&self) -> BTreeSet<Slot> {
        self.scratch.overflowed.borrow().clone()
    }

    /// Starts the count of work again, for looking at wires once the decision is made.
    pub fn forget_work(&self) {
        self.work.set(0);
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(self.moment.senses)
    }

    fn cell(&self, slot: Slot) -> &OpCell {
        &self.scratch.cells[slot.index()]
    }

    fn call(&self, slot: Slot) -> Call<'_> {
        Call {
            senses: self.moment.senses,
            dice: self.dice,
            operands: &self.moment.program.op(slot).operands,
            wires: self,
            notebook: self.notebook,
            chosen: &self.cell(slot).chosen,
        }
    }

    fn with_memory<T>(&self, slot: Slot, task: impl FnOnce(&Call, &mut Memory) -> T) -> Option<T> {
        let stored = self.memories.get(self.moment.program.op(slot).memory?)?;
        let mut memory = stored.take();
        let result = task(&self.call(slot), &mut memory);
        stored.set(memory);
        Some(result)
    }

    fn run(&self, slot: Slot) -> Value {
        let op = self.moment.program.op(slot);
        if !self.spend(1 + op.operands.len()) {
            return Value::NOTHING;
        }
        let value = match op.kind.meaning {
            Meaning::Pure(meaning) => meaning(&self.call(slot)),
            Meaning::Remembers { give, .. } => self.with_memory(slot, give).unwrap_or(Value::NOTHING),
            Meaning::Pass => Value::NOTHING,
        };
        let read = op.operands.iter().filter_map(|operand| self.cell(operand.wire()?).value.get());
        self.spend(read.chain([&value]).map(|value| value.entries().len()).sum());
        self.trimmed(slot, value)
    }

    /// The value within the limit on items. If it was not, the op is noted.
    fn trimmed(&self, slot: Slot, value: Value) -> Value {
        match self.viewpoint().within_limit(&value) {
            Some(trimmed) => {
                self.scratch.overflowed.borrow_mut().insert(slot);
                trimmed
            }
            None => value,
        }
    }
}

impl Wires for Evaluation<'_> {
    fn value(&self, slot: Slot) -> &Value {
        self.cell(slot).value.get_or_init(|| {
            let op = self.moment.program.op(slot);
            match op.work {
                Work::Run => self.run(slot),
                Work::GiveNothing => Value::NOTHING,
                Work::Pass(index) => match op.operands.get(index) {
                    Some(Operand::Wire(source)) => self.value(*source).clone(),
                    Some(Operand::Value(value)) => value.clone(),
                    _ => Value::NOTHING,
                },
            }
        })
    }

    fn spend(&self, steps: usize) -> bool {
        self.work.set(self.work.get().saturating_add(steps as u64));
        self.work.get() <= limits::WORK_PER_TICK
    }
}

impl Thinking for Evaluation<'_> {
    fn value_at(&self, slot: Slot) -> &Value {
        self.value(slot)
    }

    fn chosen_at(&self, slot: Slot) -> Option<usize> {
        self.chosen(slot)
    }
}
