//! The look, and widgets that know nothing of pets.

pub mod fonts;
pub mod notice;
pub mod picker;
pub mod resting_pointer;
pub mod taps;
pub mod theme;
pub mod widgets;
pub mod zoom_painter;
