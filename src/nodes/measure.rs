//! The ways to measure each item of a ranking, which Measure, Filter and Weight share.

use super::gist::Measure;
use super::measurer::Measurer;
use super::words::{Words, words};
use super::{Group, Meaning, NodeKind, Picture, Port, Signature};
use crate::value::{Kind, Kinds, Plain, Scalar, Shapes, Signal, WireType};
use crate::world::SpeciesId;

words! {
    pub enum By {
        Distance "distance": "To the nearest of \"to\". For an action, from where it heads.",
        Nearness "nearness": "The sum over \"to\" of weight ÷ (1 + distance), so better things pull harder.",
        Alignment "alignment" as "same direction": "1 if it lies the same way as the best of \"to\", -1 if opposite. Unwired, the way the pet faces.",
        Bearing "bearing" as "angle from ahead": "Degrees off the pet's nose, from 0 to 180. Nothing on the plains, where pets have no front.",
        Chance "chance": "A random number for each item, new every tick.",
        Weight "weight": "The item's weight in the ranking.",
        X "x": "How far across it is.",
        Y "y": "How far down it is.",
        Meals "meals": "How many meals a tree had when it was last seen.",
        Injury "injury": "How hurt a pet was when it was last sensed.",
        Species "species": "Which species a pet is. Test it as equal to a name. As a number, its place in the world's list.",
        TicksStill "ticks still" reads "\"ticks still\"": "How many ticks in a row this pet has sensed that one unmoved.",
        AttackedMe "attacked me" reads "\"attacked me\"": "Whether that pet hit this one on the tick before it was sensed.",
        SeesMe "sees me" reads "\"sees me\"": "Whether that pet could see this one when it was sensed.",
        InView "in view" reads "\"in view\"": "Whether the pet can see that place now.",
        InMyNest "in my nest" reads "\"in my nest\"": "Whether it is on this pet's nest plan, or inside it.",
        HoldsARock "holds a rock" reads "\"holds a rock\"": "Whether a pet carries a rock, or one lies on a spot. Can't tell for a spot out of view.",
        IsATree "is a tree" reads "\"is a tree\"": "Whether it is a tree.",
        IsARock "is a rock" reads "\"is a rock\"": "Whether it is a rock.",
        IsAPet "is a pet" reads "\"is a pet\"": "Whether it is a pet.",
        IsASpot "is a spot" reads "\"is a spot\"": "Whether it is a spot.",
        IsAStep "is a step" reads "\"is a step\"": "Whether it is a step.",
        IsATurn "is a turn" reads "\"is a turn\"": "Whether it is a turn.",
        IsARest "is a rest" reads "\"is a rest\"": "Whether it is a rest.",
        IsAnEat "is an eat" as "is a meal" reads "\"is a meal\"": "Whether it is eating.",
        IsAnAttack "is an attack" reads "\"is an attack\"": "Whether it is an attack.",
        IsALift "is a lift" reads "\"is a lift\"": "Whether it is lifting a rock.",
        IsADrop "is a drop" reads "\"is a drop\"": "Whether it is dropping a rock.",
        IsGrass "is grass" reads "\"is grass\"": "Whether it is a tuft of grass.",
        IsAWall "is a wall" reads "\"is a wall\"": "Whether it is a wall.",
        IsABreed "is a breed" as "is a birth" reads "\"is a birth\"": "Whether it is having a baby.",
        Shows "shows" reads "\"shows\"": "What a pet displayed when it was sensed, from 0 to 100. Through See it is a flash, and through Hear a call.",
        SameWay "same way" reads "\"same way\"": "1 if a step or a pet heads the way that the pets of \"to\" face on average, -1 if opposite. Nothing on the plains.",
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
    |node, word| node.may_hold(0, By::from_index(word).applies_to()),
    "What to measure: a word from the list, or a wire with a value for each item.",
)
.taking(Shapes::NUMBERS.or(Shapes::YES_NOS));

/// The `to` port of a node whose `by` port is at that index.
pub(super) const fn to_port<const BY_PORT: usize>() -> Port {
    Port::wire(
        "to",
        Shapes::THINGS,
        "me",
        "The things to measure to. With no wire, it measures to the pet itself.",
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
    title: "Measure",
    group: Group::Rankings,
    help: "A number or a yes/no for each item of a ranking.",
    example: "Measuring two trees by distance might give Tree 1: 4 and Tree 2: 6.5.",
    also_called: "distance how far each bearing meals",
    pictures: &[Picture::Ruler],
    called: |_| "each one's measure",
    prose: "Measure {ranking} by {by}[ to {to}][, from stream {stream}]",
    sentence: &["{ranking}", "by {by}", "to {to}", "stream {stream}"],
    ports: &[Port::ranking("The items to measure."), BY, to_port::<1>(), Port::STREAM],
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
