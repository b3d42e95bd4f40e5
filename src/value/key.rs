//! The kinds of item, and what makes two items the same.

use crate::digest::Digest;
use crate::language::tr;
use crate::world::{Point, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tree,
    Rock,
    Pet,
    Spot,
    Eat,
    Attack,
    Lift,
    Drop,
    Step,
    Turn,
    Rest,
    Grass,
    Wall,
    Breed,
}

impl Kind {
    /// In order of number.
    pub const ALL: [Self; 14] = [
        Self::Tree,
        Self::Rock,
        Self::Pet,
        Self::Spot,
        Self::Eat,
        Self::Attack,
        Self::Lift,
        Self::Drop,
        Self::Step,
        Self::Turn,
        Self::Rest,
        Self::Grass,
        Self::Wall,
        Self::Breed,
    ];

    /// It reaches the random draws and orders the keys, so it never changes. A new kind takes the next one.
    pub const fn number(self) -> u8 {
        match self {
            Self::Tree => 0,
            Self::Rock => 1,
            Self::Pet => 2,
            Self::Spot => 3,
            Self::Eat => 4,
            Self::Attack => 5,
            Self::Lift => 6,
            Self::Drop => 7,
            Self::Step => 8,
            Self::Turn => 9,
            Self::Rest => 10,
            Self::Grass => 11,
            Self::Wall => 12,
            Self::Breed => 13,
        }
    }

    /// Of two actions that weigh the same, the one that is lower here wins. A thing has no such place.
    pub const fn place_in_ties(self) -> Option<u8> {
        Some(match self {
            Self::Tree | Self::Rock | Self::Pet | Self::Spot | Self::Grass | Self::Wall => return None,
            Self::Eat => 0,
            Self::Attack => 1,
            Self::Lift => 2,
            Self::Drop => 3,
            Self::Breed => 4,
            Self::Step => 5,
            Self::Turn => 6,
            Self::Rest => 7,
        })
    }

    pub const fn is_action(self) -> bool {
        self.place_in_ties().is_some()
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Tree => tr!("kind of item" => "tree"),
            Self::Rock => tr!("kind of item" => "rock"),
            Self::Pet => tr!("kind of item" => "pet"),
            Self::Spot => tr!("kind of item" => "spot"),
            Self::Eat => tr!("kind of item" => "meal"),
            Self::Attack => tr!("kind of item" => "attack"),
            Self::Lift => tr!("kind of item" => "lift"),
            Self::Drop => tr!("kind of item" => "drop"),
            Self::Step => tr!("kind of item" => "step"),
            Self::Turn => tr!("kind of item" => "turn"),
            Self::Rest => tr!("kind of item" => "rest"),
            Self::Grass => tr!("kind of item" => "tuft"),
            Self::Wall => tr!("kind of item" => "wall"),
            Self::Breed => tr!("kind of item" => "birth"),
        }
    }

    pub fn plural_noun(self) -> &'static str {
        match self {
            Self::Tree => tr!("kind of item" => "trees"),
            Self::Rock => tr!("kind of item" => "rocks"),
            Self::Pet => tr!("kind of item" => "pets"),
            Self::Spot => tr!("kind of item" => "spots"),
            Self::Eat => tr!("kind of item" => "meals"),
            Self::Attack => tr!("kind of item" => "attacks"),
            Self::Lift => tr!("kind of item" => "lifts"),
            Self::Drop => tr!("kind of item" => "drops"),
            Self::Step => tr!("kind of item" => "steps"),
            Self::Turn => tr!("kind of item" => "turns"),
            Self::Rest => tr!("kind of item" => "rests"),
            Self::Grass => tr!("kind of item" => "tufts"),
            Self::Wall => tr!("kind of item" => "walls"),
            Self::Breed => tr!("kind of item" => "births"),
        }
    }
}

/// An item's identity. Its order, by kind first, is the fixed order that settles the last ties.
///
/// The high half stands for the kind and the low half tells items of that kind apart. A spot needs both
/// halves for its place, so spots have a long range of high halves, and the later kinds come after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u128);

const FIRST_SPOT: u64 = Kind::Spot.number() as u64;
/// The bits of every finite number are lower.
const PAST_SPOTS: u64 = u64::MAX - u8::MAX as u64;

#[inline]
pub(super) fn square_id(square: Square) -> u64 {
    u64::from(square.row as u32) << 32 | u64::from(square.column as u32)
}

impl Key {
    fn from_halves(high: u64, low: u64) -> Self {
        Self(u128::from(high) << 64 | u128::from(low))
    }

    #[inline]
    pub(super) fn numbered(kind: Kind, id: u64) -> Self {
        let number = u64::from(kind.number());
        Self::from_halves(if number < FIRST_SPOT { number } else { PAST_SPOTS + number }, id)
    }

    #[inline]
    pub(super) fn on_square(kind: Kind, square: Square) -> Self {
        Self::numbered(kind, square_id(square))
    }

    #[inline]
    pub(super) fn spot(at: Point) -> Self {
        // Adding zero turns -0 into 0, which has other bits.
        Self::from_halves(FIRST_SPOT.wrapping_add((at.y + 0.0).to_bits()), (at.x + 0.0).to_bits())
    }

    pub(super) fn id(self) -> u64 {
        self.0 as u64
    }

    pub(super) fn square(self) -> Square {
        Square::new(self.id() as i32, (self.id() >> 32) as i32)
    }

    /// Three words, which every seed's run depends on.
    #[inline]
    pub fn stir_into(self, digest: Digest) -> Digest {
        let high = (self.0 >> 64) as u64;
        if (FIRST_SPOT..PAST_SPOTS).contains(&high) {
            return digest.with(FIRST_SPOT).with(high - FIRST_SPOT).with(self.id());
        }
        let (number, square) = (high as u8, self.square());
        let digest = digest.with(number.into());
        if [Kind::Rock, Kind::Lift, Kind::Drop].map(Kind::number).contains(&number) {
            digest.with(square.row as u64).with(square.column as u64)
        } else {
            digest.with(self.id()).with(0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_keep_their_numbers() {
        let nouns = "tree rock pet spot meal attack lift drop step turn rest tuft wall birth";
        for ((number, kind), noun) in (0..).zip(Kind::ALL).zip(nouns.split(' ')) {
            assert_eq!((kind.number(), kind.noun()), (number, noun));
        }
    }

    #[test]
    fn keys_sort_by_kind_wherever_a_spot_lies() {
        for y in [0.0, -0.0, 1e15, -1e15, f64::MIN] {
            let key = |kind| match kind {
                Kind::Spot => Key::spot(Point::new(y, y)),
                _ => Key::numbered(kind, u64::MAX),
            };
            assert!(Kind::ALL.map(key).is_sorted_by(|a, b| a < b), "{y}");
        }
    }
}
