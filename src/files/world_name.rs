//! A built-in world, by its name.

use serde::de::{Deserialize, Deserializer, Error};

use super::fields::word_among;
use super::{FileError, built_in};
use crate::sim::Habitat;
use crate::text::fold;
use crate::world::{Base, WorldPlan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldName(&'static str);

impl WorldName {
    /// The built-in world whose name this one bears, or else the one that it is based on.
    pub fn nearest_to(plan: &WorldPlan) -> Self {
        let namesake = built_in::world_names().map(Self).find(|name| name.0 == fold(&plan.name));
        namesake.filter(|name| Base::named(name.0).is_none()).unwrap_or(plan.base.into())
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    pub fn habitat(self) -> Result<Habitat, FileError> {
        built_in::world_named(self.0).unwrap_or_else(|| Err(super::no_such_name(self.0)))
    }
}

impl From<Base> for WorldName {
    fn from(base: Base) -> Self {
        Self(base.name())
    }
}

impl<'de> Deserialize<'de> for WorldName {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let names: Vec<Self> = built_in::world_names().map(Self).collect();
        word_among("built-in world", &String::deserialize(reader)?, &names, Self::as_str)
            .map_err(D::Error::custom)
    }
}
