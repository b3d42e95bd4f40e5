//! Merge and Remove: nodes that make one ranking out of several.

use super::words::words;
use super::{Call, Group, Meaning, NodeKind, Port};
use crate::value::{Entry, Kind, Shapes, Signal};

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
            How::Blend => blend(call),
            How::Best => fold_votes(call, &mut [0.0; Kind::ALL.len()], f64::max)
                .map_or(Signal::NOTHING, |best| Signal::in_key_order(best)),
            How::Both => both(call),
        }
    }),
    ..NodeKind::BARE
};

/// The highest weight of each kind of item.
type Peaks = [f64; Kind::ALL.len()];

fn raise(peaks: &mut Peaks, entry: &Entry) {
    let peak = &mut peaks[entry.item.kind() as usize];
    if entry.weight > *peak {
        *peak = entry.weight;
    }
}

/// Joins the votes for each item, row by row. A vote is emphasis × weight, over the highest emphasis.
#[inline]
fn fold_votes<'a>(
    call: &Call<'a>,
    best_votes: &mut Peaks,
    join: impl Fn(f64, f64) -> f64,
) -> Option<&'a mut [Entry]> {
    let rows = call.rows(1).filter_map(|[ranking, emphasis]| {
        let entries = Some(ranking.entries()).filter(|entries| !entries.is_empty())?;
        Some((entries, emphasis.number()?.max(0.0)))
    });
    let highest =
        Some(rows.clone().map(|(_, emphasis)| emphasis).fold(0.0, f64::max)).filter(|it| *it > 0.0)?;
    let mut totals = call.list::<Entry>(0);
    for (entries, emphasis) in rows {
        if !call.around.spend(totals.len()) {
            return None;
        }
        totals.reserve(entries.len().saturating_sub(totals.len()));
        // Both lists are in order of key, so one pass through each lines them up.
        let (share, mut at) = (emphasis / highest, 0);
        for vote in entries.iter().map(|entry| entry.weighing(share * entry.weight)) {
            raise(best_votes, &vote);
            let key = vote.key();
            at += totals[at..].iter().take_while(|total| total.key() < key).count();
            match totals.get_mut(at).filter(|total| total.key() == key) {
                Some(total) => *total = total.or_fresher(vote).weighing(join(total.weight, vote.weight)),
                None => totals.insert(at, vote),
            }
            at += 1;
        }
    }
    Some(totals.into_bump_slice_mut())
}

/// A plain mean would not do: steps gather votes from every row and eating from only one, so a pet
/// would starve beside its food. Each kind is therefore scaled to the best single vote it got.
fn blend<'a>(call: &Call<'a>) -> Signal<'a> {
    let (mut best_vote, mut best_sum): (Peaks, Peaks) = Default::default();
    let Some(sums) = fold_votes(call, &mut best_vote, |sum, vote| sum + vote) else { return Signal::NOTHING };
    sums.iter().for_each(|sum| raise(&mut best_sum, sum));
    for sum in sums.iter_mut().filter(|sum| sum.weight > 0.0) {
        let kind = sum.item.kind() as usize;
        sum.weight = sum.weight / best_sum[kind] * best_vote[kind];
    }
    Signal::in_key_order(sums)
}

fn both<'a>(call: &Call<'a>) -> Signal<'a> {
    let mut rows = call.rows(1).map(|[ranking, _]| ranking).filter(|ranking| !ranking.is_unwired());
    let mut shared: &[Entry] = rows.next().map(|first| first.entries()).unwrap_or_default();
    for row in rows {
        if shared.is_empty() || !call.around.spend(shared.len()) {
            return Signal::NOTHING;
        }
        let others = row.value();
        let joined = |entry: &Entry| {
            let other = others.entry(entry.key())?;
            Some(entry.or_fresher(*other).weighing(entry.weight * other.weight))
        };
        shared = call.ranking(shared.len(), shared.iter().filter_map(joined)).entries();
    }
    Signal::in_key_order(shared)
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
        let entries = ranking.entries();
        call.those(entries, |index| !without.value().holds(entries[index].key()))
    }),
    ..NodeKind::BARE
};
