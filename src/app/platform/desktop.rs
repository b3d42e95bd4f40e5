//! The window on a desktop.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use egui::{Context, FontData, ViewportCommand};

use super::system_fonts::system_fonts_for;

pub fn documents_folder() -> Option<PathBuf> {
    directories::UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
}

/// A desktop program is at no address.
pub fn own_address() -> Option<String> {
    None
}

pub fn set_title(ctx: &Context, title: &str) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

/// The window has a smallest size, so it never needs to shrink its contents.
pub fn zoom_to_fit_screen() -> f32 {
    1.0
}

pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
}

/// Reading the system's fonts is slow, so it is done on another thread.
pub fn search_for_fonts(ctx: &Context, letters: Vec<char>) -> Receiver<Vec<(String, FontData)>> {
    let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        sender.send(system_fonts_for(letters)).map(|()| ctx.request_repaint()).is_ok()
    });
    receiver
}

/// A disk keeps what it is given.
pub fn may_forget() -> bool {
    false
}

/// A desktop's clipboard needs no leave.
pub fn copy_text(ctx: &Context, text: String) -> Receiver<bool> {
    let (sender, receiver) = mpsc::channel();
    ctx.copy_text(text);
    ctx.request_repaint();
    sender.send(true).ok();
    receiver
}

/// A window has no address that holds a link.
pub fn forget_link() {}

pub fn can_copy() -> bool {
    true
}

/// The windowing library does not pass this wish on.
pub fn prefers_less_motion() -> bool {
    false
}
