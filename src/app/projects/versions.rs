//! The open project's earlier versions, any of which can be had back.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use egui::{Align, Context, Id, Layout, ScrollArea, Sense, Ui, vec2};

use super::{dates, portrait};
use crate::app::state::request::{PetsRequest, Request, Requests};
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::keeping::{Keeper, OpenEntry, Version};
use crate::language::{localised, tr, tr_n};
use crate::sim::Project;
use crate::workspace::ProjectEdit;
use crate::world::SpeciesId;

const BUTTON_GAP: f32 = 4.0;

pub struct VersionList(Vec<Version>);

fn has_same_world(then: &Project, now: &Project) -> bool {
    then.with_brain(Brain::clone(now.brain())).runs_like(now)
}

/// How a version differs from the project as it is now, in a few words.
fn difference(then: &Project, now: &Project) -> String {
    let (old, new) = (then.brain().nodes().count(), now.brain().nodes().count());
    match old.abs_diff(new) {
        0 if then.is_same_as(now) => tr!("The same as now").to_owned(),
        0 if then.runs_like(now) => tr!("Its graphs or its experiment were different").to_owned(),
        0 if !then.brain().is_wired_like(now.brain()) => tr!("Its brain was different").to_owned(),
        0 if then.brain().is_same_as(now.brain()) => tr!("Its world was different").to_owned(),
        0 if has_same_world(then, now) => tr!("Its name, notes or look were different").to_owned(),
        0 => tr!("Its world was different, and so were its name, notes or look").to_owned(),
        count if old < new => tr_n!("It had one node less", "It had {count} fewer nodes", count),
        count => tr_n!("It had one more node", "It had {count} more nodes", count),
    }
}

impl VersionList {
    pub fn read(keeper: &Keeper, entry: &OpenEntry) -> Self {
        Self(keeper.versions(entry.id()))
    }

    /// Returns whether the window stays open.
    pub fn show(
        &self,
        ctx: &Context,
        project: &Project,
        now: DateTime<Utc>,
        requests: &mut Requests,
    ) -> bool {
        let first_at = ctx.content_rect().left_top() + vec2(16.0, 150.0);
        let title = tr!("Earlier versions of {pet}", pet = localised(&project.brain().name));
        widgets::floating(ctx, Id::new("versions"), &title, first_at, 700.0, |ui| {
            if self.0.is_empty() {
                ui.label(tr!("There are none yet. As you build, Petworld keeps one every so often."));
            }
            let height = (ctx.content_rect().height() - 320.0).max(120.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for (version, number) in self.0.iter().zip(1..) {
                    if let Some(then) = version.creation.project() {
                        ui.horizontal(|ui| row(ui, Row { version, number, then, project, now }, requests));
                    }
                }
            });
        })
    }
}

struct Row<'a> {
    version: &'a Version,
    /// From 1 for the latest.
    number: usize,
    then: &'a Project,
    project: &'a Project,
    now: DateTime<Utc>,
}

fn row(ui: &mut Ui, Row { version, number, then, project, now }: Row, requests: &mut Requests) {
    let (picture, _) = ui.allocate_exact_size(vec2(84.0, 44.0), Sense::hover());
    portrait::paint(ui.painter(), picture, then);
    let open_copy = Pill::new(tr!("Open a copy"));
    let go_back = Pill::new(tr!("Go back to this")).icon(icons::CLOCK_COUNTER_CLOCKWISE);
    let compare =
        (!then.brain().is_same_as(project.brain())).then(|| Pill::new(tr!("Compare")).icon(icons::COLUMNS));
    let use_it = (compare.is_some() && !has_same_world(then, project))
        .then(|| Pill::round(icons::BRAIN, tr!("Use this brain, and keep the world as it is")));
    let buttons = [&open_copy, &go_back].into_iter().chain(&compare).chain(&use_it);
    let buttons_width: f32 = buttons.map(|pill| pill.width(ui.ctx()) + BUTTON_GAP).sum();
    ui.vertical(|ui| {
        ui.set_max_width((ui.available_width() - buttons_width - ui.spacing().item_spacing.x).max(0.0));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::bold(dates::when(version.changed, now)));
            if version.is_set_aside {
                ui.label(widgets::small(tr!("Before a big change")).color(colours(ui.ctx()).lit));
            }
        });
        let difference = difference(then, project);
        ui.label(widgets::small(match version.score {
            Some(score) => tr!("Scored {score}% · {difference}", score = format!("{score:.0}"), difference),
            None => difference,
        }));
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = BUTTON_GAP;
        let copy = ui
            .add(open_copy)
            .on_hover_text(tr!("Makes another pet, with the brain and the world of this version."));
        if widgets::labelled(copy, &tr!("Open a copy of version {number}", number)).clicked() {
            requests.push(PetsRequest::OpenCopy(version.creation.clone()));
        }
        let use_brain = || ProjectEdit::UseBrain(SpeciesId(0), Arc::clone(then.brain()));
        let go_back = ui.add_enabled(!then.runs_like(project), go_back);
        if widgets::labelled(go_back, &tr!("Go back to version {number}", number)).clicked() {
            // A change of brain alone need not start the world again.
            requests.push(if has_same_world(then, project) {
                use_brain()
            } else {
                ProjectEdit::Everything(then.clone().with_workbench(&project.workbench))
            });
        }
        if let Some(compare) = compare
            && widgets::labelled(ui.add(compare), &tr!("Compare with version {number}", number)).clicked()
        {
            requests.push(Request::CompareWith(dates::when(version.changed, now), Arc::clone(then.brain())));
        }
        if let Some(use_it) = use_it
            && widgets::labelled(ui.add(use_it), &tr!("Use the brain of version {number}", number)).clicked()
        {
            requests.push(use_brain());
        }
    });
}
