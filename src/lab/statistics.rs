//! Means with their uncertainty, and whether a difference is more than luck.

use std::fmt;

use distrs::{Normal, StudentsT};
use serde::Serialize;

use crate::language::tr;
use crate::sim::mean;
use crate::text::{fixed_number, short_number};

const CONFIDENCE: f64 = 0.95;
/// While runs are still coming in, a verdict is asked for again and again, so it takes far more to be sure.
const EARLY_CONFIDENCE: f64 = 0.9999;

/// What sort of number a score is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Percent,
    /// Never below 0.
    Amount,
    Number,
}

impl Unit {
    /// With three digits or so, which is all that a mean of a few runs deserves.
    pub fn write(self, amount: f64) -> String {
        match self {
            // Only all is 100%, and only none is 0%.
            Self::Percent if amount > 99.0 && amount < 100.0 => fixed_number(amount.min(99.9), 1) + "%",
            Self::Percent if amount > 0.0 && amount < 1.0 => fixed_number(amount.max(0.1), 1) + "%",
            Self::Percent => format!("{amount:.0}%"),
            _ if amount.abs() >= 100.0 => short_number(amount.round()),
            _ if amount.abs() >= 10.0 => short_number((amount * 10.0).round() / 10.0),
            Self::Amount | Self::Number => short_number(amount),
        }
    }
}

/// The mean over some seeds. Scripts rely on the names of these fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: Option<f64>,
    /// Half the width of Student's 95% interval. It is 0 when all runs agree, so `low` and `high` say more.
    pub margin: Option<f64>,
    pub runs: usize,
    /// The ends of the 95% interval.
    pub low: Option<f64>,
    pub high: Option<f64>,
    #[serde(skip)]
    pub unit: Unit,
}

impl Estimate {
    pub fn of(amounts: impl Iterator<Item = f64>, unit: Unit) -> Self {
        let amounts: Vec<f64> = amounts.collect();
        let (mean, margin) = (mean(amounts.iter().copied()), students_margin(&amounts, CONFIDENCE));
        let ends = match unit {
            Unit::Percent => mean.map(|mean| percent_interval(&amounts, mean)),
            Unit::Amount => mean.zip(margin).map(|(mean, margin)| ((mean - margin).max(0.0), mean + margin)),
            Unit::Number => mean.zip(margin).map(|(mean, margin)| (mean - margin, mean + margin)),
        };
        let (low, high) = ends.unzip();
        Self { mean, margin, runs: amounts.len(), low, high, unit }
    }

    /// In brackets.
    pub fn interval(&self) -> Option<String> {
        Some(match self.low.zip(self.high)? {
            (low, high) if low == high => tr!("(in every run)").to_owned(),
            (low, high) => tr!("({low} to {high})", low = self.unit.write(low), high = self.unit.write(high)),
        })
    }

    /// The mean alone.
    pub fn brief(&self) -> String {
        self.mean.map_or("–".to_owned(), |mean| self.unit.write(mean))
    }
}

fn students_margin(amounts: &[f64], confidence: f64) -> Option<f64> {
    let (count, mean) = (amounts.len() as f64, mean(amounts.iter().copied()).filter(|_| amounts.len() > 1)?);
    let variance =
        amounts.iter().map(|amount| (amount - mean) * (amount - mean)).sum::<f64>() / (count - 1.0);
    Some(StudentsT::ppf(0.5 + confidence / 2.0, count - 1.0) * (variance / count).sqrt())
}

/// Agresti and Coull's interval, for runs that may also score between 0 and 100. About two made-up runs at
/// each end stand for the rare luck that a few seeds have not met.
fn percent_interval(amounts: &[f64], mean: f64) -> (f64, f64) {
    let z: f64 = Normal::ppf(0.5 + CONFIDENCE / 2.0, 0.0, 1.0);
    let at_each_end = z * z / 2.0;
    let weighted =
        || amounts.iter().map(|amount| (*amount, 1.0)).chain([(0.0, at_each_end), (100.0, at_each_end)]);
    let count = amounts.len() as f64 + 2.0 * at_each_end;
    let centre = weighted().map(|(amount, weight)| amount * weight).sum::<f64>() / count;
    let variance =
        weighted().map(|(amount, weight)| (amount - centre) * (amount - centre) * weight).sum::<f64>()
            / count;
    let margin = z * (variance / count).sqrt();
    ((centre - margin).max(0.0).min(mean), (centre + margin).min(100.0).max(mean))
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.interval() {
            Some(interval) => write!(out, "{} {interval}", self.brief()),
            None => out.write_str(&self.brief()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    TooClose,
}

/// Whether all the runs that were planned are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Whole,
    Partial,
}

impl Verdict {
    /// With fewer, no gains are enough.
    pub const FEWEST_SEEDS: usize = 6;

    /// A paired t-test, on the gain that each seed showed. With no seed there is no verdict.
    pub fn of(gains: impl Iterator<Item = f64>, evidence: Evidence) -> Option<Self> {
        let gains: Vec<f64> = gains.collect();
        let confidence = if evidence == Evidence::Whole { CONFIDENCE } else { EARLY_CONFIDENCE };
        let mean = mean(gains.iter().copied())?;
        // However alike the gains are, they are no proof while tossed coins could well all fall one way.
        let tosses = gains.iter().filter(|gain| **gain != 0.0).count();
        let could_be_coins = 2.0 * libm::pow(0.5, tosses as f64) > 1.0 - confidence;
        Some(match students_margin(&gains, confidence).filter(|_| !could_be_coins) {
            Some(margin) if mean > margin => Self::Better,
            Some(margin) if mean < -margin => Self::Worse,
            _ => Self::TooClose,
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Better => tr!("how a score compares with another" => "better"),
            Self::Worse => tr!("how a score compares with another" => "worse"),
            Self::TooClose => tr!("how a score compares with another" => "too close to call"),
        })
    }
}
