//! Which expert uses which, and how big a brain is once every use is counted.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Brain, Node, Setting};
use crate::limits::{self, Limit};
use crate::nodes::Field;

/// Experts go by their index in the brain.
pub struct Hierarchy<'a> {
    brain: &'a Brain,
    /// Each expert comes after those that it uses.
    order: Vec<usize>,
    /// Experts that contain one another share a number.
    knot: Vec<usize>,
}

impl<'a> Hierarchy<'a> {
    pub fn of(brain: &'a Brain) -> Self {
        let mut graph: DiGraph<(), ()> = DiGraph::new();
        let vertices: Vec<NodeIndex> = brain.experts.keys().map(|_| graph.add_node(())).collect();
        for (user, expert) in vertices.iter().zip(brain.experts.values()) {
            for used in expert.nodes.values().filter_map(|node| brain.experts.get_index_of(node.expert()?)) {
                graph.add_edge(*user, vertices[used], ());
            }
        }
        let mut hierarchy = Self { brain, order: Vec::new(), knot: vec![0; vertices.len()] };
        for (knot, members) in kosaraju_scc(&graph).into_iter().enumerate() {
            for member in members {
                hierarchy.knot[member.index()] = knot;
                hierarchy.order.push(member.index());
            }
        }
        hierarchy
    }

    /// The expert that a node of `user` stands for, unless it is missing or would contain itself.
    pub fn used_by(&self, user: usize, node: &Node) -> Option<usize> {
        let used = self.brain.experts.get_index_of(node.expert()?)?;
        (self.knot[used] != self.knot[user]).then_some(used)
    }

    fn uses(&self, user: usize) -> impl Iterator<Item = usize> {
        self.brain.experts[user].nodes.values().filter_map(move |node| self.used_by(user, node))
    }

    pub(super) fn innermost_first(self) -> impl Iterator<Item = usize> {
        self.order.into_iter()
    }

    /// The top expert, and then those that nothing uses.
    pub fn roots(&self) -> Vec<usize> {
        let top = self.brain.experts.get_index_of(&self.brain.top);
        let mut is_used = vec![false; self.order.len()];
        for used in self.order.iter().flat_map(|user| self.uses(*user)).chain(top) {
            is_used[used] = true;
        }
        top.into_iter().chain((0..is_used.len()).filter(|expert| !is_used[*expert])).collect()
    }

    /// The experts that this one needs, each after those that it needs in turn.
    pub(super) fn needed_by(&self, user: usize) -> Vec<usize> {
        let mut is_needed = vec![false; self.order.len()];
        for expert in self.order.iter().rev() {
            if *expert == user || is_needed[*expert] {
                for used in self.uses(*expert) {
                    is_needed[used] = true;
                }
            }
        }
        self.order.iter().copied().filter(|expert| is_needed[*expert]).collect()
    }

    /// Counts without expanding, so that a huge brain is refused at once.
    pub fn check_limits(&self) -> Result<(), Limit> {
        if self.brain.nodes().count().max(self.order.len()) > limits::NODES {
            return Err(Limit::Nodes);
        }
        for (name, expert) in &self.brain.experts {
            if let Some((id, node)) = expert.nodes.iter().find(|(_, node)| remembers_too_long(node))
                && let Some(kind) = node.kind()
            {
                return Err(Limit::MemoryTicks { expert: name.clone(), node: id.0, title: kind.title });
            }
        }
        let mut depth = vec![0_usize; self.order.len()];
        for &expert in &self.order {
            depth[expert] = self.uses(expert).map(|used| depth[used] + 1).max().unwrap_or(0);
        }
        if depth.iter().any(|depth| *depth > limits::EXPERT_DEPTH) {
            return Err(Limit::ExpertDepth);
        }
        if self.expanded_size(bulk) > limits::EXPANDED_NODES { Err(Limit::ExpandedNodes) } else { Ok(()) }
    }

    /// How many nodes there are once every use of an expert is counted.
    pub fn expanded_nodes(&self) -> usize {
        self.expanded_size(|_| 1)
    }

    fn expanded_size(&self, size_of_node: fn(&Node) -> usize) -> usize {
        let mut size = vec![0_usize; self.order.len()];
        for &expert in &self.order {
            let own_size: usize = self.brain.experts[expert].nodes.values().map(size_of_node).sum();
            size[expert] = self.uses(expert).fold(own_size, |sum, used| sum.saturating_add(size[used]));
        }
        self.roots().into_iter().fold(0, |sum: usize, root| sum.saturating_add(size[root]))
    }
}

/// A node with very many rows takes the room of several.
fn bulk(node: &Node) -> usize {
    1 + node.ports.len() / 32
}

fn remembers_too_long(node: &Node) -> bool {
    let ports = node.kind().map_or(&[][..], |kind| kind.ports);
    ports.iter().filter(|port| matches!(port.field, Field::Ticks(_))).any(|port| {
        matches!(node.ports.get(port.name), Some(Setting::Number(ticks)) if *ticks > f64::from(limits::MEMORY_TICKS))
    })
}
