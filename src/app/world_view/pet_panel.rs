//! The row under the world: the pet's portrait and name, and the buttons that open more about it.

use egui::{Align, Label, Layout, RichText, Sense, Ui, vec2};

use super::chip::Chip;
use super::looks;
use crate::app::common::pet_names::pet_name;
use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::widgets::{self, TextField};
use crate::app::ui::{fonts, icons};
use crate::brain::{Brain, Edit};
use crate::language::{localised, tr};
use crate::world::{Body, PetId};

/// `drawers` are the panels that get a button, of the dials and the report card.
pub fn name_row(
    ui: &mut Ui,
    session: &Session,
    settings: &Settings,
    drawers: &[Panel],
    requests: &mut Requests,
) {
    let size = vec2(ui.available_width(), looks::PORTRAIT_SIZE);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let more = ui.add(Chip::round(icons::DOTS_THREE_OUTLINE, tr!("More about this pet")));
        widgets::menu(&more).show(|ui| more_menu(ui, session, requests));
        let buttons = [
            (icons::MEDAL, tr!("button: opens the report card" => "Test it"), Panel::Report),
            (icons::SLIDERS_HORIZONTAL, tr!("Dials"), Panel::Dials),
        ];
        for (icon, label, panel) in buttons.into_iter().filter(|(.., panel)| drawers.contains(panel)) {
            if ui.add(Chip::icon(icon, label).chosen(settings.shows(panel))).clicked() {
                requests.push(Command::Toggle(panel));
            }
        }
        // Where the dials are always open, the brain is out of sight.
        if !drawers.contains(&Panel::Dials) && ui.add(Chip::icon(icons::BRAIN, tr!("Brain"))).clicked() {
            requests.push(Command::ToggleBigWorld);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
            looks::portrait(ui, session.brain(), requests);
            match whom(session) {
                None => name(ui, session.brain(), requests),
                Some(whom) => {
                    _ = ui.vertical(|ui| {
                        ui.horizontal(|ui| name(ui, session.brain(), requests));
                        ui.spacing_mut().interact_size.y = 14.0;
                        ui.horizontal(|ui| {
                            ui.add_space(5.0);
                            ui.add(Label::new(RichText::new(whom).size(12.0).weak()).truncate());
                        });
                    })
                }
            }
        });
    });
}

/// Says whose gauges these are, when it is not the pet that bears the brain's name.
fn whom(session: &Session) -> Option<String> {
    let (body, first) = (session.body()?, session.workspace.edited_pets().next()?);
    (body.id != first.id || session.world().has_turnover())
        .then(|| tr!("Watching {name}", name = pet_name(session.workspace.now(), body.id)))
}

fn name(ui: &mut Ui, brain: &Brain, requests: &mut Requests) {
    const PENCIL_WIDTH: f32 = 18.0;
    let room = (ui.available_width() - PENCIL_WIDTH).max(30.0);
    let name = localised(&brain.name);
    let fits = |size: &f32| !widgets::one_line(ui.ctx(), &name, fonts::bold(*size), room - 14.0).elided;
    let size = [18.0, 16.0].into_iter().find(fits).unwrap_or(14.0);
    let field = TextField::new("pet's name", tr!("Pet's name"), &name, fonts::bold(size));
    let id = field.id;
    requests.typed_edit(&brain.top, field.show(ui, room).map(Edit::RenameBrain));
    let pencil = Label::new(RichText::new(icons::PENCIL_SIMPLE).font(fonts::icon(14.0)).weak());
    if widgets::labelled(ui.add(pencil.sense(Sense::click())), tr!("Change the name")).clicked() {
        widgets::focus_when_shown(ui.ctx(), id);
    }
}

fn more_menu(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let kin: Vec<PetId> = {
        let is_listed = |body: &&Body| session.world().is_listed(body);
        session.workspace.edited_pets().filter(is_listed).map(|body| body.id).collect()
    };
    let (count, place) = (kin.len(), kin.partition_point(|pet| *pet < session.pet));
    let mut entry = |label: &str, request: Request| {
        if ui.button(label).clicked() {
            requests.push(request);
        }
    };
    if count > 1 {
        entry(tr!("Next pet"), Request::SelectPet(kin[(place + 1) % count]));
        entry(tr!("Previous pet"), Request::SelectPet(kin[(place + count - 1) % count]));
    }
    entry(tr!("Read its memory"), Command::Toggle(Panel::Memory).into());
    entry(tr!("Keep this pet in a window"), Request::OpenPetWindow(session.pet));
}
