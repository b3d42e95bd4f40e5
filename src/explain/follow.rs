//! Follows one item through every wire of a thought.

use super::{Explainer, Words};
use crate::compile::Work;
use crate::language::{msg, tr};
use crate::nodes::{Flow, Gist, Slot};
use crate::text::capitalised;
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
pub struct ItemFate {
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

    pub fn fate(self, slot: Slot, item: Followed) -> ItemFate {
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
        ItemFate { weight, setback }
    }

    /// Every op that dropped the item or put another first.
    pub fn setbacks(self, item: Followed) -> Vec<(Slot, Setback)> {
        self.program().slots().filter_map(|slot| Some((slot, self.fate(slot, item).setback?))).collect()
    }

    /// What became of the item, in a sentence or two.
    pub fn story_of(self, item: Followed) -> Words {
        let Some(origin) = self.program().slots().find(|slot| self.weight_on(*slot, item).is_some()) else {
            let text = match item.0 {
                Item::Thing(_) => {
                    tr!("{item} was never sensed: no wire carries it on this tick.", item = item.0)
                }
                Item::Action(_) => {
                    tr!("{item} was never offered: no wire carries it on this tick.", item = item.0)
                }
            };
            return Words::plain(capitalised(&text));
        };
        let is_chosen = |answer: &Slot| self.best(*answer).is_some_and(|best| item.is(best));
        if let Some(answer) = self.program().answer().filter(is_chosen) {
            return Words::about(answer, tr!("{item} was chosen", item = item.0)).into_sentence();
        }
        let (name, setbacks) = (Words::plain(item.0.to_string()), self.setbacks_told(item));
        let story = if setbacks.is_empty() {
            let message = msg!("{item} came from {node}, and no node dropped it or marked it down");
            Words::fill(
                message,
                &[("item", name), ("node", Words::about(origin, self.title_in_home(origin)))],
            )
        } else {
            let message = msg!("the verb may move into each setback" => "{item} was {setbacks}");
            Words::fill(message, &[("item", name), ("setbacks", Words::list(setbacks))])
        }
        .into_sentence();
        let Some(slot) = self.steered(item) else { return story };
        let message = msg!("of a thing of any gender" => "It still counted for {node}, which gave the move.");
        story.then(" ").then(Words::fill(message, &[("node", Words::about(slot, self.title(slot)))]))
    }

    /// The few setbacks that matter most, which are those on the way to the pet's move.
    fn setbacks_told(self, item: Followed) -> Vec<Words> {
        const MOST_TOLD: usize = 3;
        let mut setbacks = self.setbacks(item);
        setbacks.sort_by_key(|(slot, _)| !self.trace.is_lit(*slot));
        let told = setbacks.into_iter().take(MOST_TOLD).map(|(slot, setback)| {
            let node = self.title_in_home(slot);
            let text = match setback {
                Setback::Dropped if self.acts_on_things(slot) => {
                    tr!("a setback, after: Tree 2 was" => "of no use to {node} from here", node)
                }
                Setback::Dropped => tr!("a setback, after: Tree 2 was" => "dropped by {node}", node),
                Setback::Outranked(winner) => {
                    tr!("a setback, after: Tree 2 was" => "put behind {winner} by {node}", winner, node)
                }
            };
            Words::about(slot, text)
        });
        told.collect()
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
