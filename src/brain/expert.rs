//! An expert: a small graph of nodes with named inputs and one answer.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use super::{Node, NodeId, Position, Setting, Socket, Wording};
use crate::language::tr;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expert {
    /// One line on what it is for.
    pub note: String,
    pub cue: Option<Cue>,
    pub wording: Wording,
    /// The node that gives the answer.
    pub says: Option<NodeId>,
    pub nodes: BTreeMap<NodeId, Node>,
    pub answer_at: Option<Position>,
    pub notes: Vec<Note>,
}

/// Words pinned to the canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub at: Position,
    pub text: String,
}

impl Expert {
    /// The names of its inputs, oldest first.
    pub fn inputs(&self) -> IndexSet<&str> {
        self.nodes.values().filter_map(Node::input_name).collect()
    }

    /// Every wire, as its source and the socket that it feeds.
    pub fn wires(&self) -> impl Iterator<Item = (NodeId, Socket)> {
        let into_ports = self.nodes.iter().flat_map(|(id, node)| {
            node.wires().map(|(port, source)| (source, Socket::Port(*id, port.to_owned())))
        });
        into_ports.chain(self.says.map(|source| (source, Socket::Answer)))
    }

    pub fn source_of(&self, socket: &Socket) -> Option<NodeId> {
        match socket {
            Socket::Answer => self.says,
            Socket::Port(node, port) => self.nodes.get(node)?.wire(port),
        }
    }

    pub(super) fn is_wired_like(&self, other: &Self) -> bool {
        self.says == other.says
            && self.nodes.keys().eq(other.nodes.keys())
            && self.nodes.values().zip(other.nodes.values()).all(|(ours, theirs)| ours.acts_like(theirs))
    }

    /// Moves every wire that leaves one node to leave another.
    pub(super) fn redirect(&mut self, from: NodeId, to: NodeId) {
        let moved = |source: NodeId| if source == from { to } else { source };
        self.says = self.says.map(moved);
        for node in self.nodes.values_mut() {
            node.rewire(|source| Some(Setting::Wire(moved(source))));
        }
    }

    /// A copy with other ids. Wires to nodes that are not here are kept as they are.
    pub(super) fn renumbered(
        &self,
        ids: &BTreeMap<NodeId, NodeId>,
        copy: impl Fn(NodeId, &Node) -> Node,
    ) -> Self {
        let new_id = |old: NodeId| ids.get(&old).copied().unwrap_or(old);
        let nodes = self.nodes.iter().map(|(id, node)| {
            let mut node = copy(*id, node);
            node.rewire(|source| Some(Setting::Wire(new_id(source))));
            (new_id(*id), node)
        });
        Self { says: self.says.map(new_id), nodes: nodes.collect(), ..self.clone() }
    }
}

/// A mood that the pet wears while this expert is in charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Hungry,
    Frightened,
    Brave,
    Busy,
    Curious,
    Content,
}

impl Cue {
    pub const ALL: [Self; 6] =
        [Self::Hungry, Self::Frightened, Self::Brave, Self::Busy, Self::Curious, Self::Content];

    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hungry => "hungry",
            Self::Frightened => "frightened",
            Self::Brave => "brave",
            Self::Busy => "busy",
            Self::Curious => "curious",
            Self::Content => "content",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Hungry => tr!("a pet's mood" => "hungry"),
            Self::Frightened => tr!("a pet's mood" => "frightened"),
            Self::Brave => tr!("a pet's mood" => "brave"),
            Self::Busy => tr!("a pet's mood" => "busy"),
            Self::Curious => tr!("a pet's mood" => "curious"),
            Self::Content => tr!("a pet's mood" => "content"),
        }
    }
}
