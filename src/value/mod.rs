//! Rankings and the other values that travel on wires, and their types. Does not know about nodes.

mod item;
mod order;
mod wire_type;

use std::sync::Arc;

pub use item::{Entry, Item, Key, Kind};
pub use order::Viewpoint;
pub use wire_type::{Kinds, Plain, Shape, Shapes, WireType};

use crate::text::short_number;

/// One number or yes/no, or the lack of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Nothing,
    Number(f64),
    YesNo(bool),
}

impl Scalar {
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn yes_no(self) -> Option<bool> {
        match self {
            Self::YesNo(answer) => Some(answer),
            _ => None,
        }
    }

    /// The number, with yes counting as 1 and no as 0.
    pub fn amount(self) -> Option<f64> {
        self.number().or(self.yes_no().map(f64::from))
    }

    /// The words for this on a wire of the given type.
    pub fn label(self, plain: Plain) -> String {
        match self {
            Self::Nothing if plain == Plain::YesNo => "can't tell".to_owned(),
            Self::Nothing => "nothing".to_owned(),
            Self::Number(number) if plain == Plain::Species => format!("species {number}"),
            Self::Number(number) => short_number(number),
            Self::YesNo(answer) => yes_or_no(answer).to_owned(),
        }
    }
}

pub fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

impl From<f64> for Scalar {
    /// A number that is not finite does not exist.
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Number(number + 0.0) } else { Self::Nothing }
    }
}

impl From<bool> for Scalar {
    fn from(answer: bool) -> Self {
        Self::YesNo(answer)
    }
}

impl<T: Into<Scalar>> From<Option<T>> for Scalar {
    fn from(maybe: Option<T>) -> Self {
        maybe.map_or(Self::Nothing, Into::into)
    }
}

/// What a wire carries. Cheap to copy.
///
/// Entries are stored in order of [`Key`], never empty and never twice. That makes lining up two
/// rankings cheap, and most nodes never need to know which item is best. [`Viewpoint`] does.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Scalar(Scalar),
    Ranking(Arc<[Entry]>),
    /// A ranking, and a column of the same length beside it.
    Each(Arc<[Entry]>, Arc<[Scalar]>),
}

impl Value {
    /// Stands for an empty ranking too.
    pub const NOTHING: Self = Self::Scalar(Scalar::Nothing);

    pub fn scalar_of(scalar: impl Into<Scalar>) -> Self {
        Self::Scalar(scalar.into())
    }

    /// A ranking of entries in any order. An item that comes twice keeps its higher weight.
    pub fn ranking(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut entries: Vec<Entry> = entries.into_iter().collect();
        entries.sort_by_key(Entry::key);
        entries.dedup_by(|later, kept| {
            let is_same = later.key() == kept.key();
            if is_same {
                *kept = kept.or_fresher(*later).weighing(kept.weight.max(later.weight));
            }
            is_same
        });
        Self::in_key_order(entries)
    }

    /// A ranking of entries that were taken, in order, from another.
    pub fn in_key_order(entries: Vec<Entry>) -> Self {
        if entries.is_empty() { Self::NOTHING } else { Self::Ranking(entries.into()) }
    }

    /// A column beside this value's ranking.
    pub fn for_each(&self, scalar_for: impl FnMut(&Entry) -> Scalar) -> Self {
        match self {
            Self::Scalar(_) => Self::NOTHING,
            Self::Ranking(entries) | Self::Each(entries, _) => {
                Self::Each(Arc::clone(entries), entries.iter().map(scalar_for).collect())
            }
        }
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Scalar(Scalar::Nothing))
    }

    pub fn scalar(&self) -> Scalar {
        match self {
            Self::Scalar(scalar) => *scalar,
            _ => Scalar::Nothing,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match self {
            Self::Scalar(_) => &[],
            Self::Ranking(entries) | Self::Each(entries, _) => entries,
        }
    }

    pub fn holds(&self, key: Key) -> bool {
        self.position(key).is_some()
    }

    pub fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries().get(self.position(key)?)
    }

    fn position(&self, key: Key) -> Option<usize> {
        self.entries().binary_search_by_key(&key, Entry::key).ok()
    }

    /// What this value says of one item: its own line of a column, or a plain value that serves all.
    pub fn scalar_for(&self, entry: &Entry) -> Scalar {
        match self {
            Self::Each(_, column) => self.position(entry.key()).map_or(Scalar::Nothing, |at| column[at]),
            _ => self.scalar(),
        }
    }
}
