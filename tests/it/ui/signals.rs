//! Scent, glows and arenas in the window.

use egui::{Color32, ColorImage, Key, Pos2, Rect, vec2};
use petworld::internal::app::Request;
use petworld::internal::brain::NodeId;
use petworld::internal::world::{Square, WorldPlan};

use super::driver::*;
use crate::support::*;

fn open_field(rules: &[(&str, f64)]) -> WorldPlan {
    let rules = [rules, &[("parents", 0.0), ("hunger_per_tick", 0.0)]].concat();
    map_on("field", "......... ......... ......... ....>.... ......... ......... .........", &rules)
}

fn paused(outline: &str, world: WorldPlan) -> Window {
    let mut window = Window::in_world(brain(outline), world, LAPTOP);
    window.click("No thanks");
    window.key(Key::L);
    window.seek(0);
    window.wait(0.5);
    window
}

fn count(picture: &ColorImage, area: Rect, is_it: impl Fn(Color32) -> bool) -> usize {
    picture.region(&area, Some(1.0)).pixels.into_iter().filter(|it| is_it(*it)).count()
}

fn is_glow(colour: Color32) -> bool {
    colour.r() > 245 && (205..240).contains(&colour.g()) && colour.b() < 90
}

#[test]
fn scent_stains_the_ground_in_a_colour_that_the_key_names() {
    let is_pink = |it: Color32| it.r() > it.g().saturating_add(50) && it.b() > it.g().saturating_add(20);
    let mut window = paused("mark scent=crumbs amount=200; rest", open_field(&[]));
    let stage = window.rect("The world");
    assert_eq!(count(&window.picture(), stage, is_pink), 0);
    window.run_to(10);
    window.wait(0.5);
    assert!(count(&window.picture(), stage, is_pink) > 3000);
    assert!(window.labels().contains(&"crumbs".to_owned()));
}

#[test]
fn pointing_at_a_smell_marks_the_squares_that_it_read() {
    let mut window = paused("mark; moves; smell ranking=@2; weight ranking=@2 by=@3", open_field(&[]));
    window.run_to(3);
    window.wait(0.5);
    let (stage, before) = (window.rect("The world"), window.picture());
    window.hover(window.at("Smell node 3 gives "));
    window.frames(3);
    let (before, after) = (before.region(&stage, Some(1.0)), window.picture().region(&stage, Some(1.0)));
    assert!(before.pixels.iter().zip(&after.pixels).filter(|(a, b)| a != b).count() > 1500);
}

#[test]
fn a_pet_that_blinks_on_every_tick_is_drawn_flashing_at_most_three_times_a_second_at_any_speed() {
    let outline = "clock; maths how=remainder a=@1 b=2; compare value=@2 than=0.5; show when=@3; rest";
    let mut window = paused(outline, open_field(&[]));
    window.key(Key::Space);
    let mut most = 0;
    for _ in 0..6 {
        let mut glows = Vec::new();
        for _ in 0..240 {
            window.frame(1.0 / 60.0, Vec::new());
            glows.push(window.app().glow_of(window.session().pet));
        }
        glows.dedup();
        let flashes = glows.windows(3).filter(|it| it[0] < it[1] && it[1] > it[2]).count();
        assert!(flashes <= 3 * 4 && glows.iter().any(|it| *it > 50.0), "{flashes} in four seconds");
        most = most.max(flashes);
        window.key(Key::CloseBracket);
    }
    assert!(most >= 6, "at the usual speed, each blink is to be seen: {most}");
}

#[test]
fn a_glow_is_drawn_and_goes_once_the_pet_stops_showing() {
    let mut window = paused("clock; compare value=@1 is=equal than=0; show when=@2; rest", open_field(&[]));
    let glowing = |window: &mut Window| {
        window.key(Key::Period);
        window.wait(0.6);
        count(&window.picture(), window.rect("The world"), is_glow)
    };
    let [lit, dark] = [glowing(&mut window), glowing(&mut window)];
    assert!(lit > 500 && dark < 50, "{lit}, {dark}");
}

#[test]
fn less_motion_slows_the_glows() {
    let glow_after_half_a_second = |has_less_motion: bool| {
        let mut window = paused("show; rest", open_field(&[]));
        if has_less_motion {
            window.clicks(["View", "Less motion "]);
        }
        window.seek(1);
        window.wait(0.5);
        window.app().glow_of(window.session().pet)
    };
    let [usual, calm] = [false, true].map(glow_after_half_a_second);
    assert!(usual == 100.0 && (20.0..70.0).contains(&calm), "{usual}, {calm}");
}

#[test]
fn a_glow_that_is_picked_in_a_rule_takes_its_question_and_stands_beside_the_rules() {
    let mut window = paused("feel what=carrying; rest; rules when1=@1 then2=@2", open_field(&[]));
    window.click("Rules node 3, then 1");
    window.type_text("glow");
    window.key(Key::Enter);
    assert_eq!(
        (window.expert().nodes[&NodeId(4)].title().as_str(), window.source(4, "when")),
        ("Show", Some(1))
    );
    assert_eq!(window.expert().nodes[&NodeId(3)].rows().len(), 1);
}

#[test]
fn a_weight_by_the_smell_underfoot_gets_a_tip_that_mends_it() {
    let mut window = paused("mark; moves; smell; weight ranking=@2 by=@3", open_field(&[]));
    window.run_to(20);
    window.click("Sniff each one");
    assert_eq!(
        (window.source(3, "ranking"), window.expert().nodes[&NodeId(4)].word("best")),
        (Some(2), Some("highest"))
    );
}

#[test]
fn the_speed_of_a_ready_project_does_not_outlast_it() {
    let mut window = paused("rest", open_field(&[]));
    window.clicks(["Explore", "Explore Room to grow: "]);
    assert!(window.shows("5× speed"));
    window.chord(CTRL, Key::N);
    assert!(window.shows("1× speed"));
}

/// While the Draw toy is in hand, the whole map fills the stage under its tray.
fn place_of(window: &Window, column: f32, row: f32) -> Pos2 {
    let room = window.rect("The world").shrink(10.0).with_min_y(window.rect("Walls").bottom() + 10.0);
    let scale = (room.size() / vec2(9.0, 7.0)).min_elem();
    room.center() + vec2(column - 4.0, row - 3.0) * scale
}

#[test]
fn a_box_of_walls_is_drawn_filled_with_grass_and_undone() {
    let mut window = paused("rest", open_field(&[]));
    window.clicks(["Draw", "Box"]);
    window.hold(place_of(&window, 1.0, 1.0), place_of(&window, 7.0, 5.0));
    assert!(window.session().world().ground().walls().is_none());
    window.let_go(place_of(&window, 7.0, 5.0));
    window.clicks(["Grass", "Fill"]);
    window.click_at(place_of(&window, 2.0, 2.0));
    let ground = window.session().world().ground();
    assert_eq!((ground.walls().unwrap().to_vec().len(), ground.grass().grown_count()), (20, 15));
    window.chord(CTRL, Key::Z);
    let ground = window.session().world().ground();
    assert_eq!((ground.has_wall(Square::new(1, 1)), ground.grass().grown_count()), (true, 0));
}

#[test]
fn the_field_of_view_stops_at_a_wall() {
    let mut window = paused("rest", open_field(&[("sight", 9.0)]));
    window.click("Draw");
    let column = (0..7).map(|row| Square::new(6, row)).collect();
    window.request(Request::Paint(petworld::internal::world::Paint::Wall, column));
    let picture = window.picture();
    let brightness = |column: f32| {
        let pixels =
            picture.region(&Rect::from_pos(place_of(&window, column, 4.0)).expand(14.0), Some(1.0)).pixels;
        pixels.iter().map(|it| it.intensity()).sum::<f32>() / pixels.len() as f32
    };
    assert!(brightness(1.0) > brightness(7.5) + 0.02, "{} against {}", brightness(1.0), brightness(7.5));
}

#[test]
fn a_scent_is_renamed_on_its_node() {
    let mut window = paused("mark; rest", open_field(&[]));
    window.click("Scent");
    window.type_text("danger");
    window.key(Key::Enter);
    assert_eq!(window.brain().nodes().next().unwrap().1.word("scent"), Some("danger"));
}
