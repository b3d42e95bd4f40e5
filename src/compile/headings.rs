//! Gathers the Learn and Recall nodes that share each heading of the pet's memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Program, Work};
use crate::nodes::{LEARN, RECALL, Slot};
use crate::value::WireType;

#[derive(Debug, Default)]
pub struct NotebookPage {
    /// The ops that write to it. One that is switched off, or in an unused expert, is not among them.
    pub learners: Vec<Slot>,
    pub recallers: Vec<Slot>,
    pub wire_type: WireType,
}

pub type NotebookPages = BTreeMap<Arc<str>, NotebookPage>;

pub(super) fn gather_headings(program: &Program) -> NotebookPages {
    let mut headings = NotebookPages::new();
    for (slot, op) in program.slots().zip(&program.ops).filter(|(_, op)| op.work == Work::Run) {
        let Some(name) = op.operands.first().and_then(|operand| operand.name()) else { continue };
        if *op.kind == RECALL {
            headings.entry(Arc::clone(name)).or_default().recallers.push(slot);
        } else if *op.kind == LEARN && program.is_in_use(slot) {
            headings.entry(Arc::clone(name)).or_default().learners.push(slot);
        }
    }
    headings
}

impl NotebookPage {
    /// The one type that serves for all that is learnt here, if there is one.
    pub(super) fn common_type(&self, types: &[WireType]) -> Option<WireType> {
        self.learners.iter().try_fold(WireType::Unknown, |common, slot| common.or(types[slot.index()]))
    }
}
