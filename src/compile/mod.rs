//! Turns a brain into a flat program, with its problems and a map back to the wires.
//! Does not know about pets.

mod expand;
mod headings;
mod hints;
mod openings;
mod optimise;
mod order;
mod problem;
mod program;
mod resolve;
mod schedule;
mod signalling;
mod types;
mod wording;

pub use hints::{WorldFeatures, hints, unmarked_scents};
pub use problem::{Fault, Lack, Problem};
pub use program::{Op, Program, Scope, ScopeId, Work};

pub use optimise::Tape;
pub use signalling::Signalling;

use crate::brain::{Brain, Hierarchy};
use crate::limits::Limit;
use problem::Problems;

/// Only a brain that is too big fails. In any other, a node with a problem gives nothing and the
/// rest goes on.
pub fn compile(brain: &Brain) -> Result<Program, Limit> {
    let hierarchy = Hierarchy::of(brain);
    hierarchy.check_limits()?;
    let mut problems = Problems::default();
    let varying_dials = brain.varying_dials();
    let experts = resolve::resolve_ports(brain, &hierarchy, &varying_dials, &mut problems);
    let mut program = Program { varying_dials, ..expand::expand_experts(&experts, &hierarchy.roots()) };
    let order = order::order_nodes(&mut program, &mut problems);
    program.headings = headings::gather_headings(&program);
    types::check_wires(&mut program, &order, &mut problems);
    program.signalling = signalling::gather_signals(&mut program, &mut problems);
    schedule::schedule(&mut program, &order, brain);
    program.tape = optimise::optimise(&program, &order);
    program.problems = problems.into_list();
    Ok(program)
}
