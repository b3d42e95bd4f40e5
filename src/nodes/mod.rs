//! The catalogue: each node's ports, sentence, help and meaning, in one record.
//! Does not know about experts or files.

mod call;
mod context;
mod deciding;
mod doing;
mod filter;
mod genes;
pub mod gist;
mod instruction;
mod kind;
mod learning;
mod manager;
mod meaning;
mod measure;
mod measurer;
mod memory;
mod merge;
mod picture;
mod port;
mod reduce;
pub mod reference;
mod reshape;
mod row_noun;
mod senses;
mod signalling;
mod signature;
mod words;

pub use call::Call;
pub use context::EvalContext;
pub use deciding::{COMPARE, INPUT, LOGIC, RELAY, RULES};
pub use doing::{CAN, STEP};
pub use filter::FILTER;
pub use genes::{GeneKey, Genes, OwnDials, VaryingDial};
pub use gist::Gist;
pub use instruction::{Argument, Instruction, Operand, Slot};
pub use kind::{Group, NodeKind, PortId};
pub use learning::{LEARN, Note, Notebook, RECALL, after_notes};
pub use manager::{MANAGER, Management};
pub use meaning::{EvalFn, Meaning, Upkeep};
pub use memory::{Memory, SEQUENCE};
pub use picture::Picture;
pub use port::{Choice, Field, Flow, Namespace, Port};
pub use reduce::REDUCE;
pub use reshape::MAP;
pub use row_noun::RowNoun;
pub use senses::{DIAL, OWN_DIAL, SEE};
pub use signalling::{MARK, SHOW, SMELL, can_be_marked};
pub use signature::{Signature, TypeError};
pub use words::{Word, localised_word};

/// Every kind of node, in the order of the palette and the reference page.
pub static CATALOGUE: &[&NodeKind] = &[
    &senses::SEE,
    &senses::HEAR,
    &senses::FEEL,
    &senses::PLACE,
    &senses::NEST,
    &senses::AROUND,
    &senses::MOVES,
    &senses::DID,
    &senses::CHANCE,
    &senses::CLOCK,
    &doing::CAN,
    &doing::STEP,
    &doing::TURN,
    &doing::REST,
    &filter::FILTER,
    &filter::WEIGHT,
    &merge::MERGE,
    &reduce::REDUCE,
    &measure::MEASURE,
    &merge::REMOVE,
    &reshape::MAP,
    &reshape::SHIFT,
    &deciding::RULES,
    &deciding::COMPARE,
    &deciding::LOGIC,
    &deciding::MATHS,
    &senses::DIAL,
    &deciding::INPUT,
    &memory::HISTORY,
    &memory::RECENT,
    &memory::STREAK,
    &memory::LATCH,
    &memory::HOLD,
    &memory::SEQUENCE,
    &learning::LEARN,
    &learning::RECALL,
    &manager::MANAGER,
    &signalling::SHOW,
    &signalling::MARK,
    &signalling::SMELL,
];

/// The kind that goes by this exact name in files.
pub fn kind_named(name: &str) -> Option<&'static NodeKind> {
    CATALOGUE.iter().copied().find(|kind| kind.name == name)
}
