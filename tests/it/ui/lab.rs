//! The report card and the lab's page.

use egui::{Event, Key};
use petworld::internal::app::FileRequest;
use petworld::internal::files::{self, BrainFile};
use petworld::internal::sim::Habitat;
use petworld::internal::world::PetId;

use super::driver::*;
use crate::cli::json_of;
use crate::support::*;

/// The meadow, with a goal that is quick to mark.
pub fn window(brain: &str) -> Window {
    let mut world = meadow();
    (world.goal.ticks, world.goal.seeds) = (300, 12);
    window_in(world.into(), brain)
}

fn window_in(world: Habitat, brain: &str) -> Window {
    let mut window = Window::in_world(shipped(brain), world, LAPTOP);
    window.click("No thanks");
    window.key(Key::Period);
    window
}

#[test]
fn the_report_card_follows_an_edit_shows_a_death_and_goes_back() {
    let mut window = window("forager");
    window.click("Test it");
    window.wait_for("with fresh luck.");
    window.select("Forage node 9");
    window.key(Key::M);
    window.wait_for("12 of 12 runs");
    window.wait_for("Worse. It was ");
    window.click("Show me one that went badly");
    window.wait_for("its last tick is 249");
    assert!((224..249).contains(&window.session().world().tick()) && window.session().pet == PetId(0));
    window.click("Earlier");
    assert!(
        window.shows("Scored 0% · The same as now") && window.shows("Scored 100% · Its brain was different")
    );
    window.click("Go back to version 2");
    window.wait_for("Better! It was 0%.");
    assert!(window.brain().is_same_as(&shipped("forager")));
}

#[test]
fn a_point_of_a_sweep_opens_the_run_that_its_exported_row_tells_of() {
    let mut window = window("forager");
    for label in ["Lab", "Classic", "What to sweep", "Dial: Hungry from"] {
        window.click(label);
    }
    window.fill("How many seeds", "3");
    window.click("Run the experiment");
    window.wait_for("3 seeds of 300 ticks, in Meadow");
    window.will_choose("rows");
    window.request(FileRequest::SetDecimalComma(false));
    window.click("Export as CSV…");
    let csv = std::fs::read_to_string(window.path("rows.csv")).unwrap();
    window.click_at(window.rect("Plot of scores").right_bottom() - egui::vec2(25.0, 8.0));
    assert!(
        window.shows("This is a copy from the lab") && window.brain().dials["Hungry from"].value == 100.0
    );
    window.click("Pause");
    while window.session().world().tick() < 250 {
        window.key(Key::Period);
    }
    let seen = window.session().workspace.now().report();
    let seed = seen.seed.to_string();
    assert_eq!(
        json_of(&["run", "forager", "--dial", "hungry from=100", "--seed", &seed, "--ticks", "250"])["hash"],
        seen.hash
    );
    assert!(
        csv.lines().count() == 16 && csv.contains(&format!("Forager,Hungry from,100.0,,1,{seed},300,")),
        "{csv}"
    );
    window.click("Back to the lab");
    assert!(
        window.shows("3 seeds of 300 ticks, in Meadow") && window.brain().is_same_as(&shipped("forager"))
    );
}

#[test]
fn a_plot_is_saved_as_a_picture_that_is_big_enough_to_print() {
    let mut window = window("wanderer");
    window.click("Lab");
    window.fill("How many seeds", "2");
    window.click("Run the experiment");
    window.wait_for("2 seeds of 300 ticks, in Meadow");
    window.will_choose("plot");
    window.clicks(["Alive", "Save a picture of: Pets alive, "]);
    assert_eq!(super::graphs::size_of_picture(&window.path("plot.png")), (2400, 1500));
}

#[test]
fn a_teacher_holds_a_tournament_of_files_and_watches_a_match() {
    let mut window = window("wanderer");
    for pupil in ["sam.ron", "kim.ron"] {
        std::fs::write(window.path(pupil), BrainFile::from(shipped("idle")).formatted()).unwrap();
    }
    std::fs::write(window.path("torn.ron"), "Brain(").unwrap();
    let chosen = ["sam.ron", "torn.ron", "kim.ron", "sam.ron"].map(|name| window.path(name));
    window.answers.0.borrow_mut().push_back(chosen.to_vec());
    for label in ["Lab", "Tournament", "From files…", "Start the tournament"] {
        window.click(label);
    }
    window.wait_for("After 30 matches");
    assert!(window.shows("Left out torn.ron: ") && window.shows("The matches of Classic"));
    window.will_choose("league.csv");
    window.request(FileRequest::SetDecimalComma(false));
    window.click("Save the league…");
    let league = std::fs::read_to_string(window.path("league.csv")).unwrap();
    let ranks: Vec<String> =
        league.lines().map(|line| line.split(',').take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        ranks,
        ["\u{feff}rank name", "1 Classic", "2 Wanderer", "3 Idle (sam)", "3 Idle (kim)", " torn.ron"]
    );
    window.click("Watch match 2");
    assert_eq!(
        (window.session().species_names(), window.brain().name.as_str()),
        (["Idle (sam)", "Idle (kim)", "Wanderer", "Classic"].map(String::from).to_vec(), "Classic")
    );
    let species = &window.session().workspace.now().revision().species;
    let colours: std::collections::BTreeSet<_> =
        species.iter().map(|it| it.brain().colour.map(|it| it.0)).collect();
    assert!(colours.len() == 4 && window.rect("The world").width() > 900.0);
    window.key(Key::Period);
    window.will_choose("match.ron");
    window.chord(CTRL, Key::S);
    let run =
        json_of(&["run", window.path("match.ron").to_str().unwrap(), "--ticks", &window.tick().to_string()]);
    assert_eq!(run["hash"], window.session().workspace.now().report().hash);
    window.click("Back to the lab");
    window.click("Build");
    assert!(window.rect("The world").width() < 550.0);
}

#[test]
fn an_evolved_brain_and_a_bred_one_are_new_pets_and_a_lesson_hides_both() {
    let mut window = window("wanderer");
    window.click("Lab");
    window.click("Evolve");
    window.fill("How many generations", "1000");
    window.click("Start evolving");
    window.wait_for(" is new: ");
    window.click("Stop");
    window.wait_for("that it never trained on");
    assert_eq!(window.pet_names(), ["Wanderer evolved"]);
    for label in ["Breed", "Breed a litter", "Open Wanderer × Classic 2"] {
        window.click(label);
    }
    assert!(
        window.brain().expert("Nest").is_some()
            && window.pet_names() == ["Wanderer evolved", "Wanderer × Classic 2"]
    );
    window.click("Lessons");
    window.click("Lesson 1: ");
    assert!(!window.labels().iter().any(|label| label == "Lab" || label == "Test it"));
}

#[test]
fn a_paused_window_asks_for_no_frames_once_its_report_card_is_done() {
    let mut window = window("forager");
    window.click("Test it");
    window.wait_for("with fresh luck.");
    window.send(Event::PointerGone);
    window.wait(20.0);
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        std::time::Duration::MAX
    );
}

#[test]
fn a_crowded_sheet_can_still_be_selected_dragged_and_wired() {
    let mut brain = brain(&["clock; maths"; 100].join("; "));
    for id in 0..200 {
        let at =
            petworld::internal::brain::Position::new(f64::from(id % 14) * 220.0, f64::from(id / 14) * 150.0);
        brain.layout.insert(petworld::internal::brain::NodeId(id + 1), at);
    }
    let mut window = Window::with(brain);
    window.click("No thanks");
    let centre = |window: &Window, id: u32| {
        window
            .canvas()
            .parts_on_screen()
            .find(|(part, _)| part.node().is_some_and(|it| it.0 == id))
            .unwrap()
            .1
            .center()
    };
    let (before, neighbour) = (centre(&window, 50), centre(&window, 51));
    window.drag(before, before + egui::vec2(0.0, 40.0));
    assert!(centre(&window, 50).y > before.y + 25.0, "{before} {}", centre(&window, 50));
    assert_eq!((centre(&window, 51), window.canvas().selection().len()), (neighbour, 1));
    let corner = centre(&window, 31) - (centre(&window, 31) - centre(&window, 16)) * 0.55;
    window.drag(corner, centre(&window, 47));
    assert_eq!(window.canvas().selection().len(), 6);
    window.key(Key::Escape);
    window.key(Key::Num0);
    let viewport = window.canvas().viewport();
    let id = (1..200)
        .step_by(2)
        .find(|id| [*id, id + 1].iter().all(|id| viewport.shrink(90.0).contains(centre(&window, *id))))
        .unwrap();
    window.key(Key::Tab);
    window.wire(&format!("Clock node {id}"), &format!("Maths node {}", id + 1), "a");
    assert_eq!(window.source(id + 1, "a"), Some(id));
}

#[test]
fn a_teachers_world_is_named_and_given_a_goal_and_is_kept() {
    let mut window = window("forager");
    window.chord(CTRL, Key::Num7);
    window.fill("World's name", "Famine");
    window.click("And also…");
    window.click("And also…");
    let plan = window.start_again().project().world;
    assert_eq!(plan.name, "Famine");
    assert_eq!(
        plan.goal.to_string(),
        "The goal for 300 ticks: stay alive, and eat at least 5 meals, and finish a nest"
    );
}

#[test]
fn dials_and_species_can_be_open_together() {
    let mut window = window_in(files::built_in::world_named("wilds").unwrap().unwrap(), "forager");
    window.click("Dials");
    assert!(window.shows("Edit Vrlla") && window.shows("Dial's name"));
}

#[test]
fn a_number_that_is_still_being_typed_counts_when_a_button_is_clicked_or_tapped() {
    let mut window = window("idle");
    window.click("Lab");
    window.click("How many seeds");
    window.type_text("2");
    window.click("Run the experiment");
    window.wait_for("Run the experiment");
    assert!(window.shows("2 seeds of 300 ticks, in Meadow"));

    window.click("How many seeds");
    window.type_text("3");
    let pos = window.at("Run the experiment");
    window.hover(pos);
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    window.frame(
        0.02,
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers }).into(),
    );
    window.frames(3);
    window.wait_for("Run the experiment");
    assert!(window.shows("3 seeds of 300 ticks, in Meadow"));
}

#[test]
fn an_experiments_set_up_is_kept_and_a_range_off_the_dial_leaves_the_results() {
    let mut window = window("forager");
    window.clicks([
        "Lab",
        "Measure: Meeting the goal",
        "Meals for each pet",
        "Average",
        "What to sweep",
        "Dial: Hungry from",
    ]);
    window.fill("How many seeds", "6");
    window.fill("How many values", "2");
    window.clicks(["Classic", "Run the experiment"]);
    window.wait_for("Hungry from 0 did better than Hungry from 100");
    window.fill("How many values", "4");
    window.fill("Highest value", "500");
    window.click("Run the experiment");
    assert!(window.shows("so it cannot be 500") && window.shows("did better than"));
    window.click("Undo");
    assert!(window.shows("did better than"));
    let kept = window.start_again().project().workbench;
    assert_eq!(kept, window.project().workbench);
    assert_eq!(
        (kept.scoring.metric().unwrap().to_string(), kept.experiment.sweeps[0].ends.1),
        ("mean meals".into(), 100.0)
    );
}

#[test]
fn two_sweeps_make_a_heat_map_whose_cells_open_their_runs() {
    let mut window = window("forager");
    window.clicks([
        "Lab",
        "Classic",
        "What to sweep",
        "Dial: Hungry from",
        "What to sweep too",
        "Dial: Bravery",
    ]);
    window.fill("How many seeds", "1");
    window.click("Run the experiment");
    window.wait_for("1 seed of 300");
    window.click_at(window.rect("Heat map of scores").right_top() + egui::vec2(-90.0, 40.0));
    assert_eq!(["Hungry from", "Bravery"].map(|dial| window.brain().dials[dial].value), [100.0, 100.0]);
}

#[test]
fn a_big_sweep_has_no_plot_with_more_than_six_lines_and_each_is_in_the_key() {
    let mut window = window("forager");
    window.clicks(["Lab", "What to sweep", "Dial: Hungry from"]);
    window.fill("How many values", "11");
    window.fill("How many seeds", "1");
    window.click("Run the experiment");
    window.wait_for("1 seed of 300");
    let key =
        |window: &Window| Vec::from_iter(window.labels().into_iter().filter(|it| it.starts_with("Key: ")));
    assert_eq!(key(&window), ["Key: Forager", "Key: Classic"]);
    window.click("Alive");
    assert_eq!(key(&window), [0, 20, 40, 60, 80, 100].map(|value| format!("Key: Hungry from {value}")));
}

#[test]
fn the_report_card_follows_a_measure_and_a_match_is_shared() {
    let mut window = window("forager");
    window.clicks(["Test it", "Choose what the report card follows", "Meals for each pet"]);
    window.wait_for("with fresh luck.");
    window.select("Forage node 9");
    window.key(Key::M);
    window.wait_for("Worse. It was ");
    assert!(!window.labels().iter().any(|label| label.starts_with("Worse") && label.contains('%')));
    window.clicks(["Lab", "Tournament"]);
    window.fill("How many seeds", "1");
    window.click("Start the tournament");
    window.wait_for("After 1 match");
    assert!(window.shows("Ranked by: Meals for each pet"));
    window.click("Share match 1");
    window.fill("Site address", "school.example");
    let link = files::link::unpack(&window.clipboard).unwrap().into_project("link").unwrap();
    assert_eq!(link.rivals().count(), 1);
}
