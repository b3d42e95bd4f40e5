//! What `check` finds in each sort of file.

use std::fmt::Display;
use std::iter::once;

use serde::Serialize;

use crate::brain::Brain;
use crate::compile::{Fault, Problem};
use crate::files::{Contents, Loaded, ProjectFile, Warning, built_in, guess_or};
use crate::language::{localised, tr};
use crate::lessons::{Creation, Lesson, Pupil, palette_words};
use crate::sim::{BranchId, Habitat, Project, Species, Timeline};
use crate::text::nearest;
use crate::world::{Clash, Headcount};

/// Scripts rely on the names of these fields.
#[derive(Default, Serialize)]
pub(super) struct Finding {
    expert: Option<String>,
    node: Option<u32>,
    port: Option<String>,
    pub message: String,
}

impl Finding {
    fn saying(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    fn of(problem: &Problem, brain: &Brain) -> Self {
        Self {
            expert: Some(problem.expert.clone()),
            node: problem.node.map(|id| id.0),
            port: problem.port.clone(),
            message: problem.describe(brain),
        }
    }
}

/// Says which of a file's brains, or which of its parts, the findings are in.
fn within(part: impl Display, findings: Vec<Finding>) -> impl Iterator<Item = Finding> {
    findings.into_iter().map(move |it| Finding { message: format!("{part}: {}", it.message), ..it })
}

pub(super) fn warnings(loaded: &Loaded) -> Vec<Finding> {
    let of_places = match &loaded.contents {
        Contents::World(file) => Warning::of_places(&file.habitat.plan, 1),
        Contents::Lesson(lesson) => Warning::of_places(&lesson.world.plan, 1),
        Contents::Project(ProjectFile { project, .. }) | Contents::Scene(project) => {
            Warning::of_places(&project.world, 1 + project.rivals().count())
        }
        Contents::Pupil(pupil) => pupil.project.as_ref().and_then(|it| Warning::of_places(&it.world, 1)),
        Contents::Brain(_) | Contents::Recording(_) => None,
    };
    let clashes = match &loaded.contents {
        Contents::World(file) => clashes_with_one_guest(&file.habitat),
        Contents::Lesson(lesson) => clashes_with_one_guest(&lesson.world),
        Contents::Project(ProjectFile { project, .. }) | Contents::Scene(project) => project
            .world
            .clashes(once(Headcount::Guest).chain(project.others().iter().map(|it| it.headcount))),
        Contents::Pupil(_) | Contents::Brain(_) | Contents::Recording(_) => Vec::new(),
    };
    let warnings = loaded.warnings.iter().chain(&of_places).map(Finding::saying);
    warnings.chain(clashes.into_iter().map(Finding::saying)).collect()
}

fn clashes_with_one_guest(world: &Habitat) -> Vec<Clash> {
    world.plan.clashes(once(Headcount::Guest).chain(world.residents.iter().map(Species::headcount)))
}

pub(super) fn problems(contents: Contents) -> Vec<Finding> {
    match contents {
        Contents::Brain(file) => in_brain(&file.brain, |_| true),
        Contents::Recording(timeline) => in_replay(*timeline),
        Contents::World(file) => in_world(&file.habitat),
        Contents::Project(ProjectFile { project, .. }) | Contents::Scene(project) => in_project(&project),
        Contents::Lesson(lesson) => {
            let flaws = lesson.flaws().into_iter().map(Finding::saying);
            flaws.chain(in_world(&lesson.world)).chain(unknown_words_in_lesson(&lesson)).collect()
        }
        Contents::Pupil(pupil) => in_hand_in(&pupil),
    }
}

pub(super) fn in_brain(brain: &Brain, counts: fn(&Fault) -> bool) -> Vec<Finding> {
    match Species::new(brain.clone()) {
        Ok(species) => in_species(&species, counts),
        Err(limit) => vec![Finding::saying(limit)],
    }
}

fn in_species(species: &Species, counts: fn(&Fault) -> bool) -> Vec<Finding> {
    let problems = species.program().problems().iter().filter(|problem| counts(&problem.fault));
    problems.map(|problem| Finding::of(problem, species.brain())).collect()
}

fn in_world(habitat: &Habitat) -> Vec<Finding> {
    let trouble = habitat.check_room(1).err().map(Finding::saying);
    let in_brains =
        habitat.residents.iter().flat_map(|it| within(localised(&it.brain().name), in_species(it, |_| true)));
    trouble.into_iter().chain(in_brains).collect()
}

fn in_project(project: &Project) -> Vec<Finding> {
    match project.compile() {
        Ok(revision) => {
            let in_guests = revision.guests().into_iter().flat_map(|guest| in_species(&guest, |_| true));
            in_guests.chain(in_world(&revision.habitat())).collect()
        }
        Err(limit) => vec![Finding::saying(limit)],
    }
}

/// A brain that is a puzzle, or is half built, has other problems on purpose.
fn is_unknown_word(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::UnknownKind { .. }
            | Fault::UnknownExpert { .. }
            | Fault::UnknownPort { .. }
            | Fault::UnknownWord { .. }
            | Fault::UnknownDial { .. }
    )
}

pub(super) fn unknown_words_in_lesson(lesson: &Lesson) -> Vec<Finding> {
    let brains = [
        (tr!("The starting brain"), Some(&lesson.brain)),
        (tr!("a lesson's finished brain" => "The answer"), lesson.main.answer.as_ref()),
        (tr!("The extra answer"), lesson.extra.as_ref().and_then(|extra| extra.answer.as_ref())),
    ];
    let mut findings = in_palette(&lesson.palette);
    for (part, brain) in brains {
        findings.extend(within(part, brain.map(|it| in_brain(it, is_unknown_word)).unwrap_or_default()));
    }
    findings
}

fn in_palette(palette: &[String]) -> Vec<Finding> {
    let known = match built_in::library() {
        Ok(library) => palette_words(&library.brain),
        Err(error) => return vec![Finding::saying(error)],
    };
    let finding = |word: &String| {
        let guess = nearest(word, known.iter().map(String::as_str));
        let advice = guess_or(&guess, tr!("Use the name of a node or of a ready-made expert."));
        Finding::saying(tr!("The palette has nothing called \"{word}\". {advice}", word, advice))
    };
    palette.iter().filter(|word| !known.contains(*word)).map(finding).collect()
}

fn in_hand_in(pupil: &Pupil) -> Vec<Finding> {
    let mut findings = pupil.project.as_ref().map(in_project).unwrap_or_default();
    for backup in &pupil.backups {
        let found = match &backup.creation {
            Creation::Project(project) => {
                let brains =
                    std::iter::once(project.brain()).chain(project.others().iter().map(|it| &it.brain));
                brains.flat_map(|brain| in_brain(brain, is_unknown_word)).collect()
            }
            Creation::Draft(lesson) => unknown_words_in_lesson(lesson),
        };
        findings.extend(within(tr!("My pets, \"{name}\"", name = localised(backup.creation.name())), found));
    }
    for expert in &pupil.shelf {
        findings.extend(within(
            tr!("The shelf, \"{name}\"", name = localised(&expert.name)),
            in_brain(expert, is_unknown_word),
        ));
    }
    for (id, work) in &pupil.work {
        let brains = std::iter::once(&work.brain).chain(&work.passed_main).chain(&work.passed_extra);
        let mut found: Vec<Finding> = brains.flat_map(|brain| in_brain(brain, is_unknown_word)).collect();
        found.extend(work.lesson.as_deref().map(unknown_words_in_lesson).unwrap_or_default());
        let name = work.lesson.as_ref().map_or(&id.0, |lesson| &lesson.name);
        findings.extend(within(tr!("The lesson \"{name}\"", name = localised(name)), found));
    }
    findings
}

/// Replays every branch against its checks.
fn in_replay(mut timeline: Timeline) -> Vec<Finding> {
    let findings = (0..timeline.branches().len()).filter_map(|index| {
        let replayed = timeline.switch_to(BranchId(index), 0).and_then(|()| timeline.work(&mut || true));
        let trouble = replayed.err().map(|error| error.to_string()).or(timeline.branch().divergence())?;
        Some(Finding::saying(tr!("Branch {number}: {trouble}", number = index + 1, trouble)))
    });
    findings.collect()
}
