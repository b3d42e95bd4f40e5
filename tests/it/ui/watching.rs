//! Looking at a run, which must never alter it.

use egui::Key;
use petworld::internal::brain::NodeId;
use petworld::internal::files::Opening;
use petworld::internal::sim::Project;

use super::driver::*;
use crate::support::*;

#[test]
fn the_window_and_all_its_inspectors_give_the_hash_of_the_command_line() {
    let mut window = Window::with(shipped("classic"));
    [
        "No thanks",
        "Map",
        "More about this pet",
        "Next pet",
        "Hungry? node 6 gives ",
        "More about this pet",
        "Keep this pet in a window",
    ]
    .into_iter()
    .for_each(|label| window.click(label));
    window.key(Key::P);
    (0..3).for_each(|_| window.key(Key::CloseBracket));
    window.wait(8.0);
    assert!(
        window.shows("Close Hungry? in Brain")
            && window.shows("Close Pinned: Brain")
            && window.shows("Close Biscuit")
    );
    let report = window.session().workspace.now().report();
    assert!(report.ticks > 30);
    assert_eq!(
        crate::cli::json_of(&["run", "classic", "--ticks", &report.ticks.to_string()])["hash"],
        report.hash
    );
}

#[test]
fn the_usual_speed_is_five_ticks_a_second_and_a_paused_window_stops_repainting() {
    let mut window = Window::with(shipped("forager"));
    let before = window.session().world().tick();
    window.wait(10.0);
    window.frames(1);
    assert!((50..=51).contains(&(window.session().world().tick() - before)));
    window.key(Key::Space);
    window.wait(2.0);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn an_edit_reaches_the_living_pets_without_a_restart() {
    let mut window = Window::paused("turn");
    window.fill("Turn node 1, degrees", "-45");
    window.clicks(["More about this pet", "Keep this pet in a window"]);
    assert!(window.shows("Next: Turn left 45°") && window.session().world().tick() > 0);
}

#[test]
fn a_node_with_no_wire_shows_its_value_and_the_seed_can_be_typed() {
    let mut window = Window::paused("clock; rest");
    window.click("More");
    window.click("Luck");
    window.fill("Seed number", "77");
    window.key(Key::Escape);
    window.click("One tick");
    assert!(window.shows("Clock node 1 gives 1") && window.session().workspace.now().seed() == 77);
}

#[test]
fn clicking_a_pet_selects_it() {
    let world = map(">.< ... ...");
    let work = Opening::Example(Project::new(shipped("idle"), world, 1));
    let mut window = Window::open(work, LAPTOP);
    window.click_at(window.at("The world") + egui::vec2(80.0, -80.0));
    assert!(window.session().pet.0 == 1 && window.shows("Fear 75") && window.shows("Watching Biscuit"));
}

#[test]
fn deleting_the_winning_expert_a_pinned_wire_and_the_answer_at_top_speed_crashes_nothing() {
    let mut window = Window::with(shipped("classic"));
    ["No thanks", "Map"].into_iter().for_each(|label| window.click(label));
    window.select("Nest node 9");
    window.key(Key::P);
    window.click("Unstick node 1 gives ");
    (0..6).for_each(|_| window.key(Key::CloseBracket));
    for node in [9, 1, 11] {
        window.chord(CTRL, Key::F);
        window.type_text(&format!("#{node}"));
        window.key(Key::Enter);
        window.key(Key::Delete);
        assert!(window.brain().node(NodeId(node)).is_none());
    }
    assert!(
        window.shows("This wire is gone") && window.shows("no longer used here") && window.shows("Top speed")
    );
    (0..3).for_each(|_| window.chord(CTRL, Key::Z));
    assert!(window.brain().is_same_as(&shipped("classic")) && !window.shows("This wire is gone"));
}
