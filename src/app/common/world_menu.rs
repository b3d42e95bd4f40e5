//! The menus of built-in worlds and brains.

use egui::Ui;

use crate::app::state::command::FileCommand;
use crate::app::state::file_request::OpenRequest;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets;
use crate::files::built_in;
use crate::language::{localised, tr};
use crate::text::capitalised;
use crate::world::Base;

pub fn world_entries(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let project = session.workspace.project();
    let is_built_in = built_in::is_world_of(&project);
    let mut entry = |ui: &mut Ui, name: &'static str| {
        let base = Base::named(name);
        let is_chosen = project.world.name.eq_ignore_ascii_case(name) && (is_built_in || base.is_none());
        let label = match base {
            Some(Base::Field) => tr!("Field, with grass and babies").to_owned(),
            Some(Base::Woods) => tr!("Woods, with foxes too").to_owned(),
            _ => title_of(name),
        };
        if ui.selectable_label(is_chosen, label).clicked() {
            requests.push(OpenRequest::World(name));
        }
    };
    for base in Base::ALL {
        entry(ui, base.name());
    }
    // In one column they would be taller than a small screen.
    ui.add_space(6.0);
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(24.0, 0.0);
        let (challenges, crowds) = (built_in::challenge_names().collect(), built_in::crowd_names().collect());
        let columns: [(&str, Vec<&str>); 2] = [(tr!("Challenges"), challenges), (tr!("For crowds"), crowds)];
        for (heading, names) in columns {
            ui.vertical(|ui| {
                widgets::heading(ui, heading);
                for name in names {
                    entry(ui, name);
                }
            });
        }
    });
    if ui.button(tr!("From a file…")).clicked() {
        requests.push(FileCommand::Open);
    }
}

/// The built-in brains. Returns the name of any that is clicked.
pub fn example_entries(ui: &mut Ui) -> Option<&'static str> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (names, mut clicked): (Vec<&str>, _) = (built_in::brain_names().collect(), None);
    // In one column they would be taller than a small screen.
    ui.horizontal_top(|ui| {
        for column in names.chunks(names.len().div_ceil(2)) {
            ui.vertical(|ui| {
                for name in column.iter().filter(|name| ui.button(title_of(name)).clicked()) {
                    clicked = Some(*name);
                }
            });
        }
    });
    clicked
}

/// A built-in brain or world is asked for in small letters, and its file gives it a capital.
fn title_of(name: &str) -> String {
    localised(&capitalised(name)).into_owned()
}
