//! A brain's score on its world's seeds, version by version, each set against the one before.

use std::sync::Arc;

use super::{Job, LabError, Parallelism, Study, Verdict};
use crate::sim::{Revision, TimeBudget};
use crate::world::Scoring;

const MOST_VERSIONS: usize = 30;

pub struct Version {
    /// It has one variant.
    pub study: Study,
}

impl Version {
    pub fn revision(&self) -> &Arc<Revision> {
        &self.study.variants()[0].revision
    }

    fn stands_for(&self, revision: &Revision, scoring: &Scoring) -> bool {
        self.revision().acts_like(revision) && self.study.scoring() == scoring
    }
}

#[derive(Default)]
pub struct ReportCard {
    /// In the order that they were last looked at. All but the last are whole.
    versions: Vec<Version>,
}

impl ReportCard {
    pub fn is_of(&self, revision: &Revision, scoring: &Scoring) -> bool {
        self.current().is_some_and(|version| version.stands_for(revision, scoring))
    }

    /// Drops any marking that is under way, and starts on this revision unless it has been marked before.
    pub fn mark(
        &mut self,
        revision: &Arc<Revision>,
        scoring: &Scoring,
        parallelism: Parallelism,
    ) -> Result<(), LabError> {
        self.set_aside();
        let known = self.versions.iter().position(|version| version.stands_for(revision, scoring));
        let version = match known {
            Some(index) => self.versions.remove(index),
            None => Version {
                study: Study::scored(
                    vec![Arc::clone(revision).into()],
                    1..revision.world.goal.seeds + 1,
                    scoring.clone(),
                    parallelism,
                )?,
            },
        };
        self.versions.push(version);
        self.versions.drain(..self.versions.len().saturating_sub(MOST_VERSIONS));
        Ok(())
    }

    /// Drops any marking that is under way.
    pub fn set_aside(&mut self) {
        self.versions.retain(|version| version.study.is_whole());
    }

    pub fn work(&mut self, may_go_on: TimeBudget) -> Result<(), LabError> {
        self.versions.last_mut().map_or(Ok(()), |version| version.study.work(may_go_on))
    }

    pub fn current(&self) -> Option<&Version> {
        self.versions.last()
    }

    /// The latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Version> {
        self.versions.iter().rev().skip(1)
    }

    /// Against the version before, if that was marked in the same world and in the same way.
    pub fn verdict(&self) -> Option<(Verdict, &Version)> {
        let (now, before) = (self.current()?, self.earlier().next()?);
        let is_fair = now.revision().habitat().is_same_as(&before.revision().habitat())
            && now.study.scoring() == before.study.scoring();
        Some((now.study.verdict(0, (&before.study, 0)).filter(|_| is_fair)?, before))
    }
}
