//! One use of an expert, named in a way that outlasts edits.

use crate::brain::NodeId;
use crate::compile::{Program, ScopeId};
use crate::nodes::Slot;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// The expert that the way starts from, if it is an unused one rather than the top.
    root: Option<String>,
    /// The node that was opened at each level.
    uses: Vec<NodeId>,
}

impl Place {
    pub fn of(program: &Program, scope: ScopeId) -> Self {
        let users: Vec<_> =
            program.scope(scope).user.into_iter().flat_map(|user| program.outward_from(user)).collect();
        let root = users.last().map_or(scope, |op| op.scope);
        Self {
            root: (root != ScopeId::TOP).then(|| program.scope(root).expert.to_string()),
            uses: users.iter().rev().map(|op| op.node).collect(),
        }
    }

    /// The scopes on the way here, as far as they still exist. There is always at least one.
    pub fn trail(&self, program: &Program) -> Vec<ScopeId> {
        let root = self.root.as_ref().and_then(|name| program.scope_of(name)).unwrap_or(ScopeId::TOP);
        let mut uses = self.uses.iter();
        std::iter::successors(Some(root), |scope| program.scope(*scope).inner.get(uses.next()?).copied())
            .collect()
    }

    /// This use or, if it is gone, the nearest one that it was inside.
    pub fn nearest(&self, program: &Program) -> ScopeId {
        self.trail(program).last().copied().unwrap_or_default()
    }

    pub fn find(&self, program: &Program) -> Option<ScopeId> {
        Some(self.nearest(program)).filter(|scope| Self::of(program, *scope) == *self)
    }

    /// Follows an unused expert to its new name.
    pub fn rename_root(&mut self, from: &str, to: &str) {
        if self.root.as_deref() == Some(from) {
            self.root = Some(crate::text::squeeze(to));
        }
    }
}

/// The value that leaves one node in one use of its expert.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WireRef {
    pub place: Place,
    pub node: NodeId,
}

impl WireRef {
    pub fn slot(&self, program: &Program) -> Option<Slot> {
        program.scope(self.place.find(program)?).slot(self.node)
    }
}
