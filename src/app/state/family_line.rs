//! Keeps a pet selected in a world where pets come and go.

use crate::world::{Body, Family, PetId, SpeciesId, World};

/// How the pet that a story could go on with is related to the one that it was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    Child,
    Parent,
    /// They have one founder.
    Relative,
    None,
}

#[derive(Default)]
pub struct FamilyLine {
    /// The pet that the learner last picked. A seek that leaves its life and comes back finds it again.
    pub chosen: Option<PetId>,
    /// That of the selected pet, which outlasts its body.
    family: Option<Family>,
}

impl FamilyLine {
    /// The pet to select now, given the one that was.
    pub fn follow(&mut self, world: &World, species: SpeciesId, pet: PetId) -> PetId {
        let own = |pet: PetId| world.body(pet).filter(|body| body.species == species);
        let chosen = self.chosen.and_then(own).filter(|body| body.is_alive());
        let Some(body) = chosen.or(own(pet)).or_else(|| Some(self.heir(world, species, pet)?.0)) else {
            return pet;
        };
        self.family = Some(body.family);
        body.id
    }

    /// The closest living relative. Of equals it is the best fed, whose story is likeliest to last.
    pub fn heir<'a>(&self, world: &'a World, species: SpeciesId, pet: PetId) -> Option<(&'a Body, Kinship)> {
        let kinship = |body: &Body| match self.family {
            _ if body.family.is_child_of(pet) => Kinship::Child,
            Some(family) if family.is_child_of(body.id) => Kinship::Parent,
            Some(family) if family.founder == body.family.founder => Kinship::Relative,
            _ => Kinship::None,
        };
        let others = world.living().filter(|body| body.species == species && body.id != pet);
        others
            .map(|body| (body, kinship(body)))
            .min_by(|a, b| a.1.cmp(&b.1).then(a.0.hunger.total_cmp(&b.0.hunger)))
    }
}
