//! Means with their uncertainty, and whether a difference is more than luck.

use std::fmt;

use distrs::StudentsT;
use serde::Serialize;

/// Fewer runs than this can agree by chance, and then seem to leave no doubt.
const FEWEST_RUNS: usize = 5;

/// The mean over some runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of the 95% confidence interval. One run gives none.
    pub margin: Option<f64>,
    pub runs: usize,
}

impl Estimate {
    pub fn of(amounts: impl Iterator<Item = f64>) -> Self {
        Self::with_confidence(amounts, 0.95)
    }

    fn with_confidence(amounts: impl Iterator<Item = f64>, confidence: f64) -> Self {
        let amounts: Vec<f64> = amounts.collect();
        let count = amounts.len() as f64;
        let mean = amounts.iter().sum::<f64>() / count.max(1.0) + 0.0;
        let margin = (amounts.len() > 1).then(|| {
            let variance =
                amounts.iter().map(|amount| (amount - mean) * (amount - mean)).sum::<f64>() / (count - 1.0);
            StudentsT::ppf(0.5 + confidence / 2.0, count - 1.0) * (variance / count).sqrt()
        });
        Self { mean, margin, runs: amounts.len() }
    }
}

impl fmt::Display for Estimate {
    /// As a percentage.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.margin {
            _ if self.runs == 0 => out.write_str("…"),
            Some(margin) => write!(out, "{:.0}% ± {:.0}", self.mean, margin.min(100.0)),
            None => write!(out, "{:.0}%", self.mean),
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

impl Verdict {
    /// A paired t-test, on the difference that each seed made. While runs are still coming in, the
    /// verdict is asked for again and again, so it then takes far more to be sure.
    pub fn of(differences: impl Iterator<Item = f64>, is_final: bool) -> Self {
        let estimate = Estimate::with_confidence(differences, if is_final { 0.95 } else { 0.9999 });
        let fewest = if is_final { FEWEST_RUNS } else { 2 * FEWEST_RUNS };
        match estimate.margin.filter(|_| estimate.runs >= fewest) {
            Some(margin) if estimate.mean > margin => Self::Better,
            Some(margin) if estimate.mean < -margin => Self::Worse,
            _ => Self::TooClose,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["better", "worse", "too close to call"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_that_of_the_tables() {
        // Their deviation is 2.1381, and t for 7 degrees of freedom is 2.3646.
        let estimate = Estimate::of([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter());
        assert_eq!(estimate.mean, 5.0);
        assert!((estimate.margin.unwrap() - 1.7875).abs() < 1e-3);
    }

    #[test]
    fn a_few_runs_that_agree_prove_nothing() {
        assert_eq!(Verdict::of([10.0; 4].into_iter(), true), Verdict::TooClose);
        assert_eq!(Verdict::of([10.0; 5].into_iter(), true), Verdict::Better);
        assert_eq!(Verdict::of([0.0; 50].into_iter(), true), Verdict::TooClose);
    }
}
