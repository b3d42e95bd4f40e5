//! Generated brains, each with what release 1 made of it: the world's hash, every wire, and the count of work.

use petworld::internal::digest::Digest;
use petworld::internal::mind::Trace;
use petworld::internal::nodes::Slot;
use petworld::internal::sim::{Habitat, Species};
use petworld::internal::world::{Base, Rule, WorldPlan};

use crate::support::*;

const TICKS: u64 = 150;
const TICKS_BETWEEN_LOOKS: u64 = 15;

fn habitat(name: &str) -> Habitat {
    let (base, rules): (Base, &[(Rule, f64)]) = match name {
        "meadow" => (Base::Meadow, &[(Rule::Trees, 40.0)]),
        "strides" => (Base::Meadow, &[(Rule::Speed, 2.5), (Rule::View, 200.0), (Rule::Reach, 3.0)]),
        "creeps" => (Base::Meadow, &[(Rule::Speed, 0.5), (Rule::View, 30.0), (Rule::Sight, 70.0)]),
        _ => (Base::Plains, &[(Rule::Speed, 1.0)]),
    };
    let mut plan = WorldPlan::new(base);
    plan.set(Rule::Pets, 6.0).unwrap();
    for (rule, value) in rules {
        plan.set(*rule, *value).unwrap();
    }
    Habitat { plan, residents: vec![Species::new(shipped("decider")).unwrap().residing(4)] }
}

fn with_wire(digest: Digest, trace: &Trace, slot: Slot) -> Digest {
    let value = trace.value(slot);
    let amount = |scalar: petworld::internal::value::Scalar| scalar.amount().unwrap_or(-0.123);
    value.entries().iter().fold(digest.with_number(amount(value.scalar())), |digest, entry| {
        let digest = entry.key().stir_into(digest).with_number(entry.weight).with(entry.sensed);
        digest.with_number(amount(value.scalar_for(entry)))
    })
}

/// The world's hash, a digest of the wires, and the work that the watched thoughts took.
pub fn outcome(world: &str, seed: u64, outline: &str) -> (u64, u64, u64) {
    let mut simulation = simulation(habitat(world), [brain(outline)], seed);
    let (mut wires, mut work) = (Digest::new(), 0);
    for _ in 0..TICKS / TICKS_BETWEEN_LOOKS {
        advance(&mut simulation, TICKS_BETWEEN_LOOKS);
        for body in simulation.world().living() {
            let (program, trace) =
                (simulation.species_of(body).program(), simulation.watch(body.id).unwrap());
            let mut slots: Vec<_> =
                program.slots().filter_map(|slot| Some((program.path_to(slot)?, slot))).collect();
            slots.sort();
            wires = slots.iter().fold(wires, |digest, (_, slot)| with_wire(digest, &trace, *slot));
            work += trace.work;
        }
    }
    (simulation.world().fingerprint(), wires.finish(), work)
}

#[test]
fn generated_brains_run_as_they_did() {
    let text = std::fs::read_to_string(project_path("tests/frozen/1/generated.tsv")).unwrap();
    assert_eq!(text.lines().count(), 240);
    for line in text.lines() {
        let [world, seed, hash, wires, work, outline] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (now, work) = (outcome(world, seed.parse().unwrap(), outline), work.parse::<u64>().unwrap());
        assert_eq!(format!("{:016x}", now.0), hash, "the world of seed {seed}");
        assert_eq!(format!("{:016x}", now.1), wires, "the wires of seed {seed}");
        assert_eq!(now.2, work, "the work of seed {seed}");
    }
}
