//! The measures that are reckoned over a whole life, and that the dead have too.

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
            Self::Alive => "Pets alive (%)",
            Self::Meals => "Meals for each pet",
            Self::Nests => "Nests finished (%)",
            Self::Attacks => "Attacks made",
            Self::Hits => "Hits taken",
            Self::Thefts => "Rocks stolen",
            Self::TreeDistance => "Squares from a tree",
            Self::Straying => "Furthest from home",
            Self::TimeAtHome => "Time at home (%)",
            Self::NestKept => "Nests still whole (%)",
            Self::MonstersAlive => "Other species alive (%)",
        }
    }

    pub fn is_percentage(self) -> bool {
        matches!(self, Self::Alive | Self::Nests | Self::TimeAtHome | Self::NestKept | Self::MonstersAlive)
    }

    pub(super) fn written_as(self, amount: f64, number: &str) -> String {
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
