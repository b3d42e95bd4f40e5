//! Reorders the rows of a node by dragging.

use egui::{CursorIcon, Rect, Sense, Shadow, Stroke, StrokeKind, Ui, vec2};

use super::controls::{Controls, Intent};
use super::lettering::{Standing, paint_piece, paint_slot};
use super::node_layout::GRIP_WIDTH;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::brain::{Edit, NodeId};
use crate::language::tr;

/// A row that is in the hand.
#[derive(Clone, Copy)]
pub struct LiftedRow {
    row: u32,
    /// How far down it has been moved.
    shift: f32,
    /// The row whose place it would take.
    over: u32,
}

impl Controls<'_> {
    /// Senses only drags, and before the blanks do, so that clicks still reach them and the node.
    pub(super) fn drag_rows(&mut self, ui: &Ui, id: NodeId) -> Option<LiftedRow> {
        let (rows, mut lifted) = (&self.node_layout.rows, None);
        for (row, strip) in rows {
            let strip = strip.translate(self.at.to_vec2()).shrink2(vec2(4.0, 0.0));
            let response = ui
                .interact(strip, ui.id().with((id, "row", row)), Sense::DRAG)
                .on_hover_cursor(CursorIcon::Grab);
            let response = widgets::labelled(
                response,
                &tr!("{node}, drag row {number}", node = self.label(), number = row),
            );
            self.grip_menu(ui, id, *row, strip);
            let Some(pointer) = response.interact_pointer_pos() else { continue };
            let distance = |(_, other): &&(u32, Rect)| (other.center().y + self.at.y - pointer.y).abs();
            let (over, _) = *rows.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
            if response.drag_stopped() && over != *row {
                self.intents.push(Intent::Rows(id, Edit::MoveRow(id, *row, over)));
            } else if response.dragged() && ui.input(|input| input.pointer.is_decidedly_dragging()) {
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
                lifted = Some(LiftedRow { row: *row, shift: pointer.y - strip.center().y, over });
            }
        }
        lifted
    }

    /// The row's number has the same menu, but is hard to find and too small for a finger.
    fn grip_menu(&mut self, ui: &Ui, id: NodeId, row: u32, strip: Rect) {
        let grip = strip.with_min_x(strip.right() - GRIP_WIDTH);
        let response = ui.interact(grip, ui.id().with((id, "grip", row)), Sense::CLICK);
        widgets::menu(&response).show(|ui| self.row_menu(ui, id, row));
    }

    pub(super) fn paint_lifted(
        &self,
        painter: ZoomPainter,
        LiftedRow { row, shift, over }: LiftedRow,
    ) -> Option<()> {
        let (layout, colours) = (self.node_layout, colours(painter.ctx()));
        let strip_of = |wanted: u32| {
            Some(layout.rows.iter().find(|(row, _)| *row == wanted)?.1.translate(self.at.to_vec2()))
        };
        let (home, target, at) = (strip_of(row)?, strip_of(over)?, self.at + vec2(14.0, shift));
        painter.rect_filled(home, 5.0, colours.panel.gamma_multiply(0.8));
        let lifted = home.translate(at - self.at);
        painter.add(
            Shadow { offset: [0, 3], blur: 10, spread: 0, color: egui::Color32::from_black_alpha(60) }
                .as_shape(lifted, 6),
        );
        painter.rect(lifted, 6.0, colours.panel, Stroke::new(1.5, colours.selection), StrokeKind::Inside);
        for slot in layout.slots.iter().filter(|it| it.row == Some(row)) {
            paint_slot(painter, slot, at, Standing::Usual);
        }
        for placed in layout.pieces.iter().filter(|it| it.row == Some(row)) {
            paint_piece(painter, placed, at, Standing::Usual);
        }
        if over != row {
            painter.hline(
                target.x_range(),
                if over < row { target.top() } else { target.bottom() },
                Stroke::new(3.0, colours.selection),
            );
        }
        Some(())
    }
}
