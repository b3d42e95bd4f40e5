//! Merge and Remove: nodes that make one ranking out of several.

use super::words::words;
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port};
use crate::value::{Entry, Kind, Reweighed, Shapes, Signal, SortedCursor};

words! {
    pub enum How {
        Blend "blend": "Add up the votes for each item. The most pressing row decides between kinds, such as stepping and eating.",
        Best "best" as "best of" reads "take the best of": "Each item gets the highest vote that any row gave it.",
        Both "both" as "only in all" reads "keep what is in all of": "Only the items that are in every row, with their weights multiplied.",
    }
}

pub static MERGE: NodeKind = NodeKind {
    name: "merge",
    title: "Merge",
    group: Group::Rankings,
    help: "Makes one ranking out of several. This is how experts compromise. Each row votes for its items, and some rows can count for more.",
    example: "Blend steps toward food with steps away from a rival, and the pet curves round the rival to the food.",
    also_called: "blend mix combine compromise both join together",
    pictures: &[Picture::Merge],
    called: |_| "merged {items}",
    prose: "{how} these",
    row_prose: "{ranking}[, counting times {emphasis}]",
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
            How::Blend => blend_alike(call).unwrap_or_else(|| blend(call)),
            How::Best => fold_votes(call, &mut [0.0; Kind::ALL.len()], f64::max)
                .map_or(Signal::Nothing, |best| Signal::in_key_order(call.arena(), best)),
            How::Both => both(call),
        }
    }),
    gist: |node| Gist::Merge(node.word(0)),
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
    let mut totals: &mut [Entry] = &mut [];
    for (entries, emphasis) in rows {
        if !call.context.spend(totals.len()) {
            return None;
        }
        let share = emphasis / highest;
        let votes = entries.iter().map(|entry| entry.weighing(share * entry.weight));
        votes.clone().for_each(|vote| raise(best_votes, &vote));
        if totals.is_empty() {
            totals = call.arena().alloc_slice_fill_iter(votes);
        } else {
            totals = lined_up(call, totals, votes, &join);
        }
    }
    Some(totals)
}

/// Both lists are in order of key, so one pass through each joins them.
fn lined_up<'a>(
    call: &Call<'a>,
    totals: &[Entry],
    votes: impl ExactSizeIterator<Item = Entry>,
    join: impl Fn(f64, f64) -> f64,
) -> &'a mut [Entry] {
    let (mut joined, mut totals) = (call.list(totals.len() + votes.len()), totals.iter().copied().peekable());
    for vote in votes {
        let key = vote.key();
        joined.extend(std::iter::from_fn(|| totals.next_if(|total| total.key() < key)));
        let total = totals.next_if(|total| total.key() == key);
        joined.push(
            total.map_or(vote, |total| total.or_fresher(vote).weighing(join(total.weight, vote.weight))),
        );
    }
    joined.extend(totals);
    joined.into_bump_slice_mut()
}

/// A plain mean would not do: steps gather votes from every row and eating from only one, so a pet
/// would starve beside its food. Each kind is therefore scaled to the best single vote it got.
fn blend<'a>(call: &Call<'a>) -> Signal<'a> {
    let (mut best_vote, mut best_sum): (Peaks, Peaks) = Default::default();
    let Some(sums) = fold_votes(call, &mut best_vote, |sum, vote| sum + vote) else { return Signal::Nothing };
    sums.iter().for_each(|sum| raise(&mut best_sum, sum));
    for sum in sums.iter_mut().filter(|sum| sum.weight > 0.0) {
        let kind = sum.item.kind() as usize;
        sum.weight = sum.weight / best_sum[kind] * best_vote[kind];
    }
    Signal::in_key_order(call.arena(), sums)
}

/// `blend`, for the usual case: every row gives its own weights to one list of items of one kind.
fn blend_alike<'a>(call: &Call<'a>) -> Option<Signal<'a>> {
    let mut rows = call.list::<(&Reweighed, f64)>(call.rows::<2>(1).len());
    for [ranking, emphasis] in call.rows(1) {
        match ranking.value() {
            Signal::Reweighed(row) => rows.extend(emphasis.number().map(|emphasis| (row, emphasis.max(0.0)))),
            Signal::Ranking(_) | Signal::Each(_) => return None,
            _ => {}
        }
    }
    let (items, highest) = (rows.first()?.0.items, peak(rows.iter().map(|(_, emphasis)| *emphasis)));
    let is_alike = rows.iter().all(|(row, _)| std::ptr::eq(row.items, items))
        && items.first()?.item.kind() == items.last()?.item.kind();
    if !is_alike || highest == 0.0 || !call.context.spend(rows.len() * items.len()) {
        return None;
    }
    let (sums, mut best_vote) = (call.arena().alloc_slice_fill_copy(items.len(), 0.0), 0.0_f64);
    for (row, emphasis) in rows {
        let votes = row.weights.iter().map(|weight| emphasis / highest * weight);
        best_vote = best_vote.max(peak(votes.clone()));
        sums.iter_mut().zip(votes).for_each(|(sum, vote)| *sum += vote);
    }
    let best_sum = peak(sums.iter().copied());
    if best_sum > 0.0 {
        sums.iter_mut().for_each(|sum| *sum = *sum / best_sum * best_vote);
    }
    Some(Signal::reweighed(call.arena(), items, sums))
}

fn peak(amounts: impl Iterator<Item = f64>) -> f64 {
    amounts.fold(0.0, |peak, amount| if amount > peak { amount } else { peak })
}

fn both<'a>(call: &Call<'a>) -> Signal<'a> {
    let mut rows = call.rows(1).map(|[ranking, _]| ranking).filter(|ranking| !ranking.is_unwired());
    let mut shared: &[Entry] = rows.next().map(|first| first.entries()).unwrap_or_default();
    for row in rows {
        if shared.is_empty() || !call.context.spend(shared.len()) {
            return Signal::Nothing;
        }
        let mut others = SortedCursor::new(row.value().entries());
        let joined = |entry: &Entry| {
            let other = others.find(entry.key())?;
            Some(entry.or_fresher(*other).weighing(entry.weight * other.weight))
        };
        let mut kept = call.list(shared.len());
        kept.extend(shared.iter().filter_map(joined));
        shared = kept.into_bump_slice();
    }
    Signal::in_key_order(call.arena(), shared)
}

pub static REMOVE: NodeKind = NodeKind {
    name: "remove",
    title: "Remove",
    group: Group::Rankings,
    help: "Takes the items of one ranking out of another.",
    example: "The nest plan without the spots that hold rocks gives the gaps.",
    also_called: "without except minus subtract",
    pictures: &[Picture::Minus],
    called: |_| "{items} left over",
    prose: "Take {ranking}, without {without}",
    sentence: &["{ranking}", "without {without}"],
    ports: &[
        Port::ranking("The items to start from."),
        Port::wire("without", Shapes::RANKING, "…", "The items to take out."),
    ],
    gives: |node| node.lined_up(&[0, 1]).map(|_| node.port(0)),
    meaning: Meaning::Pure(|call| {
        let [ranking, without] = call.ports();
        let entries = ranking.entries();
        if entries.is_empty() {
            return Signal::Nothing;
        }
        let mut unwanted = SortedCursor::new(without.value().items());
        call.those(entries, |index| unwanted.find(entries[index].key()).is_none())
    }),
    ..NodeKind::BARE
};
