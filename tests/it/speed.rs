//! Whatever makes a run faster must leave it the same run.

use petworld::internal::sim::Simulation;

use crate::support::*;
use crate::twins::{Classic, Forager, Pack, Twin};

fn check_twin<T: Twin>() {
    for seed in 0..4 {
        let mut wired = simulation(meadow(), [shipped(T::NAME)], seed);
        let mut world = wired.world().clone();
        let mut pack = Pack::<T>::new(&world, seed);
        for tick in 0..2000 {
            advance(&mut wired, 1);
            pack.step(&mut world);
            for (by_hand, by_wire) in world.bodies().iter().zip(wired.world().bodies()) {
                assert_eq!(by_hand, by_wire, "seed {seed}, tick {tick}");
            }
        }
        assert_eq!(world.fingerprint(), wired.world().fingerprint());
    }
}

#[test]
fn the_hand_written_twins_act_as_the_wired_brains_do() {
    check_twin::<Forager>();
    check_twin::<Classic>();
}

#[test]
fn a_crowd_runs_alike_on_one_thread_and_on_three() {
    let mut world = meadow();
    world.scale(60.0).unwrap();
    let hash_on = |threads: usize| {
        let mut crowd: Simulation = simulation(world.clone(), [shipped("classic")], 1);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| advance(&mut crowd, 200));
        crowd.report()
    };
    assert_eq!(hash_on(1), hash_on(3));
}
