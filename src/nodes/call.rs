//! What a node's meaning can see while it runs. A port is worked out only when it is read, so a
//! node skips work just by not asking.

use std::cell::Cell;
use std::sync::Arc;

use super::Notebook;
use super::words::Words;
use crate::digest::Digest;
use crate::value::{Entry, Item, Value, Viewpoint};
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
pub enum Operand {
    /// Left empty, which some nodes read as "me" or "anything in reach".
    Unwired,
    Wire(Slot),
    Value(Value),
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

/// The evaluator, as a node sees it.
pub trait Wires {
    fn value(&self, slot: Slot) -> &Value;

    /// Counts work. Returns false once the pet has done too much for one tick.
    fn spend(&self, steps: usize) -> bool;
}

pub struct Call<'a> {
    pub senses: Senses<'a>,
    /// The seed, the tick and the pet.
    pub dice: Digest,
    pub operands: &'a [Operand],
    pub wires: &'a dyn Wires,
    /// As it was at the end of the last tick.
    pub notebook: &'a Notebook,
    /// Set to the port that the node took its value from, if it picks one.
    pub chosen: &'a Cell<Option<u32>>,
}

impl<'a> Call<'a> {
    pub(super) fn ports<const N: usize>(&'a self) -> [Input<'a>; N] {
        self.ports_from(0)
    }

    /// The repeating ports, which follow the first `fixed` ones.
    pub(super) fn rows<const N: usize>(
        &'a self,
        fixed: usize,
    ) -> impl ExactSizeIterator<Item = [Input<'a>; N]> + Clone {
        (fixed..self.operands.len()).step_by(N).map(|first| self.ports_from(first))
    }

    fn ports_from<const N: usize>(&'a self, first: usize) -> [Input<'a>; N] {
        std::array::from_fn(|offset| Input { call: self, index: first + offset })
    }

    pub(super) fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(self.senses)
    }

    /// A ranking of items sensed just now, each of weight 1.
    pub(super) fn sensed<I: Into<Item>>(&self, items: impl IntoIterator<Item = I>) -> Value {
        Value::ranking(items.into_iter().map(|item| Entry::new(item, self.senses.tick())))
    }

    /// Where a thing stands or an action heads.
    pub(super) fn place_of(&self, item: &Item) -> Point {
        match item {
            Item::Thing(thing) => thing.at(),
            Item::Action(action) => self.senses.aim(*action),
        }
    }
}

/// One port of the running node.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    call: &'a Call<'a>,
    index: usize,
}

impl<'a> Input<'a> {
    fn operand(self) -> &'a Operand {
        self.call.operands.get(self.index).unwrap_or(&Operand::Unwired)
    }

    pub fn is_unwired(self) -> bool {
        matches!(self.operand(), Operand::Unwired)
    }

    pub fn is_wired(self) -> bool {
        self.operand().wire().is_some()
    }

    pub fn value(self) -> &'a Value {
        static NOTHING: Value = Value::NOTHING;
        match self.operand() {
            Operand::Wire(slot) => self.call.wires.value(*slot),
            Operand::Value(value) => value,
            Operand::Unwired | Operand::Word(_) | Operand::Name(_) => &NOTHING,
        }
    }

    pub fn name(self) -> Option<&'a Arc<str>> {
        self.operand().name()
    }

    /// The value, where the name of a species stands for its number. One that does not live here gets a
    /// number that no pet has.
    pub fn value_or_species(self) -> Value {
        let Some(name) = self.name() else { return self.value().clone() };
        Value::scalar_of(self.call.senses.species_named(name).map_or(0.0, super::measure::species_number))
    }

    pub fn entries(self) -> &'a [Entry] {
        self.value().entries()
    }

    pub fn number(self) -> Option<f64> {
        self.value().scalar().number()
    }

    /// The number as a count: rounded, and 0 if it is nothing or below zero.
    pub fn count(self) -> u32 {
        self.number().map_or(0, |number| number.round() as u32)
    }

    pub fn is_yes(self) -> bool {
        self.value().scalar().yes_no() == Some(true)
    }

    /// The word chosen in place, unless the port is wired.
    pub fn chosen<W: Words>(self) -> Option<W> {
        match self.operand() {
            Operand::Word(index) => Some(W::from_index(*index)),
            _ => None,
        }
    }

    pub fn word<W: Words>(self) -> W {
        self.chosen().unwrap_or(W::from_index(0))
    }

    /// Where the best thing on this port stands. Unwired, where the pet does.
    pub fn best_place(self) -> Option<Point> {
        if self.is_unwired() {
            return Some(self.call.senses.body.at);
        }
        self.call.viewpoint().best(self.entries())?.item.place()
    }

    /// The dice for the stream whose number is on this port.
    pub fn dice(self) -> Option<Digest> {
        Some(self.call.dice.with_number(self.number()?))
    }

    /// Takes this port's value as the node's own, and leaves a note of that for the trace.
    pub fn choose(self) -> Value {
        self.call.chosen.set(Some(self.index as u32));
        self.value().clone()
    }
}
