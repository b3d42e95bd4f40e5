//! Carries out the requests of lessons, and of the teacher's pages.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dispatched};
use crate::app::classroom::class_view::ClassView;
use crate::app::classroom::maker::Maker;
use crate::app::projects::dialog::{Dialog, Question};
use crate::app::projects::share::Shared;
use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::course::Course;
use crate::app::state::mode::{Check, CopySource, LessonMode, Mode, Replay};
use crate::app::state::page::Page;
use crate::app::state::request::ClassRequest;
use crate::app::state::viewing::RUN_UP;
use crate::brain::Brain;
use crate::files::{Contents, FileError, built_in, lesson_file, pupil_file, store};
use crate::keeping::{EntryId, Origin};
use crate::language::{localised, tr};
use crate::lessons::{Creation, Lesson, LessonId, Level, Pupil, Work};
use crate::sim::Revision;
use crate::workspace::{Playback, ProjectEdit, Workspace};
use crate::world::SpeciesId;

impl App {
    pub(super) fn course(&self) -> Course<'_> {
        Course { shipped: &self.window.lessons, pupil: self.keeper.pupil() }
    }

    pub(super) fn dispatch_in_class(&mut self, request: ClassRequest) -> Dispatched {
        match request {
            ClassRequest::Open(lesson) => self.open_lesson(lesson, None)?,
            ClassRequest::TryDraft(lesson) => {
                let last_try =
                    self.pages.maker.as_mut().and_then(|maker| maker.last_try.replace(lesson.id.clone()));
                self.open_lesson(Arc::clone(&lesson), None)?;
                if let Some(id) = last_try.filter(|id| *id != lesson.id) {
                    self.remove_lesson(&id);
                }
            }
            ClassRequest::AskToRemove(lesson) => {
                let question = Question::new(
                    tr!("Remove {lesson}?", lesson = localised(&lesson.name)),
                    tr!("Its stars go too. To do the lesson again, open its file or its link."),
                );
                let question =
                    question.answer(tr!("a lesson" => "Remove it"), ClassRequest::Remove(lesson.id.clone()));
                self.ask(Dialog::Question(question.or_just(tr!("a lesson" => "Keep it"))));
            }
            ClassRequest::Remove(id) => self.remove_lesson(&id),
            ClassRequest::Predict(choice) => self.change_work(|work| work.prediction = Some(choice)),
            ClassRequest::Check(level) => self.start_check(level)?,
            ClassRequest::Replay(seed) => self.replay(seed)?,
            ClassRequest::NextHint => {
                self.change_work(|work| work.hints_read = work.hints_read.saturating_add(1))
            }
            ClassRequest::ShowAnswer => {
                self.take_lesson_brain(|lesson| lesson.main.answer.as_ref())?;
                self.change_work(|work| work.has_seen_answer = true);
                self.notify(tr!("This is one answer. Undo brings your own brain back."));
            }
            ClassRequest::StartOver => {
                self.take_lesson_brain(|lesson| Some(&lesson.brain))?;
                self.notify(tr!("Back to the start. Undo brings your own brain back."));
            }
            ClassRequest::Wear(outfit) => self.wear(outfit)?,
            ClassRequest::ShareLesson(lesson) => self.share(Shared::Creation(Creation::Draft(lesson))),
            ClassRequest::AddHandIn(file, pupil) => {
                self.add_hand_ins(vec![(file, Ok(Arc::unwrap_or_clone(pupil)))])
            }
            ClassRequest::LookAt(name, project) => {
                self.look_at(Workspace::open(&project)?, CopySource::Classmate(name))
            }
        }
        Ok(())
    }

    /// With the pupil's latest work on it, unless an entry is given.
    pub(super) fn open_lesson(&mut self, lesson: Arc<Lesson>, entry: Option<EntryId>) -> Dispatched {
        self.put_away();
        let shipped = built_in::lesson_like(&lesson).transpose()?;
        let (carried, lesson) = (shipped.is_none().then(|| Arc::clone(&lesson)), shipped.unwrap_or(lesson));
        let stored =
            entry.or_else(|| self.keeper.lesson_entry(&lesson.id)).map(|id| self.keeper.open_entry(&id));
        let played = |brain: &Brain| lesson.played_by(self.sessions.project.workspace.brain(), brain);
        let (entry, project) = match stored.transpose()? {
            Some((entry, Creation::Project(project))) => (entry, project.with_brain(played(project.brain()))),
            _ => {
                let (project, origin) =
                    (lesson.project_with(&played(&lesson.brain)), Origin::Lesson(lesson.id.0.clone()));
                (self.keeper.begin(&Creation::Project(project.clone()), Some(origin)), project)
            }
        };
        let session = self.take_up(Workspace::open(&project)?, entry);
        self.keeper.change_pupil(|pupil| {
            pupil.work.entry(lesson.id.clone()).or_insert_with(|| Work::new(lesson.brain.clone(), carried));
        });
        self.cover(&lesson_file::write(&lesson));
        self.enter(Mode::Lesson(Box::new(LessonMode { session, lesson, check: None })), None);
        Ok(())
    }

    /// The brain that was built for it stays among the pupil's entries.
    fn remove_lesson(&mut self, id: &LessonId) {
        self.keeper.change_pupil(|pupil| pupil.work.retain(|own, work| own != id || work.lesson.is_none()));
    }

    fn change_work(&mut self, change: impl FnOnce(&mut Work)) {
        let Some(open) = self.sessions.lesson() else { return };
        self.keeper.change_pupil(|pupil| {
            if let Some(work) = pupil.work.get_mut(&open.lesson.id) {
                change(work);
            }
        });
    }

    fn take_lesson_brain(&mut self, which: fn(&Lesson) -> Option<&Brain>) -> Dispatched {
        let project = self.sessions.lesson().and_then(|LessonMode { session, lesson, .. }| {
            let project = lesson.project_with(&lesson.played_by(session.workspace.brain(), which(lesson)?));
            Some(project.with_workbench(session.workspace.workbench()))
        });
        if let Some(project) = project {
            self.edit(ProjectEdit::Everything(project))?;
            self.sessions.shown_mut().workspace.playback = Playback::Playing;
            self.editor.canvas = None;
        }
        Ok(())
    }

    fn start_check(&mut self, level: Level) -> Dispatched {
        let Some(LessonMode { session, lesson, check }) = self.sessions.lesson_mut() else { return Ok(()) };
        if let Some(challenge) = lesson.challenge(level) {
            let brain = Arc::clone(session.workspace.brain());
            let trial = lesson.trial(&brain, &challenge.goal)?;
            *check = Some(Check { level, brain, trial, ended_at: None, replay: None });
        }
        Ok(())
    }

    /// Gives any judging its slice of this frame.
    pub(super) fn work_in_class(&mut self) -> Dispatched {
        if let Some(class) = self.pages.class.as_mut().filter(|_| self.page == Page::Class) {
            class.work(&self.ctx);
        }
        if let Some(maker) = self.pages.maker.as_mut().filter(|maker| maker.is_shown) {
            maker.work(&self.ctx);
        }
        self.mind_replay();
        self.go_on_checking()
    }

    /// At the end it plays the first try that failed, or else a winning one.
    fn go_on_checking(&mut self) -> Dispatched {
        let Some(open) = self.sessions.lesson_mut() else { return Ok(()) };
        let Some(mut check) = open.check.take_if(|check| !check.trial.is_done()) else { return Ok(()) };
        self.ctx.request_repaint();
        check.trial.work(&mut slice(TIME_FOR_A_JOB))?;
        let check = open.check.insert(check);
        let tries = &check.trial;
        let shown = tries.first_failure().or(tries.outcomes().first()).filter(|_| tries.is_done());
        let Some(seed) = shown.map(|outcome| outcome.seed) else { return Ok(()) };
        check.ended_at = Some(self.ctx.input(|input| input.time));
        if check.trial.has_passed() {
            let (level, brain) = (check.level, Brain::clone(&check.brain));
            self.change_work(|work| work.note_passed(level, brain));
        }
        self.replay(seed)
    }

    /// Pauses a try where its judging stopped, since what comes later did not count. An edit sets it going.
    fn mind_replay(&mut self) {
        let Some(LessonMode { session, check: Some(check), .. }) = self.sessions.lesson_mut() else { return };
        let (workspace, end) = (&mut session.workspace, check.trial.goal().ticks);
        match (check.replay, check.brain.is_wired_like(workspace.brain())) {
            (Some(Replay::Running), true) if workspace.timeline().destination() >= end => {
                workspace.seek(end);
                (workspace.playback, check.replay) = (Playback::Paused, Some(Replay::AtItsEnd));
            }
            (Some(Replay::AtItsEnd), false) if workspace.timeline().tick() == end => {
                (workspace.playback, check.replay) = (Playback::Playing, None);
            }
            (Some(_), false) => check.replay = None,
            _ => {}
        }
    }

    /// Plays a try as it was judged: in the lesson's own world, whatever the pupil has done to theirs.
    fn replay(&mut self, seed: u64) -> Dispatched {
        let Some(LessonMode { session, lesson, check: Some(check) }) = self.sessions.lesson_mut() else {
            return Ok(());
        };
        let lost_at = check.trial.outcomes().iter().find(|it| it.seed == seed).and_then(|it| it.lost_at);
        let workspace = &mut session.workspace;
        let species = workspace.document().species[0].with_brain(lesson.embodied(workspace.brain()))?;
        workspace.watch_run(Arc::new(Revision::new(lesson.world.clone(), vec![species])), seed)?;
        workspace.switch_species(SpeciesId(0));
        workspace.run_to(lost_at.unwrap_or(0).saturating_sub(RUN_UP));
        (workspace.playback, check.replay) = (Playback::Playing, Some(Replay::Running));
        self.catch_up();
        Ok(())
    }

    /// Hand-ins, or folders of them.
    pub(super) fn open_class(&mut self, paths: Vec<PathBuf>) {
        let read = |found: Result<PathBuf, FileError>| match found {
            Ok(path) => (store::file_name(&path), pupil_file::load(&path)),
            Err(error) => (error.file.clone(), Err(error)),
        };
        self.add_hand_ins(store::with_folders_opened(paths).map(read).collect());
    }

    /// Hand-ins go straight to the class view if it is on the screen, or if many come at once.
    pub(super) fn takes_links_as_class(&self, links: &[Result<Contents, FileError>]) -> bool {
        match links {
            [only] => self.page == Page::Class && matches!(only, Ok(Contents::Pupil(_)) | Err(_)),
            _ => links.iter().any(|link| matches!(link, Ok(Contents::Pupil(_)))),
        }
    }

    pub(super) fn open_class_of_links(&mut self, links: Vec<Result<Contents, FileError>>) {
        let class = self.pages.class.get_or_insert_with(|| ClassView::new(self.window.lessons.clone()));
        let named = |link: Result<Contents, FileError>| {
            let name = class.name_next_link();
            let contents = link.map_err(|error| FileError::new(&name, error.cause));
            let pupil = contents.and_then(|contents| contents.into_pupil(&name));
            (name, pupil)
        };
        let hand_ins = links.into_iter().map(named).collect();
        self.add_hand_ins(hand_ins);
    }

    fn add_hand_ins(&mut self, hand_ins: Vec<(String, Result<Pupil, FileError>)>) {
        self.go_to(Page::Class);
        for (file, pupil) in hand_ins {
            self.cover(&[file.as_str(), pupil.as_ref().map_or("", |pupil| &pupil.name)].concat());
            self.pages
                .class
                .get_or_insert_with(|| ClassView::new(self.window.lessons.clone()))
                .add(file, pupil);
        }
    }

    /// A lesson that was being made from this project is taken up again. Any other stays in My pets.
    pub(super) fn make_lesson(&mut self) {
        self.go_to(Page::Editor);
        let session = &self.sessions.project;
        self.pages.maker.take_if(|maker| maker.made_from != *session.entry.id());
        self.pages.maker.get_or_insert_with(|| Maker::new(session, &self.keeper)).is_shown = true;
    }
}
