//! A message that shows over the canvas for a few seconds.

use egui::{Align2, Area, Context, Frame, Id, Order, Rect, RichText, vec2};

use super::theme::colours;
use super::widgets;

#[derive(Default)]
pub struct Notice {
    text: String,
    until_seconds: f64,
    is_lasting: bool,
}

impl Notice {
    pub fn set(&mut self, ctx: &Context, text: impl ToString) {
        (self.text, self.is_lasting) = (text.to_string(), false);
        // Long enough for a slow reader.
        self.until_seconds = ctx.input(|input| input.time) + 3.0 + self.text.len() as f64 / 14.0;
    }

    /// For news that the learner's next move does not make stale, so that `clear` leaves it up.
    pub fn set_lasting(&mut self, ctx: &Context, text: impl ToString) {
        self.set(ctx, text);
        self.is_lasting = true;
    }

    pub fn clear(&mut self) {
        if !self.is_lasting {
            self.until_seconds = 0.0;
        }
    }

    pub fn show(&self, ctx: &Context, over: Rect) {
        let seconds_left = self.until_seconds - ctx.input(|input| input.time);
        if seconds_left <= 0.0 {
            return;
        }
        ctx.request_repaint_after_secs(seconds_left as f32);
        let area = Area::new(Id::new(("notice", &self.text))).order(Order::Foreground).interactable(false);
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(over.center_bottom() - vec2(0.0, 6.0)).show(ctx, |ui| {
            let colours = colours(ctx);
            // It fades under the pointer, so that what it covers can still be reached.
            let covered = ctx.memory(|memory| memory.area_rect(ui.layer_id().id));
            if covered.zip(ctx.pointer_hover_pos()).is_some_and(|(rect, at)| rect.contains(at)) {
                ui.multiply_opacity(0.35);
            }
            Frame::popup(ui.style()).fill(colours.ink).inner_margin(egui::Margin::symmetric(14, 9)).show(
                ui,
                |ui| {
                    ui.set_max_width(460.0);
                    widgets::speak(ui.label(RichText::new(&self.text).color(colours.panel)));
                },
            );
        });
    }
}
