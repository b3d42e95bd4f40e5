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
        self.heaviest(entries, entries.iter().map(|entry| entry.weight))
    }

    pub fn best_item(self, signal: Signal) -> Option<Item> {
        let best = match signal {
            Signal::Reweighed(ranking) => self.heaviest(ranking.items, ranking.weights.iter().copied()),
            _ => self.best(signal.entries()),
        };
        Some(best?.item)
    }

    /// Ties are dear to settle, so only those at the very top are looked at.
    #[inline]
    fn heaviest(self, items: &[Entry], weights: impl Iterator<Item = f64> + Clone) -> Option<&Entry> {
        let most = weights.clone().fold(0.0, |most, weight| if weight > most { weight } else { most });
        let tied = items.iter().zip(weights).filter(|(_, weight)| *weight == most);
        tied.map(|(item, _)| item).min_by(|a, b| self.settle_tie(a, b))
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
    fn compare(self, a: &Entry, b: &Entry) -> Ordering {
        b.weight.partial_cmp(&a.weight).unwrap_or(Ordering::Equal).then_with(|| self.settle_tie(a, b))
    }

    fn settle_tie(self, a: &Entry, b: &Entry) -> Ordering {
        let action_kind = |entry: &Entry| entry.item.action().map(|_| entry.item.kind());
        action_kind(a)
            .cmp(&action_kind(b))
            .then_with(|| self.bother(&a.item).total_cmp(&self.bother(&b.item)))
            .then_with(|| a.key().cmp(&b.key()))
    }

    /// How much turning a step needs, or how far away anything else is.
    fn bother(self, item: &Item) -> f64 {
        match item {
            Item::Action(Action::Step(heading)) => self.facing.turn_to(*heading).effort().into(),
            _ => item.place().map_or(0.0, |place| place.distance(self.at)),
        }
    }
}
