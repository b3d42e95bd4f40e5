//! What the learner placed by hand before the first tick, laid over the world that the seed gives.
//!
//! A map would lose facings and meals, and give every seed one layout.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Area, Body, Census, Headcount, Mark, Paint, PetId, Point, SpeciesId, Square, Tweak, World};
use crate::limits::{self, Limit};

/// A pet, named so that it is the same one however many brains are brought to the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PetPlace {
    /// 0 for the guests, and from 1 for the species that live in the world.
    pub species: usize,
    /// Its place among those pets, from 0.
    pub nth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Tree {
        on: Square,
        meals: f64,
    },
    Rock(Square),
    Clear(Square),
    Move {
        from: Square,
        to: Square,
    },
    Paint(Paint, Area),
    /// Moves all the pets of a species, and their homes, to one square. It is counted as in `PetPlace`.
    Home {
        on: Square,
        species: usize,
    },
    /// The species is counted as in `PetPlace`.
    Pet {
        home: Square,
        species: usize,
    },
    /// The pet's home goes with it.
    MovePet(PetPlace, Point),
    RemovePet(PetPlace),
    Hunger(PetPlace, f64),
    Injury(PetPlace, f64),
}

impl Placement {
    fn species_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Tree { .. } | Self::Rock(_) | Self::Clear(_) | Self::Move { .. } | Self::Paint(..) => None,
            Self::Pet { species, .. } | Self::Home { species, .. } => Some(species),
            Self::MovePet(pet, _) | Self::RemovePet(pet) | Self::Hunger(pet, _) | Self::Injury(pet, _) => {
                Some(&mut pet.species)
            }
        }
    }

    fn painted_squares(self) -> u64 {
        if let Self::Paint(_, area) = self { area.square_count() } else { 0 }
    }

    /// The one block that is this and the one just before it, if there is one.
    fn joined_to(self, earlier: Self) -> Option<Self> {
        match (self, earlier) {
            (Self::Paint(paint, area), Self::Paint(same, other)) if paint == same => {
                Some(Self::Paint(paint, area.joined(other)?))
            }
            _ => None,
        }
    }

    /// Whether it makes room for this one, which would have made that room by itself.
    fn is_cleared_by(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Paint(Paint::Wall, area), Self::Paint(Paint::Bare, same)) => area == same,
            (Self::Paint(Paint::Wall, area), Self::Clear(on)) => area == Area::with_corners(on, on),
            _ => false,
        }
    }

    /// Whether it leaves no trace of the placement just before it.
    fn overrides(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::MovePet(pet, _), Self::MovePet(other, _))
            | (Self::Hunger(pet, _), Self::Hunger(other, _))
            | (Self::Injury(pet, _), Self::Injury(other, _)) => pet == other,
            _ => false,
        }
    }
}

/// Placements, in the order that they were made.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    placements: Vec<Placement>,
    /// Counting a square each time that it is painted.
    painted_squares: u64,
    homes: usize,
}

impl Drawing {
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    pub fn add(&mut self, placement: Placement) -> Result<(), Limit> {
        // Dragging a gauge sets it on every frame.
        self.placements.pop_if(|last| placement.overrides(*last));
        let (squares, homes) = (
            self.painted_squares.saturating_add(placement.painted_squares()),
            self.homes + usize::from(matches!(placement, Placement::Home { .. })),
        );
        if squares > limits::PAINTED_SQUARES {
            return Err(Limit::PaintedSquares);
        }
        if homes > limits::SPECIES {
            return Err(Limit::Homes);
        }
        if self.placements.len() >= limits::PLACEMENTS {
            return Err(Limit::Placements);
        }
        self.placements.push(placement);
        (self.painted_squares, self.homes) = (squares, homes);
        Ok(())
    }

    /// Like `add`, but a brush's squares join into blocks. That can change the order in which trees are planted,
    /// so it is for what is being drawn now, and never for a drawing that is read.
    pub fn add_joining(&mut self, mut placement: Placement) -> Result<(), Limit> {
        while let Some(&last) = self.placements.last() {
            match placement.joined_to(last) {
                Some(both) => placement = both,
                None if placement.is_cleared_by(last) => {}
                None => break,
            }
            self.placements.pop();
            self.painted_squares -= last.painted_squares();
        }
        self.add(placement)
    }

    pub(super) fn has(&self, wanted: Paint) -> bool {
        self.placements.iter().any(|it| matches!(it, Placement::Paint(paint, _) if *paint == wanted))
    }

    /// Takes out the pets of the resident at this index, and moves the later species up.
    pub fn remove_resident(&mut self, index: usize) {
        let removed = index + 1;
        self.placements.retain_mut(|placement| match placement.species_mut() {
            Some(species) if *species == removed => false,
            Some(species) if *species > removed => {
                *species -= 1;
                true
            }
            _ => true,
        });
        self.homes = self.placements.iter().filter(|it| matches!(it, Placement::Home { .. })).count();
    }
}

/// The trees, rocks and walls that some placements leave, for a picture that needs no seed.
pub fn marks_after(
    mut marks: BTreeMap<Square, Mark>,
    placements: impl Iterator<Item = Placement>,
) -> BTreeMap<Square, Mark> {
    for placement in placements {
        match placement {
            Placement::Tree { on, .. } => _ = marks.insert(on, Mark::Tree),
            Placement::Rock(on) => _ = marks.insert(on, Mark::Rock),
            Placement::Clear(on) => _ = marks.remove(&on),
            Placement::Paint(Paint::Tree, area) => marks.extend(area.squares().map(|on| (on, Mark::Tree))),
            Placement::Paint(Paint::Rock, area) => marks.extend(area.squares().map(|on| (on, Mark::Rock))),
            Placement::Paint(Paint::Wall, area) => marks.extend(area.squares().map(|on| (on, Mark::Wall))),
            Placement::Paint(Paint::Bare, area) => {
                for on in area.squares() {
                    marks.remove(&on);
                }
            }
            Placement::Move { from, to } => {
                let moved = marks.remove(&from);
                marks.extend(moved.map(|mark| (to, mark)));
            }
            _ => {}
        }
    }
    marks.retain(|_, mark| matches!(mark, Mark::Tree | Mark::Rock | Mark::Wall));
    marks
}

/// The pets of each species, both counted as in `PetPlace`.
type Roll = Vec<Vec<PetId>>;

impl World {
    fn guest_species(&self) -> usize {
        self.kin.iter().filter(|kin| kin.headcount == Headcount::Guest).count()
    }

    /// The number that a drawing knows a species by.
    fn drawn_species(&self, species: SpeciesId) -> usize {
        (species.0 + 1).saturating_sub(self.guest_species())
    }

    fn drawn_pets(&self, species: usize) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(move |body| self.drawn_species(body.species) == species)
    }

    /// The placement that would make this tweak part of the start, if there is one.
    pub fn placement_for(&self, tweak: Tweak) -> Option<Placement> {
        let place = |pet: PetId| {
            // Once pets have come and gone, a place in the list no longer says which of the first this is.
            let body = self.body(pet).filter(|_| !self.has_turnover() || self.tick == 0)?;
            let species = self.drawn_species(body.species);
            Some(PetPlace { species, nth: self.drawn_pets(species).position(|body| body.id == pet)? })
        };
        let paint = |paint: Paint, on: Square| Placement::Paint(paint, Area::with_corners(on, on));
        Some(match tweak {
            Tweak::PutWall(on) => paint(Paint::Wall, on),
            Tweak::Sow(on) => paint(Paint::Grass, on),
            Tweak::Mow(on) => paint(Paint::Bare, on),
            Tweak::PutTree { on, meals } => Placement::Tree { on, meals },
            Tweak::PutRock(on) => Placement::Rock(on),
            Tweak::Clear(on) => Placement::Clear(on),
            Tweak::Move { from, to } => Placement::Move { from, to },
            Tweak::AddPet(home, species) => Placement::Pet { home, species: self.drawn_species(species) },
            Tweak::MovePet(pet, to) => Placement::MovePet(place(pet)?, to),
            Tweak::RemovePet(pet) => Placement::RemovePet(place(pet)?),
            Tweak::SetHunger(pet, amount) => Placement::Hunger(place(pet)?, amount),
            Tweak::SetInjury(pet, amount) => Placement::Injury(place(pet)?, amount),
            Tweak::RestorePet(_) => return None,
        })
    }

    /// Whether taking this pet out of the start would leave a brain that was brought here with none.
    pub fn is_last_of_a_guest(&self, pet: PetId) -> bool {
        self.body(pet).is_some_and(|body| {
            let is_another =
                |other: &Body| other.id != pet && other.species == body.species && other.is_alive();
            self.drawn_species(body.species) == 0 && !self.bodies.iter().rev().any(is_another)
        })
    }

    fn tweaks_for(&self, placement: Placement, roll: &Roll) -> Option<Vec<Tweak>> {
        let pet = |place: PetPlace| roll.get(place.species)?.get(place.nth).copied();
        let only = match placement {
            Placement::Paint(paint, area) => {
                return Some(self.tweaks_to_paint(paint, &area.squares().collect()));
            }
            Placement::Home { on, species } => {
                return Some(
                    roll.get(species)?.iter().map(|pet| Tweak::MovePet(*pet, on.centre())).collect(),
                );
            }
            Placement::Tree { on, meals } => Tweak::PutTree { on, meals },
            Placement::Rock(on) => Tweak::PutRock(on),
            Placement::Clear(on) => Tweak::Clear(on),
            Placement::Move { from, to } => Tweak::Move { from, to },
            // The guests take these in turn, as they do a map's arrows.
            Placement::Pet { home, species: 0 } => {
                Tweak::AddPet(home, SpeciesId(roll[0].len() % self.guest_species()))
            }
            Placement::Pet { home, species } => {
                Tweak::AddPet(home, SpeciesId(species.checked_add(self.guest_species() - 1)?))
            }
            Placement::MovePet(place, to) => Tweak::MovePet(pet(place)?, to),
            Placement::RemovePet(place) => {
                Tweak::RemovePet(pet(place).filter(|pet| !self.is_last_of_a_guest(*pet))?)
            }
            Placement::Hunger(place, amount) => Tweak::SetHunger(pet(place)?, amount),
            Placement::Injury(place, amount) => Tweak::SetInjury(pet(place)?, amount),
        };
        Some(vec![only])
    }

    /// A drawn tree or rock takes the place of a seeded one, so that a wall has no gaps. Whatever else
    /// does not fit the ground that this seed gave is left out.
    pub(super) fn draw(&mut self, drawing: &Drawing) {
        if drawing.placements().is_empty() {
            return;
        }
        let mut roll: Roll = vec![Vec::new(); self.kin.len() + 1];
        for body in &self.bodies {
            roll[self.drawn_species(body.species)].push(body.id);
        }
        for placement in drawing.placements() {
            let tweaks = self.tweaks_for(*placement, &roll).unwrap_or_default();
            match (placement, tweaks.as_slice()) {
                (Placement::Paint(..) | Placement::Home { .. }, _) => self.draw_many(&tweaks),
                (_, [tweak]) => self.draw_one(*placement, *tweak, &mut roll),
                _ => {}
            }
        }
        // A pet that never lived should not count against its species.
        self.bodies.retain(Body::is_alive);
        self.censuses.fill(Census::default());
        for (number, body) in (0..).zip(&mut self.bodies) {
            body.id = PetId(number);
            body.family.founder = body.id;
            let census = &mut self.censuses[body.species.0];
            census.placed += 1;
            census.first_home.get_or_insert(body.home);
        }
        self.next_id = self.bodies.len() as u32;
        self.homes.take();
        self.index_the_living();
    }

    /// A whole crowd may move, so the indexes are made anew, once.
    fn draw_many(&mut self, tweaks: &[Tweak]) {
        let mut moved: Vec<PetId> = Vec::new();
        for tweak in tweaks {
            if let (Tweak::MovePet(pet, to), Ok(_)) = (*tweak, self.tweak_without_indexing(*tweak)) {
                self.bodies[pet.index()].home = to.square();
                moved.push(pet);
            }
        }
        if !moved.is_empty() {
            self.homes.take();
            self.index_the_living();
        }
        for pet in moved {
            self.recheck_nest(pet.index());
        }
    }

    /// The indexes are only added to here, since an entry that is out of date does no harm.
    fn draw_one(&mut self, placement: Placement, tweak: Tweak, roll: &mut Roll) {
        if let Tweak::PutTree { on, .. } | Tweak::PutRock(on) = tweak
            && !self.ground.has_wall(on)
        {
            self.tweak_without_indexing(Tweak::Clear(on)).ok();
        }
        match (placement, self.tweak_without_indexing(tweak)) {
            (Placement::Pet { species, .. }, Ok(Tweak::RemovePet(pet))) => roll[species].push(pet),
            (Placement::RemovePet(place), Ok(_)) => _ = roll[place.species].remove(place.nth),
            (Placement::MovePet(_, to), Ok(Tweak::MovePet(pet, _))) => {
                self.bodies[pet.index()].home = to.square();
                self.crowd.add(pet.index(), to);
                if let Some(homes) = self.homes.get_mut() {
                    Arc::make_mut(homes).add(pet.index(), to.square().centre());
                }
                self.recheck_nests_near(to.square());
            }
            _ => {}
        }
    }
}
