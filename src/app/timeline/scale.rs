//! From ticks to pixels and back.

use std::ops::RangeInclusive;

use egui::Rangef;

use crate::world::Tick;

#[derive(Clone, Copy)]
pub struct Scale {
    pub first: f64,
    pub span: f64,
    pub across: Rangef,
}

impl Scale {
    pub fn x(self, tick: Tick) -> f32 {
        self.across.min + ((tick as f64 - self.first) / self.span) as f32 * self.across.span()
    }

    pub fn tick(self, x: f32) -> Tick {
        (self.first + f64::from((x - self.across.min) / self.across.span()) * self.span).round() as Tick
    }

    pub fn ticks(self) -> RangeInclusive<Tick> {
        self.first.floor() as Tick..=(self.first + self.span).ceil() as Tick
    }
}
