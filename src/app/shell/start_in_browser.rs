//! The functions that web/page.js and the page's tests call.

use std::path::Path;

use eframe::{WebOptions, WebRunner};
use egui::Key;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use super::{App, places_in_browser};
use crate::app::platform::PageDialogs;
use crate::app::state::menus;
use crate::files::store::medium::HOME;
use crate::files::{BrainFile, Opening, link, project_file};

thread_local! {
    static RUNNER: WebRunner = WebRunner::new();
}

fn with_app<T>(use_it: impl FnOnce(&mut App) -> T) -> Option<T> {
    RUNNER.with(|runner| runner.app_mut::<App>().map(|mut app| use_it(&mut app)))
}

/// Starts the editor. `address` is the page's own, with its fragment.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<(), JsValue> {
    let opening = link::is_link(&address).then(|| Opening::of_link(&address));
    let make_app: eframe::AppCreator = Box::new(move |creation| {
        places_in_browser::look_in(&creation.egui_ctx);
        Ok(Box::new(App::new(&creation.egui_ctx, opening, Path::new(HOME), Box::new(PageDialogs))?))
    });
    RUNNER.with(WebRunner::clone).start(canvas, WebOptions::default(), make_app).await
}

#[wasm_bindgen]
pub fn has_crashed() -> bool {
    RUNNER.with(WebRunner::has_panicked)
}

/// Keeps all that is waiting to be kept. Returns whether closing the page would still lose something.
#[wasm_bindgen]
pub fn has_loose_work() -> bool {
    with_app(|app| {
        app.keep_now();
        app.keeper().trouble().is_some()
    })
    .unwrap_or(false)
}

/// Whether Ctrl with this key is one of the editor's shortcuts, so that the browser should not act too.
#[wasm_bindgen]
pub fn is_shortcut(key: &str, has_shift: bool) -> bool {
    Key::from_name(key).is_some_and(|key| menus::is_claimed(key, has_shift))
}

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

/// The x and y of the control that has this label.
#[wasm_bindgen]
pub fn place_of(label: &str) -> Option<Vec<f32>> {
    places_in_browser::find(label).map(|at| vec![at.x, at.y])
}

/// The same for a part of the brain, which is panned and zoomed.
#[wasm_bindgen]
pub fn place_on_canvas(label: &str) -> Option<Vec<f32>> {
    let at =
        with_app(|app| app.canvas().map(|canvas| canvas.to_screen()))?? * places_in_browser::find(label)?;
    Some(vec![at.x, at.y])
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
