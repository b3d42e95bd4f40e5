//! Reduce: boils a ranking or a for-each value down.

use super::deciding::{and, or};
use super::words::words;
use super::{Call, EvalFn, Gist, Group, Meaning, NodeKind, Picture, Port, Word};
use crate::language::msg;
use crate::value::{Entry, Kind, Scalar, Shapes, Signal, WireType};
use crate::world::{Point, Thing};

words! {
    pub enum To {
        Best => Word::new("best", msg!("Reduce: choice" => "the best"), msg!("The first item.")),
        Worst => Word::new("worst", msg!("Reduce: choice" => "the worst"), msg!("The last item.")),
        Nth => Word::new(
            "nth",
            msg!("Reduce: choice" => "number"),
            msg!("The item in place \"n\", counting the best as 1."),
        )
        .reads(msg!("Reduce: choice in a sentence" => "item number")),
        Top => Word::new("top", msg!("Reduce: choice" => "the top"), msg!("The best \"n\" items.")),
        Centre => Word::new(
            "centre",
            msg!("Reduce: choice" => "the centre"),
            msg!("The spot in the middle, with heavier items pulling harder."),
        ),
        Count => Word::new(
            "count",
            msg!("Reduce: choice" => "how many"),
            msg!("How many items there are. Of a for-each value, how many are yes or have a number."),
        )
        .reads(msg!("Reduce: choice in a sentence" => "how many there are")),
        Any => Word::new(
            "any",
            msg!("Reduce: choice" => "any?"),
            msg!("Whether there is an item. Of a for-each value, whether one is yes or has a number."),
        )
        .reads(msg!("Reduce: choice in a sentence" => "whether there are any")),
        All => Word::new(
            "all",
            msg!("Reduce: choice" => "all?"),
            msg!("Whether every item has some weight. Of a for-each value, whether every one is yes or has a number."),
        )
        .reads(msg!("Reduce: choice in a sentence" => "whether all are so")),
        Sum => Word::new(
            "sum",
            msg!("Reduce: choice" => "the sum"),
            msg!("The weights added up, or the values of a for-each."),
        ),
        Mean => Word::new("mean", msg!("Reduce: choice" => "the mean"), msg!("The average weight or value.")),
        Lowest => Word::new(
            "lowest",
            msg!("Reduce: choice" => "the lowest"),
            msg!("The lowest weight or value."),
        ),
        Highest => Word::new(
            "highest",
            msg!("Reduce: choice" => "the highest"),
            msg!("The highest weight or value."),
        ),
    }
}

pub static REDUCE: NodeKind = NodeKind {
    name: "reduce",
    title: msg!("node's title" => "Reduce"),
    group: Group::Rankings,
    help: msg!("Makes a list into one answer: the best of it, how many there are, or whether there are any."),
    example: msg!("Four trees reduced to \"how many\" give 4, and to \"the best\" give the nearest one."),
    also_called: msg!("search words" => "best closest nearest first pick count how many any all sum average centre top is there some number"),
    pictures: &[Picture::Shrink],
    called: |node| match node.word(1) {
        To::Best => msg!("name of Reduce's wire" => "the best {item}"),
        To::Worst => msg!("name of Reduce's wire" => "the worst {item}"),
        To::Nth => msg!("name of Reduce's wire" => "{item} number {n}"),
        To::Top => msg!("name of Reduce's wire" => "the top {n} {items}"),
        To::Centre => msg!("name of Reduce's wire" => "the centre"),
        To::Count => msg!("name of Reduce's wire" => "how many {ranking}"),
        To::Any => msg!("name of Reduce's wire" => "there are {ranking}"),
        To::All => msg!("name of Reduce's wire" => "all are so"),
        To::Sum => msg!("name of Reduce's wire" => "the sum"),
        To::Mean => msg!("name of Reduce's wire" => "the mean"),
        To::Lowest => msg!("name of Reduce's wire" => "the lowest"),
        To::Highest => msg!("name of Reduce's wire" => "the highest"),
    },
    prose: msg!("Reduce as a sentence" => "Reduce {ranking} to {to}[ {n}]"),
    sentence: &[msg!("{ranking}"), msg!("on the Reduce node" => "to {to} {n}")],
    ports: &[
        Port::ranking(msg!("A ranking, or a value for each of its items."))
            .taking(Shapes::RANKING.or(Shapes::EACH)),
        Port::choice::<To>("to", msg!("pin's name" => "to"), msg!("What you want to know about them.")),
        Port::number("n", msg!("pin's name" => "n"), 2.0, msg!("Which item, or how many."))
            .matters(|node| matches!(node.word(1), To::Nth | To::Top)),
    ],
    gives: |node| {
        Ok(match node.word(1) {
            To::Best | To::Worst | To::Nth | To::Top => {
                node.port(0).kinds().map_or(WireType::Unknown, WireType::Ranking)
            }
            To::Centre => WireType::ranking_of(Kind::Spot),
            To::Any | To::All => WireType::YES_NO,
            To::Count | To::Sum | To::Mean | To::Lowest | To::Highest => WireType::NUMBER,
        })
    },
    meaning: Meaning::pure(&reduce),
    plainly: Some(EvalFn::of(&|call| {
        let [ranking, to, _] = call.ports();
        match (to.word(), ranking.value()) {
            (To::Any, Signal::Nothing) => Signal::No,
            (To::Any, value) if value.is_ranking() && !value.is_reweighed() => Signal::Yes,
            _ => reduce(call),
        }
    })),
    gist: |node| Gist::Reduce { ranking: node.wire(0), to: node.word(1) },
    ..NodeKind::BARE
};

fn reduce<'a>(call: Call<'a>) -> Signal<'a> {
    let [ranking, to, n] = call.ports();
    let (value, entries) = (ranking.value(), ranking.entries());
    let column = (0..entries.len()).map(|index| match value {
        Signal::Each(column) => column.scalars[index],
        _ => Scalar::Number(entries[index].weight),
    });
    let amounts = column.clone().filter_map(Scalar::amount);
    let answers = column.map(|scalar| scalar.yes_no().or(scalar.number().map(|_| true)));
    let sum = || amounts.clone().reduce(|sum, amount| sum + amount);
    let only = |entry: Option<&'a Entry>| {
        Signal::in_key_order(call.arena(), entry.map_or(&[], std::slice::from_ref))
    };
    let best_first = || call.viewpoint().best_first(entries).into_iter();
    match to.word() {
        To::Best => only(call.viewpoint().best(entries)),
        To::Worst => only(call.viewpoint().worst(entries)),
        To::Nth => call.only((n.count() as usize).checked_sub(1).and_then(|index| best_first().nth(index))),
        To::Top => call.ranking(entries.len(), best_first().take(n.count() as usize)),
        To::Centre => call.only(centre(call, entries)),
        To::Count => Signal::scalar_of(answers.filter(|answer| *answer == Some(true)).count() as f64),

        To::Any => Signal::scalar_of(answers.fold(Some(false), or)),
        To::All if value.is_ranking() => Signal::scalar_of(entries.iter().all(|entry| entry.weight > 0.0)),
        To::All => Signal::scalar_of(answers.fold(Some(true), and)),
        To::Sum => Signal::scalar_of(sum()),
        To::Mean => Signal::scalar_of(sum().map(|sum| sum / amounts.clone().count() as f64)),
        To::Lowest => Signal::scalar_of(amounts.reduce(f64::min)),
        To::Highest => Signal::scalar_of(amounts.reduce(f64::max)),
    }
}

fn centre(call: Call, entries: &[Entry]) -> Option<Entry> {
    let is_weightless = entries.iter().all(|entry| entry.weight == 0.0);
    let pull = |entry: &Entry| if is_weightless { 1.0 } else { entry.weight };
    let total: f64 = entries.iter().map(pull).sum();
    let sum =
        entries.iter().fold(Point::default(), |sum, entry| sum + entry.aim(call.senses()) * pull(entry));
    let newest = entries.iter().map(|entry| entry.sensed).max()?;
    Some(Entry::new(Thing::spot(Point::new(sum.x / total, sum.y / total))?, newest))
}
