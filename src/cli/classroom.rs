//! `petworld judge` and `petworld link`.

use std::io::Write;

use serde_json::json;

use super::args::{JudgeArgs, LinkArgs};
use super::{CliError, Status, printable, setup, write_json};
use crate::files::{self, Contents, Opening, lesson_file, link, project_file};
use crate::lessons::{Level, Outcome};

pub(super) fn judge(args: &JudgeArgs, out: &mut impl Write) -> Result<Status, CliError> {
    let lesson = match Contents::load(&args.lesson)? {
        Contents::Lesson(lesson) => lesson,
        other => return Err(other.wrong_sort(&args.lesson.display().to_string(), "lesson").into()),
    };
    let challenge = lesson
        .challenge(if args.extra { Level::Extra } else { Level::Main })
        .ok_or_else(|| CliError::Call("This lesson has no extra challenge. Leave out --extra.".to_owned()))?;
    let trial = lesson.trial(&files::load_brain(&args.brain)?.brain, &challenge.goal)?.finished()?;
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
                writeln!(out, "Seed {}: {}. The goal: {aim}.", outcome.seed, aim.outcome_in_words(score))?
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
