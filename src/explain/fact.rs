//! What a pet can say about one thought, as data. `wording` alone puts it into words.

use crate::nodes::Slot;
use crate::nodes::gist::{Comparison, Deed, Logic, Way};
use crate::value::{Kind, Scalar};
use crate::world::{BreedingBar, Diet, Thing, Turn};

/// One true statement.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    /// The op that it is about. There is none for a statement about the whole brain.
    pub slot: Option<Slot>,
    pub claim: Claim,
}

impl Fact {
    pub(super) fn at(slot: Slot, claim: Claim) -> Self {
        Self { slot: Some(slot), claim }
    }

    pub(super) fn of_brain(claim: Claim) -> Self {
        Self { slot: None, claim }
    }
}

/// A node's `name` is what the canvas calls it, so it is translated already, as is whatever is `Worded`.
/// The names of dials, scents and headings are as the brain stores them.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Doing(Doing),

    // What the pet senses.
    /// All that a sense gives, or all of that with some quality.
    Senses {
        sense: Sense,
        things: Things,
        quality: Option<Quality>,
    },
    Feels {
        gauge: Gauge,
        amount: f64,
    },
    Carrying(bool),
    Bumped(bool),
    Age(f64),
    /// Spots that need no looking for.
    Knows(Things),
    OpenSteps(usize),
    DidLast(Option<Kind>),
    Rolled(f64),
    Clock(f64),
    Dial {
        name: String,
        amount: f64,
    },
    /// Where the pet stands or, of several places, the most at any. Nothing if none is near enough.
    Smells {
        scent: String,
        amount: Option<f64>,
        is_here: bool,
    },

    // What it signals.
    Shows(Option<f64>),
    Marks {
        scent: String,
        amount: Option<f64>,
    },

    // What it can do from here.
    /// For eating, this is from a tree.
    InReach(Deed),
    GrassInReach,
    PreyInReach,
    Cannot(Obstacle),
    WayAheadIsOpen(bool),

    // What it makes of that.
    /// A gauge, as the brain's own threshold judges it.
    Mood {
        gauge: Gauge,
        level: Level,
    },
    /// The gauge passed a threshold earlier, and a Latch has been on since.
    Became(Gauge),
    Outweighs {
        higher: Gauge,
        lower: Gauge,
    },
    Compares {
        value: Amount,
        is: Comparison,
        than: Amount,
        holds: bool,
    },
    Combines {
        name: String,
        how: Logic,
        answer: bool,
    },
    Latched {
        name: String,
        is_on: bool,
    },
    NearHome(bool),
    Keeps {
        name: String,
        kept: usize,
        of: Things,
    },
    Prefers {
        noun: Noun,
        pick: Pick,
    },
    Recalls {
        heading: String,
        reply: Reply,
    },
    LooksBack(Reply),
    /// A Hold is giving what it took on an earlier tick.
    Holds,
    Gives {
        name: String,
        reply: Reply,
    },

    // The learner's own words.
    /// An expert's phrase or its opposite, or the label of a node that says yes.
    Worded(String),
    Labelled {
        name: String,
        reply: Reply,
    },
    Expert {
        name: String,
        reply: Reply,
    },

    // How it chooses.
    Follows(Rule),
    Skips(Rule),
    NeverTries(Rule),
    /// So many rules come before the one that is followed.
    SkipsEarlier(usize),
    NoRuleWorks,
    /// The row of a Merge with the strongest vote for its best action.
    Favours {
        name: String,
        among: usize,
    },
    NextInPlan {
        name: String,
    },
    TriesOut {
        name: String,
    },
    /// The action comes from Did.
    Repeats,

    // What is wrong with the brain.
    EmptyBrain,
    NoAnswer,
    Overworked,
    NotWorkedOut {
        name: String,
    },
    Broken {
        name: String,
    },
    SwitchedOff {
        name: String,
    },
    Unwired {
        name: String,
    },

    // Why it does not do something.
    NeverOffered(Kind),
    LeadsNowhere {
        name: String,
    },
    ComesLater {
        rule: Rule,
        winner: Rule,
    },
    NotItsTurn {
        name: String,
    },
    Dropped {
        name: String,
        kind: Kind,
    },
    Outranked {
        name: String,
        kind: Kind,
        winner: Kind,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doing {
    /// The `voice` of an expert that the action came through.
    Worded(String),
    Deed(Deed),
    Grazing,
    Pouncing,
    /// A deed that comes from memory, and so may no longer be possible.
    Attempt(Deed),
    /// `gains` is false for a step that does not in fact lead that way.
    Approaching {
        target: Target,
        gains: bool,
    },
    Fleeing {
        target: Target,
        gains: bool,
    },
    /// Up or down a scent, which is read by the Smell at this op.
    Sniffing {
        smell: Slot,
        scent: String,
        way: Way,
    },
    /// Heading the way that the pets on this wire face.
    FallingIn(Slot),
    Wandering,
    WalkingStraight,
    Walking,
    Turning(Turn),
    Resting,
    /// It rests because its brain has given it nothing to do.
    Waiting,
}

/// The thing that a step goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The wire that carries it.
    pub slot: Slot,
    pub thing: Thing,
    pub noun: Noun,
    /// How it stands out among all that the pet knows of, if it does.
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Nearest,
    Furthest,
    Fullest,
    Emptiest,
    MostHurt,
    LeastHurt,
    /// The spot in the middle of several.
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Tree,
    Rock,
    Pet,
    Rival,
    Kin,
    Grass,
    Wall,
    Home,
    NestSquare,
    Spot,
    /// Things of several kinds.
    Thing,
    /// Actions of any kind.
    Move,
}

impl Noun {
    /// Whether it is something that a sense gives, and that can be counted and pointed at.
    pub(super) fn is_sensed(self) -> bool {
        matches!(
            self,
            Self::Tree | Self::Rock | Self::Pet | Self::Rival | Self::Kin | Self::Grass | Self::Wall
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Things {
    pub noun: Noun,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Sight,
    Hearing,
    Memory,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quality {
    Within(f64),
    Beyond(f64),
    SeesMe,
    /// Shows more than 0.
    Signalling,
    AttackedMe,
    InMyNest,
    OutsideMyNest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Hunger,
    Fear,
    Injury,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Short of the threshold, and too low to mention.
    Calm,
    /// Short of the threshold.
    Bearable,
    /// Past a threshold that is itself low.
    Slight,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Of all that the deed could be done to.
    NoneInReach(Deed),
    /// Of the things that are wired in.
    WantedOutOfReach(Deed),
    /// None of the things that are wired in is of the kind that the deed needs.
    WrongThings(Deed),
    /// Said where there is more to eat than trees, so it names the food.
    NoFoodInReach(Noun),
    /// The things that are wired in are food only to another body.
    NotItsFood(Diet),
    OwnKind,
    Unready(BreedingBar),
    PawsFull,
    AlreadyThere,
    NoFront,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    pub of: Quantity,
    pub number: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    /// Typed in place, or on a dial.
    Fixed,
    Gauge(Gauge),
    Dice,
    Clock,
    Age,
    Named(String),
}

/// What a wire carries, in brief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// Nothing, here, is "can't tell".
    Plain(Scalar),
    Things(Things),
    /// The kind of the best action, if there is one.
    Move(Option<Kind>),
    /// A value for each of these.
    Each(Things),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub row: u32,
    /// What feeds its `then`, if a wire does.
    pub then: Option<String>,
    /// The stored name of the expert that it is in, unless that is the top one.
    pub inside: Option<String>,
}
