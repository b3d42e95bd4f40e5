//! Where new trees appear, and how many meals they bear.

use rand::RngExt;

use super::{Land, Point, Square, World};

/// Nothing starts or sprouts this near to a home, unless homes are packed too closely for that.
const HOME_CLEARING: f64 = 3.0;
/// How many squares are tried for a new tree before the ground counts as crowded.
const TRIES: u32 = 64;

impl World {
    pub(super) fn sprout_trees(&mut self) {
        let rate = self.rules.tree_spawn;
        let due = rate as u32 + u32::from(self.dice.random::<f64>() < rate.fract());
        for _ in 0..due {
            let has_room = (self.ground.tree_count() as f64) < self.rules.tree_cap;
            let Some(square) = has_room.then(|| self.random_wild_square()).flatten() else { break };
            self.plant(square);
        }
    }

    /// The plains replace every tree, and other land only the last. On ground too cramped for a tree
    /// anywhere else, the new one grows where the old one stood.
    pub(super) fn replace_tree(&mut self, stood_on: Square) {
        let was_last = self.ground.tree_count() == 0;
        let square = match self.rules.land {
            _ if was_last && self.rules.last_tree == 0.0 => return,
            Land::Meadow | Land::Field if !was_last => return,
            Land::Meadow | Land::Field => self.random_wild_square(),
            Land::Plains => self.square_among_trees(stood_on),
        };
        self.plant(square.unwrap_or(stood_on));
    }

    pub(super) fn plant(&mut self, square: Square) {
        let meals = match self.rules.land {
            Land::Meadow | Land::Field => self.rules.tree_meals,
            Land::Plains => self.dice.random_range(1..=self.rules.tree_meals as u32).into(),
        };
        self.ground.plant(square, meals);
    }

    /// A square that is neither too near the other trees nor too far from them, close to this one if
    /// it can be.
    fn square_among_trees(&mut self, old: Square) -> Option<Square> {
        self.square_near(old).or_else(|| self.square_near(self.ground.nearest_tree(old.centre())?.square))
    }

    fn square_near(&mut self, middle: Square) -> Option<Square> {
        let (gap, spread) = (self.rules.tree_gap, self.rules.tree_spread);
        let furthest = spread as i32;
        (0..TRIES).find_map(|_| {
            let mut shift = || self.dice.random_range(-furthest..=furthest);
            let square = middle.offset(shift(), shift());
            let is_well_placed = match self.distance_to_a_tree(square.centre(), spread) {
                Some(distance) => distance >= gap,
                None => self.ground.tree_count() == 0 && square.centre().is_within(spread, middle.centre()),
            };
            (is_well_placed && square != middle && self.is_wild(square)).then_some(square)
        })
    }

    /// To the nearest one, if any is within range.
    fn distance_to_a_tree(&self, at: Point, range: f64) -> Option<f64> {
        let distances =
            self.ground.trees_near(at, range).into_iter().map(|tree| tree.square.centre().distance(at));
        distances.filter(|distance| *distance <= range).reduce(f64::min)
    }

    pub(super) fn random_wild_square(&mut self) -> Option<Square> {
        let size = self.ground.size();
        (0..TRIES).find_map(|_| {
            let column = self.dice.random_range(0..size.columns);
            let row = self.dice.random_range(0..size.rows);
            Some(Square::new(column as i32, row as i32)).filter(|square| self.is_wild(*square))
        })
    }

    /// Whether the square is vacant and clear of every home.
    pub(super) fn is_wild(&self, square: Square) -> bool {
        let clearing = HOME_CLEARING.min(self.rules.home_gap / 2.0);
        self.is_vacant(square) && (clearing == 0.0 || !self.homes().any(square.centre(), clearing, |_| true))
    }
}
