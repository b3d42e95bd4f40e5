//! Gathers the Show and Mark nodes, and the scents that a brain uses.

use std::sync::Arc;

use super::problem::Problems;
use super::{Fault, Problem, Program, Work};
use crate::limits;
use crate::nodes::{Gist, Operand, Slot, can_be_marked};

/// The ops here are those that take effect. None is switched off, or in an unused expert.
#[derive(Debug, Default)]
pub struct Signalling {
    pub shows: Vec<Slot>,
    /// Each with its scent.
    pub marks: Vec<(Arc<str>, Slot)>,
    pub smells: Vec<(Arc<str>, Slot)>,
    /// The folded names, oldest first.
    pub scents: Vec<Arc<str>>,
}

impl Signalling {
    pub fn gives_any(&self) -> bool {
        !(self.shows.is_empty() && self.marks.is_empty())
    }
}

/// Of too many scents, the newest nodes' get the problem, so that what worked goes on working.
pub(super) fn gather_signals(program: &mut Program, problems: &mut Problems) -> Signalling {
    let is_signal = |slot: &Slot| {
        matches!(program.signature(*slot).gist(), Gist::Show | Gist::Mark { .. } | Gist::Smell { .. })
    };
    let mut slots: Vec<Slot> = program.slots().filter(is_signal).collect();
    slots.retain(|slot| program.op(*slot).work == Work::Run && program.is_in_use(*slot));
    slots.sort_by_key(|slot| program.op(*slot).node);
    let mut found = Signalling::default();
    for slot in slots {
        if let Err((port, fault)) = found.add(program, slot) {
            problems.add(Problem::at_op(program, slot, Some(port), fault));
            program.ops[slot.index()].work = Work::GiveNothing;
        }
    }
    found
}

impl Signalling {
    /// Fails with the port that is at fault.
    fn add(&mut self, program: &Program, slot: Slot) -> Result<(), (usize, Fault)> {
        let (scent, list) = match program.signature(slot).gist() {
            Gist::Mark { amount: Operand::Value(amount), .. }
                if !amount.number().is_none_or(can_be_marked) =>
            {
                return Err((1, Fault::AmountOutOfRange));
            }
            Gist::Mark { scent: Operand::Name(scent), .. } => (scent, &mut self.marks),
            Gist::Smell { scent: Operand::Name(scent), .. } => (scent, &mut self.smells),
            Gist::Show => {
                self.shows.push(slot);
                return Ok(());
            }
            _ => return Ok(()),
        };
        if !self.scents.contains(scent) {
            if self.scents.len() == limits::SCENTS {
                let known = self.scents.iter().map(|name| name.to_string()).collect();
                return Err((0, Fault::TooManyScents { known }));
            }
            self.scents.push(Arc::clone(scent));
        }
        list.push((Arc::clone(scent), slot));
        Ok(())
    }
}
