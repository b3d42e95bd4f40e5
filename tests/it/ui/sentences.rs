//! The sentence view, with no pointer at all.

use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use petworld::internal::brain::Brain;
use petworld::internal::files::built_in;
use petworld::internal::sentences::Page;
use petworld::internal::world::Base;

use super::driver::*;
use crate::support::*;

impl Window {
    /// What a screen reader would say of the control that has the keyboard.
    fn focus(&self) -> String {
        let focused = self.harness.query_all_by(|node| node.is_focused()).next();
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Presses Tab, or Shift and Tab, until a control whose label starts like this has the keyboard.
    #[track_caller]
    fn tab_to(&mut self, start: &str, modifiers: Modifiers) {
        for _ in 0..40 {
            if self.focus().starts_with(start) {
                return;
            }
            self.chord(modifiers, Key::Tab);
        }
        panic!("Tab never reached \"{start}\" in {:#?}", self.lines());
    }

    #[track_caller]
    fn choose(&mut self, control: &str, typed: &str) {
        self.tab_to(control, Modifiers::NONE);
        self.key(Key::Enter);
        self.type_text(typed);
        self.key(Key::Enter);
    }

    fn lines(&self) -> Vec<String> {
        Page::new(self.session().species(), self.session().scope()).as_text()
    }
}

#[test]
fn careful_is_built_from_nothing_by_keyboard_alone() {
    let mut window = Window::with(Brain::empty("Careful"));
    window.chord(CTRL, Key::E);
    for (control, typed) in [
        ("Add a line", "see trees"),
        ("Add a line", "measure"),
        ("Line 2, to", "rivals that I see"),
        ("Add a line", "filter"),
        ("Line 3, mode", "drop"),
        ("Line 3, by", "distance"),
        ("Line 3, is", "above"),
        ("Line 3, than", "what line 2"),
        ("Add a line", "weight"),
        ("Add a line", "moves"),
        ("Add a line", "weight"),
        ("Line 6, by", "nearness"),
        ("Line 6, to", "trees from line 4"),
        ("Line 6, best", "highest"),
    ] {
        window.choose(control, typed);
    }
    let hash = |brain: &Brain, seed: u64| {
        let mut simulation = simulation(built_in::world(Base::Wilds).unwrap(), [brain.clone()], seed);
        advance(&mut simulation, 200);
        simulation.report().hash
    };
    for seed in 1..=3 {
        assert_eq!(hash(window.brain(), seed), hash(&shipped("careful"), seed), "{:#?}", window.lines());
        assert_ne!(hash(window.brain(), seed), hash(&shipped("idle"), seed));
    }
}

#[test]
fn an_edit_in_either_view_shows_in_the_other_and_each_line_tells_its_value() {
    let mut window = Window::paused("feel; compare value=@1 than=30; rest; rules when1=@2 then1=@3");
    window.fill("Compare node 2, than", "45");
    window.chord(CTRL, Key::E);
    assert!(window.shows("Line 1: Ask whether my hunger is above 45. Now: no."));

    window.choose("Line 1, than", "-2.5");
    assert_eq!(window.focus(), "Line 1, than: -2.5");
    window.choose("Line 3, rule 1:", "move down");
    assert_eq!(window.lines()[4], "   Rule 2: Try the actions from line 2 if line 1 says yes.");
    window.chord(CTRL, Key::E);
    assert_eq!((window.source(4, "when 2"), window.canvas().parts_on_screen().count()), (Some(2), 5));
    (0..2).for_each(|_| window.chord(CTRL, Key::Z));
    assert_eq!(window.lines()[0], "1. Ask whether my hunger is above 45.");
}

#[test]
fn lines_are_inserted_grouped_opened_and_deleted() {
    let mut window = Window::paused("moves; weight ranking=@1 by=chance");
    window.chord(CTRL, Key::E);

    window.choose("Line 1:", "add a line after");
    window.type_text("filter");
    window.key(Key::Enter);
    assert_eq!(
        window.lines()[1..3],
        ["2. Keep those where distance to me is below 5.", "3. Weight them by chance, lowest best."]
    );
    window.choose("Line 3:", "make an expert");
    window.type_text("Stagger");
    window.key(Key::Enter);
    window.choose("Line 1:", "look inside");
    assert_eq!(window.session().expert_name(), "Stagger");

    window.choose("Line 2:", "delete");
    assert_eq!(window.lines()[1], "2. Weight them by chance, lowest best.");
}

#[test]
fn a_heading_and_a_species_are_typed_or_chosen() {
    let mut window = Window::paused("see what=pets; filter ranking=@1; learn value=@2; rest");
    window.chord(CTRL, Key::E);
    for (control, typed) in
        [("Line 2, by", "species"), ("Line 2, than", "test"), ("Line 3, heading", "Old friends")]
    {
        window.choose(control, typed);
    }
    assert_eq!(window.lines()[1], "2. Keep those where species is equal to Test.");
    assert!(window.lines()[2].starts_with("3. Under \"Old friends\", add"));
    window.tab_to("Line 2, by", Modifiers::SHIFT);
    window.choose("Line 2, by", "injury");
    assert!(window.session().program().problems().is_empty());
}

#[test]
fn select_all_outlines_every_line_and_a_new_note_takes_the_keys() {
    let mut window = Window::paused("turn; step; rest");
    window.click("Sentences");
    let outlines = |window: &Window| {
        let blue = egui::Color32::from_rgb(0x0a, 0x6f, 0xd6);
        format!("{:?}", window.harness.output().shapes).matches(&format!("{blue:?}")).count()
    };
    let before = outlines(&window);
    window.chord(CTRL, Key::A);
    assert!(outlines(&window) >= before + 2);
    window.clicks(["Edit", "Add a note "]);
    window.type_text("Mind the rocks");
    window.click("Pet's name");
    assert_eq!(window.expert().notes[0].text, "Mind the rocks");
}
