//! Changing the world by hand. At tick 0 that is drawing, and is part of the project. Any later it is
//! a poke, and belongs to that run until the learner chooses to keep it.

use std::collections::BTreeSet;

use super::undo::Step;
use super::{Playback, Refusal, Workspace, WorldEdit};
use crate::limits::{self, Limit};
use crate::world::{Paint, Placement, Square, Tweak, TweakError, blocks_of};

/// Something placed in mid-run, with the tweak that would take it away again if that is known.
#[derive(Clone, Copy, Debug)]
pub(super) struct LoosePlacement {
    placement: Placement,
    inverse: Option<Tweak>,
}

impl Workspace {
    pub fn tweak(&mut self, tweak: Tweak) -> Result<(), Refusal> {
        let is_at_start = self.timeline.tick() == 0;
        match self.now().world().placement_for(tweak).filter(|_| is_at_start) {
            Some(_) if matches!(tweak, Tweak::RemovePet(pet) if self.now().world().is_last_of_a_guest(pet)) => {
                Err(TweakError::LastPet.into())
            }
            Some(placement) => {
                // A drawing leaves out what does not fit, unsaid. This is to say why.
                self.now().world().clone().tweak(tweak)?;
                self.draw(vec![placement])
            }
            None => {
                let inverse = self.poke(tweak)?;
                self.undo.record(Step::Pokes(vec![inverse]));
                Ok(())
            }
        }
    }

    /// Says nothing about the squares that it cannot use.
    pub fn paint(&mut self, paint: Paint, mut squares: BTreeSet<Square>) -> Result<(), Refusal> {
        if squares.len() > limits::STROKE_SQUARES {
            return Err(Limit::StrokeSquares.into());
        }
        let world = self.now().world();
        squares.retain(|square| {
            world.ground().has_square(*square)
                && (paint, world.paint_on(*square)) != (Paint::Bare, Paint::Bare)
        });
        if self.timeline.tick() == 0 && !squares.is_empty() {
            return self.draw(blocks_of(squares).into_iter().map(|it| Placement::Paint(paint, it)).collect());
        }
        let tweaks = world.tweaks_to_paint(paint, &squares);
        if self.loose.len() + tweaks.len() > limits::PLACEMENTS {
            return Err(Limit::LoosePlacements.into());
        }
        for tweak in tweaks {
            if let Ok(inverse) = self.poke(tweak) {
                self.undo.record(Step::Pokes(vec![inverse]));
            }
        }
        Ok(())
    }

    fn draw(&mut self, placements: Vec<Placement>) -> Result<(), Refusal> {
        let (playback, ghost) = (self.playback, self.ghost);
        self.noting_forks(|workspace| workspace.apply(WorldEdit::Draw(placements)))?;
        self.playback = playback;
        self.ghost = self.ghost.or(ghost);
        Ok(())
    }

    /// Returns the tweak that would undo this one.
    pub(super) fn poke(&mut self, tweak: Tweak) -> Result<Tweak, Refusal> {
        let inverse = self.noting_forks(|workspace| workspace.timeline.tweak(tweak))?;
        if self.loose.pop_if(|last| last.inverse == Some(tweak)).is_none() {
            self.note_loose(tweak, Some(inverse));
        }
        Ok(inverse)
    }

    /// Where a pet has got to, and how it feels, are no part of a world's start.
    pub(super) fn note_loose(&mut self, tweak: Tweak, inverse: Option<Tweak>) {
        match self.now().world().placement_for(tweak) {
            None | Some(Placement::MovePet(..) | Placement::Hunger(..) | Placement::Injury(..)) => {}
            Some(_) if self.loose.len() >= limits::PLACEMENTS => {}
            Some(placement) => self.loose.push(LoosePlacement { placement, inverse }),
        }
    }

    /// Whether anything was placed in mid-run, in this run or an earlier one, that the project lacks.
    pub fn has_loose_placements(&self) -> bool {
        !self.loose.is_empty()
    }

    pub fn loose_placements(&self) -> impl Iterator<Item = Placement> {
        self.loose.iter().map(|loose| loose.placement)
    }

    /// Takes up the offer that an earlier sitting left open.
    pub fn add_loose_placements(&mut self, placements: Vec<Placement>) {
        self.loose
            .extend(placements.into_iter().map(|placement| LoosePlacement { placement, inverse: None }));
    }

    /// Makes them part of the project, and pauses at the start so that the drawing can go on.
    pub fn keep_loose_placements(&mut self) -> Result<(), Refusal> {
        self.draw_loose_placements()?;
        self.ghost = None;
        self.playback = Playback::Paused;
        Ok(())
    }

    pub(super) fn draw_loose_placements(&mut self) -> Result<(), Refusal> {
        self.draw(self.loose_placements().collect())?;
        self.forget_loose_placements();
        Ok(())
    }

    pub fn forget_loose_placements(&mut self) {
        self.loose.clear();
    }
}
