//! The brain's named sliders, beside the world.

use std::ops::RangeInclusive;

use egui::{Direction, Layout, Rect, Sense, Slider, Ui, vec2};

use crate::app::state::request::Requests;
use crate::app::ui::widgets::{self, Pill, TextField, Typed};
use crate::app::ui::{fonts, icons};
use crate::brain::{Brain, Dial, Edit};

const ROW_HEIGHT: f32 = 22.0;

pub fn show(ui: &mut Ui, brain: &Brain, requests: &mut Requests) {
    if brain.dials.is_empty() {
        ui.label(widgets::small("No dials yet. Add a Dial node, or right-click any number."));
    }
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    for (name, dial) in &brain.dials {
        let place = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), ROW_HEIGHT));
        // A brain may have far more dials than are in view.
        if ui.is_rect_visible(place) {
            ui.horizontal(|ui| requests.typed_edit(&brain.top, row(ui, name, *dial)));
        } else {
            ui.allocate_space(place.size());
        }
    }
}

/// An end that is put past the other takes that one along, so that a range can be moved in either order.
fn with_min(dial: Dial, min: f64) -> Dial {
    let max = if min < dial.max { dial.max } else { (min + (dial.max - dial.min)).min(f64::MAX) };
    Dial { min, max, ..dial }
}

fn with_max(dial: Dial, max: f64) -> Dial {
    let min = if max > dial.min { dial.min } else { (max - (dial.max - dial.min)).max(f64::MIN) };
    Dial { min, max, ..dial }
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
                let min = number(ui, format!("Lowest {name}"), dial.min, f64::MIN..=f64::MAX);
                ui.label("to");
                let max = number(ui, format!("Highest {name}"), dial.max, f64::MIN..=f64::MAX);
                min.map(|min| set(with_min(dial, min))).or(max.map(|max| set(with_max(dial, max))))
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
