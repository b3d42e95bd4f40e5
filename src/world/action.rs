//! What pets can do, and what doing it changes.

use std::fmt;

use rand::RngExt;

use super::{Death, EventKind, Heading, PetId, Point, Square, TreeId, Turn, World, nest, without_dust};
use crate::language::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Action {
    Eat(TreeId, Square),
    Graze(Square),
    /// The prey, and where it stood when it was chosen.
    Catch(PetId, Point),
    /// The victim, and where it stood when it was chosen.
    Attack(PetId, Point),
    Lift(Square),
    Drop(Square),
    /// The mate and where it stood, or the pet itself if it breeds alone.
    Breed(PetId, Point),
    Step(Heading),
    Turn(Turn),
    Rest,
}

/// The sorts of action that are done to something within reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Eat,
    Attack,
    Lift,
    Drop,
    Breed,
}

impl Action {
    /// Where the thing that this acts on stands.
    pub fn target(self) -> Option<Point> {
        match self {
            Self::Eat(_, square) | Self::Graze(square) | Self::Lift(square) | Self::Drop(square) => {
                Some(square.centre())
            }
            Self::Catch(_, at) | Self::Attack(_, at) | Self::Breed(_, at) => Some(at),
            Self::Step(_) | Self::Turn(_) | Self::Rest => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Eat(tree, _) => tr!("an action" => "eat Tree {number}", number = tree.0),
            Self::Graze(Square { column, row }) => {
                tr!("an action" => "eat the grass at {column}, {row}", column, row)
            }
            Self::Catch(pet, _) => tr!("an action" => "eat {pet}", pet),
            Self::Breed(..) => tr!("an action" => "breed").to_owned(),
            Self::Attack(pet, _) => tr!("an action" => "attack {pet}", pet),
            Self::Lift(Square { column, row }) => {
                tr!("an action" => "lift the rock at {column}, {row}", column, row)
            }
            Self::Drop(Square { column, row }) => {
                tr!("an action" => "drop the rock at {column}, {row}", column, row)
            }
            Self::Step(direction) => tr!("an action" => "step {direction}", direction),
            Self::Turn(turn) if turn.degrees() < 0.0 => {
                tr!("an action" => "turn left {degrees}°", degrees = -turn.degrees())
            }
            Self::Turn(turn) => tr!("an action" => "turn right {degrees}°", degrees = turn.degrees()),
            Self::Rest => tr!("an action" => "rest").to_owned(),
        })
    }
}

impl World {
    /// Does one action, unless a quicker pet has made it impossible.
    pub(super) fn perform(&mut self, pet: PetId, action: Action) {
        let Some(place) = self.place_of(pet).filter(|place| self.bodies[*place].is_alive()) else {
            return;
        };
        let senses = self.senses(&self.bodies[place]);
        let (is_possible, aim, stride) = (senses.is_possible(action), senses.aim(action), senses.stride());
        let rules = &self.rules;
        let body = &mut self.bodies[place];
        (body.last_action, body.last_tick) = (Some(action), self.tick);
        (body.bumped, body.struck) = (false, None);
        match action {
            Action::Step(heading) => {
                let turn = body.facing.turn_to(heading);
                body.facing =
                    body.facing.turned(if rules.land.has_facing() { turn.while_stepping() } else { turn });
                if body.facing == heading && is_possible {
                    body.at = aim;
                    body.hunger += rules.step_cost * stride * stride;
                }
                body.bumped = body.facing == heading && !is_possible;
            }
            _ if !is_possible => {}
            Action::Eat(_, square) => {
                self.feed(place, self.rules.meal);
                self.ground.pick_meal(square);
                if self.ground.tree_on(square).is_none() {
                    self.replace_tree(square);
                }
            }
            Action::Graze(square) => {
                self.feed(place, self.rules.grass_meal);
                self.ground.grass_mut().graze(
                    square,
                    self.tick,
                    self.dice.random(),
                    self.rules.grass_regrowth,
                );
            }
            Action::Catch(prey, _) => self.pounce(place, prey),
            Action::Attack(victim, _) => self.attack(place, victim),
            Action::Lift(square) => {
                body.carrying = true;
                if let Some(owner) = self.owner_robbed(place, square) {
                    self.note(pet, EventKind::Stole);
                    self.note(owner, EventKind::WasRobbed);
                    self.bodies[place].tally.thefts += 1;
                }
                self.ground.take_rock(square);
                self.recheck_nests_near(square);
            }
            Action::Drop(square) => self.put_down_rock(place, square),
            Action::Breed(mate, _) => self.breed(place, mate),
            Action::Turn(turn) => body.facing = body.facing.turned(turn),
            Action::Rest => {}
        }
    }

    fn feed(&mut self, place: usize, meal: f64) {
        let body = &mut self.bodies[place];
        body.hunger = without_dust(body.hunger - meal).max(0.0);
        body.tally.meals += 1;
        self.note(self.bodies[place].id, EventKind::Ate);
    }

    fn pounce(&mut self, hunter: usize, prey: PetId) {
        match self.place_of(prey) {
            Some(prey) if self.dice.random::<f64>() < self.rules.catch_chance => {
                self.feed(hunter, self.rules.prey_meal);
                self.end_life(prey, Death::Eaten);
                self.note_death(prey);
            }
            _ => self.note(self.bodies[hunter].id, EventKind::Missed),
        }
    }

    fn attack(&mut self, attacker: usize, victim: PetId) {
        let Some(place) = self.place_of(victim) else { return };
        self.bodies[attacker].tally.attacks += 1;
        self.bodies[attacker].struck = Some(victim);
        self.bodies[place].injury += self.rules.hit;
        self.bodies[place].tally.hits_taken += 1;
        self.note(self.bodies[attacker].id, EventKind::Attacked);
        self.note(victim, EventKind::WasHit);
    }

    pub(super) fn put_down_rock(&mut self, place: usize, square: Square) {
        self.bodies[place].carrying = false;
        self.ground.put_rock(square);
        let mut builders: Vec<usize> = self.homes().near(square.centre(), nest::RADIUS);
        builders.retain(|owner| !self.bodies[*owner].nest_is_finished);
        self.recheck_nests_near(square);
        builders.retain(|owner| self.bodies[*owner].nest_is_finished && self.bodies[*owner].is_alive());
        builders.sort_unstable();
        for owner in builders {
            self.note(self.bodies[owner].id, EventKind::FinishedNest);
        }
    }

    /// A rock on the plan of a home that the thief shares is its own to lift.
    fn owner_robbed(&self, thief: usize, square: Square) -> Option<PetId> {
        let thief = &self.bodies[thief];
        let shares_homes = self.rules.shares_homes() || self.has_turnover();
        let owners =
            self.homes().near(square.centre(), nest::RADIUS).into_iter().map(|owner| &self.bodies[owner]);
        owners
            .filter(|owner| owner.id != thief.id && owner.is_alive() && nest::is_on_plan(owner.home, square))
            .filter(|owner| !shares_homes || (owner.home, owner.species) != (thief.home, thief.species))
            .map(|owner| owner.id)
            .min()
    }

    pub(super) fn recheck_nests_near(&mut self, square: Square) {
        for owner in self.homes().near(square.centre(), nest::RADIUS) {
            self.recheck_nest(owner);
        }
    }

    pub(super) fn recheck_nest(&mut self, place: usize) {
        let owner = &mut self.bodies[place];
        owner.nest_is_finished = nest::plan(owner.home).all(|it| self.ground.has_rock(it));
        owner.tally.finished_a_nest |= owner.nest_is_finished && owner.is_alive();
    }
}
