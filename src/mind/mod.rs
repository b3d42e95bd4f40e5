//! Runs a program for one pet. Does not know about other pets' minds.

mod evaluation;
mod route;
mod trace;

pub use evaluation::Scratch;
pub use trace::Trace;

use crate::brain::NodeId;
use crate::compile::{Program, ScopeId};
use crate::digest::Digest;
use crate::nodes::{Memory, Notebook};
use crate::world::{Action, Senses, Stillness};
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

/// What a pet decided, and on whose advice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thought {
    pub decision: Decision,
    pub leader: Leader,
    /// The deepest use of an expert that the action came through.
    pub adviser: Option<ScopeId>,
}

/// All that a pet thinks with, apart from its memory.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub program: &'a Program,
    pub senses: Senses<'a>,
    pub seed: u64,
}

impl<'a> Moment<'a> {
    fn counting(self, stillness: &'a Stillness) -> Self {
        Self { senses: self.senses.counting(stillness), ..self }
    }

    fn dice(self) -> Digest {
        Digest::new().with(self.seed).with(self.senses.tick()).with(self.senses.body.id.0.into())
    }
}

/// What one pet remembers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mind {
    memories: Vec<Memory>,
    notebook: Notebook,
    stillness: Stillness,
}

impl Mind {
    pub fn new(program: &Program) -> Self {
        Self { memories: vec![Memory::Blank; program.memory_slots().len()], ..Self::default() }
    }

    /// Readies the mind for an edited program, given where each of its memories comes from.
    pub fn carry_over(&mut self, new: &Program, old: &Program, origins: &[Option<usize>]) {
        let kept = |origin: &Option<usize>| self.memories.get((*origin)?).cloned();
        self.memories = origins.iter().map(|origin| kept(origin).unwrap_or_default()).collect();
        self.notebook.keep_only(|heading| new.keeps_heading(old, heading));
        if !new.counts_stillness() {
            self.stillness = Stillness::default();
        }
    }

    /// In the order of the program's `memory_slots`.
    pub fn memories(&self) -> &[Memory] {
        &self.memories
    }

    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    pub fn bytes(&self) -> usize {
        self.memories.iter().map(Memory::bytes).sum::<usize>()
            + self.notebook.bytes()
            + self.stillness.bytes()
    }

    fn evaluation<'a>(&'a mut self, moment: Moment<'a>, scratch: &'a mut Scratch) -> Evaluation<'a> {
        if moment.program.counts_stillness() {
            self.stillness = self.stillness.after(moment.senses);
        }
        Evaluation::new(moment.counting(&self.stillness), &mut self.memories, &self.notebook, scratch)
    }

    pub fn think(&mut self, moment: Moment, scratch: &mut Scratch) -> Thought {
        let (thought, learnt) = self.evaluation(moment, scratch).decide();
        learnt.into_iter().for_each(|(heading, value)| self.notebook.write(heading, value));
        thought
    }

    /// Thinks just as `think` is about to, but on a copy of the memory, and then works out the wires
    /// that the decision had no need of. So watching cannot change a run.
    pub fn watch(&self, moment: Moment) -> Trace {
        let (mut copy, mut scratch) = (self.clone(), Scratch::default());
        let evaluation = copy.evaluation(moment, &mut scratch);
        let (thought, _) = evaluation.decide();
        Trace::record(&evaluation, thought.decision)
    }
}
