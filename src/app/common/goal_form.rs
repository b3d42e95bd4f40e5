//! The form in which a lesson or a world is given its goal.

use egui::{ComboBox, Ui};

use super::measure_menu::{self, metric_title};
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill, Typed, number_field};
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
            if ui.button(aim.bound.to_string()).on_hover_text("Click for the opposite").clicked() {
                aim.bound = aim.bound.opposite();
            }
            let label = format!("{name}'s amount {}", index + 1);
            let (_, amount) = number_field(ui, &label, aim.amount, |it| it.range(-1e6..=1e6).max_decimals(2));
            note(amount.map(|amount| {
                let mut goal = old.clone();
                goal.aims[index].amount = amount;
                goal
            }));
            if can_remove && ui.add(Pill::round(icons::TRASH, "Remove this aim").height(22.0)).clicked() {
                removed = Some(index);
            }
        });
        if document.species.len() > 1 || aim.species.is_some() {
            whose(ui, (name, index), &mut aim.species, document);
        }
    }
    removed.into_iter().for_each(|index| _ = goal.aims.remove(index));
    ui.horizontal(|ui| {
        ui.label("Judged on");
        let mut whole = |ui: &mut Ui, label: String, value: u64, most: u64, with: &dyn Fn(u64) -> Goal| {
            let (_, number) = number_field(ui, &label, value as f64, |it| it.range(1..=most).max_decimals(0));
            note(number.map(|number| with(number.round() as u64)));
        };
        whole(ui, format!("{name}'s seeds"), old.seeds, limits::GOAL_SEEDS, &|seeds| Goal {
            seeds,
            ..old.clone()
        });
        ui.label("seeds, of");
        whole(ui, format!("{name}'s ticks"), old.ticks, limits::GOAL_TICKS, &|ticks| Goal {
            ticks,
            ..old.clone()
        });
        ui.label("ticks.");
        if goal.aims.len() < limits::GOAL_AIMS && ui.add(Pill::new("And also…").height(24.0)).clicked() {
            let unused =
                Score::ALL.into_iter().find(|score| goal.aims.iter().all(|aim| aim.score() != Some(*score)));
            goal.aims.push(Aim::usual(Measure::Score(unused.unwrap_or(Score::Meals))));
        }
    });
    if goal == *old { typed } else { Typed::Finished(goal) }
}

fn whose(ui: &mut Ui, aim: (&str, usize), chosen: &mut Option<String>, document: &Revision) {
    let label = |name: &Option<String>| {
        name.as_ref().map_or("for your pets".to_owned(), |name| format!("for {name}"))
    };
    let menu = ComboBox::from_id_salt(aim).selected_text(label(chosen)).show_ui(ui, |ui| {
        let residents =
            document.species.iter().filter(|it| !it.is_guest()).map(|it| Some(it.brain().name.clone()));
        for name in std::iter::once(None).chain(residents) {
            ui.selectable_value(chosen, name.clone(), label(&name));
        }
    });
    widgets::labelled(menu.response, &format!("Whose aim {} is", aim.1 + 1));
}
