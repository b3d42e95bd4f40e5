//! What every panel may read: the workspace, and what the learner is looking at in it.

use std::sync::Arc;

use super::family_line::{FamilyLine, Kinship};
use crate::brain::Brain;
use crate::compile::{self, Problem, Program, ScopeId, WorldFeatures};
use crate::explain::{Explainer, Followed};
use crate::keeping::OpenEntry;
use crate::limits::Limit;
use crate::mind::Trace;
use crate::sim::{Project, Simulation, Species};
use crate::value::Shape;
use crate::workspace::{Contest, Place, Playback, Watch, Workspace};
use crate::world::{Body, PetId, Placement, SpeciesId, World};

pub struct Session {
    pub workspace: Workspace,
    /// Its place in My pets.
    pub entry: OpenEntry,
    /// The project as it was when it was opened, or last kept.
    pub kept: Project,
    /// The same for what was placed in mid-run.
    pub kept_loose: Vec<Placement>,
    /// That, as it was when the learner last chose to leave it out of a file.
    pub declined_loose: Vec<Placement>,
    pub pet: PetId,
    pub place: Place,
    /// What the selected pet is about to think, if it is alive.
    pub trace: Option<Trace>,
    /// The brain's problems, and then its hints.
    pub problems: Vec<Problem>,
    pub followed: Option<Followed>,
    /// The moments to pause at.
    pub watches: Vec<Watch>,
    /// The species that all the above are of.
    edited: SpeciesId,
    /// The brain at the playhead, and the same made ready for editing.
    shown: (Arc<Brain>, Species),
    hints: Option<(Arc<Program>, WorldFeatures, Vec<Problem>)>,
    contest: Contest,
    family_line: FamilyLine,
}

impl Session {
    pub fn new(workspace: Workspace, entry: OpenEntry) -> Self {
        let mut session = Self {
            entry,
            kept: workspace.project(),
            kept_loose: Vec::new(),
            declined_loose: Vec::new(),
            shown: (Arc::clone(workspace.species().brain()), workspace.species_to_edit()),
            edited: workspace.edited(),
            workspace,
            pet: PetId(0),
            place: Place::default(),
            trace: None,
            problems: Vec::new(),
            followed: None,
            watches: Vec::new(),
            hints: None,
            contest: Contest::default(),
            family_line: FamilyLine::default(),
        };
        session.refresh();
        session
    }

    /// Catches up after a tick, an edit or a change of pet.
    pub fn refresh(&mut self) {
        if std::mem::replace(&mut self.edited, self.workspace.edited()) != self.edited {
            (self.place, self.followed, self.watches) = Default::default();
        }
        if !Arc::ptr_eq(&self.shown.0, self.workspace.species().brain()) {
            self.shown = (Arc::clone(self.workspace.species().brain()), self.workspace.species_to_edit());
        }
        let program = Arc::clone(self.species().program());
        if self.world().has_turnover() {
            // On its way, a seek passes ticks at which the pet that it is for is not yet born.
            if !self.workspace.timeline().is_seeking() {
                self.pet = self.family_line.follow(self.workspace.now().world(), self.edited, self.pet);
            }
        } else if self.body().is_none() {
            let pets = || self.workspace.edited_pets();
            self.pet = pets().find(|body| body.is_alive()).or(pets().next()).map_or(self.pet, |body| body.id);
        }
        self.place = Place::of(&program, self.scope());
        self.trace = self.body().and_then(|body| self.workspace.now().watch(body.id));
        let (features, tick) = (self.world_features(), self.world().tick());
        self.contest.observe(&program, self.trace.as_ref(), tick);
        let known =
            self.hints.take().filter(|(hinted, on, _)| Arc::ptr_eq(hinted, &program) && *on == features);
        let hints =
            known.map_or_else(|| compile::hints(self.brain(), &program, features), |(.., hints)| hints);
        let overflowed = self.trace.iter().flat_map(|trace| &trace.overflowed);
        let met = overflowed.map(|slot| Problem::past_a_limit(&program, *slot));
        self.problems = program.problems().iter().cloned().chain(met).chain(hints.iter().cloned()).collect();
        let is_news = |losing: &Problem| {
            hints.iter().all(|hint| (hint.node, &hint.port) != (losing.node, &losing.port))
        };
        self.problems.extend(self.contest.hints().filter(is_news));
        let all = self.workspace.now().revision().species.iter().map(|species| &**species.program());
        self.problems.extend(compile::unmarked_scents(&program, all));
        self.hints = Some((program, features, hints));
    }

    pub fn select(&mut self, pet: PetId) {
        (self.pet, self.family_line.chosen) = (pet, Some(pet));
    }

    /// The living pet that the selected one's story could go on with.
    pub fn heir(&self) -> Option<(&Body, Kinship)> {
        self.family_line.heir(self.world(), self.edited, self.pet)
    }

    /// Where pets come and go, passes from a dead pet to its heir.
    pub fn move_on_from_the_dead(&mut self) {
        if self.world().has_turnover() && !self.body().is_some_and(Body::is_alive) {
            self.pet = self.heir().map_or(self.pet, |(heir, _)| heir.id);
        }
    }

    pub fn world_features(&self) -> WorldFeatures {
        WorldFeatures::from(&*self.workspace.now().revision().world)
    }

    /// Whether a file or a link would lack something that the learner has not been asked about.
    pub fn has_undecided_placements(&self) -> bool {
        self.workspace.has_loose_placements()
            && !self.workspace.loose_placements().eq(self.declined_loose.iter().copied())
    }

    pub fn species(&self) -> &Species {
        &self.shown.1
    }

    pub fn explainer(&self) -> Option<Explainer<'_>> {
        Some(Explainer { species: self.species(), trace: self.trace.as_ref()? })
    }

    /// Runs one tick. If that meets a watch, pauses and returns it.
    pub fn step(&mut self) -> Result<Option<&Watch>, Limit> {
        let glimpses = |now: &Simulation| {
            self.watches.iter().map(|watch| watch.glimpse(now, self.pet)).collect::<Vec<_>>()
        };
        let before = glimpses(self.workspace.now());
        self.workspace.step()?;
        let met = before
            .into_iter()
            .zip(glimpses(self.workspace.now()))
            .position(|(before, after)| Watch::is_met(before, after));
        if met.is_some() {
            self.workspace.playback = Playback::Paused;
        }
        Ok(met.map(|index| &self.watches[index]))
    }

    pub fn brain(&self) -> &Brain {
        self.species().brain()
    }

    /// Whether what is wired to "Pet does" is something that a pet could do.
    pub fn gives_actions(&self) -> bool {
        let program = self.program();
        program.answer().is_some_and(|answer| program.wire_type(answer).shape() == Some(Shape::Actions))
    }

    pub fn program(&self) -> &Program {
        self.species().program()
    }

    pub fn world(&self) -> &World {
        self.workspace.now().world()
    }

    /// The selected pet, which is always of the species that is being edited.
    pub fn body(&self) -> Option<&Body> {
        self.world().body(self.pet).filter(|body| body.species == self.workspace.edited())
    }

    /// The names of the species in the world.
    pub fn species_names(&self) -> Vec<String> {
        self.workspace.now().revision().species.iter().map(|species| species.brain().name.clone()).collect()
    }

    /// The one that is being edited, and then those at work in the world.
    pub fn brains(&self) -> impl Iterator<Item = &Brain> {
        let in_world = self.workspace.now().revision().species.iter().map(|species| &**species.brain());
        std::iter::once(self.brain()).chain(in_world)
    }

    /// The use of an expert that is open on the canvas.
    pub fn scope(&self) -> ScopeId {
        self.place.nearest(self.program())
    }

    pub fn expert_name(&self) -> &str {
        &self.program().scope(self.scope()).expert
    }

    /// The open use if it is of this expert, and otherwise the one nearest to the top.
    pub fn place_of(&self, expert: &str) -> Place {
        if self.expert_name() == expert {
            return self.place.clone();
        }
        Place::of(self.program(), self.program().scope_of(expert).unwrap_or_default())
    }
}
