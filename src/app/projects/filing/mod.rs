//! New, Open and Save, and every question that keeps them from losing work.

mod autosave;
mod intent;
mod ledger;
mod question;
mod saving;

use std::path::{Path, PathBuf};

use egui::Context;

use crate::app::platform::{self, Dialogs, Purpose};
use crate::brain::Brain;
use crate::digest::Digest;
use crate::files::recovery::Recovery;
use crate::files::{Opening, store};
use crate::sim::{Habitat, Species};
use crate::workspace::Workspace;
use autosave::Autosave;
use ledger::{Filed, Ledger};
use question::Question;

pub use intent::{Intent, Outcome};

/// What a path is wanted for.
enum DialogGoal {
    Open(fn(PathBuf) -> Intent),
    OpenMany(fn(Vec<PathBuf>) -> Intent),
    /// Saving a brain, and what happens once that has succeeded.
    Save(Species, Option<Outcome>),
    /// The same for any other file.
    Export(Export, Option<Outcome>),
}

/// A file other than the open brain's own.
pub struct Export {
    pub bytes: Vec<u8>,
    pub ending: &'static str,
    /// The world that is safe once it is saved, with its residents' brains.
    pub carried: Option<Habitat>,
}

impl Export {
    fn ron(text: String, carried: Option<Habitat>) -> Self {
        Self { bytes: text.into_bytes(), ending: "ron", carried }
    }
}

fn digest(bytes: &[u8]) -> u64 {
    Digest::new().with_bytes(bytes).finish()
}

pub struct Filing {
    ledger: Ledger,
    /// The species whose changes the learner has chosen to let go, on the way to something else.
    waived: Vec<Species>,
    /// Work outside the document that quitting would lose, as names and files.
    loose: Vec<(String, String)>,
    /// The files that have been exported, so that nobody is asked to save one twice.
    exported: Vec<u64>,
    question: Option<Question>,
    dialogs: Box<dyn Dialogs>,
    autosave: Autosave,
    /// The copy that the work about to begin was recovered from.
    recovered: Option<Recovery>,
    outcomes: Vec<Outcome>,
}

/// The document's version of the species that is being edited.
fn in_hand(workspace: &Workspace) -> &Species {
    &workspace.document().species[workspace.edited().0]
}

impl Filing {
    pub fn new(work: &Opening, home: &Path, dialogs: Box<dyn Dialogs>) -> Self {
        Self {
            ledger: Ledger::new(work),
            waived: Vec::new(),
            loose: Vec::new(),
            exported: Vec::new(),
            question: None,
            dialogs,
            autosave: Autosave::new(home.join("recovery")),
            recovered: None,
            outcomes: Vec::new(),
        }
    }

    /// At the start: a window that was only reloaded gets its work straight back, and any other is asked.
    pub fn look_for_lost_work(&mut self) {
        match self.autosave.abandoned() {
            Some((recovery, work)) if recovery.is_own() => {
                self.recovered = Some(recovery);
                self.outcomes.push(Outcome::Begin { work: Box::new(work), is_tour: false });
            }
            found => self.question = found.map(Question::recover),
        }
    }

    pub fn has_earlier_work(&self) -> bool {
        self.autosave.abandoned().is_some()
    }

    pub fn offer_earlier_work(&mut self) {
        self.question = self.autosave.abandoned().map(Question::recover);
        if self.question.is_none() {
            self.outcomes
                .push(Outcome::Notify("There is no earlier work waiting on this computer.".to_owned()));
        }
    }

    /// Takes up another file, once its brain is running.
    pub fn begin(&mut self, work: &Opening) {
        self.ledger.own = Filed::new(work.file.clone(), work.path.clone());
        match self.recovered.take() {
            Some(recovery) => {
                work.world.residents.iter().for_each(|species| self.ledger.note_recovered(species));
                self.autosave.continue_with(recovery);
            }
            None => self.autosave.forget(),
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Whether the world, or any brain in it, has changes that are not saved.
    pub fn is_unsaved(&mut self, workspace: &Workspace) -> bool {
        let document = workspace.document();
        document.species.iter().any(|species| self.ledger.is_unsaved(species))
            || self.ledger.is_world_unsaved(&document.world)
    }

    /// The name of the open brain's file, and whether it is saved.
    pub fn status(&mut self, workspace: &Workspace) -> String {
        let species = in_hand(workspace);
        let path = self.ledger.of(species).path.as_deref();
        let file_name = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        match (file_name, self.ledger.is_unsaved(species)) {
            (_, false) if self.ledger.is_world_unsaved(&workspace.document().world) => {
                format!("{} · world not saved", species.brain().name)
            }
            (Some(name), false) => format!("{name} · saved"),
            (None, false) => species.brain().name.clone(),
            (name, true) => format!("{} · not saved", name.as_ref().unwrap_or(&species.brain().name)),
        }
    }

    /// Shows any question, and keeps the recovery copy.
    pub fn update(&mut self, ctx: &Context, workspace: &Workspace) {
        if let Some(question) = self.question.take() {
            self.ask(ctx, question, workspace);
        }
        // A download may be refused unseen, and a reload must not lose the open brain, so a browser keeps
        // a copy even of what has been saved.
        let needs_copy = self.is_unsaved(workspace) || (platform::IS_BROWSER && !self.ledger.own.is_shipped);
        if self.outcomes.iter().any(|outcome| matches!(outcome, Outcome::Quit)) || !needs_copy {
            self.autosave.forget();
        } else {
            let work = || Opening {
                file: self.ledger.own.file.clone(),
                path: self.ledger.own.path.clone(),
                brain: Brain::clone(workspace.brain()),
                recording: None,
                then_open: None,
                world: workspace.document().habitat(),
                seed: workspace.now().seed(),
            };
            if let Err(error) = self.autosave.keep(ctx, workspace.document(), work) {
                let why = error.cause.briefly();
                self.outcomes.push(Outcome::Notify(format!(
                    "A safety copy cannot be kept. {why} Save your work often."
                )));
            }
        }
    }

    pub fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.outcomes)
    }

    pub fn complain(&mut self, trouble: impl ToString) {
        platform::mirror_message(&trouble.to_string());
        self.question = Some(Question::Trouble(trouble.to_string()));
    }

    pub fn has_exported(&self, text: &str) -> bool {
        self.exported.contains(&digest(text.as_bytes()))
    }

    pub fn note_loose(&mut self, work: Vec<(String, String)>) {
        self.loose = work;
    }

    pub fn leave(&mut self, intent: Intent, workspace: &Workspace) {
        (self.waived, self.recovered) = (Vec::new(), None);
        match intent.outcome(workspace) {
            Ok(outcome) => self.go_on_to(outcome, workspace),
            Err(error) => self.complain(error),
        }
    }

    /// Asks about each unsaved thing that the outcome would leave behind, one at a time.
    fn go_on_to(&mut self, outcome: Outcome, workspace: &Workspace) {
        let at_risk = workspace.document().species.iter().find(|species| {
            !outcome.keeps(species)
                && !self.waived.iter().any(|it| it.is_version_of(species))
                && self.ledger.is_unsaved(species)
        });
        let world = &workspace.document().world;
        if let Some(species) = at_risk {
            self.question = Some(Question::Unsaved(species.clone(), outcome));
        } else if let Some((name, text)) = self.loose.pop().filter(|_| matches!(outcome, Outcome::Quit)) {
            self.question = Some(Question::Loose { name, text });
        } else if outcome.drops(world) && self.ledger.is_world_unsaved(world) {
            self.question = Some(Question::UnsavedWorld(Box::new(workspace.document().habitat()), outcome));
        } else {
            outcome.brings(world).into_iter().for_each(|opened| self.ledger.note_safe(opened));
            self.outcomes.push(outcome);
        }
    }

    /// Asks for a file to read.
    pub fn choose(&mut self, ctx: &Context, intent: fn(PathBuf) -> Intent) {
        self.ask_for_path(ctx, DialogGoal::Open(intent), &self.fresh_path(&self.ledger.own.file.brain.name));
    }

    pub fn choose_many(&mut self, ctx: &Context, intent: fn(Vec<PathBuf>) -> Intent) {
        self.ask_for_path(ctx, DialogGoal::OpenMany(intent), &self.fresh_path("hand-in"));
    }

    /// Saves something other than a brain, such as a recording, that may carry a world.
    /// The open brain's own file stays as it is.
    pub fn export(&mut self, ctx: &Context, name: &str, text: String, carried: Option<Habitat>) {
        self.export_file(ctx, name, Export::ron(text, carried));
    }

    pub fn export_file(&mut self, ctx: &Context, name: &str, export: Export) {
        let suggestion = self.fresh_path(name).with_extension(export.ending);
        self.ask_for_path(ctx, DialogGoal::Export(export, None), &suggestion);
    }

    fn path_for(&mut self, species: &Species) -> PathBuf {
        let own = self.ledger.of(species).path.as_ref().and_then(|path| std::path::absolute(path).ok());
        own.unwrap_or_else(|| self.fresh_path(&species.brain().name))
    }

    fn fresh_path(&self, name: &str) -> PathBuf {
        let beside = self
            .ledger
            .own
            .path
            .as_ref()
            .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()));
        beside
            .or_else(platform::documents_folder)
            .unwrap_or_default()
            .join(store::safe_file_stem(name) + ".ron")
    }

    fn ask_for_path(&mut self, ctx: &Context, goal: DialogGoal, suggestion: &Path) {
        let purpose = match goal {
            DialogGoal::Open(_) => Purpose::Open,
            DialogGoal::OpenMany(_) => Purpose::OpenMany,
            DialogGoal::Save(..) | DialogGoal::Export(..) => Purpose::Save,
        };
        let answer = self.dialogs.ask(ctx, purpose, suggestion);
        self.question = Some(Question::Choosing { goal, answer, typed: suggestion.display().to_string() });
    }
}
