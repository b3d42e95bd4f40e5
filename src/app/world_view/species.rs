//! The species that share the world: switching between their brains, and choosing who lives there.

use egui::{
    Align2, Context, DragValue, Grid, Id, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use egui_phosphor::regular as icons;

use crate::app::common::pet_sprite::Sprite;
use crate::app::projects::filing::Intent;
use crate::app::state::command::FileCommand;
use crate::app::state::page::Emphasis;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Edit;
use crate::files::built_in;
use crate::limits;
use crate::sim::Species;
use crate::text::{capitalised, exact_number};
use crate::world::{Build, Headcount, SpeciesId};

fn all(session: &Session) -> impl Iterator<Item = (SpeciesId, &Species)> {
    session.workspace.now().revision().species.iter().enumerate().map(|(index, it)| (SpeciesId(index), it))
}

/// A button for each species, with how many of it are alive. One species alone needs none.
/// Beside the big world there is room for their names, which makes it a scoreboard.
pub fn switch_row(ui: &mut Ui, session: &Session, emphasis: Emphasis, requests: &mut Requests) {
    if all(session).count() < 2 {
        return;
    }
    let mut living: Vec<usize> = vec![0; all(session).count()];
    session.world().living().for_each(|body| living[body.species.0] += 1);
    const TWO_ROWS_AND_A_GLIMPSE: f32 = 84.0;
    let height = TWO_ROWS_AND_A_GLIMPSE * if emphasis == Emphasis::World { 2.3 } else { 1.0 };
    let area = ScrollArea::vertical().id_salt("species").auto_shrink([false, true]);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (id, species) in all(session) {
                let label = format!("Edit {}", species.brain().name);
                let text = match emphasis {
                    Emphasis::Brain => living[id.0].to_string(),
                    Emphasis::World => format!("{} · {}", living[id.0], species.brain().name),
                };
                let response = chip(ui, species, &text, id == session.workspace.edited());
                let words =
                    format!("{}: {} alive. Click to see its brain.", species.brain().name, living[id.0]);
                if widgets::labelled(response, &label).on_hover_text(words).clicked() {
                    requests.push(Request::SwitchSpecies(id));
                }
            }
        });
    });
}

fn chip(ui: &mut Ui, species: &Species, text: &str, is_chosen: bool) -> Response {
    let colours = colours(ui.ctx());
    let text = widgets::one_line(ui.ctx(), text, fonts::bold(13.5), 110.0);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 54.0, 32.0), Sense::click());
    let is_hot = response.hovered() || response.has_focus();
    let edge = if is_chosen { Stroke::new(2.0, colours.selection) } else { Stroke::NONE };
    let fill = colours.field.lerp_to_gamma(colours.ink, if is_hot { 0.12 } else { 0.0 });
    ui.painter().rect(rect, 16.0, fill, edge, StrokeKind::Inside);
    Sprite::of(species.brain()).paint(ui.painter(), rect.left_center() + vec2(22.0, 1.0), 8.0);
    widgets::paint_line(
        ui.painter(),
        rect.right_center() - vec2(11.0, 0.0),
        Align2::RIGHT_CENTER,
        text,
        colours.ink,
    );
    response
}

/// Returns whether the window stays open.
pub fn window(ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
    let first_at = ctx.content_rect().center_bottom() + vec2(-130.0, -420.0);
    widgets::floating(ctx, Id::new("species"), "Species in this world", first_at, 410.0, |ui| {
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            Grid::new("species").min_col_width(44.0).show(ui, |ui| {
                ["Click to see its brain", "Pets", "Sight", "Speed"]
                    .into_iter()
                    .for_each(|it| widgets::heading(ui, it));
                ui.end_row();
                for (id, species) in all(session) {
                    row(ui, session, id, species, requests);
                    ui.end_row();
                }
            });
        });
        widgets::menu(&ui.add(Pill::new("Add a species").icon(icons::PLUS))).show(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for name in built_in::brain_names() {
                if ui.button(capitalised(name)).clicked() {
                    requests.push(Request::Leave(Intent::AddShippedSpecies(name)));
                }
            }
            if ui.button("From a file…").clicked() {
                requests.push(FileCommand::AddSpecies);
            }
        });
        ui.label(widgets::small("A change in who lives here starts the world again."));
    })
}

fn row(ui: &mut Ui, session: &Session, id: SpeciesId, species: &Species, requests: &mut Requests) {
    let (brain, plan) = (species.brain(), &session.workspace.now().revision().world);
    let response = chip(ui, species, &brain.name, id == session.workspace.edited());
    if widgets::labelled(response, &format!("See the brain of {}", brain.name)).clicked() {
        requests.push(Request::SwitchSpecies(id));
    }
    let pets = match species.headcount() {
        Headcount::Guest => plan.guest_count(1) as f64,
        Headcount::Resident(pets) => pets.into(),
    };
    ui.add_enabled_ui(!species.is_guest() || plan.map.is_none(), |ui| {
        // Dragging it would start the world again on every frame.
        let changed =
            field(ui, &format!("{}'s pets", brain.name), pets, |it| it.speed(0.0).range(0..=limits::PETS));
        changed.into_iter().for_each(|pets| requests.push(Request::SetHeadcount(id, pets.round() as u32)));
    });
    let mut factor = |name: &str, value: f64| {
        field(ui, &format!("{}'s {name}", brain.name), value, |it| {
            it.speed(0.01).range(Build::FACTORS).prefix("× ")
        })
    };
    let (sight, speed) = (factor("sight", brain.build.sight), factor("speed", brain.build.speed));
    if sight.or(speed).is_some() {
        let build =
            Build { sight: sight.unwrap_or(brain.build.sight), speed: speed.unwrap_or(brain.build.speed) };
        requests.push(Request::SwitchSpecies(id));
        requests.edit(&brain.top, Edit::SetBuild(build));
    }
    if !species.is_guest() && ui.add(Pill::round(icons::TRASH, &format!("Remove {}", brain.name))).clicked() {
        requests.push(Request::RemoveSpecies(id));
    }
}

/// Returns the new value if it is changed.
fn field(ui: &mut Ui, label: &str, value: f64, style: impl FnOnce(DragValue) -> DragValue) -> Option<f64> {
    let mut changed = value;
    let number =
        DragValue::new(&mut changed).update_while_editing(false).custom_formatter(|it, _| exact_number(it));
    let response = ui.add(style(number));
    response
        .widget_info(|| WidgetInfo { label: Some(label.to_owned()), ..WidgetInfo::drag_value(true, value) });
    (changed != value).then_some(changed)
}
