//! The gestures that egui_graph leaves to us: wiring, splicing, dropping, and panning over nodes.

use egui::{
    Context, DragAndDrop, Id, Key, LayerId, Order, Painter, PointerButton, Pos2, Rect, Ui, Vec2, vec2,
};

use super::adding::NodeSearch;
use super::choosing::{BlankChooser, Picked};
use super::controls::Intent;
use super::graph::Shown;
use super::graph_view::{GraphView, Positions, stored};
use super::wiring::{Hand, Landing, LooseWire};
use super::{Canvas, Scene, arranging, settling};
use crate::app::common::command_button::command_button;
use crate::app::state::command::{CanvasCommand, Command};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::picker::Picker;
use crate::app::ui::{fingers, widgets};
use crate::brain::{Edit, NodeId, Socket};
use crate::language::tr;
use crate::workspace::Bridged;
use crate::workspace::compound_edits::Anchor;

/// From a dropped node's position to the pointer that dropped it.
const GRIP: Vec2 = vec2(40.0, 14.0);

impl Canvas {
    pub(super) fn handle_gestures(&mut self, ui: &Ui, shown: &Shown, scene: &Scene, requests: &mut Requests) {
        self.fill_blanks(ui.ctx(), &shown.intents, scene, requests);
        let (Some(background), Some(layer)) = (&shown.background, shown.layer) else { return };
        if let Some(picked) = self.search.as_mut().and_then(|search| search.show(ui.ctx())) {
            self.search = None;
            if let Some(edit) = picked {
                self.place(edit, requests);
            }
        }
        widgets::context_menu(background).show(|ui| {
            let commands = [
                CanvasCommand::AddNode.into(),
                CanvasCommand::AddNote.into(),
                Command::Paste,
                CanvasCommand::Tidy.into(),
                CanvasCommand::ZoomToFit.into(),
            ];
            for command in commands {
                command_button(ui, command, true, requests);
            }
            if fingers::are_in_use(ui.ctx()) && ui.button(tr!("Select several")).clicked() {
                self.finger_draws_a_box = true;
                requests.push(Request::Notify(tr!("Drag a box round them.").to_owned()));
            }
        });
        self.pan_with_fingers(background, shown.pressed_pin.is_some());
        // A finger that lifts is gone at once, and this is where it last was.
        let Some(on_screen) = ui.ctx().pointer_interact_pos() else {
            self.loose_wire.take_if(|_| !ui.input(|input| input.pointer.primary_down()));
            return;
        };
        let pointer = self.to_screen.inverse() * on_screen;
        let is_over = self.viewport.contains(on_screen)
            && ui.ctx().layer_id_at(on_screen).is_none_or(|it| it.order == Order::Background);
        if is_over && !background.contains_pointer() {
            self.scroll_over_node(ui, pointer);
        }
        if background.dragged_by(PointerButton::Secondary) {
            self.camera.pan(ui.input(|input| input.pointer.delta()));
            self.is_fitted = false;
        }
        if background.double_clicked()
            && self.geometry.part_at(pointer).is_none()
            && shown.pressed_pin.is_none()
        {
            self.open_search(scene.palette_items, None, on_screen);
        }
        if let Some(pin) = &shown.pressed_pin {
            let is_finger = ui.input(|input| input.any_touches());
            let hand = if is_finger { Hand::Finger { zoom: self.camera.zoom } } else { Hand::Pointer };
            self.loose_wire =
                Some(LooseWire::new(&self.graph_view, scene.palette_items, pin.clone(), pointer, hand));
        }
        self.drag_wire(ui, layer, on_screen, scene, requests);
        match DragAndDrop::payload::<PaletteItem>(ui.ctx()) {
            Some(palette_item) if is_over => self.drag_palette_item(ui, &palette_item, pointer, requests),
            _ => self.drag_parts(ui.ctx(), shown, requests),
        }
    }

    fn fill_blanks(&mut self, ctx: &Context, intents: &[Intent], scene: &Scene, requests: &mut Requests) {
        if let Some(picked) = self.chooser.as_mut().and_then(|chooser| chooser.show(ctx))
            && let Some((chooser, picked)) = self.chooser.take().zip(picked)
        {
            match (picked, chooser.socket.node()) {
                (Picked::Filling(edit), Some(user)) => self.place_and_line_up(ctx, user, edit, requests),
                (Picked::Filling(edit), None) => self.place(edit, requests),
                (Picked::Wrapping(socket, edit), _) => self.place_in_wire(ctx, &socket, edit, requests),
            }
        }
        for intent in intents {
            match intent {
                Intent::Choose(socket) => self.open_chooser(ctx, socket, scene),
                Intent::Rows(user, edit) => self.place_and_line_up(ctx, *user, edit.clone(), requests),
            }
        }
    }

    fn open_chooser(&mut self, ctx: &Context, socket: &Socket, scene: &Scene) {
        let part = Part::holding(socket);
        let Some((layout, at)) = self.graph_view.layouts.get(&part).zip(self.geometry.positions.get(&part))
        else {
            return;
        };
        self.chooser = layout.slots.iter().find(|slot| slot.socket == *socket).map(|slot| {
            let picker = Picker::beside(
                ctx,
                tr!("Type what you want…"),
                self.to_screen * slot.rect.translate(at.to_vec2()),
            );
            BlankChooser::new(&self.graph_view, scene.palette_items, socket.clone(), picker)
        });
    }

    /// For an edit that puts a new node into the wire to this socket.
    fn place_in_wire(&self, ctx: &Context, socket: &Socket, edit: Edit, requests: &mut Requests) {
        let make_room = |graph_view: &GraphView, positions: &mut Positions| {
            _ = settling::into_wire(graph_view, positions, socket)
        };
        self.place_and_shift(ctx, edit, make_room, requests);
    }

    fn place_and_line_up(&self, ctx: &Context, user: NodeId, edit: Edit, requests: &mut Requests) {
        let line_up = |graph_view: &GraphView, positions: &mut Positions| {
            _ = settling::line_up(graph_view, positions, user)
        };
        self.place_and_shift(ctx, edit, line_up, requests);
        requests.push(Request::Select(None));
    }

    /// egui_graph pans and zooms only while the pointer is over empty canvas.
    fn scroll_over_node(&mut self, ui: &Ui, pointer: Pos2) {
        let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        if scroll != Vec2::ZERO || pinch != 1.0 {
            self.camera.pan(scroll);
            self.camera.zoom_about(pointer, pinch);
            self.is_fitted = false;
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn open_search(
        &mut self,
        palette_items: &[PaletteItem],
        anchor: Option<&Anchor>,
        on_screen: Pos2,
    ) {
        // The new node's pin should come to lie about where the wire was let go.
        let back = if matches!(anchor, Some(Anchor::Input(_))) { 130.0 } else { 0.0 };
        let view = (self.to_screen.inverse() * self.viewport).shrink(8.0);
        let wanted = (self.to_screen.inverse() * on_screen - vec2(back, GRIP.y * 2.0)).max(view.min);
        // A tight place where the learner pointed is better than a roomy one far off.
        let body = Rect::from_min_size(wanted, vec2(110.0, 90.0));
        let fits = view.contains_rect(body) && !self.geometry.bodies.values().any(|it| it.intersects(body));
        let at = if fits { stored(wanted) } else { self.room_near(wanted, body.size()) };
        self.search = Some(NodeSearch::new(&self.graph_view, palette_items, anchor, at, on_screen));
    }

    fn drag_wire(
        &mut self,
        ui: &Ui,
        graph_layer: LayerId,
        on_screen: Pos2,
        scene: &Scene,
        requests: &mut Requests,
    ) {
        let Some(mut wire) =
            self.loose_wire.take().filter(|_| !ui.input(|input| input.key_pressed(Key::Escape)))
        else {
            return;
        };
        let pointer = self.to_screen.inverse() * on_screen;
        if ui.input(|input| input.pointer.primary_down()) {
            let above_nodes = LayerId::new(Order::Middle, graph_layer.id.with("loose wire"));
            ui.ctx().set_transform_layer(above_nodes, self.to_screen);
            let painter =
                Painter::new(ui.ctx().clone(), above_nodes, self.to_screen.inverse() * self.viewport);
            if let Some(reason) = wire.paint(&painter, &self.graph_view, &self.geometry, pointer) {
                let tooltip = egui::Tooltip::always_open(
                    ui.ctx().clone(),
                    ui.layer_id(),
                    Id::new("refusal"),
                    egui::PopupAnchor::Pointer,
                );
                tooltip.gap(18.0).show(|ui| ui.label(reason));
            }
            self.loose_wire = Some(wire);
            return;
        }
        match wire.let_go(&self.graph_view, &self.geometry, pointer) {
            Landing::Edit(edit) => requests.edit(self.graph_view.name(), edit),
            Landing::Bridged(socket, Bridged { edit, kind }) => {
                self.place_in_wire(ui.ctx(), &socket, edit, requests);
                requests.push(Request::Notify(tr!(
                    "A {title} node was put in, to make the wire fit.",
                    title = kind.title
                )));
            }
            Landing::Refused(reason) => requests.push(Request::Notify(reason)),
            Landing::Search(anchor) if self.viewport.contains(on_screen) => {
                self.open_search(scene.palette_items, Some(&anchor), on_screen)
            }
            Landing::Search(_) | Landing::Nowhere => {}
        }
        ui.ctx().request_repaint();
    }

    /// Notes the wire in this area, and works out the splice once for each wire that is met.
    fn seek_splice(&mut self, area: Rect, splice: impl FnOnce(&Self, &Socket) -> Option<Edit>) {
        self.splice = match (self.geometry.wire_through(&self.graph_view, area), self.splice.take()) {
            (Some(socket), Some(known)) if known.0 == socket => Some(known),
            (socket, _) => socket.map(|socket| (socket.clone(), splice(self, &socket))),
        };
    }

    /// Finishes a drag with this edit, and with the splice if there is one to make.
    fn drop_with(&mut self, ctx: &Context, edit: Edit, requests: &mut Requests) {
        let Some((socket, Some(splice))) = self.splice.take() else {
            return self.place(edit, requests);
        };
        let widen = |graph_view: &GraphView, positions: &mut Positions| {
            _ = arranging::open_gap(graph_view, positions, &socket)
        };
        self.place_and_shift(ctx, Edit::All(vec![edit, splice]), widen, requests);
    }

    fn drag_palette_item(
        &mut self,
        ui: &Ui,
        palette_item: &PaletteItem,
        pointer: Pos2,
        requests: &mut Requests,
    ) {
        let add = palette_item.edit(stored(pointer - GRIP));
        self.seek_splice(Rect::from_center_size(pointer, vec2(50.0, 28.0)), |canvas, socket| {
            let (sandbox, node) = canvas.graph_view.sandbox().with_new_node(&add)?;
            sandbox.splice(node, socket)
        });
        if ui.input(|input| input.pointer.primary_released()) {
            self.drop_with(ui.ctx(), add, requests);
        }
    }

    fn drag_parts(&mut self, ctx: &Context, shown: &Shown, requests: &mut Requests) {
        if shown.has_moved_nodes {
            return self.drop_with(ctx, Edit::All(Vec::new()), requests);
        }
        // Only a node with no wires is spliced, so that moving things about never rewires a brain.
        let is_unwired = |node: &NodeId| {
            !self.graph_view.wires.iter().any(|wire| wire.from == *node || wire.to.node() == Some(*node))
        };
        let dragged = shown
            .dragged_part
            .and_then(Part::node)
            .filter(|node| self.selection.len() == 1 && is_unwired(node));
        match dragged.and_then(|node| Some((node, *self.geometry.bodies.get(&Part::Node(node))?))) {
            Some((node, body)) => {
                self.seek_splice(body, |canvas, socket| canvas.graph_view.sandbox().splice(node, socket))
            }
            None => self.splice = None,
        }
    }
}
