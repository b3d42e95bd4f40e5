//! Rewinding, reading the reason, and changing the future.

use egui::{Key, Modifiers, PointerButton, vec2};

use petworld::internal::brain::Dial;
use petworld::internal::workspace::Playback;
use petworld::internal::world::{PetId, WorldPlan};

use super::driver::*;
use crate::support::*;

fn tick(window: &Window) -> u64 {
    window.session().world().tick()
}

/// Paused at tick 0, with all the timeline's buttons out.
fn on_map(brain: petworld::internal::brain::Brain, world: WorldPlan) -> Window {
    let mut window = Window::in_world(brain, world, LAPTOP);
    ["No thanks", "More", "Pause"].into_iter().for_each(|label| window.click(label));
    window.click_at(window.rect("Timeline").left_center() + vec2(2.0, 0.0));
    assert_eq!(tick(&window), 0);
    window
}

fn play(window: &mut Window, seconds: f64) {
    window.key(Key::Space);
    window.wait(seconds);
    if window.session().workspace.playback == Playback::Playing {
        window.key(Key::Space);
    }
}

#[test]
fn a_starving_forager_is_mended_in_the_past_and_outlives_its_ghost() {
    let mut broken = shipped("forager");
    broken.dials["Hungry from"] = Dial::new(100.0, 0.0, 100.0);
    let mut window = on_map(broken, map("......... .>..T.... ........."));
    play(&mut window, 52.0);
    window.click("Go back to just before");
    assert_eq!(tick(&window), 229);
    assert!(window.shows("Hunger 92"));
    let foretold = |window: &Window| window.background().look_ahead.as_ref().unwrap().path.len();
    assert_eq!(foretold(&window), 22);
    window.click("Dials");
    window.click("Hungry from");
    assert!(foretold(&window) == 301 && window.shows("before your change"));
    play(&mut window, 10.0);
    let ghost = window.background().ghost.at(tick(&window)).unwrap();
    assert!(window.session().body().unwrap().is_alive() && !ghost.world().bodies()[0].is_alive());
    window.click("before your change");
    assert!(window.brain().dials["Hungry from"].value == 100.0 && window.shows("Your pet starved"));
}

#[test]
fn the_timeline_plays_backward_steps_scrubs_and_jumps_between_markers() {
    let mut window =
        on_map(brain("clock; compare value=@1 is=equal than=12; can; rules when1=@2 then1=@3"), map(">T"));
    play(&mut window, 12.0);
    let end = tick(&window);
    window.click("One tick back");
    assert_eq!(tick(&window), end - 1);
    window.click("Play backward");
    window.wait(2.0);
    window.click("Pause");
    let marked = tick(&window);
    assert!((end - 20..end - 9).contains(&marked) && window.shows(&format!("Clock node 1 gives {marked}")));
    window.click("Markers");
    window.click("Mark this moment");
    window.fill("Marker's name", "Odd");
    window.key(Key::Escape);
    window.click("Previous marker");
    assert_eq!(tick(&window), 12);
    window.click("Next marker");
    assert_eq!(window.session().workspace.timeline().script().bookmarks[&tick(&window)], "Odd");
    let strip = window.rect("Timeline");
    window.drag(strip.left_center() + vec2(20.0, 0.0), strip.right_center());
    assert_eq!((tick(&window), window.session().workspace.timeline().branches().len()), (end, 1));
}

#[test]
fn a_pinned_number_is_paused_at_and_searched_for() {
    let mut window = on_map(brain("clock; rest"), map(">"));
    window.click("Clock node 1 gives ");
    window.click("Pause at");
    play(&mut window, 15.0);
    assert_eq!(tick(&window), 51);
    play(&mut window, 3.0);
    window.click("Go back to the last time");
    assert_eq!(tick(&window), 51);
}

#[test]
fn the_run_pauses_when_a_rule_fires() {
    let mut window =
        on_map(brain("clock; compare value=@1 than=20; turn; rules when1=@2 then1=@3"), map(">"));
    window.click("Rules node 4, row 1");
    window.click("Pause when it wins");
    play(&mut window, 8.0);
    assert!(tick(&window) == 21 && window.shows("Paused, as you asked: rule 1 wins."));
}

/// The middle of a square of a map that is 3 by 3.
fn square(window: &Window, column: i8, row: i8) -> egui::Pos2 {
    window.at("The world") + vec2(f32::from(column - 1), f32::from(row - 1)) * 80.0
}

#[test]
fn a_clicked_tree_and_a_chosen_action_are_followed_through_the_wires() {
    let mut window = on_map(
        brain("see; filter ranking=@1 than=1; can things=@2; rest; turn; rules then1=@3 then2=@4 then3=@5"),
        map("... >.T ..."),
    );
    window.click_at(square(&window, 2, 1));
    assert!(
        window.shows("dropped by Filter in Brain")
            && window.shows("See node 1 gives 1")
            && window.shows("Filter node 2 gives not here")
    );
    window.clicks(["Turn node 5 gives ", "Turn right 90°: 1"]);
    assert!(window.shows("dropped by Rules in Brain"));
    window.click_with(square(&window, 0, 1), PointerButton::Secondary, 1);
    assert!(window.shows("Pet 0 was never sensed"));
}

#[test]
fn the_situation_is_edited_undone_and_saved_as_a_world_and_as_a_recording() {
    let mut window = on_map(brain("rest"), map("... .>. ..o"));
    for (tool, column, row) in [("Tree", 1, 0), ("Rock", 2, 0), ("Pet", 2, 1), ("Erase", 2, 2)] {
        window.click(tool);
        window.click_at(square(&window, column, row));
    }
    window.click("Move");
    window.drag(square(&window, 1, 0), square(&window, 1, 2));
    window.click("Hunger 0");
    assert!((45.0..55.0).contains(&window.session().world().body(PetId(0)).unwrap().hunger));
    window.click("Undo");
    window.clicks(["World", "Rules of the world"]);
    window.fill("Sight", "4");
    window.will_choose("ground.ron");
    window.chord(CTRL_SHIFT, Key::U);
    let text = std::fs::read_to_string(window.path("ground.ron")).unwrap();
    assert!(
        text.split_whitespace()
            .collect::<String>()
            .contains("[Tree(1,0,10.0),Rock(2,0),Pet(2,1,0),Clear(2,2),Move(1,0,1,2),]")
            && text.contains("\"sight\": Number(4.0)"),
        "{text}"
    );

    play(&mut window, 3.0);
    window.will_choose("run.ron");
    window.chord(CTRL | Modifiers::SHIFT, Key::R);
    let mut again = window.start_again();
    again.will_choose("run.ron");
    again.chord(CTRL, Key::O);
    assert_eq!(again.session().workspace.now().report(), window.session().workspace.now().report());
}

#[test]
fn an_edit_made_while_playing_backward_stays_in_view() {
    let mut window = Window::with(shipped("forager"));
    window.wait(10.0);
    window.key(Key::R);
    let count = window.expert().nodes.len();
    window.click("Add Clock");
    window.wait(2.0);
    assert_eq!(window.expert().nodes.len(), count + 1);
}

#[test]
fn the_tick_that_play_stops_at_gets_a_check() {
    let mut window = on_map(shipped("wanderer"), meadow());
    play(&mut window, 5.0);
    let (script, world) = (window.session().workspace.timeline().script(), window.session().world());
    assert!(!world.tick().is_power_of_two());
    assert_eq!(script.checks.last_key_value(), Some((&world.tick(), &world.fingerprint())));
}

#[test]
fn one_step_of_a_crowd_that_all_hear_each_other_is_one_tick_however_many_frames_it_takes() {
    let mut world = meadow();
    world.scale(60.0).unwrap();
    world.set(petworld::internal::world::Rule::FearRange, 1000.0).unwrap();
    let mut window = on_map(brain("hear; step way=away things=@1"), world);
    let before = window.session().workspace.timeline().script().end;
    window.key(Key::Period);
    window.frames(600);
    assert_eq!(tick(&window), 1);
    assert_eq!(window.session().workspace.timeline().script().end, before.max(1));
}
