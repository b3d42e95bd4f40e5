//! Decides which ops run every tick, and gives those that remember their memories.

use super::program::MemoryKey;
use super::{Program, Work};
use crate::brain::{Brain, NodeId};
use crate::nodes::{Flow, Slot, Upkeep};

/// The evaluator recurses to work out what a node asks for. Running every so-many-th op of a long
/// chain ahead of time keeps that shallow, and no one can tell.
const DEEPEST_RECURSION: u32 = 48;

pub(super) fn schedule(program: &mut Program, order: &[Slot], brain: &Brain) {
    program.counts_stillness = program.slots().any(|slot| program.signature(slot).measures_stillness());
    let mut depth: Vec<u32> = vec![0; order.len()];
    for &slot in order {
        if program.op(slot).is_off {
            program.ops[slot.index()].work = work_while_off(program, slot);
        }
        let op = program.op(slot);
        let below = op.needs().map(|needed| depth[needed.index()]).max().unwrap_or(0);
        let upkeep = op.upkeep();
        if matches!(upkeep, Some(Upkeep::Give | Upkeep::Update(_))) || below >= DEEPEST_RECURSION {
            program.every_tick.push(slot);
        } else {
            depth[slot.index()] = below + 1;
        }
        if upkeep.is_some() {
            program.ops[slot.index()].memory = Some(program.memories.len());
            program.memories.push((slot, memory_key(program, slot, brain)));
        }
    }
}

/// A node that only refines its input, such as a Filter, lets that input through. Any other is silent.
fn work_while_off(program: &Program, slot: Slot) -> Work {
    let op = program.op(slot);
    let is_plain =
        |index: &usize| op.ports[*index].row.is_none() && op.ports[*index].port.flow != Flow::Delayed;
    let through = program.through_port(slot).filter(|index| op.work == Work::Run && is_plain(index));
    through.map_or(Work::GiveNothing, Work::Pass)
}

fn memory_key(program: &Program, slot: Slot, brain: &Brain) -> MemoryKey {
    let nodes = program.outward_from(slot).filter_map(|op| {
        Some(brain.expert(&program.scope(op.scope).expert)?.nodes.get(&op.node)?.lineage(op.node))
    });
    let lineage: Vec<NodeId> = nodes.flat_map(|ids| ids.into_iter().rev()).collect();
    MemoryKey { lineage, kind: program.op(slot).kind.name, shape: program.wire_type(slot).shape() }
}
