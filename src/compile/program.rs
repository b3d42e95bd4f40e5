//! A compiled brain: one op for every node in every use of an expert.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::headings::NotebookPages;
use super::{Problem, Signalling, Tape};
use crate::brain::NodeId;
use crate::nodes::{Flow, Meaning, NodeKind, Operand, PortId, Signature, Slot, Upkeep, VaryingDial};
use crate::value::{Shape, WireType};

/// One use of an expert. The top expert's is first, and a user comes before those that it uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScopeId(pub(super) usize);

impl ScopeId {
    pub const TOP: Self = Self(0);

    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Debug)]
pub struct Scope {
    pub expert: Arc<str>,
    /// The op of the node that uses the expert. There is none for the top, or for an unused expert.
    pub user: Option<Slot>,
    pub answer: Option<Slot>,
    pub(super) depth: usize,
    pub inner: BTreeMap<NodeId, ScopeId>,
    /// The nodes, whose ops follow one another from `first`.
    pub(super) nodes: Arc<[NodeId]>,
    pub(super) first: Slot,
}

impl Scope {
    pub fn slot(&self, node: NodeId) -> Option<Slot> {
        self.nodes.binary_search(&node).ok().map(|index| self.slot_at(index))
    }

    pub fn slots(&self) -> impl Iterator<Item = (NodeId, Slot)> {
        self.nodes.iter().enumerate().map(|(index, node)| (*node, self.slot_at(index)))
    }

    pub(super) fn slot_at(&self, index: usize) -> Slot {
        Slot(self.first.0 + index as u32)
    }
}

#[derive(Debug)]
pub struct Op {
    pub kind: &'static NodeKind,
    pub operands: Box<[Operand]>,
    /// The port that each operand fills.
    pub ports: Arc<[PortId]>,
    pub work: Work,
    pub scope: ScopeId,
    pub node: NodeId,
    /// The index of its memory in a pet's mind.
    pub memory: Option<usize>,
    pub(super) is_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Does what its kind means.
    Run,
    /// Hands on the operand at this index.
    Pass(usize),
    /// Has a problem, or is switched off.
    GiveNothing,
}

impl Op {
    /// Each wire in, with the index of its operand and how its items flow.
    pub fn wires(&self) -> impl Iterator<Item = (usize, Slot, Flow)> {
        let operands = self.operands.iter().zip(self.ports.iter()).enumerate();
        operands.filter_map(|(index, (operand, id))| Some((index, operand.wire()?, id.port.flow)))
    }

    /// The wires that had a say in the value, on a tick when the op chose this operand or none.
    pub fn wires_used(&self, chosen: Option<usize>) -> impl Iterator<Item = (Slot, Flow)> {
        self.ports_used(chosen).map(|(_, source, flow)| (source, flow))
    }

    /// Like `wires_used`, with the index of each operand.
    pub fn ports_used(&self, chosen: Option<usize>) -> impl Iterator<Item = (usize, Slot, Flow)> {
        self.wires().filter_map(move |(index, source, flow)| match (self.work, flow) {
            (Work::Pass(passed), _) => (index == passed).then_some((index, source, Flow::Carries)),
            (Work::GiveNothing, _) | (_, Flow::Delayed) => None,
            (Work::Run, Flow::Offers) => (chosen == Some(index)).then_some((index, source, flow)),
            (Work::Run, Flow::Steers | Flow::Carries) => Some((index, source, flow)),
        })
    }

    /// The wires that this tick's value may depend on.
    pub(super) fn needs(&self) -> impl Iterator<Item = Slot> {
        self.wires().filter(|(.., flow)| *flow != Flow::Delayed).map(|(_, slot, _)| slot)
    }

    /// `None` unless it has a memory.
    pub(super) fn upkeep(&self) -> Option<Upkeep> {
        match (self.work, self.kind.meaning) {
            (Work::Run, Meaning::Remembers { upkeep, .. }) => Some(upkeep),
            _ => None,
        }
    }
}

/// What must stay the same for a memory to outlive an edit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemoryKey {
    pub(super) lineage: Vec<NodeId>,
    pub(super) kind: &'static str,
    pub(super) shape: Option<Shape>,
}

#[derive(Debug, Default)]
pub struct Program {
    pub(super) ops: Vec<Op>,
    pub(super) types: Vec<WireType>,
    pub(super) scopes: Vec<Scope>,
    /// The ops that run whether or not they are wanted, in an order that is safe for the stack.
    pub(super) every_tick: Vec<Slot>,
    pub(super) memories: Vec<(Slot, MemoryKey)>,
    pub(super) tape: Tape,
    pub(super) headings: NotebookPages,
    pub(super) signalling: Signalling,
    pub(super) counts_stillness: bool,
    pub(super) varying_dials: Vec<VaryingDial>,
    pub(super) problems: Vec<Problem>,
}

impl Program {
    pub fn op(&self, slot: Slot) -> &Op {
        &self.ops[slot.index()]
    }

    pub fn slots(&self) -> impl ExactSizeIterator<Item = Slot> + use<> {
        (0..self.ops.len() as u32).map(Slot)
    }

    pub fn wire_type(&self, slot: Slot) -> WireType {
        self.types[slot.index()]
    }

    pub fn signature(&self, slot: Slot) -> Signature<'_> {
        let op = self.op(slot);
        Signature { kind: op.kind, operands: &op.operands, types: &self.types }
    }

    pub fn scope(&self, scope: ScopeId) -> &Scope {
        &self.scopes[scope.0]
    }

    pub fn scopes(&self) -> impl Iterator<Item = (ScopeId, &Scope)> {
        self.scopes.iter().enumerate().map(|(index, scope)| (ScopeId(index), scope))
    }

    /// The first use of an expert, which is the one nearest to the top.
    pub fn scope_of(&self, expert: &str) -> Option<ScopeId> {
        self.scopes().find(|(_, scope)| &*scope.expert == expert).map(|(id, _)| id)
    }

    /// The slot whose best action the pet performs.
    pub fn answer(&self) -> Option<Slot> {
        self.scopes.first()?.answer
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn memory_slots(&self) -> impl ExactSizeIterator<Item = Slot> {
        self.memories.iter().map(|(slot, _)| *slot)
    }

    /// For each of this program's memories, the one of an older program that it carries on from.
    pub fn memories_from(&self, older: &Self) -> Vec<Option<usize>> {
        let keys = older.memories.iter().enumerate().map(|(index, (_, key))| (key, index));
        let index_of: rustc_hash::FxHashMap<&MemoryKey, usize> = keys.collect();
        self.memories.iter().map(|(_, key)| index_of.get(key).copied()).collect()
    }

    /// The node that each row of a remembering op gets its advice from.
    pub fn row_sources(&self, memory: usize) -> Vec<Option<NodeId>> {
        let op = self.op(self.memories[memory].0);
        let operands = op.operands.iter().zip(op.ports.iter());
        let rows = operands.filter(|(_, id)| id.row.is_some() && id.port.flow == Flow::Offers);
        rows.map(|(operand, _)| Some(self.op(operand.wire()?).node)).collect()
    }

    pub fn headings(&self) -> &NotebookPages {
        &self.headings
    }

    pub fn signalling(&self) -> &Signalling {
        &self.signalling
    }

    /// Whether the top expert has it, itself or through others, with nothing on the way switched off.
    pub(super) fn is_in_use(&self, slot: Slot) -> bool {
        self.outward_from(slot).all(|op| !op.is_off)
            && self.outward_from(slot).any(|op| op.scope == ScopeId::TOP)
    }

    /// Whether what a pet learnt under this heading, with an older program, still makes sense.
    pub fn keeps_heading(&self, older: &Self, name: &str) -> bool {
        let shape = |program: &Self| program.headings.get(name).map(|heading| heading.wire_type.shape());
        shape(self) == shape(older)
    }

    /// Whether any op measures how long pets have been still.
    pub fn counts_stillness(&self) -> bool {
        self.counts_stillness
    }

    pub fn varying_dials(&self) -> &[VaryingDial] {
        &self.varying_dials
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The op, and then the ops of the nodes that it is inside, out to the top.
    pub fn outward_from(&self, slot: Slot) -> impl Iterator<Item = &Op> {
        std::iter::successors(Some(self.op(slot)), |op| Some(self.op(self.scope(op.scope).user?)))
    }

    /// The ids from the top expert down to this op, unless it is in an expert that nothing uses.
    pub fn path_to(&self, slot: Slot) -> Option<Vec<NodeId>> {
        let mut ops: Vec<&Op> = self.outward_from(slot).collect();
        ops.reverse();
        (ops[0].scope == ScopeId::TOP).then(|| ops.iter().map(|op| op.node).collect())
    }

    /// How many experts this use is inside.
    pub fn depth(&self, scope: ScopeId) -> usize {
        self.scope(scope).depth
    }

    /// The first wired port that carries the same shape as the node gives. It is what takes the
    /// node's place when the node is switched off or deleted.
    pub fn through_port(&self, slot: Slot) -> Option<usize> {
        let shape = self.wire_type(slot).shape()?;
        let mut wires = self.op(slot).wires();
        wires.find(|(_, source, _)| self.wire_type(*source).shape() == Some(shape)).map(|(index, ..)| index)
    }
}
