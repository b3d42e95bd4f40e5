//! Survives first, then builds its nest, and otherwise explores.

use petworld::internal::digest::Digest;
use petworld::internal::world::{Action, Deed, Heading, Senses, Square, Tick, Turn, nest};

use super::Twin;
use super::habits::{Nearest, TreesSeen, Unstick, flee, nearest_deed, toward};
use super::steps::{Best, Goals, Steps};

#[derive(Default)]
pub struct Classic {
    trees: TreesSeen,
    unstick: Unstick,
    is_hungry: bool,
    /// When a rock was last seen on each square of the nest plan.
    nest_rocks: [Option<Tick>; 10],
    /// Three looks, one turn at random and twelve steps, over and over.
    explored: u32,
}

impl Twin for Classic {
    const NAME: &str = "classic";

    fn decide(&mut self, senses: &Senses, dice: Digest) -> Option<Action> {
        self.remember(senses, dice);
        self.unstick
            .advice(senses)
            .or_else(|| self.survive(senses)?.best(senses))
            .or_else(|| (!self.is_hungry).then(|| self.nest(senses))?)
            .or_else(|| Some(self.explore(senses, dice)))
    }
}

impl Classic {
    fn remember(&mut self, senses: &Senses, dice: Digest) {
        let (body, now) = (senses.body, senses.tick());
        self.trees.update(senses);
        self.unstick.update(senses, dice, 18.0);
        self.is_hungry = body.hunger >= 20.0 && (self.is_hungry || body.hunger > 50.0);
        for (seen, square) in self.nest_rocks.iter_mut().zip(nest::plan(body.home)) {
            *seen = match senses.rock_on(square.centre()) {
                Some(is_there) => is_there.then_some(now),
                None => seen.filter(|then| now - then < 1000),
            };
        }
    }

    fn survive(&self, senses: &Senses) -> Option<Advice> {
        let (fear, hunger) = (senses.fear(), senses.body.hunger);
        let combat = (fear > 60.0).then(|| combat(senses)).flatten();
        match (combat, self.is_hungry) {
            (Some(_), true) => Advice::blend([(combat, fear), (self.forage(senses), hunger)]),
            (Some(_), false) => combat,
            (None, true) => self.forage(senses),
            (None, false) => (hunger > 25.0).then(|| eat(senses))?,
        }
    }

    fn forage(&self, senses: &Senses) -> Option<Advice> {
        eat(senses).or_else(|| self.trees.steps(senses).map(Advice::stepping))
    }

    fn gaps(&self, senses: &Senses) -> impl Iterator<Item = Square> {
        nest::plan(senses.body.home)
            .zip(self.nest_rocks)
            .filter(|(_, seen)| seen.is_none())
            .map(|(gap, _)| gap)
    }

    fn nest(&self, senses: &Senses) -> Option<Action> {
        match (self.nest_rocks.iter().all(Option::is_some), senses.body.carrying) {
            (true, true) => stash(senses).or_else(|| go_home(senses)),
            (true, false) => go_home(senses),
            (false, true) => drop_on(senses, self.gaps(senses))
                .or_else(|| toward(senses, self.gaps(senses).map(Square::centre))?.best(senses)),
            (false, false) => fetch_rock(senses),
        }
    }

    fn explore(&mut self, senses: &Senses, dice: Digest) -> Action {
        let (part, onward) = (self.explored % 16, Action::Step(senses.body.facing));
        self.explored += 1;
        match part {
            3 => Action::Turn(Turn::from_degrees(dice.with_number(129.0).fraction() * 360.0)),
            4.. if senses.is_possible(onward) => onward,
            _ => look(),
        }
    }
}

fn look() -> Action {
    Action::Turn(Turn::from_degrees(90.0))
}

fn eat(senses: &Senses) -> Option<Advice> {
    Some(Advice { eat: Some((nearest_deed(senses, Deed::Eat)?, 1.0)), ..Advice::default() })
}

fn combat(senses: &Senses) -> Option<Advice> {
    let (run, injury) = (flee(senses).map(Advice::stepping), senses.body.injury);
    let attack = (injury < 50.0).then(|| nearest_deed(senses, Deed::Attack)).flatten();
    let Some(attack) = attack else { return run };
    Advice::blend([(Some(Advice { attack: Some((attack, 1.0)), ..Advice::default() }), 30.0), (run, injury)])
}

fn go_home(senses: &Senses) -> Option<Action> {
    let home = senses.body.home.centre();
    (senses.body.at.distance(home) > 1.0)
        .then(|| toward(senses, [home])?.best(senses))
        .flatten()
        .or(Some(look()))
}

fn drop_on(senses: &Senses, squares: impl Iterator<Item = Square>) -> Option<Action> {
    let mut nearest = Nearest(None);
    let possible = squares.map(Action::Drop).filter(|action| senses.is_possible(*action));
    possible.for_each(|action| nearest.offer(senses, action));
    nearest.action()
}

fn stash(senses: &Senses) -> Option<Action> {
    let (body, home) = (senses.body, senses.body.home.centre());
    drop_on(senses, senses.free_squares_around().filter(|it| it.centre().distance(home) > 3.0)).or_else(
        || {
            let order =
                |heading: Heading| (heading.way().dot(home - body.at), body.facing.turn_to(heading).effort());
            senses.open_headings().reduce(|a, b| if order(b) < order(a) { b } else { a }).map(Action::Step)
        },
    )
}

fn fetch_rock(senses: &Senses) -> Option<Action> {
    let (home, mut nearest, mut rocks) = (senses.body.home, Nearest(None), Goals::new(senses));
    senses.visit_rocks(|square| {
        if !nest::is_on_plan(home, square) && !nest::is_inside(home, square) {
            rocks.add(square.centre());
            if senses.is_possible(Action::Lift(square)) {
                nearest.offer(senses, Action::Lift(square));
            }
        }
    });
    nearest.action().or_else(|| Steps::by_distance(senses, Best::Lowest, &rocks)?.best(senses))
}

/// The best action of each kind, with its weight, and all the steps.
#[derive(Clone, Copy, Default)]
struct Advice {
    eat: Option<(Action, f64)>,
    attack: Option<(Action, f64)>,
    steps: Option<Steps>,
}

impl Advice {
    fn stepping(steps: Steps) -> Self {
        Self { steps: Some(steps), ..Self::default() }
    }

    fn blend(rows: [(Option<Self>, f64); 2]) -> Option<Self> {
        let highest = rows.iter().filter(|(row, _)| row.is_some()).map(|(_, it)| *it).reduce(f64::max)?;
        let [a, b] = rows.map(|(row, emphasis)| {
            let (row, share) = (row.unwrap_or_default(), emphasis / highest);
            let [eat, attack] =
                [row.eat, row.attack].map(|it| it.map(|(deed, weight)| (deed, share * weight)));
            Self { eat, attack, steps: row.steps.map(|steps| steps.scaled(share)) }
        });
        Some(Self {
            eat: a.eat.or(b.eat),
            attack: a.attack.or(b.attack),
            steps: Steps::blend(a.steps, b.steps),
        })
    }

    fn best(&self, senses: &Senses) -> Option<Action> {
        let step = self.steps.and_then(|steps| Some((steps.best(senses)?, steps.peak())));
        let offers = [self.eat, self.attack, step].into_iter().flatten();
        offers.reduce(|a, b| if b.1 > a.1 { b } else { a }).map(|(action, _)| action)
    }
}
