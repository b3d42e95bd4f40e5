//! The bar that plays, pauses and restarts the world.

use egui::{Align, Layout, Popup, Ui};
use egui_phosphor::regular as icons;

use super::command::Command;
use super::fonts;
use super::player::Speed;
use super::request::{Request, Requests};
use super::session::Session;
use super::settings::{Panel, Settings};
use super::widgets::{self, Pill, TextField};
use crate::workspace::Playback;
use crate::world::Base;

pub fn show(ui: &mut Ui, session: &Session, speed: Speed, settings: &Settings, requests: &mut Requests) {
    let (icon, label) = match session.workspace.playback {
        Playback::Playing => (icons::PAUSE, "Pause"),
        Playback::Paused | Playback::WaitingForBrain => (icons::PLAY, "Play"),
    };
    let is_unfolded = settings.shows(Panel::RunControls);
    ui.horizontal_centered(|ui| {
        let mut button = |ui: &mut Ui, pill: Pill, command: Command| {
            if ui.add(pill).clicked() {
                requests.push(command);
            }
        };
        button(ui, Pill::round(icon, label).strong(true).height(40.0), Command::PlayPause);
        button(ui, Pill::new("Restart").icon(icons::ARROW_COUNTER_CLOCKWISE).height(32.0), Command::Restart);
        if is_unfolded {
            button(ui, Pill::new("One tick").icon(icons::SKIP_FORWARD).height(32.0), Command::Step);
            run_controls(ui, session, speed, requests);
        }
        let more = if is_unfolded {
            Pill::round(icons::CARET_LEFT, "Fewer controls")
        } else {
            Pill::new("Speed and more").icon(icons::CARET_RIGHT)
        };
        if ui.add(more.height(32.0)).clicked() {
            requests.push(Command::Toggle(Panel::RunControls));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let world = session.world();
            ui.add_sized(
                [80.0, 20.0],
                egui::Label::new(widgets::bold(format!("tick {}", world.tick()))).extend(),
            );
            ui.add(
                egui::Label::new(widgets::small(format!(
                    "{} of {} alive",
                    world.living().count(),
                    world.bodies().len()
                )))
                .truncate(),
            );
        });
    });
}

fn run_controls(ui: &mut Ui, session: &Session, speed: Speed, requests: &mut Requests) {
    Popup::menu(&ui.add(Pill::new(&speed.to_string()).icon(icons::GAUGE).height(32.0))).show(|ui| {
        for other in Speed::ALL {
            if ui.selectable_label(other == speed, other.to_string()).clicked() {
                requests.push(Request::SetSpeed(other));
            }
        }
    });
    let plan = &session.workspace.revision().world;
    Popup::menu(&ui.add(Pill::new(&plan.name).icon(icons::TREE).height(32.0)))
        .show(|ui| world_entries(ui, session, requests));
    ui.label("Seed").on_hover_text("The same seed always gives the same world and the same luck.");
    let seed = session.workspace.now().seed();
    let typed = TextField::new("seed", "Seed number", &seed.to_string(), fonts::bold(14.0)).show(ui, 200.0);
    if let Some(typed) = typed {
        let advice = |_| Request::Notify("A seed is a whole number, such as 7.".to_owned());
        requests.push(typed.trim().parse().map_or_else(advice, Request::SetSeed));
    }
    if ui.add(Pill::round(icons::DICE_FIVE, "Try the next seed").height(32.0)).clicked() {
        requests.push(Request::SetSeed(seed.wrapping_add(1)));
    }
}

pub fn world_entries(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let plan = &session.workspace.revision().world;
    for base in Base::ALL {
        if ui
            .selectable_label(plan.is_built_in() && plan.base == base, crate::text::capitalised(base.name()))
            .clicked()
        {
            requests.push(Request::SetWorld(base));
        }
    }
    if ui.button("From a file…").clicked() {
        requests.push(Command::Open);
    }
}
