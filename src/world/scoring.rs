//! Keeps count, through one run, of all that a goal can ask about.

use super::{Aim, Body, Goal, Happening, Headcount, Score, SpeciesId, Tick, World, nest};

/// What a body's own tally leaves out.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    hits: u64,
    ticks_at_home: u64,
    strayed: f64,
}

/// A count for each pet.
#[derive(Clone, Debug)]
pub struct Scorer {
    counts: Vec<Count>,
    /// How long the run is meant to be, which a death does not shorten.
    ticks: Tick,
}

fn mean(amounts: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = amounts.fold((0.0, 0_u32), |(sum, count), amount| (sum + amount, count + 1));
    sum / f64::from(count.max(1))
}

fn percent(is_so: bool) -> f64 {
    100.0 * f64::from(is_so)
}

impl Scorer {
    pub fn new(world: &World, goal: &Goal) -> Self {
        Self { counts: vec![Count::default(); world.bodies().len()], ticks: goal.ticks }
    }

    /// Called after each tick.
    pub fn note(&mut self, world: &World) {
        let hits = world.events().iter().filter(|event| event.happening == Happening::WasHit);
        hits.for_each(|event| self.counts[event.pet.index()].hits += 1);
        for body in world.living() {
            let count = &mut self.counts[body.id.index()];
            count.strayed = count.strayed.max(body.at.distance(body.home.centre()));
            count.ticks_at_home += u64::from(nest::is_inside(body.home, body.at.square()));
        }
    }

    /// The average over a species' pets.
    pub fn mean(&self, score: Score, species: SpeciesId, world: &World) -> f64 {
        mean(self.scores(score, species, world).into_iter())
    }

    /// The percentage of a species' pets that, each taken alone, meet every aim.
    pub fn success(&self, aims: &[Aim], species: SpeciesId, world: &World) -> f64 {
        let mut has_met: Vec<bool> = world.pets_of(species).map(|_| true).collect();
        for aim in aims {
            let scores = self.scores(aim.score, species, world);
            has_met.iter_mut().zip(scores).for_each(|(has_met, score)| *has_met &= aim.is_met_by(score));
        }
        mean(has_met.into_iter().map(percent))
    }

    fn scores(&self, score: Score, species: SpeciesId, world: &World) -> Vec<f64> {
        let each = |amount: &dyn Fn(&Body, Count) -> f64| {
            world.pets_of(species).map(|body| amount(body, self.counts[body.id.index()])).collect()
        };
        match score {
            Score::Alive => each(&|body, _| percent(body.is_alive())),
            Score::Nests => each(&|body, _| percent(body.tally.finished_a_nest)),
            Score::NestKept => each(&|body, _| percent(body.is_alive() && body.nest_is_finished)),
            Score::Meals => each(&|body, _| body.tally.meals as f64),
            Score::Attacks => each(&|body, _| body.tally.attacks as f64),
            Score::Thefts => each(&|body, _| body.tally.thefts as f64),
            Score::Hits => each(&|_, count| count.hits as f64),
            Score::Straying => each(&|_, count| count.strayed),
            Score::TimeAtHome => each(&|_, count| 100.0 * count.ticks_at_home as f64 / self.ticks as f64),
            Score::TreeDistance => {
                let trees = world.ground().trees();
                each(&|body, _| {
                    trees.iter().map(|it| it.square.centre().distance(body.at)).fold(f64::INFINITY, f64::min)
                })
            }
            Score::MonstersAlive => {
                let residents =
                    world.bodies().iter().filter(|it| world.kin[it.species.0].headcount != Headcount::Guest);
                let alive = mean(residents.map(|body| percent(body.is_alive())));
                each(&|_, _| alive)
            }
        }
    }
}
