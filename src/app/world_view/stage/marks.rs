//! Points out a wire's items in the world: rings round things, and a compass rose for steps.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::camera::Lens;
use crate::app::common::value_view;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::explain::Followed;
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::value::{Item, Value, WireType};
use crate::world::{Action, Point, Thing, World};

/// The length of the spoke for a step of weight 1.
const ROSE_RADIUS: f32 = 52.0;

pub fn paint(painter: &Painter, lens: &Lens, trace: &Trace, slot: Slot, wire_type: WireType, pet: Point) {
    let (value, colour) = (trace.value(slot), colours(painter.ctx()).wire(wire_type.shape()));
    let centre = lens.to_screen(pet);
    let mut labelled: Vec<Rect> = Vec::new();
    for (place, entry) in trace.viewpoint.best_first(value.entries()).iter().enumerate() {
        let (strength, figure) = value_view::strength_and_figure(value, entry, wire_type);
        let is_best = place == 0 && matches!(value, Value::Ranking(_));
        match (entry.item.place(), entry.item.action()) {
            (Some(at), _) => {
                // A thing outside the view is marked at the edge, on the side where it lies.
                let (at, radius) = (lens.rect.shrink(6.0).clamp(lens.to_screen(at)), lens.scale * 0.72 + 3.0);
                painter.circle_stroke(
                    at,
                    radius,
                    Stroke::new(if is_best { 3.2 } else { 1.0 + 1.2 * strength }, colour),
                );
                label(painter, lens.rect, at - vec2(0.0, radius + 9.0), &figure, colour, &mut labelled);
            }
            (_, Some(Action::Step(heading))) => {
                let way = heading.way();
                spoke(
                    painter,
                    centre,
                    vec2(way.x as f32, way.y as f32),
                    lens.pet_radius() * 1.45 + 4.0,
                    strength,
                    is_best,
                    colour,
                );
            }
            (_, Some(action)) => label(
                painter,
                lens.rect,
                centre + vec2(0.0, 30.0),
                &action.to_string(),
                colour,
                &mut labelled,
            ),
            (None, None) => {}
        }
    }
}

pub fn paint_followed(painter: &Painter, lens: &Lens, world: &World, item: Followed) {
    let at = match item.0 {
        Item::Thing(Thing::Pet { id, .. }) => world.body(id).map(|body| body.at),
        other => other.place(),
    };
    if let Some(at) = at.map(|at| lens.to_screen(at)) {
        let colour = colours(painter.ctx()).selection;
        painter.circle_stroke(at, lens.scale * 0.72 + 6.0, Stroke::new(3.0, colour));
        label(
            painter,
            lens.rect,
            at + vec2(0.0, lens.scale * 0.72 + 17.0),
            &item.0.to_string(),
            colour,
            &mut Vec::new(),
        );
    }
}

fn spoke(
    painter: &Painter,
    centre: Pos2,
    way: Vec2,
    start: f32,
    strength: f32,
    is_best: bool,
    colour: Color32,
) {
    let tip = centre + way * (start + 3.0 + ROSE_RADIUS * strength);
    let stroke =
        if is_best { Stroke::new(4.0, colour) } else { Stroke::new(2.2, colour.gamma_multiply(0.6)) };
    painter.line_segment([centre + way * start, tip], stroke);
    if is_best {
        let head = vec![tip + way * 10.0, tip - way.rot90() * 6.5, tip + way.rot90() * 6.5];
        painter.add(egui::Shape::convex_polygon(head, colour, Stroke::NONE));
    }
}

/// Better items are labelled first, and a label that would cover another is left out.
fn label(painter: &Painter, view: Rect, at: Pos2, text: &str, colour: Color32, taken: &mut Vec<Rect>) {
    let text = widgets::one_line(painter.ctx(), text, fonts::bold(12.0), 140.0);
    let size = text.size() + vec2(6.0, 0.0);
    let rect = Rect::from_center_size(view.shrink2((size / 2.0).min(view.size() / 2.0)).clamp(at), size);
    if !taken.iter().any(|other| other.intersects(rect)) {
        painter.rect_filled(rect, 4.0, colours(painter.ctx()).panel.gamma_multiply(0.85));
        widgets::paint_line(painter, rect.center(), Align2::CENTER_CENTER, text, colour);
        taken.push(rect);
    }
}
