//! Squares that nothing can cross, see through or reach through.

use super::fingerprint::digest_of;
use super::square_set::SquareSet;
use super::tiles::Area;
use super::{Point, Size, Square};

/// A line that comes this near to a corner goes through it.
const CORNER: f64 = 1e-9;

#[derive(Debug)]
pub struct Walls {
    squares: SquareSet,
    /// Stands for all the squares, in a fingerprint.
    pub(super) digest: u64,
}

impl Walls {
    pub(super) fn on(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut walls = SquareSet::new(size);
        for square in squares {
            walls.insert(square);
        }
        let digest = walls.to_vec().into_iter().map(digest_of).fold(0, u64::wrapping_add);
        Self { squares: walls, digest }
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
    #[inline(never)]
    pub fn are_between(&self, from: Point, to: Point) -> bool {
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
            let lead =
                leaving(from.x, way.x, here.column, last.column) - leaving(from.y, way.y, here.row, last.row);
            let (beside, below) = (here.offset(across, 0), here.offset(0, down));
            here = match lead {
                _ if lead < -CORNER => beside,
                _ if lead > CORNER => below,
                _ if self.contains(beside) && self.contains(below) => return true,
                _ => here.offset(across, down),
            };
            if here != last && self.contains(here) {
                return true;
            }
        }
        false
    }
}
