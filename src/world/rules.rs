//! The numbers that make one world differ from another.

use std::fmt;
use std::ops::RangeInclusive;

use super::Land;
use crate::language::{msg, tr};
use crate::limits;
use crate::text::{exact_number, fold, nearest, one_of};

/// Declares each rule once: its name in files, its value in the meadow, the values it allows, its title and its help.
macro_rules! rules {
    ($($rule:ident $name:ident = $meadow:literal, $numbers:ident $range:expr, $title:expr, $help:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Rules {
            pub land: Land,
            $(pub $name: f64,)*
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
                match self { $(Self::$rule => $title.text(),)* }
            }

            pub fn help(self) -> &'static str {
                match self { $(Self::$rule => $help.text(),)* }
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
    Size size = 50.0, Whole 1.0..=SIDE, msg!("a rule of the world" => "Squares a side"),
        msg!("Squares along each side of the walled ground, or of the patch where the plains start.");
    Pets pets = 10.0, Whole 0.0..=limits::PETS as f64, msg!("a rule of the world" => "Pets"),
        msg!("Pets of each brain at the start.");
    Rocks rocks = 120.0, Whole 0.0..=SQUARES, msg!("a rule of the world" => "Rocks"),
        msg!("Rocks at the start. None is ever made or lost.");
    Trees trees = 10.0, Whole 0.0..=SQUARES, msg!("a rule of the world" => "Trees"),
        msg!("Trees at the start.");
    Sight sight = 12.0, Any 0.0..=SIDE, msg!("a rule of the world" => "Sight"),
        msg!("How far a pet sees.");
    View view = 90.0, Any 0.0..=360.0, msg!("a rule of the world" => "Angle of view"),
        msg!("How wide a pet sees, in degrees.");
    Speed speed = 1.0, Any 0.0..=16.0, msg!("a rule of the world" => "Length of a step"),
        msg!("The length of a step.");
    Reach reach = 1.5, Any 0.0..=16.0, msg!("a rule of the world" => "Reach"),
        msg!("How far a pet can eat, attack, lift and drop. It sees this far all round.");
    HungerPerTick hunger_per_tick = 0.4, Any 0.0..=100.0, msg!("a rule of the world" => "Hunger per tick"),
        msg!("Hunger gained each tick.");
    Meal meal = 25.0, Any 0.0..=100.0, msg!("a rule of the world" => "Size of a meal"),
        msg!("Hunger that one meal takes off.");
    Hit hit = 10.0, Any 0.0..=1000.0, msg!("a rule of the world" => "Harm of a hit"),
        msg!("Injury from one attack.");
    Heal heal = 0.25, Any 0.0..=100.0, msg!("a rule of the world" => "Healing per tick"),
        msg!("Injury healed each tick.");
    FearRange fear_range = 8.0, Any 0.0..=SIDE, msg!("a rule of the world" => "Hearing"),
        msg!("How far a pet hears, and how near a rival must be to frighten it.");
    TreeMeals tree_meals = 10.0, Any 1.0..=1e6, msg!("a rule of the world" => "Meals on a new tree"),
        msg!("Meals on a new tree. On the plains, a random whole number up to this.");
    TreeGrowth tree_growth = 0.02, Any 0.0..=1e6, msg!("a rule of the world" => "Growth per tick"),
        msg!("Meals that a tree gains each tick.");
    TreeMax tree_max = 20.0, Any 0.0..=1e6, msg!("a rule of the world" => "Most meals on a tree"),
        msg!("Meals at which a tree stops growing.");
    TreeSpawn tree_spawn = 0.01, Any 0.0..=1e4, msg!("a rule of the world" => "New trees per tick"),
        msg!("New trees each tick, on average.");
    TreeCap tree_cap = 60.0, Whole 0.0..=SQUARES, msg!("a rule of the world" => "Most trees"),
        msg!("No tree sprouts while there are this many.");
    TreeGap tree_gap = 0.0, Any 0.0..=SIDE, msg!("a rule of the world" => "Gap between trees"),
        msg!("On the plains, no tree sprouts nearer than this to another.");
    TreeSpread tree_spread = 0.0, Any 0.0..=SIDE, msg!("a rule of the world" => "Spread of trees"),
        msg!("On the plains, a tree sprouts within this distance of another.");
    LastTree last_tree = 1.0, Whole 0.0..=1.0, msg!("a rule of the world" => "Last tree comes back"),
        msg!("At 1, a new tree grows when the last one is eaten. At 0, it does not.");
    Grass grass = 0.0, Any 0.0..=1.0, msg!("a rule of the world" => "Grassy ground"),
        msg!("The share of the squares on which grass grows, from 0 to 1. It is all grown at the start.");
    GrassMeal grass_meal = 10.0, Any 0.0..=100.0, msg!("a rule of the world" => "Size of a tuft"),
        msg!("Hunger that one tuft of grass takes off.");
    GrassRegrowth grass_regrowth = 120.0, Any 0.0..=1e6, msg!("a rule of the world" => "Time for grass to grow"),
        msg!("Ticks for a tuft to grow back, on average. Each takes from half to one and a half times this.");
    CatchChance catch_chance = 1.0, Any 0.0..=1.0, msg!("a rule of the world" => "Chance of a catch"),
        msg!("The chance that eating a pet works, from 0 to 1. A miss wastes the tick.");
    PreyMeal prey_meal = 30.0, Any 0.0..=100.0, msg!("a rule of the world" => "Size of a catch"),
        msg!("Hunger that eating one pet takes off.");
    Parents parents = 0.0, Whole 0.0..=2.0, msg!("a rule of the world" => "Parents"),
        msg!("At 0 nothing is born. At 1 a pet breeds alone. At 2 it needs a grown mate of its species in reach.");
    BirthGap birth_gap = 50.0, Whole 0.0..=1e6, msg!("a rule of the world" => "Wait to breed"),
        msg!("Ticks from starting, being born, walking in or breeding, until a pet can breed.");
    Lifespan lifespan = 0.0, Whole 0.0..=1e9, msg!("a rule of the world" => "Length of life"),
        msg!("The age at which a pet dies, in ticks. At 0, it never grows old.");
    MostPets most_pets = 2000.0, Whole 0.0..=limits::PETS as f64, msg!("a rule of the world" => "Most pets"),
        msg!("No pet is born or walks in while this many live.");
    Newcomers newcomers = 0.0, Any 0.0..=1.0, msg!("a rule of the world" => "Chance of a newcomer"),
        msg!("For each species, the chance on each tick that one pet walks in from the edge.");
    StepCost step_cost = 0.0, Any 0.0..=100.0, msg!("a rule of the world" => "Cost of a step"),
        msg!("Hunger for a step, times its length squared.");
    SightCost sight_cost = 0.0, Any 0.0..=100.0, msg!("a rule of the world" => "Cost of sight"),
        msg!("Hunger for a tick, times how far the pet sees.");
    ScentSpread scent_spread = 0.5, Any 0.0..=1.0, msg!("a rule of the world" => "Spread of scent"),
        msg!("The share of its scent that a square gives to its eight neighbours on each tick, from 0 to 1.");
    ScentFade scent_fade = 0.1, Any 0.0..=1.0, msg!("a rule of the world" => "Fading of scent"),
        msg!("The share of its scent that a square loses on each tick, from 0 to 1.");
    HomeGap home_gap = 7.0, Whole 0.0..=SIDE, msg!("a rule of the world" => "Gap between homes"),
        msg!("How far apart homes start. At 0, pets start anywhere and any number fit.");
    SharedHome shared_home = 0.0, Whole 0.0..=1.0, msg!("a rule of the world" => "One home to a kind"),
        msg!("At 1, all the pets of a species have one home, and start there.");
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
            Self::Start => tr!("heading over some rules of the world" => "Start"),
            Self::Bodies => tr!("heading over some rules of the world" => "Bodies"),
            Self::Trees => tr!("heading over some rules of the world" => "Trees"),
            Self::Grass => tr!("heading over some rules of the world" => "Grass"),
            Self::Hunting => tr!("heading over some rules of the world" => "Hunting"),
            Self::Births => tr!("heading over some rules of the world" => "Births"),
            Self::Scent => tr!("heading over some rules of the world" => "Scent"),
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
    Unknown { name: String, guess: Option<String> },
    OutOfRange { rule: Rule, value: f64 },
}

impl fmt::Display for RuleError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Unknown { name, guess } => {
                let advice = match guess {
                    Some(word) => tr!("Did you mean \"{word}\"?", word),
                    None => tr!("Choose from {names}.", names = one_of(Rule::ALL.iter().map(|it| it.name()))),
                };
                tr!("There is no rule called \"{name}\". {advice}", name, advice)
            }
            Self::OutOfRange { rule, value } => tr!(
                "The limit for \"{rule}\" is {range}, so it cannot be {value}.",
                rule = rule.name(),
                range = rule.range_in_words(),
                value = exact_number(*value),
            ),
        })
    }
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
        let (min, max) = range.into_inner();
        match numbers {
            Numbers::Whole => tr!("a whole number from {min} to {max}", min, max),
            Numbers::Any => tr!("a number from {min} to {max}", min, max),
        }
    }
}
