//! The open lesson, beside the canvas: a prediction, then a goal to check, then hints.

use std::sync::Arc;

use egui::{Button, Color32, Frame, Margin, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::app::state::course::Course;
use crate::app::state::mode::{Check, LessonMode};
use crate::app::state::page::Page;
use crate::app::state::request::{ClassRequest, Request, Requests};
use crate::app::ui::fonts;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::lessons::{Challenge, Lesson, Level, Prediction, Work};
use crate::value::Shape;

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
    let next = course.lessons().skip_while(|lesson| lesson.id != open.lesson.id).nth(1);
    let mut panel = LessonPanel { open, work, brain: open.session.workspace.brain(), next, requests };
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    ScrollArea::vertical().id_salt(&open.lesson.id).auto_shrink(false).show(ui, |ui| panel.show(ui));
}

fn card(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) -> egui::Response {
    let frame = Frame::NONE.fill(fill).corner_radius(10).inner_margin(Margin::same(10));
    let inner = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    };
    frame.show(ui, inner).response
}

/// Scrolls to something on the first frames that it is there, for each value of `key`.
fn reveal(ui: &Ui, response: &egui::Response, key: impl egui::AsId) {
    let (id, frame) = (ui.id().with(egui::Id::new(key)), ui.ctx().cumulative_frame_nr());
    if frame - ui.data_mut(|data| *data.get_temp_mut_or(id, frame)) < 3 {
        response.scroll_to_me(None);
    }
}

fn wash(ui: &Ui, colour: Color32) -> Color32 {
    colours(ui.ctx()).panel.lerp_to_gamma(colour, 0.12)
}

fn green(ui: &Ui) -> Color32 {
    colours(ui.ctx()).wire(Some(Shape::Things))
}

impl LessonPanel<'_> {
    fn ask(&mut self, ui: &mut Ui, pill: Pill, request: impl Into<Request>) {
        if ui.add(pill).clicked() {
            self.requests.push(request);
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let lesson = &*self.open.lesson;
        ui.horizontal(|ui| {
            self.ask(ui, Pill::round(icons::ARROW_LEFT, "All lessons"), Request::GoTo(Page::Lessons));
            // Up here, where nothing can slide it under a pointer that was aiming for a hint.
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                self.ask(
                    ui,
                    Pill::round(icons::ARROW_COUNTER_CLOCKWISE, "Start over"),
                    ClassRequest::StartOver,
                );
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(RichText::new(&lesson.name).font(fonts::bold(17.0))).truncate());
                });
            });
        });
        let has_passed = self.work.passed_main.is_some();
        let chosen = self.work.prediction;
        egui::CollapsingHeader::new("What is going on")
            .id_salt(has_passed)
            .default_open(!has_passed)
            .show_unindented(ui, |ui| {
                ui.label(&lesson.story);
                lesson
                    .prediction
                    .iter()
                    .zip(chosen)
                    .for_each(|(prediction, chosen)| verdict(ui, prediction, chosen));
            });
        if let Some(prediction) = lesson.prediction.as_ref().filter(|_| chosen.is_none()) {
            return self.prediction(ui, prediction);
        }
        self.challenge(ui, Level::Main, &lesson.main);
        if !has_passed {
            self.hints(ui);
        } else if let Some(extra) = &lesson.extra {
            self.challenge(ui, Level::Extra, extra);
        }
    }

    fn prediction(&mut self, ui: &mut Ui, prediction: &Prediction) {
        card(ui, colours(ui.ctx()).lit_wash, |ui| {
            widgets::heading(ui, "First, make a guess");
            ui.label(widgets::bold(&prediction.question));
            for (index, choice) in prediction.choices.iter().enumerate() {
                let button = Button::new(choice)
                    .wrap()
                    .fill(colours(ui.ctx()).panel)
                    .min_size(vec2(ui.available_width(), 34.0));
                if ui.add(button).clicked() {
                    self.requests.push(ClassRequest::Predict(index));
                }
            }
        });
    }

    fn challenge(&mut self, ui: &mut Ui, level: Level, challenge: &Challenge) {
        let (blue, is_passed) = (colours(ui.ctx()).selection, self.work.passed(level).is_some());
        let check = self.open.check.as_ref().filter(|check| check.level == level);
        let response = card(ui, wash(ui, if is_passed { green(ui) } else { blue }), |ui| {
            widgets::heading(
                ui,
                match (level, is_passed) {
                    (Level::Main, false) => "Your goal",
                    (Level::Main, true) => "Your goal: done!",
                    (Level::Extra, false) => "Extra challenge",
                    (Level::Extra, true) => "Extra challenge: done!",
                },
            );
            ui.label(widgets::bold(&challenge.task));
            let aims: Vec<String> = challenge.goal.aims.iter().map(|aim| format!("{aim}.")).collect();
            ui.label(widgets::small(format!("{} Your pet gets {}.", aims.join(" "), challenge.goal.terms())));
            let label = if level == Level::Main { "Check my brain" } else { "Check the extra" };
            let button = Pill::new(label).icon(icons::CHECK).strong(!is_passed).colour(blue).height(32.0);
            self.ask(ui, button, ClassRequest::Check(level));
            check.into_iter().for_each(|check| self.results(ui, check));
            if level == Level::Main && is_passed {
                let (label, request) = match self.next {
                    Some(next) => ("Next lesson", ClassRequest::Open(Arc::clone(next)).into()),
                    None => ("Back to the lessons", Request::GoTo(Page::Lessons)),
                };
                self.ask(
                    ui,
                    Pill::new(label).icon(icons::ARROW_RIGHT).strong(true).colour(green(ui)).height(32.0),
                    request,
                );
            }
        });
        if level == Level::Main || check.is_some() {
            reveal(
                ui,
                &response,
                (level as u8, check.map(|check| (Arc::as_ptr(&check.brain) as usize, check.trial.is_done()))),
            );
        }
    }

    fn results(&mut self, ui: &mut Ui, check: &Check) {
        if !check.brain.is_wired_like(self.brain) {
            ui.label(widgets::small("You have changed the brain. Check it again when you are ready."));
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for outcome in check.trial.outcomes() {
                let (icon, colour, word) = match outcome.miss() {
                    None => (icons::CHECK, green(ui), "passed"),
                    Some(_) => (icons::X, colours(ui.ctx()).problem, "not yet"),
                };
                let label = format!("Try {}: {word}. Click to watch it.", outcome.seed);
                self.ask(
                    ui,
                    Pill::round(icon, &label).strong(true).colour(colour),
                    ClassRequest::Replay(outcome.seed),
                );
            }
        });
        let words =
            match check.trial.first_failure().and_then(|outcome| Some((outcome.seed, outcome.miss()?))) {
                _ if !check.trial.is_done() => "Trying it…".to_owned(),
                Some((seed, (aim, score))) => {
                    format!(
                        "Not yet. In try {seed}, {}. That try is now playing in the world.",
                        aim.score.in_words(score)
                    )
                }
                None => "It worked every time. Well done!".to_owned(),
            };
        widgets::speak(ui.label(words));
    }

    fn hints(&mut self, ui: &mut Ui) {
        let lesson = &*self.open.lesson;
        for (index, hint) in lesson.hints.iter().take(self.work.hints_read).enumerate() {
            let response = card(ui, wash(ui, colours(ui.ctx()).hint), |ui| {
                _ = ui.label(format!("Hint {}. {hint}", index + 1))
            });
            reveal(ui, &response, ("hint", index));
        }
        if self.work.hints_read < lesson.hints.len() {
            let label = if self.work.hints_read == 0 { "Give me a hint" } else { "Another hint" };
            self.ask(ui, Pill::new(label).icon(icons::LIGHTBULB), ClassRequest::NextHint);
        } else if lesson.main.answer.is_some() {
            self.ask(ui, Pill::new("Show me an answer").icon(icons::LIGHTBULB), ClassRequest::ShowAnswer);
        }
    }
}

fn verdict(ui: &mut Ui, prediction: &Prediction, chosen: usize) {
    let opening = match chosen == prediction.right {
        true => "You guessed right.".to_owned(),
        false => format!("The answer is: {}.", prediction.choices[prediction.right].trim_end_matches('.')),
    };
    card(ui, colours(ui.ctx()).lit_wash, |ui| {
        widgets::speak(ui.label(format!("{opening} {}", prediction.because)))
    });
}
