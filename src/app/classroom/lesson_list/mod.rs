//! The page of lessons: the pupil's pet and its wardrobe, the path, and the teacher's buttons.

mod path;
mod picture;
mod road;
mod wardrobe;

use egui::{Frame, Margin, Panel, Ui, vec2};

use crate::app::projects::pupils;
use crate::app::state::command::{Command, FileCommand};
use crate::app::state::course::Course;
use crate::app::state::page::Page;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::icons;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::language::tr;

const GAP: i8 = 12;

/// `pet` is the brain of the pupil's own pet, and `has_class` is whether any hand-ins are open.
pub fn show(ui: &mut Ui, course: Course, pet: &Brain, has_class: bool, requests: &mut Requests) {
    ui.spacing_mut().item_spacing = vec2(8.0, 8.0);
    pupils::title_row(ui, tr!("name of a page" => "Lessons"), course.pupil, requests);
    let bare = |panel: Panel, margin: Margin| {
        panel.frame(Frame::NONE.inner_margin(margin)).show_separator_line(false).resizable(false)
    };
    bare(Panel::bottom("for teachers"), Margin { top: GAP, ..Margin::ZERO })
        .show(ui, |ui| teacher_row(ui, has_class, requests));
    let width = (ui.available_width() * 0.2).clamp(236.0, 340.0);
    bare(Panel::left("wardrobe"), Margin { right: GAP, ..Margin::ZERO })
        .exact_size(width)
        .show(ui, |ui| wardrobe::show(ui, course, pet, requests));
    path::show(ui, course, pet, requests);
}

fn teacher_row(ui: &mut Ui, has_class: bool, requests: &mut Requests) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if ui.add(Pill::new(tr!("Open a lesson…")).icon(icons::FOLDER_OPEN)).clicked() {
            requests.push(FileCommand::Open);
        }
        ui.add_space(20.0);
        widgets::heading(ui, tr!("For teachers"));
        for (icon, command) in
            [(icons::NOTE_PENCIL, FileCommand::MakeLesson), (icons::USERS_THREE, FileCommand::OpenClass)]
        {
            if ui.add(Pill::new(Command::from(command).label()).icon(icon)).clicked() {
                requests.push(command);
            }
        }
        if ui.add(Pill::new(tr!("Paste links…")).icon(icons::LINK)).clicked() {
            requests.push(FileCommand::OpenLink);
        }
        if has_class && ui.add(Pill::new(tr!("Back to the class")).icon(icons::TABLE)).clicked() {
            requests.push(Request::GoTo(Page::Class));
        }
    });
}
