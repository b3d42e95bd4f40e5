//! The one list of what can be graphed, traced, aimed at and tested. Scripts and files rely on the names.

use std::fmt;
use std::str::FromStr;

use super::Score;
use crate::language::{localised, tr};
use crate::text::{fold, nearest, one_of, squeeze};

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
    Unknown {
        name: String,
        guess: Option<String>,
    },
    /// A wire or a dial that no brain has.
    NotInBrain {
        measure: Measure,
        guess: Option<Measure>,
    },
    NotAPath(String),
    NotACondition(String),
}

impl fmt::Display for MeasureError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Unknown { name, guess } => {
                let fixed = Measure::fixed().map(|measure| measure.to_string());
                let names = one_of(fixed.chain(["wire:PATH", "dial:NAME"].map(str::to_owned)));
                no_such_measure(name, guess.as_ref(), tr!("Use {names}.", names))
            }
            Self::NotInBrain { measure, guess } => {
                let otherwise = match measure {
                    Measure::Wire(_) => tr!("Run {command} to see the wires that there are.", command = "inspect"),
                    _ => tr!("Name one of the brain's dials.").to_owned(),
                };
                no_such_measure(measure, guess.as_ref(), otherwise)
            }
            Self::NotAPath(typed) => tr!(
                "\"{typed}\" does not name a wire. Write it as {command} does, such as {example}.",
                typed,
                command = "inspect",
                example = "wire:9/14",
            ),
            Self::NotACondition(typed) => tr!(
                "\"{typed}\" does not say what to wait for. Write it like \"{example}\" or \"{other_example}\".",
                typed,
                example = "until nests>=100",
                other_example = "until piles<=5",
            ),
        })
    }
}

fn no_such_measure<T: fmt::Display>(name: T, guess: Option<T>, otherwise: String) -> String {
    let advice = guess.map_or(otherwise, |word| tr!("Did you mean \"{word}\"?", word));
    tr!("There is no measure called \"{name}\". {advice}", name, advice)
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
            Self::Count => tr!("a measure, on a graph" => "Living pets"),
            Self::Hunger => tr!("a measure, on a graph" => "Hunger"),
            Self::Fear => tr!("a measure, on a graph" => "Fear"),
            Self::Injury => tr!("a measure, on a graph" => "Injury"),
            Self::X => tr!("a measure, on a graph" => "Squares across"),
            Self::Y => tr!("a measure, on a graph" => "Squares down"),
            Self::Score(score) => score.title(),
            Self::Wire(_) => return self.to_string(),
            Self::Dial(name) => &localised(name),
            Self::Spacing => tr!("a measure, on a graph" => "Squares to the nearest of its kind"),
            Self::Order => tr!("a measure, on a graph" => "Facing one way (0 to 1)"),
            Self::Trees => tr!("a measure, on a graph" => "Trees"),
            Self::Food => tr!("a measure, on a graph" => "Meals on the trees"),
            Self::Piles => tr!("a measure, on a graph" => "Piles of rocks"),
            Self::Born => tr!("a measure, on a graph" => "Babies born"),
            Self::Eaten => tr!("a measure, on a graph" => "Pets eaten"),
            Self::Age => tr!("a measure, on a graph" => "Age"),
            Self::Speed => tr!("a measure, on a graph" => "Speed"),
            Self::Sight => tr!("a measure, on a graph" => "Sight"),
            Self::Grass => tr!("a measure, on a graph" => "Tufts of grass"),
            Self::Shows => tr!("a measure, on a graph" => "Glow (0 to 100)"),
        };
        title.to_owned()
    }
}

/// As it is typed, in every language.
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
    let names: Vec<String> = Measure::fixed().map(|measure| measure.to_string()).collect();
    let guess = match typed.split_once(':') {
        Some((sort, part)) => nearest(sort, ["wire", "dial"]).map(|sort| format!("{sort}:{part}")),
        None => nearest(typed, names.iter().map(String::as_str)),
    };
    MeasureError::Unknown { name: typed.to_owned(), guess }
}
