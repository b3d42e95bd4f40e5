//! The menu of worlds.

use egui::Ui;

use crate::app::projects::filing::Intent;
use crate::app::state::command::FileCommand;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::widgets;
use crate::files::built_in;
use crate::text::capitalised;
use crate::world::Base;

pub fn world_entries(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let habitat = session.workspace.now().revision().habitat();
    let is_built_in = built_in::is_world(&habitat);
    for (index, name) in built_in::world_names().enumerate() {
        if index == Base::ALL.len() {
            widgets::heading(ui, "Challenges");
        }
        let is_chosen =
            habitat.plan.name.eq_ignore_ascii_case(name) && (is_built_in || index >= Base::ALL.len());
        if ui.selectable_label(is_chosen, capitalised(name)).clicked() {
            requests.push(Request::Leave(Intent::World(name)));
        }
    }
    if ui.button("From a file…").clicked() {
        requests.push(FileCommand::Open);
    }
}
