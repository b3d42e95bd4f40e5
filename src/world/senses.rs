//! The world as one pet senses it. A brain can learn about the world in no other way.

use super::tiles::Area;
use super::{
    Action, Appearance, Body, BreedingBar, Deed, Diet, Faculties, FieldOfView, Heading, Headings, PetId,
    Point, Rules, Scent, SpeciesId, Square, Stillness, Thing, Tick, Tree, World,
};

/// Which of the other pets are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    All,
    Rivals,
    Kin,
}

/// The methods that visit things do so in no set order.
#[derive(Clone, Copy)]
pub struct Senses<'a> {
    world: &'a World,
    pub body: &'a Body,
    stillness: &'a Stillness,
    faculties: &'a Faculties,
}

impl<'a> Senses<'a> {
    /// How far off a pet can smell, in squares.
    pub const SMELL_RANGE: f64 = 2.0;

    pub(super) fn new(world: &'a World, body: &'a Body) -> Self {
        let faculties = body.own_faculties.as_deref().unwrap_or_else(|| &world.faculties[body.species.0]);
        Self { world, body, stillness: Stillness::NONE, faculties }
    }

    /// The senses of a pet that keeps count of how long others have been still.
    pub fn counting(self, stillness: &'a Stillness) -> Self {
        Self { stillness, ..self }
    }

    pub fn sight(&self) -> f64 {
        self.faculties.sight
    }

    /// The length of a step.
    pub fn stride(&self) -> f64 {
        self.faculties.stride
    }

    pub fn diet(&self) -> Diet {
        self.faculties.eats
    }

    pub fn breeding_bar(&self) -> Option<BreedingBar> {
        self.world.breeding_bar(self.body)
    }

    pub fn is_in_grassland(&self) -> bool {
        self.world.ground.grass().grows_anywhere()
    }

    /// The way that the pet's nose points, on land where it has a front.
    pub fn facing(&self) -> Option<Heading> {
        self.rules().land.has_facing().then_some(self.body.facing)
    }

    /// The first species that goes by this folded name.
    pub fn species_named(&self, name: &str) -> Option<SpeciesId> {
        self.world.kin.iter().position(|kin| kin.name == name).map(SpeciesId)
    }

    /// The first species that goes by the same name.
    pub fn namesake_of(&self, species: SpeciesId) -> Option<SpeciesId> {
        Some(self.world.faculties.get(species.0)?.namesake)
    }

    fn is_in(&self, company: Company, other: &Body) -> bool {
        match company {
            Company::All => true,
            Company::Rivals => self.fears(other),
            Company::Kin => other.species == self.body.species,
        }
    }

    fn fears(&self, other: &Body) -> bool {
        self.rules().land.has_rivalry_among_kin() || other.species != self.body.species
    }

    fn sighting(&self, other: &Body) -> Thing {
        let looks = Appearance {
            species: other.species,
            injury: other.injury,
            ticks_still: self.stillness.ticks(other.id),
            carrying: other.carrying,
            attacked_me: other.struck == Some(self.body.id),
            sees_me: Senses::new(self.world, other).sees(self.body.at)
                && !self.body.is_sheltered_from(other.at),
            shows: other.shows,
            facing: self.facing().map(|_| other.facing),
        };
        Thing::Pet { id: other.id, at: other.at, looks }
    }

    pub fn tick(&self) -> Tick {
        self.world.tick
    }

    fn rules(&self) -> &'a Rules {
        &self.world.rules
    }

    #[inline]
    pub fn reaches(&self, at: Point) -> bool {
        at.is_within(self.rules().reach, self.body.at) && self.is_clear_to(at)
    }

    #[inline]
    pub fn field_of_view(&self) -> FieldOfView {
        self.faculties.eyes.view_from(self.body.at, self.body.facing)
    }

    #[inline(always)]
    fn area_in_view(&self) -> Area {
        self.faculties.eyes.area_from(self.body.at, self.body.facing)
    }

    #[inline]
    pub fn sees(&self, at: Point) -> bool {
        self.field_of_view().holds(at) && self.is_clear_to(at)
    }

    #[inline(always)]
    fn is_clear_to(&self, at: Point) -> bool {
        self.world.ground.is_clear(self.body.at, at)
    }

    #[inline(always)]
    pub fn visit_trees(&self, mut visit: impl FnMut(Tree)) {
        let view = self.field_of_view();
        self.world.ground.visit_trees(
            self.area_in_view(),
            |square| view.holds(square.centre()),
            |tree| {
                if self.is_clear_to(tree.square.centre()) {
                    visit(*tree);
                }
            },
        );
    }

    #[inline(always)]
    pub fn visit_rocks(&self, visit: impl FnMut(Square)) {
        let view = self.field_of_view();
        self.world.ground.visit_rocks(
            self.area_in_view(),
            |square| view.holds(square.centre()),
            self.if_clear(visit),
        );
    }

    #[inline(always)]
    pub fn visit_grass(&self, visit: impl FnMut(Square)) {
        let view = self.field_of_view();
        self.world.ground.grass().visit(
            self.area_in_view(),
            |square| view.holds(square.centre()),
            self.if_clear(visit),
        );
    }

    pub fn visit_grass_within(&self, range: f64, visit: impl FnMut(Square)) {
        let at = self.body.at;
        let is_seen = |square: Square| square.centre().distance(at) <= range && self.sees(square.centre());
        self.world.ground.grass().visit(Area::around(at, range), is_seen, visit);
    }

    pub fn visit_walls(&self, visit: impl FnMut(Square)) {
        if let Some(walls) = self.world.ground.walls() {
            walls.visit(self.area_in_view(), |square| self.sees(square.centre()), visit);
        }
    }

    /// Passes on the squares that no wall hides.
    #[inline(always)]
    fn if_clear(&self, mut visit: impl FnMut(Square)) -> impl FnMut(Square) {
        move |square| {
            if self.is_clear_to(square.centre()) {
                visit(square);
            }
        }
    }

    pub fn visit_pets_seen(&self, company: Company, mut visit: impl FnMut(Thing)) {
        let view = self.field_of_view();
        self.visit_pets_within(self.faculties.eyes.range, |other| {
            if self.is_in(company, other) && view.holds(other.at) && self.is_clear_to(other.at) {
                visit(self.sighting(other));
            }
        });
    }

    pub fn visit_pets_heard(&self, company: Company, mut visit: impl FnMut(Thing)) {
        self.visit_pets_within(self.rules().fear_range, |other| {
            if self.is_in(company, other) {
                visit(self.sighting(other));
            }
        });
    }

    /// The other living pets within range that no nest hides.
    #[inline(always)]
    fn visit_pets_within(&self, range: f64, mut visit: impl FnMut(&'a Body)) {
        self.world.crowd.visit(self.body.at, range, |place| {
            let other = &self.world.bodies[place];
            if self.is_exposed(other) {
                visit(other);
            }
        });
    }

    #[inline]
    fn is_exposed(&self, other: &Body) -> bool {
        other.id != self.body.id && other.is_alive() && !other.is_sheltered_from(self.body.at)
    }

    fn exposed(&self, pet: PetId) -> Option<&'a Body> {
        self.world.body(pet).filter(|other| self.is_exposed(other))
    }

    #[inline(never)]
    pub fn fear(&self) -> f64 {
        let (range, mut least_squared) = (self.rules().fear_range, f64::INFINITY);
        self.visit_pets_within(range, |other| {
            let way = other.at - self.body.at;
            if self.fears(other) {
                least_squared = least_squared.min(way.dot(way));
            }
        });
        Body::GAUGE_MAX * (1.0 - least_squared.sqrt() / range).max(0.0)
    }

    /// Visits every action of a sort that is possible from here.
    pub fn visit_deeds(&self, deed: Deed, mut visit: impl FnMut(Action)) {
        let (ground, reach) = (&self.world.ground, self.rules().reach);
        let corner = Point::new(reach, reach);
        let area = Area::with_centres_between(self.body.at - corner, self.body.at + corner);
        let reaches = |square: Square| self.reaches(square.centre());
        let mut offer = |action: Action| {
            if self.is_possible(action) {
                visit(action);
            }
        };
        match deed {
            Deed::Eat => {
                if self.diet().has_plants() {
                    ground.visit_trees(area, reaches, |tree| offer(Action::Eat(tree.id, tree.square)));
                    ground.grass().visit(area, reaches, |square| offer(Action::Graze(square)));
                }
                if self.diet().has_pets() {
                    self.visit_pets_within(reach, |other| offer(Action::Catch(other.id, other.at)));
                }
            }
            Deed::Breed if !self.rules().needs_mates() => offer(Action::Breed(self.body.id, self.body.at)),
            Deed::Breed => self.visit_pets_within(reach, |other| offer(Action::Breed(other.id, other.at))),
            Deed::Attack => self.visit_pets_within(reach, |other| offer(Action::Attack(other.id, other.at))),
            Deed::Lift => ground.visit_rocks(area, reaches, |square| offer(Action::Lift(square))),
            Deed::Drop if !self.body.carrying => {}
            Deed::Drop => self.body.at.square().block((reach + 0.5) as i32).map(Action::Drop).for_each(offer),
        }
    }

    pub fn free_squares_around(&self) -> impl Iterator<Item = Square> {
        let here = self.body.at.square();
        let is_free =
            |square: &Square| self.world.ground.is_free(*square) && self.is_clear_to(square.centre());
        here.block(1).filter(move |square| *square != here).filter(is_free)
    }

    /// Gives the amount of a scent at any place that is near enough, with no wall between.
    pub fn nose_for(&self, scent: &str) -> impl Fn(Point) -> Option<f64> {
        let scent: Option<&Scent> = self.world.scents.named(scent);
        move |at| {
            let is_in_range = at.is_within(Self::SMELL_RANGE, self.body.at) && self.is_clear_to(at);
            let has_some = |_: &&Scent| self.world.ground.is_open_air(at.square());
            is_in_range.then(|| scent.filter(has_some).map_or(0.0, |scent| scent.on(at.square())))
        }
    }

    /// Whether a rock lies here, if the pet can see.
    pub fn rock_on(&self, at: Point) -> Option<bool> {
        self.sees(at).then(|| self.world.ground.has_rock(at.square()))
    }

    /// Whether the pet is looking at the place where this was, and cannot find it.
    pub fn sees_gone(&self, thing: &Thing) -> bool {
        let is_there = || match thing {
            Thing::Tree(tree) => self.world.ground.tree_on(tree.square).is_some_and(|it| it.id == tree.id),
            Thing::Rock(square) => self.world.ground.has_rock(*square),
            Thing::Pet { id, .. } => self.exposed(*id).is_some_and(|other| self.sees(other.at)),
            Thing::Grass(square) => self.world.ground.grass().is_grown(*square),
            Thing::Spot(_) | Thing::Wall(_) => true,
        };
        self.sees(thing.at()) && !is_there()
    }

    pub fn open_headings(&self) -> Headings {
        self.world.ground.open_headings(self.body.at, self.faculties.stride)
    }

    pub fn is_possible(&self, action: Action) -> bool {
        let (ground, body) = (&self.world.ground, self.body);
        let reaches = |square: Square| self.reaches(square.centre());
        match action {
            Action::Eat(tree, square) => {
                self.diet().has_plants()
                    && reaches(square)
                    && ground.tree_on(square).is_some_and(|it| it.id == tree)
            }
            Action::Graze(square) => {
                self.diet().has_plants() && reaches(square) && ground.grass().is_grown(square)
            }
            Action::Catch(pet, _) => {
                self.diet().has_pets() && self.in_reach(pet).is_some_and(|prey| prey.species != body.species)
            }
            Action::Breed(mate, _) => self.breeding_bar().is_none() && self.can_breed_with(mate),
            Action::Attack(pet, _) => self.in_reach(pet).is_some(),
            Action::Lift(square) => !body.carrying && reaches(square) && ground.has_rock(square),
            Action::Drop(square) => body.carrying && reaches(square) && self.world.is_vacant(square),
            Action::Step(heading) => {
                self.rules().land.headings().contains(heading)
                    && ground.is_open(body.at, heading, self.faculties.stride)
            }
            Action::Turn(_) => self.facing().is_some(),
            Action::Rest => true,
        }
    }

    fn in_reach(&self, pet: PetId) -> Option<&'a Body> {
        self.exposed(pet).filter(|other| self.reaches(other.at))
    }

    fn can_breed_with(&self, mate: PetId) -> bool {
        if mate == self.body.id {
            return !self.rules().needs_mates();
        }
        self.in_reach(mate)
            .is_some_and(|mate| mate.species == self.body.species && self.world.ticks_to_wait(mate) == 0)
    }

    /// Where an action heads: the end of a step, the thing acted on, or else the pet itself.
    #[inline]
    pub fn aim(&self, action: Action) -> Point {
        match action {
            Action::Step(heading) => self.body.at + heading.way() * self.faculties.stride,
            _ => action.target().unwrap_or(self.body.at),
        }
    }

    /// Where an action would leave the pet. A step that is blocked, or too far round, only turns it.
    pub fn landing(&self, action: Action) -> Point {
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
    pub fn target(&self, action: Action) -> Option<Thing> {
        match action {
            Action::Eat(id, square) => {
                let tree = self.world.ground.tree_on(square)?;
                (tree.id == id && self.sees(square.centre())).then_some(Thing::Tree(*tree))
            }
            Action::Graze(square) => (self.world.ground.grass().is_grown(square)
                && self.sees(square.centre()))
            .then_some(Thing::Grass(square)),
            Action::Catch(pet, _) | Action::Attack(pet, _) | Action::Breed(pet, _) => {
                self.exposed(pet).filter(|it| self.sees(it.at)).map(|it| self.sighting(it))
            }
            Action::Lift(square) => self.rock_on(square.centre())?.then_some(Thing::Rock(square)),
            Action::Drop(square) => Some(Thing::Spot(square.centre())),
            Action::Step(_) | Action::Turn(_) | Action::Rest => None,
        }
    }
}
