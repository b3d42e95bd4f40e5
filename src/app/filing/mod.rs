//! New, Open and Save, and every question that keeps them from losing work.

mod autosave;
mod dialogs;
mod intent;
mod ledger;
mod question;
mod saving;

use std::path::{Path, PathBuf};

use egui::Context;

pub use dialogs::{Dialogs, Purpose, SystemDialogs};

pub use intent::{Intent, Outcome};

use crate::brain::Brain;
use crate::files::recovery::Recovery;
use crate::files::{Opening, store};
use crate::sim::Species;
use crate::workspace::Workspace;
use autosave::Autosave;
use ledger::{Filed, Ledger};
use question::Question;

/// What a path is wanted for.
enum Errand {
    Open(fn(PathBuf) -> Intent),
    /// Saving a brain, and what happens once that has succeeded.
    Save(Species, Option<Outcome>),
    /// Saving other text, which carries the brains of these species.
    Export(String, Vec<Species>),
}

pub struct Filing {
    ledger: Ledger,
    /// The species whose changes the learner has chosen to let go, on the way to something else.
    waived: Vec<Species>,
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
        let autosave = Autosave::new(home.join("recovery"));
        Self {
            ledger: Ledger::new(work),
            waived: Vec::new(),
            question: autosave.abandoned().map(Question::recover),
            dialogs,
            autosave,
            recovered: None,
            outcomes: Vec::new(),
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

    /// Whether any brain in the document has changes that are not saved.
    pub fn is_unsaved(&mut self, workspace: &Workspace) -> bool {
        workspace.document().species.iter().any(|species| self.ledger.is_unsaved(species))
    }

    /// The name of the open brain's file, and whether it is saved.
    pub fn status(&mut self, workspace: &Workspace) -> String {
        let species = in_hand(workspace);
        let path = self.ledger.of(species).path.as_deref();
        let file_name = path.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
        match (file_name, self.ledger.is_unsaved(species)) {
            (Some(name), false) => format!("{name} · saved"),
            (None, false) => species.brain().name.clone(),
            (name, true) => format!("{} · not saved", name.as_ref().unwrap_or(&species.brain().name)),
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
                file: self.ledger.own.file.clone(),
                path: self.ledger.own.path.clone(),
                brain: Brain::clone(workspace.brain()),
                recording: None,
                world: workspace.document().habitat(),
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
        self.waived.clear();
        match intent.outcome(workspace) {
            Ok(outcome) => self.go_on_to(outcome, workspace),
            Err(error) => self.complain(error),
        }
    }

    /// Asks about each unsaved brain that the outcome would leave behind, one at a time.
    fn go_on_to(&mut self, outcome: Outcome, workspace: &Workspace) {
        let at_risk = workspace.document().species.iter().find(|species| {
            !outcome.keeps(species)
                && !self.waived.iter().any(|it| it.is_version_of(species))
                && self.ledger.is_unsaved(species)
        });
        match at_risk {
            Some(species) => self.question = Some(Question::Unsaved(species.clone(), outcome)),
            None => self.outcomes.push(outcome),
        }
    }

    /// Asks for a file to read.
    pub fn choose(&mut self, ctx: &Context, intent: fn(PathBuf) -> Intent, workspace: &Workspace) {
        let suggestion = self.path_for(in_hand(workspace));
        self.ask_for_path(ctx, Errand::Open(intent), &suggestion);
    }

    /// Saves something other than a brain, such as a "recording", that carries the world's species. The
    /// brain's own file stays as it is.
    pub fn export(&mut self, ctx: &Context, what: &str, text: String, workspace: &Workspace) {
        let suggestion = self.fresh_path(&format!("{} {what}", workspace.brain().name));
        self.ask_for_path(ctx, Errand::Export(text, workspace.document().habitat().residents), &suggestion);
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
        let usual = || {
            directories::UserDirs::new().map(|user| user.document_dir().unwrap_or(user.home_dir()).to_owned())
        };
        beside.or_else(usual).unwrap_or_default().join(store::safe_file_stem(name) + ".ron")
    }

    fn ask_for_path(&mut self, ctx: &Context, errand: Errand, suggestion: &Path) {
        let purpose = if matches!(errand, Errand::Open(_)) { Purpose::Open } else { Purpose::Save };
        let answer = self.dialogs.ask(ctx, purpose, suggestion);
        self.question = Some(Question::Choosing { errand, answer, typed: suggestion.display().to_string() });
    }
}
