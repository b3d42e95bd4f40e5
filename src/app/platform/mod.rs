//! All that differs between a desktop and a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
#[cfg(not(target_family = "wasm"))]
mod system_dialogs;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use dialogs::{Dialogs, Purpose};
#[cfg(not(target_family = "wasm"))]
pub use system_dialogs::SystemDialogs;

use skrifa::{FontRef, MetadataProvider};

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

pub fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some() && font.outline_glyphs().format().is_some())
}
