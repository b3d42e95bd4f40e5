//! The menus of built-in worlds and brains.

use egui::Ui;

use crate::app::state::command::FileCommand;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets;
use crate::files::built_in;
use crate::text::capitalised;
use crate::world::Base;

pub fn world_entries(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let project = session.workspace.project();
    let is_built_in = built_in::is_world_of(&project);
    for (index, name) in built_in::world_names().enumerate() {
        if index == Base::ALL.len() {
            widgets::heading(ui, "Challenges");
        }
        let is_chosen =
            project.world.name.eq_ignore_ascii_case(name) && (is_built_in || index >= Base::ALL.len());
        if ui.selectable_label(is_chosen, capitalised(name)).clicked() {
            requests.push(OpenRequest::World(name));
        }
    }
    if ui.button("From a file…").clicked() {
        requests.push(FileCommand::Open);
    }
}

/// The built-in brains. Returns the name of any that is clicked.
pub fn example_entries(ui: &mut Ui) -> Option<&'static str> {
    ui.spacing_mut().item_spacing.y = 2.0;
    built_in::brain_names().filter(|name| ui.button(capitalised(name)).clicked()).last()
}
