//! The pet's portrait, and the picker of colours and figures that it opens.

use egui::{PopupCloseBehavior, Response, Sense, Stroke, Ui, Vec2, vec2};

use crate::app::common::pet_colours::{PET_COLOURS, pet_colour, stored_colour};
use crate::app::common::pet_sprite::Sprite;
use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::brain::{Brain, Edit, Figure};
use crate::language::tr;

pub const PORTRAIT_SIZE: f32 = 42.0;

pub fn portrait(ui: &mut Ui, brain: &Brain, requests: &mut Requests) {
    let own = Sprite::of(brain);
    let response = swatch(ui, own, tr!("Choose a colour"), false);
    // It stays open, so that one look after another can be tried on.
    widgets::menu(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        widgets::heading(ui, tr!("Colour"));
        ui.horizontal(|ui| {
            for (name, colour) in PET_COLOURS {
                if swatch(ui, Sprite { colour, ..own }, name.text(), colour == pet_colour(brain)).clicked() {
                    requests.edit(&brain.top, Edit::Recolour(stored_colour(colour)));
                }
            }
        });
        widgets::heading(ui, tr!("of a pet" => "Shape"));
        for row in Figure::ALL.chunks(6) {
            ui.horizontal(|ui| {
                // Room for wings.
                ui.spacing_mut().item_spacing.x = 12.0;
                for &figure in row {
                    let name = figure.label();
                    if swatch(ui, Sprite { figure, ..own }, name, figure == brain.figure).clicked() {
                        requests.edit(&brain.top, Edit::SetFigure(figure));
                    }
                }
            });
        }
    });
}

fn swatch(ui: &mut Ui, sprite: Sprite, label: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(PORTRAIT_SIZE), Sense::click());
    let colours = colours(ui.ctx());
    if is_chosen || response.hovered() || response.has_focus() {
        let edge = if is_chosen { Stroke::new(2.0, colours.selection) } else { Stroke::NONE };
        ui.painter().circle(rect.center(), PORTRAIT_SIZE / 2.0 - 1.0, colours.field, edge);
    }
    sprite.paint(ui.painter(), rect.center() + vec2(0.0, 3.0), 12.5);
    widgets::labelled(response, label).on_hover_text(label)
}
