//! The numbers behind the graphs, kept up with the recording a slice of each frame at a time.

use std::sync::Arc;

use crate::app::ui::chart::Axis;
use crate::sim::{BranchId, Graph, GraphKind, Simulation, Subject, TimeBudget, Workbench};
use crate::workspace::{Plotter, Workspace};
use crate::world::{Body, Build, Measure, PetId, StartError, Tick};

/// One measure across the living pets, at one tick.
pub struct Distribution {
    /// In order of id.
    pub values: Vec<(PetId, f64)>,
    /// Each of its steps is a bin.
    pub axis: Axis,
    /// Whether each bin holds just one whole number.
    pub is_tally: bool,
}

/// From 0 to 100, if the graph is of a gauge or a share and these amounts keep within that.
pub fn fixed_axis(graph: &Graph, now: &Simulation, mut amounts: impl Iterator<Item = f64>) -> Option<Axis> {
    let mut species = graph.subjects(now).into_iter().filter_map(|subject| now.species_in(subject));
    let is_gauge = matches!(graph.measure, Measure::Hunger | Measure::Fear | Measure::Injury);
    let is_share = species.any(|id| now.revision().species[id.0].is_percentage(&graph.measure));
    Some(Axis::PERCENT)
        .filter(|axis| (is_gauge || is_share) && amounts.all(|it| (axis.low..=axis.high).contains(&it)))
}

/// The whole range of something that babies inherit. The bars and the pets' colours then drift as it evolves.
fn inherited_axis(graph: &Graph, now: &Simulation) -> Option<Axis> {
    let brain = now.revision().species[now.species_in(graph.subject?)?.0].brain();
    let ends = match brain.inherited().find(|measure| *measure == graph.measure)? {
        Measure::Dial(name) => brain.dials.get(&name).map(|dial| [dial.min, dial.max])?,
        _ => [*Build::FACTORS.start(), *Build::FACTORS.end()],
    };
    Some(Axis::around(ends.into_iter(), 2 * Distribution::BINS))
}

impl Distribution {
    const BINS: usize = 12;

    fn of(graph: &Graph, now: &Simulation) -> Self {
        let species = graph.subjects(now).into_iter().filter_map(|subject| now.species_in(subject));
        let each = species.flat_map(|species| now.meter().of_each_pet(&graph.measure, species));
        let living = each.filter(|(pet, _)| now.world().body(*pet).is_some_and(Body::is_alive));
        let mut values: Vec<(PetId, f64)> =
            living.filter_map(|(pet, value)| Some((pet, value.filter(|it| it.is_finite())?))).collect();
        values.sort_by_key(|(pet, _)| *pet);
        if let Some(axis) = inherited_axis(graph, now) {
            return Self { values, axis, is_tally: false };
        }
        let axis = match fixed_axis(graph, now, values.iter().map(|(_, value)| *value)) {
            Some(axis) => Axis { step: 10.0, ..axis },
            None => Axis::around(values.iter().map(|(_, value)| *value), Self::BINS),
        };
        let is_tally = axis.step <= 1.0 && values.iter().all(|(_, value)| value.fract() == 0.0);
        let axis = if is_tally {
            Axis { low: axis.low.floor(), high: axis.high.floor() + 1.0, step: 1.0 }
        } else {
            axis
        };
        Self { values, axis, is_tally }
    }

    pub fn bin_count(&self) -> usize {
        self.axis.marks().len().saturating_sub(1).max(1)
    }

    /// A bin holds its low end, and the last holds both of its ends.
    pub fn bin_of(&self, value: f64) -> usize {
        (((value - self.axis.low) / self.axis.step + 1e-9) as usize).min(self.bin_count() - 1)
    }

    /// How far along the ramp of colours a bin is.
    pub fn shade(&self, bin: usize) -> f32 {
        bin as f32 / (self.bin_count() - 1).max(1) as f32
    }

    pub fn shades(&self) -> impl Iterator<Item = (PetId, f32)> {
        self.values.iter().map(|(pet, value)| (*pet, self.shade(self.bin_of(*value))))
    }

    pub fn shade_of(&self, pet: PetId) -> Option<f32> {
        let index = self.values.binary_search_by_key(&pet, |(pet, _)| *pet).ok()?;
        Some(self.shade(self.bin_of(self.values[index].1)))
    }
}

#[derive(Default)]
pub struct Graphing {
    pub lines: Plotter,
    /// With the graphs out of sight, nothing would say what the pets' colours mean.
    pub is_hidden: bool,
    ghost: Option<(BranchId, Plotter)>,
    /// For each graph that is a histogram.
    distributions: Vec<Option<Distribution>>,
    /// The edition, the tick and the graphs that those are for.
    measured_at: Option<(u64, Tick, Arc<Workbench>)>,
}

impl Graphing {
    pub fn ghost_lines(&self) -> Option<&Plotter> {
        self.ghost.as_ref().map(|(_, lines)| lines)
    }

    pub fn distribution(&self, graph: usize) -> Option<&Distribution> {
        self.distributions.get(graph)?.as_ref()
    }

    /// The newest histogram's, by which the pets are coloured.
    pub fn colouring(&self) -> Option<(usize, &Distribution)> {
        (0..self.distributions.len())
            .rev()
            .filter(|_| !self.is_hidden)
            .find_map(|graph| Some((graph, self.distribution(graph)?)))
    }

    pub fn is_complete(&self) -> bool {
        self.lines.is_complete() && self.ghost_lines().is_none_or(Plotter::is_complete)
    }

    pub fn work(&mut self, workspace: &Workspace, may_go_on: TimeBudget) -> Result<(), StartError> {
        let (timeline, graphs) = (workspace.timeline(), &workspace.workbench().graphs);
        let lines_of = |graph: &Graph| {
            let measure = graph.measure.clone();
            graph.subjects(workspace.now()).into_iter().map(move |subject| (measure.clone(), subject))
        };
        let wanted: Vec<(Measure, Subject)> =
            graphs.iter().filter(|graph| graph.is_over_time()).flat_map(lines_of).collect();
        if self.ghost.as_ref().map(|(id, _)| *id) != workspace.ghost {
            // A new ghost is most often the branch that was on the screen a moment ago.
            self.ghost = workspace.ghost.map(|id| (id, self.lines.clone()));
        }
        self.lines.work(timeline.branch(), &wanted, may_go_on)?;
        if let Some((id, lines)) = &mut self.ghost
            && let Some(branch) = timeline.branches().get(id.0)
        {
            lines.work(branch, &wanted, may_go_on)?;
        }
        let moment = Some((timeline.edition(), timeline.tick(), Arc::clone(workspace.workbench())));
        if self.measured_at != moment {
            let measured = |graph: &Graph| {
                (graph.kind == GraphKind::Histogram).then(|| Distribution::of(graph, workspace.now()))
            };
            self.distributions = graphs.iter().map(measured).collect();
            self.measured_at = moment;
        }
        Ok(())
    }
}
