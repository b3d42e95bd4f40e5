//! Shares a study's variants out, so that no plot has more than can be told apart.

use super::Kind;
use crate::app::lab::experiment::form::target_title;
use crate::lab::{Study, Variant};
use crate::language::tr;
use crate::text::exact_number;

pub(super) const MOST_LINES: usize = 6;
const MOST_COLUMNS: usize = 12;

pub(super) struct PlotPage {
    pub label: String,
    pub variants: Vec<usize>,
}

/// Four digits are enough to tell a sweep's values apart, unless they are whole.
pub(super) fn value_label(value: f64) -> String {
    exact_number(if value.abs() >= 1000.0 {
        value.round()
    } else {
        format!("{value:.3e}").parse().unwrap_or(value)
    })
}

/// There is always at least one.
pub(super) fn of(study: &Study, kind: Kind) -> Vec<PlotPage> {
    let variants = study.variants();
    let indices: Vec<usize> = (0..variants.len()).collect();
    let is_one_brain = |a: &usize, b: &usize| variants[*a].name() == variants[*b].name();
    let brains: Vec<&[usize]> = indices.chunk_by(is_one_brain).collect();
    let page = |brains: &[&[usize]]| {
        let name = |brain: &&[usize]| variants[brain[0]].brain_label();
        let label = match brains {
            [first, _, _, .., last] => {
                tr!("a range of brains in a list" => "{first} to {last}", first = name(first), last = name(last))
            }
            _ => Vec::from_iter(brains.iter().map(name)).join(", "),
        };
        PlotPage { label, variants: brains.concat() }
    };
    let brains_each = match (kind, variants[0].settings.len()) {
        (Kind::Survival, 0) | (Kind::Scores, 1) => MOST_LINES,
        (_, 0) => MOST_COLUMNS,
        (Kind::Scores, _) | (_, 1) => 1,
        _ => {
            let rows = indices
                .chunk_by(|a, b| is_one_brain(a, b) && variants[*a].settings[0] == variants[*b].settings[0]);
            return rows
                .map(|row| PlotPage { label: row_label(&variants[row[0]]), variants: row.to_vec() })
                .collect();
        }
    };
    brains.chunks(brains_each).map(page).collect()
}

fn row_label(variant: &Variant) -> String {
    let (target, value) = &variant.settings[0];
    format!("{}, {} {}", variant.brain_label(), target_title(target), value_label(*value))
}
