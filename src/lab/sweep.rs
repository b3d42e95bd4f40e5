//! Turning one dial, or one rule of the world, through a list of values.

use std::sync::Arc;

use super::{LabError, Variant};
use crate::brain::{Brain, Dial};
use crate::sim::{Revision, SweepTarget};
use crate::text::{fold, nearest};
use crate::world::Rule;

impl SweepTarget {
    /// A dial of any of these brains or, if none has one of that name, a rule.
    pub fn named<'a>(name: &str, brains: impl Iterator<Item = &'a Brain>) -> Result<Self, LabError> {
        let dials: Vec<&str> = brains.flat_map(|brain| brain.dials.keys().map(String::as_str)).collect();
        let dial =
            dials.iter().find(|dial| fold(dial) == fold(name)).map(|dial| Self::Dial((*dial).to_owned()));
        dial.or(Rule::named(name).ok().map(Self::Rule)).ok_or_else(|| {
            let guess = nearest(name, dials.iter().copied().chain(Rule::ALL.iter().map(|rule| rule.name())));
            LabError::UnknownTarget { name: name.to_owned(), guess }
        })
    }

    /// A brain without the dial is left as it is, to be compared with.
    fn set(&self, revision: &Revision, value: f64) -> Result<Revision, LabError> {
        let mut revision = revision.clone();
        match self {
            Self::Rule(rule) if rule.lays_out() && revision.world.map.is_some() => {
                return Err(LabError::FixedByMap);
            }
            Self::Rule(rule) => Arc::make_mut(&mut revision.world).set(*rule, value)?,
            Self::Dial(wanted) => {
                let mut brain = Brain::clone(revision.species[0].brain());
                for (name, dial) in brain.dials.iter_mut().filter(|(name, _)| fold(name) == fold(wanted)) {
                    dial.value = value;
                    if !dial.is_sound() {
                        let Dial { min, max, .. } = *dial;
                        return Err(LabError::OffTheDial { name: name.clone(), min, max, value });
                    }
                }
                revision.species[0] = revision.species[0].with_brain(brain)?;
            }
        }
        Ok(revision)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub target: SweepTarget,
    pub values: Vec<f64>,
}

impl Sweep {
    pub const MOST_STEPS: u32 = 100;

    /// So many values, evenly spaced, with both ends among them.
    pub fn evenly(target: SweepTarget, (from, to): (f64, f64), steps: u32) -> Self {
        let is_whole = matches!(target, SweepTarget::Rule(rule) if rule.is_whole());
        let values = (0..steps).map(|step| {
            let along = f64::from(step) / f64::from(steps.max(2) - 1);
            let value = from * (1.0 - along) + to * along;
            // Twelve digits, so that the value can be typed again for `run`.
            if is_whole {
                value.round()
            } else {
                format!("{value:.11e}").parse().unwrap_or(value).clamp(from.min(to), from.max(to))
            }
        });
        let mut values: Vec<f64> = values.collect();
        values.dedup();
        Self { target, values }
    }

    /// Each of these at each value.
    pub fn variants(&self, plain: &[Variant]) -> Result<Vec<Variant>, LabError> {
        if plain.iter().flat_map(|variant| &variant.settings).any(|(target, _)| *target == self.target) {
            return Err(LabError::SweptTwice(self.target.name().to_owned()));
        }
        // The ends are tried first, so that a refusal names a number that was typed.
        for variant in plain {
            for end in self.values.first().into_iter().chain(self.values.last()) {
                self.target.set(&variant.revision, *end)?;
            }
        }
        let pairs = plain.iter().flat_map(|variant| self.values.iter().map(move |value| (variant, *value)));
        let swept = |(variant, value): (&Variant, f64)| {
            let mut swept = variant.clone();
            swept.revision = Arc::new(self.target.set(&variant.revision, value)?);
            swept.settings.push((self.target.clone(), value));
            Ok(swept)
        };
        pairs.map(swept).collect()
    }
}
