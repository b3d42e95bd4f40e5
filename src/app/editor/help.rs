//! A card that explains the wires and the gestures.

use egui::{Context, Grid, Id, Sense, Vec2, vec2};

use super::canvas::pin;
use crate::app::ui::widgets;
use crate::value::Shape;

const PINS: [(Option<Shape>, &str); 6] = [
    (Some(Shape::Number), "A number, such as hunger."),
    (Some(Shape::YesNo), "Yes, no or can't tell."),
    (Some(Shape::Things), "Trees, rocks, pets or spots, best first."),
    (Some(Shape::Actions), "Things to do, best first."),
    (Some(Shape::EachNumber), "A number for each thing in a list."),
    (None, "More than one sort fits here."),
];

const GESTURES: [(&str, &str); 11] = [
    ("Fill a blank", "Click it, and pick from the list."),
    ("Reorder rules", "Drag a rule up or down."),
    ("Wire", "Drag from one dot to another."),
    ("See what fits", "Let go of a wire on empty space."),
    ("Unwire", "Pull a wire's right end off."),
    ("Read a wire", "Point at it. Click to keep it open."),
    ("Put in a wire", "Drop a new node on the wire."),
    ("Select several", "Drag a box round them."),
    ("Move about", "Slide two fingers, or right-drag."),
    ("Zoom", "Pinch, or hold Ctrl and scroll."),
    ("Open an expert", "Double-click it."),
];

/// Returns whether it stays open.
pub fn show(ctx: &Context) -> bool {
    widgets::floating(
        ctx,
        Id::new("help"),
        "Wires and gestures",
        ctx.content_rect().center_top() + vec2(-200.0, 80.0),
        370.0,
        |ui| {
            for (shape, meaning) in PINS {
                ui.horizontal(|ui| {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                    pin::paint(ui.painter(), rect.center(), shape);
                    ui.label(meaning);
                });
            }
            ui.label(widgets::small(
                "A thick wire led to the pet's next move. A dashed one carries nothing.",
            ));
            ui.separator();
            Grid::new("gestures").min_row_height(18.0).show(ui, |ui| {
                for (aim, gesture) in GESTURES {
                    ui.label(widgets::bold(aim));
                    ui.label(gesture);
                    ui.end_row();
                }
            });
            ui.separator();
            ui.label(widgets::small("After Bill Coderre's Petworld papers of 1986 and 1988."));
        },
    )
}
