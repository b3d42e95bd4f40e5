//! A pinned ranking as a table, in which each item is seen to be dropped or moved by each node.

use egui::{Align2, Rect, Response, ScrollArea, Sense, Ui, vec2};

use crate::app::common::item_words::item_name;
use crate::app::common::value_view;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, icons, widgets};
use crate::explain::{Cell, Followed, RankingTable};
use crate::language::{localised, tr};
use crate::nodes::Slot;
use crate::text::short_number;
use crate::workspace::Place;

const ROW_HEIGHT: f32 = 20.0;
const NAME_WIDTH: f32 = 104.0;
const LEAST_COLUMN_WIDTH: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, session: &Session, wire: Slot, requests: &mut Requests) {
    let Some(RankingTable { columns, rows }) = session.explainer().map(|it| it.ranking_table(wire)) else {
        ui.label(tr!("Choose a living pet to see its values."));
        return;
    };
    let width = ((ui.available_width() - NAME_WIDTH - 12.0) / columns.len().max(1) as f32)
        .clamp(LEAST_COLUMN_WIDTH, 190.0);
    let cell_at = |row: Rect, column: usize| {
        Rect::from_min_size(
            row.min + vec2(NAME_WIDTH + column as f32 * width, 0.0),
            vec2(width - 10.0, row.height()),
        )
    };
    let whole = NAME_WIDTH + width * columns.len() as f32;
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (top, _) = ui.allocate_exact_size(vec2(whole, 34.0), Sense::hover());
        for (index, slot) in columns.iter().enumerate() {
            heading(ui, cell_at(top, index), session, *slot, requests);
        }
        if rows.is_empty() {
            ui.label(widgets::small(tr!("Nothing comes this way just now.")));
        }
        ScrollArea::vertical().min_scrolled_height(0.0).show_rows(
            ui,
            ROW_HEIGHT,
            rows.len(),
            |ui, visible| {
                for (index, (item, cells)) in rows.iter().enumerate().take(visible.end).skip(visible.start) {
                    let response = name_row(ui, whole, session, *item, cells, index);
                    for (column, cell) in cells.iter().enumerate() {
                        paint_cell(ui, cell_at(response.rect, column), *cell, &cells[..column]);
                    }
                    if response.on_hover_text(tr!("Click to follow it through the brain")).clicked() {
                        requests.push(Request::Follow(Some(*item)));
                    }
                }
            },
        );
    });
}

fn heading(ui: &Ui, rect: Rect, session: &Session, slot: Slot, requests: &mut Requests) {
    let (op, colours) = (session.program().op(slot), colours(ui.ctx()));
    let title = session.brain().node(op.node).map(value_view::summary).unwrap_or_default();
    let text = widgets::few_lines(ui.ctx(), &title, fonts::bold(12.5), rect.width(), 2);
    widgets::paint_line(
        ui.painter(),
        rect.left_bottom() - vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
        text,
        colours.link,
    );
    let response = widgets::labelled(
        ui.interact(rect, ui.id().with((op.scope.index(), op.node)), Sense::click()),
        &tr!("Column: {node}", node = title),
    );
    let expert = localised(&session.program().scope(op.scope).expert);
    if response.on_hover_text(tr!("{node}, in {expert}. Click to see it.", node = title, expert)).clicked() {
        requests.push(Request::Show(Place::of(session.program(), op.scope), Some(op.node)));
    }
}

fn name_row(
    ui: &mut Ui,
    width: f32,
    session: &Session,
    item: Followed,
    cells: &[Cell],
    index: usize,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
    let (colours, name) = (colours(ui.ctx()), item_name(session.workspace.now(), session.pet, item.0));
    if session.followed == Some(item) || index.is_multiple_of(2) {
        ui.painter().rect_filled(
            rect,
            4.0,
            if session.followed == Some(item) { colours.lit_wash } else { colours.canvas },
        );
    }
    let text = widgets::one_line(ui.ctx(), &name, fonts::plain(13.0), NAME_WIDTH - 10.0);
    widgets::paint_line(
        ui.painter(),
        rect.left_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        colours.ink,
    );
    let spoken = cells.iter().map(|cell| match cell {
        Cell::Absent => tr!("an item in a ranking" => "not there").to_owned(),
        Cell::Dropped => tr!("an item in a ranking" => "dropped").to_owned(),
        Cell::Ranked { place, .. } => tr!("an item in a ranking" => "place {place}", place),
    });
    widgets::labelled(response, &format!("{name}: {}", Vec::from_iter(spoken).join(", ")))
}

/// An arrow says that it has moved since the last node that had it.
fn paint_cell(ui: &Ui, rect: Rect, cell: Cell, earlier: &[Cell]) {
    let (painter, colours) = (ui.painter(), colours(ui.ctx()));
    let text = |at, anchor, text: String, font, colour| _ = painter.text(at, anchor, text, font, colour);
    match cell {
        Cell::Absent => {}
        Cell::Dropped => text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            tr!("an item in a ranking" => "dropped").to_owned(),
            fonts::bold(12.5),
            colours.problem,
        ),
        Cell::Ranked { place, weight } => {
            let was = earlier
                .iter()
                .rev()
                .find_map(|it| if let Cell::Ranked { place, .. } = it { Some(*place) } else { None });
            let font = if place == 1 { fonts::bold(12.5) } else { fonts::plain(12.5) };
            text(rect.left_center(), Align2::LEFT_CENTER, format!("#{place}"), font, colours.ink);
            if let Some(was) = was.filter(|was| *was != place) {
                let (icon, colour) = if place < was {
                    (icons::ARROW_UP, colours.wires[2])
                } else {
                    (icons::ARROW_DOWN, colours.lit)
                };
                text(
                    rect.left_center() + vec2(26.0, 0.0),
                    Align2::LEFT_CENTER,
                    icon.to_owned(),
                    fonts::icon(13.0),
                    colour,
                );
            }
            let bar =
                Rect::from_x_y_ranges(rect.left() + 42.0..=rect.right() - 34.0, rect.shrink(6.0).y_range());
            widgets::paint_bar(painter, bar, weight as f32, colours.wires[2]);
            text(
                rect.right_center(),
                Align2::RIGHT_CENTER,
                short_number((weight * 100.0).round() / 100.0),
                fonts::plain(12.0),
                colours.faint_ink,
            );
        }
    }
}
