//! The way that the selected pet has just come.

use std::collections::VecDeque;

use egui::{Color32, Mesh, Painter, Pos2};

use super::camera::Lens;
use crate::world::{PetId, Point, Tick};

const TICKS: Tick = 14;
/// Over more ticks than this between two frames, a straight line would not be the way that it went.
const LONGEST_GAP: Tick = 3;

/// Made from what has been on the screen, so it costs no second run of the world.
#[derive(Default)]
pub struct Trail {
    pet: PetId,
    /// Oldest first.
    places: VecDeque<(Tick, Point)>,
}

impl Trail {
    pub fn note(&mut self, pet: PetId, tick: Tick, at: Point) {
        self.places.retain(|(then, _)| (tick.saturating_sub(TICKS)..=tick).contains(then));
        let goes_on = self.places.back().is_some_and(|(then, place)| match tick - then {
            0 => *place == at,
            gap => gap <= LONGEST_GAP,
        });
        if !goes_on || self.pet != pet {
            *self = Self { pet, places: VecDeque::new() };
        }
        self.places.pop_back_if(|(then, _)| *then == tick);
        self.places.push_back((tick, at));
    }

    /// A ribbon that thins and fades. It ends at `head`, where the pet is drawn on its way to the last place.
    pub fn paint(&self, painter: &Painter, lens: &Lens, head: Point, colour: Color32) {
        let earlier = self.places.iter().take(self.places.len().saturating_sub(1)).map(|(_, at)| *at);
        let mut points: Vec<Pos2> = earlier.chain([head]).map(|at| lens.to_screen(at)).collect();
        points.dedup();
        let points = rounded(&rounded(&points));
        let mut ribbon = Mesh::default();
        for (index, [from, to]) in (0..).zip(points.array_windows()) {
            let strength = index as f32 / points.len() as f32;
            let side = (*to - *from).normalized().rot90() * lens.pet_radius() * (0.08 + 0.16 * strength);
            for edge in [*from - side, *from + side] {
                ribbon.colored_vertex(edge, colour.gamma_multiply(0.6 * strength));
            }
            if index > 0 {
                ribbon.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                ribbon.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        painter.add(ribbon);
    }
}

/// The same line with its corners cut.
fn rounded(points: &[Pos2]) -> Vec<Pos2> {
    let cuts = points.array_windows().flat_map(|[from, to]| [from.lerp(*to, 0.25), from.lerp(*to, 0.75)]);
    cuts.chain(points.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_after(more: &[(u32, Tick, f64)]) -> Vec<Tick> {
        let mut trail = Trail::default();
        for (pet, tick, x) in (0..=30).map(|tick| (0, tick, tick as f64)).chain(more.iter().copied()) {
            trail.note(PetId(pet), tick, Point::new(x, 0.0));
        }
        trail.places.iter().map(|(tick, _)| *tick).collect()
    }

    #[test]
    fn a_trail_is_short_and_is_taken_back_by_a_rewind() {
        assert_eq!(ticks_after(&[(0, 30, 30.0)]), Vec::from_iter(16..=30));
        assert_eq!(ticks_after(&[(0, 18, 18.0)]), [16, 17, 18]);
    }

    #[test]
    fn a_trail_never_joins_places_that_the_pet_did_not_walk_between() {
        assert_eq!(ticks_after(&[(0, 30, 2.0)]), [30], "moved by hand");
        assert_eq!(ticks_after(&[(0, 38, 38.0)]), [38], "a jump in time");
        assert_eq!(ticks_after(&[(1, 31, 31.0)]), [31], "another pet");
    }
}
