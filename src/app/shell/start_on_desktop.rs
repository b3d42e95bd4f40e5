//! Opens the window on a desktop.

use std::path::PathBuf;

use eframe::NativeOptions;
use egui::ViewportBuilder;

use super::{App, language};
use crate::app::platform::SystemDialogs;
use crate::files::{FileError, Opening};
use crate::language::{Language, tr};

/// The language that the window will start in, given the flag's.
pub fn window_language(flagged: Option<Language>) -> Language {
    language::language_at_start(flagged, &home_folder())
}

/// Returns when the window closes, or with a message if it cannot open.
pub fn launch(opening: Option<Result<Opening, FileError>>, language: Language) -> Result<(), String> {
    let home = home_folder();
    language.speak();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../web/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("petworld")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([960.0, 560.0]);
    let options = NativeOptions {
        viewport,
        persistence_path: Some(home.join("window.ron")),
        ..NativeOptions::default()
    };
    let make_app: eframe::AppCreator = Box::new(|creation| {
        Ok(Box::new(App::new(&creation.egui_ctx, opening, &home, Box::new(SystemDialogs))?))
    });
    eframe::run_native("Petworld", options, make_app).map_err(why_no_window).inspect_err(|why| tell(why))
}

/// On Windows and macOS the program is opened by a click, with no console to read. Their boxes need no OpenGL.
fn tell(why: &str) {
    if cfg!(any(windows, target_os = "macos")) {
        rfd::MessageDialog::new()
            .set_title("Petworld")
            .set_level(rfd::MessageLevel::Error)
            .set_description(why)
            .show();
    }
}

fn why_no_window(error: eframe::Error) -> String {
    let advice =
        tr!("The window could not open. It needs a display with OpenGL; \"petworld run\" needs neither.");
    match error {
        eframe::Error::AppCreation(reason) => reason.to_string(),
        // The toolkit's own words for a missing display name its source files, which helps nobody.
        eframe::Error::WinitEventLoop(_) => advice.to_owned(),
        other => format!("{advice} ({other})"),
    }
}

/// The folder for My pets, pupils, shelves and settings.
fn home_folder() -> PathBuf {
    let usual = || Some(directories::ProjectDirs::from("", "", "Petworld")?.data_dir().to_owned());
    std::env::var_os("PETWORLD_HOME")
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or_else(|| std::env::temp_dir().join("petworld"))
}
