//! The strips above and below the canvas: where you are, and what you can do with the selection.

use egui::{Align, Label, Layout, Popup, RichText, Ui};
use egui_phosphor::regular as icons;

use super::{Canvas, Part, Scene, controls};
use crate::app::command::{CanvasCommand, Command};
use crate::app::request::{Request, Requests};
use crate::app::session::Session;
use crate::app::settings::Panel;
use crate::app::theme::colours;
use crate::app::widgets::{self, Pill, TextField};
use crate::app::{fonts, menu_bar, reasons};
use crate::brain::{Cue, Edit};
use crate::compile::ScopeId;
use crate::text::counted;
use crate::workspace::Place;

pub const REMOVE_WIRE: &str = "Remove this wire";

pub fn header(ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
    let session = scene.session;
    let name = session.expert_name();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(Pill::new("Map").icon(icons::TREE_STRUCTURE).strong(scene.settings.shows(Panel::Map)))
                .clicked()
            {
                requests.push(Command::Toggle(Panel::Map));
            }
            if session.scope() != ScopeId::TOP {
                uses_menu(ui, session, requests);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| breadcrumbs(ui, session, requests));
        });
    });
    if let Some(item) = session.followed {
        return reasons::story(ui, session, item, requests);
    }
    let note = session.brain().expert(name).map_or("", |expert| &expert.note);
    ui.visuals_mut().override_text_color = Some(colours(ui.ctx()).faint_ink);
    if let Some(note) =
        TextField::new(("note", name), "Say what this expert is for", note, fonts::plain(13.0))
            .show(ui, ui.available_width())
    {
        requests.edit(name, Edit::Describe(note));
    }
}

fn breadcrumbs(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    const MOST_SHOWN: usize = 4;
    let (program, name) = (session.program(), session.expert_name());
    let mut trail = session.place.trail(program);
    if trail[0] != ScopeId::TOP {
        trail.insert(0, ScopeId::TOP);
    }
    trail.pop();
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 5.0;
    for (index, scope) in
        trail.iter().enumerate().filter(|(index, _)| *index == 0 || index + MOST_SHOWN > trail.len())
    {
        let expert = &program.scope(*scope).expert;
        let text = widgets::one_line(ui.ctx(), expert, fonts::plain(15.0), 110.0);
        let response = ui.add(egui::Button::new(text).frame_when_inactive(false));
        if widgets::labelled(response, &format!("Back to {expert}")).clicked() {
            requests.push(Request::Show(Place::of(program, *scope), None));
        }
        ui.label(RichText::new(if index == 0 && trail.len() > MOST_SHOWN { "› … ›" } else { "›" }).weak());
    }
    if let Some(to) = TextField::new(("expert", name), "Expert's name", name, fonts::bold(15.5))
        .show(ui, ui.available_width().max(80.0))
    {
        requests.edit(name, Edit::RenameExpert { from: name.to_owned(), to });
    }
}

fn uses_menu(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (brain, program, name) = (session.brain(), session.program(), session.expert_name());
    let uses = brain.use_count(name);
    let label = if uses == 0 { "Not used".to_owned() } else { counted(uses, "use") };
    let response = ui
        .add(Pill::new(&label).icon(icons::CARET_DOWN))
        .on_hover_text("A change here reaches every use of this expert.");
    Popup::menu(&response).show(|ui| {
        let user = program.scope(session.scope()).user.map(|slot| program.op(slot)).filter(|_| uses > 1);
        if let (true, Some(user)) =
            (ui.add_enabled(user.is_some(), egui::Button::new("Make my own copy")).clicked(), user)
        {
            requests.edit(&program.scope(user.scope).expert, Edit::OwnCopy(user.node));
        }
        menu_bar::command_button(ui, Command::PinExpert, true, requests);
        if ui.button("Put on my shelf").clicked() {
            requests.push(Request::Shelve(name.to_owned()));
        }
        ui.menu_button("Mood while in charge", |ui| {
            for cue in [None].into_iter().chain(Cue::ALL.map(Some)) {
                if ui
                    .selectable_label(
                        brain.expert(name).is_some_and(|it| it.cue == cue),
                        cue.map_or("none", Cue::name),
                    )
                    .clicked()
                {
                    requests.edit(name, Edit::SetCue(cue));
                }
            }
        });
    });
}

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
            problem_count(ui, scene.session, requests);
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
        } else if self.sheet.expert.nodes.is_empty() {
            "Click a node on the left, or drag it here."
        } else if self.hovered_wire.is_some() {
            "Click to keep this value in a window. Pull a wire's end off to remove it."
        } else {
            "Point at a wire to read it. Drag from a pin to wire. Double-click an expert to look inside."
        }
    }

    fn selection_buttons(&self, ui: &mut Ui, requests: &mut Requests) {
        let delete = if self.selected_wire.is_some() { REMOVE_WIRE } else { "Delete" };
        let is_off = self
            .selection
            .iter()
            .filter_map(|part| self.sheet.expert.nodes.get(&part.node()?))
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
            Popup::menu(&ui.add(Pill::round(icons::DOTS_THREE, "More for the selection")))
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
            menu_bar::command_button(ui, command.into(), true, requests);
        }
        let only: Option<&Part> = self.selection.first().filter(|_| self.selection.len() == 1);
        if let Some((part, at)) = only.and_then(|part| self.geometry.positions.get_key_value(part)) {
            controls::dial_entries(ui, &self.sheet, *part, *at, |_| true, requests);
        }
        if let Some((_, expert)) = self.selected_use() {
            ui.label(widgets::small(format!(
                "{expert} has {}.",
                counted(self.sheet.species.brain().use_count(expert), "use")
            )));
        }
    }
}

fn problem_count(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    let hints = session.problems.iter().filter(|problem| problem.fault.is_hint()).count();
    let (label, icon, colour) = match (session.problems.len() - hints, hints) {
        (0, 0) => return,
        (0, _) => (counted(hints, "hint"), icons::LIGHTBULB, colours.hint),
        (problems, _) => (counted(problems, "problem"), icons::WARNING, colours.problem),
    };
    if ui.add(Pill::new(&label).icon(icon).colour(colour)).clicked() {
        requests.push(Command::Toggle(Panel::Problems));
    }
}
