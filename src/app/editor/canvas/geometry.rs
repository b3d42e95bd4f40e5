//! Where the wires run and where their values sit, for one set of positions.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Direction, Pos2, Rect, Vec2, pos2, vec2};
use egui_graph::LayoutParams;
use egui_graph::edge::EdgeShape;

use super::arranging::layout_node;
use super::graph_view::{GraphView, Positions, Wire};
use super::node_layout::OVERHANG;
use crate::app::state::part::Part;
use crate::brain::{NodeId, Socket};
use crate::value::Shape;
use crate::workspace::compound_edits::Anchor;

pub const WIRE_SHAPE: EdgeShape = EdgeShape::Flow { curvature: 0.5, min_span: 70.0 };
const POINT_SPACING: f32 = 5.0;
/// With more wires than this, steering them and their values clear of everything costs too much.
const MOST_WIRES_STEERED: usize = 80;

pub fn curve(from: Pos2, via: &[Pos2], to: Pos2) -> Vec<Pos2> {
    // A wire across a huge canvas gets longer pieces rather than countless ones.
    let spacing = POINT_SPACING.max(from.distance(to) / 400.0);
    WIRE_SHAPE.path((from, Vec2::RIGHT), via, (to, Vec2::LEFT)).flatten(spacing).collect()
}

#[derive(Default)]
pub struct WirePath {
    pub via: Vec<Pos2>,
    pub points: Vec<Pos2>,
}

impl WirePath {
    /// Near enough, from its ends and its bends.
    pub fn bounds(&self) -> Rect {
        const BULGE: f32 = 70.0;
        let corners = self.points.first().into_iter().chain(&self.via).chain(self.points.last());
        corners.fold(Rect::NOTHING, |bounds, at| bounds.union(Rect::from_pos(*at))).expand(BULGE)
    }
}

/// The room kept for a value. It fits the widest of its type, so values do not move as they change.
pub struct Tag {
    pub from: NodeId,
    /// The index of the wire that it sits on. A node with no wire shows its value beside its pin.
    pub wire: Option<usize>,
    pub room: Rect,
}

#[derive(Default)]
pub struct Geometry {
    pub positions: Positions,
    pub bodies: BTreeMap<Part, Rect>,
    /// One for each of the graph's wires.
    pub wire_paths: Vec<WirePath>,
    pub tags: Vec<Tag>,
}

impl Geometry {
    pub fn new(graph_view: &GraphView, positions: Positions) -> Self {
        let bodies = positions
            .iter()
            .filter_map(|(part, at)| Some((*part, graph_view.layouts.get(part)?.body(*at))))
            .collect();
        let mut geometry = Self { positions, bodies, ..Self::default() };
        geometry.wire_paths =
            graph_view.wires.iter().map(|wire| geometry.wire_path(graph_view, wire)).collect();
        geometry.place_tags(graph_view);
        geometry
    }

    /// Where a pin is painted.
    pub fn pin(&self, graph_view: &GraphView, anchor: &Anchor) -> Option<Pos2> {
        match anchor {
            Anchor::Output(node) => {
                let part = Part::Node(*node);
                Some(
                    self.bodies.get(&part)?.right_top()
                        + vec2(0.0, graph_view.layouts.get(&part)?.output_y()),
                )
            }
            Anchor::Input(socket) => {
                let part = Part::holding(socket);
                let (_, y) =
                    graph_view.layouts.get(&part)?.pins.iter().find(|(pin, _)| pin.socket == *socket)?;
                Some(self.bodies.get(&part)?.left_top() + vec2(0.0, *y))
            }
        }
    }

    /// A plain curve, unless that would run behind a node.
    fn wire_path(&self, graph_view: &GraphView, wire: &Wire) -> WirePath {
        let ends = self
            .pin(graph_view, &Anchor::Output(wire.from))
            .zip(self.pin(graph_view, &Anchor::Input(wire.to.clone())));
        let Some((from, to)) = ends.map(|(from, to)| (from - vec2(OVERHANG, 0.0), to + vec2(OVERHANG, 0.0)))
        else {
            return WirePath::default();
        };
        if let Some(via) =
            self.way_back(wire, from, to).filter(|_| graph_view.wires.len() <= MOST_WIRES_STEERED)
        {
            return WirePath { points: curve(from, &via, to), via };
        }
        let plain = WirePath { via: Vec::new(), points: curve(from, &[], to) };
        if graph_view.wires.len() > MOST_WIRES_STEERED || self.hidden_length(wire, &plain) == 0 {
            return plain;
        }
        let nodes = self.positions.iter().filter_map(|(part, at)| {
            Some((part.graph_id(), *at, layout_node(graph_view.layouts.get(part)?)))
        });
        let routes = egui_graph::route_edges(
            nodes,
            [wire.ends()],
            LayoutParams::new(Direction::LeftToRight).node_gap(28.0),
        );
        let via = routes.route(wire.ends().0, wire.ends().1, 0).unwrap_or_default().to_vec();
        let detour = WirePath { points: curve(from, &via, to), via };
        if self.hidden_length(wire, &detour) < self.hidden_length(wire, &plain) { detour } else { plain }
    }

    /// A wire that runs right to left, level with its own nodes, would lie behind them and make a loop look like
    /// a chain. So it goes round underneath.
    fn way_back(&self, wire: &Wire, from: Pos2, to: Pos2) -> Option<Vec<Pos2>> {
        const CLEARANCE: f32 = 26.0;
        let (source, user) =
            (self.bodies.get(&Part::Node(wire.from))?, self.bodies.get(&Part::holding(&wire.to))?);
        if to.x >= from.x || !source.expand(CLEARANCE / 2.0).y_range().intersects(user.y_range()) {
            return None;
        }
        let between = source.union(*user);
        let passed = self.bodies.values().filter(|body| body.intersects(between));
        let below = passed.map(Rect::bottom).fold(between.bottom(), f32::max) + CLEARANCE;
        Some(vec![pos2(from.x, below), pos2(to.x, below)])
    }

    /// How many of a path's points lie behind nodes other than its own two.
    pub fn hidden_length(&self, wire: &Wire, wire_path: &WirePath) -> usize {
        let own = [Part::Node(wire.from), Part::holding(&wire.to)];
        let others = self.bodies.iter().filter(|(part, _)| !own.contains(part));
        others
            .map(|(_, body)| {
                wire_path.points.iter().filter(|point| body.expand(2.0).contains(**point)).count()
            })
            .sum()
    }

    /// Every wire gets its value where there is room, and every node gets at least one.
    fn place_tags(&mut self, graph_view: &GraphView) {
        let size_for = |node: NodeId| {
            tag_size(graph_view.layouts.get(&Part::Node(node)).and_then(|node_layout| node_layout.gives))
        };
        let mut shortest_first: Vec<usize> = (0..graph_view.wires.len()).collect();
        shortest_first.sort_by_key(|index| self.wire_paths[*index].points.len());
        let mut tagged: BTreeSet<NodeId> = BTreeSet::new();
        for is_second_helping in [false, true] {
            shortest_first.retain(|index| {
                let from = graph_view.wires[*index].from;
                let room = (is_second_helping || !tagged.contains(&from))
                    .then(|| self.room_on(*index, size_for(from)))
                    .flatten();
                self.tags.extend(room.map(|room| Tag { from, wire: Some(*index), room }));
                tagged.extend(room.map(|_| from));
                room.is_none()
            });
        }
        for from in graph_view.expert.nodes.keys().copied().filter(|node| !tagged.contains(node)) {
            let (Some(pin), size) = (self.pin(graph_view, &Anchor::Output(from)), size_for(from)) else {
                continue;
            };
            let beside = Rect::from_center_size(pin + vec2(size.x / 2.0 + 12.0, 0.0), size);
            let top = self.bodies.get(&Part::Node(from)).map_or(pin.y, Rect::top);
            let above = Rect::from_center_size(pos2(pin.x - size.x / 2.0, top - 12.0), size);
            let room = if self.is_clear(beside) || !self.is_clear(above) { beside } else { above };
            self.tags.push(Tag { from, wire: None, room });
        }
    }

    fn is_clear(&self, room: Rect) -> bool {
        let is_on_node = self.bodies.values().any(|body| body.expand2(vec2(3.0, 1.0)).intersects(room));
        !is_on_node && !self.tags.iter().any(|tag| tag.room.intersects(room))
    }

    /// The clear place on a wire that is nearest its middle and covers least of other wires.
    fn room_on(&self, wire: usize, size: Vec2) -> Option<Rect> {
        let points = &self.wire_paths[wire].points;
        let middle = points.len() / 2;
        if self.wire_paths.len() > MOST_WIRES_STEERED {
            return Some(Rect::from_center_size(*points.get(middle)?, size));
        }
        let others = || {
            self.wire_paths
                .iter()
                .enumerate()
                .filter(|(index, _)| *index != wire)
                .flat_map(|(_, it)| it.points.iter().step_by(2))
        };
        let rooms = points
            .iter()
            .enumerate()
            .step_by(1 + points.len() / 60)
            .map(|(index, at)| (index, Rect::from_center_size(at.round(), size)));
        let cost = |(index, room): &(usize, Rect)| {
            index.abs_diff(middle) + 6 * others().filter(|at| room.contains(**at)).count()
        };
        rooms.filter(|(_, room)| self.is_clear(*room)).min_by_key(cost).map(|(_, room)| room)
    }

    pub fn bounds(&self) -> Rect {
        let wires = self
            .wire_paths
            .iter()
            .flat_map(|wire_path| &wire_path.via)
            .map(|at| Rect::from_center_size(*at, Vec2::splat(8.0)));
        self.bodies
            .values()
            .copied()
            .chain(self.tags.iter().map(|tag| tag.room))
            .chain(wires)
            .fold(Rect::NOTHING, Rect::union)
    }

    pub fn part_at(&self, point: Pos2) -> Option<Part> {
        self.bodies.iter().rev().find(|(_, body)| body.contains(point)).map(|(part, _)| *part)
    }

    /// The socket of the wire that passes through this area, nearest to its centre.
    pub fn wire_through(&self, graph_view: &GraphView, area: Rect) -> Option<Socket> {
        let inside = graph_view.wires.iter().zip(&self.wire_paths).flat_map(|(wire, wire_path)| {
            wire_path
                .points
                .iter()
                .filter(|point| area.contains(**point))
                .map(move |point| (wire, point.distance(area.center())))
        });
        inside.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(wire, _)| wire.to.clone())
    }
}

fn tag_size(shape: Option<Shape>) -> Vec2 {
    let width = match shape {
        Some(Shape::Number) | None => 60.0,
        Some(Shape::YesNo | Shape::Things | Shape::EachNumber | Shape::EachYesNo) => 68.0,
        Some(Shape::Actions) => 76.0,
    };
    vec2(width, 21.0)
}
