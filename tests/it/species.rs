//! Several species in one world: in files, on the command line and while editing.

use petworld::internal::brain::{Cue, Edit, NodeId};
use petworld::internal::files::{Contents, WorldFile, built_in, recording_file};
use petworld::internal::workspace::{Workspace, WorldEdit};
use petworld::internal::world::{Base, Build, PetId, Point, SpeciesId};

use crate::cli::json_of;
use crate::support::*;

fn world(fields: &str) -> Result<WorldFile, String> {
    let text = format!("World(format: 1, {fields})");
    Contents::read("w", text.as_bytes()).and_then(|it| it.into_world("w")).map_err(|error| error.to_string())
}

fn census(workspace: &Workspace) -> Vec<String> {
    workspace.now().report().species.iter().map(|it| format!("{} {}", it.pets, it.name)).collect()
}

fn in_the_wilds() -> Workspace {
    Workspace::new(shipped("decider"), built_in::world(Base::Wilds).unwrap(), 1).unwrap()
}

#[test]
fn the_users_pets_are_added_to_the_monsters_of_the_wilds() {
    let report = json_of(&["run", "forager", "idle", "--world", "wilds", "--pets", "2", "--ticks", "1"]);
    let names: Vec<&str> =
        report["pets"].as_array().unwrap().iter().map(|it| it["species"].as_str().unwrap()).collect();
    assert_eq!(names, ["Forager", "Idle", "Forager", "Idle", "Myopi", "Pacifia", "Vrlla"]);
    assert_eq!(world("based_on: \"wilds\"").unwrap().habitat.residents.len(), 3);
    assert!(world("based_on: \"wilds\", species: []").unwrap().formatted().contains("species: ["));
}

#[test]
fn a_world_file_carries_brains_and_places_their_pets() {
    let fields = format!(
        "based_on: \"plains\", map: [\"2.>.1.2\"], species: [(shipped: \" MYOPI\"), (brain: {})]",
        brain_text("rest")
    );
    let file = world(&fields).unwrap();
    let again = Contents::read("w", WorldFile::from(file.habitat.clone()).formatted().as_bytes())
        .unwrap()
        .into_world("w")
        .unwrap();
    assert!(again.habitat.is_same_as(&file.habitat));
    let report = simulation(again.habitat, [shipped("idle")], 1).report();
    let pets: Vec<(&str, f64)> = report.pets.iter().map(|it| (it.species.as_str(), it.x)).collect();
    assert_eq!(pets, [("Idle", 2.5), ("Test", 0.5), ("Myopi", 4.5), ("Test", 6.5)]);
}

#[test]
fn a_faulty_species_is_named_in_plain_words() {
    for (fields, expected) in [
        ("species: [(shipped: \"myopy\")]", "Did you mean \"myopi\"?"),
        ("species: [(pets: 2)]", "Give each species one of these"),
        ("map: [\">3\"]", "Add that species to this world"),
        ("species: [(brain: Brain(format: 2))]", "from a newer Petworld"),
        (
            "species: [(brain: Brain(format: 1, name: \"A\", body: (speed: 9), top: \"B\", experts: {\"B\": ()}))]",
            "from 0 to 4",
        ),
    ] {
        let error = world(&format!("based_on: \"plains\", {fields}")).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_body_changes_the_step_at_once() {
    let mut workspace = Workspace::new(brain("step"), map(">......"), 1).unwrap();
    workspace.step().unwrap();
    workspace.edit("Brain", &Edit::SetBuild(Build { speed: 2.5, ..Build::USUAL })).unwrap();
    workspace.step().unwrap();
    assert_eq!(workspace.now().world().bodies()[0].at, Point::new(4.0, 0.5));
}

#[test]
fn species_are_added_counted_and_removed_and_each_can_be_undone() {
    let mut workspace = in_the_wilds();
    workspace
        .apply(WorldEdit::AddSpecies { brain: shipped("myopi").into(), spare_colours: Vec::new() })
        .unwrap();
    workspace.end_gesture();
    workspace.apply(WorldEdit::SetHeadcount(SpeciesId(4), 3)).unwrap();
    workspace.end_gesture();
    workspace.apply(WorldEdit::RemoveSpecies(SpeciesId(2))).unwrap();
    assert_eq!(census(&workspace), ["5 Decider", "1 Myopi", "1 Vrlla", "3 Myopi 2"]);
    (0..3).for_each(|_| workspace.undo().unwrap());
    assert_eq!(census(&workspace), census(&in_the_wilds()));
}

#[test]
fn an_edit_reaches_one_species_and_undo_turns_back_to_it() {
    let mut workspace = in_the_wilds();
    workspace.switch_species(SpeciesId(3));
    workspace.edit("Brain", &Edit::SwitchOff { node: NodeId(1), row: None, is_off: true }).unwrap();
    let is_off = |workspace: &Workspace| {
        workspace
            .document()
            .species
            .iter()
            .map(|it| it.brain().node(NodeId(1)).unwrap().is_off)
            .collect::<Vec<_>>()
    };
    assert_eq!(is_off(&workspace), [false, false, false, true]);
    workspace.switch_species(SpeciesId(0));
    workspace.undo().unwrap();
    assert_eq!((workspace.edited(), is_off(&workspace)), (SpeciesId(3), vec![false; 4]));
}

#[test]
fn a_recording_replays_edits_to_a_monster_and_a_renaming_that_others_notice() {
    let mut workspace = in_the_wilds();
    workspace.switch_species(SpeciesId(3));
    for edit in
        [Edit::Group([NodeId(3)].into()), Edit::RenameBrain("Bat".to_owned()), Edit::SetBuild(Build::USUAL)]
    {
        (0..15).for_each(|_| workspace.step().unwrap());
        workspace.edit("Brain", &edit).unwrap();
    }
    (0..60).for_each(|_| workspace.step().unwrap());
    assert_eq!(workspace.timeline().script().log.len(), 2);
    let text = recording_file::write(workspace.timeline()).unwrap();
    let Contents::Recording(mut replay) = Contents::read("r", text.as_bytes()).unwrap() else { panic!() };
    replay.work(&mut || true).unwrap();
    assert_eq!(replay.now().report(), workspace.now().report());
}

#[test]
fn each_pet_wears_the_cue_of_the_deepest_expert_with_the_strongest_vote() {
    let cue = |emphasis: u32| {
        let outline = format!(
            "Outer | Outer: A; B; merge ranking1=@2 emphasis1={emphasis} ranking2=@3 emphasis2=2 | A: moves | B: moves"
        );
        let cued = [("Outer", Cue::Busy), ("A", Cue::Brave)];
        let brain = cued.iter().fold(brain(&outline), |brain, (name, cue)| {
            brain.edited(name, &Edit::SetCue(Some(*cue))).unwrap()
        });
        let mut simulation = simulation(map(">."), [brain], 1);
        simulation.step_for_show().unwrap();
        simulation.cue(PetId(0))
    };
    assert_eq!((cue(3), cue(1)), (Some(Cue::Brave), Some(Cue::Busy)));
}
