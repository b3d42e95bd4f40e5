//! A value while a pet is thinking. It owns nothing, so handing it on is a copy of a few words.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use super::{Entry, Key, Scalar};

/// Entries are in order of [`Key`], never empty and never twice. That makes lining up two rankings
/// cheap, and most nodes never need to know which item is best. [`super::Viewpoint`] does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal<'a> {
    Scalar(Scalar),
    Ranking(&'a [Entry]),
    Each(&'a Column<'a>),
}

/// A ranking, and as many values beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column<'a> {
    pub entries: &'a [Entry],
    pub scalars: &'a [Scalar],
}

/// Puts entries in order of key. An item that comes twice keeps its higher weight and its later sensing.
/// Returns how many are left, which are at the front.
pub(super) fn settle(entries: &mut [Entry]) -> usize {
    if entries.is_sorted_by(|a, b| a.key() < b.key()) {
        return entries.len();
    }
    entries.sort_by_key(Entry::key);
    let mut last: usize = 0;
    for index in 1..entries.len() {
        let (kept, next) = (entries[last], entries[index]);
        if kept.key() == next.key() {
            entries[last] = kept.or_fresher(next).weighing(kept.weight.max(next.weight));
        } else {
            last += 1;
            entries[last] = next;
        }
    }
    last + 1
}

impl<'a> Signal<'a> {
    /// Stands for an empty ranking too.
    pub const NOTHING: Self = Self::Scalar(Scalar::Nothing);

    pub fn scalar_of(scalar: impl Into<Scalar>) -> Self {
        Self::Scalar(scalar.into())
    }

    /// A ranking of entries in any order.
    pub fn ranking(entries: ArenaVec<'a, Entry>) -> Self {
        let entries = entries.into_bump_slice_mut();
        let count = settle(entries);
        Self::in_key_order(&entries[..count])
    }

    /// A ranking of entries that were taken, in order, from another.
    pub fn in_key_order(entries: &'a [Entry]) -> Self {
        if entries.is_empty() { Self::NOTHING } else { Self::Ranking(entries) }
    }

    pub fn each(arena: &'a Bump, entries: &'a [Entry], scalars: &'a [Scalar]) -> Self {
        if entries.is_empty() { Self::NOTHING } else { Self::Each(arena.alloc(Column { entries, scalars })) }
    }

    pub fn is_nothing(self) -> bool {
        matches!(self, Self::Scalar(Scalar::Nothing))
    }

    pub fn scalar(self) -> Scalar {
        if let Self::Scalar(scalar) = self { scalar } else { Scalar::Nothing }
    }

    pub fn entries(self) -> &'a [Entry] {
        match self {
            Self::Scalar(_) => &[],
            Self::Ranking(entries) | Self::Each(&Column { entries, .. }) => entries,
        }
    }

    pub fn entry(self, key: Key) -> Option<&'a Entry> {
        position(self.entries(), key).map(|at| &self.entries()[at])
    }

    pub fn holds(self, key: Key) -> bool {
        position(self.entries(), key).is_some()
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
