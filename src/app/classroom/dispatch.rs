//! Makes the changes that the classroom's panels ask for.

use std::sync::Arc;

use egui::Context;

use super::class_view::ClassView;
use super::maker::Maker;
use super::{Check, OpenLesson, Register};
use crate::app::App;
use crate::app::shell::dispatch::Dispatched;
use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::page::Page;
use crate::app::state::request::ClassRequest;
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::state::viewing::RUN_UP;
use crate::app::ui::widgets;
use crate::brain::Brain;
use crate::files::{FileError, Opening, built_in, lesson_file, pupil_file};
use crate::lessons::{Lesson, Level, Pupil, PupilId, Work};
use crate::sim::{Revision, Species};
use crate::workspace::{Playback, Workspace};
use crate::world::Base;

impl App {
    pub(in crate::app) fn dispatch_in_class(&mut self, ctx: &Context, request: ClassRequest) -> Dispatched {
        match request {
            ClassRequest::Open(lesson) => self.open_lesson(ctx, lesson)?,
            ClassRequest::Predict(choice) => self.change_work(|work| work.prediction = Some(choice)),
            ClassRequest::Check(level) => self.start_check(level)?,
            ClassRequest::Replay(seed) => self.replay(ctx, seed)?,
            ClassRequest::NextHint => {
                self.change_work(|work| work.hints_read = work.hints_read.saturating_add(1))
            }
            ClassRequest::ShowAnswer => {
                self.take_lesson_brain(|lesson| lesson.main.answer.as_ref())?;
                self.change_work(|work| work.has_seen_answer = true);
                self.notice.set(ctx, "This is one answer. Undo brings your own brain back.");
            }
            ClassRequest::StartOver => {
                self.take_lesson_brain(|lesson| Some(&lesson.brain))?;
                self.notice.set(ctx, "Back to the start. Undo brings your own brain back.");
            }
            ClassRequest::Rename(name) => {
                self.classroom.register.change(|pupil| pupil.name = crate::text::squeeze(&name))
            }
            ClassRequest::SwitchPupil(id) => self.switch_pupil(ctx, id)?,
            ClassRequest::SaveLesson(lesson) => {
                let (name, text) = super::lesson_export(&lesson);
                self.filing.export(ctx, &name, text, None);
            }
            ClassRequest::LinkLesson(lesson) => self.copy_link(ctx, lesson_file::write(&lesson))?,
        }
        Ok(())
    }

    /// Keeps the work of any lesson that is open, and closes it.
    pub(in crate::app) fn close_lesson(&mut self, ctx: &Context) {
        self.keep_lesson_work();
        if self.classroom.open.take().is_some() {
            self.change_settings(ctx, |settings| settings.open_lesson = None);
        }
    }

    /// Goes back into the lesson that was open when the program last closed.
    pub(in crate::app) fn reopen_lesson(&mut self, ctx: &Context, id: Option<String>) -> Dispatched {
        let was_open = self.classroom.lessons().find(|lesson| Some(&lesson.id.0) == id.as_ref());
        was_open.cloned().map_or(Ok(()), |lesson| self.open_lesson(ctx, lesson))
    }

    pub(in crate::app) fn open_lesson(&mut self, ctx: &Context, lesson: Arc<Lesson>) -> Dispatched {
        self.go_to(ctx, self.page);
        // A shipped lesson that arrives as a file or a link is still that lesson.
        let text = lesson_file::write(&lesson);
        let shipped = self
            .classroom
            .shipped
            .iter()
            .find(|it| it.name == lesson.name && lesson_file::write(it) == text)
            .cloned();
        let (carried, lesson) = (shipped.is_none().then(|| Arc::clone(&lesson)), shipped.unwrap_or(lesson));
        let brain =
            self.classroom.register.pupil().work.get(&lesson.id).map_or(&lesson.brain, |work| &work.brain);
        let workspace = Workspace::new(brain.clone(), lesson.world.clone(), 1)?;
        self.classroom.register.change(|pupil| {
            pupil.work.entry(lesson.id.clone()).or_insert_with(|| Work::new(lesson.brain.clone(), carried));
        });
        self.fonts.cover(ctx, &text);
        self.change_settings(ctx, |settings| settings.open_lesson = Some(lesson.id.0.clone()));
        if lesson.world.plan.rules().hunger_per_tick > 0.0 {
            self.open_panel(ctx, Panel::Pet);
        }
        self.classroom.open = Some(OpenLesson { lesson, kept: Arc::clone(workspace.brain()), check: None });
        self.page = Page::Editor;
        self.parked = Some(self.take_up_session(Session::new(workspace)));
        Ok(())
    }

    fn change_work(&mut self, change: impl FnOnce(&mut Work)) {
        if let Some(open) = &self.classroom.open {
            self.classroom.register.change(|pupil| {
                if let Some(work) = pupil.work.get_mut(&open.lesson.id) {
                    change(work);
                }
            });
        }
    }

    fn keep_lesson_work(&mut self) {
        let brain = Arc::clone(self.session.workspace.brain());
        if let Some(open) = self.classroom.open.as_mut().filter(|open| !Arc::ptr_eq(&open.kept, &brain)) {
            open.kept = Arc::clone(&brain);
            self.change_work(|work| work.brain = Brain::clone(&brain));
        }
    }

    fn take_lesson_brain(&mut self, which: fn(&Lesson) -> Option<&Brain>) -> Dispatched {
        let Some((lesson, brain)) = self.classroom.lesson().and_then(|it| Some((it, which(it)?))) else {
            return Ok(());
        };
        let revision = Revision::new(lesson.world.clone(), vec![Species::new(brain.clone())?]);
        self.session.workspace.start_afresh(revision, 1)?;
        self.canvas = None;
        Ok(())
    }

    fn start_check(&mut self, level: Level) -> Dispatched {
        let (Some(open), brain) = (&mut self.classroom.open, self.session.workspace.brain()) else {
            return Ok(());
        };
        if let Some(challenge) = open.lesson.challenge(level) {
            open.check = Some(Check {
                level,
                brain: Arc::clone(brain),
                trial: open.lesson.trial(brain, &challenge.goal)?,
            });
        }
        Ok(())
    }

    /// Keeps the pupil's work, and gives any judging its slice of this frame.
    pub(in crate::app) fn run_class(&mut self, ctx: &Context) -> Dispatched {
        if !ctx.input(|input| input.pointer.any_down()) {
            self.keep_lesson_work();
        }
        self.classroom.register.news.take().into_iter().for_each(|news| self.notice.set(ctx, news));
        if self.page == Page::Class {
            self.classroom.judge_class(ctx);
        }
        let Some(open) = &mut self.classroom.open else { return Ok(()) };
        let Some(mut check) = open.check.take_if(|check| !check.trial.is_done()) else { return Ok(()) };
        ctx.request_repaint();
        check.trial.work(&mut slice(TIME_FOR_A_JOB))?;
        let check = open.check.insert(check);
        let (level, brain) = (check.level, Brain::clone(&check.brain));
        match check.trial.first_failure().map(|outcome| outcome.seed) {
            _ if !check.trial.is_done() => {}
            Some(seed) => self.replay(ctx, seed)?,
            None => self.change_work(|work| work.note_passed(level, brain)),
        }
        Ok(())
    }

    fn replay(&mut self, ctx: &Context, seed: u64) -> Dispatched {
        let Some(OpenLesson { lesson, check: Some(check), .. }) = &self.classroom.open else { return Ok(()) };
        let lost_at = check.trial.outcomes().iter().find(|it| it.seed == seed).and_then(|it| it.lost_at);
        let workspace = &mut self.session.workspace;
        let species = workspace.document().species[0].with_brain(lesson.embodied(workspace.brain()))?;
        workspace.start_afresh(Revision::new(lesson.world.clone(), vec![species]), seed)?;
        workspace.run_to(lost_at.unwrap_or(0).saturating_sub(RUN_UP));
        workspace.playback = Playback::Playing;
        self.open_panel(ctx, Panel::Pet);
        self.catch_up(ctx);
        Ok(())
    }

    /// The pupil with the project that is open now, unless that is just a shipped brain.
    fn with_project(&self) -> impl FnOnce(&mut Pupil) + use<> {
        let document = self.project().document();
        let (brain, world) = (Brain::clone(document.species[0].brain()), document.habitat());
        let is_shipped = built_in::is_brain(&brain) && built_in::is_world(&world);
        move |pupil| pupil.project = if is_shipped { pupil.project.take() } else { Some((brain, world)) }
    }

    pub(in crate::app) fn hand_in(&mut self, ctx: &Context) {
        if self.classroom.register.pupil().name.is_empty() {
            self.go_to(ctx, Page::Lessons);
            widgets::focus_when_shown(ctx, super::lesson_list::name_field());
            return self.notice.set(ctx, "Type your name first, and then press Hand in.");
        }
        self.keep_lesson_work();
        let with_project = self.with_project();
        self.classroom.register.change(with_project);
        let pupil = self.classroom.register.pupil();
        if pupil.work.is_empty() && pupil.project.is_none() {
            return self.notice.set(ctx, "There is nothing to hand in yet. Try a lesson, or build a brain.");
        }
        self.filing.export(
            ctx,
            &format!("{} {} hand-in", pupil.name, pupil.id.tag()),
            pupil_file::write(pupil),
            None,
        );
    }

    fn switch_pupil(&mut self, ctx: &Context, id: Option<PupilId>) -> Dispatched {
        self.go_to(ctx, Page::Lessons);
        // Only once the old pupil's work is safe may it leave the screen.
        let with_project = self.with_project();
        self.classroom.register.try_change(with_project).map_err(|error| {
            format!("This pupil's work could not be put away, so it stays. {}", error.cause.briefly())
        })?;
        let register = Register::new(&self.home, id);
        let work = match register.pupil().project.clone() {
            Some((brain, world)) => Opening::unsaved(brain, world),
            None => {
                Opening::new(built_in::brain(built_in::FIRST_BRAIN)?, None, built_in::world(Base::Meadow)?, 1)
            }
        };
        self.begin(ctx, &work, false)?;
        self.change_settings(ctx, |settings| {
            (settings.pupil, settings.recent_files) = (Some(register.pupil().id.0), Vec::new())
        });
        (self.classroom.register, self.classroom.class, self.classroom.maker) = (register, None, None);
        self.lab = Default::default();
        self.restock_shelf(ctx);
        self.go_to(ctx, Page::Lessons);
        Ok(())
    }

    pub(in crate::app) fn take_hand_ins(
        &mut self,
        ctx: &Context,
        hand_ins: Vec<(String, Result<Pupil, FileError>)>,
    ) {
        self.go_to(ctx, Page::Class);
        let view = self.classroom.class.get_or_insert_with(|| ClassView::new(self.classroom.shipped.clone()));
        for (file, pupil) in hand_ins {
            self.fonts.cover(ctx, &[file.as_str(), pupil.as_ref().map_or("", |pupil| &pupil.name)].concat());
            view.add(file, pupil);
        }
    }

    /// A lesson that was being made, and was put aside, is taken up again as it was.
    pub(in crate::app) fn make_lesson(&mut self, ctx: &Context) -> Dispatched {
        self.go_to(ctx, Page::Editor);
        let maker = self.classroom.maker.take().map_or_else(|| Maker::new(&self.session.workspace), Ok)?;
        self.classroom.maker.insert(maker).is_shown = true;
        Ok(())
    }
}
