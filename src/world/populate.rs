//! Lays out a new world, from its map or from the seed.

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::crowd::Crowd;
use super::{Body, Ground, Heading, Map, Mark, PetId, Size, SpeciesId, Square, World, WorldPlan};
use crate::limits::{self, Limit};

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
        "This ground has room for the homes of {room} pets, not {wanted}. Ask for fewer pets or a bigger world."
    )]
    NoRoomForHomes { wanted: u64, room: u64 },
    #[error(
        "This ground has room for {room} trees and rocks, not {wanted}. Ask for fewer, or for a bigger world."
    )]
    NoRoomForThings { wanted: u64, room: u64 },
}

impl WorldPlan {
    /// How many pets there will be in all.
    pub fn pet_count(&self, species_count: usize) -> u64 {
        match &self.map {
            Some(map) => map.pet_count() as u64,
            None => self.rules().pets as u64 * species_count as u64,
        }
    }
}

impl World {
    /// The world at tick 0. Its pets belong to each of the species in turn.
    pub fn new(plan: &WorldPlan, species_count: usize, seed: u64) -> Result<Self, StartError> {
        let pet_count = plan.pet_count(species_count);
        if species_count == 0 {
            return Err(StartError::NoSpecies);
        }
        if pet_count > limits::PETS {
            return Err(Limit::Pets.into());
        }
        let rules = plan.rules();
        let side = rules.size as u32;
        let size = plan.map.as_ref().map_or(Size { columns: side, rows: side }, |map| map.size);
        let mut world = Self {
            half_view_cosine: rules.half_view_cosine(),
            rules,
            tick: 0,
            events: Vec::new(),
            ground: Ground::new(size),
            bodies: Vec::new(),
            crowd: Crowd::default(),
            homes: Arc::default(),
            dice: Pcg64Mcg::seed_from_u64(seed),
        };
        match &plan.map {
            Some(map) => world.follow_map(map, species_count),
            None => {
                world.scatter_pets(pet_count, species_count)?;
                world.scatter_things()?;
            }
        }
        Ok(world)
    }

    fn add_pet_in_turn(&mut self, home: Square, facing: Heading, species_count: usize) {
        self.add_pet(home, facing, SpeciesId(self.bodies.len() % species_count));
    }

    pub(super) fn add_pet(&mut self, home: Square, facing: Heading, species: SpeciesId) -> PetId {
        let id = PetId(self.bodies.len() as u32);
        self.bodies.push(Body::new(id, species, home, facing));
        self.crowd.add(id, home.centre());
        Arc::make_mut(&mut self.homes).add(id, home.centre());
        id
    }

    fn follow_map(&mut self, map: &Map, species_count: usize) {
        for (square, mark) in &map.marks {
            match mark {
                Mark::Tree => self.ground.plant(*square, self.rules.tree_meals),
                Mark::Rock => self.ground.put_rock(*square),
                Mark::Pet(facing) => self.add_pet_in_turn(*square, *facing, species_count),
            }
        }
        let homes: Vec<Square> = self.bodies.iter().map(|body| body.home).collect();
        homes.into_iter().for_each(|home| self.recheck_nests_near(home));
    }

    fn scatter_pets(&mut self, count: u64, species_count: usize) -> Result<(), StartError> {
        let span = self.ground.size().columns.saturating_sub(2 * HOME_TO_WALL);
        let in_a_row = span.div_ceil(HOME_SPACING);
        let room = u64::from(in_a_row).pow(2);
        if count > room {
            return Err(StartError::NoRoomForHomes { wanted: count, room });
        }
        let homes = self.scattered_homes(count, span).unwrap_or_else(|| self.homes_in_rows(in_a_row));
        for home in homes.into_iter().take(count as usize) {
            let facing = Heading::from_index(self.dice.random_range(0..Heading::COUNT));
            self.add_pet_in_turn(home, facing, species_count);
        }
        Ok(())
    }

    /// Scattering wastes room, so it can fail for pets that would fit in rows.
    fn scattered_homes(&mut self, count: u64, span: u32) -> Option<Vec<Square>> {
        // Homes exactly the spacing apart are fine, and no two squares are closer by less than this.
        let too_near = f64::from(HOME_SPACING) - 0.01;
        let mut taken = Crowd::default();
        let mut coordinate = || (HOME_TO_WALL + self.dice.random_range(0..span)) as i32;
        (0..count)
            .map(|_| {
                let home = (0..HOME_TRIES)
                    .map(|_| Square::new(coordinate(), coordinate()))
                    .find(|home| taken.near(home.centre(), too_near).next().is_none())?;
                taken.add(PetId::default(), home.centre());
                Some(home)
            })
            .collect()
    }

    fn homes_in_rows(&mut self, in_a_row: u32) -> Vec<Square> {
        let spread = |index: i32| HOME_TO_WALL as i32 + index * HOME_SPACING as i32;
        let grid = Size { columns: in_a_row, rows: in_a_row };
        let mut homes: Vec<Square> =
            grid.squares().map(|it| Square::new(spread(it.column), spread(it.row))).collect();
        homes.shuffle(&mut self.dice);
        homes
    }

    fn scatter_things(&mut self) -> Result<(), StartError> {
        let trees = self.rules.trees as u64;
        let wanted = trees + self.rules.rocks as u64;
        // Filled only once guessing at squares has stopped finding wild ones.
        let mut last_squares: Option<Vec<Square>> = None;
        for placed in 0..wanted {
            let guess = if last_squares.is_none() { self.random_wild_square() } else { None };
            let square = guess
                .or_else(|| last_squares.get_or_insert_with(|| self.shuffled_wild_squares()).pop())
                .ok_or(StartError::NoRoomForThings { wanted, room: placed })?;
            if placed < trees {
                self.ground.plant(square, self.rules.tree_meals);
            } else {
                self.ground.put_rock(square);
            }
        }
        Ok(())
    }

    fn shuffled_wild_squares(&mut self) -> Vec<Square> {
        let mut squares: Vec<Square> = self.ground.size().squares().filter(|it| self.is_wild(*it)).collect();
        squares.shuffle(&mut self.dice);
        squares
    }
}
