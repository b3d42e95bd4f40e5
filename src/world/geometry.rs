//! Points, squares and compass headings. x grows to the right and y downward.

use std::f64::consts::FRAC_1_SQRT_2;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::language::{Message, msg};

/// Ranges include their ends, even after rounding.
pub(super) const SLACK: f64 = 1e-9;

/// A place on the ground, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    pub fn is_within(self, range: f64, other: Self) -> bool {
        let way = self - other;
        way.dot(way) <= range * range + SLACK
    }

    /// The cosine of the angle between two ways, unless one of them leads nowhere.
    pub fn cosine(self, other: Self) -> Option<f64> {
        let cosine = self.dot(other) / (self.length() * other.length());
        cosine.is_finite().then(|| cosine.clamp(-1.0, 1.0))
    }

    #[inline]
    pub fn square(self) -> Square {
        Square::new(floor(self.x), floor(self.y))
    }
}

/// Adding this to a number leaves the nearest whole one in the low bits. That is far cheaper than `as i32`,
/// and than `floor`, which is a library call on the oldest processors that the program is built for.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// For a number that fits an `i32`.
pub(super) fn nearest(along: f64) -> i32 {
    (along + ROUNDER).to_bits() as i32
}

#[inline(always)]
fn floor(along: f64) -> i32 {
    #[cold]
    #[inline(never)]
    fn far_off(along: f64) -> i32 {
        along.floor() as i32
    }
    if along.abs() < 2e9 {
        nearest(along) - i32::from(along + ROUNDER - ROUNDER > along)
    } else {
        far_off(along)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// One square of ground. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: i32,
    pub column: i32,
}

impl Square {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    pub fn centre(self) -> Point {
        Point::new(f64::from(self.column) + 0.5, f64::from(self.row) + 0.5)
    }

    pub fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column.saturating_add(columns), self.row.saturating_add(rows))
    }

    /// This square and all those up to `steps` away across, down or both, in reading order.
    pub fn block(self, steps: i32) -> impl Iterator<Item = Self> {
        (-steps..=steps).flat_map(move |rows| (-steps..=steps).map(move |columns| self.offset(columns, rows)))
    }
}

/// How many squares a walled world has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: u32,
    pub rows: u32,
}

impl Size {
    pub fn contains(self, square: Square) -> bool {
        // A negative number becomes a huge one.
        (square.column as u32) < self.columns && (square.row as u32) < self.rows
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows as i32)
            .flat_map(move |row| (0..self.columns as i32).map(move |column| Square::new(column, row)))
    }
}

/// One of 16 compass headings, counted clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading(u8);

impl Heading {
    pub const COUNT: u8 = 16;
    pub const EAST: Self = Self(0);
    pub const SOUTH: Self = Self(4);
    pub const WEST: Self = Self(8);
    pub const NORTH: Self = Self(12);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn from_index(index: u8) -> Self {
        Self(index % Self::COUNT)
    }

    pub fn index(self) -> u8 {
        self.0
    }

    /// A way of length 1. Written out, so that the four main headings are exact.
    pub fn way(self) -> Point {
        const COS: f64 = 0.923_879_532_511_286_7;
        const SIN: f64 = 0.382_683_432_365_089_8;
        const HALF: f64 = FRAC_1_SQRT_2;
        static X: [f64; 16] =
            [1.0, COS, HALF, SIN, 0.0, -SIN, -HALF, -COS, -1.0, -COS, -HALF, -SIN, 0.0, SIN, HALF, COS];
        let index = usize::from(self.0 % Self::COUNT);
        Point::new(X[index], X[(index + 12) % 16])
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self::from_index(self.0.wrapping_add_signed(turn.0))
    }

    /// The shortest turn that ends on the other heading.
    pub fn turn_to(self, other: Self) -> Turn {
        Turn::from_sixteenths(i32::from(other.0) - i32::from(self.0))
    }

    pub fn initials(self) -> &'static str {
        const INITIALS: [&str; 16] = [
            "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW", "N", "NNE", "NE",
            "ENE",
        ];
        INITIALS[usize::from(self.0)]
    }
}

/// A set of headings, one bit to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headings(u16);

impl Headings {
    pub const ALL: Self = Self(u16::MAX);
    pub const MAIN_EIGHT: Self = Self(0x5555);

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn those(is_in: impl Fn(Heading) -> bool) -> Self {
        Self(Heading::all().fold(0, |bits, heading| bits | u16::from(is_in(heading)) << heading.0))
    }

    /// Those that get a yes, when each in turn gets the next answer.
    #[inline]
    pub fn those_in_turn(self, answers: impl Iterator<Item = bool>) -> Self {
        let (mut left, mut kept) = (self.0, 0);
        for is_kept in answers {
            kept |= if is_kept { left & left.wrapping_neg() } else { 0 };
            left &= left.wrapping_sub(1);
        }
        Self(kept)
    }

    /// So many on each side of the middle one, counting that one on both. At most 8.
    pub fn fanning(middle: Heading, each_side: u32) -> Self {
        let fan = ((1_u32 << (2 * each_side)) - 1) >> 1;
        // Its middle bit goes to the middle heading.
        Self((fan as u16).rotate_right(each_side.saturating_sub(1)).rotate_left(middle.0.into()))
    }

    /// For a caller that knows that one is left.
    #[inline]
    pub fn take_first(&mut self) -> Heading {
        let first = Heading::from_index((u32::from(self.0) | 1 << 16).trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    pub fn contains(self, heading: Heading) -> bool {
        self.0 >> heading.0 & 1 == 1
    }
}

impl Iterator for Headings {
    type Item = Heading;

    fn next(&mut self) -> Option<Heading> {
        (self.0 != 0).then(|| self.take_first())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Headings {}

impl fmt::Display for Heading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [Message; 16] = [
            msg!("compass" => "east"),
            msg!("compass" => "east-south-east"),
            msg!("compass" => "south-east"),
            msg!("compass" => "south-south-east"),
            msg!("compass" => "south"),
            msg!("compass" => "south-south-west"),
            msg!("compass" => "south-west"),
            msg!("compass" => "west-south-west"),
            msg!("compass" => "west"),
            msg!("compass" => "west-north-west"),
            msg!("compass" => "north-west"),
            msg!("compass" => "north-north-west"),
            msg!("compass" => "north"),
            msg!("compass" => "north-north-east"),
            msg!("compass" => "north-east"),
            msg!("compass" => "east-north-east"),
        ];
        out.write_str(NAMES[usize::from(self.0)].text())
    }
}

/// A turn of up to half a circle, in sixteenths of one. Clockwise is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(i8);

impl Turn {
    const DEGREES_EACH: f64 = 22.5;
    const QUARTER: i8 = 4;

    /// The nearest turn that ends on a heading.
    pub fn from_degrees(degrees: f64) -> Self {
        Self::from_sixteenths(((degrees % 360.0) / Self::DEGREES_EACH).round() as i32)
    }

    fn from_sixteenths(sixteenths: i32) -> Self {
        Self((((sixteenths + 7) & 15) - 7) as i8)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self.0) * Self::DEGREES_EACH
    }

    /// As much of this turn as a pet can make along with a step.
    pub fn while_stepping(self) -> Self {
        Self(self.0.clamp(-Self::QUARTER, Self::QUARTER))
    }

    /// A number that sorts the least turning first, and right before left.
    pub fn effort(self) -> u8 {
        self.0.unsigned_abs() * 2 + u8::from(self.0 < 0)
    }

    pub fn of_effort(effort: u8) -> Self {
        let sixteenths = (effort / 2) as i8;
        Self(if effort.is_multiple_of(2) { sixteenths } else { -sixteenths })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_run_clockwise_with_y_downward() {
        for heading in Heading::all() {
            let radians = (f64::from(heading.index()) * 22.5).to_radians();
            let expected = Point::new(libm::cos(radians), libm::sin(radians));
            assert!(heading.way().distance(expected) < 1e-12, "{heading}");
        }
        assert_eq!(Heading::from_index(13).to_string(), "north-north-east");
    }

    #[test]
    fn a_point_lies_on_the_square_that_floor_gives() {
        for along in [0.0, 1e-300, 0.5, 1.0, 1.5, 2.5, 3.0_f64.next_down(), 2e9 - 0.5, 2e9 + 0.5, 1e15] {
            let expected = Square::new(along.floor() as i32, (-along).floor() as i32);
            assert_eq!(Point::new(along, -along).square(), expected, "{along}");
        }
    }

    #[test]
    fn turns_snap_to_headings_and_take_the_short_way() {
        let snapped = [30.0, 270.0, -180.0, 720.0].map(|it| Turn::from_degrees(it).degrees());
        assert_eq!(snapped, [22.5, -90.0, 180.0, 0.0]);
        assert_eq!(Heading::EAST.turned(Turn::from_degrees(-90.0)), Heading::NORTH);
    }
}
