//! The nest plan: a 5 × 5 ring round home, without corners and with doors north and south.

use super::Square;

/// No square of a plan is further than this from its home.
pub(super) const RADIUS: f64 = 2.5;

/// The ten squares that want a rock, in reading order.
pub fn plan(home: Square) -> impl ExactSizeIterator<Item = Square> {
    const OFFSETS: [(i32, i32); 10] =
        [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 0), (2, 0), (-2, 1), (2, 1), (-1, 2), (1, 2)];
    OFFSETS.into_iter().map(move |(columns, rows)| home.offset(columns, rows))
}

pub fn is_on_plan(home: Square, square: Square) -> bool {
    matches!(across_and_down(home, square), (2, 0 | 1) | (1, 2))
}

/// Whether the square is one of the middle nine.
pub fn is_inside(home: Square, square: Square) -> bool {
    matches!(across_and_down(home, square), (0 | 1, 0 | 1))
}

/// Whether the square is on the plan or inside it.
pub fn covers(home: Square, square: Square) -> bool {
    let (across, down) = across_and_down(home, square);
    ((across <= 2) & (down <= 1)) | ((across == 1) & (down == 2))
}

fn across_and_down(home: Square, square: Square) -> (u32, u32) {
    (home.column.abs_diff(square.column), home.row.abs_diff(square.row))
}
