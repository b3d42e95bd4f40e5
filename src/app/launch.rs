//! Opens the real window.

use eframe::NativeOptions;
use egui::ViewportBuilder;

use super::filing::SystemDialogs;
use super::{App, settings};
use crate::files::Opening;

/// Returns when the window closes, or with a message if it cannot open.
pub fn launch(work: Opening) -> Result<(), String> {
    // Checked first, so that a world with no room is a message and not a window that flashes by.
    work.world.check_room(work.seed).map_err(|error| error.to_string())?;
    let home = settings::home_folder();
    let viewport = ViewportBuilder::default()
        .with_app_id("petworld")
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
