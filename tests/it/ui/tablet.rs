//! The editor under fingers.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use petworld::internal::app::ClassRequest;

use super::driver::*;
use crate::lessons::lesson;
use crate::support::*;

fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn upright() -> Window {
    let mut window = Window::in_world(shipped("forager"), meadow(), vec2(768.0, 1024.0));
    window.clicks(["No thanks", "Pause"]);
    window
}

impl Window {
    /// As a browser sends them: the first finger is also the pointer, and all come in one frame.
    fn fingers(&mut self, phase: TouchPhase, places: &[Pos2]) {
        let pointer = match phase {
            TouchPhase::Move => Event::PointerMoved(places[0]),
            _ => button(places[0], phase == TouchPhase::Start),
        };
        let touches = (0..).zip(places).map(|(finger, at)| touch(finger, phase, *at));
        let gone = (phase == TouchPhase::End).then_some(Event::PointerGone);
        self.frame(0.02, [pointer].into_iter().chain(gone).chain(touches).collect());
        self.frames(1);
    }

    fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.fingers(TouchPhase::Start, &[from]);
        for step in 1..=10 {
            self.fingers(TouchPhase::Move, &[from.lerp(to, step as f32 / 10.0)]);
        }
        self.fingers(TouchPhase::End, &[to]);
    }

    fn tap(&mut self, at: Pos2, seconds: f64) {
        self.fingers(TouchPhase::Start, &[at]);
        self.wait(seconds);
        self.fingers(TouchPhase::End, &[at]);
        self.wait(1.0);
    }

    /// Slowly, with the first finger still.
    fn pinch(&mut self, at: Pos2) {
        let other = |gap: f32| at + vec2(-gap, 0.0);
        self.fingers(TouchPhase::Start, &[at]);
        self.fingers(TouchPhase::Start, &[at, other(50.0)]);
        self.wait(1.5);
        for gap in [60.0, 75.0, 100.0] {
            self.fingers(TouchPhase::Move, &[at, other(gap)]);
        }
        self.fingers(TouchPhase::End, &[at, other(100.0)]);
    }

    fn empty_canvas(&self) -> Pos2 {
        self.canvas().viewport().right_top() + vec2(-80.0, 70.0)
    }
}

#[test]
fn a_fingers_wire_goes_to_the_pin_that_fits_and_a_pointers_to_the_one_it_is_on() {
    let landing = |carry: fn(&mut Window, Pos2, Pos2)| {
        let mut window = upright();
        let (from, to) = (window.pin("Flee node 4", "output"), window.pin("Rules node 11", "when 2"));
        carry(&mut window, from, to + Vec2::DOWN * 3.0);
        window.source(11, "then 2")
    };
    assert_eq!(landing(Window::swipe), Some(4));
    assert_ne!(landing(Window::drag), Some(4));
}

#[test]
fn a_pinch_zooms_and_is_neither_a_hold_nor_a_tap() {
    let mut window = upright();
    let before = window.canvas().to_screen().scaling;
    window.pinch(window.empty_canvas());
    assert!(window.canvas().to_screen().scaling > before * 1.5);
    assert!(!window.shows("Add a note"));

    window.click("Rock");
    let before = window.project();
    window.pinch(window.at("The world") + vec2(100.0, 80.0));
    assert!(window.project().is_same_as(&before) && !window.session().workspace.can_undo());
}

#[test]
fn one_finger_slides_the_brain_unless_it_was_asked_to_select() {
    let mut window = upright();
    let (from, rules) = (window.empty_canvas(), window.pin("Rules node 11", "when 2"));
    let way = vec2(-400.0, 150.0);
    window.swipe(from, from + way);
    assert!(
        (window.pin("Rules node 11", "when 2") - rules - way).length() < 45.0,
        "it may miss the first step"
    );
    assert!(window.canvas().selection().is_empty());

    let mut window = upright();
    window.tap(from, 1.5);
    window.tap(window.at("Select several"), 0.0);
    window.swipe(from, from + way);
    assert_eq!(window.pin("Rules node 11", "when 2"), rules);
    assert!(window.canvas().selection().len() > 1);
}

#[test]
fn a_finger_holds_a_node_in_the_palette_for_its_help_and_drags_it_in() {
    let mut window = upright();
    let count = window.brain().nodes().count();
    window.click("Palette: Sense");
    let clock = window.at("Add Clock");
    window.tap(clock, 1.5);
    assert!(window.shows(petworld::internal::nodes::kind_named("clock").unwrap().help.text()));
    assert_eq!(window.brain().nodes().count(), count);

    let mut window = upright();
    window.click("Palette: Sense");
    window.swipe(clock, window.empty_canvas());
    assert_eq!(window.brain().nodes().count(), count + 1);
}

#[test]
fn a_rules_grip_has_its_menu() {
    let mut window = upright();
    window.tap(window.rect("Rules node 11, drag row 1").right_center() - vec2(4.0, 0.0), 0.0);
    window.click("Remove");
    assert_eq!(window.brain().nodes().find(|(id, _)| id.0 == 11).unwrap().1.shown_rows().len(), 2);
}

#[test]
fn reading_a_wire_leaves_the_brain_its_room() {
    let mut window = upright();
    let room = window.canvas().viewport();
    window.tap(window.pin("See node 8", "output") + vec2(40.0, 0.0), 0.0);
    assert!(window.shows("Graph this") && window.canvas().viewport() == room);
    assert_eq!(window.flaws(), Vec::<String>::new());
}

#[test]
fn the_tip_about_dials_names_a_gesture_that_a_finger_has() {
    let mut window = Window::paused("turn");
    window.tap(window.at("Dials"), 0.0);
    assert!(window.shows("hold your finger on any number"));
    window.tap(window.at("Turn node 1, degrees"), 1.5);
    window.tap(window.at("Make 90 a dial"), 0.0);
    assert_eq!(window.brain().dials.len(), 1);
}

#[test]
fn a_node_stays_in_view_as_it_is_wired() {
    let mut window = upright();
    // Its wider nodes leave no room for the whole brain.
    window.speak("es");
    window.request(ClassRequest::Open(lesson("weight-2")));
    window.click("Add Weight");
    let id = *window.expert().nodes.keys().max().unwrap();
    window.swipe(window.pin("See node 2", "output"), window.pin(&format!("Weight node {}", id.0), "ranking"));
    assert_eq!(window.source(id.0, "ranking"), Some(2));
    let (_, body) = window.canvas().parts_on_screen().find(|(part, _)| part.node() == Some(id)).unwrap();
    assert!(window.canvas().viewport().contains_rect(body));
}

#[test]
fn the_tip_says_why_a_dead_pets_wires_cannot_be_read() {
    let mut window = upright();
    window.request(ClassRequest::Open(lesson("filter")));
    assert!(!window.shows("its wires are empty"));
    window.wait(15.0);
    assert!(window.shows("its wires are empty"));
}
