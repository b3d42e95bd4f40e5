//! One expert laid out to be looked at and not edited: in a small window, beside another, or on paper.

use egui::{Context, Painter, Rect, Ui, vec2};

use super::arranging;
use super::camera::Camera;
use super::geometry::Geometry;
use super::graph_painter::GraphPainter;
use super::graph_view::{GraphView, Positions};
use crate::app::common::printing::saving_picture;
use crate::app::state::request::Request;
use crate::app::state::session::Session;
use crate::app::ui::print::Page;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::compile::ScopeId;
use crate::language::{localised, tr};
use crate::sim::Species;

pub(super) struct Drawing {
    pub graph_view: GraphView,
    pub geometry: Geometry,
}

impl Drawing {
    pub fn new(ctx: &Context, species: &Species, scope: ScopeId) -> Self {
        let graph_view = GraphView::new(ctx, species, scope);
        let geometry = Geometry::new(&graph_view, arranging::complete(&graph_view, &mut Positions::new()));
        Self { graph_view, geometry }
    }

    /// Fits `bounds` of the canvas into `rect`. `over` paints on top of it.
    pub fn paint(
        &self,
        ui: &mut Ui,
        rect: Rect,
        bounds: Rect,
        graph_painter: &GraphPainter,
        over: impl FnOnce(ZoomPainter),
    ) {
        let to_screen = Camera::fitting(bounds, rect).to_screen(rect, ui.pixels_per_point());
        ui.new_child(egui::UiBuilder::new().max_rect(rect)).with_visual_transform(to_screen, |ui| {
            let painter = Painter::new(ui.ctx().clone(), ui.layer_id(), to_screen.inverse() * rect);
            let zoom_painter = ZoomPainter { painter: &painter, zoom: to_screen.scaling };
            for (wire, wire_path) in self.graph_view.wires.iter().zip(&self.geometry.wire_paths) {
                graph_painter.paint_wire(zoom_painter, wire, &wire_path.points, false);
            }
            for (part, at) in &self.geometry.positions {
                graph_painter.paint_part(zoom_painter, *part, *at, false, false);
            }
            over(zoom_painter);
        });
    }
}

/// The expert that is open, on a page that is big enough for it.
pub fn saving_brain(ctx: &Context, session: &Session) -> Request {
    let (brain, name) = (session.brain(), session.expert_name());
    let drawing = |ctx: &Context| Drawing::new(ctx, session.species(), session.scope());
    let page = Page {
        title: if name == brain.top {
            tr!("{pet}'s brain", pet = localised(&brain.name))
        } else {
            tr!("{expert}, in {pet}'s brain", expert = localised(name), pet = localised(&brain.name))
        },
        subtitle: brain.expert(name).map(|expert| localised(&expert.note).into_owned()).unwrap_or_default(),
        size: (drawing(ctx).geometry.bounds().size() + vec2(70.0, 150.0))
            .clamp(vec2(640.0, 320.0), vec2(2000.0, 2000.0))
            .round(),
    };
    saving_picture(ctx, &page, |ui| {
        let drawing = drawing(ui.ctx());
        let rect = ui.available_rect_before_wrap();
        drawing.paint(ui, rect, drawing.geometry.bounds(), &GraphPainter::still(&drawing.graph_view), |_| {});
    })
}
