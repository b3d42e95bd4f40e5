//! Makes a list of runs, on threads or in slices, and hands back their outcomes in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::run::Run;
use super::{Case, Job, LabError, RunResult};
use crate::limits::{self, Limit};
use crate::sim::TimeBudget;
use crate::world::Scoring;

/// Who makes the runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parallelism {
    /// They go on between calls of `work`, which only collects.
    Threads(NonZeroUsize),
    /// `work` itself, as in a browser.
    Caller,
}

impl Parallelism {
    pub fn all_cores() -> Self {
        // Asking reads several files on Linux.
        static ALL_CORES: LazyLock<Parallelism> = LazyLock::new(|| {
            std::thread::available_parallelism().map_or(Parallelism::Caller, Parallelism::Threads)
        });
        *ALL_CORES
    }
}

type Delivery = (u64, Result<RunResult, LabError>);

/// What the workers share.
struct Queue {
    case_at: Box<dyn Fn(u64) -> Case + Send + Sync>,
    scoring: Scoring,
    count: u64,
    next: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Queue {
    fn take(&self) -> Option<(u64, Result<Run, LabError>)> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        (index < self.count).then(|| (index, Run::new((self.case_at)(index), &self.scoring)))
    }
}

struct Worker {
    queue: Arc<Queue>,
    deliveries: Sender<Delivery>,
    in_hand: Option<(u64, Result<Run, LabError>)>,
}

impl Worker {
    fn work(&mut self, may_go_on: TimeBudget) {
        while let Some((index, run)) = self.in_hand.take().or_else(|| self.queue.take()) {
            let outcome = match run.and_then(|mut run| Ok((run.work(may_go_on)?, run))) {
                Ok((None, run)) => return self.in_hand = Some((index, Ok(run))),
                Ok((Some(outcome), _)) => Ok(outcome),
                Err(error) => Err(error),
            };
            let is_last = outcome.is_err();
            if self.deliveries.send((index, outcome)).is_err() || is_last {
                return;
            }
        }
    }
}

pub(super) struct Batch {
    queue: Arc<Queue>,
    own_worker: Option<Worker>,
    deliveries: Receiver<Delivery>,
    /// Those that came before their turn.
    early: BTreeMap<u64, Result<RunResult, LabError>>,
    outcomes: Vec<RunResult>,
}

impl Batch {
    pub fn new(
        count: u64,
        case_at: impl Fn(u64) -> Case + Send + Sync + 'static,
        scoring: Scoring,
        parallelism: Parallelism,
    ) -> Result<Self, Limit> {
        if count > limits::RUNS {
            return Err(Limit::Runs);
        }
        let queue = Arc::new(Queue {
            case_at: Box::new(case_at),
            scoring,
            count,
            next: 0.into(),
            is_cancelled: false.into(),
        });
        let (sender, deliveries) = mpsc::channel();
        let worker = || Worker { queue: Arc::clone(&queue), deliveries: sender.clone(), in_hand: None };
        let spawn = |mut worker: Worker| {
            let queue = Arc::clone(&worker.queue);
            std::thread::Builder::new()
                .spawn(move || worker.work(&mut || !queue.is_cancelled.load(Ordering::Relaxed)))
        };
        let threads =
            if let Parallelism::Threads(threads) = parallelism { count.min(threads.get() as u64) } else { 0 };
        let started = (0..threads).filter(|_| spawn(worker()).is_ok()).count();
        Ok(Self {
            own_worker: (started == 0).then(worker),
            queue,
            deliveries,
            early: BTreeMap::new(),
            outcomes: Vec::new(),
        })
    }

    pub fn scoring(&self) -> &Scoring {
        &self.queue.scoring
    }

    /// The first so many, with none missing.
    pub fn outcomes(&self) -> &[RunResult] {
        &self.outcomes
    }

    /// The runs that are under way are dropped, and those that are done are kept.
    pub fn stop(&mut self) {
        self.queue.is_cancelled.store(true, Ordering::Relaxed);
        self.own_worker = None;
    }

    fn collect(&mut self) -> Result<(), LabError> {
        self.early.extend(self.deliveries.try_iter());
        while let Some(outcome) = self.early.remove(&(self.outcomes.len() as u64)) {
            let outcome = outcome.inspect_err(|_| self.stop())?;
            self.outcomes.push(outcome);
        }
        Ok(())
    }
}

impl Job for Batch {
    fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError> {
        if let Some(worker) = &mut self.own_worker {
            worker.work(may_go_on);
            return self.collect();
        }
        self.collect()?;
        while !self.is_done() && may_go_on() {
            match self.deliveries.recv_timeout(Duration::from_millis(2)) {
                // Every worker has gone, and yet some run is missing.
                Err(RecvTimeoutError::Disconnected) => self.stop(),
                delivery => self.early.extend(delivery),
            }
            self.collect()?;
        }
        Ok(())
    }

    fn progress(&self) -> (u64, u64) {
        (self.outcomes.len() as u64, self.queue.count)
    }

    fn is_done(&self) -> bool {
        self.outcomes.len() as u64 == self.queue.count || self.queue.is_cancelled.load(Ordering::Relaxed)
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.stop();
    }
}
