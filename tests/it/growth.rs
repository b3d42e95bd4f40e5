//! Small files and short commands that ask for a great deal of memory.

use std::collections::BTreeSet;
use std::sync::{Arc, Weak};

use petworld::internal::brain::{Edit, Hierarchy};
use petworld::internal::compile::Program;
use petworld::internal::files::{Contents, recording_file};
use petworld::internal::sim::{Change, Revision, Script, Species, Timeline};
use petworld::internal::workspace::Workspace;
use serde_json::Value;

use crate::cli::petworld;
use crate::support::*;

/// Each expert uses the next twice, so there are about 3 × 2^`levels` ops. `degrees` tells one wiring from another.
fn doubling(levels: usize, degrees: usize) -> Species {
    let level = |index: usize| format!("E{next}; E{next}; rest | E{next}: ", next = index + 1);
    let outline: String = (0..levels).map(level).collect();
    Species::new(brain(&format!("{outline}turn degrees={degrees}"))).unwrap()
}

fn revision(species: Species) -> Arc<Revision> {
    Arc::new(Revision::new(map_with(">..", &[("hunger_per_tick", 0.0)]), vec![species]))
}

/// A run in which each of these takes over in turn, with every program that was made for it.
fn recorded(species: impl IntoIterator<Item = Species>, ticks_each: u64) -> (Timeline, Vec<Weak<Program>>) {
    let mut timeline = Timeline::new(Script::new(revision(doubling(0, 0)), 1)).unwrap();
    let mut programs = Vec::new();
    for species in species {
        programs.push(Arc::downgrade(species.program()));
        timeline.revise(revision(species)).unwrap();
        (0..ticks_each).for_each(|_| timeline.step().unwrap());
    }
    (timeline, programs)
}

fn reopened(timeline: &Timeline) -> Timeline {
    let text = recording_file::write(timeline).unwrap();
    let Contents::Recording(timeline) = Contents::read("run.ron", text.as_bytes()).unwrap() else { panic!() };
    *timeline
}

fn compiled_in_log(timeline: &Timeline) -> usize {
    let is_compiled = |change: &Change| matches!(change, Change::Revise(it) if it.species[0].program_if_compiled().is_some());
    timeline.script().log.iter().filter(|(_, change)| is_compiled(change)).count()
}

fn alive(programs: &[Weak<Program>]) -> usize {
    programs.iter().filter_map(Weak::upgrade).map(|it| Arc::as_ptr(&it)).collect::<BTreeSet<_>>().len()
}

#[test]
fn a_recording_is_opened_and_replayed_without_leaving_its_revisions_compiled() {
    let (original, _) = recorded((1..=20).map(|degrees| doubling(2, degrees)), 5);
    let mut replay = reopened(&original);
    assert_eq!(compiled_in_log(&replay), 0);
    replay.work(&mut || true).unwrap();
    assert_eq!((replay.now().report(), replay.branch().divergence()), (original.now().report(), None));
    assert_eq!(compiled_in_log(&replay), 0);
}

#[test]
fn the_programs_that_snapshots_hold_count_against_the_budget() {
    let (original, _) = recorded((1..=20).map(|degrees| doubling(8, degrees)), 32);
    let (mut replay, mut programs) = (reopened(&original), Vec::new());
    replay.byte_budget = 1 << 20;
    for _ in 0..original.tick() {
        replay.step().unwrap();
        programs.push(Arc::downgrade(replay.now().revision().species[0].program()));
    }
    assert!(alive(&programs) <= 6, "{}", alive(&programs));
}

#[test]
fn a_long_run_of_edits_to_a_huge_brain_lets_its_old_programs_go_and_still_replays() {
    let (mut timeline, programs) = recorded((1..=8).map(|degrees| doubling(15, degrees)), 1);
    assert!(alive(&programs) <= 4, "{}", alive(&programs));
    let end = timeline.now().report();
    for tick in [1, 8] {
        timeline.seek(tick);
        timeline.work(&mut || true).unwrap();
    }
    assert_eq!(timeline.now().report(), end);
}

#[test]
fn an_arrangement_reaches_a_recording_that_was_opened_from_a_file() {
    let (original, _) = recorded([doubling(1, 1), doubling(1, 2)], 3);
    let mut replay = reopened(&original);
    replay.work(&mut || true).unwrap();
    let mut workspace = Workspace::from(replay);
    workspace.edit("Brain", &Edit::RenameBrain("Pip".to_owned())).unwrap();
    assert_eq!(workspace.timeline().script().project().brain().name, "Pip");
    assert_eq!(workspace.brain().name, "Pip");
    assert_eq!(workspace.timeline().script().log.len(), 2);
}

#[test]
fn the_size_of_a_program_is_known_without_compiling_it() {
    for species in [doubling(5, 1), Species::new(shipped("decider")).unwrap()] {
        assert_eq!(Hierarchy::of(species.brain()).expanded_nodes(), species.program().slots().len());
    }
}

#[test]
fn rows_that_are_printed_one_by_one_make_the_text_of_the_whole_value() {
    for command in ["tournament", "compare"] {
        let call =
            [command, "idle", "forager", "--seeds", "0..3", "--ticks", "5", "--measure", "meals", "--json"];
        let (_, output, _) = petworld(&call);
        let whole: Value = serde_json::from_str(&output).unwrap();
        assert_eq!(whole["rows"].as_array().unwrap().len(), 6);
        assert_eq!(output, format!("{whole}\n"));
    }
}

#[test]
fn a_tournament_with_too_many_rows_is_refused_before_it_starts() {
    let (status, _, errors) = petworld(&[&["tournament", "--seeds", "0..900000"][..], &["idle"; 5]].concat());
    assert!(status == 2 && errors.contains("The limit is 4,000,000 rows"), "{errors}");
}
