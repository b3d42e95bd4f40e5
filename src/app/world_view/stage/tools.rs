//! What the pointer does in the world: look and follow, or place, move and remove things.

use egui::{CursorIcon, Painter, PointerButton, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::camera::Lens;
use crate::app::state::command::Command;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::state::settings::Panel;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::Pill;
use crate::explain::Followed;
use crate::world::{Death, Point, Square, Thing, Tweak, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Look,
    Follow,
    Move,
    Tree,
    Rock,
    Pet,
    Erase,
}

const TOOLS: [(Tool, &str, &str); 7] = [
    (Tool::Look, icons::CURSOR, "Choose a pet"),
    (Tool::Follow, icons::MAGNIFYING_GLASS, "Follow something through the brain"),
    (Tool::Move, icons::HAND_GRABBING, "Move things"),
    (Tool::Tree, icons::TREE, "Plant a tree"),
    (Tool::Rock, icons::HEXAGON, "Put a rock"),
    (Tool::Pet, icons::PAW_PRINT, "Add a pet"),
    (Tool::Erase, icons::ERASER, "Remove things"),
];

#[derive(Default)]
pub struct Tools {
    tool: Tool,
    held: Option<Thing>,
    /// The square that a stroke has reached.
    brush: Option<Square>,
}

/// The pet, tree or rock that is nearest to the pointer, if any is near.
fn thing_at(world: &World, lens: &Lens, pointer: Pos2) -> Option<Thing> {
    let (at, ground) = (lens.to_ground(pointer), world.ground());
    let reach = f64::from((lens.scale * 0.75).max(10.0) / lens.scale);
    let pets = world.bodies().iter().filter(|body| body.death != Some(Death::Removed)).map(Thing::pet);
    let things = pets
        .chain(ground.trees_near(at, reach).into_iter().map(Thing::Tree))
        .chain(ground.rocks_near(at, reach).into_iter().map(Thing::Rock));
    // Pets move, so they are given a bigger target.
    let distance =
        |thing: &Thing| thing.at().distance(at) * if matches!(thing, Thing::Pet { .. }) { 0.6 } else { 1.0 };
    things.filter(|thing| distance(thing) <= reach).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The squares after one and up to another, each beside the last, so that a wall has no gap at a corner.
fn stroke(from: Square, to: Square) -> impl Iterator<Item = Square> {
    const LONGEST: usize = 200;
    let (across, down) =
        (i64::from(to.column) - i64::from(from.column), i64::from(to.row) - i64::from(from.row));
    let off_the_line = move |square: &Square| {
        ((i64::from(square.column) - i64::from(from.column)) * down
            - (i64::from(square.row) - i64::from(from.row)) * across)
            .abs()
    };
    let next = move |square: &Square| {
        let steps = [
            square.offset(to.column.cmp(&square.column) as i32, 0),
            square.offset(0, to.row.cmp(&square.row) as i32),
        ];
        steps.into_iter().filter(|step| step != square).min_by_key(off_the_line)
    };
    std::iter::successors(Some(from), next).skip(1).take(LONGEST)
}

impl Tools {
    /// Whether a drag should pan the view.
    pub fn leaves_drags(&self) -> bool {
        matches!(self.tool, Tool::Look | Tool::Follow | Tool::Pet)
            || (self.tool == Tool::Move && self.held.is_none())
    }

    pub fn bar(&mut self, ui: &mut Ui, stage: Rect, is_open: bool, requests: &mut Requests) {
        const PITCH: f32 = 31.0;
        // In a short view they go on in a second column.
        let rows = (((stage.height() - 10.0) / PITCH) as usize).max(1);
        let place = |index: usize| {
            let cell = vec2((index / rows) as f32, (index % rows) as f32);
            Rect::from_min_size(stage.min + Vec2::splat(8.0) + cell * PITCH, Vec2::splat(28.0))
        };
        let toggle = if is_open {
            Pill::round(icons::X, "Put the tools away")
        } else {
            Pill::round(icons::PENCIL_SIMPLE, "Change the world")
        };
        if ui.place(place(0), toggle).clicked() {
            requests.push(Command::Toggle(Panel::Tools));
        }
        if !is_open {
            self.tool = Tool::Look;
            return;
        }
        for (index, (tool, icon, label)) in TOOLS.into_iter().enumerate() {
            if ui.place(place(index + 1), Pill::round(icon, label).strong(tool == self.tool)).clicked() {
                self.tool = tool;
            }
        }
        if ui
            .place(place(TOOLS.len() + 1), Pill::round(icons::SLIDERS_HORIZONTAL, "Rules of the world"))
            .clicked()
        {
            requests.push(Command::Toggle(Panel::Rules));
        }
    }

    pub fn handle(
        &mut self,
        response: &Response,
        painter: &Painter,
        lens: &Lens,
        session: &Session,
        requests: &mut Requests,
    ) {
        let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()) else { return };
        let (world, at) = (session.world(), lens.to_ground(pointer));
        let thing = thing_at(world, lens, pointer);
        if response.drag_started_by(PointerButton::Primary) && self.tool == Tool::Move {
            self.held = response
                .ctx
                .input(|input| input.pointer.press_origin())
                .and_then(|origin| thing_at(world, lens, origin));
        }
        let is_placing = matches!(self.tool, Tool::Tree | Tool::Rock | Tool::Pet) || self.held.is_some();
        if is_placing {
            let square =
                Rect::from_center_size(lens.to_screen(at.square().centre()), Vec2::splat(lens.scale));
            painter.rect_stroke(
                square,
                2.0,
                Stroke::new(2.0, colours(painter.ctx()).selection),
                StrokeKind::Outside,
            );
        } else if thing.is_some() {
            response.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        if let Some(held) = self.held {
            painter.line_segment(
                [lens.to_screen(held.at()), pointer],
                Stroke::new(1.5, colours(painter.ctx()).selection),
            );
        }
        let request = match self.held.take_if(|_| !response.dragged()) {
            Some(held) => moved(held, at).map(Request::Tweak),
            None if response.secondary_clicked() => thing.map(follow),
            None if response.clicked() => self.clicked(session, thing, at),
            None => None,
        };
        request.into_iter().for_each(|request| requests.push(request));
        if response.dragged_by(PointerButton::Primary)
            && matches!(self.tool, Tool::Tree | Tool::Rock | Tool::Erase)
        {
            let origin =
                response.ctx.input(|input| input.pointer.press_origin()).map_or(at, |it| lens.to_ground(it));
            self.paint(session, origin.square(), at.square(), requests);
        } else {
            self.brush = None;
        }
    }

    /// A drag says nothing about the squares that it cannot use.
    fn paint(&mut self, session: &Session, origin: Square, pointer: Square, requests: &mut Requests) {
        let (world, last) = (session.world(), self.brush.replace(pointer));
        let squares =
            last.is_none().then_some(origin).into_iter().chain(stroke(last.unwrap_or(origin), pointer));
        for square in squares {
            let request = match self.tool {
                Tool::Erase => (world.ground().has_rock(square) || world.ground().tree_on(square).is_some())
                    .then_some(Request::Tweak(Tweak::Clear(square))),
                _ => self.clicked(session, None, square.centre()).filter(|_| world.is_vacant(square)),
            };
            request.into_iter().for_each(|request| requests.push(request));
        }
    }

    fn clicked(&self, session: &Session, thing: Option<Thing>, at: Point) -> Option<Request> {
        Some(Request::Tweak(match (self.tool, thing) {
            (Tool::Tree, _) => Tweak::PutTree { on: at.square(), meals: session.world().rules().tree_meals },
            (Tool::Rock, _) => Tweak::PutRock(at.square()),
            (Tool::Pet, _) => Tweak::AddPet(at.square(), session.workspace.edited()),
            (Tool::Erase, Some(Thing::Pet { id, .. })) => Tweak::RemovePet(id),
            (Tool::Erase, thing) => Tweak::Clear(thing?.at().square()),
            (Tool::Look | Tool::Move, Some(Thing::Pet { id, .. })) => return Some(Request::SelectPet(id)),
            (Tool::Look | Tool::Follow | Tool::Move, thing) => return thing.map(follow),
        }))
    }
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
