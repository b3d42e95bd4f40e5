//! Boils a program down to the work that a pet really has to do. Ops that only hand a value on vanish,
//! dials that do not vary become plain numbers, and ops that must give the same value become one.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Program, Work};
use crate::nodes::{Call, Instruction, Meaning, Memory, OWN_DIAL, Operand, Slot, Upkeep};
use crate::value::{Scalar, WireType};

/// An instruction that runs on every tick, wanted or not.
#[derive(Debug)]
pub struct EveryTick {
    pub slot: Slot,
    /// Runs in its place, and says whether it must run as well.
    pub update: Option<fn(Call, &mut Memory) -> bool>,
}

/// What a node that remembers does once the pet has decided.
#[derive(Debug)]
pub struct PostDecision {
    pub slot: Slot,
    pub run: fn(Call, &mut Memory, bool),
}

#[derive(Debug, Default)]
pub struct Tape {
    pub instructions: Vec<Instruction>,
    pub every_tick: Vec<EveryTick>,
    pub post_decision: Vec<PostDecision>,
    /// For each op, the instruction or the constant that gives its value.
    sources: Vec<Operand>,
}

impl Tape {
    pub fn source(&self, op: Slot) -> &Operand {
        &self.sources[op.index()]
    }

    fn resolved(&self, operand: &Operand) -> Operand {
        operand.wire().map_or(operand, |op| self.source(op)).clone()
    }
}

/// An operand in a form that can be hashed.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Unwired,
    Wire(u32),
    OwnDial(u32),
    Word(usize),
    Name(Arc<str>),
    Number(u64),
    YesNo(Option<bool>),
}

fn likeness(operand: &Operand) -> Likeness {
    match operand {
        Operand::Unwired => Likeness::Unwired,
        Operand::Wire(slot) => Likeness::Wire(slot.0),
        Operand::OwnDial(index) => Likeness::OwnDial(*index),
        Operand::Word(index) => Likeness::Word(*index),
        Operand::Name(name) => Likeness::Name(name.clone()),
        Operand::Value(Scalar::Number(number)) => Likeness::Number(number.to_bits()),
        Operand::Value(other) => Likeness::YesNo(other.yes_no()),
    }
}

const NOTHING: Operand = Operand::Value(Scalar::Nothing);

pub(super) fn optimise(program: &Program, order: &[Slot]) -> Tape {
    let mut tape = Tape { sources: vec![NOTHING; order.len()], ..Tape::default() };
    let mut alike: FxHashMap<(&str, Vec<Likeness>), Slot> = FxHashMap::default();
    for &slot in order {
        let (op, next) = (program.op(slot), Slot(tape.instructions.len() as u32));
        let (source, eval) = match (op.work, op.kind.meaning) {
            (Work::Run, Meaning::Pure(eval)) => {
                let operands = op.operands.iter().map(|operand| likeness(&tape.resolved(operand)));
                (
                    *alike.entry((op.kind.name, operands.collect())).or_insert(next),
                    op.kind
                        .plainly
                        .filter(|_| matches!(program.wire_type(slot), WireType::Plain(_)))
                        .unwrap_or(eval),
                )
            }
            (Work::Run, Meaning::Remembers { give, .. }) => (next, give),
            (Work::Pass(index), _) if matches!(op.operands.get(index), Some(Operand::OwnDial(_))) => (
                *alike.entry((op.kind.name, op.operands.iter().map(likeness).collect())).or_insert(next),
                OWN_DIAL,
            ),
            (Work::Pass(index), _) => {
                let passed =
                    op.operands.get(index).filter(|it| matches!(it, Operand::Wire(_) | Operand::Value(_)));
                tape.sources[slot.index()] = passed.map_or(NOTHING, |operand| tape.resolved(operand));
                continue;
            }
            (Work::GiveNothing, _) | (Work::Run, Meaning::Pass) => continue,
        };
        tape.sources[slot.index()] = Operand::Wire(source);
        if source == next {
            tape.instructions.push(Instruction {
                eval,
                arguments: Box::default(),
                slot: next,
                op: slot,
                cost: 1 + op.operands.len() as u32,
                memory: op.memory.map(|index| index as u32),
            });
        }
    }
    // Only now, since a wire into History may come from further on.
    for index in 0..tape.instructions.len() {
        let operands = program.op(tape.instructions[index].op).operands.iter();
        tape.instructions[index].arguments = operands.map(|operand| tape.resolved(operand).into()).collect();
    }
    list_upkeep(program, &mut tape);
    tape
}

fn list_upkeep(program: &Program, tape: &mut Tape) {
    let with_source = |slot: Slot| Some((program.op(slot), tape.sources[slot.index()].wire()?));
    for (op, source) in program.every_tick.iter().copied().filter_map(with_source) {
        let update = if let Some(Upkeep::Update(update)) = op.upkeep() { Some(update) } else { None };
        tape.every_tick.push(EveryTick { slot: source, update });
    }
    for (op, source) in program.memory_slots().filter_map(with_source) {
        if let Meaning::Remembers { afterwards: Some(run), .. } = op.kind.meaning {
            tape.post_decision.push(PostDecision { slot: source, run });
        }
    }
}
