//! Carries out the requests of lessons, and of the teacher's pages.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dispatched};
use crate::app::classroom::class_view::ClassView;
use crate::app::classroom::maker::Maker;
use crate::app::state::background::{TIME_FOR_A_JOB, slice};
use crate::app::state::course::Course;
use crate::app::state::mode::{Check, CopySource, LessonMode, Mode};
use crate::app::state::page::Page;
use crate::app::state::request::ClassRequest;
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::state::viewing::RUN_UP;
use crate::brain::Brain;
use crate::files::{FileError, lesson_file, pupil_file, store};
use crate::keeping::{EntryId, Origin};
use crate::lessons::{Creation, Lesson, Level, Pupil, Work};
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
            ClassRequest::Predict(choice) => self.change_work(|work| work.prediction = Some(choice)),
            ClassRequest::Check(level) => self.start_check(level)?,
            ClassRequest::Replay(seed) => self.replay(seed)?,
            ClassRequest::NextHint => {
                self.change_work(|work| work.hints_read = work.hints_read.saturating_add(1))
            }
            ClassRequest::ShowAnswer => {
                self.take_lesson_brain(|lesson| lesson.main.answer.as_ref())?;
                self.change_work(|work| work.has_seen_answer = true);
                self.notify("This is one answer. Undo brings your own brain back.");
            }
            ClassRequest::StartOver => {
                self.take_lesson_brain(|lesson| Some(&lesson.brain))?;
                self.notify("Back to the start. Undo brings your own brain back.");
            }
            ClassRequest::ShareLesson(lesson) => self.share(Creation::Draft(lesson)),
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
        // A shipped lesson that arrives as a file or a link is still that lesson.
        let text = lesson_file::write(&lesson);
        let is_it =
            |shipped: &&Arc<Lesson>| shipped.name == lesson.name && lesson_file::write(shipped) == text;
        let shipped = self.window.lessons.iter().find(is_it).cloned();
        let (carried, lesson) = (shipped.is_none().then(|| Arc::clone(&lesson)), shipped.unwrap_or(lesson));
        let stored =
            entry.or_else(|| self.keeper.lesson_entry(&lesson.id)).map(|id| self.keeper.open_entry(&id));
        let (entry, project) = match stored.transpose()? {
            Some((entry, Creation::Project(project))) => (entry, project),
            _ => {
                let project = lesson.project_with(&lesson.brain);
                (
                    self.keeper.begin(
                        &Creation::Project(project.clone()),
                        Some(Origin::Lesson(lesson.id.0.clone())),
                    ),
                    project,
                )
            }
        };
        let session = Session::new(Workspace::open(&project)?, entry);
        self.keeper.change_pupil(|pupil| {
            pupil.work.entry(lesson.id.clone()).or_insert_with(|| Work::new(lesson.brain.clone(), carried));
        });
        self.cover(&text);
        if lesson.world.plan.rules().hunger_per_tick > 0.0 {
            self.open_panel(Panel::Pet);
        }
        self.enter(Mode::Lesson(Box::new(LessonMode { session, lesson, check: None })), None);
        Ok(())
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
        let project =
            self.sessions.lesson().and_then(|open| Some(open.lesson.project_with(which(&open.lesson)?)));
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
            *check = Some(Check { level, trial: lesson.trial(&brain, &challenge.goal)?, brain });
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
        let Some(open) = self.sessions.lesson_mut() else { return Ok(()) };
        let Some(mut check) = open.check.take_if(|check| !check.trial.is_done()) else { return Ok(()) };
        self.ctx.request_repaint();
        check.trial.work(&mut slice(TIME_FOR_A_JOB))?;
        let check = open.check.insert(check);
        let (level, brain) = (check.level, Arc::clone(&check.brain));
        match check.trial.first_failure().map(|outcome| outcome.seed) {
            _ if !check.trial.is_done() => {}
            Some(seed) => self.replay(seed)?,
            None => self.change_work(|work| work.note_passed(level, Arc::unwrap_or_clone(brain))),
        }
        Ok(())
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
        workspace.playback = Playback::Playing;
        self.open_panel(Panel::Pet);
        self.catch_up();
        Ok(())
    }

    /// Hand-ins, or folders of them.
    pub(super) fn open_class(&mut self, paths: Vec<PathBuf>) {
        let read = |path: PathBuf| (store::file_name(&path), pupil_file::load(&path));
        self.add_hand_ins(store::with_folders_opened(paths).map(read).collect());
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
