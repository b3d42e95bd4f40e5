//! Writing a file, after asking about whatever that would put at risk.

use std::path::{Path, PathBuf};

use egui::Context;

use super::ledger::Filed;
use super::question::{Question, SaveWarning};
use super::{DialogGoal, Filing, Outcome, digest, in_hand};
use crate::files::{Opening, store};
use crate::sim::{Habitat, Species};
use crate::workspace::Workspace;

impl Filing {
    pub fn save(&mut self, ctx: &Context, workspace: &Workspace) {
        self.save_species(ctx, in_hand(workspace).clone(), workspace, None);
    }

    pub fn save_as(&mut self, ctx: &Context, workspace: &Workspace) {
        let suggestion = self.path_for(in_hand(workspace));
        self.ask_for_path(ctx, DialogGoal::Save(in_hand(workspace).clone(), None), &suggestion);
    }

    /// `then` is what happens once the save has succeeded.
    pub(super) fn save_species(
        &mut self,
        ctx: &Context,
        species: Species,
        workspace: &Workspace,
        then: Option<Outcome>,
    ) {
        let (path, suggestion) = (self.ledger.of(&species).path.clone(), self.path_for(&species));
        let goal = DialogGoal::Save(species, then);
        match path {
            Some(path) => self.save_to(
                path,
                vec![SaveWarning::ChangedOnDisk, SaveWarning::DropsComments],
                workspace,
                goal,
            ),
            None => self.ask_for_path(ctx, goal, &suggestion),
        }
    }

    /// The system's dialog asks before it picks a file that exists. A typed path has had no such check.
    pub(super) fn save_chosen(
        &mut self,
        chosen: PathBuf,
        is_from_dialog: bool,
        workspace: &Workspace,
        goal: DialogGoal,
    ) {
        let wanted = if let DialogGoal::Export(export, _) = &goal { export.ending } else { "ron" };
        let has_ending = chosen.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
        let path = if has_ending { chosen } else { chosen.with_added_extension(wanted) };
        let exists = (!is_from_dialog || !has_ending).then_some(SaveWarning::Exists);
        let warnings = match &goal {
            DialogGoal::Save(species, _) if self.ledger.of(species).path.as_ref() == Some(&path) => {
                [Some(SaveWarning::ChangedOnDisk), Some(SaveWarning::DropsComments)]
            }
            DialogGoal::Save(..) => [exists, Some(SaveWarning::DropsComments)],
            DialogGoal::Export(..) | DialogGoal::Open(_) | DialogGoal::OpenMany(_) => [exists, None],
        };
        self.save_to(path, warnings.into_iter().flatten().collect(), workspace, goal);
    }

    /// Saves, unless one of the doubts holds. Then it asks about that one first.
    pub(super) fn save_to(
        &mut self,
        path: PathBuf,
        mut warnings: Vec<SaveWarning>,
        workspace: &Workspace,
        goal: DialogGoal,
    ) {
        let species = if let DialogGoal::Save(species, _) = &goal { species } else { in_hand(workspace) };
        let old = &self.ledger.of(species).file;
        let file = old.updated(species.brain(), workspace.document().world.base);
        warnings.retain(|warning| match warning {
            SaveWarning::Exists => store::exists(&path),
            SaveWarning::ChangedOnDisk => {
                store::exists(&path) && store::read(&path).ok().is_none_or(|bytes| bytes != old.bytes())
            }
            SaveWarning::DropsComments => old.has_inner_comments() && !file.has_inner_comments(),
        });
        if !warnings.is_empty() {
            self.question = Some(Question::Sure { warning: warnings.remove(0), later: warnings, path, goal });
            return;
        }
        let bytes = if let DialogGoal::Export(export, _) = &goal { &export.bytes } else { file.bytes() };
        if let Err(error) = store::write(&path, bytes) {
            return self.complain(error);
        }
        if !matches!(&goal, DialogGoal::Export(export, _) if export.ending != "ron") {
            self.outcomes.push(Outcome::Saved(path.clone()));
        }
        match goal {
            DialogGoal::Save(species, then) => {
                *self.ledger.of(&species) = Filed::new(file, Some(path));
                if let Some(then) = then {
                    let then = freshened(then, self.ledger.of(&species));
                    self.go_on_to(then, workspace);
                }
            }
            DialogGoal::Export(export, then) => {
                self.exported.push(digest(&export.bytes));
                if let Some(Habitat { plan, residents }) = &export.carried {
                    self.ledger.note_safe(plan);
                    residents.iter().for_each(|species| self.ledger.note_carried(species));
                }
                self.outcomes.push(Outcome::Notify(format!(
                    "Saved {}.",
                    path.file_name().unwrap_or_default().display()
                )));
                then.into_iter().for_each(|then| self.go_on_to(then, workspace));
            }
            DialogGoal::Open(_) | DialogGoal::OpenMany(_) => {}
        }
    }
}

/// A file that was read before the question about unsaved work may be the very one just saved.
fn freshened(outcome: Outcome, saved: &Filed) -> Outcome {
    let real = |path: Option<&Path>| path?.canonicalize().ok();
    match outcome {
        Outcome::Begin { work, is_tour }
            if real(work.path.as_deref()).is_some_and(|it| Some(it) == real(saved.path.as_deref())) =>
        {
            Outcome::Begin {
                work: Box::new(Opening::new(saved.file.clone(), work.path, work.world, work.seed)),
                is_tour,
            }
        }
        other => other,
    }
}
