//! Keeps the world from flashing. What can light up the whole stage is sampled on a slow beat, however fast
//! the ticks go, and the picture fades from one sample to the next.

use std::collections::BTreeMap;

use super::graphing::Distribution;
use crate::world::{Grass, PetId, Scents, Tick, World};

/// A flash is a rise and then a fall, so this allows fewer than three in a second. It is just under the time of
/// a tick at the usual speed, where each tick then gets a sample of its own.
const BEAT_SECONDS: f64 = 0.18;
const CALM_BEAT_SECONDS: f64 = 1.0;
/// Grass is drawn live, so that a bite shows at once, unless it could go and come back in this many beats.
const BEATS_OF_A_FLASH: f64 = 2.0;

#[derive(Clone, Default)]
struct Sample {
    tick: Tick,
    /// The most that each pet showed since the sample before, so that no flash is missed. None is at 0.
    glows: BTreeMap<PetId, f64>,
    /// Where a histogram puts each pet on its ramp of colours.
    shades: BTreeMap<PetId, f32>,
    scents: Scents,
    /// `None` while it is drawn live.
    grass: Option<Grass>,
}

impl Sample {
    fn looks_like(&self, other: &Self) -> bool {
        self.glows == other.glows && self.shades == other.shades && self.scents.is_shared_with(&other.scents)
    }
}

#[derive(Default)]
pub struct Shutter {
    older: Sample,
    newer: Sample,
    /// The glows of the next sample, so far.
    peaks: BTreeMap<PetId, f64>,
    /// The share of the beat that is still to come, which is also the older sample's share of the picture.
    beat_left: f64,
}

fn glows_in(world: &World) -> impl Iterator<Item = (PetId, f64)> {
    world.living().filter(|body| body.shows > 0.0).map(|body| (body.id, body.shows))
}

impl Shutter {
    /// For every tick that is played.
    pub fn note(&mut self, world: &World) {
        for (pet, shows) in glows_in(world) {
            let peak = self.peaks.entry(pet).or_default();
            *peak = peak.max(shows);
        }
    }

    /// For every frame, with the time since the last.
    pub fn pass(&mut self, world: &World, colouring: Option<&Distribution>, seconds: f64, is_calm: bool) {
        let beat = if is_calm { CALM_BEAT_SECONDS } else { BEAT_SECONDS };
        self.beat_left = (self.beat_left - seconds / beat).max(0.0);
        if self.beat_left > 0.0 {
            return;
        }
        self.note(world);
        let (grass, ticks) = (world.ground().grass(), world.tick().abs_diff(self.newer.tick));
        let is_growing = grass.grows_anywhere() && ticks > 0;
        let could_flash = ticks as f64 * BEATS_OF_A_FLASH >= world.rules().grass_regrowth / 2.0;
        let next = Sample {
            tick: world.tick(),
            glows: std::mem::take(&mut self.peaks),
            shades: colouring.into_iter().flat_map(Distribution::shades).collect(),
            scents: world.scents().clone(),
            grass: (is_growing && could_flash).then(|| grass.clone()),
        };
        // While nothing changes there is no beat to wait for, so the next change shows at once.
        if is_growing || !next.looks_like(&self.newer) {
            self.beat_left = 1.0;
        }
        self.older = std::mem::replace(&mut self.newer, next);
    }

    /// Whether what it shows is just what this world has.
    pub fn has_caught_up(&self, world: &World) -> bool {
        self.beat_left == 0.0
            && self.newer.scents.is_shared_with(world.scents())
            && glows_in(world).eq(self.newer.glows.iter().map(|(pet, shows)| (*pet, *shows)))
    }

    /// From 0 to 100.
    pub fn glow(&self, pet: PetId) -> f64 {
        let of = |sample: &Sample| sample.glows.get(&pet).copied().unwrap_or_default();
        of(&self.older) * self.beat_left + of(&self.newer) * (1.0 - self.beat_left)
    }

    /// `None` for a pet that has come since the last sample.
    pub fn shade(&self, pet: PetId) -> Option<f32> {
        self.newer.shades.get(&pet).copied()
    }

    /// The scents that are fading out and in, each with its share of the picture.
    pub fn scents(&self) -> [(&Scents, f64); 2] {
        [(&self.older.scents, self.beat_left), (&self.newer.scents, 1.0 - self.beat_left)]
    }

    /// With the tick that it is of.
    pub fn grass<'a>(&'a self, world: &'a World) -> (&'a Grass, Tick) {
        self.newer
            .grass
            .as_ref()
            .map_or((world.ground().grass(), world.tick()), |grass| (grass, self.newer.tick))
    }
}
