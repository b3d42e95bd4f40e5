//! Keeps the world from flashing. What can light up the whole stage is sampled on a slow beat, however fast
//! the ticks go, and the picture fades from one sample to the next.

use std::collections::BTreeMap;

use crate::world::{Grass, PetId, Scents, Tick, World};

/// A flash is a rise and then a fall, so this allows fewer than three in a second. It is just under the time of
/// a tick at the usual speed, where each tick then gets a sample of its own.
const BEAT_SECONDS: f64 = 0.18;
const CALM_BEAT_SECONDS: f64 = 1.0;
/// With fewer ticks than this to a beat, grass cannot come and go fast enough to flash.
const TICKS_TO_HOLD_GRASS: Tick = 8;

#[derive(Clone, Default)]
struct Sample {
    tick: Tick,
    /// The most that each pet showed since the sample before, so that no flash is missed. None is at 0.
    glows: BTreeMap<PetId, f64>,
    scents: Scents,
    grass: Option<Grass>,
}

impl Sample {
    fn looks_like(&self, other: &Self) -> bool {
        self.glows == other.glows && self.scents.is_shared_with(&other.scents)
    }
}

#[derive(Default)]
pub struct Shutter {
    from: Sample,
    to: Sample,
    /// For the next sample.
    glows: BTreeMap<PetId, f64>,
    /// How much of the fade is still to come, from 1 down to 0.
    left: f64,
}

fn glows_in(world: &World) -> impl Iterator<Item = (PetId, f64)> {
    world.living().filter(|body| body.shows > 0.0).map(|body| (body.id, body.shows))
}

impl Shutter {
    /// For every tick that is played.
    pub fn note(&mut self, world: &World) {
        for (pet, shows) in glows_in(world) {
            let most = self.glows.entry(pet).or_default();
            *most = most.max(shows);
        }
    }

    /// For every frame, with the time since the last.
    pub fn pass(&mut self, world: &World, seconds: f64, is_calm: bool) {
        self.left = (self.left - seconds / if is_calm { CALM_BEAT_SECONDS } else { BEAT_SECONDS }).max(0.0);
        if self.left > 0.0 {
            return;
        }
        self.note(world);
        let (grass, tick) = (world.ground().grass(), world.tick());
        let is_racing = grass.grows_anywhere() && tick.abs_diff(self.to.tick) >= TICKS_TO_HOLD_GRASS;
        let (glows, scents) = (std::mem::take(&mut self.glows), world.scents().clone());
        let next = Sample { tick, glows, scents, grass: is_racing.then(|| grass.clone()) };
        // While nothing changes there is no beat to wait for, so the next change shows at once.
        if !next.looks_like(&self.to) || (grass.grows_anywhere() && tick != self.to.tick) {
            self.left = 1.0;
        }
        self.from = std::mem::replace(&mut self.to, next);
    }

    /// Whether what it shows is just what this world has.
    pub fn has_caught_up(&self, world: &World) -> bool {
        (self.left == 0.0 || self.from.looks_like(&self.to))
            && self.to.grass.is_none()
            && self.to.scents.is_shared_with(world.scents())
            && glows_in(world).eq(self.to.glows.iter().map(|(pet, shows)| (*pet, *shows)))
    }

    /// From 0 to 100.
    pub fn glow(&self, pet: PetId) -> f64 {
        let of = |sample: &Sample| sample.glows.get(&pet).copied().unwrap_or_default();
        of(&self.from) * self.left + of(&self.to) * (1.0 - self.left)
    }

    /// The scents that are fading out and in, each with its share of the picture.
    pub fn scents(&self) -> [(&Scents, f64); 2] {
        [(&self.from.scents, self.left), (&self.to.scents, 1.0 - self.left)]
    }

    /// With the tick that it is of.
    pub fn grass<'a>(&'a self, world: &'a World) -> (&'a Grass, Tick) {
        self.to.grass.as_ref().map_or((world.ground().grass(), world.tick()), |grass| (grass, self.to.tick))
    }
}
