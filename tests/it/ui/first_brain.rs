//! A newcomer's first minutes.

use egui::Key;
use petworld::internal::workspace::Playback;

use super::driver::*;
use crate::support::*;

/// Restarts, and returns the hash after 120 ticks.
fn hash_of_a_fresh_run(window: &mut Window) -> String {
    window.key(Key::Period);
    window.click("Restart");
    while window.session().world().tick() < 120 {
        window.key(Key::Period);
    }
    assert_eq!(window.session().world().tick(), 120);
    window.session().workspace.now().report().hash
}

#[test]
fn a_slow_learner_builds_a_food_seeker_reads_a_wire_saves_it_and_gets_the_same_run() {
    let mut window = Window::with(shipped("forager"));
    window.seconds_between_gestures = 60.0;
    window.click("File");
    window.click("New ");
    assert_eq!((window.session().world().tick(), window.expert().nodes.len()), (0, 0));
    window.click("Add See");
    window.click("Add Step");
    window.wire("See node 1", "Step node 2", "things");
    assert_eq!(window.session().workspace.playback, Playback::WaitingForBrain);
    window.wire("Step node 2", "Pet does answer", "answer");
    assert!(window.shows("Your pet starved") && window.shows("Try again"));
    window.click("Add Eat");
    window.click("Add Rules");
    window.wire("Eat node 3", "Rules node 4", "then 1");
    window.wire("Step node 2", "Rules node 4", "then 2");
    window.wire("Rules node 4", "Pet does answer", "answer");
    let pet = window.session().body().unwrap();
    assert!(pet.is_alive() && pet.tally.ticks_lived > 250 && pet.tally.meals > 0, "{pet:?}");

    window.seconds_between_gestures = 0.0;
    let hash = hash_of_a_fresh_run(&mut window);
    window.hover(window.at("See node 1 gives "));
    let ground = window.session().world().ground();
    let in_words = |entry: &str| {
        let tree =
            ground.trees().into_iter().find(|tree| entry == format!("Tree {} (1)", tree.id.0)).unwrap();
        format!("Tree with {} meal{}: 1", tree.meals as u32, if tree.meals < 2.0 { "" } else { "s" })
    };
    let ranking =
        wire(window.session().workspace.now(), "1").split("; ").map(in_words).collect::<Vec<_>>().join("; ");
    let read: Vec<String> = window.labels().into_iter().filter(|label| label.starts_with("Tree ")).collect();
    assert_eq!(read.join("; "), ranking);

    window.will_choose("seeker.ron");
    window.chord(CTRL, Key::S);
    assert!(window.shows("Saved seeker.ron."));
    let mut next_day = window.start_again();
    next_day.will_choose("seeker.ron");
    next_day.chord(CTRL, Key::O);
    assert_eq!(hash_of_a_fresh_run(&mut next_day), hash);
    let path = window.path("seeker.ron");
    assert_eq!(
        crate::cli::json_of(&["run", path.to_str().unwrap(), "--world", "garden", "--ticks", "120"])["hash"],
        hash
    );
}

#[test]
fn the_first_start_is_bare_and_what_is_opened_is_remembered() {
    let mut window = Window::with(shipped("forager"));
    let extras = ["Luck", "Brain map", "More for Bravery"];
    assert!(
        ["Palette: Start", "Pause", "Restart", "Undo", "World", "Hunger ", "Timeline", "Show me"]
            .iter()
            .all(|it| window.shows(it))
    );
    assert!(!extras.iter().any(|it| window.shows(it)));
    ["No thanks", "Dials", "More"].into_iter().for_each(|label| window.click(label));
    window.chord(CTRL, Key::Num1);
    window.chord(CTRL | egui::Modifiers::SHIFT, Key::L);
    let again = window.start_again();
    assert!(extras.iter().all(|it| again.shows(it)) && !again.shows("Show me"));
    assert_eq!(again.harness.ctx.theme(), egui::Theme::Dark);
}

#[test]
fn the_tour_leads_to_a_pet_that_eats() {
    let mut window = Window::with(shipped("forager"));
    window.click("Show me");
    let steps = [
        ("Add See", ""),
        ("Add Step", ""),
        ("See node 1", "Step node 2/things"),
        ("Step node 2", "Pet does answer/answer"),
        ("Add Eat", ""),
        ("Add Rules", ""),
        ("Eat node 3", "Rules node 4/then 1"),
        ("Step node 2", "Rules node 4/then 2"),
        ("Rules node 4", "Pet does answer/answer"),
    ];
    for (number, (from, to)) in (1..).zip(steps) {
        assert!(window.shows(&format!("{number} of 9")), "{number}");
        match to.split_once('/') {
            Some((node, port)) => window.wire(from, node, port),
            None => window.click(from),
        }
    }
    window.wait(5.0);
    assert!(window.shows("You built a brain!") && window.session().body().unwrap().tally.meals > 0);
}

#[test]
fn the_pet_gets_a_name_and_a_colour_and_typing_fires_no_shortcut() {
    let mut window = Window::paused("rest");
    window.select("Rest node 1");
    window.click("Pet's name");
    window.type_text("Pipa");
    [Key::Backspace, Key::Space, Key::T, Key::N].into_iter().for_each(|key| window.key(key));
    window.key(Key::Enter);
    window.click("Choose a colour");
    window.click("Blue");
    assert_eq!((window.brain().name.as_str(), window.brain().colour.unwrap().0), ("Pip", [0x3d, 0x9b, 0xd9]));
    assert!(
        window.expert().nodes.len() == 1
            && window.expert().notes.is_empty()
            && window.brain().layout.is_empty()
    );
    assert_eq!(window.session().workspace.playback, Playback::Paused);
}
