//! Why the lab could not start a job, or finish one.

use crate::brain::EditError;
use crate::language::{localised, tr};
use crate::limits::Limit;
use crate::text::exact_number;
use crate::world::{MeasureError, Rule, RuleError, StartError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LabError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Measure(#[from] MeasureError),
    #[error("{}", tr!(
        "The goal names the species \"{name}\", and this world has none of that name. Add it, or change the goal.",
        name = localised(.0),
    ))]
    UnknownSpecies(String),
    #[error("{}", tr!(
        "\"{name}\" is swept twice. Choose something else for the second sweep.",
        name = localised(.0),
    ))]
    SweptTwice(String),
    #[error("{}", tr!(
        "\"{name}\" passes the limit of 10,000,000 steps of work in one tick. Give it shorter rankings or fewer nodes.",
        name = localised(.0),
    ))]
    Overworked(String),
    #[error("{}", tr!(
        "The memories of \"{name}\" pass the limit of 2 GiB. Give it shorter memories.",
        name = localised(.0),
    ))]
    Overloaded(String),
    #[error("{}", tr!("A tournament needs at least two brains that can run. Add some more."))]
    TooFewEntrants,
    #[error("{}", too_few_places(*places, *wanted))]
    TooFewPlaces { places: usize, wanted: usize },
    #[error("{}", unknown_target(name, guess.as_deref()))]
    UnknownTarget { name: String, guess: Option<String> },
    /// A sweep was set up for a brain that is no longer taking part.
    #[error("{}", tr!(
        "There is no dial or rule called \"{name}\". Tick a brain that has it, or try something else.",
        name = localised(.0),
    ))]
    NoBrainHasDial(String),
    #[error("{}", tr!(
        "The dial \"{name}\" goes from {min} to {max}, so it cannot be {value}.",
        name = localised(name),
        min = exact_number(*min),
        max = exact_number(*max),
        value = exact_number(*value),
    ))]
    OffTheDial { name: String, min: f64, max: f64, value: f64 },
    #[error("{}", tr!("This world's map gives its size and all that is in it. Sweep another rule."))]
    FixedByMap,
}

fn too_few_places(places: usize, wanted: usize) -> String {
    let advice = match places {
        2.. => tr!("Play in pairs, or choose a world with no map."),
        _ => tr!("Choose a world with no map."),
    };
    tr!(
        "This world's map has starting places for {places}, and each match needs {wanted}. {advice}",
        places,
        wanted,
        advice,
    )
}

fn unknown_target(name: &str, guess: Option<&str>) -> String {
    let advice = match guess {
        Some(word) => tr!("Did you mean \"{word}\"?", word),
        None => tr!("Name one of the brain's dials, or a rule such as {rule}.", rule = Rule::Sight.name()),
    };
    tr!("There is no dial or rule called \"{name}\". {advice}", name, advice)
}
