//! The pupil's pet, its stars, and all that it can win to wear.

use std::sync::Arc;

use egui::{Align2, Painter, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use crate::app::classroom::prizes;
use crate::app::common::pet_sprite::{Sprite, paint_garment, paint_star};
use crate::app::state::course::Course;
use crate::app::state::request::{ClassRequest, Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::app::ui::{fonts, icons};
use crate::brain::{Brain, Garment};
use crate::language::{localised, tr, tr_n};
use crate::lessons::{Lesson, Level};

const COLUMNS: usize = 4;
const PADDING: f32 = 12.0;

/// One thing to wear, with the lesson that earns it.
struct Peg<'a> {
    garment: Garment,
    lesson: &'a Arc<Lesson>,
    /// A pet that was passed on may wear what its new keeper has not won, and can take it off.
    is_on_offer: bool,
}

pub fn show(ui: &mut Ui, course: Course, pet: &Brain, requests: &mut Requests) {
    let pegs = course.shipped.iter().filter_map(|lesson| {
        let garment = lesson.listing.as_ref()?.prize;
        let is_on_offer = course.pupil.has_passed(lesson, Level::Main) || pet.outfit.has(garment);
        Some(Peg { garment, lesson, is_on_offer })
    });
    let pegs: Vec<Peg> = pegs.collect();
    let (card, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let (colours, inner) = (colours(ui.ctx()), card.shrink(PADDING));
    ui.painter().rect(card, 18.0, colours.panel, (1.0, colours.line), egui::StrokeKind::Inside);
    let rows = pegs.len().div_ceil(COLUMNS).max(1) as f32;
    let side = (inner.width() / COLUMNS as f32).min(inner.height() * 0.47 / rows);
    let rack = Align2::CENTER_BOTTOM.anchor_size(inner.center_bottom(), vec2(COLUMNS as f32, rows) * side);
    let mut sprite = Sprite::of(pet);
    for (index, peg) in pegs.iter().enumerate() {
        let corner = rack.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * side;
        if peg.show(ui, Rect::from_min_size(corner, Vec2::splat(side)).shrink(3.0), pet, requests) {
            sprite.outfit = sprite.outfit.with(peg.garment);
        }
    }
    let advice = if pegs.iter().any(|peg| peg.is_on_offer) {
        tr!("Click something to wear it")
    } else {
        tr!("Pass lessons to win these")
    };
    let advice = widgets::one_line(ui.ctx(), advice, fonts::plain(12.5), inner.width());
    widgets::paint_line(
        ui.painter(),
        rack.center_top() - vec2(0.0, 4.0),
        Align2::CENTER_BOTTOM,
        advice,
        colours.faint_ink,
    );
    let above = inner.with_max_y(rack.top() - 30.0);
    let (stage, caption) = above.split_top_bottom_at_y(above.bottom() - 58.0);
    paint_stage(ui.painter(), stage, sprite);
    show_caption(ui, caption, course, pet);
}

fn paint_stage(painter: &Painter, stage: Rect, sprite: Sprite) {
    let colours = colours(painter.ctx());
    painter.rect_filled(stage, 12.0, colours.panel.lerp_to_gamma(sprite.colour, 0.16));
    let radius = (stage.height() / 3.7).min(stage.width() / 4.2).max(0.0);
    sprite.paint(painter, stage.center() + vec2(0.0, radius * 0.36), radius);
}

fn show_caption(ui: &Ui, rect: Rect, course: Course, pet: &Brain) {
    let (painter, ink) = (ui.painter(), colours(ui.ctx()).ink);
    let name = localised(&pet.name);
    let title = widgets::one_line(ui.ctx(), &name, fonts::bold(18.0), rect.width());
    widgets::paint_line(painter, rect.center_top() + vec2(0.0, 19.0), Align2::CENTER_CENTER, title, ink);
    let (earned, possible) = course.stars();
    let words = tr_n!("{earned} of {count} star", "{earned} of {count} stars", count = possible, earned);
    let text = widgets::one_line(ui.ctx(), &words, fonts::bold(14.0), rect.width() - 28.0);
    let left = pos2(rect.center().x - text.size().x / 2.0 + 13.0, rect.top() + 45.0);
    paint_star(painter, left - vec2(16.0, 0.0), 11.0, true);
    widgets::paint_line(painter, left, Align2::LEFT_CENTER, text, ink);
    let label = ui.interact(rect, ui.id().with("stars"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{name}: {words}")));
}

impl Peg<'_> {
    /// Returns whether the pet should try it on, which it does for what is yet to be won.
    fn show(&self, ui: &Ui, rect: Rect, pet: &Brain, requests: &mut Requests) -> bool {
        let (prize, is_worn) = (prizes::title(self.garment), pet.outfit.has(self.garment));
        let response = ui.interact(rect, ui.id().with(self.garment.name()), Sense::click());
        let is_hot = response.hovered() || response.has_focus();
        self.paint(ui.painter(), rect, is_worn, is_hot);
        let words = match (self.is_on_offer, is_worn) {
            (_, true) => tr!("Take off: {prize}", prize),
            (true, false) => tr!("Put on: {prize}", prize),
            (false, false) => {
                tr!("{prize}: pass \"{lesson}\" to win it", prize, lesson = localised(&self.lesson.name))
            }
        };
        if widgets::labelled(response, &words).on_hover_text(&words).clicked() {
            requests.push(match (self.is_on_offer, is_worn) {
                (_, true) => ClassRequest::Wear(pet.outfit.without(self.garment)),
                (true, false) => ClassRequest::Wear(pet.outfit.with(self.garment)),
                (false, false) => ClassRequest::Open(Arc::clone(self.lesson)),
            });
            // A finger has had no tooltip to say why a lesson opens.
            if !self.is_on_offer && !is_worn {
                requests.push(Request::Notify(words));
            }
        }
        is_hot && !self.is_on_offer
    }

    fn paint(&self, painter: &Painter, rect: Rect, is_worn: bool, is_hot: bool) {
        let colours = colours(painter.ctx());
        let edge = match (is_worn, is_hot) {
            (true, _) => Stroke::new(3.0, colours.selection),
            (false, true) => Stroke::new(1.5, colours.selection),
            (false, false) => Stroke::NONE,
        };
        let fill = if self.is_on_offer { prizes::BACKING } else { colours.field };
        painter.rect(rect, 10.0, fill, edge, egui::StrokeKind::Inside);
        paint_garment(painter, self.garment, rect.center(), rect.width() * 0.4);
        if !self.is_on_offer {
            painter.rect_filled(rect.shrink(2.0), 8.0, colours.field.gamma_multiply(0.62));
            let corner = rect.right_bottom() - vec2(3.0, 3.0);
            painter.text(
                corner,
                Align2::RIGHT_BOTTOM,
                icons::LOCK_SIMPLE,
                fonts::solid_icon(12.0),
                colours.faint_ink,
            );
        }
    }
}
