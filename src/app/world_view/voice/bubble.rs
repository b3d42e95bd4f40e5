//! The thought bubble.

use std::sync::Arc;

use egui::{
    Align2, CursorIcon, Galley, Painter, Rect, Sense, Shadow, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{is_running, placing};
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::app::world_view::stage::StageLayout;
use crate::brain::Brain;
use crate::language::tr;
use crate::world::{PetId, Tick};

const WIDEST_TEXT: f32 = 224.0;
const PADDING: Vec2 = vec2(14.0, 10.0);
const ROUNDING: u8 = 16;
const PUFF_GAP: f32 = 13.0;
const LEAST_LINK: Vec2 = vec2(52.0, 26.0);
const LINK_PADDING: f32 = 4.0;
/// A child reads about three words a second, once they have noticed that the words are new.
const SECONDS_TO_NOTICE: f64 = 0.8;
const SECONDS_A_WORD: f64 = 0.3;
/// Words that stay up to be read are marked as old once they have not been true for this long.
const TICKS_TO_FADE: Tick = 3;

struct Saying {
    text: String,
    pet: PetId,
    brain: Arc<Brain>,
    /// The latest tick on which it was found to be true.
    tick: Tick,
    /// By the window's clock.
    read_by: f64,
}

#[derive(Default)]
pub struct Bubble {
    saying: Option<Saying>,
    area: Option<Rect>,
}

impl Bubble {
    /// Returns whether "Why?" was clicked.
    pub fn show(&mut self, ui: &Ui, session: &Session, stage: &StageLayout, is_answering: bool) -> bool {
        let is_pointed_at = self.area.is_some_and(|area| ui.rect_contains_pointer(area));
        self.listen(session, ui.input(|input| input.time), is_pointed_at);
        let (Some(saying), Some(pet), Some(body)) = (&self.saying, stage.pet, session.body()) else {
            self.area = None;
            return false;
        };
        let (colours, painter) = (colours(ui.ctx()), ui.painter_at(stage.rect));
        let link = painter.layout_no_wrap(tr!("Why?").to_owned(), fonts::bold(14.0), colours.selection);
        let link_width = link_size(&link).x;
        let widest = WIDEST_TEXT.min(stage.rect.width() - 4.0 * PADDING.x).max(2.0 * link_width);
        let is_stale = session.world().tick().abs_diff(saying.tick) >= TICKS_TO_FADE;
        let ink = if is_stale { colours.faint_ink } else { colours.ink };
        let text = painter.layout(saying.text.clone(), fonts::bold(14.0), ink, widest);
        let size = size_round(&text, widest, link_width);
        let way = body.facing.way();
        let stays =
            |area: &Rect| area.size().round() == size && placing::can_stay(stage, pet, *area, is_pointed_at);
        self.area = self
            .area
            .filter(stays)
            .or_else(|| placing::best_area(stage, pet, vec2(way.x as f32, way.y as f32), size));
        let Some(area) = self.area else { return false };

        paint_cloud(&painter, area, pet, &stage.kept_clear);
        if is_stale {
            paint_age(&painter, area);
        }
        let words = ui.interact(
            Rect::from_min_size(area.min + PADDING, text.size()),
            // A screen reader speaks only what is new, so a pause makes a new label.
            ui.id().with(("voice", is_running(session))),
            Sense::hover(),
        );
        words.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &saying.text));
        // A screen reader could not keep up with a run.
        if !is_running(session) {
            widgets::speak(words);
        }
        painter.galley(area.min + PADDING, text, colours.ink);
        why_link(ui, &painter, area, link, is_answering)
    }

    /// The tick that the words are of, if they are no longer what the pet would say.
    pub fn tick_if_outdated(&self, session: &Session) -> Option<Tick> {
        let saying = self.saying.as_ref()?;
        (session.explainer()?.voice().to_string() != saying.text).then_some(saying.tick)
    }

    /// Takes the pet's present words, unless the run is on and the last ones are still being read.
    fn listen(&mut self, session: &Session, clock: f64, is_pointed_at: bool) {
        let Some(explainer) = session.explainer() else {
            self.saying = None;
            return;
        };
        let (text, tick, brain) =
            (explainer.voice().to_string(), session.world().tick(), session.species().brain());
        let same_speaker =
            |saying: &&mut Saying| saying.pet == session.pet && Arc::ptr_eq(&saying.brain, brain);
        match self.saying.as_mut().filter(same_speaker) {
            Some(saying) if saying.text == text => saying.tick = tick,
            Some(saying) if is_running(session) && (is_pointed_at || clock < saying.read_by) => {}
            _ => {
                let read_by =
                    clock + SECONDS_TO_NOTICE + SECONDS_A_WORD * text.split_whitespace().count() as f64;
                self.saying =
                    Some(Saying { text, pet: session.pet, brain: Arc::clone(brain), tick, read_by });
                self.area = None;
            }
        }
    }
}

/// Room for the text, and for the link at the end of its last line or else under it.
fn size_round(text: &Galley, widest: f32, link_width: f32) -> Vec2 {
    let (last_line, line_height) = text.rows.last().map_or((0.0, 0.0), |row| (row.size.x, row.size.y));
    let inside = if last_line + link_width <= widest + PADDING.x {
        vec2(text.size().x.max(last_line + link_width), text.size().y)
    } else {
        text.size() + vec2(0.0, line_height)
    };
    (inside + 2.0 * PADDING).round()
}

/// The bubble, and the puffs that lead from it to the pet. They keep close together, or they would look like toys.
fn paint_cloud(painter: &Painter, area: Rect, pet: Rect, kept_clear: &[Rect]) {
    let colours = colours(painter.ctx());
    let shadow = Shadow { offset: [0, 2], blur: 10, spread: 0, color: egui::Color32::from_black_alpha(40) };
    painter.add(shadow.as_shape(area, ROUNDING));
    // The pet's name is right under it, so from below the puffs come in from one side.
    let aside =
        if area.top() > pet.bottom() { 80.0_f32.copysign(area.center().x - pet.center().x) } else { 0.0 };
    let root = area.clamp(pet.center() + vec2(aside, 0.0));
    let tip = pet.center() + (root - pet.center()).normalized() * pet.width() / 2.0;
    let puffs = (root.distance(tip) / PUFF_GAP).round().max(2.0);
    for along in (0..puffs as u32).map(|puff| (puff as f32 + 0.6) / puffs) {
        let (at, radius) = (root.lerp(tip, along), egui::lerp(6.0..=2.5, along));
        if !kept_clear.iter().any(|rect| rect.expand(radius).contains(at)) {
            painter.circle(at, radius, colours.panel, Stroke::new(1.0, colours.line));
        }
    }
    painter.rect(area, ROUNDING, colours.panel, Stroke::new(1.0, colours.line), egui::StrokeKind::Inside);
}

/// A tab on the bubble's top edge.
fn paint_age(painter: &Painter, bubble: Rect) {
    let colours = colours(painter.ctx());
    let text = painter.layout_no_wrap(tr!("A moment ago").to_owned(), fonts::bold(12.0), colours.panel);
    let tab = Rect::from_min_size(bubble.min + vec2(PADDING.x, -8.0), text.size());
    painter.rect_filled(tab.expand2(vec2(7.0, 1.0)), 9.0, colours.faint_ink);
    painter.galley(tab.min, text, colours.panel);
}

fn link_size(link: &Galley) -> Vec2 {
    LEAST_LINK.max(vec2(link.size().x + 2.0 * LINK_PADDING, 0.0))
}

fn why_link(ui: &Ui, painter: &Painter, bubble: Rect, link: Arc<Galley>, is_answering: bool) -> bool {
    let colours = colours(ui.ctx());
    let area = Align2::RIGHT_BOTTOM.anchor_size(bubble.max - vec2(7.0, 5.5), link_size(&link));
    let response = widgets::labelled(ui.interact(area, ui.id().with("why"), Sense::click()), link.text());
    if is_answering || response.hovered() || response.has_focus() {
        painter.rect_filled(area, area.height() / 2.0, colours.selection.gamma_multiply(0.16));
    }
    painter.galley(area.center() - link.size() / 2.0, link, colours.selection);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
