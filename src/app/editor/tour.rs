//! The guided first brain. It keeps no count of steps: it looks at the brain, and asks for the first
//! thing that is missing. So it follows a learner who jumps ahead, or who undoes.

use egui::{Align2, Area, Context, Frame, Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::canvas::Canvas;
use crate::app::state::request::TourReply;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::brain::{Expert, NodeId, Socket};
use crate::compile::ScopeId;
use crate::workspace::compound_edits::Anchor;

const STEP_COUNT: u8 = 9;

fn chip_id(title: &str) -> Id {
    Id::new(("palette chip", title))
}

/// Notes where a chip of the palette is, so that the tour can point at it.
pub fn mark_chip(ctx: &Context, title: &str, rect: Rect) {
    ctx.data_mut(|data| data.insert_temp(chip_id(title), rect));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tour {
    #[default]
    Off,
    Offered,
    On,
}

enum Target {
    Chip(&'static str),
    Wire(NodeId, Socket),
}

struct Step {
    number: u8,
    text: &'static str,
    target: Target,
}

/// The first thing that the brain still lacks.
fn check(expert: &Expert) -> Result<(), Step> {
    let node = |number: u8, title: &'static str, text: &'static str| {
        let found = expert.nodes.iter().find(|(_, node)| node.title() == title).map(|(id, _)| *id);
        found.ok_or(Step { number, text, target: Target::Chip(title) })
    };
    let wire = |number: u8, from: NodeId, to: Socket, text: &'static str| match expert.source_of(&to)
        == Some(from)
    {
        true => Ok(()),
        false => Err(Step { number, text, target: Target::Wire(from, to) }),
    };
    let port = |node: NodeId, name: &str| Socket::Port(node, name.to_owned());
    let see = node(1, "See", "A pet needs eyes. Click See, on the left.")?;
    let step = node(2, "Step", "It can see the trees. Now give it legs: click Step.")?;
    wire(3, see, port(step, "things"), "Tell it where to go. Drag from one ringed pin to the other.")?;
    if expert.says.is_none() {
        wire(4, step, Socket::Answer, "The pet does whatever reaches \"Pet does\". Drag a wire there.")?;
    }
    let eat = node(5, "Eat", "It walks to a tree, but it does not know how to eat. Click Eat.")?;
    let rules = node(6, "Rules", "Now it has two ideas. Click Rules, which picks between them.")?;
    wire(
        7,
        eat,
        port(rules, "then 1"),
        "Rule 1: eat, if a tree is in reach. Wire Eat to the first \"then\".",
    )?;
    wire(8, step, port(rules, "then 2"), "Rule 2: otherwise, step. Wire Step to the second \"then\".")?;
    wire(9, rules, Socket::Answer, "Last wire! Drag from Rules to \"Pet does\". It replaces the old one.")
}

impl Tour {
    pub fn show(self, ctx: &Context, session: &Session, canvas: &Canvas, over: Rect) -> Option<TourReply> {
        if self == Self::Off {
            return None;
        }
        let step = session.brain().expert(&session.brain().top).and_then(|expert| check(expert).err());
        let area = Area::new(Id::new("tour")).order(Order::Middle).pivot(Align2::CENTER_BOTTOM);
        let card = area.fixed_pos(over.center_bottom() - vec2(0.0, 4.0)).show(ctx, |ui| {
            let frame = Frame::popup(ui.style())
                .stroke(Stroke::new(2.0, colours(ctx).selection))
                .inner_margin(egui::Margin::symmetric(14, 9));
            frame.show(ui, |ui| ui.horizontal(|ui| self.contents(ui, step.as_ref())).inner).inner
        });
        if let Some(step) = step.filter(|_| self == Self::On && session.scope() == ScopeId::TOP) {
            point_at(ctx, canvas, step.target);
        }
        card.inner
    }

    fn contents(self, ui: &mut Ui, step: Option<&Step>) -> Option<TourReply> {
        ui.set_min_height(28.0);
        let (lead, text, leave) = match (self, step) {
            (Self::Offered, _) => {
                ("New here?".to_owned(), "Build a first brain in two minutes.", "No thanks")
            }
            (_, Some(step)) => (format!("{} of {STEP_COUNT}", step.number), step.text, "Stop"),
            (_, None) => (
                "You built a brain!".to_owned(),
                "Point at any wire to read what your pet is thinking.",
                "Done",
            ),
        };
        ui.label(widgets::bold(lead).color(colours(ui.ctx()).selection));
        ui.label(text);
        if self == Self::Offered
            && ui.add(Pill::new("Show me").strong(true).colour(colours(ui.ctx()).selection)).clicked()
        {
            return Some(TourReply::Begin);
        }
        ui.add(Pill::new(leave)).clicked().then_some(TourReply::End)
    }
}

fn point_at(ctx: &Context, canvas: &Canvas, target: Target) {
    let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::new("tour's pointer")));
    let colour = colours(ctx).selection;
    let ring = |rect: Rect| {
        painter.rect_stroke(rect, 12.0, Stroke::new(7.0, colour.gamma_multiply(0.25)), StrokeKind::Outside);
        painter.rect_stroke(rect, 12.0, Stroke::new(2.5, colour), StrokeKind::Outside);
    };
    match target {
        Target::Chip(title) => {
            ctx.data(|data| data.get_temp::<Rect>(chip_id(title))).into_iter().for_each(ring)
        }
        Target::Wire(from, to) => {
            let pins =
                canvas.pin_on_screen(&Anchor::Output(from)).zip(canvas.pin_on_screen(&Anchor::Input(to)));
            let Some((from, to)) = pins
                .filter(|(from, to)| canvas.viewport().contains(*from) && canvas.viewport().contains(*to))
            else {
                return;
            };
            [from, to].into_iter().for_each(|pin| ring(Rect::from_center_size(pin, Vec2::splat(22.0))));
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
