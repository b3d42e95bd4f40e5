//! Shows the value on a wire: in a word on the wire, and as bars when it is pointed at.

use egui::{Align2, Context, Id, Rect, Response, Sense, Ui, vec2};

use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::{Node, Setting};
use crate::compile::Program;
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::text::{capitalised, counted, fold, short_number};
use crate::value::{Entry, Kinds, Plain, Scalar, Value, WireType};
use crate::world::Action;

pub const WIDTH: f32 = 260.0;
pub const ROW_HEIGHT: f32 = 19.0;

/// The value in a word or two.
pub fn brief(trace: &Trace, slot: Slot, program: &Program) -> String {
    let value = trace.value(slot);
    match (value, trace.viewpoint.best(value.entries()).and_then(|best| best.item.action())) {
        (Value::Each(_, column), _) => counted(column.len(), "value"),
        (Value::Ranking(_), Some(action)) => brief_action(action),
        (Value::Ranking(entries), None) => {
            counted(entries.len(), entries.iter().map(|it| it.item.kind()).collect::<Kinds>().noun())
        }
        (Value::Scalar(scalar), _) => scalar.label(if program.wire_type(slot) == WireType::YES_NO {
            Plain::YesNo
        } else {
            Plain::Number
        }),
    }
}

fn brief_action(action: Action) -> String {
    match action {
        Action::Step(heading) => format!("step {}", heading.initials()),
        Action::Turn(turn) => format!("turn {}", if turn.degrees() < 0.0 { "left" } else { "right" }),
        other => other.to_string().split(' ').take(1).collect(),
    }
}

pub fn show_at_pointer(ctx: &Context, session: &Session, slot: Slot) {
    const MOST_ROWS: usize = 20;
    let tooltip = egui::Tooltip::always_open(
        ctx.clone(),
        egui::LayerId::background(),
        Id::new("wire value"),
        egui::PopupAnchor::Pointer,
    );
    tooltip.gap(16.0).show(|ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(widgets::small(format!("{} gives", title(session, slot))));
        let entries = show_value(ui, session, slot);
        entries
            .iter()
            .take(MOST_ROWS)
            .for_each(|entry| _ = bar_row(ui, session, slot, entry, entry == &entries[0]));
        if entries.len() > MOST_ROWS {
            ui.label(widgets::small(format!(
                "and {} more. Click to see them all.",
                entries.len() - MOST_ROWS
            )));
        }
    });
}

pub fn title(session: &Session, slot: Slot) -> String {
    session.brain().node(session.program().op(slot).node).map(|node| node.title()).unwrap_or_default()
}

/// Shows a plain value. For any other, returns the items, best first.
pub fn show_value(ui: &mut Ui, session: &Session, slot: Slot) -> Vec<Entry> {
    let Some(trace) = &session.trace else {
        ui.label("Choose a living pet to see its values.");
        return Vec::new();
    };
    let entries = trace.viewpoint.best_first(trace.value(slot).entries());
    if entries.is_empty() {
        let colour = colours(ui.ctx()).wire(session.program().wire_type(slot).shape());
        ui.label(
            egui::RichText::new(brief(trace, slot, session.program())).font(fonts::bold(20.0)).color(colour),
        );
    }
    entries
}

/// How strongly to draw an item, from 0 to 1, and the number to put by it.
pub fn strength_and_figure(value: &Value, entry: &Entry, wire_type: WireType) -> (f32, String) {
    let Value::Each(_, column) = value else {
        return (entry.weight as f32, format!("{:.2}", entry.weight));
    };
    let largest =
        column.iter().copied().filter_map(Scalar::amount).map(f64::abs).fold(f64::MIN_POSITIVE, f64::max);
    let own = value.scalar_for(entry);
    (
        own.amount().map_or(0.0, |amount| amount.abs() / largest) as f32,
        own.label(wire_type.plain().unwrap_or(Plain::Number)),
    )
}

pub fn bar_row(ui: &mut Ui, session: &Session, slot: Slot, entry: &Entry, is_best: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH - 4.0, ROW_HEIGHT), Sense::click());
    let (Some(trace), colours) = (&session.trace, colours(ui.ctx())) else { return response };
    let wire_type = session.program().wire_type(slot);
    let (fraction, figure) = strength_and_figure(trace.value(slot), entry, wire_type);
    let name = capitalised(&match entry.item.action() {
        Some(action @ Action::Step(_)) => brief_action(action),
        _ => entry.item.to_string().replace(" the rock at", " at"),
    });
    let response = widgets::labelled(response, &format!("{name}: {figure}"));
    let figure = widgets::one_line(ui.ctx(), &figure, fonts::plain(12.5), 70.0);
    let bar = Rect::from_x_y_ranges(
        rect.left() + 116.0..=rect.right() - figure.size().x.max(30.0) - 6.0,
        rect.shrink(4.0).y_range(),
    );
    let font = if is_best { fonts::bold(13.0) } else { fonts::plain(13.0) };
    widgets::paint_line(
        ui.painter(),
        rect.left_center(),
        Align2::LEFT_CENTER,
        widgets::one_line(ui.ctx(), &name, font, 112.0),
        colours.ink,
    );
    widgets::paint_bar(ui.painter(), bar, fraction, colours.wire(wire_type.shape()));
    widgets::paint_line(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, figure, colours.ink);
    response
}

/// The node's title and what is typed in it.
pub fn summary(node: &Node) -> String {
    let title = node.title();
    let typed = node.port_ids().into_iter().filter_map(|port| match node.ports.get(&port.to_string())? {
        Setting::Wire(_) => None,
        Setting::Number(number) => Some(short_number(*number)),
        Setting::Word(word) => Some(word.clone()).filter(|word| fold(&title) != *word),
    });
    std::iter::once(title.clone()).chain(typed).collect::<Vec<String>>().join(" ")
}
