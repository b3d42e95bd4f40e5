//! The functions that web/page.js, web/mirror.js and the page's tests call.

use std::path::Path;

use eframe::{WebOptions, WebRunner};
use egui::Key;
use egui::accesskit::Action;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use super::App;
use crate::app::platform::{Mirror, PageDialogs};
use crate::app::state::menus;
use crate::files::store::medium::HOME;
use crate::files::{BrainFile, Opening, link, project_file};
use crate::language::tr;

thread_local! {
    static RUNNER: WebRunner = WebRunner::new();
}

fn with_app<T>(use_it: impl FnOnce(&mut App) -> T) -> Option<T> {
    RUNNER.with(|runner| runner.app_mut::<App>().map(|mut app| use_it(&mut app)))
}

/// Starts the editor. `address` is the page's own, with its fragment.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<(), JsValue> {
    super::language::speak_at_start(None, Path::new(HOME));
    let opening = link::is_link(&address).then(|| Opening::of_link(&address));
    let make_app: eframe::AppCreator = Box::new(move |creation| {
        creation.egui_ctx.add_plugin(Mirror::default());
        Ok(Box::new(App::new(&creation.egui_ctx, opening, Path::new(HOME), Box::new(PageDialogs))?))
    });
    RUNNER.with(WebRunner::clone).start(canvas, WebOptions::default(), make_app).await
}

/// What the page may have to say by itself, as JSON.
#[wasm_bindgen]
pub fn page_words() -> String {
    let words = serde_json::json!({
        "stopped": tr!("Petworld has stopped. Reload the page to get your work back."),
        "needs_webgl": tr!("Petworld could not start. It needs an up-to-date browser with WebGL."),
        "reload": tr!("Reload the page"),
        "copy_by_hand": tr!("This page may not copy for you. Copy the link from this box."),
        "close": tr!("Close"),
    });
    words.to_string()
}

#[wasm_bindgen]
pub fn shows_world_alone() -> bool {
    with_app(|app| app.shows_world_alone()).unwrap_or(false)
}

#[wasm_bindgen]
pub fn click_control(element_id: &str) {
    Mirror::act(element_id, Action::Click);
}

#[wasm_bindgen]
pub fn focus_control(element_id: &str) {
    Mirror::act(element_id, Action::Focus);
    Mirror::act(element_id, Action::ScrollIntoView);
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

/// The same for a part of the brain, which is panned and zoomed.
#[wasm_bindgen]
pub fn place_on_canvas(label: &str) -> Option<Vec<f32>> {
    let at = with_app(|app| app.canvas().map(|canvas| canvas.to_screen()))?? * Mirror::place_of(label)?;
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
