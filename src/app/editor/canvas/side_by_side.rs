//! Two versions of a brain next to each other, with what differs marked on both and said in words.

use egui::{Align2, Color32, Context, Id, Modal, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::drawing::Drawing;
use super::graph_painter::GraphPainter;
use crate::app::state::part::Part;
use crate::app::ui::theme::colours;
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::app::ui::{fonts, widgets};
use crate::brain::NodeId;
use crate::language::{localised, tr};
use crate::sentences::{Change, Difference, differences};
use crate::sim::Species;

pub struct SideBySide {
    /// The earlier and the later, each with its name.
    versions: [(String, Species); 2],
    differences: Vec<Difference>,
    /// The one that both sides show, and how it is laid out in each that has it.
    expert: String,
    drawings: Option<[Option<Drawing>; 2]>,
}

fn look(ctx: &Context, change: Change) -> (&'static str, Color32) {
    let colours = colours(ctx);
    match change {
        Change::Added => (tr!("a node, when two brains are compared" => "new"), colours.wires[2]),
        Change::Removed => (tr!("a node, when two brains are compared" => "gone"), colours.problem),
        Change::Altered => (tr!("a node, when two brains are compared" => "changed"), colours.selection),
    }
}

impl SideBySide {
    pub fn new(name: String, earlier: Species, now: Species) -> Self {
        let differences = differences(&earlier, &now);
        let expert = differences.first().map_or(&now.brain().top, |first| &first.expert).clone();
        Self {
            versions: [(name, earlier), (tr!("the latest version of a brain" => "Now").to_owned(), now)],
            differences,
            expert,
            drawings: None,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let size = ctx.content_rect().size() - vec2(70.0, 60.0);
        let modal = Modal::new(Id::new("side by side")).show(ctx, |ui| {
            widgets::modal_dialog(ui, tr!("Two versions, side by side"));
            ui.set_width(size.x);
            let is_closed = widgets::closable_title(ui, tr!("Two versions, side by side"));
            let words_height = (self.differences.len().max(1) as f32 * 28.0).min(size.y * 0.24);
            let (rect, response) =
                ui.allocate_exact_size(vec2(size.x, size.y - words_height - 40.0), Sense::hover());
            response
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, tr!("Both brains")));
            self.paint_both(ui, rect);
            ScrollArea::vertical()
                .max_height(words_height)
                .min_scrolled_height(words_height)
                .auto_shrink(false)
                .show(ui, |ui| self.list(ui));
            is_closed
        });
        !modal.inner && !modal.should_close()
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if self.differences.is_empty() {
            ui.label(tr!("The two brains work the same way."));
        }
        let width_of = |change| {
            widgets::one_line(ui.ctx(), look(ui.ctx(), change).0, fonts::bold(13.0), f32::INFINITY).size().x
        };
        let width =
            [Change::Added, Change::Removed, Change::Altered].map(width_of).into_iter().fold(60.0, f32::max);
        for difference in &self.differences {
            ui.horizontal(|ui| {
                let (word, colour) = look(ui.ctx(), difference.change);
                ui.add_sized(
                    [width, 22.0],
                    egui::Label::new(RichText::new(word).font(fonts::bold(13.0)).color(colour)),
                );
                let line =
                    egui::Button::selectable(difference.expert == self.expert, &difference.words).truncate();
                if ui.add(line).clicked() {
                    self.expert.clone_from(&difference.expert);
                    self.drawings = None;
                }
            });
        }
    }

    fn paint_both(&mut self, ui: &mut Ui, rect: Rect) {
        let (ctx, colours) = (ui.ctx().clone(), colours(ui.ctx()));
        let drawn = |(_, species): &(String, Species)| {
            Some(Drawing::new(&ctx, species, species.program().scope_of(&self.expert)?))
        };
        let drawings = self.drawings.take().unwrap_or_else(|| self.versions.each_ref().map(drawn));
        // With one camera for both, a node that has not moved is in the same place on each side.
        let bounds =
            drawings.iter().flatten().map(|it| it.geometry.bounds()).reduce(Rect::union).unwrap_or(rect);
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        for ((half, (name, _)), drawing) in [left, right].into_iter().zip(&self.versions).zip(&drawings) {
            let half = half.shrink2(vec2(4.0, 0.0));
            ui.painter().rect_filled(half, 8.0, colours.canvas);
            let title = widgets::one_line(
                &ctx,
                &format!("{name}: {}", localised(&self.expert)),
                fonts::bold(15.0),
                half.width() - 20.0,
            );
            widgets::paint_line(
                ui.painter(),
                half.min + vec2(10.0, 8.0),
                Align2::LEFT_TOP,
                title,
                colours.ink,
            );
            match drawing {
                Some(drawing) => {
                    let still = GraphPainter::still(&drawing.graph_view);
                    drawing.paint(ui, half.with_min_y(half.top() + 28.0), bounds, &still, |painter| {
                        self.mark(painter, drawing)
                    });
                }
                None => {
                    _ = ui.place(
                        half,
                        egui::Label::new(widgets::small(tr!("This version has no such expert.")).size(14.0)),
                    )
                }
            }
        }
        self.drawings = Some(drawings);
    }

    /// A node that uses an expert has changed if anything inside that has.
    fn change_to(&self, id: NodeId, drawing: &Drawing) -> Option<Change> {
        let own = self.differences.iter().find(|it| it.nodes.contains(&id)).map(|it| it.change);
        let program = drawing.graph_view.species.program();
        let is_inside = |difference: &Difference| {
            let uses = program.scopes().filter(|(_, scope)| *scope.expert == *difference.expert);
            uses.filter_map(|(_, scope)| scope.user)
                .flat_map(|user| program.outward_from(user))
                .any(|op| op.node == id)
        };
        own.or_else(|| self.differences.iter().any(is_inside).then_some(Change::Altered))
    }

    fn mark(&self, ZoomPainter { painter, .. }: ZoomPainter, drawing: &Drawing) {
        for (part, body) in &drawing.geometry.bodies {
            if let Part::Node(id) = part
                && let Some(change) = self.change_to(*id, drawing)
            {
                let (word, colour) = look(painter.ctx(), change);
                painter.rect_stroke(*body, 10.0, (3.5, colour), StrokeKind::Outside);
                let text =
                    painter.layout_no_wrap(word.to_owned(), fonts::bold(15.0), colours(painter.ctx()).panel);
                let tag = Align2::LEFT_BOTTOM
                    .anchor_size(body.right_top() + vec2(-24.0, 6.0), text.size() + vec2(14.0, 4.0));
                painter.rect_filled(tag, 10.0, colour);
                widgets::paint_line(painter, tag.center(), Align2::CENTER_CENTER, text, colour);
            }
        }
    }
}
