//! Space cut into square tiles. Those of the ground that a world starts on lie in an array. Of the rest,
//! only those in use are stored, so cost does not grow with distance and the world needs no edge.

use rustc_hash::FxHashMap;

use super::{Point, Size, Square};

/// The squares from one corner to another, both included.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub first: Square,
    pub last: Square,
}

impl Area {
    pub fn between(top_left: Point, bottom_right: Point) -> Self {
        Self { first: top_left.square(), last: bottom_right.square() }
    }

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

    fn corner(key: Square) -> Square {
        Square::new(key.column << SHIFT, key.row << SHIFT)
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

    pub fn set(&mut self, square: Square, tile: T) {
        let key = Self::key(square);
        match self.index(key) {
            Some(index) => self.inner[index] = tile,
            None if tile == T::default() => _ = self.outer.remove(&key),
            None => _ = self.outer.insert(key, tile),
        }
    }

    /// Every tile with its top left square, in no set order.
    pub fn all(&self) -> impl Iterator<Item = (Square, T)> {
        let keys = self.size.squares().chain(self.outer.keys().copied());
        keys.zip(self.inner.iter().chain(self.outer.values())).map(|(key, tile)| (Self::corner(key), *tile))
    }

    /// Visits the tiles that overlap an area, each with its top left square, in no set order.
    #[inline]
    pub fn visit(&self, area: Area, mut visit: impl FnMut(Square, T)) {
        let (first, last) = (Self::key(area.first), Self::key(area.last));
        let columns = first.column.max(0)..(last.column + 1).min(self.size.columns as i32);
        for row in first.row.max(0)..(last.row + 1).min(self.size.rows as i32) {
            let start = row as usize * self.size.columns as usize + columns.start as usize;
            let tiles = self.inner.get(start..start + columns.len()).unwrap_or_default();
            for (tile, column) in tiles.iter().zip(columns.start..).filter(|(tile, _)| **tile != T::default())
            {
                visit(Self::corner(Square::new(column, row)), *tile);
            }
        }
        let is_within = self.size.contains(first) && self.size.contains(last);
        if !self.outer.is_empty() && !is_within {
            self.visit_outer(first, last, &mut visit);
        }
    }

    #[inline(never)]
    fn visit_outer(&self, first: Square, last: Square, visit: &mut dyn FnMut(Square, T)) {
        let (columns, rows) = (first.column..=last.column, first.row..=last.row);
        let span = |from: i32, to: i32| u64::from(from.abs_diff(to)) + 1;
        // A far-sighted pet would otherwise look up thousands of tiles that do not exist.
        if span(first.column, last.column) * span(first.row, last.row) > self.outer.len() as u64 {
            let within =
                self.outer.iter().filter(|(key, _)| columns.contains(&key.column) && rows.contains(&key.row));
            within.for_each(|(key, tile)| visit(Self::corner(*key), *tile));
        } else {
            let keys = rows.flat_map(|row| columns.clone().map(move |column| Square::new(column, row)));
            keys.for_each(|key| {
                self.outer.get(&key).into_iter().for_each(|tile| visit(Self::corner(key), *tile))
            });
        }
    }

    /// Doubled for the hash map, which keeps spare room.
    pub fn bytes(&self) -> usize {
        size_of_val(self.inner.as_slice()) + 2 * self.outer.len() * size_of::<(Square, T)>()
    }
}
