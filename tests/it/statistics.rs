//! Intervals hold the truth, and verdicts are not fooled by luck.

use petworld::internal::lab::*;
use petworld::internal::world::Scoring;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::support::*;

const TRIALS: usize = 4000;

/// The pass rate of a run of so many pets, whose luck is each their own.
fn runs(dice: &mut Pcg64Mcg, rate: f64, pets: usize, seeds: usize) -> Vec<f64> {
    let mut run = || (0..pets).filter(|_| dice.random_bool(rate)).count() as f64 * 100.0 / pets as f64;
    (0..seeds).map(|_| run()).collect()
}

#[test]
fn the_interval_holds_the_true_rate_and_equal_brains_are_seldom_called_different() {
    let dice = &mut Pcg64Mcg::seed_from_u64(1);
    for (rate, pets) in [0.02, 0.5, 0.98].into_iter().flat_map(|rate| [(rate, 1), (rate, 10)]) {
        for seeds in [10, 30, 100] {
            let (mut held, mut called) = (0, 0);
            for _ in 0..TRIALS {
                let (ours, theirs) = (runs(dice, rate, pets, seeds), runs(dice, rate, pets, seeds));
                let estimate = Estimate::of(ours.iter().copied(), Unit::Percent);
                held +=
                    usize::from((estimate.low.unwrap()..=estimate.high.unwrap()).contains(&(rate * 100.0)));
                let gains = ours.iter().zip(theirs).map(|(ours, theirs)| ours - theirs);
                called += usize::from(Verdict::of(gains, Evidence::Whole) != Some(Verdict::TooClose));
            }
            let [held, called] = [held, called].map(|count| 100.0 * count as f64 / TRIALS as f64);
            println!("rate {rate}, {pets} pets, {seeds} seeds: held {held}%, called different {called}%");
            // Exactly 5% would give 5, give or take 0.35.
            assert!(held >= 92.0 && called <= 6.0, "{rate} {pets} {seeds}: {held} {called}");
        }
    }
}

#[test]
fn the_figures_are_those_of_the_tables() {
    // Their deviation is 2.1381, and t for 7 degrees of freedom is 2.3646.
    let plain = Estimate::of([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter(), Unit::Number);
    assert_eq!(plain.to_string(), "5 (3.21 to 6.79)");
    assert_eq!(Estimate::of([100.0; 10].into_iter(), Unit::Percent).to_string(), "100% (68% to 100%)");
    assert_eq!(Estimate::of([].into_iter(), Unit::Percent).mean, None);
}

#[test]
fn a_few_runs_that_agree_prove_nothing_and_no_runs_give_no_verdict() {
    let verdict = |gains: &[f64]| Verdict::of(gains.iter().copied(), Evidence::Whole);
    assert_eq!(verdict(&[10.0; 5]), Some(Verdict::TooClose));
    assert_eq!(verdict(&[10.0; 6]), Some(Verdict::Better));
    assert_eq!(verdict(&[0.0; 50]), Some(Verdict::TooClose));
    assert_eq!(verdict(&[]), None);
}

#[test]
fn the_matches_of_one_seed_count_once() {
    let mut world = meadow();
    world.goal.ticks = 50;
    let config = TournamentConfig {
        world: world.into(),
        format: Format::Pairs,
        pets: 1,
        seeds: 1..2,
        scoring: Scoring::PassMark,
    };
    let brains = ["idle", "forager", "classic"].map(shipped).into();
    let tournament = Tournament::new(brains, config, Parallelism::Caller).unwrap().finished().unwrap();
    let score = tournament.league()[0].score;
    assert_eq!((tournament.matches().len(), score.runs, score.margin), (6, 1, None));
}
