//! The tinted boxes that the panel is made of.

use egui::{Color32, Frame, Margin, Response, Ui};

use crate::app::ui::theme::colours;
use crate::value::Shape;

pub fn card(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui)) -> Response {
    let fill = colours(ui.ctx()).panel.lerp_to_gamma(tint, 0.12);
    let inner = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    };
    Frame::NONE.fill(fill).corner_radius(12).inner_margin(Margin::same(10)).show(ui, inner).response
}

/// Scrolls to something on the first frames that it is there, for each value of `key`.
pub fn reveal(ui: &Ui, response: &Response, key: impl egui::AsId) {
    let (id, frame) = (ui.id().with(egui::Id::new(key)), ui.ctx().cumulative_frame_nr());
    if frame - ui.data_mut(|data| *data.get_temp_mut_or(id, frame)) < 3 {
        response.scroll_to_me(None);
    }
}

pub fn green(ui: &Ui) -> Color32 {
    colours(ui.ctx()).wire(Some(Shape::Things))
}
