//! Several species in the window.

use egui::Key;
use petworld::internal::files;

use super::driver::*;
use crate::support::*;

fn with_a_myopi() -> Window {
    let mut window = Window::paused("rest");
    for label in ["Species", "Add a species", "Myopi"] {
        window.click(label);
    }
    window
}

#[test]
fn a_species_is_added_counted_and_opened_with_one_of_its_own_pets_selected() {
    let mut window = with_a_myopi();
    window.fill("Myopi's pets", "3");
    window.click("Edit Myopi");
    assert_eq!((window.brain().name.as_str(), window.session().pet.0), ("Myopi", 10));
    assert_eq!(window.session().world().bodies().len(), 13);
    window.chord(CTRL, Key::Num9);
    assert!(window.shows("Under \"enemies\""));
    window.click("Remove Myopi");
    assert_eq!((window.brain().name.as_str(), window.session().pet.0), ("Test", 0));
}

#[test]
fn an_edited_monster_is_saved_to_its_own_file_or_asked_about() {
    let mut window = with_a_myopi();
    window.click("Edit Myopi");
    window.fill("Pet's name", "Bully");
    window.click("Edit Test");
    window.chord(CTRL, Key::N);
    assert!(window.shows("Save \"Bully\" first?"));
    window.will_choose("bully.ron");
    window.click("Save");
    assert_eq!(files::load_brain(&window.path("bully.ron")).unwrap().brain.build, shipped("myopi").build);
    assert_eq!(window.brain().name, "My pet");
}

#[test]
fn an_edited_monster_outlives_a_crash_and_travels_in_the_world_file() {
    let mut window = with_a_myopi();
    window.click("Edit Myopi");
    window.fill("Pet's name", "Bully");
    window.wait(2.0);
    let folder = window.folder.clone();
    drop(window);
    let work = files::Opening::new(shipped("idle").into(), None, meadow(), 1);
    let mut window = Window::open(work, LAPTOP, folder);
    window.click("Bring it back");
    window.will_choose("world.ron");
    window.chord(CTRL | egui::Modifiers::SHIFT, Key::U);
    assert_eq!(
        files::load_world(&window.path("world.ron")).unwrap().habitat.residents[0].brain().name,
        "Bully"
    );
    window.chord(CTRL, Key::N);
    assert_eq!(window.brain().name, "My pet");
}
