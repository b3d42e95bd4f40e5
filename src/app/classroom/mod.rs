//! Lessons, pupils, and the teacher's side of both.

mod class_view;
mod grant;
mod lesson_list;
mod lesson_panel;
mod maker;
mod register;

use std::path::Path;
use std::sync::Arc;

use egui::{Context, Ui};

pub use maker::Scene;
pub use register::Register;

use super::request::Requests;
use super::scouting::{TIME_FOR_A_JOB, slice};
use crate::brain::Brain;
use crate::files::{FileError, built_in};
use crate::lessons::{Lesson, Level, PupilId, Trial};
use class_view::ClassView;
use maker::Maker;

/// What fills the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Editor,
    Lessons,
    Class,
    Lab,
}

#[derive(Clone, Debug)]
pub enum ClassRequest {
    /// The editor is then the learner's own project again, and no lesson.
    GoTo(Page),
    Open(Arc<Lesson>),
    Predict(usize),
    Check(Level),
    /// Plays one of the runs that were judged.
    Replay(u64),
    NextHint,
    ShowAnswer,
    StartOver,
    Rename(String),
    /// Without an id, a new pupil.
    SwitchPupil(Option<PupilId>),
    SaveLesson(Arc<Lesson>),
    LinkLesson(Arc<Lesson>),
}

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
    pub page: Page,
    pub register: Register,
    shipped: Vec<Arc<Lesson>>,
    open: Option<OpenLesson>,
    class: Option<ClassView>,
    maker: Option<Maker>,
}

impl Classroom {
    pub fn new(home: &Path, pupil: Option<PupilId>) -> Result<Self, FileError> {
        let (register, shipped) = (Register::new(home, pupil), built_in::lessons()?);
        Ok(Self { page: Page::Editor, register, shipped, open: None, class: None, maker: None })
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.open.as_ref().map(|open| &*open.lesson)
    }

    /// The shipped lessons, and then those that the pupil has been given.
    fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.shipped.iter().chain(self.register.pupil().work.values().filter_map(|work| work.lesson.as_ref()))
    }

    /// The pages that take the editor's place.
    pub fn show_page(&mut self, ui: &mut Ui, requests: &mut Requests) {
        match (self.page, &mut self.class) {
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

    fn judge_class(&mut self, ctx: &Context) {
        if let Some(view) =
            self.class.as_mut().filter(|view| self.page == Page::Class && view.class.goals_left() > 0)
        {
            view.class.work(&mut slice(TIME_FOR_A_JOB * 3));
            ctx.request_repaint();
        }
    }
}
