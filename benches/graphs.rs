//! What four graphs over a long recording add to a frame of the window, and what a long `trace` takes.
//!
//! `cargo bench --bench graphs`

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use egui::{Context, Pos2, RawInput, Rect, vec2};
use petworld::internal::app::{App, Dialogs, Purpose, Request};
use petworld::internal::files::{Opening, built_in};
use petworld::internal::sim::{Graph, GraphKind, Subject};
use petworld::internal::workspace::Workspace;
use petworld::internal::world::{Base, PetId, Rule, SpeciesId, Tick, WorldPlan};
use tempfile::TempDir;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const TICKS: Tick = 100_000;
const FRAMES: usize = 1000;
const HEIGHT: f32 = 650.0;
/// Taller by the dock, so that the canvas and the world do not shrink and get cheaper.
const HEIGHT_WITH_GRAPHS: f32 = 920.0;

struct NoDialogs;

impl Dialogs for NoDialogs {
    fn ask(&mut self, _: &Context, _: Purpose, _: &Path) -> Option<Receiver<Vec<PathBuf>>> {
        None
    }
}

struct Window {
    ctx: Context,
    app: App,
    height: f32,
    _home: TempDir,
}

impl Window {
    fn open(workspace: &Workspace, height: f32) -> Outcome<Self> {
        let (ctx, home) = (Context::default(), tempfile::tempdir()?);
        let opening = Opening::Recording(Box::new(workspace.timeline().clone()));
        let app = App::new(&ctx, Some(Ok(opening)), home.path(), Box::new(NoDialogs))?;
        let mut window = Self { ctx, app, height, _home: home };
        // The first frames load the fonts, which is no work of the graphs'.
        for _ in 0..10 {
            window.frame();
        }
        Ok(window)
    }

    /// The window's own work on one frame, and turning its shapes into triangles.
    fn frame(&mut self) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, self.height))),
            ..RawInput::default()
        };
        let started = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, 1.0));
        started.elapsed()
    }
}

fn median(mut frames: Vec<Duration>) -> Duration {
    frames.sort();
    frames[frames.len() / 2]
}

fn main() -> Outcome<()> {
    // No pet may die, which would flatter every figure.
    let mut world = WorldPlan::new(Base::Meadow);
    world.set(Rule::Hit, 0.0)?;
    world.set(Rule::HungerPerTick, 0.05)?;
    let mut workspace = Workspace::new(built_in::brain("forager")?.brain, world, 1)?;
    workspace.run_to(TICKS);
    workspace.work(&mut || true)?;
    let mut plain = Window::open(&workspace, HEIGHT)?;
    let mut graphed = Window::open(&workspace, HEIGHT_WITH_GRAPHS)?;
    let now = graphed.app.session().world();
    println!("Pets alive at tick {}:         {}", now.tick(), now.living().count());
    let (pet, species) = (Subject::Pet(PetId(0)), Subject::Species(SpeciesId(0)));
    for (name, subject) in [("hunger", pet), ("wire:8", pet), ("spacing", species), ("food", species)] {
        graphed.app.request(Request::AddGraph(Graph {
            measure: name.parse()?,
            subject: Some(subject),
            kind: GraphKind::OverTime,
        }));
    }
    let mut filling: Vec<Duration> = vec![graphed.frame()];
    while !graphed.app.background().graphing.is_complete() {
        filling.push(graphed.frame());
    }
    println!(
        "Frames to fill in four graphs:     {}, the slowest {:.1?}",
        filling.len(),
        filling.iter().max().ok_or("no frames")?
    );
    // In turn, so that a busy machine slows both alike.
    let (without, with) = (0..FRAMES).map(|_| (plain.frame(), graphed.frame())).unzip();
    println!("A frame without them; with them:   {:.2?}; {:.2?}", median(without), median(with));
    println!("Peak of a million-tick trace:      {}", peak_of_trace()?);
    Ok(())
}

/// As Linux last reported it before the program ended.
fn peak_of_trace() -> Outcome<String> {
    let flags = "trace forager --ticks 1000000 --set hit=0 --set hunger_per_tick=0.05 --measure hunger --measure meals --json";
    let mut child =
        Command::new(env!("CARGO_BIN_EXE_petworld")).args(flags.split(' ')).stdout(Stdio::null()).spawn()?;
    let mut peak = "not known on this system".to_owned();
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(figure) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            figure.trim().clone_into(&mut peak);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(peak)
}
