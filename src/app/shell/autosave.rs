//! Hands every change to the keeper, within a second of its being made.

use egui::ViewportCommand;

use super::App;
use crate::app::platform;
use crate::app::projects::banners;
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::projects::versions::VersionList;
use crate::app::state::file_request::FileRequest;
use crate::app::state::request::Request;
use crate::compile::ScopeId;
use crate::keeping::{Bookmark, Kept};
use crate::language::tr;
use crate::lessons::Creation;
use crate::workspace::{Playback, Preview, ProjectEdit};

/// A tab can be closed with no warning, and its storage is quick.
const SECONDS_BETWEEN_WRITES: f64 = if platform::IS_BROWSER { 0.2 } else { 0.5 };
const SECONDS_BETWEEN_RETRIES: f64 = 2.0;

#[derive(Default)]
pub(super) struct Autosave {
    /// The edit that is still being typed.
    pub draft: Option<ProjectEdit>,
    /// As it was last written.
    pub bookmark: Option<Bookmark>,
    pub is_bookmark_stale: bool,
    /// On egui's clock, in seconds.
    next_write: f64,
    next_retry: f64,
}

impl App {
    pub(super) fn keep_if_due(&mut self) {
        let now = self.ctx.input(|input| input.time);
        if now < self.autosave.next_write {
            return self.ctx.request_repaint_after_secs((self.autosave.next_write - now) as f32);
        }
        if self.keeper.trouble().is_some() {
            self.ctx.request_repaint_after_secs(SECONDS_BETWEEN_RETRIES as f32);
            if now >= self.autosave.next_retry {
                self.autosave.next_retry = now + SECONDS_BETWEEN_RETRIES;
                self.keeper.retry();
            }
        }
        if self.keep_now() {
            self.autosave.next_write = now + SECONDS_BETWEEN_WRITES;
            self.ctx.request_repaint();
        }
    }

    /// Returns whether that took any work.
    pub fn keep_now(&mut self) -> bool {
        let session = self.sessions.shown_mut();
        let preview = self.autosave.draft.as_ref().and_then(|edit| session.workspace.preview(edit));
        let Preview { project, set_aside } =
            preview.unwrap_or_else(|| Preview { project: session.workspace.project(), set_aside: None });
        let is_changed = !project.is_same_as(&session.kept);
        let mut outcomes: Vec<Kept> = Vec::new();
        if is_changed {
            if let Some(old) = set_aside {
                self.keeper.set_aside(&session.entry, &Creation::Project(old));
            }
            outcomes.push(self.keeper.keep(&mut session.entry, &Creation::Project(project.clone())));
            session.kept = project;
            self.refresh_versions();
        }
        let session = self.sessions.shown_mut();
        let is_copied = outcomes.contains(&Kept::AsACopy);
        if is_copied || !session.workspace.loose_placements().eq(session.kept_loose.iter().copied()) {
            session.kept_loose = session.workspace.loose_placements().collect();
            self.keeper.keep_loose_placements(&mut session.entry, &session.kept_loose);
            outcomes.push(Kept::InPlace);
        }
        outcomes.extend(
            self.pages
                .maker
                .as_mut()
                .filter(|maker| maker.has_changes())
                .map(|maker| maker.keep(&mut self.keeper)),
        );
        self.pages.lab.evolving.keep(&mut self.keeper);
        for kept in &outcomes {
            self.tell_if_copied(*kept);
        }
        self.keep_bookmark();
        !outcomes.is_empty() || self.autosave.draft.is_some()
    }

    pub(super) fn tell_if_copied(&mut self, kept: Kept) {
        if kept == Kept::AsACopy {
            self.window.notice.set_lasting(
                &self.ctx,
                tr!("Another window has changed this too, so your change is in a copy. Both are in My pets."),
            );
        }
    }

    pub(super) fn refresh_versions(&mut self) {
        if let Some(versions) = &mut self.editor.versions {
            *versions = VersionList::read(&self.keeper, &self.sessions.shown().entry);
        }
    }

    fn keep_bookmark(&mut self) {
        let (project, last) = (&self.sessions.project, self.autosave.bookmark.as_ref());
        let mut bookmark = Bookmark {
            // An example that has not been changed is not what to come back to.
            project: project
                .entry
                .is_stored()
                .then(|| project.entry.id().clone())
                .or_else(|| last?.project.clone()),
            lesson: self.sessions.lesson().map(|mode| mode.lesson.id.0.clone()),
            ..Bookmark::default()
        };
        let session = self.sessions.lesson().map_or(project, |mode| &mode.session);
        if session.entry.is_stored() || bookmark.lesson.is_some() {
            bookmark.species = session.workspace.edited().0;
            bookmark.expert = (session.scope() != ScopeId::TOP).then(|| session.expert_name().to_owned());
            bookmark.is_paused =
                session.workspace.playback == Playback::Paused && !session.workspace.is_extinct();
        }
        if last != Some(&bookmark) || self.autosave.is_bookmark_stale {
            self.autosave.is_bookmark_stale = false;
            self.keeper.set_bookmark(&bookmark);
            self.autosave.bookmark = Some(bookmark);
        }
    }

    /// Keeps what is on the screen, before it leaves the screen.
    pub(super) fn put_away(&mut self) {
        self.finish_typing();
        self.keep_now();
        self.keeper.close(&self.sessions.shown().entry);
    }

    /// If anything could not be kept, it asks first.
    pub(super) fn may_close(&mut self) -> bool {
        self.put_away();
        self.keeper.retry();
        let Some(trouble) = self.keeper.trouble() else { return true };
        let question = Question::new(tr!("Save your work first?"), banners::not_kept_words(trouble))
            .answer(tr!("Save all to a file"), FileRequest::BackUp)
            .answer(tr!("Close anyway"), Request::CloseAnyway)
            .or_just(tr!("Stay here"));
        self.ask(Dialog::Question(question));
        self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ctx.send_viewport_cmd(ViewportCommand::Focus);
        false
    }

    pub(super) fn close(&mut self) {
        self.window.is_closing = true;
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }
}
