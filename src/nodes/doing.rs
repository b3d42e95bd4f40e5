//! Nodes that offer actions.

use super::words::words;
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port, Signature, Word};
use crate::language::msg;
use crate::value::{Entry, Kind, Kinds, Shapes, Signal, WireType};
use crate::world::{self, Action, Diet, Heading, Thing, Turn};

words! {
    pub enum Deed {
        Eat => Word::new(
            "eat",
            msg!("Eat and the like: choice" => "eat"),
            msg!("Eat a meal from a tree, a tuft of grass or a pet of another species, as the body allows."),
        )
        .reads(msg!("Eat and the like: choice in a sentence" => "eat from")),
        Attack => Word::new(
            "attack",
            msg!("Eat and the like: choice" => "attack"),
            msg!("Fight: hit a pet in reach."),
        )
        .reads(msg!("Eat and the like: choice in a sentence" => "attack")),
        Lift => Word::new(
            "lift",
            msg!("Eat and the like: choice" => "lift"),
            msg!("Pick up a rock in reach. A pet carries one at a time."),
        )
        .reads(msg!("Eat and the like: choice in a sentence" => "lift")),
        Drop => Word::new(
            "drop",
            msg!("Eat and the like: choice" => "drop"),
            msg!("Put the rock down on a free square in reach."),
        )
        .reads(msg!("Eat and the like: choice in a sentence" => "drop my rock on")),
        Breed => Word::new(
            "breed",
            msg!("Eat and the like: choice" => "breed"),
            msg!("Have a baby, which takes half of the pet's food. Some worlds want a grown mate in reach."),
        )
        .reads(msg!("Eat and the like: choice in a sentence" => "breed with")),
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
    title: msg!("{do}"),
    group: Group::Do,
    help: msg!(
        "The action on each of the things for which it is possible from here. Nothing if none is in reach."
    ),
    example: msg!("Beside a tree, Eat gives \"eat Tree 3\". Two squares further off it gives nothing."),
    also_called: msg!("search words" => "can bite munch"),
    pictures: &[Picture::Food, Picture::Sword, Picture::Hand, Picture::Down, Picture::Baby],
    called: |node| {
        if node.port(1) == WireType::Unknown {
            msg!("{do}")
        } else {
            msg!("name of the wire of Eat and the like" => "{do} {things}")
        }
    },
    prose: msg!("Eat and the like as a sentence" => "Offer to {do} {things}"),
    sentence: &[msg!("{things}")],
    ports: &[
        Port::choice::<Deed>("do", msg!("pin's name" => "do"), msg!("What to do.")),
        Port::wire(
            "things",
            msg!("pin's name" => "things"),
            Shapes::THINGS,
            msg!("Eat and the like: in the unwired blank things" => "one in reach"),
            msg!("What to do it to. Unwired, anything in reach."),
        )
        .unwired_for("breed", msg!("Breed: in the unwired blank things" => "a mate, if I need one")),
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
        Toward => Word::new("toward", msg!("Step: choice" => "toward"), msg!("Get nearer."))
            .reads(msg!("Step: choice in a sentence" => "toward")),
        Away => Word::new("away", msg!("Step: choice" => "away from"), msg!("Get further off."))
            .reads(msg!("Step: choice in a sentence" => "away from")),
    }
}

pub static STEP: NodeKind = NodeKind {
    name: "step",
    title: msg!("node's title" => "Step"),
    group: Group::Do,
    help: msg!("One step toward or away from the best thing, on the nearest heading that is open."),
    example: msg!("Wire See trees into it, and the pet walks to the nearest tree."),
    also_called: msg!("search words" => "walk move go run chase flee toward away follow escape hide approach"),
    pictures: &[Picture::Footprints],
    called: |_| msg!("name of Step's wire" => "step {way} {things}"),
    prose: msg!("Step as a sentence" => "Offer a step {way} {things}"),
    sentence: &[msg!("{way}"), msg!("{things}")],
    ports: &[
        Port::choice::<Way>("way", msg!("pin's name" => "way"), msg!("Toward it or away from it.")),
        Port::wire(
            "things",
            msg!("pin's name" => "things"),
            Shapes::THINGS,
            msg!("Step: in the unwired blank things" => "what is ahead"),
            msg!(
                "The pet steps toward or away from the best of these. With no wire, it goes by what is straight ahead."
            ),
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
    title: msg!("node's title" => "Turn"),
    group: Group::Do,
    help: msg!(
        "Turn on the spot, to the nearest of the 16 headings. Gives nothing on the plains, where pets have no front."
    ),
    example: msg!("Turning 90 four times looks all round. Turning -90 goes left."),
    also_called: msg!("search words" => "spin rotate look round left right dance twirl"),
    pictures: &[Picture::Spin],
    called: |_| msg!("name of Turn's wire" => "turn {degrees}°"),
    prose: msg!("Turn as a sentence" => "Offer a turn of {degrees} degrees"),
    sentence: &[msg!("on the Turn node" => "{degrees} degrees")],
    ports: &[Port::number(
        "degrees",
        msg!("pin's name" => "degrees"),
        90.0,
        msg!("How far. Clockwise is positive."),
    )],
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
    title: msg!("node's title" => "Rest"),
    group: Group::Do,
    help: msg!("Stay still on purpose, which is not the same as having no advice."),
    example: msg!("A rule that gives Rest wins, so the rules below it are not tried."),
    also_called: msg!("search words" => "wait stop sleep stay still idle nap freeze sit"),
    pictures: &[Picture::Moon],
    called: |_| msg!("name of Rest's wire" => "rest"),
    prose: msg!("Rest as a sentence" => "Offer to rest"),
    sentence: &[msg!("on the Rest node" => "stay still")],
    gives: |_| Ok(WireType::ranking_of(Kind::Rest)),
    always_gives: true,
    meaning: Meaning::pure(&|call| call.sensed(Some(Action::Rest))),
    gist: |_| Gist::Rest,
    ..NodeKind::BARE
};
