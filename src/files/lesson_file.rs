//! Reads and writes a lesson.

use serde::Deserialize;

use super::brain_reader::read_inside;
use super::brain_text::BrainText;
use super::fields::word_among;
use super::goal_text::{GoalText, write_goal};
use super::part::Part;
use super::world_file::WorldText;
use super::writer::{Writer, joined};
use super::{FileError, Format, WorldFile, brain_writer};
use crate::digest::Digest;
use crate::language::{msg, tr};
use crate::lessons::{Challenge, Lesson, LessonId, Prediction, Reuse};
use crate::nodes::CATALOGUE;
use crate::text::fold;

#[derive(Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub(super) struct LessonText {
    #[serde(rename = "format")]
    _format: Format,
    name: String,
    #[serde(default)]
    story: String,
    prediction: Option<PredictionText>,
    task: String,
    goal: GoalText,
    reuse: Option<ReuseText>,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    palette: Vec<String>,
    extra: Option<ExtraText>,
    world: WorldText,
    brain: BrainText,
    answer: Option<BrainText>,
}

#[derive(Deserialize)]
#[serde(rename = "Extra", deny_unknown_fields)]
struct ExtraText {
    task: String,
    goal: GoalText,
    answer: Option<BrainText>,
}

#[derive(Deserialize)]
#[serde(rename = "Prediction", deny_unknown_fields)]
struct PredictionFields {
    question: String,
    choices: Vec<String>,
    /// Counted from 1.
    right: usize,
    #[serde(default)]
    because: String,
}

#[derive(Deserialize)]
#[serde(try_from = "PredictionFields")]
struct PredictionText(Prediction);

impl TryFrom<PredictionFields> for PredictionText {
    type Error = String;

    fn try_from(
        PredictionFields { question, choices, right, because }: PredictionFields,
    ) -> Result<Self, Self::Error> {
        let right = right.checked_sub(1).filter(|index| *index < choices.len());
        let right = right.ok_or_else(|| {
            tr!("\"{field}\" must be the number of one of the choices, counting from 1.", field = "right")
        })?;
        Ok(Self(Prediction { question, choices, right, because }))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ReuseText(Reuse);

impl TryFrom<String> for ReuseText {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        word_among(msg!("There is no node called \"{name}\"."), &name, CATALOGUE, |kind| kind.name)
            .map(|kind| Self(Reuse(kind)))
    }
}

pub(super) fn read(file: &LessonText, part: &Part) -> Result<Lesson, FileError> {
    let challenge = |task: &str,
                     goal: &GoalText,
                     answer: &Option<BrainText>,
                     part: &Part|
     -> Result<Challenge, FileError> {
        let answer = answer.as_ref().map(|brain| read_inside(brain, &part.field("answer"))).transpose()?;
        Ok(Challenge { task: task.to_owned(), goal: goal.0.clone(), answer })
    };
    Ok(identified(Lesson {
        id: LessonId::default(),
        listing: None,
        name: file.name.clone(),
        story: file.story.clone(),
        prediction: file.prediction.as_ref().map(|prediction| prediction.0.clone()),
        main: challenge(&file.task, &file.goal, &file.answer, part)?,
        extra: file
            .extra
            .as_ref()
            .map(|it| challenge(&it.task, &it.goal, &it.answer, &part.field("extra")))
            .transpose()?,
        reuse: file.reuse.as_ref().map(|reuse| reuse.0),
        hints: file.hints.clone(),
        palette: file.palette.iter().map(|name| fold(name)).collect(),
        world: file.world.read(&part.field("world"))?,
        brain: read_inside(&file.brain, &part.field("brain"))?,
    }))
}

/// The lesson with the id that follows from what it says.
pub fn identified(lesson: Lesson) -> Lesson {
    let digest = Digest::new().with_bytes(write(&lesson).as_bytes());
    Lesson { id: LessonId(format!("{:016x}", digest.finish())), listing: None, ..lesson }
}

pub fn write(lesson: &Lesson) -> String {
    write_under("", lesson)
}

pub fn write_under(head_comments: &str, lesson: &Lesson) -> String {
    Writer::file(head_comments, "Lesson", |out| write_fields(out, lesson))
}

pub(super) fn write_fields(out: &mut Writer, lesson: &Lesson) {
    let quoted = |texts: &[String]| joined(texts.iter().map(|text| format!("{text:?}")));
    out.quoted("name", &lesson.name);
    out.quoted("story", &lesson.story);
    if let Some(prediction) = &lesson.prediction {
        out.block("prediction", ['(', ')'], |out| {
            out.quoted("question", &prediction.question);
            out.entry("choices", format_args!("[{}]", quoted(&prediction.choices)));
            out.entry("right", prediction.right + 1);
            out.quoted("because", &prediction.because);
        });
    }
    write_task(out, &lesson.main);
    if let Some(Reuse(kind)) = lesson.reuse {
        out.quoted("reuse", kind.name);
    }
    out.block("hints", ['[', ']'], |out| {
        for hint in &lesson.hints {
            out.item(format_args!("{hint:?}"));
        }
    });
    out.entry("palette", format_args!("[{}]", quoted(&lesson.palette)));
    WorldFile::from(lesson.world.clone()).write_inside(out);
    brain_writer::write_inside(out, "brain", &lesson.brain);
    write_answer(out, &lesson.main);
    if let Some(extra) = &lesson.extra {
        out.block("extra", ['(', ')'], |out| {
            write_task(out, extra);
            write_answer(out, extra);
        });
    }
}

fn write_task(out: &mut Writer, challenge: &Challenge) {
    out.quoted("task", &challenge.task);
    write_goal(out, &challenge.goal);
}

fn write_answer(out: &mut Writer, challenge: &Challenge) {
    if let Some(answer) = &challenge.answer {
        brain_writer::write_inside(out, "answer", answer);
    }
}
