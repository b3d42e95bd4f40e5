//! The report card and the tournament, on all the cores.

use std::sync::Arc;
use std::time::Instant;

use petworld::internal::brain::Brain;
use petworld::internal::files::built_in;
use petworld::internal::lab::{Format, Job, Parallelism, ReportCard, Tournament, TournamentConfig};
use petworld::internal::sim::{Revision, Species};
use petworld::internal::world::{Base, Scoring, WorldPlan};

use crate::{Outcome, row};

pub fn batches() -> Outcome<()> {
    let (classic, meadow) = (built_in::brain("classic")?.brain, WorldPlan::new(Base::Meadow));
    let revision = Arc::new(Revision::new(meadow.clone(), vec![Species::new(classic.clone())?]));
    let (mut card, started, mut first) = (ReportCard::default(), Instant::now(), None);
    card.mark(&revision, &Scoring::PassMark, Parallelism::all_cores())?;
    while let Some(study) = card.current().map(|version| &version.study).filter(|study| !study.is_done()) {
        first = first.or(study.score(0).margin.map(|_| started.elapsed()));
        let mut waits = 0..1;
        card.work(&mut || waits.next().is_some())?;
    }
    row(
        "Report card of `classic`: first estimate; all 100 seeds",
        &format!("{:.0?}; {:.2?}", first.unwrap_or_default(), started.elapsed()),
    );
    for (format, words) in [(Format::Together, "all together"), (Format::Pairs, "in pairs")] {
        let brains: Vec<Brain> = vec![classic.clone(); 30];
        let config = TournamentConfig {
            world: meadow.clone().into(),
            format,
            pets: TournamentConfig::USUAL_PETS,
            seeds: 0..format.usual_seeds(),
            scoring: Scoring::PassMark,
        };
        let started = Instant::now();
        let matches = Tournament::new(brains, config, Parallelism::all_cores())?.finished()?.matches().len();
        row(
            &format!("Tournament of 30 `classic`s, {words}: {matches} matches"),
            &format!("{:.1?}", started.elapsed()),
        );
    }
    Ok(())
}
