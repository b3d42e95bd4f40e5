//! Lays out a new world, from its map or from the seed.

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::spatial_index::SpatialIndex;
use super::{
    Body, Ground, Headcount, Heading, Map, Mark, PetId, Size, SpeciesId, SpeciesTraits, Square, World,
    WorldPlan,
};
use crate::limits::{self, Limit};
use crate::text::counted;

const HOME_SPACING: u32 = 7;
const HOME_TO_WALL: u32 = 4;
/// How many squares are tried for a home before scattering gives way to rows.
const HOME_TRIES: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("A world needs at least one brain.")]
    NoSpecies,
    #[error(
        "This ground has room for the homes of {}, not {wanted}. Ask for fewer pets or a bigger world.", counted(*room as usize, "pet")
    )]
    NoRoomForHomes { wanted: u64, room: u64 },
    #[error(
        "This ground has room for {room} trees and rocks, not {wanted}. Ask for fewer, or for a bigger world."
    )]
    NoRoomForThings { wanted: u64, room: u64 },
}

impl WorldPlan {
    /// How many pets so many guests will have between them.
    pub fn guest_count(&self, guests: usize) -> u64 {
        match &self.map {
            Some(map) => map.guest_count() as u64,
            None => self.rules().pets as u64 * guests as u64,
        }
    }
}

/// The species in a world, by how they came to be there.
struct Cast {
    guests: Vec<SpeciesId>,
    residents: Vec<(SpeciesId, u32)>,
}

impl Cast {
    fn of(kin: &[SpeciesTraits]) -> Self {
        let mut cast = Self { guests: Vec::new(), residents: Vec::new() };
        for (index, kin) in kin.iter().enumerate() {
            match kin.headcount {
                Headcount::Guest => cast.guests.push(SpeciesId(index)),
                Headcount::Resident(pets) => cast.residents.push((SpeciesId(index), pets)),
            }
        }
        cast
    }

    fn resident_pets(&self) -> impl Iterator<Item = SpeciesId> {
        self.residents.iter().flat_map(|(species, pets)| std::iter::repeat_n(*species, *pets as usize))
    }
}

impl World {
    /// The world at tick 0. The guests' pets come first, of each species in turn, and then the residents'.
    pub fn new(plan: &WorldPlan, kin: Arc<[SpeciesTraits]>, seed: u64) -> Result<Self, StartError> {
        let cast = Cast::of(&kin);
        if cast.guests.is_empty() {
            return Err(StartError::NoSpecies);
        }
        if kin.len() > limits::SPECIES {
            return Err(Limit::Species.into());
        }
        let guest_pets = plan.guest_count(cast.guests.len());
        if cast.residents.iter().fold(guest_pets, |all, (_, pets)| all + u64::from(*pets)) > limits::PETS {
            return Err(Limit::Pets.into());
        }
        let rules = plan.rules();
        let side = rules.size as u32;
        let size = plan.map.as_ref().map_or(Size { columns: side, rows: side }, |map| map.size);
        let mut world = Self {
            faculties: super::Faculties::of_each(&kin, &rules),
            kin,
            tick: 0,
            events: Vec::new(),
            ground: Ground::new(rules.land, size),
            rules,
            bodies: Vec::new(),
            crowd: SpatialIndex::new(size),
            homes: Arc::new(SpatialIndex::new(size)),
            turns: Vec::new(),
            dice: Pcg64Mcg::seed_from_u64(seed),
        };
        match &plan.map {
            Some(map) => world.follow_map(map, cast)?,
            None => {
                let guests = cast.guests.iter().copied().cycle().take(guest_pets as usize);
                world.scatter_pets(&guests.chain(cast.resident_pets()).collect::<Vec<SpeciesId>>())?;
                world.scatter_things()?;
            }
        }
        world.draw(&plan.drawing);
        Ok(world)
    }

    pub(super) fn add_pet(&mut self, home: Square, facing: Heading, species: SpeciesId) -> PetId {
        let id = PetId(self.bodies.len() as u32);
        self.bodies.push(Body::new(id, species, home, facing));
        self.crowd.add(id, home.centre());
        Arc::make_mut(&mut self.homes).add(id, home.centre());
        id
    }

    fn follow_map(&mut self, map: &Map, mut cast: Cast) -> Result<(), StartError> {
        let mut residents: Vec<(SpeciesId, Square)> = Vec::new();
        for (square, mark) in &map.marks {
            match *mark {
                Mark::Tree => self.plant(*square),
                Mark::Rock => self.ground.put_rock(*square),
                Mark::Pet(facing) => {
                    _ = self.add_pet(*square, facing, cast.guests[self.bodies.len() % cast.guests.len()])
                }
                Mark::Resident(index) => {
                    if let Some((species, pets @ 1..)) = cast.residents.get_mut(index) {
                        *pets -= 1;
                        residents.push((*species, *square));
                    }
                }
            }
        }
        residents.into_iter().for_each(|(species, home)| _ = self.add_pet(home, Heading::EAST, species));
        self.place_on_vacant_squares(&cast.resident_pets().collect::<Vec<SpeciesId>>())?;
        let homes: Vec<Square> = self.bodies.iter().map(|body| body.home).collect();
        homes.into_iter().for_each(|home| self.recheck_nests_near(home));
        Ok(())
    }

    /// For the residents that a map has no marks for.
    fn place_on_vacant_squares(&mut self, pets: &[SpeciesId]) -> Result<(), StartError> {
        let mut last_squares: Option<Vec<Square>> = None;
        for (placed, species) in pets.iter().enumerate() {
            let home = self
                .next_square(&mut last_squares, Self::is_vacant)
                .ok_or(StartError::NoRoomForHomes { wanted: pets.len() as u64, room: placed as u64 })?;
            self.add_pet(home, Heading::EAST, *species);
        }
        Ok(())
    }

    /// The squares at the edge of the ground where no home may be.
    fn margin(&self) -> u32 {
        if self.rules.land.is_walled() { HOME_TO_WALL } else { 0 }
    }

    fn scatter_pets(&mut self, pets: &[SpeciesId]) -> Result<(), StartError> {
        let span = self.ground.size().columns.saturating_sub(2 * self.margin());
        let in_a_row = span.div_ceil(HOME_SPACING);
        let (count, room) = (pets.len() as u64, u64::from(in_a_row).pow(2));
        if count > room {
            return Err(StartError::NoRoomForHomes { wanted: count, room });
        }
        let homes = self.scattered_homes(count, span).unwrap_or_else(|| self.homes_in_rows(in_a_row));
        for (home, species) in homes.into_iter().zip(pets) {
            let facing = Heading::from_index(self.dice.random_range(0..Heading::COUNT));
            self.add_pet(home, facing, *species);
        }
        Ok(())
    }

    /// Scattering wastes room, so it can fail for pets that would fit in rows.
    fn scattered_homes(&mut self, count: u64, span: u32) -> Option<Vec<Square>> {
        // Homes exactly the spacing apart are fine, and no two squares are closer by less than this.
        let too_near = f64::from(HOME_SPACING) - 0.01;
        let mut taken = SpatialIndex::new(self.ground.size());
        let margin = self.margin();
        let mut coordinate = || (margin + self.dice.random_range(0..span)) as i32;
        (0..count)
            .map(|_| {
                let home = (0..HOME_TRIES)
                    .map(|_| Square::new(coordinate(), coordinate()))
                    .find(|home| !taken.any(home.centre(), too_near, |_| true))?;
                taken.add(PetId::default(), home.centre());
                Some(home)
            })
            .collect()
    }

    fn homes_in_rows(&mut self, in_a_row: u32) -> Vec<Square> {
        let spread = |index: i32| self.margin() as i32 + index * HOME_SPACING as i32;
        let grid = Size { columns: in_a_row, rows: in_a_row };
        let mut homes: Vec<Square> =
            grid.squares().map(|it| Square::new(spread(it.column), spread(it.row))).collect();
        homes.shuffle(&mut self.dice);
        homes
    }

    fn scatter_things(&mut self) -> Result<(), StartError> {
        let trees = self.rules.trees as u64;
        let wanted = trees + self.rules.rocks as u64;
        let mut last_squares: Option<Vec<Square>> = None;
        for placed in 0..wanted {
            let square = self
                .next_square(&mut last_squares, Self::is_wild)
                .ok_or(StartError::NoRoomForThings { wanted, room: placed })?;
            if placed < trees {
                self.plant(square);
            } else {
                self.ground.put_rock(square);
            }
        }
        Ok(())
    }

    /// A wild square, by guessing. Once guesses stop finding any, `last_squares` is filled with all that
    /// will do, and they are used up one by one.
    fn next_square(
        &mut self,
        last_squares: &mut Option<Vec<Square>>,
        will_do: fn(&Self, Square) -> bool,
    ) -> Option<Square> {
        let guess = if last_squares.is_none() { self.random_wild_square() } else { None };
        let all_that_will_do = || {
            let mut squares: Vec<Square> =
                self.ground.size().squares().filter(|it| will_do(self, *it)).collect();
            squares.shuffle(&mut self.dice);
            squares
        };
        guess.or_else(|| last_squares.get_or_insert_with(all_that_will_do).pop())
    }
}
