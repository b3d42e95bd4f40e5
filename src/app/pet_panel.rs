//! The pet's name and colour, its gauges, and its next move.

use egui::{
    Align, Align2, Context, Frame, Id, Layout, Popup, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};
use egui_phosphor::regular as icons;

use super::command::Command;
use super::fonts;
use super::request::{Request, Requests};
use super::session::Session;
use super::settings::{Panel, Settings};
use super::stage::sprites;
use super::theme::{PET_COLOURS, colours, pet_colour};
use super::widgets::{self, Pill, TextField};
use crate::brain::{Colour, Edit};
use crate::compile::{Program, ScopeId};
use crate::mind::{Decision, Trace};
use crate::value::Shape;
use crate::world::{Action, Body, Death, PetId};

const UPWARD: f32 = -std::f32::consts::FRAC_PI_2;

/// The row under the world that is always there.
pub fn name_row(ui: &mut Ui, session: &Session, settings: &Settings, requests: &mut Requests) {
    let brain = session.brain();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let response = swatch(ui, pet_colour(brain), "Choose a colour");
        Popup::menu(&response).show(|ui| {
            ui.horizontal(|ui| {
                for (name, colour) in PET_COLOURS {
                    if swatch(ui, colour, name).clicked() {
                        requests
                            .edit(&brain.top, Edit::Recolour(Colour([colour.r(), colour.g(), colour.b()])));
                    }
                }
            });
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, panel) in [("Dials", Panel::Dials), ("Gauges", Panel::Pet)] {
                if ui.add(Pill::new(label).strong(settings.shows(panel))).clicked() {
                    requests.push(Command::Toggle(panel));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let field = TextField::new("pet's name", "Pet's name", &brain.name, fonts::bold(17.0));
                if let Some(name) = field.show(ui, (ui.available_width() - 18.0).max(40.0)) {
                    requests.edit(&brain.top, Edit::RenameBrain(name));
                }
                ui.label(egui::RichText::new(icons::PENCIL_SIMPLE).font(fonts::icon(13.0)).weak());
            });
        });
    });
}

fn swatch(ui: &mut Ui, colour: egui::Color32, label: &str) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().circle(rect.center(), 17.0, colours(ui.ctx()).field, Stroke::NONE);
    }
    sprites::pet(ui.painter(), rect.center(), 11.0, UPWARD, Some(colour));
    widgets::labelled(response, label).on_hover_text(label)
}

/// The selected pet's state.
pub fn gauges_panel(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let (Some(body), count) = (session.body(), session.world().bodies().len() as u32) else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(widgets::bold(body.id.to_string()));
        ui.label(widgets::small(carrying(body)));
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
                    requests.push(Request::SelectPet(PetId((body.id.0 + step) % count)));
                }
            }
        });
    });
    state(ui, session, body, session.trace.as_ref());
}

/// Returns whether the window stays open.
pub fn pet_window(ctx: &Context, session: &Session, pet: PetId, place_in_stack: usize) -> bool {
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
            state(ui, session, body, session.workspace.now().watch(pet).as_ref());
        },
    )
}

fn carrying(body: &Body) -> &'static str {
    if body.carrying { "carries a rock" } else { "carries nothing" }
}

fn state(ui: &mut Ui, session: &Session, body: &Body, trace: Option<&Trace>) {
    let colours = colours(ui.ctx());
    let fear = if body.is_alive() { session.world().senses(body).fear() } else { 0.0 };
    let gauges = [
        ("Hunger", body.hunger, colours.lit),
        ("Fear", fear, colours.wire(Some(Shape::YesNo))),
        ("Injury", body.injury, colours.problem),
    ];
    ui.columns(3, |columns| {
        for (ui, (name, amount, colour)) in columns.iter_mut().zip(gauges) {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
            let text = format!("{name} {amount:.0}");
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
            ui.painter().text(rect.left_top(), Align2::LEFT_TOP, &text, fonts::plain(13.0), colours.ink);
            widgets::paint_bar(
                ui.painter(),
                Rect::from_min_max(rect.left_bottom() - vec2(0.0, 9.0), rect.max),
                (amount / Body::GAUGE_MAX) as f32,
                colour,
            );
        }
    });
    let (headline, reason) = next_move(session.program(), body, trace);
    Frame::NONE.fill(colours.lit_wash).corner_radius(8).inner_margin(egui::Margin::symmetric(10, 6)).show(
        ui,
        |ui| {
            // A fixed height, or the world above would jump each time the words change.
            ui.set_min_size(vec2(ui.available_width(), 52.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(egui::Label::new(widgets::bold(headline)).truncate());
            let mut job =
                egui::text::LayoutJob::simple(reason, fonts::plain(13.0), colours.ink, ui.available_width());
            job.wrap.max_rows = 2;
            ui.label(ui.fonts_mut(|fonts| fonts.layout_job(job)));
        },
    );
}

/// The experts that the action came up through, from the top down.
pub fn experts_in_charge<'a>(program: &'a Program, trace: &Trace) -> Vec<&'a str> {
    let scopes: Vec<ScopeId> =
        program.answer().map(|answer| trace.advisers(program, answer)).unwrap_or_default();
    scopes.into_iter().rev().map(|scope| &*program.scope(scope).expert).collect()
}

fn next_move(program: &Program, body: &Body, trace: Option<&Trace>) -> (String, String) {
    let Some(trace) = trace else {
        let cause = if body.death == Some(Death::Killed) { "Died of its wounds" } else { "Starved" };
        return (
            format!("{cause} at tick {}", body.tally.ticks_lived),
            "Click a living pet, or restart.".to_owned(),
        );
    };
    let experts = experts_in_charge(program, trace).join(" › ");
    let reason = match (trace.decision, program.answer()) {
        (Decision::Act(Action::Rest), _) => format!("It rests on purpose, on the advice of {experts}."),
        (Decision::Act(_), _) => format!("On the advice of {experts}."),
        (Decision::Overworked, _) => {
            "Its brain passed the limit on work for one tick. Use fewer or shorter rankings.".to_owned()
        }
        _ if !program.problems().is_empty() => {
            "No action reaches \"Pet does\". Look for the node with a red badge.".to_owned()
        }
        (Decision::NoAdvice, None) => "Nothing is wired to \"Pet does\" yet.".to_owned(),
        (Decision::NoAdvice, Some(_)) => {
            "The wire into \"Pet does\" carries nothing. Follow the dashed wires back to see why.".to_owned()
        }
    };
    (format!("Next: {}", trace.decision.action()), reason)
}
