//! Space cut into square tiles. Those of the ground that a world starts on lie in an array. Of the rest,
//! only those in use are stored, so cost does not grow with distance and the world needs no edge.

use rustc_hash::FxHashMap;

use super::geometry::nearest;
use super::{Point, Size, Square};

/// The squares from one corner to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Square,
    pub last: Square,
}

impl Area {
    pub const EVERYWHERE: Self =
        Self { first: Square::new(i32::MIN, i32::MIN), last: Square::new(i32::MAX, i32::MAX) };

    /// The corners may come in any order.
    pub fn with_corners(one: Square, other: Square) -> Self {
        Self {
            first: Square::new(one.column.min(other.column), one.row.min(other.row)),
            last: Square::new(one.column.max(other.column), one.row.max(other.row)),
        }
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (columns, rows) = (self.first.column..=self.last.column, self.first.row..=self.last.row);
        rows.flat_map(move |row| columns.clone().map(move |column| Square::new(column, row)))
    }

    pub fn square_count(self) -> u64 {
        let span = |from: i32, to: i32| u64::from(from.abs_diff(to)) + 1;
        span(self.first.column, self.last.column).saturating_mul(span(self.first.row, self.last.row))
    }

    /// The area that is just these two, if they lie side by side so as to make one.
    pub(super) fn joined(self, other: Self) -> Option<Self> {
        let both = Self {
            first: Self::with_corners(self.first, other.first).first,
            last: Self::with_corners(self.last, other.last).last,
        };
        let is_before = |a: Self, b: Self| a.last.column < b.first.column || a.last.row < b.first.row;
        let has_no_gap = Some(both.square_count()) == self.square_count().checked_add(other.square_count());
        ((is_before(self, other) || is_before(other, self)) && has_no_gap).then_some(both)
    }

    #[inline(always)]
    pub fn between(top_left: Point, bottom_right: Point) -> Self {
        Self { first: top_left.square(), last: bottom_right.square() }
    }

    /// At least the squares whose centres lie in a box, allowing for rounding.
    #[inline(always)]
    pub fn with_centres_between(top_left: Point, bottom_right: Point) -> Self {
        let whole = |along: f64| nearest(along.clamp(i32::MIN.into(), i32::MAX.into()));
        let square = |at: Point, by: f64| Square::new(whole(at.x + by), whole(at.y + by));
        Self { first: square(top_left, -0.01), last: square(bottom_right, -0.99) }
    }

    #[inline(always)]
    pub fn around(at: Point, range: f64) -> Self {
        Self::between(at - Point::new(range, range), at + Point::new(range, range))
    }
}

/// Tiles of `1 << SHIFT` squares a side, each holding a `T`. The default `T` is an empty tile.
#[derive(Clone, Debug)]
pub(super) struct Tiles<T, const SHIFT: u32> {
    /// Counted in tiles.
    size: Size,
    inner: Vec<T>,
    outer: FxHashMap<Square, T>,
}

impl<T: Copy + Default + PartialEq, const SHIFT: u32> Tiles<T, SHIFT> {
    pub fn new(ground: Size) -> Self {
        let size =
            Size { columns: ground.columns.div_ceil(1 << SHIFT), rows: ground.rows.div_ceil(1 << SHIFT) };
        Self {
            size,
            inner: vec![T::default(); (size.columns * size.rows) as usize],
            outer: FxHashMap::default(),
        }
    }

    fn key(square: Square) -> Square {
        Square::new(square.column >> SHIFT, square.row >> SHIFT)
    }

    fn index(&self, key: Square) -> Option<usize> {
        self.size.contains(key).then(|| key.row as usize * self.size.columns as usize + key.column as usize)
    }

    #[inline]
    pub fn get(&self, square: Square) -> T {
        match self.index(Self::key(square)) {
            Some(index) => self.inner[index],
            None => self.get_outer(Self::key(square)),
        }
    }

    #[inline(never)]
    fn get_outer(&self, key: Square) -> T {
        self.outer.get(&key).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn set(&mut self, square: Square, tile: T) {
        match self.index(Self::key(square)) {
            Some(index) => self.inner[index] = tile,
            None => self.set_outer(Self::key(square), tile),
        }
    }

    #[inline(never)]
    fn set_outer(&mut self, key: Square, tile: T) {
        if tile == T::default() {
            self.outer.remove(&key);
        } else {
            self.outer.insert(key, tile);
        }
    }

    /// Visits the tiles that overlap an area, in no set order.
    #[inline(always)]
    pub fn visit(&self, area: Area, mut visit: impl FnMut(T)) {
        let (first, last) = (Self::key(area.first), Self::key(area.last));
        let (left, right) = (first.column.max(0), last.column.min(self.size.columns as i32 - 1));
        for row in first.row.max(0)..(last.row + 1).min(self.size.rows as i32) {
            for column in left..right + 1 {
                visit(self.inner[row as usize * self.size.columns as usize + column as usize]);
            }
        }
        if !(self.outer.is_empty() || self.size.contains(first) && self.size.contains(last)) {
            for tile in self.outer_between(first, last) {
                visit(tile);
            }
        }
    }

    #[inline(never)]
    fn outer_between(&self, first: Square, last: Square) -> Vec<T> {
        let (columns, rows) = (first.column..=last.column, first.row..=last.row);
        let keys = Area { first, last };
        // A far-sighted pet would otherwise look up thousands of tiles that do not exist.
        if keys.square_count() > self.outer.len() as u64 {
            let within =
                self.outer.iter().filter(|(key, _)| columns.contains(&key.column) && rows.contains(&key.row));
            within.map(|(_, tile)| *tile).collect()
        } else {
            keys.squares().filter_map(|key| self.outer.get(&key).copied()).collect()
        }
    }

    /// Doubled for the hash map, which keeps spare room.
    pub fn bytes(&self) -> usize {
        size_of_val(self.inner.as_slice()) + 2 * self.outer.len() * size_of::<(Square, T)>()
    }
}
