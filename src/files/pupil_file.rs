//! Reads and writes a pupil's work. The file that is kept for them is the one that they hand in.

use std::sync::Arc;

use serde::Deserialize;

use super::brain_reader::read_inside;
use super::brain_text::BrainText;
use super::brain_writer::write_inside;
use super::fields::Unique;
use super::lesson_file::{self, LessonText};
use super::source::Source;
use super::world_file::WorldText;
use super::writer::Writer;
use super::{FileError, WorldFile};
use crate::lessons::{LessonId, Pupil, PupilId, Work};

#[derive(Deserialize)]
#[serde(rename = "Pupil", deny_unknown_fields)]
struct PupilText {
    #[serde(rename = "format")]
    _format: u32,
    id: u64,
    name: String,
    project: Option<ProjectText>,
    #[serde(default)]
    lessons: Unique<String, WorkText>,
}

#[derive(Deserialize)]
#[serde(rename = "Project", deny_unknown_fields)]
struct ProjectText {
    brain: BrainText,
    world: WorldText,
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

pub(super) fn read(source: &Source) -> Result<Pupil, FileError> {
    let file: PupilText = source.parse()?;
    let project = |text: &ProjectText| {
        Ok((read_inside(&text.brain, source)?, WorldFile::read(&text.world, source)?.habitat))
    };
    Ok(Pupil {
        id: PupilId(file.id),
        name: file.name,
        project: file.project.as_ref().map(project).transpose()?,
        work: file
            .lessons
            .0
            .iter()
            .map(|(id, text)| read_work(id, text, source))
            .collect::<Result<_, FileError>>()?,
    })
}

fn read_work(id: &str, text: &WorkText, source: &Source) -> Result<(LessonId, Work), FileError> {
    let brain = |text: &Option<BrainText>| text.as_ref().map(|brain| read_inside(brain, source)).transpose();
    let lesson = text.lesson.as_ref().map(|lesson| lesson_file::read(lesson, source)).transpose()?;
    // The id of a lesson that is carried is worked out again, so it cannot be passed off as another.
    let id = lesson.as_ref().map_or_else(|| LessonId(id.to_owned()), |lesson| lesson.id.clone());
    let work = Work {
        lesson: lesson.map(Arc::new),
        brain: read_inside(&text.brain, source)?,
        prediction: text.prediction.and_then(|number| number.checked_sub(1)),
        hints_read: text.hints_read,
        has_seen_answer: text.has_seen_answer,
        passed_main: brain(&text.passed_main)?,
        passed_extra: brain(&text.passed_extra)?,
    };
    Ok((id, work))
}

pub fn write(pupil: &Pupil) -> String {
    Writer::file("", "Pupil", |out| {
        out.entry("id", pupil.id.0);
        out.quoted("name", &pupil.name);
        if let Some((brain, world)) = &pupil.project {
            out.block("project", ['(', ')'], |out| {
                write_inside(out, "brain", brain);
                WorldFile::from(world.clone()).write_inside(out);
            });
        }
        out.map("lessons", &pupil.work, |out, (id, work)| {
            out.block(format_args!("{:?}", id.0), ['(', ')'], |out| write_work(out, work));
        });
    })
}

fn write_work(out: &mut Writer, work: &Work) {
    work.prediction.iter().for_each(|index| out.entry("prediction", index + 1));
    out.entry("hints_read", work.hints_read);
    out.entry("has_seen_answer", work.has_seen_answer);
    write_inside(out, "brain", &work.brain);
    work.passed_main.iter().for_each(|brain| write_inside(out, "passed_main", brain));
    work.passed_extra.iter().for_each(|brain| write_inside(out, "passed_extra", brain));
    if let Some(lesson) = &work.lesson {
        out.inner_file("lesson", "Lesson", |out| lesson_file::write_fields(out, lesson));
    }
}
