//! The one demand that a lesson can make of the wiring. A run cannot tell an expert from a copy of its nodes.

use std::collections::BTreeSet;
use std::fmt;

use crate::compile::Program;
use crate::language::tr;
use crate::nodes::{NodeKind, Slot};

/// One node of this kind must do two jobs, by being in an expert that is used twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reuse(pub &'static NodeKind);

impl Reuse {
    pub fn is_met_by(self, program: &Program) -> bool {
        let mut seen = BTreeSet::new();
        let ops = slots_behind_answer(program).into_iter().map(|slot| program.op(slot));
        ops.filter(|op| op.kind == self.0).any(|op| !seen.insert(op.node))
    }
}

impl fmt::Display for Reuse {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!("Use one expert twice, with {node} inside it", node = self.0.title))
    }
}

/// Every op that has a way of reaching the answer.
pub fn slots_behind_answer(program: &Program) -> BTreeSet<Slot> {
    let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(program.answer()));
    while let Some(slot) = waiting.pop() {
        if found.insert(slot) {
            waiting.extend(program.op(slot).wires().map(|(_, source, _)| source));
        }
    }
    found
}
