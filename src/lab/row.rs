//! One species in one run, as a line of a table. Scripts rely on the names of these fields.

use serde::Serialize;

use super::{RunResult, Variant};
use crate::sim::SpeciesReport;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row<'a> {
    pub seed: u64,
    pub ticks: u64,
    pub hash: String,
    /// The dial or the rule that was swept.
    pub swept: Option<&'a str>,
    pub value: Option<f64>,
    /// The other brain, in a match of two.
    pub against: Option<&'a str>,
    /// Where it came in the order of the brains, which decides where its pets start. From 1.
    pub place: usize,
    pub score: Option<f64>,
    #[serde(flatten)]
    pub report: &'a SpeciesReport,
    /// The second, if two were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swept_2: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value_2: Option<f64>,
}

impl<'a> Row<'a> {
    /// The names of the fields, in the order of a table's columns. A new one goes last.
    pub fn headings(sweeps: usize) -> Vec<&'static str> {
        const FIRST: [&str; 17] = [
            "name", "swept", "value", "against", "place", "seed", "ticks", "hash", "score", "pets", "alive",
            "starved", "killed", "meals", "attacks", "nests", "thefts",
        ];
        let second_sweep = ["swept_2", "value_2"].into_iter().filter(|_| sweeps > 1);
        FIRST.into_iter().chain(second_sweep).chain(["born", "arrived", "eaten", "old"]).collect()
    }

    pub(super) fn all_of(outcome: &'a RunResult, variant: Option<&'a Variant>) -> impl Iterator<Item = Self> {
        let setting =
            |index: usize| variant?.settings.get(index).map(|(target, value)| (target.name(), *value));
        let ((swept, value), (swept_2, value_2)) = (setting(0).unzip(), setting(1).unzip());
        outcome.results.iter().enumerate().map(move |(index, result)| Self {
            seed: outcome.case.seed,
            ticks: outcome.case.revision.world.goal.ticks,
            hash: format!("{:016x}", outcome.hash),
            swept,
            value,
            against: (outcome.results.len() == 2).then(|| outcome.results[1 - index].report.name.as_str()),
            place: index + 1,
            score: result.score,
            report: &result.report,
            swept_2,
            value_2,
        })
    }
}
