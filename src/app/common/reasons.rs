//! Shows an explanation, with each phrase a link to its node.

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, Ui};

use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::compile::Program;
use crate::explain::{Followed, Words};
use crate::language::tr;
use crate::workspace::Place;

pub fn show(ui: &mut Ui, sentences: &[Words], program: &Program, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(0.0, 1.0);
        for sentence in sentences {
            for phrase in &sentence.0 {
                let text = RichText::new(&phrase.text).size(13.0);
                let Some(op) = phrase.about.map(|slot| program.op(slot)) else {
                    ui.label(text);
                    continue;
                };
                let response = ui.add(Label::new(text.color(colours.link)).sense(Sense::click()));
                if widgets::labelled(response, &phrase.text)
                    .on_hover_cursor(egui::CursorIcon::PointingHand)
                    .clicked()
                {
                    requests.push(Request::Show(Place::of(program, op.scope), Some(op.node)));
                }
            }
            ui.label(RichText::new(" ").size(13.0));
        }
    });
}

/// What became of the item that is being followed.
pub fn story(ui: &mut Ui, session: &Session, item: Followed, requests: &mut Requests) {
    ui.horizontal(|ui| {
        // Two lines' room, so that the canvas does not jump as the story changes.
        ui.set_height(36.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Pill::new(tr!("Stop following")).icon(icons::X)).clicked() {
                requests.push(Request::Follow(None));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                let story = session.explainer().map(|explainer| explainer.story_of(item));
                ScrollArea::vertical()
                    .max_height(36.0)
                    .min_scrolled_height(0.0)
                    .show(ui, |ui| show(ui, story.as_slice(), session.program(), requests));
            });
        });
    });
}
