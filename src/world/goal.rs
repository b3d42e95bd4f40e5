//! What the pets must do, in terms that can be counted.

use std::fmt;

use super::{Measure, Metric, Score, Summary, Tick};
use crate::limits;
use crate::text::{counted, exact_number, number_beside};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::AtLeast { "at least" } else { "at most" })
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
            Some(species) => format!("{}, for {species}", self.metric.title()),
            None => self.metric.title(),
        }
    }

    /// What happened, for someone whose pet scored this. A near miss gets the digits that show it to be one.
    pub fn outcome_in_words(&self, amount: Option<f64>) -> String {
        let Some(amount) = amount else {
            return format!("there was nothing to measure for \"{}\"", self.title());
        };
        let number = number_beside(amount, self.amount, 1);
        match self.score() {
            None if self.is_headcount() => match (&self.species, amount) {
                (None, 0.0) => "your pets died out".to_owned(),
                (None, _) => format!("{number} of your pets were left"),
                (Some(species), 0.0) => format!("the {species} family died out"),
                (Some(species), _) => format!("{number} of the {species} family were left"),
            },
            Some(score) => score.written_as(amount, &number),
            None => format!("\"{}\" was {number}", self.title()),
        }
    }

    /// Having no value never meets it.
    pub fn is_met_by(&self, amount: Option<f64>) -> bool {
        amount.is_some_and(|amount| self.bound.holds(amount, self.amount))
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bound, number) = (self.bound, exact_number(self.amount));
        let plural = if self.amount == 1.0 { "" } else { "s" };
        match (&self.species, bound, self.amount) {
            _ if !self.is_headcount() => {}
            (None, Bound::AtLeast, 1.0) => return out.write_str("Don't die out"),
            (None, ..) => return write!(out, "End with {bound} {number} pet{plural}"),
            (Some(species), Bound::AtLeast, 1.0) => return write!(out, "Keep the {species} family alive"),
            (Some(species), ..) => return write!(out, "End with {bound} {number} of the {species} family"),
        }
        let Some(score) = self.score() else { return write!(out, "{}: {bound} {number}", self.title()) };
        match (score, bound, self.amount) {
            (Score::Alive, Bound::AtLeast, 100.0) => out.write_str("Stay alive"),
            (Score::Nests, Bound::AtLeast, 100.0) => out.write_str("Finish a nest"),
            (Score::NestKept, Bound::AtLeast, 100.0) => out.write_str("Have a whole nest at the end"),
            (Score::MonstersAlive, Bound::AtMost, 0.0) => out.write_str("Outlast the monsters"),
            (Score::Hits, Bound::AtMost, 0.0) => out.write_str("Never get hit"),
            (Score::Attacks, Bound::AtMost, 0.0) => out.write_str("Never attack"),
            (Score::TimeAtHome, Bound::AtLeast, 100.0) => out.write_str("Stay at home the whole time"),
            (Score::TreeDistance, Bound::AtMost, _) => {
                write!(out, "Finish within {number} square{plural} of a tree")
            }
            (Score::Alive, ..) => write!(out, "Keep {bound} {number}% of the pets alive"),
            (Score::Nests, ..) => write!(out, "Have {bound} {number}% of the pets finish a nest"),
            (Score::NestKept, ..) => write!(out, "Have {bound} {number}% of the pets end with a whole nest"),
            (Score::MonstersAlive, ..) => write!(out, "Leave {bound} {number}% of the others alive"),
            (Score::Meals, ..) => write!(out, "Eat {bound} {number} meal{plural}"),
            (Score::Attacks, ..) => write!(out, "Attack {bound} {number} time{plural}"),
            (Score::Hits, ..) => write!(out, "Get hit {bound} {number} time{plural}"),
            (Score::Thefts, ..) => write!(out, "Steal {bound} {number} rock{plural}"),
            (Score::TreeDistance, ..) => write!(out, "End {bound} {number} square{plural} from a tree"),
            (Score::Straying, ..) => write!(out, "Go {bound} {number} square{plural} from home"),
            (Score::TimeAtHome, ..) => write!(out, "Be at home {bound} {number}% of the time"),
        }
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
    #[error("A goal needs from 1 to 20 aims.")]
    Aims,
    #[error("The limit for a goal is from 1 to 100,000 ticks.")]
    Ticks,
    #[error("The limit for a goal is from 1 to 100 seeds.")]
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
        let aims = self.aims.iter().map(|aim| aim.to_string().to_lowercase()).collect::<Vec<String>>();
        write!(out, "The goal for {}: {}", counted(self.ticks as usize, "tick"), aims.join(", and "))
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
        let ticks = counted(self.ticks as usize, "tick");
        if self.seeds == 1 {
            format!("1 try, {ticks} long")
        } else {
            format!("{} tries, each {ticks} long", self.seeds)
        }
    }
}
