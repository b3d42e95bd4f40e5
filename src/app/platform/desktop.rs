//! The window on a desktop.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use eframe::NativeOptions;
use egui::{Context, FontData, ViewportBuilder, ViewportCommand};

use super::system_dialogs::SystemDialogs;
use super::system_fonts::system_fonts_for;
use crate::app::App;
use crate::files::Opening;

/// Returns when the window closes, or with a message if it cannot open.
pub fn launch(work: Opening) -> Result<(), String> {
    // Checked first, so that a world with no room is a message and not a window that flashes by.
    work.world.check_room(work.seed).map_err(|error| error.to_string())?;
    let home = home_folder();
    let viewport = ViewportBuilder::default()
        .with_app_id("petworld")
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../../web/icon.png")).unwrap_or_default(),
        )
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([960.0, 560.0]);
    let options = NativeOptions {
        viewport,
        persistence_path: Some(home.join("window.ron")),
        ..NativeOptions::default()
    };
    eframe::run_native(
        "Petworld",
        options,
        Box::new(|creation| {
            Ok(Box::new(App::new(&creation.egui_ctx, &work, home, Box::new(SystemDialogs))?))
        }),
    )
    .map_err(why_no_window)
}

fn why_no_window(error: eframe::Error) -> String {
    let advice = "The window could not open. It needs a display with OpenGL; \"petworld run\" needs neither.";
    match error {
        eframe::Error::AppCreation(reason) => reason.to_string(),
        // The toolkit's own words for a missing display name its source files, which helps nobody.
        eframe::Error::WinitEventLoop(_) => advice.to_owned(),
        other => format!("{advice} ({other})"),
    }
}

/// The folder for settings, pupils, shelves and recovery files.
fn home_folder() -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "Petworld")?.data_dir().to_owned());
    std::env::var_os("PETWORLD_HOME")
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or_else(|| std::env::temp_dir().join("petworld"))
}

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

/// A desktop's screen reader reads the window itself.
pub fn mirror_message(_: &str) {}

/// The window has a smallest size, so it never needs to shrink its contents.
pub fn zoom_to_fit_screen() -> f32 {
    1.0
}

pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
}

/// Reading the system's fonts is slow, so it is done on another thread.
pub fn search_for_fonts(ctx: &Context, letters: Vec<char>) -> Option<Receiver<Vec<(String, FontData)>>> {
    let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        sender.send(system_fonts_for(letters)).map(|()| ctx.request_repaint()).is_ok()
    });
    Some(receiver)
}
