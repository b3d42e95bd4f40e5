//! Each way that work has been lost, or has gone to the wrong pupil. Those that need a browser's tabs
//! or keys are in web/tests/keeping.js, and the command line's are in projects.rs.

use egui::{Event, Key, ViewportCommand, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use petworld::internal::app::{Mode, OpenRequest, Page, Request};
use petworld::internal::files::{self, Opening, built_in, lesson_file, link, project_file, pupil_file};
use petworld::internal::lessons::{Lesson, Pupil};
use petworld::internal::sim::Project;
use petworld::internal::workspace::{ProjectEdit, WorldEdit};
use petworld::internal::world::{Goal, Rule, Square, Tweak};

use super::classroom::first_start;
use super::driver::*;
use crate::lessons::{lesson, pupil};
use crate::support::*;
use crate::timeline::bravery;

impl Window {
    pub fn run_to(&mut self, tick: u64) {
        while self.tick() < tick {
            assert!(!self.session().workspace.is_extinct(), "the run ended at tick {}", self.tick());
            self.frame(0.02, [true, false].map(|pressed| key_event(Key::Period, pressed)).into());
        }
    }

    pub fn seek(&mut self, tick: u64) {
        self.request(Request::Seek(tick));
        while self.session().workspace.timeline().is_seeking() {
            self.frames(1);
        }
    }

    fn count(&self, kind: &str) -> usize {
        self.project()
            .brain()
            .nodes()
            .filter(|(_, node)| node.kind().is_some_and(|it| it.name == kind))
            .count()
    }

    /// Clicks the ground with a tool, at these distances from the middle of the view.
    fn place(&mut self, tool: &str, offsets: &[f32]) {
        self.click(tool);
        offsets.iter().for_each(|offset| self.click_at(self.at("The world") + vec2(*offset, 60.0)));
        self.click("Put the toy down");
    }

    fn things(&self) -> usize {
        let ground = self.session().world().ground();
        ground.trees().len() + ground.rocks().len()
    }

    fn hand_in(&mut self, file: &str) -> Pupil {
        self.will_choose(file);
        self.chord(CTRL_SHIFT, Key::H);
        pupil_file::load(&self.path(file)).unwrap()
    }

    fn open_file(&mut self, file: &str) {
        self.will_choose(file);
        self.chord(CTRL, Key::O);
    }

    fn link(&self) -> String {
        link::pack("https://school.example/", &project_file::write(&self.project()), link::Packing::Plain)
            .unwrap()
    }

    /// Returns whether the window was let go.
    fn close(&mut self) -> bool {
        self.harness
            .input_mut()
            .viewports
            .get_mut(&ViewportId::ROOT)
            .unwrap()
            .events
            .push(ViewportEvent::Close);
        self.frames(1);
        !self.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose)
    }
}

fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: egui::Modifiers::NONE }
}

/// A forager, paused at tick 0 in an empty field.
fn at_the_start() -> Window {
    let mut world = map_with(
        "......... ......... ....>.... ......... ......... ......... .........",
        &[("hunger_per_tick", 0.0)],
    );
    world.name = "Field".into();
    let mut window = Window::in_world(shipped("forager"), world, LAPTOP);
    window.click("No thanks");
    window.seek(0);
    window
}

/// With a Clock added and a dial moved at one tick, and then rewound to another.
fn edited_and_rewound(edited_at: u64, rewound_to: u64) -> Window {
    let mut window = first_start();
    window.run_to(edited_at);
    window.request(ProjectEdit::Brain { expert: "Brain".into(), edit: bravery(5.0) });
    window.click("Add Clock");
    window.run_to(edited_at + 3);
    window.seek(rewound_to);
    window
}

fn has_both_edits(window: &Window) -> bool {
    window.count("clock") == 1 && window.project().brain().dials["Bravery"].value == 5.0
}

#[test]
fn a_poke_in_the_past_leaves_the_later_edits_in_the_project() {
    let mut window = edited_and_rewound(88, 33);
    window.click("Hunger ");
    window.place("Tree", &[0.0]);
    assert_eq!(window.session().workspace.timeline().branches().len(), 2);
    assert!(window.shows("This is not your latest brain.") && has_both_edits(&window.start_again()));
    window.click("Back to my latest");
    assert!(window.brain().is_same_as(window.project().brain()) && window.tick() == 33);
}

#[test]
fn undo_then_redo_in_the_past_brings_the_edit_back() {
    let mut window = edited_and_rewound(94, 33);
    window.click("Undo");
    assert_eq!(window.count("clock"), 0);
    window.click("Redo");
    assert!(has_both_edits(&window) && has_both_edits(&window.start_again()));
}

#[test]
fn an_edit_in_the_past_says_what_it_set_aside_and_that_outlasts_a_restart() {
    let mut window = edited_and_rewound(20, 18);
    window.will_choose("pet.ron");
    window.chord(CTRL, Key::S);
    assert!(window.shows("It has your latest brain, not the one on the screen."));
    window.click("Add Chance");
    assert!(window.shows("your later changes are set aside") && window.count("clock") == 0);
    let mut again = window.start_again();
    again.chord(CTRL, Key::H);
    assert!(again.shows("Before a big change") && again.count("chance") == window.count("chance"));
    let versions = again.app().keeper().versions(again.session().entry.id());
    again.click(&format!(
        "Go back to version {}",
        versions.iter().position(|it| it.is_set_aside).unwrap() + 1
    ));
    assert!(has_both_edits(&again));
    window.click("Undo");
    assert!(has_both_edits(&window));
}

#[test]
fn a_change_to_the_world_in_the_past_restarts_with_the_latest_brain_and_the_same_value_does_nothing() {
    let mut window = edited_and_rewound(68, 21);
    window.chord(CTRL, Key::Num7);
    window.click("Start");
    window.fill("Pets", "10");
    assert_eq!(window.tick(), 21);
    window.fill("Pets", "5");
    assert_eq!((window.tick(), window.session().world().bodies().len()), (0, 5));
    assert!(has_both_edits(&window) && window.brain().is_same_as(window.project().brain()));
}

#[test]
fn ground_that_is_drawn_at_the_start_outlasts_new_and_a_restart_and_is_in_links_files_and_the_report_card() {
    let mut window = at_the_start();
    window.place("Rock", &[-40.0, 0.0]);
    window.place("Tree", &[40.0]);
    assert_eq!(window.start_again().things(), 3);
    window.chord(CTRL, Key::K);
    window.fill("Site address", "school.example");
    window.key(Key::Escape);
    let linked = link::unpack(&window.clipboard).unwrap().into_project("link").unwrap();
    assert!(linked.is_same_as(&window.project()));
    for (file, modifiers, key) in [("pet.ron", CTRL, Key::S), ("world.ron", CTRL_SHIFT, Key::U)] {
        window.will_choose(file);
        window.chord(modifiers, key);
        assert_eq!(files::load_world(&window.path(file)).unwrap().habitat.plan.drawing.placements().len(), 3);
    }
    window.request(WorldEdit::SetRule(Rule::HungerPerTick, 0.4));
    window.request(WorldEdit::SetGoal(Goal { ticks: 300, seeds: 3, ..Goal::default() }));
    window.click("Test it");
    window.wait_for("with fresh luck.");
    assert!(window.shows("100% survived"), "only the drawn tree could feed it");
    window.chord(CTRL, Key::N);
    window.clicks(["My pets", "Open Forager"]);
    assert_eq!(window.project().world.drawing.placements().len(), 3);
}

#[test]
fn undoing_a_change_of_pets_brings_back_the_trees_of_the_start_and_of_the_run() {
    let mut window = first_start();
    window.seek(0);
    window.request(Request::Tweak(Tweak::PutTree { on: Square::new(0, 0), meals: 9.0 }));
    window.run_to(10);
    window.request(Request::Tweak(Tweak::PutTree { on: Square::new(1, 0), meals: 9.0 }));
    let before = window.session().workspace.now().report();
    window.request(WorldEdit::SetRule(Rule::Pets, 3.0));
    window.click("Undo");
    assert_eq!(window.session().workspace.now().report(), before);
}

#[test]
fn opening_the_same_world_again_brings_back_what_was_erased() {
    let mut window = at_the_start();
    window.place("Tree", &[0.0]);
    window.will_choose("ground.ron");
    window.chord(CTRL_SHIFT, Key::U);
    for tick in [0, 1] {
        window.run_to(tick);
        window.place("Erase", &[0.0]);
        assert_eq!(window.things(), 0);
        window.open_file("ground.ron");
        assert_eq!(window.things(), 1);
    }
}

#[test]
fn a_world_that_is_saved_after_its_pets_have_died_still_has_them() {
    let mut window = Window::in_world(shipped("idle"), map_with(">.o", &[("hunger_per_tick", 50.0)]), LAPTOP);
    window.wait_for("Your pet starved");
    window.will_choose("ground.ron");
    window.chord(CTRL_SHIFT, Key::U);
    let world = files::load_world(&window.path("ground.ron")).unwrap().habitat;
    assert_eq!(simulation(world, [shipped("idle")], 1).world().living().count(), 1);
}

#[test]
fn a_rule_alone_outlasts_a_kill_and_a_quit() {
    let mut window = first_start();
    window.chord(CTRL, Key::Num7);
    window.fill("Sight", "4");
    let mut second = window.start_again();
    assert!(second.close());
    assert_eq!(second.start_again().project().world.rules().sight, 4.0);
}

#[test]
fn a_world_that_was_opened_outlasts_a_restart_though_the_brain_is_unchanged() {
    let mut window = first_start();
    window.request(OpenRequest::Files(vec![project_path("worlds/quarry.ron")]));
    window.wait(1.0);
    assert_eq!(window.start_again().project().world.name, "Quarry");
}

#[test]
fn a_saved_pet_is_there_at_the_next_start_with_its_own_world() {
    let mut window = at_the_start();
    window.fill("Pet's name", "Pip");
    window.will_choose("pip.ron");
    window.chord(CTRL, Key::S);
    assert!(window.close());
    let mut again = window.start_again();
    assert!(again.project().is_same_as(&window.project()) && again.shows("Kept in My pets"));
    again.chord(CTRL, Key::N);
    again.clicks(["File", "Recent files ", "pip.ron"]);
    assert!(again.project().is_same_as(&window.project()) && again.pet_names() == ["Pip"]);
}

#[test]
fn text_that_is_still_being_typed_is_kept_and_saved_and_escape_takes_it_back() {
    let note = |project: &Project| project.brain().experts["Brain"].note.clone();
    let mut window = Window::paused("rest");
    window.click("Say what this pet is like");
    window.type_text("Half a wo");
    window.wait(1.0);
    assert_eq!(note(&window.start_again().project()), "Half a wo");
    window.key(Key::Escape);
    assert_eq!(note(&window.start_again().project()), "");

    window.key(Key::N);
    window.type_text("A note");
    window.will_choose("pet.ron");
    window.chord(CTRL, Key::S);
    assert!(std::fs::read_to_string(window.path("pet.ron")).unwrap().contains("A note"));

    window.chord(CTRL, Key::Num7);
    window.click("Sight");
    window.type_text("7");
    assert!(window.close());
    assert_eq!(window.start_again().project().world.rules().sight, 7.0);
}

#[test]
fn a_name_that_is_being_typed_never_lands_on_the_next_pet() {
    let mut window = Window::paused("rest");
    window.click("Pet's name");
    window.type_text("Pip");
    window.chord(CTRL, Key::N);
    assert_eq!((window.brain().name.as_str(), window.pet_names()), ("My pet", vec!["Pip".to_owned()]));
}

#[test]
fn a_second_window_can_neither_throw_work_away_nor_overwrite_it() {
    let mut first = first_start();
    first.fill("Pet's name", "Pip");
    let mut second = first.start_again();
    first.click("Add Clock");
    second.fill("Pet's name", "Pop");
    assert!(second.shows("your change is in a copy"));
    second.clicks(["My pets", "More for Pop", "Put in the bin"]);
    assert_eq!((first.start_again().count("clock"), first.pet_names()), (1, vec!["Pip".to_owned()]));
}

#[test]
fn links_open_beside_the_work_and_each_has_one_entry() {
    let links = ["classic", "decider"].map(|name| Window::with(shipped(name)).link());
    let mut window = first_start();
    window.fill("Pet's name", "Mine");
    for link in links.iter().cycle().take(4) {
        window.request(OpenRequest::Link(link.clone()));
    }
    assert_eq!(window.pet_names(), ["Classic", "Decider", "Mine"]);
}

/// Pupil A has a pet called Acorn.
fn pupil_a() -> Window {
    let mut window = first_start();
    window.fill("Pet's name", "Acorn");
    window.sign("A");
    window
}

#[test]
fn one_pupils_pet_is_never_in_the_next_ones_hand_in() {
    let mut window = pupil_a().start_again();
    assert!(window.shows("Hello, A! This is your work."));
    window.click("Not you?");
    window.fill("New pupil's name", "B");
    window.fill("Pet's name", "Bramble");
    let mut window = window.start_again();
    let pets = |pupil: Pupil| (pupil.name, pupil.backups.len(), pupil.project.unwrap().brain().name.clone());
    assert_eq!(pets(window.hand_in("b.ron")), ("B".into(), 1, "Bramble".into()));
    window.clicks(["You are B", "A"]);
    assert_eq!(pets(window.hand_in("a.ron")), ("A".into(), 1, "Acorn".into()));
}

#[test]
fn work_that_was_begun_under_the_wrong_name_can_be_taken_along() {
    let mut window = pupil_a().start_again();
    window.click("Add Clock");
    window.click("Not you?");
    window.fill("New pupil's name", "B");
    window.click("Yes, take it with me");
    assert_eq!((window.app().keeper().pupil().name.as_str(), window.count("clock")), ("B", 1));
    window.clicks(["You are B", "A", "No, it is B's"]);
    assert_eq!((window.brain().name.as_str(), window.count("clock")), ("Acorn", 0));
}

#[test]
fn a_classmates_brain_is_a_copy_that_never_becomes_the_pupils_project_or_the_labs_world() {
    let (mut window, eat) = (pupil_a(), lesson("eat"));
    let classmate = pupil(2, "C", &eat, eat.main.answer.as_ref().unwrap());
    std::fs::write(window.path("c.ron"), pupil_file::write(&classmate)).unwrap();
    window.will_choose("c.ron");
    window.chord(CTRL_SHIFT, Key::Y);
    window.wait_for("Every goal has been checked again");
    window.click("C, Eat: ");
    assert!(window.shows("This is a copy of C's work.") && matches!(window.app().mode(), Mode::Copy(_)));
    assert_eq!(window.hand_in("a.ron").project.unwrap().brain().name, "Acorn");
    window.clicks(["Back to the class", "Hold a tournament"]);
    assert!(window.shows("Meadow") && window.pet_names() == ["Acorn"]);
}

#[test]
fn each_window_keeps_its_own_pupil() {
    let mut first = pupil_a();
    let mut second = first.start_again();
    second.click("Lessons");
    second.new_pupil("B");
    first.begin_walking();
    second.begin_walking();
    first.finish_walking();
    let (a, b) = (first.hand_in("a.ron"), second.hand_in("b.ron"));
    assert_eq!((a.name.as_str(), a.work[0].passed_main.is_some(), a.project.is_some()), ("A", true, true));
    assert_eq!((b.name.as_str(), b.work[0].passed_main.is_some(), b.project.is_some()), ("B", false, false));
    assert!(b.work[0].brain.is_same_as(&lesson("walk").brain));
}

#[test]
fn a_lesson_in_the_making_and_an_evolved_brain_outlast_a_change_of_pupil() {
    let mut window = super::lab::window("wanderer");
    window.sign("A");
    window.chord(CTRL_SHIFT, Key::M);
    window.click("What is going on");
    window.type_text("A storm is com");
    window.clicks(["Lab", "Evolve"]);
    window.fill("How many generations", "1000");
    window.click("Start evolving");
    window.wait_for("The best so far is kept in My pets.");
    window.click("Lessons");
    window.new_pupil("B");
    assert!(window.pet_names().is_empty());
    window.clicks(["Someone else", "A", "My pets"]);
    assert_eq!(window.pet_names(), ["My lesson", "Wanderer evolved"]);
    window.click("Open My lesson");
    assert!(window.harness.query_all_by_value("A storm is com").next().is_some());
}

#[test]
fn the_form_for_a_lesson_says_when_it_holds_an_earlier_brain() {
    let mut window = Window::paused("rest");
    window.chord(CTRL_SHIFT, Key::M);
    window.clicks(["Close Make a lesson", "Add Clock"]);
    window.chord(CTRL_SHIFT, Key::M);
    assert!(window.shows("Pupils start from Test as it was earlier"));
    window.click("Start from the screen as it is now");
    assert!(window.shows("Pupils start from the brain and the world that are on the screen."));
}

#[test]
fn a_pupil_carries_on_from_their_own_hand_in_on_another_computer() {
    let mut school = pupil_a();
    school.begin_walking();
    school.finish_walking();
    school.hand_in("a.ron");
    let mut home = first_start();
    home.request(OpenRequest::Files(vec![school.path("a.ron")]));
    home.clicks(["Carry on as A", "Build"]);
    assert_eq!(home.brain().name, "Acorn");
    home.clicks(["Lessons", "Lesson 1: Walk to food. Done"]);
    assert_eq!(home.source(2, "things"), Some(1));
}

#[test]
fn two_hand_ins_of_one_pupil_are_one_pupil() {
    let mut window = pupil_a();
    window.hand_in("first.ron");
    window.fill("Pet's name", "Oak");
    window.hand_in("second.ron");
    window.request(OpenRequest::Files(vec![window.path("second.ron"), window.path("first.ron")]));
    assert!(window.shows("The class: 1 pupil") && window.shows("Open Oak, by A"));
}

#[test]
fn a_lesson_from_a_link_goes_to_whoever_turns_out_to_be_there() {
    let made = Lesson { name: "Storm".into(), ..Lesson::clone(&lesson("eat")) };
    let link =
        link::pack("https://school.example/", &lesson_file::write(&made), link::Packing::Plain).unwrap();
    let mut window = Window::start(Some(Opening::of_link(&link)), LAPTOP, pupil_a().folder);
    window.click("Not you?");
    window.fill("New pupil's name", "B");
    assert!(window.shows("Storm") && matches!(window.app().mode(), Mode::Lesson(_)));
    let mut window = window.start_again();
    window.request(Request::GoTo(Page::Lessons));
    let after_the_shipped = built_in::lesson_names().count() + 1;
    assert!(window.shows("Hello, B!") && window.shows(&format!("Lesson {after_the_shipped}: Storm")));
}

#[test]
fn a_hidden_window_goes_on_working_and_keeps_its_last_change_as_it_closes() {
    let mut window = super::lab::window("wanderer");
    window.clicks(["Lab", "Evolve", "Start evolving", "Build", "Pet's name"]);
    window.type_text("P");
    window.type_text("ip");
    let mut input = egui::RawInput::default();
    input.viewports.entry(ViewportId::ROOT).or_default().minimized = Some(true);
    let work = |window: &mut Window, input: &egui::RawInput| {
        window.harness.ctx.clone().run_logic(input, |_| window.harness.state_mut().as_mut().unwrap().work())
    };
    while window.pet_names() != ["Pip", "Wanderer evolved"] {
        let _ = work(&mut window, &input);
        assert!(window.pet_names().contains(&"Pip".to_owned()));
    }
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    assert!(work(&mut window, &input).viewport_commands.is_empty());
}

#[test]
fn work_that_cannot_be_kept_is_said_at_once_offers_a_file_and_guards_closing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("home"), "").unwrap();
    let mut window = Window::start(None, LAPTOP, folder.into());
    assert!(window.shows("Your work is not being kept."));
    window.chord(CTRL, Key::Num2);
    assert!(!window.shows("not being kept"), "an example on a projector has nothing to lose");
    window.key(Key::Escape);
    window.fill("Pet's name", "Pip");
    window.chord(CTRL, Key::Num2);
    assert!(window.shows("Your work is not being kept."));
    window.key(Key::Escape);
    window.chord(CTRL, Key::N);
    window.wait(60.0);
    assert!(window.shows("Your work is not being kept.") && !window.close());
    window.frames(3);
    window.will_choose("all.ron");
    window.click("Save all to a file");
    assert_eq!(pupil_file::load(&window.path("all.ron")).unwrap().backups[0].creation.name(), "Pip");
    std::fs::remove_file(window.path("home")).unwrap();
    window.wait(3.0);
    assert!(!window.shows("not being kept") && window.pet_names() == ["Pip"] && window.close());
}

#[test]
fn the_window_opens_on_an_empty_or_cut_off_file_and_says_what_is_wrong() {
    let first = pupil_a();
    for (text, cause) in [("", "This file is empty."), ("Project(format: 1, se", "The file stops too soon.")]
    {
        std::fs::write(first.path("bad.ron"), text).unwrap();
        let (_, _, errors) = crate::cli::petworld(&[first.path("bad.ron").to_str().unwrap()]);
        assert!(
            errors.contains(cause) && errors.contains("It needs a display"),
            "it went on to open a window: {errors}"
        );
        let opening = Opening::of_file(&first.path("bad.ron"), &first.project());
        let window = Window::start(Some(opening), LAPTOP, first.folder.clone());
        assert!(window.shows(cause) && window.brain().name == "Acorn");
    }
}

#[test]
fn evolution_goes_on_without_touching_the_brain_that_was_opened() {
    let mut window = super::lab::window("wanderer");
    window.clicks(["Lab", "Evolve"]);
    window.fill("How many generations", "1000");
    window.click("Start evolving");
    window.wait_for("The best so far is kept in My pets.");
    window.click("Open the evolved brain");
    let (id, opened) = (window.session().entry.id().clone(), window.project());
    while window.pet_names().len() < 2 {
        window.frames(1);
        let (_, kept) = window.app().keeper().open_entry(&id).unwrap();
        assert!(kept.project().unwrap().is_same_as(&opened));
    }
}
