//! The page of My pets, examples, and drawing in mid-run.

use egui::Key;
use petworld::internal::app::{ClassRequest, OpenRequest, Request};
use petworld::internal::brain::Brain;
use petworld::internal::keeping::Keeper;
use petworld::internal::lessons::Creation;
use petworld::internal::world::{Rule, Square, Tweak};

use super::classroom::first_start;
use super::driver::*;
use crate::lessons::lesson;
use crate::migration::{lay_out, stored_by_release_1};
use crate::support::*;

fn with_pip() -> Window {
    let mut window = first_start();
    window.fill("Pet's name", "Pip");
    window
}

#[test]
fn a_pet_is_copied_renamed_binned_and_put_back_after_a_restart() {
    let mut window = with_pip();
    window.clicks(["My pets", "More for Pip", "Make a copy", "More for Pip 2", "Rename"]);
    window.type_text("Po");
    assert_eq!(window.pet_names(), ["Pip", "Po"]);
    window.key(Key::Escape);
    assert_eq!(window.pet_names(), ["Pip", "Pip 2"]);
    window.clicks(["More for Pip", "Rename"]);
    window.type_text("Pop");
    window.key(Key::Enter);
    window.clicks(["More for Pop", "Put in the bin"]);
    let mut window = window.start_again();
    assert_eq!((window.brain().name.as_str(), window.pet_names()), ("Pip 2", vec!["Pip 2".to_owned()]));
    window.clicks(["My pets", "Bin (1)", "Empty the bin…"]);
    window.key(Key::Enter);
    window.click("Put back Pop");
    assert_eq!(window.pet_names(), ["Pip 2", "Pop"]);
}

#[test]
fn an_example_leads_back_and_is_kept_only_once_it_is_changed() {
    let mut window = with_pip();
    window.clicks(["My pets", "Examples", "Classic", "My pets", "Examples", "Decider"]);
    assert!(window.shows("This is an example.") && window.start_again().brain().name == "Pip");
    window.click("Back to Pip");
    assert_eq!((window.brain().name.as_str(), window.pet_names()), ("Pip", vec!["Pip".to_owned()]));
    window.clicks(["My pets", "Examples", "Classic", "Add Clock"]);
    assert!(!window.shows("This is an example.") && window.pet_names() == ["Classic", "Pip"]);
}

#[test]
fn starting_opens_the_expert_that_was_open_and_stays_paused() {
    let mut window = with_pip();
    window.select("Forage node 9");
    window.clicks(["Look inside", "Pause"]);
    let mut again = window.start_again();
    again.wait(2.0);
    assert_eq!((again.session().expert_name(), again.tick()), ("Forage", 0));
}

#[test]
fn what_is_placed_in_mid_run_is_offered_to_be_kept() {
    let mut window = with_pip();
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    assert!(window.project().world.drawing.placements().is_empty());
    window.wait(1.0);
    let mut window = window.start_again();
    assert!(window.shows("Keep the new world?") && !window.shows("Kept in My pets"));
    window.click("My pets");
    assert!(!window.shows("Keep the new world?"), "it cannot be answered here");
    window.clicks(["Examples", "Classic", "Back to Pip", "Yes, and start again"]);
    assert!(window.start_again().session().world().ground().has_rock(Square::new(0, 0)));
    assert!(!window.shows("Yes, and start again") && window.tick() < 10);
}

#[test]
fn what_is_placed_in_a_lesson_is_still_on_offer_when_the_lesson_is_opened_again() {
    let mut window = with_pip();
    window.request(ClassRequest::Open(lesson("filter")));
    window.run_to(5);
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.clicks(["All lessons", "Build"]);
    assert!(!window.shows("Yes, and start again"), "Pip's own world was not drawn on");
    window.request(ClassRequest::Open(lesson("filter")));
    assert!(window.shows("Yes, and start again"));
    let mut window = window.start_again();
    window.click("Yes, and start again");
    assert!(window.session().world().ground().has_rock(Square::new(0, 0)));
}

#[test]
fn what_is_placed_in_a_classmates_world_is_kept_with_a_copy_of_it() {
    let mut window = with_pip();
    let theirs = window.project().with_brain(Brain::empty("Acorn"));
    window.request(ClassRequest::LookAt("Pupil A".to_owned(), theirs));
    window.run_to(5);
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.clicks(["My pets", "Open Acorn", "Yes, and start again"]);
    assert!(window.session().world().ground().has_rock(Square::new(0, 0)));
}

#[test]
fn no_to_the_offer_says_what_happens_next_and_is_not_asked_again() {
    let mut window = with_pip();
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.wait(1.0);
    window.click("Do not keep it");
    assert!(window.shows("Next time, your world starts the way it did before."));
    window.wait(1.0);
    let window = window.start_again();
    assert!(!window.shows("Yes, and start again"));
    assert!(!window.session().world().ground().has_rock(Square::new(0, 0)));
}

#[test]
fn the_brain_of_another_branch_is_the_projects_only_when_it_is_chosen() {
    let mut window = with_pip();
    window.run_to(30);
    window.seek(10);
    window.clicks(["Add Clock", "More", "Other tries", "Try 1"]);
    let nodes =
        |window: &Window| window.project().brain().nodes().count() - shipped("forager").nodes().count();
    assert!(window.shows("This is not your latest brain.") && nodes(&window) == 1);
    window.click("Use the brain of try 1");
    assert!(!window.shows("This is not your latest brain.") && nodes(&window.start_again()) == 0);
}

#[test]
fn a_damaged_pet_is_named_left_as_it_is_and_opened_at_its_last_good_version() {
    let window = with_pip();
    let (pupil, entry) = (window.app().keeper().pupil().id, window.session().entry.id());
    let path = window.path(&format!("home/kept/pets/{pupil}/{entry}.json"));
    std::fs::write(&path, "{\"format\":1,\"cha").unwrap();
    let mut window = window.start_again();
    assert!(window.shows("could not be opened"));
    window.click("Open Pip");
    window.click("Add Clock");
    assert_eq!((window.brain().name.as_str(), std::fs::read(path).unwrap().len()), ("Pip", 16));
}

#[test]
fn what_release_1_stored_is_in_my_pets_at_the_first_start() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(&stored_by_release_1("home"), &folder.path().join("home"));
    let mut window = Window::start(None, LAPTOP, folder.into());
    assert!(
        window.shows("Hello, Pupil B!") && window.shows("Open Bramble") && window.shows("Clover is mine")
    );
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    window.clicks(["Zoë is mine", "Build"]);
    assert_eq!((window.brain().name.as_str(), window.project().seed), ("Zoë", 7));
    window.chord(CTRL, Key::K);
    window.click("Copy the link");
    assert!(window.clipboard.starts_with("https://school.example/pets#pw2="));
    window.clicks(["Close", "You are Pupil B", "Pupil A", "No, it is Pupil B's"]);
    window.click("Palette: Experts");
    assert!(window.brain().name == "Acorn" && window.shows("My shelf"));
}

#[test]
fn a_quick_stroke_draws_a_wall_with_no_gap_and_undoes_as_one() {
    let rows = ["...........", "...........", "...........", "...........", "..........>"];
    let mut window = Window::in_world(Brain::empty("Pip"), map(&rows.join(" ")), LAPTOP);
    window.click("Rock");
    let (from, to) =
        (window.at("The world") - egui::vec2(90.0, 30.0), window.at("The world") + egui::vec2(90.0, 30.0));
    window.hover(from);
    window.button(from, egui::PointerButton::Primary, true);
    window.hover(to);
    window.let_go(to);
    let wall: Vec<Square> = window.start_again().session().world().ground().rocks();
    let (first, last) = (wall[0], wall[wall.len() - 1]);
    assert_eq!((wall.len() as i32, last.row - first.row), (last.column - first.column + 3, 2), "{wall:?}");
    window.click("Undo");
    assert!(window.project().world.drawing.placements().is_empty());
}

#[test]
fn an_example_that_is_drawn_on_in_mid_run_is_kept_and_a_file_asks_about_the_drawing() {
    let mut window = first_start();
    window.run_to(3);
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.wait(1.0);
    let mut window = window.start_again();
    for (answer, rocks) in [("No, leave it out", 0), ("Yes, keep it for good", 2)] {
        window.will_choose("pet.ron");
        window.chord(CTRL, Key::S);
        window.click(answer);
        assert_eq!(std::fs::read_to_string(window.path("pet.ron")).unwrap().matches("Rock(").count(), rocks);
        window.run_to(3);
        window.request(Request::Tweak(Tweak::PutRock(
            window
                .session()
                .world()
                .ground()
                .size()
                .squares()
                .find(|it| window.session().world().is_vacant(*it))
                .unwrap(),
        )));
    }
}

#[test]
fn a_number_that_the_world_would_refuse_is_not_kept_while_it_is_typed() {
    let mut window = first_start();
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Pip");
    window.chord(CTRL, Key::Num7);
    window.clicks(["Start", "Pets"]);
    window.type_text("50");
    window.wait(1.0);
    let again = window.start_again();
    assert_eq!((again.brain().name.as_str(), again.session().world().bodies().len()), ("Pip", 1));
}

#[test]
fn a_pet_whose_world_cannot_start_is_offered_at_a_version_that_can() {
    let mut window = first_start();
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Pip");
    let mut keeper = Keeper::open(&window.path("home"), Box::new(chrono::Utc::now));
    let (mut entry, _) = keeper.open_entry(window.session().entry.id()).unwrap();
    let mut crowded = window.project();
    std::sync::Arc::make_mut(&mut crowded.world).set(Rule::Pets, 50.0).unwrap();
    _ = keeper.keep(&mut entry, &Creation::Project(crowded));
    let mut window = window.start_again();
    window.click("Open its last good copy");
    assert_eq!(window.brain().name, "Pip 2");
}

#[test]
fn going_back_to_a_version_brings_back_its_world_after_a_restart() {
    let mut window = with_pip();
    window.seek(0);
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    let before = window.project();
    window.request(OpenRequest::World("wilds"));
    window.wait(1.0);
    let mut window = window.start_again();
    window.clicks(["My pets", "More for Pip", "Earlier versions"]);
    let versions = window.app().keeper().versions(window.session().entry.id());
    window.click(&format!(
        "Go back to version {}",
        versions.iter().position(|it| it.is_set_aside).unwrap() + 1
    ));
    assert!(window.project().is_same_as(&before));
}

#[test]
fn the_notice_that_offers_undo_goes_when_undo_is_pressed() {
    let mut window = with_pip();
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.request(OpenRequest::World("wilds"));
    assert!(window.shows("press Undo, or find Earlier versions in the File menu"));
    window.click("Undo");
    assert!(!window.shows("press Undo"));
}

#[test]
fn a_version_of_another_world_says_so_if_the_pet_has_been_renamed_since() {
    let mut window = with_pip();
    window.request(Request::Tweak(Tweak::PutRock(Square::new(0, 0))));
    window.request(OpenRequest::World("wilds"));
    window.chord(CTRL, Key::H);
    assert!(window.shows("Its world was different") && !window.shows("and so were its name"));
    window.click("Pet's name");
    window.type_text("Waffles");
    window.key(Key::Enter);
    window.wait(1.0);
    assert!(window.shows("Its world was different, and so were its name, notes or look"));
}

/// Two children have each made a pet, and neither has given a name.
fn with_pip_and_rex() -> Window {
    let mut window = with_pip();
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Rex");
    window
}

#[test]
fn the_first_to_give_a_name_leaves_the_others_pets_for_them() {
    let mut window = with_pip_and_rex();
    assert!(window.brain().colour.is_some(), "so that their cards differ");
    window.clicks(["My pets", "Add your name", "Pip"]);
    window.fill("Your name", "Sam");
    assert_eq!(window.pet_names(), ["Rex"]);
    window.new_pupil("Mia");
    window.click("Pip is mine");
    assert_eq!(window.pet_names(), ["Pip"]);
    window.clicks(["More for Pip", "This is not mine"]);
    assert!(window.pet_names().is_empty() && window.shows("Pip is mine"));
}

#[test]
fn a_name_that_is_typed_again_leads_back_to_its_pets() {
    let mut window = with_pip();
    window.sign("Sam");
    window.click("My pets");
    window.new_pupil("Mia");
    window.new_pupil("sam");
    window.click("Yes, I made Pip");
    assert_eq!((window.pet_names(), window.app().keeper().other_pupils().len()), (vec!["Pip".to_owned()], 1));
}

#[test]
fn the_teacher_can_open_every_pet_and_a_pupil_at_home_can_bring_their_own_along() {
    let mut school = with_pip_and_rex();
    school.sign("Sam");
    school.will_choose("sam.ron");
    school.chord(CTRL_SHIFT, Key::H);
    assert!(school.shows("Now give that file to your teacher."));
    let mut home = first_start();
    home.fill("Pet's name", "Homely");
    let mut home = home.start_again();
    home.request(OpenRequest::Files(vec![school.path("sam.ron")]));
    home.clicks(["Look at it as a teacher", "Open Pip, by Sam"]);
    assert_eq!(home.brain().name, "Pip");
    home.request(OpenRequest::Files(vec![school.path("sam.ron")]));
    home.clicks(["Carry on as Sam", "Yes, take it with me"]);
    assert!(home.shows("2 pets have come back") && home.pet_names() == ["Homely", "Pip", "Rex"]);
}
