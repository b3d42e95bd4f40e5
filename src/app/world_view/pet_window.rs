//! One pet in a window of its own, to watch beside the selected one.

use std::borrow::Cow;

use egui::{Context, Id, Label, Vec2, vec2};

use super::gauges;
use super::stage::status;
use crate::app::common::item_words::item_name;
use crate::app::common::pet_names::pet_name;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::widgets;
use crate::compile::{Program, ScopeId};
use crate::language::{localised, tr};
use crate::mind::Trace;
use crate::world::PetId;

/// Returns whether the window stays open.
pub fn show(
    ctx: &Context,
    session: &Session,
    pet: PetId,
    place_in_stack: usize,
    requests: &mut Requests,
) -> bool {
    let now = session.workspace.now();
    let Some(body) = now.world().body(pet) else { return false };
    let first_at =
        ctx.content_rect().center_top() + vec2(-200.0, 120.0) + Vec2::splat(28.0 * place_in_stack as f32);
    let name = pet_name(now, pet);
    widgets::floating(ctx, Id::new(("pet", pet.0)), &name, first_at, 310.0, |ui| {
        gauges::show(ui, now.world(), Some(body), requests);
        let Some(trace) = now.watch(pet) else {
            ui.label(status::fate(&name, body));
            return;
        };
        let action = item_name(now, pet, trace.decision.action().into());
        ui.add(
            Label::new(widgets::bold(tr!("what a pet is about to do" => "Next: {action}", action)))
                .truncate(),
        );
        let experts = experts_in_charge(now.species_of(body).program(), &trace).join(" › ");
        ui.add(Label::new(widgets::small(tr!("In charge: {experts}", experts))).truncate());
    })
}

/// The experts that the action came up through, from the top down.
fn experts_in_charge<'a>(program: &'a Program, trace: &Trace) -> Vec<Cow<'a, str>> {
    let scopes: Vec<ScopeId> =
        program.answer().map(|answer| trace.advisers(program, answer)).unwrap_or_default();
    scopes.into_iter().rev().map(|scope| localised(&program.scope(scope).expert)).collect()
}
