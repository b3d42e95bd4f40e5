//! How new pets come: born to a parent, or walking in from the edge.

use rand::RngExt;

use super::{Body, Drift, EventKind, Family, Heading, PetId, SpeciesId, Square, World, without_dust};
use crate::digest::Digest;

/// How many squares of the edge a newcomer tries before it gives up.
const EDGE_TRIES: u32 = 64;

/// Why a pet cannot breed just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BreedingBar {
    NoBirths,
    /// It is not grown, and will be in so many ticks.
    Waiting(u64),
    WorldIsFull,
}

impl World {
    /// Whether `most_pets` is holding back births and newcomers.
    pub fn is_full(&self) -> bool {
        self.rules.has_turnover()
            && (self.living_count as f64 >= self.rules.most_pets || self.next_id == u32::MAX)
    }

    /// The ticks until this pet may breed. At 0, it is grown.
    pub fn ticks_to_wait(&self, body: &Body) -> u64 {
        (self.rules.birth_gap as u64).saturating_sub(body.age() - body.last_bred_at_age)
    }

    pub(super) fn breeding_bar(&self, body: &Body) -> Option<BreedingBar> {
        match self.ticks_to_wait(body) {
            _ if !self.rules.has_births() => Some(BreedingBar::NoBirths),
            0 => self.is_full().then_some(BreedingBar::WorldIsFull),
            ticks => Some(BreedingBar::Waiting(ticks)),
        }
    }

    /// The dice for all that this baby inherits. They are apart from the world's own, so that letting one
    /// thing vary alters no other draw.
    pub fn birth_dice(&self, baby: PetId) -> Digest {
        Digest::new().with(self.seed).with_bytes(b"birth").with(baby.0.into())
    }

    /// `mate` is the parent itself, if it has none.
    pub(super) fn breed(&mut self, place: usize, mate: PetId) {
        let parent = &mut self.bodies[place];
        parent.hunger = without_dust((Body::GAUGE_MAX + parent.hunger) / 2.0);
        parent.last_bred_at_age = parent.age();
        parent.family.children += 1;

        let (id, facing) = (PetId(self.next_id), self.random_heading());
        let parent = &self.bodies[place];
        let mate = self.body(mate).filter(|_| self.rules.needs_mates());
        let drifts: [Drift; 2] = [parent.drift, mate.unwrap_or(parent).drift];
        let baby = Body {
            at: parent.at,
            hunger: parent.hunger,
            nest_is_finished: parent.nest_is_finished,
            last_tick: self.tick,
            family: Family {
                parent: Some(parent.id),
                other_parent: mate.map(|mate| mate.id),
                founder: parent.family.founder,
                generation: parent.family.generation.saturating_add(1),
                children: 0,
            },
            drift: self.kin[parent.species.0].build.inherit(drifts, self.birth_dice(id)),
            ..Body::new(id, parent.species, parent.home, facing)
        };
        if let Some(mate) = baby.family.other_parent.and_then(|mate| self.place_of(mate)) {
            self.bodies[mate].family.children += 1;
        }
        self.censuses[baby.species.0].born += 1;
        self.note(self.bodies[place].id, EventKind::HadABaby);
        self.note(id, EventKind::WasBorn);
        self.admit(baby);
    }

    pub(super) fn random_heading(&mut self) -> Heading {
        Heading::from_index(self.dice.random_range(0..Heading::COUNT))
    }

    /// Whether pets may yet walk in, though all have died.
    pub fn expects_newcomers(&self) -> bool {
        let size = self.ground.size();
        let (right, bottom) = (size.columns as i32 - 1, size.rows as i32 - 1);
        let across = (0..=right).flat_map(|column| [Square::new(column, 0), Square::new(column, bottom)]);
        let down = (0..=bottom).flat_map(|row| [Square::new(0, row), Square::new(right, row)]);
        let mut edge = across.chain(down);
        self.rules.newcomers > 0.0 && self.rules.most_pets >= 1.0 && edge.any(|it| self.ground.is_free(it))
    }

    pub(super) fn let_newcomers_in(&mut self) {
        if self.rules.newcomers == 0.0 {
            return;
        }
        for species in (0..self.kin.len()).map(SpeciesId) {
            if self.dice.random::<f64>() >= self.rules.newcomers || self.is_full() {
                continue;
            }
            let Some((square, facing)) = self.way_in() else { continue };
            let shared_home = self.census(species).first_home.filter(|_| self.rules.shares_homes());
            let (id, home) = (PetId(self.next_id), shared_home.unwrap_or(square));
            self.censuses[species.0].arrived += 1;
            self.note(id, EventKind::Arrived);
            self.admit(Body {
                at: square.centre(),
                last_tick: self.tick,
                ..Body::new(id, species, home, facing)
            });
            self.recheck_nest(self.bodies.len() - 1);
        }
    }

    /// A free square at the edge of the ground, and the heading that leads in from it.
    fn way_in(&mut self) -> Option<(Square, Heading)> {
        let size = self.ground.size();
        let (right, bottom) = (size.columns as i32 - 1, size.rows as i32 - 1);
        (0..EDGE_TRIES).find_map(|_| {
            let (column, row) = (self.dice.random_range(0..=right), self.dice.random_range(0..=bottom));
            let (square, facing) = match self.dice.random_range(0..4_u8) {
                0 => (Square::new(0, row), Heading::EAST),
                1 => (Square::new(right, row), Heading::WEST),
                2 => (Square::new(column, 0), Heading::SOUTH),
                _ => (Square::new(column, bottom), Heading::NORTH),
            };
            self.ground.is_free(square).then_some((square, facing))
        })
    }
}
