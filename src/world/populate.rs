//! Lays out a new world, from its map or from the seed.

use std::sync::{Arc, OnceLock};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::spatial_index::SpatialIndex;
use super::{
    Body, Census, Grass, Ground, Headcount, Heading, Map, Mark, PetId, Size, SpeciesId, SpeciesTraits,
    Square, World, WorldPlan,
};
use crate::language::{tr, tr_n};
use crate::limits::{self, Limit};

const HOME_TO_WALL: u32 = 4;
/// How many squares are tried for a home before scattering gives way to rows.
const HOME_TRIES: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("{}", tr!("A world needs at least one brain."))]
    NoSpecies,
    #[error("{}", tr_n!(
        "This ground has room for the homes of {room} pet, not {wanted}. Ask for fewer pets or a bigger world.",
        "This ground has room for the homes of {room} pets, not {wanted}. Ask for fewer pets or a bigger world.",
        room,
        wanted,
    ))]
    NoRoomForHomes { wanted: u64, room: u64 },
    #[error("{}", tr_n!(
        "This ground has room for {room} tree or rock, not {wanted}. Ask for fewer, or for a bigger world.",
        "This ground has room for {room} trees and rocks, not {wanted}. Ask for fewer, or for a bigger world.",
        room,
        wanted,
    ))]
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
            censuses: vec![Census::default(); kin.len()],
            kin,
            tick: 0,
            events: Vec::new(),
            ground: Ground::new(rules.land, size),
            scents: super::Scents::default(),
            rules,
            bodies: Vec::new(),
            crowd: SpatialIndex::new(size),
            living_count: 0,
            next_id: 0,
            has_had_turnover: false,
            homes: OnceLock::new(),
            seed,
            turns: Vec::new(),
            dice: Pcg64Mcg::seed_from_u64(seed),
        };
        match &plan.map {
            Some(map) => world.follow_map(map, cast)?,
            None => {
                let guests = cast.guests.iter().copied().cycle().take(guest_pets as usize);
                world.scatter_pets(&guests.chain(cast.resident_pets()).collect::<Vec<SpeciesId>>())?;
                world.scatter_things()?;
                world.sow_grass();
            }
        }
        world.draw(&plan.drawing);
        Ok(world)
    }

    pub(super) fn add_pet(&mut self, home: Square, facing: Heading, species: SpeciesId) -> PetId {
        let id = PetId(self.next_id);
        self.censuses[species.0].placed += 1;
        self.admit(Body::new(id, species, home, facing));
        id
    }

    /// Sows exactly the share that the rules give: each square's chance is the tufts left over the squares left.
    fn sow_grass(&mut self) {
        let size = self.ground.size();
        let mut left = u64::from(size.columns) * u64::from(size.rows);
        let mut wanted = (self.rules.grass * left as f64).round() as u64;
        if wanted == 0 {
            return;
        }
        let is_sown = |_: &Square| {
            let is_sown = wanted == left || self.dice.random_range(0..left) < wanted;
            (wanted, left) = (wanted - u64::from(is_sown), left - 1);
            is_sown
        };
        *self.ground.grass_mut() = Grass::on(size, size.squares().filter(is_sown));
    }

    fn follow_map(&mut self, map: &Map, mut cast: Cast) -> Result<(), StartError> {
        let mut residents: Vec<(SpeciesId, Square)> = Vec::new();
        if map.has(Mark::Grass) {
            *self.ground.grass_mut() = Grass::on(map.size, map.squares_with(Mark::Grass));
        }
        for (square, mark) in &map.marks {
            match *mark {
                Mark::Tree => self.plant(*square),
                Mark::Rock => self.ground.put_rock(*square),
                Mark::Wall => self.ground.put_wall(*square),
                Mark::Grass => {}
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
        for (species, home) in residents {
            self.add_pet(home, Heading::EAST, species);
        }
        self.place_on_vacant_squares(&cast.resident_pets().collect::<Vec<SpeciesId>>())?;
        for place in 0..self.bodies.len() {
            self.recheck_nest(place);
        }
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
        let is_shared = self.rules.shares_homes();
        let homes = self.pick_homes(if is_shared { self.kin.len() } else { pets.len() } as u64)?;
        for (index, species) in pets.iter().enumerate() {
            let facing = self.random_heading();
            self.add_pet(homes[if is_shared { species.0 } else { index }], facing, *species);
        }
        Ok(())
    }

    /// At least so many.
    fn pick_homes(&mut self, count: u64) -> Result<Vec<Square>, StartError> {
        let side = self.ground.size().columns;
        if self.home_gap() == 0 {
            let mut coordinate = || self.dice.random_range(0..side) as i32;
            return Ok((0..count).map(|_| Square::new(coordinate(), coordinate())).collect());
        }
        let span = side.saturating_sub(2 * self.margin());
        let in_a_row = span.div_ceil(self.home_gap());
        let room = u64::from(in_a_row).pow(2);
        if count > room {
            return Err(StartError::NoRoomForHomes { wanted: count, room });
        }
        Ok(self.scattered_homes(count, span).unwrap_or_else(|| self.homes_in_rows(in_a_row)))
    }

    fn home_gap(&self) -> u32 {
        self.rules.home_gap as u32
    }

    /// Scattering wastes room, so it can fail for pets that would fit in rows.
    fn scattered_homes(&mut self, count: u64, span: u32) -> Option<Vec<Square>> {
        // Homes exactly the spacing apart are fine, and no two squares are closer by less than this.
        let too_near = self.rules.home_gap - 1e-4;
        let mut taken = SpatialIndex::new(self.ground.size());
        let margin = self.margin();
        let mut coordinate = || (margin + self.dice.random_range(0..span)) as i32;
        (0..count)
            .map(|_| {
                let home = (0..HOME_TRIES)
                    .map(|_| Square::new(coordinate(), coordinate()))
                    .find(|home| !taken.any(home.centre(), too_near, |_| true))?;
                taken.add(0, home.centre());
                Some(home)
            })
            .collect()
    }

    fn homes_in_rows(&mut self, in_a_row: u32) -> Vec<Square> {
        let spread = |index: i32| self.margin() as i32 + index * self.home_gap() as i32;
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
