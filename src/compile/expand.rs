//! Lays out one op for every node in every use of an expert.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::resolve::{ResolvedExpert, Source};
use super::{Op, Program, Scope, ScopeId, Work};
use crate::nodes::{Meaning, Operand, Slot};

/// A use of an expert that is waiting for its ops.
struct Use<'a> {
    expert: usize,
    /// The op of the node that uses it, and what that node gives to each input.
    user: Option<(Slot, &'a BTreeMap<&'a str, Source<'a>>)>,
}

pub(super) fn expand_experts(experts: &[ResolvedExpert], roots: &[usize]) -> Program {
    let mut program = Program::default();
    for root in roots {
        // Level by level, so that the first use of an expert is the one nearest to the top.
        let mut waiting = VecDeque::from([Use { expert: *root, user: None }]);
        while let Some(next) = waiting.pop_front() {
            let expert = &experts[next.expert];
            let scope = add_scope(&mut program, expert, &next);
            let inner_uses = expert.nodes.iter().enumerate().filter_map(|(index, node)| {
                let (expert, arguments) = node.uses.as_ref()?;
                Some(Use { expert: *expert, user: Some((program.scope(scope).slot_at(index), arguments)) })
            });
            waiting.extend(inner_uses);
        }
    }
    program
}

fn add_scope(program: &mut Program, expert: &ResolvedExpert, this_use: &Use) -> ScopeId {
    let id = ScopeId(program.scopes.len());
    let mut scope = Scope {
        expert: Arc::clone(&expert.name),
        user: this_use.user.map(|(slot, _)| slot),
        answer: None,
        depth: this_use.user.map_or(0, |(user, _)| program.depth(program.op(user).scope) + 1),
        inner: BTreeMap::new(),
        nodes: Arc::clone(&expert.ids),
        first: Slot(program.ops.len() as u32),
    };
    scope.answer = expert.says.map(|index| scope.slot_at(index));
    for (node, template) in expert.ids.iter().zip(&expert.nodes) {
        let operands = template.sources.iter().map(|source| match (source, this_use.user) {
            (Source::Input(name), Some((user, arguments))) => {
                let outer = program.scope(program.op(user).scope);
                arguments.get(name).map_or(Operand::Unwired, |argument| operand(argument, outer))
            }
            _ => operand(source, &scope),
        });
        let work = match template.kind.meaning {
            _ if template.is_broken => Work::GiveNothing,
            Meaning::Pass => Work::Pass(0),
            _ => Work::Run,
        };
        let op = Op {
            kind: template.kind,
            operands: operands.collect(),
            ports: Arc::clone(&template.ports),
            work,
            scope: id,
            node: *node,
            memory: None,
            is_off: template.is_off,
        };
        program.ops.push(op);
    }
    if let Some(user) = scope.user {
        let user = &mut program.ops[user.index()];
        user.operands = Box::new([scope.answer.map_or(Operand::Unwired, Operand::Wire)]);
        program.scopes[user.scope.0].inner.insert(user.node, id);
    }
    program.scopes.push(scope);
    id
}

fn operand(source: &Source, scope: &Scope) -> Operand {
    match source {
        Source::Fixed(operand) => operand.clone(),
        Source::Sibling(index) => Operand::Wire(scope.slot_at(*index)),
        Source::Input(_) => Operand::Unwired,
    }
}
