//! Several species in the window.

use egui::Key;
use petworld::internal::files;

use super::driver::*;
use crate::support::*;

fn with_a_myopi() -> Window {
    let mut window = Window::paused("rest");
    for label in ["World", "Who lives here", "Add a species", "Myopi"] {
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
fn an_edited_monster_outlives_a_kill_and_is_exported_alone_or_in_the_world() {
    let mut window = with_a_myopi();
    window.clicks(["Close Who lives here", "Edit Myopi"]);
    window.fill("Pet's name", "Bully");
    let mut window = window.start_again();
    assert_eq!(window.brain().name, "Bully");
    window.will_choose("world.ron");
    window.chord(CTRL_SHIFT, Key::U);
    let world = files::load_world(&window.path("world.ron")).unwrap().habitat;
    assert_eq!(world.residents[0].brain().name, "Bully");
    window.will_choose("bully.ron");
    window.chord(CTRL_SHIFT, Key::E);
    assert_eq!(files::load_brain(&window.path("bully.ron")).unwrap().brain.build, shipped("myopi").build);
}
