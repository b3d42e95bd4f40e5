//! A command as an entry of a menu, beside its shortcut.

use egui::{Button, Ui};

use crate::app::state::command::Command;
use crate::app::state::request::Requests;

pub fn command_button(ui: &mut Ui, command: Command, is_enabled: bool, requests: &mut Requests) {
    add_command(ui, command, is_enabled, false, requests);
}

pub fn add_command(
    ui: &mut Ui,
    command: Command,
    is_enabled: bool,
    is_ticked: bool,
    requests: &mut Requests,
) {
    let Some(entry) = command.entry() else { return };
    let key = entry.shortcut.logical_key;
    let keys = ui.ctx().format_shortcut(&entry.shortcut).replace(key.name(), key.symbol_or_name());
    let keys = if entry.has_usable_shortcut() { keys } else { String::new() };
    let button = Button::new(entry.label).shortcut_text(keys).selected(is_ticked);
    if ui.add_enabled(is_enabled, button).clicked() {
        requests.push(command);
    }
}
