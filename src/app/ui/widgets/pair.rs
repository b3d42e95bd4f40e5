//! Two things that share a row when there is room.

use egui::Ui;

#[derive(Clone, Copy)]
pub enum Half {
    First,
    Second,
}

/// Side by side if there is this much width, and otherwise one above the other.
pub fn pair(ui: &mut Ui, wide: f32, mut show: impl FnMut(&mut Ui, Half)) {
    if ui.available_width() < wide {
        show(ui, Half::First);
        show(ui, Half::Second);
        return;
    }
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns_const(|[first, second]| {
        for (ui, half) in [(first, Half::First), (second, Half::Second)] {
            ui.spacing_mut().item_spacing.x = 8.0;
            show(ui, half);
        }
    });
}
