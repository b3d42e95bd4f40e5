//! What a project keeps besides its pets and its world: its question, its graphs, and the set-up of its
//! experiment.

use std::sync::Arc;

use super::{Project, Simulation, Subject};
use crate::brain::{Brain, Dial};
use crate::world::{Measure, Owner, Rule, Scoring, SpeciesId, Tick};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workbench {
    pub question: Option<Question>,
    /// The rules that are shown as dials.
    pub rule_dials: Vec<RuleDial>,
    pub graphs: Vec<Graph>,
    /// For experiments and tournaments.
    pub scoring: Scoring,
    pub is_scoring_on_report_card: bool,
    pub experiment: ExperimentSetup,
}

/// What a project sets out to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub asks: String,
    /// A first thing to try.
    pub suggests: String,
}

/// A slider for a rule that can change in mid-run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RuleDial {
    pub rule: Rule,
    pub min: f64,
    pub max: f64,
}

impl RuleDial {
    /// With a range that leaves room to slide.
    pub fn around(rule: Rule, value: f64) -> Self {
        Self { rule, min: *rule.range().start(), max: Dial::around(value).max.min(*rule.range().end()) }
    }

    pub fn is_sound(self) -> bool {
        let allowed = self.rule.range();
        !self.rule.lays_out()
            && self.min < self.max
            && allowed.contains(&self.min)
            && allowed.contains(&self.max)
    }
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
            // Where pets come and go, the lines would keep passing to other pets.
            (Some(Subject::Species(species)), GraphKind::EachPet) if !now.world().has_turnover() => now
                .world()
                .pets_of(species)
                .take(Self::MOST_LINES)
                .map(|body| Subject::Pet(body.id))
                .collect(),
            (Some(subject), _) => vec![subject],
            (None, _) if self.measure.owner() == Owner::World => species.take(1).collect(),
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

    /// With a graph for each thing that has just begun to change over the generations.
    pub fn with_graphs_for(&self, before: Option<&Project>, after: &Project) -> Self {
        let (mut workbench, known) = (self.clone(), before.map(graphs_of_life).unwrap_or_default());
        let is_new = |graph: &Graph| !known.contains(graph) && !self.graphs.contains(graph);
        let room = Self::MOST_GRAPHS.saturating_sub(self.graphs.len());
        workbench.graphs.extend(graphs_of_life(after).into_iter().filter(is_new).take(room));
        workbench
    }

    /// Without the graphs that came with a world's births, and that the next world has no use for.
    pub fn without_graphs_for(mut self, before: &Project, after: &Project) -> Self {
        let (brought, wanted) = (graphs_of_life(before), graphs_of_life(after));
        self.graphs.retain(|graph| !brought.contains(graph) || wanted.contains(graph));
        self
    }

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

    /// So that a species' graphs of a dial go on showing it.
    pub fn with_dial_renamed(&self, species: SpeciesId, from: &str, to: &str) -> Self {
        let mut workbench = self.clone();
        for graph in &mut workbench.graphs {
            if graph.subject == Some(Subject::Species(species))
                && graph.measure == Measure::Dial(from.to_owned())
            {
                graph.measure = Measure::Dial(to.to_owned());
            }
        }
        workbench
    }

    /// For another world, which has other residents, and which the question was not about.
    pub fn with_species_before(&self, first_gone: SpeciesId) -> Self {
        let mut workbench = Self { question: None, rule_dials: Vec::new(), ..self.clone() };
        workbench
            .graphs
            .retain(|it| !matches!(it.subject, Some(Subject::Species(species)) if species >= first_gone));
        workbench
    }

    pub fn report_scoring(&self) -> Scoring {
        if self.is_scoring_on_report_card { self.scoring.clone() } else { Scoring::PassMark }
    }
}

/// The population, and the mean of all that babies inherit. There are none where nothing is born.
fn graphs_of_life(project: &Project) -> Vec<Graph> {
    if !project.world.rules().has_births() {
        return Vec::new();
    }
    let mut graphs = vec![Graph { measure: Measure::Count, subject: None, kind: GraphKind::OverTime }];
    let brains = std::iter::once(project.brain()).chain(project.others().iter().map(|member| &member.brain));
    for (species, brain) in brains.enumerate() {
        let subject = Some(Subject::Species(SpeciesId(species)));
        graphs.extend(brain.inherited().map(|measure| Graph { measure, subject, kind: GraphKind::OverTime }));
    }
    graphs
}
