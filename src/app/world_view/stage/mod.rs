//! The view of the world.

mod camera;
mod futures;
mod marks;
mod offer;
mod pets;
mod specks;
pub mod status;
mod tools;

use egui::{Mesh, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use crate::app::common::pet_colours::pet_colour;
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::sprites;
use crate::app::state::background::Background;
use crate::app::state::command::Command;
use crate::app::state::page::Emphasis;
use crate::app::state::player::Player;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::state::settings::{Panel, Settings};
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::digest::Digest;
use crate::nodes::Slot;
use crate::world::{Body, Point, nest};
use camera::{Camera, Extent, Lens};
use tools::Tools;

/// What the stage is given for one frame.
pub struct View<'a> {
    pub session: &'a Session,
    pub player: &'a Player,
    pub background: &'a Background,
    pub settings: &'a Settings,
    pub emphasis: Emphasis,
    pub is_in_a_lesson: bool,
    /// The wire whose things or steps are pointed out.
    pub marked: Option<Slot>,
}

impl View<'_> {
    fn pose(&self, body: &Body) -> (Point, f32) {
        self.player.pose(body, self.session.world().tick())
    }
}

/// Where things came to be on the screen, for whatever is laid over the stage.
pub struct StageLayout {
    pub rect: Rect,
    /// The selected pet, if it is in view.
    pub pet: Option<Rect>,
    /// The toys, buttons and banners, which nothing should cover.
    pub kept_clear: Vec<Rect>,
}

#[derive(Default)]
pub struct Stage {
    camera: Camera,
    tools: Tools,
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, view: &View, requests: &mut Requests) -> StageLayout {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(60.0)), Sense::click_and_drag());
        let (response, session) = (widgets::labelled(response, "World"), view.session);
        let size = Extent::of(session.world());
        let lens = self.camera.lens(rect, size, session.body().map(|body| view.pose(body).0));
        let painter = ui.painter_at(rect);
        paint_ground(&painter, &lens, view);
        offer::paint_loose(&painter, &lens, session);
        paint_futures(&painter, &lens, view);
        pets::paint(&painter, &lens, view);
        view.background
            .look_ahead
            .iter()
            .for_each(|ahead| futures::paint_events_ahead(&painter, &lens, ahead));
        if let Some((slot, (trace, body))) = view.marked.zip(session.trace.as_ref().zip(session.body())) {
            marks::paint(&painter, &lens, trace, slot, session.program().wire_type(slot), view.pose(body).0);
        }
        session
            .followed
            .into_iter()
            .for_each(|item| marks::paint_followed(&painter, &lens, session.world(), item));
        if view.background.look_ahead.is_some()
            && session.body().is_some_and(Body::is_alive)
            && !view.settings.shows(Panel::Tools)
        {
            let (zoom_painter, at) =
                (ZoomPainter { painter: &painter, zoom: 1.0 }, rect.center_top() + vec2(0.0, 22.0));
            zoom_painter.tag(at, "Dots show what comes next", colours(ui.ctx()).faint_ink, false);
        }
        self.tools.handle(&response, &painter, &lens, session, requests);
        self.camera.steer(&response, size, self.tools.leaves_drags());
        // Paints over the corners, since a clip cannot be round.
        painter.rect_stroke(rect, 12.0, Stroke::new(8.0, colours(ui.ctx()).panel), StrokeKind::Outside);
        self.tools.bar(ui, rect, view.settings.shows(Panel::Tools), requests);
        self.buttons(ui, rect, size);
        size_button(ui, rect, view.emphasis, requests);
        let top_row = rect.with_max_y(rect.top() + 48.0);
        let banners = [status::show(ui, rect, session, requests), offer::show(ui, rect, view, requests)];
        let pet =
            session.body().map(|body| lens.to_screen(view.pose(body).0)).filter(|at| rect.contains(*at));
        StageLayout {
            rect,
            pet: pet.map(|at| Rect::from_center_size(at, Vec2::splat(lens.pet_radius() * 2.9))),
            kept_clear: banners.into_iter().flatten().chain([top_row]).collect(),
        }
    }

    /// Keeps the selected pet in view again, after the learner has panned away.
    pub fn follow_pet(&mut self) {
        self.camera.is_following = true;
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, extent: Extent) {
        let (icon, label) = match self.camera.is_close_on_pet(rect, extent) {
            false => (icons::CROSSHAIR, "Follow the pet"),
            true => (icons::CORNERS_OUT, "Show the whole world"),
        };
        let corner = Rect::from_min_size(rect.right_top() + vec2(-36.0, 8.0), Vec2::splat(28.0));
        if ui.place(corner, Pill::round(icon, label)).clicked() {
            self.camera.toggle_close_up(rect, extent);
        }
    }
}

fn size_button(ui: &mut Ui, stage: Rect, emphasis: Emphasis, requests: &mut Requests) {
    let button = match emphasis {
        Emphasis::Brain => Pill::round(icons::CARET_DOUBLE_LEFT, "Make the world big"),
        Emphasis::World => Pill::round(icons::BRAIN, "Show the brain again").strong(true),
    };
    let place = Rect::from_min_size(stage.right_top() + vec2(-36.0, 39.0), Vec2::splat(28.0));
    if ui.place(place, button).clicked() {
        requests.push(Command::ToggleBigWorld);
    }
}

/// Endless ground needs marks of its own, or a pet that the view follows would seem to stand still.
fn paint_tufts(painter: &Painter, lens: &Lens) {
    const SQUARES_APART: f64 = 4.0;
    let (centre, range) = lens.ground_in_view();
    let stroke = Stroke::new(
        1.2,
        colours(painter.ctx()).beyond_wall.lerp_to_gamma(colours(painter.ctx()).faint_ink, 0.15),
    );
    let cells = (centre * SQUARES_APART.recip()).square().block((range / SQUARES_APART).ceil() as i32 + 1);
    for cell in cells.take_while(|_| lens.scale >= 5.0) {
        let dice = Digest::new().with(cell.column as u64).with(cell.row as u64);
        let within = Point::new(dice.fraction() - 0.5, dice.with(1).fraction() - 0.5);
        let at = lens.to_screen((cell.centre() + within) * SQUARES_APART);
        painter.line(vec![at + vec2(-3.0, -4.0), at, at + vec2(3.0, -5.0)], stroke);
    }
}

fn paint_ground(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    let (colours, world) = (colours(painter.ctx()), session.world());
    let ground = world.ground();
    let walled = ground.walled().map_or(lens.rect, |size| {
        Rect::from_two_pos(
            lens.to_screen(Point::default()),
            lens.to_screen(Point::new(size.columns.into(), size.rows.into())),
        )
    });
    painter.rect_filled(lens.rect, 0.0, colours.beyond_wall);
    painter.rect_filled(walled.intersect(lens.rect), 0.0, colours.grass);
    if let Some(body) = session.body().filter(|body| body.is_alive()) {
        paint_view(&painter.with_clip_rect(walled), lens, view, body);
    }
    if ground.walled().is_none() {
        paint_tufts(painter, lens);
    }
    if lens.scale < specks::LEAST_SCALE_FOR_SHAPES {
        return specks::paint(painter, lens, view);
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
    for square in ground
        .rocks_near(centre, range)
        .into_iter()
        .filter(|square| is_in_view(&lens.to_screen(square.centre())))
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
        .into_iter()
        .filter(|tree| is_in_view(&lens.to_screen(tree.square.centre())))
        .collect();
    trees.sort_by_key(|tree| tree.square);
    trees.into_iter().for_each(|tree| {
        sprites::tree(painter, lens.to_screen(tree.square.centre()), (lens.scale * 0.72).max(4.5), tree.meals)
    });
}

/// The ground that the selected pet can see.
fn paint_view(painter: &Painter, lens: &Lens, view: &View, body: &Body) {
    let (session, (at, facing)) = (view.session, view.pose(body));
    const SLICES: u32 = 72;
    let (rules, centre, colour) = (session.world().rules(), lens.to_screen(at), colours(painter.ctx()).sight);
    let view = if rules.land.has_facing() { (rules.view as f32).to_radians() } else { std::f32::consts::TAU };
    let mut fan = Mesh::default();
    for (start, width, range) in [
        (facing - view / 2.0, view, session.world().senses(body).sight().max(rules.reach)),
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
    view.background.look_ahead.iter().for_each(|ahead| futures::paint_look_ahead(painter, lens, ahead));
    let ghost =
        view.background.ghost.at(session.world().tick()).and_then(|state| state.world().body(session.pet));
    // Until the two futures part, the ghost would only be hidden under the pet.
    if let Some(body) =
        ghost.filter(|ghost| session.body().is_none_or(|own| (own.at, own.death) != (ghost.at, ghost.death)))
    {
        futures::paint_ghost(painter, lens, body, Sprite::of(session.brain()));
    }
}
