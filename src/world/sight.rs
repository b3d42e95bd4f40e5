//! The ground that one pet can see.

use super::geometry::SLACK;
use super::tiles::Area;
use super::{Heading, Point};

/// A wedge ahead, and a small circle all round.
#[derive(Clone, Copy)]
pub struct FieldOfView {
    pub(super) at: Point,
    pub(super) facing: Heading,
    /// Of half the wedge's angle. It is -1 for a pet that sees all round.
    pub(super) cosine: f64,
    pub(super) sight: f64,
    pub(super) reach: f64,
}

impl FieldOfView {
    /// Written without branches, which would be guessed wrong half the time.
    #[inline(always)]
    pub fn holds(&self, place: Point) -> bool {
        let way = place - self.at;
        // Both sides are squared with their signs kept, which spares a square root.
        let along = way.dot(self.facing.way()) + SLACK;
        let is_ahead =
            (self.cosine == -1.0) | (along * along.abs() >= way.dot(way) * (self.cosine * self.cosine.abs()));
        place.is_within(self.reach, self.at) | (place.is_within(self.sight, self.at) & is_ahead)
    }

    pub(super) fn range(&self) -> f64 {
        self.sight.max(self.reach)
    }

    /// A box round it. For a narrow view that is about a third of the box round a circle.
    #[inline(always)]
    pub(super) fn area(&self) -> Area {
        let range = self.range() + 0.001;
        if self.cosine < std::f64::consts::FRAC_1_SQRT_2 - SLACK {
            return Area::around(self.at, range);
        }
        // How far a quarter circle reaches to the east, by the heading that it is centred on.
        static EASTWARD: [f64; 16] =
            [1.0, 1.0, 1.0, 0.93, 0.71, 0.39, 0.0, 0.0, 0.0, 0.0, 0.0, 0.39, 0.71, 0.93, 1.0, 1.0];
        let toward = |side: Heading| {
            let far = EASTWARD[usize::from(self.facing.index().wrapping_sub(side.index()) % 16)] * range;
            if far > self.reach { far } else { self.reach }
        };
        Area::between(
            self.at - Point::new(toward(Heading::WEST), toward(Heading::NORTH)),
            self.at + Point::new(toward(Heading::EAST), toward(Heading::SOUTH)),
        )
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
            let view = FieldOfView { at: Point::new(0.5, 0.25), facing, cosine, sight: 200.0, reach: 1.5 };
            let Area { first, last } = view.area();
            for square in Square::new(0, 0).block(201).filter(|it| view.holds(it.centre())) {
                assert!((first.column..=last.column).contains(&square.column), "{facing} {square:?}");
                assert!((first.row..=last.row).contains(&square.row), "{facing} {square:?}");
            }
        }
    }
}
