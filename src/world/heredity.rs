//! How a baby takes after its parents. Bodies and dials both inherit in this one way.

use std::ops::RangeInclusive;

use crate::digest::Digest;

/// A number of which each pet has its own value.
///
/// A pet keeps only its offset from the species' value, so that sliding that value moves every pet's by as much.
#[derive(Clone, Debug, PartialEq)]
pub struct Heritable {
    pub value: f64,
    pub range: RangeInclusive<f64>,
    /// The most by which a baby differs from its parent. At 0, every pet has `value`.
    pub varies: f64,
}

impl Heritable {
    /// The value of a pet that has this offset.
    pub fn own(&self, offset: f64) -> f64 {
        if self.varies > 0.0 { self.within_range(self.value + offset) } else { self.value }
    }

    fn within_range(&self, amount: f64) -> f64 {
        amount.max(*self.range.start()).min(*self.range.end())
    }

    /// A baby's offset, from those of its two parents. A pet that breeds alone is both.
    pub fn inherit(&self, parents: [f64; 2], dice: Digest) -> f64 {
        let taken = self.own(parents[usize::from(dice.with(0).fraction() < 0.5)]);
        self.within_range(taken + self.varies * (2.0 * dice.with(1).fraction() - 1.0)) - self.value
    }
}
