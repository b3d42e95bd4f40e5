//! Hands the graph to egui_graph for one frame, and notes what the pointer did there.

use std::collections::BTreeSet;

use egui::accesskit::Role;
use egui::{Color32, Frame, LayerId, Popup, Rect, Response, Sense, Ui, UiBuilder};
use egui_graph::edge::Edge;
use egui_graph::node::{EdgeEvent, Node};
use egui_graph::{EdgesCtx, Graph, NodesCtx, ResizeBehavior, SocketKind, SocketResponses, View};

use super::camera::{Camera, ZOOM_RANGE};
use super::controls::{self, Controls, Intent};
use super::culling::{Cast, paint_from_afar};
use super::geometry::{Geometry, WIRE_SHAPE};
use super::graph_painter::GraphPainter;
use super::graph_view::{GraphView, Positions};
use super::node_layout::{Look, NodeLayout};
use super::{Canvas, Scene, bars};
use crate::app::common::value_view;
use crate::app::state::palette_item;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::brain::{Edit, NodeId, Socket};
use crate::language::tr;
use crate::workspace::WireRef;
use crate::workspace::compound_edits::Anchor;

/// What happened on the graph during one frame.
#[derive(Default)]
pub(super) struct Shown {
    pub layer: Option<LayerId>,
    pub background: Option<Response>,
    pub pressed_pin: Option<Anchor>,
    pub dragged_part: Option<Part>,
    pub has_moved_nodes: bool,
    pub intents: Vec<Intent>,
    clicked_part: Option<Part>,
    positions: Positions,
    hovered_wire: Option<(NodeId, Option<Socket>)>,
    clicked_wire: Option<(NodeId, Option<Socket>)>,
}

/// What the nodes and wires of one frame are drawn from.
struct Pass<'a> {
    canvas: &'a Canvas,
    scene: &'a Scene<'a>,
    graph_painter: GraphPainter<'a>,
    cast: Cast,
}

impl Canvas {
    pub(super) fn show_graph(&mut self, ui: &mut Ui, scene: &Scene, requests: &mut Requests) -> Shown {
        self.to_screen = self.camera.to_screen(self.viewport, ui.pixels_per_point());
        let scene_rect = self.to_screen.inverse() * self.viewport;
        let cast = self.cast(ui);
        let layout = cast
            .live
            .iter()
            .filter_map(|part| Some((part.graph_id(), *self.geometry.positions.get(part)?)))
            .collect();
        let mut view = View { scene_rect, layout };
        let graph = Graph::new("canvas")
            .background(false)
            .dot_grid(false)
            .zoom_range(ZOOM_RANGE)
            .resize_behavior(ResizeBehavior::MaintainView)
            .selected_nodes(self.selection.iter().map(|part| part.graph_id()).collect());
        let graph_painter = GraphPainter::new(&self.graph_view, scene.session, scene.travel);
        let pass = Pass { canvas: self, scene, graph_painter, cast };
        let (mut shown, mut moved) = (Shown::default(), None);
        let response = graph.show(&mut view, ui, |ui, show| {
            shown.layer = Some(ui.layer_id());
            widgets::tell_transform(ui, self.to_screen);
            paint_dots(ui, self.camera.zoom);
            let show = show.nodes(ui, |nodes, ui| pass.nodes(ui, nodes, &mut shown, requests));
            if shown.positions.iter().any(|(part, at)| self.geometry.positions.get(part) != Some(at)) {
                let mut positions = self.geometry.positions.clone();
                positions.append(&mut shown.positions);
                moved = Some(Geometry::new(&self.graph_view, positions));
            }
            show.edges(ui, |edges, ui| {
                pass.wires(ui, edges, moved.as_ref().unwrap_or(&self.geometry), &mut shown, requests)
            });
        });
        if let Some(geometry) = moved {
            self.geometry = geometry;
        }
        if view.scene_rect != scene_rect {
            (self.camera, self.is_fitted) = (Camera::showing(view.scene_rect, self.viewport), false);
            ui.ctx().request_repaint();
        }
        if let Some(ids) = response.selection_changed {
            self.selection = self
                .graph_view
                .layouts
                .keys()
                .copied()
                .filter(|part| ids.contains(&part.graph_id()))
                .collect();
            self.selected_wire = None;
        }
        // egui_graph misses a tap whose press and release fall in one frame.
        let (is_tap, is_adding) = ui.input(|input| (input.pointer.primary_pressed(), input.modifiers.ctrl));
        if is_tap && (shown.clicked_part.is_some() || response.response.clicked()) {
            let tapped: BTreeSet<Part> = shown.clicked_part.into_iter().collect();
            (self.selection, self.selected_wire) =
                (if is_adding { &self.selection ^ &tapped } else { tapped }, None);
        }
        // It also keeps a whole selection when one of its nodes is clicked, in case a drag follows.
        if let Some(part) = shown.clicked_part.filter(|_| !is_adding) {
            self.selection = BTreeSet::from([part]);
        }
        if let Some((node, socket)) = shown.clicked_wire.take() {
            requests.push(Request::TogglePin(WireRef { place: scene.session.place.clone(), node }));
            (self.selection, self.selected_wire) = (BTreeSet::new(), socket);
        } else if response.response.clicked() {
            self.selected_wire = None;
        }
        self.hovered_wire = shown.hovered_wire.as_ref().map(|(node, _)| *node);
        Shown { background: Some(response.response), has_moved_nodes: response.nodes_moved, ..shown }
    }
}

fn paint_dots(ui: &Ui, zoom: f32) {
    let (view, colours) = (ui.clip_rect(), colours(ui.ctx()));
    ui.painter().rect_filled(view, 0.0, colours.canvas);
    let step = 28.0 * (1.0 / zoom).round().max(1.0);
    let stops = |from: f32, to: f32| {
        ((from / step).ceil() as i32..=(to / step) as i32).map(move |index| index as f32 * step)
    };
    let mut dots = egui::Mesh::default();
    for (x, y) in
        stops(view.left(), view.right()).flat_map(|x| stops(view.top(), view.bottom()).map(move |y| (x, y)))
    {
        dots.add_colored_rect(
            Rect::from_min_size(egui::pos2(x, y), egui::Vec2::splat(1.6 / zoom)),
            colours.line,
        );
    }
    ui.painter().add(dots);
}

impl Pass<'_> {
    fn graph_view(&self) -> &GraphView {
        self.graph_painter.graph_view
    }

    fn zoom_painter<'u>(&self, ui: &'u Ui) -> ZoomPainter<'u> {
        ZoomPainter { painter: ui.painter(), zoom: self.canvas.camera.zoom }
    }

    fn nodes(&self, ui: &mut Ui, nodes: &mut NodesCtx, shown: &mut Shown, requests: &mut Requests) {
        for (part, node_layout) in
            self.cast.live.iter().filter_map(|part| self.graph_view().layouts.get_key_value(part))
        {
            let node = Node::from_id(part.graph_id())
                .socket_color(Color32::TRANSPARENT)
                .max_width(node_layout.size.x)
                .animation_time(0.0);
            // egui_graph numbers its widgets in order, and a drag must outlast a change in which nodes it has.
            let ui = &mut ui.new_child(UiBuilder::new().id(egui::Id::new(("frame", part))));
            let response = node.show_or_cull(nodes, ui, |node| {
                let is_selected = node.interaction().selected || node.interaction().in_selection_rect;
                node.framed_with(Frame::NONE, |ui, sockets| {
                    let (_, frame) = ui.allocate_space(node_layout.size);
                    for (index, (_, y)) in node_layout.pins.iter().enumerate() {
                        sockets.input_at(index, frame.top() + y);
                    }
                    if node_layout.has_output() {
                        sockets.output_at(0, frame.top() + node_layout.output_y());
                    }
                    if self.cast.is_far {
                        return;
                    }
                    self.graph_painter.paint_part(self.zoom_painter(ui), *part, frame.min, is_selected, true);
                    let (graph_painter, session) = (&self.graph_painter, self.scene.session);
                    let inner =
                        &mut ui.new_child(UiBuilder::new().id(egui::Id::new(("part", part))).max_rect(frame));
                    let (intents, at) = (&mut shown.intents, frame.min);
                    Controls { graph_painter, session, requests, intents, part: *part, node_layout, at }
                        .show(inner, self.canvas.camera.zoom);
                })
            });
            let at = response.rect.min;
            shown.positions.insert(*part, at);
            if let Some(EdgeEvent::Started { kind, index }) = response.edge_event() {
                shown.pressed_pin = match kind {
                    SocketKind::Input => {
                        node_layout.pins.get(index).map(|(pin, _)| Anchor::Input(pin.socket.clone()))
                    }
                    SocketKind::Output => part.node().map(Anchor::Output),
                };
            }
            if response.inner().is_some() {
                self.pin_help(*part, node_layout, response.sockets());
                let response = widgets::labelled_as(
                    Role::Group,
                    response.into_inner().response,
                    &self.graph_view().label(*part),
                );
                shown.clicked_part = shown.clicked_part.or(response.clicked().then_some(*part));
                shown.dragged_part = shown.dragged_part.or(response.dragged().then_some(*part));
                self.respond_to_part(
                    response,
                    Controls {
                        graph_painter: &self.graph_painter,
                        session: self.scene.session,
                        requests,
                        intents: &mut shown.intents,
                        part: *part,
                        node_layout,
                        at,
                    },
                );
            }
        }
    }

    fn respond_to_part(&self, response: Response, mut controls: Controls) {
        let part = controls.part;
        if response.double_clicked() {
            controls.open();
        }
        if response.secondary_clicked() && !self.canvas.selection.contains(&part) {
            controls.requests.push(Request::Select(Some(part)));
        }
        widgets::context_menu(&response).show(|ui| self.canvas.selection_menu(ui, controls.requests));
        if controls.node_layout.look != Look::Note && !self.canvas.is_busy() {
            response.on_hover_ui(|ui| controls::show_help(ui, self.graph_view(), part));
        }
    }

    fn pin_help(&self, part: Part, node_layout: &NodeLayout, sockets: &SocketResponses) {
        let label = self.graph_view().label(part);
        let node = part.node().and_then(|id| self.graph_view().expert.nodes.get(&id));
        let kind = node.and_then(|node| node.kind());
        let help = |response: &Response, name: &str, text: &dyn Fn() -> String| {
            let response =
                widgets::labelled(response.clone(), &tr!("{node}, {name} pin", node = label, name))
                    .on_hover_cursor(egui::CursorIcon::Crosshair);
            if !self.canvas.is_busy() {
                response.on_hover_ui(|ui| {
                    palette_item::show_help(ui, name, &text(), kind.map(|kind| kind.example.text()))
                });
            }
        };
        for ((_, response), (pin, _)) in sockets.inputs().zip(&node_layout.pins) {
            let name = match (&pin.socket, node) {
                (Socket::Port(_, port), Some(node)) => node.port_label(port),
                _ => tr!("name of a pin" => "answer").to_owned(),
            };
            help(response, &name, &|| {
                format!("{} {}", pin.help, tr!("of a pin" => "It takes {values}.", values = pin.takes))
            });
        }
        if let Some(response) = sockets.output(0) {
            let gives = || match node_layout.gives {
                Some(shape) => tr!("of a pin" => "It gives {values}.", values = shape),
                None => tr!("of a pin" => "It gives whatever is wired in.").to_owned(),
            };
            help(response, tr!("name of a pin" => "output"), &|| {
                format!("{} {}", gives(), tr!("Drag from here to a dot on the left of another node."))
            });
        }
    }

    fn wires(
        &self,
        ui: &mut Ui,
        edges: &mut EdgesCtx,
        geometry: &Geometry,
        shown: &mut Shown,
        requests: &mut Requests,
    ) {
        let (canvas, graph_view) = (self.canvas, self.graph_view());
        if self.cast.is_far {
            return paint_from_afar(ui, &self.graph_painter, geometry, &canvas.selection, canvas.camera.zoom);
        }

        let pointer = ui.ctx().pointer_latest_pos().map(|at| canvas.to_screen.inverse() * at);
        let is_at_pin = pointer.is_some_and(|at| {
            geometry.bodies.values().any(|body| body.expand2(egui::vec2(12.0, 0.0)).contains(at))
        });
        let is_idle = !canvas.is_busy() && !is_at_pin;
        // How near the pointer must come to a wire. At a pin, the pin comes first.
        ui.style_mut().interaction.interact_radius = if is_at_pin { 0.0 } else { 7.0 };
        for (wire, wire_path) in graph_view.wires.iter().zip(&geometry.wire_paths) {
            if canvas.loose_wire.as_ref().is_some_and(|loose| loose.pulled_off.as_ref() == Some(&wire.to)) {
                continue;
            }
            if !self.cast.has(wire) {
                if ui.is_rect_visible(wire_path.bounds()) {
                    self.graph_painter.paint_wire(self.zoom_painter(ui), wire, &wire_path.points, false);
                }
                continue;
            }
            let is_splicing =
                canvas.splice.as_ref().is_some_and(|(socket, edit)| *socket == wire.to && edit.is_some());
            let is_hot = is_splicing
                || canvas.selected_wire.as_ref() == Some(&wire.to)
                || canvas.hovered_wire == Some(wire.from);
            let (from, to) = wire.ends();
            let mut is_selected = false;
            let edge = Edge::new(from, to, &mut is_selected).shape(WIRE_SHAPE).waypoints(&wire_path.via);
            let response = edge.show_with(edges, ui, |ui, _| {
                self.graph_painter.paint_wire(self.zoom_painter(ui), wire, &wire_path.points, is_hot)
            });
            if is_idle {
                self.respond_to_wire(&response, (wire.from, Some(wire.to.clone())), shown, requests);
            }
        }
        let resting = geometry
            .bodies
            .iter()
            .filter(|(part, body)| !self.cast.live.contains(part) && ui.is_rect_visible(**body));
        for (part, at) in resting.filter_map(|(part, _)| geometry.positions.get_key_value(part)) {
            self.graph_painter.paint_part(self.zoom_painter(ui), *part, *at, false, false);
        }
        self.tags(ui, geometry, shown, requests);
    }

    fn tags(&self, ui: &Ui, geometry: &Geometry, shown: &mut Shown, requests: &mut Requests) {
        let (canvas, graph_view) = (self.canvas, self.graph_view());
        for (index, tag) in geometry.tags.iter().enumerate().filter(|(_, tag)| ui.is_rect_visible(tag.room)) {
            let socket = tag.wire.map(|index| graph_view.wires[index].to.clone());
            if socket.is_some() && canvas.loose_wire.as_ref().is_some_and(|loose| loose.pulled_off == socket)
            {
                continue;
            }
            let Some(text) = self.graph_painter.paint_tag(
                self.zoom_painter(ui),
                tag,
                canvas.hovered_wire == Some(tag.from),
            ) else {
                continue;
            };
            let response = ui.interact(tag.room, ui.id().with(("value", index)), Sense::click());
            let response = widgets::labelled(
                response,
                &tr!("{node} gives {value}", node = graph_view.label(Part::Node(tag.from)), value = text),
            );
            if !canvas.is_busy() {
                self.respond_to_wire(&response, (tag.from, socket), shown, requests);
            }
        }
        if let Some(slot) = shown.hovered_wire.as_ref().and_then(|(node, _)| graph_view.slot(*node)) {
            value_view::show_at_pointer(ui.ctx(), self.scene.session, slot);
        }
    }

    fn respond_to_wire(
        &self,
        response: &Response,
        wire: (NodeId, Option<Socket>),
        shown: &mut Shown,
        requests: &mut Requests,
    ) {
        if let Some(socket) = &wire.1 {
            widgets::context_menu(response).show(|ui| {
                if ui.button(bars::REMOVE_WIRE.text()).clicked() {
                    requests.edit(self.graph_view().name(), Edit::Set(socket.clone(), None));
                }
            });
        }
        if response.clicked() {
            shown.clicked_wire = Some(wire);
        } else if response.hovered()
            && !response.ctx.input(|input| input.pointer.any_down())
            && !Popup::is_any_open(&response.ctx)
        {
            shown.hovered_wire = Some(wire);
        }
    }
}
