//! What can be selected on the canvas.

use crate::brain::{NodeId, Socket};

/// Something on the canvas that can be selected and moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// First, so that notes lie under the nodes.
    Note(usize),
    Node(NodeId),
    Answer,
}

impl Part {
    pub fn node(self) -> Option<NodeId> {
        if let Self::Node(id) = self { Some(id) } else { None }
    }

    pub fn holding(socket: &Socket) -> Self {
        socket.node().map_or(Self::Answer, Self::Node)
    }
}
