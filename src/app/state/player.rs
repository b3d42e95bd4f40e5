//! Turns the passing of real time into ticks, and smooths the pets' motion between them.

use std::fmt;
use std::time::Duration;

use web_time::Instant;

use super::graphing::Distribution;
use super::session::Session;
use super::shutter::Shutter;
use crate::language::tr;
use crate::workspace::{Playback, Workspace};
use crate::world::{Body, Death, Heading, PetId, Point, Tick, World};

/// A multiple of the usual five ticks a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f64);

impl Speed {
    /// Quick enough to see generations pass.
    pub const FOR_POPULATIONS: Self = Self(5.0);

    /// Slow enough to tell one flash from the next.
    pub const FOR_GLOWS: Self = Self(2.0);

    pub const ALL: [Self; 8] = [
        Self(0.1),
        Self(0.25),
        Self(1.0),
        Self(2.0),
        Self(5.0),
        Self(20.0),
        Self(100.0),
        Self(f64::INFINITY),
    ];

    fn ticks_per_second(self) -> f64 {
        5.0 * self.0
    }

    pub fn is_slow_motion(self) -> bool {
        self.0 < 1.0
    }

    /// Whether the news of a pet's death would be gone before it could be read.
    fn is_too_fast_to_mourn(self) -> bool {
        self.0 > 2.0
    }

    /// For a small button.
    pub fn brief(self) -> String {
        if self.0.is_finite() {
            format!("{}×", self.0)
        } else {
            tr!("short for Top speed, on a small button" => "Top").to_owned()
        }
    }

    pub fn faster(self) -> Self {
        Self::ALL.into_iter().find(|other| other.0 > self.0).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL.into_iter().rfind(|other| other.0 < self.0).unwrap_or(self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_finite() {
            out.write_str(&tr!("{factor}× speed", factor = self.0))
        } else {
            out.write_str(tr!("Top speed"))
        }
    }
}

/// How advice is shown travelling up the wires and the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    Still,
    /// On every level at once, this far along each.
    Flowing(f32),
    /// One level after another, this far through them all.
    Climbing(f32),
}

impl Travel {
    /// How far along its line the advice is, on a level counted from the bottom.
    pub fn progress(self, level: usize, level_count: usize) -> Option<f32> {
        match self {
            Self::Still => None,
            Self::Flowing(along) => Some(along),
            Self::Climbing(through) => {
                Some(through * level_count as f32 - level as f32).filter(|it| (0.0..=1.0).contains(it))
            }
        }
    }
}

#[derive(Default)]
pub struct Player {
    pub speed: Speed,
    /// The speed that a ready project was opened at. It does not outlast that project.
    suggested_speed: Option<Speed>,
    /// Leaves out the motion that is only for show.
    pub is_calm: bool,
    pub shutter: Shutter,
    /// The part of a tick that real time is ahead by.
    ticks_owed: f64,
    seconds_since_tick: f64,
    clock_seconds: f64,
    /// Since the frame before.
    frame_seconds: f64,
    /// The tick at which one step was asked for, until it is taken.
    stepping_from: Option<Tick>,
    /// The tick that the pets are gliding from, and how they stood then, in order of id.
    left_tick: Tick,
    before_tick: Vec<(PetId, Point, Heading)>,
}

impl Player {
    /// A stalled frame must not be made up for with a burst of ticks.
    const LONGEST_FRAME_SECONDS: f64 = 0.25;
    /// The share of a frame that the world may take, so that the window still answers at once.
    const TIME_FOR_TICKS: Duration = Duration::from_millis(10);
    const LONGEST_GLIDE_SECONDS: f64 = 0.2;
    const DYING_SECONDS: f64 = 1.2;

    pub fn suggest(&mut self, speed: Speed) {
        (self.speed, self.suggested_speed) = (speed, Some(speed));
    }

    pub fn drop_suggestion(&mut self) {
        if self.suggested_speed.take() == Some(self.speed) {
            self.speed = Speed::default();
        }
    }

    /// Runs the ticks that are due by this time, forward or back. Returns anything to tell the learner.
    pub fn catch_up(&mut self, session: &mut Session, clock_seconds: f64) -> Option<String> {
        let seconds = (clock_seconds - self.clock_seconds).clamp(1e-6, Self::LONGEST_FRAME_SECONDS);
        self.clock_seconds = clock_seconds;
        self.seconds_since_tick += seconds;
        self.ticks_owed += seconds * self.speed.ticks_per_second();
        self.frame_seconds = seconds;
        let is_stepping = self.stepping_from.take() == Some(session.workspace.timeline().tick());
        match session.workspace.playback {
            _ if session.workspace.timeline().is_seeking() => self.ticks_owed = 0.0,
            Playback::Paused if is_stepping => return self.step_once(session),
            Playback::Paused | Playback::WaitingForBrain => self.ticks_owed = 0.0,
            _ if self.ticks_owed < 1.0 => {}
            Playback::Reversing => self.go_back(&mut session.workspace),
            Playback::Playing => return self.go_on(session),
        }
        None
    }

    /// For every frame, once the ticks have been run and measured.
    pub fn work_the_shutter(&mut self, world: &World, colouring: Option<&Distribution>) {
        self.shutter.pass(world, colouring, self.frame_seconds, self.is_calm);
    }

    fn go_on(&mut self, session: &mut Session) -> Option<String> {
        let (started, mut news) = (Instant::now(), None);
        while self.ticks_owed >= 1.0 && session.workspace.playback == Playback::Playing {
            if !session.workspace.get_ready(&mut || started.elapsed() < Self::TIME_FOR_TICKS) {
                self.ticks_owed = 1.0;
                break;
            }
            news = self.step(session);
            self.ticks_owed -= 1.0;
            if started.elapsed() >= Self::TIME_FOR_TICKS {
                // A little is made up on the next frame. The rest is more than this machine can do.
                self.ticks_owed = self.ticks_owed.min(2.0);
                break;
            }
        }
        session.workspace.check_end();
        if self.speed.is_too_fast_to_mourn() && session.workspace.playback == Playback::Playing {
            session.move_on_from_the_dead();
        }
        session.refresh();
        news
    }

    fn go_back(&mut self, workspace: &mut Workspace) {
        const MOST_TICKS_A_FRAME: f64 = 200.0;
        let ticks = self.ticks_owed.min(MOST_TICKS_A_FRAME);
        self.ticks_owed = ticks.fract();
        self.glide_from(workspace);
        workspace.seek(workspace.timeline().tick().saturating_sub(ticks as Tick));
        if workspace.timeline().destination() == 0 {
            workspace.playback = Playback::Paused;
        }
    }

    fn glide_from(&mut self, workspace: &Workspace) {
        self.before_tick.clear();
        self.before_tick
            .extend(workspace.now().world().bodies().iter().map(|body| (body.id, body.at, body.facing)));
        (self.seconds_since_tick, self.left_tick) = (0.0, workspace.timeline().tick());
    }

    /// A tick that is too slow for one frame is carried on by `catch_up`.
    pub fn step_once(&mut self, session: &mut Session) -> Option<String> {
        let started = Instant::now();
        if !session.workspace.get_ready(&mut || started.elapsed() < Self::TIME_FOR_TICKS) {
            self.stepping_from = Some(session.workspace.timeline().tick());
            return None;
        }
        let news = self.step(session);
        session.workspace.check_end();
        news
    }

    fn step(&mut self, session: &mut Session) -> Option<String> {
        self.glide_from(&session.workspace);
        let news = match session.step() {
            Ok(met) => met.map(|watch| tr!("Paused, as you asked: {event}.", event = watch.trigger)),
            Err(limit) => Some(limit.to_string()),
        };
        self.shutter.note(session.world());
        news
    }

    fn glide(&self) -> f64 {
        let seconds = self.speed.ticks_per_second().recip().min(Self::LONGEST_GLIDE_SECONDS);
        if seconds < 0.02 || self.before_tick.is_empty() {
            1.0
        } else {
            (self.seconds_since_tick / seconds).min(1.0)
        }
    }

    /// How far through the last tick's actions the pets are drawn, if they came from the tick before.
    pub fn progress(&self, tick: Tick) -> Option<f32> {
        (self.left_tick + 1 == tick && self.glide() < 1.0 && !self.is_calm).then(|| self.glide() as f32)
    }

    /// How far through its dying a pet is drawn, from 0 to 1. It takes longer than a tick.
    pub fn dying(&self, body: &Body, tick: Tick) -> Option<f32> {
        let ticks = tick
            .checked_sub(body.last_tick + 1)
            .filter(|_| self.left_tick + 1 == tick && !self.before_tick.is_empty() && !self.is_calm)?;
        let seconds = ticks as f64 / self.speed.ticks_per_second() + self.seconds_since_tick;
        let has_died = body.death.is_some_and(|death| death != Death::Removed);
        (has_died && seconds < Self::DYING_SECONDS).then_some((seconds / Self::DYING_SECONDS) as f32)
    }

    pub fn is_animating(&self, world: &World) -> bool {
        self.stepping_from.is_some()
            || self.glide() < 1.0
            || !self.shutter.has_caught_up(world)
            || world.bodies().iter().any(|body| self.dying(body, world.tick()).is_some())
    }

    /// Where to draw a pet, and its facing in radians clockwise from east.
    pub fn pose(&self, body: &Body, tick: Tick) -> (Point, f32) {
        let place = self.before_tick.binary_search_by_key(&body.id, |(pet, ..)| *pet).ok();
        let before =
            place.filter(|_| self.left_tick.abs_diff(tick) == 1).map(|place| self.before_tick[place]);
        let (_, at, facing) = before.unwrap_or((body.id, body.at, body.facing));
        let degrees = f64::from(facing.index()) * 22.5 + facing.turn_to(body.facing).degrees() * self.glide();
        (at + (body.at - at) * self.glide(), degrees.to_radians() as f32)
    }

    pub fn travel(&self, playback: Playback) -> Travel {
        match playback {
            _ if self.is_calm => Travel::Still,
            Playback::Playing if self.speed.is_slow_motion() => Travel::Climbing(self.ticks_owed as f32),
            Playback::Playing => Travel::Flowing(self.clock_seconds.fract() as f32),
            Playback::Reversing | Playback::Paused | Playback::WaitingForBrain => Travel::Still,
        }
    }
}
