//! `petworld check` and `petworld fmt`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::{CliError, PathOrName, Status, printable, warn, write_json};
use crate::compile::compile;
use crate::files::{Contents, FileError, recording_file};
use crate::sim::{BranchId, Timeline};
use crate::world::World;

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
            let program = compile(&file.brain).map_err(|limit| FileError::new(path.display(), limit))?;
            let findings = program.problems().iter().map(|problem| Finding {
                expert: Some(problem.expert.clone()),
                node: problem.node.map(|id| id.0),
                port: problem.port.clone(),
                message: problem.describe(&file.brain),
            });
            findings.collect()
        }
        Contents::Recording(timeline) => replay_findings(*timeline),
        Contents::World(file) => {
            let trouble = World::new(&file.plan, 1, 1).err();
            trouble
                .map(|error| Finding { message: error.to_string(), ..Finding::default() })
                .into_iter()
                .collect()
        }
    })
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
        Contents::Brain(file) => (file.formatted(), file.has_inner_comments()),
        Contents::World(file) => (file.formatted(), file.has_inner_comments()),
        Contents::Recording(timeline) => (recording_file::write(&timeline)?, false),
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
