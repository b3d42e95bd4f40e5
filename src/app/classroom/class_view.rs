//! A row for each pupil who has handed in, and a column for each lesson.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align, Align2, Context, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::command::FileCommand;
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, LabRequest, Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons};
use crate::files::FileError;
use crate::language::{localised, tr, tr_n};
use crate::lessons::{Class, Lesson, Level, Mark, Pupil, Row};
use crate::value::Shape;

const NAME_WIDTH: f32 = 190.0;
const PETS_WIDTH: f32 = 560.0;
const HEADING_HEIGHT: f32 = 64.0;
const ROW_HEIGHT: f32 = 28.0;

pub struct ClassView {
    class: Class,
    /// Why each file that could not be read was left out.
    unread: BTreeMap<String, FileError>,
    links_taken: usize,
}

impl ClassView {
    pub fn new(shipped: Vec<Arc<Lesson>>) -> Self {
        Self { class: Class::new(shipped), unread: BTreeMap::new(), links_taken: 0 }
    }

    /// A link has no file's name to go by.
    pub fn name_next_link(&mut self) -> String {
        self.links_taken += 1;
        tr!("Link {number}", number = self.links_taken)
    }

    pub fn add(&mut self, file: String, pupil: Result<Pupil, FileError>) {
        match pupil {
            Ok(pupil) => {
                self.unread.remove(&file);
                self.class.add(file, pupil);
            }
            Err(error) => _ = self.unread.insert(file, error),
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
            if ui.add(Pill::round(icons::ARROW_LEFT, tr!("All lessons"))).clicked() {
                requests.push(Request::GoTo(Page::Lessons));
            }
            let title = tr_n!("The class: {count} pupil", "The class: {count} pupils", count = rows.len());
            widgets::as_heading(ui.label(RichText::new(title).font(fonts::bold(20.0))));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Pill::new(tr!("Add more hand-ins…")).icon(icons::PLUS)).clicked() {
                    requests.push(FileCommand::OpenClass);
                }
                if ui.add(Pill::new(tr!("Paste links…")).icon(icons::LINK)).clicked() {
                    requests.push(FileCommand::OpenLink);
                }
                if ui.add(Pill::new(tr!("Hold a tournament")).icon(icons::TROPHY)).clicked() {
                    let brains = rows.iter().map(|(label, row)| (label.clone(), row.pupil.entrant()));
                    requests.push(LabRequest::Enter(brains.collect()));
                }
            });
        });
        ui.label(widgets::small(match self.class.goals_left() {
            0 => tr!("Every goal has been checked again here. Click a mark or a pet to open it.").to_owned(),
            count => tr_n!("Judging… {count} goal to go.", "Judging… {count} goals to go.", count),
        }));
        ui.label(widgets::small(tr!(
            "This table goes when Petworld closes. Keep the hand-ins, to open them again."
        )));
        ui.horizontal_wrapped(|ui| {
            let marks = [Mark::PassedWithExtra, Mark::Passed, Mark::NotYet].map(|mark| look(ui, mark));
            let entrant = (
                icons::TROPHY,
                colours(ui.ctx()).ink,
                tr!("a mark in the class table" => "the pet that enters a tournament"),
            );
            for (icon, colour, words) in marks.into_iter().chain([look_after_answer(ui), entrant]) {
                ui.label(RichText::new(icon).font(fonts::icon(15.0)).color(colour));
                ui.label(widgets::small(words));
            }
        });
        ScrollArea::vertical().id_salt("unread").max_height(66.0).show(ui, |ui| {
            for (file, error) in &self.unread {
                let reason = error.without_name();
                ui.colored_label(colours(ui.ctx()).problem, tr!("Left out {file}: {reason}", file, reason));
            }
        });
        self.table(ui, &rows, requests);
    }

    /// The headings stay in view. They are painted last, when it is known how far the rows have scrolled.
    fn table(&self, ui: &mut Ui, rows: &[(String, &Row)], requests: &mut Requests) {
        let (ctx, colours) = (ui.ctx().clone(), colours(ui.ctx()));
        let heading = |lesson: &Arc<Lesson>| {
            let passes = rows.iter().filter(|(_, row)| row.mark(lesson) >= Mark::Passed).count();
            let name = widgets::few_lines(&ctx, &localised(&lesson.name), fonts::plain(12.0), 72.0, 3);
            let passes =
                tr_n!("pupils, over a narrow column" => "{count} passed", "{count} passed", count = passes);
            [name, widgets::one_line(&ctx, &passes, fonts::bold(12.0), 80.0)]
        };
        let headings: Vec<_> = self.class.lessons().map(heading).collect();
        let mut lefts: Vec<f32> = vec![NAME_WIDTH + 12.0];
        for [name, passes] in &headings {
            lefts.push(lefts[lefts.len() - 1] + name.size().x.max(passes.size().x) + 10.0);
        }
        let pets_left = lefts[lefts.len() - 1];
        let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEADING_HEIGHT), Sense::hover());
        ui.spacing_mut().item_spacing.y = 0.0;
        let scrolled = ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            for (index, (_, row)) in rows.iter().enumerate() {
                let label = &self.class.label(row);
                let (_, rect) = ui.allocate_space(vec2(pets_left + PETS_WIDTH, ROW_HEIGHT));
                if index % 2 == 0 {
                    ui.painter().rect_filled(rect, 4.0, colours.panel);
                }
                let mut from = |left: f32| {
                    let builder =
                        UiBuilder::new().max_rect(Rect::from_min_max(rect.min + vec2(left, 0.0), rect.max));
                    ui.new_child(builder.layout(Layout::left_to_right(Align::Center)))
                };
                from(4.0)
                    .label(widgets::one_line(&ctx, label, fonts::bold(14.0), NAME_WIDTH))
                    .on_hover_text(&row.file);
                for (lesson, left) in self.class.lessons().zip(&lefts) {
                    cell(&mut from(*left), label, row, lesson, requests);
                }
                pets(&mut from(pets_left), label, &row.pupil, requests);
            }
        });
        let (painter, corner) = (ui.painter_at(top), top.left_bottom() - vec2(scrolled.state.offset.x, 0.0));
        for (left, [name, passes]) in lefts.iter().zip(headings) {
            let above = corner + vec2(*left, -passes.size().y);
            let area = Align2::LEFT_BOTTOM.anchor_size(above, name.size());
            let words = tr!("Column: {lesson}, {passes}", lesson = name.text(), passes = passes.text());
            ui.interact(area.intersect(top), ui.id().with(left.to_bits()), Sense::hover())
                .on_hover_text(name.text())
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, &words));
            widgets::paint_line(
                &painter,
                corner + vec2(*left, 0.0),
                Align2::LEFT_BOTTOM,
                passes,
                colours.faint_ink,
            );
            widgets::paint_line(&painter, above, Align2::LEFT_BOTTOM, name, colours.ink);
        }
        for (left, words) in [(4.0, tr!("Pupil")), (pets_left, tr!("Pets"))] {
            painter.text(
                corner + vec2(left, 0.0),
                Align2::LEFT_BOTTOM,
                words,
                fonts::bold(12.5),
                colours.faint_ink,
            );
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
        let name = localised(&project.brain().name);
        let button = ui.add(Pill::new(&name).icon(icon).widest(130.0).height(24.0));
        if widgets::labelled(button, &tr!("Open {name}, by {pupil}", name, pupil = label)).clicked() {
            requests.push(ClassRequest::LookAt(label.to_owned(), project.clone()));
        }
    }
}

fn look(ui: &Ui, mark: Mark) -> (&'static str, egui::Color32, &'static str) {
    let colours = colours(ui.ctx());
    match mark {
        Mark::NotStarted => ("", colours.faint_ink, tr!("a mark in the class table" => "not started")),
        Mark::Waiting => {
            (icons::DOTS_THREE, colours.faint_ink, tr!("a mark in the class table" => "being judged"))
        }
        Mark::NotYet => {
            (icons::CIRCLE_DASHED, colours.problem, tr!("a mark in the class table" => "started, not passed"))
        }
        Mark::Passed => {
            (icons::CHECK, colours.wire(Some(Shape::Things)), tr!("a mark in the class table" => "passed"))
        }
        Mark::PassedWithExtra => {
            (icons::STAR, colours.hint, tr!("a mark in the class table" => "passed, with the extra"))
        }
    }
}

fn look_after_answer(ui: &Ui) -> (&'static str, egui::Color32, &'static str) {
    (
        icons::EYE,
        colours(ui.ctx()).faint_ink,
        tr!("a mark in the class table" => "passed, after seeing the answer"),
    )
}

fn cell(ui: &mut Ui, pupil: &str, row: &Row, lesson: &Arc<Lesson>, requests: &mut Requests) {
    let lesson = row.best_edition(lesson);
    let (mark, Some(work)) = (row.mark(lesson), row.pupil.work.get(&lesson.id)) else { return };
    let is_passed = mark >= Mark::Passed;
    // The answer that is shown is to the main goal, so an extra is still the pupil's own.
    let (icon, colour, words) =
        if mark == Mark::Passed && work.has_seen_answer { look_after_answer(ui) } else { look(ui, mark) };
    let help = match work.has_seen_answer {
        true => tr!("the help that a pupil had" => "saw the answer").to_owned(),
        false => tr_n!("{count} hint", "{count} hints", count = work.hints_read),
    };
    let label = format!("{pupil}, {}: {words} ({help})", localised(&lesson.name));
    let level = if mark == Mark::PassedWithExtra { Level::Extra } else { Level::Main };
    if ui.add(Pill::round(icon, &label).colour(colour).strong(is_passed).height(24.0)).clicked()
        && let Some(brain) = row.brain_for(&lesson.id, level)
    {
        requests.push(ClassRequest::LookAt(pupil.to_owned(), lesson.project_with(brain)));
    }
}
