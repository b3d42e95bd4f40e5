//! What a node's meaning can see while it runs. A port is worked out only when it is read, so a
//! node skips work just by not asking.

use std::cell::Cell;
use std::sync::Arc;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::Notebook;
use super::words::Words;
use crate::digest::Digest;
use crate::limits;
use crate::value::{Entry, Item, Scalar, Signal, Viewpoint};
use crate::world::{Point, Senses};

/// Where one use of one node keeps its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What fills a port, with defaults already applied.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub enum Operand {
    /// Left empty, which some nodes read as "me" or "anything in reach".
    Unwired,
    Wire(Slot),
    Value(Scalar),
    /// An index into the port's list of words.
    Word(usize),
    /// A heading or a species, folded.
    Name(Arc<str>),
}

impl Operand {
    pub fn wire(&self) -> Option<Slot> {
        match self {
            Self::Wire(slot) => Some(*slot),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Arc<str>> {
        match self {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }
}

/// What every node of one thought shares.
pub struct EvalContext<'a> {
    pub senses: Senses<'a>,
    /// The seed, the tick and the pet.
    pub dice: Digest,
    /// As it was at the end of the last tick.
    pub notebook: &'a Notebook,
    /// Holds every ranking of the thought, and is emptied at one stroke afterwards.
    pub arena: &'a Bump,
    /// The value on each wire that has been worked out so far.
    pub known: &'a [Cell<Option<Signal<'a>>>],
    /// For each job that picks a port, one more than the index of the port that it has picked.
    pub chosen: &'a [Cell<u32>],
    pub work: Cell<u64>,
}

impl EvalContext<'_> {
    /// The port that a job took its value from, if it has picked one.
    pub fn choice(&self, job: Slot) -> Option<usize> {
        (self.chosen[job.index()].get() as usize).checked_sub(1)
    }

    /// Counts work. Returns false once the pet has done too much for one tick.
    pub fn spend(&self, steps: usize) -> bool {
        self.work.set(self.work.get() + steps as u64);
        self.work.get() <= limits::WORK_PER_TICK
    }
}

/// The evaluator, as a node sees it.
pub trait Wires<'a> {
    /// For a wire that is not yet known.
    fn work_out(&'a self, slot: Slot) -> Signal<'a>;
    /// For a job that has a memory.
    fn recollect(&'a self, slot: Slot) -> Signal<'a>;
}

pub struct Call<'a> {
    pub context: &'a EvalContext<'a>,
    pub wires: &'a dyn Wires<'a>,
    pub operands: &'a [Operand],
    pub job: Slot,
}

impl<'a> Call<'a> {
    pub(super) fn senses(&self) -> &'a Senses<'a> {
        &self.context.senses
    }

    pub(super) fn choice(&self) -> Option<usize> {
        self.context.choice(self.job)
    }

    pub(super) fn arena(&self) -> &'a Bump {
        self.context.arena
    }

    #[inline]
    pub(super) fn ports<const N: usize>(&self) -> [Input<'_, 'a>; N] {
        self.ports_from(0)
    }

    /// The repeating ports, which follow the first `fixed` ones.
    pub(super) fn rows<const N: usize>(
        &self,
        fixed: usize,
    ) -> impl ExactSizeIterator<Item = [Input<'_, 'a>; N]> + Clone {
        (0..(self.operands.len() - fixed) / N).map(move |row| self.ports_from(fixed + row * N))
    }

    #[inline]
    pub(super) fn ports_from<const N: usize>(&self, first: usize) -> [Input<'_, 'a>; N] {
        std::array::from_fn(|offset| Input { call: self, index: first + offset })
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(self.senses())
    }

    pub(super) fn list<T>(&self, room: usize) -> ArenaVec<'a, T> {
        ArenaVec::with_capacity_in(room, self.arena())
    }

    /// At most so many entries, in any order.
    pub(super) fn ranking(&self, room: usize, entries: impl IntoIterator<Item = Entry>) -> Signal<'a> {
        let mut list = self.list(room);
        entries.into_iter().for_each(|entry| list.push(entry));
        Signal::ranking(list)
    }

    /// The entries of a ranking that pass a test, which is given each one's place, once and in order.
    #[inline]
    pub(super) fn those(&self, entries: &'a [Entry], mut stays: impl FnMut(usize) -> bool) -> Signal<'a> {
        let (mut staying, mut run) = (self.list(0), 0..0);
        for index in (0..entries.len()).filter(|index| stays(*index)) {
            // While those that stay are all in a row, there is no need to copy them.
            if run.end != index {
                staying.reserve(if run.is_empty() { 0 } else { entries.len() - staying.len() });
                staying.extend_from_slice_copy(&entries[run]);
                run = index..index;
            }
            run.end += 1;
        }
        if staying.is_empty() {
            return Signal::in_key_order(self.arena(), &entries[run]);
        }
        staying.extend_from_slice_copy(&entries[run]);
        Signal::in_key_order(self.arena(), staying.into_bump_slice())
    }

    /// Entries that are already in order of key.
    #[inline]
    pub(super) fn in_key_order(&self, entries: impl ExactSizeIterator<Item = Entry>) -> Signal<'a> {
        Signal::in_key_order(self.arena(), self.arena().alloc_slice_fill_iter(entries))
    }

    /// An item sensed just now, of weight 1.
    #[inline]
    pub(super) fn fresh(&self, item: impl Into<Item>) -> Entry {
        Entry::new(item, self.senses().tick())
    }

    /// A ranking of one item sensed just now, or of none.
    #[inline]
    pub(super) fn sensed(&self, item: Option<impl Into<Item>>) -> Signal<'a> {
        self.in_key_order(item.map(|item| self.fresh(item)).into_iter())
    }

    /// Where a thing stands or an action heads.
    #[inline]
    pub(super) fn place_of(&self, item: &Item) -> Point {
        match item {
            Item::Thing(thing) => thing.at(),
            Item::Action(action) => self.senses().aim(*action),
        }
    }
}

/// One port of the running node.
#[derive(Clone, Copy)]
pub(super) struct Input<'c, 'a> {
    call: &'c Call<'a>,
    index: usize,
}

impl<'a> Input<'_, 'a> {
    #[inline]
    fn operand(self) -> &'a Operand {
        self.call.operands.get(self.index).unwrap_or(&Operand::Unwired)
    }

    pub fn is_unwired(self) -> bool {
        matches!(self.operand(), Operand::Unwired)
    }

    pub fn is_wired(self) -> bool {
        self.operand().wire().is_some()
    }

    #[inline(always)]
    pub fn value(self) -> Signal<'a> {
        match self.operand() {
            Operand::Wire(slot) => {
                self.call.context.known[slot.index()].get().unwrap_or_else(|| self.call.wires.work_out(*slot))
            }
            Operand::Value(scalar) => Signal::scalar_of(*scalar),
            Operand::Unwired | Operand::Word(_) | Operand::Name(_) => Signal::Nothing,
        }
    }

    pub fn name(self) -> Option<&'a Arc<str>> {
        self.operand().name()
    }

    /// The value, where the name of a species stands for its number. One that does not live here gets a
    /// number that no pet has.
    #[inline(always)]
    pub fn value_or_species(self) -> Signal<'a> {
        self.name().map_or_else(|| self.value(), |name| self.species(name))
    }

    #[inline(never)]
    fn species(self, name: &str) -> Signal<'a> {
        Signal::scalar_of(self.call.senses().species_named(name).map_or(0.0, super::measure::species_number))
    }

    /// Reading a ranking counts as work, item by item.
    #[inline]
    pub fn entries(self) -> &'a [Entry] {
        let entries = self.value().entries();
        self.call.context.spend(entries.len());
        entries
    }

    #[inline]
    pub fn number(self) -> Option<f64> {
        self.value().scalar().number()
    }

    /// The number as a count: rounded, and 0 if it is nothing or below zero.
    #[inline]
    pub fn count(self) -> u32 {
        self.number().map_or(0, |number| (number + 0.5) as u32)
    }

    #[inline]
    pub fn is_yes(self) -> bool {
        matches!(self.value(), Signal::Yes)
    }

    /// The word chosen in place, unless the port is wired.
    #[inline]
    pub fn chosen<W: Words>(self) -> Option<W> {
        match self.operand() {
            Operand::Word(index) => Some(W::from_index(*index)),
            _ => None,
        }
    }

    #[inline]
    pub fn word<W: Words>(self) -> W {
        self.chosen().unwrap_or(W::from_index(0))
    }

    /// Where the best thing on this port stands. Unwired, where the pet does.
    pub fn best_place(self) -> Option<Point> {
        if self.is_unwired() {
            return Some(self.call.senses().body.at);
        }
        self.call.viewpoint().best(self.entries())?.item.place()
    }

    /// The dice for the stream whose number is on this port.
    pub fn dice(self) -> Option<Digest> {
        Some(self.call.context.dice.with_number(self.number()?))
    }

    /// Takes this port's value as the node's own, and leaves a note of that for the trace.
    pub fn choose(self) -> Signal<'a> {
        self.call.context.chosen[self.call.job.index()].set(self.index as u32 + 1);
        self.value()
    }
}
