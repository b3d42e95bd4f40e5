//! Walls block steps, sight and reach, and let sound through.

use petworld::internal::world::PetId;

use crate::support::*;

fn count(rows: &str, outline: &str) -> String {
    wire(
        &run(
            map_on("field", rows, &[("reach", 2.0)]),
            &[&format!("{outline}; reduce ranking=@1 to=count")],
            0,
        ),
        "2",
    )
}

#[test]
fn a_wall_hides_and_guards_all_that_is_behind_it() {
    for (beyond, outline) in [
        ("T", "see"),
        ("o", "see what=rocks"),
        (",", "see what=grass"),
        ("<", "see what=pets"),
        ("T", "can"),
        (",", "can"),
        ("o", "can do=lift"),
        ("<", "can do=attack"),
    ] {
        let counts = [">._", ">#_", "># ._", "># #_"].map(|rows| count(&rows.replace('_', beyond), outline));
        assert_eq!(counts, ["1", "0", "1", "0"], "{outline}");
    }
}

#[test]
fn sound_passes_and_only_the_nearest_wall_is_seen() {
    assert_eq!(
        [count(">#<", "hear"), count(">##", "see what=walls"), count(">..", "see what=walls")],
        ["1", "1", "0"]
    );
}

#[test]
fn no_pet_ever_gets_out_of_a_pen_whose_walls_touch_only_at_corners() {
    let pen = "...#... ..#.#.. .#...#. #..>..# .#...#. ..#.#.. ...#...";
    for speed in [0.4, 1.0, 1.4, 2.7] {
        let mut run = run(
            map_on("field", pen, &[("speed", speed), ("hunger_per_tick", 0.0)]),
            &["moves; weight ranking=@1 by=chance"],
            0,
        );
        for _ in 0..3000 {
            advance(&mut run, 1);
            let square = run.world().body(PetId(0)).unwrap().at.square();
            assert!((square.column - 3).abs() + (square.row - 3).abs() < 3, "{square:?} at speed {speed}");
        }
    }
}
