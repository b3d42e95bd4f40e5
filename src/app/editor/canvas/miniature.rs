//! A second expert, pinned in a window of its own and kept live. It is for reading, not editing.

use egui::{Context, Id, Sense, Ui, vec2};

use super::drawing::Drawing;
use super::graph_painter::GraphPainter;
use crate::app::state::player::Travel;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::compile::ScopeId;
use crate::language::{localised, tr};
use crate::workspace::Place;

pub struct Miniature {
    place: Place,
    drawing: Option<Drawing>,
}

impl Miniature {
    pub fn new(place: Place) -> Self {
        Self { place, drawing: None }
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ctx: &Context,
        session: &Session,
        travel: Travel,
        requests: &mut Requests,
    ) -> bool {
        let scope = self.place.find(session.program());
        let title = match scope {
            Some(scope) => {
                tr!("Pinned: {expert}", expert = localised(&session.program().scope(scope).expert))
            }
            None => tr!("Pinned: an expert").to_owned(),
        };
        let window = egui::Window::new(&title)
            .id(Id::new("pinned expert"))
            .title_bar(false)
            .default_size(vec2(640.0, 300.0));
        let mut is_open = true;
        window
            .default_pos(ctx.content_rect().left_bottom() + vec2(240.0, -420.0))
            .min_size(vec2(220.0, 120.0))
            .show(ctx, |ui| {
                is_open = !widgets::closable_title(ui, &title);
                match scope {
                    Some(scope) => self.show_expert(ui, session, scope, travel, requests),
                    None => {
                        _ = ui.label(widgets::small(tr!(
                            "This expert is no longer used here. Undo brings it back."
                        )))
                    }
                }
            });
        is_open
    }

    fn show_expert(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        scope: ScopeId,
        travel: Travel,
        requests: &mut Requests,
    ) {
        self.drawing.take_if(|drawing| !drawing.graph_view.is_of(ui.ctx(), session.species(), scope));
        let drawing = &*self.drawing.get_or_insert_with(|| Drawing::new(ui.ctx(), session.species(), scope));
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
        if widgets::labelled(response, tr!("Open the pinned expert"))
            .on_hover_text(tr!("Click to open it on the canvas"))
            .clicked()
        {
            requests.push(Request::Show(self.place.clone(), None));
        }
        ui.painter().rect_filled(rect, 6.0, colours(ui.ctx()).canvas);
        let graph_painter = GraphPainter::new(&drawing.graph_view, session, travel);
        drawing.paint(ui, rect, drawing.geometry.bounds(), &graph_painter, |zoom_painter| {
            for tag in &drawing.geometry.tags {
                graph_painter.paint_tag(zoom_painter, tag, false);
            }
        });
    }
}
