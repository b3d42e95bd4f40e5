//! `petworld judge` and `petworld link`.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::args::{JudgeArgs, LinkArgs};
use super::{CliError, Status, findings, printable, setup, warn, write_json};
use crate::files::{self, Cause, Contents, FileError, Opening, built_in, lesson_file, link, project_file};
use crate::lessons::{Lesson, Level, Outcome};
use crate::text::{nearest, one_of};

pub(super) fn judge(args: &JudgeArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let lesson = load_lesson(&args.lesson)?;
    let challenge = lesson
        .challenge(if args.extra { Level::Extra } else { Level::Main })
        .ok_or_else(|| CliError::Call("This lesson has no extra challenge. Leave out --extra.".to_owned()))?;
    let brain = files::load_brain(&args.brain)?.brain;
    for finding in findings::unknown_words_in_lesson(&lesson) {
        warn(format_args!("{}: {}", lesson.name, finding.message));
    }
    for finding in findings::in_brain(&brain, |_| true) {
        warn(format_args!("{}: {}", brain.name, finding.message));
    }
    let trial = lesson.trial(&brain, &challenge.goal)?.finished()?;
    if args.json {
        let row = |outcome: &Outcome| {
            let scores: serde_json::Map<String, serde_json::Value> =
                outcome.scores.iter().map(|(aim, score)| (aim.name(), json!(score))).collect();
            json!({ "seed": outcome.seed, "passed": outcome.miss().is_none(), "scores": scores })
        };
        let seeds: Vec<serde_json::Value> = trial.outcomes().iter().map(row).collect();
        let lack = trial.lack().map(|lack| lack.to_string());
        write_json(out, &json!({ "passed": trial.has_passed(), "seeds": seeds, "lack": lack }))?;
        return Ok(Status::Done);
    }
    for outcome in trial.outcomes() {
        match outcome.miss() {
            Some((aim, score)) => {
                let line =
                    format!("Seed {}: {}. The goal: {aim}.", outcome.seed, aim.outcome_in_words(score));
                writeln!(out, "{}", printable(&line))?
            }
            None => writeln!(out, "Seed {}: passed.", outcome.seed)?,
        }
    }
    if let Some(lack) = trial.lack() {
        writeln!(out, "One thing is left: {lack}.")?;
    }
    writeln!(out, "{}: {}", printable(&lesson.name), if trial.has_passed() { "passed" } else { "not yet" })?;
    Ok(Status::Done)
}

fn load_lesson(path_or_name: &Path) -> Result<Arc<Lesson>, FileError> {
    let name = path_or_name.display().to_string();
    match setup::load(path_or_name).map(|loaded| loaded.contents) {
        Ok(Contents::Lesson(lesson)) => Ok(lesson),
        Ok(other) => Err(other.wrong_sort(&name, "lesson")),
        Err(FileError { cause: Cause::NoSuchName { .. }, .. }) => {
            let (guess, known) = (nearest(&name, built_in::lesson_names()), one_of(built_in::lesson_names()));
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
    writeln!(out, "{}", printable(&link::pack(&args.site, &text)?))?;
    Ok(Status::Done)
}
