//! What lies on each square: a rock, a tree or nothing.

use rustc_hash::FxHashMap;

use super::tiles::{Area, Tiles};
use super::{Heading, Headings, Land, Point, Size, Square};

/// Trees are numbered from 1 as they appear, and a number is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TreeId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    pub id: TreeId,
    pub square: Square,
    pub meals: f64,
}

/// Eight squares by eight, one bit to a square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tile {
    rocks: u64,
    trees: u64,
}

fn bit(square: Square) -> u64 {
    1 << ((square.row & 7) * 8 + (square.column & 7))
}

fn squares_of(corner: Square, mut bits: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
        bits &= bits - 1;
        Some(Square::new(corner.column + (index & 7), corner.row + (index >> 3)))
    })
}

/// Those of a tile's bits that lie in an area.
#[inline(always)]
fn within(corner: Square, bits: u64, area: Area) -> u64 {
    let before = |first: i32, start: i32| first.wrapping_sub(start).max(0) as u32;
    let after = |last: i32, start: i32| (start + 7).wrapping_sub(last).max(0) as u32;
    let columns = u8::MAX << before(area.first.column, corner.column)
        & u8::MAX >> after(area.last.column, corner.column);
    let rows = u64::MAX << (8 * before(area.first.row, corner.row))
        & u64::MAX >> (8 * after(area.last.row, corner.row));
    bits & rows & u64::from_ne_bytes([columns; 8])
}

/// The test is made into bits and not into branches, which would be guessed wrong half the time.
#[inline(always)]
fn passing(corner: Square, bits: u64, test: impl Fn(Square) -> bool) -> u64 {
    squares_of(corner, bits).fold(0, |passed, square| passed | (bit(square) * u64::from(test(square))))
}

#[derive(Clone, Debug)]
pub struct Ground {
    land: Land,
    size: Size,
    tiles: Tiles<Tile, 3>,
    trees: FxHashMap<Square, Tree>,
    trees_planted: u64,
}

impl Ground {
    pub(super) fn new(land: Land, size: Size) -> Self {
        Self { land, size, tiles: Tiles::new(size), trees: FxHashMap::default(), trees_planted: 0 }
    }

    /// The ground that things start on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ground inside the wall, if there is a wall.
    pub fn walled(&self) -> Option<Size> {
        self.land.is_walled().then_some(self.size)
    }

    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        let is_filled = |tile: Tile| (tile.rocks | tile.trees) & bit(square) != 0;
        (self.size.contains(square) || !self.land.is_walled()) && !is_filled(self.tiles.get(square))
    }

    pub fn has_rock(&self, square: Square) -> bool {
        self.tiles.get(square).rocks & bit(square) != 0
    }

    pub fn tree_on(&self, square: Square) -> Option<&Tree> {
        (self.tiles.get(square).trees & bit(square) != 0).then(|| self.trees.get(&square))?
    }

    pub fn tree_count(&self) -> usize {
        self.trees.len()
    }

    /// Every rock, in reading order.
    pub fn rocks(&self) -> Vec<Square> {
        let tiles = self.tiles.all();
        let mut rocks: Vec<Square> =
            tiles.flat_map(|(corner, tile)| squares_of(corner, tile.rocks)).collect();
        rocks.sort_unstable();
        rocks
    }

    /// Every tree, oldest first.
    pub fn trees(&self) -> Vec<Tree> {
        let mut trees: Vec<Tree> = self.trees.values().copied().collect();
        trees.sort_unstable_by_key(|tree| tree.id);
        trees
    }

    /// Visits the rocks in an area that pass a test, in no set order.
    #[inline]
    pub(super) fn visit_rocks(&self, area: Area, test: impl Fn(Square) -> bool, visit: impl FnMut(Square)) {
        self.visit(area, |tile| tile.rocks, test, visit);
    }

    /// The same for the trees.
    #[inline]
    pub(super) fn visit_trees(
        &self,
        area: Area,
        test: impl Fn(Square) -> bool,
        mut visit: impl FnMut(&Tree),
    ) {
        self.visit(
            area,
            |tile| tile.trees,
            test,
            |square| self.trees.get(&square).into_iter().for_each(&mut visit),
        );
    }

    #[inline(always)]
    fn visit(
        &self,
        area: Area,
        bits: impl Fn(Tile) -> u64,
        test: impl Fn(Square) -> bool,
        mut visit: impl FnMut(Square),
    ) {
        self.tiles.visit(area, |corner, tile| {
            let found = passing(corner, within(corner, bits(tile), area), &test);
            squares_of(corner, found).for_each(&mut visit);
        });
    }

    /// At least the rocks within range, in no set order.
    pub fn rocks_near(&self, at: Point, range: f64) -> Vec<Square> {
        let mut rocks: Vec<Square> = Vec::new();
        self.visit_rocks(Area::around(at, range), |_| true, |square| rocks.push(square));
        rocks
    }

    /// At least the trees within range, in no set order.
    pub fn trees_near(&self, at: Point, range: f64) -> Vec<Tree> {
        let mut trees: Vec<Tree> = Vec::new();
        self.visit_trees(Area::around(at, range), |_| true, |tree| trees.push(*tree));
        trees
    }

    /// The headings on which a pet could walk this far.
    pub(super) fn open_headings(&self, from: Point, distance: f64) -> Headings {
        if distance > 1.0 {
            return Headings::those(|heading| self.is_open(from, heading, distance))
                .among(self.land.headings());
        }
        // A short step ends on one of nine squares. Each that is filled closes the headings that end on it.
        let here = from.square();
        let allowed = self.land.headings();
        if self.is_clear_around(here) {
            return allowed;
        }
        let free = |columns: i32, rows: i32| self.is_free(here.offset(columns, rows));
        let sides = |along: f64, way: fn(Point) -> f64, start: i32| {
            let (start, end) = (f64::from(start), |heading: Heading| along + way(heading.way()) * distance);
            [(-1, Headings::those(|it| end(it) < start)), (1, Headings::those(|it| end(it) >= start + 1.0))]
        };
        let (across, down) = (sides(from.x, |way| way.x, here.column), sides(from.y, |way| way.y, here.row));
        let mut open = allowed;
        for (columns, leaving) in across {
            if !free(columns, 0) {
                open = open.without(leaving.without(down[0].1).without(down[1].1));
            }
            for (rows, also_leaving) in down {
                if !free(columns, rows) || !(free(columns, 0) || free(0, rows)) {
                    open = open.without(leaving.among(also_leaving));
                }
            }
        }
        for (_, leaving) in down.into_iter().filter(|(rows, _)| !free(0, *rows)) {
            open = open.without(leaving.without(across[0].1).without(across[1].1));
        }
        open
    }

    /// Whether a square and its eight neighbours are all free.
    fn is_clear_around(&self, square: Square) -> bool {
        let (area, mut is_clear) = (Area { first: square.offset(-1, -1), last: square.offset(1, 1) }, true);
        self.tiles.visit(area, |corner, tile| is_clear &= within(corner, tile.rocks | tile.trees, area) == 0);
        is_clear && self.walled().is_none_or(|size| size.contains(area.first) && size.contains(area.last))
    }

    /// Whether a pet could walk this far. A long stride is checked a square at a time, so that it
    /// cannot jump a rock.
    pub(super) fn is_open(&self, from: Point, heading: Heading, distance: f64) -> bool {
        let mut here = from.square();
        let mut walked: f64 = 0.0;
        while walked < distance {
            walked = (walked + 1.0).min(distance);
            let next = (from + heading.way() * walked).square();
            if next != here && !self.can_cross(here, next) {
                return false;
            }
            here = next;
        }
        true
    }

    fn can_cross(&self, from: Square, to: Square) -> bool {
        let is_diagonal = from.column != to.column && from.row != to.row;
        let is_squeeze = is_diagonal
            && !self.is_free(Square::new(from.column, to.row))
            && !self.is_free(Square::new(to.column, from.row));
        self.is_free(to) && !is_squeeze
    }

    pub(super) fn put_rock(&mut self, square: Square) {
        let tile = self.tiles.get(square);
        self.tiles.set(square, Tile { rocks: tile.rocks | bit(square), ..tile });
    }

    pub(super) fn take_rock(&mut self, square: Square) {
        self.clear(square);
    }

    fn clear(&mut self, square: Square) {
        let tile = self.tiles.get(square);
        self.tiles.set(square, Tile { rocks: tile.rocks & !bit(square), trees: tile.trees & !bit(square) });
    }

    pub(super) fn plant(&mut self, square: Square, meals: f64) {
        self.trees_planted += 1;
        self.put_tree(Tree { id: TreeId(self.trees_planted), square, meals });
    }

    pub(super) fn put_tree(&mut self, tree: Tree) {
        self.trees.insert(tree.square, tree);
        let tile = self.tiles.get(tree.square);
        self.tiles.set(tree.square, Tile { trees: tile.trees | bit(tree.square), ..tile });
    }

    pub(super) fn uproot(&mut self, square: Square) -> Option<Tree> {
        let tree = self.trees.remove(&square)?;
        self.clear(square);
        Some(tree)
    }

    /// Doubled, since a hash map keeps spare room.
    pub(super) fn bytes(&self) -> usize {
        self.tiles.bytes() + 2 * self.trees.capacity() * size_of::<(Square, Tree)>()
    }

    /// Takes one meal from a tree, which vanishes when it has less than one left.
    pub(super) fn pick_meal(&mut self, square: Square) {
        let Some(tree) = self.trees.get_mut(&square) else {
            return;
        };
        tree.meals = super::without_dust(tree.meals - 1.0);
        if tree.meals < 1.0 {
            self.uproot(square);
        }
    }

    pub(super) fn grow_trees(&mut self, growth: f64, most_meals: f64) {
        for tree in self.trees.values_mut().filter(|tree| tree.meals < most_meals) {
            tree.meals = super::without_dust(tree.meals + growth).min(most_meals);
        }
    }
}
