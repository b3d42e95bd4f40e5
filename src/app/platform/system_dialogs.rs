//! The desktop's file dialogs.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::{Dialogs, Purpose};
use crate::language::tr;

pub struct SystemDialogs;

impl Dialogs for SystemDialogs {
    fn ask(&mut self, ctx: &Context, purpose: Purpose, suggestion: &Path) -> Option<Receiver<Vec<PathBuf>>> {
        if !system_has_dialogs() {
            return None;
        }
        let ending = suggestion.extension()?.to_string_lossy();
        let dialog = AsyncFileDialog::new()
            .add_filter(tr!(".{ending} files", ending), &[ending])
            .set_directory(suggestion.parent()?);
        // macOS needs the dialog to be made on this thread, though it may be awaited on any.
        Some(match purpose {
            Purpose::Open => {
                awaited(ctx, dialog.set_title(tr!("title of a file dialog" => "Open")).pick_file(), |file| {
                    vec![file]
                })
            }
            Purpose::OpenMany => {
                awaited(ctx, dialog.set_title(tr!("Choose all the files")).pick_files(), |files| files)
            }
            Purpose::Save => {
                let dialog = dialog
                    .set_title(tr!("title of a file dialog" => "Save"))
                    .set_file_name(suggestion.file_name()?.to_string_lossy());
                awaited(ctx, dialog.save_file(), |file| vec![file])
            }
        })
    }
}

fn awaited<T: 'static>(
    ctx: &Context,
    answer: impl Future<Output = Option<T>> + Send + 'static,
    files: fn(T) -> Vec<FileHandle>,
) -> Receiver<Vec<PathBuf>> {
    let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        let chosen = pollster::block_on(answer).map(files).unwrap_or_default();
        // The learner may have given up on the dialog, and then no one is listening.
        sender.send(chosen.iter().map(|file| file.path().to_owned()).collect()).ok();
        ctx.request_repaint();
    });
    receiver
}

/// On Linux, rfd needs a desktop portal or zenity. With neither it answers as if cancelled, which
/// would look like a Save that does nothing.
fn system_has_dialogs() -> bool {
    let folders = std::env::var_os("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let has_portal = std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        && std::env::split_paths(&folders).any(|folder| folder.join("xdg-desktop-portal/portals").is_dir());
    cfg!(any(windows, target_os = "macos")) || has_portal || which::which("zenity").is_ok()
}
