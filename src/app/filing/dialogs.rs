//! The system's file dialogs, behind a trait so that tests can answer them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use egui::Context;
use rfd::AsyncFileDialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
}

pub trait Dialogs {
    /// Opens a dialog, if there is one to open. Its answer comes later, and is `None` if it is cancelled.
    fn ask(
        &mut self,
        ctx: &Context,
        purpose: Purpose,
        suggestion: &Path,
    ) -> Option<Receiver<Option<PathBuf>>>;
}

pub struct SystemDialogs;

impl Dialogs for SystemDialogs {
    fn ask(
        &mut self,
        ctx: &Context,
        purpose: Purpose,
        suggestion: &Path,
    ) -> Option<Receiver<Option<PathBuf>>> {
        if !system_has_dialogs() {
            return None;
        }
        let dialog =
            AsyncFileDialog::new().add_filter("Petworld files", &["ron"]).set_directory(suggestion.parent()?);
        let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
        let reply = move |file: Option<rfd::FileHandle>| {
            // The learner may have given up on the dialog, and then no one is listening.
            sender.send(file.map(|file| file.path().to_owned())).ok();
            ctx.request_repaint();
        };
        // macOS needs the dialog to be made on this thread, though it may be awaited on any.
        match purpose {
            Purpose::Open => {
                let answer = dialog.set_title("Open a brain, a world or a recording").pick_file();
                std::thread::spawn(move || reply(pollster::block_on(answer)))
            }
            Purpose::Save => {
                let answer = dialog
                    .set_title("Save")
                    .set_file_name(suggestion.file_name()?.to_string_lossy())
                    .save_file();
                std::thread::spawn(move || reply(pollster::block_on(answer)))
            }
        };
        Some(receiver)
    }
}

/// On Linux, rfd needs a desktop portal or zenity. With neither it answers as if cancelled, which
/// would look like a Save that does nothing.
fn system_has_dialogs() -> bool {
    let folders = std::env::var_os("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let has_portal = std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        && std::env::split_paths(&folders).any(|folder| folder.join("xdg-desktop-portal/portals").is_dir());
    cfg!(any(windows, target_os = "macos")) || has_portal || which::which("zenity").is_ok()
}
