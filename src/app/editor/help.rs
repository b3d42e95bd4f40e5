//! A card that explains the wires and the gestures.

use egui::{Context, Grid, Id, Sense, Vec2, vec2};

use super::canvas::pin;
use crate::app::ui::{fingers, keys, widgets};
use crate::language::{Message, msg, tr};
use crate::value::Shape;

const PINS: [(Option<Shape>, Message); 6] = [
    (Some(Shape::Number), msg!("A number, such as hunger.")),
    (Some(Shape::YesNo), msg!("Yes, no or can't tell.")),
    (Some(Shape::Things), msg!("Trees, rocks, pets or spots, best first.")),
    (Some(Shape::Actions), msg!("Things to do, best first.")),
    (Some(Shape::EachNumber), msg!("A number for each thing in a list.")),
    (None, msg!("More than one sort fits here.")),
];

const GESTURES: [(Message, Message); 12] = [
    (msg!("Fill a blank"), msg!("Click it, and pick from the list.")),
    (msg!("Reorder rules"), msg!("Drag a rule up or down.")),
    (msg!("Remove a rule"), msg!("Click its number.")),
    (msg!("what a gesture does" => "Wire"), msg!("Drag from one dot to another.")),
    (msg!("See what fits"), msg!("Let go of a wire on empty space.")),
    (msg!("what a gesture does" => "Unwire"), msg!("Pull a wire's right end off.")),
    (msg!("Read a wire"), msg!("Point at it. Click to keep it open.")),
    (msg!("what a gesture does" => "Put in a wire"), msg!("Drop a new node on the wire.")),
    (msg!("Select several"), msg!("Drag a box round them.")),
    (msg!("Move about"), msg!("Slide two fingers, or right-drag.")),
    (msg!("what a gesture does" => "Zoom"), msg!("Pinch, or hold {ctrl} and scroll.")),
    (msg!("Open an expert"), msg!("Double-click it.")),
];

const FINGER_GESTURES: [(Message, Message); 12] = [
    (msg!("Fill a blank"), msg!("Tap it, and pick from the list.")),
    (msg!("Reorder rules"), msg!("Drag a rule up or down.")),
    (msg!("Remove a rule"), msg!("Tap the dots at its end.")),
    (msg!("what a gesture does" => "Wire"), msg!("Drag from one dot to another.")),
    (msg!("See what fits"), msg!("Let go of a wire on empty space.")),
    (msg!("what a gesture does" => "Unwire"), msg!("Pull a wire's right end off.")),
    (msg!("Read a wire"), msg!("Tap its label.")),
    (msg!("what a gesture does" => "Put in a wire"), msg!("Drop a new node on the wire.")),
    (msg!("Menus and help"), msg!("Hold your finger on a thing.")),
    (msg!("Move about"), msg!("Slide a finger on empty space.")),
    (msg!("what a gesture does" => "Zoom"), msg!("Pinch with two fingers.")),
    (msg!("Open an expert"), msg!("Tap its arrow.")),
];

/// Returns whether it stays open.
pub fn show(ctx: &Context) -> bool {
    widgets::floating(
        ctx,
        Id::new("help"),
        tr!("Wires and gestures"),
        ctx.content_rect().center_top() + vec2(-200.0, 80.0),
        370.0,
        |ui| {
            for (shape, meaning) in PINS {
                ui.horizontal(|ui| {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                    pin::paint(ui.painter(), rect.center(), shape);
                    ui.label(meaning.text());
                });
            }
            ui.label(widgets::small(tr!(
                "A thick wire led to the pet's next move. A dashed one carries nothing."
            )));
            ui.separator();
            Grid::new("gestures").min_row_height(18.0).show(ui, |ui| {
                for (aim, gesture) in if fingers::are_in_use(ctx) { FINGER_GESTURES } else { GESTURES } {
                    ui.label(widgets::bold(aim.text()));
                    ui.label(gesture.with(&[("ctrl", &keys::modifier_names().ctrl)]));
                    ui.end_row();
                }
            });
            ui.separator();
            ui.label(widgets::small(tr!("After Bill Coderre's Petworld papers of 1986 and 1988.")));
        },
    )
}
