//! The ground that one pet can see.

use super::geometry::SLACK;
use super::tiles::Area;
use super::{Heading, Point};

/// The shape of a species' view: a wedge ahead, and a small circle all round. It is worked out once, in the
/// form that the test of each square wants.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Eyes {
    pub range: f64,
    sight_squared: f64,
    reach_squared: f64,
    /// Of half the wedge's angle, squared with its sign kept.
    cosine_squared: f64,
    /// For each facing, the ways to two corners of a box round the view.
    corners: [[Point; 2]; Heading::COUNT as usize],
}

impl Eyes {
    /// `cosine` is of half the wedge's angle, and so -1 for a pet that sees all round.
    pub fn new(sight: f64, reach: f64, cosine: f64) -> Self {
        // How far a quarter circle reaches to the east, by the heading that it is centred on.
        const EASTWARD: [f64; 16] =
            [1.0, 1.0, 1.0, 0.93, 0.71, 0.39, 0.0, 0.0, 0.0, 0.0, 0.0, 0.39, 0.71, 0.93, 1.0, 1.0];
        let (range, is_narrow) = (sight.max(reach), cosine >= std::f64::consts::FRAC_1_SQRT_2 - SLACK);
        let corners = std::array::from_fn(|facing| {
            let toward = |side: Heading| {
                let share =
                    if is_narrow { EASTWARD[(16 + facing - usize::from(side.index())) % 16] } else { 1.0 };
                reach.max(share * range)
            };
            [
                Point::new(-toward(Heading::WEST), -toward(Heading::NORTH)),
                Point::new(toward(Heading::EAST), toward(Heading::SOUTH)),
            ]
        });
        Self {
            range,
            sight_squared: sight * sight + SLACK,
            reach_squared: reach * reach + SLACK,
            cosine_squared: if cosine == -1.0 { f64::NEG_INFINITY } else { cosine * cosine.abs() },
            corners,
        }
    }

    #[inline(always)]
    pub fn view_from(&self, at: Point, facing: Heading) -> FieldOfView {
        let &Self { sight_squared, reach_squared, cosine_squared, .. } = self;
        FieldOfView { at, ahead: facing.way(), sight_squared, reach_squared, cosine_squared }
    }

    /// At least the squares whose centres are in view.
    #[inline(always)]
    pub fn area_from(&self, at: Point, facing: Heading) -> Area {
        let [top_left, bottom_right] = self.corners[usize::from(facing.index() % Heading::COUNT)];
        Area::with_centres_between(at + top_left, at + bottom_right)
    }
}

/// What one pet can see from where it stands.
#[derive(Clone, Copy)]
pub struct FieldOfView {
    at: Point,
    ahead: Point,
    sight_squared: f64,
    reach_squared: f64,
    cosine_squared: f64,
}

impl FieldOfView {
    /// Written without branches, which would be guessed wrong half the time.
    #[inline(always)]
    pub fn holds(&self, place: Point) -> bool {
        let way = place - self.at;
        let squared = way.dot(way);
        // Both sides are squared with their signs kept, which spares a square root.
        let along = way.dot(self.ahead) + SLACK;
        let is_ahead = along * along.abs() >= squared * self.cosine_squared;
        (squared <= self.reach_squared) | ((squared <= self.sight_squared) & is_ahead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Square;

    #[test]
    fn the_box_holds_every_square_in_view() {
        for (facing, degrees) in
            Heading::all().flat_map(|it| [10.0, 90.0, 91.0, 360.0_f64].map(|degrees| (it, degrees)))
        {
            let cosine = libm::cos((degrees / 2.0).to_radians());
            let (eyes, at) = (Eyes::new(200.0, 1.5, cosine), Point::new(0.5, 0.25));
            let (view, Area { first, last }) = (eyes.view_from(at, facing), eyes.area_from(at, facing));
            for square in Square::new(0, 0).block(201).filter(|it| view.holds(it.centre())) {
                assert!((first.column..=last.column).contains(&square.column), "{facing} {square:?}");
                assert!((first.row..=last.row).contains(&square.row), "{facing} {square:?}");
            }
        }
    }
}
