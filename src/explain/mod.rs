//! Words from a trace: what a pet says of its next move, why, and what became of one item.
//! Does not know about screens.

mod conditions;
mod decision;
mod doing;
pub mod fact;
mod follow;
mod memory;
mod ranking_table;
mod reading;
mod voice;
mod why;
mod why_not;
mod wires;
mod wording;
mod words;

use std::borrow::Cow;

pub use fact::Fact;
pub use follow::{Followed, ItemFate, Setback};
pub use ranking_table::{Cell, RankingTable};
pub use voice::Voice;
pub use wording::{tally, why_not_question};
pub use words::{Phrase, Words};

use crate::brain::Node;
use crate::compile::Program;
use crate::language::{localised, tr};
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::sim::Species;

/// One thought of one pet, to be put into words.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub species: &'a Species,
    pub trace: &'a Trace,
}

impl<'a> Explainer<'a> {
    fn program(self) -> &'a Program {
        self.species.program()
    }

    /// The name of the expert that an op is in, as the brain stores it.
    fn home(self, slot: Slot) -> &'a str {
        &self.program().scope(self.program().op(slot).scope).expert
    }

    fn node(self, slot: Slot) -> Option<&'a Node> {
        self.species.brain().expert(self.home(slot))?.nodes.get(&self.program().op(slot).node)
    }

    fn home_title(self, slot: Slot) -> Cow<'a, str> {
        localised(self.home(slot))
    }

    /// "Filter in Brain".
    fn title_in_home(self, slot: Slot) -> String {
        let (node, expert) = (self.title(slot), self.home_title(slot));
        tr!("a node, and the expert that it is in" => "{node} in {expert}", node, expert)
    }

    fn title(self, slot: Slot) -> String {
        let Some(node) = self.node(slot) else { return String::new() };
        let name = node.input_name().or(node.dial_name()).filter(|_| node.label.is_none());
        name.map_or_else(|| node.name(), |name| localised(name).into_owned())
    }
}
