//! Reads and writes a pupil's work, as it is handed in.

use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::Deserialize;

use super::brain_reader::read_inside;
use super::brain_text::BrainText;
use super::brain_writer::{write_inside, write_item};
use super::fields::Unique;
use super::lesson_file::{self, LessonText};
use super::part::Part;
use super::project_file::{self, ProjectText};
use super::writer::Writer;
use super::{Contents, FileError, Format, store};
use crate::language::tr;
use crate::lessons::{Backup, Creation, LessonId, Pupil, PupilId, Work};
use crate::sim::Project;

#[derive(Deserialize)]
#[serde(rename = "Pupil", deny_unknown_fields)]
pub(super) struct PupilText {
    #[serde(rename = "format")]
    _format: Format,
    id: u64,
    name: String,
    date: Option<DateTime<Utc>>,
    project: Option<ProjectText>,
    #[serde(default)]
    my_pets: Vec<BackupText>,
    #[serde(default)]
    shelf: Vec<BrainText>,
    #[serde(default)]
    lessons: Unique<String, WorkText>,
}

#[derive(Deserialize)]
#[serde(rename = "Backup", deny_unknown_fields)]
struct BackupText {
    changed: DateTime<Utc>,
    lesson: Option<String>,
    project: Option<ProjectText>,
    draft: Option<LessonText>,
}

#[derive(Deserialize)]
#[serde(rename = "Work", deny_unknown_fields)]
struct WorkText {
    /// Counted from 1.
    prediction: Option<usize>,
    #[serde(default)]
    hints_read: usize,
    #[serde(default)]
    has_seen_answer: bool,
    brain: BrainText,
    passed_main: Option<BrainText>,
    passed_extra: Option<BrainText>,
    lesson: Option<LessonText>,
}

pub(super) fn read(file: PupilText, part: &Part) -> Result<Pupil, FileError> {
    Ok(Pupil {
        id: PupilId(file.id),
        name: file.name,
        date: file.date,
        project: file.project.as_ref().map(|text| text.read(&part.field("project"))).transpose()?,
        backups: part.field("my_pets").read_each(&file.my_pets, read_backup)?,
        shelf: part.field("shelf").read_each(&file.shelf, read_inside)?,
        work: part.field("lessons").read_each(&file.lessons.0, read_work)?.into_iter().collect(),
    })
}

fn read_backup(text: &BackupText, part: &Part) -> Result<Backup, FileError> {
    let creation = match (&text.project, &text.draft) {
        (Some(project), None) => Creation::Project(project.read(&part.field("project"))?),
        (None, Some(draft)) => Creation::Draft(Arc::new(lesson_file::read(draft, &part.field("draft"))?)),
        _ => {
            let message = tr!(
                "Give each of these either a \"{project}\" or a \"{draft}\".",
                project = "project",
                draft = "draft"
            );
            return Err(part.malformed(message));
        }
    };
    Ok(Backup { changed: text.changed, lesson: text.lesson.clone().map(LessonId), creation })
}

fn read_work((id, text): (&String, &WorkText), part: &Part) -> Result<(LessonId, Work), FileError> {
    let brain = |field: &'static str, text: &Option<BrainText>| {
        text.as_ref().map(|brain| read_inside(brain, &part.field(field))).transpose()
    };
    let lesson =
        text.lesson.as_ref().map(|lesson| lesson_file::read(lesson, &part.field("lesson"))).transpose()?;
    // The id of a lesson that is carried is worked out again, so it cannot be passed off as another.
    let id = lesson.as_ref().map_or_else(|| LessonId(id.to_owned()), |lesson| lesson.id.clone());
    let work = Work {
        lesson: lesson.map(Arc::new),
        brain: read_inside(&text.brain, &part.field("brain"))?,
        prediction: text.prediction.and_then(|number| number.checked_sub(1)),
        hints_read: text.hints_read,
        has_seen_answer: text.has_seen_answer,
        passed_main: brain("passed_main", &text.passed_main)?,
        passed_extra: brain("passed_extra", &text.passed_extra)?,
    };
    Ok((id, work))
}

pub fn write(pupil: &Pupil) -> String {
    write_under("", pupil)
}

pub fn write_under(head_comments: &str, pupil: &Pupil) -> String {
    Writer::file(head_comments, "Pupil", |out| {
        out.entry("id", pupil.id.0);
        out.quoted("name", &pupil.name);
        if let Some(date) = pupil.date {
            write_date(out, "date", date);
        }
        if let Some(project) = &pupil.project {
            out.block("project", ['(', ')'], |out| {
                if project.seed != Project::USUAL_SEED {
                    out.entry("seed", project.seed);
                }
                project_file::write_all_but_seed(out, project);
            });
        }
        out.list("my_pets", &pupil.backups, |out, backup| {
            out.bracketed('(', ')', |out| write_backup(out, backup))
        });
        out.list("shelf", &pupil.shelf, write_item);
        out.map("lessons", &pupil.work, |out, (id, work)| {
            out.block(format_args!("{:?}", id.0), ['(', ')'], |out| write_work(out, work));
        });
    })
}

fn write_date(out: &mut Writer, key: &str, date: DateTime<Utc>) {
    out.quoted(key, &date.to_rfc3339_opts(SecondsFormat::Millis, true));
}

fn write_backup(out: &mut Writer, backup: &Backup) {
    write_date(out, "changed", backup.changed);
    if let Some(lesson) = &backup.lesson {
        out.quoted("lesson", &lesson.0);
    }
    match &backup.creation {
        Creation::Project(it) => {
            out.inner_file("project", "Project", |out| project_file::write_fields(out, it))
        }
        Creation::Draft(it) => out.inner_file("draft", "Lesson", |out| lesson_file::write_fields(out, it)),
    }
}

fn write_work(out: &mut Writer, work: &Work) {
    if let Some(index) = &work.prediction {
        out.entry("prediction", index + 1);
    }
    out.entry("hints_read", work.hints_read);
    out.entry("has_seen_answer", work.has_seen_answer);
    write_inside(out, "brain", &work.brain);
    if let Some(brain) = &work.passed_main {
        write_inside(out, "passed_main", brain);
    }
    if let Some(brain) = &work.passed_extra {
        write_inside(out, "passed_extra", brain);
    }
    if let Some(lesson) = &work.lesson {
        out.inner_file("lesson", "Lesson", |out| lesson_file::write_fields(out, lesson));
    }
}

/// Messages name the file, and not its folder.
pub fn load(path: &Path) -> Result<Pupil, FileError> {
    let name = store::file_name(path);
    let bytes = store::read(path).map_err(|error| FileError::new(&name, error.cause))?;
    Contents::read(&name, &bytes)?.into_pupil(&name)
}
