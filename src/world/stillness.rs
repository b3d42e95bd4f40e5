//! How long one pet has sensed each other pet unmoved.

use super::{Company, PetId, Point, Senses, Thing};

/// The pets that were sensed on the latest tick, in order of id, each with its place and its count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stillness(Vec<(PetId, Point, u32)>);

impl Stillness {
    pub const NONE: &Self = &Self(Vec::new());

    /// The counts one tick later. A pet that has moved, or has only just been sensed, is at 0.
    pub fn after(&self, senses: Senses) -> Self {
        let count = |thing: Thing| {
            let Thing::Pet { id, at, .. } = thing else { return None };
            let unmoved = self.of(id).filter(|(before, _)| *before == at);
            Some((id, at, unmoved.map_or(0, |(_, ticks)| ticks.saturating_add(1))))
        };
        let mut sensed: Vec<(PetId, Point, u32)> = Vec::new();
        senses.visit_pets_seen(Company::All, |pet| sensed.extend(count(pet)));
        senses.visit_pets_heard(Company::All, |pet| sensed.extend(count(pet)));
        sensed.sort_unstable_by_key(|(id, ..)| *id);
        sensed.dedup_by_key(|(id, ..)| *id);
        Self(sensed)
    }

    fn of(&self, pet: PetId) -> Option<(Point, u32)> {
        let (_, at, ticks) = self.0[self.0.binary_search_by_key(&pet, |(id, ..)| *id).ok()?];
        Some((at, ticks))
    }

    pub(super) fn ticks(&self, pet: PetId) -> u32 {
        self.of(pet).map_or(0, |(_, ticks)| ticks)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
