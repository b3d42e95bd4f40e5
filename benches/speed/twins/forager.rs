//! Flees, else forages, else wanders.

use petworld::internal::digest::Digest;
use petworld::internal::world::{Action, Deed, Senses};

use super::Twin;
use super::habits::{TreesSeen, Unstick, flee, nearest_deed};
use super::steps::{Best, Steps};

#[derive(Default)]
pub struct Forager {
    trees: TreesSeen,
    unstick: Unstick,
}

impl Twin for Forager {
    const NAME: &str = "forager";

    fn decide(&mut self, senses: &Senses, dice: Digest) -> Option<Action> {
        self.trees.update(senses);
        self.unstick.update(senses, dice, 26.0);
        (senses.fear() > 60.0)
            .then(|| flee(senses)?.best(senses))
            .flatten()
            .or_else(|| (senses.body.hunger > 30.0).then(|| self.forage(senses))?)
            .or_else(|| wander(senses, dice))
    }
}

impl Forager {
    fn forage(&self, senses: &Senses) -> Option<Action> {
        nearest_deed(senses, Deed::Eat)
            .or_else(|| self.unstick.advice(senses))
            .or_else(|| self.trees.steps(senses)?.best(senses))
    }
}

fn wander(senses: &Senses, dice: Digest) -> Option<Action> {
    let onward =
        Steps::by(senses, Best::Lowest, |heading| senses.body.facing.turn_to(heading).degrees().abs());
    let luck = Steps::by_chance(senses, dice, 47.0).map(|steps| steps.scaled(1.0 / 3.0));
    Steps::blend(onward, luck)?.best(senses)
}
