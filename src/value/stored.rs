//! A wire's value, kept by a node from one tick to another.

use bumpalo::Bump;

use super::{Entry, Signal, Steps, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Value(Value),
    /// Kept in place, where it is likelier to be in the processor's cache.
    One(Entry),
    Steps(Steps, Box<[f64]>),
}

impl From<Signal<'_>> for Stored {
    fn from(signal: Signal) -> Self {
        match (signal, signal.steps()) {
            (Signal::Ranking([only]), _) => Self::One(*only),
            (_, Some((steps, weights))) => Self::Steps(steps, weights.into()),
            _ => Self::Value(signal.into()),
        }
    }
}

impl Stored {
    /// Becomes a copy of a signal, without allocating if it can.
    #[inline]
    pub fn overwrite(&mut self, signal: Signal) {
        match (self, signal) {
            (Self::One(kept), Signal::Ranking([only])) => *kept = *only,
            (Self::Value(Value::Ranking(kept)), Signal::Ranking(entries)) => {
                kept.clear();
                kept.reserve_exact(entries.len());
                kept.extend_from_slice(entries);
            }
            (this, _) => *this = signal.into(),
        }
    }

    #[inline]
    pub fn to_signal<'a>(&self, arena: &'a Bump) -> Signal<'a> {
        match self {
            Self::Value(value) => value.to_signal(arena),
            Self::One(only) => Signal::in_key_order(arena, std::slice::from_ref(arena.alloc(*only))),
            Self::Steps(steps, weights) => Signal::of_steps(arena, *steps, arena.alloc_slice_copy(weights)),
        }
    }

    pub fn to_value(&self) -> Value {
        self.to_signal(&Bump::new()).into()
    }

    pub fn item_count(&self) -> usize {
        match self {
            Self::Value(value) => value.entries().len(),
            Self::One(_) => 1,
            Self::Steps(_, weights) => weights.len(),
        }
    }
}
