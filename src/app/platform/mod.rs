//! All that differs between a desktop and a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod dialogs;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
