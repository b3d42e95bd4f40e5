//! The bar that plays, pauses and rewinds the world. Its rarer buttons unfold on request.

use std::sync::Arc;

use egui::{Align, Layout, Popup, PopupCloseBehavior, ScrollArea, Ui};

use super::scrubber::Scrubber;
use crate::app::state::command::Command;
use crate::app::state::player::Speed;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::widgets::{self, Pill, TextField, Typed};
use crate::app::ui::{fonts, icons};
use crate::language::{localised, tr};
use crate::sim::BranchId;
use crate::workspace::{Playback, ProjectEdit};
use crate::world::{SpeciesId, Tick};

const HEIGHT: f32 = 32.0;
/// In a narrower bar, the rarer buttons give up their words to leave the timeline some room.
const WIDE_BAR: f32 = 1100.0;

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

    fn round(&mut self, ui: &mut Ui, icon: &str, command: Command, tip: &str) {
        if ui
            .add(Pill::round(icon, command.label()).height(HEIGHT))
            .on_hover_text(widgets::small(tip))
            .clicked()
        {
            self.requests.push(command);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scrubber: &mut Scrubber) {
        let play = match self.session.workspace.playback {
            Playback::Playing | Playback::Reversing => Pill::round(icons::PAUSE, tr!("button" => "Pause")),
            Playback::Paused | Playback::WaitingForBrain => {
                Pill::round(icons::PLAY, tr!("button: lets the world run" => "Play"))
            }
        };
        let (is_unfolded, is_wide) = (self.settings.shows(Panel::Timeline), ui.available_width() >= WIDE_BAR);
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            self.button(ui, play.strong(true).height(40.0), Command::PlayPause);
            let restart = Pill::new(tr!("Restart")).icon(icons::ARROW_COUNTER_CLOCKWISE);
            self.button(ui, restart.height(HEIGHT), Command::Restart);
            self.speed_menu(ui);
            if is_unfolded {
                let tip = tr!("A tick is one moment, in which each pet thinks and acts once.");
                self.round(
                    ui,
                    icons::REWIND,
                    Command::Reverse,
                    tr!("Watch it all again, the wrong way round."),
                );
                self.round(ui, icons::SKIP_BACK, Command::StepBack, tip);
                self.round(ui, icons::SKIP_FORWARD, Command::Step, tip);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let fold = if is_unfolded {
                    tr!("button: fewer controls" => "Less")
                } else {
                    tr!("button: more controls" => "More")
                };
                self.button(ui, Pill::new(fold).height(HEIGHT), Command::Toggle(Panel::Timeline));
                let graph = match is_unfolded && !is_wide {
                    true => Pill::round(icons::CHART_LINE, tr!("button: adds a graph" => "Graph")),
                    false => Pill::new(tr!("button: adds a graph" => "Graph")).icon(icons::CHART_LINE),
                };
                super::graphs::add_button(ui, graph.height(HEIGHT), self.session, self.requests);
                if is_unfolded {
                    self.rarer_buttons(ui, is_wide);
                }
                scrubber.show(ui, self.session, is_unfolded, self.requests);
            });
        });
    }

    fn speed_menu(&mut self, ui: &mut Ui) {
        let button = ui.add(Pill::new(&self.speed.brief()).icon(icons::GAUGE).height(HEIGHT));
        let button =
            widgets::labelled(button, &self.speed.to_string()).on_hover_text(tr!("How fast the world runs"));
        widgets::menu(&button).show(|ui| {
            for speed in Speed::ALL {
                if ui.selectable_label(speed == self.speed, speed.to_string()).clicked() {
                    self.requests.push(Request::SetSpeed(speed));
                }
            }
        });
    }

    /// From right to left.
    fn rarer_buttons(&mut self, ui: &mut Ui, is_wide: bool) {
        let tip = tr!("A marker is a little picture above the timeline, where something happened.");
        let pill = |icon: &'static str, label: &'static str| {
            if is_wide { Pill::new(label).icon(icon) } else { Pill::round(icon, label) }
        };
        sticky_menu(ui, pill(icons::DICE_FIVE, tr!("Luck")), |ui| self.seed_menu(ui));
        sticky_menu(ui, pill(icons::GIT_BRANCH, tr!("Other tries")), |ui| self.branch_menu(ui));
        self.round(ui, icons::CARET_LINE_RIGHT, Command::NextMarker, tip);
        sticky_menu(ui, Pill::round(icons::FLAG, tr!("Markers")), |ui| self.marker_menu(ui));
        self.round(ui, icons::CARET_LINE_LEFT, Command::PreviousMarker, tip);
    }

    fn seed_menu(&mut self, ui: &mut Ui) {
        let seed = self.session.workspace.now().seed();
        ui.label(widgets::small(tr!(
            "This number is the seed. It decides where things start, and every roll of the dice."
        )));
        ui.horizontal(|ui| {
            let typed = TextField::new("seed", tr!("Seed number"), &seed.to_string(), fonts::bold(17.0))
                .show(ui, 150.0);
            if matches!(&typed, Typed::Finished(text) if text.trim().parse::<u64>().is_err()) {
                self.requests.push(Request::Notify(tr!("A seed is a whole number, such as 7.").to_owned()));
            }
            self.requests.typed(typed.filter_map(|text| text.trim().parse().ok().map(ProjectEdit::Seed)));
            if ui.add(Pill::new(tr!("Try other luck")).icon(icons::DICE_FIVE)).clicked() {
                self.requests.push(ProjectEdit::Seed(seed.wrapping_add(1)));
            }
        });
        let world = self.session.world();
        let hash = tr!(
            "The hash at tick {tick} is {hash}.",
            tick = world.tick(),
            hash = format!("{:016x}", world.fingerprint())
        );
        ui.label(widgets::small(hash)).on_hover_text(tr!("Two runs with the same hash went the same way."));
    }

    fn marker_menu(&mut self, ui: &mut Ui) {
        self.button(ui, Pill::new(Command::Bookmark.label()).icon(icons::FLAG), Command::Bookmark);
        for (tick, name) in &self.session.workspace.timeline().script().bookmarks {
            let name = localised(name);
            ui.horizontal(|ui| {
                if ui.add(Pill::round(icons::TRASH, &tr!("Remove {name}", name)).height(24.0)).clicked() {
                    self.requests.push(Request::Bookmark(*tick, None));
                }
                if ui.add(Pill::new(&tr!("Go to tick {tick}", tick)).height(24.0)).clicked() {
                    self.requests.push(Request::Seek(*tick));
                }
                if let Some(typed) =
                    TextField::new(("marker", tick), tr!("Marker's name"), &name, fonts::plain(14.0))
                        .show(ui, 130.0)
                        .finished()
                    && typed != name
                {
                    self.requests.push(Request::Bookmark(*tick, Some(typed)));
                }
            });
        }
    }

    fn branch_menu(&mut self, ui: &mut Ui) {
        let workspace = &self.session.workspace;
        ui.label(widgets::small(tr!(
            "A change in the past starts a new try. The old one stays here, with its brain."
        )));
        for (index, branch) in workspace.timeline().branches().iter().enumerate().rev() {
            let (id, script) = (BranchId(index), branch.script());
            let (number, name) =
                (index + 1, tr!("noun: one run of the world" => "Try {number}", number = index + 1));
            let is_current = id == workspace.timeline().current();
            ui.horizontal(|ui| {
                if ui.add(Pill::new(&name).strong(is_current).height(24.0)).clicked() {
                    self.requests.push(Request::SwitchBranch(id));
                }
                let is_ghost = workspace.ghost == Some(id);
                let label = tr!("Show try {number} as a ghost", number);
                if ui
                    .add_enabled(!is_current, Pill::round(icons::GHOST, &label).strong(is_ghost).height(24.0))
                    .clicked()
                {
                    self.requests.push(Request::SetGhost((!is_ghost).then_some(id)));
                }
                ui.label(widgets::small(tr!(
                    "seed {seed}, ticks {first} to {last}",
                    seed = script.seed,
                    first = script.forked_at,
                    last = script.end
                )));
            });
            let brain = script.revision_at(Tick::MAX).species[0].brain();
            if !brain.is_wired_like(workspace.brain()) {
                ui.horizontal(|ui| {
                    let button = ui.add(Pill::new(tr!("Use this brain")).icon(icons::BRAIN).height(24.0));
                    if widgets::labelled(button, &tr!("Use the brain of try {number}", number)).clicked() {
                        self.requests.push(ProjectEdit::UseBrain(SpeciesId(0), Arc::clone(brain)));
                    }
                    let button =
                        ui.add(Pill::new(tr!("button" => "Compare")).icon(icons::COLUMNS).height(24.0));
                    if widgets::labelled(button, &tr!("Compare with try {number}", number)).clicked() {
                        self.requests.push(Request::CompareWith(name, Arc::clone(brain)));
                        ui.close();
                    }
                });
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
