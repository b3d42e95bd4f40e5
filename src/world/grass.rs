//! Where grass grows, which tufts are grown, and when the others will be back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::fingerprint::digest_of;
use super::square_set::SquareSet;
use super::tiles::Area;
use super::{Size, Square, Tick};

/// A tuft that has been eaten. They sort by when they are due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Stubble {
    due: Tick,
    eaten: Tick,
    square: Square,
    /// How slow a grower it is, from the quickest at 0.
    slowness: u32,
}

impl Stubble {
    fn new(square: Square, eaten: Tick, slowness: u32, mean_ticks: f64) -> Self {
        let ticks = mean_ticks * (0.5 + f64::from(slowness) / f64::from(u32::MAX));
        Self { due: eaten.saturating_add((ticks.round() as Tick).max(1)), eaten, square, slowness }
    }
}

#[derive(Clone, Debug)]
pub struct Grass {
    /// Grown or eaten. It seldom changes, so copies share it.
    sown: Arc<SquareSet>,
    grown: SquareSet,
    grown_count: usize,
    /// Kept up as tufts come and go, so that a fingerprint need not visit them all.
    digest: u64,
    stubble: BinaryHeap<Reverse<Stubble>>,
}

impl Grass {
    /// Takes no room, so a world without grass pays nothing for it.
    pub(super) fn none() -> Self {
        Self::on(Size { columns: 0, rows: 0 }, [])
    }

    /// All grown. No square may come twice.
    pub(super) fn on(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut grass = Self {
            sown: Arc::new(SquareSet::new(size)),
            grown: SquareSet::new(size),
            grown_count: 0,
            digest: 0,
            stubble: BinaryHeap::new(),
        };
        for square in squares {
            grass.sow(square);
        }
        grass
    }

    /// No grass may grow there yet.
    pub(super) fn sow(&mut self, square: Square) {
        Arc::make_mut(&mut self.sown).insert(square);
        self.grow(square);
    }

    /// Takes a tuft away for good.
    pub(super) fn mow(&mut self, square: Square) {
        Arc::make_mut(&mut self.sown).remove(square);
        if self.is_grown(square) {
            self.cut(square);
        } else {
            self.stubble.retain(|Reverse(tuft)| tuft.square != square);
        }
    }

    pub fn grows_on(&self, square: Square) -> bool {
        self.sown.contains(square)
    }

    fn cut(&mut self, square: Square) {
        self.grown.remove(square);
        self.grown_count -= 1;
        self.digest ^= digest_of(square);
    }

    fn grow(&mut self, square: Square) {
        self.grown.insert(square);
        self.grown_count += 1;
        self.digest ^= digest_of(square);
    }

    /// Stands for which tufts are grown.
    pub(super) fn digest(&self) -> u64 {
        self.digest
    }

    pub fn grows_anywhere(&self) -> bool {
        self.grown_count > 0 || !self.stubble.is_empty()
    }

    #[inline]
    pub fn is_grown(&self, square: Square) -> bool {
        self.grown.contains(square)
    }

    pub fn grown_count(&self) -> usize {
        self.grown_count
    }

    /// In reading order.
    pub fn grown(&self) -> Vec<Square> {
        self.grown.to_vec()
    }

    /// Each tuft that is growing back, with how far it has got, from 0 to 1. In no set order.
    pub fn regrowing(&self, now: Tick) -> impl Iterator<Item = (Square, f64)> {
        self.stubble.iter().map(move |Reverse(tuft)| {
            (tuft.square, (now.saturating_sub(tuft.eaten) as f64 / (tuft.due - tuft.eaten) as f64).min(1.0))
        })
    }

    /// Visits the grown tufts in an area that pass a test.
    #[inline(always)]
    pub(super) fn visit(&self, area: Area, test: impl Fn(Square) -> bool, visit: impl FnMut(Square)) {
        self.grown.visit(area, test, visit);
    }

    /// The tuft must be grown.
    pub(super) fn graze(&mut self, square: Square, now: Tick, slowness: u32, mean_ticks: f64) {
        self.cut(square);
        self.stubble.push(Reverse(Stubble::new(square, now, slowness, mean_ticks)));
    }

    /// Grows all that is due by this tick.
    pub(super) fn regrow(&mut self, tick: Tick) {
        while let Some(&Reverse(tuft)) = self.stubble.peek().filter(|next| next.0.due <= tick) {
            self.stubble.pop();
            self.grow(tuft.square);
        }
    }

    /// A new pace holds for the tufts that are already eaten too, so that it shows at once.
    pub(super) fn set_pace(&mut self, mean_ticks: f64) {
        let again = |Reverse(tuft): Reverse<Stubble>| {
            Reverse(Stubble::new(tuft.square, tuft.eaten, tuft.slowness, mean_ticks))
        };
        self.stubble = self.stubble.drain().map(again).collect();
    }

    pub(super) fn is_full_grown(&self) -> bool {
        self.stubble.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        self.grown.bytes() + self.stubble.len() * size_of::<Stubble>()
    }
}
