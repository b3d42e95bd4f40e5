//! The pets in motion, with a gait for each cue.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::camera::Lens;
use super::effects::{self, out_and_back};
use super::specks::LEAST_SCALE_FOR_SHAPES;
use super::{View, marks};
use crate::app::common::pet_names::pet_name;
use crate::app::common::pet_sprite::Sprite;
use crate::app::common::sprites;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, icons};
use crate::brain::Cue;
use crate::language::{localised, tr};
use crate::sim::Species;
use crate::world::{Action, Body, Death, Diet, World};

/// With more pets than this in view, their bubbles would hide the world.
const MOST_BUBBLES: usize = 60;
/// The same for their names.
const MOST_NAMES: usize = 6;
/// In a crowd, a pet that is smaller than this is drawn in a few shapes.
const LEAST_RADIUS_FOR_A_FACE: f32 = 7.5;
/// The size of a newborn, where a grown pet's is 1.
const NEWBORN_SIZE: f32 = 0.55;
/// A few hunters must stand out among many grazers.
const HUNTER_SIZE: f32 = 1.3;

/// Where pets come and go, the dead would soon litter the ground.
pub fn lies_where_it_died(body: &Body, world: &World) -> bool {
    !world.has_turnover() && matches!(body.death, Some(Death::Starved | Death::Killed | Death::Old))
}

pub fn is_shown(body: &Body, session: &Session) -> bool {
    let is_mourned = body.id == session.pet && body.death != Some(Death::Removed);
    body.is_alive() || is_mourned || lies_where_it_died(body, session.world())
}

pub fn paint(painter: &Painter, lens: &Lens, view: &View) {
    let session = view.session;
    let mut bodies: Vec<&Body> = session.world().bodies().iter().collect();
    bodies.retain(|body| {
        (is_shown(body, session) || view.player.dying(body, session.world().tick()).is_some())
            && (lens.scale >= LEAST_SCALE_FOR_SHAPES || body.id == session.pet)
            && lens.rect.expand(lens.scale * 2.0 + 20.0).contains(lens.to_screen(body.at))
    });
    bodies.sort_by_key(|body| {
        (body.is_alive(), body.id == session.pet, session.world().build_of(body).eats.has_pets())
    });
    let mut actors: Vec<Actor> = bodies.into_iter().map(|body| Actor::new(body, lens, view)).collect();
    if session.world().is_crowded() {
        fan_out(&mut actors, lens);
    }
    let mut glows = Mesh::default();
    for actor in actors.iter().filter(|actor| actor.glow > 0.0) {
        sprites::add_glow(
            &mut glows,
            actor.at,
            actor.radius * if actor.is_tiny { 1.0 } else { 0.85 },
            actor.glow,
        );
    }
    painter.add(glows);
    for actor in &actors {
        actor.paint(painter, lens, view);
    }
    for actor in &actors {
        effects::paint(painter, lens, view, actor);
    }
    if actors.len() <= MOST_BUBBLES && !session.world().is_crowded() {
        for actor in actors.iter().filter(|actor| actor.body.id != session.pet) {
            actor.paint_cue(painter);
        }
    }
    // A pet that is alone in its world needs no telling apart, and a wire's figures need the room.
    let is_match = session.workspace.now().revision().species.get(1).is_some_and(Species::is_guest);
    let most_names = if is_match { MOST_BUBBLES } else { MOST_NAMES };
    if actors.len() <= most_names && session.world().bodies().len() > 1 && view.marked.is_none() {
        let mut taken: Vec<Rect> =
            actors.iter().map(|actor| Rect::from_pos(actor.at).expand(actor.radius)).collect();
        for body in actors.iter().rev().map(|actor| actor.body) {
            let at = lens.pet_area(view.pose(body).0).center_bottom() + vec2(0.0, 11.0);
            // In a match, what matters is whose pet it is.
            let name = match is_match {
                true => localised(&session.workspace.now().species_of(body).brain().name).into_owned(),
                false => pet_name(session.workspace.now(), body.id),
            };
            let name = if body.is_alive() { name } else { tr!("{name} died", name) };
            if lens.rect.contains(at) {
                marks::label(painter, lens.rect, at, &name, colours(painter.ctx()).ink, &mut taken);
            }
        }
    }
}

/// A baby is born on its parent's spot, and may keep step with it for life. Those that share a spot are drawn
/// round it like the seeds of a sunflower, with the uppermost in the middle.
fn fan_out(actors: &mut [Actor], lens: &Lens) {
    const GOLDEN_ANGLE: f32 = 2.4;
    let mut sharers: HashMap<[u64; 2], u16> = HashMap::new();
    for actor in actors.iter_mut().rev().filter(|actor| actor.body.is_alive()) {
        let before = sharers.entry([actor.body.at.x, actor.body.at.y].map(f64::to_bits)).or_default();
        let place = f32::from(*before);
        actor.at += Vec2::angled(place * GOLDEN_ANGLE) * lens.pet_radius() * 1.4 * place.sqrt();
        *before = before.saturating_add(1);
    }
}

/// A baby grows until it is old enough to breed.
fn size(body: &Body, world: &World) -> f32 {
    let grown = if world.build_of(body).eats == Diet::Plants { 1.0 } else { HUNTER_SIZE };
    let growth = body.family.parent.map_or(1.0, |_| body.age() as f64 / world.rules().birth_gap.max(10.0));
    grown * egui::lerp(NEWBORN_SIZE..=1.0, growth.min(1.0) as f32)
}

/// One pet, as it is drawn on this frame.
pub struct Actor<'a> {
    pub body: &'a Body,
    sprite: Sprite,
    pub at: Pos2,
    pub radius: f32,
    is_tiny: bool,
    /// From 0 to 1.
    glow: f32,
    /// The way that it faces, without the sway of its gait.
    way: Vec2,
    /// How far through its last action it is, unless that is over.
    pub progress: Option<f32>,
}

impl<'a> Actor<'a> {
    fn new(body: &'a Body, lens: &Lens, view: &View) -> Self {
        let (now, world) = (view.session.workspace.now(), view.session.world());
        let (at, facing) = view.pose(body);
        let gauge = |amount: f64| if body.is_alive() { (amount / Body::GAUGE_MAX) as f32 } else { 0.0 };
        let way = Vec2::angled(facing);
        let is_tiny = world.is_crowded() && lens.pet_radius() < LEAST_RADIUS_FOR_A_FACE;
        let has_mood = body.is_alive() && !is_tiny;
        let glow = view.glow_of(body);
        let sprite = Sprite {
            facing,
            cue: has_mood.then(|| now.cue(body.id)).flatten(),
            // Paleness would be taken for the colour of a histogram's bar.
            hunger: if is_tiny { 0.0 } else { gauge(body.hunger) },
            fear: if has_mood { gauge(world.senses(body).fear()) } else { 0.0 },
            injury: gauge(body.injury),
            deadness: if body.is_alive() { 0.0 } else { 1.0 },
            colour: view
                .colour_of(body)
                .lerp_to_gamma(sprites::GLOW, if is_tiny { 0.85 * glow } else { 0.0 }),
            ..Sprite::of(now.species_of(body).brain())
        };
        let progress = view.player.progress(world.tick()).filter(|_| body.is_alive());
        let radius = lens.pet_radius() * size(body, world);
        let mut actor = Self { body, sprite, at: lens.to_screen(at), radius, is_tiny, glow, way, progress };
        if let Some(progress) = progress {
            actor.act(progress, lens, world.tick().is_multiple_of(2));
        }
        if let Some(dying) = view.player.dying(body, world.tick()) {
            actor.sprite.deadness = (dying * 2.0).clamp(0.01, 1.0);
        }
        actor
    }

    pub fn is_tiny(&self) -> bool {
        self.is_tiny
    }

    fn act(&mut self, progress: f32, lens: &Lens, is_left_foot: bool) {
        let there_and_back = out_and_back(progress);
        match self.body.last_action {
            Some(Action::Step(_)) => {
                self.walk(progress, if is_left_foot { there_and_back } else { -there_and_back })
            }
            Some(action) => {
                let way = action
                    .target()
                    .map_or(Vec2::ZERO, |target| (lens.to_screen(target) - self.at).normalized());
                let lunge = if matches!(action, Action::Attack(..) | Action::Catch(..)) { 1.1 } else { 0.5 };
                self.at += way * self.radius * lunge * there_and_back;
            }
            None => {}
        }
        if self.sprite.cue == Some(Cue::Frightened) {
            self.at +=
                Vec2::angled(self.sprite.facing).rot90() * (progress * TAU * 2.0).sin() * self.radius * 0.16;
        }
    }

    /// `swing` goes out and back once a step, to each side in turn.
    fn walk(&mut self, progress: f32, swing: f32) {
        let (stride, sway, bounce) = match self.sprite.cue {
            Some(Cue::Hungry) => (0.5, 0.3, 0.0),
            Some(Cue::Frightened | Cue::Busy) => {
                ((progress * TAU * 2.0).sin() / swing.abs().max(0.3), 0.0, 0.0)
            }
            Some(Cue::Brave) => (1.3, 0.0, 0.22),
            Some(Cue::Curious) => (1.0, 0.45, 0.06),
            Some(Cue::Content) => (0.8, 0.1, 0.12),
            None => (1.0, 0.0, 0.0),
        };
        // A hurt pet limps on one side, and a starving one hardly lifts its feet.
        let limp = self.sprite.injury * swing.max(0.0) * 0.7;
        self.sprite.stride = stride * swing * (1.0 - 0.6 * self.sprite.hunger);
        self.sprite.facing += sway * swing + limp;
        self.at.y -= self.radius * (0.1 + bounce) * swing.abs();
    }

    fn paint(&self, painter: &Painter, lens: &Lens, view: &View) {
        if self.body.id == view.session.pet {
            self.paint_ring(painter, lens, view);
        }
        // A pet that is caught vanishes in a puff, and others that will not be left lying fade away.
        let fading = view
            .player
            .dying(self.body, view.session.world().tick())
            .filter(|_| !is_shown(self.body, view.session));
        let radius = self.radius * (1.0 - fading.unwrap_or(0.0));
        match self.body.death {
            Some(Death::Eaten) => return,
            _ if self.is_tiny => self.sprite.paint_tiny(painter, self.at, radius.max(0.5)),
            _ => self.sprite.paint(painter, self.at, radius),
        }
        let on_head = self.at + if self.is_tiny { self.way * 1.5 } else { vec2(0.0, -1.2) } * self.radius;
        let (at, size) = match (self.body.last_action, self.progress) {
            (Some(Action::Lift(square)), Some(along)) if self.body.carrying => {
                (lens.to_screen(square.centre()).lerp(on_head, along), 1.0 + out_and_back(along) * 0.5)
            }
            _ if self.body.carrying => (on_head, 1.0),
            _ => return,
        };
        sprites::rock(painter, at, self.radius * if self.is_tiny { 0.8 } else { 0.6 } * size, 0);
    }

    /// Marks the selected pet, with a pointer for its front in a world where pets have one.
    fn paint_ring(&self, painter: &Painter, lens: &Lens, view: &View) {
        let area = lens.pet_area(view.pose(self.body).0);
        let (centre, radius, colour) = (area.center(), area.width() / 2.0, Color32::from_white_alpha(215));
        if self.is_tiny {
            painter.circle_stroke(centre, radius + 5.0, Stroke::new(5.0, colour));
            painter.circle_stroke(centre, radius + 5.0, Stroke::new(2.5, colours(painter.ctx()).selection));
            return;
        }
        painter.circle(centre, radius, Color32::from_white_alpha(30), Stroke::new(2.0, colour));
        if view.session.world().rules().land.has_facing() && self.body.is_alive() {
            let (base, size) = (centre + self.way * radius, radius * 0.24);
            let corners = [self.way * 1.3, -self.way.rot90(), self.way.rot90()].map(|it| base + it * size);
            painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
        }
    }

    /// A picture, for the cues that matter most.
    fn paint_cue(&self, painter: &Painter) {
        let (Some(cue), colours) = (self.sprite.cue, colours(painter.ctx())) else { return };
        let (icon, colour) = match cue {
            Cue::Hungry => (icons::FORK_KNIFE, colours.lit),
            Cue::Frightened => (icons::DROP, colours.selection),
            Cue::Brave => (icons::HAND_FIST, colours.problem),
            Cue::Busy | Cue::Curious | Cue::Content => return,
        };
        let at = self.at + vec2(1.1, -1.2) * (self.radius + 3.0);
        painter.circle(at, 9.0, colours.panel, Stroke::new(1.0, colour));
        painter.text(at, Align2::CENTER_CENTER, icon, fonts::solid_icon(12.0), colour);
    }
}
