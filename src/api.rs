//! The public API: load a brain, run a world, read a wire. All that is here is promised for good,
//! so it wraps the engine's types instead of showing them.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use crate::files::{self, Contents, built_in};
use crate::sim::{self, Habitat, Inspection, Report, Revision, Species, Subject, Tracker, check_measure};
use crate::world::{Measure, Metric, PetId, Rule, SpeciesId};

/// Why something could not be loaded or run. It displays as plain words that say what to do next.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    fn from_cause(cause: impl Display) -> Self {
        Self { message: cause.to_string() }
    }
}

/// A compiled brain. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Brain(Species);

impl Brain {
    /// One of the brains that ship with Petworld, such as `forager` or `classic`.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        Self::compile(built_in::brain(name))
    }

    /// Reads a brain file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::compile(files::load_brain(path.as_ref()))
    }

    /// Reads the text of a brain file.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::compile(files::read_brain("brain", text))
    }

    fn compile(file: Result<files::BrainFile, files::FileError>) -> Result<Self, Error> {
        Species::new(file.map_err(Error::from_cause)?.brain).map(Self).map_err(Error::from_cause)
    }

    /// The name that its pets go by.
    pub fn name(&self) -> &str {
        &self.0.brain().name
    }

    /// What is wrong with the brain, in words. It runs anyway: a node with a problem gives nothing.
    pub fn problems(&self) -> Vec<String> {
        self.0.program().problems().iter().map(|problem| problem.describe(self.0.brain())).collect()
    }
}

/// The rules of a world, with its map and the species that live in it, if it has any.
#[derive(Clone, Debug)]
pub struct World(Habitat);

impl World {
    /// One of the worlds that ship with Petworld, such as `meadow` or `garden`.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        built_in::world_named(name)
            .unwrap_or_else(|| Err(files::no_such_name(name)))
            .map(Self)
            .map_err(Error::from_cause)
    }

    /// Reads a world file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        files::load_world(path.as_ref()).map(|file| Self(file.habitat)).map_err(Error::from_cause)
    }

    /// Reads the text of a world file.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let file = Contents::read("world", text.as_bytes()).and_then(|contents| contents.into_world("world"));
        file.map(|file| Self(file.habitat)).map_err(Error::from_cause)
    }

    /// Changes one rule, such as `pets` or `sight`.
    pub fn set(&mut self, rule: &str, value: f64) -> Result<(), Error> {
        Rule::named(rule).and_then(|rule| self.0.plan.set(rule, value)).map_err(Error::from_cause)
    }
}

/// A brain with its world and its seed, as the editor saves it. Cheap to clone.
///
/// [`Brain::load`] and [`World::load`] read the same file, for one part of it.
#[derive(Clone, Debug)]
pub struct Project(sim::Project);

impl Project {
    /// Reads a project file, or a link to a project.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        let project = Contents::load(path.as_ref()).and_then(|contents| contents.into_project(&name));
        project.map(Self).map_err(Error::from_cause)
    }

    /// Reads the text of a project file.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let project = Contents::read("project", text.as_bytes()).and_then(|it| it.into_project("project"));
        project.map(Self).map_err(Error::from_cause)
    }

    /// The project's own world at tick 0, on its own seed: the run that the editor shows.
    pub fn start(&self) -> Result<Simulation, Error> {
        let revision = Arc::new(self.0.compile().map_err(Error::from_cause)?);
        sim::Simulation::new(revision, self.0.seed).map(Simulation).map_err(Error::from_cause)
    }
}

/// Pets living in a world. A clone is a snapshot that can run on by itself.
#[derive(Clone, Debug)]
pub struct Simulation(sim::Simulation);

impl Simulation {
    /// A world at tick 0, with one species for each brain, and then the world's own. The same arguments give the same run.
    pub fn new(world: &World, brains: &[Brain], seed: u64) -> Result<Self, Error> {
        let revision = Revision::new(world.0.clone(), brains.iter().map(|brain| brain.0.clone()).collect());
        sim::Simulation::new(Arc::new(revision), seed).map(Self).map_err(Error::from_cause)
    }

    /// Runs so many ticks. Fails only if the pets' memories outgrow their limit.
    pub fn advance(&mut self, ticks: u64) -> Result<(), Error> {
        self.0.run_out(ticks).map_err(Error::from_cause)
    }

    /// How many ticks have been run.
    pub fn tick(&self) -> u64 {
        self.0.world().tick()
    }

    /// How each species and each pet has fared.
    pub fn report(&self) -> Report {
        self.0.report()
    }

    /// What a pet is about to think, unless it is dead or there is no such pet. Never alters the run.
    pub fn inspect(&self, pet: u32) -> Option<Inspection> {
        self.0.inspect(PetId(pet))
    }

    /// A measure such as `hunger`, `piles` or `wire:9/14`, as `petworld trace` gives it at this tick. Species
    /// count from 0, in the order of the report. `None` if it has no value. Never alters the run.
    pub fn measure(&self, name: &str, species: usize) -> Result<Option<f64>, Error> {
        self.read(name, Subject::Species(SpeciesId(species)))
    }

    /// The same for one pet.
    pub fn measure_pet(&self, name: &str, pet: u32) -> Result<Option<f64>, Error> {
        self.read(name, Subject::Pet(PetId(pet)))
    }

    /// Runs so many ticks, and scores a species over them as `petworld compare --measure` does: by `meals`
    /// at the end, by `mean hunger`, or by the first tick of `until nests>=100`.
    pub fn advance_and_score(
        &mut self,
        ticks: u64,
        name: &str,
        species: usize,
    ) -> Result<Option<f64>, Error> {
        let metric: Metric = name.parse().map_err(Error::from_cause)?;
        self.check(&metric.measure)?;
        let mut tracker = Tracker::new(metric, SpeciesId(species), &self.0);
        for _ in 0..ticks {
            self.advance(1)?;
            tracker.note(&self.0);
        }
        Ok(tracker.value(&self.0, self.tick()))
    }

    fn read(&self, name: &str, subject: Subject) -> Result<Option<f64>, Error> {
        let measure: Measure = name.parse().map_err(Error::from_cause)?;
        self.check(&measure)?;
        Ok(self.0.meter().read(&measure, subject))
    }

    fn check(&self, measure: &Measure) -> Result<(), Error> {
        check_measure(measure, self.0.revision().species.iter()).map_err(Error::from_cause)
    }
}
