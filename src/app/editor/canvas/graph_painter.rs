//! Paints nodes, wires and values as they are on this tick. Takes no input, so the pinned window
//! can use it too.

use std::collections::BTreeMap;

use egui::{Align2, Color32, CornerRadius, Pos2, Rect, Shadow, Stroke, StrokeKind, vec2};

use super::geometry::Tag;
use super::graph_view::{GraphView, Wire};
use super::lettering::{Standing, paint_note, paint_piece, paint_slot, paint_title};
use super::node_layout::{self, Look, NodeLayout};
use super::pin;
use super::wording::Filled;
use crate::app::common::value_view;
use crate::app::state::part::Part;
use crate::app::state::player::Travel;
use crate::app::state::session::Session;
use crate::app::ui::theme::{Colours, colours};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, icons, widgets};
use crate::brain::{Node, NodeId, Socket};
use crate::compile::{Fault, Problem, ScopeId};
use crate::explain::{Explainer, Followed, Setback};
use crate::language::{localised, tr};
use crate::mind::{Decision, Mind, Trace};
use crate::nodes::{Flow, Memory};
use crate::text::short_number;
use crate::value::{Shape, Value};

const CORNER_RADIUS: u8 = 9;
const LEAST_ZOOM_FOR_SHADOWS: f32 = 0.7;

pub struct GraphPainter<'a> {
    pub graph_view: &'a GraphView,
    trace: Option<&'a Trace>,
    mind: Option<&'a Mind>,
    travel: Travel,
    /// How many wires each node that the advice came through is from the start of its way here.
    levels: BTreeMap<NodeId, usize>,
    problems: BTreeMap<Part, Vec<&'a Problem>>,
    following: Option<(Explainer<'a>, Followed)>,
    /// What each node did against the item that is being followed.
    setbacks: BTreeMap<NodeId, &'static str>,
}

impl<'a> GraphPainter<'a> {
    pub fn new(graph_view: &'a GraphView, session: &'a Session, travel: Travel) -> Self {
        let trace = session.trace.as_ref();
        let program = graph_view.species.program();
        let route = trace
            .zip(program.scope(graph_view.scope).answer)
            .map(|(trace, answer)| trace.route(program, answer));
        let here = route
            .into_iter()
            .flatten()
            .rev()
            .map(|slot| program.op(slot))
            .filter(|op| op.scope == graph_view.scope);
        let levels = here.enumerate().map(|(level, op)| (op.node, level)).collect();
        let mut problems: BTreeMap<Part, Vec<&Problem>> = BTreeMap::new();
        for problem in &session.problems {
            let part = if problem.expert == graph_view.name() {
                Some(problem.node.map_or(Part::Answer, Part::Node))
            } else {
                // A real problem inside an expert shows on the node that leads to it.
                let scope = program.scope_of(&problem.expert).filter(|_| !problem.fault.is_hint());
                let mut users = scope
                    .and_then(|scope| program.scope(scope).user)
                    .into_iter()
                    .flat_map(|user| program.outward_from(user));
                users.find(|op| op.scope == graph_view.scope).map(|op| Part::Node(op.node))
            };
            if let Some(part) = part {
                problems.entry(part).or_default().push(problem);
            }
        }
        let following = session.explainer().zip(session.followed);
        let mut setbacks: BTreeMap<NodeId, &str> = BTreeMap::new();
        for (slot, setback) in following.into_iter().flat_map(|(explainer, item)| explainer.setbacks(item)) {
            let here = program.outward_from(slot).enumerate().find(|(_, op)| op.scope == graph_view.scope);
            setbacks.extend(here.map(|(depth, op)| match (setback, depth) {
                (Setback::Dropped, 0) => (op.node, tr!("tag on the canvas" => "dropped")),
                (Setback::Dropped, _) => (op.node, tr!("tag on the canvas" => "dropped inside")),
                (Setback::Outranked(_), 0) => (op.node, tr!("tag on the canvas" => "outranked")),
                (Setback::Outranked(_), _) => (op.node, tr!("tag on the canvas" => "outranked inside")),
            }));
        }
        Self {
            graph_view,
            trace,
            mind: session.workspace.now().mind(session.pet),
            travel,
            levels,
            problems,
            following,
            setbacks,
        }
    }

    /// For a brain that no pet is running.
    pub fn still(graph_view: &'a GraphView) -> Self {
        let (levels, problems, setbacks) = Default::default();
        Self {
            graph_view,
            trace: None,
            mind: None,
            travel: Travel::Still,
            levels,
            problems,
            following: None,
            setbacks,
        }
    }

    pub fn problems(&self, part: Part) -> &[&'a Problem] {
        self.problems.get(&part).map_or(&[], Vec::as_slice)
    }

    fn node(&self, part: Part) -> Option<&Node> {
        self.graph_view.expert.nodes.get(&part.node()?)
    }

    fn value(&self, node: NodeId) -> Option<&Value> {
        Some(self.trace?.value(self.graph_view.slot(node)?))
    }

    fn is_lit(&self, part: Part) -> bool {
        let (Some(trace), program) = (self.trace, self.graph_view.species.program()) else { return false };
        match part {
            Part::Node(node) => self.graph_view.slot(node).is_some_and(|slot| trace.is_lit(slot)),
            Part::Answer if self.graph_view.scope == ScopeId::TOP => {
                matches!(trace.decision, Decision::Act(_))
            }
            Part::Answer => program.scope(self.graph_view.scope).user.is_some_and(|user| trace.is_lit(user)),
            Part::Note(_) => false,
        }
    }

    /// The port that a Rules, a Sequence or a Hold took its value from.
    fn chosen_port(&self, node: NodeId) -> Option<crate::nodes::PortId> {
        let slot = self.graph_view.slot(node)?;
        self.graph_view.species.program().op(slot).ports.get(self.trace?.chosen(slot)?).copied()
    }

    pub fn is_wire_lit(&self, wire: &Wire) -> bool {
        let is_passed_over = match &wire.to {
            Socket::Answer => false,
            Socket::Port(node, name) => {
                let port = self.node(Part::Node(*node)).and_then(|it| it.kind()?.port_named(name));
                let is_offer = port.is_some_and(|id| matches!(id.port.flow, Flow::Offers | Flow::Delayed));
                is_offer && self.chosen_port(*node).is_none_or(|chosen| chosen.to_string() != *name)
            }
        };
        self.is_lit(Part::Node(wire.from)) && self.is_lit(Part::holding(&wire.to)) && !is_passed_over
    }

    pub fn colour_from(&self, colours: &Colours, node: NodeId) -> Color32 {
        colours.wire(self.graph_view.layouts.get(&Part::Node(node)).and_then(|node_layout| node_layout.gives))
    }

    pub fn paint_wire(&self, painter: ZoomPainter, wire: &Wire, points: &[Pos2], is_hot: bool) {
        let colours = colours(painter.ctx());
        let colour = self.colour_from(colours, wire.from);
        // From further off, fewer points make as smooth a curve.
        let thinned =
            points.iter().step_by((1.0 / painter.zoom / painter.zoom).max(1.0) as usize).chain(points.last());
        let mut points: Vec<Pos2> = thinned.copied().collect();
        points.dedup();
        let points = points.as_slice();
        let line =
            |width: f32, colour: Color32| _ = painter.line(points.to_vec(), Stroke::new(width, colour));
        let is_lit = self.is_wire_lit(wire);
        if is_lit || is_hot {
            line(9.0, if is_hot { colours.selection } else { colour }.gamma_multiply(0.18));
        }
        let muted = colours.canvas.lerp_to_gamma(colour, if is_hot { 1.0 } else { 0.62 });
        if is_lit {
            let along =
                self.levels.get(&wire.from).and_then(|level| self.travel.progress(*level, self.levels.len()));
            widgets::paint_travelling(&painter, points.to_vec(), Stroke::new(3.6, colour), along);
        } else if self.value(wire.from).is_some_and(Value::is_nothing) && points.len() < 400 {
            let dash = 4.0 / painter.zoom.min(1.0);
            painter.extend(egui::Shape::dashed_line(points, Stroke::new(1.8, muted), dash, dash));
        } else {
            line(2.0, muted);
        }
    }

    /// Returns the words on the tag, if there is a pet to have a value.
    pub fn paint_tag(&self, painter: ZoomPainter, tag: &Tag, is_hot: bool) -> Option<String> {
        let (trace, slot) = self.trace.zip(self.graph_view.slot(tag.from))?;
        let has_items = self.graph_view.species.program().wire_type(slot).kinds().is_some();
        if let Some((explainer, item)) = self.following.filter(|_| has_items) {
            let (weight, colours) = (explainer.fate(slot, item).weight, colours(painter.ctx()));
            let text = weight.map_or(tr!("tag on the canvas" => "not here").to_owned(), short_number);
            painter.tag(
                tag.room.center(),
                &text,
                if weight.is_some() { colours.selection } else { colours.faint_ink },
                weight.is_some(),
            );
            return Some(text);
        }
        let text = value_view::brief(trace, slot, self.graph_view.species.program());
        let is_lit = tag.wire.map_or(self.is_lit(Part::Node(tag.from)), |index| {
            self.is_wire_lit(&self.graph_view.wires[index])
        });
        painter.tag(
            tag.room.center(),
            &text,
            self.colour_from(colours(painter.ctx()), tag.from),
            is_lit || is_hot,
        );
        Some(text)
    }

    /// The tint behind a part's title, and its ink.
    pub fn title_colours(&self, colours: &Colours, part: Part) -> (Color32, Color32) {
        match self.graph_view.layouts.get(&part).map_or(Look::Unknown, |node_layout| node_layout.look) {
            _ if self.node(part).is_some_and(|node| node.is_off) => (colours.field, colours.faint_ink),
            Look::Catalogue(group) => (colours.group(Some(group)), colours.ink),
            Look::Expert => (colours.group(None), colours.ink),
            Look::Answer => (colours.ink, colours.panel),
            Look::Unknown | Look::Note => (colours.field, colours.ink),
        }
    }

    pub fn edge(&self, colours: &Colours, part: Part) -> Stroke {
        match self.problems(part).first() {
            Some(problem) if !problem.fault.is_hint() => Stroke::new(2.0, colours.problem),
            _ if self.is_lit(part) => Stroke::new(2.0, colours.lit),
            _ => Stroke::new(1.0, colours.line),
        }
    }

    /// What a Manager has found each of its options to earn.
    fn paint_earnings(
        &self,
        painter: ZoomPainter,
        part: Part,
        node_layout: &NodeLayout,
        at: Pos2,
    ) -> Option<()> {
        let memory = self.graph_view.species.program().op(self.graph_view.slot(part.node()?)?).memory?;
        let Memory::Managing(management) = self.mind?.memories().get(memory)? else { return None };
        let rows = self.node(part)?.rows();
        for (row, record) in rows.iter().zip(&management.records) {
            let (_, strip) = node_layout.rows.iter().find(|(shown, _)| shown == row)?;
            let words = record.earns.map_or("?".to_owned(), |earns| format!("{earns:+.2}"));
            let place = strip.right_bottom() + at.to_vec2() + vec2(14.0, -4.0);
            painter.write(place, Align2::LEFT_CENTER, &words, fonts::bold(12.0), colours(painter.ctx()).link);
        }
        Some(())
    }

    /// The first number that has a name inside an expert, such as how far it has counted.
    fn paint_tally(&self, painter: ZoomPainter, part: Part, body: Rect) -> Option<()> {
        let (species, id) = (&self.graph_view.species, part.node()?);
        let inside = species.program().scope(*species.program().scope(self.graph_view.scope).inner.get(&id)?);
        let words = species.brain().expert(&inside.expert)?.nodes.iter().find_map(|(id, node)| {
            let (label, slot) = (localised(node.label.as_ref()?), inside.slot(*id)?);
            Some(format!("{label}: {}", short_number(self.trace?.value(slot).scalar().number()?)))
        })?;
        painter.tag(
            body.center_bottom() + vec2(0.0, 6.0),
            &words,
            colours(painter.ctx()).wire(Some(Shape::Number)),
            true,
        );
        Some(())
    }

    pub fn paint_part(
        &self,
        painter: ZoomPainter,
        part: Part,
        at: Pos2,
        is_selected: bool,
        is_editable: bool,
    ) {
        let (Some(node_layout), colours) = (self.graph_view.layouts.get(&part), colours(painter.ctx()))
        else {
            return;
        };
        let body = node_layout.body(at);
        if is_selected {
            painter.rect_stroke(
                body.expand(3.0),
                CORNER_RADIUS + 3,
                Stroke::new(2.0, colours.selection),
                StrokeKind::Outside,
            );
        }
        if painter.zoom >= LEAST_ZOOM_FOR_SHADOWS {
            painter.add(
                Shadow { offset: [0, 2], blur: 5, spread: 0, color: Color32::from_black_alpha(22) }
                    .as_shape(body, CORNER_RADIUS),
            );
        }
        if node_layout.look == Look::Note {
            return paint_note(painter, node_layout, at, is_editable);
        }
        let is_off = self.node(part).is_some_and(|node| node.is_off);
        let (tint, title_ink) = self.title_colours(colours, part);
        painter.rect_filled(body, CORNER_RADIUS, colours.panel);
        let below = if node_layout.is_capsule() { CORNER_RADIUS } else { 0 };
        let top_corners = CornerRadius { nw: CORNER_RADIUS, ne: CORNER_RADIUS, sw: below, se: below };
        painter.rect_filled(body.with_max_y(body.top() + node_layout::TITLE_HEIGHT), top_corners, tint);
        let chosen_row = part.node().and_then(|node| self.chosen_port(node)?.row);
        for (_, strip) in node_layout.rows.iter().filter(|(row, _)| Some(*row) == chosen_row) {
            painter.rect_filled(strip.translate(at.to_vec2()), 5.0, colours.lit_wash);
        }
        painter.rect_stroke(body, CORNER_RADIUS, self.edge(colours, part), StrokeKind::Middle);
        paint_title(
            painter,
            node_layout,
            at,
            title_ink,
            if is_off { Standing::Off } else { Standing::Usual },
        );
        let standing = |row: Option<u32>| match row {
            _ if is_off => Standing::Off,
            Some(row) if self.node(part).is_some_and(|node| node.rows_off.contains(&row)) => Standing::Off,
            Some(row) if Some(row) == chosen_row => Standing::Chosen,
            _ => Standing::Usual,
        };
        for slot in &node_layout.slots {
            paint_slot(painter, slot, at, standing(slot.row));
        }
        for placed in &node_layout.pieces {
            paint_piece(painter, placed, at, standing(placed.row));
        }
        self.paint_rows(painter, part, node_layout, at);
        self.paint_marks(painter, part, node_layout, at);
        self.paint_earnings(painter, part, node_layout, at);
        self.paint_tally(painter, part, body);
    }

    /// Each row's grip and, on a rule that never gets its turn, the rule that beats it.
    fn paint_rows(&self, painter: ZoomPainter, part: Part, node_layout: &NodeLayout, at: Pos2) {
        let colours = colours(painter.ctx());
        let own = || self.problems(part).iter().filter(|problem| problem.node == part.node());
        for (row, strip) in &node_layout.rows {
            let strip = strip.translate(at.to_vec2());
            painter.write(
                strip.right_center() - vec2(8.0, 0.0),
                Align2::CENTER_CENTER,
                icons::DOTS_SIX_VERTICAL,
                fonts::icon(17.0),
                colours.faint_ink,
            );
            let winner = own().find_map(|problem| match problem.fault {
                Fault::KeepsLosing { row: loser, winner }
                | Fault::NeverFires { row: loser, winner: Some(winner) } => (loser == *row).then_some(winner),
                _ => None,
            });
            if let Some(winner) = winner {
                painter.tag(
                    strip.right_center() + vec2(42.0, 0.0),
                    &tr!("tag on the canvas" => "loses to {rule_number}", rule_number = winner),
                    colours.hint,
                    true,
                );
            }
        }
    }

    /// The pins, the badge for a problem, and what sets an expert apart.
    fn paint_marks(&self, painter: ZoomPainter, part: Part, node_layout: &NodeLayout, at: Pos2) {
        let (colours, body) = (colours(painter.ctx()), node_layout.body(at));
        for (pin, y) in &node_layout.pins {
            if node_layout.slots.iter().any(|slot| slot.socket == pin.socket && slot.filled == Filled::Needed)
            {
                pin::paint_glow(&painter, body.left_top() + vec2(0.0, *y), colours.lit);
            }
            pin::paint(
                &painter,
                body.left_top() + vec2(0.0, *y),
                pin.carries.or(pin::usual_shape(pin.takes)),
            );
        }
        if node_layout.has_output() {
            pin::paint(&painter, body.right_top() + vec2(0.0, node_layout.output_y()), node_layout.gives);
        }
        if let Some(words) = part.node().and_then(|node| self.setbacks.get(&node)) {
            painter.tag(body.center_bottom() + vec2(0.0, 3.0), words, colours.problem, true);
        }
        if node_layout.look == Look::Expert {
            let colour = colours.expert(
                self.graph_view.species.brain(),
                self.node(part).and_then(Node::expert).unwrap_or_default(),
            );
            painter.write(
                node_layout.corner(at).center(),
                Align2::CENTER_CENTER,
                icons::ARROW_CIRCLE_RIGHT,
                fonts::solid_icon(17.0),
                colour,
            );
        }
        if let Some(problem) = self.problems(part).first() {
            let (icon, colour) = if problem.fault.is_hint() {
                (icons::LIGHTBULB, colours.hint)
            } else {
                (icons::WARNING, colours.problem)
            };
            painter.circle(badge(body).center(), 9.0, colours.panel, Stroke::new(1.2, colour));
            painter.write(badge(body).center(), Align2::CENTER_CENTER, icon, fonts::solid_icon(12.0), colour);
        }
    }
}

pub fn badge(body: Rect) -> Rect {
    Rect::from_center_size(body.right_top() + vec2(-2.0, -3.0), vec2(18.0, 18.0))
}
