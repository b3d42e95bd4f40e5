//! The strip below the canvas: a tip, or what you can do with the selection.

use egui::{Align, Label, Layout, Ui};
use egui_phosphor::regular as icons;

use super::{Canvas, Scene, controls};
use crate::app::common::command_button::command_button;
use crate::app::editor::problems;
use crate::app::state::command::{CanvasCommand, Command};
use crate::app::state::part::Part;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets::{self, Pill};
use crate::text::counted;

pub const REMOVE_WIRE: &str = "Remove this wire";

impl Canvas {
    pub(super) fn footer(&self, ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (icon, command) in [
                (icons::CORNERS_OUT, CanvasCommand::ZoomToFit),
                (icons::PLUS, CanvasCommand::ZoomIn),
                (icons::MINUS, CanvasCommand::ZoomOut),
            ] {
                if ui.add(Pill::round(icon, Command::from(command).label())).clicked() {
                    requests.push(command);
                }
            }
            problems::show_count(ui, scene.session, requests);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                if self.can(CanvasCommand::Delete) {
                    self.selection_buttons(ui, requests);
                } else {
                    ui.add(Label::new(widgets::small(self.tip(scene.session))).truncate());
                }
            });
        });
    }

    fn tip(&self, session: &Session) -> &'static str {
        if self.loose_wire.as_ref().is_some_and(|wire| wire.pulled_off.is_some()) {
            "Let go on a ringed pin, or on empty space to remove the wire."
        } else if self.loose_wire.is_some() {
            "Let go on a ringed pin, or on empty space to see what fits."
        } else if session.workspace.is_in_the_past() {
            "This is the brain as it was then. A change starts a new branch from here."
        } else if self.graph_view.expert.nodes.is_empty() {
            "Click a node on the left, or drag it here."
        } else if self.hovered_wire.is_some() {
            "Click to keep this value in a window. Pull a wire's end off to remove it."
        } else {
            "Drag from one pin to another to make a wire. Point at a wire to read it."
        }
    }

    fn selection_buttons(&self, ui: &mut Ui, requests: &mut Requests) {
        let delete = if self.selected_wire.is_some() { REMOVE_WIRE } else { "Delete" };
        let is_off = self
            .selection
            .iter()
            .filter_map(|part| self.graph_view.expert.nodes.get(&part.node()?))
            .all(|node| node.is_off);
        let is_cramped = ui.available_width() < 400.0;
        let for_experts = match self.selected_use() {
            Some(_) => (icons::ARROW_CIRCLE_RIGHT, "Look inside", CanvasCommand::OpenExpert),
            None => (icons::PACKAGE, "Make an expert", CanvasCommand::Group),
        };
        let switch =
            (icons::POWER, if is_off { "Switch on" } else { "Switch off" }, CanvasCommand::SwitchOff);
        for (icon, label, command) in [(icons::TRASH, delete, CanvasCommand::Delete), switch, for_experts] {
            let pill = if is_cramped { Pill::round(icon, label) } else { Pill::new(label).icon(icon) };
            if self.can(command) && ui.add(pill).clicked() {
                requests.push(command);
            }
        }
        if self.can(CanvasCommand::Copy) {
            widgets::menu(&ui.add(Pill::round(icons::DOTS_THREE, "More for the selection")))
                .show(|ui| self.selection_menu(ui, requests));
        }
    }

    pub(super) fn selection_menu(&self, ui: &mut Ui, requests: &mut Requests) {
        use CanvasCommand as It;
        let commands = [
            It::OpenExpert,
            It::OwnCopy,
            It::Ungroup,
            It::Group,
            It::SwitchOff,
            It::Duplicate,
            It::Cut,
            It::Copy,
            It::Delete,
        ];
        let optional = [(It::Shelve, self.selected_use().is_some()), (It::Tidy, self.selection.len() > 1)];
        for (command, _) in commands
            .map(|it| (it, self.can(it)))
            .into_iter()
            .chain(optional)
            .filter(|(_, is_offered)| *is_offered)
        {
            command_button(ui, command.into(), true, requests);
        }
        let only: Option<&Part> = self.selection.first().filter(|_| self.selection.len() == 1);
        if let Some((part, at)) = only.and_then(|part| self.geometry.positions.get_key_value(part)) {
            controls::dial_entries(ui, &self.graph_view, *part, *at, |_| true, requests);
        }
        if let Some((_, expert)) = self.selected_use() {
            ui.label(widgets::small(format!(
                "{expert} has {}.",
                counted(self.graph_view.species.brain().use_count(expert), "use")
            )));
        }
    }
}
