//! One number that stands for the ground and the bodies, the same on every machine.

use super::{Square, World};
use crate::digest::Digest;

impl World {
    /// Leaves out species and tallies, so that two brains that act alike give one fingerprint.
    pub fn fingerprint(&self) -> u64 {
        let with_square =
            |digest: Digest, square: Square| digest.with(square.column as u64).with(square.row as u64);
        let (rocks, trees) = (self.ground.rocks(), self.ground.trees());
        let mut digest = Digest::new().with(rocks.len() as u64).with(trees.len() as u64);
        digest = rocks.into_iter().fold(digest, with_square);
        for tree in trees {
            digest = with_square(digest, tree.square).with_number(tree.meals);
        }
        for body in &self.bodies {
            digest = [body.at.x, body.at.y, body.hunger, body.injury]
                .into_iter()
                .fold(with_square(digest, body.home), Digest::with_number)
                .with(body.facing.index().into())
                .with(body.carrying.into())
                .with(body.is_alive().into());
        }
        digest.finish()
    }
}
