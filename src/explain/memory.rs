//! What a pet remembers, in words.

use super::{Explainer, Words};
use crate::mind::Mind;
use crate::nodes::Memory;
use crate::text::counted;
use crate::value::{Entry, Plain, Value};

/// A longer list ends in a count of the rest.
const MOST_NAMED: usize = 12;

impl Explainer<'_> {
    /// A sentence for each heading, and then one for each node that remembers.
    pub fn memories(self, mind: &Mind) -> Vec<Words> {
        let program = self.program();
        let headings = program.headings().iter().filter_map(|(name, heading)| {
            let slot = heading.learners.first().or(heading.recallers.first())?;
            let said = self.spelt(mind.notebook().under(name));
            Some(Words::about(*slot, format!("Under \"{name}\"")).then(format!(": {said}.").as_str()))
        });
        let nodes = program.memory_slots().zip(mind.memories()).map(|(slot, memory)| {
            let name = Words::about(slot, format!("{} in {}", self.title(slot), self.home(slot)));
            name.then(format!(": {}.", self.recollection(memory)).as_str())
        });
        headings.chain(nodes).collect()
    }

    fn recollection(self, memory: &Memory) -> String {
        match memory {
            Memory::Blank => "nothing".to_owned(),
            Memory::Past(past, _) => {
                let newest = past.front().map(|value| self.spelt(&value.to_value())).unwrap_or_default();
                format!("the last {}, the latest being {newest}", counted(past.len(), "tick"))
            }
            Memory::Met(met) => self.spelt(&Value::ranking(met.iter().map(|(entry, _)| *entry))),
            Memory::Streak(ticks) => format!("{} in a row", counted(*ticks as usize, "tick")),
            Memory::Latched => "on".to_owned(),
            Memory::Held { value, ticks_left } => {
                format!(
                    "{}, for {} more",
                    self.spelt(&value.to_value()),
                    counted(*ticks_left as usize, "tick")
                )
            }
            Memory::Progress { row, times_done } => {
                format!("at part {}, done {}", row + 1, counted(*times_done as usize, "time"))
            }
            Memory::Managing(management) => {
                let records = management.records.iter().zip(1..).map(|(record, number)| match record.earns {
                    Some(earns) => {
                        format!(
                            "option {number} earns {earns:.2} a tick, after {}",
                            counted(record.turns as usize, "turn")
                        )
                    }
                    None => format!("option {number} is untried"),
                });
                let in_charge = format!("it is the turn of option {}", management.in_charge + 1);
                records.take(MOST_NAMED).chain([in_charge]).collect::<Vec<String>>().join("; ")
            }
        }
    }

    fn spelt(self, value: &Value) -> String {
        let entries: Vec<Entry> = self.trace.viewpoint.best_first(value.entries());
        let names: Vec<String> =
            entries.iter().take(MOST_NAMED).map(|entry| entry.item().to_string()).collect();
        match entries.len() {
            0 => value.scalar().label(Plain::Number),
            1..=MOST_NAMED => names.join("; "),
            count => format!("{}; and {} more", names.join("; "), count - MOST_NAMED),
        }
    }
}
