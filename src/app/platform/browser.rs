//! The window as a page in a browser.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use egui::{Context, FontData};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use super::{Dialogs, Purpose};
use crate::files::store::medium::hold;

/// The editor needs about this many points across, so a narrower screen is given smaller ones.
const NARROWEST: f64 = 1000.0;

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

#[wasm_bindgen]
extern "C" {
    /// In web/page.js. Whether the browser has declined to promise that it will keep its storage.
    #[wasm_bindgen(js_namespace = page, js_name = mayForget)]
    pub fn may_forget() -> bool;
}

/// A page that came over plain HTTP may not write to the clipboard.
pub fn can_copy() -> bool {
    web_sys::window().is_some_and(|window| window.is_secure_context())
}

pub fn prefers_less_motion() -> bool {
    let query =
        web_sys::window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
    query.is_some_and(|query| query.matches())
}
