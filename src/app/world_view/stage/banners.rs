//! The cards that lie along the bottom of the stage, one above another.

use egui::{Align, Frame, Layout, Margin, Rect, Sense, Ui, UiBuilder};

use crate::app::ui::theme::colours;
use crate::app::ui::touch;

const ROW_HEIGHT: f32 = 28.0;

pub struct Banners<'a> {
    ui: &'a mut Ui,
    room: Rect,
    areas: Vec<Rect>,
}

impl<'a> Banners<'a> {
    pub fn new(ui: &'a mut Ui, room: Rect) -> Self {
        Self { ui, room, areas: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.areas.is_empty()
    }

    /// The contents are added from the bottom up.
    pub fn add(&mut self, name: &str, contents: impl FnOnce(&mut Ui)) {
        // A finger's buttons are taller than their row, and grow downward.
        self.room.max.y -= touch::control_height(self.ui.ctx(), ROW_HEIGHT) - ROW_HEIGHT;
        let builder =
            UiBuilder::new().id_salt(name).max_rect(self.room).layout(Layout::bottom_up(Align::Min));
        let area = card(self.ui, builder, contents);
        self.room.max.y = area.top() - 6.0;
        self.areas.push(area);
    }

    pub fn into_areas(self) -> Vec<Rect> {
        self.areas
    }
}

/// A card that keeps clicks from the ground under it. Returns its area.
pub fn card(ui: &mut Ui, builder: UiBuilder, contents: impl FnOnce(&mut Ui)) -> Rect {
    let ui = &mut ui.new_child(builder.sense(Sense::CLICK | Sense::DRAG));
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let frame =
        Frame::NONE.fill(colours(ui.ctx()).panel).corner_radius(12).inner_margin(Margin::symmetric(10, 6));
    frame.show(ui, contents).response.rect
}
