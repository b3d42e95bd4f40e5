//! Measures what populations do, over seeds 1 to 20. Prints the table of docs/life.md.
//!
//! `cargo bench --no-default-features --bench life`

mod figures;

use std::error::Error;
use std::sync::Arc;

use petworld::internal::brain::{Brain, Dial};
use petworld::internal::files::built_in;
use petworld::internal::sim::{Habitat, Revision, Simulation, Species, Subject};
use petworld::internal::world::{Build, Measure, Rule, SpeciesId};
use rayon::prelude::*;

use figures::{average, spread};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const SEEDS: u64 = 20;
/// Counts are averaged over this many ticks, which is one wait to breed, so that a wave of births is no peak.
const SMOOTHING: usize = 50;
/// A rise or a fall counts if it is by this factor.
const SWING: f64 = 1.25;
const LONGEST_LAG: usize = 300;

struct Run {
    /// For each species, how many lived at each tick.
    counts: Vec<Vec<f64>>,
    end: Simulation,
}

fn runs(brain: &Brain, world: &str, rules: &[(Rule, f64)], ticks: usize) -> Outcome<Vec<Run>> {
    let mut habitat: Habitat = built_in::world_named(world).ok_or("There is no such world.")??;
    for (rule, value) in rules {
        habitat.plan.set(*rule, *value)?;
    }
    let revision = Arc::new(Revision::new(habitat, vec![Species::new(brain.clone())?]));
    let run = |seed: u64| {
        let mut end = Simulation::new(Arc::clone(&revision), seed)?;
        let mut counts: Vec<Vec<f64>> = vec![Vec::new(); revision.species.len()];
        for _ in 0..ticks {
            end.step()?;
            for (species, counts) in counts.iter_mut().enumerate() {
                counts.extend(end.meter().read(&Measure::Count, Subject::Species(SpeciesId(species))));
            }
        }
        Ok(Run { counts, end })
    };
    (1..=SEEDS).into_par_iter().map(run).collect()
}

/// How many times the count rose by `SWING` and then fell by as much.
fn waves(counts: &[f64]) -> f64 {
    let smooth: Vec<f64> = counts.windows(SMOOTHING).map(average).collect();
    let (mut waves, mut is_rising, mut extreme) = (0.0, false, f64::INFINITY);
    for count in smooth {
        extreme = if is_rising { extreme.max(count) } else { extreme.min(count) };
        // A change of a few pets is luck, however great a share it is.
        if count.max(extreme) >= (count.min(extreme) * SWING).max(count.min(extreme) + 5.0) {
            waves += f64::from(is_rising);
            (is_rising, extreme) = (!is_rising, count);
        }
    }
    waves
}

/// The shift, in ticks, at which the hunters' count best follows the prey's. Below 0, the hunters lead.
fn lag(prey: &[f64], hunters: &[f64]) -> f64 {
    let (usual_prey, usual_hunters) = (average(prey), average(hunters));
    let likeness = |shift: &usize| {
        let pairs = prey[LONGEST_LAG..prey.len() - LONGEST_LAG].iter().zip(&hunters[*shift..]);
        pairs.map(|(prey, hunters)| (prey - usual_prey) * (hunters - usual_hunters)).sum::<f64>()
    };
    let best = (0..=2 * LONGEST_LAG).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.unwrap_or_default() as f64 - LONGEST_LAG as f64
}

fn rabbit(wariness: f64, varies: f64) -> Outcome<Brain> {
    let mut brain = built_in::brain("rabbit")?.brain;
    let dial = brain.dials.get_mut("Wariness").ok_or("The rabbit has no Wariness.")?;
    *dial = Dial { value: wariness, varies, ..*dial };
    brain.give_dials_streams();
    Ok(brain)
}

fn at_the_end(runs: &[Run], measure: &Measure) -> String {
    spread(runs.iter().filter_map(|run| run.end.meter().read(measure, Subject::Species(SpeciesId(0)))), 2)
}

fn main() -> Outcome<()> {
    println!("| Trial | Result |\n|---|---|");
    for regrowth in [120.0, 240.0] {
        let alone = runs(&rabbit(2.0, 0.0)?, "field", &[(Rule::GrassRegrowth, regrowth)], 3000)?;
        let level =
            |from: usize| spread(alone.iter().map(|run| average(&run.counts[0][from..from + 1000])), 0);
        println!(
            "| Rabbits alone, `grass_regrowth` {regrowth} | {} over the second 1,000 ticks, and {} over the third |",
            level(1000),
            level(2000)
        );
    }
    for wariness in [2.0, 0.0] {
        let woods = runs(&rabbit(wariness, 0.0)?, "woods", &[], 5000)?;
        let [rabbits, foxes] =
            [0, 1].map(|species| spread(woods.iter().map(|run| waves(&run.counts[species])), 0));
        let lags = spread(woods.iter().map(|run| lag(&run.counts[0], &run.counts[1])), 0);
        println!(
            "| `woods`, Wariness {wariness} | {rabbits} waves of rabbits and {foxes} of foxes, which follow by {lags} ticks |"
        );
    }
    for wariness in [0.0, 1.0, 2.0, 3.0] {
        let island = runs(&rabbit(wariness, 0.0)?, "island", &[], 3000)?;
        let lasted =
            island.iter().filter(|run| run.counts.iter().all(|counts| counts.last() > Some(&0.0))).count();
        println!("| `island`, Wariness {wariness} | Both last in {lasted} of {SEEDS} |");
    }
    for (world, varies) in [("woods", 0.3), ("field", 0.3), ("woods", 0.0)] {
        let runs = runs(&rabbit(1.0, varies)?, world, &[(Rule::Newcomers, 0.01)], 5000)?;
        let wariness = at_the_end(&runs, &Measure::Dial("Wariness".to_owned()));
        println!("| Wariness from 1, `varies` {varies}, in `{world}` with newcomers | {wariness} |");
    }
    for (cost, speed_varies) in [(0.0, 0.1), (3.0, 0.1), (3.0, 0.0)] {
        let brain = Brain { build: Build { speed_varies, ..Build::USUAL }, ..rabbit(2.0, 0.0)? };
        let speed = at_the_end(&runs(&brain, "field", &[(Rule::StepCost, cost)], 4000)?, &Measure::Speed);
        println!("| Speed from 1, `speed_varies` {speed_varies}, `step_cost` {cost} | {speed} |");
    }
    Ok(())
}
