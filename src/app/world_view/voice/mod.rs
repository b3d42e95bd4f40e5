//! The selected pet's own voice: its thought bubble, and the answers to "Why?".

mod bubble;
mod placing;
mod why;

use egui::Ui;

use super::stage::StageLayout;
use crate::app::state::command::Command;
use crate::app::state::idea::Idea;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::value::Kind;
use crate::workspace::Playback;
use bubble::Bubble;
use why::WhyPanel;

#[derive(Default)]
pub struct Voice {
    bubble: Bubble,
    why: Option<WhyPanel>,
}

impl Voice {
    /// Whether there are answers to show. They are of one tick, so they are put away when the run goes on.
    pub fn is_answering(&mut self, session: &Session) -> bool {
        if is_running(session) {
            self.why = None;
        }
        self.why.is_some() && session.trace.is_some()
    }

    pub fn ask(&mut self, missed: Option<Kind>) {
        self.why.get_or_insert_default().ask(missed);
    }

    /// Fills the room that it is given.
    pub fn show_answers(&mut self, ui: &mut Ui, session: &Session, requests: &mut Requests) {
        self.why.take_if(|why| !why.show(ui, session, requests));
    }

    pub fn show_bubble(&mut self, ui: &Ui, session: &Session, stage: &StageLayout, requests: &mut Requests) {
        let is_asked = self.bubble.show(ui, session, stage, self.why.is_some());
        if !is_asked || self.why.take().is_some() {
            return;
        }
        self.why = Some(WhyPanel::default());
        requests.push(Request::DropIdea(Idea::Why));
        // The question is about the words that were read, and the pet may have moved on since.
        match self.bubble.tick_if_outdated(session) {
            Some(tick) => requests.push(Request::Seek(tick)),
            None if is_running(session) => requests.push(Command::PlayPause),
            None => {}
        }
    }
}

fn is_running(session: &Session) -> bool {
    matches!(session.workspace.playback, Playback::Playing | Playback::Reversing)
}
