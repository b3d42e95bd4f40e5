//! Puts each op after those that it needs, and finds the loops that make that impossible.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::problem::Problems;
use super::{Fault, Problem, Program, Work};
use crate::nodes::Slot;

pub(super) fn order_nodes(program: &mut Program, problems: &mut Problems) -> Vec<Slot> {
    let mut graph: DiGraph<(), ()> = DiGraph::new();
    let vertices: Vec<NodeIndex> = program.slots().map(|_| graph.add_node(())).collect();
    for (op, vertex) in program.ops.iter().zip(&vertices) {
        for needed in op.needs() {
            graph.add_edge(*vertex, vertices[needed.index()], ());
        }
    }
    let mut order: Vec<Slot> = Vec::with_capacity(vertices.len());
    for knot in kosaraju_scc(&graph) {
        let slots = knot.iter().map(|vertex| Slot(vertex.index() as u32));
        if knot.len() > 1 || graph.contains_edge(knot[0], knot[0]) {
            // An expert that a loop merely passes through is not at fault, so only the outermost
            // nodes are marked.
            let outermost = slots.clone().map(|slot| program.op(slot).scope).min();
            for slot in slots.clone() {
                program.ops[slot.index()].work = Work::GiveNothing;
                if Some(program.op(slot).scope) == outermost {
                    problems.add(Problem::at_op(program, slot, None, Fault::Loop));
                }
            }
        }
        order.extend(slots);
    }
    order
}
