//! Keeps count, through one run, of all that a goal can ask about the first species.

use super::Score;
use crate::world::{Body, Happening, SpeciesId, Tick, World, nest};

#[derive(Clone, Debug, Default)]
pub(super) struct Scorer {
    hits: u64,
    ticks_at_home: u64,
    /// For each of the pets, the furthest that it has been from home.
    strayed: Vec<f64>,
}

fn pets(world: &World) -> impl Iterator<Item = &Body> {
    world.bodies().iter().filter(|body| body.species == SpeciesId(0))
}

impl Scorer {
    pub fn is_anyone_alive(world: &World) -> bool {
        pets(world).any(Body::is_alive)
    }

    /// Called after each tick.
    pub fn note(&mut self, world: &World) {
        let hit = world.events().iter().filter(|event| event.happening == Happening::WasHit);
        self.hits +=
            hit.filter(|event| world.bodies()[event.pet.index()].species == SpeciesId(0)).count() as u64;
        self.strayed.resize(pets(world).count(), 0.0);
        for (body, strayed) in pets(world).zip(&mut self.strayed).filter(|(body, _)| body.is_alive()) {
            *strayed = strayed.max(body.at.distance(body.home.centre()));
            self.ticks_at_home += u64::from(nest::is_inside(body.home, body.at.square()));
        }
    }

    /// `ticks` is how long the run was meant to be, which a death does not shorten.
    pub fn score(&self, score: Score, world: &World, ticks: Tick) -> f64 {
        let count = pets(world).count().max(1) as f64;
        let mean = |amount: &dyn Fn(&Body) -> f64| pets(world).map(amount).sum::<f64>() / count;
        let percent = |is_so: fn(&Body) -> bool| mean(&|body| if is_so(body) { 100.0 } else { 0.0 });
        match score {
            Score::Alive => percent(Body::is_alive),
            Score::Nests => percent(|body| body.tally.finished_a_nest),
            Score::Meals => mean(&|body| body.tally.meals as f64),
            Score::Attacks => mean(&|body| body.tally.attacks as f64),
            Score::Thefts => mean(&|body| body.tally.thefts as f64),
            Score::Hits => self.hits as f64 / count,
            Score::Straying => self.strayed.iter().sum::<f64>() / count,
            Score::TimeAtHome => 100.0 * self.ticks_at_home as f64 / count / ticks as f64,
            Score::TreeDistance => {
                let trees = world.ground().trees();
                mean(&|body| {
                    trees.iter().map(|it| it.square.centre().distance(body.at)).fold(f64::INFINITY, f64::min)
                })
            }
        }
    }
}
