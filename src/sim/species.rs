//! A brain made ready to drive pets.

use std::sync::Arc;

use crate::brain::{Brain, Cue};
use crate::compile::{Program, ScopeId, compile};
use crate::limits::Limit;
use crate::text::fold;
use crate::world::{Headcount, Kin};

#[derive(Clone, Debug)]
pub struct Species {
    brain: Arc<Brain>,
    program: Arc<Program>,
    /// For each use of an expert, its cue or else that of the nearest one that it is inside.
    cues: Arc<[Option<Cue>]>,
    headcount: Headcount,
}

impl Species {
    /// A guest.
    pub fn new(brain: impl Into<Arc<Brain>>) -> Result<Self, Limit> {
        let brain = brain.into();
        let program = Arc::new(compile(&brain)?);
        Ok(Self { cues: cues(&brain, &program), brain, program, headcount: Headcount::Guest })
    }

    pub fn with_headcount(self, headcount: Headcount) -> Self {
        Self { headcount, ..self }
    }

    pub fn residing(self, pets: u32) -> Self {
        self.with_headcount(Headcount::Resident(pets))
    }

    /// This species with an edited brain, compiled again only if its wiring has changed.
    pub fn with_brain(&self, brain: impl Into<Arc<Brain>>) -> Result<Self, Limit> {
        let brain = brain.into();
        let program = if brain.is_wired_like(&self.brain) {
            Arc::clone(&self.program)
        } else {
            Arc::new(compile(&brain)?)
        };
        Ok(Self { cues: cues(&brain, &program), brain, program, headcount: self.headcount })
    }

    pub fn brain(&self) -> &Arc<Brain> {
        &self.brain
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn headcount(&self) -> Headcount {
        self.headcount
    }

    pub fn is_guest(&self) -> bool {
        self.headcount == Headcount::Guest
    }

    /// The cue that a pet wears while it follows this use of an expert.
    pub fn cue(&self, adviser: ScopeId) -> Option<Cue> {
        *self.cues.get(adviser.index())?
    }

    pub(super) fn kin(&self) -> Kin {
        Kin { name: fold(&self.brain.name), build: self.brain.build, headcount: self.headcount }
    }
}

fn cues(brain: &Brain, program: &Program) -> Arc<[Option<Cue>]> {
    let mut cues: Vec<Option<Cue>> = Vec::new();
    for (_, scope) in program.scopes() {
        let inherited = scope.user.and_then(|user| cues[program.op(user).scope.index()]);
        cues.push(brain.expert(&scope.expert).and_then(|expert| expert.cue).or(inherited));
    }
    cues.into()
}
