//! The numbers that make one world differ from another.

use std::ops::RangeInclusive;

use super::Land;
use crate::limits;
use crate::text::{did_you_mean, exact_number, fold, nearest, one_of};

/// Declares each rule once: its name in files, its title on screen, its value in the meadow, the values it allows and its help.
macro_rules! rules {
    ($($rule:ident $name:ident $title:literal = $meadow:literal, $numbers:ident $range:expr, $help:literal;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Rules {
            pub land: Land,
            $(#[doc = $help] pub $name: f64,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $($rule,)*
        }

        impl Rules {
            pub const MEADOW: Self = Self { land: Land::Meadow, $($name: $meadow,)* };

            pub fn get(&self, rule: Rule) -> f64 {
                match rule { $(Rule::$rule => self.$name,)* }
            }

            pub(super) fn set(&mut self, rule: Rule, value: f64) {
                match rule { $(Rule::$rule => self.$name = value,)* }
            }
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => stringify!($name),)* }
            }

            pub fn title(self) -> &'static str {
                match self { $(Self::$rule => $title,)* }
            }

            pub fn help(self) -> &'static str {
                match self { $(Self::$rule => $help,)* }
            }

            fn allowed(self) -> (Numbers, RangeInclusive<f64>) {
                match self { $(Self::$rule => (Numbers::$numbers, $range),)* }
            }
        }
    };
}

const SIDE: f64 = limits::WORLD_SIDE as f64;
const SQUARES: f64 = SIDE * SIDE;

rules! {
    Size size "Squares a side" = 50.0, Whole 1.0..=SIDE, "Squares along each side of the walled ground, or of the patch where the plains start.";
    Pets pets "Pets" = 10.0, Whole 0.0..=limits::PETS as f64, "Pets of each brain at the start.";
    Rocks rocks "Rocks" = 120.0, Whole 0.0..=SQUARES, "Rocks at the start. None is ever made or lost.";
    Trees trees "Trees" = 10.0, Whole 0.0..=SQUARES, "Trees at the start.";
    Sight sight "Sight" = 12.0, Any 0.0..=SIDE, "How far a pet sees.";
    View view "Angle of view" = 90.0, Any 0.0..=360.0, "How wide a pet sees, in degrees.";
    Speed speed "Length of a step" = 1.0, Any 0.0..=16.0, "The length of a step.";
    Reach reach "Reach" = 1.5, Any 0.0..=16.0, "How far a pet can eat, attack, lift and drop. It sees this far all round.";
    HungerPerTick hunger_per_tick "Hunger per tick" = 0.4, Any 0.0..=100.0, "Hunger gained each tick.";
    Meal meal "Size of a meal" = 25.0, Any 0.0..=100.0, "Hunger that one meal takes off.";
    Hit hit "Harm of a hit" = 10.0, Any 0.0..=1000.0, "Injury from one attack.";
    Heal heal "Healing per tick" = 0.25, Any 0.0..=100.0, "Injury healed each tick.";
    FearRange fear_range "Hearing" = 8.0, Any 0.0..=SIDE, "How far a pet hears, and how near a rival must be to frighten it.";
    TreeMeals tree_meals "Meals on a new tree" = 10.0, Any 1.0..=1e6, "Meals on a new tree. On the plains, a random whole number up to this.";
    TreeGrowth tree_growth "Growth per tick" = 0.02, Any 0.0..=1e6, "Meals that a tree gains each tick.";
    TreeMax tree_max "Most meals on a tree" = 20.0, Any 0.0..=1e6, "Meals at which a tree stops growing.";
    TreeSpawn tree_spawn "New trees per tick" = 0.01, Any 0.0..=1e4, "New trees each tick, on average.";
    TreeCap tree_cap "Most trees" = 60.0, Whole 0.0..=SQUARES, "No tree sprouts while there are this many.";
    TreeGap tree_gap "Gap between trees" = 0.0, Any 0.0..=SIDE, "On the plains, no tree sprouts nearer than this to another.";
    TreeSpread tree_spread "Spread of trees" = 0.0, Any 0.0..=SIDE, "On the plains, a tree sprouts within this distance of another.";
    LastTree last_tree "Last tree comes back" = 1.0, Whole 0.0..=1.0, "At 1, a new tree grows when the last one is eaten. At 0, it does not.";
    Grass grass "Grassy ground" = 0.0, Any 0.0..=1.0, "The share of the squares on which grass grows, from 0 to 1. It is all grown at the start.";
    GrassMeal grass_meal "Size of a tuft" = 10.0, Any 0.0..=100.0, "Hunger that one tuft of grass takes off.";
    GrassRegrowth grass_regrowth "Time for grass to grow" = 120.0, Any 0.0..=1e6, "Ticks for a tuft to grow back, on average. Each takes from half to one and a half times this.";
    CatchChance catch_chance "Chance of a catch" = 1.0, Any 0.0..=1.0, "The chance that eating a pet works, from 0 to 1. A miss wastes the tick.";
    PreyMeal prey_meal "Size of a catch" = 30.0, Any 0.0..=100.0, "Hunger that eating one pet takes off.";
    Parents parents "Parents" = 0.0, Whole 0.0..=2.0, "At 0 nothing is born. At 1 a pet breeds alone. At 2 it needs a grown mate of its species in reach.";
    BirthGap birth_gap "Wait to breed" = 50.0, Whole 0.0..=1e6, "Ticks from starting, being born, walking in or breeding, until a pet can breed.";
    Lifespan lifespan "Length of life" = 0.0, Whole 0.0..=1e9, "The age at which a pet dies, in ticks. At 0, it never grows old.";
    MostPets most_pets "Most pets" = 2000.0, Whole 0.0..=limits::PETS as f64, "No pet is born or walks in while this many live.";
    Newcomers newcomers "Chance of a newcomer" = 0.0, Any 0.0..=1.0, "For each species, the chance on each tick that one pet walks in from the edge.";
    StepCost step_cost "Cost of a step" = 0.0, Any 0.0..=100.0, "Hunger for a step, times its length squared.";
    SightCost sight_cost "Cost of sight" = 0.0, Any 0.0..=100.0, "Hunger for a tick, times how far the pet sees.";
    ScentSpread scent_spread "Spread of scent" = 0.5, Any 0.0..=1.0, "The share of its scent that a square gives to its eight neighbours on each tick, from 0 to 1.";
    ScentFade scent_fade "Fading of scent" = 0.1, Any 0.0..=1.0, "The share of its scent that a square loses on each tick, from 0 to 1.";
    HomeGap home_gap "Gap between homes" = 7.0, Whole 0.0..=SIDE, "How far apart homes start. At 0, pets start anywhere and any number fit.";
    SharedHome shared_home "One home to a kind" = 0.0, Whole 0.0..=1.0, "At 1, all the pets of a species have one home, and start there.";
}

impl Rules {
    pub(super) fn half_view_cosine(&self) -> f64 {
        libm::cos((self.view / 2.0).to_radians())
    }

    pub fn has_births(&self) -> bool {
        self.parents > 0.0
    }

    pub fn needs_mates(&self) -> bool {
        self.parents > 1.0
    }

    /// Whether new pets come, by birth or from the edge.
    pub fn has_turnover(&self) -> bool {
        self.has_births() || self.newcomers > 0.0
    }

    pub fn shares_homes(&self) -> bool {
        self.shared_home > 0.0
    }

    /// The meadow made kind, so that the obvious first brain lives.
    pub const GARDEN: Self = Self {
        size: 18.0,
        pets: 1.0,
        rocks: 0.0,
        trees: 8.0,
        view: 360.0,
        tree_spawn: 0.05,
        tree_cap: 12.0,
        ..Self::MEADOW
    };

    pub const PLAINS: Self = Self {
        land: Land::Plains,
        pets: 5.0,
        rocks: 80.0,
        trees: 16.0,
        view: 360.0,
        reach: 2.0,
        meal: 100.0,
        tree_growth: 0.0,
        tree_spawn: 0.0,
        tree_gap: 4.0,
        tree_spread: 12.0,
        ..Self::MEADOW
    };

    /// Grass from wall to wall, and pets that breed.
    pub const FIELD: Self = Self {
        land: Land::Field,
        pets: 100.0,
        rocks: 0.0,
        trees: 0.0,
        sight: 3.0,
        view: 360.0,
        hunger_per_tick: 1.0,
        fear_range: 3.0,
        tree_spawn: 0.0,
        last_tree: 0.0,
        grass: 1.0,
        catch_chance: 0.3,
        parents: 1.0,
        home_gap: 0.0,
        ..Self::MEADOW
    };

    pub const WOODS: Self = Self { newcomers: 0.01, ..Self::FIELD };
}

/// The rules that are about one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleGroup {
    Start,
    Bodies,
    Trees,
    Grass,
    Hunting,
    Births,
    Scent,
}

impl RuleGroup {
    pub const ALL: [Self; 7] =
        [Self::Bodies, Self::Trees, Self::Grass, Self::Hunting, Self::Births, Self::Scent, Self::Start];

    pub fn title(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Bodies => "Bodies",
            Self::Trees => "Trees",
            Self::Grass => "Grass",
            Self::Hunting => "Hunting",
            Self::Births => "Births",
            Self::Scent => "Scent",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    Whole,
    Any,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RuleError {
    #[error("There is no rule called \"{name}\". {}", did_you_mean(guess, &Rule::list()))]
    Unknown { name: String, guess: Option<String> },
    #[error("The limit for \"{}\" is {}, so it cannot be {}.", rule.name(), rule.range_in_words(), exact_number(*value))]
    OutOfRange { rule: Rule, value: f64 },
}

impl Rule {
    pub fn named(name: &str) -> Result<Self, RuleError> {
        let wanted = fold(name).replace([' ', '-'], "_");
        Self::ALL.iter().copied().find(|rule| rule.name() == wanted).ok_or_else(|| {
            let guess = nearest(name, Self::ALL.iter().map(|rule| rule.name()));
            RuleError::Unknown { name: name.to_owned(), guess }
        })
    }

    pub(super) fn check(self, value: f64) -> Result<f64, RuleError> {
        let (numbers, range) = self.allowed();
        if range.contains(&value) && (numbers == Numbers::Any || value.fract() == 0.0) {
            Ok(value)
        } else {
            Err(RuleError::OutOfRange { rule: self, value })
        }
    }

    /// Whether it says how the world starts, and not how it runs.
    pub fn lays_out(self) -> bool {
        matches!(
            self,
            Self::Size
                | Self::Pets
                | Self::Rocks
                | Self::Trees
                | Self::Grass
                | Self::HomeGap
                | Self::SharedHome
        )
    }

    pub fn group(self) -> RuleGroup {
        use Rule::*;
        match self {
            Size | Pets | Rocks | HomeGap | SharedHome => RuleGroup::Start,
            Sight | View | Speed | Reach | HungerPerTick | FearRange | StepCost | SightCost => {
                RuleGroup::Bodies
            }
            Trees | Meal | TreeMeals | TreeGrowth | TreeMax | TreeSpawn | TreeCap | TreeGap | TreeSpread
            | LastTree => RuleGroup::Trees,
            Grass | GrassMeal | GrassRegrowth => RuleGroup::Grass,
            Hit | Heal | CatchChance | PreyMeal => RuleGroup::Hunting,
            Parents | BirthGap | Lifespan | MostPets | Newcomers => RuleGroup::Births,
            ScentSpread | ScentFade => RuleGroup::Scent,
        }
    }

    /// Whether it has any effect on this sort of land.
    pub fn applies_to(self, land: Land) -> bool {
        match self {
            Self::TreeGap | Self::TreeSpread => land == Land::Plains,
            Self::View => land.has_facing(),
            _ => true,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        self.allowed().1
    }

    /// Whether it is only on, at 1, or off, at 0.
    pub fn is_a_switch(self) -> bool {
        self.is_whole() && self.range() == (0.0..=1.0)
    }

    pub fn is_whole(self) -> bool {
        self.allowed().0 == Numbers::Whole
    }

    pub fn range_in_words(self) -> String {
        let (numbers, range) = self.allowed();
        let number = if numbers == Numbers::Whole { "whole number" } else { "number" };
        format!("a {number} from {} to {}", range.start(), range.end())
    }

    fn list() -> String {
        format!("Choose from {}.", one_of(Self::ALL.iter().map(|rule| rule.name())))
    }
}
