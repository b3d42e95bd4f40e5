//! A goal, as lessons and worlds write it.

use serde::Deserialize;

use super::fields::{Finite, Parsed};
use super::writer::{Writer, joined};
use crate::world::{Aim, Bound, Goal, GoalError, Metric};

#[derive(Deserialize)]
#[serde(rename = "Goal", deny_unknown_fields)]
struct GoalFields {
    ticks: u64,
    seeds: Option<u64>,
    aims: Vec<AimText>,
}

/// The name of a species may come last.
#[derive(Deserialize)]
enum AimText {
    AtLeast(Parsed<Metric>, Finite, #[serde(default)] Option<String>),
    AtMost(Parsed<Metric>, Finite, #[serde(default)] Option<String>),
}

#[derive(Deserialize)]
#[serde(try_from = "GoalFields")]
pub(super) struct GoalText(pub Goal);

impl TryFrom<GoalFields> for GoalText {
    type Error = GoalError;

    fn try_from(GoalFields { ticks, seeds, aims }: GoalFields) -> Result<Self, GoalError> {
        let aim = |text: AimText| {
            let (bound, metric, amount, species) = match text {
                AimText::AtLeast(metric, amount, species) => (Bound::AtLeast, metric, amount, species),
                AimText::AtMost(metric, amount, species) => (Bound::AtMost, metric, amount, species),
            };
            Aim { metric: metric.0, species, bound, amount: amount.0 }
        };
        let goal = Goal {
            ticks,
            seeds: seeds.unwrap_or(Goal::default().seeds),
            aims: aims.into_iter().map(aim).collect(),
        };
        goal.check().map(|()| Self(goal))
    }
}

pub(super) fn write_goal(out: &mut Writer, Goal { ticks, seeds, aims }: &Goal) {
    let aims = joined(aims.iter().map(|aim| {
        let bound = if aim.bound == Bound::AtLeast { "AtLeast" } else { "AtMost" };
        let species = aim.species.as_ref().map(|name| format!(", {name:?}")).unwrap_or_default();
        format!("{bound}({:?}, {:?}{species})", aim.metric.to_string(), aim.amount)
    }));
    out.entry("goal", format_args!("(ticks: {ticks}, seeds: {seeds}, aims: [{aims}])"));
}
