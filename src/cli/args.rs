//! The commands and flags. Scripts rely on them, so they are only ever added to.

use clap::{Parser, Subcommand};

use super::lab_args::{CompareArgs, EvolveArgs, TournamentArgs};
use super::{PathOrName, language_flag};
use crate::files::built_in;
use crate::language::tr;
use crate::world::Measure;

const EXAMPLES: &str = "Examples:
  petworld                               Open the editor
  petworld pip.ron --world wilds         Open a brain among the monsters
  petworld run classic --ticks 2000      Run a world with no window
  petworld trace forager --measure fear  Print a measure, tick by tick
  petworld compare forager classic       Find which brain does better
  petworld sentences careful             Read a brain in English";

fn names_and_examples() -> String {
    let (brains, worlds): (Vec<&str>, Vec<&str>) =
        (built_in::brain_names().collect(), built_in::world_names().collect());
    let lines = |names: &[&str]| Vec::from_iter(names.chunks(9).map(|line| line.join(", "))).join(",\n  ");
    format!("Built-in brains:\n  {}\n\nBuilt-in worlds:\n  {}\n\n{EXAMPLES}", lines(&brains), lines(&worlds))
}

/// Wire a brain, and watch pets live by it.
///
/// A BRAIN or a WORLD is a path or the name of a built-in one, and a project will do for either.
#[derive(Parser)]
#[command(name = "petworld", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, after_long_help = names_and_examples())]
#[command(arg = language_flag::declaration())]
pub(super) struct Args {
    /// `language_flag` reads it.
    #[arg(skip)]
    pub language: Option<crate::language::Language>,
    /// A project, a brain, a world, a recording, a lesson, a hand-in or a link to open in the editor
    pub file: Option<PathOrName>,
    #[command(flatten)]
    pub setup: SetupArgs,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the problems in projects, brains, worlds, recordings and lessons
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathOrName>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a file as the editor would save it
    Fmt { file: PathOrName },
    /// Run a world and print how each species fared
    Run {
        #[command(flatten)]
        run: RunArgs,
        /// How long to run
        #[arg(long, value_name = "N", default_value_t = 5000)]
        ticks: u64,
    },
    /// Print measures tick by tick
    Trace(TraceArgs),
    /// Print the value on every wire of one pet
    Inspect(MomentArgs),
    /// Print one pet's decision in words
    Explain(MomentArgs),
    /// Run each brain alone on the same seeds, and say which is better
    Compare(CompareArgs),
    /// Run the brains against each other, and print a league table
    Tournament(TournamentArgs),
    /// Breed a better brain
    Evolve(EvolveArgs),
    /// Judge a brain against a lesson's goal
    Judge(JudgeArgs),
    /// Print a link that opens a project, or a lesson
    Link(LinkArgs),
    /// Print a brain as English sentences
    Sentences {
        brain: PathOrName,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub(super) struct TraceArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// How long to run
    #[arg(long, value_name = "N", default_value_t = 5000)]
    pub ticks: u64,
    /// What to measure, such as hunger, count, meals, piles, wire:9/14 or dial:Bravery; repeat it for more
    #[arg(long, value_name = "NAME", required = true)]
    pub measure: Vec<Measure>,
    /// Print a row on every Nth tick
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub every: u64,
    /// Measure this one pet, counting from 0, in place of each species
    #[arg(long, value_name = "P")]
    pub pet: Option<u32>,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(clap::Args)]
pub(super) struct JudgeArgs {
    /// A lesson's file, or the name of a built-in one, such as walk
    pub lesson: PathOrName,
    pub brain: PathOrName,
    /// Judge the extra challenge
    #[arg(long)]
    pub extra: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub(super) struct LinkArgs {
    /// A project, a brain or a lesson
    pub file: PathOrName,
    /// The address of your copy of the Petworld site
    #[arg(long, value_name = "ADDRESS")]
    pub site: String,
    /// Make a shorter link, which a release 1 site cannot open
    #[arg(long)]
    pub short: bool,
    /// Have it show the world without the editor
    #[arg(long)]
    pub world_alone: bool,
    #[command(flatten)]
    pub setup: SetupArgs,
}

#[derive(clap::Args)]
pub(super) struct MomentArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// The tick to look at; 0 is the first decision
    #[arg(long, value_name = "T", default_value_t = 0)]
    pub tick: u64,
    /// The pet to look at, counting from 0
    #[arg(long, value_name = "P", default_value_t = 0)]
    pub pet: u32,
}

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// One brain for each species
    #[arg(required = true, value_name = "BRAIN")]
    pub brains: Vec<PathOrName>,
    #[command(flatten)]
    pub setup: SetupArgs,
    /// How many threads to think on; the result is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Default, PartialEq, clap::Args)]
pub(super) struct SetupArgs {
    /// The world to live in [default: a project's own, or meadow]
    #[arg(long, value_name = "WORLD")]
    pub world: Option<PathOrName>,
    /// The same seed always gives the same run [default: a project's own, or 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many pets of each brain, whatever the scale
    #[arg(long, value_name = "N")]
    pub pets: Option<u64>,
    /// Change a rule of the world, such as sight=20
    #[arg(long, value_name = "RULE=VALUE", value_parser = assignment)]
    pub set: Vec<(String, f64)>,
    /// Set a dial in every brain that has it
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub dial: Vec<(String, f64)>,
    /// K times the area and all that is in it
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    pub scale: Option<f64>,
}

pub(super) fn finite(text: &str) -> Result<f64, String> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    number.ok_or_else(|| tr!("\"{text}\" is not a finite number. Use one such as 2.5.", text))
}

fn positive(text: &str) -> Result<f64, String> {
    Some(finite(text)?).filter(|number| *number > 0.0).ok_or_else(|| tr!("Use a number above 0.").to_owned())
}

fn assignment(text: &str) -> Result<(String, f64), String> {
    let (name, value) = text.rsplit_once('=').ok_or(tr!("Write a name, then =, then a number."))?;
    Ok((name.to_owned(), finite(value)?))
}
