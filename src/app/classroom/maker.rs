//! A form that makes a lesson of the brain and the world on the screen. The editor goes on working
//! behind it, so that the teacher can build the answer too.

use std::error::Error;
use std::sync::Arc;

use egui::{Context, Id, ScrollArea, TextEdit, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::common::goal_form;
use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::request::{ClassRequest, Requests};
use crate::app::state::session::Session;
use crate::app::state::toggle;
use crate::app::ui::icons;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::Brain;
use crate::files::lesson_file;
use crate::keeping::{EntryId, Keeper, Kept, OpenEntry};
use crate::language::{localised, tr};
use crate::lessons::{Challenge, Creation, Lesson, LessonId, Prediction, Trial};
use crate::sim::Revision;
use crate::workspace::Workspace;
use crate::world::{Aim, Goal};

/// What the form is given for one frame.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    /// All that a palette could offer.
    pub palette_items: &'a [PaletteItem],
}

pub struct Maker {
    pub is_shown: bool,
    /// The project that was open when it was begun or taken up.
    pub made_from: EntryId,
    /// The lesson that Try it last opened.
    pub last_try: Option<LessonId>,
    entry: OpenEntry,
    /// Whether the form has had any input since the draft was last kept.
    has_changes: bool,
    draft: Lesson,
    /// Of the starting brain, and of the answer if there is one.
    trials: Vec<Result<Trial, Box<dyn Error>>>,
    /// The goal that those are for.
    tried_goal: Option<Goal>,
}

fn blank_challenge() -> Challenge {
    Challenge {
        task: String::new(),
        goal: Goal { ticks: 500, seeds: 5, aims: vec![Aim::survive()] },
        answer: None,
    }
}

impl Maker {
    pub fn new(session: &Session, keeper: &Keeper) -> Self {
        let draft = Lesson {
            id: LessonId::default(),
            listing: None,
            reuse: None,
            name: tr!("My lesson").to_owned(),
            story: String::new(),
            prediction: Some(Prediction { choices: vec![String::new(); 3], ..Prediction::default() }),
            main: blank_challenge(),
            extra: Some(blank_challenge()),
            hints: vec![String::new(); 3],
            palette: Vec::new(),
            world: session.workspace.document().habitat(),
            brain: Brain::clone(session.workspace.brain()),
        };
        let entry = keeper.begin(&Creation::Draft(Arc::new(draft.clone())), None);
        Self::take_up(draft, entry, session)
    }

    pub fn take_up(draft: Lesson, entry: OpenEntry, session: &Session) -> Self {
        let made_from = session.entry.id().clone();
        Self {
            is_shown: true,
            made_from,
            last_try: None,
            entry,
            has_changes: false,
            draft,
            trials: Vec::new(),
            tried_goal: None,
        }
    }

    pub fn entry(&self) -> &OpenEntry {
        &self.entry
    }

    pub fn has_changes(&self) -> bool {
        self.has_changes
    }

    pub fn keep(&mut self, keeper: &mut Keeper) -> Kept {
        self.has_changes = false;
        keeper.keep(&mut self.entry, &Creation::Draft(Arc::new(self.draft.clone())))
    }

    /// Gives the trials their slice of this frame.
    pub fn work(&mut self, ctx: &Context) {
        let (draft, goal) = (&self.draft, &self.draft.main.goal);
        if self.tried_goal.as_ref() != Some(goal) {
            let brains = std::iter::once(&draft.brain).chain(&draft.main.answer);
            self.trials = brains.map(|brain| draft.trial(brain, goal).map_err(Into::into)).collect();
            self.tried_goal = Some(goal.clone());
        }
        for outcome in &mut self.trials {
            if let Some(trial) = outcome.as_mut().ok().filter(|trial| !trial.is_done()) {
                ctx.request_repaint();
                if let Err(error) = trial.work(&mut slice(TIME_FOR_A_JOB / 2)) {
                    *outcome = Err(error.into());
                }
            }
        }
    }

    /// What must be filled in before it is a lesson.
    fn lack(&self) -> Option<&'static str> {
        let is_filled = |text: &String| !text.trim().is_empty();
        let guess = self
            .draft
            .prediction
            .as_ref()
            .filter(|it| is_filled(&it.question) || it.choices.iter().any(is_filled));
        match guess {
            _ if !is_filled(&self.draft.name) => Some(tr!("Give the lesson a name.")),
            Some(guess) if !is_filled(&guess.question) => {
                Some(tr!("Give the guess a question, or empty its choices."))
            }
            Some(guess) if guess.choices.iter().filter(|it| is_filled(it)).count() < 2 => {
                Some(tr!("A guess needs at least two choices."))
            }
            Some(guess) if !is_filled(&guess.choices[guess.right]) => {
                Some(tr!("Mark one of the guess's choices as right."))
            }
            Some(_) | None => None,
        }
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
        self.has_changes |= ctx.input(|input| !input.events.is_empty());
        let (first_at, height) =
            (ctx.content_rect().right_top() + vec2(-440.0, 50.0), ctx.content_rect().height() - 260.0);
        self.is_shown =
            widgets::floating(ctx, Id::new("maker"), tr!("Make a lesson"), first_at, 410.0, |ui| {
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| self.form(ui, scene));
                ui.separator();
                self.report(ui);
                let lack = self.lack();
                if let Some(lack) = lack {
                    ui.label(widgets::small(lack).color(colours(ui.ctx()).problem));
                }
                ui.horizontal_wrapped(|ui| {
                    if ui
                        .add_enabled(lack.is_none(), Pill::new(tr!("a lesson" => "Try it")).icon(icons::PLAY))
                        .clicked()
                    {
                        requests.push(ClassRequest::TryDraft(self.lesson()));
                    }
                    if ui
                        .add_enabled(
                            lack.is_none(),
                            Pill::new(tr!("Share this lesson…")).icon(icons::SHARE_FAT),
                        )
                        .clicked()
                    {
                        requests.push(ClassRequest::ShareLesson(self.lesson()));
                    }
                    if self.entry.is_stored() {
                        ui.label(widgets::small(tr!("Kept in My pets")));
                    }
                });
            });
    }

    fn form(&mut self, ui: &mut Ui, scene: Scene) {
        let draft = &mut self.draft;
        field(ui, tr!("Lesson's name"), &mut draft.name);
        field(ui, tr!("What is going on"), &mut draft.story);
        widgets::heading(ui, tr!("The goal"));
        field(ui, tr!("The task, in your words"), &mut draft.main.task);
        let document = scene.workspace.document();
        goal(ui, tr!("Goal"), &mut draft.main.goal, document);
        widgets::heading(ui, tr!("The brains"));
        let (brain, world) = (scene.workspace.brain(), scene.workspace.document().habitat());
        if draft.brain.is_same_as(brain) && draft.world.is_same_as(&world) {
            ui.label(widgets::small(tr!(
                "Pupils start from the brain and the world that are on the screen."
            )));
        } else {
            let name = localised(&draft.brain.name);
            let words =
                tr!("Pupils start from {name} as it was earlier, not from what is on the screen now.", name);
            ui.label(widgets::small(words).color(colours(ui.ctx()).lit));
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(Pill::new(tr!("Start from the screen as it is now"))).clicked() {
                (draft.world, draft.brain, self.tried_goal) = (world, Brain::clone(brain), None);
            }
            if ui.add(Pill::new(tr!("The brain on the screen is an answer"))).clicked() {
                (draft.main.answer, self.tried_goal) = (Some(Brain::clone(brain)), None);
            }
        });
        widgets::heading(ui, tr!("Hints, from a nudge to the answer"));
        for (hint, number) in draft.hints.iter_mut().zip(1..) {
            field(ui, &tr!("Hint {number}", number), hint);
        }
        if let Some(prediction) = &mut draft.prediction {
            widgets::heading(ui, tr!("A guess to make first. Mark the right choice."));
            field(ui, tr!("Question"), &mut prediction.question);
            for (index, choice) in prediction.choices.iter_mut().enumerate() {
                ui.horizontal(|ui| {
                    widgets::labelled(
                        ui.radio_value(&mut prediction.right, index, ""),
                        &tr!("Choice {number} is right", number = index + 1),
                    );
                    field(ui, &tr!("Choice {number}", number = index + 1), choice);
                });
            }
            field(ui, tr!("Why that is so"), &mut prediction.because);
        }
        widgets::heading(ui, tr!("The palette. With nothing picked, it has everything."));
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
            widgets::heading(ui, tr!("For those who finish early"));
            field(ui, tr!("The extra task, if there is one"), &mut extra.task);
            goal(ui, tr!("the goal of an extra challenge" => "Extra"), &mut extra.goal, document);
        }
    }

    /// Says whether the starting brain fails and the answer passes, as a lesson needs.
    fn report(&self, ui: &mut Ui) {
        for (index, trial) in self.trials.iter().enumerate() {
            let progress =
                trial.as_ref().map(|it| (it.is_done(), it.has_passed())).map_err(ToString::to_string);
            let (words, is_well) = match (index == 0, &progress) {
                (_, Err(trouble)) => (trouble.as_str(), false),
                (_, Ok((false, _))) => (tr!("Trying it…"), true),
                (true, Ok((_, false))) => (tr!("Good: the starting brain does not meet the goal."), true),
                (true, Ok((_, true))) => {
                    (tr!("The starting brain already meets the goal. Make the goal harder."), false)
                }
                (false, Ok((_, true))) => (tr!("Good: the answer meets the goal."), true),
                (false, Ok((_, false))) => (tr!("The answer does not meet the goal yet."), false),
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

fn goal(ui: &mut Ui, name: &str, goal: &mut Goal, document: &Revision) {
    if let Some(typed) = goal_form::show(ui, name, goal, document).latest() {
        *goal = typed;
    }
}
