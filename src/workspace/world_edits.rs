//! Edits to the world and to who lives in it. Those that alter how it is laid out start it again.

use std::sync::Arc;

use super::editing::{Proposal, RunChange};
use super::{Refusal, Workspace, try_edit};
use crate::brain::{Brain, Colour, Edit, unused_name};
use crate::sim::{Habitat, Revision, Species};
use crate::text::squeeze;
use crate::world::{Build, Goal, Placement, Rule, Scenery, SpeciesId};

/// Where pets are born, fewer than this often die out by bad luck alone.
const FOUNDERS: u32 = 10;

#[derive(Clone, Debug)]
pub enum WorldEdit {
    SetRule(Rule, f64),
    SetGoal(Goal),
    Rename(String),
    SetScenery(Scenery),
    Draw(Vec<Placement>),
    /// Adds a new species, with one pet or a few founders. A name that is taken gets a number, and a colour that is taken
    /// gives way to the first of the spare ones that is not.
    AddSpecies {
        brain: Box<Brain>,
        spare_colours: Vec<Colour>,
    },
    /// The learner's own species always stays.
    RemoveSpecies(SpeciesId),
    SetHeadcount(SpeciesId, u32),
    SetBuild(SpeciesId, Build),
    Replace(Box<Habitat>),
}

impl WorldEdit {
    fn made_to(&self, revision: &Revision) -> Result<Arc<Revision>, Refusal> {
        let (mut habitat, mut guests) = (revision.habitat(), revision.guests());
        let Habitat { plan, residents } = &mut habitat;
        let guest_count = guests.len();
        let resident = |species: &SpeciesId| {
            species.0.checked_sub(guest_count).filter(|_| species.0 < revision.species.len())
        };
        match self {
            Self::SetRule(rule, value) if plan.rules().get(*rule) == *value => {}
            Self::SetRule(rule, value) => plan.set(*rule, *value)?,
            Self::SetGoal(goal) => plan.goal.clone_from(goal),
            Self::SetScenery(scenery) => plan.scenery = *scenery,
            Self::Rename(name) if name.trim().is_empty() => {}
            Self::Rename(name) => plan.name = squeeze(name),
            Self::Draw(placements) => placements.iter().try_for_each(|it| plan.drawing.add_joining(*it))?,
            Self::AddSpecies { brain, spare_colours } => {
                let has_room_for_all = plan.rules().home_gap == 0.0 && plan.map.is_none();
                let pets = if plan.rules().has_births() && has_room_for_all { FOUNDERS } else { 1 };
                residents.push(Species::new(told_apart(brain, revision, spare_colours))?.residing(pets));
            }
            Self::RemoveSpecies(species) => {
                if let Some(index) = resident(species) {
                    residents.remove(index);
                    plan.drawing.remove_resident(index);
                    if let Some(map) = &mut plan.map {
                        map.remove_resident(index);
                    }
                }
            }
            Self::SetHeadcount(species, pets) => match resident(species) {
                Some(index) => residents[index] = residents[index].clone().residing(*pets),
                None => return Self::SetRule(Rule::Pets, f64::from(*pets)).made_to(revision),
            },
            Self::SetBuild(species, build) => {
                if let Some(species) = guests.iter_mut().chain(residents).nth(species.0) {
                    *species = try_edit(species, &species.brain().top, &Edit::SetBuild(*build))?;
                }
            }
            Self::Replace(other) => habitat.clone_from(other),
        }
        Ok(Arc::new(Revision::new(habitat, guests)))
    }
}

/// The brain, with a name and a colour that no species of the revision has.
fn told_apart(brain: &Brain, revision: &Revision, spare_colours: &[Colour]) -> Brain {
    let others = || revision.species.iter().map(Species::brain);
    let usual = spare_colours.first().copied();
    let is_free = |colour: &Colour| others().all(|other| other.colour.or(usual) != Some(*colour));
    Brain {
        name: unused_name(&brain.name, others().map(|other| other.name.as_str())),
        colour: brain.colour.iter().chain(spare_colours).copied().find(is_free).or(brain.colour),
        ..brain.clone()
    }
}

impl Workspace {
    /// The edit is made to the project and to the run apart, so that neither takes on the other's brains.
    pub(super) fn propose_world_edit(&self, edit: &WorldEdit) -> Result<Option<Proposal>, Refusal> {
        let shown = self.now().revision();
        let names_a_species = matches!(
            edit,
            WorldEdit::RemoveSpecies(_) | WorldEdit::SetHeadcount(..) | WorldEdit::SetBuild(..)
        );
        if names_a_species && shown.species.len() != self.document.species.len() {
            return Err(Refusal::OtherSpecies);
        }
        let document = edit.made_to(&self.document)?;
        let after =
            if Arc::ptr_eq(shown, &self.document) { Arc::clone(&document) } else { edit.made_to(shown)? };
        let is_replaced = matches!(edit, WorldEdit::Replace(_));
        let run =
            if is_replaced || !document.is_laid_out_like(&self.document) || !after.is_laid_out_like(shown) {
                RunChange::Restart
            } else if document.is_same_as(&self.document) && after.is_same_as(shown) {
                return Ok(None);
            } else {
                RunChange::TakeOver(after)
            };
        let sets_aside = is_replaced || matches!(edit, WorldEdit::RemoveSpecies(_));
        Ok(Some(Proposal { document, seed: self.seed, run, sets_aside }))
    }
}
