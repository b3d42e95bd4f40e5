//! The pictures in the manual. `docs/pictures/take` runs these, and says where they go.

use std::path::PathBuf;

use egui::{Event, Key, Vec2, vec2};
use petworld::internal::app::Request;
use petworld::internal::files::built_in;
use petworld::internal::world::Base;

use super::driver::*;
use super::raster;
use crate::support::*;

const SIZE: Vec2 = vec2(1366.0, 650.0);

fn start(brain: &str, base: Base) -> Window {
    let mut window = Window::in_world(shipped(brain), built_in::world(base).unwrap(), SIZE);
    window.clicks(["No thanks", "Pause"]);
    window.seek(0);
    window
}

impl Window {
    fn take_as_it_is(&mut self, name: &str) {
        self.frames(12);
        assert_eq!(self.flaws(), [""; 0], "{name}");
        let folder = PathBuf::from(std::env::var_os("PICTURES").unwrap());
        raster::save(&self.picture(), &folder.join(format!("{name}.png")));
    }

    fn take(&mut self, name: &str) {
        self.send(Event::PointerGone);
        self.take_as_it_is(name);
    }

    fn run_until_it_says(&mut self, words: &str) {
        let says = |window: &Self| window.session().explainer().unwrap().voice().to_string().contains(words);
        while !says(self) {
            assert!(self.tick() < 500, "it never said {words}");
            self.run_to(self.tick() + 1);
        }
    }

    fn play_for(&mut self, seconds: f64) {
        self.click("Play");
        self.wait(seconds);
        self.click("Pause");
    }
}

#[test]
#[ignore = "writes pictures"]
fn explore() {
    let mut window = start("forager", Base::Meadow);
    window.click("Explore");
    window.take("explore");
    window.clicks(["Explore Born wary: ", "Pause"]);
    window.key(Key::L);
    window.run_to(1250);
    window.take("born-wary");
}

#[test]
#[ignore = "writes pictures"]
fn signals() {
    let mut window = start("forager", Base::Meadow);
    window.click("Explore");
    let card = window.reveal_card("Explore Ant trails: ");
    window.click_at(card);
    window.click("Pause");
    window.key(Key::L);
    window.run_to(330);
    window.wait(1.0);
    window.take("ant-trails");
}

#[test]
#[ignore = "writes pictures"]
fn the_editor() {
    let mut window = start("forager", Base::Meadow);
    window.key(Key::L);
    while !(window.shows("I'm hungry, so I'm walking") && window.shows("See node 8 gives 2 trees")) {
        assert!(window.tick() < 1000);
        window.key(Key::Period);
    }
    window.run_to(window.tick() + 4);
    window.hover(window.at("See node 8 gives "));
    window.take_as_it_is("editor");

    let mut window = start("classic", Base::Meadow);
    window.key(Key::L);
    window.chord(CTRL_SHIFT, Key::L);
    window.click("Map");
    window.run_to(22);
    window.take("map");

    let mut window = start("decider", Base::Wilds);
    window.key(Key::L);
    window.run_to(12);
    window.clicks(["Edit Vrlla", "Sentences"]);
    window.take("wilds");
}

#[test]
#[ignore = "writes pictures"]
fn a_first_brain() {
    let mut window = start("forager", Base::Meadow);
    window.key(Key::L);
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Pip");
    window.key(Key::Period);
    let steps = [
        "Add a rule",
        "Rules node 1, when 1",
        "Pick a pet is within 4 squares",
        "Rules node 1, then 1",
        "Pick run away",
        "Rules node 1, then 2",
        "Pick eat from the fullest tree",
    ];
    for (index, label) in steps.into_iter().enumerate() {
        window.hover(window.at(label));
        window.take_as_it_is(&format!("step-{index}"));
        window.click(label);
    }
    window.click("Pet");
    window.take("step-7");
    window.click_at(window.at("The world") + vec2(-40.0, 30.0));
    window.clicks(["Put the toy down", "Yes, and start again"]);
    window.key(Key::Period);
    window.wait(12.0);
    window.take("first-brain");
    window.click("Play");
    for index in 0..45 {
        window.take(&format!("play-{index:02}"));
    }
}

#[test]
#[ignore = "writes pictures"]
fn a_fault_that_is_mended_in_the_past() {
    let mut window = start("forager", Base::Meadow);
    window.click("Dials");
    window.fill("Value of Hungry from", "100");
    window.click("Restart");
    window.run_to(250);
    window.take("starved");
    window.seek(200);
    window.run_until_it_says("wandering");
    window.clicks(["Why?", "Why didn't you eat?"]);
    window.click_at(window.at("Back to my reasons") + vec2(120.0, 34.0));
    window.take("reason");
    window.click("Close my reasons");
    window.request(Request::Seek(120));
    window.fill("Value of Hungry from", "30");
    window.key(Key::L);
    window.clicks(["Make the world big", "Show the whole world"]);
    window.play_for(28.0);
    window.take("ghost");
}

#[test]
#[ignore = "writes pictures"]
fn lessons_and_my_pets() {
    let mut window = start("decider", Base::Wilds);
    window.fill("Pet's name", "Scout");
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Biscuit");
    window.click("Rock");
    let middle = window.at("The world");
    for [from, to] in [[vec2(-120.0, -70.0), vec2(-120.0, 90.0)], [vec2(-120.0, 90.0), vec2(90.0, 90.0)]] {
        window.drag(middle + from, middle + to);
    }
    window.click("Put the toy down");
    window.chord(CTRL, Key::N);
    window.fill("Pet's name", "Pip");
    window.click("My pets");
    window.take("my-pets");
    window.begin_walking();
    window.finish_walking();
    window.clicks(["Put it on", "All lessons"]);
    window.take("lessons");
    window.clicks(["Lesson 2: ", "It will starve", "Check my brain"]);
    window.wait_for("Not yet.");
    window.take("lesson");
}

#[test]
#[ignore = "writes pictures"]
fn the_lab() {
    let mut window = start("forager", Base::Meadow);
    window.clicks(["Lab", "Classic", "What to sweep", "Dial: Hungry from"]);
    window.fill("How many seeds", "20");
    window.clicks(["Measure: ", "Meals for each pet"]);
    window.click("Run the experiment");
    window.wait_for("20 seeds of");
    window.take("experiment");

    let mut window = start("forager", Base::Meadow);
    window.run_to(280);
    window.clicks(["Graph hunger", "Graph", "Meals for each pet"]);
    window.seek(100);
    window.select("Forage node 9");
    window.key(Key::M);
    window.key(Key::Escape);
    window.run_to(230);
    window.take("graphs");

    let mut window = start("decider", Base::Wilds);
    window.clicks(["Lab", "Tournament"]);
    for example in ["Forager", "Skittish", "Guard"] {
        window.clicks(["An example", example]);
    }
    window.click("Start the tournament");
    window.wait_for("After 30 matches");
    window.take("tournament");
}
