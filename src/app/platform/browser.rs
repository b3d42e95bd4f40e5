//! The window as a page in a browser. web/page.js calls the functions that are exported here.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use eframe::{WebOptions, WebRunner};
use egui::{Context, FontData};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;

use super::{Dialogs, Purpose};
use crate::app::App;
use crate::files::store::medium::{HOME, hold};
use crate::files::{BrainFile, Opening, built_in, link};
use crate::world::Base;

/// The editor needs about this many points across, so a narrower screen is given smaller ones.
const NARROWEST: f64 = 1000.0;

thread_local! {
    static RUNNER: WebRunner = WebRunner::new();
    /// Files that were dropped on the page and have been read.
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// Starts the editor. `address` is the page's own, with its fragment.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<(), JsValue> {
    let first = built_in::brain(built_in::FIRST_BRAIN).map_err(JsError::from)?;
    let mut work = Opening::new(first, None, built_in::world(Base::Meadow).map_err(JsError::from)?, 1);
    work.then_open = link::is_link(&address).then(|| address.into());
    let make_app: eframe::AppCreator = Box::new(move |creation| {
        Ok(Box::new(App::new(&creation.egui_ctx, &work, HOME.into(), Box::new(PageDialogs))?))
    });
    RUNNER.with(WebRunner::clone).start(canvas, WebOptions::default(), make_app).await
}

#[wasm_bindgen]
pub fn has_crashed() -> bool {
    RUNNER.with(WebRunner::has_panicked)
}

/// Whether closing the page would lose something.
#[wasm_bindgen]
pub fn has_loose_work() -> bool {
    RUNNER.with(|runner| runner.app_mut::<App>().is_some_and(|app| !app.loose_work().is_empty()))
}

/// The file of the brain that is on the screen.
#[wasm_bindgen]
pub fn open_brain() -> Option<String> {
    RUNNER
        .with(|runner| Some(BrainFile::from(runner.app_mut::<App>()?.session().brain().clone()).formatted()))
}

/// What `petworld run BRAIN --world WORLD --seed N --ticks N --json` prints, for built-in names.
#[wasm_bindgen]
pub fn run(brain: &str, world: &str, seed: u32, ticks: u32) -> Result<String, JsError> {
    let brains = [crate::Brain::built_in(brain)?];
    let mut simulation = crate::Simulation::new(&crate::World::built_in(world)?, &brains, seed.into())?;
    simulation.advance(ticks.into())?;
    Ok(serde_json::to_string(&simulation.report())?)
}

struct PageDialogs;

impl Dialogs for PageDialogs {
    fn ask(&mut self, ctx: &Context, purpose: Purpose, suggestion: &Path) -> Option<Receiver<Vec<PathBuf>>> {
        let ((sender, receiver), ctx, suggestion) = (mpsc::channel(), ctx.clone(), suggestion.to_owned());
        spawn_local(async move {
            // Some tablets grey out every file whose ending they do not know, so there is no filter.
            let dialog = rfd::AsyncFileDialog::new();
            let mut paths: Vec<PathBuf> = Vec::new();
            let files = match purpose {
                Purpose::Open => dialog.pick_file().await.into_iter().collect(),
                Purpose::OpenMany => dialog.pick_files().await.unwrap_or_default(),
                Purpose::Save => {
                    // The browser itself asks where a download goes, if it is set to.
                    paths.push(suggestion);
                    Vec::new()
                }
            };
            for file in files {
                paths.push(hold(&file.file_name(), file.read().await));
            }
            sender.send(paths).ok();
            ctx.request_repaint();
        });
        Some(receiver)
    }
}

pub fn documents_folder() -> Option<PathBuf> {
    None
}

pub fn own_address() -> Option<String> {
    web_sys::window()?.location().href().ok()
}

pub fn set_title(_: &Context, title: &str) {
    web_sys::window().and_then(|window| window.document()).into_iter().for_each(|page| page.set_title(title));
}

/// The canvas is a blank to a browser's screen reader, so messages are also put in the page.
pub fn mirror_message(words: &str) {
    let place = web_sys::window().and_then(|window| window.document()?.get_element_by_id("spoken"));
    place.into_iter().for_each(|place| place.set_text_content(Some(words)));
}

pub fn zoom_to_fit_screen() -> f32 {
    let width = web_sys::window().and_then(|window| window.inner_width().ok()?.as_f64());
    width.map_or(1.0, |width| (width / NARROWEST).clamp(0.3, 1.0) as f32)
}

/// A browser reads files in its own time, so these were dropped a moment ago.
pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    let (files, ctx) = (ctx.input(|input| input.raw.dropped_files.clone()), ctx.clone());
    if !files.is_empty() {
        spawn_local(async move {
            let mut paths: Vec<PathBuf> = Vec::new();
            for file in files {
                paths
                    .push(hold(&file.path().to_string_lossy(), file.bytes_async().await.unwrap_or_default()));
            }
            DROPPED.set(paths);
            ctx.request_repaint();
        });
    }
    DROPPED.take()
}

/// A page cannot read the computer's fonts.
pub fn search_for_fonts(_: &Context, _: Vec<char>) -> Option<Receiver<Vec<(String, FontData)>>> {
    None
}
