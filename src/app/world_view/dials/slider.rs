//! What every dial has: a slider, its number, and a menu.

use std::ops::RangeInclusive;

use egui::{Align2, Direction, Layout, Rangef, Sense, Slider, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill, Typed};
use crate::app::ui::{fonts, icons};
use crate::language::tr;

pub const ROW_HEIGHT: f32 = 22.0;
pub const NAME_SIZE: Vec2 = vec2(150.0, ROW_HEIGHT);
pub const NUMBER_SIZE: Vec2 = vec2(44.0, ROW_HEIGHT);

pub struct DialSlider<'a> {
    pub name: &'a str,
    pub value: f64,
    pub range: RangeInclusive<f64>,
}

impl DialSlider<'_> {
    /// Returns where the two ends of its range are on the screen, and any new value.
    pub fn show(&self, ui: &mut Ui) -> (Rangef, Typed<f64>) {
        let mut value = self.value;
        ui.spacing_mut().slider_width = (ui.available_width() - 78.0).max(30.0);
        let slider = ui.add(
            Slider::new(&mut value, self.range.clone())
                .show_value(false)
                .clamping(egui::SliderClamping::Edits),
        );
        slider.widget_info(|| WidgetInfo::slider(true, self.value, self.name));
        let slid = if value == self.value { Typed::Nothing } else { Typed::Finished(value) };
        let label = tr!("Value of {dial}", dial = self.name);
        let typed = in_number_cell(ui, |ui| self.number(ui, &label, self.value, self.range.clone()));
        // egui keeps the handle inside the slider.
        (slider.rect.x_range().shrink(slider.rect.height() / 2.5), slid.or(typed))
    }

    pub fn number(&self, ui: &mut Ui, label: &str, value: f64, range: RangeInclusive<f64>) -> Typed<f64> {
        let speed = ((self.range.end() - self.range.start()) / 200.0).max(0.001);
        widgets::number_field(ui, label, value, |field| field.range(range).speed(speed)).1
    }

    pub fn menu<T>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> Option<T> {
        let more = ui.add(
            Pill::round(icons::DOTS_THREE, &tr!("More for {name}", name = self.name)).height(ROW_HEIGHT),
        );
        let menu = widgets::menu(&more).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        menu.show(contents).map(|shown| shown.inner)
    }
}

pub fn in_number_cell<T>(ui: &mut Ui, field: impl FnOnce(&mut Ui) -> T) -> T {
    ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    ui.allocate_ui_with_layout(NUMBER_SIZE, Layout::centered_and_justified(Direction::LeftToRight), field)
        .inner
}

/// For a dial that cannot be renamed.
pub fn fixed_name(ui: &mut Ui, name: &str, help: &str) {
    let (rect, response) = ui.allocate_exact_size(NAME_SIZE, Sense::hover());
    let text = widgets::one_line(ui.ctx(), name, fonts::plain(13.5), rect.width() - 4.0);
    let help = if text.elided { format!("{name}\n{help}") } else { help.to_owned() };
    widgets::paint_line(
        ui.painter(),
        rect.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        colours(ui.ctx()).ink,
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, name));
    response.on_hover_text(help);
}
