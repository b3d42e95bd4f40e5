//! The list in which the lab's brains are ticked, added and removed.

use std::sync::Arc;

use egui::{Align, Layout, Ui};

use crate::app::common::world_menu::example_entries;
use crate::app::state::file_request::{DialogGoal, FileRequest};
use crate::app::state::request::Requests;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::{Brain, unused_name};
use crate::files::built_in;
use crate::lab::LeftOut;
use crate::language::{localised, stored, tr};
use crate::sim::{Entrant, Lineup, Revision};
use crate::text::fold;

/// A brain that takes part, under a name that no other has.
pub(super) struct Ticked {
    pub brain: Brain,
    /// Where it came from, if another brain had its name.
    pub source: Option<String>,
}

const OWN_SOURCE: &str = stored!("yours");

pub(super) fn usual() -> Lineup {
    let mut lineup = Lineup { has_own: true, others: Vec::new() };
    add_example(&mut lineup, built_in::FIRST_RIVAL);
    lineup
}

/// Two pupils may hand in one brain, and both take part. Only the same file twice counts once.
pub(super) fn add(lineup: &mut Lineup, source: String, brain: Brain) {
    match lineup.others.iter_mut().find(|it| it.source == source && it.brain.is_same_as(&brain)) {
        Some(known) => known.is_in = true,
        None => lineup.others.push(Entrant { source, brain: Arc::new(brain), is_in: true }),
    }
}

fn add_example(lineup: &mut Lineup, name: &str) {
    if let Ok(file) = built_in::brain(name) {
        add(lineup, stored!("example").to_owned(), file.brain);
    }
}

/// The learner's own, and then the others, each with whether it is ticked.
fn all<'a>(lineup: &'a Lineup, document: &'a Revision) -> Vec<(String, Option<String>, &'a Brain, bool)> {
    let own = (&**document.species[0].brain(), OWN_SOURCE, lineup.has_own);
    let others = lineup.others.iter().map(|it| (&*it.brain, it.source.as_str(), it.is_in));
    let given: Vec<(&Brain, &str, bool)> = std::iter::once(own).chain(others).collect();
    let mut named: Vec<(String, Option<String>, &Brain, bool)> = Vec::new();
    for (brain, source, is_in) in given.iter().copied() {
        let has_namesake =
            given.iter().filter(|(other, ..)| fold(&other.name) == fold(&brain.name)).count() > 1;
        let name = unused_name(&brain.name, named.iter().map(|(name, ..)| name.as_str()));
        named.push((name, has_namesake.then(|| source.to_owned()), brain, is_in));
    }
    named
}

pub(super) fn ticked(lineup: &Lineup, document: &Revision) -> Vec<Ticked> {
    let ticked = all(lineup, document).into_iter().filter(|(.., is_in)| *is_in);
    ticked.map(|(name, source, brain, _)| Ticked { brain: brain.renamed(&name), source }).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    lineup: &mut Lineup,
    unread: &[LeftOut],
    document: &Revision,
    requests: &mut Requests,
) {
    super::section(ui, tr!("Brains"));
    let label = |(name, source, ..): (String, Option<String>, _, _)| {
        let name = localised(&name);
        source.map_or(name.to_string(), |it| format!("{name} ({})", localised(&it)))
    };
    let labels: Vec<String> = all(lineup, document).into_iter().map(label).collect();
    ui.scope(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.spacing_mut().item_spacing.y = 0.0;
        let name = localised(&document.species[0].brain().name);
        ui.checkbox(&mut lineup.has_own, tr!("{name} (yours)", name));
        let mut labels = labels[1..].iter();
        lineup.others.retain_mut(|entrant| labels.next().is_none_or(|label| entrant_row(ui, entrant, label)));
        for LeftOut { name, why } in unread {
            ui.colored_label(colours(ui.ctx()).problem, tr!("Left out {name}", name))
                .on_hover_text(why.to_string());
        }
    });
    ui.horizontal_wrapped(|ui| {
        widgets::menu(&ui.add(Pill::new(tr!("An example")).icon(icons::PLUS).height(24.0))).show(|ui| {
            if let Some(name) = example_entries(ui) {
                add_example(lineup, name);
            }
        });
        if ui
            .add(Pill::new(tr!("From files…")).icon(icons::PLUS).height(24.0))
            .on_hover_text(tr!("Brains or hand-ins"))
            .clicked()
        {
            requests.push(FileRequest::Choose(DialogGoal::AddEntrants));
        }
    });
}

/// Returns whether it stays in the list.
fn entrant_row(ui: &mut Ui, entrant: &mut Entrant, label: &str) -> bool {
    let size = egui::vec2(ui.available_width(), 24.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let is_removed =
            ui.add(Pill::round(icons::X, &tr!("Remove {name}", name = label)).height(20.0)).clicked();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.checkbox(&mut entrant.is_in, label).on_hover_text(localised(&entrant.source))
        });
        !is_removed
    });
    row.inner
}
