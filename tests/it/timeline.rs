//! Rewinding, branching, searching, and recordings as files.

use std::sync::Arc;

use petworld::internal::brain::{Dial, Edit, NodeId, Position, Setting};
use petworld::internal::files::{Contents, recording_file};
use petworld::internal::sim::{BranchId, Change, Script, Simulation, Timeline};
use petworld::internal::workspace::{
    Direction, Ghost, LookAhead, Place, Search, Trigger, Watch, WireRef, Workspace, WorldEdit,
};
use petworld::internal::world::{EventKind, PetId, Point, Rule, Square, Tweak};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::editing::try_random;
use crate::laws::set;
use crate::support::*;

const PET: PetId = PetId(0);

pub fn steps(workspace: &mut Workspace, ticks: u64) {
    (0..ticks).for_each(|_| workspace.step().unwrap());
}

pub fn forager(ticks: u64) -> Workspace {
    let mut workspace = Workspace::new(shipped("forager"), meadow(), 3).unwrap();
    steps(&mut workspace, ticks);
    workspace
}

/// Gives work three ticks at a time, so that every job is put down and picked up again.
fn in_slices<T>(mut work: impl FnMut(&mut dyn FnMut() -> bool) -> Option<T>) -> T {
    let slice = |_| {
        let mut ticks = 0..3;
        work(&mut || ticks.next().is_some())
    };
    (0..100_000).find_map(slice).unwrap()
}

pub fn settle(workspace: &mut Workspace) {
    in_slices(|may_go_on| {
        workspace.work(may_go_on).unwrap();
        (!workspace.timeline().has_work()).then_some(())
    });
}

pub fn seek(workspace: &mut Workspace, tick: u64) {
    workspace.seek(tick);
    settle(workspace);
}

pub fn bravery(value: f64) -> Edit {
    Edit::SetDial("Bravery".to_owned(), Dial::new(value, 0.0, 100.0))
}

/// The ground, the bodies, and what every wire of every pet carries, which shows its memory too.
fn state_of(simulation: &Simulation) -> impl PartialEq + std::fmt::Debug + use<> {
    let thoughts: Vec<_> =
        simulation.world().bodies().iter().map(|body| simulation.inspect(body.id)).collect();
    (simulation.report(), thoughts)
}

/// A new run that is never rewound, and is given the same changes at the same ticks.
fn fresh_run(script: &Script, until: u64) -> Timeline {
    let mut fresh = Timeline::new(Script::new(Arc::clone(&script.first), script.seed)).unwrap();
    for tick in 0..=until {
        for (_, change) in script.log.iter().filter(|(at, _)| *at == tick) {
            match change {
                Change::Revise(revision) => fresh.revise(Arc::clone(revision)).unwrap(),
                Change::Tweak(tweak) => _ = fresh.tweak(*tweak).unwrap(),
            }
        }
        (tick < until).then(|| fresh.step().unwrap());
    }
    fresh
}

fn random_tweak(dice: &mut Pcg64Mcg) -> Tweak {
    let mut square = || Square::new(dice.random_range(0..12), dice.random_range(0..5));
    let (on, to, pet) = (square(), square(), PetId(dice.random_range(0..4)));
    let tweaks = [
        Tweak::PutTree { on, meals: 4.5 },
        Tweak::PutRock(on),
        Tweak::Clear(on),
        Tweak::Move { from: on, to },
        Tweak::AddPet(on, Default::default()),
        Tweak::MovePet(pet, to.centre() + Point::new(0.1, 0.3)),
        Tweak::RemovePet(pet),
        Tweak::SetHunger(pet, 55.0),
        Tweak::SetInjury(pet, 70.0),
    ];
    tweaks[dice.random_range(0..tweaks.len())]
}

fn after_random_mix(seed: u64, mut inspect: impl FnMut(&mut Workspace)) -> Workspace {
    let mut dice = Pcg64Mcg::seed_from_u64(seed);
    let world = map_with(
        ".o.o..T.oo.T >..oo.o....< .T.o.o.oo.o. o..o.^..o... .oo..o...T.o",
        &[("tree_spawn", 0.05), ("tree_meals", 60.0)],
    );
    let mut workspace =
        Workspace::new(shipped(["classic", "forager"][seed as usize % 2]), world, seed).unwrap();
    // Small enough that checkpoints are thinned and dropped all the time.
    workspace.set_byte_budget([60_000, 10_000_000][seed as usize / 2 % 2]);
    for _ in 0..70 {
        let (end, branches) = (workspace.timeline().script().end, workspace.timeline().branches().len());
        match dice.random_range(0..16) {
            0..4 => steps(&mut workspace, dice.random_range(1..70)),
            4..7 => seek(&mut workspace, dice.random_range(0..=end)),
            7 => _ = try_random(&mut workspace, &mut dice, |picker| picker.edit()),
            8 => _ = try_random(&mut workspace, &mut dice, |picker| picker.arrangement()),
            9..12 => _ = workspace.tweak(random_tweak(&mut dice)),
            12 => {
                _ = workspace.apply(WorldEdit::SetRule(Rule::View, dice.random_range(40.0..360.0))).unwrap()
            }
            13 => _ = if dice.random_bool(0.7) { workspace.undo() } else { workspace.redo() },
            14 if dice.random_bool(0.3) => workspace.restart(dice.random_range(0..2)).unwrap(),
            _ => workspace.switch_to(BranchId(dice.random_range(0..branches))).unwrap(),
        }
        workspace.end_gesture();
        settle(&mut workspace);
        inspect(&mut workspace);
    }
    workspace
}

#[test]
fn after_any_mix_of_running_seeking_editing_and_switching_the_state_is_that_of_a_fresh_run() {
    let mut branches = 0;
    for seed in 0..16 {
        let workspace = after_random_mix(seed, |workspace| {
            let timeline = workspace.timeline();
            assert_eq!(
                state_of(timeline.now()),
                state_of(fresh_run(timeline.script(), timeline.tick()).now()),
                "seed {seed}"
            );
            assert_eq!(timeline.branch().divergence(), None, "seed {seed}");
        });
        branches += workspace.timeline().branches().len();
    }
    assert!(branches > 100, "{branches}");
}

#[test]
fn the_look_ahead_is_what_then_happens() {
    for seed in 0..8 {
        let (mut workspace, mut ahead) = (after_random_mix(seed, |_| {}), LookAhead::default());
        let middle = workspace.timeline().script().end / 2;
        seek(&mut workspace, middle);
        let pet = workspace.now().world().living().next().unwrap().id;
        in_slices(|may_go_on| ahead.work(workspace.timeline(), pet, may_go_on).unwrap().then_some(()));
        let mut events = Vec::new();
        for foretold in &ahead.path[1..] {
            steps(&mut workspace, 1);
            let world = workspace.now().world();
            assert_eq!(world.body(pet).unwrap().at, *foretold, "seed {seed}");
            events.extend(
                world.events().iter().filter(|event| event.pet == pet).map(|event| (*foretold, event.kind)),
            );
        }
        assert_eq!(events, ahead.events);
        assert!(ahead.path.len() == 301 || !workspace.now().world().body(pet).unwrap().is_alive());
    }
}

#[test]
fn a_recording_replays_exactly_on_every_branch() {
    for seed in 0..8 {
        let mut workspace = after_random_mix(seed, |_| {});
        workspace.bookmark(0, Some("the \"start\"".to_owned()));
        let text = recording_file::write(workspace.timeline()).unwrap();
        let Contents::Recording(timeline) = Contents::read("run.ron", text.as_bytes()).unwrap() else {
            panic!()
        };
        let mut reopened = Workspace::from(*timeline);
        settle(&mut reopened);
        assert_eq!(state_of(reopened.now()), state_of(workspace.now()));
        assert_eq!(recording_file::write(reopened.timeline()).unwrap(), text);
        for branch in 0..workspace.timeline().branches().len() {
            for each in [&mut workspace, &mut reopened] {
                each.switch_to(BranchId(branch)).unwrap();
                seek(each, u64::MAX);
            }
            assert_eq!(state_of(reopened.now()), state_of(workspace.now()), "seed {seed}, branch {branch}");
            assert_eq!(reopened.timeline().branch().divergence(), None);
        }
    }
}

#[test]
fn a_recording_is_small_and_one_that_replays_differently_says_so_and_still_gives_its_brain() {
    let mut workspace = forager(0);
    for value in 0..100 {
        workspace.edit("Brain", &bravery(f64::from(value))).unwrap();
        steps(&mut workspace, 10);
    }
    let (text, folder) = (recording_file::write(workspace.timeline()).unwrap(), tempfile::tempdir().unwrap());
    assert!(text.len() < 60_000, "{}", text.len());
    let path = folder.path().join("run.ron");
    let check = |text: &str| {
        (std::fs::write(&path, text).unwrap(), crate::cli::petworld(&["check", path.to_str().unwrap()])).1
    };
    assert_eq!(check(&text).0, 0);
    assert!(check(&text.replace("first: 0", "first: 999")).2.contains("damaged"));
    let (status, output, _) = check(&text.replace("seed: 3", "seed: 4"));
    assert!(status == 1 && output.contains("plays the recording differently by tick 1"), "{output}");
    assert_eq!(petworld::internal::files::load_brain(&path).unwrap().brain.dials["Bravery"].value, 99.0);
}

#[test]
fn seeking_shows_the_brain_of_that_tick_and_never_changes_the_document() {
    let mut workspace = forager(50);
    workspace.edit("Brain", &bravery(5.0)).unwrap();
    steps(&mut workspace, 50);
    seek(&mut workspace, 20);
    assert_eq!((wire(workspace.now(), "2").as_str(), workspace.brain().dials["Bravery"].value), ("60", 5.0));
    assert_eq!(workspace.timeline().branches().len(), 1);
}

#[test]
fn a_gesture_in_the_past_makes_one_branch_and_undo_brings_the_later_edits_back() {
    let mut workspace = forager(50);
    workspace.edit("Brain", &bravery(5.0)).unwrap();
    workspace.end_gesture();
    seek(&mut workspace, 20);
    (70..90).for_each(|value| workspace.edit("Brain", &bravery(f64::from(value))).unwrap());
    assert_eq!((workspace.timeline().branches().len(), workspace.timeline().script().log.len()), (2, 1));
    assert_eq!((workspace.ghost, workspace.timeline().script().end), (Some(BranchId(0)), 20));
    steps(&mut workspace, 10);
    workspace.undo().unwrap();
    assert_eq!((workspace.timeline().tick(), workspace.brain().dials["Bravery"].value), (30, 5.0));
    workspace.redo().unwrap();
    workspace.switch_to(BranchId(0)).unwrap();
    assert_eq!(workspace.brain().dials["Bravery"].value, 89.0);
}

#[test]
fn arranging_in_the_past_and_undoing_it_make_no_branch_and_reach_the_document() {
    let mut workspace = forager(50);
    workspace.edit("Brain", &bravery(5.0)).unwrap();
    let document = Arc::clone(workspace.brain());
    seek(&mut workspace, 20);
    let edits = [
        Edit::Arrange { nodes: [(NodeId(1), Position::new(9.0, 9.0))].into(), answer: None },
        Edit::Group([1, 2, 3].map(NodeId).into()),
    ];
    for edit in &edits {
        workspace.end_gesture();
        workspace.edit("Brain", edit).unwrap();
    }
    assert!(
        workspace.brain().expert("My expert").is_some() && workspace.brain().dials["Bravery"].value == 5.0
    );
    (0..2).for_each(|_| workspace.undo().unwrap());
    assert!(
        workspace.species().brain().expert("My expert").is_none() && workspace.brain().is_same_as(&document)
    );
    assert_eq!(workspace.timeline().branches().len(), 1);
}

#[test]
fn every_tweak_and_a_rule_undo_like_any_edit_at_the_start_and_in_mid_run() {
    for ticks in [0, 1] {
        let (mut dice, mut made) = (Pcg64Mcg::seed_from_u64(1), 0);
        let world = map(".o.o..T.oo.T >..oo.o....< .T.o.o.oo.o. o..o.^..o... .oo..o...T.o");
        let mut workspace = Workspace::new(shipped("idle"), world, 1).unwrap();
        steps(&mut workspace, ticks);
        let ground = |workspace: &Workspace| {
            let world = workspace.now().world();
            let mut trees: Vec<_> = world.ground().trees().iter().map(|it| (it.square, it.meals)).collect();
            trees.sort_by_key(|(square, _)| *square);
            let pets: Vec<_> = world.living().map(|it| (it.at, it.hunger, it.injury)).collect();
            (world.rules().sight, trees, world.ground().rocks(), pets)
        };
        let before = ground(&workspace);
        workspace.apply(WorldEdit::SetRule(Rule::Sight, 3.0)).unwrap();
        for _ in 0..80 {
            workspace.end_gesture();
            made += u32::from(workspace.tweak(random_tweak(&mut dice)).is_ok());
        }
        assert!(
            made > 25 && ground(&workspace).2 != before.2 && workspace.now().world().rules().sight == 3.0
        );
        while workspace.can_undo() {
            workspace.undo().unwrap();
        }
        assert_eq!(ground(&workspace), before);
        assert!(!workspace.has_loose_placements());
    }
}

fn find(workspace: &Workspace, mut search: Search) -> Option<u64> {
    in_slices(|may_go_on| search.work(workspace.timeline(), may_go_on).unwrap())
}

#[test]
fn one_budget_covers_every_branch_and_thinned_markers_are_still_found() {
    const BUDGET: usize = 150_000;
    let (mut workspace, mut meals) = (forager(0), Vec::new());
    workspace.set_byte_budget(BUDGET);
    for tick in 0..4000 {
        steps(&mut workspace, 1);
        meals.extend(workspace.now().world().events().iter().filter(|it| it.pet == PET).map(|it| it.tick));
        if tick % 1000 == 999 {
            seek(&mut workspace, tick);
            workspace.edit("Brain", &bravery(tick as f64 / 1e6 + 60.0)).unwrap();
            steps(&mut workspace, 1);
        }
        assert!(workspace.timeline().bytes() <= BUDGET);
    }
    assert_eq!((workspace.timeline().branches().len(), workspace.timeline().script().log.len()), (5, 4));
    assert!(workspace.timeline().branch().events(0, 4000, PET).all(|event| event.kind == EventKind::Ate));
    for (index, meal) in meals.iter().enumerate().skip(1).take(6) {
        seek(&mut workspace, *meal);
        let [back, on] = [Direction::Back, Direction::On]
            .map(|way| find(&workspace, Search::for_marker(workspace.timeline(), PET, way)));
        assert_eq!((back, on), (Some(meals[index - 1]), Some(meals[index + 1])));
    }
}

#[test]
fn searching_back_finds_the_last_time_a_watch_was_met() {
    // The remainder climbs to 39 and falls to 0, and rule 1 fires while it is above 34.
    let outline = "clock; maths how=remainder a=@1 b=40; compare value=@2 than=34; turn; rest; rules when1=@3 then1=@4 then2=@5";
    let mut workspace = Workspace::new(brain(outline), map(">"), 1).unwrap();
    steps(&mut workspace, 115);
    let last = |node: u32, trigger: Trigger| {
        let watch = Watch { wire: WireRef { place: Place::default(), node: NodeId(node) }, trigger };
        find(&workspace, Search::for_watch(workspace.timeline(), PET, watch))
    };
    assert_eq!(
        [last(3, Trigger::TurnsYes), last(2, Trigger::Crosses(10.5)), last(1, Trigger::Crosses(3.0))],
        [Some(75), Some(91), Some(4)]
    );
    assert_eq!(
        [last(6, Trigger::BestChanges), last(6, Trigger::RuleFires(1)), last(6, Trigger::RuleFires(3))],
        [Some(80), Some(75), None]
    );
}

#[test]
fn the_ghost_keeps_up_in_both_directions() {
    let mut workspace =
        Workspace::new(brain("clock; turn"), map_with(">", &[("hunger_per_tick", 0.0)]), 1).unwrap();
    steps(&mut workspace, 300);
    seek(&mut workspace, 100);
    workspace.edit("Brain", &set(2, "degrees", Setting::Number(0.0))).unwrap();
    steps(&mut workspace, 300);
    let mut ghost = Ghost::default();
    for tick in [397, 201, 202, 7] {
        seek(&mut workspace, tick);
        in_slices(|may_go_on| {
            ghost.work(workspace.timeline(), workspace.ghost, may_go_on).unwrap().then_some(())
        });
        assert_eq!(u64::from(ghost.at(tick).unwrap().world().bodies()[0].facing.index()), tick % 4 * 4);
    }
}
