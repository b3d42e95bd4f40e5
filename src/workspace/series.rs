//! The points of one line of a graph. Each is the measure's true value at its tick, never an average.

use std::ops::RangeInclusive;

use crate::sim::Subject;
use crate::world::{Measure, Tick};

/// So many points have their highest and lowest noted together, so that drawing need not read them all.
const BLOCK: usize = 64;

pub type Sample = (Tick, Option<f64>);

#[derive(Clone, Debug)]
pub struct Series {
    pub measure: Measure,
    pub subject: Subject,
    /// Ticks from one value to the next.
    stride: Tick,
    /// From tick 0, with none missing.
    values: Vec<Option<f64>>,
    /// For each whole block that has any value, the indices of its lowest and its highest.
    extremes: Vec<Option<[usize; 2]>>,
    /// A few points from further on, which give the line its shape until the values get there.
    pub(super) sketch: Vec<Sample>,
}

impl Series {
    pub(super) fn new(measure: Measure, subject: Subject) -> Self {
        Self { measure, subject, stride: 1, values: Vec::new(), extremes: Vec::new(), sketch: Vec::new() }
    }

    pub(super) fn next_tick(&self) -> Tick {
        self.values.len() as Tick * self.stride
    }

    pub(super) fn push(&mut self, value: Option<f64>) {
        self.values.push(value);
        if self.values.len().is_multiple_of(BLOCK) {
            self.extremes.push(self.extremes_of(self.values.len() - BLOCK..self.values.len()));
        }
    }

    pub(super) fn forget_from(&mut self, tick: Tick) {
        self.values.truncate(usize::try_from(tick.div_ceil(self.stride)).unwrap_or(usize::MAX));
        self.extremes.truncate(self.values.len() / BLOCK);
        self.sketch.retain(|(at, _)| *at < tick);
    }

    /// A longer stride is a multiple of a shorter one. A shorter one means starting again.
    pub(super) fn set_stride(&mut self, stride: Tick) {
        if stride != self.stride {
            let old =
                std::mem::replace(self, Self { stride, ..Self::new(self.measure.clone(), self.subject) });
            if stride > old.stride {
                for value in old.values.into_iter().step_by((stride / old.stride) as usize) {
                    self.push(value);
                }
            }
        }
    }

    pub fn last_tick(&self) -> Option<Tick> {
        self.next_tick().checked_sub(self.stride)
    }

    pub fn samples(&self) -> impl Iterator<Item = Sample> {
        (0..self.values.len()).map(|index| self.sample(index))
    }

    /// `None` if it has no point at just this tick.
    pub fn at(&self, tick: Tick) -> Option<Option<f64>> {
        self.values.get((tick / self.stride) as usize).copied().filter(|_| tick.is_multiple_of(self.stride))
    }

    fn sample(&self, index: usize) -> Sample {
        (index as Tick * self.stride, self.values[index])
    }

    fn extremes_of(&self, indices: impl Iterator<Item = usize>) -> Option<[usize; 2]> {
        let mut points = indices.filter_map(|index| Some((index, self.values[index]?)));
        let first = points.next()?;
        let (lowest, highest) = points.fold((first, first), |(lowest, highest), point| {
            (
                if point.1 < lowest.1 { point } else { lowest },
                if point.1 > highest.1 { point } else { highest },
            )
        });
        Some([lowest.0, highest.0])
    }

    /// Enough points to draw these ticks in about so many columns, with no peak or dip left out.
    pub fn outline(&self, ticks: RangeInclusive<Tick>, columns: usize) -> Vec<Sample> {
        let first = (ticks.start() / self.stride) as usize;
        let end = (ticks.end().div_ceil(self.stride) as usize + 1).min(self.values.len());
        // Columns keep to the same ticks as the line grows, so that it does not shimmer.
        let width =
            (((ticks.end() - ticks.start()) / self.stride) as usize / columns.max(1)).next_power_of_two();
        let mut points: Vec<Sample> = Vec::new();
        for start in (first / width * width..end).step_by(width) {
            let stop = (start + width).min(end);
            let extremes = if width < BLOCK {
                self.extremes_of(start..stop)
            } else {
                let blocks = self.extremes[start / BLOCK..stop / BLOCK].iter().flatten().flatten().copied();
                self.extremes_of(blocks.chain(stop / BLOCK * BLOCK..stop))
            };
            let [a, b] = extremes.unwrap_or([start; 2]);
            points.extend([self.sample(a.min(b)), self.sample(a.max(b))]);
        }
        if first < end {
            points.push(self.sample(end - 1));
        }
        points.dedup();
        points
            .extend(self.sketch.iter().filter(|(tick, _)| *tick >= self.next_tick() && ticks.contains(tick)));
        points
    }
}
