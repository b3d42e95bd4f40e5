//! A brain and every edit to it. Does not know how a brain runs or is drawn.

mod dial;
mod edit;
mod expert;
mod fragment;
mod grouping;
mod hierarchy;
mod naming;
mod node;
mod outfit;
mod rows;
mod rulebook;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;

pub use dial::Dial;
pub use edit::{Edit, EditError, Socket};
pub use expert::{Cue, Expert, Note};
pub use hierarchy::Hierarchy;
pub use naming::{LONGEST_NAME, UNNAMED, name_meant, stored_name, unused_name};
pub use node::{Node, NodeId, Role, Setting};
pub use outfit::{BodyPart, Garment, Outfit};
pub use rulebook::Clause;
pub use wording::{Wording, agreeing};

use crate::language::{stored, tr};
use crate::limits::Limit;
use crate::nodes::Picture;
use crate::world::Build;

/// A place on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl Position {
    /// Further out than this, the canvas could not draw sharply.
    const FURTHEST: f64 = 1e6;

    pub fn new(x: f64, y: f64) -> Self {
        let whole = |value: f64| value.clamp(-Self::FURTHEST, Self::FURTHEST).round() as i32;
        Self { x: whole(x), y: whole(y) }
    }

    /// This position, once whatever was at `from` has moved to `to`.
    fn moved(self, from: Self, to: Self) -> Self {
        Self::new(f64::from(self.x - from.x + to.x), f64::from(self.y - from.y + to.y))
    }

    /// The top left corner of a box round them all.
    fn corner_of(positions: impl IntoIterator<Item = Self>) -> Option<Self> {
        positions.into_iter().reduce(|a, b| Self { x: a.x.min(b.x), y: a.y.min(b.y) })
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// The outline that a species is drawn with. It has no effect on a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Figure {
    #[default]
    Round,
    Horned,
    Shelled,
    Winged,
    Rabbit,
    Fox,
    Ant,
    Bird,
    Firefly,
    Blob,
    Deer,
}

impl Figure {
    pub const ALL: [Self; 11] = [
        Self::Round,
        Self::Horned,
        Self::Shelled,
        Self::Winged,
        Self::Rabbit,
        Self::Fox,
        Self::Ant,
        Self::Bird,
        Self::Firefly,
        Self::Blob,
        Self::Deer,
    ];

    /// As files write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Round => "round",
            Self::Horned => "horned",
            Self::Shelled => "shelled",
            Self::Winged => "winged",
            Self::Rabbit => "rabbit",
            Self::Fox => "fox",
            Self::Ant => "ant",
            Self::Bird => "bird",
            Self::Firefly => "firefly",
            Self::Blob => "blob",
            Self::Deer => "deer",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Round => tr!("a pet's shape" => "Round"),
            Self::Horned => tr!("a pet's shape" => "Horned"),
            Self::Shelled => tr!("a pet's shape" => "Shelled"),
            Self::Winged => tr!("a pet's shape" => "Winged"),
            Self::Rabbit => tr!("a pet's shape" => "Rabbit"),
            Self::Fox => tr!("a pet's shape" => "Fox"),
            Self::Ant => tr!("a pet's shape" => "Ant"),
            Self::Bird => tr!("a pet's shape" => "Bird"),
            Self::Firefly => tr!("a pet's shape" => "Firefly"),
            Self::Blob => tr!("a pet's shape" => "Blob"),
            Self::Deer => tr!("a pet's shape" => "Deer"),
        }
    }
}

/// A set of named experts, one of them on top. Copies share the experts that they have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    pub name: String,
    pub author: String,
    pub colour: Option<Colour>,
    pub figure: Figure,
    pub outfit: Outfit,
    pub build: Build,
    pub top: String,
    pub dials: IndexMap<String, Dial>,
    pub experts: IndexMap<String, Arc<Expert>>,
    pub layout: BTreeMap<NodeId, Position>,
    /// Ids below this have been used, and are never used again.
    pub next_id: u32,
}

impl Brain {
    pub fn empty(name: &str) -> Self {
        let top = stored!("Brain").to_owned();
        Self {
            name: name.to_owned(),
            author: String::new(),
            colour: None,
            figure: Figure::default(),
            outfit: Outfit::default(),
            build: Build::USUAL,
            dials: IndexMap::new(),
            experts: IndexMap::from([(top.clone(), Arc::default())]),
            top,
            layout: BTreeMap::new(),
            next_id: 1,
        }
    }

    pub fn expert(&self, name: &str) -> Option<&Expert> {
        self.experts.get(name).map(Arc::as_ref)
    }

    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.experts.values().flat_map(|expert| expert.nodes.iter().map(|(id, node)| (*id, node)))
    }

    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.experts.values().find_map(|expert| expert.nodes.get(&id))
    }

    /// The picture of a node of this brain, or of one that could be added to it.
    pub fn picture_of(&self, node: &Node) -> Option<Picture> {
        match node.expert() {
            Some(name) => self.expert(name)?.wording.picture,
            None => node.picture(),
        }
    }

    /// How many nodes use this expert.
    pub fn use_count(&self, expert: &str) -> usize {
        self.nodes().filter(|(_, node)| node.expert() == Some(expert)).count()
    }

    /// What `next_id` is when a file leaves it out.
    pub fn id_after_highest(&self) -> u32 {
        self.nodes().map(|(id, _)| id.0.saturating_add(1)).max().unwrap_or(1)
    }

    /// Whether nothing differs but the count of used ids.
    pub fn is_same_as(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self == &Self { next_id: self.next_id, ..other.clone() }
    }

    /// Whether nothing differs but the names of the brain and its nodes, wording, notes, looks and positions.
    pub fn is_wired_like(&self, other: &Self) -> bool {
        let is_alike = |ours: &Arc<Expert>, theirs: &Arc<Expert>| {
            Arc::ptr_eq(ours, theirs) || ours.is_wired_like(theirs)
        };
        (&self.top, &self.dials, self.build) == (&other.top, &other.dials, other.build)
            && self.experts.keys().eq(other.experts.keys())
            && self.experts.values().zip(other.experts.values()).all(|(ours, theirs)| is_alike(ours, theirs))
    }

    /// Hands out ids that no node has had. A node's id is also its random stream, so they avoid the
    /// streams in use too, and the ids that wires to nowhere are still pointing at.
    fn take_ids(&mut self, count: usize) -> Result<Vec<NodeId>, Limit> {
        let mut mentioned: BTreeSet<u32> = self.experts.values().filter_map(|it| Some(it.says?.0)).collect();
        for (_, node) in self.nodes() {
            mentioned.extend(node.wires().map(|(_, id)| id.0).chain(node.stream().map(|it| it as u32)));
        }
        let free = (self.next_id..u32::MAX).filter(|id| !mentioned.contains(id));
        let ids: Vec<NodeId> = free.take(count).map(NodeId).collect();
        if ids.len() < count {
            return Err(Limit::NodeIds);
        }
        self.next_id = ids.last().map_or(self.next_id, |last| last.0 + 1);
        Ok(ids)
    }

    fn expert_mut(&mut self, name: &str) -> Result<&mut Expert, EditError> {
        self.experts.get_mut(name).map(Arc::make_mut).ok_or(EditError::Gone)
    }

    fn node_mut(&mut self, id: NodeId) -> Result<&mut Node, EditError> {
        let owner = self.experts.values_mut().find(|expert| expert.nodes.contains_key(&id));
        owner.and_then(|expert| Arc::make_mut(expert).nodes.get_mut(&id)).ok_or(EditError::Gone)
    }

    /// Changes every node that passes the test, and leaves the experts without one shared.
    fn change_nodes(&mut self, is_wanted: impl Fn(&Node) -> bool, mut change: impl FnMut(&mut Node)) {
        for expert in self.experts.values_mut().filter(|expert| expert.nodes.values().any(&is_wanted)) {
            Arc::make_mut(expert).nodes.values_mut().filter(|node| is_wanted(node)).for_each(&mut change);
        }
    }
}
