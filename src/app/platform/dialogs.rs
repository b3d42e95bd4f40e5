//! File dialogs, behind a trait so that each platform, and the tests, can answer in their own way.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use egui::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    OpenMany,
    Save,
}

pub trait Dialogs {
    /// Opens a dialog, if there is one to open. Its answer comes later, and is empty if it is cancelled.
    fn ask(&mut self, ctx: &Context, purpose: Purpose, suggestion: &Path) -> Option<Receiver<Vec<PathBuf>>>;
}
