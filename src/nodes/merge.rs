//! Merge and Remove: nodes that make one ranking out of several.

use super::words::words;
use super::{Call, Group, Meaning, NodeKind, Port};
use crate::value::{Entry, Kind, Shapes, Value};

words! {
    enum How {
        Blend "blend": "Add up the votes for each item. The most pressing row decides between kinds, such as stepping and eating.",
        Best "best" as "best of" reads "take the best of": "Each item gets the highest vote that any row gave it.",
        Both "both" as "only in all" reads "keep what is in all of": "Only the items that are in every row, with their weights multiplied.",
    }
}

pub static MERGE: NodeKind = NodeKind {
    name: "merge",
    title: "Merge",
    group: Group::Rankings,
    help: "Makes one ranking out of several. This is how experts compromise. A row's vote is its emphasis times the item's weight.",
    example: "Blend steps toward food with steps away from a rival, and the pet curves round the rival to the food.",
    also_called: "blend mix combine compromise both join together",
    prose: "{how} these",
    row_prose: "{ranking}[, with emphasis {emphasis}]",
    sentence: &["{how}"],
    ports: &[Port::choice::<How>("how", "How to put the rows together.")],
    row_sentence: &["{ranking}", "counts × {emphasis}"],
    row: &[
        Port::ranking("One of the rankings to merge."),
        Port::number("emphasis", 1.0, "How much this row counts. Try wiring in hunger or fear.")
            .matters(|node| node.word::<How>(0) != How::Both),
    ],
    gives: |node| node.common_to_rows(0),
    meaning: Meaning::Pure(|call| {
        let [how] = call.ports();
        match how.word() {
            How::Blend => blend(&votes(call)),
            How::Best => Value::ranking(votes(call)),
            How::Both => both(call),
        }
    }),
    ..NodeKind::BARE
};

/// Every row's entries in order of key, each weighing emphasis × weight over the highest emphasis.
fn votes(call: &Call) -> Vec<Entry> {
    let rows = call.rows(1).filter_map(|[ranking, emphasis]| {
        let entries = Some(ranking.entries()).filter(|entries| !entries.is_empty())?;
        Some((entries, emphasis.number()?.max(0.0)))
    });
    let highest = rows.clone().map(|(_, emphasis)| emphasis).fold(0.0, f64::max);
    if highest == 0.0 || !call.wires.spend(rows.clone().map(|(entries, _)| entries.len()).sum()) {
        return Vec::new();
    }
    let mut votes: Vec<Entry> = Vec::new();
    for (entries, emphasis) in rows {
        votes.extend(entries.iter().map(|entry| entry.weighing(emphasis / highest * entry.weight)));
    }
    votes.sort_by_key(Entry::key);
    votes
}

/// A plain mean would not do: steps gather votes from every row and eating from only one, so a pet
/// would starve beside its food. Each kind is therefore scaled to the best single vote it got.
fn blend(votes: &[Entry]) -> Value {
    let add = |sum: Entry, vote: Entry| sum.or_fresher(vote).weighing(sum.weight + vote.weight);
    let same_item = votes.chunk_by(|a, b| a.key() == b.key());
    let mut sums: Vec<Entry> = same_item.filter_map(|votes| votes.iter().copied().reduce(add)).collect();
    let (best_vote, best_sum) = (highest_of_each_kind(votes), highest_of_each_kind(&sums));
    for sum in sums.iter_mut().filter(|sum| sum.weight > 0.0) {
        let kind = sum.item.kind() as usize;
        sum.weight = sum.weight / best_sum[kind] * best_vote[kind];
    }
    Value::in_key_order(sums)
}

fn highest_of_each_kind(entries: &[Entry]) -> [f64; Kind::ALL.len()] {
    let mut highest = [0.0; Kind::ALL.len()];
    for entry in entries {
        let of_kind = &mut highest[entry.item.kind() as usize];
        *of_kind = entry.weight.max(*of_kind);
    }
    highest
}

fn both(call: &Call) -> Value {
    let mut rows = call.rows(1).map(|[ranking, _]| ranking).filter(|ranking| !ranking.is_unwired());
    let mut shared: Vec<Entry> = rows.next().map(|first| first.entries().to_vec()).unwrap_or_default();
    for row in rows {
        if shared.is_empty() || !call.wires.spend(shared.len()) {
            return Value::NOTHING;
        }
        let joined = |entry: &Entry| {
            let other = row.value().entry(entry.key())?;
            Some(entry.or_fresher(*other).weighing(entry.weight * other.weight))
        };
        shared = shared.iter().filter_map(joined).collect();
    }
    Value::in_key_order(shared)
}

pub static REMOVE: NodeKind = NodeKind {
    name: "remove",
    title: "Remove",
    group: Group::Rankings,
    help: "Takes the items of one ranking out of another.",
    example: "The nest plan without the spots that hold rocks gives the gaps.",
    also_called: "without except minus subtract",
    prose: "Take {ranking}, without {without}",
    sentence: &["{ranking}", "without {without}"],
    ports: &[
        Port::ranking("The items to start from."),
        Port::wire("without", Shapes::RANKING, "…", "The items to take out.").when_wired("these"),
    ],
    gives: |node| node.lined_up(&[0, 1]).map(|_| node.port(0)),
    meaning: Meaning::Pure(|call| {
        let [ranking, without] = call.ports();
        let staying = ranking.entries().iter().filter(|entry| !without.value().holds(entry.key()));
        Value::in_key_order(staying.copied().collect())
    }),
    ..NodeKind::BARE
};
