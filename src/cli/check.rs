//! The commands that read a file and run nothing: `check`, `fmt` and `sentences`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::{CliError, PathOrName, Status, printable, warn, write_json};
use crate::files::{
    self, Contents, FileError, ProjectFile, lesson_file, project_file, pupil_file, recording_file,
};
use crate::sentences;
use crate::sim::{BranchId, Habitat, Species, Timeline};

#[derive(Serialize)]
struct Checked {
    file: String,
    /// Why the file could not be read.
    error: Option<String>,
    problems: Vec<Finding>,
}

#[derive(Default, Serialize)]
struct Finding {
    expert: Option<String>,
    node: Option<u32>,
    port: Option<String>,
    message: String,
}

pub(super) fn check(files: &[PathOrName], as_json: bool, out: &mut impl Write) -> Result<Status, CliError> {
    let mut results: Vec<Checked> = Vec::new();
    let mut status = Status::Done;
    for path in files {
        let (problems, error) = match findings(path) {
            Ok(problems) => (problems, None),
            Err(error) => (Vec::new(), Some(error.to_string())),
        };
        let file = path.display().to_string();
        if let Some(error) = &error {
            warn(error);
            status = Status::Failed;
        } else if !problems.is_empty() {
            status = status.max(Status::ProblemsFound);
        } else if !as_json {
            writeln!(out, "{}: no problems", printable(&file))?;
        }
        for problem in problems.iter().filter(|_| !as_json) {
            writeln!(out, "{}", printable(&format!("{file}: {}", problem.message)))?;
        }
        results.push(Checked { file, error, problems });
    }
    if as_json {
        write_json(out, &serde_json::json!({ "files": results }))?;
    }
    Ok(status)
}

fn findings(path: &Path) -> Result<Vec<Finding>, FileError> {
    Ok(match Contents::load(path)? {
        Contents::Brain(file) => {
            problems_of(&Species::new(file.brain).map_err(|limit| FileError::new(path.display(), limit))?)
                .collect()
        }
        Contents::Recording(timeline) => replay_findings(*timeline),
        Contents::World(file) => world_findings(&file.habitat),
        Contents::Project(ProjectFile { project, .. }) | Contents::Scene(project) => {
            let revision = project.compile().map_err(|limit| FileError::new(path.display(), limit))?;
            revision
                .guests()
                .iter()
                .flat_map(problems_of)
                .chain(world_findings(&revision.habitat()))
                .collect()
        }
        Contents::Lesson(lesson) => {
            let flaws = lesson.flaws().into_iter().map(|message| Finding { message, ..Finding::default() });
            flaws.chain(world_findings(&lesson.world)).collect()
        }
        Contents::Pupil(_) => Vec::new(),
    })
}

fn problems_of(species: &Species) -> impl Iterator<Item = Finding> {
    species.program().problems().iter().map(|problem| Finding {
        expert: Some(problem.expert.clone()),
        node: problem.node.map(|id| id.0),
        port: problem.port.clone(),
        message: problem.describe(species.brain()),
    })
}

fn world_findings(habitat: &Habitat) -> Vec<Finding> {
    let trouble =
        habitat.check_room(1).err().map(|error| Finding { message: error.to_string(), ..Finding::default() });
    let in_brains = habitat.residents.iter().flat_map(|species| {
        problems_of(species)
            .map(|found| Finding { message: format!("{}: {}", species.brain().name, found.message), ..found })
    });
    trouble.into_iter().chain(in_brains).collect()
}

/// Replays every branch against its checks.
fn replay_findings(mut timeline: Timeline) -> Vec<Finding> {
    let findings = (0..timeline.branches().len()).filter_map(|index| {
        let replayed = timeline.switch_to(BranchId(index), 0).and_then(|()| timeline.work(&mut || true));
        let trouble = replayed.err().map(|error| error.to_string()).or(timeline.branch().divergence())?;
        Some(Finding { message: format!("Branch {}: {trouble}", index + 1), ..Finding::default() })
    });
    findings.collect()
}

pub(super) fn format(path: &Path, out: &mut impl Write) -> Result<Status, CliError> {
    let (text, drops_comments) = match Contents::load(path)? {
        Contents::Brain(file) => (file.formatted(), file.comments().has_others),
        Contents::World(file) => (file.formatted(), file.comments().has_others),
        Contents::Recording(timeline) => (recording_file::write(&timeline)?, false),
        Contents::Project(file) => (file.formatted(), file.comments().has_others),
        Contents::Scene(project) => (project_file::write_scene(&project), false),
        Contents::Lesson(lesson) => (lesson_file::write(&lesson), false),
        Contents::Pupil(pupil) => (pupil_file::write(&pupil), false),
    };
    if drops_comments {
        warn(format_args!(
            "{}: Only the comments at the top are kept. Move the others there to keep them.",
            path.display()
        ));
    }
    out.write_all(text.as_bytes())?;
    Ok(Status::Done)
}

pub(super) fn sentences(path: &Path, as_json: bool, out: &mut impl Write) -> Result<Status, CliError> {
    let experts = sentences::of_brain(&Species::new(files::load_brain(path)?.brain)?);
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
