//! The one list of what can be graphed, traced, aimed at and tested. Scripts and files rely on the names.

use std::fmt;
use std::str::FromStr;

use super::Score;
use crate::text::{did_you_mean, fold, nearest, one_of, squeeze};

/// One number for a species or a pet at a tick, or nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Count,
    Hunger,
    Fear,
    Injury,
    X,
    Y,
    Score(Score),
    /// The ids of the nodes from the top expert down.
    Wire(Vec<u32>),
    Dial(String),
    Spacing,
    Order,
    Trees,
    Food,
    Piles,
    Born,
    Eaten,
    Age,
    Speed,
    Sight,
    Grass,
    Shows,
}

/// What a measure's value belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Pet,
    Species,
    World,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeasureError {
    #[error("There is no measure called \"{name}\". {advice}")]
    Unknown { name: String, advice: String },
    #[error("\"{0}\" does not name a wire. Write it as inspect does, such as wire:9/14.")]
    NotAPath(String),
    #[error(
        "\"{0}\" does not say what to wait for. Write it like \"until nests>=100\" or \"until piles<=5\"."
    )]
    NotACondition(String),
}

impl Measure {
    /// All but those that name a part of a brain.
    pub fn fixed() -> impl Iterator<Item = Self> {
        let of_pets = [Self::Count, Self::Hunger, Self::Fear, Self::Injury];
        let of_places = [Self::X, Self::Y, Self::Spacing, Self::Order, Self::Trees, Self::Food, Self::Piles];
        let of_life = [Self::Grass, Self::Born, Self::Eaten, Self::Age, Self::Speed, Self::Sight];
        of_pets
            .into_iter()
            .chain(Score::ALL.map(Self::Score))
            .chain(of_places)
            .chain(of_life)
            .chain([Self::Shows])
    }

    pub fn owner(&self) -> Owner {
        match self {
            Self::Trees | Self::Food | Self::Piles | Self::Grass | Self::Score(Score::MonstersAlive) => {
                Owner::World
            }
            Self::Count | Self::Order | Self::Born | Self::Eaten => Owner::Species,
            Self::Hunger | Self::Fear | Self::Injury | Self::X | Self::Y | Self::Spacing => Owner::Pet,
            Self::Score(_)
            | Self::Wire(_)
            | Self::Dial(_)
            | Self::Age
            | Self::Speed
            | Self::Sight
            | Self::Shows => Owner::Pet,
        }
    }

    /// For an axis. A wire has a better one in its brain.
    pub fn title(&self) -> String {
        let title = match self {
            Self::Count => "Living pets",
            Self::Hunger => "Hunger",
            Self::Fear => "Fear",
            Self::Injury => "Injury",
            Self::X => "Squares across",
            Self::Y => "Squares down",
            Self::Score(score) => score.title(),
            Self::Wire(_) => return self.to_string(),
            Self::Dial(name) => name,
            Self::Spacing => "Squares to the nearest of its kind",
            Self::Order => "Facing one way (0 to 1)",
            Self::Trees => "Trees",
            Self::Food => "Meals on the trees",
            Self::Piles => "Piles of rocks",
            Self::Born => "Babies born",
            Self::Eaten => "Pets eaten",
            Self::Age => "Age",
            Self::Speed => "Speed",
            Self::Sight => "Sight",
            Self::Grass => "Tufts of grass",
            Self::Shows => "Glow (0 to 100)",
        };
        title.to_owned()
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Count => "count",
            Self::Hunger => "hunger",
            Self::Fear => "fear",
            Self::Injury => "injury",
            Self::X => "x",
            Self::Y => "y",
            Self::Score(score) => score.name(),
            Self::Wire(path) => {
                return write!(out, "wire:{}", Vec::from_iter(path.iter().map(u32::to_string)).join("/"));
            }
            Self::Dial(name) => return write!(out, "dial:{name}"),
            Self::Spacing => "spacing",
            Self::Order => "order",
            Self::Trees => "trees",
            Self::Food => "food",
            Self::Piles => "piles",
            Self::Born => "born",
            Self::Eaten => "eaten",
            Self::Age => "age",
            Self::Speed => "speed",
            Self::Sight => "sight",
            Self::Grass => "grass",
            Self::Shows => "shows",
        })
    }
}

impl FromStr for Measure {
    type Err = MeasureError;

    fn from_str(typed: &str) -> Result<Self, MeasureError> {
        let (sort, part) = typed.split_once(':').unwrap_or_default();
        match fold(sort).as_str() {
            "wire" => {
                let path: Result<Vec<u32>, _> = part.split('/').map(|id| id.trim().parse()).collect();
                path.map(Self::Wire).map_err(|_| MeasureError::NotAPath(typed.to_owned()))
            }
            "dial" => Ok(Self::Dial(squeeze(part))),
            _ => {
                let name = fold(&typed.replace('_', " "));
                Self::fixed().find(|measure| measure.to_string() == name).ok_or_else(|| unknown(typed))
            }
        }
    }
}

fn unknown(typed: &str) -> MeasureError {
    let mut names: Vec<String> = Measure::fixed().map(|measure| measure.to_string()).collect();
    let guess = match typed.split_once(':') {
        Some((sort, part)) => nearest(sort, ["wire", "dial"]).map(|sort| format!("{sort}:{part}")),
        None => nearest(typed, names.iter().map(String::as_str)),
    };
    names.extend(["wire:PATH".to_owned(), "dial:NAME".to_owned()]);
    let advice = did_you_mean(&guess, &format!("Use {}.", one_of(names)));
    MeasureError::Unknown { name: typed.to_owned(), advice }
}
