//! The brain, as wires and as sentences.

pub mod advice;
pub mod brain_map;
pub mod canvas;
pub mod finder;
pub mod header;
pub mod help;
pub mod naming;
mod offers;
pub mod palette;
mod pictures;
pub mod problems;
pub mod sentences;
pub mod tour;
mod wording_form;
