//! The view of the world.

mod camera;
mod futures;
mod marks;
pub mod sprites;
pub mod status;
mod tools;

use egui::{Mesh, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::pen::Pen;
use super::player::Player;
use super::request::Requests;
use super::scouting::Scouting;
use super::session::Session;
use super::settings::{Panel, Settings};
use super::theme::{colours, pet_colour};
use super::widgets::{self, Pill};
use crate::nodes::Slot;
use crate::world::{Body, Death, Point, nest};
use camera::{Camera, Lens};
use tools::Tools;

/// What the stage is given for one frame.
pub struct View<'a> {
    pub session: &'a Session,
    pub player: &'a Player,
    pub scouting: &'a Scouting,
    pub settings: &'a Settings,
    /// The wire whose things or steps are pointed out.
    pub marked: Option<Slot>,
}

impl View<'_> {
    fn pose(&self, body: &Body) -> (Point, f32) {
        self.player.pose(body, self.session.world().tick())
    }
}

#[derive(Default)]
pub struct Stage {
    camera: Camera,
    tools: Tools,
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, view: &View, requests: &mut Requests) {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(60.0)), Sense::click_and_drag());
        let (response, session) = (widgets::labelled(response, "World"), view.session);
        let size = session.world().ground().size();
        let lens = self.camera.lens(rect, size, session.body().map(|body| view.pose(body).0));
        let painter = ui.painter_at(rect);
        paint_ground(&painter, &lens, view);
        paint_futures(&painter, &lens, view);
        paint_pets(&painter, &lens, view);
        view.scouting.look_ahead.iter().for_each(|ahead| futures::paint_events_ahead(&painter, &lens, ahead));
        if let Some((slot, (trace, body))) = view.marked.zip(session.trace.as_ref().zip(session.body())) {
            marks::paint(&painter, &lens, trace, slot, session.program().wire_type(slot), view.pose(body).0);
        } else {
            paint_cue(&painter, &lens, view);
        }
        session
            .followed
            .into_iter()
            .for_each(|item| marks::paint_followed(&painter, &lens, session.world(), item));
        self.tools.handle(&response, &painter, &lens, session, requests);
        self.camera.steer(&response, size, self.tools.leaves_drags());
        // Paints over the corners, since a clip cannot be round.
        painter.rect_stroke(rect, 12.0, Stroke::new(8.0, colours(ui.ctx()).panel), StrokeKind::Outside);
        self.tools.bar(ui, rect, view.settings.shows(Panel::Tools), requests);
        self.buttons(ui, rect, session);
        status::show(ui, rect, session, requests);
    }

    /// Keeps the selected pet in view again, after the learner has panned away.
    pub fn follow_pet(&mut self) {
        self.camera.is_following = true;
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, session: &Session) {
        let (icon, label) = match self.camera.shows_all(rect, session.world().ground().size()) {
            true => (icons::CROSSHAIR, "Follow the pet"),
            false => (icons::CORNERS_OUT, "Show the whole world"),
        };
        let corner = Rect::from_min_size(rect.right_top() + vec2(-36.0, 8.0), Vec2::splat(28.0));
        if ui.place(corner, Pill::round(icon, label)).clicked() {
            self.camera.toggle_close_up(rect, session.world().ground().size());
        }
    }
}

fn paint_ground(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    let (colours, world) = (colours(painter.ctx()), session.world());
    let (ground, size) = (world.ground(), world.ground().size());
    let walled = Rect::from_two_pos(
        lens.to_screen(Point::default()),
        lens.to_screen(Point::new(size.columns.into(), size.rows.into())),
    );
    painter.rect_filled(lens.rect, 0.0, colours.beyond_wall);
    painter.rect_filled(walled.intersect(lens.rect), 0.0, colours.grass);
    if let Some(body) = session.body().filter(|body| body.is_alive()) {
        paint_view(&painter.with_clip_rect(walled), lens, session, view.pose(body));
    }
    let (centre, range) = lens.ground_in_view();
    for body in world.bodies().iter().filter(|body| body.home.centre().is_within(range + 3.0, centre)) {
        let colour = pet_colour(session.workspace.now().species_of(body).brain());
        sprites::home(
            painter,
            lens.to_screen(body.home.centre()),
            lens.scale,
            colour.gamma_multiply(if body.is_alive() { 0.8 } else { 0.3 }),
        );
        if body.id == session.pet && world.rules().rocks > 0.0 {
            nest::plan(body.home).for_each(|it| {
                _ = painter.circle_stroke(
                    lens.to_screen(it.centre()),
                    lens.scale * 0.3,
                    (1.0, colour.gamma_multiply(0.45)),
                )
            });
        }
    }
    let is_in_view = |at: &Pos2| lens.rect.expand(lens.scale + 8.0).contains(*at);
    for square in
        ground.rocks_near(centre, range).filter(|square| is_in_view(&lens.to_screen(square.centre())))
    {
        sprites::rock(
            painter,
            lens.to_screen(square.centre()),
            lens.scale * 0.52,
            square.column.wrapping_mul(7).wrapping_add(square.row.wrapping_mul(13)),
        );
    }
    let mut trees: Vec<_> = ground
        .trees_near(centre, range)
        .filter(|tree| is_in_view(&lens.to_screen(tree.square.centre())))
        .collect();
    trees.sort_by_key(|tree| tree.square);
    trees.into_iter().for_each(|tree| {
        sprites::tree(painter, lens.to_screen(tree.square.centre()), (lens.scale * 0.72).max(4.5), tree.meals)
    });
}

/// The ground that the selected pet can see.
fn paint_view(painter: &Painter, lens: &Lens, session: &Session, (at, facing): (Point, f32)) {
    const SLICES: u32 = 72;
    let (rules, centre, colour) = (session.world().rules(), lens.to_screen(at), colours(painter.ctx()).sight);
    let view = (rules.view as f32).to_radians();
    let mut fan = Mesh::default();
    for (start, width, range) in [
        (facing - view / 2.0, view, rules.sight.max(rules.reach)),
        (facing + view / 2.0, std::f32::consts::TAU - view, rules.reach),
    ] {
        let hub = fan.vertices.len() as u32;
        fan.colored_vertex(centre, colour);
        for slice in 0..=SLICES {
            fan.colored_vertex(
                centre
                    + Vec2::angled(start + width * slice as f32 / SLICES as f32) * range as f32 * lens.scale,
                colour,
            );
        }
        (1..=SLICES).for_each(|slice| fan.add_triangle(hub, hub + slice, hub + slice + 1));
    }
    painter.add(fan);
}

fn paint_futures(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    view.scouting.look_ahead.iter().for_each(|ahead| futures::paint_look_ahead(painter, lens, ahead));
    let ghost =
        view.scouting.ghost.at(session.world().tick()).and_then(|state| state.world().body(session.pet));
    // Until the two futures part, the ghost would only be hidden under the pet.
    if let Some(body) =
        ghost.filter(|ghost| session.body().is_none_or(|own| (own.at, own.death) != (ghost.at, ghost.death)))
    {
        futures::paint_ghost(painter, lens, body, pet_colour(session.brain()));
    }
}

fn paint_pets(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    let mut bodies: Vec<&Body> = session.world().bodies().iter().collect();
    bodies.retain(|body| {
        body.death != Some(Death::Removed)
            && lens.rect.expand(lens.scale * 2.0 + 20.0).contains(lens.to_screen(body.at))
    });
    bodies.sort_by_key(|body| (body.is_alive(), body.id == session.pet));
    for body in bodies {
        let (at, facing) = view.pose(body);
        let (at, radius) = (lens.to_screen(at), lens.pet_radius());
        if body.id == session.pet {
            painter.circle_stroke(at, radius * 1.45 + 2.0, Stroke::new(1.6, colours(painter.ctx()).ink));
        }
        let colour = body.is_alive().then(|| pet_colour(session.workspace.now().species_of(body).brain()));
        sprites::pet(painter, at, radius, facing, colour);
        if body.carrying {
            sprites::rock(painter, at - Vec2::angled(facing) * radius * 0.55, radius * 0.62, 0);
        }
    }
}

fn paint_cue(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    let (Some(trace), Some(body)) = (&session.trace, session.body()) else { return };
    let experts = super::pet_panel::experts_in_charge(session.program(), trace);
    if let Some(cue) = experts.into_iter().rev().find_map(|name| session.brain().expert(name)?.cue) {
        let above = lens.to_screen(view.pose(body).0) - vec2(0.0, lens.pet_radius() * 1.45 + 16.0);
        Pen { painter, zoom: 1.0 }.tag(above, cue.name(), colours(painter.ctx()).lit, false);
    }
}
