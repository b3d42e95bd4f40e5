//! What pets can do, and what doing it changes.

use std::fmt;

use super::{EventKind, Heading, PetId, Point, Square, TreeId, Turn, World, nest, without_dust};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Action {
    Eat(TreeId, Square),
    /// The victim, and where it stood when it was chosen.
    Attack(PetId, Point),
    Lift(Square),
    Drop(Square),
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
}

impl Action {
    /// Where the thing that this acts on stands.
    pub fn target(self) -> Option<Point> {
        match self {
            Self::Eat(_, square) | Self::Lift(square) | Self::Drop(square) => Some(square.centre()),
            Self::Attack(_, at) => Some(at),
            Self::Step(_) | Self::Turn(_) | Self::Rest => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Eat(tree, _) => write!(out, "eat Tree {}", tree.0),
            Self::Attack(pet, _) => write!(out, "attack {pet}"),
            Self::Lift(at) => write!(out, "lift the rock at {}, {}", at.column, at.row),
            Self::Drop(at) => write!(out, "drop the rock at {}, {}", at.column, at.row),
            Self::Step(heading) => write!(out, "step {heading}"),
            Self::Turn(turn) if turn.degrees() < 0.0 => write!(out, "turn left {}°", -turn.degrees()),
            Self::Turn(turn) => write!(out, "turn right {}°", turn.degrees()),
            Self::Rest => out.write_str("rest"),
        }
    }
}

impl World {
    /// Does one action, unless a quicker pet has made it impossible.
    pub(super) fn perform(&mut self, pet: PetId, action: Action) {
        let Some(body) = self.body(pet).filter(|body| body.is_alive()) else {
            return;
        };
        let senses = self.senses(body);
        let (is_possible, aim) = (senses.is_possible(action), senses.aim(action));
        let rules = &self.rules;
        let body = &mut self.bodies[pet.index()];
        (body.last_action, body.last_tick) = (Some(action), self.tick);
        (body.bumped, body.struck) = (false, None);
        match action {
            Action::Step(heading) => {
                let turn = body.facing.turn_to(heading);
                body.facing =
                    body.facing.turned(if rules.land.has_facing() { turn.while_stepping() } else { turn });
                if body.facing == heading && is_possible {
                    body.at = aim;
                }
                body.bumped = body.facing == heading && !is_possible;
            }
            _ if !is_possible => {}
            Action::Eat(_, square) => {
                body.hunger = without_dust(body.hunger - rules.meal).max(0.0);
                body.tally.meals += 1;
                self.note(pet, EventKind::Ate);
                self.ground.pick_meal(square);
                if self.ground.tree_on(square).is_none() {
                    self.replace_tree(square);
                }
            }
            Action::Attack(victim, _) => {
                body.tally.attacks += 1;
                body.struck = Some(victim);
                self.bodies[victim.index()].injury += rules.hit;
                self.bodies[victim.index()].tally.hits_taken += 1;
                self.note(pet, EventKind::Attacked);
                self.note(victim, EventKind::WasHit);
            }
            Action::Lift(square) => {
                body.carrying = true;
                if let Some(owner) = self.owner_robbed(pet, square) {
                    self.note(pet, EventKind::Stole);
                    self.note(owner, EventKind::WasRobbed);
                    self.bodies[pet.index()].tally.thefts += 1;
                }
                self.ground.take_rock(square);
                self.recheck_nests_near(square);
            }
            Action::Drop(square) => self.put_down_rock(pet, square),
            Action::Turn(turn) => body.facing = body.facing.turned(turn),
            Action::Rest => {}
        }
    }

    pub(super) fn put_down_rock(&mut self, pet: PetId, square: Square) {
        self.bodies[pet.index()].carrying = false;
        self.ground.put_rock(square);
        let has_nest = |owner: &PetId| self.bodies[owner.index()].nest_is_finished;
        let mut builders: Vec<PetId> =
            self.homes.near(square.centre(), nest::RADIUS).into_iter().filter(|it| !has_nest(it)).collect();
        self.recheck_nests_near(square);
        builders.retain(|owner| {
            self.bodies[owner.index()].nest_is_finished && self.bodies[owner.index()].is_alive()
        });
        builders.sort_unstable();
        builders.into_iter().for_each(|owner| self.note(owner, EventKind::FinishedNest));
    }

    fn owner_robbed(&self, thief: PetId, square: Square) -> Option<PetId> {
        self.homes
            .near(square.centre(), nest::RADIUS)
            .into_iter()
            .filter(|pet| {
                let owner = &self.bodies[pet.index()];
                *pet != thief && owner.is_alive() && nest::is_on_plan(owner.home, square)
            })
            .min()
    }

    pub(super) fn recheck_nests_near(&mut self, square: Square) {
        for pet in self.homes.near(square.centre(), nest::RADIUS) {
            let owner = &mut self.bodies[pet.index()];
            owner.nest_is_finished = nest::plan(owner.home).all(|it| self.ground.has_rock(it));
            owner.tally.finished_a_nest |= owner.nest_is_finished && owner.is_alive();
        }
    }
}
