//! Drawing walls, rocks, trees and grass, at the start and in mid-run.

use std::collections::BTreeSet;

use petworld::internal::files::{Contents, project_file, recording_file};
use petworld::internal::limits::Limit;
use petworld::internal::workspace::{Refusal, Workspace};
use petworld::internal::world::{Area, Base, Paint, Size, Square, Stencil, World, WorldPlan, blocks_of};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::support::*;

const PAINTS: [Paint; 5] = [Paint::Wall, Paint::Rock, Paint::Tree, Paint::Grass, Paint::Bare];

fn picture(world: &World) -> String {
    let letter = |square: Square| match world.paint_on(square) {
        Paint::Wall => '#',
        Paint::Rock => 'o',
        Paint::Tree => 'T',
        Paint::Grass => ',',
        Paint::Bare => '.',
    };
    let Size { columns, rows } = world.ground().size();
    let row = |row: u32| {
        (0..columns).map(|column| letter(Square::new(column as i32, row as i32))).collect::<String>()
    };
    Vec::from_iter((0..rows).map(row)).join(" ")
}

fn draw(
    workspace: &mut Workspace,
    paint: Paint,
    stencil: Stencil,
    [a, b, c, d]: [i32; 4],
) -> Result<(), Refusal> {
    let squares = stencil.squares(workspace.now().world(), paint, Square::new(a, b), Square::new(c, d));
    let drawn = workspace.paint(paint, squares);
    workspace.end_gesture();
    drawn
}

#[test]
fn each_stencil_draws_the_same_at_the_start_and_in_mid_run_and_undo_takes_it_back() {
    for ticks in [0, 3] {
        let mut workspace =
            Workspace::new(brain("rest"), map(">..... ..o... ...... ...... .....T"), 1).unwrap();
        (0..ticks).for_each(|_| workspace.step().unwrap());
        let mut before = Vec::new();
        for (paint, stencil, drag, expected) in [
            (Paint::Wall, Stencil::Box, [4, 3, 0, 0], "#####. #.o.#. #...#. #####. .....T"),
            (Paint::Grass, Stencil::Fill, [2, 2, 2, 2], "#####. #,o,#. #,,,#. #####. .....T"),
            (Paint::Rock, Stencil::Line, [3, 2, 5, 4], "#####. #,o,#. #,,oo. ####oo .....o"),
            (Paint::Tree, Stencil::Brush, [0, 4, 1, 4], "#####. #,o,#. #,,oo. ####oo TT...o"),
            (Paint::Bare, Stencil::Box, [-9, 2, 1, 99], "#####. #,o,#. ..,oo. ..##oo .....o"),
        ] {
            before.push(picture(workspace.now().world()));
            draw(&mut workspace, paint, stencil, drag).unwrap();
            let world = workspace.now().world();
            assert_eq!((picture(world).as_str(), world.tick()), (expected, ticks), "{paint:?}");
            assert!(world.ground().is_free(world.bodies()[0].at.square()));
        }
        for expected in before.into_iter().rev() {
            workspace.undo().unwrap();
            assert_eq!(picture(workspace.now().world()), expected, "after {ticks} ticks");
        }
    }
}

#[test]
fn a_drawn_wall_has_no_holes_whichever_seed_strews_the_pets() {
    let mut workspace = Workspace::new(shipped("rabbit"), WorldPlan::new(Base::Field), 1).unwrap();
    draw(&mut workspace, Paint::Wall, Stencil::Box, [5, 5, 44, 44]).unwrap();
    assert_eq!(workspace.project().world.drawing.placements().len(), 4);
    for seed in 1..=10 {
        let run = simulation(WorldPlan::clone(&workspace.project().world), [shipped("rabbit")], seed);
        let ground = run.world().ground();
        assert_eq!((ground.walls().unwrap().to_vec().len(), ground.grass().grown_count()), (156, 2500 - 156));
        assert_eq!(run.world().living().filter(|body| ground.is_free(body.at.square())).count(), 100);
    }
}

#[test]
fn any_drawing_comes_back_from_its_file_and_from_a_recording() {
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    for base in [Base::Garden, Base::Plains, Base::Field].repeat(4) {
        let mut workspace = Workspace::new(shipped("wanderer"), WorldPlan::new(base), 1).unwrap();
        let mut scribble = |workspace: &mut Workspace| {
            for _ in 0..6 {
                let stencil = [Stencil::Line, Stencil::Box][dice.random_range(0..2)];
                draw(
                    workspace,
                    PAINTS[dice.random_range(0..5)],
                    stencil,
                    [(); 4].map(|()| dice.random_range(-3..20)),
                )
                .unwrap();
            }
        };
        scribble(&mut workspace);
        let text = project_file::write(&workspace.project());
        let Contents::Project(file) = Contents::read("test", text.as_bytes()).unwrap() else { panic!() };
        assert!(file.project.is_same_as(&workspace.project()), "{text}");
        (0..5).for_each(|_| workspace.step().unwrap());
        scribble(&mut workspace);
        (0..5).for_each(|_| workspace.step().unwrap());
        let text = recording_file::write(workspace.timeline()).unwrap();
        let Contents::Recording(mut again) = Contents::read("test", text.as_bytes()).unwrap() else {
            panic!()
        };
        again.work(&mut || true).unwrap();
        assert_eq!(again.now().world().fingerprint(), workspace.now().world().fingerprint());
    }
}

#[test]
fn walls_that_are_drawn_in_mid_run_can_be_kept() {
    let mut workspace = Workspace::new(brain("rest"), map_on("field", ">,,, ,,,, ,,,,", &[]), 1).unwrap();
    workspace.step().unwrap();
    draw(&mut workspace, Paint::Wall, Stencil::Line, [2, 0, 2, 2]).unwrap();
    workspace.keep_loose_placements().unwrap();
    assert_eq!(
        (workspace.now().world().tick(), picture(workspace.now().world()).as_str()),
        (0, ".,#, ,,#, ,,#,")
    );
}

#[test]
fn blocks_cover_just_their_squares() {
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    for share in [0.1, 0.5, 0.9, 1.0] {
        let squares: BTreeSet<Square> =
            Square::new(0, 0).block(6).filter(|_| dice.random_bool(share)).collect();
        let mut covered: Vec<Square> =
            blocks_of(squares.clone()).into_iter().flat_map(Area::squares).collect();
        covered.sort();
        assert_eq!(covered, Vec::from_iter(squares));
    }
}

#[test]
fn a_fill_with_no_edge_and_a_file_that_paints_too_much_are_refused() {
    let mut workspace = Workspace::new(brain("rest"), plains(">.."), 1).unwrap();
    let refusal = draw(&mut workspace, Paint::Wall, Stencil::Fill, [1, 0, 1, 0]).unwrap_err();
    assert_eq!(refusal.to_string(), Limit::StrokeSquares.to_string());
    assert_eq!(picture(workspace.now().world()), "...");
    let text = r#"World(format: 1, based_on: "plains", drawn: [Walls(-2147483648, -2147483648, 2147483647, 2147483647)])"#;
    let error = Contents::read("test", text.as_bytes()).err().unwrap().to_string();
    assert!(error.contains("1,000,000 squares"), "{error}");
}

fn world_of(fields: &str) -> WorldPlan {
    let text = format!("World(format: 1, based_on: \"field\", {fields})");
    Contents::read("test", text.as_bytes()).unwrap().into_world("test").unwrap().habitat.plan
}

#[test]
fn reading_a_drawing_joins_none_of_its_blocks() {
    assert_eq!(
        world_of("drawn: [Trees(3, 3, 3, 4), Trees(4, 3, 4, 3), Trees(4, 4, 4, 4)]")
            .drawing
            .placements()
            .len(),
        3
    );
}

#[test]
fn a_pet_steps_aside_on_its_own_side_of_a_wall_and_a_rock_does_not_replace_a_wall() {
    let world = world_of(r#"map: [".#.", ">#.", ".#.", ".#."], drawn: [Walls(0, 0, 0, 2), Rock(1, 3)]"#);
    let run = simulation(world, [brain("rest")], 1);
    assert_eq!(
        (run.world().bodies()[0].at.square(), picture(run.world()).as_str()),
        (Square::new(0, 3), "##. ##. ##. .#.")
    );
}

#[test]
fn a_home_gathers_its_species_however_often_it_is_moved() {
    let homes = "Home(9, 9, 0), Home(5, 6, 0), ".repeat(125);
    let run = simulation(world_of(&format!("drawn: [{homes}]")), [brain("rest")], 1);
    assert!(
        run.world()
            .living()
            .all(|body| (body.home, body.at) == (Square::new(5, 6), Square::new(5, 6).centre()))
    );
    let text = format!("World(format: 1, based_on: \"field\", drawn: [{homes} Home(1, 1, 0)])");
    assert!(Contents::read("test", text.as_bytes()).err().unwrap().to_string().contains("250 Home"));
}

#[test]
fn a_big_fill_in_mid_run_is_kept_whole_in_a_few_blocks() {
    let mut workspace = Workspace::new(shipped("rabbit"), WorldPlan::new(Base::Field), 1).unwrap();
    draw(&mut workspace, Paint::Wall, Stencil::Line, [0, 40, 49, 40]).unwrap();
    workspace.step().unwrap();
    draw(&mut workspace, Paint::Wall, Stencil::Fill, [0, 0, 0, 0]).unwrap();
    let before = workspace.now().world().ground().walls().unwrap().to_vec().len();
    workspace.keep_loose_placements().unwrap();
    assert!(before > 2000 && workspace.now().world().ground().walls().unwrap().to_vec().len() == before);
    assert!(workspace.project().world.drawing.placements().len() < 100);
}

#[test]
fn a_brain_is_made_in_a_crowds_world_by_what_that_is_and_not_by_its_name() {
    let made_in = |plan: &WorldPlan| petworld::internal::files::WorldName::nearest_to(plan).as_str();
    let mut sky = petworld::internal::files::built_in::world_named("sky").unwrap().unwrap().plan;
    let mut meadow = meadow();
    (meadow.name, sky.name) = ("Sky".to_owned(), "Mine".to_owned());
    assert_eq!([made_in(&meadow), made_in(&sky)], ["meadow", "sky"]);
}
