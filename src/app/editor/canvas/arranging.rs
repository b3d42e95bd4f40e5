//! Finds places for nodes: those that have none, those being tidied, and new ones.

use std::collections::BTreeSet;

use egui::{Direction, Pos2, Rect, Vec2, pos2, vec2};
use egui_graph::{LayoutNode, LayoutParams};

use super::graph_view::{GraphView, Positions, Wire};
use super::node_layout::NodeLayout;
use super::settling;
use crate::app::state::part::Part;
use crate::brain::Socket;

/// Wide enough for the value on a wire.
pub(super) const COLUMN_GAP: f32 = 108.0;
pub(super) const ROW_GAP: f32 = 18.0;
/// Where the answer waits on an empty canvas, leaving room to build on its left.
pub(super) const LONE_ANSWER: Pos2 = pos2(610.0, 170.0);

pub(super) fn layout_node(node_layout: &NodeLayout) -> LayoutNode {
    let inputs = node_layout.pins.iter().map(|(_, y)| *y).collect();
    LayoutNode::new(node_layout.size).input_offsets(inputs).output_offsets(vec![node_layout.output_y()])
}

pub fn bounds(graph_view: &GraphView, positions: &Positions) -> Option<Rect> {
    positions
        .iter()
        .filter_map(|(part, at)| Some(graph_view.layouts.get(part)?.body(*at)))
        .reduce(Rect::union)
}

/// These parts in columns that follow their wires, with the top left corner at `corner`. Those that have no
/// wires go in rows underneath.
pub fn tidied(graph_view: &GraphView, parts: &BTreeSet<Part>, corner: Pos2) -> Positions {
    const ROW_WIDTH: f32 = 700.0;
    let ends = graph_view.wires.iter().flat_map(|wire| [Part::Node(wire.from), Part::holding(&wire.to)]);
    let wired: BTreeSet<Part> = ends.filter(|part| parts.contains(part)).collect();
    let mut positions = in_columns(graph_view, &wired, corner);
    let top = bounds(graph_view, &positions).map_or(corner.y, |taken| taken.bottom() + ROW_GAP * 2.0);
    let (mut at, mut bottom) = (pos2(corner.x, top), top);
    for (part, node_layout) in
        parts.difference(&wired).filter_map(|part| graph_view.layouts.get_key_value(part))
    {
        if at.x > corner.x && at.x + node_layout.size.x > corner.x + ROW_WIDTH - COLUMN_GAP {
            at = pos2(corner.x, bottom + ROW_GAP * 1.5);
        }
        positions.insert(*part, at.round());
        bottom = bottom.max(at.y + node_layout.size.y);
        at.x += node_layout.size.x + COLUMN_GAP;
    }
    positions
}

fn in_columns(graph_view: &GraphView, parts: &BTreeSet<Part>, corner: Pos2) -> Positions {
    let nodes =
        parts.iter().filter_map(|part| Some((part.graph_id(), layout_node(graph_view.layouts.get(part)?))));
    let params = LayoutParams::new(Direction::LeftToRight)
        .layer_gap(COLUMN_GAP)
        .node_gap(ROW_GAP)
        .component_gap(ROW_GAP * 2.0);
    let layout = egui_graph::layout(nodes, graph_view.wires.iter().map(Wire::ends), params);
    let found = layout.values().copied().reduce(Pos2::min).unwrap_or_default();
    parts
        .iter()
        .filter_map(|part| Some((*part, (corner + (*layout.get(&part.graph_id())? - found)).round())))
        .collect()
}

/// A position for every part. Those that the brain does not store are taken from `guessed`, which
/// is filled in if it lacks any, so that nodes do not jump about as their wires change.
pub fn complete(graph_view: &GraphView, guessed: &mut Positions) -> Positions {
    let mut positions = graph_view.stored_positions();
    let mut loose: BTreeSet<Part> =
        graph_view.layouts.keys().copied().filter(|part| !positions.contains_key(part)).collect();
    if loose.iter().any(|part| !guessed.contains_key(part)) {
        let mut placed = positions.clone();
        settling::beside_their_wires(graph_view, &mut placed, &mut loose);
        let taken = bounds(graph_view, &placed);
        if loose.len() == 1 && loose.remove(&Part::Answer) {
            let beside = taken.map(|taken| pos2(taken.right() + COLUMN_GAP, taken.top()));
            placed.insert(Part::Answer, beside.unwrap_or(LONE_ANSWER));
        }
        guessed.extend(placed.into_iter().filter(|(part, _)| !positions.contains_key(part)));
        guessed.extend(tidied(
            graph_view,
            &loose,
            taken.map_or(Pos2::ZERO, |taken| taken.left_bottom() + vec2(0.0, ROW_GAP * 2.0)),
        ));
    }
    for (part, at) in guessed.iter().filter(|(part, _)| graph_view.layouts.contains_key(part)) {
        positions.entry(*part).or_insert(*at);
    }
    settling::spread(graph_view, &mut positions);
    positions
}

/// The free place nearest to the wanted one, inside `view` if there is room and otherwise below everything.
pub fn free_place(
    graph_view: &GraphView,
    positions: &Positions,
    wanted: Pos2,
    size: Vec2,
    view: Rect,
) -> Pos2 {
    const STEP: f32 = 20.0;
    // The room on the right is for the value that leaves the node.
    let with_room = |body: Rect| Rect::from_min_max(body.min - vec2(10.0, 10.0), body.max + vec2(85.0, 10.0));
    let bodies =
        positions.iter().filter_map(|(part, at)| Some(with_room(graph_view.layouts.get(part)?.body(*at))));
    let taken: Vec<Rect> = bodies.filter(|body| body.intersects(view)).collect();
    let steps = |length: f32| (0..(length / STEP).max(0.0) as u32).map(|step| step as f32 * STEP);
    let (first, room) = (view.min + vec2(30.0, 20.0), view.size() - size - vec2(50.0, 30.0));
    let candidates = steps(room.x).flat_map(|x| steps(room.y).map(move |y| first + vec2(x, y)));
    let free = candidates
        .filter(|at| !taken.iter().any(|body| body.intersects(with_room(Rect::from_min_size(*at, size)))));
    // Keeping to the wanted column matters more than keeping to its row, and above is a little better than below.
    let cost = |at: &Pos2| ((*at - wanted) * vec2(3.0, if at.y < wanted.y { 0.7 } else { 1.0 })).length_sq();
    let below =
        || pos2(wanted.x, bounds(graph_view, positions).map_or(wanted.y, |all| all.bottom() + ROW_GAP));
    free.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_else(below).round()
}

/// If other parts overlap these, moves all that are to their right further right, by one amount.
pub fn make_room(graph_view: &GraphView, positions: &mut Positions, settled: &BTreeSet<Part>) {
    let (ours, others): (Positions, Positions) =
        positions.iter().map(|(part, at)| (*part, *at)).partition(|(part, _)| settled.contains(part));
    let Some(area) = bounds(graph_view, &ours) else { return };
    let body = |(part, at): (&Part, &Pos2)| Some(graph_view.layouts.get(part)?.body(*at));
    let is_hit = |other: &Rect| {
        ours.iter().filter_map(body).any(|own| own.expand2(vec2(30.0, 4.0)).intersects(*other))
    };
    let Some(leftmost) = others.iter().filter_map(body).filter(is_hit).map(|hit| hit.left()).reduce(f32::min)
    else {
        return;
    };
    for (part, at) in others.iter().filter(|other| body(*other).is_some_and(|it| it.left() >= leftmost)) {
        positions.insert(*part, *at + vec2(area.right() + COLUMN_GAP - leftmost, 0.0));
    }
}

/// Widens a wire that a node has just been put into, so that all three nodes stand clear.
pub fn open_gap(graph_view: &GraphView, positions: &mut Positions, socket: &Socket) -> Option<()> {
    const GAP: f32 = 92.0;
    let spliced = graph_view.expert.source_of(socket)?;
    let source = graph_view.wires.iter().find(|wire| wire.to.node() == Some(spliced))?.from;
    let body = |part: Part| Some(graph_view.layouts.get(&part)?.body(*positions.get(&part)?));
    let (before, own, after) =
        (body(Part::Node(source))?, body(Part::Node(spliced))?, body(Part::holding(socket))?);
    let own_shift = (before.right() + GAP - own.left()).max(0.0);
    let shift = (own.right() + own_shift + GAP - after.left()).max(0.0);
    for (part, at) in positions.iter_mut().filter(|_| before.right() < after.left()) {
        match *part == Part::Node(spliced) {
            true => at.x += own_shift,
            false if at.x > before.right() && at.x >= after.left().min(own.left()) => at.x += shift,
            false => {}
        }
    }
    Some(())
}
