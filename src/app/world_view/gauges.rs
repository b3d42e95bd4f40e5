//! How a pet feels: hunger, fear and injury.

use egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::{colours, hex};
use crate::app::ui::{fonts, icons, widgets};
use crate::language::tr;
use crate::sim::{Graph, GraphKind, Subject};
use crate::value::Shape;
use crate::world::{Body, Measure, PetId, Tweak, World};

const HEIGHT: f32 = 34.0;
const BUTTON: f32 = 20.0;

struct Gauge {
    measure: Measure,
    /// Of the button that graphs it.
    graph_label: &'static str,
    amount: f64,
    colour: Color32,
    /// For those that can be dragged.
    set: Option<fn(PetId, f64) -> Tweak>,
}

/// With no pet they are left blank, so that the world above does not jump.
pub fn show(ui: &mut Ui, world: &World, body: Option<&Body>, requests: &mut Requests) {
    let Some(body) = body else {
        ui.allocate_space(vec2(0.0, HEIGHT));
        return;
    };
    let colours = colours(ui.ctx());
    let fear = if body.is_alive() { world.senses(body).fear() } else { 0.0 };
    let gauges = [
        Gauge {
            measure: Measure::Hunger,
            graph_label: tr!("button: makes a graph" => "Graph hunger"),
            amount: body.hunger,
            colour: hex(0xe8891c),
            set: Some(Tweak::SetHunger),
        },
        Gauge {
            measure: Measure::Fear,
            graph_label: tr!("button: makes a graph" => "Graph fear"),
            amount: fear,
            colour: colours.wire(Some(Shape::YesNo)),
            set: None,
        },
        Gauge {
            measure: Measure::Injury,
            graph_label: tr!("button: makes a graph" => "Graph injury"),
            amount: body.injury,
            colour: colours.problem,
            set: Some(Tweak::SetInjury),
        },
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.columns(gauges.len(), |columns| {
            for (ui, gauge) in columns.iter_mut().zip(gauges) {
                gauge.show(ui, body, requests);
            }
        });
    });
}

impl Gauge {
    fn show(self, ui: &mut Ui, body: &Body, requests: &mut Requests) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let button = Rect::from_min_size(rect.right_top() - vec2(BUTTON, 0.0), Vec2::splat(BUTTON));
        if ui
            .place(button, widgets::Pill::round(icons::CHART_LINE, self.graph_label).height(BUTTON))
            .clicked()
        {
            let (measure, subject) = (self.measure.clone(), Some(Subject::Pet(body.id)));
            requests.push(Request::AddGraph(Graph { measure, subject, kind: GraphKind::OverTime }));
        }
        let id = ui.id().with(("gauge", self.measure.to_string()));
        let mut response = ui.interact(rect.with_min_y(button.bottom()), id, Sense::click_and_drag());
        if let Some(set) = self.set.filter(|_| body.is_alive()) {
            if let Some(pointer) = response.interact_pointer_pos() {
                let fraction = f64::from((pointer.x - rect.left()) / rect.width()).clamp(0.0, 0.99);
                let wanted = (fraction * Body::GAUGE_MAX).round();
                if wanted != self.amount {
                    requests.push(Request::Tweak(set(body.id, wanted)));
                }
            }
            response =
                response.on_hover_text(tr!("Drag to set it")).on_hover_cursor(CursorIcon::ResizeHorizontal);
        }
        // The last hit, or the last tick of hunger, can take a pet past the top.
        let amount = self.amount.min(Body::GAUGE_MAX);
        let text = format!("{} {amount:.0}", self.measure.title());
        response.widget_info(|| WidgetInfo::slider(true, amount.round(), &text));
        let set = |size: f32| widgets::one_line(ui.ctx(), &text, fonts::plain(size), rect.width() - BUTTON);
        let line = Some(set(13.5)).filter(|line| !line.elided).unwrap_or_else(|| set(12.0));
        let ink = colours(ui.ctx()).ink;
        widgets::paint_line(ui.painter(), rect.left_top() + vec2(0.0, 2.0), Align2::LEFT_TOP, line, ink);
        let bar = Rect::from_min_max(rect.left_bottom() - vec2(0.0, 11.0), rect.max);
        widgets::paint_bar(ui.painter(), bar, (amount / Body::GAUGE_MAX) as f32, self.colour);
    }
}
