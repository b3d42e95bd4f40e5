//! All that a learner would miss: the brains, the world, the seed and the graphs. It is the one thing that is
//! edited, undone, kept, saved, linked and handed in.

use std::sync::Arc;

use super::{Habitat, Revision, Species, Workbench};
use crate::brain::Brain;
use crate::limits::Limit;
use crate::world::{Headcount, WorldPlan};

/// A species before it is compiled.
#[derive(Clone, Debug)]
pub struct Member {
    pub brain: Arc<Brain>,
    pub headcount: Headcount,
}

impl From<&Species> for Member {
    fn from(species: &Species) -> Self {
        Self { brain: Arc::clone(species.brain()), headcount: species.headcount() }
    }
}

/// Plain data with no compiled program, so it is cheap to clone and to keep many of.
#[derive(Clone, Debug)]
pub struct Project {
    pub seed: u64,
    pub world: Arc<WorldPlan>,
    pub workbench: Arc<Workbench>,
    /// The learner's own brain, then any rivals in a match, and then the world's residents.
    members: Vec<Member>,
}

impl Project {
    pub const USUAL_SEED: u64 = 1;

    pub fn new(brain: Brain, world: impl Into<Habitat>, seed: u64) -> Self {
        Self::of_match(brain, Vec::new(), world.into(), seed)
    }

    pub fn of_match(brain: Brain, rivals: Vec<Brain>, world: Habitat, seed: u64) -> Self {
        let guest = |brain: Brain| Member { brain: Arc::new(brain), headcount: Headcount::Guest };
        let guests = std::iter::once(brain).chain(rivals).map(guest);
        let members = guests.chain(world.residents.iter().map(Member::from)).collect();
        Self { seed, world: Arc::new(world.plan), workbench: Arc::default(), members }.with_first_graphs()
    }

    /// With the graphs that a new project in this world starts with.
    pub fn with_first_graphs(self) -> Self {
        let workbench = Arc::new(self.workbench.with_graphs_for(None, &self));
        self.with_workbench(&workbench)
    }

    pub fn of(revision: &Revision, seed: u64) -> Self {
        let members = revision.species.iter().map(Member::from).collect();
        Self { seed, world: Arc::clone(&revision.world), workbench: Arc::default(), members }
    }

    /// The learner's own brain.
    pub fn brain(&self) -> &Arc<Brain> {
        &self.members[0].brain
    }

    pub fn with_brain(&self, brain: Brain) -> Self {
        let mut project = self.clone();
        project.members[0].brain = Arc::new(brain);
        project
    }

    pub fn with_workbench(self, workbench: &Arc<Workbench>) -> Self {
        Self { workbench: Arc::clone(workbench), ..self }
    }

    /// Every species but the learner's own.
    pub fn others(&self) -> &[Member] {
        &self.members[1..]
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Arc<Brain>> {
        self.others().iter().filter(|it| it.headcount == Headcount::Guest).map(|it| &it.brain)
    }

    pub fn compile(&self) -> Result<Revision, Limit> {
        self.compile_reusing(&[])
    }

    /// Saves compiling the species that are wired like those at their places in `compiled`.
    pub fn compile_reusing(&self, compiled: &[Species]) -> Result<Revision, Limit> {
        let species = self.members.iter().enumerate().map(|(index, member)| {
            let brain = Arc::clone(&member.brain);
            let species = match compiled.get(index) {
                Some(known) => known.with_brain(brain)?,
                None => Species::new(brain)?,
            };
            Ok(species.with_headcount(member.headcount))
        });
        Ok(Revision { world: Arc::clone(&self.world), species: species.collect::<Result<_, Limit>>()? })
    }

    /// Whether nothing differs but the counts of used ids.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.runs_like(other) && self.workbench == other.workbench
    }

    /// The same, but for the graphs and the experiment.
    pub fn runs_like(&self, other: &Self) -> bool {
        let is_same = |(ours, theirs): (&Member, &Member)| {
            ours.headcount == theirs.headcount && ours.brain.is_same_as(&theirs.brain)
        };
        (self.seed, self.members.len()) == (other.seed, other.members.len())
            && (Arc::ptr_eq(&self.world, &other.world) || self.world == other.world)
            && self.members.iter().zip(&other.members).all(is_same)
    }

    /// Whether a change of name could change what some brain does.
    pub fn tells_species_by_name(&self) -> bool {
        self.members.iter().any(|member| member.brain.tells_species_by_name())
    }

    /// How many nodes and placements it has, as a measure of the memory that it takes.
    pub fn part_count(&self) -> usize {
        let experts = self.members.iter().flat_map(|member| member.brain.experts.values());
        experts.map(|expert| expert.nodes.len()).sum::<usize>() + self.world.drawing.placements().len()
    }
}
