//! What every panel may read: the workspace, and what the learner is looking at in it.

use std::sync::Arc;

use crate::brain::{Brain, NodeId};
use crate::compile::{self, Fault, Problem, Program, ScopeId};
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::sim::Species;
use crate::workspace::recipes::Bench;
use crate::workspace::{Place, Workspace};
use crate::world::{Body, PetId, World};

/// The value that leaves one node in one use of its expert.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WireRef {
    pub place: Place,
    pub node: NodeId,
}

pub struct Session {
    pub workspace: Workspace,
    pub pet: PetId,
    pub place: Place,
    /// What the selected pet is about to think, if it is alive.
    pub trace: Option<Trace>,
    /// The brain's problems, and then its hints.
    pub problems: Vec<Problem>,
    hints: Option<(Arc<Program>, Vec<Problem>)>,
}

impl Session {
    pub fn new(workspace: Workspace) -> Self {
        let mut session = Self {
            workspace,
            pet: PetId(0),
            place: Place::default(),
            trace: None,
            problems: Vec::new(),
            hints: None,
        };
        session.refresh();
        session
    }

    /// Catches up after a tick, an edit or a change of pet.
    pub fn refresh(&mut self) {
        let program = Arc::clone(self.species().program());
        if self.body().is_none() {
            self.pet = PetId(0);
        }
        self.place = Place::of(&program, self.scope());
        self.trace = self.workspace.now().watch(self.pet);
        let known = self.hints.take().filter(|(hinted, _)| Arc::ptr_eq(hinted, &program));
        let hints = known.map_or_else(|| compile::hints(self.brain(), &program), |(_, hints)| hints);
        let overflowed = self.trace.iter().flat_map(|trace| &trace.overflowed);
        let met = overflowed.map(|slot| Problem::at_op(&program, *slot, None, Fault::TooManyItems));
        self.problems = program.problems().iter().cloned().chain(met).chain(hints.iter().cloned()).collect();
        self.hints = Some((program, hints));
    }

    pub fn species(&self) -> &Species {
        self.workspace.species()
    }

    pub fn brain(&self) -> &Brain {
        self.species().brain()
    }

    pub fn program(&self) -> &Program {
        self.species().program()
    }

    pub fn world(&self) -> &World {
        self.workspace.now().world()
    }

    pub fn body(&self) -> Option<&Body> {
        self.world().body(self.pet)
    }

    /// The use of an expert that is open on the canvas.
    pub fn scope(&self) -> ScopeId {
        self.place.nearest(self.program())
    }

    pub fn expert_name(&self) -> &str {
        &self.program().scope(self.scope()).expert
    }

    pub fn bench(&self) -> Bench {
        Bench::new(self.species(), self.scope())
    }

    pub fn slot(&self, wire: &WireRef) -> Option<Slot> {
        wire.place.slot(self.program(), wire.node)
    }

    /// The open use if it is of this expert, and otherwise the one nearest to the top.
    pub fn place_of(&self, expert: &str) -> Place {
        if self.expert_name() == expert {
            return self.place.clone();
        }
        Place::of(self.program(), self.program().scope_of(expert).unwrap_or_default())
    }
}
