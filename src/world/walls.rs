//! Squares that nothing can cross, see through or reach through.

use super::fingerprint::digest_of;
use super::square_set::SquareSet;
use super::tiles::Area;
use super::{Point, Size, Square};

/// A line that comes this near to a corner goes through it.
const CORNER: f64 = 1e-9;

#[derive(Clone, Debug)]
pub struct Walls {
    squares: SquareSet,
    count: usize,
    /// Stands for all the squares, in a fingerprint.
    pub(super) digest: u64,
}

impl Walls {
    pub(super) fn none_on(size: Size) -> Self {
        Self { squares: SquareSet::new(size), count: 0, digest: 0 }
    }

    /// There must be none there.
    pub(super) fn insert(&mut self, square: Square) {
        self.squares.insert(square);
        self.count += 1;
        self.digest = self.digest.wrapping_add(digest_of(square));
    }

    /// There must be one there.
    pub(super) fn remove(&mut self, square: Square) {
        self.squares.remove(square);
        self.count -= 1;
        self.digest = self.digest.wrapping_sub(digest_of(square));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn contains(&self, square: Square) -> bool {
        self.squares.contains(square)
    }

    /// In reading order.
    pub fn to_vec(&self) -> Vec<Square> {
        self.squares.to_vec()
    }

    /// At least those within range, in no set order.
    pub fn near(&self, at: Point, range: f64) -> Vec<Square> {
        let mut walls: Vec<Square> = Vec::new();
        self.visit(Area::around(at, range), |_| true, |square| walls.push(square));
        walls
    }

    pub(super) fn visit(&self, area: Area, test: impl Fn(Square) -> bool, visit: impl FnMut(Square)) {
        self.squares.visit(area, test, visit);
    }

    /// Whether a wall lies between two places. The squares at the ends do not count, so a wall can itself be
    /// seen. A line cannot slip between two walls that touch at a corner.
    #[inline]
    pub fn are_between(&self, from: Point, to: Point) -> bool {
        self.first_between(from, to).is_some()
    }

    /// The share of the way from one place to another at which the first wall between them is met.
    #[inline(never)]
    pub fn first_between(&self, from: Point, to: Point) -> Option<f64> {
        let (way, last, mut here) = (to - from, to.square(), from.square());
        let (across, down) = (way.x.signum() as i32, way.y.signum() as i32);
        // The share of the line that is behind it when it leaves this column or row.
        let leaving = |start: f64, along: f64, line: i32, last_line: i32| {
            if line == last_line {
                f64::INFINITY
            } else {
                (f64::from(line + i32::from(along > 0.0)) - start) / along
            }
        };
        while here != last {
            let column_ends = leaving(from.x, way.x, here.column, last.column);
            let row_ends = leaving(from.y, way.y, here.row, last.row);
            let (lead, share) = (column_ends - row_ends, column_ends.min(row_ends));
            let (beside, below) = (here.offset(across, 0), here.offset(0, down));
            here = match lead {
                _ if lead < -CORNER => beside,
                _ if lead > CORNER => below,
                _ if self.contains(beside) && self.contains(below) => return Some(share),
                _ => here.offset(across, down),
            };
            if here != last && self.contains(here) {
                return Some(share);
            }
        }
        None
    }
}
