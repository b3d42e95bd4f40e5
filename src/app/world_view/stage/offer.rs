//! Says so when the world on the screen is not the one that is kept, and offers to make it so.

use egui::{Align, Frame, Layout, Margin, Rect, RichText, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icons;

use super::View;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};

pub fn show(ui: &mut Ui, stage: Rect, view: &View, requests: &mut Requests) {
    let workspace = &view.session.workspace;
    let (words, label, request) = if workspace.has_loose_placements() {
        ("Your changes to the world last for one run.", "Keep them for good", Request::KeepPlacements)
    } else if workspace.shows_another_world() && !view.is_in_a_lesson {
        ("This run is not in your own world.", "Back to my world", Request::ReturnToProject)
    } else {
        return;
    };
    // Between the tools on one side and the view's buttons on the other.
    let width = (stage.width() - 88.0).min(310.0);
    let room = Rect::from_min_size(stage.center_top() + vec2(-width / 2.0, 8.0), vec2(width, 120.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    let colours = colours(ui.ctx());
    let frame = Frame::popup(ui.style()).fill(colours.lit_wash).inner_margin(Margin::symmetric(10, 7));
    frame.show(ui, |ui| {
        widgets::speak(ui.label(RichText::new(words).size(13.0)));
        ui.horizontal(|ui| {
            if ui.add(Pill::new(label).strong(true).colour(colours.lit).height(26.0)).clicked() {
                requests.push(request);
            }
            let dismiss = Pill::round(icons::X, "Do not keep them").height(26.0);
            if workspace.has_loose_placements() && ui.add(dismiss).clicked() {
                requests.push(Request::ForgetPlacements);
            }
        });
    });
}
