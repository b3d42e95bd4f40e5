//! `petworld compare`, and how the lab's commands print a study.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::columns::write_table;
use super::lab::{heading, note_scoring, revision};
use super::lab_args::{CompareArgs, LabArgs, Values, seed_range};
use super::progress::see_through;
use super::setup::Setup;
use super::{CliError, Status, printable, warn, write_json_with_rows};
use crate::brain::{Brain, unused_name};
use crate::files::{Warning, table};
use crate::lab::{Study, Sweep, Variant, Verdict};
use crate::language::{Language, tr, tr_n};
use crate::sim::{ExperimentSetup, Revision, SweepTarget};
use crate::text::fold;

pub(super) fn compare(args: &CompareArgs, out: &mut impl Write) -> Result<Status, CliError> {
    if args.sweep.len() > ExperimentSetup::MOST_SWEEPS {
        return Err(CliError::Call(tr!(
            "The limit is two sweeps at once. Leave out a {flag}.",
            flag = "--sweep"
        )));
    }
    let setup = Setup::load(&args.brains, &args.lab.setup)?;
    let (mut brains, seed): (Vec<Brain>, u64) = (Vec::new(), setup.seed);
    let mut sources: Vec<Option<String>> = Vec::new();
    for (index, brain) in setup.brains.iter().enumerate() {
        let has_namesake =
            setup.brains.iter().filter(|other| fold(&other.name) == fold(&brain.name)).count() > 1;
        sources.push(args.brains.get(index).filter(|_| has_namesake).map(|path| source_label(path)));
        brains.push(brain.renamed(&unused_name(&brain.name, brains.iter().map(|it| it.name.as_str()))));
    }
    let all = revision(Setup { brains, ..setup }, &args.lab.setup, &args.lab)?;
    let guests = all.guests();
    let alone = guests.iter().map(|it| Variant::from(Revision::new(all.habitat(), vec![it.clone()])));
    let mut variants: Vec<Variant> =
        alone.zip(sources).map(|(variant, source)| Variant { source, ..variant }).collect();
    for (name, values) in &args.sweep {
        let target = SweepTarget::named(name, guests.iter().map(|species| &**species.brain()))?;
        // The sweep itself refuses a rule that a map overrules.
        if let SweepTarget::Rule(rule) = &target
            && let Some(warning @ Warning::RuleForOtherLand { .. }) = Warning::of_rule(&all.world, *rule)
        {
            warn(warning);
        }
        let sweep = match values {
            Values::Between(from, to) => Sweep::evenly(target, (*from, *to), args.steps),
            Values::Listed(values) => Sweep { target, values: values.clone() },
        };
        variants = sweep.variants(&variants)?;
    }
    let seeds = seed_range(args.seeds.as_ref(), seed, all.world.goal.seeds);
    let mut study = Study::scored(variants, seeds, args.scoring.scoring(), args.lab.parallelism())?;
    let status = see_through(&mut study)?;
    write_study(&study, &args.lab, json!({ "complete": status == Status::Done }), out)?;
    Ok(status)
}

/// The end of a path says most, and a link is far too long to print.
fn source_label(path: &std::path::Path) -> String {
    const MOST_LETTERS: usize = 40;
    let letters: Vec<char> = path.to_string_lossy().chars().collect();
    match letters.len().checked_sub(MOST_LETTERS) {
        Some(cut @ 1..) => std::iter::once(&'…').chain(&letters[cut..]).collect(),
        _ => letters.iter().collect(),
    }
}

fn verdict(study: &Study, index: usize) -> Option<Verdict> {
    study.verdict(index, (study, 0)).filter(|_| index > 0)
}

/// `fields` are those that the JSON has besides the study's own.
pub(super) fn write_study(
    study: &Study,
    args: &LabArgs,
    fields: Value,
    out: &mut impl Write,
) -> io::Result<()> {
    if args.csv {
        Language::ENGLISH.during(|| table::write_csv(out, &study.headings(), study.rows()))
    } else if args.json {
        Language::ENGLISH.during(|| write_as_json(study, fields, out))
    } else {
        write_text(study, out)
    }
}

fn write_as_json(study: &Study, mut fields: Value, out: &mut impl Write) -> io::Result<()> {
    fields["goal"] = study.variants()[0].revision.world.goal.to_string().into();
    fields["summary"] = (0..study.variants().len()).map(|index| summary(study, index)).collect();
    note_scoring(&mut fields, study.scoring());
    write_json_with_rows(out, fields, study.rows())
}

fn summary(study: &Study, index: usize) -> Value {
    let variant = &study.variants()[index];
    let value = |sweep: usize| variant.settings.get(sweep).map(|(_, value)| *value);
    let mut summary = json!({ "name": variant.name(), "value": value(0), "score": study.score(index), "verdict": verdict(study, index) });
    if let Some(second) = value(1) {
        summary["value_2"] = second.into();
    }
    if let Some(source) = &variant.source {
        summary["file"] = source.as_str().into();
    }
    if study.scoring().metric().is_some() {
        summary["never"] = study.runs_timed_out(index).into();
        summary["left_out"] = study.runs_without_score(index).into();
    }
    summary
}

fn write_text(study: &Study, out: &mut impl Write) -> io::Result<()> {
    let (variants, seeds) = (study.variants(), study.seeds_done());
    if seeds == 0 {
        return writeln!(out, "{}", tr!("No seed was finished, so there is nothing to say yet."));
    }
    let heading = printable(&heading(&variants[0].revision.world.goal, study.scoring()));
    writeln!(out, "{}\n", tr!("{heading}. Seeds: {seeds}.", heading, seeds))?;
    let lines = variants.iter().enumerate().map(|(index, variant)| {
        let alive = match variant.revision.world.rules().has_turnover() {
            true => format!("{:.0}", study.mean(index, |result| result.report.alive as f64)),
            false => format!("{:.0}%", study.mean(index, |it| it.percent_of_pets(it.report.alive))),
        };
        let meals = study.mean(index, |result| result.percent_of_pets(result.report.meals) / 100.0);
        let verdict = verdict(study, index).map(|verdict| verdict.to_string()).unwrap_or_default();
        [variant.label(), study.score(index).to_string(), alive, format!("{meals:.1}"), verdict]
    });
    write_table(
        [
            tr!("Brain"),
            tr!("Score (95% interval)"),
            tr!("heading of a column of counts" => "Alive"),
            tr!("heading of a column of counts" => "Meals"),
            tr!("Against the first"),
        ],
        lines.collect(),
        out,
    )?;
    if variants.len() > 1 && seeds < Verdict::FEWEST_SEEDS {
        let advice = tr_n!(
            "It takes at least {count} seed to tell. Try again with more.",
            "It takes at least {count} seeds to tell. Try again with more.",
            count = Verdict::FEWEST_SEEDS
        );
        writeln!(out, "{advice}")?;
    }
    if study.hides_gap_in_meals() {
        let advice = tr!(
            "The goal is too close to call, but the meals clearly differ. To test those, add {flag}.",
            flag = "--measure meals"
        );
        writeln!(out, "{advice}")?;
    }
    for caveat in (0..variants.len()).flat_map(|index| study.caveats(index)) {
        writeln!(out, "{}", printable(&caveat))?;
    }
    Ok(())
}
