//! The form in which a lesson or a world is given its goal.

use egui::{ComboBox, Ui};
use egui_phosphor::regular as icons;

use crate::app::ui::widgets::{Pill, Typed, number_field};
use crate::limits;
use crate::world::{Aim, Bound, Goal, Score};

pub fn show(ui: &mut Ui, name: &str, old: &Goal) -> Typed<Goal> {
    let (mut goal, mut typed) = (old.clone(), Typed::Nothing);
    let (can_remove, mut removed) = (goal.aims.len() > 1, None);
    let mut note = |field: Typed<Goal>| typed = std::mem::replace(&mut typed, Typed::Nothing).or(field);
    for (index, aim) in goal.aims.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ComboBox::from_id_salt((name, index))
                .width(215.0)
                .height(400.0)
                .selected_text(aim.score.title())
                .show_ui(ui, |ui| {
                    for score in Score::ALL {
                        if ui.selectable_value(&mut aim.score, score, score.title()).changed() {
                            *aim = Aim::usual(score);
                        }
                    }
                });
            if ui.button(aim.bound.to_string()).on_hover_text("Click for the opposite").clicked() {
                aim.bound = if aim.bound == Bound::AtLeast { Bound::AtMost } else { Bound::AtLeast };
            }
            let label = format!("{name}'s amount {}", index + 1);
            let (_, amount) = number_field(ui, &label, aim.amount, |it| it.range(0.0..=1e6).max_decimals(1));
            note(amount.map(|amount| {
                let mut goal = old.clone();
                goal.aims[index].amount = amount;
                goal
            }));
            if can_remove && ui.add(Pill::round(icons::TRASH, "Remove this aim").height(22.0)).clicked() {
                removed = Some(index);
            }
        });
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
            let unused = Score::ALL.into_iter().find(|score| goal.aims.iter().all(|aim| aim.score != *score));
            goal.aims.push(Aim::usual(unused.unwrap_or(Score::Meals)));
        }
    });
    if goal == *old { typed } else { Typed::Finished(goal) }
}
