//! The work that goes on between frames: seeking, searching, and keeping the ghost, the look-ahead
//! and the graphs up to date. It gets a slice of each frame, so none of it can stall the window.

use std::error::Error;
use std::time::Duration;

use egui::Context;
use web_time::Instant;

use super::graphing::Graphing;
use super::session::Session;
use crate::language::tr;
use crate::workspace::{Ghost, LookAhead, Playback, Search};

pub const TIME_FOR_A_JOB: Duration = Duration::from_millis(14);
/// Short, since the world may be running while a long line is filled in.
const TIME_FOR_GRAPHS: Duration = Duration::from_millis(5);
/// Longer, so that a whole path can be drawn on each frame while a dial is dragged.
const TIME_FOR_LOOKING_AHEAD: Duration = Duration::from_millis(30);

/// Says yes until its time is up, and always the first time, so that a job cannot starve.
pub fn slice(time: Duration) -> impl FnMut() -> bool {
    let mut started: Option<Instant> = None;
    move || started.get_or_insert_with(Instant::now).elapsed() < time
}

#[derive(Default)]
pub struct Background {
    pub ghost: Ghost,
    pub graphing: Graphing,
    /// Only while paused.
    pub look_ahead: Option<LookAhead>,
    /// With the edition of the timeline that it is searching.
    pub search: Option<(u64, Search)>,
    has_told_of_divergence: bool,
}

impl Background {
    /// An error here is only something to tell the learner.
    pub fn work(
        &mut self,
        ctx: &Context,
        session: &mut Session,
        looks_ahead: bool,
    ) -> Result<(), Box<dyn Error>> {
        self.search.take_if(|(edition, _)| *edition != session.workspace.timeline().edition());
        if let Some((edition, mut search)) = self.search.take() {
            match search.work(session.workspace.timeline(), &mut slice(TIME_FOR_A_JOB))? {
                None => self.search = Some((edition, search)),
                Some(tick) => {
                    session.workspace.seek(tick.ok_or(tr!("No such moment was found in that direction."))?)
                }
            }
        }
        if session.workspace.timeline().has_work() {
            let worked = session.workspace.work(&mut slice(TIME_FOR_A_JOB));
            session.refresh();
            worked?;
        }
        let (workspace, timeline) = (&session.workspace, session.workspace.timeline());
        let mut is_done = self.search.is_none() && !timeline.has_work();
        is_done &= self.ghost.work(timeline, workspace.ghost, &mut slice(TIME_FOR_A_JOB))?;
        self.graphing.work(workspace, &mut slice(TIME_FOR_GRAPHS))?;
        is_done &= self.graphing.is_complete();
        if looks_ahead && workspace.playback == Playback::Paused && !timeline.is_seeking() {
            is_done &= self.look_ahead.get_or_insert_default().work(
                timeline,
                session.pet,
                &mut slice(TIME_FOR_LOOKING_AHEAD),
            )?;
        } else {
            self.look_ahead = None;
        }
        if !is_done {
            ctx.request_repaint();
        }
        match timeline.branch().divergence() {
            Some(words) if !std::mem::replace(&mut self.has_told_of_divergence, true) => Err(words.into()),
            _ => Ok(()),
        }
    }
}
