//! New, Open and Save, and every question that keeps them from losing work.

mod autosave;
mod dialogs;
mod question;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

pub use dialogs::{Dialogs, Purpose, SystemDialogs};

use crate::brain::Brain;
use crate::files::recovery::Recovery;
use crate::files::{BrainFile, Contents, FileError, Opening, built_in, store};
use crate::workspace::Workspace;
use crate::world::{Base, WorldPlan};
use autosave::Autosave;
use question::{Doubt, Question};

/// What the learner wants to do instead of working on this brain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    New,
    Tour,
    Open(PathBuf),
    Example(&'static str),
    Quit,
}

/// What the rest of the window must do about it.
pub enum Outcome {
    Begin { work: Box<Opening>, is_tour: bool },
    ChangeWorld(WorldPlan),
    Saved(PathBuf),
    Notify(String),
    Quit,
}

/// What a path is wanted for.
enum Errand {
    Open,
    /// Saving the brain, and what happens once that has succeeded.
    Save(Option<Outcome>),
    Export(String),
}

pub struct Filing {
    file: BrainFile,
    path: Option<PathBuf>,
    /// The brain that was last compared with the file, and whether it differed.
    compared: Option<(Arc<Brain>, bool)>,
    question: Option<Question>,
    dialogs: Box<dyn Dialogs>,
    autosave: Autosave,
    /// The copy that the work about to begin was recovered from.
    recovered: Option<Recovery>,
    outcomes: Vec<Outcome>,
}

impl Filing {
    pub fn new(work: &Opening, home: &Path, dialogs: Box<dyn Dialogs>) -> Self {
        let autosave = Autosave::new(home.join("recovery"));
        Self {
            file: work.file.clone(),
            path: work.path.clone(),
            compared: None,
            question: autosave.abandoned().map(Question::recover),
            dialogs,
            autosave,
            recovered: None,
            outcomes: Vec::new(),
        }
    }

    /// Takes up another file, once its brain is running.
    pub fn begin(&mut self, work: &Opening) {
        (self.file, self.path, self.compared) = (work.file.clone(), work.path.clone(), None);
        match self.recovered.take() {
            Some(recovery) => self.autosave.continue_with(recovery),
            None => self.autosave.forget(),
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_unsaved(&mut self, workspace: &Workspace) -> bool {
        let brain = workspace.brain();
        self.compared.take_if(|(compared, _)| !Arc::ptr_eq(compared, brain));
        self.compared.get_or_insert_with(|| (Arc::clone(brain), !brain.is_same_as(&self.file.brain))).1
    }

    /// The file's name, and whether it is saved.
    pub fn status(&mut self, workspace: &Workspace) -> String {
        let file_name =
            self.path.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        match (file_name, self.is_unsaved(workspace)) {
            (Some(name), false) => format!("{name} · saved"),
            (None, false) => workspace.brain().name.clone(),
            (name, true) => format!("{} · not saved", name.as_ref().unwrap_or(&workspace.brain().name)),
        }
    }

    /// Shows any question, keeps the recovery copy, and returns what has come of it all.
    pub fn update(&mut self, ctx: &Context, workspace: &Workspace) -> Vec<Outcome> {
        if let Some(question) = self.question.take() {
            self.ask(ctx, question, workspace);
        }
        if self.outcomes.iter().any(|outcome| matches!(outcome, Outcome::Quit)) || !self.is_unsaved(workspace)
        {
            self.autosave.forget();
        } else {
            let work = || Opening {
                file: self.file.clone(),
                path: self.path.clone(),
                brain: Brain::clone(workspace.brain()),
                recording: None,
                world: WorldPlan::clone(&workspace.document().world),
                seed: workspace.now().seed(),
            };
            if self.autosave.keep(ctx, workspace.document(), work).is_err() {
                self.outcomes.push(Outcome::Notify(
                    "A safety copy cannot be kept on this computer. Save your work often.".to_owned(),
                ));
            }
        }
        std::mem::take(&mut self.outcomes)
    }

    pub fn complain(&mut self, trouble: impl ToString) {
        self.question = Some(Question::Trouble(trouble.to_string()));
    }

    pub fn leave(&mut self, intent: Intent, workspace: &Workspace) {
        match outcome_of(intent, workspace) {
            Err(error) => self.complain(error),
            Ok(outcome @ Outcome::ChangeWorld(_)) => self.outcomes.push(outcome),
            Ok(outcome) if self.is_unsaved(workspace) => self.question = Some(Question::Unsaved(outcome)),
            Ok(outcome) => self.outcomes.push(outcome),
        }
    }

    /// Asks for a file. `then` is what happens once a save has succeeded.
    pub fn choose(&mut self, ctx: &Context, purpose: Purpose, workspace: &Workspace, then: Option<Outcome>) {
        let suggestion = self
            .path
            .as_ref()
            .and_then(|path| std::path::absolute(path).ok())
            .unwrap_or_else(|| self.fresh_path(&workspace.brain().name));
        self.ask_for_path(
            ctx,
            if purpose == Purpose::Open { Errand::Open } else { Errand::Save(then) },
            &suggestion,
        );
    }

    /// Saves something other than the brain, such as a "recording". The brain's own file stays as it is.
    pub fn export(&mut self, ctx: &Context, what: &str, text: String, workspace: &Workspace) {
        let suggestion = self.fresh_path(&format!("{} {what}", workspace.brain().name));
        self.ask_for_path(ctx, Errand::Export(text), &suggestion);
    }

    fn fresh_path(&self, name: &str) -> PathBuf {
        let beside =
            self.path.as_ref().and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        let usual = || {
            directories::UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
        };
        beside.or_else(usual).unwrap_or_default().join(store::safe_file_stem(name) + ".ron")
    }

    fn ask_for_path(&mut self, ctx: &Context, errand: Errand, suggestion: &Path) {
        let purpose = if matches!(errand, Errand::Open) { Purpose::Open } else { Purpose::Save };
        let answer = self.dialogs.ask(ctx, purpose, suggestion);
        self.question = Some(Question::Choosing { errand, answer, typed: suggestion.display().to_string() });
    }

    pub fn save(&mut self, ctx: &Context, workspace: &Workspace, then: Option<Outcome>) {
        match self.path.clone() {
            Some(path) => self.save_to(
                path,
                vec![Doubt::ChangedOnDisk, Doubt::DropsComments],
                workspace,
                Errand::Save(then),
            ),
            None => self.choose(ctx, Purpose::Save, workspace, then),
        }
    }

    /// The system's dialog asks before it picks a file that exists. A typed path has had no such check.
    fn save_as(&mut self, chosen: PathBuf, is_from_dialog: bool, workspace: &Workspace, errand: Errand) {
        let has_ending = chosen.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
        let path = if has_ending { chosen } else { chosen.with_added_extension("ron") };
        let is_unchecked = !is_from_dialog || !has_ending;
        let doubts = match errand {
            Errand::Export(_) => [is_unchecked.then_some(Doubt::Exists), None],
            _ if self.path.as_ref() == Some(&path) => {
                [Some(Doubt::ChangedOnDisk), Some(Doubt::DropsComments)]
            }
            _ => [is_unchecked.then_some(Doubt::Exists), Some(Doubt::DropsComments)],
        };
        self.save_to(path, doubts.into_iter().flatten().collect(), workspace, errand);
    }

    /// Saves, unless one of the doubts holds. Then it asks about that one first.
    fn save_to(&mut self, path: PathBuf, mut doubts: Vec<Doubt>, workspace: &Workspace, errand: Errand) {
        let file = self.file.updated(workspace.brain(), workspace.document().world.base);
        doubts.retain(|doubt| match doubt {
            Doubt::Exists => path.exists(),
            Doubt::ChangedOnDisk => {
                path.exists() && store::read(&path).ok().is_none_or(|bytes| bytes != self.file.bytes())
            }
            Doubt::DropsComments => self.file.has_inner_comments() && !file.has_inner_comments(),
        });
        if !doubts.is_empty() {
            self.question = Some(Question::Sure { doubt: doubts.remove(0), later: doubts, path, errand });
            return;
        }
        let bytes = if let Errand::Export(text) = &errand { text.as_bytes() } else { file.bytes() };
        if let Err(error) = store::write(&path, bytes) {
            return self.complain(error);
        }
        self.outcomes.push(Outcome::Saved(path.clone()));
        match errand {
            Errand::Save(then) => {
                (self.file, self.path, self.compared) = (file, Some(path), None);
                self.outcomes.extend(then.map(|then| self.freshened(then)));
            }
            _ => self
                .outcomes
                .push(Outcome::Notify(format!("Saved {}.", path.file_name().unwrap_or_default().display()))),
        }
    }

    /// A file that was read before the question about unsaved work may be the very one just saved.
    fn freshened(&self, outcome: Outcome) -> Outcome {
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        match outcome {
            Outcome::Begin { work, is_tour }
                if real(&work.path).is_some() && real(&work.path) == real(&self.path) =>
            {
                Outcome::Begin {
                    work: Box::new(Opening::new(self.file.clone(), work.path, work.world, work.seed)),
                    is_tour,
                }
            }
            other => other,
        }
    }
}

fn outcome_of(intent: Intent, workspace: &Workspace) -> Result<Outcome, FileError> {
    let is_tour = intent == Intent::Tour;
    let is_new = is_tour || intent == Intent::New;
    let (file, path) = match intent {
        Intent::Quit => return Ok(Outcome::Quit),
        Intent::New | Intent::Tour => (BrainFile::new(Brain::empty("My pet"), Base::Garden, ""), None),
        Intent::Example(name) => (built_in::brain(name)?, None),
        Intent::Open(path) => match Contents::read(&path.display().to_string(), &store::read(&path)?)? {
            Contents::Brain(file) => (file, Some(path)),
            Contents::Recording(timeline) => {
                return Ok(Outcome::Begin { work: Box::new((*timeline).into()), is_tour });
            }
            Contents::World(file) => return Ok(Outcome::ChangeWorld(file.plan)),
        },
    };
    // A world that was set up on purpose stays, so that one brain after another can be tried in it.
    let current = &workspace.document().world;
    let world = if is_new || current.is_built_in() {
        WorldPlan::new(file.made_in)
    } else {
        WorldPlan::clone(current)
    };
    Ok(Outcome::Begin { work: Box::new(Opening::new(file, path, world, workspace.now().seed())), is_tour })
}
