//! Making, opening, finding and keeping experts.

use egui::{Key, Modifiers, PointerButton, vec2};
use petworld::internal::app::Part;
use petworld::internal::brain::NodeId;

use super::driver::*;
use crate::support::*;

const TWICE: &str = "Spin by=45; Spin by=-90; rules then1=@1 then2=@2 | Spin: input name=by; turn degrees=@4";

#[test]
fn an_expert_is_made_filled_named_and_used_again() {
    let mut window = Window::paused("see; rest");
    window.click("Add New expert");
    window.click_with(window.title("My expert node 3"), PointerButton::Primary, 2);
    window.click("Add Input");
    window.fill("Input name", "food");
    window.click("Add Step");
    window.wire("Input node 4", "Step node 5", "things");
    window.wire("Step node 5", "My expert answer", "answer");
    window.fill("Expert's name", "Chase");
    window.click("Back to Brain");
    window.click("Add Chase");
    window.wire("See node 1", "Chase node 6", "food");
    assert_eq!((window.brain().use_count("Chase"), window.source(6, "food")), (2, Some(1)));
}

#[test]
fn the_values_inside_are_those_of_the_use_that_was_opened() {
    let mut window = Window::paused(TWICE);
    for (node, value) in [(1, "45"), (2, "-90")] {
        window.click(&format!("Spin node {node}, look inside"));
        assert!(window.shows(&format!("Input node 4 gives {value}")) && window.shows("2 uses"));
        window.key(Key::U);
    }
}

#[test]
fn renaming_an_input_and_making_a_copy_keep_every_use_working() {
    let mut window = Window::paused(TWICE);
    window.click("Spin node 2, look inside");
    window.fill("Input name", "angle");
    window.click("2 uses");
    window.click("Make my own copy");
    assert!(window.session().expert_name() == "Spin 2" && window.shows("gives -90") && window.shows("1 use"));
    assert!(window.brain().node(NodeId(1)).unwrap().ports.contains_key("angle"));
}

#[test]
fn a_selection_becomes_an_expert_and_is_unpacked_again_or_is_refused() {
    let mut window = Window::paused("see; can things=@1; step things=@1; rules then1=@2 then2=@3");
    let box_round = |window: &mut Window, labels: &[&str]| {
        let area = labels.iter().map(|label| window.rect(label)).reduce(egui::Rect::union).unwrap();
        window.drag(area.min - vec2(25.0, 45.0), area.max);
    };
    box_round(&mut window, &["Eat node 2", "Step node 3"]);
    window.click("Make an expert");
    assert!(window.shows("2 values leave these nodes"));
    box_round(&mut window, &["Eat node 2", "Step node 3", "Rules node 4"]);
    window.chord(CTRL, Key::G);
    assert_eq!((window.expert().nodes.len(), window.source(6, "trees")), (2, Some(1)));
    window.frames(3);
    window.type_text("Dine");
    window.key(Key::Enter);
    assert!(window.brain().expert("Dine").is_some() && window.expert().nodes.len() == 2);
    window.chord(CTRL | Modifiers::SHIFT, Key::G);
    assert_eq!((window.expert().nodes.len(), window.brain().experts.len()), (4, 1));
}

#[test]
fn find_and_the_map_open_an_expert_anywhere() {
    let mut window = Window::with(shipped("classic"));
    window.chord(CTRL, Key::F);
    window.type_text("recent 1000");
    window.key(Key::Enter);
    let selected = window.canvas().selection().first().copied().and_then(Part::node).unwrap();
    assert_eq!(
        (window.session().expert_name(), window.brain().node(selected).unwrap().title().as_str()),
        ("Nest rocks", "Recent")
    );
    window.click("Map");
    window.click("Open Gaps");
    assert_eq!(window.session().expert_name(), "Gaps");
}

#[test]
fn the_shelf_lasts_between_brains_and_starts() {
    let mut window = Window::paused(TWICE);
    window.select("Spin node 1");
    window.chord(CTRL, Key::B);
    let mut again = window.start_again();
    again.click("Palette: Find");
    again.type_text("spin");
    again.click("Add Spin");
    assert_eq!(again.brain().experts["Spin"].nodes.len(), 2);
}

#[test]
fn a_pinned_expert_keeps_its_size_and_opens_on_a_click() {
    let mut window = Window::paused(TWICE);
    window.select("Spin node 2");
    window.key(Key::P);
    let size = window.rect("Open the pinned expert").size();
    window.frames(30);
    assert_eq!(window.rect("Open the pinned expert").size(), size);
    window.click("Open the pinned expert");
    assert!(window.shows("gives -90"));
}
