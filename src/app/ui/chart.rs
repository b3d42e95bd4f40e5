//! What every plot shares: axes with round numbers, lines that can be told apart, and a ramp of colours.

use egui::{Align2, Color32, Context, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::theme::colours;
use super::{fonts, widgets};
use crate::language::tr;
use crate::text::exact_number;

/// A span of numbers that starts and ends on a mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub step: f64,
}

/// The least of 1, 2 or 5 times a power of ten that is at least this.
pub fn round_step(least: f64) -> f64 {
    let power = libm::pow(10.0, least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|it| it * power).find(|step| *step >= least).unwrap_or(10.0 * power)
}

impl Axis {
    pub const PERCENT: Self = Self { low: 0.0, high: 100.0, step: 25.0 };
    /// Past this, sums of the ends would overflow.
    const FURTHEST: f64 = 1e300;

    /// Holds all the amounts in about so many steps. It starts from 0, unless that would squash them.
    pub fn around(amounts: impl Iterator<Item = f64>, steps: usize) -> Self {
        let ends = amounts.map(|it| it.clamp(-Self::FURTHEST, Self::FURTHEST)).map(|it| (it, it));
        let (low, high) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0));
        let is_flat = high - low <= high.abs() * 1e-9 + 1e-12;
        let (low, high) = match () {
            () if is_flat && high.abs() < 1e-12 => (0.0, 1.0),
            () if is_flat => (low.min(0.0), high.max(0.0)),
            () if low > 0.0 && low < high * 0.6 => (0.0, high),
            () => (low, high),
        };
        let step = round_step((high - low) / steps.max(1) as f64);
        Self { low: (low / step).floor() * step, high: (high / step).ceil() * step, step }
    }

    pub fn marks(self) -> impl DoubleEndedIterator<Item = f64> + ExactSizeIterator {
        (0..((self.high - self.low) / self.step).round() as u32 + 1)
            .map(move |it| self.low + f64::from(it) * self.step)
    }

    /// From 0 at its low end to 1 at its high end.
    pub fn fraction(self, amount: f64) -> f32 {
        ((amount - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32
    }

    /// A mark's number, without the dust that adding steps leaves.
    pub fn label(self, mark: f64) -> String {
        let mark = if mark.abs() < self.step * 1e-6 { 0.0 } else { mark };
        exact_number(format!("{mark:.10e}").parse().unwrap_or(mark))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dashes {
    Solid,
    Long,
    Short,
}

/// Lines differ in their dashes too, for a black-and-white printer and for eyes that confuse colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Color32,
    pub dashes: Dashes,
    pub width: f32,
}

impl Pen {
    /// No two of the first 24 are alike. Later ones are thinner, so that two on one path both show.
    pub fn nth(ctx: &Context, index: usize) -> Self {
        let dashes = [Dashes::Solid, Dashes::Long, Dashes::Short][index % 3];
        Self { colour: colours(ctx).series(index), dashes, width: if index % 6 < 3 { 2.4 } else { 1.5 } }
    }

    pub fn dash_length(self) -> Option<f32> {
        match self.dashes {
            Dashes::Solid => None,
            Dashes::Long => Some(10.0),
            Dashes::Short => Some(4.0),
        }
    }

    pub fn paint(self, painter: &Painter, points: &[Pos2]) {
        let stroke = Stroke::new(self.width, self.colour);
        match (points, self.dash_length()) {
            ([only], _) => _ = painter.circle_filled(*only, self.width * 0.7, self.colour),
            (_, Some(length)) => painter.extend(Shape::dashed_line(points, stroke, length, length * 0.6)),
            (_, None) => _ = painter.line(points.to_vec(), stroke),
        }
    }
}

/// From dark blue at 0 to yellow at 1. It also runs from dark to light in grey.
pub fn ramp(fraction: f32) -> Color32 {
    let colour = colorous::PLASMA.eval_continuous(0.08 + 0.87 * f64::from(fraction.clamp(0.0, 1.0)));
    Color32::from_rgb(colour.r, colour.g, colour.b)
}

/// What stands for a name in a key.
#[derive(Clone, Copy)]
pub enum Swatch {
    Line(Pen),
    Area(Color32),
}

pub fn key(ui: &mut Ui, entries: impl IntoIterator<Item = (String, Swatch)>) {
    const SWATCH: f32 = 26.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
        for (name, swatch) in entries {
            let text = widgets::one_line(ui.ctx(), &name, fonts::plain(12.5), 240.0);
            let (rect, response) =
                ui.allocate_exact_size(vec2(text.size().x + SWATCH + 4.0, 16.0), Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(
                    egui::WidgetType::Label,
                    true,
                    tr!("the legend of a graph" => "Key: {name}", name),
                )
            });
            let (left, right) = (rect.left_center(), rect.left_center() + vec2(SWATCH, 0.0));
            match swatch {
                Swatch::Line(pen) => pen.paint(ui.painter(), &[left, right]),
                Swatch::Area(colour) => {
                    ui.painter().rect_filled(
                        Rect::from_min_max(right - vec2(12.0, 6.0), right + vec2(0.0, 6.0)),
                        3.0,
                        colour,
                    );
                }
            }
            widgets::paint_line(
                ui.painter(),
                right + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                text,
                colours(ui.ctx()).ink,
            );
        }
    });
}

#[test]
fn an_axis_holds_any_amounts_and_ends_on_round_numbers() {
    assert_eq!(Axis::around([3.0, 176.0].into_iter(), 4), Axis { low: 0.0, high: 200.0, step: 50.0 });
    let awkward: [&[f64]; 6] =
        [&[], &[0.0], &[7.0], &[-7.0], &[0.1, 0.30000000000000004], &[1e15, 1e15 + 1.0]];
    for amounts in awkward {
        let axis = Axis::around(amounts.iter().copied(), 4);
        assert!(amounts.iter().all(|it| (axis.low..=axis.high).contains(it)), "{axis:?}");
        assert!((2..=7).contains(&axis.marks().len()), "{axis:?}");
    }
    assert_eq!(Axis::PERCENT.label(0.1 + 0.2), "0.3");
}
