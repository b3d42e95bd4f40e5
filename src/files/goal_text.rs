//! A goal, as lessons and worlds write it.

use serde::Deserialize;

use super::fields::{Finite, word_among};
use super::writer::{Writer, joined};
use crate::world::{Aim, Bound, Goal, GoalError, Score};

#[derive(Deserialize)]
#[serde(rename = "Goal", deny_unknown_fields)]
struct GoalFields {
    ticks: u64,
    seeds: Option<u64>,
    aims: Vec<AimText>,
}

#[derive(Deserialize)]
enum AimText {
    AtLeast(ScoreText, Finite),
    AtMost(ScoreText, Finite),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ScoreText(Score);

impl TryFrom<String> for ScoreText {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        word_among("score", &name, &Score::ALL, Score::name).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "GoalFields")]
pub(super) struct GoalText(pub Goal);

impl TryFrom<GoalFields> for GoalText {
    type Error = GoalError;

    fn try_from(GoalFields { ticks, seeds, aims }: GoalFields) -> Result<Self, GoalError> {
        let aim = |text: AimText| match text {
            AimText::AtLeast(score, amount) => {
                Aim { score: score.0, bound: Bound::AtLeast, amount: amount.0 }
            }
            AimText::AtMost(score, amount) => Aim { score: score.0, bound: Bound::AtMost, amount: amount.0 },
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
        format!("{bound}({:?}, {:?})", aim.score.name(), aim.amount)
    }));
    out.entry("goal", format_args!("(ticks: {ticks}, seeds: {seeds}, aims: [{aims}])"));
}
