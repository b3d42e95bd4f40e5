//! A set of squares that is quick to search by area. The ground that a world starts on is a bitmap. Beyond
//! it only the members are stored, so cost does not grow with distance and the world needs no edge.

use std::collections::BTreeSet;

use super::tiles::Area;
use super::{Size, Square};

/// The bitmap is cut into upright strips that begin this many columns apart, and are twice as wide. So any
/// area as narrow as this lies within one strip, and takes one word to a row.
const STRIP: i32 = 32;

const ROWS_AT_ONCE: usize = 32;

/// The rows of a small area that have members. A branch on whether a row has one more member, or on whether
/// that one passes a test, would be guessed wrong half the time. So here each only moves an index on, or not.
struct Patch {
    corner: Square,
    /// One bit to a square in the low half, and how far down the row is in the high half.
    rows: [u64; ROWS_AT_ONCE],
    count: usize,
}

impl Patch {
    #[inline(always)]
    fn new(corner: Square, rows: impl Iterator<Item = u32>) -> Self {
        let mut patch = Self { corner, rows: [0; ROWS_AT_ONCE], count: 0 };
        for (bits, down) in rows.zip(0_u64..) {
            patch.rows[patch.count % ROWS_AT_ONCE] = down << 32 | u64::from(bits);
            patch.count += usize::from(bits != 0);
        }
        patch
    }

    #[inline(always)]
    fn visit(&mut self, test: impl Fn(Square) -> bool, mut visit: impl FnMut(Square)) {
        let mut done: usize = 0;
        while done < self.count {
            let (mut passed, mut count) = ([self.corner; 16], 0);
            while done < self.count && count < passed.len() {
                let row = &mut self.rows[done % ROWS_AT_ONCE];
                let square = Square::new(
                    self.corner.column + row.trailing_zeros() as i32,
                    self.corner.row + (*row >> 32) as i32,
                );
                *row &= *row - 1;
                done += usize::from(*row as u32 == 0);
                passed[count] = square;
                count += usize::from(test(square));
            }
            for square in &passed[..count] {
                visit(*square);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct SquareSet {
    size: Size,
    /// Strip after strip, each from top to bottom.
    words: Vec<u64>,
    outside: BTreeSet<Square>,
}

impl SquareSet {
    pub fn new(size: Size) -> Self {
        let words = vec![0; (size.columns.div_ceil(STRIP as u32) * size.rows) as usize];
        Self { size, words, outside: BTreeSet::new() }
    }

    /// For a square of the bitmap: its word in the last strip that holds it, and its bit in that word.
    fn address(&self, square: Square) -> (usize, u32) {
        let (column, strip) = (square.column as u32, STRIP as u32);
        ((column / strip * self.size.rows) as usize + square.row as usize, column % strip)
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        if !self.size.contains(square) {
            return self.outside.contains(&square);
        }
        let (word, bit) = self.address(square);
        self.words[word] >> bit & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        if !self.contains(square) {
            self.toggle(square);
        }
    }

    pub fn remove(&mut self, square: Square) {
        if self.contains(square) {
            self.toggle(square);
        }
    }

    fn toggle(&mut self, square: Square) {
        if self.size.contains(square) {
            let (word, bit) = self.address(square);
            self.words[word] ^= 1 << bit;
            if let Some(in_strip_before) = word.checked_sub(self.size.rows as usize) {
                self.words[in_strip_before] ^= 1 << (bit + STRIP as u32);
            }
        } else if !self.outside.remove(&square) {
            self.outside.insert(square);
        }
    }

    /// In reading order.
    pub fn to_vec(&self) -> Vec<Square> {
        let mut squares: Vec<Square> = Vec::new();
        self.visit(Area::EVERYWHERE, |_| true, |square| squares.push(square));
        squares.sort();
        squares
    }

    /// Visits the members in an area that pass a test. In a narrow area that lies on the bitmap, they come
    /// in reading order.
    #[inline(always)]
    pub fn visit(&self, area: Area, test: impl Fn(Square) -> bool, mut visit: impl FnMut(Square)) {
        let (bottom, right) = (
            area.last.row.min(self.size.rows as i32 - 1),
            area.last.column.min(self.size.columns as i32 - 1),
        );
        let mut left = area.first.column.max(0);
        while left <= right {
            let mut top = area.first.row.max(0);
            while top <= bottom {
                let (word, bit) = self.address(Square::new(left, top));
                let words = &self.words[word..word + ROWS_AT_ONCE.min((bottom - top + 1) as usize)];
                let wanted = u32::MAX >> (STRIP - STRIP.min(right - left + 1));
                let mut patch = Patch::new(
                    Square::new(left, top),
                    words.iter().map(|word| (word >> bit) as u32 & wanted),
                );
                patch.visit(&test, &mut visit);
                top += ROWS_AT_ONCE as i32;
            }
            left += STRIP;
        }
        if !self.outside.is_empty() {
            for square in self.outside_in(area).into_iter().filter(|square| test(*square)) {
                visit(square);
            }
        }
    }

    #[inline(never)]
    fn outside_in(&self, area: Area) -> Vec<Square> {
        if area.first > area.last || (self.size.contains(area.first) && self.size.contains(area.last)) {
            return Vec::new();
        }
        let in_its_rows = self.outside.range(area.first..=area.last).copied();
        in_its_rows.filter(|square| (area.first.column..=area.last.column).contains(&square.column)).collect()
    }

    /// The members among a square and its eight neighbours, as nine bits in reading order. `None` where
    /// some of those are off the bitmap.
    #[inline]
    pub fn block_around(&self, middle: Square) -> Option<u64> {
        let is_inside = |along: i32, side: u32| along > 0 && along < side as i32 - 1;
        (is_inside(middle.column, self.size.columns) && is_inside(middle.row, self.size.rows)).then(|| {
            let (word, bit) = self.address(Square::new(middle.column - 1, middle.row - 1));
            self.words[word..word + 3].iter().rfold(0, |block, word| block << 3 | word >> bit & 0b111)
        })
    }

    /// Doubled for the tree, which keeps spare room.
    pub fn bytes(&self) -> usize {
        size_of_val(self.words.as_slice()) + 2 * self.outside.len() * size_of::<Square>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::digest::Digest;

    #[test]
    fn it_agrees_with_a_plain_set() {
        let (mut set, mut plain) = (SquareSet::new(Size { columns: 97, rows: 41 }), BTreeSet::new());
        let square = |draw: u64| {
            let bits = Digest::new().with(draw).finish();
            Square::new((bits % 110) as i32 - 5, (bits / 110 % 47) as i32 - 3)
        };
        for round in 0..2000 {
            let [changed, first, last] = [0, 1, 2].map(|draw| square(3 * round + draw));
            if round % 3 == 0 {
                set.remove(changed);
                plain.remove(&changed);
            } else {
                set.insert(changed);
                plain.insert(changed);
            }
            let mut found = Vec::new();
            set.visit(Area { first, last }, |_| true, |square| found.push(square));
            found.sort();
            let is_in = |it: &Square| {
                (first.row..=last.row).contains(&it.row) && (first.column..=last.column).contains(&it.column)
            };
            assert_eq!(found, plain.iter().copied().filter(is_in).collect::<Vec<_>>());
            let block: u64 =
                first.block(1).zip(0..).map(|(it, bit)| u64::from(plain.contains(&it)) << bit).sum();
            assert!(set.block_around(first).is_none_or(|found| found == block));
        }
        assert_eq!(set.to_vec(), Vec::from_iter(plain));
    }
}
