//! Learn and Recall, and the memory under named headings that all a pet's experts share.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::words::words;
use super::{Call, Flow, Gist, Group, Meaning, NodeKind, Picture, Port, Word};
use crate::language::msg;
use crate::value::{Entry, Scalar, Shapes, Signal, Value, WireType};

/// What one pet has learnt, by folded heading. A heading with nothing under it is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook(BTreeMap<Arc<str>, Value>);

impl Notebook {
    pub fn under(&self, heading: &str) -> &Value {
        static NOTHING: Value = Value::NOTHING;
        self.0.get(heading).unwrap_or(&NOTHING)
    }

    pub fn write(&mut self, heading: Arc<str>, value: Value) {
        if value.is_nothing() {
            self.0.remove(&heading)
        } else {
            self.0.insert(heading, value)
        };
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|heading, _| is_kept(heading));
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        if self.0.is_empty() {
            return 0;
        }
        self.0.values().map(|value| 2 * size_of::<Value>() + size_of_val(value.entries())).sum()
    }
}

words! {
    enum How {
        Add => Word::new(
            "add",
            msg!("Learn: choice" => "add"),
            msg!("Items join those that are there. A number is added on, and a yes stays yes."),
        )
        .reads(msg!("Learn: choice in a sentence" => "add")),
        Replace => Word::new(
            "replace",
            msg!("Learn: choice" => "keep only"),
            msg!("It takes the place of what is there."),
        )
        .reads(msg!("Learn: choice in a sentence" => "keep only")),
        Forget => Word::new(
            "forget",
            msg!("Learn: choice" => "forget"),
            msg!("These items are taken out. With nothing wired in, or a number or a yes/no, everything is."),
        )
        .reads(msg!("Learn: choice in a sentence" => "forget")),
    }
}

pub static LEARN: NodeKind = NodeKind {
    name: "learn",
    title: msg!("node's title" => "Learn"),
    group: Group::Memory,
    help: msg!(
        "Writes in the pet's memory, under a heading, for as long as the pet lives. \
         It works with no wire leaving it, and hands its value on if there is one."
    ),
    example: msg!(
        "Add the pets that attacked me under \"enemies\", and Recall can give them for ever after."
    ),
    also_called: msg!("search words" => "remember write store save note list variable forget count"),
    pictures: &[Picture::Pencil],
    called: |_| msg!("name of Learn's wire" => "what is learnt"),
    prose: msg!("Learn as a sentence" => "Under {heading}, {how} {value} {when}"),
    sentence: &[
        msg!("on the Learn node" => "{how} {value}"),
        msg!("on the Learn node" => "under {heading}"),
        msg!("on the Learn node" => "when {when}"),
    ],
    ports: &[
        Port::HEADING,
        Port::choice::<How>(
            "how",
            msg!("pin's name" => "how"),
            msg!("In one tick, forgets come first, then replaces, then adds."),
        ),
        Port::anything("value", msg!("pin's name" => "value"), msg!("What to learn or forget."))
            .taking(Shapes::RANKING.or(Shapes::NUMBER).or(Shapes::YES_NO))
            .flow(Flow::Carries),
        Port::yes_no("when", msg!("pin's name" => "when"), true, msg!("It learns only while this is yes.")),
    ],
    gives: |node| Ok(node.port(2)),
    acts_alone: true,
    meaning: Meaning::pure(&|call| {
        let [_, _, value] = call.ports();
        value.value()
    }),
    ..NodeKind::BARE
};

pub static RECALL: NodeKind = NodeKind {
    name: "recall",
    title: msg!("node's title" => "Recall"),
    group: Group::Memory,
    help: msg!(
        "What was under a heading of the pet's memory at the end of the last tick. Learn puts it there."
    ),
    example: msg!("Remove Recall \"enemies\" from the pets in view, and only the friends are left."),
    also_called: msg!("search words" => "remember read memory list variable"),
    pictures: &[Picture::Question],
    called: |_| msg!("{heading}"),
    prose: msg!("Recall as a sentence" => "Take what I have learnt under {heading}"),
    sentence: &[msg!("{heading}")],
    ports: &[Port::HEADING],
    // The compiler gives it the type of what is learnt under its heading.
    gives: |_| Ok(WireType::Unknown),
    meaning: Meaning::pure(&|call| {
        let [heading] = call.ports();
        heading
            .name()
            .map_or(Signal::Nothing, |heading| call.context.notebook.under(heading).to_signal(call.arena()))
    }),
    gist: |node| Gist::Recall { heading: node.operand(0) },
    ..NodeKind::BARE
};

/// What one Learn node does to its heading on one tick.
pub enum Note {
    ForgetAll,
    Forget(Value),
    Replace(Value),
    Add(Value),
}

impl Note {
    /// The call must be of a Learn node.
    pub fn of(call: Call) -> Option<Self> {
        let [_, how, value, when] = call.ports();
        let changes_nothing = || {
            how.word::<How>() != How::Replace
                && !value.is_unwired()
                && value.entries().is_empty()
                && value.value().is_nothing()
        };
        (when.is_yes() && !changes_nothing()).then(|| match how.word() {
            How::Forget if value.is_unwired() || value.value().scalar() != Scalar::Nothing => Self::ForgetAll,
            How::Forget => Self::Forget(value.value().into()),
            How::Replace => Self::Replace(value.value().into()),
            How::Add => Self::Add(value.value().into()),
        })
    }
}

/// What is under a heading after one tick's notes, whatever order they come in.
pub fn after_notes(before: &Value, notes: &[Note]) -> Value {
    let (mut forgotten, mut replacements, mut additions) = (Vec::new(), Vec::new(), Vec::new());
    let mut kept = before.clone();
    for note in notes {
        match note {
            Note::ForgetAll => kept = Value::NOTHING,
            Note::Forget(value) => forgotten.extend(value.entries().iter().map(Entry::key)),
            Note::Replace(value) => replacements.push(value),
            Note::Add(value) => additions.push(value),
        }
    }
    forgotten.sort_unstable();
    if !replacements.is_empty() {
        kept = combined(&replacements, f64::max);
    } else if !forgotten.is_empty() {
        let is_kept = |entry: &&Entry| forgotten.binary_search(&entry.key()).is_err();
        kept = Value::ranking(kept.entries().iter().filter(is_kept).copied());
    }
    additions.retain(|value| !value.is_nothing());
    if additions.is_empty() {
        return kept;
    }
    additions.push(&kept);
    combined(&additions, |sum, number| sum + number)
}

/// Rankings are united, any yes wins, and numbers are joined from the lowest up.
fn combined(values: &[&Value], join: fn(f64, f64) -> f64) -> Value {
    let mut numbers: Vec<f64> = values.iter().filter_map(|value| value.scalar().number()).collect();
    numbers.sort_by(f64::total_cmp);
    let answer = values.iter().filter_map(|value| value.scalar().yes_no()).max();
    match (numbers.into_iter().reduce(join), answer) {
        (Some(number), _) => Value::scalar_of(number),
        (None, Some(answer)) => Value::scalar_of(answer),
        (None, None) => Value::ranking(values.iter().flat_map(|value| value.entries()).copied()),
    }
}
