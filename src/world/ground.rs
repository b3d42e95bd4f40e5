//! What lies on each square: a rock, a tree or nothing.

use rustc_hash::FxHashMap;

use super::tiles::Tiles;
use super::{Heading, Land, Point, Size, Square};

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
#[derive(Clone, Copy, Debug, Default)]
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
        Some(corner.offset(index & 7, index >> 3))
    })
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
        Self { land, size, tiles: Tiles::default(), trees: FxHashMap::default(), trees_planted: 0 }
    }

    /// The ground that things start on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ground inside the wall, if there is a wall.
    pub fn walled(&self) -> Option<Size> {
        self.land.is_walled().then_some(self.size)
    }

    pub fn is_free(&self, square: Square) -> bool {
        let filled = |tile: &Tile| (tile.rocks | tile.trees) & bit(square) != 0;
        self.walled().is_none_or(|size| size.contains(square)) && !self.tiles.get(square).is_some_and(filled)
    }

    pub fn has_rock(&self, square: Square) -> bool {
        self.tiles.get(square).is_some_and(|tile| tile.rocks & bit(square) != 0)
    }

    pub fn tree_on(&self, square: Square) -> Option<&Tree> {
        self.trees.get(&square)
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

    /// At least the rocks within range, in no set order.
    pub fn rocks_near(&self, at: Point, range: f64) -> impl Iterator<Item = Square> {
        self.tiles.near(at, range).flat_map(|(corner, tile)| squares_of(corner, tile.rocks))
    }

    /// At least the trees within range, in no set order.
    pub fn trees_near(&self, at: Point, range: f64) -> impl Iterator<Item = &Tree> {
        self.tiles
            .near(at, range)
            .flat_map(|(corner, tile)| squares_of(corner, tile.trees))
            .filter_map(|square| self.tree_on(square))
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
        self.tiles.get_or_default(square).rocks |= bit(square);
    }

    pub(super) fn take_rock(&mut self, square: Square) {
        self.clear(square);
    }

    /// An empty tile is dropped, or endless ground would remember everywhere that a thing has been.
    fn clear(&mut self, square: Square) {
        let tile = self.tiles.get_or_default(square);
        tile.rocks &= !bit(square);
        tile.trees &= !bit(square);
        if tile.rocks | tile.trees == 0 {
            self.tiles.remove(square);
        }
    }

    pub(super) fn plant(&mut self, square: Square, meals: f64) {
        self.trees_planted += 1;
        self.put_tree(Tree { id: TreeId(self.trees_planted), square, meals });
    }

    pub(super) fn put_tree(&mut self, tree: Tree) {
        self.trees.insert(tree.square, tree);
        self.tiles.get_or_default(tree.square).trees |= bit(tree.square);
    }

    pub(super) fn uproot(&mut self, square: Square) -> Option<Tree> {
        let tree = self.trees.remove(&square)?;
        self.clear(square);
        Some(tree)
    }

    /// Doubled, since a hash map keeps spare room.
    pub(super) fn bytes(&self) -> usize {
        2 * (self.tiles.all().count() * size_of::<(Square, Tile)>()
            + self.trees.capacity() * size_of::<(Square, Tree)>())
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
