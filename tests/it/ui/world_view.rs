//! The world, its toys, and all that is under it.

use egui::{Key, Pos2, Rect, Vec2, vec2};
use petworld::internal::app::Request;
use petworld::internal::brain::{Brain, Figure};
use petworld::internal::files::built_in;
use petworld::internal::workspace::WorldEdit;
use petworld::internal::world::{Base, PetId, Rule, Square, Tweak, WorldPlan};

use super::driver::*;
use crate::support::*;

const SCREENS: [Vec2; 3] = [vec2(1366.0, 650.0), vec2(1024.0, 768.0), vec2(1920.0, 1080.0)];
const TOYS: [&str; 7] = ["Tree", "Rock", "Pet", "Draw", "Move", "Erase", "World"];

fn at_the_start(brain: Brain, world: WorldPlan, size: Vec2) -> Window {
    let mut window = Window::in_world(brain, world, size);
    window.click("No thanks");
    window.seek(0);
    window
}

fn garden(outline: &str) -> Window {
    at_the_start(brain(outline), WorldPlan::new(Base::Garden), SCREENS[0])
}

/// The middle of a square of a map that is 3 by 3.
fn square(window: &Window, column: i8, row: i8) -> Pos2 {
    window.at("The world") + vec2(f32::from(column - 1), f32::from(row - 1)) * 80.0
}

#[track_caller]
fn assert_apart_and_within(window: &Window, labels: &[&str], room: Rect) {
    for (index, label) in labels.iter().enumerate() {
        let rect = window.rect(label);
        assert!(room.contains_rect(rect), "{label} at {rect:?} spills out of {room:?}");
        for other in &labels[..index] {
            assert!(!rect.shrink(0.5).intersects(window.rect(other)), "{label} overlaps {other} in {room:?}");
        }
    }
}

#[test]
fn the_worlds_side_has_two_fifths_of_the_width_until_its_divider_is_dragged() {
    for size in SCREENS {
        let mut window = at_the_start(shipped("forager"), meadow(), size);
        let side = |window: &Window| size.x - window.rect("Divider").left();
        assert!((side(&window) - size.x * 0.4).abs() <= 1.0, "{} of {size:?}", side(&window));
        let (before, grip) = (window.rect("The world").width(), window.at("Divider"));
        window.drag(grip, grip - vec2(120.0, 0.0));
        assert!((window.rect("The world").width() - before - 120.0).abs() <= 1.0, "{size:?}");
    }
}

#[test]
fn with_everything_open_the_world_keeps_half_its_side_and_nothing_spills() {
    for size in SCREENS {
        let mut window = Window::in_world(shipped("classic"), built_in::world(Base::Wilds).unwrap(), size);
        window.clicks(["No thanks", "Pause", "Dials", "Test it", "More", "Pet"]);
        let (stage, side) = (window.rect("The world"), window.rect("Divider"));
        assert!(stage.height() >= side.height() * 0.5, "{stage:?} of {side:?}");
        let others =
            ["Make the world big", "Show the whole world", "A pet like Vrlla", "Others", "Put the toy down"];
        assert_apart_and_within(&window, &[&TOYS[..], &others].concat(), stage);
        let below = Rect::from_min_max(stage.left_bottom(), Pos2::new(size.x, side.bottom()));
        let panel =
            ["Edit Vrlla", "Choose a colour", "Pet's name", "Change the name", "Dials", "Test it", "Injury "];
        assert_apart_and_within(&window, &panel, below);
        let bar =
            ["Play", "Restart", "1× speed", "One tick", "Timeline", "Markers", "Other tries", "Luck", "Less"];
        assert_apart_and_within(&window, &bar, Rect::from_min_size(Pos2::ZERO, size));
    }
}

#[test]
fn two_clicks_give_a_new_pet_someone_to_see_and_hear() {
    let mut window = garden("see what=pets; hear what=rivals; rest");
    window.click("Pet");
    window.click_at(window.at("The world"));
    assert!(window.shows("See node 1 gives 1 pet") && window.shows("Hear node 2 gives 1 pet"));
    assert_eq!(window.start_again().session().world().bodies().len(), 2);
}

#[test]
fn a_monster_arrives_where_the_click_was_is_kept_and_undoes_in_one_step() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.run_to(3);
    window.clicks(["Pet", "A pet like Myopi"]);
    window.click_at(square(&window, 2, 1));
    let homes = |window: &Window| -> Vec<(usize, Square)> {
        window.session().world().bodies().iter().map(|body| (body.species.0, body.home)).collect()
    };
    assert_eq!(homes(&window.start_again()), [(0, Square::new(0, 0)), (1, Square::new(2, 1))]);
    window.click_at(square(&window, 1, 2));
    assert_eq!((window.session().species_names().len(), homes(&window)[2]), (2, (1, Square::new(1, 2))));
    window.clicks(["Undo", "Undo"]);
    assert_eq!((window.session().species_names().len(), window.tick()), (1, 3));
}

#[test]
fn a_monster_that_is_put_on_a_rock_changes_nothing() {
    let mut window = at_the_start(brain("rest"), map(">.. ..o ..."), LAPTOP);
    window.clicks(["Pet", "A pet like Myopi"]);
    window.click_at(square(&window, 2, 1));
    assert!(window.shows("There is no room there."));
    assert_eq!(window.session().species_names().len(), 1);
}

#[test]
fn escape_puts_a_toy_down() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.click("Rock");
    window.key(Key::Escape);
    window.click_at(square(&window, 1, 1));
    assert_eq!(window.session().world().ground().rocks(), []);
}

#[test]
fn a_stroke_of_rocks_begins_on_the_square_that_was_pressed() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.click("Rock");
    window.drag(square(&window, 0, 1), square(&window, 2, 1));
    assert_eq!(window.session().world().ground().rocks(), [0, 1, 2].map(|column| Square::new(column, 1)));
}

#[test]
fn a_stroke_of_rocks_that_is_made_in_one_jump_has_no_holes() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.click("Rock");
    let (from, to) = (square(&window, 0, 2), square(&window, 2, 2));
    window.hover(from);
    window.button(from, egui::PointerButton::Primary, true);
    window.hover(to);
    window.let_go(to);
    assert_eq!(window.session().world().ground().rocks(), [0, 1, 2].map(|column| Square::new(column, 2)));
}

#[test]
fn a_pet_that_is_dragged_at_the_start_takes_its_home_along() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.drag(square(&window, 0, 0), square(&window, 2, 1));
    assert_eq!(window.session().body().unwrap().home, Square::new(2, 1));
}

#[test]
fn the_pencil_starts_a_new_name_and_a_long_one_leaves_room_for_the_buttons() {
    const NAME: &str = "Captain Noodle of the Far Meadow";
    let mut window = at_the_start(shipped("forager"), meadow(), SCREENS[1]);
    window.click("Change the name");
    window.type_text(NAME);
    window.key(Key::Enter);
    assert_eq!(window.brain().name, NAME);
    let row = ["Choose a colour", "Pet's name", "Change the name", "Dials", "Test it", "More about this pet"];
    assert_apart_and_within(&window, &row, Rect::from_min_size(Pos2::ZERO, SCREENS[1]));
    let is_cut_short = |clipped: &egui::epaint::ClippedShape| {
        matches!(&clipped.shape, egui::Shape::Text(text)
            if text.galley.elided && window.rect("Pet's name").expand(2.0).contains(text.pos))
    };
    assert!(window.harness.output().shapes.iter().any(is_cut_short));
}

#[test]
fn the_looks_picker_stays_open_from_one_choice_to_the_next() {
    let mut window = garden("rest");
    window.clicks(["Choose a colour", "Pink", "Winged", "Blue"]);
    assert_eq!(
        (window.brain().colour.unwrap().0, window.brain().figure),
        ([0x3d, 0x9b, 0xd9], Figure::Winged)
    );
}

#[test]
fn a_dials_range_moves_clear_of_the_old_one_in_either_direction() {
    let mut window = at_the_start(shipped("forager"), meadow(), LAPTOP);
    window.clicks(["Dials", "More for Bravery"]);
    let range = |window: &Window| {
        let dial = window.brain().dials["Bravery"];
        (dial.min, dial.value, dial.max)
    };
    window.fill("Lowest Bravery", "200");
    window.fill("Highest Bravery", "300");
    assert_eq!(range(&window), (200.0, 200.0, 300.0));
    window.fill("Highest Bravery", "10");
    window.fill("Lowest Bravery", "5");
    assert_eq!(range(&window), (5.0, 10.0, 10.0));
}

#[test]
fn pinned_wires_cover_neither_the_canvas_nor_each_other() {
    let mut window = garden("clock; moves");
    window.clicks(["Clock node 1 gives ", "Moves node 2 gives "]);
    let canvas = window.canvas().viewport();
    let dock = Rect::from_x_y_ranges(canvas.x_range(), canvas.bottom()..=window.rect("Divider").bottom());
    let controls =
        ["Close Clock in Brain", "Close Moves in Brain", "Pause at", "Pause when its best changes"];
    assert_apart_and_within(&window, &controls, dock);
    window.clicks(["Close Clock in Brain", "Close Moves in Brain"]);
    assert!(window.canvas().viewport().height() > canvas.height() + 100.0);
}

#[test]
fn values_are_arrows_and_names_and_never_compass_points_ids_or_coordinates() {
    for (outline, tag, row) in [
        ("see; step things=@1", "Step node 2 gives step ↗", "Step ↗: 1"),
        ("see; rest", "See node 1 gives 1 tree", "Tree with 10 meals: 1"),
        ("hear; rest", "Hear node 1 gives 1 pet", "Biscuit: 1"),
        ("place what=home; rest", "Place node 1 gives 1 spot", "Home: 1"),
    ] {
        let mut window = at_the_start(brain(outline), map("...T .... .... >..<"), LAPTOP);

        window.hover(window.at(tag));
        assert!(window.labels().contains(&row.to_owned()), "{row} is not among {:?}", window.labels());
    }
}

#[test]
fn a_pet_that_dies_of_wounds_is_not_said_to_starve_and_its_gauge_stops_at_the_top() {
    let mut window = at_the_start(brain("can do=attack"), map("><"), LAPTOP);
    window.request(WorldEdit::SetRule(Rule::Hit, 50.0));
    window.request(Request::Tweak(Tweak::SetInjury(PetId(0), 60.0)));
    window.request(Request::Tweak(Tweak::SetInjury(PetId(1), 60.0)));
    window.key(Key::Period);
    assert!(window.session().body().unwrap().injury > 105.0);
    assert!(window.shows("Injury 100") && window.shows("Both pets died of their wounds"));
}

#[test]
fn going_back_in_time_leaves_the_bar_as_it_was() {
    let mut window = garden("rest");
    window.run_to(20);
    let strip = window.rect("Timeline");
    window.drag(strip.left_center() + vec2(60.0, 0.0), strip.left_center());
    assert_eq!((window.tick(), window.rect("Timeline")), (0, strip));
    assert!(!["tick", "Seed", "Branch"].iter().any(|word| window.shows(word)), "{:?}", window.labels());
}

#[test]
fn settings_that_name_the_panels_of_release_1_still_load() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("home")).unwrap();
    let settings = r#"{"is_dark": true, "panels": ["pet", "dials", "timeline", "tools"]}"#;
    std::fs::write(folder.path().join("home/settings.json"), settings).unwrap();
    let window = Window::start(None, LAPTOP, folder.into());
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    assert!(window.shows("Dial's name") && window.shows("Other tries"));
}

#[test]
fn a_new_species_keeps_the_rocks_that_were_placed_in_mid_run() {
    let mut window = at_the_start(brain("rest"), map(">.. ... ..."), LAPTOP);
    window.run_to(3);
    window.click("Rock");
    window.click_at(square(&window, 2, 2));
    window.clicks(["Pet", "A pet like Friend"]);
    window.click_at(square(&window, 0, 2));
    assert_eq!(window.brain().name, "Test");
    let world = window.start_again().session().world().clone();
    assert_eq!((world.ground().rocks(), world.bodies().len()), (vec![Square::new(2, 2)], 2));
}
