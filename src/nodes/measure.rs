//! The ways to measure each item of a ranking, which Measure, Filter and Weight share.

use super::gist::Measure;
use super::measurer::Measurer;
use super::words::{Words, words};
use super::{Group, Meaning, NodeKind, Picture, Port, Signature, Word};
use crate::language::msg;
use crate::value::{Kind, Kinds, Plain, Scalar, Shapes, Signal, WireType};
use crate::world::SpeciesId;

words! {
    pub enum By {
        Distance => Word::new(
            "distance",
            msg!("Measure: choice" => "distance"),
            msg!("To the nearest of \"to\". For an action, from where it heads."),
        ),
        Nearness => Word::new(
            "nearness",
            msg!("Measure: choice" => "nearness"),
            msg!("The sum over \"to\" of weight ÷ (1 + distance), so better things pull harder."),
        ),
        Alignment => Word::new(
            "alignment",
            msg!("Measure: choice" => "same direction"),
            msg!("1 if it lies the same way as the best of \"to\", -1 if opposite. Unwired, the way the pet faces."),
        ),
        Bearing => Word::new(
            "bearing",
            msg!("Measure: choice" => "angle from ahead"),
            msg!("Degrees off the pet's nose, from 0 to 180. Nothing on the plains, where pets have no front."),
        ),
        Chance => Word::new(
            "chance",
            msg!("Measure: choice" => "chance"),
            msg!("A random number for each item, new every tick."),
        ),
        Weight => Word::new(
            "weight",
            msg!("Measure: choice" => "weight"),
            msg!("The item's weight in the ranking."),
        ),
        X => Word::new("x", msg!("Measure: choice" => "x"), msg!("How far across it is.")),
        Y => Word::new("y", msg!("Measure: choice" => "y"), msg!("How far down it is.")),
        Meals => Word::new(
            "meals",
            msg!("Measure: choice" => "meals"),
            msg!("How many meals a tree had when it was last seen."),
        ),
        Injury => Word::new(
            "injury",
            msg!("Measure: choice" => "injury"),
            msg!("How hurt a pet was when it was last sensed."),
        ),
        Species => Word::new(
            "species",
            msg!("Measure: choice" => "species"),
            msg!("Which species a pet is. Test it as equal to a name. As a number, its place in the world's list."),
        ),
        TicksStill => Word::new(
            "ticks still",
            msg!("Measure: choice" => "ticks still"),
            msg!("How many ticks in a row this pet has sensed that one unmoved."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"ticks still\"")),
        AttackedMe => Word::new(
            "attacked me",
            msg!("Measure: choice" => "attacked me"),
            msg!("Whether that pet hit this one on the tick before it was sensed."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"attacked me\"")),
        SeesMe => Word::new(
            "sees me",
            msg!("Measure: choice" => "sees me"),
            msg!("Whether that pet could see this one when it was sensed."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"sees me\"")),
        InView => Word::new(
            "in view",
            msg!("Measure: choice" => "in view"),
            msg!("Whether the pet can see that place now."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"in view\"")),
        InMyNest => Word::new(
            "in my nest",
            msg!("Measure: choice" => "in my nest"),
            msg!("Whether it is on this pet's nest plan, or inside it."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"in my nest\"")),
        HoldsARock => Word::new(
            "holds a rock",
            msg!("Measure: choice" => "holds a rock"),
            msg!("Whether a pet carries a rock, or one lies on a spot. Can't tell for a spot out of view."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"holds a rock\"")),
        IsATree => Word::new(
            "is a tree",
            msg!("Measure: choice" => "is a tree"),
            msg!("Whether it is a tree."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a tree\"")),
        IsARock => Word::new(
            "is a rock",
            msg!("Measure: choice" => "is a rock"),
            msg!("Whether it is a rock."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a rock\"")),
        IsAPet => Word::new("is a pet", msg!("Measure: choice" => "is a pet"), msg!("Whether it is a pet."))
            .reads(msg!("Measure: choice in a sentence" => "\"is a pet\"")),
        IsASpot => Word::new(
            "is a spot",
            msg!("Measure: choice" => "is a spot"),
            msg!("Whether it is a spot."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a spot\"")),
        IsAStep => Word::new(
            "is a step",
            msg!("Measure: choice" => "is a step"),
            msg!("Whether it is a step."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a step\"")),
        IsATurn => Word::new(
            "is a turn",
            msg!("Measure: choice" => "is a turn"),
            msg!("Whether it is a turn."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a turn\"")),
        IsARest => Word::new(
            "is a rest",
            msg!("Measure: choice" => "is a rest"),
            msg!("Whether it is a rest."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a rest\"")),
        IsAnEat => Word::new(
            "is an eat",
            msg!("Measure: choice" => "is a meal"),
            msg!("Whether it is eating."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a meal\"")),
        IsAnAttack => Word::new(
            "is an attack",
            msg!("Measure: choice" => "is an attack"),
            msg!("Whether it is an attack."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is an attack\"")),
        IsALift => Word::new(
            "is a lift",
            msg!("Measure: choice" => "is a lift"),
            msg!("Whether it is lifting a rock."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a lift\"")),
        IsADrop => Word::new(
            "is a drop",
            msg!("Measure: choice" => "is a drop"),
            msg!("Whether it is dropping a rock."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a drop\"")),
        IsGrass => Word::new(
            "is grass",
            msg!("Measure: choice" => "is grass"),
            msg!("Whether it is a tuft of grass."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is grass\"")),
        IsAWall => Word::new(
            "is a wall",
            msg!("Measure: choice" => "is a wall"),
            msg!("Whether it is a wall."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a wall\"")),
        IsABreed => Word::new(
            "is a breed",
            msg!("Measure: choice" => "is a birth"),
            msg!("Whether it is having a baby."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"is a birth\"")),
        Shows => Word::new(
            "shows",
            msg!("Measure: choice" => "shows"),
            msg!("What a pet displayed when it was sensed, from 0 to 100. Through See it is a flash, and through Hear a call."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"shows\"")),
        SameWay => Word::new(
            "same way",
            msg!("Measure: choice" => "same way"),
            msg!("1 if a step or a pet heads the way that the pets of \"to\" face on average, -1 if opposite. Nothing on the plains."),
        )
        .reads(msg!("Measure: choice in a sentence" => "\"same way\"")),
    }
}

impl By {
    /// As it is saved in files.
    pub fn name(self) -> &'static str {
        Self::LIST[self as usize].name
    }

    /// The kind that a measure such as "is a step" asks about.
    pub(super) fn tested_kind(self) -> Option<Kind> {
        Some(match self {
            Self::IsATree => Kind::Tree,
            Self::IsARock => Kind::Rock,
            Self::IsAPet => Kind::Pet,
            Self::IsASpot => Kind::Spot,
            Self::IsAStep => Kind::Step,
            Self::IsATurn => Kind::Turn,
            Self::IsARest => Kind::Rest,
            Self::IsAnEat => Kind::Eat,
            Self::IsAnAttack => Kind::Attack,
            Self::IsALift => Kind::Lift,
            Self::IsADrop => Kind::Drop,
            Self::IsGrass => Kind::Grass,
            Self::IsAWall => Kind::Wall,
            Self::IsABreed => Kind::Breed,
            _ => return None,
        })
    }

    pub(super) fn gives(self) -> Plain {
        match self {
            Self::Species => Plain::Species,
            Self::InView | Self::InMyNest | Self::HoldsARock | Self::AttackedMe | Self::SeesMe => {
                Plain::YesNo
            }
            _ if self.tested_kind().is_some() => Plain::YesNo,
            _ => Plain::Number,
        }
    }

    /// Whether more of it is what one would usually want, if there is a usual.
    pub(super) fn is_more_better(self) -> Option<bool> {
        match self {
            Self::Distance | Self::Bearing => Some(false),
            Self::Chance | Self::X | Self::Y | Self::Species => None,
            _ => Some(true),
        }
    }

    /// The kinds of item that it can say anything about.
    fn applies_to(self) -> Kinds {
        match (self, self.tested_kind()) {
            (Self::Meals, _) => Kinds::of(&[Kind::Tree]),
            (
                Self::Injury
                | Self::Species
                | Self::TicksStill
                | Self::AttackedMe
                | Self::SeesMe
                | Self::Shows,
                _,
            ) => Kinds::of(&[Kind::Pet]),
            (Self::SameWay, _) => Kinds::of(&[Kind::Pet, Kind::Step]),
            (Self::HoldsARock, _) => Kinds::of(&[Kind::Pet, Kind::Spot, Kind::Rock]),
            (_, Some(kind)) if Kinds::THINGS.has(kind) => Kinds::THINGS,
            (_, Some(_)) => Kinds::ACTIONS,
            (_, None) => Kinds::of(&Kind::ALL),
        }
    }
}

/// The `by` port of a node whose first port is the ranking.
pub(super) const BY: Port = Port::fitting_choice::<By>(
    "by",
    msg!("pin's name" => "by"),
    |node, word| node.may_hold(0, By::from_index(word).applies_to()),
    msg!("What to measure: a word from the list, or a wire with a value for each item."),
)
.taking(Shapes::NUMBERS.or(Shapes::YES_NOS));

/// The `to` port of a node whose `by` port is at that index.
pub(super) const fn to_port<const BY_PORT: usize>() -> Port {
    Port::wire(
        "to",
        msg!("pin's name" => "to"),
        Shapes::THINGS,
        msg!("Measure: in the unwired blank to" => "me"),
        msg!("The things to measure to. With no wire, it measures to the pet itself."),
    )
    .matters(|node| {
        matches!(node.chosen(BY_PORT), Some(By::Distance | By::Nearness | By::Alignment | By::SameWay))
    })
}

/// Whether the `by` port at this index gives numbers or yes/no, if that is known.
pub(super) fn plain_of(node: &Signature, by: usize) -> Option<Plain> {
    node.chosen(by).map(By::gives).or(node.port(by).plain())
}

/// The measure of a node whose `by` port is at this index, with its `to` port next.
pub(super) fn measure_at(node: &Signature, by: usize) -> Measure {
    Measure {
        by: node.chosen(by),
        amounts: node.wire(by),
        to: node.wire(by + 1).filter(|_| node.matters(by + 1)),
    }
}

pub(super) fn is_of_stillness(node: &Signature) -> bool {
    let by = node.kind.ports.iter().position(|port| port.name == BY.name);
    by.and_then(|by| node.chosen(by)) == Some(By::TicksStill)
}

/// Counted from 1.
pub(super) fn species_number(species: SpeciesId) -> f64 {
    species.0 as f64 + 1.0
}

pub static MEASURE: NodeKind = NodeKind {
    name: "measure",
    title: msg!("node's title" => "Measure"),
    group: Group::Rankings,
    help: msg!("A number or a yes/no for each item of a ranking."),
    example: msg!("Measuring two trees by distance might give Tree 1: 4 and Tree 2: 6.5."),
    also_called: msg!("search words" => "distance how far each bearing meals"),
    pictures: &[Picture::Ruler],
    called: |_| msg!("name of Measure's wire" => "each one's measure"),
    prose: msg!("Measure as a sentence" => "Measure {ranking} by {by}[ to {to}][, from stream {stream}]"),
    sentence: &[
        msg!("{ranking}"),
        msg!("on the Measure node" => "by {by}"),
        msg!("on the Measure node" => "to {to}"),
        msg!("on the Measure node" => "stream {stream}"),
    ],
    ports: &[Port::ranking(msg!("The items to measure.")), BY, to_port::<1>(), Port::STREAM],
    gives: |node| {
        node.lined_up(&[0, 1])?;
        let kinds = node.port(0).kinds().unwrap_or_default();
        Ok(plain_of(node, 1).map_or(WireType::Unknown, |plain| WireType::Each(plain, kinds)))
    },
    meaning: Meaning::pure(&|call| {
        let [ranking, by, to, stream] = call.ports();
        let ranking = ranking.counted();
        let entries = ranking.entries();
        if entries.is_empty() {
            return Signal::Nothing;
        }
        let scalars = match by.chosen::<By>().map(By::gives) {
            None => {
                call.arena().alloc_slice_fill_iter(entries.iter().map(|entry| by.value().scalar_for(entry)))
            }
            Some(plain) => {
                let amounts = Measurer { call, by, to, stream }.measure(ranking).iter();
                call.arena().alloc_slice_fill_iter(amounts.map(|amount| match plain {
                    Plain::YesNo if !amount.is_nan() => Scalar::YesNo(*amount == 1.0),
                    _ => Scalar::from(*amount),
                }))
            }
        };
        Signal::each(call.arena(), entries, scalars)
    }),
    ..NodeKind::BARE
};
