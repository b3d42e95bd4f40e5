//! What the pets must do, in terms that can be counted.

use std::fmt;

use super::{Measure, Metric, Score, Summary, Tick};
use crate::language::{localised, tr, tr_n};
use crate::limits;
use crate::text::{capitalised, exact_number, number_beside};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::AtLeast => tr!("before a number" => "at least"),
            Self::AtMost => tr!("before a number" => "at most"),
        })
    }
}

impl Bound {
    pub fn holds(self, amount: f64, limit: f64) -> bool {
        match self {
            Self::AtLeast => amount >= limit,
            Self::AtMost => amount <= limit,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::AtMost => Self::AtLeast,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub metric: Metric,
    /// Whose measure it is, if not that of the brain that is judged.
    pub species: Option<String>,
    pub bound: Bound,
    pub amount: f64,
}

impl Aim {
    /// A sensible aim to start from, for someone who has just picked the measure.
    pub fn usual(measure: Measure) -> Self {
        let (bound, amount) = match measure {
            Measure::Score(Score::Alive | Score::Nests | Score::NestKept) => (Bound::AtLeast, 100.0),
            Measure::Score(Score::Meals) => (Bound::AtLeast, 5.0),
            Measure::Score(Score::TimeAtHome) => (Bound::AtLeast, 50.0),
            Measure::Score(Score::Attacks | Score::Hits | Score::Thefts | Score::MonstersAlive) => {
                (Bound::AtMost, 0.0)
            }
            Measure::Score(Score::TreeDistance) | Measure::Spacing => (Bound::AtMost, 2.0),
            Measure::Score(Score::Straying) | Measure::Piles => (Bound::AtMost, 15.0),
            Measure::Hunger | Measure::Fear | Measure::Injury => (Bound::AtMost, 50.0),
            Measure::Order => (Bound::AtLeast, 0.9),
            Measure::Count | Measure::X | Measure::Y | Measure::Trees | Measure::Food => {
                (Bound::AtLeast, 1.0)
            }
            Measure::Wire(_) | Measure::Dial(_) | Measure::Speed | Measure::Sight => (Bound::AtLeast, 1.0),
            Measure::Born | Measure::Age | Measure::Grass => (Bound::AtLeast, 100.0),
            Measure::Shows => (Bound::AtLeast, 50.0),
            Measure::Eaten => (Bound::AtMost, 0.0),
        };
        Self { metric: measure.into(), species: None, bound, amount }
    }

    pub fn survive() -> Self {
        Self::usual(Measure::Score(Score::Alive))
    }

    /// The score that it asks of the brain's own pets at the end, if that is all it is.
    pub fn score(&self) -> Option<Score> {
        match (&self.metric.measure, self.metric.summary, &self.species) {
            (Measure::Score(score), Summary::AtEnd, None) => Some(*score),
            _ => None,
        }
    }

    /// Whether it asks how many of a species live at the end.
    fn is_headcount(&self) -> bool {
        self.metric == Measure::Count.into()
    }

    /// As scripts know it.
    pub fn name(&self) -> String {
        match &self.species {
            Some(species) => format!("{} of {species}", self.metric),
            None => self.metric.to_string(),
        }
    }

    fn title(&self) -> String {
        match &self.species {
            Some(species) => {
                tr!("{measure}, for {species}", measure = self.metric.title(), species = localised(species))
            }
            None => self.metric.title(),
        }
    }

    /// What happened, for someone whose pet scored this. A near miss gets the digits that show it to be one.
    pub fn outcome_in_words(&self, amount: Option<f64>) -> String {
        let Some(amount) = amount else {
            return tr!("there was nothing to measure for \"{measure}\"", measure = self.title());
        };
        let number = number_beside(amount, self.amount, 1);
        match self.score() {
            None if self.is_headcount() => match (self.species.as_deref().map(localised), amount) {
                (None, 0.0) => tr!("your pets died out").to_owned(),
                (None, _) => {
                    tr_n!("{number} of your pets was left", "{number} of your pets were left", number)
                }
                (Some(species), 0.0) => tr!("the {species} family died out", species),
                (Some(species), _) => tr_n!(
                    "{number} of the {species} family was left",
                    "{number} of the {species} family were left",
                    number,
                    species,
                ),
            },
            Some(score) => score.written_as(amount, &number),
            None => tr!("\"{measure}\" was {number}", measure = self.title(), number),
        }
    }

    /// Having no value never meets it.
    pub fn is_met_by(&self, amount: Option<f64>) -> bool {
        amount.is_some_and(|amount| self.bound.holds(amount, self.amount))
    }

    /// What it asks, to go inside a sentence. Only the scores and the headcount have words of their own.
    fn demand(&self) -> Option<String> {
        if self.is_headcount() {
            return Some(self.demand_of_headcount());
        }
        self.score().map(|score| self.demand_of_score(score))
    }

    fn demand_of_headcount(&self) -> String {
        let (bound, count) = (self.bound, exact_number(self.amount));
        match (self.species.as_deref().map(localised), bound, self.amount) {
            (None, Bound::AtLeast, 1.0) => tr!("an aim" => "don't die out").to_owned(),
            (None, ..) => tr_n!(
                "an aim" => "end with {bound} {count} pet",
                "end with {bound} {count} pets",
                count,
                bound,
            ),
            (Some(species), Bound::AtLeast, 1.0) => {
                tr!("an aim" => "keep the {species} family alive", species)
            }
            (Some(species), ..) => {
                tr!("an aim" => "end with {bound} {count} of the {species} family", bound, count, species)
            }
        }
    }

    fn demand_of_score(&self, score: Score) -> String {
        let (bound, count) = (self.bound, exact_number(self.amount));
        match (score, bound, self.amount) {
            (Score::Alive, Bound::AtLeast, 100.0) => tr!("an aim" => "stay alive").to_owned(),
            (Score::Nests, Bound::AtLeast, 100.0) => tr!("an aim" => "finish a nest").to_owned(),
            (Score::NestKept, Bound::AtLeast, 100.0) => {
                tr!("an aim" => "have a whole nest at the end").to_owned()
            }
            (Score::MonstersAlive, Bound::AtMost, 0.0) => tr!("an aim" => "outlast the monsters").to_owned(),
            (Score::Hits, Bound::AtMost, 0.0) => tr!("an aim" => "never get hit").to_owned(),
            (Score::Attacks, Bound::AtMost, 0.0) => tr!("an aim" => "never attack").to_owned(),
            (Score::TimeAtHome, Bound::AtLeast, 100.0) => {
                tr!("an aim" => "stay at home the whole time").to_owned()
            }
            (Score::TreeDistance, Bound::AtMost, _) => tr_n!(
                "an aim" => "finish within {count} square of a tree",
                "finish within {count} squares of a tree",
                count,
            ),
            (Score::Alive, ..) => {
                tr!("an aim" => "keep {bound} {percent}% of the pets alive", bound, percent = count)
            }
            (Score::Nests, ..) => {
                tr!("an aim" => "have {bound} {percent}% of the pets finish a nest", bound, percent = count)
            }
            (Score::NestKept, ..) => {
                tr!("an aim" => "have {bound} {percent}% of the pets end with a whole nest", bound, percent = count)
            }
            (Score::MonstersAlive, ..) => {
                tr!("an aim" => "leave {bound} {percent}% of the others alive", bound, percent = count)
            }
            (Score::Meals, ..) => tr_n!(
                "an aim" => "eat {bound} {count} meal",
                "eat {bound} {count} meals",
                count,
                bound,
            ),
            (Score::Attacks, ..) => tr_n!(
                "an aim" => "attack {bound} {count} time",
                "attack {bound} {count} times",
                count,
                bound,
            ),
            (Score::Hits, ..) => tr_n!(
                "an aim" => "get hit {bound} {count} time",
                "get hit {bound} {count} times",
                count,
                bound,
            ),
            (Score::Thefts, ..) => tr_n!(
                "an aim" => "steal {bound} {count} rock",
                "steal {bound} {count} rocks",
                count,
                bound,
            ),
            (Score::TreeDistance, ..) => tr_n!(
                "an aim" => "end {bound} {count} square from a tree",
                "end {bound} {count} squares from a tree",
                count,
                bound,
            ),
            (Score::Straying, ..) => tr_n!(
                "an aim" => "go {bound} {count} square from home",
                "go {bound} {count} squares from home",
                count,
                bound,
            ),
            (Score::TimeAtHome, ..) => {
                tr!("an aim" => "be at home {bound} {percent}% of the time", bound, percent = count)
            }
        }
    }

    /// For an aim that has no words of its own.
    fn formula(&self) -> String {
        tr!(
            "an aim" => "{measure}: {bound} {number}",
            measure = self.title(),
            bound = self.bound,
            number = exact_number(self.amount),
        )
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.demand().map_or_else(|| self.formula(), |demand| capitalised(&demand)))
    }
}

/// A lesson wants every aim met on every seed, from 1 up to `seeds`. The lab counts the pets that meet them.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub ticks: Tick,
    pub seeds: u64,
    pub aims: Vec<Aim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoalError {
    #[error("{}", tr!("A goal needs from 1 to 20 aims."))]
    Aims,
    #[error("{}", tr!("The limit for a goal is from 1 to 100,000 ticks."))]
    Ticks,
    #[error("{}", tr!("The limit for a goal is from 1 to 100 seeds."))]
    Seeds,
}

impl Default for Goal {
    /// That of a world that states none.
    fn default() -> Self {
        Self { ticks: 2000, seeds: limits::GOAL_SEEDS, aims: vec![Aim::survive()] }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let demands = self.aims.iter().map(|aim| aim.demand().unwrap_or_else(|| aim.formula()));
        let joined =
            demands.reduce(|aims, next| tr!("joins the aims of a goal" => "{aims}, and {next}", aims, next));
        let aims = joined.unwrap_or_default();
        out.write_str(&tr_n!(
            "The goal for {count} tick: {aims}",
            "The goal for {count} ticks: {aims}",
            count = self.ticks,
            aims
        ))
    }
}

impl Goal {
    pub fn check(&self) -> Result<(), GoalError> {
        if !(1..=limits::GOAL_AIMS).contains(&self.aims.len()) {
            Err(GoalError::Aims)
        } else if !(1..=limits::GOAL_TICKS).contains(&self.ticks) {
            Err(GoalError::Ticks)
        } else if !(1..=limits::GOAL_SEEDS).contains(&self.seeds) {
            Err(GoalError::Seeds)
        } else {
            Ok(())
        }
    }

    /// "5 tries, each 400 ticks long".
    pub fn terms(&self) -> String {
        let ticks = tr_n!("{count} tick", "{count} ticks", count = self.ticks);
        tr_n!("{count} try, {ticks} long", "{count} tries, each {ticks} long", count = self.seeds, ticks)
    }
}
