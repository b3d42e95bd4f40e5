//! Runs a program for one pet. Does not know about other pets' minds.

mod evaluation;
mod trace;

pub use evaluation::Scratch;
pub use trace::Trace;

use crate::brain::NodeId;
use crate::compile::Program;
use crate::digest::Digest;
use crate::nodes::Memory;
use crate::world::{Action, Senses};
use evaluation::Evaluation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Act(Action),
    NoAdvice,
    /// The brain passed the limit on work for one tick.
    Overworked,
}

impl Decision {
    pub fn action(self) -> Action {
        match self {
            Self::Act(action) => action,
            Self::NoAdvice | Self::Overworked => Action::Rest,
        }
    }
}

/// Who is in charge of a pet, as seen from the top expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leader {
    /// The brain gave no advice.
    NoOne,
    /// The action came from the top expert's own nodes.
    Top,
    /// The first expert that the action came through.
    Expert(NodeId),
}

/// All that a pet thinks with, apart from its memory.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub program: &'a Program,
    pub senses: Senses<'a>,
    pub seed: u64,
}

impl Moment<'_> {
    fn dice(self) -> Digest {
        Digest::new().with(self.seed).with(self.senses.tick()).with(self.senses.body.id.0.into())
    }
}

/// What one pet remembers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mind {
    memories: Vec<Memory>,
}

impl Mind {
    pub fn new(program: &Program) -> Self {
        Self { memories: vec![Memory::Blank; program.memory_slots().len()] }
    }

    /// Readies the mind for an edited program, given where each of its memories comes from.
    pub fn carry_over(&mut self, origins: &[Option<usize>]) {
        let kept = |origin: &Option<usize>| self.memories.get((*origin)?).cloned();
        self.memories = origins.iter().map(|origin| kept(origin).unwrap_or_default()).collect();
    }

    pub fn bytes(&self) -> usize {
        self.memories.iter().map(Memory::bytes).sum()
    }

    pub fn think(&mut self, moment: Moment, scratch: &mut Scratch) -> (Decision, Leader) {
        Evaluation::new(moment, &mut self.memories, scratch).decide()
    }

    /// Thinks just as `think` is about to, but on a copy of the memory, and then works out the wires
    /// that the decision had no need of. So watching cannot change a run.
    pub fn watch(&self, moment: Moment) -> Trace {
        let (mut memories, mut scratch) = (self.memories.clone(), Scratch::default());
        let evaluation = Evaluation::new(moment, &mut memories, &mut scratch);
        let (decision, _) = evaluation.decide();
        Trace::record(&evaluation, decision)
    }
}
