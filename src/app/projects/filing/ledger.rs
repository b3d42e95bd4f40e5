//! Which file each species' brain belongs to, and whether it or the world has changed since.

use std::path::PathBuf;
use std::sync::Arc;

use crate::brain::Brain;
use crate::files::{BrainFile, Opening, built_in};
use crate::sim::Species;
use crate::world::{Base, WorldPlan};

pub struct Filed {
    /// The file as it was last read or saved.
    pub file: BrainFile,
    pub path: Option<PathBuf>,
    /// Whether the file is empty or one of the built-in ones, and so nothing of the learner's.
    pub is_shipped: bool,
    /// The brain that was last compared with the file, and whether it differed.
    compared: Option<(Arc<Brain>, bool)>,
}

impl Filed {
    pub fn new(file: BrainFile, path: Option<PathBuf>) -> Self {
        let is_shipped = file.brain.nodes().next().is_none() || built_in::is_brain(&file.brain);
        Self { file, path, is_shipped, compared: None }
    }
}

pub struct Ledger {
    /// The learner's own brain.
    pub own: Filed,
    residents: Vec<(Species, Filed)>,
    /// The worlds that were opened or saved just as they are, or that the learner has let go.
    safe_worlds: Vec<WorldPlan>,
    /// The world that was last compared with those, and whether it differed.
    compared_world: Option<(Arc<WorldPlan>, bool)>,
}

impl Ledger {
    pub fn new(work: &Opening) -> Self {
        Self {
            own: Filed::new(work.file.clone(), work.path.clone()),
            residents: Vec::new(),
            safe_worlds: vec![work.world.plan.clone()],
            compared_world: None,
        }
    }

    pub fn note_safe(&mut self, world: &WorldPlan) {
        if !self.safe_worlds.contains(world) {
            self.safe_worlds.push(world.clone());
        }
        self.compared_world = None;
    }

    pub fn is_world_unsaved(&mut self, world: &Arc<WorldPlan>) -> bool {
        self.compared_world.take_if(|(compared, _)| !Arc::ptr_eq(compared, world));
        let is_safe = || self.safe_worlds.contains(world) || built_in::is_plan(world);
        self.compared_world.get_or_insert_with(|| (Arc::clone(world), !is_safe())).1
    }

    /// A species that has no file of its own is measured against the brain that it came with.
    pub fn of(&mut self, species: &Species) -> &mut Filed {
        if species.is_guest() {
            return &mut self.own;
        }
        let known = self.residents.iter().position(|(other, _)| other.is_version_of(species));
        let index = known.unwrap_or_else(|| {
            let file = BrainFile::from(Brain::clone(species.origin()));
            self.residents.push((species.clone(), Filed::new(file, None)));
            self.residents.len() - 1
        });
        &mut self.residents[index].1
    }

    pub fn is_unsaved(&mut self, species: &Species) -> bool {
        let (brain, filed) = (species.brain(), self.of(species));
        filed.compared.take_if(|(compared, _)| !Arc::ptr_eq(compared, brain));
        filed.compared.get_or_insert_with(|| (Arc::clone(brain), !brain.is_same_as(&filed.file.brain))).1
    }

    /// The brain is safe inside a world file or a recording. One with a file of its own is still out of
    /// step with that file.
    pub fn note_carried(&mut self, species: &Species) {
        let filed = self.of(species);
        if filed.path.is_none() {
            *filed = Filed::new(BrainFile::from(Brain::clone(species.brain())), None);
        }
    }

    /// After a crash, any brain but a shipped one may exist nowhere else.
    pub fn note_recovered(&mut self, species: &Species) {
        let shipped = built_in::brain(&species.brain().name);
        let file = shipped.unwrap_or_else(|_| BrainFile::new(Brain::empty(""), Base::Meadow, ""));
        *self.of(species) = Filed::new(file, None);
    }
}
