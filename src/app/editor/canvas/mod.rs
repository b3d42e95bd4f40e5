//! The canvas: one use of one expert as nodes and wires, on egui_graph.

mod adding;
mod arranging;
mod bars;
mod camera;
mod choosing;
mod commands;
mod controls;
mod culling;
mod drawing;
mod geometry;
mod gestures;
mod graph;
mod graph_painter;
mod graph_view;
mod joining;
mod lettering;
mod miniature;
mod node_layout;
pub mod pin;
mod row_dragging;
mod settling;
mod side_by_side;
mod touch;
mod wiring;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

use egui::emath::TSTransform;
use egui::{Context, Pos2, Rect, Ui};

use crate::app::state::idea::Idea;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::state::player::Travel;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::brain::{Edit, NodeId, Socket};
use crate::workspace::WireRef;
use crate::workspace::compound_edits::Anchor;
use adding::NodeSearch;
use camera::Camera;
use choosing::BlankChooser;
use geometry::Geometry;
use graph_view::{GraphView, Positions};
use wiring::LooseWire;

pub use drawing::saving_brain;
pub use miniature::Miniature;
pub use side_by_side::SideBySide;

pub const FOOTER_HEIGHT: f32 = 42.0;

/// What the canvas is given for one frame.
pub struct Scene<'a> {
    pub session: &'a Session,

    pub palette_items: &'a [PaletteItem],
    pub travel: Travel,
    /// Whether the tour is telling the learner what to do.
    pub is_guided: bool,
    pub is_lesson: bool,
    /// What to suggest next.
    pub idea: Option<Idea>,
}

pub struct Canvas {
    graph_view: GraphView,
    geometry: Geometry,
    /// Positions for the parts that the brain has none for.
    guessed: Positions,
    camera: Camera,
    /// Whether the camera is still as Zoom to fit left it, and so should follow the window's size.
    is_fitted: bool,
    cameras_left: BTreeMap<String, Camera>,
    viewport: Rect,
    to_screen: TSTransform,
    selection: BTreeSet<Part>,
    selected_wire: Option<Socket>,
    hovered_wire: Option<NodeId>,
    loose_wire: Option<LooseWire>,
    /// The wire that the thing being dragged lies over, and the edit that would splice it in.
    splice: Option<(Socket, Option<Edit>)>,
    search: Option<NodeSearch>,
    chooser: Option<BlankChooser>,
    /// For one drag. Otherwise a finger slides the canvas.
    finger_draws_a_box: bool,
}

impl Canvas {
    pub fn new(ctx: &Context, session: &Session) -> Self {
        let graph_view = GraphView::new(ctx, session.species(), session.scope());
        let mut guessed = Positions::new();
        Self {
            geometry: Geometry::new(&graph_view, arranging::complete(&graph_view, &mut guessed)),
            graph_view,
            guessed,
            camera: Camera::default(),
            is_fitted: true,
            cameras_left: BTreeMap::new(),
            viewport: Rect::ZERO,
            to_screen: TSTransform::IDENTITY,
            selection: BTreeSet::new(),
            selected_wire: None,
            hovered_wire: None,
            loose_wire: None,
            splice: None,
            search: None,
            chooser: None,
            finger_draws_a_box: false,
        }
    }

    /// Catches up with an edit, or with the opening of another expert.
    pub fn follow(&mut self, ctx: &Context, session: &Session) {
        if self.graph_view.is_of(ctx, session.species(), session.scope()) {
            return;
        }
        let place_of = |graph_view: &GraphView| {
            crate::workspace::Place::of(graph_view.species.program(), graph_view.scope)
        };
        let is_renamed = session.brain().expert(self.graph_view.name()).is_none()
            && place_of(&self.graph_view) == session.place;
        if self.graph_view.name() != session.expert_name() && !is_renamed {
            return self.move_on(ctx, session);
        }
        let old =
            std::mem::replace(&mut self.graph_view, GraphView::new(ctx, session.species(), session.scope()));
        self.geometry =
            Geometry::new(&self.graph_view, arranging::complete(&self.graph_view, &mut self.guessed));
        (self.loose_wire, self.splice, self.search, self.chooser) = Default::default();
        let view = self.to_screen.inverse() * self.viewport;
        let has_grown = old.layouts.len() < self.graph_view.layouts.len()
            || old.wires != self.graph_view.wires
            || old.language != self.graph_view.language;
        // The view moves only if it must, since the learner may be about to click the next blank.
        if self.is_fitted && has_grown && !view.contains_rect(self.geometry.bounds()) {
            self.fit_while_readable(ctx);
            self.reveal_newly_wired(&old);
        }
        self.selection.retain(|part| self.graph_view.layouts.contains_key(part));
        self.selected_wire.take_if(|socket| self.graph_view.expert.source_of(socket).is_none());
        let new: BTreeSet<Part> =
            self.graph_view.layouts.keys().copied().filter(|part| !old.layouts.contains_key(part)).collect();
        if !new.is_empty() {
            self.select(new);
        }
    }

    fn move_on(&mut self, ctx: &Context, session: &Session) {
        let left = std::mem::replace(self, Self::new(ctx, session));
        self.cameras_left = left.cameras_left;
        if !left.is_fitted {
            self.cameras_left.insert(left.graph_view.name().to_owned(), left.camera);
        }
        self.viewport = left.viewport;
        self.fit_by_itself(ctx);
        if let Some(camera) = self.cameras_left.remove(self.graph_view.name()) {
            (self.camera, self.is_fitted) = (camera, false);
        }
    }

    /// Selects these parts, and pans to them if they are out of view.
    pub fn select(&mut self, parts: BTreeSet<Part>) {
        if let Some(area) =
            parts.iter().filter_map(|part| self.geometry.bodies.get(part).copied()).reduce(Rect::union)
        {
            self.camera.reveal(area, self.viewport);
        }
        (self.selection, self.selected_wire) = (parts, None);
    }

    /// Someone who has asked for bigger text would rather pan than have the nodes shrink again.
    fn fit_by_itself(&mut self, ctx: &Context) {
        self.zoom_to_fit();
        if ctx.zoom_factor() > 1.0 {
            self.camera.zoom = 1.0;
        }
    }

    /// A brain that grows too wide keeps its answer in view, since the rules before that say it all.
    fn fit_while_readable(&mut self, ctx: &Context) {
        const LEAST_READABLE_ZOOM: f32 = 0.8;
        let was_readable = self.camera.zoom >= LEAST_READABLE_ZOOM;
        self.fit_by_itself(ctx);
        if let Some(answer) = self.geometry.bodies.get(&Part::Answer)
            && was_readable
            && self.camera.zoom < LEAST_READABLE_ZOOM
        {
            self.camera.zoom = LEAST_READABLE_ZOOM;
            self.camera.reveal(*answer, self.viewport);
        }
    }

    /// The node that has just been given a wire is the one that the learner is working on.
    fn reveal_newly_wired(&mut self, old: &GraphView) {
        let wires = self.graph_view.wires.iter().filter(|wire| !old.wires.contains(wire));
        let part = wires.map(|wire| Part::holding(&wire.to)).find(|part| old.layouts.contains_key(part));
        if let Some(body) = part.and_then(|part| self.geometry.bodies.get(&part)) {
            self.camera.reveal(*body, self.viewport);
        }
    }

    fn zoom_to_fit(&mut self) {
        let mut content = self.geometry.bounds();
        if self.graph_view.expert.nodes.is_empty() {
            // Room to build on the left, and for rules to grow downward.
            content.extend_with(content.min + egui::vec2(-arranging::LONE_ANSWER.x, 170.0));
        }
        (self.camera, self.is_fitted) = (Camera::fitting(content, self.viewport), true);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
        let frame =
            egui::Frame::NONE.fill(colours(ui.ctx()).canvas).inner_margin(egui::Margin::symmetric(14, 4));
        let footer = egui::Panel::bottom("canvas footer")
            .frame(frame)
            .show_separator_line(false)
            .exact_size(FOOTER_HEIGHT);
        footer.show(ui, |ui| self.footer(ui, scene, requests));
        let viewport = ui.available_rect_before_wrap();
        if viewport.width() < 40.0 || viewport.height() < 40.0 {
            return;
        }
        if std::mem::replace(&mut self.viewport, viewport) != viewport && self.is_fitted {
            self.fit_by_itself(ui.ctx());
        }
        let shown = self.show_graph(ui, scene, requests);
        self.handle_gestures(ui, &shown, scene, requests);
        self.invite(ui, scene, requests);
    }

    /// Whether the keyboard belongs to a search, or a wire is in the hand.
    pub fn is_busy(&self) -> bool {
        self.search.is_some() || self.chooser.is_some() || self.loose_wire.is_some()
    }

    pub fn hovered_wire(&self, session: &Session) -> Option<WireRef> {
        Some(WireRef { place: session.place.clone(), node: self.hovered_wire? })
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn zoom(&self) -> f32 {
        self.camera.zoom
    }

    pub fn selection(&self) -> &BTreeSet<Part> {
        &self.selection
    }

    /// Maps the canvas's own coordinates, which its widgets report, to the screen's.
    pub fn to_screen(&self) -> TSTransform {
        self.to_screen
    }

    pub fn pin_on_screen(&self, pin: &Anchor) -> Option<Pos2> {
        Some(self.to_screen * self.geometry.pin(&self.graph_view, pin)?)
    }

    pub fn parts_on_screen(&self) -> impl Iterator<Item = (Part, Rect)> {
        self.geometry.bodies.iter().map(|(part, body)| (*part, self.to_screen * *body))
    }

    /// The room for each value, with the node that it comes from.
    pub fn values_on_screen(&self) -> impl Iterator<Item = (NodeId, Rect)> {
        self.geometry.tags.iter().map(|tag| (tag.from, self.to_screen * tag.room))
    }

    /// The wires that run behind some node.
    pub fn hidden_wires(&self) -> impl Iterator<Item = &Socket> {
        let wire_paths = self.graph_view.wires.iter().zip(&self.geometry.wire_paths);
        wire_paths
            .filter(|(wire, wire_path)| self.geometry.hidden_length(wire, wire_path) > 0)
            .map(|(wire, _)| &wire.to)
    }

    /// Like `place`, and then lets the caller move things about on the graph as it will be.
    fn place_and_shift(
        &self,
        ctx: &Context,
        edit: Edit,
        shift: impl FnOnce(&GraphView, &mut Positions),
        requests: &mut Requests,
    ) {
        let placed = Edit::All(vec![self.graph_view.arrange(&self.geometry.positions), edit]);
        let shifted = self.graph_view.sandbox().after(&placed).ok().map(|sandbox| {
            let graph_view = GraphView::new(ctx, sandbox.species(), sandbox.scope());
            let mut positions = arranging::complete(&graph_view, &mut Positions::new());
            shift(&graph_view, &mut positions);
            graph_view.arrange(&positions)
        });
        requests.edit(self.graph_view.name(), Edit::All([placed].into_iter().chain(shifted).collect()));
    }

    /// Asks for an edit that puts something on the canvas. That counts as arranging the expert, so
    /// the positions that were only guessed are stored with it.
    fn place(&self, edit: Edit, requests: &mut Requests) {
        requests.edit(
            self.graph_view.name(),
            Edit::All(vec![self.graph_view.arrange(&self.geometry.positions), edit]),
        );
    }
}
