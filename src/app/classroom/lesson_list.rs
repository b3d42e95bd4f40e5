//! The page of lessons, with the pupil's name and the teacher's buttons.

use std::sync::Arc;

use egui::{Align2, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::app::projects::pupils;
use crate::app::state::command::{Command, FileCommand};
use crate::app::state::course::Course;
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Request, Requests};
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::lessons::{Lesson, Work};
use crate::value::Shape;

const CARD_HEIGHT: f32 = 120.0;
const NARROWEST_CARD: f32 = 250.0;
const GAP: f32 = 12.0;

/// `has_class` is whether any hand-ins are open.
pub fn show(ui: &mut Ui, course: Course, has_class: bool, requests: &mut Requests) {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    pupils::title_row(ui, "Lessons", course.pupil, requests);
    egui::Panel::bottom("for teachers").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        teacher_row(ui, has_class, requests);
    });
    let (lessons, work): (Vec<&Arc<Lesson>>, _) = (course.lessons().collect(), &course.pupil.work);
    let next =
        lessons.iter().position(|lesson| work.get(&lesson.id).is_none_or(|work| work.passed_main.is_none()));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let columns = ((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)).clamp(1.0, 4.0) as usize;
        let width = (ui.available_width() - GAP * (columns - 1) as f32) / columns as f32;
        for (row, lessons) in lessons.chunks(columns).enumerate() {
            ui.horizontal(|ui| {
                for (index, lesson) in (row * columns..).zip(lessons) {
                    let card = Card {
                        lesson,
                        number: index + 1,
                        work: work.get(&lesson.id),
                        is_next: next == Some(index),
                    };
                    if card.show(ui, width) {
                        requests.push(ClassRequest::Open(Arc::clone(lesson)));
                    }
                }
            });
        }
    });
}

fn teacher_row(ui: &mut Ui, has_class: bool, requests: &mut Requests) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if ui.add(Pill::new("Open a lesson…").icon(icons::FOLDER_OPEN)).clicked() {
            requests.push(FileCommand::Open);
        }
        ui.add_space(20.0);
        widgets::heading(ui, "For teachers");
        for (icon, command) in
            [(icons::NOTE_PENCIL, FileCommand::MakeLesson), (icons::USERS_THREE, FileCommand::OpenClass)]
        {
            if ui.add(Pill::new(Command::from(command).label()).icon(icon)).clicked() {
                requests.push(command);
            }
        }
        if has_class && ui.add(Pill::new("Back to the class").icon(icons::TABLE)).clicked() {
            requests.push(Request::GoTo(Page::Class));
        }
    });
}

struct Card<'a> {
    lesson: &'a Lesson,
    number: usize,
    work: Option<&'a Work>,
    is_next: bool,
}

impl Card<'_> {
    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, width: f32) -> bool {
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        let (colours, painter) = (colours(ui.ctx()), ui.painter_at(rect));
        let green = colours.wire(Some(Shape::Things));
        let (state, icon, colour) = match self.work {
            Some(Work { passed_extra: Some(_), .. }) => ("Done, with the extra", icons::STAR, colours.hint),
            Some(Work { passed_main: Some(_), .. }) => ("Done", icons::CHECK_CIRCLE, green),
            Some(_) => ("Carry on", icons::PLAY_CIRCLE, colours.selection),
            None if self.is_next => ("Start here", icons::PLAY_CIRCLE, colours.selection),
            None => ("", "", colours.faint_ink),
        };
        let is_hot = response.hovered() || response.has_focus();
        let edge = if is_hot || self.is_next {
            Stroke::new(2.0, colours.selection)
        } else {
            Stroke::new(1.0, colours.line)
        };
        painter.rect(
            rect,
            12.0,
            if is_hot { colours.field } else { colours.panel },
            edge,
            StrokeKind::Inside,
        );
        let inner = rect.shrink(12.0);
        let title = widgets::one_line(
            ui.ctx(),
            &format!("{}. {}", self.number, self.lesson.name),
            fonts::bold(16.0),
            inner.width(),
        );
        widgets::paint_line(&painter, inner.min, Align2::LEFT_TOP, title, colours.ink);
        let mut task = egui::text::LayoutJob::simple(
            self.lesson.main.task.clone(),
            fonts::plain(13.0),
            colours.faint_ink,
            inner.width(),
        );
        task.wrap.max_rows = 3;
        painter.galley(inner.min + vec2(0.0, 25.0), painter.layout_job(task), colours.faint_ink);
        painter.text(
            inner.left_bottom() + vec2(0.0, 2.0),
            Align2::LEFT_BOTTOM,
            icon,
            fonts::solid_icon(17.0),
            colour,
        );
        painter.text(
            inner.left_bottom() + vec2(22.0, 1.0),
            Align2::LEFT_BOTTOM,
            state,
            fonts::bold(13.0),
            colour,
        );
        widgets::labelled(
            response,
            format!("Lesson {}: {}. {state}", self.number, self.lesson.name).trim_end(),
        )
        .clicked()
    }
}
