//! Measures each crowd beside its control, over seeds 1 to 20. Prints the table of docs/signals.md.
//!
//! `cargo bench --no-default-features --bench signals`, with another first seed after `--` if one is wanted.

mod figures;

use std::error::Error;
use std::sync::Arc;

use petworld::internal::files::built_in;
use petworld::internal::sim::{Revision, Simulation, Species, Subject};
use petworld::internal::world::{Measure, Rule, Score, SpeciesId};
use rayon::prelude::*;

use figures::{average, spread};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
/// A measure at each tick from 0.
type Curve = [f64];

const SEEDS: u64 = 20;

struct Trial {
    brain: &'static str,
    title: &'static str,
    measure: Measure,
    ticks: usize,
    rules: &'static [(Rule, f64)],
    /// NaN if what it waits for never comes.
    figure: fn(&Curve) -> f64,
    decimals: usize,
}

fn last(curve: &Curve) -> f64 {
    curve.last().copied().unwrap_or(f64::NAN)
}

fn last_hundred(curve: &Curve) -> f64 {
    average(&curve[curve.len() - 100..])
}

fn tick_of(curve: &Curve, amount: f64) -> f64 {
    curve.iter().position(|it| *it >= amount).map_or(f64::NAN, |tick| tick as f64)
}

fn trials() -> Vec<Trial> {
    let trial = |brain, title, measure, ticks, figure, decimals| Trial {
        brain,
        title,
        measure,
        ticks,
        rules: &[],
        figure,
        decimals,
    };
    let (meals, alive) = (Measure::Score(Score::Meals), Measure::Score(Score::Alive));
    let ill = |title, figure| trial("sniffler", title, Measure::Shows, 800, figure, 0);
    vec![
        trial("ant", "Meals for each ant by tick 500", meals.clone(), 500, last, 2),
        trial("bird", "`order`, over ticks 900 to 1,000", Measure::Order, 1000, last_hundred, 2),
        trial("bird", "`spacing`, over the same", Measure::Spacing, 1000, last_hundred, 2),
        trial(
            "firefly",
            "The most that flash on one tick by tick 1,000 (%)",
            Measure::Shows,
            1000,
            |it| it.iter().copied().fold(0.0, f64::max),
            0,
        ),
        trial(
            "firefly",
            "The first tick at which 90% flash",
            Measure::Shows,
            1000,
            |it| tick_of(it, 90.0),
            0,
        ),
        Trial { decimals: 1, ..ill("Ill at tick 800 (%)", last) },
        ill("Ticks for the first fifth to fall ill", |it| tick_of(it, 20.0)),
        ill("Ticks for the middle fifth", |it| tick_of(it, 60.0) - tick_of(it, 40.0)),
        ill("Ticks for the last fifth", |it| tick_of(it, 100.0) - tick_of(it, 80.0)),
        ill("The tick at which 90% of 200 are ill", |it| tick_of(it, 90.0)),
        Trial { rules: &[(Rule::Pets, 50.0)], ..ill("The same, of 50", |it| tick_of(it, 90.0)) },
        trial("slime", "`spacing` at tick 500", Measure::Spacing, 500, last, 2),
        trial(
            "termite",
            "The fall in `piles` by tick 1,500 (%)",
            Measure::Piles,
            1500,
            |it| 100.0 * (1.0 - last(it) / it[0]),
            0,
        ),
        trial("deer", "Alive at tick 400 (%)", alive, 400, last, 0),
        trial("scout", "The tick of its first meal", meals, 500, |it| tick_of(it, 1.0), 0),
    ]
}

impl Trial {
    /// With the brain's first dial at so many times its value.
    fn result(&self, factor: f64, first_seed: u64) -> Outcome<String> {
        let file = built_in::brain(self.brain)?;
        let (mut brain, mut habitat) = (file.brain, file.made_in.habitat()?);
        brain.dials[0].value *= factor;
        for (rule, value) in self.rules {
            habitat.plan.set(*rule, *value)?;
        }
        let revision = Arc::new(Revision::new(habitat, vec![Species::new(brain)?]));
        let figure = |seed: u64| {
            let (mut run, mut curve) = (Simulation::new(Arc::clone(&revision), seed)?, Vec::new());
            for _ in 0..=self.ticks {
                curve.push(
                    run.meter().read(&self.measure, Subject::Species(SpeciesId(0))).unwrap_or(f64::NAN),
                );
                run.step()?;
            }
            Ok((self.figure)(&curve))
        };
        let figures: Vec<f64> =
            (first_seed..first_seed + SEEDS).into_par_iter().map(figure).collect::<Outcome<_>>()?;
        let known = figures.iter().copied().filter(|figure| !figure.is_nan());
        Ok(match figures.len() - known.clone().count() {
            0 => spread(known, self.decimals),
            never if never == figures.len() => "never".to_owned(),
            never => format!("{}, and never in {never}", spread(known, self.decimals)),
        })
    }
}

fn main() -> Outcome<()> {
    let first_seed: u64 = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1);
    println!("| Brain | Figure | With the effect | Dial at 0 |\n|---|---|---|---|");
    for trial in trials() {
        let (with, without) = (trial.result(1.0, first_seed)?, trial.result(0.0, first_seed)?);
        println!("| `{}` | {} | {with} | {without} |", trial.brain, trial.title);
    }
    Ok(())
}
