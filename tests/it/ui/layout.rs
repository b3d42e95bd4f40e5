//! Every expert of every shipped brain can be read whole, on a small screen and on a big one.

use egui::{Key, Rect, Vec2};
use petworld::internal::app::Request;
use petworld::internal::files::{self, Contents, Opening};

use super::driver::*;
use crate::support::*;

fn flaws(window: &Window) -> Vec<String> {
    let canvas = window.canvas();
    let parts = canvas.parts_on_screen().map(|(part, rect)| (format!("{part:?}"), rect));
    let things: Vec<(String, Rect)> = parts
        .chain(canvas.values_on_screen().map(|(node, rect)| (format!("value of {node}"), rect)))
        .collect();
    let mut flaws: Vec<String> =
        canvas.hidden_wires().map(|socket| format!("the wire to {socket:?} runs behind a node")).collect();
    // At this zoom, the smallest text is 11 points.
    if canvas.zoom() < 0.92 {
        flaws.push(format!("zoom {}", canvas.zoom()));
    }
    for (index, (name, rect)) in things.iter().enumerate() {
        flaws.extend((!canvas.viewport().contains_rect(*rect)).then(|| format!("{name} is cut off")));
        let touching = things[..index].iter().filter(|(_, other)| other.intersects(*rect));
        flaws.extend(touching.map(|(other, _)| format!("{name} overlaps {other}")));
    }
    flaws
}

#[test]
fn nothing_overlaps_is_cut_off_or_is_too_small() {
    let mut found = Vec::new();
    for (path, size) in
        files_in("brains").iter().flat_map(|path| [(path, LAPTOP), (path, Vec2::new(1920.0, 1080.0))])
    {
        let brain = files::load_brain(path).unwrap().brain;
        let mut window = Window::in_world(brain.clone(), meadow(), size);
        window.key(Key::Period);
        for name in brain.experts.keys() {
            if *name != brain.top {
                window.request(Request::Show(window.session().place_of(name), None));
            }
            assert_eq!(window.session().expert_name(), name);
            found.extend(
                flaws(&window).into_iter().map(|flaw| format!("{}, {name}, {}: {flaw}", brain.name, size.x)),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_lesson_fits_beside_its_panel() {
    let mut found = Vec::new();
    for path in files_in("lessons") {
        let work = Opening::of(Contents::load(&path).unwrap(), None, None).unwrap();
        let mut window = Window::open(work, LAPTOP);
        window.key(Key::Period);
        assert!(window.shows("All lessons"));
        found.extend(
            flaws(&window).into_iter().map(|flaw| format!("{:?}: {flaw}", path.file_stem().unwrap())),
        );
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_world_can_take_the_brains_place_and_no_key_edits_the_hidden_brain() {
    let mut window = Window::paused("see; step things=@1");
    let (before, small) = (window.brain().clone(), window.rect("The world"));
    window.select("See node 1");
    window.click("Make the world big");
    assert!(window.rect("The world").width() > 900.0 && window.rect("The world").height() > 600.0);
    window.key(Key::Delete);
    assert_eq!((window.brain(), window.rect("The world")), (&before, small));
    window.key(Key::W);
    window.click("Show the brain again");
    assert_eq!(window.rect("The world"), small);
}
