//! The end of a tick: hunger rises, wounds heal, pets die, trees grow and sprout.

use super::{Body, Death, EventKind, PetId, Point, Square, Tick, World, nest, without_dust};

impl World {
    pub(super) fn let_time_pass(&mut self) {
        let mut died: Vec<PetId> = Vec::new();
        for body in self.bodies.iter_mut().filter(|body| body.is_alive()) {
            body.tally.ticks_lived += 1;
            body.hunger = without_dust(body.hunger + self.rules.hunger_per_tick).min(Body::GAUGE_MAX);
            if body.injury > 0.0 {
                body.injury = without_dust(body.injury - self.rules.heal).max(0.0);
            }
            if body.injury > Body::GAUGE_MAX {
                body.death = Some(Death::Killed);
            } else if body.hunger >= Body::GAUGE_MAX {
                body.death = Some(Death::Starved);
            }
            if body.is_alive() {
                let from_home = body.at.distance(body.home.centre());
                body.tally.furthest_from_home = body.tally.furthest_from_home.max(from_home);
                body.tally.ticks_at_home += u64::from(nest::is_inside(body.home, body.at.square()));
            } else {
                died.push(body.id);
            }
        }
        for pet in died {
            self.note(pet, EventKind::Died);
            let body = &self.bodies[pet.index()];
            // With no vacant square in the whole world, the rock stays with the body.
            if let Some(square) = body.carrying.then(|| self.nearest_vacant(body.at)).flatten() {
                self.put_down_rock(pet, square);
            }
        }
        self.ground.grow_trees(self.rules.tree_growth, self.rules.tree_max);
        self.sprout_trees();
    }

    /// Whether every pet is dead, and no tree can grow or sprout.
    pub fn is_still_for_good(&self) -> bool {
        let rules = &self.rules;
        self.crowd.is_empty()
            && self.events.is_empty()
            && (rules.tree_spawn == 0.0 || self.ground.tree_count() as f64 >= rules.tree_cap)
            && self.ground.is_full_grown(rules.tree_growth, rules.tree_max)
    }

    /// Moves the clock of a world that is still for good. Its dice are left as they are.
    pub fn skip(&mut self, ticks: Tick) {
        self.tick = self.tick.saturating_add(ticks);
    }

    fn nearest_vacant(&self, at: Point) -> Option<Square> {
        let widest = self.ground.walled().map_or(i32::MAX, |size| size.columns.max(size.rows) as i32);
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
