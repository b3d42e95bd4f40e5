//! Keeps a big graph quick. egui_graph spends time on every node that it is handed, in view or not, so it
//! gets only those that the learner could touch on this frame.

use std::collections::BTreeSet;

use egui::{Color32, Mesh, Popup, Pos2, Rect, Ui, Vec2};

use super::Canvas;
use super::geometry::Geometry;
use super::graph_painter::GraphPainter;
use super::graph_view::Wire;
use super::node_layout::TITLE_HEIGHT;
use crate::app::state::part::Part;
use crate::app::ui::theme::colours;

/// With more parts than this in view, their words are too small to read.
const MOST_IN_DETAIL: usize = 90;
/// In screen points.
const NEAR_THE_POINTER: f32 = 24.0;

pub(super) struct Cast {
    pub live: BTreeSet<Part>,
    /// Whether the parts are painted as plain boxes.
    pub is_far: bool,
}

impl Cast {
    pub fn has(&self, wire: &Wire) -> bool {
        self.live.contains(&Part::Node(wire.from)) && self.live.contains(&Part::holding(&wire.to))
    }
}

impl Canvas {
    pub(super) fn cast(&self, ui: &Ui) -> Cast {
        let bodies = &self.geometry.bodies;
        if bodies.len() <= MOST_IN_DETAIL {
            return Cast { live: bodies.keys().copied().collect(), is_far: false };
        }
        let pointer = ui.input(|input| input.pointer.clone());
        let view = self.to_screen.inverse() * self.viewport;
        let within =
            |area: Rect| bodies.iter().filter(move |(_, body)| body.intersects(area)).map(|(part, _)| *part);
        let is_far = within(view).count() > MOST_IN_DETAIL;
        // A drag may be a box round any of them, a menu or a field may belong to any, and a finger gives no warning.
        let is_in_use = !is_far
            && (Popup::is_any_open(ui.ctx())
                || ui.input(|input| input.has_touch_screen())
                || ui.memory(|memory| memory.focused().is_some()));
        let near = |at: Pos2| {
            self.to_screen.inverse() * Rect::from_center_size(at, Vec2::splat(2.0 * NEAR_THE_POINTER))
        };
        let area = if is_in_use || pointer.primary_down() || pointer.primary_released() {
            view
        } else {
            pointer.latest_pos().map_or(Rect::NOTHING, near)
        };
        let wires = self.graph_view.wires.iter().zip(&self.geometry.wire_paths).filter(|(_, wire_path)| {
            !is_far
                && wire_path.bounds().intersects(area)
                && wire_path.points.iter().any(|point| area.contains(*point))
        });
        let ends = wires.flat_map(|(wire, _)| [Part::Node(wire.from), Part::holding(&wire.to)]);
        Cast { live: within(area).chain(ends).chain(self.selection.iter().copied()).collect(), is_far }
    }
}

/// Boxes and straight lines, with the path of the action lit.
pub(super) fn paint_from_afar(
    ui: &Ui,
    graph_painter: &GraphPainter,
    geometry: &Geometry,
    selection: &BTreeSet<Part>,
    zoom: f32,
) {
    let (view, colours, mut mesh) = (ui.clip_rect(), colours(ui.ctx()), Mesh::default());
    for (wire, wire_path) in graph_painter.graph_view.wires.iter().zip(&geometry.wire_paths) {
        if let (true, [from, .., to]) = (wire_path.bounds().intersects(view), wire_path.points.as_slice()) {
            let (width, strength) = if graph_painter.is_wire_lit(wire) { (2.5, 1.0) } else { (1.0, 0.5) };
            add_line(
                &mut mesh,
                [*from, *to],
                width / zoom,
                graph_painter.colour_from(colours, wire.from).gamma_multiply(strength),
            );
        }
    }
    for (part, body) in geometry.bodies.iter().filter(|(_, body)| body.intersects(view)) {
        let edge = graph_painter.edge(colours, *part);
        let (width, colour) =
            if selection.contains(part) { (2.0, colours.selection) } else { (edge.width, edge.color) };
        mesh.add_colored_rect(body.expand(width / zoom), colour);
        mesh.add_colored_rect(*body, colours.panel);
        mesh.add_colored_rect(
            body.with_max_y(body.top() + TITLE_HEIGHT),
            graph_painter.title_colours(colours, *part).0,
        );
    }
    ui.painter().add(mesh);
}

fn add_line(mesh: &mut Mesh, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
    let (first, side) = (mesh.vertices.len() as u32, (to - from).normalized().rot90() * width / 2.0);
    for at in [from + side, from - side, to + side, to - side] {
        mesh.colored_vertex(at, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}
