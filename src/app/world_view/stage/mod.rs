//! The view of the world.

mod arena;
mod banners;
mod camera;
mod cells;
mod effects;
mod futures;
mod marks;
mod offer;
mod pasture;
mod pets;
pub mod printing;
mod scenery;
mod scent;
mod sight;
mod specks;
pub mod status;
mod things;
mod tools;
mod toys;
mod trail;

use egui::accesskit::Role;
use egui::{Color32, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::chip::Chip;
use crate::app::common::pet_colours::pet_colour;
use crate::app::state::background::Background;
use crate::app::state::command::Command;
use crate::app::state::page::Emphasis;
use crate::app::state::player::Player;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{chart, icons, widgets};
use crate::language::tr;
use crate::nodes::Slot;
use crate::world::{Body, Point, Scenery};
use banners::Banners;
use camera::{Camera, Extent, Lens};
use tools::Tools;
use toys::Toys;
use trail::Trail;

/// Between the edge of the stage and the controls that lie on it.
const MARGIN: f32 = 8.0;
/// In a crowd, the bubble has to cover someone.
const MOST_PETS_AVOIDED: usize = 30;

/// What the stage is given for one frame.
pub struct View<'a> {
    pub session: &'a Session,
    pub player: &'a Player,
    pub background: &'a Background,

    pub emphasis: Emphasis,
    pub is_in_a_lesson: bool,
    /// The wire whose things or steps are pointed out.
    pub marked: Option<Slot>,
}

impl View<'_> {
    fn pose(&self, body: &Body) -> (Point, f32) {
        self.player.pose(body, self.session.world().tick())
    }

    fn scenery(&self) -> Scenery {
        self.session.workspace.now().revision().world.scenery
    }

    /// From 0 to 1.
    fn glow_of(&self, body: &Body) -> f32 {
        (self.player.shutter.glow(body.id) / Body::GAUGE_MAX) as f32
    }

    /// Its own colour, unless a histogram gives it another.
    fn colour_of(&self, body: &Body) -> Color32 {
        let shade = self
            .background
            .graphing
            .colouring()
            .and_then(|(_, live)| self.player.shutter.shade(body.id).or_else(|| live.shade_of(body.id)));
        shade.map_or_else(|| pet_colour(self.session.workspace.now().species_of(body).brain()), chart::ramp)
    }
}

/// Where things came to be on the screen, for whatever is laid over the stage.
pub struct StageLayout {
    pub rect: Rect,
    /// The selected pet, if it is in view.
    pub pet: Option<Rect>,
    /// The toys, buttons and banners, which nothing should cover.
    pub kept_clear: Vec<Rect>,
    /// The other pets in view, which are better not covered.
    pub company: Vec<Rect>,
}

#[derive(Default)]
pub struct Stage {
    camera: Camera,
    toys: Toys,
    tools: Tools,
    trail: Trail,
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, view: &View, requests: &mut Requests) -> StageLayout {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(60.0)), Sense::click_and_drag());
        let (response, session) =
            (widgets::labelled_as(Role::Image, response, tr!("The world")), view.session);
        let extent = Extent::of(session.workspace.now()).under_tray(self.toys.depth_of_drawing_tray());
        let pet_at = session.body().map(|body| view.pose(body).0);
        let lens = self.camera.lens(rect, extent, pet_at.filter(|_| !self.tools.is_in_use()));
        let painter = ui.painter_at(rect);
        self.paint(&painter, &lens, view);
        self.tools.handle(&response, &painter, &lens, self.toys.in_hand(session), session, requests);
        if response.clicked() {
            self.toys.fold_tray();
        }
        self.camera.steer(&response, extent, !self.tools.is_in_use());
        // Paints over the corners, since a clip cannot be round.
        painter.rect_stroke(rect, 14.0, Stroke::new(8.0, colours(ui.ctx()).panel), StrokeKind::Outside);

        let inside = rect.shrink(MARGIN);
        let beside_buttons = inside.with_max_x(inside.right() - Chip::HEIGHT - MARGIN);
        let mut kept_clear = self.toys.show(ui, inside, beside_buttons.width(), view, requests);
        kept_clear.push(size_button(ui, inside, view.emphasis, requests));
        kept_clear.push(self.camera_button(ui, rect, extent));
        let mut banners = Banners::new(ui, beside_buttons);
        offer::show(&mut banners, view, requests);
        status::show(&mut banners, session, requests);
        futures::explain_dots(&mut banners, view);
        scent::show_key(&mut banners, view);
        kept_clear.extend(banners.into_areas());
        // Its bubble would hide the squares that are being drawn on.
        let pet_at = pet_at.filter(|_| self.toys.depth_of_drawing_tray().is_none());
        let pet = pet_at.map(|at| lens.pet_area(at)).filter(|area| rect.contains(area.center()));
        let others = session.world().living().filter(|body| body.id != session.pet);
        let company = others.map(|body| lens.pet_area(body.at)).filter(|area| rect.intersects(*area));
        StageLayout { rect, pet, kept_clear, company: company.take(MOST_PETS_AVOIDED).collect() }
    }

    /// Keeps the selected pet in view again, after the learner has panned away.
    pub fn follow_pet(&mut self) {
        self.camera.is_following = true;
    }

    /// From the ground up. The pets come after all that could hide them.
    fn paint(&mut self, painter: &Painter, lens: &Lens, view: &View) {
        let (session, world) = (view.session, view.session.world());
        scenery::paint_ground(painter, lens, view);
        scent::paint(painter, lens, view);
        if let Some(body) = session.body().filter(|body| body.is_alive()) {
            sight::paint(painter, lens, view, body);
            self.trail.note(body.id, world.tick(), body.at);
            self.trail.paint(painter, lens, view.pose(body).0, pet_colour(session.brain()));
        }
        scenery::paint_hedge(painter, lens, scenery::field(lens, world.ground()), view.scenery());
        things::paint_walls(painter, lens, world.ground());
        if self.toys.in_hand(session).drawing().is_some() {
            arena::paint_grid(painter, lens, world);
        }
        if lens.scale < specks::LEAST_SCALE_FOR_SHAPES {
            specks::paint(painter, lens, view);
        } else {
            things::paint(painter, lens, session);
        }
        offer::paint_loose(painter, lens, session);
        futures::paint(painter, lens, view);
        pets::paint(painter, lens, view);
        marks::paint(painter, lens, view);
    }

    /// Returns its area.
    fn camera_button(&mut self, ui: &mut Ui, stage: Rect, extent: Extent) -> Rect {
        let button = match self.camera.is_close_on_pet(stage, extent) {
            false => Chip::round(icons::MAGNIFYING_GLASS_PLUS, tr!("Follow the pet")),
            true => Chip::round(icons::MAGNIFYING_GLASS_MINUS, tr!("Show the whole world")),
        };
        let corner = stage.shrink(MARGIN).max;
        let area = Rect::from_min_max(corner - Vec2::splat(Chip::HEIGHT), corner);
        if ui.place(area, button.on_grass()).clicked() {
            self.camera.toggle_close_up(stage, extent);
        }
        area
    }
}

/// Returns its area.
fn size_button(ui: &mut Ui, room: Rect, emphasis: Emphasis, requests: &mut Requests) -> Rect {
    let button = match emphasis {
        Emphasis::Brain => Chip::round(icons::ARROWS_OUT, tr!("Make the world big")),
        Emphasis::World => Chip::round(icons::BRAIN, tr!("Show the brain again")).chosen(true),
        Emphasis::WorldAlone => Chip::round(icons::BRAIN, tr!("See its brain")),
    };
    let area = Rect::from_min_size(room.right_top() - vec2(Chip::HEIGHT, 0.0), Vec2::splat(Chip::HEIGHT));
    if ui.place(area, button.on_grass()).clicked() {
        requests.push(Command::ToggleBigWorld);
    }
    area
}
