//! Lessons, their goals, and each pupil's work on them. Does not know about screens or files.
//!
//! A goal is judged only by what the pets do. Nothing here looks at how a brain is wired.

mod class;

mod lesson;
mod pupil;

mod trial;

pub use class::{Class, Mark, Row};

pub use lesson::{Challenge, Lesson, LessonId, Level, Prediction};
pub use pupil::{Backup, Creation, Pupil, PupilId, Work};
pub use trial::{Outcome, Trial};
