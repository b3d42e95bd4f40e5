//! What the two brains have in common.

use petworld::internal::digest::Digest;
use petworld::internal::value::Item;
use petworld::internal::world::{Action, Company, Deed, Point, Senses, Thing, Tick, Tree};

use super::steps::{Best, Goals, Steps};

/// Keeps the nearest of the possible actions that it is shown.
pub struct Nearest(pub Option<(f64, Action)>);

impl Nearest {
    pub fn offer(&mut self, senses: &Senses, action: Action) {
        let distance = senses.aim(action).distance(senses.body.at);
        let order = |(distance, action): (f64, Action)| (distance, Item::Action(action).key());
        if self.0.is_none_or(|kept| order((distance, action)) < order(kept)) {
            self.0 = Some((distance, action));
        }
    }

    pub fn action(self) -> Option<Action> {
        self.0.map(|(_, action)| action)
    }
}

pub fn nearest_deed(senses: &Senses, deed: Deed) -> Option<Action> {
    let mut nearest = Nearest(None);
    senses.visit_deeds(deed, |action| nearest.offer(senses, action));
    nearest.action()
}

pub fn toward(senses: &Senses, places: impl IntoIterator<Item = Point>) -> Option<Steps> {
    let mut goals = Goals::new(senses);
    places.into_iter().for_each(|place| goals.add(place));
    Steps::by_distance(senses, Best::Lowest, &goals)
}

pub fn flee(senses: &Senses) -> Option<Steps> {
    let mut rivals = Goals::new(senses);
    senses.visit_pets_heard(Company::All, |pet| rivals.add(pet.at()));
    Steps::by_distance(senses, Best::Highest, &rivals)
}

#[derive(Default)]
pub struct TreesSeen(Vec<(Tree, Tick)>);

impl TreesSeen {
    pub fn update(&mut self, senses: &Senses) {
        let now = senses.tick();
        senses.visit_trees(|tree| match self.0.iter_mut().find(|(known, _)| known.id == tree.id) {
            Some((_, then)) => *then = now,
            None => self.0.push((tree, now)),
        });
        self.0.retain(|(tree, then)| {
            *then == now || (now - then < 200 && !senses.sees_gone(&Thing::Tree(*tree)))
        });
    }

    pub fn steps(&self, senses: &Senses) -> Option<Steps> {
        toward(senses, self.0.iter().map(|(tree, _)| tree.square.centre()))
    }
}

#[derive(Default)]
pub struct Unstick {
    trail: [Point; 8],
    steps_in_a_row: u64,
    held: Option<Steps>,
    ticks_left: u32,
}

impl Unstick {
    pub fn update(&mut self, senses: &Senses, dice: Digest, stream: f64) {
        let (at, has_stepped) = (senses.body.at, matches!(senses.body.last_action, Some(Action::Step(_))));
        let before = std::mem::replace(&mut self.trail[senses.tick() as usize % 8], at);
        self.steps_in_a_row = if has_stepped { self.steps_in_a_row + 1 } else { 0 };
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
        } else if self.steps_in_a_row > 7 && at.distance(before) < 2.0 {
            (self.held, self.ticks_left) = (Steps::by_chance(senses, dice, stream), 4);
        } else {
            self.held = None;
        }
    }

    pub fn advice(&self, senses: &Senses) -> Option<Action> {
        let held = self.held.as_ref()?;
        Steps { open: held.open.among(senses.open_headings()), ..*held }.best(senses)
    }
}
