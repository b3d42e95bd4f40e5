//! What lies on each square: a rock, a tree, a wall or nothing, and perhaps grass.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::square_set::SquareSet;
use super::tiles::Area;
use super::{Grass, Heading, Headings, Land, Point, Size, Square, Walls};

/// Trees are numbered from 1 as they appear, and a number is never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TreeId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tree {
    pub id: TreeId,
    pub square: Square,
    pub meals: f64,
}

#[derive(Clone, Debug)]
pub struct Ground {
    land: Land,
    size: Size,
    rocks: SquareSet,
    /// The keys of `trees`.
    wooded: SquareSet,
    trees: FxHashMap<Square, Tree>,
    trees_planted: u64,
    grass: Grass,
    /// They seldom change, so copies of the ground share them.
    walls: Option<Arc<Walls>>,
}

impl Ground {
    pub(super) fn new(land: Land, size: Size) -> Self {
        let (rocks, wooded) = (SquareSet::new(size), SquareSet::new(size));
        Self {
            land,
            size,
            rocks,
            wooded,
            trees: FxHashMap::default(),
            trees_planted: 0,
            grass: Grass::none(),
            walls: None,
        }
    }

    pub fn grass(&self) -> &Grass {
        &self.grass
    }

    pub(super) fn grass_mut(&mut self) -> &mut Grass {
        &mut self.grass
    }

    /// `None` if there are none. The edge of the world is not one.
    #[inline]
    pub fn walls(&self) -> Option<&Walls> {
        self.walls.as_deref()
    }

    #[inline]
    pub fn has_wall(&self, square: Square) -> bool {
        self.walls().is_some_and(|walls| walls.contains(square))
    }

    /// The square must be free.
    pub(super) fn put_wall(&mut self, square: Square) {
        Arc::make_mut(self.walls.get_or_insert_with(|| Arc::new(Walls::none_on(self.size)))).insert(square);
    }

    /// There must be one there.
    pub(super) fn take_wall(&mut self, square: Square) {
        if let Some(walls) = &mut self.walls {
            Arc::make_mut(walls).remove(square);
        }
        self.walls.take_if(|walls| walls.is_empty());
    }

    /// No grass may grow there yet.
    pub(super) fn sow(&mut self, square: Square) {
        if !self.grass.grows_anywhere() {
            self.grass = Grass::on(self.size, []);
        }
        self.grass.sow(square);
    }

    /// Whether no wall lies between two places.
    #[inline(always)]
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        self.walls().is_none_or(|walls| !walls.are_between(from, to))
    }

    /// The ground that things start on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ground inside the wall, if there is a wall.
    pub fn walled(&self) -> Option<Size> {
        self.land.is_walled().then_some(self.size)
    }

    /// Whether it is inside the edge, if there is an edge.
    #[inline]
    pub fn has_square(&self, square: Square) -> bool {
        self.size.contains(square) || !self.land.is_walled()
    }

    /// The square itself, unless that is past the edge.
    pub fn nearest_square_to(&self, square: Square) -> Square {
        self.walled().map_or(square, |size| {
            Square::new(
                square.column.clamp(0, size.columns as i32 - 1),
                square.row.clamp(0, size.rows as i32 - 1),
            )
        })
    }

    /// Whether scent can lie there, as it can among rocks and trees.
    #[inline]
    pub fn is_open_air(&self, square: Square) -> bool {
        self.has_square(square) && !self.has_wall(square)
    }

    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.is_open_air(square) && !self.rocks.contains(square) && !self.wooded.contains(square)
    }

    #[inline]
    pub fn has_rock(&self, square: Square) -> bool {
        self.rocks.contains(square)
    }

    #[inline]
    pub fn tree_on(&self, square: Square) -> Option<&Tree> {
        self.trees.get(&square)
    }

    pub fn tree_count(&self) -> usize {
        self.trees.len()
    }

    /// Every rock, in reading order.
    pub fn rocks(&self) -> Vec<Square> {
        self.rocks.to_vec()
    }

    /// Every tree, oldest first.
    pub fn trees(&self) -> Vec<Tree> {
        let mut trees: Vec<Tree> = self.trees.values().copied().collect();
        trees.sort_unstable_by_key(|tree| tree.id);
        trees
    }

    /// Visits the rocks in an area that pass a test, in no set order.
    #[inline(always)]
    pub(super) fn visit_rocks(&self, area: Area, test: impl Fn(Square) -> bool, visit: impl FnMut(Square)) {
        self.rocks.visit(area, test, visit);
    }

    /// The same for the trees.
    #[inline(always)]
    pub(super) fn visit_trees(
        &self,
        area: Area,
        test: impl Fn(Square) -> bool,
        mut visit: impl FnMut(&Tree),
    ) {
        self.wooded.visit(area, test, |square| {
            if let Some(tree) = self.tree_on(square) {
                visit(tree);
            }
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

    /// The oldest of the trees that are nearest.
    pub fn nearest_tree(&self, at: Point) -> Option<Tree> {
        let distance = |tree: &Tree| tree.square.centre().distance(at);
        let nearest = |trees: Vec<Tree>| {
            trees.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.id.cmp(&b.id)))
        };
        // One in a corner of the area could lose to one just outside its side.
        let within = |range: f64| nearest(self.trees_near(at, range)).filter(|tree| distance(tree) <= range);
        [16.0, 64.0, 256.0].into_iter().find_map(within).or_else(|| nearest(self.trees()))
    }

    /// The headings on which a pet could walk this far.
    pub(super) fn open_headings(&self, from: Point, distance: f64) -> Headings {
        let (mut open, here) = (self.land.headings(), from.square());
        if distance > 1.0 || self.walls.is_some() {
            return open.among(Headings::those(|heading| self.is_open(from, heading, distance)));
        }
        // A short step ends on one of nine squares. Each that is filled closes the headings that end on it.
        let filled = self.filled_around(here);
        if filled == 0 {
            return open;
        }
        let free = |columns: i32, rows: i32| filled >> (4 + columns + 3 * rows) & 1 == 0;
        // How far along its own axis a step goes when it is 0, 1, 2 or 3 headings off it.
        let gains = [0, 1, 2, 3].map(|off| Heading::from_index(off).way().x * distance);
        let sides = |along: f64, start: i32, back: Heading, on: Heading| {
            let count = |leaves: [bool; 4]| leaves.into_iter().map(u32::from).sum();
            let backward = count(gains.map(|gain| along - gain < f64::from(start)));
            let onward = count(gains.map(|gain| along + gain >= f64::from(start) + 1.0));
            [(-1, Headings::fanning(back, backward)), (1, Headings::fanning(on, onward))]
        };
        let across = sides(from.x, here.column, Heading::WEST, Heading::EAST);
        let down = sides(from.y, here.row, Heading::NORTH, Heading::SOUTH);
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
        for (rows, leaving) in down {
            if !free(0, rows) {
                open = open.without(leaving.without(across[0].1).without(across[1].1));
            }
        }
        open
    }

    /// Which of a square and its eight neighbours are not free, as nine bits in reading order.
    fn filled_around(&self, middle: Square) -> u64 {
        if let (Some(rocks), Some(trees)) =
            (self.rocks.block_around(middle), self.wooded.block_around(middle))
        {
            return rocks | trees;
        }
        let is_filled = |bit: i32| !self.is_free(middle.offset(bit % 3 - 1, bit / 3 - 1));
        (0..9).map(|bit| u64::from(is_filled(bit)) << bit).sum()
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
        self.is_clear(from, from + heading.way() * distance)
    }

    fn can_cross(&self, from: Square, to: Square) -> bool {
        let is_diagonal = from.column != to.column && from.row != to.row;
        let is_squeeze = is_diagonal
            && !self.is_free(Square::new(from.column, to.row))
            && !self.is_free(Square::new(to.column, from.row));
        self.is_free(to) && !is_squeeze
    }

    pub(super) fn put_rock(&mut self, square: Square) {
        self.rocks.insert(square);
    }

    pub(super) fn take_rock(&mut self, square: Square) {
        self.rocks.remove(square);
    }

    pub(super) fn plant(&mut self, square: Square, meals: f64) {
        self.trees_planted += 1;
        self.put_tree(Tree { id: TreeId(self.trees_planted), square, meals });
    }

    pub(super) fn put_tree(&mut self, tree: Tree) {
        self.trees.insert(tree.square, tree);
        self.wooded.insert(tree.square);
    }

    pub(super) fn uproot(&mut self, square: Square) -> Option<Tree> {
        self.wooded.remove(square);
        self.trees.remove(&square)
    }

    /// Doubled, since a hash map keeps spare room.
    pub(super) fn bytes(&self) -> usize {
        self.rocks.bytes()
            + self.wooded.bytes()
            + self.grass.bytes()
            + 2 * self.trees.capacity() * size_of::<(Square, Tree)>()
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
        for tree in self.trees.values_mut() {
            tree.meals = grown(tree.meals, growth, most_meals);
        }
    }

    pub(super) fn is_full_grown(&self, growth: f64, most_meals: f64) -> bool {
        self.trees.values().all(|tree| grown(tree.meals, growth, most_meals) == tree.meals)
    }
}

fn grown(meals: f64, growth: f64, most_meals: f64) -> f64 {
    if meals < most_meals { super::without_dust(meals + growth).min(most_meals) } else { meals }
}
