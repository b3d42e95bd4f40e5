//! Whether the learner has asked for less motion.

use egui::{Context, Id};

fn key() -> Id {
    Id::new("less motion")
}

pub fn is_reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(key())).unwrap_or_default()
}

pub fn set_reduced(ctx: &Context, is_to_be_reduced: bool) {
    if is_reduced(ctx) != is_to_be_reduced {
        ctx.data_mut(|data| data.insert_temp(key(), is_to_be_reduced));
        let seconds = if is_to_be_reduced { 0.0 } else { egui::Style::default().animation_time };
        ctx.all_styles_mut(|style| style.animation_time = seconds);
    }
}
