//! Where pets come and go: the selected pet's age, its parents and children, and what it was born with.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::app::common::pet_names::pet_name;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill};
use crate::language::{tr, tr_n};
use crate::sim::Subject;
use crate::text::short_number;
use crate::world::{Body, PetId};

const HEIGHT: f32 = 22.0;

/// It keeps its height with no pet, so that the world above does not jump.
pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    if !session.world().has_turnover() {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = HEIGHT;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let Some(body) = session.body() else { return };
            parents(ui, session, body, requests);
            children(ui, session, body, requests);
            ui.add(Label::new(RichText::new(facts(session, body)).size(12.5)).truncate());
        });
    });
}

/// There is room for two facts, and what it inherited matters more than its age.
fn facts(session: &Session, body: &Body) -> String {
    let meter = session.workspace.now().meter();
    let own = session.brain().inherited().filter_map(|measure| {
        Some(format!("{} {}", measure.title(), short_number(meter.read(&measure, Subject::Pet(body.id))?)))
    });
    let mut facts: Vec<String> = own.collect();
    if facts.is_empty() {
        facts.push(tr!("Age {ticks}", ticks = body.age()));
    }
    facts.push(tr!("Generation {number}", number = body.family.generation));
    facts.join(" · ")
}

fn parents(ui: &mut Ui, session: &Session, body: &Body, requests: &mut Requests) {
    let parents: Vec<PetId> = body.family.parent.into_iter().chain(body.family.other_parent).collect();
    let label = if parents.len() > 1 {
        tr!("button: a pet's family" => "Parents")
    } else {
        tr!("button: a pet's family" => "Parent")
    };
    widgets::menu(&ui.add(Pill::new(label).icon(icons::CARET_DOWN).height(HEIGHT))).show(|ui| {
        if parents.is_empty() {
            ui.label(tr!("It was not born here. It is the first of its family."));
        }
        for parent in parents {
            relative(ui, session, parent, requests);
        }
        if let Some(born) = body.family.parent.and(born_at(session, body))
            && ui
                .button(tr!(
                    "Go back to when {name} was born",
                    name = pet_name(session.workspace.now(), body.id)
                ))
                .clicked()
        {
            requests.push(Request::Seek(born + 1));
            requests.push(Request::SelectPet(body.id));
        }
    });
}

/// The tick on which its parent bred.
fn born_at(session: &Session, body: &Body) -> Option<u64> {
    session.world().tick().checked_sub(body.age()).filter(|_| body.is_alive())
}

fn children(ui: &mut Ui, session: &Session, body: &Body, requests: &mut Requests) {
    let label = match body.family.children {
        0 => tr!("No babies").to_owned(),
        count => tr_n!("{count} baby", "{count} babies", count),
    };
    let button = ui.add(Pill::new(&label).icon(icons::CARET_DOWN).height(HEIGHT));
    widgets::menu(&widgets::labelled(button, &tr!("Its children: {babies}", babies = label))).show(|ui| {
        let living: Vec<PetId> =
            session.world().living().filter(|it| it.family.is_child_of(body.id)).map(|it| it.id).collect();
        ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
            for child in &living {
                relative(ui, session, *child, requests);
            }
        });
        let words = match (body.family.children as usize).saturating_sub(living.len()) {
            0 => readiness(session, body),
            count => tr_n!(
                "of a pet's babies" => "{count} is no longer alive.",
                "{count} are no longer alive.",
                count,
            ),
        };
        ui.label(widgets::small(words));
    });
}

fn readiness(session: &Session, body: &Body) -> String {
    match session.world().ticks_to_wait(body) {
        _ if !body.is_alive() => tr!("It can have no more.").to_owned(),
        _ if !session.world().rules().has_births() => tr!("Nothing is born in this world.").to_owned(),
        0 => tr!("It is ready to have a baby.").to_owned(),
        count => tr_n!("It can have a baby in {count} tick.", "It can have a baby in {count} ticks.", count),
    }
}

fn relative(ui: &mut Ui, session: &Session, pet: PetId, requests: &mut Requests) {
    let name = pet_name(session.workspace.now(), pet);
    match session.world().body(pet).filter(|body| body.is_alive()) {
        Some(_) if ui.button(tr!("Watch {name}", name)).clicked() => requests.push(Request::SelectPet(pet)),
        Some(_) => {}
        None => _ = ui.label(tr!("{name} is no longer alive.", name)),
    }
}
