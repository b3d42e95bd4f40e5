//! The open lesson, beside the canvas: a guess, then a goal to check, then hints.

mod card;
mod celebration;
mod challenge;

use std::sync::Arc;

use egui::{Align, Button, CollapsingHeader, Label, Layout, RichText, ScrollArea, Ui, Widget, vec2};

use super::clicks::is_aimed_click;
use crate::app::state::course::Course;
use crate::app::state::mode::LessonMode;
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Request, Requests};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fonts, icons, keyboard};
use crate::brain::Brain;
use crate::language::{localised, tr};
use crate::lessons::{Lesson, Level, Prediction, Work, about};
use card::{card, reveal};

struct LessonPanel<'a> {
    open: &'a LessonMode,
    work: &'a Work,
    /// The brain on the screen.
    brain: &'a Brain,
    next: Option<&'a Arc<Lesson>>,
    requests: &'a mut Requests,
}

pub fn show(ui: &mut Ui, open: &LessonMode, course: Course, requests: &mut Requests) {
    let Some(work) = course.pupil.work.get(&open.lesson.id) else { return };
    let (brain, next) = (open.session.workspace.brain(), course.after(&open.lesson.id));
    let mut panel = LessonPanel { open, work, brain, next, requests };
    panel.title(ui);
    ScrollArea::vertical().id_salt(&open.lesson.id).auto_shrink(false).show(ui, |ui| panel.body(ui));
}

impl LessonPanel<'_> {
    fn ask(&mut self, ui: &mut Ui, pill: Pill, request: impl Into<Request>) {
        if is_aimed_click(&ui.add(pill)) {
            self.requests.push(request);
        }
    }

    /// For the button that is the next thing to do.
    fn lead_on(&mut self, ui: &mut Ui, button: impl Widget, request: impl Into<Request>) {
        let response = ui.add(button);
        keyboard::take_over(&response);
        if is_aimed_click(&response) {
            self.requests.push(request);
        }
    }

    fn words(&self, text: &str) -> String {
        about(text, self.brain)
    }

    fn title(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            self.ask(ui, Pill::round(icons::ARROW_LEFT, tr!("All lessons")), Request::GoTo(Page::Lessons));
            // Up here, where nothing can slide it under a pointer that was aiming for a hint.
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.ask(
                    ui,
                    Pill::round(icons::ARROW_COUNTER_CLOCKWISE, tr!("Start over")),
                    ClassRequest::StartOver,
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    widgets::as_heading(
                        ui.add(
                            Label::new(
                                RichText::new(localised(&self.open.lesson.name)).font(fonts::bold(17.0)),
                            )
                            .truncate(),
                        ),
                    );
                });
            });
        });
    }

    fn body(&mut self, ui: &mut Ui) {
        let (lesson, work) = (&*self.open.lesson, self.work);
        if let Some(prediction) = lesson.prediction.as_ref().filter(|_| work.prediction.is_none()) {
            ui.label(self.words(&lesson.story));
            return self.guess(ui, prediction);
        }
        let has_passed = work.passed_main.is_some();
        self.background(ui, !has_passed && work.hints_read == 0 && self.open.check.is_none());
        self.challenge(ui, Level::Main, &lesson.main);
        if !has_passed {
            self.hints(ui);
        } else if let Some(extra) = &lesson.extra {
            self.challenge(ui, Level::Extra, extra);
        }
    }

    /// What has been read is folded away, to leave room for the goal.
    fn background(&self, ui: &mut Ui, has_just_begun: bool) {
        let lesson = &*self.open.lesson;
        let guess = lesson.prediction.as_ref().zip(self.work.prediction);
        let is_open = has_just_begun && guess.is_none();
        CollapsingHeader::new(tr!("What is going on"))
            .id_salt(is_open)
            .default_open(is_open)
            .show_unindented(ui, |ui| {
                ui.label(self.words(&lesson.story));
                if let Some((prediction, chosen)) = guess.filter(|_| !has_just_begun) {
                    self.verdict(ui, prediction, chosen);
                }
            });
        if let Some((prediction, chosen)) = guess.filter(|_| has_just_begun) {
            self.verdict(ui, prediction, chosen);
        }
    }

    fn guess(&mut self, ui: &mut Ui, prediction: &Prediction) {
        card(ui, colours(ui.ctx()).lit, |ui| {
            widgets::heading(ui, tr!("First, make a guess"));
            ui.label(widgets::bold(self.words(&prediction.question)));
            for (index, choice) in prediction.choices.iter().enumerate() {
                let button = Button::new(self.words(choice))
                    .wrap()
                    .fill(colours(ui.ctx()).panel)
                    .corner_radius(10)
                    .min_size(vec2(ui.available_width(), 34.0));
                self.lead_on(ui, button, ClassRequest::Predict(index));
            }
        });
    }

    fn verdict(&self, ui: &mut Ui, prediction: &Prediction, chosen: usize) {
        let opening = if chosen == prediction.right {
            tr!("You guessed right.").to_owned()
        } else {
            tr!("The answer is: {choice}", choice = self.words(&prediction.choices[prediction.right]))
        };
        card(ui, colours(ui.ctx()).lit, |ui| {
            widgets::speak(ui.label(widgets::bold(opening)));
            widgets::speak(ui.label(self.words(&prediction.because)));
        });
    }

    fn hints(&mut self, ui: &mut Ui) {
        let (lesson, read) = (&*self.open.lesson, self.work.hints_read);
        for (index, hint) in lesson.hints.iter().take(read).enumerate() {
            let words = tr!("Hint {number}. {hint}", number = index + 1, hint = self.words(hint));
            let response = card(ui, colours(ui.ctx()).hint, |ui| _ = ui.label(words));
            reveal(ui, &response, ("hint", index));
        }
        if read < lesson.hints.len() {
            let label = if read == 0 { tr!("Give me a hint") } else { tr!("Another hint") };
            self.ask(ui, Pill::new(label).icon(icons::LIGHTBULB), ClassRequest::NextHint);
        } else if lesson.main.answer.is_some() {
            self.ask(
                ui,
                Pill::new(tr!("Show me an answer")).icon(icons::LIGHTBULB),
                ClassRequest::ShowAnswer,
            );
        }
    }
}
