//! `petworld tournament` and `evolve`, and what they share with `compare`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;

use super::args::SetupArgs;
use super::columns::write_table;
use super::compare::write_study;
use super::lab_args::{EvolveArgs, LabArgs, TournamentArgs, seed_range};
use super::progress::see_through;
use super::setup::{self, Setup};
use super::{CliError, Status, language_flag, printable, warn, write_json, write_json_with_rows};
use crate::brain::Brain;
use crate::files::table;
use crate::files::{self, BrainFile, Cause, FileError, WorldName, store};
use crate::lab::{
    Evolution, EvolutionConfig, Format, LabError, LeftOut, Row, Standing, Tournament, TournamentConfig, Why,
    changes,
};
use crate::language::{Language, localised, tr, tr_n};
use crate::limits::{self, Limit};
use crate::sim::Revision;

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
            tr_n!(
                "{measure}, in {count} tick. More is better",
                "{measure}, in {count} ticks. More is better",
                count = goal.ticks,
                measure = metric.title()
            )
        }
        Scoring::Measured(metric, Better::Less) => {
            tr_n!(
                "{measure}, in {count} tick. Less is better",
                "{measure}, in {count} ticks. Less is better",
                count = goal.ticks,
                measure = metric.title()
            )
        }
    }
}

pub(super) fn note_scoring(fields: &mut serde_json::Value, scoring: &Scoring) {
    if let Scoring::Measured(metric, better) = scoring {
        fields["measure"] = metric.to_string().into();
        fields["lower"] = (*better == Better::Less).into();
    }
}

pub(super) fn tournament(args: &TournamentArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let setup = &args.lab.setup;
    if setup.scale.is_some() {
        return Err(CliError::Call(tr!(
            "A tournament scales the world to its brains. Leave out {flag}.",
            flag = "--scale"
        )));
    }
    let (mut brains, mut unread): (Vec<Brain>, Vec<LeftOut>) = Default::default();
    setup::warn_of_old_links(&args.brains, setup);
    // Some faults are worded as a file is read, and the JSON lists them.
    let entrants =
        language_flag::of_output(args.lab.json).during(|| files::load_entrants(args.brains.clone()));
    for (name, brain) in entrants {
        match brain {
            Ok(brain) => brains.push(brain),
            Err(error) => {
                warn_of_left_out(&name, &error.without_name());
                unread.push(LeftOut { name, why: Why::new(move || error.without_name()) });
            }
        }
    }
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
            return Err(CliError::Call(tr!(
                "This world's map gives its pets. Leave out {flag}.",
                flag = "--pets"
            )));
        }
        Some(pets) if pets > limits::PETS => return Err(Limit::Pets.into()),
        pets => pets.map_or(TournamentConfig::USUAL_PETS, |pets| pets as u32),
    };
    let format = if args.pairs { Format::Pairs } else { Format::Together };
    let seeds = seed_range(args.seeds.as_ref(), seed, format.usual_seeds());
    let config = TournamentConfig { world, format, pets, seeds, scoring: args.scoring.scoring() };
    let mut tournament = Tournament::new(brains, config, args.lab.parallelism())?;
    let status = see_through(&mut tournament);
    for LeftOut { name, why } in &tournament.left_out {
        warn_of_left_out(&localised(name), &why.to_string());
    }
    let status = status?;
    language_flag::of_output(args.lab.is_for_scripts()).during(|| {
        if args.lab.csv {
            table::write_csv(out, &Row::headings(0), tournament.rows())
        } else if args.lab.json {
            write_json_with_rows(out, league_as_json(&tournament, unread, status), tournament.rows())
        } else {
            write_league(&tournament, out)
        }
    })?;
    Ok(status)
}

fn warn_of_left_out(name: &str, why: &str) {
    warn(tr!("Left out {name}: {why}", name, why));
}

fn league_as_json(tournament: &Tournament, unread: Vec<LeftOut>, status: Status) -> serde_json::Value {
    let config = tournament.config();
    let mut fields = json!({
        "complete": status == Status::Done,
        "goal": config.world.plan.goal.to_string(),
        "league": tournament.league(),
        "left_out": ([unread, tournament.left_out.clone()].concat()),
    });
    note_scoring(&mut fields, &config.scoring);
    fields
}

fn write_league(tournament: &Tournament, out: &mut impl Write) -> io::Result<()> {
    let (config, league, matches) = (tournament.config(), tournament.league(), tournament.matches().len());
    if matches == 0 {
        return writeln!(out, "{}", tr!("No match was finished, so there is nothing to say yet."));
    }
    let heading = printable(&heading(&config.world.plan.goal, &config.scoring));
    writeln!(out, "{}\n", tr!("{heading}. Matches: {matches}.", heading, matches))?;
    let lines = league.iter().map(|it| {
        [
            it.rank.to_string(),
            localised(&it.name).into_owned(),
            it.score.to_string(),
            it.won.to_string(),
            it.drawn.to_string(),
            it.lost.to_string(),
        ]
    });
    let headings = [
        "",
        tr!("Brain"),
        tr!("Score (95% interval)"),
        tr!("heading of a column of matches" => "Won"),
        tr!("heading of a column of matches" => "Drawn"),
        tr!("heading of a column of matches" => "Lost"),
    ];
    write_table(headings, lines.collect(), out)?;
    for caveat in league.iter().flat_map(Standing::caveats) {
        writeln!(out, "{}", printable(&caveat))?;
    }
    Ok(())
}

pub(super) fn evolve(args: &EvolveArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let path = std::path::absolute(&args.out).unwrap_or_else(|_| args.out.clone());
    // Checked first, so that minutes of work are not lost to a slip in the name.
    if store::exists(&path) || !path.parent().is_some_and(|folder| folder.is_dir()) {
        let (file, flag) = (args.out.display(), "--out");
        return Err(CliError::Call(if store::exists(&path) {
            tr!("{file} is already there. Give {flag} another name.", file, flag)
        } else {
            tr!("{file} is in a folder that does not exist. Give {flag} another name.", file, flag)
        }));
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
    let made_in = WorldName::nearest_to(&founder.world);
    // The names that breeding makes up go into the file.

    let mut evolution =
        Language::ENGLISH.during(|| Evolution::new(founder, config, args.lab.parallelism()))?;
    let status = see_through(&mut evolution);
    if let (Err(error), []) = (&status, evolution.scores()) {
        return Err(error.clone().into());
    }
    let champion = Language::ENGLISH.during(|| evolution.champion());
    let wording = language_flag::of_output(args.lab.is_for_scripts());
    let changes = wording.during(|| changes(evolution.founder(), &champion));
    let saved = save_champion(&args.out, BrainFile::new(champion, made_in, "").bytes())?;
    // What was bred before the trouble is kept.
    let status =
        status.inspect_err(|_| warn(tr!("The best so far is in {file}.", file = saved.display())))?;
    let fields =
        json!({ "complete": status == Status::Done, "generations": evolution.scores(), "changes": changes });
    if !args.lab.is_for_scripts() {
        let line = tr_n!(
            "Saved {file}, after {count} generation.",
            "Saved {file}, after {count} generations.",
            count = evolution.scores().len(),
            file = saved.display()
        );
        writeln!(out, "{}", printable(&line))?;
        changes.iter().try_for_each(|change| writeln!(out, "  {}", printable(change)))?;
        if changes.is_empty() {
            writeln!(out, "  {}", tr!("No change made it better."))?;
        }
        writeln!(out)?;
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
        warn(tr!(
            "{wanted} can no longer be used, so the brain is in {file}.",
            wanted = wanted.display(),
            file = saved.display()
        ));
    }
    Ok(saved)
}
