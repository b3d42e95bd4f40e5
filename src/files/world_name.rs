//! A built-in world, by its name.

use std::sync::LazyLock;

use serde::de::{Deserialize, Deserializer, Error};

use super::fields::word_among;
use super::{FileError, built_in};
use crate::language::msg;
use crate::sim::Habitat;
use crate::world::{Base, WorldPlan};

static CROWDS: LazyLock<Vec<(WorldName, WorldPlan)>> = LazyLock::new(|| {
    built_in::crowd_names()
        .map(WorldName)
        .filter_map(|name| Some((name, name.habitat().ok()?.plan)))
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldName(&'static str);

impl WorldName {
    /// The world for a crowd that this one is, but for its name and the rules that can be changed as it runs.
    /// For any other, the one that it is based on.
    pub fn nearest_to(plan: &WorldPlan) -> Self {
        let is_it = |own: &WorldPlan| {
            (own.scenery, &own.goal) == (plan.scenery, &plan.goal) && own.is_laid_out_like(plan)
        };
        CROWDS.iter().find(|(_, own)| is_it(own)).map_or(plan.base.into(), |(name, _)| *name)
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
        word_among(
            msg!("There is no built-in world called \"{name}\"."),
            &String::deserialize(reader)?,
            &names,
            Self::as_str,
        )
        .map_err(D::Error::custom)
    }
}
