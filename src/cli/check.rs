//! The commands that read a file and run nothing: `check`, `fmt` and `sentences`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::findings::{self, Finding};
use super::{CliError, PathOrName, Status, language_flag, printable, setup, warn, write_json};
use crate::files::{
    self, Contents, FileError, Loaded, lesson_file, project_file, pupil_file, recording_file,
};
use crate::language::tr;
use crate::sentences;
use crate::sim::Species;

#[derive(Default, Serialize)]
struct Checked {
    file: String,
    /// Why the file could not be read.
    error: Option<String>,
    problems: Vec<Finding>,
    /// These leave the exit status as it is.
    warnings: Vec<Finding>,
}

impl Checked {
    fn of(path: &Path, loaded: Result<Loaded, FileError>) -> Self {
        let file = path.display().to_string();
        match loaded {
            Ok(loaded) => {
                let warnings = findings::warnings(&loaded);
                Self { file, error: None, problems: findings::problems(loaded.contents), warnings }
            }
            Err(error) => Self { file, error: Some(error.to_string()), ..Self::default() },
        }
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let all_clear = (self.error.is_none() && self.problems.is_empty())
            .then(|| tr!("after the name of a file that was checked" => "no problems").to_owned());
        let problems = self.problems.iter().map(|problem| problem.message.clone());
        let warnings =
            self.warnings.iter().map(|warning| tr!("Warning: {warning}", warning = warning.message));
        all_clear.into_iter().chain(problems).chain(warnings).map(|line| format!("{}: {line}", self.file))
    }
}

pub(super) fn check(files: &[PathOrName], as_json: bool, out: &mut impl Write) -> Result<Status, CliError> {
    let mut results: Vec<Checked> = Vec::new();
    let mut status = Status::Done;
    let wording = language_flag::of_output(as_json);
    for path in files {
        let loaded = wording.during(|| Loaded::load(path)).inspect_err(|error| warn(error));
        let checked = wording.during(|| Checked::of(path, loaded));
        if checked.error.is_some() {
            status = Status::Failed;
        } else if !checked.problems.is_empty() {
            status = status.max(Status::ProblemsFound);
        }
        if as_json {
            results.push(checked);
        } else {
            checked.lines().try_for_each(|line| writeln!(out, "{}", printable(&line)))?;
        }
    }
    if as_json {
        write_json(out, &serde_json::json!({ "files": results }))?;
    }
    Ok(status)
}

pub(super) fn format(path: &Path, out: &mut impl Write) -> Result<Status, CliError> {
    let Loaded { contents, comments, .. } = setup::load(path)?;
    let head = &comments.head;
    let text = match contents {
        Contents::Brain(file) => file.formatted(),
        Contents::World(file) => file.formatted(),
        Contents::Recording(timeline) => recording_file::write_under(head, &timeline)?,
        Contents::Project(file) => file.formatted(),
        Contents::Scene(project) => project_file::write_scene_under(head, &project),
        Contents::Lesson(lesson) => lesson_file::write_under(head, &lesson),
        Contents::Pupil(pupil) => pupil_file::write_under(head, &pupil),
    };
    if comments.has_others {
        warn(tr!(
            "{file}: Only the comments at the top are kept. Move the others there to keep them.",
            file = path.display()
        ));
    }
    out.write_all(text.as_bytes())?;
    Ok(Status::Done)
}

pub(super) fn sentences(path: &Path, as_json: bool, out: &mut impl Write) -> Result<Status, CliError> {
    let species = Species::new(files::load_brain(path)?.brain)?;
    let experts = language_flag::of_output(as_json).during(|| sentences::of_brain(&species));
    if as_json {
        write_json(out, &serde_json::json!({ "experts": experts }))?;
        return Ok(Status::Done);
    }
    for (index, expert) in experts.iter().enumerate() {
        let heading = if expert.note.is_empty() {
            expert.name.clone()
        } else {
            format!("{}: {}", expert.name, expert.note)
        };
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, printable(&heading))?;
        expert.lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    }
    Ok(Status::Done)
}
