//! What a pet remembers, in words.

use super::{Explainer, Words};
use crate::language::{localised, tr, tr_n};
use crate::mind::Mind;
use crate::nodes::Memory;
use crate::text::fixed_number;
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
            Some(
                Words::about(*slot, tr!("heading in a memory" => "Under \"{name}\"", name = localised(name)))
                    .then(format!(": {said}.").as_str()),
            )
        });
        let nodes = program.memory_slots().zip(mind.memories()).map(|(slot, memory)| {
            let name = Words::about(slot, self.title_in_home(slot));
            name.then(format!(": {}.", self.recollection(memory)).as_str())
        });
        headings.chain(nodes).collect()
    }

    fn recollection(self, memory: &Memory) -> String {
        match memory {
            Memory::Blank => tr!("what a node remembers" => "nothing").to_owned(),
            Memory::Past(past, _) => {
                let newest = past.front().map(|value| self.spelt(&value.to_value())).unwrap_or_default();
                tr_n!(
                    "the last {count} tick, the latest being {newest}",
                    "the last {count} ticks, the latest being {newest}",
                    count = past.len(),
                    newest
                )
            }
            Memory::Met(met) => self.spelt(&Value::ranking(met.iter().map(|(entry, _)| *entry))),
            Memory::Streak(ticks) => tr_n!("{count} tick in a row", "{count} ticks in a row", count = ticks),
            Memory::Latched => tr!("a Latch is switched on" => "on").to_owned(),
            Memory::Held { value, ticks_left } => tr_n!(
                "{value}, for {count} tick more",
                "{value}, for {count} ticks more",
                count = ticks_left,
                value = self.spelt(&value.to_value())
            ),
            Memory::Progress { row, times_done } => tr_n!(
                "at part {row}, done {count} time",
                "at part {row}, done {count} times",
                count = times_done,
                row = row + 1
            ),
            Memory::Managing(management) => {
                let records = management.records.iter().zip(1..).map(|(record, number)| match record.earns {
                    Some(earns) => tr_n!(
                        "option {number} earns {amount} a tick, after {count} turn",
                        "option {number} earns {amount} a tick, after {count} turns",
                        count = record.turns,
                        number,
                        amount = fixed_number(earns, 2)
                    ),
                    None => tr!("option {number} is untried", number),
                });
                let in_charge = tr!("it is the turn of option {number}", number = management.in_charge + 1);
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
            count => tr_n!(
                "{items}; and {count} more",
                "{items}; and {count} more",
                count = count - MOST_NAMED,
                items = names.join("; ")
            ),
        }
    }
}
