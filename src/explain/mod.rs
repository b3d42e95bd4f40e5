//! Words from a trace: what a pet says of its next move, why, and what became of one item.
//! Does not know about screens.

mod conditions;
mod decision;
mod doing;
mod english;
pub mod fact;
mod follow;
mod memory;
mod ranking_table;
mod reading;
mod voice;
mod why;
mod why_not;
mod wires;

use std::fmt;

pub use english::why_not_question;
pub use fact::Fact;
pub use follow::{Fate, Followed, Setback};
pub use ranking_table::{Cell, RankingTable};
pub use voice::Voice;

use crate::brain::Node;
use crate::compile::Program;
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::sim::Species;

/// Some words, and the op that they are about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: String,
    pub about: Option<Slot>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Vec<Phrase>);

impl Words {
    fn plain(text: impl Into<String>) -> Self {
        Self(vec![Phrase { text: text.into(), about: None }])
    }

    fn about(slot: Slot, text: impl Into<String>) -> Self {
        Self(vec![Phrase { text: text.into(), about: Some(slot) }])
    }

    fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// The full stop joins the last phrase, so that it cannot wrap onto a line of its own.
    fn ended(mut self) -> Self {
        self.0.last_mut().into_iter().for_each(|last| last.text.push('.'));
        self
    }

    /// "a, b and c".
    fn list(items: Vec<Self>) -> Self {
        let count = items.len();
        let joint = |index: usize| if index + 1 == count { " and " } else { ", " };
        let mut items = items.into_iter().enumerate();
        let first = items.next().map(|(_, first)| first).unwrap_or_default();
        items.fold(first, |all, (index, item)| all.then(joint(index)).then(item))
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Self::plain(text)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|phrase| out.write_str(&phrase.text))
    }
}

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

    /// The name of the expert that an op is in.
    fn home(self, slot: Slot) -> &'a str {
        &self.program().scope(self.program().op(slot).scope).expert
    }

    fn node(self, slot: Slot) -> Option<&'a Node> {
        self.species.brain().expert(self.home(slot))?.nodes.get(&self.program().op(slot).node)
    }

    fn title(self, slot: Slot) -> String {
        let Some(node) = self.node(slot) else { return String::new() };
        let name = node.input_name().or(node.dial_name()).filter(|_| node.label.is_none());
        name.map_or_else(|| node.name(), str::to_owned)
    }
}
