//! The measures that are reckoned over a whole life, and that the dead have too.

use crate::language::{tr, tr_n};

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
        match self {
            Self::Alive => "alive",
            Self::Meals => "meals",
            Self::Nests => "nests",
            Self::Attacks => "attacks",
            Self::Hits => "hits",
            Self::Thefts => "thefts",
            Self::TreeDistance => "tree distance",
            Self::Straying => "straying",
            Self::TimeAtHome => "time at home",
            Self::NestKept => "nest kept",
            Self::MonstersAlive => "monsters alive",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Alive => tr!("Pets alive (%)"),
            Self::Meals => tr!("Meals for each pet"),
            Self::Nests => tr!("Nests finished (%)"),
            Self::Attacks => tr!("Attacks made"),
            Self::Hits => tr!("Hits taken"),
            Self::Thefts => tr!("Rocks stolen"),
            Self::TreeDistance => tr!("Squares from a tree"),
            Self::Straying => tr!("Furthest from home"),
            Self::TimeAtHome => tr!("Time at home (%)"),
            Self::NestKept => tr!("Nests still whole (%)"),
            Self::MonstersAlive => tr!("Other species alive (%)"),
        }
    }

    pub fn is_percentage(self) -> bool {
        matches!(self, Self::Alive | Self::Nests | Self::TimeAtHome | Self::NestKept | Self::MonstersAlive)
    }

    /// `count` is the amount as it is to be written.
    pub(super) fn written_as(self, amount: f64, count: &str) -> String {
        match self {
            Self::Alive if amount == 0.0 => tr!("your pet died").to_owned(),
            Self::Alive => tr!("{percent}% of your pets lived", percent = count),
            Self::Meals => tr_n!("your pet ate {count} meal", "your pet ate {count} meals", count),
            Self::Nests if amount == 0.0 => tr!("no nest was finished").to_owned(),
            Self::Nests => tr!("{percent}% of your pets finished a nest", percent = count),
            Self::Attacks => {
                tr_n!("your pet attacked {count} time", "your pet attacked {count} times", count)
            }
            Self::Hits => tr_n!("your pet was hit {count} time", "your pet was hit {count} times", count),
            Self::Thefts => tr_n!("your pet stole {count} rock", "your pet stole {count} rocks", count),
            Self::TreeDistance if amount.is_infinite() => tr!("there was no tree").to_owned(),
            Self::TreeDistance => tr_n!(
                "your pet ended {count} square from a tree",
                "your pet ended {count} squares from a tree",
                count
            ),
            Self::Straying => tr_n!(
                "your pet went {count} square from home",
                "your pet went {count} squares from home",
                count
            ),
            Self::TimeAtHome => tr!("your pet was at home {percent}% of the time", percent = count),
            Self::NestKept if amount == 0.0 => tr!("no nest was whole at the end").to_owned(),
            Self::NestKept => tr!("{percent}% of your pets had a whole nest at the end", percent = count),
            Self::MonstersAlive => tr!("{percent}% of the others lived", percent = count),
        }
    }
}
