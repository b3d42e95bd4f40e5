//! Takes a measure of every item of a ranking. The measure is chosen once, outside the loop over them.

use super::Call;
use super::call::Input;
use super::measure::{By, species_number};
use crate::value::{Entry, Item, Kind, Signal};
use crate::world::{Action, Appearance, Heading, Point, Senses, Thing, nest};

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
#[derive(Clone, Copy)]
pub(super) struct Measurer<'a> {
    pub call: Call<'a>,
    pub by: Input<'a>,
    pub to: Input<'a>,
    pub stream: Input<'a>,
}

/// A measure of each entry. Steps that are kept as headings never become entries in memory: the compiler
/// makes a loop of its own for them, in which it knows their kind.
#[inline(never)]
fn each<'a, T: Amount>(call: Call<'a>, ranking: Signal<'a>, measure: impl Fn(&Entry) -> T) -> &'a mut [f64] {
    let arena = call.arena();
    match ranking.steps() {
        Some((steps, weights)) => {
            arena.alloc_slice_fill_iter(steps.entries(weights).map(|step| measure(&step).amount()))
        }
        None => arena.alloc_slice_fill_iter(ranking.entries().iter().map(|entry| measure(entry).amount())),
    }
}

fn looks(entry: &Entry) -> Option<Appearance> {
    if let Item::Thing(Thing::Pet { looks, .. }) = entry.item() { Some(looks) } else { None }
}

#[inline(always)]
fn heading_of(entry: &Entry) -> Option<Heading> {
    match entry.item() {
        Item::Action(Action::Step(heading)) => Some(heading),
        _ => looks(entry)?.facing,
    }
}

/// A way of length 1, unless the facings cancel out. If none has any weight, they count alike.
fn mean_facing(pets: &[Entry]) -> Option<Point> {
    const DUST: f64 = 1e-9;
    let is_weightless = pets.iter().all(|pet| pet.weight == 0.0);
    let (mut sum, mut total) = (Point::default(), 0.0);
    for (facing, weight) in pets.iter().filter_map(|pet| Some((looks(pet)?.facing?, pet.weight))) {
        let pull = if is_weightless { 1.0 } else { weight };
        (sum, total) = (sum + facing.way() * pull, total + pull);
    }
    (sum.length() > DUST * total).then(|| sum * sum.length().recip())
}

impl<'a> Measurer<'a> {
    /// Whether it is to measure to some things, and there are none. There is then no need for the items.
    #[inline(always)]
    pub fn lacks_goals(&self) -> bool {
        self.to.is_wired()
            && matches!(self.by.chosen(), Some(By::Distance | By::Nearness | By::SameWay))
            && self.to.value().is_nothing()
    }

    /// One amount for each entry of a ranking that has some: a number, 1 for yes, 0 for no, or NaN for nothing.
    #[inline(always)]
    pub fn measure(&self, ranking: Signal<'a>) -> &'a mut [f64] {
        let (call, senses) = (self.call, self.call.senses());
        let Some(by) = self.by.chosen() else {
            let wired = self.by.value();
            return each(call, ranking, move |entry| wired.scalar_for(entry).amount());
        };
        match by {
            By::Distance if self.to.is_unwired() => {
                each(call, ranking, move |entry| senses.body.at.distance(entry.aim(senses)))
            }
            By::Nearness if self.to.is_unwired() => {
                each(call, ranking, move |entry| 1.0 / (1.0 + senses.body.at.distance(entry.aim(senses))))
            }
            By::Distance => Self::over_goals(
                call,
                self.to.entries(),
                ranking,
                f64::INFINITY,
                |least, squared, _| if squared < least { squared } else { least },
                f64::sqrt,
            ),
            By::Nearness => Self::over_goals(
                call,
                self.to.entries(),
                ranking,
                0.0,
                |sum, squared, weight| sum + weight / (1.0 + squared.sqrt()),
                |sum| sum,
            ),
            By::Alignment => {
                let to_goal = || self.to.best_place().map(|goal| goal - senses.body.at);
                let way = if self.to.is_unwired() { senses.facing().map(Heading::way) } else { to_goal() };
                each(call, ranking, move |entry| way?.cosine(entry.aim(senses) - senses.body.at))
            }
            By::SameWay => {
                let own = senses.facing().map(Heading::way);
                let way = if self.to.is_unwired() { own } else { own.and(mean_facing(self.to.entries())) };
                each(call, ranking, move |entry| Some(way?.dot(heading_of(entry)?.way()).clamp(-1.0, 1.0)))
            }
            By::Shows => each(call, ranking, |entry| Some(looks(entry)?.shows)),
            By::Chance => {
                let dice = self.stream.dice();
                each(
                    call,
                    ranking,
                    #[inline(always)]
                    move |entry| Some(entry.key().stir_into(dice?).fraction()),
                )
            }
            By::Bearing => {
                let facing = senses.facing();
                each(
                    call,
                    ranking,
                    #[inline(always)]
                    move |entry| Some(bearing(senses, facing?, entry)),
                )
            }
            By::Weight => each(call, ranking, |entry| entry.weight),
            By::X => each(call, ranking, move |entry| entry.aim(senses).x),
            By::Y => each(call, ranking, move |entry| entry.aim(senses).y),
            By::Meals => each(call, ranking, |entry| {
                if let Item::Thing(Thing::Tree(tree)) = entry.item() { Some(tree.meals) } else { None }
            }),
            By::Injury => each(call, ranking, |entry| Some(looks(entry)?.injury)),
            By::TicksStill => each(call, ranking, |entry| Some(f64::from(looks(entry)?.ticks_still))),
            By::AttackedMe => each(call, ranking, |entry| Some(looks(entry)?.attacked_me)),
            By::SeesMe => each(call, ranking, |entry| Some(looks(entry)?.sees_me)),
            By::Species => each(call, ranking, move |entry| {
                senses.namesake_of(looks(entry)?.species).map(species_number)
            }),
            By::InView => each(call, ranking, move |entry| senses.sees(entry.aim(senses))),
            By::InMyNest => each(
                call,
                ranking,
                #[inline(always)]
                move |entry| {
                    let square = match entry.item() {
                        Item::Thing(Thing::Rock(square)) => square,
                        _ => entry.aim(senses).square(),
                    };
                    nest::covers(senses.body.home, square)
                },
            ),
            By::HoldsARock => each(call, ranking, move |entry| match entry.item() {
                Item::Thing(Thing::Pet { looks, .. }) => Some(looks.carrying),
                Item::Thing(Thing::Spot(at)) => senses.rock_on(at),
                _ => Some(entry.kind() == Kind::Rock),
            }),
            _ => {
                let tested = by.tested_kind();
                each(call, ranking, move |entry| Some(entry.kind()) == tested)
            }
        }
    }

    /// Folds the squared distance and the weight of every goal into a figure for each
    /// entry. The entries' places are laid out in arrays, so that the inner loop takes several at once.
    #[inline(never)]
    fn over_goals(
        call: Call<'a>,
        goals: &[Entry],
        ranking: Signal<'a>,
        start: f64,
        fold: impl Fn(f64, f64, f64) -> f64,
        finish: impl Fn(f64) -> f64,
    ) -> &'a mut [f64] {
        let senses = call.senses();
        if goals.is_empty() || !call.context.spend(goals.len() * ranking.item_count()) {
            return call.arena().alloc_slice_fill_copy(ranking.item_count(), UNKNOWN);
        }
        if let [goal] = goals {
            let (at, weight) = (goal.aim(senses), goal.weight);
            return each(
                call,
                ranking,
                #[inline(always)]
                move |entry| {
                    let way = at - entry.aim(senses);
                    finish(fold(start, way.dot(way), weight))
                },
            );
        }
        let xs = each(call, ranking, |entry| entry.aim(senses).x);
        let ys = each(call, ranking, |entry| entry.aim(senses).y);
        let figures = call.arena().alloc_slice_fill_copy(xs.len(), start);
        for goal in goals {
            let at = goal.aim(senses);
            for ((figure, x), y) in figures.iter_mut().zip(&*xs).zip(&*ys) {
                let way = at - Point::new(*x, *y);
                *figure = fold(*figure, way.dot(way), goal.weight);
            }
        }
        for figure in &mut *figures {
            *figure = finish(*figure);
        }
        figures
    }
}

#[inline(always)]
fn bearing(senses: &Senses, facing: Heading, entry: &Entry) -> f64 {
    match entry.item() {
        // Counted in headings, so that straight ahead is exactly 0.
        Item::Action(Action::Step(heading)) => facing.turn_to(heading).degrees().abs(),
        Item::Action(Action::Turn(turn)) => turn.degrees().abs(),
        _ => degrees_between(facing.way(), entry.aim(senses) - senses.body.at),
    }
}

fn degrees_between(way: Point, other: Point) -> f64 {
    let degrees = libm::acos(way.cosine(other).unwrap_or(1.0)).to_degrees();
    // Near 0 the arc cosine magnifies rounding, which would spoil a test for "equal".
    (degrees * 1e4).round() / 1e4
}
