//! Makes a map of a world as it is now.

use std::collections::BTreeMap;

use super::{Base, Headcount, Heading, Map, Mark, Size, Square, World, WorldPlan};
use crate::limits::{self, Limit};

impl World {
    /// A world that starts with the ground as it is now, and the living pets about where they stand.
    pub fn as_plan(&self, rules_from: &WorldPlan) -> Result<WorldPlan, Limit> {
        let mut plan = rules_from.clone();
        plan.map = Some(self.framed(self.marks())?);
        if Base::named(&plan.name).is_some() {
            plan.name = format!("My {}", plan.base.name());
        }
        Ok(plan)
    }

    fn marks(&self) -> BTreeMap<Square, Mark> {
        let trees = self.ground.trees().into_iter().map(|tree| (tree.square, Mark::Tree));
        let mut marks: BTreeMap<Square, Mark> =
            trees.chain(self.ground.rocks().into_iter().map(|it| (it, Mark::Rock))).collect();
        let guests = self.kin.iter().filter(|kin| kin.headcount == Headcount::Guest).count();
        for body in self.living() {
            // A map has one thing to a square, and only four facings.
            let mark = match body.species.0.checked_sub(guests) {
                None => Mark::Pet(Heading::from_index((body.facing.index() + 2) / 4 * 4)),
                Some(index @ ..Map::MOST_RESIDENTS) => Mark::Resident(index),
                Some(_) => continue,
            };
            let mut nearby = (0..4).flat_map(|steps| body.at.square().block(steps));
            let square = nearby.find(|square| self.ground.is_free(*square) && !marks.contains_key(square));
            marks.extend(square.map(|square| (square, mark)));
        }
        marks
    }

    /// On the plains things may have left the patch that they started on, so the map grows to hold them.
    fn framed(&self, marks: BTreeMap<Square, Mark>) -> Result<Map, Limit> {
        let span = |along: fn(&Square) -> i32, length: u32| {
            let (first, last) = marks
                .keys()
                .map(along)
                .fold((0, length as i32 - 1), |(low, high), at| (low.min(at), high.max(at)));
            let gap = first.abs_diff(last);
            if gap < limits::WORLD_SIDE { Ok((first, gap + 1)) } else { Err(Limit::WorldSide) }
        };
        let size = self.ground.size();
        let ((left, columns), (top, rows)) =
            (span(|it| it.column, size.columns)?, span(|it| it.row, size.rows)?);
        let marks = marks.into_iter().map(|(square, mark)| (square.offset(-left, -top), mark)).collect();
        Ok(Map { size: Size { columns, rows }, marks })
    }
}
