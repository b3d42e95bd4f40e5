//! What a project keeps besides its pets and its world: its graphs, and the set-up of its experiment.

use std::sync::Arc;

use super::{Simulation, Subject};
use crate::brain::Brain;
use crate::world::{Measure, Rule, Scoring, SpeciesId, Tick};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workbench {
    pub graphs: Vec<Graph>,
    /// For experiments and tournaments.
    pub scoring: Scoring,
    pub is_scoring_on_report_card: bool,
    pub experiment: ExperimentSetup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub measure: Measure,
    /// With none, it has a line for each species.
    pub subject: Option<Subject>,
    pub kind: GraphKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GraphKind {
    #[default]
    OverTime,
    /// Over time, with a line for each of a species' first few pets.
    EachPet,
    /// Across the pets, at the playhead.
    Histogram,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExperimentSetup {
    pub first_seed: u32,
    pub seeds: u32,
    /// With none, a run is as long as the goal says.
    pub ticks: Option<Tick>,
    pub sweeps: Vec<SweepRange>,
    /// With none, the lab offers its usual one.
    pub lineup: Option<Lineup>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SweepTarget {
    Dial(String),
    Rule(Rule),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SweepRange {
    pub target: SweepTarget,
    pub ends: (f64, f64),
    pub steps: u32,
}

/// The brains that the lab has been given, each with a tick for whether it takes part.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub has_own: bool,
    pub others: Vec<Entrant>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    /// The name of its file, its pupil or its example.
    pub source: String,
    pub brain: Arc<Brain>,
    pub is_in: bool,
}

impl PartialEq for Entrant {
    fn eq(&self, other: &Self) -> bool {
        (&self.source, self.is_in) == (&other.source, other.is_in)
            && (Arc::ptr_eq(&self.brain, &other.brain) || self.brain.is_same_as(&other.brain))
    }
}

impl Default for ExperimentSetup {
    fn default() -> Self {
        Self { first_seed: 1, seeds: 50, ticks: None, sweeps: Vec::new(), lineup: None }
    }
}

impl ExperimentSetup {
    pub const MOST_SWEEPS: usize = 2;
    pub const MOST_STEPS: u32 = 20;
    pub const MOST_SEEDS: u32 = 1000;
}

impl SweepTarget {
    pub fn name(&self) -> &str {
        match self {
            Self::Dial(name) => name,
            Self::Rule(rule) => rule.name(),
        }
    }
}

impl Graph {
    /// As many as a plot has colours for.
    pub const MOST_LINES: usize = 8;

    /// One for each of its lines.
    pub fn subjects(&self, now: &Simulation) -> Vec<Subject> {
        let species = (0..now.revision().species.len()).map(|index| Subject::Species(SpeciesId(index)));
        match (self.subject, self.kind) {
            (Some(Subject::Species(species)), GraphKind::EachPet) => now
                .world()
                .pets_of(species)
                .take(Self::MOST_LINES)
                .map(|body| Subject::Pet(body.id))
                .collect(),
            (Some(subject), _) => vec![subject],
            (None, GraphKind::Histogram) => species.collect(),
            (None, _) => species.take(Self::MOST_LINES).collect(),
        }
    }

    pub fn is_over_time(&self) -> bool {
        self.kind != GraphKind::Histogram
    }

    pub fn has_many_lines(&self) -> bool {
        self.kind == GraphKind::EachPet || (self.kind == GraphKind::OverTime && self.subject.is_none())
    }
}

impl Workbench {
    pub const MOST_GRAPHS: usize = 12;

    /// The graphs of a species go with it, and the rest stay with theirs.
    pub fn without_species(&self, removed: SpeciesId) -> Self {
        let mut workbench = self.clone();
        workbench.graphs.retain(|graph| graph.subject != Some(Subject::Species(removed)));
        for graph in &mut workbench.graphs {
            if let Some(Subject::Species(species)) = &mut graph.subject {
                species.0 -= usize::from(*species > removed);
            }
        }
        workbench
    }

    /// For another world, which has other residents.
    pub fn with_species_before(&self, first_gone: SpeciesId) -> Self {
        let mut workbench = self.clone();
        workbench
            .graphs
            .retain(|it| !matches!(it.subject, Some(Subject::Species(species)) if species >= first_gone));
        workbench
    }

    pub fn report_scoring(&self) -> Scoring {
        if self.is_scoring_on_report_card { self.scoring.clone() } else { Scoring::PassMark }
    }
}
