//! Show, Mark, Smell and their measures, and scent against a plain reckoning of its rule.

use std::collections::BTreeMap;

use petworld::internal::brain::{Edit, NodeId};
use petworld::internal::compile::{Fault, compile, unmarked_scents};
use petworld::internal::files::{self, Contents, recording_file};
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{PetId, Point, Square, Thing, World, WorldPlan};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::cli::json_of;
use crate::support::*;

/// The manual's rule, square by square: each gives, and keeps what is refused.
#[derive(Default)]
pub struct PlainScents(BTreeMap<(String, Square), f64>);

impl PlainScents {
    pub fn mark(&mut self, scent: &str, square: Square, amount: f64) {
        *self.0.entry((scent.to_owned(), square)).or_default() += amount;
    }

    pub fn drift(&mut self, world: &World) {
        let (ground, rules) = (world.ground(), world.rules());
        for ((scent, square), amount) in std::mem::take(&mut self.0) {
            for other in square.block(1).filter(|other| *other != square) {
                let corners = [Square::new(square.column, other.row), Square::new(other.column, square.row)];
                let is_refused = ground.walled().is_some_and(|size| !size.contains(other))
                    || ground.has_wall(other)
                    || corners.iter().all(|it| ground.has_wall(*it));
                self.mark(&scent, if is_refused { square } else { other }, amount * rules.scent_spread / 8.0);
            }
            self.mark(&scent, square, amount * (1.0 - rules.scent_spread));
        }
        self.0.values_mut().for_each(|amount| *amount *= 1.0 - rules.scent_fade);
        self.0.retain(|_, amount| *amount >= 0.001);
    }

    #[track_caller]
    pub fn assert_is_that_of(&self, world: &World) {
        let mut real = BTreeMap::new();
        for name in world.scents().names() {
            real.extend(
                world
                    .scents()
                    .named(name)
                    .unwrap()
                    .traces()
                    .map(|(on, amount)| ((name.to_owned(), on), amount)),
            );
        }
        assert!(real.keys().eq(self.0.keys()), "tick {}", world.tick());
        for ((place, real), plain) in real.iter().zip(self.0.values()) {
            assert!((real - plain).abs() <= 1e-9 * plain, "{place:?}: {real} against {plain}");
        }
    }
}

/// Whether a wall is in the way, found by taking very short steps along the line.
fn is_walled_off(world: &World, from: Point, to: Point) -> bool {
    let squares: Vec<Square> =
        (0..=2000).map(|step| (from + (to - from) * (f64::from(step) / 2000.0)).square()).collect();
    let is_wall = |square: Square| world.ground().has_wall(square);
    squares.windows(2).filter(|pair| pair[0] != pair[1]).any(|pair| {
        let (a, b) = (pair[0], pair[1]);
        (b != to.square() && is_wall(b))
            || (is_wall(Square::new(a.column, b.row)) && is_wall(Square::new(b.column, a.row)))
    })
}

pub fn smelt(world: &World, nose: Point, scent: &str, at: Point) -> Option<f64> {
    let amount = world.scents().named(scent).map_or(0.0, |scent| scent.on(at.square()));
    (at.distance(nose) <= 2.0 + 1e-9 && world.ground().is_clear(nose, at)).then_some(amount)
}

fn random_map(base: &str, dice: &mut Pcg64Mcg) -> WorldPlan {
    let (columns, rows, walls) =
        (dice.random_range(3..22), dice.random_range(3..22), dice.random_range(0.0..0.45));
    let rules = [
        ("scent_spread", [0.0, 0.3, 0.5, 1.0][dice.random_range(0..4)]),
        ("scent_fade", [0.0, 0.03, 0.1, 0.6][dice.random_range(0..4)]),
        ("speed", [0.4, 1.0, 1.7][dice.random_range(0..3)]),
        ("sight", 5.0),
    ];
    let mut letter =
        || if dice.random_bool(walls) { '#' } else { b"........>>oT"[dice.random_range(0..12)] as char };
    let mut text: String =
        (0..rows).map(|_| (0..columns).map(|_| letter()).collect::<String>() + " ").collect();
    text.replace_range(..1, ">");
    map_on(base, &text, &rules)
}

#[test]
fn scent_agrees_with_a_plain_reckoning_on_random_maps() {
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    for base in ["field", "plains"].repeat(20) {
        let outline = "mark scent=a amount=7.3; chance; compare value=@2 than=0.8; mark scent=b amount=900 when=@3; \
            moves; weight ranking=@5 by=chance";
        let (mut run, mut plain) = (run(random_map(base, &mut dice), &[outline], 0), PlainScents::default());
        for _ in 0..25 {
            let marks_b = |pet: PetId| run.inspect(pet).unwrap().wire("3").unwrap().to_string() == "yes";
            let lucky: Vec<PetId> =
                run.world().living().map(|body| body.id).filter(|pet| marks_b(*pet)).collect();
            advance(&mut run, 1);
            for body in run.world().living() {
                plain.mark("a", body.at.square(), 7.3);
                plain.mark("b", body.at.square(), if lucky.contains(&body.id) { 900.0 } else { 0.0 });
            }
            plain.drift(run.world());
            plain.assert_is_that_of(run.world());
        }
    }
}

#[test]
fn no_pet_sees_smells_or_steps_through_a_wall_on_random_maps() {
    let (mut dice, mut hidden) = (Pcg64Mcg::seed_from_u64(2), 0);
    for base in ["field", "plains"].repeat(8) {
        let mut run = run(random_map(base, &mut dice), &["mark; moves; weight ranking=@2 by=chance"], 0);
        for _ in 0..12 {
            let before = run.world().clone();
            advance(&mut run, 1);
            for body in before.living().take(6) {
                let (senses, after) = (before.senses(body), run.world().body(body.id).unwrap().at);
                assert!(!is_walled_off(&before, body.at, after) && !before.ground().has_wall(after.square()));
                let mut seen: Vec<Point> = Vec::new();
                senses.visit_trees(|tree| seen.push(tree.square.centre()));
                senses.visit_rocks(|rock| seen.push(rock.centre()));
                senses.visit_pets_seen(petworld::internal::world::Company::All, |pet: Thing| {
                    seen.push(pet.at())
                });
                let around = Vec::from_iter(body.at.square().block(2).map(Square::centre)).into_iter();
                let (near, sniff) =
                    (around.filter(|at| at.distance(body.at) < 2.0), senses.nose_for("trail"));
                hidden += near.clone().filter(|at| sniff(*at).is_none()).count();
                for at in seen.into_iter().chain(near.filter(|at| sniff(*at).is_some())) {
                    // A line that only brushes one wall's corner passes, so a hair to one side must be clear.
                    let nudged = [0.0, 1e-3, -1e-3].map(|by| body.at + Point::new(by, 0.0));
                    assert!(
                        !nudged.into_iter().all(|from| is_walled_off(&before, from, at)),
                        "{:?} to {at:?}",
                        body.at
                    );
                }
            }
        }
    }
    assert!(hidden > 200, "too little is behind a wall to test much: {hidden}");
}

#[test]
fn the_highest_show_is_displayed_on_the_next_tick_and_no_longer() {
    let outline = "clock; compare value=@1 is=equal than=1; show value=30 when=@2; show value=70 when=@2; \
        see what=pets; measure ranking=@5 by=shows; rest";
    check_ticks("><", outline, "6", "Pet 1: 0 / Pet 1: 0 / Pet 1: 70 / Pet 1: 0");
    for (value, shown) in [(-5.0, 0.0), (12.5, 12.5), (1e300, 100.0)] {
        let run = run(map(">."), &[&format!("show value={value:?}; step")], 1);
        let body = &run.world().bodies()[0];
        assert_eq!((body.shows, body.at.x), (shown, 1.5));
    }
}

#[test]
fn a_signal_that_is_switched_off_or_unused_does_nothing() {
    let on = brain("Loud; rest | Loud: show; mark | Unused: show; mark");
    let off = on.edited("Brain", &Edit::SwitchOff { node: NodeId(1), row: None, is_off: true }).unwrap();
    let after_a_tick = |brain| {
        let mut run = simulation(map(">"), [brain], 1);
        advance(&mut run, 1);
        (
            run.world().bodies()[0].shows,
            run.world().scents().named("trail").map(|it| it.on(Square::new(0, 0))),
        )
    };
    assert_eq!([on, off].map(after_a_tick), [(100.0, Some(9.0)), (0.0, None)]);
}

#[test]
fn smell_reads_here_and_within_two_squares_and_species_share_a_name() {
    let rules = [("scent_spread", 0.0), ("scent_fade", 0.0), ("sight", 9.0)];
    let smelt = |rows: &str, outline: &str| {
        let brains = [outline, "mark scent=Home_Sweet amount=4; rest"].map(brain);
        let mut run = simulation(map_on("field", rows, &rules), brains, 1);
        advance(&mut run, 2);
        wire(&run, "2")
    };
    let of_the_other = "hear; smell scent=home__sweet ranking=@1; rest";
    assert_eq!(smelt(">.<", of_the_other), "Pet 1: 8");
    assert_eq!(smelt(">..<", of_the_other), "Pet 1: nothing");
    assert_eq!(smelt(">#<", of_the_other), "Pet 1: nothing");
    assert_eq!(smelt(">.<", "mark amount=3; smell; rest"), "6");
    assert_eq!(smelt(">.<", "mark amount=3; smell scent=other; rest"), "0");
}

#[test]
fn same_way_is_the_cosine_to_the_weighted_mean_facing() {
    let of = |base: &str, rows: &str, outline: &str| {
        wire(&run(map_on(base, rows, &[]), &[&format!("hear; {outline}")], 0), "3")
    };
    assert_eq!(of("field", ">v<", "hear; measure ranking=@1 by=same_way"), "Pet 1: 0; Pet 2: -1");
    assert_eq!(of("field", ">v<", "hear; measure ranking=@1 by=same_way to=@2"), "Pet 1: 0.71; Pet 2: 0.71");
    assert_eq!(
        of("field", ">v<", "weight ranking=@1; measure ranking=@1 by=same_way to=@2"),
        "Pet 1: 1; Pet 2: 0"
    );
    assert_eq!(
        of("field", ">v^", "hear; measure ranking=@1 by=same_way to=@2"),
        "Pet 1: nothing; Pet 2: nothing"
    );
    assert_eq!(of("plains", ">v", "hear; measure ranking=@1 by=same_way to=@2"), "Pet 1: nothing");
    let turned = run(
        map_on("field", "... .>v ...", &[]),
        &["hear; moves; weight ranking=@2 by=same_way to=@1 best=highest"],
        1,
    );
    assert_eq!(turned.world().bodies()[0].at, Point::new(1.5, 2.5));
}

#[test]
fn a_fifth_scent_or_a_bad_amount_is_a_problem_on_its_own_node() {
    let faults = |outline: &str| {
        let program = compile(&brain(outline)).unwrap();
        Vec::from_iter(program.problems().iter().map(|it| (it.node.unwrap().0, it.to_string())))
    };
    assert_eq!(
        faults("mark scent=a; smell scent=b; mark scent=c; mark scent=d; mark scent=e; smell scent=A; rest"),
        [(5, "A brain can use four scents, and this is a fifth. Choose a, b, c or d.".to_owned())]
    );
    for amount in ["-1", "10001", "1e300"] {
        let problem = "This amount leaves no scent. Give it a number from 0 to 10,000.".to_owned();
        assert_eq!(faults(&format!("mark amount={amount}; rest")), [(1, problem)]);
        let wired = run(map(">"), &[&format!("maths how=add a={amount} b=0; mark amount=@1; rest")], 1);
        let met = Vec::from_iter(wired.problems_met().map(|(_, it)| (it.node, it.fault)));
        assert_eq!(met, [(Some(NodeId(2)), Fault::AmountOutOfRange)]);
        assert!(wired.world().scents().is_empty());
    }
    assert_eq!(faults("mark amount=0; mark amount=10000; rest"), []);
}

#[test]
fn a_scent_that_no_species_marks_gets_a_tip() {
    let [smeller, marker] = ["smell scent=trial; rest", "mark; rest"].map(|it| compile(&brain(it)).unwrap());
    let tips = unmarked_scents(&smeller, [&smeller, &marker].into_iter());
    assert_eq!(
        tips[0].fault,
        Fault::NeverMarked { scent: "trial".to_owned(), guess: Some("trail".to_owned()) }
    );
    let both = compile(&brain("smell; rest")).unwrap();
    assert_eq!(unmarked_scents(&both, [&both, &marker].into_iter()), []);
}

#[test]
fn the_hash_has_the_scent_but_not_its_name_or_the_order_of_the_marks() {
    let hash = |outline: &str| run(map(">..."), &[outline], 5).report().hash;
    let usual = hash("mark amount=0.1; mark amount=0.2; mark amount=0.3; rest");
    assert_eq!(
        usual,
        hash("mark scent=x amount=0.3; mark scent=x amount=0.2; mark scent=x amount=0.1; rest")
    );
    assert_ne!(usual, hash("mark amount=0.7; rest"));
    assert_ne!(hash("show; rest"), hash("rest"));
    assert_eq!(hash("show value=0; mark amount=0; rest"), hash("rest"));
}

#[test]
fn scent_takes_room_only_where_there_is_some() {
    let mut world = plains(">");
    world.set(petworld::internal::world::Rule::HungerPerTick, 0.0).unwrap();
    let outline =
        "clock; compare value=@1 is=below than=3000; mark when=@2; place what=home; step way=away things=@4";
    let mut run = run(world, &[outline], 200);
    let early = run.world().scents().bytes();
    advance(&mut run, 2800);
    assert!(run.world().bodies()[0].at.length() > 2900.0);
    assert!((1..2 * early).contains(&run.world().scents().bytes()) && early < 30_000, "{early}");
    advance(&mut run, 100);
    assert_eq!(run.world().scents().bytes(), 0);
}

#[test]
fn one_seed_is_one_hash_on_any_number_of_threads() {
    for (brain, world) in [("slime", "dish"), ("firefly", "dusk")] {
        let run = |threads| {
            json_of(&["run", brain, "--world", world, "--pets", "400", "--ticks", "40", "--threads", threads])
        };
        assert!(run("1") == run("3"), "{brain}");
    }
}

#[test]
fn a_rewind_and_a_recording_give_the_scent_and_the_glows_that_were_there() {
    for name in ["ant", "firefly"] {
        let file = files::built_in::brain(name).unwrap();
        let mut workspace = Workspace::new(file.brain, file.made_in.habitat().unwrap(), 2).unwrap();
        let mut hashes = vec![workspace.now().world().fingerprint()];
        for _ in 0..150 {
            workspace.step().unwrap();
            hashes.push(workspace.now().world().fingerprint());
        }
        assert!(!workspace.now().world().scents().is_empty() || name == "firefly");
        for tick in [97, 31, 149, 0, 130] {
            workspace.seek(tick);
            workspace.work(&mut || true).unwrap();
            assert_eq!(workspace.now().world().fingerprint(), hashes[tick as usize], "{name}, tick {tick}");
        }
        let text = recording_file::write(workspace.timeline()).unwrap();
        let Contents::Recording(mut again) = Contents::read("test", text.as_bytes()).unwrap() else {
            panic!()
        };
        again.work(&mut || true).unwrap();
        assert_eq!(again.now().world().fingerprint(), hashes[130], "{name}");
    }
}
