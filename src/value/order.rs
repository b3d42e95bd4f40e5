//! Which item of a ranking is best. Ties depend on where the pet is and which way it faces.

use std::cmp::Ordering;

use super::{Entry, Item, Signal, Value};
use crate::limits;
use crate::world::{Action, Heading, Point, Senses};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    pub at: Point,
    pub facing: Heading,
}

impl Viewpoint {
    /// Where pets have no facing, ties between steps are settled as if it were east.
    pub fn of(senses: &Senses) -> Self {
        Self { at: senses.body.at, facing: senses.facing().unwrap_or(Heading::EAST) }
    }

    pub fn best(self, entries: &[Entry]) -> Option<&Entry> {
        let (first, rest) = entries.split_first()?;
        Some(rest.iter().fold(first, |best, next| if self.compare(next, best).is_lt() { next } else { best }))
    }

    pub fn best_item(self, signal: Signal) -> Option<Item> {
        let Some((steps, weights)) = signal.steps() else {
            return self.best(signal.entries()).map(Entry::item);
        };
        let most = highest(weights, 0.0);
        let tied = steps.headings.those_in_turn(weights.iter().map(|weight| *weight == most));
        Some(Action::Step(tied.min_by_key(|heading| self.facing.turn_to(*heading).effort())?).into())
    }

    pub fn worst(self, entries: &[Entry]) -> Option<&Entry> {
        entries.iter().max_by(|a, b| self.compare(a, b))
    }

    pub fn best_first(self, entries: &[Entry]) -> Vec<Entry> {
        let mut ranked = entries.to_vec();
        ranked.sort_by(|a, b| self.compare(a, b));
        ranked
    }

    /// The best items that a wire can carry, if there are more than that.
    #[inline]
    pub fn within_limit(self, entries: &[Entry]) -> Option<Value> {
        (entries.len() > limits::ITEMS).then(|| {
            let mut entries = entries.to_vec();
            let (best, ..) = entries.select_nth_unstable_by(limits::ITEMS, |a, b| self.compare(a, b));
            Value::ranking(best.iter().copied())
        })
    }

    /// `Less` when the first is the better.
    #[inline]
    fn compare(self, a: &Entry, b: &Entry) -> Ordering {
        b.weight.partial_cmp(&a.weight).unwrap_or(Ordering::Equal).then_with(|| self.settle_tie(a, b))
    }

    fn settle_tie(self, a: &Entry, b: &Entry) -> Ordering {
        (a.kind().place_in_ties().cmp(&b.kind().place_in_ties()))
            .then_with(|| self.bother(a).total_cmp(&self.bother(b)))
            .then_with(|| a.key().cmp(&b.key()))
    }

    /// How far away an item is, or how much turning a step needs.
    #[inline]
    fn bother(self, entry: &Entry) -> f64 {
        match (entry.place(), entry.item()) {
            (Some(place), _) => place.distance(self.at),
            (None, Item::Action(Action::Step(heading))) => self.facing.turn_to(heading).effort().into(),
            (None, _) => 0.0,
        }
    }
}

/// The highest of some amounts and a floor. One that is NaN is passed over.
#[inline]
pub fn highest(amounts: &[f64], floor: f64) -> f64 {
    fold_in_pairs(amounts, floor, |most, amount| if amount > most { amount } else { most })
}

#[inline]
pub fn lowest(amounts: &[f64], ceiling: f64) -> f64 {
    fold_in_pairs(amounts, ceiling, |least, amount| if amount < least { amount } else { least })
}

/// The processor can take two at once, but the compiler may not change the order of a fold by itself.
#[inline(always)]
fn fold_in_pairs(amounts: &[f64], start: f64, pick: impl Fn(f64, f64) -> f64) -> f64 {
    let (pairs, odd) = amounts.as_chunks::<2>();
    let [a, b] = pairs.iter().fold([start; 2], |[a, b], pair| [pick(a, pair[0]), pick(b, pair[1])]);
    odd.first().map_or(pick(a, b), |last| pick(pick(a, b), *last))
}
