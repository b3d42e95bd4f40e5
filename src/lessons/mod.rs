//! Lessons, their goals, and each pupil's work on them. Does not know about screens or files.
//!
//! A goal is judged by what the pets do. Only `reuse` looks at how a brain is wired.

mod class;
mod lesson;
mod listing;
mod own_pet;
mod palette;
mod pupil;
mod reuse;
mod trial;

pub use class::{Class, Mark, Row};
pub use lesson::{Challenge, Lesson, LessonId, Level, Prediction};
pub use listing::{Listing, Topic};
pub use own_pet::about;
pub use palette::{NEW_EXPERT, palette_words};
pub use pupil::{Backup, Creation, Pupil, PupilId, Work};
pub use reuse::{Reuse, slots_behind_answer};
pub use trial::{Trial, TryResult};
