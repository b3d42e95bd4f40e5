//! What one frame of the window costs the processor, at 1366 × 768 with the world playing: running the
//! ticks that are due, laying out, and turning shapes into triangles.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use petworld::internal::app::{App, Canvas, Dialogs, Purpose};
use petworld::internal::brain::Brain;
use petworld::internal::files::{Opening, built_in};
use petworld::internal::sim::Project;
use petworld::internal::world::{Base, Rule, Tick, WorldPlan};
use tempfile::TempDir;

use crate::{Outcome, big_brain, row, typical};

struct NoDialogs;

impl Dialogs for NoDialogs {
    fn ask(&mut self, _: &Context, _: Purpose, _: &Path) -> Option<Receiver<Vec<PathBuf>>> {
        None
    }
}

struct Window {
    ctx: Context,
    app: App,
    seconds: f64,
    _home: TempDir,
}

impl Window {
    fn open(brain: Brain, scale: f64) -> Outcome<Self> {
        let mut world = WorldPlan::new(Base::Meadow);
        world.scale(scale)?;
        Self::with(Project::new(brain, world, 1))
    }

    fn with(project: Project) -> Outcome<Self> {
        let (ctx, home, work) = (Context::default(), tempfile::tempdir()?, Opening::Example(project));
        let app = App::new(&ctx, Some(Ok(work)), home.path(), Box::new(NoDialogs))
            .map_err(|error| error.to_string())?;
        let mut window = Self { ctx, app, seconds: 0.0, _home: home };
        window.frame(vec![Event::PointerMoved(pos2(600.0, 400.0))]);
        window.frames(5);
        Ok(window)
    }

    /// Returns its cost, and whether it asked for another.
    fn frame(&mut self, events: Vec<Event>) -> (Duration, bool) {
        self.seconds += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)));
        let (input, started) = (
            RawInput { screen_rect, time: Some(self.seconds), events, ..RawInput::default() },
            Instant::now(),
        );
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.work();
            self.app.show(ui);
        });
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        (started.elapsed(), output.viewport_output.values().any(|it| it.repaint_delay < Duration::MAX))
    }

    fn frames(&mut self, count: u32) -> Vec<Duration> {
        (0..count).map(|_| self.frame(Vec::new()).0).collect()
    }

    fn press(&mut self, key: Key) {
        let event = |pressed: bool| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame([true, false].map(event).to_vec());
        self.frames(3);
    }

    fn tick(&self) -> Tick {
        self.app.session().world().tick()
    }

    fn nodes_in_view(&self) -> usize {
        let in_view = |canvas: &Canvas| {
            canvas
                .parts_on_screen()
                .filter(|(part, body)| part.node().is_some() && body.intersects(canvas.viewport()))
                .count()
        };
        self.app.canvas().map_or(0, in_view)
    }

    fn report(&mut self, measure: &str) {
        self.frames(60);
        row(&format!("A frame: {measure}"), &typical(self.frames(600)));
    }
}

pub fn frames() -> Outcome<()> {
    let classic = built_in::brain("classic")?.brain;
    let mut window = Window::open(classic.clone(), 1.0)?;
    window.report("the top expert of `classic`, which is its busiest");
    window.press(Key::Space);
    window.frames(600);
    let repaints = (0..600).filter(|_| window.frame(Vec::new()).1).count();
    row("Paused and untouched: frames that ask for another", &format!("{repaints} of 600"));

    for scale in [1.0, 100.0] {
        let mut window = Window::open(classic.clone(), scale)?;
        (0..5).for_each(|_| window.press(Key::CloseBracket));
        let (first_tick, frames) = (window.tick(), window.frames(300));
        let rate = (window.tick() - first_tick) as f64 / frames.iter().sum::<Duration>().as_secs_f64();
        let measure = format!("A frame at top speed: {} `classic` pets", 10.0 * scale);
        row(&measure, &format!("{}, at {rate:.0} ticks a second", typical(frames)));
    }

    let mut window = Window::open(big_brain::with_nodes(500)?, 1.0)?;
    window.report(&format!("500 nodes, {} in view", window.nodes_in_view()));

    let mut window = Window::open(big_brain::with_nodes(2000)?, 1.0)?;
    window.press(Key::Num0);
    while window.nodes_in_view() < 50 {
        window.press(Key::Minus);
    }
    window.report(&format!("2,000 nodes, {} in view", window.nodes_in_view()));

    let mut window = Window::open(classic, 100.0)?;
    window.frame(vec![Event::PointerMoved(pos2(1200.0, 300.0))]);
    (0..5).for_each(|_| _ = window.frame(vec![Event::Zoom(0.1)]));
    window.report("1,000 pets in view");
    Ok(())
}

/// With the population's graph open, as it is at the start.
pub fn populations() -> Outcome<()> {
    let mut woods = built_in::world(Base::Woods)?;
    for (rule, value) in
        [(Rule::Pets, 490.0), (Rule::MostPets, 500.0), (Rule::GrassRegrowth, 30.0), (Rule::CatchChance, 0.1)]
    {
        woods.plan.set(rule, value)?;
    }
    let mut window = Window::with(Project::new(built_in::brain("rabbit")?.brain, woods, 1))?;
    let living = |window: &Window| window.app.session().world().living_count();
    window.frames(600);
    window.report(&format!("{} pets in `woods`, beside the brain", living(&window)));
    window.press(Key::W);
    (0..2).for_each(|_| window.press(Key::CloseBracket));
    window.report(&format!("{} pets in `woods`, big, at 5×", living(&window)));
    for project in built_in::projects_to_explore()? {
        let (name, mut window) = (project.world.name.clone(), Window::with(project)?);
        for key in [Key::W, Key::CloseBracket, Key::CloseBracket] {
            window.press(key);
        }
        window.report(&format!("{name}, as Explore opens it"));
    }
    Ok(())
}
