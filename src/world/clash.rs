//! Rules that are each allowed, but make no sense together.

use std::fmt;

use super::{Body, Headcount, Rule, WorldPlan};
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    OldBeforeGrown,
    StartsFull,
    NoMate,
    BabiesStarve,
    NoGrass(Rule),
    NoBirths(Rule),
    GrassNeverFeeds,
}

impl fmt::Display for Clash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::OldBeforeGrown => tr!(
                "Pets here die of old age before they can have a baby. Make \"{lifespan}\" longer than \"{birth_gap}\".",
                lifespan = Rule::Lifespan.name(),
                birth_gap = Rule::BirthGap.name(),
            ),
            Self::StartsFull => tr!(
                "This world starts full, so no new pet can come until some die. Raise \"{rule}\", or start with fewer.",
                rule = Rule::MostPets.name(),
            ),
            Self::NoMate => tr!(
                "A baby needs two parents here, and each kind starts with one pet. Add pets, or set \"{rule}\" to 1.",
                rule = Rule::Parents.name(),
            ),
            Self::BabiesStarve => tr!(
                "Hunger rises so fast here that a baby starves as it is born. Lower \"{rule}\".",
                rule = Rule::HungerPerTick.name(),
            ),
            Self::NoGrass(rule) => tr!(
                "No grass grows here, so \"{rule}\" does nothing. Add some grass, or leave that rule as it was.",
                rule = rule.name(),
            ),
            Self::NoBirths(rule) => tr!(
                "Nothing is born here, so \"{rule}\" does nothing. Set \"{parents}\" to 1, or leave that rule as it was.",
                rule = rule.name(),
                parents = Rule::Parents.name(),
            ),
            Self::GrassNeverFeeds => tr!(
                "A tuft of grass takes off no more hunger than eating it brings on. Raise \"{rule}\".",
                rule = Rule::GrassMeal.name(),
            ),
        })
    }
}

impl WorldPlan {
    /// Given each species that is in it.
    pub fn clashes(&self, species: impl Iterator<Item = Headcount> + Clone) -> Vec<Clash> {
        let guests = species.clone().filter(|it| *it == Headcount::Guest).count().max(1);
        let pets = |headcount: Headcount| match headcount {
            Headcount::Guest => self.guest_count(guests).div_ceil(guests as u64),
            Headcount::Resident(pets) => pets.into(),
        };
        let headcounts: Vec<u64> = species.map(pets).collect();
        let (rules, usual) = (self.rules(), self.base.rules());
        let is_changed = |rule: Rule| rules.get(rule) != usual.get(rule);
        let (has_births, has_grass) = (rules.has_births(), self.has_grass());
        let is_lonely = headcounts.iter().all(|pets| *pets < 2) && rules.newcomers == 0.0;
        let checks = [
            (has_births && rules.lifespan > 0.0 && rules.lifespan <= rules.birth_gap, Clash::OldBeforeGrown),
            (
                rules.has_turnover() && headcounts.iter().sum::<u64>() as f64 >= rules.most_pets,
                Clash::StartsFull,
            ),
            (rules.needs_mates() && is_lonely, Clash::NoMate),
            (has_births && rules.hunger_per_tick >= Body::GAUGE_MAX / 2.0, Clash::BabiesStarve),
            (has_grass && rules.grass_meal <= rules.hunger_per_tick, Clash::GrassNeverFeeds),
            (!has_grass && is_changed(Rule::GrassMeal), Clash::NoGrass(Rule::GrassMeal)),
            (!has_grass && is_changed(Rule::GrassRegrowth), Clash::NoGrass(Rule::GrassRegrowth)),
            (!has_births && is_changed(Rule::BirthGap), Clash::NoBirths(Rule::BirthGap)),
            (!rules.has_turnover() && is_changed(Rule::MostPets), Clash::NoBirths(Rule::MostPets)),
        ];
        checks.into_iter().filter_map(|(holds, clash)| holds.then_some(clash)).collect()
    }
}
