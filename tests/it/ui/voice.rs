//! The thought bubble, and the answers to "Why?".

use egui::{Key, Rect, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use petworld::internal::app::Request;
use petworld::internal::brain::NodeId;
use petworld::internal::workspace::Playback;
use petworld::internal::world::{PetId, Tweak};

use super::driver::*;
use crate::support::*;

const FORAGER: &str =
    "feel; compare value=@1 than=30; see; step things=@3; can; rules then1=@5 when2=@2 then2=@4";
const FIELD: &str = "............ ............ ...>.......T ............ ............";

fn paused(outline: &str, rows: &str, size: Vec2) -> Window {
    let mut window = Window::in_world(brain(outline), map(rows), size);
    window.click("No thanks");
    window.request(Request::Seek(0));
    window
}

fn hungry_forager() -> Window {
    let mut window = paused(FORAGER, FIELD, LAPTOP);
    window.request(Request::Tweak(Tweak::SetHunger(PetId(0), 62.0)));
    window
}

/// The words in the bubble, and where they are.
fn bubble(window: &Window) -> (String, Rect) {
    let link = window.rect("Why?");
    let nodes = window.harness.query_all_by(|node| node.bounding_box().is_some());
    let mut near = nodes.filter(|node| node.rect().expand(20.0).intersects(link));
    let said = near
        .find_map(|node| Some((node.accesskit_node().value().filter(|it| it.contains("I'm"))?, node.rect())));
    said.map(|(words, rect)| (words, rect.union(link))).unwrap()
}

fn voice_now(window: &Window) -> String {
    window.session().explainer().unwrap().voice().to_string()
}

fn lit(window: &Window) -> Vec<NodeId> {
    window.canvas().selection().iter().filter_map(|part| part.node()).collect()
}

#[test]
fn why_unfolds_a_level_at_a_time_and_each_line_lights_its_node() {
    let mut window = hungry_forager();
    assert_eq!(bubble(&window).0, "I'm hungry, so I'm walking to a tree.");
    window.click("Why?");
    assert!(!window.shows("My hunger is 62"));
    window.click("I'm hungry.");
    assert_eq!(lit(&window), [NodeId(2)]);
    assert!(!window.shows("I feel my hunger"));
    window.clicks(["My hunger is 62, which is above 30.", "I feel my hunger: 62 out of 100."]);
    assert_eq!(lit(&window), [NodeId(1)]);

    window.click("I'm walking to a tree.");
    assert!(!window.shows("My hunger is 62"), "one line is open on each level");
    window.click("I can see a tree.");
    assert_eq!(lit(&window), [NodeId(3)]);
    window.click("Close my reasons");
    assert!(!window.shows("I can see a tree."));
}

#[test]
fn why_not_is_asked_by_kind_of_action() {
    let mut window = hungry_forager();
    window.click("Why?");
    assert!(!window.shows("Why didn't you walk?"), "it did walk");
    window.clicks(["Why didn't you eat?", "I can't reach any trees."]);
    assert_eq!(lit(&window), [NodeId(5)]);
    window.click("Why didn't you attack?");
    assert!(window.shows("Nothing in my brain tells me to attack."));
    window.click("Back to my reasons");
    assert!(window.shows("I follow rule 2"));
}

#[test]
fn a_resting_pet_says_why() {
    for (outline, words) in [
        ("rest", "I'm resting, just as my brain says."),
        ("can do=drop", "I'm not carrying a rock, so I'm just waiting."),
        ("sniff", "\"sniff\" has a problem, so I'm just waiting."),
    ] {
        assert_eq!(bubble(&paused(outline, FIELD, LAPTOP)).0, words);
    }
}

/// Its true voice changes on every tick.
const FIDGET: &str = "turn; rest; sequence do1=@1 do2=@2";

#[test]
fn the_words_wait_to_be_read_while_it_plays_and_are_exact_once_it_stops() {
    let mut window = paused(FIDGET, FIELD, LAPTOP);
    window.key(Key::Space);
    let mut said: Vec<String> = Vec::new();
    for _ in 0..120 {
        window.frame(0.1, Vec::new());
        said.push(bubble(&window).0);
    }
    let spells: Vec<usize> = said.chunk_by(|a, b| a == b).map(<[String]>::len).collect();
    assert!(window.tick() > 50 && spells.len() >= 3, "{spells:?}");
    assert!(spells[1..spells.len() - 1].iter().all(|tenths| *tenths >= 25), "{spells:?}");
    for _ in 0..3 {
        window.key(Key::Period);
        assert_eq!(bubble(&window).0, voice_now(&window));
    }
}

#[test]
fn why_stops_the_run_at_the_words_that_were_read_and_play_puts_it_away() {
    // It rests for the first three ticks alone, and takes longer than that to say so.
    let mut window = paused(
        "clock; compare value=@1 is=below than=3; rest; turn; rules when1=@2 then1=@3 then2=@4",
        FIELD,
        LAPTOP,
    );
    let read = bubble(&window).0;
    window.key(Key::Space);
    assert!(window.tick() >= 3 && bubble(&window).0 == read && voice_now(&window) != read);
    window.click("Why?");
    assert_eq!((window.session().workspace.playback, voice_now(&window)), (Playback::Paused, read));
    assert!(window.shows("My clock is 2, which is below 3."), "{:?}", window.labels());
    window.key(Key::Space);
    assert!(!window.shows("Why didn't you"));
}

#[test]
fn the_bubble_and_the_answers_keep_to_their_places() {
    for size in [Vec2::new(1024.0, 768.0), Vec2::new(1366.0, 650.0)] {
        for rows in [">..... ...... ......", "...... ...... .....<", "...... ..^... ......"] {
            let mut window = paused("turn", rows, size);
            window.click("Why?");
            let (stage, (_, words)) = (window.rect("The world"), bubble(&window));
            assert!(stage.contains_rect(words), "{size:?} {rows}");
            assert!(!words.intersects(window.rect("Make the world big")), "{size:?} {rows}");
            for label in ["I'm turning right.", "Why didn't you eat?", "Why didn't you rest?"] {
                let control = window.rect(label);
                assert!(
                    Rect::from_min_size(egui::Pos2::ZERO, size).contains_rect(control),
                    "{size:?} {label}"
                );
                assert!(
                    !control.intersects(stage) && !control.intersects(window.canvas().viewport()),
                    "{size:?} {label}"
                );
            }
        }
    }
}
