//! Reads and writes a recording: every branch's script, with its brains and worlds.
//!
//! One brain differs from the next by a line or two, so lines are pooled, and a brain
//! or a world is a list of runs of lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::part::Part;
use super::writer::headed;
use super::{BrainFile, Contents, FileError, Format, Loaded, WorldFile};
use crate::brain::{Brain, NodeId};
use crate::language::tr;
use crate::limits::{self, Limit};
use crate::sim::{BranchId, Change, Revision, Script, Species, Timeline};
use crate::world::{PetId, Point, SpeciesId, Square, Tick, Tweak};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", deny_unknown_fields)]
pub(super) struct RecordingText {
    format: Format,
    branch: usize,
    tick: Tick,
    branches: Vec<BranchText>,
    revisions: Vec<RevisionText>,
    lines: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Branch", deny_unknown_fields)]
struct BranchText {
    seed: u64,
    first: usize,
    end: Tick,
    forked_at: Tick,
    log: Vec<(Tick, ChangeText)>,
    checks: Vec<(Tick, u64)>,
    markers: Vec<(Tick, String)>,
}

/// Each run is the index of a line, and how many follow from there.
type Runs = Vec<(usize, usize)>;

#[derive(Serialize, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename = "Revision", deny_unknown_fields)]
struct RevisionText {
    world: Runs,
    brain: Runs,
    /// A brain file has no use for these, but a replay needs them to carry memories across an edit.
    /// There is a list for each species.
    lineages: Vec<Lineages>,
}

type Lineages = Vec<(u32, Vec<u32>)>;

fn lineages_of(species: &Species) -> Lineages {
    let nodes = species.brain().nodes();
    nodes
        .filter_map(|(id, node)| Some((id.0, node.lineage.as_ref()?.iter().map(|it| it.0).collect())))
        .collect()
}

fn with_lineages(species: &Species, lineages: &Lineages) -> Result<Species, Limit> {
    let (mut brain, lineages) =
        (Brain::clone(species.brain()), lineages.iter().cloned().collect::<BTreeMap<u32, Vec<u32>>>());
    for (id, node) in brain.experts.values_mut().flat_map(|expert| &mut Arc::make_mut(expert).nodes) {
        node.lineage = lineages.get(&id.0).map(|ids| ids.iter().copied().map(NodeId).collect());
    }
    Ok(Species::deferred(brain)?.with_headcount(species.headcount()))
}

#[derive(Serialize, Deserialize)]
enum ChangeText {
    Revise(usize),
    PutTree(i32, i32, f64),
    PutRock(i32, i32),
    PutWall(i32, i32),
    Sow(i32, i32),
    Mow(i32, i32),
    Clear(i32, i32),
    Move(i32, i32, i32, i32),
    AddPet(i32, i32, usize),
    MovePet(u32, f64, f64),
    RemovePet(u32),
    RestorePet(u32),
    SetHunger(u32, f64),
    SetInjury(u32, f64),
}

#[derive(Default)]
struct Packer {
    lines: Vec<String>,
    first_index: BTreeMap<String, usize>,
    revisions: IndexSet<RevisionText>,
    unpacked_bytes: usize,
}

impl Packer {
    fn text(&mut self, text: &str) -> Runs {
        let mut runs = Runs::new();
        for line in text.lines().map(str::trim_start) {
            let next = runs.last().map(|(first, count)| first + count);
            let known = match next.filter(|next| self.lines.get(*next).is_some_and(|it| it == line)) {
                // A lone bracket is cheaper to store again than to break a run of new lines for.
                None if next == Some(self.lines.len()) && line.len() < 16 => None,
                continued => continued.or(self.first_index.get(line).copied()),
            };
            let index = known.unwrap_or_else(|| {
                self.first_index.entry(line.to_owned()).or_insert(self.lines.len());
                self.lines.push(line.to_owned());
                self.lines.len() - 1
            });
            match runs.last_mut() {
                Some((_, count)) if next == Some(index) => *count += 1,
                _ => runs.push((index, 1)),
            }
        }
        runs
    }

    fn revision(&mut self, revision: &Revision) -> usize {
        let brain = revision.species[0].brain();
        let texts =
            [WorldFile::from(revision.habitat()).formatted(), BrainFile::from((**brain).clone()).formatted()];
        let packed = RevisionText {
            world: self.text(&texts[0]),
            brain: self.text(&texts[1]),
            lineages: revision.species.iter().map(lineages_of).collect(),
        };
        let (index, is_new) = self.revisions.insert_full(packed);
        self.unpacked_bytes += if is_new { texts.concat().len() } else { 0 };
        index
    }

    fn change(&mut self, change: &Change) -> ChangeText {
        match *change {
            Change::Revise(ref revision) => ChangeText::Revise(self.revision(revision)),
            Change::Tweak(Tweak::PutTree { on, meals }) => ChangeText::PutTree(on.column, on.row, meals),
            Change::Tweak(Tweak::PutRock(on)) => ChangeText::PutRock(on.column, on.row),
            Change::Tweak(Tweak::PutWall(on)) => ChangeText::PutWall(on.column, on.row),
            Change::Tweak(Tweak::Sow(on)) => ChangeText::Sow(on.column, on.row),
            Change::Tweak(Tweak::Mow(on)) => ChangeText::Mow(on.column, on.row),
            Change::Tweak(Tweak::Clear(on)) => ChangeText::Clear(on.column, on.row),
            Change::Tweak(Tweak::Move { from, to }) => {
                ChangeText::Move(from.column, from.row, to.column, to.row)
            }
            Change::Tweak(Tweak::AddPet(on, species)) => ChangeText::AddPet(on.column, on.row, species.0),
            Change::Tweak(Tweak::MovePet(pet, to)) => ChangeText::MovePet(pet.0, to.x, to.y),
            Change::Tweak(Tweak::RemovePet(pet)) => ChangeText::RemovePet(pet.0),
            Change::Tweak(Tweak::RestorePet(pet)) => ChangeText::RestorePet(pet.0),
            Change::Tweak(Tweak::SetHunger(pet, amount)) => ChangeText::SetHunger(pet.0, amount),
            Change::Tweak(Tweak::SetInjury(pet, amount)) => ChangeText::SetInjury(pet.0, amount),
        }
    }

    fn branch(&mut self, script: &Script) -> BranchText {
        BranchText {
            seed: script.seed,
            first: self.revision(&script.first),
            end: script.end,
            forked_at: script.forked_at,
            log: script.log.iter().map(|(tick, change)| (*tick, self.change(change))).collect(),
            checks: script.checks.clone().into_iter().collect(),
            markers: script.bookmarks.clone().into_iter().collect(),
        }
    }
}

pub fn write(timeline: &Timeline) -> Result<String, FileError> {
    write_under("", timeline)
}

pub fn write_under(head_comments: &str, timeline: &Timeline) -> Result<String, FileError> {
    let mut packer = Packer::default();
    let branches = timeline.branches().iter().map(|branch| packer.branch(branch.script())).collect();
    if packer.unpacked_bytes > limits::RECORDED_TEXT_BYTES {
        return Err(FileError::new(tr!("The recording"), Limit::RecordedText));
    }
    let (revisions, lines) = (packer.revisions.into_iter().collect(), packer.lines);
    let file = RecordingText {
        format: Format::CURRENT,
        branch: timeline.current().0,
        tick: timeline.destination(),
        branches,
        revisions,
        lines,
    };
    let style = ron::ser::PrettyConfig::new().struct_names(true).depth_limit(2).new_line("\n").indentor(" ");
    ron::ser::to_string_pretty(&file, style)
        .map(|text| headed(head_comments, &text) + "\n")
        .map_err(|error| FileError::new(tr!("The recording"), error))
}

fn damaged(part: &Part) -> FileError {
    part.malformed(tr!("This recording is damaged: it refers to a part that it does not have."))
}

/// It compiles nothing: a replay does that as it comes to each revision.
struct Unpacker<'a> {
    lines: &'a [String],
    bytes_left: usize,
    revisions: Vec<Arc<Revision>>,
}

impl Unpacker<'_> {
    fn contents(&mut self, runs: &Runs, part: &Part) -> Result<Contents, FileError> {
        let mut text = String::new();
        for (first, count) in runs {
            for line in self.lines.get(*first..first.saturating_add(*count)).ok_or_else(|| damaged(part))? {
                self.bytes_left = self
                    .bytes_left
                    .checked_sub(line.len() + 1)
                    .ok_or_else(|| part.error(Limit::RecordedText))?;
                text.extend([line, "\n"]);
            }
        }
        // A recording inside a recording could nest without end.
        if !text.starts_with("Brain(") && !text.starts_with("World(") {
            return Err(damaged(part));
        }
        let loaded = Loaded::read_without_links("", text.as_bytes());
        loaded.map(|loaded| loaded.contents).map_err(|error| part.error(error.cause))
    }

    fn add_revision(&mut self, text: &RevisionText, part: &Part) -> Result<(), FileError> {
        let (Contents::World(world), Contents::Brain(file)) = (
            self.contents(&text.world, &part.field("world"))?,
            self.contents(&text.brain, &part.field("brain"))?,
        ) else {
            return Err(damaged(part));
        };
        let guest = Species::deferred(file.brain).map_err(|limit| part.error(limit))?;
        let mut revision = Revision::new(world.habitat, vec![guest]);
        for (species, lineages) in revision.species.iter_mut().zip(&text.lineages) {
            *species = with_lineages(species, lineages).map_err(|limit| part.error(limit))?;
        }
        self.revisions.push(Arc::new(revision));
        Ok(())
    }

    fn revision(&self, index: usize, part: &Part) -> Result<Arc<Revision>, FileError> {
        self.revisions.get(index).cloned().ok_or_else(|| damaged(part))
    }

    fn change(&self, text: &ChangeText, part: &Part) -> Result<Change, FileError> {
        Ok(Change::Tweak(match *text {
            ChangeText::Revise(index) => return self.revision(index, part).map(Change::Revise),
            ChangeText::PutTree(column, row, meals) => Tweak::PutTree { on: Square::new(column, row), meals },
            ChangeText::PutRock(column, row) => Tweak::PutRock(Square::new(column, row)),
            ChangeText::PutWall(column, row) => Tweak::PutWall(Square::new(column, row)),
            ChangeText::Sow(column, row) => Tweak::Sow(Square::new(column, row)),
            ChangeText::Mow(column, row) => Tweak::Mow(Square::new(column, row)),
            ChangeText::Clear(column, row) => Tweak::Clear(Square::new(column, row)),
            ChangeText::Move(column, row, to_column, to_row) => {
                Tweak::Move { from: Square::new(column, row), to: Square::new(to_column, to_row) }
            }
            ChangeText::AddPet(column, row, species) => {
                Tweak::AddPet(Square::new(column, row), SpeciesId(species))
            }
            ChangeText::MovePet(pet, x, y) => Tweak::MovePet(PetId(pet), Point::new(x, y)),
            ChangeText::RemovePet(pet) => Tweak::RemovePet(PetId(pet)),
            ChangeText::RestorePet(pet) => Tweak::RestorePet(PetId(pet)),
            ChangeText::SetHunger(pet, amount) => Tweak::SetHunger(PetId(pet), amount),
            ChangeText::SetInjury(pet, amount) => Tweak::SetInjury(PetId(pet), amount),
        }))
    }

    fn script(&self, text: &BranchText, part: &Part) -> Result<Script, FileError> {
        let ticks = text.log.iter().map(|(tick, _)| *tick).chain([text.end, limits::RECORDED_TICKS]);
        if !ticks.is_sorted() {
            return Err(if text.end > limits::RECORDED_TICKS {
                part.error(Limit::RecordedTicks)
            } else {
                damaged(part)
            });
        }
        let script = Script {
            log: text
                .log
                .iter()
                .map(|(tick, change)| Ok((*tick, self.change(change, part)?)))
                .collect::<Result<_, FileError>>()?,
            end: text.end,
            forked_at: text.forked_at.min(text.end),
            checks: text.checks.iter().copied().collect(),
            bookmarks: text.markers.iter().cloned().collect(),
            ..Script::new(self.revision(text.first, part)?, text.seed)
        };
        let is_sound = |change: &Change| match change {
            Change::Revise(revision) => revision.is_laid_out_like(&script.first),
            Change::Tweak(_) => true,
        };
        if script.log.iter().all(|(_, change)| is_sound(change)) { Ok(script) } else { Err(damaged(part)) }
    }
}

/// The timeline is on its way to the tick where it was saved. Its checks are tested as it replays.
pub(super) fn read(file: &RecordingText, part: &Part) -> Result<Timeline, FileError> {
    let mut unpacker =
        Unpacker { lines: &file.lines, bytes_left: limits::RECORDED_TEXT_BYTES, revisions: Vec::new() };
    for (index, revision) in file.revisions.iter().enumerate() {
        unpacker.add_revision(revision, &part.field("revisions").item(index))?;
    }
    let scripts =
        part.field("branches").read_each(&file.branches, |text, part| unpacker.script(text, part))?;
    let mut scripts = scripts.into_iter();
    let first = scripts.next().filter(|_| file.branch < file.branches.len());
    let first = first.ok_or_else(|| damaged(&part.field("branch")))?;
    let mut timeline = Timeline::new(first).map_err(|error| part.malformed(error))?;
    for script in scripts {
        timeline.add(script);
    }
    timeline.switch_to(BranchId(file.branch), file.tick).map_err(|error| part.malformed(error))?;
    Ok(timeline)
}
