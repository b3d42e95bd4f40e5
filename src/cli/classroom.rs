//! `petworld judge` and `petworld link`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::args::{JudgeArgs, LinkArgs};
use super::{CliError, Status, findings, printable, setup, warn, write_json};
use crate::files::{
    self, Cause, Contents, FileError, Opening, Sort, built_in, lesson_file, link, project_file,
};
use crate::language::{Language, localised, tr};
use crate::lessons::{Lesson, Level, Trial, TryResult};
use crate::text::nearest;

pub(super) fn judge(args: &JudgeArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let lesson = load_lesson(&args.lesson)?;
    let challenge =
        lesson.challenge(if args.extra { Level::Extra } else { Level::Main }).ok_or_else(|| {
            CliError::Call(tr!("This lesson has no extra challenge. Leave out {flag}.", flag = "--extra"))
        })?;
    let brain = files::load_brain(&args.brain)?.brain;
    for finding in findings::unknown_words_in_lesson(&lesson) {
        warn(format_args!("{}: {}", localised(&lesson.name), finding.message));
    }
    for finding in findings::in_brain(&brain, |_| true) {
        warn(format_args!("{}: {}", localised(&brain.name), finding.message));
    }
    let trial = lesson.trial(&brain, &challenge.goal)?.finished()?;
    if args.json {
        write_json(out, &Language::ENGLISH.during(|| trial_as_json(&trial)))?;
        return Ok(Status::Done);
    }
    for outcome in trial.outcomes() {
        let seed = outcome.seed;
        let line = match outcome.miss() {
            Some((aim, score)) => tr!(
                "Seed {seed}: {outcome}. The goal: {aim}.",
                seed,
                outcome = aim.outcome_in_words(score),
                aim
            ),
            None => tr!("Seed {seed}: passed.", seed),
        };
        writeln!(out, "{}", printable(&line))?;
    }
    if let Some(lack) = trial.lack() {
        writeln!(out, "{}", tr!("One thing is left: {lack}.", lack))?;
    }
    let lesson = printable(&localised(&lesson.name));
    let verdict =
        if trial.has_passed() { tr!("{lesson}: passed", lesson) } else { tr!("{lesson}: not yet", lesson) };
    writeln!(out, "{verdict}")?;
    Ok(Status::Done)
}

fn trial_as_json(trial: &Trial) -> serde_json::Value {
    let row = |outcome: &TryResult| {
        let scores: serde_json::Map<String, serde_json::Value> =
            outcome.scores.iter().map(|(aim, score)| (aim.name(), json!(score))).collect();
        json!({ "seed": outcome.seed, "passed": outcome.miss().is_none(), "scores": scores })
    };
    let seeds: Vec<serde_json::Value> = trial.outcomes().iter().map(row).collect();
    let lack = trial.lack().map(|lack| lack.to_string());
    json!({ "passed": trial.has_passed(), "seeds": seeds, "lack": lack })
}

fn load_lesson(path_or_name: &Path) -> Result<Arc<Lesson>, FileError> {
    let name = path_or_name.display().to_string();
    match setup::load(path_or_name).map(|loaded| loaded.contents) {
        Ok(Contents::Lesson(lesson)) => Ok(lesson),
        Ok(other) => Err(other.wrong_sort(&name, Sort::Lesson)),
        Err(FileError { cause: Cause::NoSuchName { .. }, .. }) => {
            let (guess, known) =
                (nearest(&name, built_in::lesson_names()), built_in::lesson_names().collect());
            Err(FileError::new(name, Cause::NoSuchName { guess, known }))
        }
        Err(error) => Err(error),
    }
}

pub(super) fn link(args: &LinkArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let name = args.file.display().to_string();
    let text = match setup::opening(Some(&args.file), &args.setup)? {
        Some(Opening::Example(project) | Opening::Project(project, _)) => project_file::write(&project),
        Some(Opening::Lesson(lesson)) => lesson_file::write(&lesson),
        _ => project_file::write(&Contents::load(&args.file)?.into_project(&name)?),
    };
    let packing = if args.short { link::Packing::Short } else { link::Packing::Plain };
    let ending = if args.world_alone { link::WORLD_ALONE } else { "" };
    writeln!(out, "{}{ending}", printable(&link::pack(&args.site, &text, packing)?))?;
    Ok(Status::Done)
}
