//! A command as an entry of a menu, beside its shortcut.

use egui::{Button, Ui};

use crate::app::state::command::Command;
use crate::app::state::request::Requests;
use crate::app::ui::keys::shortcut_text;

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
    let keys =
        if entry.has_usable_shortcut() { shortcut_text(ui.ctx(), entry.shortcut) } else { String::new() };
    let button = Button::new(entry.label.text()).shortcut_text(keys).selected(is_ticked);
    if ui.add_enabled(is_enabled, button).clicked() {
        requests.push(command);
    }
}
