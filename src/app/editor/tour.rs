//! The guided first brain. It keeps no count of steps: it looks at the brain, and asks for the first
//! thing that is missing. So it follows a learner who jumps ahead, or who undoes.

use std::collections::BTreeSet;

use egui::{
    Align, Context, Frame, Id, LayerId, Layout, Order, Rect, Stroke, StrokeKind, TextStyle, Ui, Vec2,
};

use super::canvas::Canvas;
use super::palette::Palette;
use crate::app::state::request::TourReply;
use crate::app::state::session::Session;
use crate::app::ui::fingers;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::{Expert, Node, NodeId, Socket};
use crate::compile::ScopeId;
use crate::language::tr;
use crate::nodes::{CAN, NodeKind, RULES, SEE, STEP};
use crate::workspace::compound_edits::Anchor;

const STEP_COUNT: u8 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tour {
    #[default]
    Off,
    Offered,
    On,
}

enum Target {
    /// By its key.
    Chip(&'static str),
    Wire(NodeId, Socket),
}

struct Step {
    number: u8,
    text: &'static str,
    target: Target,
}

/// Through any nodes that the learner has put in between.
fn reaches(expert: &Expert, from: NodeId, to: &Socket) -> bool {
    let (mut waiting, mut seen) = (Vec::from_iter(expert.source_of(to)), BTreeSet::<NodeId>::new());
    while let Some(id) = waiting.pop() {
        if let Some(node) = expert.nodes.get(&id).filter(|_| seen.insert(id)) {
            waiting.extend(node.wires().map(|(_, source)| source));
        }
    }
    seen.contains(&from)
}

/// The first thing that the brain still lacks.
fn check(expert: &Expert) -> Result<(), Step> {
    let node = |number: u8, (key, kind): (&'static str, &NodeKind), text: &'static str| {
        let is_it = |node: &Node| {
            node.kind() == Some(kind)
                && kind.title_port().is_none_or(|port| node.word_or_default(port.name) == Some(key))
        };
        let found = expert.nodes.iter().find(|(_, node)| is_it(node)).map(|(id, _)| *id);
        found.ok_or(Step { number, text, target: Target::Chip(key) })
    };
    let wire = |number: u8, from: NodeId, to: Socket, text: &'static str| match reaches(expert, from, &to) {
        true => Ok(()),
        false => Err(Step { number, text, target: Target::Wire(from, to) }),
    };
    let port = |node: NodeId, name: &str| Socket::Port(node, name.to_owned());
    let see = node(1, ("see", &SEE), tr!("A pet needs eyes. Click Start on the left, and then See."))?;
    let step =
        node(2, ("step", &STEP), tr!("It can see the trees. Now give it legs: click Start, then Step."))?;
    wire(
        3,
        see,
        port(step, "things"),
        tr!("Tell it where to go. Drag a wire from one blue ring to the other."),
    )?;
    if expert.says.is_none() {
        wire(4, step, Socket::Answer, tr!("The pet does whatever reaches \"Pet does\". Drag a wire there."))?;
    }
    let eat =
        node(5, ("eat", &CAN), tr!("It walks to a tree, but it cannot eat yet. Click Start, then Eat."))?;
    let rules = node(
        6,
        ("rules", &RULES),
        tr!("Now it has two ideas. Rules picks between them. Click Start, then Rules."),
    )?;
    wire(
        7,
        eat,
        port(rules, "then 1"),
        tr!("Rule 1: eat, if a tree is in reach. Wire Eat to the first \"then\"."),
    )?;
    wire(8, step, port(rules, "then 2"), tr!("Rule 2: otherwise, step. Wire Step to the second \"then\"."))?;
    wire(
        9,
        rules,
        Socket::Answer,
        tr!("Last wire! Drag from Rules to \"Pet does\". It replaces the old one."),
    )
}

impl Tour {
    fn step(session: &Session) -> Option<Step> {
        session.brain().expert(&session.brain().top).and_then(|expert| check(expert).err())
    }

    /// A bar of its own under the canvas, so that it covers nothing.
    pub fn show(self, ui: &mut Ui, session: &Session) -> Option<TourReply> {
        if self == Self::Off {
            return None;
        }
        let colours = colours(ui.ctx());
        let frame = Frame::NONE
            .fill(colours.panel.lerp_to_gamma(colours.selection, 0.12))
            .inner_margin(egui::Margin::symmetric(14, 4));
        let bar = egui::Panel::bottom("tour").frame(frame).exact_size(46.0).show_separator_line(false);
        bar.show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.contents(ui, Self::step(session).as_ref())
            })
            .inner
        })
        .inner
    }

    /// Rings what is to be clicked or wired next. Without a canvas, only the palette is pointed at.
    pub fn point(self, ctx: &Context, session: &Session, palette: &Palette, canvas: Option<&Canvas>) {
        if let Some(step) =
            Self::step(session).filter(|_| self == Self::On && session.scope() == ScopeId::TOP)
        {
            point_at(ctx, palette, canvas, step.target);
        }
    }

    fn contents(self, ui: &mut Ui, step: Option<&Step>) -> Option<TourReply> {
        let (lead, text, leave) = match (self, step) {
            (Self::Offered, _) => {
                (tr!("New here?").to_owned(), tr!("Build a first brain in two minutes."), tr!("No thanks"))
            }
            (_, Some(step)) => (
                tr!("steps of the tour" => "{number} of {total}", number = step.number, total = STEP_COUNT),
                step.text,
                tr!("button: leaves the tour" => "Stop"),
            ),
            (_, None) => (
                tr!("You built a brain!").to_owned(),
                if fingers::are_in_use(ui.ctx()) {
                    tr!("Tap a wire's label to read what your pet is thinking.")
                } else {
                    tr!("Point at any wire to read what your pet is thinking.")
                },
                tr!("button: leaves the tour" => "Done"),
            ),
        };
        let is_left = ui.add(Pill::new(leave)).clicked();
        let is_begun = self == Self::Offered
            && ui.add(Pill::new(tr!("Show me")).strong(true).colour(colours(ui.ctx()).selection)).clicked();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(widgets::bold(lead).color(colours(ui.ctx()).link));
            // The bar has room for two lines. A label that is cut short has a tooltip.
            let font = TextStyle::Body.resolve(ui.style());
            ui.label(widgets::few_lines(ui.ctx(), text, font, ui.available_width(), 2));
        });
        is_begun.then_some(TourReply::Begin).or(is_left.then_some(TourReply::End))
    }
}

fn point_at(ctx: &Context, palette: &Palette, canvas: Option<&Canvas>, target: Target) {
    let order = if matches!(target, Target::Chip(_)) { Order::Tooltip } else { Order::Middle };
    let painter = ctx.layer_painter(LayerId::new(order, Id::new("tour's pointer")));
    let colour = colours(ctx).selection;
    let ring = |rect: Rect| {
        painter.rect_stroke(rect, 12.0, Stroke::new(7.0, colour.gamma_multiply(0.25)), StrokeKind::Outside);
        painter.rect_stroke(rect, 12.0, Stroke::new(2.5, colour), StrokeKind::Outside);
    };
    match target {
        Target::Chip(key) => {
            if let Some(way) = palette.way_to_starter(key) {
                ring(way);
            }
        }
        Target::Wire(from, to) => {
            let Some(canvas) = canvas else { return };
            let pins =
                canvas.pin_on_screen(&Anchor::Output(from)).zip(canvas.pin_on_screen(&Anchor::Input(to)));
            let Some((from, to)) = pins
                .filter(|(from, to)| canvas.viewport().contains(*from) && canvas.viewport().contains(*to))
            else {
                return;
            };
            for pin in [from, to] {
                ring(Rect::from_center_size(pin, Vec2::splat(22.0)));
            }
            let way = (to - from).normalized();
            let tip = to - way * 20.0;
            painter.extend(egui::Shape::dotted_line(&[from + way * 20.0, tip], colour, 9.0, 1.8));
            painter.line(
                vec![tip - way * 9.0 + way.rot90() * 6.0, tip, tip - way * 9.0 - way.rot90() * 6.0],
                Stroke::new(2.5, colour),
            );
        }
    }
}

#[test]
fn a_wire_still_counts_with_a_node_put_in_it() {
    use crate::brain::Setting::Wire;
    let nodes = [Node::of(&SEE), Node::of(&RULES).with("then 1", Wire(NodeId(0))), Node::of(&STEP)];
    let expert =
        Expert { says: Some(NodeId(1)), nodes: (0..).map(NodeId).zip(nodes).collect(), ..Expert::default() };
    assert_eq!([0, 1, 2].map(|id| reaches(&expert, NodeId(id), &Socket::Answer)), [true, true, false]);
}
