//! The canvas under fingers, which are broader than a pin and come in twos.

use egui::{Event, Pos2, Response, TouchPhase};

use super::Canvas;
use crate::app::ui::fingers;
use crate::workspace::compound_edits::Anchor;

/// How far from a pin, in points on the screen, a finger may land and still take hold of it.
const FINGER_REACH: f32 = 22.0;

impl Canvas {
    /// Moves a press that a finger makes near a pin onto that pin, before anything else sees it.
    pub fn guide_finger(&self, events: &mut [Event]) {
        let lands = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Start, .. });
        if !events.iter().any(lands) {
            return;
        }
        for event in events {
            if let Event::PointerButton { pos, pressed: true, .. } | Event::PointerMoved(pos) = event {
                *pos = self.pin_near(*pos).unwrap_or(*pos);
            }
        }
    }

    /// A finger that is well inside a node is meant for the node.
    fn pin_near(&self, finger: Pos2) -> Option<Pos2> {
        let is_on_node =
            self.parts_on_screen().any(|(_, body)| body.shrink2(egui::vec2(12.0, 0.0)).contains(finger));
        let pins = self.graph_view.layouts.iter().flat_map(|(part, node_layout)| {
            node_layout
                .pins
                .iter()
                .map(|(pin, _)| Anchor::Input(pin.socket.clone()))
                .chain(part.node().map(Anchor::Output))
        });
        let near =
            pins.filter_map(|pin| self.pin_on_screen(&pin)).filter(|at| at.distance(finger) <= FINGER_REACH);
        let nearest = near.min_by(|a, b| a.distance(finger).total_cmp(&b.distance(finger)));
        nearest.filter(|at| !is_on_node && self.viewport.contains(*at))
    }

    /// egui_graph zooms with a pinch, but does not pan with it. With one finger it draws a box, which comes to
    /// nothing while the canvas keeps up with the finger.
    pub(super) fn pan_with_fingers(&mut self, background: &Response, is_on_a_pin: bool) {
        let ctx = &background.ctx;
        let is_wiring = is_on_a_pin || self.loose_wire.is_some();
        if background.dragged() && fingers::are_in_use(ctx) && !is_wiring && !self.finger_draws_a_box {
            self.camera.pan(ctx.input(|input| input.pointer.delta()));
            self.is_fitted = false;
        }
        self.finger_draws_a_box &= !background.drag_stopped();
        if let Some(touch) = ctx.multi_touch().filter(|touch| self.viewport.contains(touch.start_pos)) {
            self.camera.pan(touch.translation_delta);
            (self.is_fitted, self.loose_wire) = (false, None);
        }
    }
}
