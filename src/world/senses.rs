//! The world as one pet senses it. A brain can learn about the world in no other way.

use super::geometry::SLACK;
use super::{
    Action, Body, Build, Heading, Looks, PetId, Point, Rules, SpeciesId, Square, Stillness, Thing, Tick,
    World,
};

/// The lists that these methods give are in no set order.
#[derive(Clone, Copy)]
pub struct Senses<'a> {
    world: &'a World,
    pub body: &'a Body,
    stillness: &'a Stillness,
}

impl<'a> Senses<'a> {
    pub(super) fn new(world: &'a World, body: &'a Body) -> Self {
        Self { world, body, stillness: Stillness::NONE }
    }

    /// The senses of a pet that keeps count of how long others have been still.
    pub fn counting(self, stillness: &'a Stillness) -> Self {
        Self { stillness, ..self }
    }

    fn build(self) -> Build {
        self.world.kin[self.body.species.0].build
    }

    pub fn sight(self) -> f64 {
        self.rules().sight * self.build().sight
    }

    fn stride(self) -> f64 {
        self.rules().speed * self.build().speed
    }

    /// The way that the pet's nose points, on land where it has a front.
    pub fn facing(self) -> Option<Heading> {
        self.rules().land.has_facing().then_some(self.body.facing)
    }

    /// The first species that goes by this folded name.
    pub fn species_named(self, name: &str) -> Option<SpeciesId> {
        self.world.kin.iter().position(|kin| kin.name == name).map(SpeciesId)
    }

    /// A pet's species, as far as its name tells.
    pub fn species_of(self, pet: PetId) -> Option<SpeciesId> {
        self.species_named(&self.world.kin[self.world.body(pet)?.species.0].name)
    }

    pub fn is_rival(self, thing: &Thing) -> bool {
        let Thing::Pet { id, .. } = thing else { return false };
        self.rules().land.has_rivalry_among_kin()
            || self.world.body(*id).is_some_and(|other| other.species != self.body.species)
    }

    fn sighting(self, other: &Body) -> Thing {
        let looks = Looks {
            injury: other.injury,
            ticks_still: self.stillness.ticks(other.id),
            carrying: other.carrying,
            attacked_me: other.struck == Some(self.body.id),
            sees_me: Senses::new(self.world, other).sees(self.body.at)
                && !self.body.is_sheltered_from(other.at),
        };
        Thing::Pet { id: other.id, at: other.at, looks }
    }

    pub fn tick(self) -> Tick {
        self.world.tick
    }

    fn rules(self) -> &'a Rules {
        &self.world.rules
    }

    fn furthest_seen(self) -> f64 {
        self.sight().max(self.rules().reach)
    }

    fn reaches(self, at: Point) -> bool {
        at.is_within(self.rules().reach, self.body.at)
    }

    pub fn sees(self, at: Point) -> bool {
        let is_ahead = |facing: Heading| {
            let way = at - self.body.at;
            way.dot(facing.way()) + SLACK >= way.length() * self.world.half_view_cosine
        };
        self.reaches(at) || (at.is_within(self.sight(), self.body.at) && self.facing().is_none_or(is_ahead))
    }

    pub fn trees(self) -> impl Iterator<Item = Thing> {
        let near = self.world.ground.trees_near(self.body.at, self.furthest_seen());
        near.map(|tree| Thing::Tree(*tree)).filter(move |tree| self.sees(tree.at()))
    }

    pub fn rocks(self) -> impl Iterator<Item = Thing> {
        let near = self.world.ground.rocks_near(self.body.at, self.furthest_seen());
        near.map(Thing::Rock).filter(move |rock| self.sees(rock.at()))
    }

    pub fn pets_seen(self) -> impl Iterator<Item = Thing> {
        let seen = self.pets_within(self.furthest_seen()).filter(move |other| self.sees(other.at));
        seen.map(move |other| self.sighting(other))
    }

    pub fn pets_heard(self) -> impl Iterator<Item = Thing> {
        self.pets_within(self.rules().fear_range).map(move |other| self.sighting(other))
    }

    /// The other living pets within range that no nest hides.
    fn pets_within(self, range: f64) -> impl Iterator<Item = &'a Body> {
        self.world.crowd.near(self.body.at, range).filter_map(move |pet| self.exposed(pet))
    }

    fn exposed(self, pet: PetId) -> Option<&'a Body> {
        self.world
            .body(pet)
            .filter(|other| pet != self.body.id && other.is_alive() && !other.is_sheltered_from(self.body.at))
    }

    pub fn fear(self) -> f64 {
        let closeness = |rival: Thing| 1.0 - rival.at().distance(self.body.at) / self.rules().fear_range;
        let near = self.pets_within(self.rules().fear_range).map(Thing::pet);
        Body::GAUGE_MAX * near.filter(|pet| self.is_rival(pet)).map(closeness).fold(0.0, f64::max)
    }

    /// Every tree, rock, pet and square within reach.
    pub fn things_in_reach(self) -> impl Iterator<Item = Thing> {
        let (ground, reach) = (&self.world.ground, self.rules().reach);
        let squares = self.body.at.square().block((reach + 0.5) as i32);
        let on_square = move |square: Square| match ground.tree_on(square) {
            Some(tree) => Thing::Tree(*tree),
            None if ground.has_rock(square) => Thing::Rock(square),
            None => Thing::Spot(square.centre()),
        };
        let in_reach = squares.filter(move |square| self.reaches(square.centre()));
        in_reach.map(on_square).chain(self.pets_within(reach).map(move |other| self.sighting(other)))
    }

    pub fn free_squares_around(self) -> impl Iterator<Item = Square> {
        let here = self.body.at.square();
        here.block(1).filter(move |square| *square != here && self.world.ground.is_free(*square))
    }

    /// Whether a rock lies here, if the pet can see.
    pub fn rock_on(self, at: Point) -> Option<bool> {
        self.sees(at).then(|| self.world.ground.has_rock(at.square()))
    }

    /// Whether the pet is looking at the place where this was, and cannot find it.
    pub fn sees_gone(self, thing: &Thing) -> bool {
        let is_there = || match thing {
            Thing::Tree(tree) => self.world.ground.tree_on(tree.square).is_some_and(|it| it.id == tree.id),
            Thing::Rock(square) => self.world.ground.has_rock(*square),
            Thing::Pet { id, .. } => self.exposed(*id).is_some_and(|other| self.sees(other.at)),
            Thing::Spot(_) => true,
        };
        self.sees(thing.at()) && !is_there()
    }

    pub fn open_headings(self) -> impl Iterator<Item = Heading> {
        Heading::all().filter(move |heading| self.is_possible(Action::Step(*heading)))
    }

    pub fn is_possible(self, action: Action) -> bool {
        let (ground, body) = (&self.world.ground, self.body);
        let reaches = |square: Square| self.reaches(square.centre());
        match action {
            Action::Eat(tree, square) => {
                reaches(square) && ground.tree_on(square).is_some_and(|it| it.id == tree)
            }
            Action::Attack(pet, _) => self.exposed(pet).is_some_and(|other| self.reaches(other.at)),
            Action::Lift(square) => !body.carrying && reaches(square) && ground.has_rock(square),
            Action::Drop(square) => body.carrying && reaches(square) && self.world.is_vacant(square),
            Action::Step(heading) => {
                self.rules().land.allows(heading) && ground.is_open(body.at, heading, self.stride())
            }
            Action::Turn(_) => self.facing().is_some(),
            Action::Rest => true,
        }
    }

    /// Where an action heads: the end of a step, the thing acted on, or else the pet itself.
    pub fn aim(self, action: Action) -> Point {
        match action {
            Action::Step(heading) => self.body.at + heading.way() * self.stride(),
            _ => action.target().unwrap_or(self.body.at),
        }
    }

    /// Where an action would leave the pet. A step that is blocked, or too far round, only turns it.
    pub fn landing(self, action: Action) -> Point {
        let Action::Step(heading) = action else {
            return self.body.at;
        };
        let turn = self.facing().map(|facing| facing.turn_to(heading));
        if turn.is_none_or(|turn| turn == turn.while_stepping()) && self.is_possible(action) {
            self.aim(action)
        } else {
            self.body.at
        }
    }

    /// The thing that an action acts on, if the pet still senses it.
    pub fn target(self, action: Action) -> Option<Thing> {
        match action {
            Action::Eat(id, square) => {
                let tree = self.world.ground.tree_on(square)?;
                (tree.id == id && self.sees(square.centre())).then_some(Thing::Tree(*tree))
            }
            Action::Attack(pet, _) => {
                self.exposed(pet).filter(|it| self.sees(it.at)).map(|it| self.sighting(it))
            }
            Action::Lift(square) => self.rock_on(square.centre())?.then_some(Thing::Rock(square)),
            Action::Drop(square) => Some(Thing::Spot(square.centre())),
            Action::Step(_) | Action::Turn(_) | Action::Rest => None,
        }
    }
}
