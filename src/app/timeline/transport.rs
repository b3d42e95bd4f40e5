//! The bar that plays, pauses and restarts the world, and unfolds into the time machine.

use std::sync::Arc;

use egui::{Align, Layout, Popup, PopupCloseBehavior, ScrollArea, Ui};
use egui_phosphor::regular as icons;

use super::scrubber::Scrubber;
use crate::app::state::command::Command;
use crate::app::state::player::Speed;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::fonts;
use crate::app::ui::widgets::{self, Pill, TextField, Typed};
use crate::sim::BranchId;
use crate::workspace::{Playback, ProjectEdit};
use crate::world::{SpeciesId, Tick};

const HEIGHT: f32 = 30.0;

pub struct Transport<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub speed: Speed,
    pub requests: &'a mut Requests,
}

impl Transport<'_> {
    fn button(&mut self, ui: &mut Ui, pill: Pill, command: Command) {
        if ui.add(pill).clicked() {
            self.requests.push(command);
        }
    }

    fn round(&mut self, ui: &mut Ui, icon: &str, command: Command) {
        self.button(ui, Pill::round(icon, command.label()).height(HEIGHT), command);
    }

    pub fn show(&mut self, ui: &mut Ui, scrubber: &mut Scrubber) {
        let play = match self.session.workspace.playback {
            Playback::Playing | Playback::Reversing => Pill::round(icons::PAUSE, "Pause"),
            Playback::Paused | Playback::WaitingForBrain => Pill::round(icons::PLAY, "Play"),
        };
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            self.button(ui, play.strong(true).height(40.0), Command::PlayPause);
            self.button(
                ui,
                Pill::new("Restart").icon(icons::ARROW_COUNTER_CLOCKWISE).height(HEIGHT),
                Command::Restart,
            );
            if self.settings.shows(Panel::Timeline) {
                return self.time_machine(ui, scrubber);
            }
            self.button(
                ui,
                Pill::new("Timeline and speed").icon(icons::CARET_RIGHT).height(HEIGHT),
                Command::Toggle(Panel::Timeline),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(widgets::bold(format!("tick {}", self.session.world().tick())))
            });
        });
    }

    fn time_machine(&mut self, ui: &mut Ui, scrubber: &mut Scrubber) {
        self.round(ui, icons::REWIND, Command::Reverse);
        self.round(ui, icons::SKIP_BACK, Command::StepBack);
        self.round(ui, icons::SKIP_FORWARD, Command::Step);
        widgets::menu(&ui.add(Pill::new(&self.speed.to_string()).height(HEIGHT))).show(|ui| {
            for speed in Speed::ALL {
                if ui.selectable_label(speed == self.speed, speed.to_string()).clicked() {
                    self.requests.push(Request::SetSpeed(speed));
                }
            }
        });
        let seed = format!("Seed {}", self.session.workspace.now().seed());
        sticky_menu(ui, Pill::new(&seed), |ui| self.seed_menu(ui));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.button(
                ui,
                Pill::round(icons::X, "Hide the timeline").height(HEIGHT),
                Command::Toggle(Panel::Timeline),
            );
            sticky_menu(ui, Pill::round(icons::GIT_BRANCH, "Branches"), |ui| self.branch_menu(ui));
            self.round(ui, icons::CARET_LINE_RIGHT, Command::NextMarker);
            sticky_menu(ui, Pill::round(icons::FLAG, "Markers"), |ui| self.marker_menu(ui));
            self.round(ui, icons::CARET_LINE_LEFT, Command::PreviousMarker);
            scrubber.show(ui, self.session, self.requests);
        });
    }

    fn seed_menu(&mut self, ui: &mut Ui) {
        let seed = self.session.workspace.now().seed();
        ui.label(widgets::small("The same seed always gives the same world and the same luck."));
        ui.horizontal(|ui| {
            let typed =
                TextField::new("seed", "Seed number", &seed.to_string(), fonts::bold(17.0)).show(ui, 200.0);
            if matches!(&typed, Typed::Finished(text) if text.trim().parse::<u64>().is_err()) {
                self.requests.push(Request::Notify("A seed is a whole number, such as 7.".to_owned()));
            }
            self.requests.typed(typed.filter_map(|text| text.trim().parse().ok().map(ProjectEdit::Seed)));
            if ui.add(Pill::new("Try the next").icon(icons::DICE_FIVE)).clicked() {
                self.requests.push(ProjectEdit::Seed(seed.wrapping_add(1)));
            }
        });
        let world = self.session.world();
        let hash = format!("The hash at tick {} is {:016x}.", world.tick(), world.fingerprint());
        ui.label(widgets::small(hash)).on_hover_text("Two runs with the same hash went the same way.");
    }

    fn marker_menu(&mut self, ui: &mut Ui) {
        self.button(ui, Pill::new(Command::Bookmark.label()).icon(icons::FLAG), Command::Bookmark);
        for (tick, name) in &self.session.workspace.timeline().script().bookmarks {
            ui.horizontal(|ui| {
                if ui.add(Pill::round(icons::TRASH, &format!("Remove {name}")).height(24.0)).clicked() {
                    self.requests.push(Request::Bookmark(*tick, None));
                }
                if ui.add(Pill::new(&format!("Go to tick {tick}")).height(24.0)).clicked() {
                    self.requests.push(Request::Seek(*tick));
                }
                if let Some(name) =
                    TextField::new(("marker", tick), "Marker's name", name, fonts::plain(14.0))
                        .show(ui, 130.0)
                        .finished()
                {
                    self.requests.push(Request::Bookmark(*tick, Some(name)));
                }
            });
        }
    }

    fn branch_menu(&mut self, ui: &mut Ui) {
        let workspace = &self.session.workspace;
        ui.label(widgets::small(
            "A change in the past starts a new branch. The old one stays here, with its brain.",
        ));
        for (index, branch) in workspace.timeline().branches().iter().enumerate().rev() {
            let (id, script) = (BranchId(index), branch.script());
            let is_current = id == workspace.timeline().current();
            ui.horizontal(|ui| {
                if ui
                    .add(Pill::new(&format!("Branch {}", index + 1)).strong(is_current).height(24.0))
                    .clicked()
                {
                    self.requests.push(Request::SwitchBranch(id));
                }
                let is_ghost = workspace.ghost == Some(id);
                let label = format!("Show branch {} as a ghost", index + 1);
                if ui
                    .add_enabled(!is_current, Pill::round(icons::GHOST, &label).strong(is_ghost).height(24.0))
                    .clicked()
                {
                    self.requests.push(Request::SetGhost((!is_ghost).then_some(id)));
                }
                ui.label(widgets::small(format!(
                    "seed {}, ticks {} to {}",
                    script.seed, script.forked_at, script.end
                )));
            });
            let brain = script.revision_at(Tick::MAX).species[0].brain();
            if !brain.is_wired_like(workspace.brain()) {
                let button = ui.add(Pill::new("Use this brain").icon(icons::BRAIN).height(24.0));
                if widgets::labelled(button, &format!("Use the brain of branch {}", index + 1)).clicked() {
                    self.requests.push(ProjectEdit::UseBrain(SpeciesId(0), Arc::clone(brain)));
                }
            }
        }
    }
}

/// A menu that stays open while its controls are used.
fn sticky_menu(ui: &mut Ui, pill: Pill, contents: impl FnOnce(&mut Ui)) {
    Popup::menu(&ui.add(pill.height(HEIGHT)))
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .align(egui::RectAlign::TOP)
        .layout(Layout::top_down(Align::Min))
        .show(|ui| {
            ui.set_width(300.0);
            ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).show(ui, contents);
        });
}
