//! The line between the brain and the world, which is dragged to share the window between them.

use egui::accesskit::Role;
use egui::{Context, CursorIcon, Id, Rect, Sense, Ui, vec2};

use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::language::tr;

/// The room that it takes, along the left of the world's side.
pub const WIDTH: i8 = 12;
/// Enough for the toys, and for a name beside its buttons.
pub const NARROWEST_SIDE: f32 = 350.0;
const WIDEST_SHARE: f32 = 0.65;

/// Keeps a share and not a width, so that it follows the window's size.
pub struct Divider {
    id: Id,
    usual_share: f32,
    window_width: f32,
}

impl Divider {
    /// A lesson's panel needs room too, so there the world starts narrower.
    pub fn new(window_width: f32, is_in_a_lesson: bool) -> Self {
        let usual_share = if is_in_a_lesson { 0.3 } else { 0.4 };
        Self { id: Id::new(("divider", is_in_a_lesson)), usual_share, window_width }
    }

    pub fn side_width(&self, ctx: &Context) -> f32 {
        let share = ctx.data(|data| data.get_temp(self.id)).unwrap_or(self.usual_share);
        (self.window_width * share.min(WIDEST_SHARE)).max(NARROWEST_SIDE).round()
    }

    pub fn show(&self, ui: &Ui, side: Rect) {
        let area = side.with_max_x(side.left() + f32::from(WIDTH));
        let response = widgets::labelled_as(
            Role::Splitter,
            ui.interact(area, self.id, Sense::CLICK | Sense::DRAG),
            tr!("Divider"),
        )
        .on_hover_cursor(CursorIcon::ResizeHorizontal)
        .on_hover_text(tr!("Drag to make the world wider or narrower"));
        if response.double_clicked() {
            ui.data_mut(|data| data.remove::<f32>(self.id));
        } else if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let share = (side.right() - pointer.x + area.width() / 2.0) / self.window_width;
            ui.data_mut(|data| data.insert_temp(self.id, share));
        }
        let colours = colours(ui.ctx());
        let is_hot = response.hovered() || response.dragged();
        let colour = if is_hot { colours.selection } else { colours.faint_ink.gamma_multiply(0.55) };
        let grip = Rect::from_center_size(area.center(), vec2(4.0, 44.0));
        ui.ctx().layer_painter(ui.layer_id()).rect_filled(grip, 2.0, colour);
    }
}
