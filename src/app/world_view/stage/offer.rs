//! Says so when the world on the screen is not the one that is kept, and offers to make it so.

use std::collections::BTreeMap;

use egui::{Align, Frame, Layout, Margin, Painter, Rect, RichText, Ui, UiBuilder, vec2};

use super::View;
use super::camera::Lens;
use crate::app::common::sprites;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::world::{Mark, marks_after};

pub fn show(ui: &mut Ui, stage: Rect, view: &View, requests: &mut Requests) -> Option<Rect> {
    let workspace = &view.session.workspace;
    let (words, label, request) = if workspace.has_loose_placements() {
        (
            "You changed the world while it ran. Should it always start this way?",
            "Yes, keep it",
            Request::KeepPlacements,
        )
    } else if workspace.shows_another_world() && !view.is_in_a_lesson {
        ("This run is not in your own world.", "Back to my world", Request::ReturnToProject)
    } else {
        return None;
    };
    // Between the tools on one side and the view's buttons on the other.
    let width = (stage.width() - 88.0).min(310.0);
    let room = Rect::from_min_size(stage.center_top() + vec2(-width / 2.0, 8.0), vec2(width, 120.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    let colours = colours(ui.ctx());
    let frame = Frame::popup(ui.style()).fill(colours.lit_wash).inner_margin(Margin::symmetric(10, 7));
    let shown = frame.show(ui, |ui| {
        widgets::speak(ui.label(RichText::new(words).size(13.0)));
        ui.horizontal(|ui| {
            if ui.add(Pill::new(label).strong(true).colour(colours.lit).height(26.0)).clicked() {
                requests.push(request);
            }
            let dismiss = Pill::new("No").height(26.0);
            if workspace.has_loose_placements()
                && widgets::labelled(ui.add(dismiss), "Do not keep it").clicked()
            {
                requests.push(Request::ForgetPlacements);
            }
        });
    });
    Some(shown.response.rect)
}

/// Trees and rocks that are on offer show faintly wherever this run lacks them.
pub fn paint_loose(painter: &Painter, lens: &Lens, session: &Session) {
    let mut faint = painter.clone();
    faint.set_opacity(0.4);
    let marks = marks_after(BTreeMap::new(), session.workspace.loose_placements());
    for (square, mark) in marks.into_iter().filter(|(square, _)| session.world().ground().is_free(*square)) {
        let at = lens.to_screen(square.centre());
        match mark {
            _ if !lens.rect.expand(lens.scale).contains(at) => {}
            Mark::Tree => sprites::tree(&faint, at, lens.scale * 0.72, 0.0),
            _ => sprites::rock(&faint, at, lens.scale * 0.52, square.column ^ square.row),
        }
    }
}
