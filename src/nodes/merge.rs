//! Merge and Remove: nodes that make one ranking out of several.

use super::call::Input;
use super::words::words;
use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port, Word};
use crate::language::msg;
use crate::value::{Entry, Items, Kind, Shapes, Signal, SortedCursor, Steps, Weighted, highest};

words! {
    pub enum How {
        Blend => Word::new(
            "blend",
            msg!("Merge: choice" => "blend"),
            msg!("Add up the votes for each item. The most pressing row decides between kinds, such as stepping and eating."),
        )
        .reads(msg!("Merge: choice in a sentence" => "blend")),
        Best => Word::new(
            "best",
            msg!("Merge: choice" => "best of"),
            msg!("Each item gets the highest vote that any row gave it."),
        )
        .reads(msg!("Merge: choice in a sentence" => "take the best of")),
        Both => Word::new(
            "both",
            msg!("Merge: choice" => "only in all"),
            msg!("Only the items that are in every row, with their weights multiplied."),
        )
        .reads(msg!("Merge: choice in a sentence" => "keep what is in all of")),
    }
}

pub static MERGE: NodeKind = NodeKind {
    name: "merge",
    title: msg!("node's title" => "Merge"),
    group: Group::Rankings,
    help: msg!(
        "Makes one ranking out of several. This is how experts compromise. Each row votes for its items, and some rows can count for more."
    ),
    example: msg!(
        "Blend steps toward food with steps away from a rival, and the pet curves round the rival to the food."
    ),
    also_called: msg!("search words" => "blend mix combine compromise both join together"),
    pictures: &[Picture::Merge],
    called: |_| msg!("name of Merge's wire" => "merged {items}"),
    prose: msg!("Merge as a sentence" => "{how} these"),
    row_prose: msg!("a row of Merge as a sentence" => "{ranking}[, counting times {emphasis}]"),
    sentence: &[msg!("{how}")],
    ports: &[Port::choice::<How>("how", msg!("pin's name" => "how"), msg!("How to put the rows together."))],
    row_sentence: &[msg!("{ranking}"), msg!("on the Merge node" => "counts × {emphasis}")],
    row: &[
        Port::ranking(msg!("One of the rankings to merge.")),
        Port::number(
            "emphasis",
            msg!("pin's name" => "emphasis"),
            1.0,
            msg!("How much this row counts. Try wiring in hunger or fear."),
        )
        .matters(|node| node.word::<How>(0) != How::Both),
    ],
    gives: |node| node.common_to_rows(0),
    meaning: Meaning::pure(&|call| {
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
    let peak = &mut peaks[usize::from(entry.kind().number())];
    if entry.weight > *peak {
        *peak = entry.weight;
    }
}

/// Joins the votes for each item, row by row. A vote is emphasis × weight, over the highest emphasis.
#[inline]
fn fold_votes<'a>(
    call: Call<'a>,
    best_votes: &mut Peaks,
    join: impl Fn(f64, f64) -> f64,
) -> Option<&'a mut [Entry]> {
    let rows = call.rows(1).filter_map(|[ranking, emphasis]| {
        let entries = Some(ranking.entries()).filter(|entries| !entries.is_empty())?;
        Some((entries, emphasis.number()?.max(0.0)))
    });
    let strongest =
        Some(rows.clone().map(|(_, emphasis)| emphasis).fold(0.0, f64::max)).filter(|it| *it > 0.0)?;
    let mut totals: &mut [Entry] = &mut [];
    for (entries, emphasis) in rows {
        if !call.context.spend(totals.len()) {
            return None;
        }
        let share = emphasis / strongest;
        let votes = entries.iter().map(|entry| entry.weighing(share * entry.weight));
        for vote in votes.clone() {
            raise(best_votes, &vote);
        }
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
    call: Call<'a>,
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
            total.map_or(vote, |total| total.or_fresher(&vote).weighing(join(total.weight, vote.weight))),
        );
    }
    joined.extend(totals);
    joined.into_bump_slice_mut()
}

/// A plain mean would not do: steps gather votes from every row and eating from only one, so a pet
/// would starve beside its food. Each kind is therefore scaled to the best single vote it got.
fn blend<'a>(call: Call<'a>) -> Signal<'a> {
    let (mut best_vote, mut best_sum): (Peaks, Peaks) = Default::default();
    let Some(sums) = fold_votes(call, &mut best_vote, |sum, vote| sum + vote) else { return Signal::Nothing };
    for sum in sums.iter() {
        raise(&mut best_sum, sum);
    }
    for sum in sums.iter_mut().filter(|sum| sum.weight > 0.0) {
        let kind = usize::from(sum.kind().number());
        sum.weight = sum.weight / best_sum[kind] * best_vote[kind];
    }
    Signal::in_key_order(call.arena(), sums)
}

/// `blend`, for the usual case: every row gives its own weights to one list of items of one kind.
fn blend_alike<'a>(call: Call<'a>) -> Option<Signal<'a>> {
    let (mut rows, mut strongest) = (call.list::<(&Weighted, f64)>(call.rows::<2>(1).len()), 0.0_f64);
    for [ranking, emphasis] in call.rows(1) {
        match ranking.value() {
            Signal::Weighted(row) if row.reweighs.is_some() => {
                if let Some(emphasis) = emphasis.number() {
                    rows.push((row, emphasis.max(0.0)));
                    strongest = strongest.max(emphasis);
                }
            }
            Signal::Ranking(_) | Signal::Weighted(_) | Signal::Each(_) => return None,
            _ => {}
        }
    }
    let &(first, _) = rows.first()?;
    let is_one_kind = match first.items {
        Items::Listed(items) => items.first()?.kind() == items.last()?.kind(),
        Items::Steps(_) => true,
    };
    let (is_alike, count) = (rows.iter().all(|(row, _)| row.reweighs == first.reweighs), first.weights.len());
    if !is_one_kind || !is_alike || strongest == 0.0 || !call.context.spend(rows.len() * count) {
        return None;
    }
    let (sums, mut best_vote) = (call.arena().alloc_slice_fill_copy(count, 0.0), 0.0_f64);
    for (row, emphasis) in rows {
        let share = emphasis / strongest;
        best_vote = best_vote.max(share * highest(row.weights, 0.0));
        for (sum, weight) in sums.iter_mut().zip(row.weights) {
            *sum += share * weight;
        }
    }
    let best_sum = highest(sums, 0.0);
    if best_sum > 0.0 {
        for sum in &mut *sums {
            *sum = *sum / best_sum * best_vote;
        }
    }
    Some(first.with_weights(sums))
}

fn both<'a>(call: Call<'a>) -> Signal<'a> {
    let mut rows = call.rows(1).map(|[ranking, _]| ranking).filter(|ranking| !ranking.is_unwired());
    let mut in_all = rows.next().map_or(Signal::Nothing, Input::counted);
    for row in rows {
        if in_all.item_count() == 0 || !call.context.spend(in_all.item_count()) {
            return Signal::Nothing;
        }
        in_all = in_both(call, in_all, row.value());
    }
    if in_all.is_reweighed() { in_all.slice(call.arena(), 0..in_all.item_count()) } else { in_all }
}

fn in_both<'a>(call: Call<'a>, first: Signal<'a>, second: Signal<'a>) -> Signal<'a> {
    if let (Some((a, a_weights)), Some((b, b_weights))) = (first.steps(), second.steps()) {
        let steps = Steps { headings: a.headings.among(b.headings), sensed: a.sensed.max(b.sensed) };
        let (a, b) = (a.spread(a_weights), b.spread(b_weights));
        let weights =
            steps.headings.map(|heading| usize::from(heading.index())).map(|index| a[index] * b[index]);
        return Signal::of_steps(call.arena(), steps, call.arena().alloc_slice_fill_iter(weights));
    }
    let (mut kept, mut others) = (call.list(first.item_count()), SortedCursor::new(second.entries()));
    for entry in first.entries() {
        if let Some(other) = others.find(entry.key()) {
            kept.push(entry.or_fresher(other).weighing(entry.weight * other.weight));
        }
    }
    Signal::in_key_order(call.arena(), kept.into_bump_slice())
}

pub static REMOVE: NodeKind = NodeKind {
    name: "remove",
    title: msg!("node's title" => "Remove"),
    group: Group::Rankings,
    help: msg!("Takes the items of one ranking out of another."),
    example: msg!("The nest plan without the spots that hold rocks gives the gaps."),
    also_called: msg!("search words" => "without except minus subtract"),
    pictures: &[Picture::Minus],
    called: |_| msg!("name of Remove's wire" => "{items} left over"),
    prose: msg!("Remove as a sentence" => "Take {ranking}, without {without}"),
    sentence: &[msg!("{ranking}"), msg!("on the Remove node" => "without {without}")],
    ports: &[
        Port::ranking(msg!("The items to start from.")),
        Port::wire(
            "without",
            msg!("pin's name" => "without"),
            Shapes::RANKING,
            msg!("…"),
            msg!("The items to take out."),
        ),
    ],
    gives: |node| node.lined_up(&[0, 1]).map(|_| node.port(0)),
    meaning: Meaning::pure(&|call| {
        let [ranking, without] = call.ports();
        let ranking = ranking.counted();
        if ranking.item_count() == 0 {
            return Signal::Nothing;
        }
        let mut unwanted = SortedCursor::new(without.value().entries());
        call.those(ranking, ranking.entries().iter().map(|entry| unwanted.find(entry.key()).is_none()))
    }),
    ..NodeKind::BARE
};
