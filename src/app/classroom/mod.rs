//! Lessons, pupils, and the teacher's side of both.

mod class_view;
mod dispatch;
mod lesson_list;
mod lesson_panel;
mod maker;
mod register;

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Ui};

use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::page::Page;
use crate::app::state::request::Requests;
use crate::brain::Brain;
use crate::files::{FileError, built_in, lesson_file};
use crate::lessons::{Lesson, Level, PupilId, Trial};
use class_view::ClassView;
use maker::Maker;

pub use maker::Scene;
pub use register::Register;

/// A judging that the pupil has asked for.
struct Check {
    level: Level,
    brain: Arc<Brain>,
    trial: Trial,
}

struct OpenLesson {
    lesson: Arc<Lesson>,
    /// The brain that was last written to the pupil's file.
    kept: Arc<Brain>,
    check: Option<Check>,
}

pub struct Classroom {
    pub register: Register,
    shipped: Vec<Arc<Lesson>>,
    open: Option<OpenLesson>,
    class: Option<ClassView>,
    maker: Option<Maker>,
}

impl Classroom {
    pub fn new(home: &Path, pupil: Option<PupilId>) -> Result<Self, FileError> {
        let (register, shipped) = (Register::new(home, pupil), built_in::lessons()?);
        Ok(Self { register, shipped, open: None, class: None, maker: None })
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.open.as_ref().map(|open| &*open.lesson)
    }

    /// The shipped lessons, and then those that the pupil has been given.
    fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.shipped.iter().chain(self.register.pupil().work.values().filter_map(|work| work.lesson.as_ref()))
    }

    /// The pages that take the editor's place.
    pub fn show_page(&mut self, ui: &mut Ui, page: Page, requests: &mut Requests) {
        match (page, &mut self.class) {
            (Page::Class, Some(class)) => class.show(ui, requests),
            _ => lesson_list::show(ui, self, requests),
        }
    }

    pub fn show_maker(&mut self, ctx: &Context, scene: Scene, requests: &mut Requests) {
        if self.open.is_none() {
            self.maker
                .iter_mut()
                .filter(|maker| maker.is_shown)
                .for_each(|maker| maker.show(ctx, scene, requests));
        }
    }

    /// The name and the file of the lesson that is being made.
    pub fn draft(&self) -> Option<(String, String)> {
        self.maker.as_ref().map(|maker| lesson_export(&maker.lesson()))
    }

    fn judge_class(&mut self, ctx: &Context) {
        if let Some(view) = self.class.as_mut().filter(|view| view.class.goals_left() > 0) {
            view.class.work(&mut slice(TIME_FOR_A_JOB * 3));
            ctx.request_repaint();
        }
    }
}

fn lesson_export(lesson: &Lesson) -> (String, String) {
    (format!("{} lesson", lesson.name.trim_end_matches(" lesson")), lesson_file::write(lesson))
}
