//! The lessons as stops on a road through a meadow, with the pupil's pet at the next one.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::{Align2, Color32, Painter, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::picture;
use super::road::Road;
use crate::app::classroom::clicks::is_aimed_click;
use crate::app::classroom::prizes;
use crate::app::common::pet_sprite::{GOLD, Sprite, paint_star};
use crate::app::common::sprites;
use crate::app::state::course::Course;
use crate::app::state::request::{ClassRequest, Requests};
use crate::app::ui::theme::{colours, hex};
use crate::app::ui::widgets;
use crate::app::ui::{fonts, icons};
use crate::brain::{Brain, Cue};
use crate::digest::Digest;
use crate::language::{localised, tr};
use crate::lessons::{Lesson, Level, about};

const RADIUS: f32 = 38.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Ahead,
    Next,
    Begun,
    Done,
    DoneWithExtra,
}

impl Progress {
    fn words(self) -> &'static str {
        match self {
            Self::Ahead => tr!("progress in a lesson" => "Not started"),
            Self::Next => tr!("progress in a lesson" => "Start here"),
            Self::Begun => tr!("progress in a lesson" => "Carry on"),
            Self::Done => tr!("progress in a lesson" => "Done"),
            Self::DoneWithExtra => tr!("progress in a lesson" => "Done, with the extra"),
        }
    }

    fn is_done(self) -> bool {
        matches!(self, Self::Done | Self::DoneWithExtra)
    }
}

struct Stop<'a> {
    lesson: &'a Arc<Lesson>,
    index: usize,
    progress: Progress,
    is_next: bool,
}

pub fn show(ui: &mut Ui, course: Course, pet: &Brain, requests: &mut Requests) {
    let next = course.lessons().position(|lesson| !course.pupil.has_passed(lesson, Level::Main));
    let stops = course.lessons().enumerate().map(|(index, lesson)| {
        let progress = match [Level::Main, Level::Extra].map(|level| course.pupil.has_passed(lesson, level)) {
            [true, true] => Progress::DoneWithExtra,
            [true, false] => Progress::Done,
            _ if course.pupil.work.contains_key(&lesson.id) => Progress::Begun,
            _ if next == Some(index) => Progress::Next,
            _ => Progress::Ahead,
        };
        Stop { lesson, index, progress, is_next: next == Some(index) }
    });
    let (stops, room): (Vec<Stop>, Rect) = (stops.collect(), ui.available_rect_before_wrap());
    ui.painter().rect_filled(room, 18.0, colours(ui.ctx()).grass);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let road = Road::fitting(stops.len(), room);
        let (rect, _) = ui.allocate_exact_size(vec2(room.width(), road.height().floor()), Sense::hover());
        let (road, last) = (road.moved_to(rect.min), stops.len().saturating_sub(1));
        paint_meadow(ui.painter(), rect, road, stops.len());
        paint_road(ui, road, last, next.unwrap_or(last));
        for stop in &stops {
            if stop.show(ui, road, pet) {
                requests.push(ClassRequest::Open(Arc::clone(stop.lesson)));
            }
            if stop.index >= course.shipped.len() {
                let corner = road.stop(stop.index) + vec2(1.0, -1.0) * (RADIUS * road.scale + 12.0);
                let label = tr!("Remove {name}", name = localised(&stop.lesson.name));
                let button = widgets::Pill::round(icons::X, &label).height(22.0);
                if ui.place(Rect::from_center_size(corner, vec2(22.0, 22.0)), button).clicked() {
                    requests.push(ClassRequest::AskToRemove(Arc::clone(stop.lesson)));
                }
            }
        }
        paint_pet(ui.painter(), road, pet, next.map(|index| &stops[index]), last);
    });
}

/// Tufts and flowers all over, and a copse wherever the last row has room.
fn paint_meadow(painter: &Painter, rect: Rect, road: Road, stops: usize) {
    let (grass, inner) = (colours(painter.ctx()).grass, rect.shrink(14.0));
    for index in 0..(rect.area() / 5000.0) as u64 {
        let luck = |salt: u64| Digest::new().with(index).with(salt).fraction() as f32;
        let at = inner.lerp_inside(vec2(luck(1), luck(2)));
        if luck(3) < 0.3 {
            painter.circle_filled(
                at,
                2.2,
                grass.lerp_to_gamma(if luck(4) < 0.5 { GOLD } else { Color32::WHITE }, 0.7),
            );
        } else {
            for blade in [vec2(-3.5, -5.0), vec2(0.0, -7.0), vec2(3.5, -5.0)] {
                painter.line_segment([at, at + blade], (1.2, grass.lerp_to_gamma(sprites::LEAVES, 0.45)));
            }
        }
    }
    for place in stops..road.places() {
        let at = |x: f32, y: f32| road.stop(place) + vec2(x * road.direction(place), y) * road.scale;
        let drop = if place.is_multiple_of(2) { 0.0 } else { 18.0 };
        sprites::tree(painter, at(42.0, drop - 4.0), 20.0 * road.scale, 4.0);
        sprites::tree(painter, at(4.0, 26.0 - drop), 27.0 * road.scale, 14.0);
        sprites::rock(painter, at(40.0, 52.0), 10.0 * road.scale, place as i32);
    }
}

fn paint_road(ui: &Ui, road: Road, last: usize, reached: usize) {
    let (painter, width) = (ui.painter(), 20.0 * road.scale);
    let (sand, trodden) =
        if ui.visuals().dark_mode { (hex(0x55604a), hex(0x9c8440)) } else { (hex(0xf6eed2), hex(0xffd873)) };
    painter.line(road.up_to(last), Stroke::new(width, sand));
    painter.line(road.up_to(reached), Stroke::new(width, trodden));
    painter.circle_filled(road.before(0), width / 2.0, trodden);
    let pebble = sand.lerp_to_gamma(colours(ui.ctx()).ink, 0.16);
    painter.extend(Shape::dotted_line(&road.up_to(last), pebble, 15.0 * road.scale, 1.8 * road.scale));
}

/// It waits before the next lesson, or beyond the last.
fn paint_pet(painter: &Painter, road: Road, pet: &Brain, next: Option<&Stop>, last: usize) {
    let (radius, sprite) = (21.0 * road.scale, Sprite::of(pet));
    let lift = vec2(0.0, radius * 0.6);
    let Some(next) = next else {
        let beyond = road.stop(last) + (road.stop(last) - road.before(last));
        return Sprite { cue: Some(Cue::Content), ..sprite }.paint(painter, beyond - lift, radius);
    };
    let facing = if road.direction(next.index) > 0.0 { 0.25 * PI } else { 0.75 * PI };
    Sprite { facing, ..sprite }.paint(painter, road.before(next.index) - lift, radius);
}

/// Words on a rounded plate, which hangs from a point.
fn paint_plate(painter: &Painter, top: Pos2, words: &str, scale: f32, (fill, ink): (Color32, Color32)) {
    let text = widgets::one_line(painter.ctx(), words, fonts::bold(13.0 * scale.sqrt()), 128.0 * scale);
    let plate = Align2::CENTER_TOP.anchor_size(top, text.size() + vec2(16.0, 7.0));
    painter.rect_filled(plate, plate.height() / 2.0, fill);
    widgets::paint_line(painter, plate.center(), Align2::CENTER_CENTER, text, ink);
}

impl Stop<'_> {
    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, road: Road, pet: &Brain) -> bool {
        let (at, scale, lesson) = (road.stop(self.index), road.scale, self.lesson);
        let area = Rect::from_min_max(at - vec2(62.0, 50.0) * scale, at + vec2(62.0, 72.0) * scale);
        let response = ui.interact(area, ui.id().with(self.index), Sense::click());
        let is_hot = response.hovered() || response.has_focus();
        let growth = 1.0 + 0.1 * ui.ctx().animate_bool(response.id, is_hot);
        self.paint_disc(ui.painter(), at, RADIUS * scale * growth, is_hot);
        let colours = colours(ui.ctx());
        let inks =
            if self.is_next { (colours.selection, colours.panel) } else { (colours.panel, colours.ink) };
        let (number, name) = (self.index + 1, localised(&lesson.name));
        paint_plate(
            ui.painter(),
            at + vec2(0.0, RADIUS + 11.0) * scale,
            &format!("{number}. {name}"),
            scale,
            inks,
        );
        if self.is_next {
            let top = at - vec2(0.0, RADIUS * scale + 19.0);
            paint_plate(ui.painter(), top, self.progress.words(), 1.0, (colours.ink, colours.panel));
        }
        let label =
            tr!("Lesson {number}: {name}. {progress}", number, name, progress = self.progress.words());
        let response = widgets::labelled(response, &label).on_hover_cursor(egui::CursorIcon::PointingHand);
        is_aimed_click(&response.on_hover_ui(|ui| self.describe(ui, pet)))
    }

    fn paint_disc(&self, painter: &Painter, at: Pos2, radius: f32, is_hot: bool) {
        let (colours, is_done) = (colours(painter.ctx()), self.progress.is_done());
        let rim = match (self.is_next || is_hot, is_done) {
            (true, _) => colours.selection,
            (false, true) => GOLD,
            (false, false) => colours.panel,
        };
        painter.circle_filled(at + vec2(0.0, 3.0), radius + 3.0, sprites::SHADOW);
        painter.circle_filled(at, radius + 3.0, rim);
        picture::paint(painter, self.lesson, at, radius - 1.0);
        let on_rim = |degrees: f32| at + Vec2::angled(degrees.to_radians()) * radius;
        let (main, extra) = (is_done, self.progress == Progress::DoneWithExtra);
        let stars: &[(f32, bool)] =
            if self.lesson.extra.is_some() { &[(107.0, main), (73.0, extra)] } else { &[(90.0, main)] };
        for (degrees, is_earned) in stars {
            paint_star(painter, on_rim(*degrees) + vec2(0.0, 1.0), radius * 0.32, *is_earned);
        }
        if let Some(listing) = &self.lesson.listing {
            let at = on_rim(-24.0) + vec2(radius * 0.16, 0.0);
            prizes::paint_badge(painter, listing.prize, at, radius * 0.42, is_done);
        }
    }

    fn describe(&self, ui: &mut Ui, pet: &Brain) {
        ui.set_max_width(240.0);
        ui.label(widgets::bold(localised(&self.lesson.name)));
        ui.label(about(&self.lesson.main.task, &self.lesson.played_by(pet, &self.lesson.brain)));
        if let Some(prize) = self.lesson.listing.as_ref().map(|listing| prizes::title(listing.prize)) {
            let words = if self.progress.is_done() {
                tr!("You won: {prize}", prize)
            } else {
                tr!("To win: {prize}", prize)
            };
            ui.label(widgets::small(words));
        }
    }
}
