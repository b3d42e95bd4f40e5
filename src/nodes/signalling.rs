//! Show, Mark and Smell: the ways that pets tell each other things.

use super::{Call, Gist, Group, Meaning, NodeKind, Picture, Port};
use crate::language::msg;
use crate::limits;
use crate::value::{Plain, Scalar, Shapes, Signal, WireType};
use crate::world::Body;

pub static SHOW: NodeKind = NodeKind {
    name: "show",
    title: msg!("node's title" => "Show"),
    group: Group::Signals,
    help: msg!(
        "Makes the pet glow on the next tick, from 0 to 100, for others to see or hear. \
         It works with no wire leaving it, and the pet still gets its move. Of several, the highest counts."
    ),
    example: msg!(
        "Show 100 when I'm scared. Others find it with a Filter that keeps the pets whose \"shows\" is above 0."
    ),
    also_called: msg!("search words" => "signal glow light flash blink call shout alarm warn tell sing display ill sick"),
    pictures: &[Picture::Glow],
    called: |_| msg!("name of Show's wire" => "what I show"),
    prose: msg!("Show as a sentence" => "Show a glow of {value} {when}"),
    sentence: &[msg!("on the Show node" => "a glow of {value}"), msg!("on the Show node" => "when {when}")],
    ports: &[
        Port::number(
            "value",
            msg!("pin's name" => "value"),
            Body::GAUGE_MAX,
            msg!(
                "How bright or loud, from 0 to 100. Pets that see it see a glow, and pets that hear it hear a call."
            ),
        ),
        Port::yes_no("when", msg!("pin's name" => "when"), true, msg!("It shows only while this is yes.")),
    ],
    gives: |_| Ok(WireType::NUMBER),
    acts_alone: true,
    meaning: Meaning::pure(&|call| {
        let [value, when] = call.ports();
        let value = when.is_yes().then(|| value.number()).flatten();
        Signal::scalar_of(value.map(|value| value.clamp(0.0, Body::GAUGE_MAX)))
    }),
    gist: |_| Gist::Show,
    ..NodeKind::BARE
};

pub static MARK: NodeKind = NodeKind {
    name: "mark",
    title: msg!("node's title" => "Mark"),
    group: Group::Signals,
    help: msg!(
        "Leaves scent on the square where the pet ends the tick. The scent spreads and fades. \
         It works with no wire leaving it, and the pet still gets its move."
    ),
    example: msg!("Mark \"food\" on the way home from a tree, and others can Smell their way to it."),
    also_called: msg!("search words" => "scent trail pheromone leave lay track path paint draw pen footprints signal"),
    pictures: &[Picture::Scent],
    called: |_| msg!("name of Mark's wire" => "what I mark"),
    prose: msg!("Mark as a sentence" => "Mark the ground with {amount} of the scent {scent} {when}"),
    sentence: &[msg!("on the Mark node" => "{amount} of {scent}"), msg!("on the Mark node" => "when {when}")],
    ports: &[
        Port::SCENT,
        Port::number("amount", msg!("pin's name" => "amount"), 10.0, msg!("How much, from 0 to 10,000.")),
        Port::yes_no("when", msg!("pin's name" => "when"), true, msg!("It marks only while this is yes.")),
    ],
    gives: |_| Ok(WireType::NUMBER),
    acts_alone: true,
    meaning: Meaning::pure(&|call| {
        let [_, amount, when] = call.ports();
        let mut amount = when.is_yes().then(|| amount.number()).flatten();
        if amount.take_if(|amount| !can_be_marked(*amount)).is_some() {
            call.context.note_past_a_limit(call.instruction.op);
        }
        Signal::scalar_of(amount)
    }),
    gist: |node| Gist::Mark { scent: node.operand(0), amount: node.operand(1) },
    ..NodeKind::BARE
};

pub fn can_be_marked(amount: f64) -> bool {
    (0.0..=limits::MARK_AMOUNT).contains(&amount)
}

pub static SMELL: NodeKind = NodeKind {
    name: "smell",
    title: msg!("node's title" => "Smell"),
    group: Group::Signals,
    help: msg!(
        "How much of a scent is here. Wire in steps or things, and it gives the amount for each one within 2 squares."
    ),
    example: msg!(
        "Wire Moves into it, and it sniffs each step. A Weight can then pick the step that smells most."
    ),
    also_called: msg!("search words" => "sniff nose scent trail pheromone follow track stink"),
    pictures: &[Picture::Nose],
    called: |_| msg!("name of Smell's wire" => "the smell of {scent}"),
    prose: msg!("Smell as a sentence" => "Smell the scent {scent} at {ranking}"),
    sentence: &[msg!("{scent}"), msg!("on the Smell node" => "at {ranking}")],
    ports: &[
        Port::SCENT,
        Port::wire(
            "ranking",
            msg!("pin's name" => "ranking"),
            Shapes::RANKING,
            msg!("Smell: in the unwired blank ranking" => "my feet"),
            msg!("The steps or things to sniff. With no wire, where the pet stands."),
        ),
    ],
    gives: |node| {
        Ok(match node.wire(1) {
            None => WireType::NUMBER,
            Some(_) => WireType::Each(Plain::Number, node.port(1).kinds().unwrap_or_default()),
        })
    },
    meaning: Meaning::pure(&|call| smell(call).unwrap_or(Signal::Nothing)),
    gist: |node| Gist::Smell { scent: node.operand(0), ranking: node.wire(1) },
    ..NodeKind::BARE
};

fn smell<'a>(call: Call<'a>) -> Option<Signal<'a>> {
    let ([scent, ranking], senses) = (call.ports(), call.senses());
    let amount_at = senses.nose_for(scent.name()?);
    if ranking.is_unwired() {
        return Some(Signal::scalar_of(amount_at(senses.body.at)));
    }
    let entries = Some(ranking.entries()).filter(|entries| !entries.is_empty())?;
    let amounts = entries.iter().map(|entry| Scalar::from(amount_at(entry.aim(senses))));
    Some(Signal::each(call.arena(), entries, call.arena().alloc_slice_fill_iter(amounts)))
}
