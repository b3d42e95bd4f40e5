//! A species as the world knows it: a name, a build and a head count, but no brain.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::sight::Eyes;
use super::{Rules, SpeciesId};

/// Factors on the world's rules for sight and speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub sight: f64,
    pub speed: f64,
}

impl Build {
    pub const USUAL: Self = Self { sight: 1.0, speed: 1.0 };
    pub const FACTORS: RangeInclusive<f64> = 0.0..=4.0;

    pub fn is_sound(self) -> bool {
        Self::FACTORS.contains(&self.sight) && Self::FACTORS.contains(&self.speed)
    }
}

impl Default for Build {
    fn default() -> Self {
        Self::USUAL
    }
}

/// How many pets a species starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Headcount {
    /// A brain that is brought to the world gets what its `pets` rule or its map's arrows say.
    #[default]
    Guest,
    /// A species that lives in the world has a number of its own.
    Resident(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpeciesTraits {
    /// Folded, since brains may ask for it in any letter case.
    pub name: String,
    pub build: Build,
    pub headcount: Headcount,
}

/// What follows from a species' build and the world's rules. Every thought needs it.
#[derive(Clone, Debug)]
pub(super) struct Faculties {
    pub sight: f64,
    pub stride: f64,
    pub eyes: Eyes,
    /// The first species that goes by the same name.
    pub namesake: SpeciesId,
}

impl Faculties {
    pub fn of_each(species: &[SpeciesTraits], rules: &Rules) -> Arc<[Self]> {
        let cosine = if rules.land.has_facing() { rules.half_view_cosine() } else { -1.0 };
        let of = |kin: &SpeciesTraits| Self {
            sight: rules.sight * kin.build.sight,
            stride: rules.speed * kin.build.speed,
            eyes: Eyes::new(rules.sight * kin.build.sight, rules.reach, cosine),
            namesake: SpeciesId(species.iter().take_while(|other| other.name != kin.name).count()),
        };
        species.iter().map(of).collect()
    }
}
