//! The squares that each way of drawing covers.

use std::collections::BTreeSet;

use super::{Area, Paint, Square, World};
use crate::limits;

/// One more than a stroke may have, so that one that is too big can be told, and costs no more than that.
const MOST: usize = limits::STROKE_SQUARES + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stencil {
    #[default]
    Brush,
    Line,
    /// An outline of what blocks the way, and solid for grass or bare ground.
    Box,
    Fill,
}

impl Stencil {
    /// For a drag from one square to another.
    pub fn squares(self, world: &World, paint: Paint, from: Square, to: Square) -> BTreeSet<Square> {
        match self {
            Self::Brush | Self::Line => line(from, to).take(MOST).collect(),
            Self::Box if paint.blocks() => {
                let corners = [Square::new(from.column, to.row), Square::new(to.column, from.row)];
                let sides = corners.into_iter().flat_map(|corner| line(from, corner).chain(line(to, corner)));
                sides.take(2 * MOST).collect()
            }
            Self::Box => {
                let held = |square: Square| world.ground().nearest_square_to(square);
                Area::with_corners(held(from), held(to)).squares().take(MOST).collect()
            }
            Self::Fill => patch_around(world, to),
        }
    }
}

/// Each square is beside the last, so that a wall has no gap at a corner.
fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let way = move |square: Square| {
        (i64::from(square.column) - i64::from(from.column), i64::from(square.row) - i64::from(from.row))
    };
    let off_the_line = move |square: &Square| (way(*square).0 * way(to).1 - way(*square).1 * way(to).0).abs();
    let next = move |square: &Square| {
        let steps = [
            square.offset(to.column.cmp(&square.column) as i32, 0),
            square.offset(0, to.row.cmp(&square.row) as i32),
        ];
        steps.into_iter().filter(|step| step != square).min_by_key(off_the_line)
    };
    std::iter::successors(Some(from), next)
}

/// The squares that are like this one, and are joined to it by their sides.
fn patch_around(world: &World, first: Square) -> BTreeSet<Square> {
    let is_alike =
        |square: Square| world.ground().has_square(square) && world.paint_on(square) == world.paint_on(first);
    let (mut found, mut waiting) = (BTreeSet::new(), vec![first]);
    while let Some(square) = waiting.pop().filter(|_| found.len() < MOST) {
        if is_alike(square) && found.insert(square) {
            waiting.extend(
                [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(columns, rows)| square.offset(columns, rows)),
            );
        }
    }
    found
}
