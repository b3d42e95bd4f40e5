//! The record that declares one kind of node.

use std::fmt;

use super::{EvalFn, Gist, Meaning, Picture, Port, RowNoun, Signature, TypeError};
use crate::language::{Message, tr};
use crate::value::WireType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Senses,
    Do,
    Rankings,
    Decide,
    Memory,
    Signals,
}

impl Group {
    pub const ALL: [Self; 6] =
        [Self::Senses, Self::Do, Self::Rankings, Self::Decide, Self::Memory, Self::Signals];

    pub fn title(self) -> &'static str {
        match self {
            Self::Senses => tr!("group of nodes" => "Senses"),
            Self::Do => tr!("group of nodes" => "Do"),
            Self::Rankings => tr!("group of nodes" => "Rankings"),
            Self::Decide => tr!("group of nodes" => "Decide"),
            Self::Memory => tr!("group of nodes" => "Memory"),
            Self::Signals => tr!("group of nodes" => "Signals"),
        }
    }
}

/// A translation may put the blanks of a template in any order, so they are always found by name.
pub struct NodeKind {
    /// Saved in files, so it outlives any change of title.
    pub name: &'static str,
    /// Plain text, or the `{port}` whose word is the title.
    pub title: Message,
    pub group: Group,
    /// One, or one for each word that can be the title.
    pub pictures: &'static [Picture],
    pub help: Message,
    pub example: Message,
    /// Everyday words that a learner might search by.
    pub also_called: Message,
    /// What a port that it feeds calls it. `{port}` is what is in that port, `{!port}` is its opposite, and
    /// `{item}` and `{items}` are what the node gives, such as "tree" and "trees".
    pub called: fn(&Signature) -> Message,
    /// For a sense or a dial: its words when it is written inside another node's sentence.
    pub as_noun: Message,
    /// The lines of the node's sentence, with a `{port}` for each blank.
    pub sentence: &'static [Message],
    /// The node as one line of prose, with a `{port}` for each blank. Words in [brackets] are left out
    /// along with a blank that makes no difference.
    pub prose: Message,
    pub ports: &'static [Port],
    /// The lines and ports that repeat, numbered from 1.
    pub row_sentence: &'static [Message],
    pub row_prose: Message,
    pub row: &'static [Port],
    /// What one row is called.
    pub row_noun: RowNoun,
    /// The type of the output. Each port has been checked alone, so this checks them together.
    pub gives: fn(&Signature) -> Result<WireType, TypeError>,
    /// Whether it is sure to give something while none of its ports is wired.
    pub always_gives: bool,
    /// Whether it has an effect with no wire leaving it.
    pub acts_alone: bool,
    /// Whether it gives nothing where pets have no front.
    pub needs_front: fn(&Signature) -> bool,
    pub meaning: Meaning,
    /// A quicker way to the same value, for when that is one plain number or yes/no.
    pub plainly: Option<EvalFn>,
    /// What explanations need to know of it.
    pub gist: for<'a> fn(&Signature<'a>) -> Gist<'a>,
}

/// A port of a node, such as `ranking` or `when 2`.
#[derive(Clone, Copy, Debug)]
pub struct PortId {
    pub port: &'static Port,
    pub row: Option<u32>,
}

impl PortId {
    /// The port's name on the screen.
    pub fn label(self) -> String {
        match self.row {
            Some(row) => format!("{} {row}", self.port.label),
            None => self.port.label.to_string(),
        }
    }
}

impl fmt::Display for PortId {
    /// The port's name in files.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.row {
            Some(row) => write!(out, "{} {row}", self.port.name),
            None => out.write_str(self.port.name),
        }
    }
}

impl NodeKind {
    /// A record with no ports, for the others to fill in.
    pub(super) const BARE: Self = Self {
        name: "",
        title: Message::NONE,
        group: Group::Senses,
        help: Message::NONE,
        example: Message::NONE,
        also_called: Message::NONE,
        pictures: &[],
        called: |_| Message::NONE,
        as_noun: Message::NONE,
        sentence: &[],
        prose: Message::NONE,
        ports: &[],
        row_sentence: &[],
        row_prose: Message::NONE,
        row: &[],
        row_noun: RowNoun::Row,
        gives: |node| Ok(node.port(0)),
        always_gives: false,
        acts_alone: false,
        needs_front: |_| false,
        meaning: Meaning::Pass,
        plainly: None,
        gist: |_| Gist::Other,
    };

    pub fn port_named(&self, name: &str) -> Option<PortId> {
        if let Some(port) = self.ports.iter().find(|port| port.name == name) {
            return Some(PortId { port, row: None });
        }
        let (stem, digits) = name.rsplit_once(' ')?;
        let port = self.row.iter().find(|port| port.name == stem)?;
        // One spelling to a row, or "when 1" and "when 01" could disagree.
        let row: u32 = digits.parse().ok().filter(|_| !digits.starts_with(['0', '+']))?;
        Some(PortId { port, row: Some(row) })
    }

    /// The port that a blank in one of its templates stands for.
    pub fn port_in_blank(&self, blank: &str) -> Option<&'static Port> {
        self.ports.iter().chain(self.row).find(|port| port.name == blank)
    }

    /// The ports of a node that has these rows, in the order that its meaning reads them.
    pub fn ports_with(&self, rows: impl IntoIterator<Item = u32>) -> impl Iterator<Item = PortId> {
        let repeated: &'static [Port] = self.row;
        let in_row = move |row: u32| repeated.iter().map(move |port| PortId { port, row: Some(row) });
        let fixed = self.ports.iter().map(|port| PortId { port, row: None });
        fixed.chain(rows.into_iter().flat_map(in_row))
    }

    /// The port at this place in that order.
    pub fn port_at(&self, index: usize) -> Option<&'static Port> {
        match index.checked_sub(self.ports.len()) {
            None => self.ports.get(index),
            Some(beyond) => self.row.get(beyond.checked_rem(self.row.len())?),
        }
    }

    /// The port that says how much the items on this one count, if there is one.
    pub fn emphasis_for(&self, index: usize) -> Option<usize> {
        Some(index + 1).filter(|next| self.port_at(*next).is_some_and(|port| port.name == "emphasis"))
    }

    /// The port that must be wired before the node can give anything, if there is one.
    pub fn main_port(&self) -> Option<&'static Port> {
        self.ports.iter().find(|port| port.is_main)
    }

    /// The port whose word is the node's title, if the title is not fixed.
    pub fn title_port(&self) -> Option<&'static Port> {
        let name = self.title.english().strip_prefix('{')?.strip_suffix('}')?;
        Some(self.port_named(name)?.port)
    }
}

impl PartialEq for NodeKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for NodeKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
