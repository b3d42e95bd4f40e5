//! A brain made ready to drive pets.

use std::sync::{Arc, OnceLock};

use crate::brain::{Brain, Cue, Hierarchy};
use crate::compile::{Program, ScopeId, compile};
use crate::limits::Limit;
use crate::text::fold;
use crate::world::{Headcount, SpeciesTraits};

/// About what a compiled program takes for each of its ops.
const BYTES_PER_OP: usize = 300;

/// Clones share one program, whichever of them compiles it.
#[derive(Clone, Debug)]
pub struct Species {
    brain: Arc<Brain>,
    program: Arc<OnceLock<Arc<Program>>>,
    /// For each use of an expert, its cue or else that of the nearest one that it is inside.
    cues: Arc<OnceLock<Vec<Option<Cue>>>>,
    headcount: Headcount,
}

impl Species {
    /// A guest.
    pub fn new(brain: impl Into<Arc<Brain>>) -> Result<Self, Limit> {
        let brain = brain.into();
        let program = Arc::new(OnceLock::from(Arc::new(compile(&brain)?)));
        Ok(Self { brain, program, cues: Arc::default(), headcount: Headcount::Guest })
    }

    /// A guest that is compiled only if its program is asked for. A small file can hold many huge ones.
    pub fn deferred(brain: impl Into<Arc<Brain>>) -> Result<Self, Limit> {
        let brain = brain.into();
        Hierarchy::of(&brain).check_limits()?;
        Ok(Self { brain, program: Arc::default(), cues: Arc::default(), headcount: Headcount::Guest })
    }

    /// A copy that does not keep the program alive.
    pub(super) fn without_program(&self) -> Self {
        Self { program: Arc::default(), cues: Arc::default(), ..self.clone() }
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
        if brain.is_wired_like(&self.brain) {
            Ok(Self { brain, cues: Arc::default(), ..self.clone() })
        } else {
            Ok(Self::new(brain)?.with_headcount(self.headcount))
        }
    }

    pub fn brain(&self) -> &Arc<Brain> {
        &self.brain
    }

    pub fn program(&self) -> &Arc<Program> {
        // Only a limit stops a brain from compiling, and `deferred` has checked those.
        self.program.get_or_init(|| Arc::new(compile(&self.brain).unwrap_or_default()))
    }

    pub fn program_if_compiled(&self) -> Option<&Arc<Program>> {
        self.program.get()
    }

    /// About how much memory its program takes now.
    pub(super) fn program_bytes(&self) -> usize {
        self.program_if_compiled().map_or(0, |program| program.slots().len() * BYTES_PER_OP)
    }

    pub fn headcount(&self) -> Headcount {
        self.headcount
    }

    pub fn is_guest(&self) -> bool {
        self.headcount == Headcount::Guest
    }

    /// The cue that a pet wears while it follows this use of an expert.
    pub fn cue(&self, adviser: ScopeId) -> Option<Cue> {
        *self.cues.get_or_init(|| cues(&self.brain, self.program())).get(adviser.index())?
    }

    pub(super) fn kin(&self) -> SpeciesTraits {
        SpeciesTraits { name: fold(&self.brain.name), build: self.brain.build, headcount: self.headcount }
    }
}

fn cues(brain: &Brain, program: &Program) -> Vec<Option<Cue>> {
    let mut cues: Vec<Option<Cue>> = Vec::new();
    for (_, scope) in program.scopes() {
        let inherited = scope.user.and_then(|user| cues[program.op(user).scope.index()]);
        cues.push(brain.expert(&scope.expert).and_then(|expert| expert.cue).or(inherited));
    }
    cues
}
