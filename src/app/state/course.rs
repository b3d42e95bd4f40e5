//! The lessons that a pupil can open.

use std::sync::Arc;

use crate::lessons::{Lesson, LessonId, Level, Pupil};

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

    /// It may be one that has left the path.
    pub fn lesson(self, id: &LessonId) -> Option<&'a Arc<Lesson>> {
        self.lessons().flat_map(Lesson::editions).find(|lesson| lesson.id == *id)
    }

    pub fn after(self, id: &LessonId) -> Option<&'a Arc<Lesson>> {
        self.lessons().skip_while(|lesson| lesson.editions().all(|edition| edition.id != *id)).nth(1)
    }

    /// How many the pupil has, and how many there are: one for each goal, and one for each extra.
    pub fn stars(self) -> (usize, usize) {
        let goals = self.lessons().flat_map(|lesson| [(lesson, Level::Main), (lesson, Level::Extra)]);
        let goals = goals.filter(|(lesson, level)| lesson.challenge(*level).is_some());
        goals.fold((0, 0), |(earned, all), (lesson, level)| {
            (earned + usize::from(self.pupil.has_passed(lesson, level)), all + 1)
        })
    }
}
