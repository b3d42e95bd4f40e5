//! The Explore page: ready projects, each with a picture and a question.

use std::sync::LazyLock;

use egui::{Align2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::explore_picture;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::request::Requests;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::files::built_in;
use crate::language::{localised, tr};
use crate::sim::Project;

const GAP: f32 = 14.0;
const NARROWEST_CARD: f32 = 290.0;
const PICTURE_HEIGHT: f32 = 118.0;
const CARD_HEIGHT: f32 = 208.0;

/// Read when the page is first opened. A test shows that they all can be.
static PROJECTS: LazyLock<Vec<Project>> =
    LazyLock::new(|| built_in::projects_to_explore().unwrap_or_default());

pub fn show(ui: &mut Ui, requests: &mut Requests) {
    ui.horizontal(|ui| {
        widgets::as_heading(
            ui.label(RichText::new(tr!("name of a page" => "Explore")).font(fonts::bold(24.0))),
        );
        ui.label(
            RichText::new(tr!("Pick a question. You get your own copy, to change as you like."))
                .size(15.0)
                .weak(),
        );
    });
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let columns = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).max(1.0) as usize;
        let width = (ui.available_width() - GAP * (columns - 1) as f32) / columns as f32;
        for row in PROJECTS.chunks(columns) {
            ui.horizontal(|ui| {
                for project in row.iter().filter(|project| card(ui, project, width)) {
                    requests.push(OpenRequest::Ready(project.clone()));
                }
            });
        }
    });
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, project: &Project, width: f32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    let (colours, painter, name) = (colours(ui.ctx()), ui.painter(), localised(&project.world.name));
    let is_hot = response.hovered() || response.has_focus();
    let edge = if is_hot { Stroke::new(2.0, colours.selection) } else { Stroke::new(1.0, colours.line) };
    painter.rect(rect, 14.0, if is_hot { colours.field } else { colours.panel }, edge, StrokeKind::Inside);
    let picture = Rect::from_min_size(rect.min + Vec2::splat(7.0), vec2(width - 14.0, PICTURE_HEIGHT));
    if ui.is_rect_visible(picture) {
        explore_picture::paint(&painter.with_clip_rect(picture), picture, project);
    }
    let asks = localised(project.workbench.question.as_ref().map_or("", |question| &question.asks));
    let lines = [
        (widgets::one_line(ui.ctx(), &name, fonts::bold(17.0), width - 28.0), 9.0),
        (widgets::few_lines(ui.ctx(), &asks, fonts::plain(14.5), width - 28.0, 2), 35.0),
    ];
    for (text, down) in lines {
        widgets::paint_line(
            painter,
            picture.left_bottom() + vec2(7.0, down),
            Align2::LEFT_TOP,
            text,
            colours.ink,
        );
    }
    widgets::labelled(response, &tr!("Explore {world}: {question}", world = name, question = asks)).clicked()
}
