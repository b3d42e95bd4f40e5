//! The form in which a lesson or a world is given its goal.

use egui::{ComboBox, Ui};

use super::measure_menu::{self, metric_title};
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill, Typed, number_field};
use crate::language::{Message, localised, msg, tr};
use crate::limits;
use crate::sim::Revision;
use crate::world::{Aim, Goal, Measure, Score};

pub fn show(ui: &mut Ui, name: &str, old: &Goal, document: &Revision) -> Typed<Goal> {
    let (mut goal, mut typed) = (old.clone(), Typed::Nothing);
    let (can_remove, mut removed) = (goal.aims.len() > 1, None);
    let mut note = |field: Typed<Goal>| typed = std::mem::replace(&mut typed, Typed::Nothing).or(field);
    for (index, aim) in goal.aims.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let named = aim.species.as_ref().and_then(|name| document.species_named(name));
            let species = &document.species[named.unwrap_or_default().0];
            let title = metric_title(&aim.metric, species);
            let button = ui.add(Pill::new(&title).icon(icons::CARET_DOWN).widest(190.0).height(24.0));
            if let Some(measure) = measure_menu::show(&button, species, |_| {}) {
                *aim = Aim { species: aim.species.take(), ..Aim::usual(measure) };
            }
            if ui.button(aim.bound.to_string()).on_hover_text(tr!("Click for the opposite")).clicked() {
                aim.bound = aim.bound.opposite();
            }
            let label = tr!("{goal}'s amount {number}", goal = name, number = index + 1);
            let (_, amount) = number_field(ui, &label, aim.amount, |it| it.range(-1e6..=1e6).max_decimals(2));
            note(amount.map(|amount| {
                let mut goal = old.clone();
                goal.aims[index].amount = amount;
                goal
            }));
            if can_remove && ui.add(Pill::round(icons::TRASH, tr!("Remove this aim")).height(22.0)).clicked()
            {
                removed = Some(index);
            }
        });
        if document.species.len() > 1 || aim.species.is_some() {
            whose(ui, index, &mut aim.species, document);
        }
    }
    if let Some(index) = removed {
        goal.aims.remove(index);
    }
    ui.horizontal_wrapped(|ui| {
        note(judging(ui, name, old));
        if goal.aims.len() < limits::GOAL_AIMS && ui.add(Pill::new(tr!("And also…")).height(24.0)).clicked()
        {
            let unused =
                Score::ALL.into_iter().find(|score| goal.aims.iter().all(|aim| aim.score() != Some(*score)));
            goal.aims.push(Aim::usual(Measure::Score(unused.unwrap_or(Score::Meals))));
        }
    });
    if goal == *old { typed } else { Typed::Finished(goal) }
}

/// One sentence with two number fields in it, so that a translation can put them where it needs them.
fn judging(ui: &mut Ui, name: &str, goal: &Goal) -> Typed<Goal> {
    const SENTENCE: Message = msg!("Judged on {seeds} seeds, of {ticks} ticks.");
    let whole = |ui: &mut Ui, label: String, value: u64, most: u64| {
        let (_, number) = number_field(ui, &label, value as f64, |it| it.range(1..=most).max_decimals(0));
        number.map(|number| number.round() as u64)
    };
    let mut typed = Typed::Nothing;
    for (index, piece) in SENTENCE.text().split(['{', '}']).map(str::trim).enumerate() {
        let is_blank = index % 2 == 1;
        match piece {
            "seeds" if is_blank => {
                let seeds = whole(ui, tr!("{goal}'s seeds", goal = name), goal.seeds, limits::GOAL_SEEDS);
                typed = typed.or(seeds.map(|seeds| Goal { seeds, ..goal.clone() }));
            }
            "ticks" if is_blank => {
                let ticks = whole(ui, tr!("{goal}'s ticks", goal = name), goal.ticks, limits::GOAL_TICKS);
                typed = typed.or(ticks.map(|ticks| Goal { ticks, ..goal.clone() }));
            }
            "" => {}
            words => _ = ui.label(words),
        }
    }
    typed
}

fn whose(ui: &mut Ui, aim: usize, chosen: &mut Option<String>, document: &Revision) {
    let label = |name: &Option<String>| match name {
        Some(name) => tr!("whose aim it is" => "for {species}", species = localised(name)),
        None => tr!("whose aim it is" => "for your pets").to_owned(),
    };
    let menu = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(label(chosen)).show_ui(ui, |ui| {
        let residents =
            document.species.iter().filter(|it| !it.is_guest()).map(|it| Some(it.brain().name.clone()));
        for name in std::iter::once(None).chain(residents) {
            ui.selectable_value(chosen, name.clone(), label(&name));
        }
    });
    widgets::labelled(menu.response, &tr!("Whose aim {number} is", number = aim + 1));
}
