//! The look, and widgets that know nothing of pets.

pub mod chart;
pub mod fingers;
pub mod fonts;
pub mod icons;
pub mod keyboard;
pub mod keys;
pub mod motion;
pub mod notice;
pub mod picker;
pub mod print;
pub mod raster;
pub mod resting_pointer;
pub mod taps;
pub mod theme;
pub mod touch;
pub mod widgets;
pub mod zoom_painter;
