//! The value on every wire of one pet, in a form that scripts can rely on.

use std::fmt;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Simulation;
use crate::brain::NodeId;
use crate::language::tr;
use crate::nodes::Slot;
use crate::text::short_number;
use crate::value::{Entry, Scalar, Value, Viewpoint, WireType, answer_label};
use crate::world::PetId;

/// What one pet is about to do, and what every wire of its brain carries.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Inspection {
    action: String,
    values: IndexMap<String, Reading>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    memory: IndexMap<String, Reading>,
    #[serde(skip_serializing_if = "IndexSet::is_empty")]
    not_worked_out: IndexSet<String>,
}

impl Inspection {
    /// The action in words, such as `turn right 90°`.
    pub fn action(&self) -> &str {
        &self.action
    }

    /// The value that leaves a node. The path is the node ids from the top expert down, joined by `/`.
    pub fn wire(&self, path: &str) -> Option<&Reading> {
        self.values.get(path)
    }

    /// False for a wire that the limit on work left without a value. Its reading is then empty.
    pub fn is_worked_out(&self, path: &str) -> bool {
        !self.not_worked_out.contains(path)
    }

    /// Every path with its value, in order of id.
    pub fn wires(&self) -> impl Iterator<Item = (&str, &Reading)> {
        self.values.iter().map(|(path, reading)| (path.as_str(), reading))
    }

    /// Every heading that the brain learns under or recalls, in lower case, with what is under it.
    pub fn memory(&self) -> impl Iterator<Item = (&str, &Reading)> {
        self.memory.iter().map(|(heading, reading)| (heading.as_str(), reading))
    }
}

/// The value on one wire.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reading {
    /// A number that does not exist, or "can't tell".
    Nothing,
    Number(f64),
    YesNo(bool),
    /// Things or actions, best first. May be empty.
    Ranking(Vec<RankedItem>),
    /// A value for each item of a ranking, best item first.
    ForEach(Vec<ItemValue>),
}

/// One line of a ranking.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankedItem {
    pub label: String,
    /// From 0 to 1.
    pub weight: f64,
    /// Where the thing stands, or the thing that the action acts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
}

/// One line of a for-each value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ItemValue {
    pub label: String,
    /// A number, a yes/no or nothing.
    pub value: Reading,
}

impl Reading {
    fn of(value: &Value, wire_type: WireType, viewpoint: Viewpoint) -> Self {
        let best_first = viewpoint.best_first(value.entries()).into_iter();
        match (value, wire_type) {
            (Value::Ranking(_), _) | (Value::Scalar(Scalar::Nothing), WireType::Ranking(_)) => {
                Self::Ranking(best_first.map(RankedItem::of).collect())
            }
            (Value::Each(..), _) | (Value::Scalar(Scalar::Nothing), WireType::Each(..)) => {
                let line = |entry: Entry| ItemValue {
                    label: entry.item().to_string(),
                    value: Self::plain(value.scalar_for(&entry)),
                };
                Self::ForEach(best_first.map(line).collect())
            }
            (Value::Scalar(scalar), _) => Self::plain(*scalar),
        }
    }

    fn plain(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Nothing => Self::Nothing,
            Scalar::Number(number) => Self::Number(number),
            Scalar::YesNo(answer) => Self::YesNo(answer),
        }
    }
}

impl RankedItem {
    fn of(entry: Entry) -> Self {
        let place = entry.place();
        Self {
            label: entry.item().to_string(),
            weight: entry.weight,
            x: place.map(|it| it.x),
            y: place.map(|it| it.y),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = match self {
            Self::Nothing => Vec::new(),
            Self::Number(number) => vec![short_number(*number)],
            Self::YesNo(answer) => vec![answer_label(*answer).to_owned()],
            Self::Ranking(items) => {
                items.iter().map(|it| format!("{} ({})", it.label, short_number(it.weight))).collect()
            }
            Self::ForEach(items) => items.iter().map(|it| format!("{}: {}", it.label, it.value)).collect(),
        };
        if lines.is_empty() {
            out.write_str(tr!("what an empty wire carries" => "nothing"))
        } else {
            out.write_str(&lines.join("; "))
        }
    }
}

impl Simulation {
    pub fn inspect(&self, pet: PetId) -> Option<Inspection> {
        let trace = self.watch(pet)?;
        let program = self.species_of(self.world().body(pet)?).program();
        let mut wires: Vec<(Vec<NodeId>, Slot)> =
            program.slots().filter_map(|slot| Some((program.path_to(slot)?, slot))).collect();
        wires.sort();
        let (mut values, mut not_worked_out) = (IndexMap::new(), IndexSet::new());
        for (path, slot) in wires {
            let path: String = path.iter().map(NodeId::to_string).collect::<Vec<String>>().join("/");
            if !trace.is_worked_out(slot) {
                not_worked_out.insert(path.clone());
            }
            values.insert(path, Reading::of(trace.value(slot), program.wire_type(slot), trace.viewpoint));
        }
        let notebook = self.mind(pet)?.notebook();
        let memory = program.headings().iter().map(|(name, heading)| {
            (name.to_string(), Reading::of(notebook.under(name), heading.wire_type, trace.viewpoint))
        });
        Some(Inspection {
            action: trace.decision.action().to_string(),
            values,
            memory: memory.collect(),
            not_worked_out,
        })
    }
}
