//! Editing on the canvas.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use petworld::internal::app::Part;
use petworld::internal::brain::{NodeId, Setting};
use petworld::internal::workspace::ProjectEdit;

use super::driver::*;

const WALKER: &str = "see; step things=@1";

fn setting(window: &Window, node: u32, port: &str) -> Option<Setting> {
    window.brain().node(NodeId(node)).unwrap().ports.get(port).cloned()
}

#[test]
fn a_wire_is_moved_pulled_off_and_undone_one_gesture_at_a_time() {
    let mut window = Window::paused("turn; rest; rules then1=@1");
    window.drag(window.pin("Rules node 3", "then 1"), window.pin("Rules node 3", "then 2"));
    assert_eq!((window.source(3, "then 1"), window.source(3, "then 2")), (None, Some(1)));
    window.drag(window.pin("Rules node 3", "then 2"), window.empty_space());
    assert_eq!(window.source(3, "then 2"), None);
    window.click("Undo");
    assert_eq!(window.source(3, "then 2"), Some(1));
    window.chord(CTRL, Key::Z);
    assert!(window.source(3, "then 1") == Some(1) && !window.session().workspace.can_undo());
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.source(3, "then 2"), Some(1));
}

#[test]
fn a_wire_that_cannot_work_is_refused_with_a_reason() {
    let mut window = Window::paused("feel; step");
    window.wire("Feel node 1", "Step node 2", "things");
    assert!(window.source(2, "things").is_none() && window.shows("needs things, not a number"));
}

#[test]
fn the_pins_that_fit_light_up_while_a_wire_is_held() {
    let mut window = Window::paused("see; turn; can; step");
    window.hold(window.pin("See node 1", "output"), window.empty_space());
    let rings = window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Circle(circle)
            if (circle.radius - 11.0 * window.canvas().zoom()).abs() < 0.01 && circle.stroke.width > 1.2 =>
        {
            Some(circle.center)
        }
        _ => None,
    });
    let rings: Vec<egui::Pos2> = rings.collect();
    let is_lit = |node, port| rings.iter().any(|ring| ring.distance(window.pin(node, port)) < 2.0);
    assert!(is_lit("Eat node 3", "things") && is_lit("Step node 4", "things"));
    assert!(!is_lit("Turn node 2", "degrees") && !is_lit("Pet does answer", "answer"));
}

#[test]
fn a_wire_dropped_on_a_node_finds_the_pin_that_fits() {
    let mut window = Window::paused("feel what=carrying; rest; rules");
    window.drag(window.pin("Feel node 1", "output"), window.title("Rules node 3") + vec2(50.0, 5.0));
    window.drag(window.pin("Rest node 2", "output"), window.title("Rules node 3") + vec2(50.0, 5.0));
    assert_eq!((window.source(3, "when 1"), window.source(3, "then 1")), (Some(1), Some(2)));
}

#[test]
fn a_wire_let_go_on_empty_canvas_offers_only_what_fits_by_everyday_words() {
    let mut window = Window::paused("step");
    window.drag(window.pin("Step node 1", "things"), window.empty_space());
    assert!(
        window.shows("Pick See rocks")
            && window.shows("Pick Filter")
            && !window.shows("Pick Clock")
            && !window.shows("Pick Measure")
    );
    window.type_text("food");
    window.key(Key::Enter);
    assert_eq!(
        (window.source(1, "things"), setting(&window, 2, "what")),
        (Some(2), Some(Setting::word("trees")))
    );
    window.drag(window.pin("See node 2", "output"), window.empty_space() + vec2(300.0, 0.0));
    window.type_text("closest");
    window.click("Pick Reduce");
    assert_eq!(window.source(3, "ranking"), Some(2));
}

#[test]
fn a_node_dropped_on_a_wire_is_spliced_in_and_deleting_it_heals_the_wire() {
    let mut window = Window::paused(WALKER);
    let chip = window.reveal("Add Filter");
    window.drag(chip, window.at("See node 1 gives "));
    assert_eq!((window.source(3, "ranking"), window.source(2, "things")), (Some(1), Some(3)));
    let rects: Vec<egui::Rect> = window.canvas().parts_on_screen().map(|(_, rect)| rect).collect();
    assert!(rects.iter().all(|a| rects.iter().filter(|b| b.intersects(*a)).count() == 1), "{rects:?}");
    window.key(Key::Delete);
    assert_eq!(window.source(2, "things"), Some(1));
    let chip = window.reveal("Add Weight");
    window.drag(chip, window.empty_space());
    window.drag(window.title("Weight node 4"), window.at("See node 1 gives ") - vec2(20.0, 20.0));
    assert_eq!((window.source(4, "ranking"), window.source(2, "things")), (Some(1), Some(4)));
}

#[test]
fn moving_a_node_stores_every_position_in_one_step() {
    let mut window = Window::paused(WALKER);
    let before = window.title("See node 1");
    assert!(window.brain().layout.is_empty());
    window.drag(before, before + vec2(0.0, 150.0));
    assert!(
        window.title("See node 1").distance(before + vec2(0.0, 150.0)) < 3.0
            && window.brain().layout.len() == 2
    );
    window.click("Undo");
    assert!(window.title("See node 1") == before && window.brain().layout.is_empty());
}

#[test]
fn values_are_set_in_place_and_a_drag_is_one_step() {
    let mut window = Window::paused("see; turn");
    window.click("See node 1, what");
    window.click("rocks");
    window.fill("Turn node 2, degrees", "-45");
    assert_eq!(
        (setting(&window, 1, "what"), setting(&window, 2, "degrees")),
        (Some(Setting::word("rocks")), Some(Setting::Number(-45.0)))
    );
    let field = window.at("Turn node 2, degrees");
    window.drag(field, field + vec2(90.0, 0.0));
    assert_ne!(setting(&window, 2, "degrees"), Some(Setting::Number(-45.0)));
    window.click("Undo");
    assert_eq!(setting(&window, 2, "degrees"), Some(Setting::Number(-45.0)));
}

#[test]
fn a_boxed_selection_is_duplicated_cut_and_pasted_into_another_window() {
    let mut window = Window::paused("see; Walk to=@1 | Walk: input name=to; step things=@3");
    window.drag(window.title("See node 1") - vec2(40.0, 60.0), window.at("Walk node 2"));
    assert_eq!(window.canvas().selection(), &[Part::Node(NodeId(1)), Part::Node(NodeId(2))].into());
    window.chord(CTRL, Key::D);
    assert_eq!((window.source(6, "to"), window.brain().experts.len()), (Some(5), 2));
    window.send(Event::Cut);
    assert_eq!(window.expert().nodes.len(), 2);
    let mut other = Window::paused("Walk | Walk: rest");
    other.send(Event::Paste(window.clipboard.clone()));
    assert_eq!(Vec::from_iter(other.brain().experts.keys()), ["Brain", "Walk", "Walk 2"]);
    other.send(Event::Paste("Dear Gran".to_owned()));
    other.frames(2);
    assert!(other.shows("There are no nodes to paste"));
}

#[test]
fn the_answer_cannot_be_deleted() {
    let mut window = Window::paused(WALKER);
    window.select("Pet does answer");
    window.key(Key::Delete);
    assert!(window.shows("The answer always stays") && window.expert().says.is_some());
    window.chord(CTRL, Key::A);
    window.key(Key::Backspace);
    assert!(window.expert().nodes.is_empty() && window.shows("Pet does answer"));
}

#[test]
fn rows_are_added_moved_switched_off_and_removed() {
    let mut window = Window::paused("turn; rest; rules then1=@1 then2=@2");
    window.click("Rules node 3, add a row");
    let mut on_row = |row: u32, entry: &str| {
        window.click(&format!("Rules node 3, row {row}"));
        window.click(entry);
        window.session().trace.as_ref().unwrap().decision.action().to_string()
    };
    assert_eq!(
        [on_row(2, "Move down"), on_row(2, "Switch off"), on_row(3, "Move up"), on_row(1, "Remove")],
        ["rest", "turn right 90°", "turn right 90°", "turn right 90°"]
    );
    assert_eq!((window.source(3, "then 1"), window.source(3, "then 2")), (Some(1), Some(2)));
    window.select("Turn node 1");
    window.click("Switch off");
    assert!(window.shows("Rules node 3 gives nothing"));
}

#[test]
fn a_number_becomes_a_dial_that_can_be_slid_and_renamed() {
    let mut window = Window::paused("turn");
    window.click_with(window.at("Turn node 1, degrees"), PointerButton::Secondary, 1);
    window.click("Make 90 a dial");
    window.click("Turn degrees");
    assert!((window.brain().dials["Turn degrees"].value - 50.0).abs() < 6.0);
    window.fill("Dial's name", "Spin");
    assert_eq!(window.brain().node(NodeId(2)).unwrap().dial_name(), Some("Spin"));
}

#[test]
fn scrolling_pans_and_pinching_zooms_over_a_node_too_and_fit_brings_it_back() {
    let mut window = Window::paused(WALKER);
    let home = window.title("Step node 2");
    for start in [window.title("Step node 2") + vec2(30.0, 8.0), window.empty_space()] {
        window.hover(start);
        window.send(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, -6.0),
            phase: egui::TouchPhase::Move,
            modifiers: Modifiers::NONE,
        });
        window.frames(20);
        assert!((window.title("Step node 2").y - (home.y - 6.0)).abs() <= 1.0);
        window.send(Event::Zoom(0.8));
        window.frames(2);
        assert!((window.canvas().zoom() - 0.8).abs() < 0.01);
        window.key(Key::F);
        assert_eq!((window.title("Step node 2"), window.canvas().zoom()), (home, 1.0));
    }
}

#[test]
fn tidy_puts_nodes_back_in_the_order_of_their_wires() {
    let mut window = Window::paused(WALKER);
    window.drag(window.title("See node 1"), window.title("Pet does answer") + vec2(0.0, 170.0));
    window.key(Key::T);
    assert!(window.title("See node 1").x < window.title("Step node 2").x);
}

#[test]
fn a_note_is_added_typed_in_and_deleted() {
    let mut window = Window::paused(WALKER);
    window.key(Key::N);
    window.type_text("Try rocks");
    window.select("See node 1");
    assert_eq!(window.expert().notes[0].text, "Try rocks");
    window.select("Note 1");
    window.key(Key::Delete);
    assert!(window.expert().notes.is_empty() && window.expert().nodes.len() == 2);
}

#[test]
fn a_problem_is_on_its_node_and_in_the_list_with_a_mend() {
    let mut window = Window::paused("tunr");
    window.click("1 problem");
    assert!(window.shows("Did you mean \"turn\"?"));
    window.click("Close Problems and tips");
    window.click("tunr node 1, problems");
    window.click("Use \"turn\"");
    assert!(window.shows("Turn node 1 gives turn right") && window.shows("1 tip"));
}

#[test]
fn a_node_and_a_port_have_help_with_an_example() {
    let mut window = Window::paused(WALKER);
    for (at, words) in [
        (window.title("Step node 2"), "on the nearest heading"),
        (window.pin("Step node 2", "things"), "It takes things"),
    ] {
        window.hover(at);
        window.wait(1.5);
        assert!(window.shows(words) && window.shows("For example"), "{words}");
    }
}

#[test]
fn a_tap_that_fits_in_one_frame_selects_and_escape_lets_go() {
    let mut window = Window::paused(WALKER);
    let pos = window.title("Step node 2");
    window.hover(pos);
    window.frame(
        0.02,
        [true, false]
            .map(|pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            })
            .into(),
    );
    assert_eq!(window.canvas().selection(), &[Part::Node(NodeId(2))].into());
    window.key(Key::Escape);
    assert!(window.canvas().selection().is_empty());
}

#[test]
fn a_node_from_a_loose_wire_lands_where_the_wire_was_let_go_even_in_a_tight_place() {
    let mut window = Window::paused("step");
    let edge = window.canvas().viewport().left();
    let title = window.title("Step node 1");
    window.drag(title, title + vec2(edge + 170.0 - window.rect("Step node 1").left(), 0.0));
    let pin = window.pin("Step node 1", "things");
    window.drag(pin, egui::pos2(edge + 60.0, pin.y));
    window.type_text("see");
    window.key(Key::Enter);
    let (see, step) = (window.rect("See node 2"), window.rect("Step node 1"));
    assert!(see.right() < step.left() && (see.center().y - step.center().y).abs() < 40.0, "{see} {step}");
}

#[test]
fn the_menu_of_a_node_that_was_not_selected_has_one_line_to_an_entry() {
    let mut window = Window::paused(WALKER);
    window.click_with(window.title("See node 1"), PointerButton::Secondary, 1);
    let entry = window.rect("Make an expert ");
    assert!(entry.height() < 30.0 && entry.width() > 150.0, "{entry}");
}

#[test]
fn a_history_that_is_too_long_is_named_and_selected() {
    let mut window = Window::paused("rest; Recall | Recall: feel; history");
    let edit = crate::laws::set(4, "ago", Setting::Number(1001.0));
    window.request(ProjectEdit::Brain { expert: "Recall".to_owned(), edit });
    window.frames(3);
    assert!(window.shows("In \"Recall\", give History a smaller number."));
    assert_eq!(window.session().expert_name(), "Recall");
    assert_eq!(window.canvas().selection(), &[Part::Node(NodeId(4))].into());
}
