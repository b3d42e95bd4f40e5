//! One node as the evaluator runs it, with its ports laid out to be read quickly.

use std::sync::Arc;

use super::EvalFn;
use crate::value::Scalar;

/// Where one use of one node keeps its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What fills a port, with defaults already applied.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// Left empty, which some nodes read as "me" or "anything in reach".
    Unwired,
    Wire(Slot),
    Value(Scalar),
    /// The pet's own value, on the dial at this place among those that vary.
    OwnDial(u32),
    /// An index into the port's list of words.
    Word(usize),
    /// A heading or a species, folded.
    Name(Arc<str>),
}

impl Operand {
    pub fn wire(&self) -> Option<Slot> {
        match self {
            Self::Wire(slot) => Some(*slot),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Arc<str>> {
        match self {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }
}

/// An [`Operand`] with a field for each way of reading it, so that none has to ask what it is first.
#[derive(Debug)]
pub struct Argument {
    /// The instruction that it is wired from. Without a wire, this is past the end of any tape.
    pub(super) source: u32,
    /// Without a word, this is past the end of any list.
    pub(super) word: u8,
    pub(super) is_unwired: bool,
    pub(super) constant: Scalar,
    pub(super) name: Option<Arc<str>>,
}

impl Argument {
    pub(super) const UNWIRED: Self =
        Self { source: u32::MAX, word: u8::MAX, is_unwired: true, constant: Scalar::Nothing, name: None };
}

impl From<Operand> for Argument {
    fn from(operand: Operand) -> Self {
        let filled = Self { is_unwired: false, ..Self::UNWIRED };
        match operand {
            Operand::Unwired => Self::UNWIRED,
            Operand::Wire(source) => Self { source: source.0, ..filled },
            Operand::Value(constant) => Self { constant, ..filled },
            Operand::OwnDial(index) => Self { constant: f64::from(index).into(), ..filled },
            Operand::Word(index) => Self { word: u8::try_from(index).unwrap_or(u8::MAX), ..filled },
            Operand::Name(name) => Self { name: Some(name), ..filled },
        }
    }
}

/// A node that has work to do. Each fills one line of the processor's cache.
#[derive(Debug)]
#[repr(align(64))]
pub struct Instruction {
    pub eval: EvalFn,
    pub arguments: Box<[Argument]>,
    /// The steps of work that running it counts for, apart from the items that it handles.
    pub cost: u32,
    /// Its own place on the tape.
    pub slot: Slot,
    /// The first of the program's ops that it stands for.
    pub op: Slot,
    /// The index of its memory in a pet's mind.
    pub memory: Option<u32>,
}
