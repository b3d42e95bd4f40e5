//! The one way that the project changes, and the way back.

use std::sync::Arc;

use super::undo::{RunStep, Step};
use super::world_edits::WorldEdit;
use super::{Playback, Refusal, Workspace};
use crate::brain::{Brain, Edit};
use crate::limits::Limit;
use crate::sim::{BranchId, Project, Revision, Simulation, Workbench};
use crate::text::squeeze;
use crate::world::{SpeciesId, Tick};

#[derive(Clone, Debug)]
pub enum ProjectEdit {
    /// Inside the named expert of the brain that is on the screen.
    Brain {
        expert: String,
        edit: Edit,
    },
    /// Gives a species the brain of an earlier version, or of another branch.
    UseBrain(SpeciesId, Arc<Brain>),
    World(WorldEdit),
    Seed(u64),
    Workbench(Arc<Workbench>),
    Everything(Project),
}

impl From<WorldEdit> for ProjectEdit {
    fn from(edit: WorldEdit) -> Self {
        Self::World(edit)
    }
}

impl From<Workbench> for ProjectEdit {
    fn from(workbench: Workbench) -> Self {
        Self::Workbench(Arc::new(workbench))
    }
}

impl ProjectEdit {
    /// Whether it takes away squares or species that something placed in mid-run may need.
    fn strands_loose_placements(&self) -> bool {
        matches!(self, Self::World(WorldEdit::RemoveSpecies(_) | WorldEdit::Replace(_)) | Self::Everything(_))
    }
}

/// What an edit would do.
pub(super) struct Proposal {
    pub document: Arc<Revision>,
    pub seed: u64,
    pub run: RunChange,
    /// Whether it drops work that it is not itself about.
    pub sets_aside: bool,
}

/// How the run on the screen follows an edit.
pub(super) enum RunChange {
    TakeOver(Arc<Revision>),
    /// The second of each pair replaces the first. It acts the same, so it needs no branch.
    Rearrange(Vec<(Arc<Revision>, Arc<Revision>)>),
    Restart,
    Untouched,
}

/// The project as an edit would leave it.
pub struct Preview {
    pub project: Project,
    pub set_aside: Option<Project>,
}

impl Workspace {
    fn propose(&self, edit: &ProjectEdit) -> Result<Option<Proposal>, Refusal> {
        let restart = |document: Arc<Revision>, seed: u64, sets_aside: bool| {
            Ok(Some(Proposal { document, seed, run: RunChange::Restart, sets_aside }))
        };
        match edit {
            ProjectEdit::Brain { expert, edit } => self.propose_brain_edit(expert, edit),
            ProjectEdit::UseBrain(species, brain) => self.propose_brain(*species, brain).map(Some),
            ProjectEdit::World(edit) => self.propose_world_edit(edit),
            ProjectEdit::Seed(seed) => restart(Arc::clone(&self.document), *seed, false),
            ProjectEdit::Workbench(_) => {
                let document = Arc::clone(&self.document);
                Ok(Some(Proposal { document, seed: self.seed, run: RunChange::Untouched, sets_aside: false }))
            }
            ProjectEdit::Everything(project) => {
                restart(self.compile(project, &self.document)?, project.seed, true)
            }
        }
    }

    fn outcome_of(&self, edit: &ProjectEdit, proposal: &Proposal) -> Preview {
        let before = self.project();
        let project = Project::of(&proposal.document, proposal.seed);
        let workbench = match edit {
            ProjectEdit::Workbench(workbench) => Arc::clone(workbench),
            ProjectEdit::Everything(project) => Arc::clone(&project.workbench),
            ProjectEdit::World(WorldEdit::RemoveSpecies(species))
                if species.0 >= self.document.guests().len() =>
            {
                Arc::new(self.workbench.without_species(*species))
            }
            ProjectEdit::World(WorldEdit::Replace(_)) => {
                let own = self.workbench.with_species_before(SpeciesId(self.document.guests().len()));
                Arc::new(own.without_graphs_for(&before, &project))
            }
            ProjectEdit::Brain { edit: Edit::RenameDial { from, to }, .. } => {
                Arc::new(self.workbench.with_dial_renamed(self.edited(), from, &squeeze(to)))
            }
            _ => Arc::clone(&self.workbench),
        };
        let with_more = workbench.with_graphs_for(Some(&before), &project);
        let is_as_it_was = matches!(edit, ProjectEdit::Everything(_)) || with_more == *workbench;
        let workbench = if is_as_it_was { workbench } else { Arc::new(with_more) };
        let project = project.with_workbench(&workbench);
        let set_aside = Some(before).filter(|old| proposal.sets_aside && !old.is_same_as(&project));
        Preview { project, set_aside }
    }

    /// `None` if the edit would be refused, or would do nothing.
    pub fn preview(&self, edit: &ProjectEdit) -> Option<Preview> {
        let proposal = self.propose(edit).ok()??;
        // Some refusals come only from starting the world, and a project that cannot start cannot open.
        Simulation::new(Arc::clone(&proposal.document), proposal.seed).ok()?;
        Some(self.outcome_of(edit, &proposal))
    }

    /// Makes an edit, which reaches the living pets at once. It belongs to the same step of undo as any
    /// other since `end_gesture`. Returns the project as it was, if the edit set some of that aside.
    pub fn apply(&mut self, edit: impl Into<ProjectEdit>) -> Result<Option<Project>, Refusal> {
        let edit = edit.into();
        let Some(proposal) = self.propose(&edit)? else { return Ok(None) };
        if edit.strands_loose_placements() && self.has_loose_placements() {
            // A step of its own, so that both Undo and the version that is set aside have them.
            self.draw_loose_placements()?;
            self.end_gesture();
            return self.apply(edit);
        }
        let (before, outcome) = (self.project(), self.outcome_of(&edit, &proposal));
        let Proposal { document, seed, run, .. } = proposal;
        let run_step = match run {
            RunChange::TakeOver(shown) => {
                self.take_over(shown, &document)?;
                RunStep::TakeOver
            }
            RunChange::Rearrange(pairs) => {
                self.timeline.rearrange(|old| {
                    let pair = pairs.iter().find(|(from, _)| Arc::ptr_eq(from, old));
                    Arc::clone(pair.map_or(old, |(_, to)| to))
                })?;
                let plain = |revision: &Revision| Project::of(revision, seed);
                for (_, to) in &pairs {
                    self.note_ids(to);
                }
                RunStep::Rearrange(pairs.iter().map(|(from, to)| (plain(to), plain(from))).collect())
            }
            RunChange::Restart => {
                let left = self.place_in_run();
                let run_seed = if matches!(edit, ProjectEdit::World(_)) { self.now().seed() } else { seed };
                self.start(Arc::clone(&document), run_seed)?;
                RunStep::Return(left)
            }
            RunChange::Untouched => {
                if outcome.project.workbench != before.workbench {
                    self.undo.record(Step::Workbench(before.workbench));
                    self.workbench = outcome.project.workbench;
                }
                return Ok(None);
            }
        };
        self.follow_species(&edit);
        self.adopt(document, seed);
        if !outcome.project.is_same_as(&before) {
            self.undo.record(Step::Project(before, run_step));
        }
        self.workbench = outcome.project.workbench;
        Ok(outcome.set_aside)
    }

    pub fn edit(&mut self, expert: &str, edit: &Edit) -> Result<(), Refusal> {
        self.apply(ProjectEdit::Brain { expert: expert.to_owned(), edit: edit.clone() }).map(drop)
    }

    /// Keeps the editor on its species when the list of them changes.
    fn follow_species(&mut self, edit: &ProjectEdit) {
        match edit {
            ProjectEdit::World(WorldEdit::RemoveSpecies(removed)) if self.edited > *removed => {
                self.edited.0 -= 1
            }
            ProjectEdit::World(WorldEdit::RemoveSpecies(removed)) if self.edited < *removed => {}
            ProjectEdit::World(WorldEdit::RemoveSpecies(_) | WorldEdit::Replace(_))
            | ProjectEdit::Everything(_) => self.edited = SpeciesId(0),
            ProjectEdit::UseBrain(species, _) => self.edited = *species,
            _ => {}
        }
    }

    fn adopt(&mut self, document: Arc<Revision>, seed: u64) {
        self.note_ids(&document);
        self.document = document;
        self.seed = seed;
        // Going on backward would pass the change, which would then seem to be lost.
        if self.playback == Playback::Reversing {
            self.playback = Playback::Paused;
        }
    }

    /// Gives the living pets a revision or, where that cannot be done, starts the document afresh.
    pub(super) fn take_over(
        &mut self,
        shown: Arc<Revision>,
        document: &Arc<Revision>,
    ) -> Result<(), Refusal> {
        if self.is_extinct() || !shown.is_laid_out_like(self.now().revision()) {
            return Ok(self.start(Arc::clone(document), self.now().seed())?);
        }
        self.noting_forks(|workspace| workspace.timeline.revise(shown))?;
        self.start_if_advised();
        Ok(())
    }

    /// If a change leaves a future behind, that future's pets become the ghosts.
    pub(super) fn noting_forks<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let branch = self.timeline.current();
        let outcome = change(self);
        if self.timeline.current() != branch {
            self.ghost = Some(branch);
        }
        outcome
    }

    fn place_in_run(&self) -> Option<(BranchId, Tick)> {
        self.timeline.has_history().then(|| (self.timeline.current(), self.timeline.tick()))
    }

    fn compile(&self, project: &Project, like: &Revision) -> Result<Arc<Revision>, Limit> {
        let mut revision = project.compile_reusing(&like.species)?;
        for (index, species) in revision.species.iter_mut().enumerate() {
            *species = self.with_fresh_ids(SpeciesId(index), species)?;
        }
        Ok(Arc::new(revision))
    }

    pub fn end_gesture(&mut self) {
        self.undo.end_gesture();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo.future.is_empty()
    }

    /// Undoing is a new change at the playhead, unless the step started the world again.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.undo.past.back().cloned() else { return Ok(()) };
        let loose = self.loose.len();
        let opposite = self.take(step)?;
        // Taking a poke back leaves nothing new to keep.
        self.loose.truncate(loose);
        self.undo.past.pop_back();
        self.undo.future.push_back(opposite);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let Some(step) = self.undo.future.back().cloned() else { return Ok(()) };
        let opposite = self.take(step)?;
        self.undo.future.pop_back();
        self.undo.past.push_back(opposite);
        Ok(())
    }

    /// Returns the step that would take this one back.
    fn take(&mut self, step: Step) -> Result<Step, Refusal> {
        self.end_gesture();
        let (project, run_step) = match step {
            Step::Project(project, run_step) => (project, run_step),
            Step::Workbench(workbench) => {
                return Ok(Step::Workbench(std::mem::replace(&mut self.workbench, workbench)));
            }
            // What a poke left may have been eaten or carried off since. The rest is still taken back.
            Step::Pokes(tweaks) => {
                return Ok(Step::Pokes(
                    tweaks.into_iter().rev().filter_map(|it| self.poke(it).ok()).collect(),
                ));
            }
        };
        let (left, document) = (self.project(), self.compile(&project, &self.document)?);
        let opposite = self.follow_back(run_step, &document, project.seed)?;
        // The editor turns to the brain that has changed, so that the change can be seen.
        if document.species.len() == self.document.species.len() {
            let mut pairs = document.species.iter().zip(&self.document.species);
            let changed = pairs.position(|(new, old)| !new.brain().is_same_as(old.brain()));
            self.edited = changed.map_or(self.edited, SpeciesId);
        }
        self.adopt(document, project.seed);
        self.workbench = project.workbench;
        Ok(Step::Project(left, opposite))
    }

    fn follow_back(
        &mut self,
        step: RunStep,
        document: &Arc<Revision>,
        seed: u64,
    ) -> Result<RunStep, Refusal> {
        match step {
            RunStep::TakeOver => {
                self.take_over(Arc::clone(document), document)?;
                Ok(RunStep::TakeOver)
            }
            RunStep::Rearrange(pairs) => {
                let script = self.timeline.script();
                let later = script.revisions_after(self.timeline.tick()).map(|(_, revision)| revision);
                let mut replacements: Vec<Arc<Revision>> = Vec::new();
                for old in std::iter::once(self.now().revision()).chain(later) {
                    replacements.push(
                        match pairs.iter().find(|(from, _)| from.is_same_as(&Project::of(old, seed))) {
                            Some((_, to)) => self.compile(to, old)?,
                            None => Arc::clone(old),
                        },
                    );
                }
                let mut replacements = replacements.into_iter();
                self.timeline.rearrange(|old| replacements.next().unwrap_or_else(|| Arc::clone(old)))?;
                Ok(RunStep::Rearrange(pairs.into_iter().map(|(from, to)| (to, from)).collect()))
            }
            RunStep::Return(place) => {
                let left = self.place_in_run();
                match place {
                    Some((branch, tick)) => self.timeline.switch_to(branch, tick)?,
                    None => self.start(Arc::clone(document), seed)?,
                }
                self.ghost = None;
                Ok(RunStep::Return(left))
            }
        }
    }
}
