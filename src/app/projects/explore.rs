//! The Explore page: ready projects, each with a picture and a question.

use egui::{Align2, Mesh, Painter, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::common::pet_sprite::Sprite;
use crate::app::common::sprites;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::request::Requests;
use crate::app::ui::chart::ramp;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::Cue;
use crate::digest::Digest;
use crate::sim::Project;

const GAP: f32 = 14.0;
const NARROWEST_CARD: f32 = 330.0;
const PICTURE_HEIGHT: f32 = 146.0;
const CARD_HEIGHT: f32 = 240.0;

pub fn show(ui: &mut Ui, projects: &[Project], requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("Explore").font(fonts::bold(24.0)));
        ui.label(
            RichText::new("Pick a question. You get your own copy, to change as you like.").size(15.0).weak(),
        );
    });
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let columns = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).max(1.0) as usize;
        let width = (ui.available_width() - GAP * (columns - 1) as f32) / columns as f32;
        for row in projects.chunks(columns) {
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
    let (colours, painter, name) = (colours(ui.ctx()), ui.painter(), &project.world.name);
    let is_hot = response.hovered() || response.has_focus();
    let edge = if is_hot { Stroke::new(2.0, colours.selection) } else { Stroke::new(1.0, colours.line) };
    painter.rect(rect, 14.0, if is_hot { colours.field } else { colours.panel }, edge, StrokeKind::Inside);
    let picture = Rect::from_min_size(rect.min + Vec2::splat(7.0), vec2(width - 14.0, PICTURE_HEIGHT));
    paint_picture(&painter.with_clip_rect(picture), picture, project);
    let asks = project.workbench.question.as_ref().map_or("", |question| &question.asks);
    let lines = [
        (widgets::one_line(ui.ctx(), name, fonts::bold(17.0), width - 28.0), 9.0),
        (widgets::few_lines(ui.ctx(), asks, fonts::plain(14.5), width - 28.0, 2), 35.0),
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
    widgets::labelled(response, &format!("Explore {name}: {asks}")).clicked()
}

/// Made from the project itself: its ground, its kinds of pet, and what their babies differ in.
fn paint_picture(painter: &Painter, rect: Rect, project: &Project) {
    paint_ground(painter, rect, project);
    let (brain, others) = (project.brain(), project.others());
    let pets: u8 = if project.world.rules().has_births() { 5 } else { 2 } - u8::from(!others.is_empty());
    let (differs, places) = (brain.inherited().next().is_some(), f32::from(pets) + others.len() as f32);
    let place =
        |index: f32| rect.lerp_inside(vec2((index + 0.6) / (places + 0.2), 0.6 + 0.07 * (index * 2.4).sin()));
    for (index, member) in others.iter().enumerate() {
        let hunter = Sprite { cue: Some(Cue::Brave), facing: 0.0, ..Sprite::of(&member.brain) };
        hunter.paint(painter, place(index as f32), 27.0);
    }
    for pet in 0..pets {
        let (along, own) = (f32::from(pet) / f32::from(pets.max(2) - 1), Sprite::of(brain));
        let at = place(f32::from(pet) + others.len() as f32);
        let cue = if pet == 0 && !others.is_empty() { Cue::Frightened } else { Cue::Content };
        let is_baby = !differs && pets > 2 && pet % 2 == 1;
        let radius = if is_baby { 14.0 } else { 23.0 };
        for streak in (0..pet).filter(|_| brain.build.speed_varies > 0.0) {
            let y = at.y - 10.0 + 7.0 * f32::from(streak);
            painter.hline(
                at.x - 30.0 - 16.0 * along..=at.x - 26.0,
                y,
                Stroke::new(2.5, egui::Color32::WHITE),
            );
        }
        let colour = if differs { ramp(0.25 + 0.7 * along) } else { own.colour };
        Sprite { colour, cue: Some(cue), ..own }.paint(painter, at + vec2(0.0, 23.0 - radius), radius);
    }
}

fn paint_ground(painter: &Painter, rect: Rect, project: &Project) {
    let (colours, has_grass) = (colours(painter.ctx()), project.world.has_grass());
    painter.rect_filled(rect, 10.0, if has_grass { colours.pasture } else { colours.grass });
    let (dice, mut tufts) = (Digest::new().with_bytes(project.world.name.as_bytes()), Mesh::default());
    let fraction = |index: u64, axis: u64| dice.with(index).with(axis).fraction() as f32;
    for index in (0..46).filter(|_| has_grass) {
        let foot =
            rect.shrink(16.0).lerp_inside(vec2(fraction(index, 0), fraction(index, 1))) + vec2(0.0, 8.0);
        sprites::add_tuft(&mut tufts, foot, 13.0, colours.blade);
    }
    painter.add(tufts);
    for index in (0..4_u8).filter(|_| !has_grass) {
        let (across, luck) = (0.1 + 0.27 * f32::from(index), fraction(index.into(), 0));
        sprites::tree(
            painter,
            rect.lerp_inside(vec2(across, 0.2 + 0.08 * luck)),
            19.0,
            f64::from(4.0 + 12.0 * luck),
        );
        sprites::rock(painter, rect.lerp_inside(vec2(across + 0.1 * luck - 0.04, 0.9)), 9.0, index.into());
    }
}
