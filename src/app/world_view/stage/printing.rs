//! The whole world, with the paths that its pets took, as a picture to print.

use std::collections::BTreeMap;

use egui::{Context, Pos2, Rect, StrokeKind, Ui, vec2};

use super::camera::{Extent, Lens};
use super::{marks, pasture, pets, things};
use crate::app::common::pet_names::pet_name;
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::printing::saving_picture;
use crate::app::state::request::Request;
use crate::app::state::session::Session;
use crate::app::ui::chart::{self, Pen, Swatch};
use crate::app::ui::print::Page;
use crate::app::ui::theme::{colours, hex};
use crate::language::{localised, tr};
use crate::sim::Timeline;
use crate::world::{Body, PetId, Point, StartError, Tick};

/// Longer paths are a tangle.
const MOST_TICKS: Tick = 500;
/// The window waits while the paths are replayed.
const MOST_THOUGHTS: Tick = 200_000;
/// As many as can be told apart.
const MOST_PATHS: usize = 12;

/// Where each of these pets was on each tick, from `first` to the playhead.
fn paths(
    timeline: &Timeline,
    first: Tick,
    pets: &[PetId],
) -> Result<BTreeMap<PetId, Vec<Point>>, StartError> {
    let (mut state, mut paths) = (timeline.branch().resume(first)?, BTreeMap::<PetId, Vec<Point>>::new());
    loop {
        for body in
            pets.iter().filter_map(|pet| state.world().body(*pet)).filter(|_| state.world().tick() >= first)
        {
            paths.entry(body.id).or_default().push(body.at);
        }
        if state.world().tick() >= timeline.tick() {
            return Ok(paths);
        }
        timeline.script().step(&mut state)?;
    }
}

pub fn saving_world(ctx: &Context, session: &Session) -> Result<Request, StartError> {
    let (timeline, now) = (session.workspace.timeline(), session.workspace.now());
    let bodies: Vec<&Body> = now.world().bodies().iter().filter(|it| pets::is_shown(it, session)).collect();
    let first = timeline.tick().saturating_sub(MOST_TICKS.min(MOST_THOUGHTS / bodies.len().max(1) as Tick));
    let mut pets: Vec<PetId> = bodies.iter().map(|body| body.id).collect();
    pets.sort_by_key(|pet| *pet != session.pet);
    pets.truncate(MOST_PATHS);
    let paths = paths(timeline, first, &pets)?;
    let page = Page {
        title: tr!(
            "{pet} in {world}",
            pet = localised(&session.brain().name),
            world = localised(&now.revision().world.name)
        ),
        subtitle: tr!(
            "Paths from tick {first} to tick {last}, with seed {seed}",
            first,
            last = timeline.tick(),
            seed = now.seed()
        ),
        size: vec2(720.0, 800.0),
    };
    Ok(saving_picture(ctx, &page, |ui| paint(ui, session, &bodies, &paths)))
}

fn paint(ui: &mut Ui, session: &Session, bodies: &[&Body], paths: &BTreeMap<PetId, Vec<Point>>) {
    let (now, ctx) = (session.workspace.now(), ui.ctx().clone());
    let pen = |index: usize| Pen { width: 1.4, ..Pen::nth(&ctx, index) };
    chart::key(
        ui,
        paths.keys().enumerate().map(|(index, pet)| (pet_name(now, *pet), Swatch::Line(pen(index)))),
    );
    let lens = Lens::on_whole(ui.available_rect_before_wrap().shrink(4.0), Extent::of(now));
    // Pale, to spare the ink.
    ui.painter().rect(lens.rect, 4.0, hex(0xf3f9ec), (1.5, colours(&ctx).beyond_wall), StrokeKind::Outside);
    let painter = &ui.painter_at(lens.rect.expand(4.0));
    if now.world().ground().grass().grows_anywhere() {
        let ground = now.world().ground();
        pasture::paint(painter, &lens, ground, (ground.grass(), now.world().tick()), colours(&ctx).soil);
    }
    things::paint_walls(painter, &lens, now.world().ground());
    things::paint(painter, &lens, session);
    for (index, path) in paths.values().enumerate() {
        let mut points: Vec<Pos2> = path.iter().map(|at| lens.to_screen(*at)).collect();
        points.dedup();
        pen(index).paint(painter, &points);
    }
    let mut taken: Vec<Rect> = Vec::new();
    for body in bodies {
        let deadness = if body.is_alive() { 0.0 } else { 1.0 };
        let sprite = Sprite { deadness, ..Sprite::of(now.species_of(body).brain()) };
        sprite.paint(painter, lens.to_screen(body.at), lens.pet_radius());
        if paths.contains_key(&body.id) {
            let at = lens.pet_area(body.at).center_bottom() + vec2(0.0, 9.0);
            marks::label(painter, lens.rect, at, &pet_name(now, body.id), colours(&ctx).ink, &mut taken);
        }
    }
}
