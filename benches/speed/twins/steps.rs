//! The open steps, each with a weight, in a fixed array.

use petworld::internal::digest::Digest;
use petworld::internal::value::Item;
use petworld::internal::world::{Action, Heading, Headings, Point, Senses};

#[derive(Clone, Copy)]
pub struct Steps {
    pub open: Headings,
    pub weights: [f64; 16],
}

#[derive(Clone, Copy)]
pub enum Best {
    Lowest,
    Highest,
}

impl Steps {
    pub fn by(senses: &Senses, best: Best, measure: impl Fn(Heading) -> f64) -> Option<Self> {
        let (open, mut weights) = (senses.open_headings(), [0.0; 16]);
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for heading in open {
            let amount = measure(heading);
            weights[usize::from(heading.index())] = amount;
            low = if amount < low { amount } else { low };
            high = if amount > high { amount } else { high };
        }
        let weights = match best {
            _ if low > high => return None,
            _ if high - low <= 1e-9 * high.abs().max(low.abs()) => [1.0; 16],
            Best::Lowest => weights.map(|amount| (high - amount) / (high - low)),
            Best::Highest => weights.map(|amount| (amount - low) / (high - low)),
        };
        Some(Self { open, weights })
    }

    /// `stream` is the id of the wired brain's node, so that both draw the same numbers.
    pub fn by_chance(senses: &Senses, dice: Digest, stream: f64) -> Option<Self> {
        let dice = dice.with_number(stream);
        Self::by(senses, Best::Lowest, |heading| {
            Item::Action(Action::Step(heading)).key().stir_into(dice).fraction()
        })
    }

    pub fn by_distance(senses: &Senses, best: Best, goals: &Goals) -> Option<Self> {
        let squared = goals.least_squared?;
        Self::by(senses, best, |heading| squared[usize::from(heading.index())].sqrt())
    }

    pub fn weight(&self, heading: Heading) -> f64 {
        self.weights[usize::from(heading.index())]
    }

    pub fn peak(&self) -> f64 {
        self.open.map(|heading| self.weight(heading)).fold(0.0, |peak, it| if it > peak { it } else { peak })
    }

    pub fn scaled(self, share: f64) -> Self {
        Self { weights: self.weights.map(|weight| share * weight), ..self }
    }

    /// The sum of two lots of votes, scaled to the best single vote.
    pub fn blend(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        let (sum, best_vote) = match (first, second) {
            (Some(a), Some(b)) => {
                let weights = std::array::from_fn(|index| a.weights[index] + b.weights[index]);
                (Self { weights, ..a }, a.peak().max(b.peak()))
            }
            _ => first.or(second).map(|only| (only, only.peak()))?,
        };
        let best_sum = sum.peak();
        let weights = sum.weights.map(|sum| if sum > 0.0 { sum / best_sum * best_vote } else { sum });
        Some(Self { weights, ..sum })
    }

    pub fn best(&self, senses: &Senses) -> Option<Action> {
        let peak = self.peak();
        let tied = self.open.filter(|heading| self.weight(*heading) == peak);
        tied.min_by_key(|heading| senses.body.facing.turn_to(*heading).effort()).map(Action::Step)
    }
}

/// How near the end of each step comes to any of some places.
pub struct Goals {
    ends: [Point; 16],
    least_squared: Option<[f64; 16]>,
}

impl Goals {
    pub fn new(senses: &Senses) -> Self {
        let ends = std::array::from_fn(|index| senses.aim(Action::Step(Heading::from_index(index as u8))));
        Self { ends, least_squared: None }
    }

    pub fn add(&mut self, goal: Point) {
        let all = self.least_squared.get_or_insert([f64::INFINITY; 16]);
        for (least, end) in all.iter_mut().zip(self.ends) {
            let squared = (goal - end).dot(goal - end);
            *least = if squared < *least { squared } else { *least };
        }
    }
}
