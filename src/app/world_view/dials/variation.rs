//! The line under a dial: the switch that lets babies differ, and bars of where the pets now stand on it.

use std::ops::RangeInclusive;

use egui::{
    Align, Checkbox, Layout, Rangef, Rect, RichText, Sense, Stroke, TextWrapMode, Ui, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::slider::{self, NAME_SIZE, ROW_HEIGHT};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::chart::ramp;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Typed};
use crate::language::tr;
use crate::sim::{Graph, GraphKind, Subject, mean};
use crate::text::short_number;
use crate::world::Measure;

const BARS: usize = 24;

pub struct Variation<'a> {
    pub name: &'a str,
    pub measure: Measure,
    pub range: RangeInclusive<f64>,
    pub varies: f64,
    /// What the switch sets it to.
    pub usual: f64,
}

pub fn height(varies: f64) -> f32 {
    if varies > 0.0 { 34.0 } else { ROW_HEIGHT }
}

impl Variation<'_> {
    /// Returns any new amount by which babies differ.
    pub fn switch(&self, ui: &mut Ui) -> Typed<f64> {
        let mut is_on = self.varies > 0.0;
        let response = ui.add(Checkbox::new(&mut is_on, RichText::new(tr!("Let babies differ")).size(12.5)));
        let label = tr!("Let babies differ in {dial}", dial = self.name);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, &label));
        let help = tr!(
            "Each baby gets its parent's number, give or take a little. Those that suit the world have more babies."
        );
        match response.on_hover_text(help).changed() {
            true => Typed::Finished(if is_on { self.usual } else { 0.0 }),
            false => Typed::Nothing,
        }
    }

    /// `track` is where the dial's own slider runs, which the bars line up with.
    pub fn show(&self, ui: &mut Ui, track: Rangef, session: &Session, requests: &mut Requests) -> Typed<f64> {
        let (size, layout) =
            (vec2(ui.available_width(), height(self.varies)), Layout::left_to_right(Align::Center));
        let line = ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.set_min_height(size.y);
            ui.add_space(4.0);
            let switch = |ui: &mut Ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
                self.switch(ui)
            };
            let switched = ui.allocate_ui_with_layout(NAME_SIZE, layout, switch).inner;
            if self.varies == 0.0 {
                return switched;
            }
            let bars = Rect::from_x_y_ranges(track, ui.max_rect().shrink(2.0).y_range());
            self.bars(ui, bars, session, requests);
            ui.add_space((track.max + 12.0 - ui.cursor().left()).max(0.0));
            let (label, span) = (
                tr!("How much babies differ in {dial}", dial = self.name),
                self.range.end() - self.range.start(),
            );
            let (field, typed) = slider::in_number_cell(ui, |ui| {
                widgets::number_field(ui, &label, self.varies, |it| {
                    it.range(0.0..=span.max(self.varies)).speed(span / 1000.0).prefix("±")
                })
            });
            field.on_hover_text(tr!("The most that a baby can differ from its parent"));
            switched.or(typed)
        });
        line.inner
    }

    fn bars(&self, ui: &mut Ui, rect: Rect, session: &Session, requests: &mut Requests) {
        let (meter, species, colours) =
            (session.workspace.now().meter(), session.workspace.edited(), colours(ui.ctx()));
        let values: Vec<f64> =
            meter.of_each_pet(&self.measure, species).filter_map(|(_, value)| value).collect();
        let along =
            |value: f64| ((value - self.range.start()) / (self.range.end() - self.range.start())) as f32;
        let mut counts: [u32; BARS] = [0; BARS];
        for value in &values {
            counts[((along(*value) * BARS as f32) as usize).min(BARS - 1)] += 1;
        }
        let (tallest, width) = (counts.into_iter().fold(1, u32::max), rect.width() / BARS as f32);
        ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, colours.line));
        for (index, count) in counts.into_iter().enumerate().filter(|(_, count)| *count > 0) {
            let (left, height) =
                (rect.left() + index as f32 * width, rect.height() * count as f32 / tallest as f32);
            let bar = Rect::from_min_max(
                pos2(left + 0.5, rect.bottom() - height.max(2.0)),
                pos2(left + width - 0.5, rect.bottom()),
            );
            ui.painter().rect_filled(bar, 1.0, ramp(index as f32 / (BARS - 1) as f32));
        }
        let Some(average) = mean(values) else { return };
        if let Some(own) =
            meter.read(&self.measure, Subject::Pet(session.pet)).map(along).filter(|it| it.is_finite())
        {
            let at = pos2(egui::lerp(rect.x_range(), own), rect.bottom());
            ui.painter().circle(at, 3.5, colours.panel, Stroke::new(2.0, colours.selection));
        }
        let words = tr!("{dial}: {number} on average", dial = self.name, number = short_number(average));
        let id = ui.id().with(("bars", self.measure.to_string()));
        let response = widgets::labelled(ui.interact(rect, id, Sense::click()), &words);
        let help = tr!(
            "The bars count the pets at each number. The ring is your pet. Click to colour the pets by it."
        );
        if response.on_hover_text(format!("{words}\n{help}")).clicked() {
            let (measure, subject) = (self.measure.clone(), Some(Subject::Species(species)));
            requests.push(Request::AddGraph(Graph { measure, subject, kind: GraphKind::Histogram }));
        }
    }
}
