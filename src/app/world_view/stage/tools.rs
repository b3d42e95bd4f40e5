//! What the pointer does in the world: look and follow, or place, move and remove things.

use std::sync::Arc;

use egui::{CursorIcon, Painter, PointerButton, Pos2, Response, Stroke};

use super::camera::Lens;
use super::{arena, pets, things};
use crate::app::common::item_words::item_name;
use crate::app::common::pet_sprite::Sprite;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::brain::Brain;
use crate::explain::Followed;
use crate::world::{Paint, Point, SpeciesId, Square, Stencil, Thing, Tweak, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Look,
    Move,
    Tree,
    Rock,
    Pet(Newcomer),
    Erase,
    Draw(Paint, Stencil),
}

impl Tool {
    /// What a drag with it draws.
    pub fn drawing(&self) -> Option<(Paint, Stencil)> {
        match self {
            Self::Tree => Some((Paint::Tree, Stencil::Brush)),
            Self::Rock => Some((Paint::Rock, Stencil::Brush)),
            Self::Erase => Some((Paint::Bare, Stencil::Brush)),
            Self::Draw(paint, stencil) => Some((*paint, *stencil)),
            Self::Look | Self::Move | Self::Pet(_) => None,
        }
    }
}

/// A pet that is about to be placed.
#[derive(Clone, Debug, PartialEq)]
pub enum Newcomer {
    Of(SpeciesId),
    /// Its species comes into the world with it.
    FirstOf(Arc<Brain>),
}

#[derive(Default)]
pub struct Tools {
    held: Option<Thing>,
    stroke: Option<arena::Stroke>,
}

/// The pet, tree or rock that is nearest to the pointer, if any is near.
fn thing_at(world: &World, lens: &Lens, pointer: Pos2) -> Option<Thing> {
    /// From the middle of a tree's square to the middle of its picture.
    const CROWN: Point = Point::new(0.0, -0.3);
    let (at, ground) = (lens.to_ground(pointer), world.ground());
    let reach = f64::from((lens.scale * 0.8).max(10.0) / lens.scale);
    let pets = world
        .bodies()
        .iter()
        .filter(|body| body.is_alive() || pets::lies_where_it_died(body, world))
        .map(Thing::pet);
    let things = pets
        .chain(ground.trees_near(at, reach + CROWN.length()).into_iter().map(Thing::Tree))
        .chain(ground.rocks_near(at, reach).into_iter().map(Thing::Rock));
    let distance = |thing: &Thing| match thing {
        // Pets move, so they are given a bigger target.
        Thing::Pet { .. } => thing.at().distance(at) * 0.6,
        Thing::Tree(_) => (thing.at() + CROWN).distance(at),
        Thing::Rock(_) | Thing::Spot(_) | Thing::Grass(_) | Thing::Wall(_) => thing.at().distance(at),
    };
    things.filter(|thing| distance(thing) <= reach).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

impl Tools {
    /// Whether a drag is carrying or drawing something, so that the view must hold still.
    pub fn is_in_use(&self) -> bool {
        self.held.is_some() || self.stroke.is_some()
    }

    pub fn handle(
        &mut self,
        response: &Response,
        painter: &Painter,
        lens: &Lens,
        tool: Tool,
        session: &Session,
        requests: &mut Requests,
    ) {
        let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else {
            *self = Self::default();
            return;
        };
        let (world, at) = (session.world(), lens.to_ground(pointer));
        let origin = response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
        if response.drag_started_by(PointerButton::Primary) {
            self.held = thing_at(world, lens, origin).filter(|thing| match tool {
                Tool::Move => true,
                Tool::Look | Tool::Pet(_) => matches!(thing, Thing::Pet { .. }),
                Tool::Tree | Tool::Rock | Tool::Erase | Tool::Draw(..) => false,
            });
        }
        let thing = thing_at(world, lens, pointer);
        self.show_what_would_happen(response, painter, lens, &tool, session, pointer);
        let request = match self.held.take_if(|_| !response.dragged()) {
            Some(held) => moved(held, at).map(Request::Tweak),
            None if response.secondary_clicked() => thing.map(follow),
            None if response.clicked() => clicked(&tool, world, thing, at.square()),
            None => None,
        };
        if let Some(request) = request {
            requests.push(request);
        }
        let draw = |drawing| arena::draw(self.stroke, drawing, response, lens, world, pointer, requests);
        self.stroke = tool.drawing().and_then(draw);
    }

    /// A faint copy of what would be put down, or the name of what would be picked.
    fn show_what_would_happen(
        &self,
        response: &Response,
        painter: &Painter,
        lens: &Lens,
        tool: &Tool,
        session: &Session,
        pointer: Pos2,
    ) {
        let (now, square) = (session.workspace.now(), lens.to_ground(pointer).square());
        let mut faint = painter.clone();
        faint.set_opacity(0.55);
        let paint_pet = |brain: &Brain, at: Pos2| Sprite::of(brain).paint(&faint, at, lens.pet_radius());
        let on_square = lens.to_screen(square.centre());
        if let Some(held) = self.held {
            let line = Stroke::new(1.5, colours(painter.ctx()).selection);
            painter.line_segment([lens.to_screen(held.at()), pointer], line);
            response.ctx.set_cursor_icon(CursorIcon::Grabbing);
        }
        match (self.held, tool) {
            (Some(Thing::Pet { id, .. }), _) => {
                if let Some(body) = now.world().body(id) {
                    paint_pet(now.species_of(body).brain(), pointer);
                }
            }
            (Some(Thing::Tree(tree)), _) => things::paint_tree(&faint, lens, square, tree.meals),
            (Some(_), _) => things::paint_rock(&faint, lens, square),
            (None, Tool::Draw(paint, stencil)) => {
                arena::paint_preview(painter, lens, now.world(), (*paint, *stencil), self.stroke, pointer)
            }
            (None, Tool::Look | Tool::Move | Tool::Erase) => {
                if let Some(thing) = thing_at(now.world(), lens, pointer) {
                    response.ctx.set_cursor_icon(CursorIcon::PointingHand);
                    response.clone().on_hover_text_at_pointer(item_name(now, session.pet, thing.into()));
                }
            }
            _ if !now.world().is_vacant(square) => {}
            (None, Tool::Tree) => things::paint_tree(&faint, lens, square, now.world().rules().tree_meals),
            (None, Tool::Rock) => things::paint_rock(&faint, lens, square),
            (None, Tool::Pet(Newcomer::Of(id))) => paint_pet(now.revision().species[id.0].brain(), on_square),
            (None, Tool::Pet(Newcomer::FirstOf(brain))) => paint_pet(brain, on_square),
        }
    }
}

fn clicked(tool: &Tool, world: &World, thing: Option<Thing>, square: Square) -> Option<Request> {
    Some(Request::Tweak(match (tool, thing) {
        (Tool::Tree, _) => Tweak::PutTree { on: square, meals: world.rules().tree_meals },
        (Tool::Rock, _) => Tweak::PutRock(square),
        (Tool::Pet(Newcomer::Of(species)), _) => Tweak::AddPet(square, *species),
        (Tool::Pet(Newcomer::FirstOf(brain)), _) => return Some(Request::LetIn(Arc::clone(brain), square)),
        (Tool::Erase, Some(Thing::Pet { id, .. })) => Tweak::RemovePet(id),
        (Tool::Erase, Some(thing)) => Tweak::Clear(thing.at().square()),
        (Tool::Erase, None) => return Some(Request::Paint(Paint::Bare, [square].into())),
        (Tool::Draw(paint, stencil), _) => {
            let square = world.ground().nearest_square_to(square);
            return Some(Request::Paint(*paint, stencil.squares(world, *paint, square, square)));
        }
        (Tool::Look | Tool::Move, Some(Thing::Pet { id, .. })) => return Some(Request::SelectPet(id)),
        (Tool::Look | Tool::Move, thing) => return thing.map(follow),
    }))
}

fn follow(thing: Thing) -> Request {
    Request::Follow(Some(Followed(thing.into())))
}

fn moved(thing: Thing, to: Point) -> Option<Tweak> {
    match thing {
        Thing::Pet { id, .. } => Some(Tweak::MovePet(id, to)),
        _ => Some(thing.at().square())
            .filter(|from| *from != to.square())
            .map(|from| Tweak::Move { from, to: to.square() }),
    }
}
