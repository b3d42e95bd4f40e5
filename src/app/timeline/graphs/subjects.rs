//! Whose measure a graph shows: the words for that, and the menu that changes it.

use egui::{ScrollArea, Ui};

use crate::app::common::pet_names::pet_name;
use crate::app::state::session::Session;
use crate::language::{localised, tr};
use crate::sim::{Graph, GraphKind, Simulation, Subject};
use crate::world::{Owner, SpeciesId};

fn subject_name(now: &Simulation, subject: Subject) -> String {
    match (subject, now.species_in(subject)) {
        (_, None) => tr!("Not in this world").to_owned(),
        (Subject::Pet(pet), _) => pet_name(now, pet),
        (Subject::Species(_), Some(species)) => {
            localised(&now.revision().species[species.0].brain().name).into_owned()
        }
    }
}

/// A species' first pet has the species' name, so an average must say that it is one.
pub(super) fn line_name(graph: &Graph, now: &Simulation, subject: Subject) -> String {
    match (graph.measure.owner(), subject) {
        (Owner::World, _) => tr!("The whole world").to_owned(),
        (Owner::Pet, Subject::Species(_)) if now.species_in(subject).is_some() => {
            tr!("{species} average", species = subject_name(now, subject))
        }
        _ => subject_name(now, subject),
    }
}

pub(super) fn whose(graph: &Graph, now: &Simulation) -> String {
    let name = graph.subject.map(|subject| subject_name(now, subject)).unwrap_or_default();
    match (graph.subject, graph.kind) {
        _ if graph.measure.owner() == Owner::World => tr!("The whole world").to_owned(),
        (None, GraphKind::Histogram) => tr!("All the pets").to_owned(),
        (None, _) if now.revision().species.len() > Graph::MOST_LINES => {
            tr!("The first 8 species").to_owned()
        }
        (None, _) => tr!("Each species").to_owned(),
        (Some(subject), _) if now.species_in(subject).is_none() => name,
        (Some(Subject::Pet(_)), _) => tr!("Just {pet}", pet = name),
        (_, GraphKind::EachPet) if now.world().has_turnover() => tr!("{species} average", species = name),
        (Some(Subject::Species(species)), GraphKind::EachPet)
            if now.world().pets_of(species).count() > Graph::MOST_LINES =>
        {
            tr!("8 {species} pets", species = name)
        }
        (_, GraphKind::EachPet) => tr!("Each {species} pet", species = name),
        (_, GraphKind::OverTime) if graph.measure.owner() == Owner::Pet => {
            tr!("{species} average", species = name)
        }
        _ => tr!("All {species} pets", species = name),
    }
}

/// Returns the graph as it would be with the choice that is clicked.
pub(super) fn menu(ui: &mut Ui, graph: &Graph, session: &Session) -> Option<Graph> {
    let (now, own) = (session.workspace.now(), Some(Subject::Species(session.workspace.edited())));
    let count = now.revision().species.len();
    let species =
        (0..count).map(|index| Some(Subject::Species(SpeciesId(index)))).chain((count > 1).then_some(None));
    let whole_kind = if graph.is_over_time() { GraphKind::OverTime } else { GraphKind::Histogram };
    let mut choices: Vec<(Option<Subject>, GraphKind)> =
        species.map(|subject| (subject, whole_kind)).collect();
    if graph.measure.owner() == Owner::Pet && graph.is_over_time() {
        choices
            .splice(..0, [(Some(Subject::Pet(session.pet)), GraphKind::OverTime), (own, GraphKind::EachPet)]);
        choices.push((own, GraphKind::Histogram));
        choices.retain(|(_, kind)| *kind != GraphKind::EachPet || !now.world().has_turnover());
    }
    let mut picked: Option<Graph> = None;
    ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
        for choice in choices.into_iter().map(|(subject, kind)| Graph { subject, kind, ..graph.clone() }) {
            let is_new_histogram = graph.is_over_time() && !choice.is_over_time();
            let label = if is_new_histogram {
                tr!("Bars of how the pets differ").to_owned()
            } else {
                whose(&choice, now)
            };
            if ui.selectable_label(choice == *graph, label).clicked() {
                picked = Some(choice);
            }
        }
    });
    picked
}
