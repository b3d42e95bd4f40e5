//! Works out the type of every wire, and breaks the nodes whose wires do not fit.

use super::problem::Problems;
use super::{Fault, Problem, Program, Work};
use crate::nodes::{Flow, Misfit, Slot};
use crate::value::{Shape, Shapes, WireType};

/// A round carries types through one more History node. Any beyond this stay unknown, which is
/// safe: a node reads a value of the wrong type as nothing.
const MOST_ROUNDS: usize = 64;

pub(super) fn check_wires(program: &mut Program, order: &[Slot], problems: &mut Problems) {
    program.types = vec![WireType::Unknown; order.len()];
    let working = order.iter().copied().filter(|slot| program.op(*slot).work != Work::GiveNothing);
    let is_delayed = |slot: &Slot| program.op(*slot).ports.iter().any(|id| id.port.flow == Flow::Delayed);
    let (delayed, prompt): (Vec<Slot>, Vec<Slot>) = working.partition(is_delayed);
    for round in 1.. {
        for slot in &prompt {
            program.types[slot.index()] = program.signature(*slot).check().unwrap_or_default();
        }
        if round == MOST_ROUNDS || !carry_through(program, &delayed) {
            break;
        }
    }
    for slot in prompt.into_iter().chain(delayed) {
        if let Err(misfit) = program.signature(slot).check() {
            problems.add(problem(program, slot, misfit));
            program.ops[slot.index()].work = Work::GiveNothing;
        }
    }
    check_answer(program, problems);
}

/// Gives the History nodes their types all at once, so that the order of ids cannot matter.
/// Returns whether any changed.
fn carry_through(program: &mut Program, delayed: &[Slot]) -> bool {
    let changed = |slot: &Slot| {
        let new = program.signature(*slot).check().ok()?;
        (new != WireType::Unknown && new != program.wire_type(*slot)).then_some((*slot, new))
    };
    let changes: Vec<(Slot, WireType)> = delayed.iter().filter_map(changed).collect();
    changes.iter().for_each(|(slot, new)| program.types[slot.index()] = *new);
    !changes.is_empty()
}

fn problem(program: &Program, slot: Slot, misfit: Misfit) -> Problem {
    let (port, fault) = match misfit {
        Misfit::Type { port, wanted, got } => (port, Fault::WrongType { wanted, got }),
        Misfit::Items { port } => (port, Fault::MixedItems),
        Misfit::Word { port, instead } => (port, Fault::WordDoesNotFit { instead }),
    };
    Problem::at_op(program, slot, Some(port), fault)
}

fn check_answer(program: &mut Program, problems: &mut Problems) {
    let got = program.answer().and_then(|slot| program.wire_type(slot).shape());
    if let Some(got) = got.filter(|shape| *shape != Shape::Actions) {
        let top = &mut program.scopes[0];
        top.answer = None;
        let fault = Fault::WrongType { wanted: Shapes::ACTIONS, got };
        problems.add(Problem::at_answer(&top.expert, fault));
    }
}
