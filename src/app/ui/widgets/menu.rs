//! Menus that are as wide as their longest entry.

use egui::{Popup, Response, Style, TextWrapMode};

/// egui remembers a popup's size. If its text could wrap, a menu that was once empty would stay one
/// letter wide.
fn unwrapped(style: &mut Style) {
    egui::containers::menu::menu_style(style);
    style.wrap_mode = Some(TextWrapMode::Extend);
}

/// Opens on a click.
pub fn menu(button: &Response) -> Popup<'static> {
    Popup::menu(button).style(unwrapped)
}

/// Opens on a right-click or a long press.
pub fn context_menu(target: &Response) -> Popup<'static> {
    Popup::context_menu(target).style(unwrapped)
}
