//! The end of a tick: hunger rises, wounds heal, pets die and walk in, and plants grow.

use super::painting::nearest_square;
use super::{Body, Death, EventKind, Point, Square, Tick, World, nest, without_dust};

impl World {
    pub(super) fn let_time_pass(&mut self) {
        let rules = &self.rules;
        let mut dying: Vec<(usize, Death)> = Vec::new();
        for (place, body) in self.bodies.iter_mut().enumerate().filter(|(_, body)| body.is_alive()) {
            let sight = body.own_faculties.as_deref().unwrap_or(&self.faculties[body.species.0]).sight;
            let gained = rules.hunger_per_tick + rules.sight_cost * sight;
            body.tally.ticks_lived += 1;
            body.shows = 0.0;
            body.hunger = without_dust(body.hunger + gained).min(Body::GAUGE_MAX);
            if body.injury > 0.0 {
                body.injury = without_dust(body.injury - rules.heal).max(0.0);
            }
            if body.injury > Body::GAUGE_MAX {
                dying.push((place, Death::Killed));
            } else if body.hunger >= Body::GAUGE_MAX {
                dying.push((place, Death::Starved));
            } else if rules.lifespan > 0.0 && body.age() as f64 >= rules.lifespan {
                dying.push((place, Death::Old));
            } else {
                let from_home = body.at.distance(body.home.centre());
                body.tally.furthest_from_home = body.tally.furthest_from_home.max(from_home);
                body.tally.ticks_at_home += u64::from(nest::is_inside(body.home, body.at.square()));
            }
        }
        // All die before any drops its rock, so that a rock may fall where another of them stood.
        for (place, death) in &dying {
            self.end_life(*place, *death);
        }
        for (place, _) in dying {
            self.note_death(place);
        }
        self.ground.grow_trees(self.rules.tree_growth, self.rules.tree_max);
        self.sprout_trees();
        self.ground.grass_mut().regrow(self.tick + 1);
        self.let_newcomers_in();
    }

    pub(super) fn end_life(&mut self, place: usize, death: Death) {
        let body = &mut self.bodies[place];
        (body.death, body.last_tick, body.shows) = (Some(death), self.tick, 0.0);
        self.censuses[body.species.0].count_death(death);
        self.living_count -= 1;
    }

    /// Notes a death, and puts down the dead pet's rock.
    pub(super) fn note_death(&mut self, place: usize) {
        self.note(self.bodies[place].id, EventKind::Died);
        let body = &self.bodies[place];
        // With no vacant square in the whole world, the rock stays with the body.
        if let Some(square) = body.carrying.then(|| self.nearest_vacant(body.at)).flatten() {
            self.put_down_rock(place, square);
        }
    }

    /// Whether every pet is dead, none can walk in, no scent is left, and no plant can grow or sprout.
    pub fn is_still_for_good(&self) -> bool {
        let rules = &self.rules;
        self.crowd.is_empty()
            && self.events.is_empty()
            && self.scents.is_empty()
            && rules.newcomers == 0.0
            && (rules.tree_spawn == 0.0 || self.ground.tree_count() as f64 >= rules.tree_cap)
            && self.ground.is_full_grown(rules.tree_growth, rules.tree_max)
            && self.ground.grass().is_full_grown()
    }

    /// Moves the clock of a world that is still for good. Its dice are left as they are.
    pub fn skip(&mut self, ticks: Tick) {
        self.tick = self.tick.saturating_add(ticks);
    }

    fn nearest_vacant(&self, at: Point) -> Option<Square> {
        let widest = self.ground.walled().map_or(i32::MAX, |size| size.columns.max(size.rows) as i32);
        nearest_square(at, widest, |square| self.is_vacant(square))
    }
}
