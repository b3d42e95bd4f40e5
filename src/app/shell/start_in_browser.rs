//! The functions that web/page.js and web/mirror.js call.

use std::path::Path;

use eframe::{WebOptions, WebRunner};
use egui::Key;
use egui::accesskit::Action;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use super::App;
use crate::app::platform::{Mirror, PageDialogs};
use crate::app::state::menus;
use crate::files::store::medium::HOME;
use crate::files::{Opening, link};
use crate::language::tr;

thread_local! {
    static RUNNER: WebRunner = WebRunner::new();
}

pub(super) fn with_app<T>(use_it: impl FnOnce(&mut App) -> T) -> Option<T> {
    RUNNER.with(|runner| runner.app_mut::<App>().map(|mut app| use_it(&mut app)))
}

/// Starts the editor. `address` is the page's own, with its fragment.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<(), JsValue> {
    super::language::language_at_start(None, Path::new(HOME)).speak();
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
