//! `petworld tournament` and `evolve`, and what they share with `compare`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::args::SetupArgs;
use super::compare::write_study;
use super::lab_args::{EvolveArgs, LabArgs, TournamentArgs, seed_range};
use super::progress::see_through;
use super::setup::{self, Setup};
use super::{CliError, Status, printable, warn, write_json, write_json_with_rows};
use crate::brain::Brain;
use crate::files::table;
use crate::files::{self, BrainFile, Cause, FileError, WorldName, store};
use crate::lab::{
    Evolution, EvolutionConfig, Format, LabError, LeftOut, Row, Standing, Tournament, TournamentConfig,
    changes,
};
use crate::limits::{self, Limit};
use crate::sim::Revision;
use crate::text::counted;
use crate::world::{Base, Better, Goal, Scoring};

/// The brains in the world that the flags ask for. Their problems go to standard error.
pub(super) fn revision(setup: Setup, flags: &SetupArgs, args: &LabArgs) -> Result<Revision, CliError> {
    let mut revision = setup::populated(setup.world, setup.brains, flags, 1)?;
    let goal = &mut Arc::make_mut(&mut revision.world).goal;
    goal.ticks = args.ticks.unwrap_or(goal.ticks);
    if let Some(threads) = args.threads {
        // This fails only if the threads have been started already, and then they will do.
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global().ok();
    }
    setup::list_problems(&revision);
    Ok(revision)
}

/// What the scores in a table are of.
pub(super) fn heading(goal: &Goal, scoring: &Scoring) -> String {
    match scoring {
        Scoring::PassMark => goal.to_string(),
        Scoring::Measured(metric, Better::More) => {
            format!("{}, in {} ticks. More is better", metric.title(), goal.ticks)
        }
        Scoring::Measured(metric, Better::Less) => {
            format!("{}, in {} ticks. Less is better", metric.title(), goal.ticks)
        }
    }
}

pub(super) fn note_scoring(fields: &mut serde_json::Value, scoring: &Scoring) {
    if let Scoring::Measured(metric, better) = scoring {
        fields["measure"] = metric.to_string().into();
        fields["lower"] = (*better == Better::Less).into();
    }
}

pub(super) fn write_table<const N: usize>(
    headings: [&str; N],
    lines: Vec<[String; N]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let lines: Vec<[String; N]> = std::iter::once(headings.map(str::to_owned)).chain(lines).collect();
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0).min(60);
    let widths: [usize; N] = std::array::from_fn(width);
    lines.iter().try_for_each(|line| {
        let cells = line.iter().zip(widths).map(|(cell, width)| format!("{:width$}   ", printable(cell)));
        writeln!(out, "{}", cells.collect::<String>().trim_end())
    })
}

pub(super) fn tournament(args: &TournamentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let setup = &args.lab.setup;
    if setup.scale.is_some() {
        return Err(CliError::Call(
            "A tournament scales the world to its brains. Leave out --scale.".to_owned(),
        ));
    }
    let (mut brains, mut unread): (Vec<Brain>, Vec<LeftOut>) = Default::default();
    setup::warn_of_old_links(&args.brains, setup);
    for (name, brain) in files::load_entrants(args.brains.clone()) {
        match brain {
            Ok(brain) => brains.push(brain),
            Err(error) => unread.push(LeftOut { name, why: error.without_name() }),
        }
    }
    let tell = |left_out: &[LeftOut]| {
        left_out.iter().for_each(|it| warn(format_args!("Left out {}: {}", it.name, it.why)))
    };
    tell(&unread);
    if brains.len() < 2 {
        return Err(LabError::TooFewEntrants.into());
    }
    let entry = Setup::of_brains(brains, Base::Meadow.into(), setup)?;
    let seed = entry.seed;
    let field = revision(entry, &SetupArgs { pets: None, ..setup.clone() }, &args.lab)?;
    let (world, brains) =
        (field.habitat(), field.guests().iter().map(|it| Brain::clone(it.brain())).collect());
    let pets = match setup.pets {
        Some(_) if world.plan.map.is_some() => {
            return Err(CliError::Call("This world's map gives its pets. Leave out --pets.".to_owned()));
        }
        Some(pets) if pets > limits::PETS => return Err(Limit::Pets.into()),
        pets => pets.map_or(TournamentConfig::USUAL_PETS, |pets| pets as u32),
    };
    let (format, goal) = (if args.pairs { Format::Pairs } else { Format::Together }, world.plan.goal.clone());
    let seeds = seed_range(args.seeds.as_ref(), seed, format.usual_seeds());
    let mut tournament = Tournament::new(
        brains,
        TournamentConfig { world, format, pets, seeds, scoring: args.scoring.scoring() },
        args.lab.parallelism(),
    )?;
    let status = see_through(&mut tournament);
    tell(&tournament.left_out);
    let (status, league) = (status?, tournament.league());
    if args.lab.csv {
        table::write_csv(out, &Row::headings(0), tournament.rows())?;
    } else if args.lab.json {
        let left_out = [unread, tournament.left_out.clone()].concat();
        let mut fields = json!({
            "complete": status == Status::Done, "goal": goal.to_string(), "league": league, "left_out": left_out
        });
        note_scoring(&mut fields, &tournament.config().scoring);
        write_json_with_rows(out, fields, tournament.rows())?;
    } else if tournament.matches().is_empty() {
        writeln!(out, "No match was finished, so there is nothing to say yet.")?;
    } else {
        let heading = printable(&heading(&goal, &tournament.config().scoring));
        writeln!(out, "{heading}. Matches: {}.\n", tournament.matches().len())?;
        let caveats: Vec<String> = league.iter().flat_map(Standing::caveats).collect();
        let lines = league.into_iter().map(|it| {
            [
                it.rank.to_string(),
                it.name,
                it.score.to_string(),
                it.won.to_string(),
                it.drawn.to_string(),
                it.lost.to_string(),
            ]
        });
        write_table(["", "Brain", "Score (95% interval)", "Won", "Drawn", "Lost"], lines.collect(), out)?;
        for caveat in &caveats {
            writeln!(out, "{}", printable(caveat))?;
        }
    }
    Ok(status)
}

pub(super) fn evolve(args: &EvolveArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let path = std::path::absolute(&args.out).unwrap_or_else(|_| args.out.clone());
    // Checked first, so that minutes of work are not lost to a slip in the name.
    if store::exists(&path) || !path.parent().is_some_and(|folder| folder.is_dir()) {
        let trouble =
            if store::exists(&path) { "is already there" } else { "is in a folder that does not exist" };
        return Err(CliError::Call(format!("{} {trouble}. Give --out another name.", args.out.display())));
    }
    store::medium::try_folder_of(&path)
        .map_err(|error| FileError::new(args.out.display(), Cause::Unwritable(error)))?;
    let mut setup = Setup::load(std::slice::from_ref(&args.brain), &args.lab.setup)?;
    setup.brains.truncate(1);
    let seed = setup.seed;
    let founder = revision(setup, &args.lab.setup, &args.lab)?;
    setup::warn_of_old_links(args.with.as_slice(), &args.lab.setup);
    let mate = args.with.as_deref().map(files::load_brain).transpose()?.map(|file| file.brain);
    let config = EvolutionConfig { generations: args.generations, may_invent: !args.tune_only, seed, mate };
    let (made_in, mut evolution) =
        (WorldName::nearest_to(&founder.world), Evolution::new(founder, config, args.lab.parallelism())?);
    let status = see_through(&mut evolution);
    if let (Err(error), []) = (&status, evolution.scores()) {
        return Err(error.clone().into());
    }
    let champion = evolution.champion();
    let changes = changes(evolution.founder(), &champion);
    let saved = save_champion(&args.out, BrainFile::new(champion, made_in, "").bytes())?;
    // What was bred before the trouble is kept.
    let status = status.inspect_err(|_| warn(format_args!("The best so far is in {}.", saved.display())))?;
    let fields =
        json!({ "complete": status == Status::Done, "generations": evolution.scores(), "changes": changes });
    if !args.lab.json && !args.lab.csv {
        writeln!(
            out,
            "Saved {}, after {}.",
            printable(&saved.display().to_string()),
            counted(evolution.scores().len(), "generation")
        )?;
        changes.iter().try_for_each(|change| writeln!(out, "  {}", printable(change)))?;
        writeln!(out, "{}", if changes.is_empty() { "  No change made it better.\n" } else { "" })?;
    }
    match evolution.test() {
        Some(test) => write_study(test, &args.lab, fields, out)?,
        None if args.lab.json => write_json(out, &fields)?,
        None => {}
    }
    Ok(status)
}

/// The name may have been taken, or its folder lost, in the minutes that the breeding took.
fn save_champion(wanted: &Path, bytes: &[u8]) -> Result<PathBuf, CliError> {
    let spare = std::env::temp_dir().join(wanted.file_name().unwrap_or_default());
    let saved = store::medium::create(wanted, bytes).or_else(|_| store::medium::create(&spare, bytes));
    let saved = saved.map_err(|error| FileError::new(wanted.display(), Cause::Unwritable(error)))?;
    if saved != wanted {
        warn(format_args!(
            "{} can no longer be used, so the brain is in {}.",
            wanted.display(),
            saved.display()
        ));
    }
    Ok(saved)
}
