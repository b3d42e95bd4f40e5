//! The project: its drawing, its undo, its file, and that file on the command line and in the library.

use std::process::{Command, Stdio};
use std::sync::Arc;

use petworld::internal::brain::Edit;
use petworld::internal::files::{self, project_file};
use petworld::internal::limits;
use petworld::internal::sim::{Project, Simulation};
use petworld::internal::workspace::{ProjectEdit, Workspace, WorldEdit};
use petworld::internal::world::{Base, PetId, Placement, Point, Rule, SpeciesId, Square, Tweak, WorldPlan};

use crate::cli::{json_of, petworld};
use crate::support::*;
use crate::timeline::{bravery, forager, seek, steps};

/// A forager among monsters on seed 7, with every sort of placement.
pub fn drawn() -> Workspace {
    let mut workspace =
        Workspace::new(shipped("forager"), files::built_in::world(Base::Wilds).unwrap(), 7).unwrap();
    let (tree, rock) = (Square::new(-3, -3), Square::new(-5, -3));
    let tweaks = [
        Tweak::PutTree { on: tree, meals: 4.5 },
        Tweak::PutRock(rock),
        Tweak::PutRock(Square::new(-6, -3)),
        Tweak::Clear(rock),
        Tweak::Move { from: tree, to: Square::new(-3, -4) },
        Tweak::AddPet(Square::new(-8, -8), SpeciesId(2)),
        Tweak::MovePet(PetId(1), Point::new(-9.5, -2.25)),
        Tweak::RemovePet(PetId(0)),
        Tweak::SetHunger(PetId(0), 40.0),
        Tweak::SetInjury(PetId(5), 15.0),
    ];
    tweaks.into_iter().for_each(|tweak| workspace.tweak(tweak).unwrap());
    workspace
}

fn saved(project: &Project) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pet.ron").to_str().unwrap().to_owned();
    std::fs::write(&path, project_file::write(project)).unwrap();
    (folder, path)
}

#[test]
fn a_drawing_is_part_of_the_project_and_makes_no_branches() {
    let workspace = drawn();
    let world = workspace.now().world();
    assert_eq!(workspace.project().world.drawing.placements().len(), 10);
    assert_eq!((workspace.timeline().branches().len(), workspace.timeline().script().log.len()), (1, 0));
    assert_eq!((world.pets_of(SpeciesId(0)).count(), world.pets_of(SpeciesId(2)).count()), (4, 2));
    let moved = &world.bodies()[0];
    assert_eq!((moved.at, moved.home, moved.hunger), (Point::new(-9.5, -2.25), Square::new(-10, -3), 40.0));
}

#[test]
fn a_drawing_lies_over_each_seed_and_leaves_out_what_does_not_fit() {
    let plain = |seed: u64| simulation(meadow(), [shipped("idle")], seed);
    let (under_tree, under_pet) =
        (plain(2).world().ground().trees()[0].square, plain(2).world().bodies()[0].at.square());
    let mut workspace = Workspace::new(shipped("idle"), meadow(), 1).unwrap();
    for square in [under_tree, under_pet, Square::new(0, 0)] {
        workspace.tweak(Tweak::PutRock(square)).unwrap();
    }
    let other = simulation(workspace.document().habitat(), [shipped("idle")], 2);
    let (ground, plain) = (other.world().ground(), plain(2));
    assert_eq!([under_tree, under_pet, Square::new(0, 0)].map(|it| ground.has_rock(it)), [true, false, true]);
    assert_eq!(ground.rocks().len(), plain.world().ground().rocks().len() + 2);
    assert_eq!(ground.trees().len(), plain.world().ground().trees().len() - 1);
    assert_eq!(other.world().bodies(), plain.world().bodies());
}

#[test]
fn a_drawing_never_takes_away_a_brains_last_pet() {
    let mut workspace = Workspace::new(shipped("idle"), map(">.> ..."), 1).unwrap();
    workspace.tweak(Tweak::RemovePet(PetId(0))).unwrap();
    assert!(
        workspace
            .tweak(Tweak::RemovePet(PetId(0)))
            .unwrap_err()
            .to_string()
            .contains("needs one of your pets")
    );
    let shared = simulation(workspace.document().habitat(), ["idle", "wanderer"].map(shipped), 1);
    assert_eq!([0, 1].map(|it| shared.world().pets_of(SpeciesId(it)).count()), [1, 1]);
}

#[test]
fn a_drawn_monster_stays_that_monster_with_more_guests_or_fewer_species() {
    let species_at_corner = |state: &Simulation| {
        let body = state.world().bodies().iter().find(|body| body.home == Square::new(-8, -8))?;
        Some(state.species_of(body).brain().name.clone())
    };
    let mut workspace = drawn();
    let crowded = simulation(workspace.document().habitat(), ["idle", "wanderer", "classic"].map(shipped), 7);
    assert_eq!(species_at_corner(&crowded).unwrap(), "Pacifia");
    workspace.apply(WorldEdit::RemoveSpecies(SpeciesId(1))).unwrap();
    assert_eq!(species_at_corner(workspace.now()).unwrap(), "Pacifia");
    workspace.apply(WorldEdit::RemoveSpecies(SpeciesId(1))).unwrap();
    assert_eq!(species_at_corner(workspace.now()), None);
}

#[test]
fn what_is_placed_in_mid_run_is_not_lost_with_the_world_that_it_was_placed_in() {
    let corner = Square::new(0, 0);
    let edits: [ProjectEdit; 3] = [
        WorldEdit::Replace(Box::new(meadow().into())).into(),
        WorldEdit::RemoveSpecies(SpeciesId(1)).into(),
        ProjectEdit::Everything(forager(0).project()),
    ];
    for edit in edits {
        let mut workspace = forager(0);
        workspace
            .apply(WorldEdit::AddSpecies { brain: shipped("idle").into(), spare_colours: Vec::new() })
            .unwrap();
        workspace.step().unwrap();
        workspace.end_gesture();
        workspace.tweak(Tweak::PutRock(corner)).unwrap();
        workspace.end_gesture();
        let set_aside = workspace.apply(edit).unwrap().unwrap();
        assert_eq!(set_aside.world.drawing.placements(), [Placement::Rock(corner)]);
        assert!(!workspace.has_loose_placements());
        workspace.undo().unwrap();
        assert!(workspace.project().is_same_as(&set_aside));
        assert!(workspace.now().world().ground().has_rock(corner));
    }
}

#[test]
fn what_is_placed_in_mid_run_joins_the_project_only_when_it_is_kept() {
    let (mut workspace, corner) = (forager(30), Square::new(0, 0));
    let before = workspace.project();
    workspace.tweak(Tweak::PutRock(corner)).unwrap();
    workspace.restart(3).unwrap();
    assert!(workspace.project().is_same_as(&before) && !workspace.now().world().ground().has_rock(corner));
    workspace.keep_loose_placements().unwrap();
    assert_eq!(workspace.project().world.drawing.placements(), [Placement::Rock(corner)]);
    assert!(workspace.now().world().ground().has_rock(corner) && !workspace.has_loose_placements());
}

#[test]
fn an_edit_in_the_past_sets_the_later_ones_aside_and_keeps_the_later_world() {
    let mut workspace = forager(50);
    workspace.edit("Brain", &bravery(5.0)).unwrap();
    workspace.apply(WorldEdit::SetRule(Rule::Sight, 3.0)).unwrap();
    let latest = workspace.project();
    seek(&mut workspace, 20);
    let edit = ProjectEdit::Brain { expert: "Brain".into(), edit: bravery(70.0) };
    assert!(workspace.apply(edit).unwrap().unwrap().is_same_as(&latest));
    assert_eq!(
        (workspace.brain().dials["Bravery"].value, workspace.project().world.rules().sight),
        (70.0, 3.0)
    );
}

#[test]
fn a_note_in_the_past_never_wipes_out_a_later_one_unsaid() {
    let describe =
        |text: &str| ProjectEdit::Brain { expert: "Brain".into(), edit: Edit::Describe(text.into()) };
    let mut workspace = forager(50);
    workspace.edit("Brain", &bravery(5.0)).unwrap();
    assert!(workspace.apply(describe("later")).unwrap().is_none());
    seek(&mut workspace, 20);
    let set_aside = workspace.apply(describe("earlier")).unwrap().unwrap();
    assert_eq!(set_aside.brain().experts["Brain"].note, "later");
}

#[test]
fn undo_is_bounded_and_holds_no_program() {
    let mut workspace = forager(0);
    workspace.edit("Brain", &bravery(0.5)).unwrap();
    let program = Arc::downgrade(workspace.species().program());
    for step in 1..limits::UNDO_STEPS + 50 {
        workspace.end_gesture();
        workspace.edit("Brain", &bravery(step as f64 / 10.0)).unwrap();
        assert_eq!(program.strong_count(), 0);
    }
    let undone = std::iter::from_fn(|| workspace.can_undo().then(|| workspace.undo().unwrap())).count();
    assert_eq!((undone, workspace.brain().dials["Bravery"].value), (limits::UNDO_STEPS, 4.9));
}

#[test]
fn a_project_file_gives_the_editors_run_to_the_command_line_and_the_library() {
    let mut workspace = drawn();
    let (_folder, path) = saved(&workspace.project());
    steps(&mut workspace, 40);
    let hash = workspace.now().report().hash;
    assert_eq!(json_of(&["run", &path, "--ticks", "40"])["hash"], hash);
    let mut run = petworld::Project::load(&path).unwrap().start().unwrap();
    run.advance(40).unwrap();
    assert_eq!(run.report().hash, hash);
    assert_eq!(petworld(&["fmt", &path]).1, std::fs::read_to_string(&path).unwrap());
    assert!(petworld::Project::load("forager").unwrap_err().to_string().contains("a project is needed"));
}

#[test]
fn any_command_takes_a_project_for_a_brain_or_a_world() {
    let mut project = Project::new(shipped("forager"), WorldPlan::new(Base::Garden), 7);
    Arc::make_mut(&mut project.world).goal.seeds = 3;
    let (_folder, path) = saved(&project);
    let same = |ours: &[&str], theirs: &[&str]| assert_eq!(json_of(ours), json_of(theirs), "{ours:?}");
    let run = |args: &[&str]| json_of(&[&["run", "--ticks", "50"], args].concat());
    assert_eq!(run(&[&path]), run(&["forager", "--world", "garden", "--seed", "7"]));
    assert_eq!(run(&[&path, "--seed", "1"]), run(&["forager", "--world", "garden"]));
    assert_eq!(run(&[&path, "--world", "meadow"]), run(&["forager", "--seed", "7"]));
    assert_eq!(run(&[&path, "idle"]), run(&["forager", "idle"]));
    assert_eq!(run(&["idle", "--world", &path]), run(&["idle", "--world", "garden"]));
    same(&["explain", &path], &["explain", "forager", "--world", "garden", "--seed", "7"]);
    same(
        &["compare", &path, "--ticks", "20"],
        &["compare", "forager", "--world", "garden", "--seeds", "7..10", "--ticks", "20"],
    );
    same(&["sentences", &path], &["sentences", "forager"]);
    same(&["judge", "walk", &path], &["judge", "walk", "forager"]);
    assert_eq!(petworld(&["check", &path]).0, 0);
}

#[test]
fn evolve_never_replaces_a_file_that_appears_while_it_runs() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("e.ron");
    // A brain with a problem, so that the first line of standard error shows that the checks are over.
    let brain = folder.path().join("brain.ron");
    std::fs::write(&brain, brain_text("nonsense; turn")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_petworld"));
    command.arg("evolve").arg(&brain).args(["--generations", "3", "--ticks", "300", "--out"]).arg(&out);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    std::fs::File::create_new(&out).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8(output.stderr).unwrap().contains("e-2.ron"));
    assert_eq!(std::fs::read(&out).unwrap(), b"");
    assert_eq!(files::load_brain(&folder.path().join("e-2.ron")).unwrap().brain.name, "Test evolved");
}

#[cfg(target_os = "linux")]
#[test]
fn evolve_finds_a_folder_that_cannot_be_written_before_it_starts() {
    let (status, _, errors) =
        petworld(&["evolve", "wanderer", "--generations", "100000", "--out", "/proc/e.ron"]);
    assert!(status == 2 && errors.contains("could not be saved"), "{errors}");
}
