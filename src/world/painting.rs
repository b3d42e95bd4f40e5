//! Covering many squares at a stroke with walls, rocks, trees or grass.

use std::collections::BTreeSet;

use super::{Area, Body, Point, Square, Tweak, World};

/// How far a pet is moved to make way. One that is deeper than this in what is painted keeps its square.
const FURTHEST_ASIDE: i32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paint {
    #[default]
    Wall,
    Rock,
    Tree,
    Grass,
    /// Takes away all four.
    Bare,
}

impl Paint {
    pub(super) fn blocks(self) -> bool {
        matches!(self, Self::Wall | Self::Rock | Self::Tree)
    }
}

/// A few blocks that together are just these squares.
pub fn blocks_of(mut squares: BTreeSet<Square>) -> Vec<Area> {
    let mut blocks: Vec<Area> = Vec::new();
    while let Some(first) = squares.pop_first() {
        let mut last = first;
        while squares.remove(&last.offset(1, 0)) {
            last.column += 1;
        }
        let row_under = |last: Square| Area {
            first: Square::new(first.column, last.row).offset(0, 1),
            last: last.offset(0, 1),
        };
        while row_under(last).squares().all(|square| squares.contains(&square)) {
            for square in row_under(last).squares() {
                squares.remove(&square);
            }
            last.row += 1;
        }
        blocks.push(Area { first, last });
    }
    blocks
}

impl World {
    /// What is uppermost on a square.
    pub fn paint_on(&self, square: Square) -> Paint {
        let ground = &self.ground;
        if ground.has_wall(square) {
            Paint::Wall
        } else if ground.has_rock(square) {
            Paint::Rock
        } else if ground.tree_on(square).is_some() {
            Paint::Tree
        } else if ground.grass().grows_on(square) {
            Paint::Grass
        } else {
            Paint::Bare
        }
    }

    /// The tweaks that paint these squares. Pets step aside, so that a wall has no holes.
    pub fn tweaks_to_paint(&self, paint: Paint, squares: &BTreeSet<Square>) -> Vec<Tweak> {
        let in_the_way = self.living().filter(|body| paint.blocks() && squares.contains(&body.at.square()));
        let aside = |body: &Body| {
            let will_be_free = |square: Square| self.ground.is_free(square) && !squares.contains(&square);
            let is_this_side =
                |square: Square| will_be_free(square) && self.ground.is_clear(body.at, square.centre());
            let found = nearest_square(body.at, FURTHEST_ASIDE, is_this_side)
                .or_else(|| nearest_square(body.at, FURTHEST_ASIDE, will_be_free));
            Some(Tweak::MovePet(body.id, found?.centre()))
        };
        let on_ground = squares.iter().filter(|square| self.ground.has_square(**square));
        let changes = on_ground.flat_map(|square| self.tweaks_on(*square, paint)).flatten();
        in_the_way.filter_map(aside).chain(changes).collect()
    }

    fn tweaks_on(&self, on: Square, paint: Paint) -> [Option<Tweak>; 3] {
        let (old, has_grass) = (self.paint_on(on), self.ground.grass().grows_on(on));
        let (clear, mow) = (old.blocks().then_some(Tweak::Clear(on)), has_grass.then_some(Tweak::Mow(on)));
        match paint {
            _ if paint == old => [None; 3],
            Paint::Wall => [clear, mow, Some(Tweak::PutWall(on))],
            Paint::Rock => [clear, None, Some(Tweak::PutRock(on))],
            Paint::Tree => [clear, None, Some(Tweak::PutTree { on, meals: self.rules.tree_meals })],
            Paint::Grass => [None, None, (old != Paint::Wall && !has_grass).then_some(Tweak::Sow(on))],
            Paint::Bare => [clear, mow, None],
        }
    }
}

/// The nearest square that will do, looking up to about so many squares off.
pub(super) fn nearest_square(at: Point, furthest: i32, will_do: impl Fn(Square) -> bool) -> Option<Square> {
    let distance = |square: &Square| square.centre().distance(at);
    let mut steps: i32 = 1;
    loop {
        let found = at.square().block(steps).filter(|square| will_do(*square));
        let nearest = found.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        // One in a corner of the block could lose to one just outside its side.
        if steps >= furthest || nearest.is_some_and(|it| distance(&it) <= f64::from(steps)) {
            return nearest;
        }
        steps *= 2;
    }
}
