//! What the pets must do, in terms that can be counted.

use std::fmt;

use super::Tick;
use crate::limits;
use crate::text::{counted, exact_number, number_beside};

/// Something that is counted for each pet over one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Alive,
    Meals,
    Nests,
    Attacks,
    Hits,
    Thefts,
    TreeDistance,
    Straying,
    TimeAtHome,
    NestKept,
    MonstersAlive,
}

impl Score {
    pub const ALL: [Self; 11] = [
        Self::Alive,
        Self::Meals,
        Self::Nests,
        Self::Attacks,
        Self::Hits,
        Self::Thefts,
        Self::TreeDistance,
        Self::Straying,
        Self::TimeAtHome,
        Self::NestKept,
        Self::MonstersAlive,
    ];

    /// Saved in files.
    pub fn name(self) -> &'static str {
        [
            "alive",
            "meals",
            "nests",
            "attacks",
            "hits",
            "thefts",
            "tree distance",
            "straying",
            "time at home",
            "nest kept",
            "monsters alive",
        ][self as usize]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Alive => "Pets alive at the end (%)",
            Self::Meals => "Meals that a pet eats",
            Self::Nests => "Pets that finish a nest (%)",
            Self::Attacks => "Attacks that a pet makes",
            Self::Hits => "Hits that a pet takes",
            Self::Thefts => "Rocks that a pet steals",
            Self::TreeDistance => "Squares from a tree at the end",
            Self::Straying => "Furthest from home, in squares",
            Self::TimeAtHome => "Time spent at home (%)",
            Self::NestKept => "Pets with a nest at the end (%)",
            Self::MonstersAlive => "Other species alive at the end (%)",
        }
    }

    fn written_as(self, amount: f64, number: &str) -> String {
        let plural = if number == "1" { "" } else { "s" };
        match self {
            Self::Alive if amount == 0.0 => "your pet died".to_owned(),
            Self::Alive => format!("{number}% of your pets lived"),
            Self::Meals => format!("your pet ate {number} meal{plural}"),
            Self::Nests if amount == 0.0 => "no nest was finished".to_owned(),
            Self::Nests => format!("{number}% of your pets finished a nest"),
            Self::Attacks => format!("your pet attacked {number} time{plural}"),
            Self::Hits => format!("your pet was hit {number} time{plural}"),
            Self::Thefts => format!("your pet stole {number} rock{plural}"),
            Self::TreeDistance if amount.is_infinite() => "there was no tree".to_owned(),
            Self::TreeDistance => format!("your pet ended {number} square{plural} from a tree"),
            Self::Straying => format!("your pet went {number} square{plural} from home"),
            Self::TimeAtHome => format!("your pet was at home {number}% of the time"),
            Self::NestKept if amount == 0.0 => "no nest was whole at the end".to_owned(),
            Self::NestKept => format!("{number}% of your pets had a whole nest at the end"),
            Self::MonstersAlive => format!("{number}% of the others lived"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if *self == Self::AtLeast { "at least" } else { "at most" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub score: Score,
    pub bound: Bound,
    pub amount: f64,
}

impl Aim {
    pub const SURVIVE: Self = Self { score: Score::Alive, bound: Bound::AtLeast, amount: 100.0 };

    /// A sensible aim to start from, for someone who has just picked the score.
    pub fn usual(score: Score) -> Self {
        let (bound, amount) = match score {
            Score::Alive | Score::Nests | Score::NestKept => (Bound::AtLeast, 100.0),
            Score::Meals => (Bound::AtLeast, 5.0),
            Score::TimeAtHome => (Bound::AtLeast, 50.0),
            Score::Attacks | Score::Hits | Score::Thefts | Score::MonstersAlive => (Bound::AtMost, 0.0),
            Score::TreeDistance => (Bound::AtMost, 2.0),
            Score::Straying => (Bound::AtMost, 15.0),
        };
        Self { score, bound, amount }
    }

    /// What happened, for someone whose pet scored this. A near miss gets the digits that show it to be one.
    pub fn outcome_in_words(self, amount: f64) -> String {
        self.score.written_as(amount, &number_beside(amount, self.amount, 1))
    }

    pub fn is_met_by(self, amount: f64) -> bool {
        match self.bound {
            Bound::AtLeast => amount >= self.amount,
            Bound::AtMost => amount <= self.amount,
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bound, number) = (self.bound, exact_number(self.amount));
        let plural = if self.amount == 1.0 { "" } else { "s" };
        match (self.score, bound, self.amount) {
            (Score::Alive, Bound::AtLeast, 100.0) => out.write_str("Stay alive"),
            (Score::Nests, Bound::AtLeast, 100.0) => out.write_str("Finish a nest"),
            (Score::NestKept, Bound::AtLeast, 100.0) => out.write_str("Have a whole nest at the end"),
            (Score::MonstersAlive, Bound::AtMost, 0.0) => out.write_str("Outlast the monsters"),
            (Score::Hits, Bound::AtMost, 0.0) => out.write_str("Never get hit"),
            (Score::Attacks, Bound::AtMost, 0.0) => out.write_str("Never attack"),
            (Score::TimeAtHome, Bound::AtLeast, 100.0) => out.write_str("Stay at home the whole time"),
            (Score::TreeDistance, Bound::AtMost, _) => {
                write!(out, "Finish within {number} square{plural} of a tree")
            }
            (Score::Alive, ..) => write!(out, "Keep {bound} {number}% of the pets alive"),
            (Score::Nests, ..) => write!(out, "Have {bound} {number}% of the pets finish a nest"),
            (Score::NestKept, ..) => write!(out, "Have {bound} {number}% of the pets end with a whole nest"),
            (Score::MonstersAlive, ..) => write!(out, "Leave {bound} {number}% of the others alive"),
            (Score::Meals, ..) => write!(out, "Eat {bound} {number} meal{plural}"),
            (Score::Attacks, ..) => write!(out, "Attack {bound} {number} time{plural}"),
            (Score::Hits, ..) => write!(out, "Get hit {bound} {number} time{plural}"),
            (Score::Thefts, ..) => write!(out, "Steal {bound} {number} rock{plural}"),
            (Score::TreeDistance, ..) => write!(out, "End {bound} {number} square{plural} from a tree"),
            (Score::Straying, ..) => write!(out, "Go {bound} {number} square{plural} from home"),
            (Score::TimeAtHome, ..) => write!(out, "Be at home {bound} {number}% of the time"),
        }
    }
}

/// A lesson wants every aim met on every seed, from 1 up to `seeds`. The lab counts the pets that meet them.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub ticks: Tick,
    pub seeds: u64,
    pub aims: Vec<Aim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoalError {
    #[error("A goal needs from 1 to 20 aims.")]
    Aims,
    #[error("The limit for a goal is from 1 to 100,000 ticks.")]
    Ticks,
    #[error("The limit for a goal is from 1 to 100 seeds.")]
    Seeds,
}

impl Default for Goal {
    /// That of a world that states none.
    fn default() -> Self {
        Self { ticks: 2000, seeds: limits::GOAL_SEEDS, aims: vec![Aim::SURVIVE] }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let aims = self.aims.iter().map(|aim| aim.to_string().to_lowercase()).collect::<Vec<String>>();
        write!(out, "The goal for {}: {}", counted(self.ticks as usize, "tick"), aims.join(", and "))
    }
}

impl Goal {
    pub fn check(&self) -> Result<(), GoalError> {
        if !(1..=limits::GOAL_AIMS).contains(&self.aims.len()) {
            Err(GoalError::Aims)
        } else if !(1..=limits::GOAL_TICKS).contains(&self.ticks) {
            Err(GoalError::Ticks)
        } else if !(1..=limits::GOAL_SEEDS).contains(&self.seeds) {
            Err(GoalError::Seeds)
        } else {
            Ok(())
        }
    }

    /// "5 tries, each 400 ticks long".
    pub fn terms(&self) -> String {
        let ticks = counted(self.ticks as usize, "tick");
        if self.seeds == 1 {
            format!("1 try, {ticks} long")
        } else {
            format!("{} tries, each {ticks} long", self.seeds)
        }
    }
}
