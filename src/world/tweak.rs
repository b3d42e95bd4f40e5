//! Changes that the learner makes to the situation by hand.

use std::collections::BTreeMap;

use super::{Base, Body, Death, Heading, Map, Mark, PetId, Point, SpeciesId, Square, World, WorldPlan};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    PutTree {
        on: Square,
        meals: f64,
    },
    PutRock(Square),
    /// Takes away a tree or a rock.
    Clear(Square),
    Move {
        from: Square,
        to: Square,
    },
    AddPet(Square),
    MovePet(PetId, Point),
    RemovePet(PetId),
    RestorePet(PetId),
    SetHunger(PetId, f64),
    SetInjury(PetId, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TweakError {
    #[error("There is no room there. Try a free square.")]
    NoRoom,
    #[error("That is not there at this tick.")]
    NotThere,
    #[error("A gauge goes from 0 to 100, and a tree has at least one meal.")]
    OutOfRange,
}

impl World {
    /// Returns the tweak that would undo this one. One that fails changes nothing.
    pub fn tweak(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
        let require = |is_so: bool, error: TweakError| if is_so { Ok(()) } else { Err(error) };
        let inverse = match tweak {
            Tweak::PutTree { on, meals } => {
                require(self.is_vacant(on), TweakError::NoRoom)?;
                require(meals.is_finite() && meals >= 1.0, TweakError::OutOfRange)?;
                self.ground.plant(on, meals);
                Tweak::Clear(on)
            }
            Tweak::PutRock(on) => {
                require(self.is_vacant(on), TweakError::NoRoom)?;
                self.ground.put_rock(on);
                self.recheck_nests_near(on);
                Tweak::Clear(on)
            }
            Tweak::Clear(on) => match self.ground.uproot(on) {
                Some(tree) => Tweak::PutTree { on, meals: tree.meals },
                None => {
                    require(self.ground.has_rock(on), TweakError::NotThere)?;
                    self.ground.take_rock(on);
                    self.recheck_nests_near(on);
                    Tweak::PutRock(on)
                }
            },
            Tweak::Move { from, to } => {
                require(self.is_vacant(to), TweakError::NoRoom)?;
                match self.ground.uproot(from) {
                    Some(tree) => self.ground.put_tree(super::Tree { square: to, ..tree }),
                    None => _ = (self.tweak(Tweak::Clear(from))?, self.tweak(Tweak::PutRock(to))?),
                }
                Tweak::Move { from: to, to: from }
            }
            Tweak::AddPet(home) => {
                require(
                    self.ground.is_free(home) && (self.bodies.len() as u64) < limits::PETS,
                    TweakError::NoRoom,
                )?;
                let pet = self.add_pet(home, Heading::EAST, SpeciesId(0));
                self.recheck_nests_near(home);
                Tweak::RemovePet(pet)
            }
            Tweak::MovePet(pet, to) => {
                require(to.length().is_finite() && self.ground.is_free(to.square()), TweakError::NoRoom)?;
                Tweak::MovePet(pet, std::mem::replace(&mut self.living_mut(pet)?.at, to))
            }
            Tweak::RemovePet(pet) => {
                self.living_mut(pet)?.death = Some(Death::Removed);
                Tweak::RestorePet(pet)
            }
            Tweak::RestorePet(pet) => {
                let body = self.bodies.get_mut(pet.index()).filter(|body| body.death == Some(Death::Removed));
                let body = body.ok_or(TweakError::NotThere)?;
                require(self.ground.is_free(body.at.square()), TweakError::NoRoom)?;
                body.death = None;
                Tweak::RemovePet(pet)
            }
            Tweak::SetHunger(_, amount) | Tweak::SetInjury(_, amount)
                if !(0.0..=Body::GAUGE_MAX).contains(&amount) =>
            {
                return Err(TweakError::OutOfRange);
            }
            Tweak::SetHunger(pet, hunger) => {
                Tweak::SetHunger(pet, std::mem::replace(&mut self.living_mut(pet)?.hunger, hunger))
            }
            Tweak::SetInjury(pet, injury) => {
                Tweak::SetInjury(pet, std::mem::replace(&mut self.living_mut(pet)?.injury, injury))
            }
        };
        self.index_the_living();
        Ok(inverse)
    }

    fn living_mut(&mut self, pet: PetId) -> Result<&mut Body, TweakError> {
        self.bodies.get_mut(pet.index()).filter(|body| body.is_alive()).ok_or(TweakError::NotThere)
    }

    /// A world that starts with the ground as it is now, and the living pets about where they stand.
    pub fn as_plan(&self, rules_from: &WorldPlan) -> WorldPlan {
        let trees = self.ground.trees().into_iter().map(|tree| (tree.square, Mark::Tree));
        let mut marks: BTreeMap<Square, Mark> =
            trees.chain(self.ground.rocks().into_iter().map(|it| (it, Mark::Rock))).collect();
        for body in self.living() {
            // A map has one thing to a square, and only four facings.
            let mut nearby = (0..4).flat_map(|steps| body.at.square().block(steps));
            let square = nearby.find(|square| self.ground.is_free(*square) && !marks.contains_key(square));
            marks.extend(
                square.map(|square| {
                    (square, Mark::Pet(Heading::from_index((body.facing.index() + 2) / 4 * 4)))
                }),
            );
        }
        let mut plan = rules_from.clone();
        plan.map = Some(Map { size: self.ground.size(), marks });
        if Base::named(&plan.name).is_some() {
            plan.name = format!("My {}", plan.base.name());
        }
        plan
    }
}
