//! The numbered rows of Rules, Merge and Sequence. A row's wires follow it when it moves.

use std::collections::BTreeSet;

use super::{Node, Setting};
use crate::nodes::{Field, PortId, RowNoun};
use crate::value::yes_or_no;

impl Node {
    pub fn row_noun(&self) -> RowNoun {
        self.kind().map(|kind| kind.row_noun).unwrap_or_default()
    }

    /// The rows to show: at least two, and any empty ones among the first few dozen.
    pub fn shown_rows(&self) -> BTreeSet<u32> {
        const GAPS_SHOWN_UP_TO: u32 = 64;
        let mut rows = self.rows();
        if self.kind().is_some_and(|kind| !kind.row.is_empty()) {
            rows.extend(1..=rows.last().copied().unwrap_or(0).clamp(2, GAPS_SHOWN_UP_TO));
        }
        rows
    }

    pub(super) fn add_row(&mut self) {
        if let Some(last) = self.shown_rows().last() {
            self.keep_row(last.saturating_add(1));
        }
    }

    /// A row exists by having something set, so an empty one gets a default written out.
    fn keep_row(&mut self, row: u32) {
        if self.shown_rows().contains(&row) {
            return;
        }
        for port in self.kind().map_or(&[][..], |kind| kind.row) {
            let default = match port.field {
                Field::Number(number) => Setting::Number(number),
                Field::YesNo(answer) => Setting::word(yes_or_no(answer)),
                _ => continue,
            };
            self.ports.insert(PortId { port, row: Some(row) }.to_string(), default);
        }
    }

    /// Puts a port back to its default, without its row vanishing.
    pub(super) fn clear(&mut self, port: &str) {
        self.ports.remove(port);
        if let Some(row) = self.kind().and_then(|kind| kind.port_named(port)?.row) {
            self.keep_row(row);
        }
    }

    pub(super) fn remove_row(&mut self, removed: u32) {
        let last = self.shown_rows().last().copied().unwrap_or(0);
        self.renumber_rows(|row| (row != removed).then(|| row - u32::from(row > removed)));
        if last > 1 {
            self.keep_row(last - 1);
        }
    }

    pub(super) fn move_row(&mut self, from: u32, to: u32) {
        let shown = self.shown_rows();
        if shown.contains(&from) && shown.contains(&to) {
            self.renumber_rows(|row| {
                Some(match row {
                    _ if row == from => to,
                    _ if from < row && row <= to => row - 1,
                    _ if to <= row && row < from => row + 1,
                    _ => row,
                })
            });
            self.keep_row(from.max(to));
        }
    }

    fn renumber_rows(&mut self, new_row: impl Fn(u32) -> Option<u32>) {
        let Some(kind) = self.kind() else { return };
        let renamed = |name: String| match kind.port_named(&name) {
            Some(PortId { port, row: Some(row) }) => {
                Some(PortId { port, row: Some(new_row(row)?) }.to_string())
            }
            _ => Some(name),
        };
        let ports = std::mem::take(&mut self.ports).into_iter();
        self.ports = ports.filter_map(|(name, setting)| Some((renamed(name)?, setting))).collect();
        self.rows_off = self.rows_off.iter().filter_map(|row| new_row(*row)).collect();
    }

    pub(super) fn switch_off(&mut self, row: Option<u32>, is_off: bool) {
        match row {
            None => self.is_off = is_off,
            Some(row) if is_off => _ = self.rows_off.insert(row),
            Some(row) => _ = self.rows_off.remove(&row),
        }
    }
}
