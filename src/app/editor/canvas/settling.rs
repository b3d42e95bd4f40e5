//! Keeps nodes near their wires and off each other, as nodes come, grow and change rows.

use std::collections::BTreeSet;

use egui::{Pos2, Rect, pos2, vec2};

use super::arranging::{self, COLUMN_GAP};
use super::graph_view::{GraphView, Positions, Wire};
use super::node_layout::OVERHANG;
use crate::app::state::part::Part;
use crate::brain::{NodeId, Socket};

/// With more parts than this, comparing each with every other costs too much.
const MOST_SETTLED: usize = 120;
/// Between nodes that are stacked in a column.
const STACK_GAP: f32 = 6.0;

fn body_of(graph_view: &GraphView, positions: &Positions, part: Part) -> Option<Rect> {
    Some(graph_view.layouts.get(&part)?.body(*positions.get(&part)?))
}

/// How far down its node the pin at the end of a wire is.
fn pin_y(graph_view: &GraphView, wire: &Wire) -> Option<f32> {
    Some(graph_view.layouts.get(&Part::holding(&wire.to))?.pins.get(wire.pin)?.1)
}

/// Where a wire's source would make the wire short and straight.
fn before(graph_view: &GraphView, positions: &Positions, wire: &Wire) -> Option<Pos2> {
    let (own, user) =
        (graph_view.layouts.get(&Part::Node(wire.from))?, positions.get(&Part::holding(&wire.to))?);
    Some(*user + vec2(-COLUMN_GAP - own.size.x, pin_y(graph_view, wire)? - own.output_y()))
}

/// The same, for the node at its other end.
fn after(graph_view: &GraphView, positions: &Positions, wire: &Wire) -> Option<Pos2> {
    let source = Part::Node(wire.from);
    let (layout, at) = (graph_view.layouts.get(&source)?, positions.get(&source)?);
    Some(*at + vec2(layout.size.x + COLUMN_GAP, layout.output_y() - pin_y(graph_view, wire)?))
}

/// Places each loose part that is wired to a placed one, and takes it out of `loose`.
pub fn beside_their_wires(graph_view: &GraphView, positions: &mut Positions, loose: &mut BTreeSet<Part>) {
    if loose.len() > MOST_SETTLED {
        return;
    }
    let wanted = |positions: &Positions, part: Part| {
        let mut incoming = graph_view.wires.iter().filter(|wire| Part::holding(&wire.to) == part);
        let mut outgoing = graph_view.wires.iter().filter(|wire| Part::Node(wire.from) == part);
        let ends = (
            incoming.find_map(|wire| after(graph_view, positions, wire)),
            outgoing.find_map(|wire| before(graph_view, positions, wire)),
        );
        match ends {
            (Some(after), Some(before)) => Some(after.lerp(before, 0.5)),
            (after, before) => after.or(before),
        }
    };
    while let Some((part, at)) = loose.iter().find_map(|part| Some((*part, wanted(positions, *part)?))) {
        loose.remove(&part);
        positions.insert(part, nearest_gap(graph_view, positions, part, at).round());
    }
}

/// The place straight above or below the wanted one where a part touches no other.
fn nearest_gap(graph_view: &GraphView, positions: &Positions, part: Part, wanted: Pos2) -> Pos2 {
    let Some(layout) = graph_view.layouts.get(&part) else { return wanted };
    let column = layout.body(wanted).expand2(vec2(20.0, 0.0)).x_range();
    let others = positions.keys().filter_map(|other| body_of(graph_view, positions, *other));
    let others: Vec<Rect> = others.filter(|body| body.x_range().intersects(column)).collect();
    let edges =
        others.iter().flat_map(|body| [body.bottom() + STACK_GAP, body.top() - STACK_GAP - layout.size.y]);
    let is_free = |top: &f32| {
        others.iter().all(|body| {
            !body.y_range().intersects((top - STACK_GAP + 1.0..=top + layout.size.y + STACK_GAP - 1.0).into())
        })
    };
    let nearest = edges
        .chain([wanted.y])
        .filter(is_free)
        .min_by(|a, b| (a - wanted.y).abs().total_cmp(&(b - wanted.y).abs()));
    pos2(wanted.x, nearest.unwrap_or(wanted.y))
}

/// Pushes nodes to the right, or down, off any that has grown into them. A node grows when the name of what
/// feeds it does.
pub fn spread(graph_view: &GraphView, positions: &mut Positions) {
    const SIDE_GAP: f32 = 24.0;
    let mut order: Vec<Part> =
        positions.keys().copied().filter(|part| !matches!(part, Part::Note(_))).collect();
    if order.len() > MOST_SETTLED {
        return;
    }
    order.sort_by(|a, b| (positions[a].x + positions[a].y).total_cmp(&(positions[b].x + positions[b].y)));
    let mut settled: Vec<Rect> = Vec::new();
    for part in order {
        let Some(mut body) = body_of(graph_view, positions, part) else { continue };
        // Each push leaves one node behind for good, so this ends.
        while let Some(hit) = settled.iter().find(|other| other.shrink(0.5).intersects(body)) {
            let (right, down) = (hit.right() + SIDE_GAP - body.left(), hit.bottom() + STACK_GAP - body.top());
            body = body.translate(if right < down * 2.0 { vec2(right, 0.0) } else { vec2(0.0, down) });
        }
        positions.insert(part, body.min + vec2(OVERHANG, 0.0));
        settled.push(body);
    }
}

/// Stacks the simple nodes that feed only this one in the order of its pins, so that no wires cross. If the
/// learner has put them anywhere but in a column before it, they are left alone.
pub fn line_up(graph_view: &GraphView, positions: &mut Positions, user: NodeId) -> Option<()> {
    let is_simple = |wire: &&Wire| {
        let touching =
            graph_view.wires.iter().filter(|it| it.from == wire.from || it.to.node() == Some(wire.from));
        touching.count() == 1
    };
    let feeders: Vec<&Wire> = graph_view.wires.iter().filter(|wire| wire.to.node() == Some(user)).collect();
    let right_edge =
        |wire: &&Wire| body_of(graph_view, positions, Part::Node(wire.from)).map(|body| body.right());
    let column = right_edge(feeders.first()?)?;
    if !feeders
        .iter()
        .all(|wire| is_simple(wire) && right_edge(wire).is_some_and(|edge| (edge - column).abs() < 40.0))
    {
        return None;
    }
    let (mut stack, mut floor, mut sunk): (Vec<(Part, Pos2)>, f32, f32) =
        (Vec::new(), f32::NEG_INFINITY, 0.0);
    for wire in &feeders {
        let (part, level) = (Part::Node(wire.from), before(graph_view, positions, wire)?);
        let at = pos2(level.x, level.y.max(floor));
        (floor, sunk) = (at.y + graph_view.layouts.get(&part)?.size.y + STACK_GAP, sunk + at.y - level.y);
        stack.push((part, at));
    }
    let lift = vec2(0.0, sunk / feeders.len() as f32);
    positions.extend(stack.into_iter().map(|(part, at)| (part, (at - lift).round())));
    Some(())
}

/// Moves the new node that feeds a socket into the line of its wire, and makes room for it there.
pub fn into_wire(graph_view: &GraphView, positions: &mut Positions, socket: &Socket) -> Option<()> {
    let node = graph_view.expert.source_of(socket)?;
    let wire = graph_view.wires.iter().find(|wire| wire.to.node() == Some(node))?;
    let (wanted, user) = (after(graph_view, positions, wire)?, Part::holding(socket));
    let (source, user) =
        (body_of(graph_view, positions, Part::Node(wire.from))?, body_of(graph_view, positions, user)?);
    if source.right() >= user.left() {
        return Some(());
    }
    let onward = graph_view.wires.iter().find(|wire| wire.to == *socket)?;
    if let Some(chain) = lone_chain(graph_view, onward) {
        // Only this chain grows to the left, so the nodes of the other rules stay in view.
        for wire in &chain {
            positions.remove(&Part::Node(wire.from));
        }
        for wire in chain {
            let (part, level) = (Part::Node(wire.from), before(graph_view, positions, wire)?);
            positions.insert(part, nearest_gap(graph_view, positions, part, level).round());
        }
    } else {
        positions.insert(Part::Node(node), wanted);
        arranging::open_gap(graph_view, positions, socket);
        positions.remove(&Part::Node(node));
        positions.insert(Part::Node(node), nearest_gap(graph_view, positions, Part::Node(node), wanted));
    }
    Some(())
}

/// This wire and those before it, if they run in a single line that feeds nothing else.
fn lone_chain<'a>(graph_view: &'a GraphView, last: &'a Wire) -> Option<Vec<&'a Wire>> {
    let wires = &graph_view.wires;
    let into = |node: NodeId| wires.iter().filter(move |wire| wire.to.node() == Some(node));
    let chain: Vec<&Wire> =
        std::iter::successors(Some(last), |wire| into(wire.from).next()).take(MOST_SETTLED).collect();
    let is_lone = |wire: &&Wire| {
        into(wire.from).count() <= 1 && wires.iter().filter(|other| other.from == wire.from).count() == 1
    };
    chain.iter().all(is_lone).then_some(chain)
}
