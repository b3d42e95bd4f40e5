//! An index from points to the pets that stand, or have their homes, near them. It knows each pet by its
//! place in the list of bodies.

use super::tiles::{Area, Tiles};
use super::{Point, Size};

#[derive(Clone, Debug)]
pub(super) struct SpatialIndex {
    /// The newest link of each tile's chain.
    tiles: Tiles<Option<u32>, 4>,
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    pet: u32,
    at: Point,
    next: Option<u32>,
}

impl SpatialIndex {
    pub fn new(ground: Size) -> Self {
        Self { tiles: Tiles::new(ground), links: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, pet: usize, at: Point) {
        let square = at.square();
        self.links.push(Link { pet: pet as u32, at, next: self.tiles.get(square) });
        self.tiles.set(square, Some(self.links.len() as u32 - 1));
    }

    pub fn refill(&mut self, pets: impl Iterator<Item = (usize, Point)>) {
        for link in self.links.drain(..).filter(|link| link.next.is_none()) {
            self.tiles.set(link.at.square(), None);
        }
        for (pet, at) in pets {
            self.add(pet, at);
        }
    }

    /// Visits the pets that were added within range, in no set order.
    #[inline(always)]
    pub fn visit(&self, at: Point, range: f64, mut visit: impl FnMut(usize)) {
        self.tiles.visit(
            Area::around(at, range),
            #[inline(always)]
            |mut next| {
                while let Some(link) = next.map(|index| &self.links[index as usize]) {
                    if link.at.is_within(range, at) {
                        visit(link.pet as usize);
                    }
                    next = link.next;
                }
            },
        );
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub fn near(&self, at: Point, range: f64) -> Vec<usize> {
        let mut pets: Vec<usize> = Vec::new();
        self.visit(at, range, |pet| pets.push(pet));
        pets
    }

    pub fn any(&self, at: Point, range: f64, is_so: impl Fn(usize) -> bool) -> bool {
        let mut is_found = false;
        self.visit(at, range, |pet| is_found |= is_so(pet));
        is_found
    }

    pub fn bytes(&self) -> usize {
        self.tiles.bytes() + size_of_val(self.links.as_slice())
    }
}
