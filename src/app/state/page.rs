//! What fills the window, and the way from one page to another.

use egui::Context;

use crate::app::App;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Editor,
    Lessons,
    Class,
    Lab,
}

/// What has the middle of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Brain,
    World,
}

impl App {
    /// The editor then holds the learner's own project again, and no lesson or copy.
    pub(in crate::app) fn go_to(&mut self, ctx: &Context, page: Page) {
        self.close_lesson(ctx);
        if let Some(project) = self.parked.take() {
            self.take_up_session(project);
        }
        self.page = page;
        if page == Page::Lessons {
            self.classroom.register.look_up_others();
        }
    }
}
