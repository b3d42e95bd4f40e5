//! Reads and writes a world file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::fields::{BaseText, Finite, Unique};
use super::source::{Comments, Source};
use super::writer::{Writer, joined};
use super::{Cause, FileError};
use crate::limits::{self, Limit};
use crate::world::{Heading, Map, Mark, Rule, RuleError, Size, Square, WorldPlan};

const GROUND: char = '.';
const LEGEND: [(char, Mark); 6] = [
    ('T', Mark::Tree),
    ('o', Mark::Rock),
    ('>', Mark::Pet(Heading::EAST)),
    ('<', Mark::Pet(Heading::WEST)),
    ('^', Mark::Pet(Heading::NORTH)),
    ('v', Mark::Pet(Heading::SOUTH)),
];

#[derive(Deserialize)]
#[serde(rename = "World", deny_unknown_fields)]
struct WorldText {
    #[serde(rename = "format")]
    _format: u32,
    name: Option<String>,
    based_on: BaseText,
    #[serde(default)]
    set: Unique<RuleText, AmountText>,
    map: Option<Vec<String>>,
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

#[derive(Clone, Debug)]
pub struct WorldFile {
    pub plan: WorldPlan,
    comments: Comments,
}

impl From<WorldPlan> for WorldFile {
    fn from(plan: WorldPlan) -> Self {
        Self { plan, comments: Comments::default() }
    }
}

impl WorldFile {
    pub(super) fn read(source: &Source) -> Result<Self, FileError> {
        let file: WorldText = source.parse()?;
        let mut plan = WorldPlan::new(file.based_on.0);
        plan.name = file.name.unwrap_or(plan.name);
        for (index, (rule, AmountText::Number(amount))) in file.set.0.iter().enumerate() {
            let at = || source.string_in("set", index);
            plan.set(rule.0, amount.0)
                .map_err(|error| source.error_at(at(), Cause::Malformed(error.to_string())))?;
        }
        plan.map = file.map.map(|rows| read_map(&rows, source)).transpose()?;
        Ok(Self { plan, comments: source.comments.clone() })
    }

    pub fn formatted(&self) -> String {
        let plan = &self.plan;
        Writer::file(&self.comments.head, "World", |out| {
            out.quoted("name", &plan.name);
            out.quoted("based_on", plan.base.name());
            let changes = joined(
                plan.changes().iter().map(|(rule, value)| format!("{:?}: Number({value:?})", rule.name())),
            );
            if !changes.is_empty() {
                out.entry("set", format_args!("{{{changes}}}"));
            }
            if let Some(map) = &plan.map {
                out.block("map", ['[', ']'], |out| {
                    (0..map.size.rows).for_each(|row| out.item(row_text(map, row)))
                });
            }
        })
    }

    /// Whether there are comments that `formatted` leaves out.
    pub fn has_inner_comments(&self) -> bool {
        self.comments.has_others
    }
}

fn read_map(rows: &[String], source: &Source) -> Result<Map, FileError> {
    let columns = rows.first().map_or(0, |row| row.trim().chars().count());
    if columns == 0 {
        return Err(source
            .error_at_field("map", "This map is empty. Give it some squares, or leave it out.".to_owned()));
    }
    if columns.max(rows.len()) > limits::WORLD_SIDE as usize {
        return Err(source.error(Limit::WorldSide));
    }
    let mut marks: BTreeMap<Square, Mark> = BTreeMap::new();
    for (row, text) in rows.iter().map(|row| row.trim()).enumerate() {
        let fault =
            |message: String| source.error_at(source.string_in("map", row), Cause::Malformed(message));
        for (column, letter) in text.chars().enumerate().filter(|(_, letter)| *letter != GROUND) {
            let (_, mark) =
                LEGEND.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)).ok_or_else(|| {
                    fault(format!(
                        "Square {} of this row is \"{letter}\". A map is made of . T o > < ^ and v.",
                        column + 1
                    ))
                })?;
            marks.insert(Square::new(column as i32, row as i32), *mark);
        }
        let length = text.chars().count();
        if length != columns {
            return Err(fault(format!(
                "This row has {length} squares and the first has {columns}. Make them the same."
            )));
        }
    }
    Ok(Map { size: Size { columns: columns as u32, rows: rows.len() as u32 }, marks })
}

fn row_text(map: &Map, row: u32) -> String {
    let letter = |column: u32| {
        let mark = map.marks.get(&Square::new(column as i32, row as i32));
        LEGEND.iter().find(|(_, known)| Some(known) == mark).map_or(GROUND, |(letter, _)| *letter)
    };
    format!("\"{}\"", (0..map.size.columns).map(letter).collect::<String>())
}
