//! A brain's sliders, and those of them that babies inherit.

use std::collections::{BTreeMap, BTreeSet};

use super::Brain;
use crate::nodes::{GeneKey, VaryingDial};
use crate::world::{Heritable, Measure};

/// A named slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dial {
    pub value: f64,
    pub min: f64,
    pub max: f64,
    /// The most by which a baby's value differs from its parent's. At 0, every pet has `value`.
    pub varies: f64,
    /// Which run of random numbers the babies' values come from. A dial gets one when it first varies.
    pub stream: Option<u32>,
}

impl Dial {
    /// One that is the same for every pet.
    pub fn new(value: f64, min: f64, max: f64) -> Self {
        Self { value, min, max, varies: 0.0, stream: None }
    }

    /// A dial at this value, with a range that leaves room to slide.
    pub fn around(value: f64) -> Self {
        let size = value.abs();
        let max = [1.0, 10.0, 100.0, 1000.0].into_iter().find(|max| size < *max).unwrap_or(size);
        // Held in on the far side, so that the width of the range is finite too.
        if value < 0.0 { Self::new(value, -max, max.min(1000.0)) } else { Self::new(value, 0.0, max) }
    }

    pub fn is_sound(&self) -> bool {
        (self.max - self.min).is_finite()
            && (self.min..=self.max).contains(&self.value)
            && (0.0..=f64::MAX).contains(&self.varies)
    }

    pub fn is_inherited(&self) -> bool {
        self.varies > 0.0
    }

    /// Enough that selection shows within a lesson, and little enough that a family still looks alike.
    pub fn usual_variation(&self) -> f64 {
        crate::text::tidy((self.max - self.min) / 10.0)
    }
}

impl Brain {
    /// Gives a stream of its own to each dial that varies and has none. They are counted off with the nodes'
    /// ids, so that a new dial never takes over what the pets inherited on a removed one.
    pub fn give_dials_streams(&mut self) {
        let taken: BTreeSet<u32> = self.dials.values().filter_map(|dial| dial.stream).collect();
        let mut free = (self.next_id.max(1)..u32::MAX).chain(1..).filter(|stream| !taken.contains(stream));
        for dial in self.dials.values_mut().filter(|dial| dial.is_inherited() && dial.stream.is_none()) {
            dial.stream = free.next();
            self.next_id = self.next_id.max(dial.stream.map_or(0, |stream| stream.saturating_add(1)));
        }
    }

    pub fn varying_dials(&self) -> Vec<VaryingDial> {
        let mut seen: BTreeMap<u32, usize> = BTreeMap::new();
        let varying = self.dials.iter().filter_map(|(name, dial)| {
            let stream = dial.stream?;
            let twin = *seen.entry(stream).and_modify(|twins| *twins += 1).or_default();
            let heritable = Heritable { value: dial.value, range: dial.min..=dial.max, varies: dial.varies };
            dial.is_inherited().then(|| VaryingDial {
                name: name.clone(),
                key: GeneKey { stream, twin },
                heritable,
            })
        });
        varying.collect()
    }

    /// All that its babies differ in.
    pub fn inherited(&self) -> impl Iterator<Item = Measure> {
        let dials = self.dials.iter().filter(|(_, dial)| dial.is_inherited());
        let body = [(self.build.speed_varies, Measure::Speed), (self.build.sight_varies, Measure::Sight)];
        let body = body.into_iter().filter_map(|(varies, measure)| (varies > 0.0).then_some(measure));
        dials.map(|(name, _)| Measure::Dial(name.clone())).chain(body)
    }
}
