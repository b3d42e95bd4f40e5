//! The end of a tick: hunger rises, wounds heal, pets die, trees grow and sprout.

use rand::RngExt;

use super::{Body, Death, Happening, PetId, Point, Square, World, without_dust};

/// Nothing starts or sprouts this near to a home.
const HOME_CLEARING: f64 = 3.0;
/// How many squares are tried for a new tree before the ground counts as crowded.
const TRIES: u32 = 64;

impl World {
    pub(super) fn let_time_pass(&mut self) {
        let mut died: Vec<PetId> = Vec::new();
        for body in self.bodies.iter_mut().filter(|body| body.is_alive()) {
            body.tally.ticks_lived += 1;
            body.hunger = without_dust(body.hunger + self.rules.hunger_per_tick).min(Body::GAUGE_MAX);
            body.injury = without_dust(body.injury - self.rules.heal).max(0.0);
            if body.injury > Body::GAUGE_MAX {
                body.death = Some(Death::Killed);
            } else if body.hunger >= Body::GAUGE_MAX {
                body.death = Some(Death::Starved);
            }
            if !body.is_alive() {
                died.push(body.id);
            }
        }
        for pet in died {
            self.note(pet, Happening::Died);
            let body = &self.bodies[pet.index()];
            // With no vacant square in the whole world, the rock stays with the body.
            if let Some(square) = body.carrying.then(|| self.nearest_vacant(body.at)).flatten() {
                self.put_down_rock(pet, square);
            }
        }
        self.ground.grow_trees(self.rules.tree_growth, self.rules.tree_max);
        self.sprout_trees();
    }

    fn sprout_trees(&mut self) {
        let rate = self.rules.tree_spawn;
        let due = rate as u32 + u32::from(self.dice.random::<f64>() < rate.fract());
        for _ in 0..due {
            if self.ground.tree_count() as f64 >= self.rules.tree_cap || !self.try_to_sprout() {
                break;
            }
        }
    }

    /// On ground too cramped for a tree anywhere else, the new one grows where the last one stood.
    pub(super) fn replace_last_tree(&mut self, stood_on: Square) {
        if !self.try_to_sprout() {
            self.ground.plant(stood_on, self.rules.tree_meals);
        }
    }

    fn try_to_sprout(&mut self) -> bool {
        let square = self.random_wild_square();
        square.inspect(|square| self.ground.plant(*square, self.rules.tree_meals)).is_some()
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
        self.is_vacant(square) && self.homes.near(square.centre(), HOME_CLEARING).next().is_none()
    }

    fn nearest_vacant(&self, at: Point) -> Option<Square> {
        let size = self.ground.size();
        let widest = size.columns.max(size.rows) as i32;
        let distance = |square: &Square| square.centre().distance(at);
        let mut steps: i32 = 1;
        loop {
            let vacant = at.square().block(steps).filter(|square| self.is_vacant(*square));
            let nearest = vacant.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            // One in a corner of the block could lose to one just outside its side.
            if steps >= widest || nearest.is_some_and(|it| distance(&it) <= f64::from(steps)) {
                return nearest;
            }
            steps *= 2;
        }
    }
}
