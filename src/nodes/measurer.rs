//! Takes a measure of every item of a ranking. The measure is chosen once, outside the loop over them.

use super::Call;
use super::call::Input;
use super::measure::{By, species_number};
use crate::value::{Entry, Item, Kind};
use crate::world::{Action, Heading, Looks, Point, Thing, nest};

/// What a measure gives where it has nothing to say. Every comparison with it is false.
const UNKNOWN: f64 = f64::NAN;

/// A result that can be kept as a bare number, so that a loop can take several at once.
trait Amount {
    fn amount(self) -> f64;
}

impl Amount for f64 {
    fn amount(self) -> f64 {
        self
    }
}

impl Amount for bool {
    fn amount(self) -> f64 {
        self.into()
    }
}

impl<T: Amount> Amount for Option<T> {
    fn amount(self) -> f64 {
        self.map_or(UNKNOWN, T::amount)
    }
}

/// The three ports that together say how to measure.
pub(super) struct Measurer<'c, 'a> {
    pub call: &'c Call<'a>,
    pub by: Input<'c, 'a>,
    pub to: Input<'c, 'a>,
    pub stream: Input<'c, 'a>,
}

impl<'a> Measurer<'_, 'a> {
    #[inline]
    fn each<T: Amount>(&self, entries: &[Entry], measure: impl Fn(&Entry) -> T) -> &'a [f64] {
        self.call.arena().alloc_slice_fill_with(entries.len(), |index| measure(&entries[index]).amount())
    }

    fn each_pet<T: Amount>(&self, entries: &[Entry], measure: fn(Looks) -> T) -> &'a [f64] {
        self.each(entries, |entry| {
            if let Item::Thing(Thing::Pet { looks, .. }) = entry.item { Some(measure(looks)) } else { None }
        })
    }

    /// Whether it is to measure to some things, and there are none. There is then no need for the items.
    pub fn lacks_goals(&self) -> bool {
        matches!(self.by.chosen(), Some(By::Distance | By::Nearness))
            && self.to.is_wired()
            && self.to.value().is_nothing()
    }

    /// One amount for each entry: a number, 1 for yes, 0 for no, or NaN for nothing.
    pub fn measure(&self, entries: &[Entry]) -> &'a [f64] {
        let (senses, place) = (self.call.senses(), |entry: &Entry| self.call.place_of(&entry.item));
        let by = match self.by.chosen() {
            _ if entries.is_empty() => return &[],
            Some(by) => by,
            None => {
                let wired = self.by.value();
                return self.each(entries, |entry| wired.scalar_for(entry).amount());
            }
        };
        match by {
            By::Distance if self.to.is_unwired() => {
                self.each(entries, |entry| senses.body.at.distance(place(entry)))
            }
            By::Nearness if self.to.is_unwired() => {
                self.each(entries, |entry| 1.0 / (1.0 + senses.body.at.distance(place(entry))))
            }
            By::Distance => self.over_goals(
                entries,
                f64::INFINITY,
                |least, squared, _| if squared < least { squared } else { least },
                f64::sqrt,
            ),
            By::Nearness => self.over_goals(
                entries,
                0.0,
                |sum, squared, weight| sum + weight / (1.0 + squared.sqrt()),
                |sum| sum,
            ),
            By::Alignment => {
                let to_goal = || self.to.best_place().map(|goal| goal - senses.body.at);
                let way = if self.to.is_unwired() { senses.facing().map(Heading::way) } else { to_goal() };
                self.each(entries, |entry| way?.cosine(place(entry) - senses.body.at))
            }
            By::Chance => {
                let dice = self.stream.dice();
                self.each(entries, |entry| Some(entry.key().stir_into(dice?).fraction()))
            }
            By::Bearing => self.each(entries, |entry| Some(self.bearing(senses.facing()?, &entry.item))),
            By::Weight => self.each(entries, |entry| entry.weight),
            By::X => self.each(entries, |entry| place(entry).x),
            By::Y => self.each(entries, |entry| place(entry).y),
            By::Meals => self.each(entries, |entry| {
                if let Item::Thing(Thing::Tree(tree)) = entry.item { Some(tree.meals) } else { None }
            }),
            By::Injury => self.each_pet(entries, |looks| looks.injury),
            By::TicksStill => self.each_pet(entries, |looks| f64::from(looks.ticks_still)),
            By::AttackedMe => self.each_pet(entries, |looks| looks.attacked_me),
            By::SeesMe => self.each_pet(entries, |looks| looks.sees_me),
            By::Species => self.each(entries, |entry| match entry.item {
                Item::Thing(Thing::Pet { id, .. }) => senses.species_of(id).map(species_number),
                _ => None,
            }),
            By::InView => self.each(entries, |entry| senses.sees(place(entry))),
            By::InMyNest => self.each(entries, |entry| {
                let square = if let Item::Thing(Thing::Rock(square)) = entry.item {
                    square
                } else {
                    place(entry).square()
                };
                nest::is_on_plan(senses.body.home, square) || nest::is_inside(senses.body.home, square)
            }),
            By::HoldsARock => self.each(entries, |entry| match entry.item {
                Item::Thing(Thing::Pet { looks, .. }) => Some(looks.carrying),
                Item::Thing(Thing::Spot(at)) => senses.rock_on(at),
                item => Some(item.kind() == Kind::Rock),
            }),
            _ => {
                let tested = by.tested_kind();
                self.each(entries, |entry| Some(entry.item.kind()) == tested)
            }
        }
    }

    /// Folds the squared distance and the weight of every goal on the `to` port into a figure for each
    /// entry. The entries' places are laid out in arrays, so that the inner loop takes several at once.
    #[inline]
    fn over_goals(
        &self,
        entries: &[Entry],
        start: f64,
        fold: impl Fn(f64, f64, f64) -> f64,
        finish: impl Fn(f64) -> f64,
    ) -> &'a [f64] {
        let (goals, arena, count) = (self.to.entries(), self.call.arena(), entries.len());
        if goals.is_empty() || !self.call.context.spend(goals.len() * count) {
            return arena.alloc_slice_fill_copy(count, UNKNOWN);
        }
        let [xs, ys, figures] = [0.0, 0.0, start].map(|first| arena.alloc_slice_fill_copy(count, first));
        for ((entry, x), y) in entries.iter().zip(&mut *xs).zip(&mut *ys) {
            Point { x: *x, y: *y } = self.call.place_of(&entry.item);
        }
        for goal in goals {
            let at = self.call.place_of(&goal.item);
            for ((figure, x), y) in figures.iter_mut().zip(&*xs).zip(&*ys) {
                let way = at - Point::new(*x, *y);
                *figure = fold(*figure, way.dot(way), goal.weight);
            }
        }
        figures.iter_mut().for_each(|figure| *figure = finish(*figure));
        figures
    }

    #[inline]
    fn bearing(&self, facing: Heading, item: &Item) -> f64 {
        match item {
            // Counted in headings, so that straight ahead is exactly 0.
            Item::Action(Action::Step(heading)) => facing.turn_to(*heading).degrees().abs(),
            Item::Action(Action::Turn(turn)) => turn.degrees().abs(),
            _ => degrees_between(facing.way(), self.call.place_of(item) - self.call.senses().body.at),
        }
    }
}

fn degrees_between(way: Point, other: Point) -> f64 {
    let degrees = libm::acos(way.cosine(other).unwrap_or(1.0)).to_degrees();
    // Near 0 the arc cosine magnifies rounding, which would spoil a test for "equal".
    (degrees * 1e4).round() / 1e4
}
