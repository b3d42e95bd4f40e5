//! What must never be on a screen: words that cannot be read, and controls that cannot be reached.

use egui::epaint::TextShape;
use egui::{FontFamily, Rect, Shape, WidgetRect};

use super::driver::Window;

const SMALLEST_TEXT: f32 = 12.0;
/// Rounding to whole pixels moves an edge by less than this.
const SLACK: f32 = 1.5;
/// The thickness of a scroll bar. Two of them share a corner.
const SCROLL_BAR: f32 = 8.0;

fn texts(shape: &Shape) -> Vec<&TextShape> {
    match shape {
        Shape::Text(text) => vec![text],
        Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

/// Whether a line ends in the middle of a word that is short enough for any line.
pub fn breaks_a_word(galley: &egui::Galley) -> bool {
    galley.rows.array_windows().any(|[above, below]| {
        let end = above.glyphs.iter().rev().take_while(|it| it.chr.is_alphabetic()).count();
        let start = below.glyphs.iter().take_while(|it| it.chr.is_alphabetic()).count();
        !above.ends_with_newline && end > 0 && start > 0 && end + start < 14
    })
}

/// Each canvas is a place where nodes are, with whether they are smaller than life.
pub fn flaws_on(ctx: &egui::Context, output: &egui::FullOutput, canvases: &[(Rect, bool)]) -> Vec<String> {
    let (window, mut flaws) = (ctx.content_rect(), Vec::new());
    for clipped in &output.shapes {
        let on_canvas = canvases
            .iter()
            .copied()
            .find(|(viewport, _)| viewport.expand(SLACK).contains_rect(clipped.clip_rect));
        for text in texts(&clipped.shape) {
            let (words, rect, clip) =
                (text.galley.text(), text.visual_bounding_rect(), clipped.clip_rect.intersect(window));
            let is_clear =
                text.galley.job.sections.iter().all(|it| it.format.color == egui::Color32::TRANSPARENT);
            if is_clear || !rect.intersects(clip) {
                continue;
            }
            let fonts = text.galley.job.sections.iter().map(|section| &section.format.font_id);
            let mut letters = fonts
                .filter(|font| !matches!(&font.family, FontFamily::Name(name) if name.contains("icons")));
            if letters.any(|font| font.size < SMALLEST_TEXT)
                && !on_canvas.is_some_and(|(_, is_zoomed_out)| is_zoomed_out)
            {
                flaws.push(format!("{words:?} is too small"));
            }
            if breaks_a_word(&text.galley) {
                flaws.push(format!("{words:?} breaks in the middle of a word"));
            }
            // Scrolling cuts text at the top and the bottom, and panning cuts it at any edge.
            if on_canvas.is_none()
                && (rect.left() < clip.left() - SLACK || rect.right() > clip.right() + SLACK)
            {
                flaws.push(format!("{words:?} is cut off"));
            }
        }
    }
    flaws.extend(misplaced_controls(ctx));
    flaws
}

fn misplaced_controls(ctx: &egui::Context) -> Vec<String> {
    let (window, mut flaws) = (ctx.content_rect().expand(SLACK), Vec::new());
    let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
    // The canvas has a layer of its own, which `layout.rs` checks.
    for (layer, widgets) in
        widgets.layers().filter(|(layer, _)| ctx.layer_transform_to_global(**layer).is_none())
    {
        // egui backs each popup with a widget of its own, which is no control.
        let is_control = |it: &&WidgetRect| it.sense.senses_click() && it.id != layer.id.with("move");
        let controls: Vec<&WidgetRect> =
            widgets.iter().filter(is_control).filter(|it| it.interact_rect.is_positive()).collect();
        for (index, control) in controls.iter().enumerate() {
            let (whole, shown) = (control.rect, control.interact_rect);
            if !window.contains_rect(whole)
                && (!window.x_range().contains(whole.right())
                    || !window.shrink(2.0 * SLACK).contains_rect(shown))
            {
                flaws.push(format!("the control at {whole} falls off the window"));
            }
            let holds = |outer: Rect, inner: Rect| outer.expand(SLACK).contains_rect(inner);
            for other in controls[..index].iter().map(|it| it.interact_rect) {
                if [shown, other].iter().all(|it| it.size().min_elem() <= SCROLL_BAR) {
                    continue;
                }
                // One control may lie wholly on another, as a button does on a card.
                if shown.shrink(SLACK).intersects(other.shrink(SLACK))
                    && !holds(other, shown)
                    && !holds(shown, other)
                {
                    flaws.push(format!("the controls at {shown} and {other} overlap"));
                }
            }
        }
    }
    flaws
}

impl Window {
    pub fn drawn_texts(&self) -> Vec<String> {
        let shapes = self.harness.output().shapes.iter();
        shapes.flat_map(|it| texts(&it.shape)).map(|text| text.galley.text().to_owned()).collect()
    }

    pub fn flaws(&self) -> Vec<String> {
        let side_by_side = self.shows("Both brains").then(|| (self.rect("Both brains"), true));
        let canvas = self.app().canvas().map(|canvas| (canvas.viewport(), canvas.zoom() < 1.0));
        let canvases =
            Vec::from_iter(side_by_side.into_iter().chain(canvas.filter(|_| self.shows(" answer"))));
        flaws_on(&self.harness.ctx, self.harness.output(), &canvases)
    }
}

#[test]
fn each_kind_of_flaw_is_seen() {
    let at = |x: f32, y: f32, width: f32| Rect::from_min_size(egui::pos2(x, y), egui::vec2(width, 20.0));
    let mut harness = egui_kittest::Harness::builder().with_size([300.0, 200.0]).build_ui(|ui| {
        ui.label(egui::RichText::new("tiny").size(11.0));
        ui.place(at(10.0, 30.0, 20.0), egui::Label::new("narrow").wrap());
        ui.painter().with_clip_rect(at(100.0, 10.0, 30.0)).text(
            egui::pos2(100.0, 10.0),
            egui::Align2::LEFT_TOP,
            "much too long",
            egui::FontId::proportional(14.0),
            egui::Color32::BLACK,
        );
        for (id, rect) in
            [at(10.0, 150.0, 50.0), at(40.0, 155.0, 50.0), at(280.0, 150.0, 50.0)].into_iter().enumerate()
        {
            ui.interact(rect, egui::Id::new(id), egui::Sense::click());
        }
    });
    let mut fonts = egui::FontDefinitions::empty();
    fonts.font_data.insert(
        "plain".into(),
        egui::FontData::from_static(include_bytes!("../../../fonts/Inter.ttf")).into(),
    );
    fonts.families.insert(FontFamily::Proportional, vec!["plain".into()]);
    harness.ctx.set_fonts(fonts);
    harness.run_steps(2);
    let flaws = flaws_on(&harness.ctx, harness.output(), &[]).join("\n");
    for kind in ["is too small", "breaks in the middle", "is cut off", "overlap", "falls off"] {
        assert_eq!(flaws.matches(kind).count(), 1, "{kind} in {flaws}");
    }
}
