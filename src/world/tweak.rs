//! Changes that the learner makes to the situation by hand.

use super::{Body, Death, Heading, PetId, Point, SpeciesId, Square, World};
use crate::language::tr;
use crate::limits;

/// Squares are counted in 32 bits.
const FURTHEST_MOVE: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    PutTree {
        on: Square,
        meals: f64,
    },
    PutRock(Square),
    PutWall(Square),
    /// Takes away a tree, a rock or a wall.
    Clear(Square),
    /// Makes grass grow.
    Sow(Square),
    /// Takes grass away for good.
    Mow(Square),
    Move {
        from: Square,
        to: Square,
    },
    AddPet(Square, SpeciesId),
    MovePet(PetId, Point),
    RemovePet(PetId),
    RestorePet(PetId),
    SetHunger(PetId, f64),
    SetInjury(PetId, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TweakError {
    #[error("{}", tr!("There is no room there. Try a free square."))]
    NoRoom,
    #[error("{}", tr!("That is not there at this tick."))]
    NotThere,
    #[error("{}", tr!("A gauge goes from 0 to 100, and a tree has at least one meal."))]
    OutOfRange,
    #[error("{}", tr!("Your world needs one of your pets. Move this one, or add another first."))]
    LastPet,
}

impl World {
    /// Returns the tweak that would undo this one. One that fails changes nothing.
    pub fn tweak(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
        let inverse = self.tweak_without_indexing(tweak)?;
        self.index_the_living();
        Ok(inverse)
    }

    pub(super) fn tweak_without_indexing(&mut self, tweak: Tweak) -> Result<Tweak, TweakError> {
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
            Tweak::PutWall(on) => {
                require(self.is_vacant(on) && !self.ground.grass().grows_on(on), TweakError::NoRoom)?;
                self.ground.put_wall(on);
                Tweak::Clear(on)
            }
            Tweak::Sow(on) => {
                require(
                    self.ground.is_open_air(on) && !self.ground.grass().grows_on(on),
                    TweakError::NoRoom,
                )?;
                self.ground.sow(on);
                Tweak::Mow(on)
            }
            Tweak::Mow(on) => {
                require(self.ground.grass().grows_on(on), TweakError::NotThere)?;
                self.ground.grass_mut().mow(on);
                Tweak::Sow(on)
            }
            Tweak::Clear(on) if self.ground.has_wall(on) => {
                self.ground.take_wall(on);
                Tweak::PutWall(on)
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
                    None => {
                        require(self.ground.has_rock(from), TweakError::NotThere)?;
                        self.tweak_without_indexing(Tweak::Clear(from))?;
                        self.tweak_without_indexing(Tweak::PutRock(to))?;
                    }
                }
                Tweak::Move { from: to, to: from }
            }
            Tweak::AddPet(home, species) => {
                require(species.0 < self.kin.len(), TweakError::NotThere)?;
                require(
                    self.ground.is_free(home)
                        && (self.bodies.len() as u64) < limits::PETS
                        && self.next_id < u32::MAX,
                    TweakError::NoRoom,
                )?;
                let pet = self.add_pet(home, Heading::EAST, species);
                self.recheck_nests_near(home);
                Tweak::RemovePet(pet)
            }
            Tweak::MovePet(pet, to) => {
                require(
                    to.length() <= FURTHEST_MOVE && self.ground.is_free(to.square()),
                    TweakError::NoRoom,
                )?;
                Tweak::MovePet(pet, std::mem::replace(&mut self.living_mut(pet)?.at, to))
            }
            Tweak::RemovePet(pet) => {
                self.living_mut(pet)?.death = Some(Death::Removed);
                Tweak::RestorePet(pet)
            }
            Tweak::RestorePet(pet) => {
                let body = self.place_of(pet).map(|place| &mut self.bodies[place]);
                let body =
                    body.filter(|body| body.death == Some(Death::Removed)).ok_or(TweakError::NotThere)?;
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
        Ok(inverse)
    }

    fn living_mut(&mut self, pet: PetId) -> Result<&mut Body, TweakError> {
        let body = self.place_of(pet).map(|place| &mut self.bodies[place]);
        body.filter(|body| body.is_alive()).ok_or(TweakError::NotThere)
    }
}
