//! Shows the value on a wire: in a word on the wire, and as bars when it is pointed at.

use egui::{Align2, Color32, Context, Id, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};

use super::item_words::{brief_action, item_name};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::{Node, Setting};
use crate::compile::Program;
use crate::explain::tally;
use crate::language::{Language, tr, tr_n};
use crate::mind::Trace;
use crate::nodes::Slot;
use crate::text::{fold, short_number};
use crate::value::{Entry, Item, Plain, Scalar, Value, WireType};
use crate::world::Action;

pub const WIDTH: f32 = 260.0;
pub const ROW_HEIGHT: f32 = 19.0;

/// The value in a word or two.
pub fn brief(trace: &Trace, slot: Slot, program: &Program) -> String {
    let value = trace.value(slot);
    match (value, trace.viewpoint.best(value.entries()).and_then(|best| best.item().action())) {
        (Value::Each(_, column), _) => tr_n!("{count} value", "{count} values", count = column.len()),
        (Value::Ranking(_), Some(action)) => brief_action(action),
        (Value::Ranking(entries), None) => tally(entries.iter().map(|it| it.kind()).collect(), entries.len()),
        (Value::Scalar(scalar), _) => scalar.label(if program.wire_type(slot) == WireType::YES_NO {
            Plain::YesNo
        } else {
            Plain::Number
        }),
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
        ui.label(widgets::small(tr!("above a value" => "{node} gives", node = title(session, slot))));
        let entries = show_value(ui, session, slot);
        for entry in entries.iter().take(MOST_ROWS) {
            bar_row(ui, session, slot, entry, entry == &entries[0]);
        }
        if entries.len() > MOST_ROWS {
            ui.label(widgets::small(tr_n!(
                "and {count} more. Click to see them all.",
                "and {count} more. Click to see them all.",
                count = entries.len() - MOST_ROWS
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
        ui.label(tr!("Choose a living pet to see its values."));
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
        return (entry.weight as f32, short_number(entry.weight));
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
    const NAME_WIDTH: f32 = 128.0;
    let width = ui.available_width().min(WIDTH) - 4.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
    let (Some(trace), colours) = (&session.trace, colours(ui.ctx())) else { return response };
    let wire_type = session.program().wire_type(slot);
    let (fraction, figure) = strength_and_figure(trace.value(slot), entry, wire_type);
    let name = item_name(session.workspace.now(), session.pet, entry.item());
    let response = widgets::labelled(response, &format!("{name}: {figure}"));
    let figure = widgets::one_line(ui.ctx(), &figure, fonts::plain(12.5), 70.0);
    let name_at = rect.left_center() + vec2(ROW_HEIGHT, 0.0);
    let bar = Rect::from_x_y_ranges(
        name_at.x + NAME_WIDTH + 4.0..=rect.right() - figure.size().x.max(28.0) - 6.0,
        rect.shrink(5.0).y_range(),
    );
    if let Some(way) = way_to(session, entry.item()) {
        paint_arrow(ui.painter(), rect.left_center() + vec2(7.0, 0.0), way, colours.wire(wire_type.shape()));
    }
    // The painted arrow is exact, where a step's name has only the nearest of eight.
    let name = if let Some(Action::Step(_)) = entry.item().action() {
        tr!("an action in a list" => "Step")
    } else {
        &name
    };
    let font = if is_best { fonts::bold(13.0) } else { fonts::plain(13.0) };
    let name = widgets::one_line(ui.ctx(), name, font, NAME_WIDTH);
    widgets::paint_line(ui.painter(), name_at, Align2::LEFT_CENTER, name, colours.ink);
    widgets::paint_bar(ui.painter(), bar, fraction, colours.wire(wire_type.shape()));
    widgets::paint_line(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER, figure, colours.ink);
    response
}

/// Which way a step leads, or a thing lies from the selected pet, as a vector of length 1.
fn way_to(session: &Session, item: Item) -> Option<Vec2> {
    let way = match item.action() {
        Some(Action::Step(heading)) => heading.way(),
        _ => item.place()? - session.body()?.at,
    };
    (way.length() > 0.0).then(|| vec2(way.x as f32, way.y as f32).normalized())
}

fn paint_arrow(painter: &Painter, centre: Pos2, way: Vec2, colour: Color32) {
    let (tip, stroke) = (centre + way * 6.0, Stroke::new(1.8, colour));
    painter.line_segment([centre - way * 6.0, tip], stroke);
    painter.line(vec![tip - (way + way.rot90()) * 4.0, tip, tip - (way - way.rot90()) * 4.0], stroke);
}

/// The node's title and what is typed in it.
pub fn summary(node: &Node) -> String {
    // The word that gives a node its title is not said twice.
    let title_word = fold(&Language::ENGLISH.during(|| node.title()));
    let typed = node.port_ids().into_iter().filter_map(|port| {
        let port = port.to_string();
        match node.ports.get(&port)? {
            Setting::Number(number) => Some(short_number(*number)),
            Setting::Word(word) if *word != title_word => node.term(&port).map(String::from),
            Setting::Word(_) | Setting::Wire(_) => None,
        }
    });
    std::iter::once(node.title()).chain(typed).collect::<Vec<String>>().join(" ")
}
