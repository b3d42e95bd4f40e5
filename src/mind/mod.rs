//! Runs a program for one pet. Does not know about other pets' minds.

mod evaluation;
mod route;
mod trace;

pub use trace::Trace;

use bumpalo::Bump;

use crate::brain::NodeId;
use crate::compile::{Program, ScopeId};
use crate::nodes::{Genes, Memory, Notebook, Slot};
use crate::value::Item;
use crate::world::{Action, Broadcast, Senses, Stillness};
use evaluation::Evaluation;
use route::{Thinking, deepest_scope};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leader {
    /// The brain gave no advice.
    NoOne,
    /// The action came from the top expert's own nodes.
    Top,
    /// The first expert that the action came through.
    Expert(NodeId),
}

/// Whose advice a pet took. Only the window has a use for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Credit {
    pub leader: Leader,
    /// The deepest use of an expert that the action came through.
    pub adviser: Option<ScopeId>,
}

/// What is wanted from a thought besides the decision.
pub trait Observer {
    fn wants_credit(&self) -> bool;
    fn credit(&mut self, credit: Credit);
    /// The steps of work that the thought took.
    fn work(&mut self, steps: u64);
    /// The op's value was past a limit.
    fn overflow(&mut self, op: Slot);
    fn signal(&mut self, signals: Broadcast);
}

/// All that a pet thinks with, apart from its memory.
#[derive(Clone, Copy)]
pub struct ThinkInput<'a> {
    pub program: &'a Program,
    pub senses: Senses<'a>,
    pub seed: u64,
}

impl<'a> ThinkInput<'a> {
    fn counting(self, stillness: &'a Stillness) -> Self {
        Self { senses: self.senses.counting(stillness), ..self }
    }
}

/// What one pet remembers, and what it was born with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mind {
    memories: Vec<Memory>,
    notebook: Notebook,
    stillness: Stillness,
    genes: Genes,
}

impl Mind {
    pub fn new(program: &Program) -> Self {
        Self { memories: vec![Memory::Blank; program.memory_slots().len()], ..Self::default() }
    }

    pub fn with_genes(self, genes: Genes) -> Self {
        Self { genes, ..self }
    }

    pub fn genes(&self) -> &Genes {
        &self.genes
    }

    /// Readies the mind for an edited program, given where each of its memories comes from.
    pub fn carry_over(&mut self, new: &Program, old: &Program, origins: &[Option<usize>]) {
        let kept = |origin: &Option<usize>| self.memories.get((*origin)?).cloned();
        self.memories = origins.iter().map(|origin| kept(origin).unwrap_or_default()).collect();
        for (index, (memory, origin)) in self.memories.iter_mut().zip(origins).enumerate() {
            if let Some(moves) =
                origin.and_then(|origin| reordering(&new.row_sources(index), old.row_sources(origin)))
            {
                memory.move_rows(&moves);
            }
        }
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
            + self.genes.bytes()
    }

    fn count_stillness(&mut self, input: ThinkInput) {
        if input.program.counts_stillness() {
            self.stillness = self.stillness.after(input.senses);
        }
    }

    /// Leaves its workings in the arena, which the caller may empty afterwards.
    pub fn think(&mut self, input: ThinkInput, arena: &Bump, observer: &mut impl Observer) -> Decision {
        self.count_stillness(input);
        let evaluation = &Evaluation::new(
            input.counting(&self.stillness),
            &mut self.memories,
            &self.notebook,
            &self.genes,
            arena,
        );
        let best = evaluation.decide();
        let learnt = if input.program.headings().is_empty() { Vec::new() } else { evaluation.learn() };
        let signals = input.program.signalling().gives_any().then(|| evaluation.signals());
        let decision = evaluation.decision(best);
        observer.work(evaluation.context.work());
        for op in evaluation.context.overflowed.get() {
            observer.overflow(*op);
        }
        if observer.wants_credit() {
            let action = best.filter(|_| decision != Decision::Overworked);
            let route = action
                .zip(input.program.answer())
                .map(|(action, from)| evaluation.route_of(input.program, from, Item::Action(action).key()));
            let adviser = route.and_then(|route| deepest_scope(input.program, route));
            observer.credit(Credit { leader: evaluation.path(action).leader, adviser });
        }
        if decision != Decision::Overworked {
            for (heading, value) in learnt {
                self.notebook.write(heading, value);
            }
            if let Some(signals) = signals {
                observer.signal(signals);
            }
        }
        decision
    }

    /// Thinks just as `think` is about to, but on a copy of the memory, and then works out the wires
    /// that the decision had no need of. So watching cannot change a run.
    pub fn watch(&self, input: ThinkInput) -> Trace {
        let (mut copy, arena) = (self.clone(), Bump::new());
        copy.count_stillness(input);
        let evaluation = &Evaluation::new(
            input.counting(&copy.stillness),
            &mut copy.memories,
            &copy.notebook,
            &copy.genes,
            &arena,
        );
        let best = evaluation.decide();
        evaluation.learn();
        evaluation.signals();
        Trace::record(evaluation, evaluation.decision(best))
    }
}

/// The old place of each row, if the rows are the old ones in another order.
fn reordering(new: &[Option<NodeId>], old: Vec<Option<NodeId>>) -> Option<Vec<usize>> {
    if new == old || new.len() != old.len() {
        return None;
    }
    let mut unclaimed: Vec<(usize, Option<NodeId>)> = old.into_iter().enumerate().collect();
    let claim = |source: &Option<NodeId>| {
        let found = unclaimed.iter().position(|(_, old)| old == source)?;
        Some(unclaimed.remove(found).0)
    };
    new.iter().map(claim).collect()
}
