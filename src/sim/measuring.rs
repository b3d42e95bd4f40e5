//! Reads any measure from a simulation. Reading never alters the run.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::{Revision, Simulation, Species};
use crate::brain::NodeId;
use crate::compile::ScopeId;
use crate::nodes::Slot;
use crate::text::{fold, nearest};
use crate::value::{Scalar, WireType};
use crate::world::{Body, Departed, Measure, MeasureError, PetId, Point, Score, SpeciesId, Square, Tick};

/// Whose measure is wanted. For a pet, a measure that no single pet has is that of its species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Species(SpeciesId),
    Pet(PetId),
}

/// A simulation at one tick, ready to be measured.
#[derive(Clone, Copy)]
pub struct Meter<'a> {
    state: &'a Simulation,
    /// What "time at home" is a share of.
    ticks: Tick,
}

pub(super) fn percent(is_so: bool) -> f64 {
    100.0 * f64::from(is_so)
}

/// Of equal amounts it is exactly that amount, which a sum would blur.
pub fn mean(amounts: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut amounts = amounts.into_iter();
    let first = amounts.next()?;
    let (mut sum, mut count, mut are_equal) = (first, 1.0, true);
    for amount in amounts {
        sum += amount;
        count += 1.0;
        are_equal &= amount == first;
    }
    Some(if are_equal { first } else { sum / count })
}

impl Simulation {
    pub fn meter(&self) -> Meter<'_> {
        Meter { state: self, ticks: self.world().tick() }
    }

    /// `None` if there is no such pet or species in this world.
    pub fn species_in(&self, subject: Subject) -> Option<SpeciesId> {
        match subject {
            Subject::Species(species) => Some(species).filter(|it| it.0 < self.revision().species.len()),
            Subject::Pet(pet) => Some(self.world().body(pet)?.species),
        }
    }
}

impl Meter<'_> {
    /// For a run that is meant to be this long, which a death does not shorten.
    pub fn out_of(self, ticks: Tick) -> Self {
        Self { ticks, ..self }
    }

    pub fn read(self, measure: &Measure, subject: Subject) -> Option<f64> {
        let world = self.state.world();
        let species = self.state.species_in(subject)?;
        let living = || world.pets_of(species).filter(|body| body.is_alive());
        let amount = match (measure, subject) {
            (Measure::Count, _) => living().count() as f64,
            (Measure::Order, _) => {
                let along = |part: fn(Point) -> f64| mean(living().map(|body| part(body.facing.way())));
                Point::new(along(|way| way.x)?, along(|way| way.y)?).length().min(1.0)
            }
            (Measure::Trees, _) => world.ground().tree_count() as f64,
            (Measure::Food, _) => world.ground().trees().iter().map(|tree| tree.meals).sum::<f64>() + 0.0,
            (Measure::Piles, _) => count_piles(&world.ground().rocks()) as f64,
            (Measure::Grass, _) => world.ground().grass().grown_count() as f64,
            (Measure::Born, _) => world.census(species).born as f64,
            (Measure::Eaten, _) => world.census(species).eaten as f64,
            (Measure::Score(score), Subject::Species(_)) => self.mean_score(*score, species)?,
            (Measure::Spacing, Subject::Pet(pet)) => {
                let body = world.body(pet).filter(|body| body.is_alive())?;
                living().filter(|it| it.id != pet).map(|it| it.at.distance(body.at)).reduce(f64::min)?
            }
            (_, Subject::Pet(pet)) => self.of_bodies(measure, &[world.body(pet)?]).pop()??,
            (_, Subject::Species(_)) => mean(self.of_each_pet(measure, species).filter_map(|(_, it)| it))?,
        };
        Some(amount).filter(|amount| amount.is_finite())
    }

    /// Over all of a species' pets, even those whose bodies are no longer kept.
    pub(super) fn mean_score(self, score: Score, species: SpeciesId) -> Option<f64> {
        let Departed { pets, nests, tally } = self.state.world().census(species).departed;
        let kept = self.of_each_pet(&Measure::Score(score), species).filter_map(|(_, amount)| amount);
        let departed = match score {
            _ if pets == 0 => return mean(kept),
            Score::MonstersAlive => return Some(self.residents_alive()),
            // Where the long dead lay is not kept.
            Score::TreeDistance => return mean(kept),
            Score::Alive | Score::NestKept => 0.0,
            Score::Nests => 100.0 * nests as f64,
            Score::Meals => tally.meals as f64,
            Score::Attacks => tally.attacks as f64,
            Score::Hits => tally.hits_taken as f64,
            Score::Thefts => tally.thefts as f64,
            Score::Straying => tally.furthest_from_home,
            Score::TimeAtHome => 100.0 * tally.ticks_at_home as f64 / self.ticks as f64,
        };
        let (sum, count) = kept.fold((departed, pets), |(sum, count), amount| (sum + amount, count + 1));
        Some(sum / count as f64)
    }

    /// As a percentage of all that have lived.
    fn residents_alive(self) -> f64 {
        let (world, species) = (self.state.world(), &self.state.revision().species);
        let residents = (0..species.len()).filter(|index| !species[*index].is_guest());
        let departed: u64 = residents.map(|index| world.census(SpeciesId(index)).departed.pets).sum();
        let kept = || world.bodies().iter().filter(|body| !self.state.species_of(body).is_guest());
        let (alive, all) = (kept().filter(|body| body.is_alive()).count(), kept().count() as u64 + departed);
        100.0 * alive as f64 / all.max(1) as f64
    }

    /// A value for each of a species' pets, living or dead. With no tree, `tree distance` is infinite here.
    pub fn of_each_pet(
        self,
        measure: &Measure,
        species: SpeciesId,
    ) -> impl Iterator<Item = (PetId, Option<f64>)> + use<> {
        let bodies: Vec<&Body> = self.state.world().pets_of(species).collect();
        Vec::from_iter(bodies.iter().map(|body| body.id)).into_iter().zip(self.of_bodies(measure, &bodies))
    }

    /// The bodies are all of one species.
    pub(super) fn of_bodies(self, measure: &Measure, bodies: &[&Body]) -> Vec<Option<f64>> {
        let Some(first) = bodies.first() else { return Vec::new() };
        let (world, species) = (self.state.world(), self.state.species_of(first));
        let living = |amount: &dyn Fn(&Body) -> Option<f64>| {
            bodies.iter().map(|body| if body.is_alive() { amount(body) } else { None }).collect()
        };
        match measure {
            Measure::Hunger => living(&|body| Some(body.hunger)),
            Measure::Fear => living(&|body| Some(world.senses(body).fear())),
            Measure::Injury => living(&|body| Some(body.injury)),
            Measure::X => living(&|body| Some(body.at.x)),
            Measure::Y => living(&|body| Some(body.at.y)),
            Measure::Score(Score::TimeAtHome) if self.ticks == 0 => vec![None; bodies.len()],
            Measure::Score(score) => self.scores(*score, bodies).into_iter().map(Some).collect(),
            Measure::Wire(path) => living(&|body| self.wire(body, species.wire_at(path)?)),
            Measure::Dial(name) => {
                let name = species.dial_named(name);
                living(&|body| self.state.dial_of(body, name?))
            }
            Measure::Age => living(&|body| Some(body.age() as f64)),
            Measure::Shows => living(&|body| Some(body.shows)),
            Measure::Speed => living(&|body| Some(world.build_of(body).speed)),
            Measure::Sight => living(&|body| Some(world.build_of(body).sight)),
            Measure::Spacing => spacings(bodies),
            Measure::Count
            | Measure::Order
            | Measure::Trees
            | Measure::Food
            | Measure::Piles
            | Measure::Grass
            | Measure::Born
            | Measure::Eaten => {
                vec![self.read(measure, Subject::Species(first.species)); bodies.len()]
            }
        }
    }

    fn wire(self, body: &Body, slot: Slot) -> Option<f64> {
        let trace = self.state.watch(body.id).filter(|trace| trace.is_worked_out(slot))?;
        let value = trace.value(slot);
        match (self.state.species_of(body).program().wire_type(slot), value.scalar()) {
            (WireType::Ranking(_) | WireType::Each(..), _) => Some(value.entries().len() as f64),
            (_, Scalar::Number(number)) => Some(number),
            (_, Scalar::YesNo(answer)) => Some(percent(answer)),
            (_, Scalar::Nothing) => None,
        }
    }

    fn scores(self, score: Score, bodies: &[&Body]) -> Vec<f64> {
        let world = self.state.world();
        let each = |amount: &dyn Fn(&Body) -> f64| bodies.iter().map(|body| amount(body)).collect();
        match score {
            Score::Alive => each(&|body| percent(body.is_alive())),
            Score::Nests => each(&|body| percent(body.tally.finished_a_nest)),
            Score::NestKept => each(&|body| percent(body.is_alive() && body.nest_is_finished)),
            Score::Meals => each(&|body| body.tally.meals as f64),
            Score::Attacks => each(&|body| body.tally.attacks as f64),
            Score::Thefts => each(&|body| body.tally.thefts as f64),
            Score::Hits => each(&|body| body.tally.hits_taken as f64),
            Score::Straying => each(&|body| body.tally.furthest_from_home),
            Score::TimeAtHome => each(&|body| 100.0 * body.tally.ticks_at_home as f64 / self.ticks as f64),
            Score::TreeDistance => {
                let nearest = |at: Point| Some(world.ground().nearest_tree(at)?.square.centre().distance(at));
                each(&|body| nearest(body.at).unwrap_or(f64::INFINITY))
            }
            Score::MonstersAlive => {
                vec![self.residents_alive(); bodies.len()]
            }
        }
    }
}

/// From each living body to the nearest other. Sorted from left to right, the search can stop early.
fn spacings(bodies: &[&Body]) -> Vec<Option<f64>> {
    let mut order: Vec<usize> = (0..bodies.len()).filter(|index| bodies[*index].is_alive()).collect();
    order.sort_by(|a, b| bodies[*a].at.x.total_cmp(&bodies[*b].at.x));
    let mut spacings: Vec<Option<f64>> = vec![None; bodies.len()];
    for (rank, index) in order.iter().enumerate() {
        let (at, mut least) = (bodies[*index].at, f64::INFINITY);
        let sides: [&mut dyn Iterator<Item = &usize>; 2] =
            [&mut order[..rank].iter().rev(), &mut order[rank + 1..].iter()];
        for side in sides {
            for other in side.map(|other| bodies[*other].at) {
                if (other.x - at.x).abs() >= least {
                    break;
                }
                least = least.min(other.distance(at));
            }
        }
        spacings[*index] = least.is_finite().then_some(least);
    }
    spacings
}

fn count_piles(rocks: &[Square]) -> usize {
    const ONWARD: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
    let indices: FxHashMap<(i32, i32), usize> = rocks.iter().map(|it| (it.column, it.row)).zip(0..).collect();
    let (mut piles, mut count): (UnionFind<usize>, usize) = (UnionFind::new(rocks.len()), rocks.len());
    for (index, rock) in rocks.iter().enumerate() {
        for other in
            ONWARD.iter().filter_map(|(right, down)| indices.get(&(rock.column + right, rock.row + down)))
        {
            count -= usize::from(piles.union(index, *other));
        }
    }
    count
}

impl Species {
    /// The wire that `inspect` keys by these ids.
    pub fn wire_at(&self, path: &[u32]) -> Option<Slot> {
        let (program, (last, uses)) = (self.program(), path.split_last()?);
        let inner = |scope: ScopeId, id: &u32| program.scope(scope).inner.get(&NodeId(*id)).copied();
        program.scope(uses.iter().try_fold(ScopeId::TOP, inner)?).slot(NodeId(*last))
    }

    /// The dial's name as the brain spells it.
    fn dial_named(&self, name: &str) -> Option<&str> {
        self.brain().dials.keys().map(String::as_str).find(|known| fold(known) == fold(name))
    }

    /// False for a wire or a dial that its brain lacks.
    pub fn has(&self, measure: &Measure) -> bool {
        match measure {
            Measure::Wire(path) => self.wire_at(path).is_some(),
            Measure::Dial(name) => self.dial_named(name).is_some(),
            _ => true,
        }
    }

    /// Whether the measure is a share of something, from 0 to 100.
    pub fn is_percentage(&self, measure: &Measure) -> bool {
        match measure {
            Measure::Score(score) => score.is_percentage(),
            Measure::Wire(path) => {
                self.wire_at(path).is_some_and(|it| self.program().wire_type(it) == WireType::YES_NO)
            }
            _ => false,
        }
    }

    fn own_measures(&self) -> impl Iterator<Item = Measure> {
        let paths = self.program().slots().filter_map(|slot| self.program().path_to(slot));
        let wires = paths.map(|path| Measure::Wire(path.iter().map(|id| id.0).collect()));
        self.brain().dials.keys().cloned().map(Measure::Dial).chain(wires)
    }
}

/// Refuses a wire or a dial that none of these species has.
pub fn check_measure<'a>(
    measure: &Measure,
    species: impl Iterator<Item = &'a Species> + Clone,
) -> Result<(), MeasureError> {
    if species.clone().any(|it| it.has(measure)) {
        return Ok(());
    }
    let known: Vec<Measure> = species.flat_map(Species::own_measures).collect();
    let guess = match measure {
        // The likeliest slip is to leave out the experts that a node is inside.
        Measure::Wire(path) => {
            known.iter().find(|it| matches!(it, Measure::Wire(known) if known.last() == path.last())).cloned()
        }
        Measure::Dial(name) => {
            let dials = known
                .iter()
                .filter_map(|it| if let Measure::Dial(name) = it { Some(name.as_str()) } else { None });
            nearest(name, dials).map(Measure::Dial)
        }
        _ => None,
    };
    Err(MeasureError::NotInBrain { measure: measure.clone(), guess })
}

impl Revision {
    pub fn species_named(&self, name: &str) -> Option<SpeciesId> {
        self.species.iter().position(|species| fold(&species.brain().name) == fold(name)).map(SpeciesId)
    }
}
