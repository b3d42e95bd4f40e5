//! The lessons that a pupil can open.

use std::sync::Arc;

use crate::lessons::{Lesson, LessonId, Pupil};

#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub shipped: &'a [Arc<Lesson>],
    pub pupil: &'a Pupil,
}

impl<'a> Course<'a> {
    /// The shipped lessons, and then those that the pupil has been given.
    pub fn lessons(self) -> impl Iterator<Item = &'a Arc<Lesson>> {
        self.shipped.iter().chain(self.pupil.work.values().filter_map(|work| work.lesson.as_ref()))
    }

    pub fn lesson(self, id: &LessonId) -> Option<&'a Arc<Lesson>> {
        self.lessons().find(|lesson| lesson.id == *id)
    }
}
