//! A wire that is being dragged: what it would fit, and what letting go of it does.

use std::collections::BTreeMap;

use egui::{Painter, Pos2, Rect, Stroke};

use super::geometry::{Geometry, curve};
use super::graph_view::GraphView;
use super::pin;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::ui::theme::colours;
use crate::brain::{Edit, NodeId, Socket};
use crate::language::tr;
use crate::nodes::NodeKind;
use crate::workspace::compound_edits::Anchor;
use crate::workspace::{Bridged, Refusal};

/// How near to a pin the pointer must be, on the canvas's scale.
const SNAP_DISTANCE: f32 = 18.0;
/// The same for a finger, in points on the screen.
const FINGER_SNAP_DISTANCE: f32 = 28.0;
/// Trying a wire compiles the brain, so a big one lights its pins over several frames.
const NODES_COMPILED_PER_FRAME: usize = 4_000;

const MOST_PINS_TRIED: usize = 24;

pub enum Landing {
    Edit(Edit),
    /// A wire to this socket, with a node put in to make it fit.
    Bridged(Socket, Bridged),
    Refused(String),
    /// Let go on empty canvas.
    Search(Anchor),
    Nowhere,
}

/// What is dragging a wire.
#[derive(Clone, Copy)]
pub enum Hand {
    Pointer,
    /// It hides what it aims at, so the wire goes to the nearest pin that fits.
    Finger {
        zoom: f32,
    },
}

pub struct LooseWire {
    hand: Hand,
    anchor: Anchor,
    /// The socket that the wire was pulled off, if it was.
    pub pulled_off: Option<Socket>,
    pressed_at: Pos2,
    verdicts: BTreeMap<Anchor, Verdict>,
    /// The kinds of node that may be put in to make it fit.
    allowed: Vec<&'static NodeKind>,
}

#[derive(Clone)]
enum Verdict {
    Fits,
    NearlyFits(Socket, Bridged),
    Refused(Refusal),
}

impl LooseWire {
    /// A press on a wired input takes hold of that wire's end. Any other starts a new wire.
    pub fn new(
        graph_view: &GraphView,
        palette_items: &[PaletteItem],
        pressed: Anchor,
        pressed_at: Pos2,
        hand: Hand,
    ) -> Self {
        let allowed = palette_items.iter().filter_map(PaletteItem::kind).collect();
        let held = graph_view.wires.iter().find(|wire| pressed == Anchor::Input(wire.to.clone()));
        let anchor = held.map_or(pressed, |wire| Anchor::Output(wire.from));
        Self {
            hand,
            anchor,
            pulled_off: held.map(|wire| wire.to.clone()),
            pressed_at,
            verdicts: BTreeMap::new(),
            allowed,
        }
    }

    /// The pins that the loose end could go to.
    fn other_ends<'a>(&self, graph_view: &'a GraphView) -> impl Iterator<Item = Anchor> + use<'a> {
        let wants_input = matches!(self.anchor, Anchor::Output(_));
        graph_view.layouts.iter().flat_map(move |(part, node_layout)| {
            let inputs = node_layout
                .pins
                .iter()
                .filter(move |_| wants_input)
                .map(|(pin, _)| Anchor::Input(pin.socket.clone()));
            inputs.chain(part.node().filter(|_| !wants_input).map(Anchor::Output))
        })
    }

    fn ends<'a>(&'a self, end: &'a Anchor) -> Option<(NodeId, &'a Socket)> {
        match (&self.anchor, end) {
            (Anchor::Output(from), Anchor::Input(to)) | (Anchor::Input(to), Anchor::Output(from)) => {
                Some((*from, to))
            }
            _ => None,
        }
    }

    /// The edit, once the wire has left the socket that it was pulled off.
    fn moved(&self, edit: Option<Edit>) -> Edit {
        Edit::All(self.pulled_off.iter().map(|socket| Edit::Set(socket.clone(), None)).chain(edit).collect())
    }

    fn edit_to(&self, end: &Anchor) -> Edit {
        self.moved(self.ends(end).map(|(from, to)| Edit::wire(from, to.clone())))
    }

    fn judge(&self, graph_view: &GraphView, end: &Anchor) -> Verdict {
        let sandbox = graph_view.sandbox();
        let Err(refusal) = sandbox.after(&self.edit_to(end)) else { return Verdict::Fits };
        let bridged = self.ends(end).and_then(|(from, to)| {
            let Bridged { edit, kind } = sandbox.bridged(from, to, |kind| self.allowed.contains(&kind))?;
            Some(Verdict::NearlyFits(to.clone(), Bridged { edit: self.moved(Some(edit)), kind }))
        });
        bridged.unwrap_or(Verdict::Refused(refusal))
    }

    fn verdict(&mut self, graph_view: &GraphView, end: &Anchor) -> Verdict {
        let verdict = self.verdicts.get(end).cloned().unwrap_or_else(|| self.judge(graph_view, end));
        self.verdicts.insert(end.clone(), verdict.clone());
        verdict
    }

    fn fits(&mut self, graph_view: &GraphView, end: &Anchor) -> bool {
        matches!(self.verdict(graph_view, end), Verdict::Fits)
    }

    /// The pin under the pointer or, over a node's body, the first of its pins that fits.
    fn target(&mut self, graph_view: &GraphView, geometry: &Geometry, pointer: Pos2) -> Option<Anchor> {
        let reach = match self.hand {
            Hand::Pointer => SNAP_DISTANCE,
            Hand::Finger { zoom } => SNAP_DISTANCE.max(FINGER_SNAP_DISTANCE / zoom),
        };
        let mut near: Vec<(f32, Anchor)> = self
            .other_ends(graph_view)
            .filter_map(|end| Some((geometry.pin(graph_view, &end)?.distance(pointer), end)))
            .filter(|(distance, _)| *distance <= reach)
            .collect();
        near.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        if matches!(self.hand, Hand::Finger { .. })
            && let Some((_, end)) =
                near.iter().take(MOST_PINS_TRIED).find(|(_, end)| self.fits(graph_view, end))
        {
            return Some(end.clone());
        }
        if let Some((_, end)) = near.into_iter().next() {
            return Some(self.main_pin_instead(graph_view, &end).unwrap_or(end));
        }
        let ends: Vec<Anchor> = match (&self.anchor, geometry.part_at(pointer)?) {
            (Anchor::Output(own), Part::Node(node)) if *own == node => Vec::new(),
            (Anchor::Output(_), Part::Answer) => vec![Anchor::Input(Socket::Answer)],
            (Anchor::Output(_), Part::Node(node)) => {
                graph_view.sandbox().free_sockets(node).into_iter().map(Anchor::Input).collect()
            }
            (Anchor::Input(socket), Part::Node(node)) if socket.node() != Some(node) => {
                vec![Anchor::Output(node)]
            }
            _ => Vec::new(),
        };
        let ends: Vec<Anchor> =
            ends.into_iter().filter(|end| geometry.pin(graph_view, end).is_some()).collect();
        let misfit = |end: &Anchor| match self.verdict(graph_view, end) {
            Verdict::Fits => 0,
            Verdict::NearlyFits(..) => 1,
            Verdict::Refused(_) => 2,
        };
        ends.into_iter().take(MOST_PINS_TRIED).min_by_key(misfit)
    }

    /// A wire that misses the empty main pin by a little, for one that it does not fit, was meant for the main one.
    fn main_pin_instead(&mut self, graph_view: &GraphView, end: &Anchor) -> Option<Anchor> {
        let Anchor::Input(socket) = end else { return None };
        let main = Anchor::Input(graph_view.sandbox().empty_main_socket(socket.node()?)?);
        (!self.fits(graph_view, end) && self.fits(graph_view, &main)).then_some(main)
    }

    /// Paints the wire and lights the pins that fit. Returns what to say about the pin under the pointer.
    pub fn paint(
        &mut self,
        painter: &Painter,
        graph_view: &GraphView,
        geometry: &Geometry,
        pointer: Pos2,
    ) -> Option<String> {
        let colours = colours(painter.ctx());
        let held = geometry.pin(graph_view, &self.anchor)?;
        self.light_pins(painter, graph_view, geometry, painter.clip_rect());
        let target = self.target(graph_view, geometry, pointer);
        let verdict = target.as_ref().map(|end| self.verdict(graph_view, end));
        let loose = target.and_then(|end| geometry.pin(graph_view, &end)).unwrap_or(pointer);
        let (points, shape) = match &self.anchor {
            Anchor::Output(node) => {
                (curve(held, &[], loose), graph_view.layouts.get(&Part::Node(*node))?.gives)
            }
            Anchor::Input(socket) => {
                (curve(loose, &[], held), pin::usual_shape(graph_view.sandbox().takes(socket)))
            }
        };
        painter.line(
            points,
            Stroke::new(
                3.0,
                if matches!(verdict, Some(Verdict::Refused(_))) {
                    colours.problem
                } else {
                    colours.wire(shape)
                },
            ),
        );
        pin::paint(painter, loose, shape);
        match verdict? {
            Verdict::Fits => None,
            Verdict::NearlyFits(_, bridged) => {
                Some(tr!("Let go, and a {title} node will make it fit.", title = bridged.kind.title))
            }
            Verdict::Refused(refusal) => Some(refusal.to_string()),
        }
    }

    fn light_pins(&mut self, painter: &Painter, graph_view: &GraphView, geometry: &Geometry, view: Rect) {
        let mut trials_left =
            1 + NODES_COMPILED_PER_FRAME / graph_view.species.program().slots().len().max(1);
        for end in self.other_ends(graph_view) {
            let Some(at) = geometry.pin(graph_view, &end).filter(|at| view.contains(*at)) else { continue };
            if !self.verdicts.contains_key(&end) {
                let Some(fewer) = trials_left.checked_sub(1) else { return painter.ctx().request_repaint() };
                trials_left = fewer;
            }
            if self.fits(graph_view, &end) {
                pin::paint_glow(painter, at, colours(painter.ctx()).selection);
            }
        }
    }

    pub fn let_go(mut self, graph_view: &GraphView, geometry: &Geometry, pointer: Pos2) -> Landing {
        if pointer.distance(self.pressed_at) < 8.0 {
            return Landing::Nowhere;
        }
        match (self.target(graph_view, geometry, pointer), &self.pulled_off) {
            (Some(Anchor::Input(socket)), Some(old)) if socket == *old => Landing::Nowhere,
            (Some(end), _) => match self.verdict(graph_view, &end) {
                Verdict::Fits => Landing::Edit(self.edit_to(&end)),
                Verdict::NearlyFits(socket, bridged) => Landing::Bridged(socket, bridged),
                Verdict::Refused(refusal) => Landing::Refused(refusal.to_string()),
            },
            (None, Some(old)) => Landing::Edit(Edit::Set(old.clone(), None)),
            (None, None) => match geometry.part_at(pointer) {
                None => Landing::Search(self.anchor),
                Some(Part::Node(node)) if matches!(self.anchor, Anchor::Output(own) if own != node) => {
                    Landing::Refused(
                        tr!("That node has no room for this wire. Try a dot with a blue ring.").to_owned(),
                    )
                }
                Some(_) => Landing::Nowhere,
            },
        }
    }
}
