//! A value while a pet is thinking. It owns nothing, so handing it on is a copy of two words.

use std::cell::OnceCell;
use std::ops::Range;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::{Entry, Key, Scalar, Steps};

/// Entries are in order of [`Key`], never empty and never twice. That makes lining up two rankings
/// cheap, and most nodes never need to know which item is best. [`super::Viewpoint`] does.
///
/// Each variant holds at most one whole word, so that a signal comes back from a call in two registers.
/// Any wider, it goes through memory in pieces, and the processor stalls on reading it back whole.
#[derive(Clone, Copy, Debug)]
pub enum Signal<'a> {
    /// Stands for an empty ranking too.
    Nothing,
    No,
    Yes,
    /// The bits of an `f64`, which would itself need another sort of register.
    Number(u64),
    Ranking(&'a &'a [Entry]),
    Weighted(&'a Weighted<'a>),
    Each(&'a Column<'a>),
}

/// A ranking whose weights lie apart from its items, so that it can share those with another. Most are
/// only weighted again or asked for their best, so whole entries are made only for a node that asks.
#[derive(Debug)]
pub struct Weighted<'a> {
    pub weights: &'a [f64],
    pub items: Items<'a>,
    /// The list that it gives new weights to. Steps that have their own weights have none.
    pub reweighs: Option<ListId>,
    arena: &'a Bump,
    entries: OnceCell<&'a [Entry]>,
}

/// Tells one list of a thought from another, by its address and its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListId(usize, usize);

/// The items of a ranking, without their weights.
#[derive(Clone, Copy, Debug)]
pub enum Items<'a> {
    Listed(&'a [Entry]),
    Steps(Steps),
}

impl<'a> Weighted<'a> {
    /// The same items, with a new weight for each.
    #[inline]
    pub fn with_weights(&self, weights: &'a [f64]) -> Signal<'a> {
        Signal::Weighted(self.arena.alloc(Self { weights, entries: OnceCell::new(), ..*self }))
    }

    #[inline(never)]
    fn entries(&self) -> &'a [Entry] {
        self.entries.get_or_init(|| match self.items {
            Items::Steps(steps) => self.arena.alloc_slice_fill_iter(steps.entries(self.weights)),
            Items::Listed(items) => {
                let entries = items.iter().zip(self.weights).map(|(item, weight)| item.weighing(*weight));
                self.arena.alloc_slice_fill_iter(entries)
            }
        })
    }
}

/// A ranking, and as many values beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column<'a> {
    pub entries: &'a [Entry],
    pub scalars: &'a [Scalar],
}

/// Puts entries in order of key. An item that comes twice keeps its higher weight and its later sensing.
/// Returns how many are left, which are at the front.
#[inline]
pub(super) fn settle(entries: &mut [Entry]) -> usize {
    if entries.is_sorted_by(|a, b| a.key() < b.key()) { entries.len() } else { sort_and_join(entries) }
}

#[inline(never)]
fn sort_and_join(entries: &mut [Entry]) -> usize {
    entries.sort_by_key(Entry::key);
    let mut last: usize = 0;
    for index in 1..entries.len() {
        let (kept, next) = (&entries[last], &entries[index]);
        if kept.key() == next.key() {
            entries[last] = kept.or_fresher(next).weighing(kept.weight.max(next.weight));
        } else {
            last += 1;
            if last < index {
                entries[last] = entries[index];
            }
        }
    }
    last + 1
}

impl<'a> Signal<'a> {
    #[inline]
    pub fn scalar_of(scalar: impl Into<Scalar>) -> Self {
        match scalar.into() {
            Scalar::Nothing => Self::Nothing,
            Scalar::YesNo(false) => Self::No,
            Scalar::YesNo(true) => Self::Yes,
            Scalar::Number(number) => Self::Number(number.to_bits()),
        }
    }

    /// A ranking of entries in any order.
    #[inline]
    pub fn ranking(entries: ArenaVec<'a, Entry>) -> Self {
        Self::settled(entries.bump(), entries.into_bump_slice_mut())
    }

    #[inline]
    pub fn settled(arena: &'a Bump, entries: &'a mut [Entry]) -> Self {
        let count = settle(entries);
        Self::in_key_order(arena, &entries[..count])
    }

    /// A ranking of entries that were taken, in order, from another.
    #[inline]
    pub fn in_key_order(arena: &'a Bump, entries: &'a [Entry]) -> Self {
        if entries.is_empty() { Self::Nothing } else { Self::Ranking(arena.alloc(entries)) }
    }

    /// There must be a weight for each step.
    #[inline]
    pub fn of_steps(arena: &'a Bump, steps: Steps, weights: &'a [f64]) -> Self {
        if weights.is_empty() {
            return Self::Nothing;
        }
        let items = Items::Steps(steps);
        Self::Weighted(arena.alloc(Weighted {
            items,
            weights,
            reweighs: None,
            arena,
            entries: OnceCell::new(),
        }))
    }

    /// This ranking, which must have some items, with a new weight for each.
    #[inline]
    pub fn reweighed(self, arena: &'a Bump, weights: &'a [f64]) -> Self {
        let (items, address) = match self.steps() {
            Some((steps, weights)) => (Items::Steps(steps), weights.as_ptr().addr()),
            None => (Items::Listed(self.entries()), self.entries().as_ptr().addr()),
        };
        let reweighs = Some(ListId(address, weights.len()));
        Self::Weighted(arena.alloc(Weighted { items, weights, reweighs, arena, entries: OnceCell::new() }))
    }

    /// Some neighbouring entries of this ranking. They are not copied.
    #[inline]
    pub fn slice(self, arena: &'a Bump, places: Range<usize>) -> Self {
        let Some((steps, weights)) = self.steps() else {
            return Self::in_key_order(arena, &self.entries()[places]);
        };
        let headings = steps.headings.those_in_turn((0..places.end).map(|place| place >= places.start));
        Self::of_steps(arena, Steps { headings, ..steps }, &weights[places])
    }

    pub fn is_reweighed(self) -> bool {
        matches!(self, Self::Weighted(Weighted { reweighs: Some(_), .. }))
    }

    pub fn each(arena: &'a Bump, entries: &'a [Entry], scalars: &'a [Scalar]) -> Self {
        if entries.is_empty() { Self::Nothing } else { Self::Each(arena.alloc(Column { entries, scalars })) }
    }

    pub fn is_nothing(self) -> bool {
        matches!(self, Self::Nothing)
    }

    #[inline]
    pub fn scalar(self) -> Scalar {
        match self {
            Self::No => Scalar::YesNo(false),
            Self::Yes => Scalar::YesNo(true),
            Self::Number(bits) => Scalar::Number(f64::from_bits(bits)),
            _ => Scalar::Nothing,
        }
    }

    #[inline]
    pub fn entries(self) -> &'a [Entry] {
        match self {
            Self::Ranking(&entries) | Self::Each(&Column { entries, .. }) => entries,
            Self::Weighted(ranking) => ranking.entries(),
            _ => &[],
        }
    }

    #[inline]
    pub fn item_count(self) -> usize {
        match self {
            Self::Ranking(&entries) | Self::Each(&Column { entries, .. }) => entries.len(),
            Self::Weighted(ranking) => ranking.weights.len(),
            _ => 0,
        }
    }

    /// Its steps and their weights, if it is kept in that form.
    #[inline]
    pub fn steps(self) -> Option<(Steps, &'a [f64])> {
        match self {
            Self::Weighted(&Weighted { items: Items::Steps(steps), weights, .. }) => Some((steps, weights)),
            _ => None,
        }
    }

    pub fn is_ranking(self) -> bool {
        matches!(self, Self::Ranking(_) | Self::Weighted(_))
    }

    pub fn entry(self, key: Key) -> Option<&'a Entry> {
        position(self.entries(), key).map(|at| &self.entries()[at])
    }

    pub fn holds(self, key: Key) -> bool {
        self.entry(key).is_some()
    }

    /// What this says of one item: its own line of a column, or a plain value that serves all.
    #[inline]
    pub fn scalar_for(self, entry: &Entry) -> Scalar {
        match self {
            Self::Each(column) => column.scalar_for(entry),
            _ => self.scalar(),
        }
    }
}

impl Column<'_> {
    pub(super) fn scalar_for(self, entry: &Entry) -> Scalar {
        position(self.entries, entry.key()).map_or(Scalar::Nothing, |at| self.scalars[at])
    }
}

pub(super) fn position(entries: &[Entry], key: Key) -> Option<usize> {
    entries.binary_search_by_key(&key, Entry::key).ok()
}

/// Finds keys in a ranking, for a caller that asks for each once and in order. One pass then serves them all.
pub struct SortedCursor<'a> {
    rest: &'a [Entry],
}

impl<'a> SortedCursor<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        Self { rest: entries }
    }

    #[inline]
    pub fn find(&mut self, key: Key) -> Option<&'a Entry> {
        while let [next, rest @ ..] = self.rest
            && next.key() <= key
        {
            self.rest = rest;
            if next.key() == key {
                return Some(next);
            }
        }
        None
    }
}
