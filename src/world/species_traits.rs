//! A species as the world knows it: a name, a build and a head count, but no brain.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::sight::Eyes;
use super::{Body, Heritable, Rules, SpeciesId};
use crate::digest::Digest;

/// What a body can eat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diet {
    /// Grass, and the meals on trees.
    #[default]
    Plants,
    /// Those of other species.
    Pets,
    Both,
}

impl Diet {
    pub const ALL: [Self; 3] = [Self::Plants, Self::Pets, Self::Both];

    /// Saved in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plants => "plants",
            Self::Pets => "pets",
            Self::Both => "both",
        }
    }

    pub fn has_plants(self) -> bool {
        self != Self::Pets
    }

    pub fn has_pets(self) -> bool {
        self != Self::Plants
    }
}

/// What a species' bodies are like. `sight` and `speed` are factors on the world's rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub sight: f64,
    pub speed: f64,
    /// The most by which a baby's factor differs from its parent's.
    pub sight_varies: f64,
    pub speed_varies: f64,
    pub eats: Diet,
}

/// How far one pet's factors are from those of its species.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drift {
    sight: f64,
    speed: f64,
}

impl Build {
    pub const USUAL: Self =
        Self { sight: 1.0, speed: 1.0, sight_varies: 0.0, speed_varies: 0.0, eats: Diet::Plants };
    pub const FACTORS: RangeInclusive<f64> = 0.0..=4.0;

    pub fn is_sound(self) -> bool {
        [self.sight, self.speed, self.sight_varies, self.speed_varies]
            .iter()
            .all(|it| Self::FACTORS.contains(it))
    }

    fn heritable_sight(self) -> Heritable {
        Heritable { value: self.sight, range: Self::FACTORS, varies: self.sight_varies }
    }

    fn heritable_speed(self) -> Heritable {
        Heritable { value: self.speed, range: Self::FACTORS, varies: self.speed_varies }
    }

    /// The highest factor that any pet could have.
    pub(super) fn top_speed(self) -> f64 {
        self.heritable_speed().own(f64::INFINITY)
    }

    pub(super) fn drifted(self, drift: Drift) -> Self {
        Self {
            sight: self.heritable_sight().own(drift.sight),
            speed: self.heritable_speed().own(drift.speed),
            ..self
        }
    }

    pub(super) fn inherit(self, parents: [Drift; 2], dice: Digest) -> Drift {
        Drift {
            sight: self.heritable_sight().inherit(parents.map(|it| it.sight), dice.with_bytes(b"sight")),
            speed: self.heritable_speed().inherit(parents.map(|it| it.speed), dice.with_bytes(b"speed")),
        }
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

/// What follows from a build and the world's rules. Every thought needs it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Faculties {
    pub sight: f64,
    pub stride: f64,
    pub eats: Diet,
    pub eyes: Eyes,
    /// The first species that goes by the same name.
    pub namesake: SpeciesId,
}

impl Faculties {
    fn new(build: Build, name: &str, species: &[SpeciesTraits], rules: &Rules) -> Self {
        let cosine = if rules.land.has_facing() { rules.half_view_cosine() } else { -1.0 };
        Self {
            sight: rules.sight * build.sight,
            stride: rules.speed * build.speed,
            eats: build.eats,
            eyes: Eyes::new(rules.sight * build.sight, rules.reach, cosine),
            namesake: SpeciesId(species.iter().take_while(|other| other.name != name).count()),
        }
    }

    pub fn of_each(species: &[SpeciesTraits], rules: &Rules) -> Arc<[Self]> {
        species.iter().map(|kin| Self::new(kin.build, &kin.name, species, rules)).collect()
    }

    /// `None` if the pet is built like its species.
    pub fn of_pet(body: &Body, species: &[SpeciesTraits], rules: &Rules) -> Option<Arc<Self>> {
        let kin = &species[body.species.0];
        let own = kin.build.drifted(body.drift);
        (own != kin.build).then(|| Arc::new(Self::new(own, &kin.name, species, rules)))
    }
}
