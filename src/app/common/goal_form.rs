//! The form in which a lesson or a world is given its goal.

use egui::{ComboBox, DragValue, Ui};
use egui_phosphor::regular as icons;

use crate::app::ui::widgets::{Pill, number};
use crate::limits;
use crate::world::{Aim, Bound, Goal, Score};

pub fn show(ui: &mut Ui, name: &str, goal: &mut Goal) {
    let (can_remove, mut removed) = (goal.aims.len() > 1, None);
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
            number(
                ui,
                &format!("{name}'s amount {}", index + 1),
                DragValue::new(&mut aim.amount).range(0.0..=1e6).max_decimals(1),
            );
            if can_remove && ui.add(Pill::round(icons::TRASH, "Remove this aim").height(22.0)).clicked() {
                removed = Some(index);
            }
        });
    }
    removed.into_iter().for_each(|index| _ = goal.aims.remove(index));
    ui.horizontal(|ui| {
        ui.label("Judged on");
        number(ui, &format!("{name}'s seeds"), DragValue::new(&mut goal.seeds).range(1..=limits::GOAL_SEEDS));
        ui.label("seeds, of");
        number(ui, &format!("{name}'s ticks"), DragValue::new(&mut goal.ticks).range(1..=limits::GOAL_TICKS));
        ui.label("ticks.");
        if goal.aims.len() < limits::GOAL_AIMS && ui.add(Pill::new("And also…").height(24.0)).clicked() {
            let unused = Score::ALL.into_iter().find(|score| goal.aims.iter().all(|aim| aim.score != *score));
            goal.aims.push(Aim::usual(unused.unwrap_or(Score::Meals)));
        }
    });
}
