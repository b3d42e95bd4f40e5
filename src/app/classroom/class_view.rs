//! A row for each pupil who has handed in, and a column for each lesson.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Context, Grid, Layout, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::command::FileCommand;
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, LabRequest, Request, Requests};
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::files::FileError;
use crate::lessons::{Class, Lesson, Level, Mark, Pupil, Row};
use crate::text::counted;
use crate::value::Shape;

pub struct ClassView {
    class: Class,
    /// Why each file that could not be read was left out.
    unread: BTreeMap<String, String>,
}

impl ClassView {
    pub fn new(shipped: Vec<Arc<Lesson>>) -> Self {
        Self { class: Class::new(shipped), unread: BTreeMap::new() }
    }

    pub fn add(&mut self, file: String, pupil: Result<Pupil, FileError>) {
        match pupil {
            Ok(pupil) => {
                self.unread.remove(&file);
                self.class.add(file, pupil);
            }
            Err(error) => _ = self.unread.insert(file, error.cause.to_string()),
        }
    }

    /// Gives the judging its slice of this frame.
    pub fn work(&mut self, ctx: &Context) {
        if self.class.goals_left() > 0 {
            self.class.work(&mut slice(TIME_FOR_A_JOB * 3));
            ctx.request_repaint();
        }
    }

    pub fn show(&self, ui: &mut Ui, requests: &mut Requests) {
        let rows = self.class.rows();
        ui.horizontal(|ui| {
            if ui.add(Pill::round(icons::ARROW_LEFT, "All lessons")).clicked() {
                requests.push(Request::GoTo(Page::Lessons));
            }
            ui.label(
                RichText::new(format!("The class: {}", counted(rows.len(), "pupil"))).font(fonts::bold(20.0)),
            );
            ui.label(widgets::small(match self.class.goals_left() {
                0 => "Every goal has been checked again here. Click a mark or a pet to open it.".to_owned(),
                left => format!("Judging… {} to go.", counted(left, "goal")),
            }));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Pill::new("Add more hand-ins…").icon(icons::PLUS)).clicked() {
                    requests.push(FileCommand::OpenClass);
                }
                if ui.add(Pill::new("Hold a tournament").icon(icons::TROPHY)).clicked() {
                    let brains = rows.iter().map(|(label, row)| (label.clone(), row.pupil.entrant()));
                    requests.push(LabRequest::Enter(brains.collect()));
                }
            });
        });
        ui.horizontal(|ui| {
            for mark in [Mark::PassedWithExtra, Mark::Passed, Mark::NotYet] {
                let (icon, colour, words) = look(ui, mark);
                ui.label(RichText::new(icon).font(fonts::icon(15.0)).color(colour));
                ui.label(widgets::small(words));
            }
            ui.label(RichText::new(icons::TROPHY).font(fonts::icon(15.0)));
            ui.label(widgets::small("the pet that enters a tournament"));
        });
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            for (file, why) in &self.unread {
                ui.colored_label(colours(ui.ctx()).problem, format!("Left out {file}: {why}"));
            }
            Grid::new("class")
                .striped(true)
                .spacing(vec2(12.0, 3.0))
                .show(ui, |ui| self.table(ui, &rows, requests));
        });
    }

    fn table(&self, ui: &mut Ui, rows: &[(String, &Row)], requests: &mut Requests) {
        widgets::heading(ui, "Pupil");
        for lesson in self.class.lessons() {
            let passes = rows
                .iter()
                .filter(|(_, row)| matches!(row.mark(lesson), Mark::Passed | Mark::PassedWithExtra))
                .count();
            let words = lesson
                .name
                .rsplit_once(' ')
                .map_or(lesson.name.clone(), |(first, last)| format!("{first}\n{last}"));
            let heading = widgets::small(format!("{words}\n{passes} passed")).size(12.0);
            ui.add(egui::Label::new(heading).extend());
        }
        widgets::heading(ui, "Pets");
        ui.end_row();
        for (label, row) in rows {
            let name = widgets::one_line(ui.ctx(), label, fonts::bold(14.0), 190.0);
            ui.label(name).on_hover_text(&row.file);
            self.class.lessons().for_each(|lesson| cell(ui, label, row, lesson, requests));
            ui.horizontal(|ui| pets(ui, label, &row.pupil, requests));
            ui.end_row();
        }
    }
}

/// The one that enters a tournament comes first.
fn pets(ui: &mut Ui, label: &str, pupil: &Pupil, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let own =
        pupil.backups.iter().rev().filter(|it| it.lesson.is_none()).filter_map(|it| it.creation.project());
    let others = own.filter(|it| pupil.project.as_ref().is_none_or(|entrant| !entrant.is_same_as(it)));
    let entrant = pupil.project.iter().map(|project| (icons::TROPHY, project));
    for (icon, project) in entrant.chain(others.map(|project| (icons::PAW_PRINT, project))) {
        let name = &project.brain().name;
        let button = ui.add(Pill::new(name).icon(icon).widest(130.0).height(24.0));
        if widgets::labelled(button, &format!("Open {name}, by {label}")).clicked() {
            requests.push(ClassRequest::LookAt(label.to_owned(), project.clone()));
        }
    }
}

fn look(ui: &Ui, mark: Mark) -> (&'static str, egui::Color32, &'static str) {
    let colours = colours(ui.ctx());
    match mark {
        Mark::NotStarted => ("", colours.faint_ink, "not started"),
        Mark::Waiting => (icons::DOTS_THREE, colours.faint_ink, "being judged"),
        Mark::NotYet => (icons::CIRCLE_DASHED, colours.problem, "started, not passed"),
        Mark::Passed => (icons::CHECK, colours.wire(Some(Shape::Things)), "passed"),
        Mark::PassedWithExtra => (icons::STAR, colours.hint, "passed, with the extra"),
    }
}

fn cell(ui: &mut Ui, pupil: &str, row: &Row, lesson: &Arc<Lesson>, requests: &mut Requests) {
    let lesson = row.best_edition(lesson);
    let (mark, Some(work)) = (row.mark(lesson), row.pupil.work.get(&lesson.id)) else {
        ui.label("");
        return;
    };
    let (icon, colour, words) = look(ui, mark);
    let help =
        if work.has_seen_answer { "saw the answer".to_owned() } else { counted(work.hints_read, "hint") };
    let label = format!("{pupil}, {}: {words} ({help})", lesson.name);
    let is_passed = matches!(mark, Mark::Passed | Mark::PassedWithExtra);
    let level = if mark == Mark::PassedWithExtra { Level::Extra } else { Level::Main };
    if ui.add(Pill::round(icon, &label).colour(colour).strong(is_passed).height(24.0)).clicked()
        && let Some(brain) = row.brain_for(&lesson.id, level)
    {
        requests.push(ClassRequest::LookAt(pupil.to_owned(), lesson.project_with(brain)));
    }
}
