//! Points out a wire's items in the world: rings round things, a compass rose for steps, and the squares that a nose read.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::camera::Lens;
use super::{View, things};
use crate::app::common::item_words::item_name;
use crate::app::common::value_view;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::explain::Followed;
use crate::nodes::{Gist, Slot};
use crate::text::short_number;
use crate::value::{Item, Value};
use crate::world::{Action, Body, Point, Square, Thing};

/// The length of the spoke for a step of weight 1.
const ROSE_RADIUS: f32 = 52.0;

pub fn paint(painter: &Painter, lens: &Lens, view: &View) {
    if let Some((slot, body)) = view.marked.zip(view.session.body()) {
        paint_sniffs(painter, lens, view.session, slot, body);
        paint_wire(painter, lens, view.session, slot, view.pose(body).0);
    }
    if let Some(item) = view.session.followed {
        paint_followed(painter, lens, view.session, item);
    }
}

/// The centre and the radius of a ring round an item that is at this place.
fn ring(lens: &Lens, item: Item, at: Point) -> (Pos2, f32) {
    match item {
        Item::Thing(Thing::Tree(_)) | Item::Action(Action::Eat(..)) => {
            things::ring_round_tree(lens, at.square())
        }
        Item::Thing(Thing::Pet { .. })
        | Item::Action(Action::Attack(..) | Action::Catch(..) | Action::Breed(..)) => {
            (lens.to_screen(at), lens.pet_area(at).width() / 2.0 + 2.0)
        }
        _ => (lens.to_screen(at), lens.scale * 0.6 + 3.0),
    }
}

fn paint_wire(painter: &Painter, lens: &Lens, session: &Session, slot: Slot, pet: Point) {
    let Some(trace) = &session.trace else { return };
    let wire_type = session.program().wire_type(slot);
    let (value, colour) = (trace.value(slot), colours(painter.ctx()).wire(wire_type.shape()));
    let centre = lens.to_screen(pet);
    let is_smell = matches!(session.program().signature(slot).gist(), Gist::Smell { .. });
    let mut labelled: Vec<Rect> = Vec::new();
    for (place, entry) in trace.viewpoint.best_first(value.entries()).iter().enumerate() {
        let (strength, figure) = value_view::strength_and_figure(value, entry, wire_type);
        let is_best = place == 0 && matches!(value, Value::Ranking(_));
        match (entry.place(), entry.item().action()) {
            (Some(at), _) => {
                // A thing outside the view is marked at the edge, on the side where it lies.
                let (at, radius) = ring(lens, entry.item(), at);
                let at = lens.rect.shrink(6.0).clamp(at);
                painter.circle_stroke(
                    at,
                    radius,
                    Stroke::new(if is_best { 3.2 } else { 1.0 + 1.2 * strength }, colour),
                );
                label(painter, lens.rect, at - vec2(0.0, radius + 9.0), &figure, colour, &mut labelled);
            }
            (_, Some(Action::Step(_))) if is_smell => {}
            (_, Some(Action::Step(heading))) => {
                let way = heading.way();
                spoke(
                    painter,
                    centre,
                    vec2(way.x as f32, way.y as f32),
                    lens.pet_radius() * 1.45 + 4.0,
                    strength,
                    is_best,
                    colour,
                );
            }
            (_, Some(action)) => label(
                painter,
                lens.rect,
                centre + vec2(0.0, lens.pet_radius() * 1.45 + 12.0),
                &item_name(session.workspace.now(), session.pet, action.into()),
                colour,
                &mut labelled,
            ),
            (None, None) => {}
        }
    }
}

/// For a Smell: the squares that it read, each with its amount where there is room.
fn paint_sniffs(painter: &Painter, lens: &Lens, session: &Session, slot: Slot, body: &Body) {
    let (Some(trace), Gist::Smell { ranking, .. }) =
        (&session.trace, session.program().signature(slot).gist())
    else {
        return;
    };
    let (value, senses, colours) = (trace.value(slot), session.world().senses(body), colours(painter.ctx()));
    let steps = value.entries().iter().filter(|entry| entry.place().is_none());
    let steps = steps.map(|step| (step.aim(&senses), value.scalar_for(step)));
    let readings = steps.chain(ranking.is_none().then_some((body.at, value.scalar())));
    let mut readings: Vec<(Square, f64)> =
        readings.filter_map(|(at, amount)| Some((at.square(), amount.number()?))).collect();
    readings.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let (colour, mut labelled) = (colours.wire(session.program().wire_type(slot).shape()), Vec::new());
    for (square, _) in &readings {
        painter.rect_stroke(lens.square_area(*square), 2.0, (1.5, colour), StrokeKind::Inside);
    }
    for (square, amount) in readings {
        // Outside the square, since the pet may stand on it.
        let (centre, way) = (lens.to_screen(square.centre()), (square.centre() - body.at.square().centre()));
        let out = if way == Point::default() { vec2(0.0, 1.4) } else { vec2(way.x as f32, way.y as f32) };
        let at = centre + out * vec2(14.0, 8.0) + out * lens.scale * 0.5;
        label(painter, lens.rect, at, &short_number(amount), colour, &mut labelled);
    }
}

fn paint_followed(painter: &Painter, lens: &Lens, session: &Session, Followed(item): Followed) {
    let (world, colour) = (session.world(), colours(painter.ctx()).selection);
    // It may have moved, or been eaten from, since it was clicked.
    let item = match item {
        Item::Thing(Thing::Pet { id, .. }) => world.body(id).map_or(item, |body| Thing::pet(body).into()),
        Item::Thing(Thing::Tree(tree)) => match world.ground().tree_on(tree.square) {
            Some(tree) => Thing::Tree(*tree).into(),
            None => return,
        },
        other => other,
    };
    if let Some((at, radius)) = item.place().map(|at| ring(lens, item, at)) {
        painter.circle_stroke(at, radius + 3.0, Stroke::new(3.0, colour));
        let name = item_name(session.workspace.now(), session.pet, item);
        label(painter, lens.rect, at + vec2(0.0, radius + 14.0), &name, colour, &mut Vec::new());
    }
}

fn spoke(
    painter: &Painter,
    centre: Pos2,
    way: Vec2,
    start: f32,
    strength: f32,
    is_best: bool,
    colour: Color32,
) {
    let tip = centre + way * (start + 3.0 + ROSE_RADIUS * strength);
    let stroke =
        if is_best { Stroke::new(4.0, colour) } else { Stroke::new(2.2, colour.gamma_multiply(0.6)) };
    painter.line_segment([centre + way * start, tip], stroke);
    if is_best {
        let head = vec![tip + way * 10.0, tip - way.rot90() * 6.5, tip + way.rot90() * 6.5];
        painter.add(egui::Shape::convex_polygon(head, colour, Stroke::NONE));
    }
}

/// Better items are labelled first, and a label that would cover another is left out.
pub fn label(painter: &Painter, view: Rect, at: Pos2, text: &str, colour: Color32, taken: &mut Vec<Rect>) {
    let text = widgets::one_line(painter.ctx(), text, fonts::bold(12.0), 140.0);
    let size = text.size() + vec2(10.0, 2.0);
    let rect = Rect::from_center_size(view.shrink2((size / 2.0).min(view.size() / 2.0)).clamp(at), size);
    if !taken.iter().any(|other| other.intersects(rect)) {
        painter.rect_filled(rect, 8.0, colours(painter.ctx()).panel.gamma_multiply(0.85));
        widgets::paint_line(painter, rect.center(), Align2::CENTER_CENTER, text, colour);
        taken.push(rect);
    }
}
