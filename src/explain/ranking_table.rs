//! A ranking with its history: a row for each item, and a column for each node that it came through.

use std::cmp::Reverse;

use super::{Explainer, Followed, Setback};
use crate::compile::Work;
use crate::nodes::{Flow, Slot};
use crate::value::Entry;

/// The nodes nearest the wire are the ones that are kept.
const MOST_COLUMNS: usize = 12;
/// Experts and their inputs only pass a ranking on, and there may be very many of those.
const MOST_OPS_SEARCHED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Absent,
    /// It came into this node, and did not come out.
    Dropped,
    /// The best has place 1.
    Ranked {
        place: usize,
        weight: f64,
    },
}

#[derive(Clone, Debug)]
pub struct RankingTable {
    /// Each comes after those that feed it.
    pub columns: Vec<Slot>,
    /// In the order of the last column, and then those that got furthest.
    pub rows: Vec<(Followed, Vec<Cell>)>,
}

impl Explainer<'_> {
    pub fn ranking_table(self, wire: Slot) -> RankingTable {
        let mut columns: Vec<Slot> = Vec::new();
        self.gather_columns(wire, &mut Vec::new(), &mut columns);
        columns.drain(..columns.len().saturating_sub(MOST_COLUMNS));
        let ranked = |slot: &Slot| self.trace.viewpoint.best_first(self.trace.value(*slot).entries());
        let rankings: Vec<Vec<Entry>> = columns.iter().map(ranked).collect();
        let mut items: Vec<Followed> = Vec::new();
        for entry in rankings.iter().flatten() {
            if !items.iter().any(|item| item.is(entry)) {
                items.push(Followed(entry.item()));
            }
        }
        let cell =
            |item: Followed, slot: Slot, ranking: &[Entry]| match ranking.iter().position(|it| item.is(it)) {
                Some(index) => Cell::Ranked { place: index + 1, weight: ranking[index].weight },
                None if self.fate(slot, item).setback == Some(Setback::Dropped) => Cell::Dropped,
                None => Cell::Absent,
            };
        let row = |item: Followed| {
            (item, columns.iter().zip(&rankings).map(|(slot, it)| cell(item, *slot, it)).collect())
        };
        let mut rows: Vec<(Followed, Vec<Cell>)> = items.into_iter().map(row).collect();
        rows.sort_by_key(|(_, cells)| {
            cells.iter().enumerate().rev().find_map(|(column, cell)| match cell {
                Cell::Ranked { place, .. } => Some((Reverse(column), *place)),
                Cell::Absent | Cell::Dropped => None,
            })
        });
        RankingTable { columns, rows }
    }

    fn gather_columns(self, slot: Slot, seen: &mut Vec<Slot>, columns: &mut Vec<Slot>) {
        if seen.contains(&slot)
            || seen.len() >= MOST_OPS_SEARCHED
            || self.program().wire_type(slot).kinds().is_none()
        {
            return;
        }
        seen.push(slot);
        let op = self.program().op(slot);
        for (source, flow) in op.wires_used(self.trace.chosen(slot)) {
            if matches!(flow, Flow::Carries | Flow::Offers) || self.acts_on_things(slot) {
                self.gather_columns(source, seen, columns);
            }
        }
        if op.work == Work::Run {
            columns.push(slot);
        }
    }
}
