//! One number that stands for the ground and the bodies, the same on every machine.

use super::{Grass, Scents, Square, World};
use crate::digest::Digest;

fn with_square(digest: Digest, square: Square) -> Digest {
    digest.with(square.column as u64).with(square.row as u64)
}

pub(super) fn digest_of(square: Square) -> u64 {
    with_square(Digest::new(), square).finish()
}

impl World {
    /// Leaves out species and tallies, so that two brains that act alike give one fingerprint.
    pub fn fingerprint(&self) -> u64 {
        let (rocks, trees) = (self.ground.rocks(), self.ground.trees());
        let mut digest = Digest::new().with(rocks.len() as u64).with(trees.len() as u64);
        digest = rocks.into_iter().fold(digest, with_square);
        for tree in trees {
            digest = with_square(digest, tree.square).with_number(tree.meals);
        }
        // A ground with no grass, walls or scent adds nothing, and nor does a pet that shows nothing.
        let grass = Some(self.ground.grass()).filter(|it| it.grows_anywhere()).map(Grass::digest);
        let walls = self.ground.walls().map(|walls| walls.digest);
        let scents = Some(&self.scents).filter(|it| !it.is_empty()).map(Scents::digest);
        digest = grass.into_iter().chain(walls).chain(scents).fold(digest, Digest::with);
        // Where pets come and go, how long the dead are kept is no part of the run.
        let has_turnover = self.has_had_turnover;
        for body in self.bodies.iter().filter(|body| body.is_alive() || !has_turnover) {
            if has_turnover {
                digest = digest.with(body.id.0.into()).with(body.age());
            }
            if body.shows > 0.0 {
                digest = digest.with_number(body.shows);
            }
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
