//! Reads and writes a world file, with the species that live in it.

use serde::Deserialize;

use super::brain_text::BrainText;
use super::drawing_text::{PlacementText, read_drawing, write_drawing};
use super::fields::{BaseText, Finite, Unique, word_among};
use super::goal_text::{GoalText, write_goal};
use super::map_text::{read_map, row_text};
use super::part::Part;
use super::source::{Comments, Source};
use super::writer::{Writer, joined};
use super::{FileError, Format, Warning, brain_reader, brain_writer, built_in};
use crate::brain::Hierarchy;
use crate::language::{msg, tr};
use crate::limits::{self, Limit};
use crate::sim::{Habitat, Member, Project, Species};
use crate::world::{Headcount, Mark, Rule, RuleError, Scenery, WorldPlan};

#[derive(Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
pub(super) struct WorldText {
    #[serde(rename = "format")]
    _format: Format,
    name: Option<String>,
    based_on: BaseText,
    scenery: Option<SceneryText>,
    #[serde(default)]
    set: Unique<RuleText, AmountText>,
    goal: Option<GoalText>,
    map: Option<Vec<String>>,
    #[serde(default)]
    drawn: Vec<PlacementText>,
    species: Option<Vec<SpeciesText>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct SceneryText(Scenery);

impl TryFrom<String> for SceneryText {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        word_among(msg!("There is no scenery called \"{name}\"."), &name, &Scenery::ALL, Scenery::name)
            .map(Self)
    }
}

#[derive(Deserialize)]
enum AmountText {
    Number(Finite),
}

#[derive(Deserialize, PartialEq, Eq, Hash)]
#[serde(try_from = "String")]
struct RuleText(Rule);

impl TryFrom<String> for RuleText {
    type Error = RuleError;

    fn try_from(name: String) -> Result<Self, RuleError> {
        Rule::named(&name).map(Self)
    }
}

impl std::fmt::Debug for RuleText {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.name().fmt(out)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Species", deny_unknown_fields)]
struct SpeciesText {
    pets: Option<u32>,
    shipped: Option<ShippedText>,
    brain: Option<BrainText>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ShippedText(String);

impl TryFrom<String> for ShippedText {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        word_among(
            msg!("There is no shipped brain called \"{name}\"."),
            &name,
            &built_in::brain_names().collect::<Vec<&str>>(),
            |name| name,
        )
        .map(|name| Self(name.to_owned()))
    }
}

/// How a file gives the species that live in its world.
#[derive(Clone, Debug)]
enum Listing {
    /// They are those of the world that it is based on.
    Inherited,
    /// Each by the name of a shipped brain or, if it has none here, in full.
    Own(Vec<Option<String>>),
}

#[derive(Clone, Debug)]
pub struct WorldFile {
    pub habitat: Habitat,
    listing: Listing,
    comments: Comments,
}

/// The file carries every brain in full, so that it means the same whatever a later release ships.
impl<T: Into<Habitat>> From<T> for WorldFile {
    fn from(habitat: T) -> Self {
        Self { habitat: habitat.into(), listing: Listing::Own(Vec::new()), comments: Comments::default() }
    }
}

impl WorldText {
    pub fn read(&self, part: &Part) -> Result<Habitat, FileError> {
        let mut plan = WorldPlan::new(self.based_on.0);
        plan.name = self.name.clone().unwrap_or(plan.name);
        plan.scenery = self.scenery.map_or(plan.scenery, |scenery| scenery.0);
        plan.goal = self.goal.as_ref().map_or(plan.goal, |goal| goal.0.clone());
        for (index, (rule, AmountText::Number(amount))) in self.set.0.iter().enumerate() {
            plan.set(rule.0, amount.0).map_err(|error| part.field("set").key(index).malformed(error))?;
        }
        let mut residents =
            if self.species.is_none() { built_in::world(plan.base)?.residents } else { Vec::new() };
        let listed = self.species.as_deref().unwrap_or_default();
        if listed.len() >= limits::SPECIES {
            return Err(part.field("species").error(Limit::Species));
        }
        if let Some(rows) = &self.map {
            plan.map = Some(read_map(rows, residents.len() + listed.len(), &part.field("map"))?);
            if let Some(index) = rows.iter().position(|row| row.trim() != row) {
                part.warn(Warning::PaddedRow { world: plan.name.clone(), row: index + 1 });
            }
        }
        for warning in self.set.0.keys().filter_map(|rule| Warning::of_rule(&plan, rule.0)) {
            part.warn(warning);
        }
        plan.drawing = read_drawing(&self.drawn).map_err(|limit| part.field("drawn").error(limit))?;
        let mut nodes_left = limits::EXPANDED_NODES;
        for (index, text) in listed.iter().enumerate() {
            let part = part.field("species").item(index);
            let marks = plan
                .map
                .iter()
                .flat_map(|map| map.marks.values())
                .filter(|mark| **mark == Mark::Resident(index));
            let species =
                read_species(text, &part)?.residing(text.pets.unwrap_or_else(|| marks.count().max(1) as u32));
            nodes_left = nodes_left
                .checked_sub(Hierarchy::of(species.brain()).expanded_nodes())
                .ok_or_else(|| part.error(Limit::ExpandedNodes))?;
            residents.push(species);
        }
        Ok(Habitat { plan, residents })
    }

    fn listing(&self) -> Listing {
        let shipped_name = |text: &SpeciesText| text.shipped.as_ref().map(|name| name.0.clone());
        self.species
            .as_ref()
            .map_or(Listing::Inherited, |all| Listing::Own(all.iter().map(shipped_name).collect()))
    }
}

impl WorldFile {
    pub(super) fn read(source: &Source) -> Result<Self, FileError> {
        let text: WorldText = source.parse()?;
        let habitat = text.read(&Part::whole(source))?;
        Ok(Self { habitat, listing: text.listing(), comments: source.comments.clone() })
    }

    pub fn formatted(&self) -> String {
        Writer::file(&self.comments.head, "World", |out| self.write_fields(out))
    }

    /// As a field of another file.
    pub(super) fn write_inside(&self, out: &mut Writer) {
        out.inner_file("world", "World", |out| self.write_fields(out));
    }

    fn write_fields(&self, out: &mut Writer) {
        let residents: Vec<Member> = self.habitat.residents.iter().map(Member::from).collect();
        write_fields(out, &self.habitat.plan, &residents, &self.listing);
    }

    pub fn comments(&self) -> &Comments {
        &self.comments
    }
}

fn read_species(text: &SpeciesText, part: &Part) -> Result<Species, FileError> {
    let brain = match (&text.shipped, &text.brain) {
        (Some(name), None) => built_in::brain(&name.0)?.brain,
        (None, Some(brain)) => brain_reader::read_inside(brain, &part.field("brain"))?,
        _ => {
            let message = tr!(
                "Give each species one of these: \"{shipped}\" with a name, or \"{brain}\" with a whole brain.",
                shipped = "shipped",
                brain = "brain"
            );
            return Err(part.malformed(message));
        }
    };
    Species::deferred(brain).map_err(|limit| part.error(limit))
}

fn write_species(out: &mut Writer, species: &Member, shipped_name: Option<&str>) {
    let Headcount::Resident(pets) = species.headcount else { return };
    match shipped_name {
        Some(name) => out.item(format_args!("(pets: {pets}, shipped: {name:?})")),
        None => out.bracketed('(', ')', |out| {
            out.entry("pets", pets);
            brain_writer::write_inside(out, "brain", &species.brain);
        }),
    }
}

/// A project's world, as a field of another file.
pub(super) fn write_world_of(out: &mut Writer, project: &Project) {
    let residents = &project.others()[project.rivals().count()..];
    out.inner_file("world", "World", |out| {
        write_fields(out, &project.world, residents, &Listing::Own(Vec::new()))
    });
}

fn write_fields(out: &mut Writer, plan: &WorldPlan, residents: &[Member], listing: &Listing) {
    out.quoted("name", &plan.name);
    out.quoted("based_on", plan.base.name());
    if plan.scenery != Scenery::default() {
        out.quoted("scenery", plan.scenery.name());
    }
    let changes =
        joined(plan.changes().iter().map(|(rule, value)| format!("{:?}: Number({value:?})", rule.name())));
    if !changes.is_empty() {
        out.entry("set", format_args!("{{{changes}}}"));
    }
    if plan.goal != plan.base.goal() {
        write_goal(out, &plan.goal);
    }
    if let Some(map) = &plan.map {
        out.block("map", ['[', ']'], |out| {
            for row in 0..map.size.rows {
                out.item(row_text(map, row));
            }
        });
    }
    write_drawing(out, &plan.drawing);
    if let Listing::Own(names) = listing
        && (!residents.is_empty() || plan.base.has_residents())
    {
        out.block("species", ['[', ']'], |out| {
            for (index, species) in residents.iter().enumerate() {
                write_species(out, species, names.get(index).and_then(Option::as_deref));
            }
        });
    }
}
