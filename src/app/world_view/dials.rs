//! The brain's named sliders, beside the world.

use std::ops::RangeInclusive;

use egui::{Direction, Layout, ScrollArea, Sense, Slider, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::app::state::request::Requests;
use crate::app::ui::fonts;
use crate::app::ui::widgets::{self, Pill, TextField, Typed};
use crate::brain::{Brain, Dial, Edit};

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
                ui.horizontal(|ui| requests.typed_edit(&brain.top, row(ui, name, *dial)));
            }
        },
    );
}

fn row(ui: &mut Ui, name: &str, dial: Dial) -> Typed<Edit> {
    let set = |dial: Dial| {
        Edit::SetDial(name.to_owned(), Dial { value: dial.value.max(dial.min).min(dial.max), ..dial })
    };
    let number = |ui: &mut Ui, label: String, value: f64, range: RangeInclusive<f64>| {
        let speed = ((dial.max - dial.min) / 200.0).max(0.001);
        widgets::number_field(ui, &label, value, |field| field.range(range).speed(speed)).1
    };
    let (rect, _) = ui.allocate_exact_size(vec2(122.0, 22.0), Sense::hover());
    let renamed = TextField::new(("dial", name), "Dial's name", name, fonts::plain(14.0))
        .show_in(ui, rect)
        .map(|to| Edit::RenameDial { from: name.to_owned(), to });
    let mut value = dial.value;
    ui.spacing_mut().slider_width = (ui.available_width() - 78.0).max(30.0);
    let slider = ui.add(
        Slider::new(&mut value, dial.min..=dial.max).show_value(false).clamping(egui::SliderClamping::Edits),
    );
    slider.widget_info(|| egui::WidgetInfo::slider(true, dial.value, name));
    let slid = if value == dial.value { Typed::Nothing } else { Typed::Finished(value) };
    ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    let centred = Layout::centered_and_justified(Direction::LeftToRight);
    let typed = ui.allocate_ui_with_layout(vec2(44.0, 22.0), centred, |ui| {
        number(ui, format!("Value of {name}"), dial.value, dial.min..=dial.max)
    });
    let more = ui.add(Pill::round(icons::DOTS_THREE, &format!("More for {name}")).height(22.0));
    let from_menu =
        widgets::menu(&more).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let range = ui.horizontal(|ui| {
                ui.label("From");
                let min = number(ui, format!("Lowest {name}"), dial.min, f64::MIN..=dial.max);
                ui.label("to");
                let max = number(ui, format!("Highest {name}"), dial.max, dial.min..=f64::MAX);
                min.map(|min| set(Dial { min, ..dial })).or(max.map(|max| set(Dial { max, ..dial })))
            });
            if ui.button("Remove this dial").clicked() {
                ui.close();
                return Typed::Finished(Edit::RemoveDial(name.to_owned()));
            }
            range.inner
        });
    renamed
        .or(slid.or(typed.inner).map(|value| set(Dial { value, ..dial })))
        .or(from_menu.map_or(Typed::Nothing, |it| it.inner))
}
