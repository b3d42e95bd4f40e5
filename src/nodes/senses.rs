//! Nodes that tell a pet about the world and about itself.

use super::words::words;
use super::{Call, EvalFn, Field, Gist, Group, Meaning, NodeKind, Picture, Port};
use crate::limits;
use crate::value::{Entry, Kind, Kinds, Signal, Steps, WireType};
use crate::world::{Company, Heading, Thing, nest};

const SPOTS: WireType = WireType::ranking_of(Kind::Spot);

fn see<'a>(call: Call<'a>) -> Signal<'a> {
    let [what] = call.ports();
    match what.word() {
        Seen::Trees => see_trees(call),
        Seen::Rocks => see_rocks(call),
        Seen::Pets => see_pets(call, Company::All),
        Seen::Rivals => see_pets(call, Company::Rivals),
        Seen::Kin => see_pets(call, Company::Kin),
        Seen::Grass => see_grass(call),
        Seen::Walls => see_walls(call),
    }
}

#[inline(never)]
fn see_trees(call: Call) -> Signal {
    let mut seen = call.list(8);
    call.senses().visit_trees(|tree| seen.push(call.fresh(Thing::Tree(tree))));
    Signal::ranking(seen)
}

#[inline(never)]
fn see_rocks(call: Call) -> Signal {
    let mut seen = call.list(24);
    call.senses().visit_rocks(|square| seen.push(call.fresh(Thing::Rock(square))));
    Signal::ranking(seen)
}

/// Just far enough for thick grass to fill a wire.
const FIRST_LOOK: f64 = 20.0;

#[inline(never)]
fn see_grass(call: Call) -> Signal {
    let (senses, mut seen) = (call.senses(), call.list(32));
    // A wire keeps only the nearest of a great many, so far-seeing eyes look no further than they must.
    let mut range = FIRST_LOOK;
    while range < senses.sight() {
        senses.visit_grass_within(range, |square| seen.push(call.fresh(Thing::Grass(square))));
        if seen.len() > limits::ITEMS {
            return Signal::ranking(seen);
        }
        seen.clear();
        range *= 2.0;
    }
    senses.visit_grass(|square| seen.push(call.fresh(Thing::Grass(square))));
    Signal::ranking(seen)
}

#[inline(never)]
fn see_walls(call: Call) -> Signal {
    let mut seen = call.list(24);
    call.senses().visit_walls(|square| seen.push(call.fresh(Thing::Wall(square))));
    Signal::ranking(seen)
}

#[inline(never)]
fn see_pets(call: Call, company: Company) -> Signal {
    let mut seen = call.list(4);
    call.senses().visit_pets_seen(company, |pet| seen.push(call.fresh(pet)));
    Signal::ranking(seen)
}

words! {
    pub enum Seen {
        Trees "trees": "Trees, which are food.",
        Rocks "rocks": "Rocks on the ground.",
        Pets "pets": "Other pets.",
        Rivals "rivals": "In the meadow, every other pet. On the plains and in the field, those of other species.",
        Kin "kin" as "my kind" reads "pets of my kind": "Other pets of this one's species.",
        Grass "grass": "Tufts of grass that are grown, which are food.",
        Walls "walls": "Walls. The edge of the world is not one.",
    }
}

pub static SEE: NodeKind = NodeKind {
    name: "see",
    title: "See",
    help: "The things in view, each of weight 1. The nearest comes first.",
    example: "With two trees ahead and one behind, See trees gives the two ahead.",
    also_called: "look eyes food find trees rocks pets rivals kin family grass walls prey watch spot notice",
    pictures: &[Picture::Eye],
    called: |_| "{what} I see",
    as_noun: "the {what} that I see",
    prose: "Take the {what} that I see",
    sentence: &["{what}"],
    ports: &[Port::choice::<Seen>("what", "What to look for.")],
    gives: |node| {
        Ok(WireType::ranking_of(match node.word(0) {
            Seen::Trees => Kind::Tree,
            Seen::Rocks => Kind::Rock,
            Seen::Pets | Seen::Rivals | Seen::Kin => Kind::Pet,
            Seen::Grass => Kind::Grass,
            Seen::Walls => Kind::Wall,
        }))
    },
    meaning: Meaning::pure(&see),
    gist: |node| Gist::See(node.word(0)),
    ..NodeKind::BARE
};

words! {
    pub enum Heard {
        Pets "pets": "Other pets.",
        Rivals "rivals": "In the meadow, every other pet. On the plains and in the field, those of other species.",
        Kin "kin" as "my kind" reads "pets of my kind": "Other pets of this one's species.",
    }
}

pub static HEAR: NodeKind = NodeKind {
    name: "hear",
    title: "Hear",
    help: "The pets that are near enough to be frightening, in any direction.",
    example: "A rival 5 squares behind cannot be seen, but Hear gives it.",
    also_called: "listen ears danger enemy behind rivals pets kin hunter monster sound",
    pictures: &[Picture::Ear],
    called: |_| "{what} I hear",
    as_noun: "the {what} that I hear",
    prose: "Take the {what} that I hear",
    sentence: &["{what}"],
    ports: &[Port::choice::<Heard>("what", "What to listen for.")],
    gives: |_| Ok(WireType::ranking_of(Kind::Pet)),
    meaning: Meaning::pure(&|call| {
        let [what] = call.ports();
        let company = match what.word() {
            Heard::Pets => Company::All,
            Heard::Rivals => Company::Rivals,
            Heard::Kin => Company::Kin,
        };
        let mut heard = call.list(4);
        call.senses().visit_pets_heard(company, |pet| heard.push(call.fresh(pet)));
        Signal::ranking(heard)
    }),
    gist: |node| Gist::Hear(node.word(0)),
    ..NodeKind::BARE
};

words! {
    pub enum Feeling {
        Hunger "hunger" reads "my hunger": "From 0 to 100. At 100 the pet starves.",
        Fear "fear" reads "my fear": "From 0 to 100, higher the nearer a rival is.",
        Injury "injury" reads "my injury": "From 0 to 100. Past 100 the pet dies.",
        Carrying "carrying" reads "whether I am carrying a rock": "Yes while the pet holds a rock.",
        Bumped "bumped" reads "whether my last step was blocked": "Yes if the last step was blocked.",
        Age "age" reads "my age": "Ticks since the pet started, was born or walked in.",
    }
}

pub static FEEL: NodeKind = NodeKind {
    name: "feel",
    title: "Feel",
    help: "How the pet is doing, as a number or a yes/no.",
    example: "After 100 ticks without food in the meadow, Feel hunger gives 40.",
    also_called: "hunger hungry fear scared afraid injury hurt health carrying bumped starving full tummy frightened age old young",
    pictures: &[Picture::Heart],
    called: |node| match node.word(0) {
        Feeling::Hunger => "my hunger",
        Feeling::Fear => "my fear",
        Feeling::Injury => "my injury",
        Feeling::Carrying => "I am carrying a rock",
        Feeling::Bumped => "my last step was blocked",
        Feeling::Age => "my age",
    },
    as_noun: "{what}",
    prose: "Take {what}",
    sentence: &["{what}"],
    ports: &[Port::choice::<Feeling>("what", "Which feeling.")],
    gives: |node| {
        Ok(match node.word(0) {
            Feeling::Hunger | Feeling::Fear | Feeling::Injury | Feeling::Age => WireType::NUMBER,
            Feeling::Carrying | Feeling::Bumped => WireType::YES_NO,
        })
    },
    always_gives: true,
    meaning: Meaning::pure(&|call| {
        let ([what], body) = (call.ports(), call.senses().body);
        match what.word() {
            Feeling::Hunger => Signal::scalar_of(body.hunger),
            Feeling::Fear => Signal::scalar_of(call.senses().fear()),
            Feeling::Injury => Signal::scalar_of(body.injury),
            Feeling::Carrying => Signal::scalar_of(body.carrying),
            Feeling::Bumped => Signal::scalar_of(body.bumped),
            Feeling::Age => Signal::scalar_of(body.age() as f64),
        }
    }),
    gist: |node| Gist::Feel(node.word(0)),
    ..NodeKind::BARE
};

words! {
    pub enum Place {
        Me "me" reads "the spot where I stand": "Where the pet stands.",
        Home "home" reads "my home": "Where the pet started.",
        Ahead "ahead" reads "the spot ahead of me": "One square in front of its nose. Nothing on the plains.",
    }
}

pub static PLACE: NodeKind = NodeKind {
    name: "place",
    title: "Place",
    help: "One spot that the pet always knows.",
    example: "Wire Place home into Step, and the pet walks home.",
    also_called: "home me ahead where position spot house bed",
    pictures: &[Picture::Pin],
    called: |node| match node.word(0) {
        Place::Me => "my spot",
        Place::Home => "my home",
        Place::Ahead => "the spot ahead",
    },
    as_noun: "{what}",
    prose: "Take {what}",
    sentence: &["{what}"],
    ports: &[Port::choice::<Place>("what", "Which spot.")],
    needs_front: |node| node.word::<Place>(0) == Place::Ahead,
    gives: |_| Ok(SPOTS),
    always_gives: true,
    meaning: Meaning::pure(&|call| {
        let ([what], body) = (call.ports(), call.senses().body);
        let at = match what.word() {
            Place::Me => Some(body.at),
            Place::Home => Some(body.home.centre()),
            Place::Ahead => call.senses().facing().map(|facing| body.at + facing.way()),
        };
        call.sensed(at.map(Thing::Spot))
    }),
    gist: |node| Gist::Place(node.word(0)),
    ..NodeKind::BARE
};

pub static NEST: NodeKind = NodeKind {
    name: "nest",
    title: "Nest plan",
    help: "The ten squares round home where the rocks of a nest belong.",
    example: "Wire it into Drop, and the pet puts its rock down only on those squares.",
    also_called: "build house wall home",
    pictures: &[Picture::Nest],
    called: |_| "my nest plan",
    as_noun: "the squares of my nest plan",
    prose: "Take the squares of my nest plan",
    sentence: &["its squares"],
    gives: |_| Ok(SPOTS),
    always_gives: true,
    meaning: Meaning::pure(&|call| {
        let plan = nest::plan(call.senses().body.home).map(|square| call.fresh(Thing::Spot(square.centre())));
        Signal::settled(call.arena(), call.arena().alloc_slice_fill_iter(plan))
    }),
    gist: |_| Gist::NestPlan,
    ..NodeKind::BARE
};

pub static AROUND: NodeKind = NodeKind {
    name: "around",
    title: "Around",
    help: "The free squares next to the pet.",
    example: "On open ground it gives 8 spots. Beside one rock it gives 7.",
    also_called: "next to neighbours empty space",
    pictures: &[Picture::Grid],
    called: |_| "free squares",
    as_noun: "the free squares around me",
    prose: "Take the free squares around me",
    sentence: &["free squares"],
    gives: |_| Ok(SPOTS),
    meaning: Meaning::pure(&|call| {
        call.ranking(
            8,
            call.senses().free_squares_around().map(|square| call.fresh(Thing::Spot(square.centre()))),
        )
    }),
    gist: |_| Gist::Around,
    ..NodeKind::BARE
};

pub static MOVES: NodeKind = NodeKind {
    name: "moves",
    title: "Moves",
    help: "Every step that is open now, each of weight 1. Experts that rank these same steps can compromise.",
    example: "On open ground it gives 16 steps, or 8 on the plains. Weight them by distance to a tree to walk to it.",
    also_called: "steps directions ways walk options",
    pictures: &[Picture::Arrows],
    called: |_| "open steps",
    as_noun: "the steps that are open",
    prose: "Take the steps that are open",
    sentence: &["open steps"],
    gives: |_| Ok(WireType::ranking_of(Kind::Step)),
    meaning: Meaning::pure(&|call| {
        let steps = Steps { headings: call.senses().open_headings(), sensed: call.senses().tick() };
        Signal::of_steps(call.arena(), steps, &[1.0; Heading::COUNT as usize][..steps.headings.len()])
    }),
    gist: |_| Gist::Moves,
    ..NodeKind::BARE
};

pub static DID: NodeKind = NodeKind {
    name: "did",
    title: "Did",
    help: "The action that the pet chose on the last tick.",
    example: "Just after a meal, Did gives that meal.",
    also_called: "last previous before action",
    pictures: &[Picture::Undo],
    called: |_| "my last move",
    as_noun: "what I did last tick",
    prose: "Take what I did last tick",
    sentence: &["last tick"],
    gives: |_| Ok(WireType::Ranking(Kinds::ACTIONS)),
    meaning: Meaning::pure(&|call| {
        let then = call.senses().tick().saturating_sub(1);
        call.only(call.senses().body.last_action.map(|action| Entry::new(action, then)))
    }),
    gist: |_| Gist::Did,
    ..NodeKind::BARE
};

pub static CHANCE: NodeKind = NodeKind {
    name: "chance",
    title: "Chance",
    help: "A new random number every tick, from 0 up to 1.",
    example: "Chance is below 0.1 on about one tick in ten.",
    also_called: "random dice luck maybe sometimes coin",
    pictures: &[Picture::Dice],
    called: |_| "a random number",
    prose: "Pick a random number from 0 up to 1[, from stream {stream}]",
    sentence: &["0 up to 1", "stream {stream}"],
    ports: &[Port::STREAM],
    gives: |_| Ok(WireType::NUMBER),
    always_gives: true,
    meaning: Meaning::pure(&|call| {
        let [stream] = call.ports();
        Signal::scalar_of(stream.dice().map(|dice| dice.fraction()))
    }),
    gist: |_| Gist::Chance,
    ..NodeKind::BARE
};

pub static CLOCK: NodeKind = NodeKind {
    name: "clock",
    title: "Clock",
    help: "How many ticks have gone by.",
    example: "On the very first decision it gives 0.",
    also_called: "time tick timer seconds",
    pictures: &[Picture::Clock],
    called: |_| "the time",
    as_noun: "the tick",
    prose: "Take the tick",
    sentence: &["the tick"],
    gives: |_| Ok(WireType::NUMBER),
    always_gives: true,
    meaning: Meaning::pure(&|call| Signal::scalar_of(call.senses().tick() as f64)),
    gist: |_| Gist::Clock,
    ..NodeKind::BARE
};

pub static DIAL: NodeKind = NodeKind {
    name: "dial",
    title: "Dial",
    group: Group::Decide,
    help: "The number on one of the brain's sliders, which are shown beside the world.",
    example: "Compare hunger with a dial called Hungry from, then slide it while the pets run.",
    also_called: "slider setting number constant knob",
    pictures: &[Picture::Dial],
    called: |_| "{name}",
    as_noun: "the dial {name}",
    prose: "Take the dial {name}",
    sentence: &["{name}"],
    ports: &[Port::name_of(Field::DialName, "Which dial.")],
    gist: |_| Gist::Dial,
    ..NodeKind::BARE
};

/// What a Dial runs as when each pet has a value of its own.
pub static OWN_DIAL: EvalFn = EvalFn::of(&|call| {
    let [dial] = call.ports();
    Signal::scalar_of(call.context.dials.value(dial.count() as usize))
});
