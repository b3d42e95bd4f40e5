//! Whatever makes a run faster must leave it the same run.

use petworld::internal::sim::Simulation;
use petworld::internal::world::PetId;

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

#[test]
fn a_tick_that_is_spread_over_many_frames_ends_as_a_whole_one_does() {
    let mut world = meadow();
    world.scale(30.0).unwrap();
    let mut whole = simulation(world, [shipped("classic")], 1);
    let (mut spread, mut frames) = (whole.clone(), 0);
    while !spread.get_ready(&mut || false) {
        frames += 1;
        assert_eq!(spread.watch(PetId(0)), whole.watch(PetId(0)), "the thoughts so far must not show");
    }
    assert!(frames > 50, "{frames}");
    advance(&mut whole, 40);
    advance(&mut spread, 40);
    assert_eq!(spread.report(), whole.report());
    assert_eq!(spread.mind(PetId(299)), whole.mind(PetId(299)));
    assert!(spread.get_ready(&mut || false), "a tick that is known to be quick is not spread");
}
