//! `forager` and `classic` as an engineer would write them by hand: plain structs, fixed arrays and
//! early returns, on the same world. They act exactly as the wired brains do.

mod classic;
mod forager;
mod habits;
mod steps;

pub use classic::Classic;
pub use forager::Forager;

use petworld::internal::digest::Digest;
use petworld::internal::world::{Action, PetId, Senses, World};

pub trait Twin: Default {
    /// The shipped brain that it is the twin of.
    const NAME: &str;

    fn decide(&mut self, senses: &Senses, dice: Digest) -> Option<Action>;
}

/// The minds of all the pets in a world.
pub struct Pack<T> {
    seed: u64,
    minds: Vec<T>,
    actions: Vec<(PetId, Action)>,
}

impl<T: Twin> Pack<T> {
    pub fn new(world: &World, seed: u64) -> Self {
        Self { seed, minds: world.bodies().iter().map(|_| T::default()).collect(), actions: Vec::new() }
    }

    pub fn step(&mut self, world: &mut World) {
        let dice = Digest::new().with(self.seed).with(world.tick());
        self.actions.extend(world.living().map(|body| {
            let action = self.minds[body.id.index()].decide(&world.senses(body), dice.with(body.id.0.into()));
            (body.id, action.unwrap_or(Action::Rest))
        }));
        world.advance(self.actions.drain(..), []);
    }
}
