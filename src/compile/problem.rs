//! What can be wrong with a brain, and where.

use std::collections::BTreeMap;
use std::mem::discriminant;

use super::Program;
use crate::brain::NodeId;
use crate::nodes::{Gist, NodeKind, Slot};
use crate::value::{Kind, Shape, Shapes};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub expert: String,
    /// Without a node, the problem is at the expert's answer.
    pub node: Option<NodeId>,
    /// Its name in files.
    pub port: Option<String>,
    /// The node's kind, which has the labels of its ports and their words.
    pub kind: Option<&'static NodeKind>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    UnknownKind {
        name: String,
        guess: Option<String>,
    },
    UnknownExpert {
        name: String,
        guess: Option<String>,
    },
    UnknownPort {
        guess: Option<String>,
    },
    UnknownWord {
        word: String,
        guess: Option<String>,
        known: Vec<&'static str>,
    },
    UnknownDial {
        name: String,
        guess: Option<String>,
    },
    NoName,
    WireToNowhere(NodeId),
    InsideItself(String),
    Loop,
    WrongType {
        wanted: Shapes,
        got: Shape,
    },
    MixedItems,
    WordDoesNotFit {
        instead: Option<&'static str>,
    },
    TooFewTicks,
    StraySpecies,
    MixedHeading(String),
    TooManyScents {
        known: Vec<String>,
    },
    /// Of a Mark. If it comes by wire, it is found while running.
    AmountOutOfRange,
    /// Found while running, unlike the others.
    TooManyItems,
    // The rest are hints: the brain is legal, but is unlikely to be what was meant.
    GoesNowhere,
    NoAnswer,
    EmptyInput,
    NeverFires {
        row: u32,
        winner: Option<u32>,
    },
    /// Found while running: the rule has often been ready, and has never been chosen.
    KeepsLosing {
        row: u32,
        winner: u32,
    },
    NeverEats,
    NeverPossible {
        needs: Kind,
    },
    NeverLearnt {
        heading: String,
        guess: Option<String>,
    },
    /// A Weight goes by a Smell that gives one number, and so ranks nothing.
    SmellsOnlyHere {
        smell: NodeId,
        ranking: NodeId,
    },
    NeverMarked {
        scent: String,
        guess: Option<String>,
    },
    /// The node is for something that the world, or the pet's body, does not have.
    Lacks(Lack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Births,
    /// For a dial that varies.
    BirthsToDiffer,
    Grass,
    /// Which no rule can mend.
    GrassOnTheMap,
    Trees,
    Walls,
    Front,
    TasteForPets,
    TasteForPlants,
}

impl Fault {
    pub fn is_hint(&self) -> bool {
        matches!(
            self,
            Self::GoesNowhere
                | Self::NoAnswer
                | Self::EmptyInput
                | Self::NeverFires { .. }
                | Self::KeepsLosing { .. }
                | Self::NeverEats
                | Self::NeverPossible { .. }
                | Self::NeverLearnt { .. }
                | Self::NeverMarked { .. }
                | Self::SmellsOnlyHere { .. }
                | Self::Lacks(_)
        )
    }
}

impl Problem {
    pub fn at_op(program: &Program, slot: Slot, port: Option<usize>, fault: Fault) -> Self {
        let op = program.op(slot);
        let port = port.and_then(|index| op.ports.get(index)).map(ToString::to_string);
        let expert = program.scope(op.scope).expert.to_string();
        Self { expert, node: Some(op.node), port, kind: Some(op.kind), fault }
    }

    /// For an op whose value was past a limit as it ran.
    pub fn past_a_limit(program: &Program, slot: Slot) -> Self {
        match program.signature(slot).gist() {
            Gist::Mark { .. } => Self::at_op(program, slot, Some(1), Fault::AmountOutOfRange),
            _ => Self::at_op(program, slot, None, Fault::TooManyItems),
        }
    }

    pub(super) fn at_answer(expert: &str, fault: Fault) -> Self {
        Self { expert: expert.to_owned(), node: None, port: None, kind: None, fault }
    }

    /// Whether the two are the same trouble at the same port, whatever the details.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.node, &self.port, discriminant(&self.fault))
            == (other.node, &other.port, discriminant(&other.fault))
    }
}

/// Keeps one problem to a port, however many times its expert is used.
#[derive(Default)]
pub(super) struct Problems(BTreeMap<(Option<NodeId>, String, Option<String>), Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        self.0.entry((problem.node, problem.expert.clone(), problem.port.clone())).or_insert(problem);
    }

    pub fn into_list(self) -> Vec<Problem> {
        self.0.into_values().collect()
    }
}
