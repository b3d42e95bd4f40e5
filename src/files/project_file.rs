//! Reads and writes a project, and the `Scene` that release 1's links carry.

use std::sync::Arc;

use serde::Deserialize;

use super::brain_reader::read_inside;
use super::brain_text::BrainText;
use super::part::Part;
use super::source::{Comments, Source};
use super::workbench_text::{self, GraphText, LabText, QuestionText, RuleDialText, read_rule_dial};
use super::world_file::{WorldText, write_world_of};
use super::writer::Writer;
use super::{FileError, Format, brain_writer};
use crate::sim::{Project, Workbench};

#[derive(Deserialize)]
#[serde(rename = "Project", deny_unknown_fields)]
pub(super) struct ProjectText {
    /// A hand-in's own project has none.
    #[serde(rename = "format")]
    _format: Option<Format>,
    seed: Option<u64>,
    brain: BrainText,
    #[serde(default)]
    rivals: Vec<BrainText>,
    world: WorldText,
    question: Option<QuestionText>,
    #[serde(default)]
    rule_dials: Vec<RuleDialText>,
    #[serde(default)]
    graphs: Vec<GraphText>,
    #[serde(default)]
    lab: LabText,
}

impl ProjectText {
    pub fn read(&self, part: &Part) -> Result<Project, FileError> {
        let project = Project::of_match(
            read_inside(&self.brain, &part.field("brain"))?,
            part.field("rivals").read_each(&self.rivals, read_inside)?,
            self.world.read(&part.field("world"))?,
            self.seed.unwrap_or(Project::USUAL_SEED),
        );
        let workbench = Workbench {
            question: self.question.as_ref().map(Into::into),
            rule_dials: part.field("rule_dials").read_each(&self.rule_dials, read_rule_dial)?,
            ..workbench_text::read(&self.graphs, &self.lab, part)?
        };
        Ok(project.with_workbench(&Arc::new(workbench)))
    }
}

#[derive(Deserialize)]
#[serde(rename = "Scene", deny_unknown_fields)]
struct SceneText {
    #[serde(rename = "format")]
    _format: Format,
    seed: u64,
    brain: BrainText,
    world: WorldText,
}

pub(super) fn read_scene(source: &Source) -> Result<Project, FileError> {
    let SceneText { seed, brain, world, .. } = source.parse()?;
    let part = Part::whole(source);
    Ok(Project::new(read_inside(&brain, &part.field("brain"))?, world.read(&part.field("world"))?, seed))
}

/// A project, with the comments of the file that it came from.
#[derive(Clone, Debug)]
pub struct ProjectFile {
    pub project: Project,
    comments: Comments,
}

impl ProjectFile {
    pub(super) fn read(source: &Source) -> Result<Self, FileError> {
        Ok(Self {
            project: source.parse::<ProjectText>()?.read(&Part::whole(source))?,
            comments: source.comments.clone(),
        })
    }

    pub fn formatted(&self) -> String {
        write_under(&self.comments.head, &self.project)
    }

    pub fn comments(&self) -> &Comments {
        &self.comments
    }
}

pub fn write(project: &Project) -> String {
    write_under("", project)
}

pub fn write_under(head_comments: &str, project: &Project) -> String {
    Writer::file(head_comments, "Project", |out| write_fields(out, project))
}

pub fn write_scene(project: &Project) -> String {
    write_scene_under("", project)
}

pub fn write_scene_under(head_comments: &str, project: &Project) -> String {
    Writer::file(head_comments, "Scene", |out| write_fields(out, project))
}

pub(super) fn write_fields(out: &mut Writer, project: &Project) {
    out.entry("seed", project.seed);
    write_all_but_seed(out, project);
}

pub(super) fn write_all_but_seed(out: &mut Writer, project: &Project) {
    brain_writer::write_inside(out, "brain", project.brain());
    out.list("rivals", project.rivals(), |out, rival| brain_writer::write_item(out, rival));
    write_world_of(out, project);
    workbench_text::write(out, &project.workbench);
}
