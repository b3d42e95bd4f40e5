//! An expert as numbered lines of prose with blanks. Does not know about screens.
//!
//! A line is a node and a blank is a port, so there is nothing here to keep in step with the wires.

mod choices;
mod differences;
mod naming;
mod order;
mod phrasing;
mod revising;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

pub use choices::Filling;
pub use differences::{Change, Difference, differences};
pub use naming::{Called, Namer};
pub use order::is_phrase;

use crate::brain::{Expert, NodeId, Socket};
use crate::compile::ScopeId;
use crate::language::{Argument, Message, Stretch, fill, localised, stretches, tr};
use crate::nodes::Slot;
use crate::sim::Species;
use crate::text::capitalised;
use crate::workspace::compound_edits::EditSandbox;

/// Some fixed words, or what is in one blank.
/// A blank with nothing in it, in every language.
pub const EMPTY: &str = "…";

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub text: String,
    pub blank: Option<Socket>,
}

/// A sentence, or one of the numbered rows under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clause {
    pub pieces: Vec<Piece>,
    pub row: Option<u32>,
    pub is_off: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub node: NodeId,
    pub head: Clause,
    pub rows: Vec<Clause>,
}

/// One use of one expert, in words.
pub struct Page {
    pub sandbox: EditSandbox,
    pub expert: Arc<Expert>,
    /// Line 1 is first.
    pub lines: Vec<Line>,
    pub answer: Clause,
    /// Each node that has a line, with its number.
    numbers: BTreeMap<NodeId, usize>,
}

impl Page {
    pub fn new(species: &Species, scope: ScopeId) -> Self {
        let name = &species.program().scope(scope).expert;
        let expert = species.brain().experts.get(&**name).cloned().unwrap_or_default();
        let order = order::lines_in_order(&expert, species.program().problems());
        let numbers = order.iter().copied().zip(1..).collect();
        let mut page = Self {
            sandbox: EditSandbox::new(species, scope),
            expert,
            lines: Vec::new(),
            answer: Clause::default(),
            numbers,
        };
        page.lines = order.into_iter().map(|id| page.line(id)).collect();
        page.answer = page.answer_clause();
        page
    }

    pub fn slot(&self, node: NodeId) -> Option<Slot> {
        self.sandbox.slot(node)
    }

    /// The number of a node's line, or of the line that it is a phrase in.
    pub fn line_number(&self, node: NodeId) -> Option<usize> {
        let holder = || self.expert.wires().find(|(source, _)| *source == node)?.1.node();
        self.numbers.get(&node).or_else(|| self.numbers.get(&holder()?)).copied()
    }

    /// The node that is written out in this blank, instead of on a line of its own.
    fn phrase_in(&self, blank: &Socket) -> Option<NodeId> {
        self.expert
            .source_of(blank)
            .filter(|id| self.expert.nodes.contains_key(id) && !self.numbers.contains_key(id))
    }

    pub fn as_text(&self) -> Vec<String> {
        let numbered = self.lines.iter().zip(1..).flat_map(|(line, number)| {
            let noun = self.expert.nodes[&line.node].row_noun();
            let rows = line
                .rows
                .iter()
                .map(move |row| format!("   {}: {row}", noun.title(row.row.unwrap_or_default())));
            std::iter::once(format!("{number}. {}", line.head)).chain(rows)
        });
        numbered.chain([self.answer.to_string()]).collect()
    }
}

impl Clause {
    fn say(&mut self, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece { text: before, blank: None }) => before.push_str(text),
            _ if text.is_empty() => {}
            _ => self.pieces.push(Piece { text: text.to_owned(), blank: None }),
        }
    }

    fn leave_blank(&mut self, blank: Socket, text: String) {
        self.pieces.push(Piece { text, blank: Some(blank) });
    }

    /// Says a message, with the named piece wherever its translation puts that.
    fn say_around(&mut self, message: Message, (name, piece): (&str, Piece), others: &[Argument]) {
        for stretch in stretches(message.text(), |blank| blank == name) {
            match stretch {
                Stretch::Words(words) => self.say(&fill(words, others)),
                Stretch::Blank(_) => self.pieces.push(piece.clone()),
            }
        }
    }

    fn ended(mut self, mark: &str) -> Self {
        self.say(mark);
        self.pieces[0].text = capitalised(&self.pieces[0].text);
        self
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces.iter().try_for_each(|piece| out.write_str(&piece.text))?;
        if self.is_off {
            write!(out, " {}", tr!("after a line or a row" => "(switched off)"))
        } else {
            Ok(())
        }
    }
}

/// One expert, as `petworld sentences` prints it. Scripts rely on the names of these fields.
#[derive(Serialize)]
pub struct ExpertInWords {
    pub name: String,
    pub note: String,
    pub lines: Vec<String>,
}

/// Every expert, the top one first.
pub fn of_brain(species: &Species) -> Vec<ExpertInWords> {
    let mut first_uses: indexmap::IndexMap<&str, ScopeId> = indexmap::IndexMap::new();
    for (id, scope) in species.program().scopes() {
        first_uses.entry(&scope.expert).or_insert(id);
    }
    let in_words = |(name, scope): (&str, ScopeId)| {
        let page = Page::new(species, scope);
        ExpertInWords {
            name: localised(name).into_owned(),
            note: localised(&page.expert.note).into_owned(),
            lines: page.as_text(),
        }
    };
    first_uses.into_iter().map(in_words).collect()
}
