//! An index from places to the pets that stand, or have their homes, near them.

use super::tiles::Tiles;
use super::{PetId, Point};

#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    /// The newest link of each tile's chain.
    tiles: Tiles<Option<usize>, 4>,
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    pet: PetId,
    at: Point,
    next: Option<usize>,
}

impl Crowd {
    pub fn add(&mut self, pet: PetId, at: Point) {
        let next = self.tiles.get_or_default(at.square()).replace(self.links.len());
        self.links.push(Link { pet, at, next });
    }

    pub fn refill(&mut self, pets: impl Iterator<Item = (PetId, Point)>) {
        self.tiles.clear();
        self.links.clear();
        pets.for_each(|(pet, at)| self.add(pet, at));
    }

    /// The pets that were added within range, in no set order.
    pub fn near(&self, at: Point, range: f64) -> impl Iterator<Item = PetId> {
        let link = |index: Option<usize>| self.links.get(index?);
        self.tiles
            .near(at, range)
            .flat_map(move |(_, newest)| std::iter::successors(link(*newest), move |it| link(it.next)))
            .filter(move |link| link.at.is_within(range, at))
            .map(|link| link.pet)
    }
}
