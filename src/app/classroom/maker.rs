//! A form that makes a lesson of the brain and the world on the screen. The editor goes on working
//! behind it, so that the teacher can build the answer too.

use std::sync::Arc;

use egui::{Context, Id, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;

use crate::app::common::goal_form;
use crate::app::shell::windows;
use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::request::{ClassRequest, Request, Requests};
use crate::app::state::toggle;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::files::lesson_file;
use crate::lessons::{Challenge, Lesson, LessonId, Prediction, Trial};
use crate::limits::Limit;
use crate::sim::{Change, Habitat};
use crate::workspace::Workspace;
use crate::world::{Aim, Goal};

/// Something to do with the finished lesson.
type Way = fn(Arc<Lesson>) -> ClassRequest;

/// What the form is given for one frame.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    /// All that a palette could offer.
    pub palette_items: &'a [PaletteItem],
}

pub(super) struct Maker {
    pub is_shown: bool,
    draft: Lesson,
    /// Of the starting brain, and of the answer if there is one.
    trials: Vec<Trial>,
}

/// A scene that was set up by hand is taken as it stands. Any other is laid out afresh from each seed.
fn world_on_screen(workspace: &Workspace) -> Result<Habitat, Limit> {
    let is_hand_made =
        workspace.timeline().script().log.iter().any(|(_, change)| matches!(change, Change::Tweak(_)));
    if is_hand_made {
        workspace.now().as_habitat(workspace.document())
    } else {
        Ok(workspace.document().habitat())
    }
}

fn blank_challenge() -> Challenge {
    Challenge {
        task: String::new(),
        goal: Goal { ticks: 500, seeds: 5, aims: vec![Aim::SURVIVE] },
        answer: None,
    }
}

impl Maker {
    pub fn new(workspace: &Workspace) -> Result<Self, Limit> {
        let draft = Lesson {
            id: LessonId::default(),
            name: "My lesson".to_owned(),
            story: String::new(),
            prediction: Some(Prediction { choices: vec![String::new(); 3], ..Prediction::default() }),
            main: blank_challenge(),
            extra: Some(blank_challenge()),
            hints: vec![String::new(); 3],
            palette: Vec::new(),
            world: world_on_screen(workspace)?,
            brain: Brain::clone(workspace.brain()),
        };
        Ok(Self { is_shown: true, draft, trials: Vec::new() })
    }

    /// The draft without the parts that were left blank.
    pub fn lesson(&self) -> Arc<Lesson> {
        let (mut lesson, is_filled) = (self.draft.clone(), |text: &String| !text.trim().is_empty());
        lesson.hints.retain(is_filled);
        lesson.extra.take_if(|extra| !is_filled(&extra.task));
        lesson.prediction.take_if(|it| !is_filled(&it.question) || !is_filled(&it.choices[it.right]));
        if let Some(prediction) = &mut lesson.prediction {
            prediction.right =
                prediction.choices[..prediction.right].iter().filter(|it| is_filled(it)).count();
            prediction.choices.retain(is_filled);
        }
        if !is_filled(&lesson.main.task) {
            lesson.main.task = format!("{}.", lesson.main.goal.aims[0]);
        }
        Arc::new(lesson_file::identified(lesson))
    }

    pub fn show(&mut self, ctx: &Context, scene: Scene, requests: &mut Requests) {
        let (first_at, height) =
            (ctx.content_rect().right_top() + vec2(-440.0, 50.0), ctx.content_rect().height() - 260.0);
        self.is_shown = widgets::floating(ctx, Id::new("maker"), "Make a lesson", first_at, 410.0, |ui| {
            ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| self.form(ui, scene, requests));
            ui.separator();
            self.report(ui);
            ui.horizontal(|ui| {
                let ways: [(&str, &str, Way); 3] = [
                    ("Try it", icons::PLAY, ClassRequest::Open),
                    ("Save as a file…", icons::FLOPPY_DISK, ClassRequest::SaveLesson),
                    ("Copy its link", icons::LINK, ClassRequest::LinkLesson),
                ];
                for (label, icon, request) in ways {
                    if ui.add(Pill::new(label).icon(icon)).clicked() {
                        requests.push(request(self.lesson()));
                    }
                }
            });
        });
    }

    fn form(&mut self, ui: &mut Ui, scene: Scene, requests: &mut Requests) {
        let draft = &mut self.draft;
        field(ui, "Lesson's name", &mut draft.name);
        field(ui, "What is going on", &mut draft.story);
        widgets::heading(ui, "The goal");
        field(ui, "The task, in your words", &mut draft.main.task);
        goal_form::show(ui, "Goal", &mut draft.main.goal);
        widgets::heading(ui, "The brains");
        ui.label(widgets::small("Pupils start from the brain and world that were on the screen."));
        ui.horizontal_wrapped(|ui| {
            if ui.add(Pill::new("Start from the screen as it is now")).clicked() {
                match world_on_screen(scene.workspace) {
                    Ok(world) => {
                        (draft.world, draft.brain, self.trials) =
                            (world, Brain::clone(scene.workspace.brain()), Vec::new())
                    }
                    Err(limit) => requests.push(Request::Notify(limit.to_string())),
                }
            }
            if ui.add(Pill::new("The brain on the screen is an answer")).clicked() {
                (draft.main.answer, self.trials) = (Some(Brain::clone(scene.workspace.brain())), Vec::new());
            }
        });
        widgets::heading(ui, "Hints, from a nudge to the answer");
        draft.hints.iter_mut().zip(1..).for_each(|(hint, number)| field(ui, &format!("Hint {number}"), hint));
        if let Some(prediction) = &mut draft.prediction {
            widgets::heading(ui, "A guess to make first. Mark the right choice.");
            field(ui, "Question", &mut prediction.question);
            for (index, choice) in prediction.choices.iter_mut().enumerate() {
                ui.horizontal(|ui| {
                    widgets::labelled(
                        ui.radio_value(&mut prediction.right, index, ""),
                        &format!("Choice {} is right", index + 1),
                    );
                    field(ui, &format!("Choice {}", index + 1), choice);
                });
            }
            field(ui, "Why that is so", &mut prediction.because);
        }
        widgets::heading(ui, "The palette. With nothing picked, it has everything.");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (palette_item, key) in
                scene.palette_items.iter().filter(|it| !it.is_variant).filter_map(|it| Some((it, it.key()?)))
            {
                if ui
                    .add(Pill::new(&palette_item.title).strong(draft.palette.contains(&key)).height(22.0))
                    .clicked()
                {
                    toggle(&mut draft.palette, key);
                }
            }
        });
        if let Some(extra) = &mut draft.extra {
            widgets::heading(ui, "For those who finish early");
            field(ui, "The extra task, if there is one", &mut extra.task);
            goal_form::show(ui, "Extra", &mut extra.goal);
        }
    }

    /// Says whether the starting brain fails and the answer passes, as a lesson needs.
    fn report(&mut self, ui: &mut Ui) {
        let draft = &self.draft;
        if self.trials.first().is_none_or(|trial| *trial.goal() != draft.main.goal) {
            let brains = std::iter::once(&draft.brain).chain(&draft.main.answer);
            self.trials = brains.filter_map(|brain| draft.trial(brain, &draft.main.goal).ok()).collect();
        }
        for (index, trial) in self.trials.iter_mut().enumerate() {
            let trouble = trial.work(&mut slice(TIME_FOR_A_JOB / 2)).err().map(|error| error.to_string());
            let (words, is_well) = match (index == 0, trial.has_passed()) {
                _ if trouble.is_some() => (trouble.as_deref().unwrap_or_default(), false),
                _ if !trial.is_done() => {
                    ui.ctx().request_repaint();
                    ("Trying it…", true)
                }
                (true, false) => ("Good: the starting brain does not meet the goal.", true),
                (true, true) => ("The starting brain already meets the goal. Make the goal harder.", false),
                (false, true) => ("Good: the answer meets the goal.", true),
                (false, false) => ("The answer does not meet the goal yet.", false),
            };
            ui.label(widgets::small(words).color(if is_well {
                colours(ui.ctx()).faint_ink
            } else {
                colours(ui.ctx()).problem
            }));
        }
    }
}

fn field(ui: &mut Ui, label: &str, text: &mut String) {
    let edit = TextEdit::multiline(text)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .hint_text(label)
        .char_limit(1000);
    ui.add(edit.return_key(None)).widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
}
