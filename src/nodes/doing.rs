//! Nodes that offer actions.

use super::words::words;
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port, Signature};
use crate::value::{Entry, Kind, Kinds, Shapes, Signal, WireType};
use crate::world::{self, Action, Diet, Heading, Thing, Turn};

words! {
    pub enum Deed {
        Eat "eat" reads "eat from": "Eat a meal from a tree, a tuft of grass or a pet of another species, as the body allows.",
        Attack "attack": "Fight: hit a pet in reach.",
        Lift "lift": "Pick up a rock in reach. A pet carries one at a time.",
        Drop "drop" reads "drop my rock on": "Put the rock down on a free square in reach.",
        Breed "breed" reads "breed with": "Have a baby, which takes half of the pet's food. Some worlds want a grown mate in reach.",
    }
}

impl Deed {
    fn on(self, thing: &Thing) -> Option<Action> {
        match (self, *thing) {
            (Self::Eat, Thing::Tree(tree)) => Some(Action::Eat(tree.id, tree.square)),
            (Self::Eat, Thing::Grass(square)) => Some(Action::Graze(square)),
            (Self::Eat, Thing::Pet { id, at, .. }) => Some(Action::Catch(id, at)),
            (Self::Breed, Thing::Pet { id, at, .. }) => Some(Action::Breed(id, at)),
            (Self::Attack, Thing::Pet { id, at, .. }) => Some(Action::Attack(id, at)),
            (Self::Lift, Thing::Rock(square)) => Some(Action::Lift(square)),
            (Self::Drop, Thing::Spot(at)) => Some(Action::Drop(at.square())),
            _ => None,
        }
    }

    fn sort(self) -> world::Deed {
        match self {
            Self::Eat => world::Deed::Eat,
            Self::Attack => world::Deed::Attack,
            Self::Lift => world::Deed::Lift,
            Self::Drop => world::Deed::Drop,
            Self::Breed => world::Deed::Breed,
        }
    }

    /// What a pet with this diet can do it to. The likeliest comes first.
    pub fn objects(self, diet: Diet) -> &'static [Kind] {
        match (self, diet) {
            (Self::Eat, Diet::Plants) => &[Kind::Tree, Kind::Grass],
            (Self::Eat, Diet::Both) => &[Kind::Tree, Kind::Grass, Kind::Pet],
            (Self::Eat, Diet::Pets) | (Self::Attack | Self::Breed, _) => &[Kind::Pet],
            (Self::Lift, _) => &[Kind::Rock],
            (Self::Drop, _) => &[Kind::Spot],
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Eat => Kind::Eat,
            Self::Attack => Kind::Attack,
            Self::Lift => Kind::Lift,
            Self::Drop => Kind::Drop,
            Self::Breed => Kind::Breed,
        }
    }
}

pub static CAN: NodeKind = NodeKind {
    name: "can",
    title: "{do}",
    group: Group::Do,
    help: "The action on each of the things for which it is possible from here. Nothing if none is in reach.",
    example: "Beside a tree, Eat gives \"eat Tree 3\". Two squares further off it gives nothing.",
    also_called: "can",
    pictures: &[Picture::Food, Picture::Sword, Picture::Hand, Picture::Down, Picture::Baby],
    called: |node| if node.port(1) == WireType::Unknown { "{do}" } else { "{do} {things}" },
    prose: "Offer to {do} {things}",
    sentence: &["{things}"],
    ports: &[
        Port::choice::<Deed>("do", "What to do."),
        Port::wire("things", Shapes::THINGS, "one in reach", "What to do it to. Unwired, anything in reach.")
            .unwired_for("breed", "a mate, if I need one"),
    ],
    gives: |node| Ok(WireType::ranking_of(node.word::<Deed>(0).kind())),
    meaning: Meaning::pure(&can),
    gist: |node| Gist::Can { deed: node.word(0), things: node.wire(1) },
    ..NodeKind::BARE
};

pub(super) fn missing_object(node: &Signature, diet: Diet) -> Option<Kind> {
    let objects = (*node.kind == CAN).then(|| node.word::<Deed>(0).objects(diet))?;
    objects.first().copied().filter(|_| !node.may_hold(1, Kinds::of(objects)))
}

fn can<'a>(call: Call<'a>) -> Signal<'a> {
    let [deed, things] = call.ports();
    let possible =
        |thing: &Thing| deed.word::<Deed>().on(thing).filter(|action| call.senses().is_possible(*action));
    if things.is_unwired() {
        let mut actions = call.list(0);
        call.senses().visit_deeds(deed.word::<Deed>().sort(), |action| actions.push(call.fresh(action)));
        return Signal::ranking(actions);
    }
    let on_entry = |entry: &Entry| Some(entry.turned_into(possible(&entry.item().thing()?)?));
    // Most things are out of reach, which is quick to tell. A pet may have moved since it was sensed.
    let may_be_in_reach = |entry: &&Entry| {
        matches!(entry.kind(), Kind::Pet | Kind::Spot) || call.senses().reaches(entry.aim(call.senses()))
    };
    call.ranking(0, things.entries().iter().filter(may_be_in_reach).filter_map(on_entry))
}

words! {
    pub enum Way {
        Toward "toward": "Get nearer.",
        Away "away" as "away from": "Get further off.",
    }
}

pub static STEP: NodeKind = NodeKind {
    name: "step",
    title: "Step",
    group: Group::Do,
    help: "One step toward or away from the best thing, on the nearest heading that is open.",
    example: "Wire See trees into it, and the pet walks to the nearest tree.",
    also_called: "walk move go run chase flee toward away follow escape hide approach",
    pictures: &[Picture::Footprints],
    called: |_| "step {way} {things}",
    prose: "Offer a step {way} {things}",
    sentence: &["{way}", "{things}"],
    ports: &[
        Port::choice::<Way>("way", "Toward it or away from it."),
        Port::wire(
            "things",
            Shapes::THINGS,
            "what is ahead",
            "The pet steps toward or away from the best of these. With no wire, it goes by what is straight ahead.",
        ),
    ],
    gives: |_| Ok(WireType::ranking_of(Kind::Step)),
    meaning: Meaning::pure(&|call| call.sensed(best_heading(call).map(Action::Step))),
    gist: |node| Gist::Step { way: node.word(0), things: node.wire(1) },
    ..NodeKind::BARE
};

fn best_heading(call: Call) -> Option<Heading> {
    let ([way, things], body) = (call.ports(), call.senses().body);
    let to_goal =
        if things.is_unwired() { call.senses().facing()?.way() } else { things.best_place()? - body.at };
    let wanted = match way.word() {
        // There is no way toward the spot that one stands on, but every way leads away from it.
        Way::Toward if to_goal.length() == 0.0 => return None,
        Way::Toward => to_goal,
        Way::Away => to_goal * -1.0,
    };
    let agreement = |heading: &Heading| heading.way().dot(wanted) + 0.0;
    let effort = |heading: &Heading| call.viewpoint().facing.turn_to(*heading).effort();
    let open = call.senses().open_headings();
    open.min_by(|a, b| agreement(b).total_cmp(&agreement(a)).then(effort(a).cmp(&effort(b))))
}

pub static TURN: NodeKind = NodeKind {
    name: "turn",
    title: "Turn",
    group: Group::Do,
    help: "Turn on the spot, to the nearest of the 16 headings. Gives nothing on the plains, where pets have no front.",
    example: "Turning 90 four times looks all round. Turning -90 goes left.",
    also_called: "spin rotate look round left right dance twirl",
    pictures: &[Picture::Spin],
    called: |_| "turn {degrees}°",
    prose: "Offer a turn of {degrees} degrees",
    sentence: &["{degrees} degrees"],
    ports: &[Port::number("degrees", 90.0, "How far. Clockwise is positive.")],
    gives: |_| Ok(WireType::ranking_of(Kind::Turn)),
    needs_front: |_| true,
    always_gives: true,
    meaning: Meaning::pure(&|call| {
        let [degrees] = call.ports();
        let turn = degrees.number().map(Turn::from_degrees).map(Action::Turn);
        call.sensed(turn.filter(|turn| call.senses().is_possible(*turn)))
    }),
    gist: |_| Gist::Turn,
    ..NodeKind::BARE
};

pub static REST: NodeKind = NodeKind {
    name: "rest",
    title: "Rest",
    group: Group::Do,
    help: "Stay still on purpose, which is not the same as having no advice.",
    example: "A rule that gives Rest wins, so the rules below it are not tried.",
    also_called: "wait stop sleep stay still idle nap freeze sit",
    pictures: &[Picture::Moon],
    called: |_| "rest",
    prose: "Offer to rest",
    sentence: &["stay still"],
    gives: |_| Ok(WireType::ranking_of(Kind::Rest)),
    always_gives: true,
    meaning: Meaning::pure(&|call| call.sensed(Some(Action::Rest))),
    gist: |_| Gist::Rest,
    ..NodeKind::BARE
};
