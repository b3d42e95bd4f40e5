//! What a pet displays and leaves behind, at no cost of an action.

use std::sync::Arc;

use super::{PetId, World};

/// One pet's, for one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Broadcast {
    /// From 0 to 100.
    pub shows: f64,
    /// The folded name of each scent, with an amount above 0.
    pub marks: Vec<(Arc<str>, f64)>,
}

impl World {
    /// Only a pet that has lived through the tick gives any.
    pub(super) fn give_signals(&mut self, given: impl IntoIterator<Item = (PetId, Broadcast)>) {
        for (pet, signals) in given {
            let body = self.place_of(pet).map(|place| &mut self.bodies[place]);
            let Some(body) = body.filter(|body| body.is_alive()) else { continue };
            body.shows = signals.shows;
            for (scent, amount) in &signals.marks {
                self.scents.add(scent, body.at.square(), *amount);
            }
        }
        self.scents.spread_and_fade(&self.ground, self.rules.scent_spread, self.rules.scent_fade);
    }
}
