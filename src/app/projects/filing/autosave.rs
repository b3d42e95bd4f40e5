//! Keeps a recovery copy of unsaved work, at most a second behind.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use crate::files::recovery::Recovery;
use crate::files::{FileError, Opening};
use crate::sim::Revision;

/// A tab can be closed with no warning, and its storage is quick.
const SECONDS_BETWEEN_COPIES: f64 = if crate::app::platform::IS_BROWSER { 0.2 } else { 1.0 };

pub struct Autosave {
    folder: PathBuf,
    recovery: Option<Recovery>,
    kept: Option<Arc<Revision>>,
    kept_at_seconds: f64,
    has_failed: bool,
}

impl Autosave {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, recovery: None, kept: None, kept_at_seconds: f64::NEG_INFINITY, has_failed: false }
    }

    pub fn abandoned(&self) -> Option<(Recovery, Opening)> {
        Recovery::abandoned(&self.folder, self.recovery.as_ref())
    }

    /// Carries on with the file that the work was recovered from, so there is never a moment without one.
    pub fn continue_with(&mut self, recovery: Recovery) {
        self.forget();
        self.recovery = Some(recovery);
    }

    /// Reports only the first of a run of failures, so that the learner is told but not nagged.
    pub fn keep(
        &mut self,
        ctx: &Context,
        revision: &Arc<Revision>,
        work: impl FnOnce() -> Opening,
    ) -> Result<(), FileError> {
        if self.kept.as_ref().is_some_and(|kept| Arc::ptr_eq(kept, revision)) {
            return Ok(());
        }
        let now = ctx.input(|input| input.time);
        let seconds_early = self.kept_at_seconds + SECONDS_BETWEEN_COPIES - now;
        if seconds_early > 0.0 {
            ctx.request_repaint_after_secs(seconds_early as f32);
            return Ok(());
        }
        (self.kept, self.kept_at_seconds) = (Some(Arc::clone(revision)), now);
        let recovery = self.recovery.take().map_or_else(|| Recovery::new(&self.folder), Ok);
        let outcome = recovery.and_then(|recovery| self.recovery.insert(recovery).keep(&work()));
        let had_failed = std::mem::replace(&mut self.has_failed, outcome.is_err());
        if had_failed { Ok(()) } else { outcome }
    }

    /// The work is saved, or the learner has chosen to let it go.
    pub fn forget(&mut self) {
        self.kept = None;
        self.recovery.take().inspect(Recovery::forget);
    }
}
