//! The pet's name and colour, its gauges, and its next move.

use egui::{
    Align, Align2, Color32, Context, Frame, Id, Layout, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use egui_phosphor::regular as icons;

use super::stage::status;
use crate::app::common::pet_colours::{PET_COLOURS, pet_colour};
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::reasons;
use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill, TextField};
use crate::brain::{Colour, Edit, Figure};
use crate::compile::{Program, ScopeId};
use crate::explain::Explainer;
use crate::mind::Trace;
use crate::text::capitalised;
use crate::value::Shape;
use crate::world::{Body, PetId, Tweak};

type SetGauge = fn(PetId, f64) -> Tweak;

/// The row under the world that is always there.
pub fn name_row(ui: &mut Ui, session: &Session, settings: &Settings, requests: &mut Requests) {
    let brain = session.brain();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let response = swatch(ui, Sprite::of(brain), "Choose a colour");
        widgets::menu(&response).show(|ui| {
            ui.horizontal(|ui| {
                for (name, colour) in PET_COLOURS {
                    if swatch(ui, Sprite::portrait(brain.figure, colour), name).clicked() {
                        requests
                            .edit(&brain.top, Edit::Recolour(Colour([colour.r(), colour.g(), colour.b()])));
                    }
                }
            });
            ui.horizontal(|ui| {
                for figure in Figure::ALL {
                    if swatch(ui, Sprite::portrait(figure, pet_colour(brain)), &capitalised(figure.name()))
                        .clicked()
                    {
                        requests.edit(&brain.top, Edit::SetFigure(figure));
                    }
                }
            });
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(Pill::round(icons::USERS_THREE, "Species").strong(settings.shows(Panel::Species)))
                .clicked()
            {
                requests.push(Command::Toggle(Panel::Species));
            }
            for (label, panel) in [("Dials", Panel::Dials), ("Gauges", Panel::Pet)] {
                if ui.add(Pill::new(label).strong(settings.shows(panel))).clicked() {
                    requests.push(Command::Toggle(panel));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let field = TextField::new("pet's name", "Pet's name", &brain.name, fonts::bold(17.0));
                let id = field.id;
                let typed = field.show(ui, (ui.available_width() - 18.0).max(40.0));
                requests.typed_edit(&brain.top, typed.map(Edit::RenameBrain));
                let pencil = egui::RichText::new(icons::PENCIL_SIMPLE).font(fonts::icon(13.0)).weak();
                if widgets::labelled(
                    ui.add(egui::Label::new(pencil).sense(Sense::click())),
                    "Change the name",
                )
                .clicked()
                {
                    widgets::focus_when_shown(ui.ctx(), id);
                }
            });
        });
    });
}

fn swatch(ui: &mut Ui, sprite: Sprite, label: &str) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().circle(rect.center(), 17.0, colours(ui.ctx()).field, Stroke::NONE);
    }
    sprite.paint(ui.painter(), rect.center(), 10.0);
    widgets::labelled(response, label).on_hover_text(label)
}

/// The selected pet's state.
pub fn gauges_panel(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let Some(body) = session.body() else { return };
    let kin: Vec<PetId> = session.workspace.edited_pets().map(|body| body.id).collect();
    let (count, place) = (kin.len(), kin.partition_point(|pet| *pet < body.id));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(widgets::bold(body.id.to_string()));
        if body.carrying {
            ui.label(widgets::small("has a rock"));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(Pill::round(icons::ARROW_SQUARE_OUT, "Keep this pet in a window").height(24.0))
                .clicked()
            {
                requests.push(Request::OpenPetWindow(body.id));
            }
            for (icon, label, step) in
                [(icons::CARET_RIGHT, "Next pet", 1), (icons::CARET_LEFT, "Previous pet", count - 1)]
            {
                if count > 1 && ui.add(Pill::round(icon, label).height(24.0)).clicked() {
                    requests.push(Request::SelectPet(kin[(place + step) % count]));
                }
            }
            if ui.add(Pill::round(icons::NOTEBOOK, "Read its memory").height(24.0)).clicked() {
                requests.push(Command::Toggle(Panel::Memory));
            }
            reasons::follow_menu(ui, session, requests);
        });
    });
    state(ui, session, body, session.trace.as_ref(), requests);
}

/// Returns whether the window stays open.
pub fn pet_window(
    ctx: &Context,
    session: &Session,
    pet: PetId,
    place_in_stack: usize,
    requests: &mut Requests,
) -> bool {
    let Some(body) = session.world().body(pet) else { return false };
    let first_at =
        ctx.content_rect().center_top() + vec2(-30.0, 120.0) + Vec2::splat(28.0 * place_in_stack as f32);
    widgets::floating(
        ctx,
        Id::new(("pet", pet.0)),
        &format!("{pet} {}", carrying(body)),
        first_at,
        270.0,
        |ui| {
            let trace = session.workspace.now().watch(pet);
            let experts = trace.as_ref().map(|trace| {
                experts_in_charge(session.workspace.now().species_of(body).program(), trace).join(" › ")
            });
            ui.add(
                egui::Label::new(widgets::small(format!("In charge: {}", experts.unwrap_or_default())))
                    .truncate(),
            );
            state(ui, session, body, trace.as_ref(), requests);
        },
    )
}

fn carrying(body: &Body) -> &'static str {
    if body.carrying { "carries a rock" } else { "carries nothing" }
}

fn state(ui: &mut Ui, session: &Session, body: &Body, trace: Option<&Trace>, requests: &mut Requests) {
    let colours = colours(ui.ctx());
    let fear = if body.is_alive() { session.world().senses(body).fear() } else { 0.0 };
    let gauges: [(&str, f64, Color32, Option<SetGauge>); 3] = [
        ("Hunger", body.hunger, colours.lit, Some(Tweak::SetHunger)),
        ("Fear", fear, colours.wire(Some(Shape::YesNo)), None),
        ("Injury", body.injury, colours.problem, Some(Tweak::SetInjury)),
    ];
    ui.columns(3, |columns| {
        for (ui, (name, amount, colour, set)) in columns.iter_mut().zip(gauges) {
            let (rect, mut response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click_and_drag());
            if let Some(set) = set.filter(|_| body.is_alive()) {
                let wanted = response
                    .interact_pointer_pos()
                    .map(|at| f64::from((at.x - rect.left()) / rect.width()).clamp(0.0, 0.99));
                let wanted = wanted
                    .map(|fraction| (fraction * Body::GAUGE_MAX).round())
                    .filter(|wanted| *wanted != amount);
                wanted.into_iter().for_each(|wanted| requests.push(Request::Tweak(set(body.id, wanted))));
                response = response
                    .on_hover_text("Drag to set it")
                    .on_hover_cursor(egui::CursorIcon::ResizeHorizontal);
            }
            let text = format!("{name} {amount:.0}");
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, &text));
            ui.painter().text(rect.left_top(), Align2::LEFT_TOP, &text, fonts::plain(13.0), colours.ink);
            widgets::paint_bar(
                ui.painter(),
                Rect::from_min_max(rect.left_bottom() - vec2(0.0, 9.0), rect.max),
                (amount / Body::GAUGE_MAX) as f32,
                colour,
            );
        }
    });
    next_move(ui, session, body, trace, requests);
}

fn next_move(ui: &mut Ui, session: &Session, body: &Body, trace: Option<&Trace>, requests: &mut Requests) {
    /// Fixed, or the world above would jump each time the words change.
    const HEIGHT: f32 = 102.0;
    Frame::NONE
        .fill(colours(ui.ctx()).lit_wash)
        .corner_radius(8)
        .inner_margin(egui::Margin::symmetric(10, 6))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
            let headline = match trace {
                Some(trace) => format!("Next: {}", trace.decision.action()),
                None => format!("It {} after tick {}", status::fate(body), body.last_tick),
            };
            ui.add(egui::Label::new(widgets::bold(headline)).truncate());
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(HEIGHT)
                .min_scrolled_height(HEIGHT)
                .show(ui, |ui| {
                    let species = session.workspace.now().species_of(body);
                    let mut sentences =
                        trace.map(|trace| Explainer { species, trace }.sentences()).unwrap_or_default();
                    if body.species != session.workspace.edited() {
                        // Its nodes are in another brain than the open one, so there is nowhere to link to.
                        sentences.iter_mut().flat_map(|it| &mut it.0).for_each(|phrase| phrase.about = None);
                    }
                    reasons::show(ui, &sentences, species.program(), requests);
                });
        });
}

/// The experts that the action came up through, from the top down.
fn experts_in_charge<'a>(program: &'a Program, trace: &Trace) -> Vec<&'a str> {
    let scopes: Vec<ScopeId> =
        program.answer().map(|answer| trace.advisers(program, answer)).unwrap_or_default();
    scopes.into_iter().rev().map(|scope| &*program.scope(scope).expert).collect()
}
