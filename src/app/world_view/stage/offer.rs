//! Says so when the world on the screen is not the one that is kept, and offers to make it so.

use std::collections::BTreeMap;

use egui::Painter;

use super::banners::Banners;
use super::camera::Lens;
use super::{View, things};
use crate::app::common::sprites;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::widgets::{self, Pill};
use crate::language::tr;
use crate::world::{Mark, marks_after};

pub fn show(banners: &mut Banners, view: &View, requests: &mut Requests) {
    let workspace = &view.session.workspace;
    let (words, label, request) = if workspace.has_loose_placements() {
        (
            tr!("Should your world always start this way?"),
            tr!("Yes, and start again"),
            Request::KeepPlacements,
        )
    } else if workspace.shows_another_world() && !view.is_in_a_lesson {
        (tr!("Your world was different back then."), tr!("Back to my world"), Request::ReturnToProject)
    } else {
        return;
    };
    banners.add("offer", |ui| {
        ui.horizontal(|ui| {
            if ui.add(Pill::new(label).strong(true)).clicked() {
                requests.push(request);
            }
            if workspace.has_loose_placements()
                && widgets::labelled(ui.add(Pill::new(tr!("No"))), tr!("Do not keep it")).clicked()
            {
                requests.push(Request::ForgetPlacements);
            }
        });
        widgets::speak(ui.label(words));
    });
}

/// Trees, rocks and walls that are on offer show faintly wherever this run lacks them.
pub fn paint_loose(painter: &Painter, lens: &Lens, session: &Session) {
    let mut faint = painter.clone();
    faint.set_opacity(0.4);
    let marks = marks_after(BTreeMap::new(), session.workspace.loose_placements());
    for (square, mark) in marks.into_iter().filter(|(square, _)| session.world().ground().is_free(*square)) {
        let at = lens.to_screen(square.centre());
        match mark {
            _ if !lens.rect.expand(lens.scale).contains(at) => {}
            Mark::Tree => things::paint_tree(&faint, lens, square, 0.0),
            Mark::Wall => _ = faint.rect_filled(lens.square_area(square), 0.0, sprites::BRICK),
            _ => things::paint_rock(&faint, lens, square),
        }
    }
}
