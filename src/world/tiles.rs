//! Space cut into square tiles, of which only those in use are stored. So cost follows what is in
//! the world and not how far apart it lies, and the world needs no edge.

use rustc_hash::FxHashMap;

use super::{Point, Square};

/// Tiles of `1 << SHIFT` squares a side, each holding a `T`.
#[derive(Clone, Debug, Default)]
pub(super) struct Tiles<T, const SHIFT: u32>(FxHashMap<Square, T>);

impl<T: Default, const SHIFT: u32> Tiles<T, SHIFT> {
    fn key(square: Square) -> Square {
        Square::new(square.column >> SHIFT, square.row >> SHIFT)
    }

    fn corner(key: Square) -> Square {
        Square::new(key.column << SHIFT, key.row << SHIFT)
    }

    pub fn get(&self, square: Square) -> Option<&T> {
        self.0.get(&Self::key(square))
    }

    pub fn get_or_default(&mut self, square: Square) -> &mut T {
        self.0.entry(Self::key(square)).or_default()
    }

    /// Drops the tile that holds this square.
    pub fn remove(&mut self, square: Square) {
        self.0.remove(&Self::key(square));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Every tile with its top left square, in no set order.
    pub fn all(&self) -> impl Iterator<Item = (Square, &T)> {
        self.0.iter().map(|(key, tile)| (Self::corner(*key), tile))
    }

    /// At least the tiles within range, each with its top left square, in no set order.
    pub fn near(&self, at: Point, range: f64) -> impl Iterator<Item = (Square, &T)> {
        let reach = Point::new(range, range);
        let (first, last) = (Self::key((at - reach).square()), Self::key((at + reach).square()));
        let span = |from: i32, to: i32| u64::from(from.abs_diff(to)) + 1;
        let covered = span(first.column, last.column).saturating_mul(span(first.row, last.row));
        // A far-sighted pet would otherwise look up thousands of tiles that do not exist.
        let scan_is_cheaper = covered > self.0.len() as u64;
        let scanned = scan_is_cheaper.then(|| self.all());
        let looked_up = (!scan_is_cheaper).then(|| {
            (first.row..=last.row)
                .flat_map(move |row| (first.column..=last.column).map(move |column| Square::new(column, row)))
                .filter_map(|key| Some((Self::corner(key), self.0.get(&key)?)))
        });
        scanned.into_iter().flatten().chain(looked_up.into_iter().flatten())
    }
}
