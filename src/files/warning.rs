//! What a file or a flag says that is allowed, but may not do what was meant.

use std::fmt;

use crate::language::{localised, tr};
use crate::world::{Placement, Rule, WorldPlan};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    PaddedRow { world: String, row: usize },
    RuleBesideMap { world: String, rule: Rule },
    RuleForOtherLand { world: String, rule: Rule },
    NoPlaceForPet { world: String },
    TooFewPlaces { world: String },
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::PaddedRow { world, row } => tr!("In \"{world}\", row {row} of the map starts or ends with a space. Spaces are not squares, so they are left out. Use . for empty ground.", world = localised(world), row),
            Self::RuleBesideMap { world, rule } => tr!("In \"{world}\", the rule \"{rule}\" does nothing, since the map gives the size and all that is there at the start. Leave the rule out, or change the map.", world = localised(world), rule = rule.name()),
            Self::RuleForOtherLand { world, rule } => tr!("In \"{world}\", the rule \"{rule}\" does nothing on this kind of land. Leave the rule out.", world = localised(world), rule = rule.name()),
            Self::NoPlaceForPet { world } => tr!("In \"{world}\", the map has no place for your pet. Put a > where it should start.", world = localised(world)),
            Self::TooFewPlaces { world } => tr!("In \"{world}\", the map has fewer places than there are brains, so some get no pet. Put a > for each.", world = localised(world)),
        })
    }
}

impl Warning {
    /// If setting this rule would change nothing in this world.
    pub fn of_rule(plan: &WorldPlan, rule: Rule) -> Option<Self> {
        let world = plan.name.clone();
        if plan.map.is_some() && rule.lays_out() {
            Some(Self::RuleBesideMap { world, rule })
        } else if !rule.applies_to(plan.rules().land) {
            Some(Self::RuleForOtherLand { world, rule })
        } else {
            None
        }
    }

    /// If this world's map would leave any of so many brains without a pet.
    pub fn of_places(plan: &WorldPlan, brains: usize) -> Option<Self> {
        let placements = plan.drawing.placements().iter();
        let drawn = placements.filter(|it| matches!(it, Placement::Pet { species: 0, .. })).count();
        let world = plan.name.clone();
        match plan.map.as_ref()?.guest_count() + drawn {
            0 => Some(Self::NoPlaceForPet { world }),
            places if places < brains => Some(Self::TooFewPlaces { world }),
            _ => None,
        }
    }
}
