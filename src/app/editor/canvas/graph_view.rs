//! One use of an expert as laid-out nodes and wires, made again when the brain, fonts or language change.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Context, Pos2, pos2};

use super::node_layout::{Look, NodeLayout};
use super::wording::Wording;
use crate::app::editor::pictures::icon_of;
use crate::app::state::part::Part;
use crate::app::ui::{fonts, icons};
use crate::brain::{Edit, Expert, NodeId, Position, Role, Socket};
use crate::compile::ScopeId;
use crate::language::{Language, localised, tr};
use crate::nodes::Slot;
use crate::sim::Species;
use crate::workspace::compound_edits::EditSandbox;

impl Part {
    pub(super) fn graph_id(self) -> egui_graph::NodeId {
        egui_graph::NodeId(match self {
            Self::Node(id) => id.0.into(),
            Self::Answer => 1 << 32,
            Self::Note(index) => (2 << 32) + index as u64,
        })
    }
}

pub type Positions = BTreeMap<Part, Pos2>;

pub fn stored(at: Pos2) -> Position {
    Position::new(at.x.into(), at.y.into())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wire {
    pub from: NodeId,
    pub to: Socket,
    /// Which of its part's pins the socket is.
    pub pin: usize,
}

impl Wire {
    pub(super) fn ends(&self) -> ((egui_graph::NodeId, usize), (egui_graph::NodeId, usize)) {
        ((Part::Node(self.from).graph_id(), 0), (Part::holding(&self.to).graph_id(), self.pin))
    }
}

pub struct GraphView {
    pub species: Species,
    pub scope: ScopeId,
    pub expert: Arc<Expert>,
    pub layouts: BTreeMap<Part, NodeLayout>,
    pub wires: Vec<Wire>,
    font_edition: usize,
    pub language: Language,
}

impl GraphView {
    pub fn new(ctx: &Context, species: &Species, scope: ScopeId) -> Self {
        let name = &species.program().scope(scope).expert;
        let expert = species.brain().experts.get(&**name).cloned().unwrap_or_default();
        let wording = Wording { species, scope, sandbox: EditSandbox::new(species, scope) };
        let mut layouts: BTreeMap<Part, NodeLayout> = BTreeMap::new();
        for (id, node) in &expert.nodes {
            let look = match node.role {
                Role::Kind(kind) => Look::Catalogue(kind.group),
                Role::Expert(_) => Look::Expert,
                Role::Unknown(_) => Look::Unknown,
            };
            let node_layout = NodeLayout::new(
                ctx,
                look,
                (icon_of(species.brain().picture_of(node)), wording.title(*id, node)),
                wording.lines(*id, node),
                wording.wire_type(*id).shape(),
            );
            layouts.insert(Part::Node(*id), node_layout);
        }
        let (icon, title) = match scope {
            ScopeId::TOP => (icons::PAW_PRINT, tr!("Pet does").to_owned()),
            _ => (icon_of(expert.wording.picture), localised(name).into_owned()),
        };
        layouts.insert(Part::Answer, NodeLayout::answer(ctx, icon, title, wording.answer_pin(expert.says)));
        layouts.extend(
            expert
                .notes
                .iter()
                .enumerate()
                .map(|(index, note)| (Part::Note(index), NodeLayout::note(ctx, &localised(&note.text)))),
        );
        let pins = layouts.values().flat_map(|node_layout| node_layout.pins.iter().enumerate());
        let wires = pins.filter_map(|(index, (pin, _))| {
            let from = expert.source_of(&pin.socket).filter(|from| expert.nodes.contains_key(from))?;
            Some(Wire { from, to: pin.socket.clone(), pin: index })
        });
        Self {
            wires: wires.collect(),
            species: species.clone(),
            scope,
            expert,
            layouts,
            font_edition: fonts::edition(ctx),
            language: Language::current(),
        }
    }

    pub fn is_of(&self, ctx: &Context, species: &Species, scope: ScopeId) -> bool {
        Arc::ptr_eq(self.species.brain(), species.brain())
            && self.scope == scope
            && self.font_edition == fonts::edition(ctx)
            && self.language == Language::current()
    }

    pub fn name(&self) -> &str {
        &self.species.program().scope(self.scope).expert
    }

    pub fn sandbox(&self) -> EditSandbox {
        EditSandbox::new(&self.species, self.scope)
    }

    pub fn slot(&self, node: NodeId) -> Option<Slot> {
        self.species.program().scope(self.scope).slot(node)
    }

    /// The id of a note's text field.
    pub fn note_id(&self, index: usize) -> egui::Id {
        egui::Id::new((self.name(), Part::Note(index)))
    }

    /// How screen readers and tests name a part.
    pub fn label(&self, part: Part) -> String {
        let title = self.layouts.get(&part).map_or("", |node_layout| &node_layout.title.piece.text);
        match part {
            Part::Node(id) => tr!("{title} node {number}", title, number = id),
            Part::Answer => tr!("{title} answer", title),
            Part::Note(index) => tr!("Note {number}", number = index + 1),
        }
    }

    /// The positions that the brain has for these parts, which may be none of them.
    pub fn stored_positions(&self) -> Positions {
        let stored = |part: &Part| match part {
            Part::Node(id) => self.species.brain().layout.get(id).copied(),
            Part::Answer => self.expert.answer_at,
            Part::Note(index) => self.expert.notes.get(*index).map(|note| note.at),
        };
        self.layouts
            .keys()
            .filter_map(|part| stored(part).map(|at| (*part, pos2(at.x as f32, at.y as f32))))
            .collect()
    }

    /// The edit that stores these positions.
    pub fn arrange(&self, positions: &Positions) -> Edit {
        let nodes = positions.iter().filter_map(|(part, at)| Some((part.node()?, stored(*at)))).collect();
        let mut notes = self.expert.notes.clone();
        for (index, note) in notes.iter_mut().enumerate() {
            note.at = positions.get(&Part::Note(index)).copied().map_or(note.at, stored);
        }
        Edit::All(vec![
            Edit::Arrange { nodes, answer: positions.get(&Part::Answer).copied().map(stored) },
            Edit::SetNotes(notes),
        ])
    }
}
