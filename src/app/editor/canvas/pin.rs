//! Pins. The shape and the colour both tell the type.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::app::ui::theme::colours;
use crate::value::{Shape, Shapes};

/// The shape to draw for a port that takes these: the usual one, or none if it could be several.
pub fn usual_shape(takes: Shapes) -> Option<Shape> {
    let mut plain = takes.iter().filter(|shape| !Shapes::EACH.has(*shape));
    match (plain.next(), plain.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

pub fn paint(painter: &Painter, at: Pos2, shape: Option<Shape>) {
    let colours = colours(painter.ctx());
    let (colour, rim) = (colours.wire(shape), Stroke::new(1.0, colours.panel));
    let circle = |at: Pos2, radius: f32| _ = painter.circle(at, radius, colour, rim);
    let polygon = |at: Pos2, corners: &[Vec2]| {
        painter.add(egui::Shape::convex_polygon(
            corners.iter().map(|corner| at + *corner).collect(),
            colour,
            rim,
        ));
    };
    let diamond = |at: Pos2, radius: f32| {
        polygon(at, &[Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| way * radius))
    };
    let stack = [vec2(0.0, -4.0), vec2(0.0, 4.0)];
    match shape {
        Some(Shape::Number) => circle(at, 5.8),
        Some(Shape::YesNo) => diamond(at, 7.5),
        Some(Shape::Things) => {
            _ = painter.rect(
                Rect::from_center_size(at, Vec2::splat(11.0)),
                1.5,
                colour,
                rim,
                StrokeKind::Outside,
            )
        }
        Some(Shape::Actions) => polygon(at, &[vec2(-5.5, -7.0), vec2(7.5, 0.0), vec2(-5.5, 7.0)]),
        Some(Shape::EachNumber) => {
            for offset in stack {
                circle(at + offset, 4.2);
            }
        }
        Some(Shape::EachYesNo) => {
            for offset in stack {
                diamond(at + offset, 5.5);
            }
        }
        None => _ = painter.circle(at, 4.5, colours.panel, Stroke::new(1.8, colour)),
    }
}

/// The ring round a pin that a dragged wire would fit.
pub fn paint_glow(painter: &Painter, at: Pos2, colour: Color32) {
    painter.circle(at, 11.0, colour.gamma_multiply(0.22), Stroke::new(1.5, colour));
}
