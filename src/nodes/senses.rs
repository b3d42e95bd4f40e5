//! Nodes that tell a pet about the world and about itself.

use super::words::words;
use super::{Call, EvalFn, Field, Gist, Group, Meaning, NodeKind, Picture, Port, Word};
use crate::language::msg;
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
        Trees => Word::new("trees", msg!("See: choice" => "trees"), msg!("Trees, which are food."))
            .reads(msg!("See: choice in a sentence" => "trees")),
        Rocks => Word::new("rocks", msg!("See: choice" => "rocks"), msg!("Rocks on the ground."))
            .reads(msg!("See: choice in a sentence" => "rocks")),
        Pets => Word::new("pets", msg!("See: choice" => "pets"), msg!("Other pets."))
            .reads(msg!("See: choice in a sentence" => "pets")),
        Rivals => Word::new(
            "rivals",
            msg!("See: choice" => "rivals"),
            msg!("In the meadow, every other pet. On the plains and in the field, those of other species."),
        )
        .reads(msg!("See: choice in a sentence" => "rivals")),
        Kin => Word::new("kin", msg!("See: choice" => "my kind"), msg!("Other pets of this one's species."))
            .reads(msg!("See: choice in a sentence" => "pets of my kind")),
        Grass => Word::new(
            "grass",
            msg!("See: choice" => "grass"),
            msg!("Tufts of grass that are grown, which are food."),
        )
        .reads(msg!("See: choice in a sentence" => "grass")),
        Walls => Word::new(
            "walls",
            msg!("See: choice" => "walls"),
            msg!("Walls. The edge of the world is not one."),
        )
        .reads(msg!("See: choice in a sentence" => "walls")),
    }
}

pub static SEE: NodeKind = NodeKind {
    name: "see",
    title: msg!("node's title" => "See"),
    help: msg!("The things in view, each of weight 1. The nearest comes first."),
    example: msg!("With two trees ahead and one behind, See trees gives the two ahead."),
    also_called: msg!("search words" => "look eyes food find trees rocks pets rivals kin family grass walls prey watch spot notice"),
    pictures: &[Picture::Eye],
    called: |_| msg!("name of See's wire" => "{what} I see"),
    as_noun: msg!("See inside a sentence" => "the {what} that I see"),
    prose: msg!("See as a sentence" => "Take the {what} that I see"),
    sentence: &[msg!("{what}")],
    ports: &[Port::choice::<Seen>("what", msg!("pin's name" => "what"), msg!("What to look for."))],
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
        Pets => Word::new("pets", msg!("Hear: choice" => "pets"), msg!("Other pets."))
            .reads(msg!("Hear: choice in a sentence" => "pets")),
        Rivals => Word::new(
            "rivals",
            msg!("Hear: choice" => "rivals"),
            msg!("In the meadow, every other pet. On the plains and in the field, those of other species."),
        )
        .reads(msg!("Hear: choice in a sentence" => "rivals")),
        Kin => Word::new("kin", msg!("Hear: choice" => "my kind"), msg!("Other pets of this one's species."))
            .reads(msg!("Hear: choice in a sentence" => "pets of my kind")),
    }
}

pub static HEAR: NodeKind = NodeKind {
    name: "hear",
    title: msg!("node's title" => "Hear"),
    help: msg!("The pets that are near enough to be frightening, in any direction."),
    example: msg!("A rival 5 squares behind cannot be seen, but Hear gives it."),
    also_called: msg!("search words" => "listen ears danger enemy behind rivals pets kin hunter monster sound"),
    pictures: &[Picture::Ear],
    called: |_| msg!("name of Hear's wire" => "{what} I hear"),
    as_noun: msg!("Hear inside a sentence" => "the {what} that I hear"),
    prose: msg!("Hear as a sentence" => "Take the {what} that I hear"),
    sentence: &[msg!("{what}")],
    ports: &[Port::choice::<Heard>("what", msg!("pin's name" => "what"), msg!("What to listen for."))],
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
        Hunger => Word::new(
            "hunger",
            msg!("Feel: choice" => "hunger"),
            msg!("From 0 to 100. At 100 the pet starves."),
        )
        .reads(msg!("Feel: choice in a sentence" => "my hunger")),
        Fear => Word::new(
            "fear",
            msg!("Feel: choice" => "fear"),
            msg!("From 0 to 100, higher the nearer a rival is."),
        )
        .reads(msg!("Feel: choice in a sentence" => "my fear")),
        Injury => Word::new(
            "injury",
            msg!("Feel: choice" => "injury"),
            msg!("From 0 to 100. Past 100 the pet dies."),
        )
        .reads(msg!("Feel: choice in a sentence" => "my injury")),
        Carrying => Word::new(
            "carrying",
            msg!("Feel: choice" => "carrying"),
            msg!("Yes while the pet holds a rock."),
        )
        .reads(msg!("Feel: choice in a sentence" => "whether I am carrying a rock")),
        Bumped => Word::new(
            "bumped",
            msg!("Feel: choice" => "bumped"),
            msg!("Yes if the last step was blocked."),
        )
        .reads(msg!("Feel: choice in a sentence" => "whether my last step was blocked")),
        Age => Word::new(
            "age",
            msg!("Feel: choice" => "age"),
            msg!("Ticks since the pet started, was born or walked in."),
        )
        .reads(msg!("Feel: choice in a sentence" => "my age")),
    }
}

pub static FEEL: NodeKind = NodeKind {
    name: "feel",
    title: msg!("node's title" => "Feel"),
    help: msg!("How the pet is doing, as a number or a yes/no."),
    example: msg!("After 100 ticks without food in the meadow, Feel hunger gives 40."),
    also_called: msg!("search words" => "hunger hungry fear scared afraid injury hurt health carrying bumped starving full tummy frightened age old young"),
    pictures: &[Picture::Heart],
    called: |node| match node.word(0) {
        Feeling::Hunger => msg!("name of Feel's wire" => "my hunger"),
        Feeling::Fear => msg!("name of Feel's wire" => "my fear"),
        Feeling::Injury => msg!("name of Feel's wire" => "my injury"),
        Feeling::Carrying => msg!("name of Feel's wire" => "I am carrying a rock"),
        Feeling::Bumped => msg!("name of Feel's wire" => "my last step was blocked"),
        Feeling::Age => msg!("name of Feel's wire" => "my age"),
    },
    as_noun: msg!("{what}"),
    prose: msg!("Feel as a sentence" => "Take {what}"),
    sentence: &[msg!("{what}")],
    ports: &[Port::choice::<Feeling>("what", msg!("pin's name" => "what"), msg!("Which feeling."))],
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
        Me => Word::new("me", msg!("Place: choice" => "me"), msg!("Where the pet stands."))
            .reads(msg!("Place: choice in a sentence" => "the spot where I stand")),
        Home => Word::new("home", msg!("Place: choice" => "home"), msg!("Where the pet started."))
            .reads(msg!("Place: choice in a sentence" => "my home")),
        Ahead => Word::new(
            "ahead",
            msg!("Place: choice" => "ahead"),
            msg!("One square in front of its nose. Nothing on the plains."),
        )
        .reads(msg!("Place: choice in a sentence" => "the spot ahead of me")),
    }
}

pub static PLACE: NodeKind = NodeKind {
    name: "place",
    title: msg!("node's title" => "Place"),
    help: msg!("One spot that the pet always knows."),
    example: msg!("Wire Place home into Step, and the pet walks home."),
    also_called: msg!("search words" => "home me ahead where position spot house bed"),
    pictures: &[Picture::Pin],
    called: |node| match node.word(0) {
        Place::Me => msg!("name of Place's wire" => "my spot"),
        Place::Home => msg!("name of Place's wire" => "my home"),
        Place::Ahead => msg!("name of Place's wire" => "the spot ahead"),
    },
    as_noun: msg!("{what}"),
    prose: msg!("Place as a sentence" => "Take {what}"),
    sentence: &[msg!("{what}")],
    ports: &[Port::choice::<Place>("what", msg!("pin's name" => "what"), msg!("Which spot."))],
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
    title: msg!("node's title" => "Nest plan"),
    help: msg!("The ten squares round home where the rocks of a nest belong."),
    example: msg!("Wire it into Drop, and the pet puts its rock down only on those squares."),
    also_called: msg!("search words" => "build house wall home"),
    pictures: &[Picture::Nest],
    called: |_| msg!("name of Nest plan's wire" => "my nest plan"),
    as_noun: msg!("Nest plan inside a sentence" => "the squares of my nest plan"),
    prose: msg!("Nest plan as a sentence" => "Take the squares of my nest plan"),
    sentence: &[msg!("on the Nest plan node" => "its squares")],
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
    title: msg!("node's title" => "Around"),
    help: msg!("The free squares next to the pet."),
    example: msg!("On open ground it gives 8 spots. Beside one rock it gives 7."),
    also_called: msg!("search words" => "next to neighbours empty space"),
    pictures: &[Picture::Grid],
    called: |_| msg!("name of Around's wire" => "free squares"),
    as_noun: msg!("Around inside a sentence" => "the free squares around me"),
    prose: msg!("Around as a sentence" => "Take the free squares around me"),
    sentence: &[msg!("on the Around node" => "free squares")],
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
    title: msg!("node's title" => "Moves"),
    help: msg!(
        "Every step that is open now, each of weight 1. Experts that rank these same steps can compromise."
    ),
    example: msg!(
        "On open ground it gives 16 steps, or 8 on the plains. Weight them by distance to a tree to walk to it."
    ),
    also_called: msg!("search words" => "steps directions ways walk options"),
    pictures: &[Picture::Arrows],
    called: |_| msg!("name of Moves's wire" => "open steps"),
    as_noun: msg!("Moves inside a sentence" => "the steps that are open"),
    prose: msg!("Moves as a sentence" => "Take the steps that are open"),
    sentence: &[msg!("on the Moves node" => "open steps")],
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
    title: msg!("node's title" => "Did"),
    help: msg!("The action that the pet chose on the last tick."),
    example: msg!("Just after a meal, Did gives that meal."),
    also_called: msg!("search words" => "last previous before action"),
    pictures: &[Picture::Undo],
    called: |_| msg!("name of Did's wire" => "my last move"),
    as_noun: msg!("Did inside a sentence" => "what I did last tick"),
    prose: msg!("Did as a sentence" => "Take what I did last tick"),
    sentence: &[msg!("on the Did node" => "last tick")],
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
    title: msg!("node's title" => "Chance"),
    help: msg!("A new random number every tick, from 0 up to 1."),
    example: msg!("Chance is below 0.1 on about one tick in ten."),
    also_called: msg!("search words" => "random dice luck maybe sometimes coin"),
    pictures: &[Picture::Dice],
    called: |_| msg!("name of Chance's wire" => "a random number"),
    prose: msg!("Chance as a sentence" => "Pick a random number from 0 up to 1[, from stream {stream}]"),
    sentence: &[msg!("on the Chance node" => "0 up to 1"), msg!("on the Chance node" => "stream {stream}")],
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
    title: msg!("node's title" => "Clock"),
    help: msg!("How many ticks have gone by."),
    example: msg!("On the very first decision it gives 0."),
    also_called: msg!("search words" => "time tick timer seconds"),
    pictures: &[Picture::Clock],
    called: |_| msg!("name of Clock's wire" => "the time"),
    as_noun: msg!("Clock inside a sentence" => "the tick"),
    prose: msg!("Clock as a sentence" => "Take the tick"),
    sentence: &[msg!("on the Clock node" => "the tick")],
    gives: |_| Ok(WireType::NUMBER),
    always_gives: true,
    meaning: Meaning::pure(&|call| Signal::scalar_of(call.senses().tick() as f64)),
    gist: |_| Gist::Clock,
    ..NodeKind::BARE
};

pub static DIAL: NodeKind = NodeKind {
    name: "dial",
    title: msg!("node's title" => "Dial"),
    group: Group::Decide,
    help: msg!("The number on one of the brain's sliders, which are shown beside the world."),
    example: msg!("Compare hunger with a dial called Hungry from, then slide it while the pets run."),
    also_called: msg!("search words" => "slider setting number constant knob"),
    pictures: &[Picture::Dial],
    called: |_| msg!("{name}"),
    as_noun: msg!("Dial inside a sentence" => "the dial {name}"),
    prose: msg!("Dial as a sentence" => "Take the dial {name}"),
    sentence: &[msg!("{name}")],
    ports: &[Port::name_of(Field::DialName, msg!("Which dial."))],
    gist: |_| Gist::Dial,
    ..NodeKind::BARE
};

/// What a Dial runs as when each pet has a value of its own.
pub static OWN_DIAL: EvalFn = EvalFn::of(&|call| {
    let [dial] = call.ports();
    Signal::scalar_of(call.context.dials.value(dial.count() as usize))
});
