//! Lessons, and the teacher's side of them.

pub mod class_view;
mod clicks;
pub mod lesson_list;
pub mod lesson_panel;
pub mod maker;
mod prizes;
