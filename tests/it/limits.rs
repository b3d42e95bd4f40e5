//! Each limit, just below and just above.

use petworld::internal::brain::Setting;
use petworld::internal::files::{self, Contents};
use petworld::internal::mind::Decision;
use petworld::internal::sim::Species;
use petworld::internal::workspace::try_edit;
use petworld::internal::world::{PetId, Rule};

use crate::support::*;

#[track_caller]
fn check_refused(outline: &str, limit: &str) {
    let message = files::read_brain("big.ron", &brain_text(outline)).unwrap_err().to_string();
    assert!(message.contains(limit), "{message}");
}

fn chain(length: usize) -> String {
    (1..length).fold("clock".to_owned(), |outline, id| outline + &format!("; maths a=@{id}"))
}

fn nested(depth: usize, uses: usize) -> String {
    let level = |number: usize| vec![format!("E{number}"); uses].join("; ");
    (1..depth).fold(level(1), |outline, number| format!("{outline} | E{number}: {}", level(number + 1)))
        + &format!(" | E{depth}: rest")
}

#[test]
fn a_chain_of_20_000_nodes_runs_on_a_small_stack() {
    let read_end = || wire(&run(map(">"), &[&chain(20_000)], 1), "20000");
    assert_eq!(
        std::thread::Builder::new().stack_size(256 << 10).spawn(read_end).unwrap().join().unwrap(),
        "20000"
    );
    check_refused(&chain(20_001), "20,000 nodes");
}

#[test]
fn experts_nest_64_deep() {
    check(">", &nested(64, 1), "rest (1)");
    check_refused(&nested(65, 1), "64 experts");
}

#[test]
fn uses_are_counted_before_they_are_expanded() {
    check(">", &nested(15, 2), "rest (1)");
    check_refused(&nested(40, 2), "200,000");
}

#[test]
fn a_memory_spans_1000_ticks_in_a_file_and_in_an_edit() {
    check_refused("history ago=1001", "1,000 ticks");
    let species = Species::new(brain("history ago=1000")).unwrap();
    let refusal =
        try_edit(&species, "Brain", &crate::laws::set(1, "ago", Setting::Number(1001.0))).unwrap_err();
    assert!(refusal.to_string().contains("1,000 ticks"));
}

fn quarry() -> petworld::internal::world::WorldPlan {
    map_with(
        &format!(">{} {}", "o".repeat(39), format!("{} ", "o".repeat(40)).repeat(39)),
        &[("sight", 99.0), ("view", 360.0)],
    )
}

#[test]
fn a_wire_keeps_its_best_1024_items_and_says_so() {
    let simulation =
        run(quarry(), &["see what=rocks; reduce ranking=@1 to=count; reduce ranking=@1; turn degrees=@2"], 1);
    assert_eq!(
        (wire(&simulation, "2").as_str(), wire(&simulation, "3").as_str()),
        ("1024", "Rock at 1, 0 (1)")
    );
    let problems: Vec<String> = simulation.problems_met().map(|(_, problem)| problem.to_string()).collect();
    assert_eq!(problems, ["The limit for a wire or a heading is 1,024 items, so the lowest were dropped."]);
}

#[test]
fn a_pet_that_works_too_hard_rests() {
    let decision = |weights: usize| {
        let outline = (1..=weights).fold("see what=rocks".to_owned(), |outline, id| {
            outline + &format!("; weight ranking=@{id} to=@1")
        });
        run(quarry(), &[&format!("{outline}; can do=lift things=@{}", weights + 1)], 0)
            .watch(PetId(0))
            .unwrap()
            .decision
    };
    assert!(matches!(decision(5), Decision::Act(_)));
    assert_eq!(decision(15), Decision::Overworked);
}

#[test]
fn a_huge_file_a_huge_map_and_deep_brackets_are_refused() {
    let message = |text: String| Contents::read("big.ron", text.as_bytes()).unwrap_err().to_string();
    assert!(message(" ".repeat((16 << 20) + 1)).contains("16 MiB"));
    assert!(
        message(format!("World(format: 1, based_on: \"meadow\", map: [\"{}\"])", ".".repeat(4097)))
            .contains("4,096")
    );
    assert!(
        message(format!("Brain(format: 1, experts: {}", "{(".repeat(100_000))).starts_with("big.ron, line 1")
    );
}

#[test]
fn ticks_are_skipped_only_once_nothing_can_change() {
    let mut crowded = meadow();
    crowded.set(Rule::TreeCap, 2000.0).unwrap();
    for (world, is_over_by_then) in [(meadow(), true), (plains(".>..T"), true), (crowded, false)] {
        let mut stepped = simulation(world, [shipped("idle")], 3);
        let mut skipped = stepped.clone();
        for ticks in [100, 400, 1000, 10_000] {
            advance(&mut stepped, ticks);
            skipped.run_out(ticks).unwrap();
            assert_eq!(skipped.report(), stepped.report());
        }
        assert_eq!(skipped.is_over(), is_over_by_then);
    }
    let mut endless = simulation(meadow(), [shipped("idle")], 3);
    endless.run_out(u64::MAX).unwrap();
    assert_eq!(endless.world().tick(), u64::MAX);
}

#[test]
fn memories_that_outgrow_their_limit_in_one_tick_are_let_go() {
    let mut world = meadow();
    world.scale(20.0).unwrap();
    for (rule, value) in [(Rule::Sight, 400.0), (Rule::View, 360.0)] {
        world.set(rule, value).unwrap();
    }
    let outline = format!("see what=rocks{}; rest", "; recent ranking=@1".repeat(180));
    let mut simulation = run(world, &[&outline], 1);
    assert!(simulation.mind(PetId(0)).unwrap().bytes() < 20_000);
    assert_eq!(simulation.step(), Err(petworld::internal::limits::Limit::MemoryBytes));
}

#[test]
fn asking_whether_a_weighted_ranking_has_any_reads_it() {
    let work = |outline: &str| run(quarry(), &[outline], 0).watch(PetId(0)).unwrap().work;
    // The second rule has the pet rest whatever the answer, so only the asking can differ.
    let asking =
        "see what=rocks; weight ranking=@1; reduce ranking=@2 to=any; rest; rules when1=@3 then1=@4 then2=@4";
    assert_eq!(work(asking) - work(&asking.replace("to=any", "to=all")), 0);
}
