//! All that differs between a desktop and a browser.

#[cfg(any(target_family = "wasm", test))]
mod aria;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
#[cfg(target_family = "wasm")]
mod mirror;
#[cfg(not(target_family = "wasm"))]
mod system_dialogs;
#[cfg(not(target_family = "wasm"))]
mod system_fonts;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use dialogs::{Dialogs, Purpose};
#[cfg(target_family = "wasm")]
pub use mirror::Mirror;
#[cfg(not(target_family = "wasm"))]
pub use system_dialogs::SystemDialogs;

use skrifa::{FontRef, MetadataProvider};

use crate::language::Language;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

pub fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some() && font.outline_glyphs().format().is_some())
}

/// The first of the user's preferred languages that Petworld speaks.
pub fn system_language() -> Option<Language> {
    sys_locale::get_locales().find_map(|tag| Language::for_tag(&tag))
}

/// Whether people write two and a half as 2,5 where this computer is.
pub fn uses_decimal_comma() -> bool {
    let tag = sys_locale::get_locale().unwrap_or_default();
    // A language's usual country has no entry of its own: there is "de-CH", but "de" for "de-DE".
    let mut names = [tag.as_str()].into_iter().chain(tag.split('-').next());
    names
        .find_map(|name| num_format::Locale::from_name(name).ok())
        .is_some_and(|locale| locale.decimal() == ",")
}
