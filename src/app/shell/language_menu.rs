//! The choice of language. It is found by its picture, since the learner may not be able to read the window.

use egui::{Align2, Button, Label, Ui, vec2};

use crate::app::state::request::{Request, Requests};
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::language::{Language, tr};

const WIDTH: f32 = 220.0;

pub fn show(ui: &mut Ui, requests: &mut Requests) {
    let button = ui.add(Pill::round(icons::GLOBE, tr!("Language")));
    if button.clicked() {
        requests.push(Request::CoverLanguageNames);
    }
    widgets::menu(&button).show(|ui| {
        ui.set_width(WIDTH);
        for language in Language::all() {
            if row(ui, language) {
                requests.push(Request::SetLanguage(language));
            }
        }
        ui.separator();
        // A menu's own layout would stretch the letters to fill each line.
        ui.vertical(|ui| ui.add(Label::new(widgets::small(Language::current().credit())).wrap()));
    });
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, language: Language) -> bool {
    let is_current = language == Language::current();
    let response = ui.add(Button::new(language.name()).selected(is_current));
    // Painted, so that a screen reader is given the name alone.
    if is_current {
        let (at, ink) = (response.rect.right_center() - vec2(8.0, 0.0), ui.visuals().selection.stroke.color);
        ui.painter().text(at, Align2::RIGHT_CENTER, icons::CHECK, fonts::icon(16.0), ink);
    }
    response.clicked()
}
