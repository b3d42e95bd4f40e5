//! The window as a page in a browser.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use egui::{Context, FontData};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{Dialogs, Purpose};
use crate::files::store::medium::hold;

/// The editor needs about this many points across, so a narrower screen is given smaller ones.
const POINTS_ON_ITS_SIDE: f64 = 1000.0;
const POINTS_UPRIGHT: f64 = 760.0;

thread_local! {
    /// Files that were dropped on the page and have been read.
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub struct PageDialogs;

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

/// A page that was opened from a file has none that would work for anyone else.
pub fn own_address() -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    address.split('#').next().filter(|it| it.starts_with("http")).map(str::to_owned)
}

pub fn set_title(_: &Context, title: &str) {
    if let Some(page) = web_sys::window().and_then(|window| window.document()) {
        page.set_title(title);
    }
}

pub fn zoom_to_fit_screen() -> f32 {
    let Some(window) = web_sys::window() else { return 1.0 };
    let [width, height] = [window.inner_width(), window.inner_height()].map(|it| it.ok()?.as_f64());
    let narrowest = if height > width { POINTS_UPRIGHT } else { POINTS_ON_ITS_SIDE };
    width.map_or(1.0, |width| (width / narrowest).clamp(0.3, 1.0) as f32)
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

/// A page cannot read the computer's fonts, so it fetches the site's.
pub fn search_for_fonts(ctx: &Context, letters: Vec<char>) -> Receiver<Vec<(String, FontData)>> {
    let (sender, receiver) = mpsc::channel();
    for name in fonts_for(&String::from_iter(letters)) {
        let (sender, ctx) = (sender.clone(), ctx.clone());
        spawn_local(async move {
            let Ok(bytes) = font(&name).await.map(|it| Uint8Array::new(&it).to_vec()) else { return };
            // A school's filter may answer with a page of its own, and egui panics at what is no font.
            if skrifa::FontRef::from_index(&bytes, 0).is_ok() {
                sender.send(vec![(name, FontData::from_owned(bytes))]).ok();
                ctx.request_repaint();
            }
        });
    }
    receiver
}

/// Gives whether the clipboard took the text, once that is known.
pub fn copy_text(ctx: &Context, text: String) -> Receiver<bool> {
    // Asked at once, since some browsers allow it only while a click is being handled.
    let ((sender, receiver), ctx, copying) = (mpsc::channel(), ctx.clone(), copy(&text));
    spawn_local(async move {
        sender.send(JsFuture::from(copying).await.is_ok_and(|is_copied| is_copied.is_truthy())).ok();
        ctx.request_repaint();
    });
    receiver
}

// These are in web/page.js.
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Whether the browser has declined to promise that it will keep its storage.
    #[wasm_bindgen(js_name = mayForget)]
    pub fn may_forget() -> bool;

    /// Takes the link out of the address, so that a reload does not open it again.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();

    fn copy(text: &str) -> Promise;

    #[wasm_bindgen(js_name = fontsFor)]
    fn fonts_for(letters: &str) -> Vec<String>;

    #[wasm_bindgen(catch)]
    async fn font(name: &str) -> Result<JsValue, JsValue>;
}

/// A page that came over plain HTTP may not write to the clipboard in the way that egui does.
pub fn can_copy() -> bool {
    web_sys::window().is_some_and(|window| window.is_secure_context())
}

pub fn prefers_less_motion() -> bool {
    let query =
        web_sys::window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
    query.is_some_and(|query| query.matches())
}
