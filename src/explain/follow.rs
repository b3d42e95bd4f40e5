//! Follows one item through every wire of a thought.

use super::{Explainer, Words};
use crate::compile::Work;
use crate::nodes::{Flow, Gist, Slot};
use crate::value::{Entry, Item};
use crate::world::{Action, Thing};

/// An item to follow. A thing is followed on into the actions that are done to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Followed(pub Item);

impl Followed {
    pub(super) fn is(self, entry: &Entry) -> bool {
        entry.key() == self.0.key()
            || match (self.0, entry.item().action()) {
                (Item::Thing(Thing::Tree(tree)), Some(Action::Eat(id, _))) => tree.id == id,
                (
                    Item::Thing(Thing::Pet { id, .. }),
                    Some(Action::Attack(other, _) | Action::Catch(other, _) | Action::Breed(other, _)),
                ) => id == other,
                (Item::Thing(Thing::Grass(square)), Some(Action::Graze(eaten))) => square == eaten,
                (Item::Thing(Thing::Rock(square)), Some(Action::Lift(lifted))) => square == lifted,
                _ => false,
            }
    }
}

/// What a node did against an item that reached it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setback {
    Dropped,
    /// The node put this other item first.
    Outranked(Item),
}

/// How an item stands on the wire that leaves one op.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fate {
    pub weight: Option<f64>,
    pub setback: Option<Setback>,
}

impl Explainer<'_> {
    fn weight_on(self, slot: Slot, item: Followed) -> Option<f64> {
        self.trace.value(slot).entries().iter().find(|entry| item.is(entry)).map(|entry| entry.weight)
    }

    /// Eat and its like take things in and give the actions on them, so a thing passes through those too.
    pub(super) fn acts_on_things(self, slot: Slot) -> bool {
        matches!(self.gist(slot), Gist::Can { .. })
    }

    pub fn fate(self, slot: Slot, item: Followed) -> Fate {
        let (op, weight) = (self.program().op(slot), self.weight_on(slot, item));
        let is_first = |slot: Slot| self.best(slot).is_some_and(|best| item.is(best));
        let gives_items = self.program().wire_type(slot).kinds().is_some();
        let is_own_work = op.work == Work::Run && gives_items;

        let passes = |flow: Flow| matches!(flow, Flow::Carries | Flow::Offers) || self.acts_on_things(slot);
        let mut arrivals = op
            .wires()
            .filter(|(.., flow)| is_own_work && passes(*flow))
            .filter_map(|(_, source, _)| Some((source, self.weight_on(source, item)?)));
        let setback = match weight {
            None => arrivals.next().map(|_| Setback::Dropped),
            Some(now)
                if !is_first(slot) && arrivals.any(|(source, before)| is_first(source) || now < before) =>
            {
                self.best(slot).map(|best| Setback::Outranked(best.item()))
            }
            Some(_) => None,
        };
        Fate { weight, setback }
    }

    /// Every op that dropped the item or put another first.
    pub fn setbacks(self, item: Followed) -> Vec<(Slot, Setback)> {
        self.program().slots().filter_map(|slot| Some((slot, self.fate(slot, item).setback?))).collect()
    }

    /// What became of the item, in a sentence.
    pub fn story_of(self, item: Followed) -> Words {
        const MOST_TOLD: usize = 3;
        let name = crate::text::capitalised(&item.0.to_string());
        let answer = self.program().answer();
        let Some(first_seen) = self.program().slots().find(|slot| self.weight_on(*slot, item).is_some())
        else {
            let verb = if item.0.thing().is_some() { "sensed" } else { "offered" };
            return Words::plain(format!("{name} was never {verb}: no wire carries it on this tick."));
        };
        if let Some(answer) = answer.filter(|answer| self.best(*answer).is_some_and(|best| item.is(best))) {
            return Words::plain(format!("{name} ")).then(Words::about(answer, "was chosen")).ended();
        }
        let mut setbacks = self.setbacks(item);
        // Those on the way to the pet's move matter most.
        setbacks.sort_by_key(|(slot, _)| !self.trace.is_lit(*slot));
        let told = setbacks.into_iter().take(MOST_TOLD).map(|(slot, setback)| {
            let culprit = format!("{} in {}", self.title(slot), self.home(slot));
            Words::about(
                slot,
                match setback {
                    Setback::Dropped if self.acts_on_things(slot) => {
                        format!("of no use to {culprit} from here")
                    }
                    Setback::Dropped => format!("dropped by {culprit}"),
                    Setback::Outranked(winner) => format!("put behind {winner} by {culprit}"),
                },
            )
        });
        let story = match told.collect::<Vec<Words>>() {
            told if told.is_empty() => {
                let origin = Words::about(
                    first_seen,
                    format!("{} in {}", self.title(first_seen), self.home(first_seen)),
                );
                Words::plain(format!("{name} came from "))
                    .then(origin)
                    .then(", and no node dropped it or marked it down.")
            }
            told => Words::plain(format!("{name} was ")).then(Words::list(told)).ended(),
        };
        match self.steered(item) {
            Some(slot) => story
                .then(" It still counted for ")
                .then(Words::about(slot, self.title(slot)))
                .then(", which gave the move."),
            None => story,
        }
    }

    /// The op on the way to the pet's move that went by this thing, if there is one.
    fn steered(self, item: Followed) -> Option<Slot> {
        let went_by = |slot: &Slot| {
            let mut wires = self.inputs(*slot);
            wires.any(|(source, flow)| flow == Flow::Steers && self.weight_on(source, item).is_some())
        };
        self.program()
            .slots()
            .filter(|slot| item.0.thing().is_some() && self.trace.is_on_path(*slot))
            .find(went_by)
    }
}
