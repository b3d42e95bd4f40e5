//! Rankings and the other values that travel on wires, and their types. Does not know about nodes.

mod item;
mod key;
mod order;
mod signal;
mod steps;
mod stored;
mod wire_type;

use bumpalo::Bump;

pub use item::{Entry, Item};
pub use key::{Key, Kind};
pub use order::{Viewpoint, highest, lowest};
pub use signal::{Column, Items, Signal, SortedCursor, Weighted};
pub use steps::Steps;
pub use stored::Stored;
pub use wire_type::{Kinds, Plain, Shape, Shapes, WireType};

use crate::language::tr;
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
            Self::Nothing if plain == Plain::YesNo => tr!("value on a wire" => "can't tell").to_owned(),
            Self::Nothing => tr!("value on a wire" => "nothing").to_owned(),
            Self::Number(number) if plain == Plain::Species => tr!("species {number}", number),
            Self::Number(number) => short_number(number),
            Self::YesNo(answer) => answer_label(answer).to_owned(),
        }
    }
}

pub fn answer_label(answer: bool) -> &'static str {
    if answer { tr!("value on a wire" => "yes") } else { tr!("value on a wire" => "no") }
}

/// As files write it.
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

/// What a wire carried, to be kept in a memory or a trace. Its entries are ordered as a [`Signal`]'s are.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Scalar(Scalar),
    Ranking(Vec<Entry>),
    /// A ranking, and a column of the same length beside it.
    Each(Vec<Entry>, Vec<Scalar>),
}

impl From<Signal<'_>> for Value {
    fn from(signal: Signal) -> Self {
        match signal {
            Signal::Ranking(_) | Signal::Weighted(_) => Self::Ranking(signal.entries().to_vec()),
            Signal::Each(column) => Self::Each(column.entries.to_vec(), column.scalars.to_vec()),
            _ => Self::Scalar(signal.scalar()),
        }
    }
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
        let count = signal::settle(&mut entries);
        entries.truncate(count);
        if entries.is_empty() { Self::NOTHING } else { Self::Ranking(entries) }
    }

    /// A copy that can outlive this value.
    pub fn to_signal<'a>(&self, arena: &'a Bump) -> Signal<'a> {
        match self {
            Self::Scalar(scalar) => Signal::scalar_of(*scalar),
            Self::Ranking(entries) => Signal::in_key_order(arena, arena.alloc_slice_copy(entries)),
            Self::Each(entries, scalars) => {
                Signal::each(arena, arena.alloc_slice_copy(entries), arena.alloc_slice_copy(scalars))
            }
        }
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Scalar(Scalar::Nothing))
    }

    pub fn scalar(&self) -> Scalar {
        if let Self::Scalar(scalar) = self { *scalar } else { Scalar::Nothing }
    }

    pub fn entries(&self) -> &[Entry] {
        match self {
            Self::Scalar(_) => &[],
            Self::Ranking(entries) | Self::Each(entries, _) => entries,
        }
    }

    pub fn holds(&self, key: Key) -> bool {
        self.entry(key).is_some()
    }

    pub fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries().get(signal::position(self.entries(), key)?)
    }

    /// What this value says of one item: its own line of a column, or a plain value that serves all.
    pub fn scalar_for(&self, entry: &Entry) -> Scalar {
        match self {
            Self::Each(entries, scalars) => Column { entries, scalars }.scalar_for(entry),
            _ => self.scalar(),
        }
    }
}
