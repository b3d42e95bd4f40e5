//! The species that share the world: switching between their brains, and choosing who lives there.

use egui::{Context, Grid, Id, Response, ScrollArea, Ui, vec2};

use super::chip::Chip;
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::world_menu::example_entries;
use crate::app::state::command::FileCommand;
use crate::app::state::file_request::OpenRequest;
use crate::app::ui::icons;

use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;

use crate::app::ui::widgets::{self, Pill};
use crate::language::{localised, tr, tr_n};
use crate::limits;
use crate::sim::{Graph, GraphKind, Species, Subject};
use crate::workspace::WorldEdit;
use crate::world::{Build, Diet, Headcount, Measure, SpeciesId};

fn all(session: &Session) -> impl Iterator<Item = (SpeciesId, &Species)> {
    session.workspace.now().revision().species.iter().enumerate().map(|(index, it)| (SpeciesId(index), it))
}

/// A button for each species, with how many of it are alive. One species alone needs none.
/// Where there is room for their names, that makes a scoreboard.
pub fn switch_row(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let count = all(session).count();
    if count < 2 {
        return;
    }
    let mut living: Vec<usize> = vec![0; count];
    for body in session.world().living() {
        living[body.species.0] += 1;
    }
    // Measured with a fixed count, so that the names do not come and go as pets are born.
    let width_with_name = |(_, species): (SpeciesId, &Species)| {
        let text = format!("{} × 00", localised(&species.brain().name));
        Chip::pet(Sprite::of(species.brain()), &text).size(ui.ctx()).x + 4.0
    };
    let has_names = all(session).map(width_with_name).sum::<f32>() <= ui.available_width();
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (id, species) in all(session) {
            let (name, alive) = (localised(&species.brain().name), living[id.0]);
            let text = if has_names { format!("{name} × {alive}") } else { format!("× {alive}") };
            let response = chip(ui, species, &text, id == session.workspace.edited());
            let tip = tr_n!(
                "{name}: {count} alive. Click to see its brain.",
                "{name}: {count} alive. Click to see its brain.",
                count = alive,
                name
            );
            widgets::context_menu(&response).show(|ui| {
                if ui.button(tr!("Graph how many there are")).clicked() {
                    let subject = Some(Subject::Species(id));
                    requests.push(Request::AddGraph(Graph {
                        measure: Measure::Count,
                        subject,
                        kind: GraphKind::OverTime,
                    }));
                }
            });
            if widgets::labelled(response, &tr!("Edit {name}", name)).on_hover_text(tip).clicked() {
                requests.push(Request::SwitchSpecies(id));
            }
        }
    };
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().id_salt("species").show(ui, |ui| ui.horizontal(buttons));
}

fn chip(ui: &mut Ui, species: &Species, text: &str, is_chosen: bool) -> Response {
    ui.add(Chip::pet(Sprite::of(species.brain()), text).chosen(is_chosen))
}

/// Returns whether the window stays open.
pub fn window(ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
    let first_at = ctx.content_rect().center_bottom() + vec2(-400.0, -420.0);
    widgets::floating(ctx, Id::new("species"), tr!("Who lives here"), first_at, 470.0, |ui| {
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            Grid::new("species").min_col_width(44.0).show(ui, |ui| {
                for heading in [
                    tr!("Click to see its brain"),
                    tr!("Pets"),
                    tr!("Sight"),
                    tr!("Speed"),
                    tr!("heading of a column" => "Eats"),
                ] {
                    widgets::heading(ui, heading);
                }
                ui.end_row();
                for (id, species) in all(session) {
                    row(ui, session, id, species, requests);
                    ui.end_row();
                }
            });
        });
        widgets::menu(&ui.add(Pill::new(tr!("Add a species")).icon(icons::PLUS))).show(|ui| {
            if ui.add(Pill::new(tr!("A new kind, with an empty brain")).icon(icons::PLUS)).clicked() {
                requests.push(OpenRequest::NewSpecies);
            }
            ui.separator();
            if let Some(name) = example_entries(ui) {
                requests.push(OpenRequest::Species(name));
            }
            if ui.button(tr!("From a file…")).clicked() {
                requests.push(FileCommand::AddSpecies);
            }
        });
        ui.label(widgets::small(tr!("A change in who lives here starts the world again.")));
    })
}

fn row(ui: &mut Ui, session: &Session, id: SpeciesId, species: &Species, requests: &mut Requests) {
    let (brain, plan) = (species.brain(), &session.workspace.now().revision().world);
    let name = &*localised(&brain.name);
    let response = chip(ui, species, name, id == session.workspace.edited());
    if widgets::labelled(response, &tr!("See the brain of {name}", name)).clicked() {
        requests.push(Request::SwitchSpecies(id));
    }
    let pets = match species.headcount() {
        Headcount::Guest => plan.guest_count(1) as f64,
        Headcount::Resident(pets) => pets.into(),
    };
    ui.add_enabled_ui(!species.is_guest() || plan.map.is_none(), |ui| {
        // Dragging it would start the world again on every frame.
        let label = tr!("how many there are of a species" => "{name}'s pets", name);
        let (_, typed) = widgets::number_field(ui, &label, pets, |it| it.speed(0.0).range(0..=limits::PETS));
        requests.typed(typed.map(|pets| WorldEdit::SetHeadcount(id, pets.round() as u32)));
    });
    let mut factor = |label: String, value: f64, with: &dyn Fn(f64) -> Build| {
        let (_, typed) =
            widgets::number_field(ui, &label, value, |it| it.speed(0.01).range(Build::FACTORS).prefix("× "));
        requests.typed(typed.map(|factor| WorldEdit::SetBuild(id, with(factor))));
    };
    factor(tr!("{name}'s sight", name), brain.build.sight, &|sight| Build { sight, ..brain.build });
    factor(tr!("{name}'s speed", name), brain.build.speed, &|speed| Build { speed, ..brain.build });
    let menu = ui.add(Pill::new(diet_in_words(brain.build.eats)).icon(icons::CARET_DOWN).height(24.0));
    widgets::menu(&widgets::labelled(menu, &tr!("What {name} eats", name))).show(|ui| {
        for eats in Diet::ALL {
            if ui.selectable_label(eats == brain.build.eats, diet_in_words(eats)).clicked() {
                requests.push(WorldEdit::SetBuild(id, Build { eats, ..brain.build }));
            }
        }
    });
    if !species.is_guest() && ui.add(Pill::round(icons::TRASH, &tr!("Remove {name}", name))).clicked() {
        requests.push(WorldEdit::RemoveSpecies(id));
    }
}

fn diet_in_words(diet: Diet) -> &'static str {
    match diet {
        Diet::Plants => tr!("what a species eats" => "Plants"),
        Diet::Pets => tr!("what a species eats" => "Pets"),
        Diet::Both => tr!("what a species eats" => "Both"),
    }
}
