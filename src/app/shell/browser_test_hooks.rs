//! What the site's tests ask of the program.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::start_in_browser::with_app;
use crate::app::platform::Mirror;
use crate::files::{BrainFile, project_file};

/// The file of the brain that is on the screen.
#[wasm_bindgen]
pub fn open_brain() -> Option<String> {
    with_app(|app| BrainFile::from(app.session().brain().clone()).formatted())
}

/// The file of the project that is on the screen.
#[wasm_bindgen]
pub fn open_project() -> Option<String> {
    with_app(|app| project_file::write(&app.session().workspace.project()))
}

/// The names of the fonts that are in use.
#[wasm_bindgen]
pub fn fonts() -> Vec<String> {
    let names =
        with_app(|app| app.ctx.fonts(|fonts| fonts.definitions().font_data.keys().cloned().collect()));
    names.unwrap_or_default()
}

/// The x and y of the control that has this label.
#[wasm_bindgen]
pub fn place_of(label: &str) -> Option<Vec<f32>> {
    Mirror::place_of(label).map(|at| vec![at.x, at.y])
}

/// What `petworld run --json` prints, for the run on the screen as far as it has got.
#[wasm_bindgen]
pub fn open_run() -> Option<String> {
    with_app(|app| serde_json::to_string(&app.session().workspace.now().report()).ok()).flatten()
}

/// What `petworld run BRAIN --world WORLD --seed N --ticks N --json` prints, for built-in names.
#[wasm_bindgen]
pub fn run(brain: &str, world: &str, seed: u32, ticks: u32) -> Result<String, JsError> {
    let brains = [crate::Brain::built_in(brain)?];
    let mut simulation = crate::Simulation::new(&crate::World::built_in(world)?, &brains, seed.into())?;
    simulation.advance(ticks.into())?;
    Ok(serde_json::to_string(&simulation.report())?)
}
