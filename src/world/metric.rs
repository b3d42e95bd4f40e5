//! How a measure becomes one number for a whole run.

use std::fmt;
use std::str::FromStr;

use super::{Aim, Bound, Measure, MeasureError};
use crate::language::tr;
use crate::text::{exact_number, fold, plain_number, stored_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summary {
    AtEnd,
    /// Over the ticks at which it has a value, from tick 0 to the last.
    Mean,
    /// The first tick at which it is within the bound, or else the run's length.
    Until(Bound, f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Metric {
    pub measure: Measure,
    pub summary: Summary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    More,
    Less,
}

/// What the lab takes as a run's score.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scoring {
    /// The percentage of the pets that met the world's goal.
    #[default]
    PassMark,
    Measured(Metric, Better),
}

impl Bound {
    /// For someone who aims at it.
    pub fn better(self) -> Better {
        match self {
            Self::AtLeast => Better::More,
            Self::AtMost => Better::Less,
        }
    }
}

impl Scoring {
    /// For someone who has just picked the measure.
    pub fn usual(measure: Measure) -> Self {
        let better = Aim::usual(measure.clone()).bound.better();
        // What comes and goes from tick to tick says little by its last value.
        let builds_up = matches!(
            measure,
            Measure::Score(_)
                | Measure::Count
                | Measure::Trees
                | Measure::Piles
                | Measure::Born
                | Measure::Eaten
                | Measure::Speed
                | Measure::Sight
        );
        Self::Measured(
            Metric { measure, summary: if builds_up { Summary::AtEnd } else { Summary::Mean } },
            better,
        )
    }

    pub fn metric(&self) -> Option<&Metric> {
        match self {
            Self::PassMark => None,
            Self::Measured(metric, _) => Some(metric),
        }
    }

    pub fn better(&self) -> Better {
        match self {
            Self::PassMark => Better::More,
            Self::Measured(_, better) => *better,
        }
    }

    /// The score, turned so that higher is better.
    pub fn merit(&self, score: f64) -> f64 {
        match self.better() {
            Better::More => score,
            Better::Less => -score,
        }
    }
}

impl Metric {
    pub fn usually_better(&self) -> Better {
        if matches!(self.summary, Summary::Until(..)) { Better::Less } else { Better::More }
    }

    /// For an axis, given what the measure is called.
    pub fn title_with(&self, measure: &str) -> String {
        match self.summary {
            Summary::AtEnd => tr!("{measure}, at the end", measure),
            Summary::Mean => tr!("{measure}, on average", measure),
            Summary::Until(bound, amount) => {
                tr!(
                    "Ticks until \"{measure}\" is {bound} {number}",
                    measure,
                    bound,
                    number = exact_number(amount)
                )
            }
        }
    }

    pub fn title(&self) -> String {
        self.title_with(&self.measure.title())
    }
}

impl From<Measure> for Metric {
    fn from(measure: Measure) -> Self {
        Self { measure, summary: Summary::AtEnd }
    }
}

fn sign(bound: Bound) -> &'static str {
    match bound {
        Bound::AtLeast => ">=",
        Bound::AtMost => "<=",
    }
}

/// As it is typed, in every language.
impl fmt::Display for Metric {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let measure = &self.measure;
        match self.summary {
            Summary::AtEnd => write!(out, "{measure}"),
            Summary::Mean => write!(out, "mean {measure}"),
            Summary::Until(bound, amount) => {
                write!(out, "until {measure}{}{}", sign(bound), plain_number(amount))
            }
        }
    }
}

impl FromStr for Metric {
    type Err = MeasureError;

    fn from_str(typed: &str) -> Result<Self, MeasureError> {
        let (first_word, rest) = typed.trim().split_once(char::is_whitespace).unwrap_or_default();
        let (measure, summary) = match fold(first_word).as_str() {
            "mean" => (rest, Summary::Mean),
            "until" => {
                let condition = [Bound::AtLeast, Bound::AtMost].into_iter().find_map(|bound| {
                    let (measure, amount) = rest.rsplit_once(sign(bound))?;
                    Some((measure, Summary::Until(bound, stored_number(amount)?)))
                });
                condition.ok_or_else(|| MeasureError::NotACondition(typed.to_owned()))?
            }
            _ => (typed, Summary::AtEnd),
        };
        Ok(Self { measure: measure.trim().parse()?, summary })
    }
}
