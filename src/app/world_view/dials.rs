//! The brain's named sliders, beside the world.

use egui::{DragValue, ScrollArea, Sense, Slider, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::app::state::request::Requests;
use crate::app::ui::fonts;
use crate::app::ui::widgets::{self, Pill, TextField};
use crate::brain::{Brain, Dial, Edit};
use crate::text::exact_number;

pub fn show(ui: &mut Ui, brain: &Brain, requests: &mut Requests) {
    const ROW_HEIGHT: f32 = 23.0;
    if brain.dials.is_empty() {
        ui.label(widgets::small("No dials yet. Add a Dial node, or right-click any number."));
    }
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT - 2.0;
    let height = (ROW_HEIGHT + 2.0) * brain.dials.len().min(4) as f32 + 2.0;
    ScrollArea::vertical().id_salt("dials").max_height(height).min_scrolled_height(height).show_rows(
        ui,
        ROW_HEIGHT,
        brain.dials.len(),
        |ui, rows| {
            for (name, dial) in rows.filter_map(|row| brain.dials.get_index(row)) {
                ui.horizontal(|ui| {
                    row(ui, name, *dial).into_iter().for_each(|edit| requests.edit(&brain.top, edit))
                });
            }
        },
    );
}

fn row(ui: &mut Ui, name: &str, dial: Dial) -> Option<Edit> {
    let (rect, _) = ui.allocate_exact_size(vec2(122.0, 22.0), Sense::hover());
    let mut edit = TextField::new(("dial", name), "Dial's name", name, fonts::plain(14.0))
        .show_in(ui, rect)
        .map(|to| Edit::RenameDial { from: name.to_owned(), to });
    let mut changed = dial;
    ui.spacing_mut().slider_width = (ui.available_width() - 78.0).max(30.0);
    let slider = ui.add(
        Slider::new(&mut changed.value, dial.min..=dial.max)
            .show_value(false)
            .clamping(egui::SliderClamping::Edits),
    );
    slider.widget_info(|| egui::WidgetInfo::slider(true, dial.value, name));
    ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    ui.add_sized(vec2(44.0, 22.0), number_field(&mut changed.value, dial.min..=dial.max, dial));
    let more = ui.add(Pill::round(icons::DOTS_THREE, &format!("More for {name}")).height(22.0));
    widgets::menu(&more).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.horizontal(|ui| {
            ui.label("From");
            ui.add(number_field(&mut changed.min, f64::MIN..=dial.max, dial));
            ui.label("to");
            ui.add(number_field(&mut changed.max, dial.min..=f64::MAX, dial));
        });
        if ui.button("Remove this dial").clicked() {
            edit = Some(Edit::RemoveDial(name.to_owned()));
            ui.close();
        }
    });
    changed.value = changed.value.max(changed.min).min(changed.max);
    edit.or((changed != dial).then(|| Edit::SetDial(name.to_owned(), changed)))
}

fn number_field(number: &mut f64, range: std::ops::RangeInclusive<f64>, dial: Dial) -> DragValue<'_> {
    DragValue::new(number)
        .range(range)
        .speed(((dial.max - dial.min) / 200.0).max(0.001))
        .update_while_editing(false)
        .custom_formatter(|number, _| exact_number(number))
}
