//! Works out the type of every wire, and breaks the nodes whose wires do not fit.

use super::problem::Problems;
use super::{Fault, Problem, Program, Work};
use crate::nodes::{Flow, RECALL, Slot, TypeError};
use crate::value::{Shape, Shapes, WireType};

/// A round carries types through one more History or Recall node. Any beyond this stay unknown, which is
/// safe: a node reads a value of the wrong type as nothing.
const MOST_ROUNDS: usize = 64;

pub(super) fn check_wires(program: &mut Program, order: &[Slot], problems: &mut Problems) {
    program.types = vec![WireType::Unknown; order.len()];
    let working = order.iter().copied().filter(|slot| program.op(*slot).work != Work::GiveNothing);
    let is_delayed = |slot: &Slot| {
        *program.op(*slot).kind == RECALL
            || program.op(*slot).ports.iter().any(|id| id.port.flow == Flow::Delayed)
    };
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
    check_headings(program, problems);
    check_answer(program, problems);
}

fn check_headings(program: &mut Program, problems: &mut Problems) {
    let mut headings = std::mem::take(&mut program.headings);
    for (name, heading) in &mut headings {
        heading.learners.retain(|slot| program.op(*slot).work == Work::Run);
        let common = heading.common_type(&program.types);
        heading.wire_type = common.unwrap_or_default();
        if common.is_none() {
            for slot in heading.learners.drain(..) {
                problems.add(Problem::at_op(program, slot, Some(0), Fault::MixedHeading(name.to_string())));
                program.ops[slot.index()].work = Work::GiveNothing;
            }
        }
    }
    program.headings = headings;
}

/// Gives the History and Recall nodes their types all at once, so that the order of ids cannot matter.
/// Returns whether any changed.
fn carry_through(program: &mut Program, delayed: &[Slot]) -> bool {
    let histories = delayed.iter().filter_map(|slot| Some((*slot, program.signature(*slot).check().ok()?)));
    let recalls = program.headings.values().flat_map(|heading| {
        let learnt = heading.common_type(&program.types).unwrap_or_default();
        heading.recallers.iter().map(move |slot| (*slot, learnt))
    });
    let is_news =
        |(slot, new): &(Slot, WireType)| *new != WireType::Unknown && *new != program.wire_type(*slot);
    let changes: Vec<(Slot, WireType)> = histories.chain(recalls).filter(is_news).collect();
    for (slot, new) in &changes {
        program.types[slot.index()] = *new;
    }
    !changes.is_empty()
}

fn problem(program: &Program, slot: Slot, misfit: TypeError) -> Problem {
    let (port, fault) = match misfit {
        TypeError::Type { port, wanted, got } => (port, Fault::WrongType { wanted, got }),
        TypeError::Items { port } => (port, Fault::MixedItems),
        TypeError::StraySpecies { port } => (port, Fault::StraySpecies),
        TypeError::Word { port, instead } => (port, Fault::WordDoesNotFit { instead }),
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
