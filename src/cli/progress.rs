//! Sees a long job through, with a bar on a terminal, until it is done or Ctrl-C is pressed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Status, warn};
use crate::lab::{Job, LabError};
use crate::language::{Language, tr};

const BETWEEN_UPDATES: Duration = Duration::from_millis(50);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The job speaks English, as its threads do, so that its results are the same in every language.
pub(super) fn see_through(job: &mut impl Job) -> Result<Status, LabError> {
    // If there can be no handler, Ctrl-C just ends the program as it usually does.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).ok();
    let words = tr!("{done} of {all} runs, {time} to go", done = "{pos}", all = "{len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {words}"));
    let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let mut outcome = Ok(());
    while outcome.is_ok() && !job.is_done() && !IS_INTERRUPTED.load(Ordering::Relaxed) {
        let started = Instant::now();
        outcome = Language::ENGLISH.during(|| job.work(&mut || started.elapsed() < BETWEEN_UPDATES));
        let (done, all) = job.progress();
        bar.set_length(all);
        bar.set_position(done);
    }
    bar.finish_and_clear();
    outcome?;
    if job.is_done() {
        return Ok(Status::Done);
    }
    warn(tr!("Stopped. This is what was done so far."));
    Ok(Status::Interrupted)
}
