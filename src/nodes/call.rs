//! What a node's meaning can see while it runs. A port is worked out only when it is read, so a
//! node skips work just by not asking.

use std::sync::Arc;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::words::Words;
use super::{Argument, EvalContext, Instruction, Memory, Slot};
use crate::digest::Digest;
use crate::value::{Entry, Item, Signal, Steps, Viewpoint};
use crate::world::{Point, Senses};

/// One instruction, as it runs for one pet.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub(super) context: &'a EvalContext<'a>,
    pub(super) instruction: &'a Instruction,
}

impl<'a> Call<'a> {
    /// Does nothing for a node that has no memory.
    #[inline(always)]
    pub fn with_memory<T>(self, work: impl FnOnce(Self, &mut Memory) -> T) -> Option<T> {
        let cell = self.context.memories.get(self.instruction.memory? as usize)?;
        let memory = cell.take()?;
        let outcome = work(self, memory);
        cell.set(Some(memory));
        Some(outcome)
    }

    /// The value that a node gives from its memory.
    #[inline(always)]
    pub(super) fn recalling(self, give: impl FnOnce(Self, &mut Memory) -> Signal<'a>) -> Signal<'a> {
        self.with_memory(give).unwrap_or(Signal::Nothing)
    }

    pub(super) fn senses(self) -> &'a Senses<'a> {
        &self.context.senses
    }

    pub(super) fn choice(self) -> Option<usize> {
        self.context.choice(self.instruction.slot)
    }

    pub(super) fn arena(self) -> &'a Bump {
        self.context.arena
    }

    #[inline(always)]
    pub(super) fn ports<const N: usize>(self) -> [Input<'a>; N] {
        self.ports_from(0)
    }

    /// The repeating ports, which follow the first `fixed` ones.
    #[inline(always)]
    pub(super) fn rows<const N: usize>(
        self,
        fixed: usize,
    ) -> impl ExactSizeIterator<Item = [Input<'a>; N]> + Clone {
        let (rows, _) = self.instruction.arguments[fixed..].as_chunks::<N>();
        rows.iter().enumerate().map(move |(row, arguments)| self.inputs(fixed + row * N, arguments))
    }

    #[inline(always)]
    pub(super) fn ports_from<const N: usize>(self, first: usize) -> [Input<'a>; N] {
        let arguments = self.instruction.arguments.get(first..).and_then(<[Argument]>::first_chunk);
        self.inputs(first, arguments.unwrap_or(const { &[Argument::UNWIRED; N] }))
    }

    #[inline(always)]
    fn inputs<const N: usize>(self, first: usize, arguments: &'a [Argument; N]) -> [Input<'a>; N] {
        std::array::from_fn(|offset| Input {
            call: self,
            argument: &arguments[offset],
            index: first + offset,
        })
    }

    pub(super) fn viewpoint(self) -> Viewpoint {
        Viewpoint::of(self.senses())
    }

    pub(super) fn list<T>(self, room: usize) -> ArenaVec<'a, T> {
        ArenaVec::with_capacity_in(room, self.arena())
    }

    /// At most so many entries, in any order.
    #[inline]
    pub(super) fn ranking(self, room: usize, entries: impl IntoIterator<Item = Entry>) -> Signal<'a> {
        let mut list = self.list(room);
        for entry in entries {
            list.push(entry);
        }
        Signal::ranking(list)
    }

    /// The entries of a ranking that get a yes, when each in turn gets the next answer.
    #[inline(always)]
    pub(super) fn those(self, ranking: Signal<'a>, mut answers: impl Iterator<Item = bool>) -> Signal<'a> {
        if let Signal::Ranking([_]) = ranking {
            return if answers.next() == Some(true) { ranking } else { Signal::Nothing };
        }
        // A branch on each answer would often be guessed wrong, so an answer only moves an index on, or not.
        let (places, mut count) =
            (self.arena().alloc_slice_fill_with(ranking.item_count(), |place| place as u32), 0);
        for (stays, place) in answers.zip(0..) {
            places[count] = place;
            count += usize::from(stays);
        }
        self.at_places(ranking, &places[..count])
    }

    /// Some of a ranking's entries, given their places in rising order.
    fn at_places(self, ranking: Signal<'a>, places: &[u32]) -> Signal<'a> {
        let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return Signal::Nothing };
        if (last - first) as usize + 1 == places.len() {
            return ranking.slice(self.arena(), first as usize..last as usize + 1);
        }
        let Some((steps, weights)) = ranking.steps() else {
            let entries = ranking.entries();
            return self.in_key_order(places.iter().map(|place| entries[*place as usize]));
        };
        let kept = self.arena().alloc_slice_fill_iter(places.iter().map(|place| weights[*place as usize]));
        let answers = places.iter().fold(0_u32, |answers, place| answers | 1 << place);
        let headings = steps.headings.those_in_turn((0..=last).map(|place| answers >> place & 1 == 1));
        Signal::of_steps(self.arena(), Steps { headings, ..steps }, kept)
    }

    /// Entries that are already in order of key.
    #[inline]
    pub(super) fn in_key_order(self, entries: impl ExactSizeIterator<Item = Entry>) -> Signal<'a> {
        Signal::in_key_order(self.arena(), self.arena().alloc_slice_fill_iter(entries))
    }

    /// An item sensed just now, of weight 1.
    #[inline(always)]
    pub(super) fn fresh(self, item: impl Into<Item>) -> Entry {
        Entry::new(item, self.senses().tick())
    }

    /// A ranking of one entry, or of none.
    #[inline(always)]
    pub(super) fn only(self, entry: Option<Entry>) -> Signal<'a> {
        let Some(entry) = entry else { return Signal::Nothing };
        Signal::in_key_order(self.arena(), std::slice::from_ref(self.arena().alloc(entry)))
    }

    /// A ranking of one item sensed just now, or of none.
    #[inline(always)]
    pub(super) fn sensed(self, item: Option<impl Into<Item>>) -> Signal<'a> {
        self.only(item.map(|item| self.fresh(item)))
    }
}

/// One port of the running node.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    call: Call<'a>,
    argument: &'a Argument,
    index: usize,
}

impl<'a> Input<'a> {
    pub fn is_unwired(self) -> bool {
        self.argument.is_unwired
    }

    pub fn is_wired(self) -> bool {
        self.argument.source != Argument::UNWIRED.source
    }

    /// What is on its wire, if it has one.
    #[inline(always)]
    fn signal(self) -> Option<Signal<'a>> {
        self.call.context.value_if_on_tape(Slot(self.argument.source))
    }

    #[inline(always)]
    pub fn value(self) -> Signal<'a> {
        self.signal().unwrap_or_else(|| Signal::scalar_of(self.argument.constant))
    }

    pub fn name(self) -> Option<&'a Arc<str>> {
        self.argument.name.as_ref()
    }

    /// The value, where the name of a species stands for its number. One that does not live here gets a
    /// number that no pet has.
    #[inline(always)]
    pub fn value_or_species(self) -> Signal<'a> {
        self.name().map_or_else(|| self.value(), |name| Self::species(self.call.senses(), name))
    }

    #[inline(never)]
    fn species(senses: &Senses, name: &str) -> Signal<'a> {
        Signal::scalar_of(senses.species_named(name).map_or(0.0, super::measure::species_number))
    }

    /// The value, for a node that goes through its items. Each of them counts as work.
    #[inline(always)]
    pub fn counted(self) -> Signal<'a> {
        let value = self.value();
        self.call.context.spend(value.item_count());
        value
    }

    #[inline(always)]
    pub fn entries(self) -> &'a [Entry] {
        self.counted().entries()
    }

    #[inline(always)]
    pub fn number(self) -> Option<f64> {
        self.signal().map_or(self.argument.constant.number(), |signal| signal.scalar().number())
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
        (self.argument.word != Argument::UNWIRED.word).then(|| self.word())
    }

    #[inline]
    pub fn word<W: Words>(self) -> W {
        W::from_index(self.argument.word.into())
    }

    /// Where the best thing on this port stands. Unwired, where the pet does.
    #[inline(always)]
    pub fn best_place(self) -> Option<Point> {
        if self.is_unwired() {
            return Some(self.call.senses().body.at);
        }
        self.call.viewpoint().best(self.entries())?.place()
    }

    /// The dice for the stream whose number is on this port.
    #[inline(always)]
    pub fn dice(self) -> Option<Digest> {
        Some(self.call.context.dice().with_number(self.number()?))
    }

    /// Takes this port's value as the node's own, and leaves a note of that for the trace.
    #[inline]
    pub fn choose(self) -> Signal<'a> {
        self.call.context.note_choice(self.call.instruction.slot, self.index);
        self.value()
    }
}
