//! The small controls that every panel is made of.

mod menu;
mod pair;
mod pill;
mod spoken;
mod text_field;
mod typing;

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Context, FontId, Galley, Id, Label, Painter, Pos2, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use super::theme::colours;
use super::{fonts, touch};
use crate::app::ui::icons;
use crate::language::tr;

pub use menu::{context_menu, menu};
pub use pair::{Half, pair};
pub use pill::Pill;
pub use spoken::{
    announce, as_heading, labelled, labelled_as, landmark, modal_dialog, speak, tell_transform,
};
pub use text_field::{TextField, focus_when_shown, reopen_field};
pub use typing::{Typed, abandon_typing, number_field};

/// One line of text that ends in "…" if it is too wide. It takes the colour that it is painted with.
pub fn one_line(ctx: &Context, text: &str, font: FontId, max_width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(max_width);
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Gives text that was cut short a tooltip with all of it.
pub fn whole_on_hover(response: Response, text: &Galley) -> Response {
    if text.elided { response.on_hover_text(text.text()) } else { response }
}

/// Text that wraps, and ends in "…" if it needs more rows than this.
pub fn few_lines(ctx: &Context, text: &str, font: FontId, max_width: f32, max_rows: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, max_width);
    job.wrap.max_rows = max_rows;
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

/// Small words in a space that stays the same size whatever they are.
pub fn caption(ui: &mut Ui, text: &str, rows: usize) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 15.5 * rows as f32), Sense::hover());
    let galley = few_lines(ui.ctx(), text, fonts::plain(12.5), rect.width() - 8.0, rows);
    ui.painter().galley(rect.min + vec2(4.0, 0.0), galley, colours(ui.ctx()).faint_ink);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

pub fn paint_line(painter: &Painter, at: Pos2, anchor: Align2, text: Arc<Galley>, colour: Color32) {
    painter.galley(anchor.anchor_size(at, text.size()).min, text, colour);
}

/// A row of choices of which one is on. Returns the index of any that is clicked.
pub fn switch(ui: &mut Ui, labels: &[&str], chosen: usize) -> Option<usize> {
    let height = touch::control_height(ui.ctx(), 28.0);
    let colours = colours(ui.ctx());
    let set = |label: &str, widest: f32| one_line(ui.ctx(), label, fonts::plain(13.5), widest);
    let widths: Vec<f32> = labels.iter().map(|label| set(label, 200.0).size().x).collect();
    // Short of room, the gaps shrink first, and then the words are cut.
    let (needed, room, count) = (widths.iter().sum::<f32>(), ui.available_width(), labels.len() as f32);
    let padding = ((room - needed) / count).floor().clamp(12.0, 22.0);
    let share = (room - padding * count) / needed;
    let texts: Vec<Arc<Galley>> = std::iter::zip(labels, widths)
        .map(|(label, width)| set(label, if share < 1.0 { (width * share).max(30.0) } else { 200.0 }))
        .collect();
    let width_of = |text: &Arc<Galley>| text.size().x + padding;
    let (whole, group) =
        ui.allocate_exact_size(vec2(texts.iter().map(width_of).sum(), height), Sense::hover());
    ui.painter().rect_filled(whole, height / 2.0, colours.field);
    let (mut left, mut clicked) = (whole.left(), None);
    for (index, text) in texts.into_iter().enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width_of(&text), whole.y_range());
        let response = whole_on_hover(ui.interact(rect, group.id.with(index), Sense::click()), &text);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, index == chosen, labels[index])
        });
        let edge = if response.has_focus() { colours.selection } else { Color32::TRANSPARENT };
        let fill = if index == chosen { colours.ink } else { Color32::TRANSPARENT };
        ui.painter().rect(rect, height / 2.0, fill, Stroke::new(2.0, edge), StrokeKind::Outside);
        let ink = if index == chosen { colours.panel } else { colours.ink };
        paint_line(ui.painter(), rect.center(), Align2::CENTER_CENTER, text, ink);
        clicked = clicked.or(response.clicked().then_some(index));
        left = rect.right();
    }
    clicked
}

pub fn heading(ui: &mut Ui, text: &str) {
    as_heading(ui.label(RichText::new(text).font(fonts::bold(12.5)).color(colours(ui.ctx()).faint_ink)));
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(fonts::bold(14.0))
}

pub fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(12.5).weak()
}

/// A line and, if it is given a fraction of the way, a bead of advice that far along it.
pub fn paint_travelling(painter: &Painter, points: Vec<Pos2>, stroke: Stroke, along: Option<f32>) {
    let pieces = || points.array_windows().map(|[from, to]| (*from, *to, from.distance(*to)));
    let bead = along.and_then(|along| {
        let mut left = along * pieces().map(|(.., length)| length).sum::<f32>();
        pieces().find_map(|(from, to, length)| {
            left -= length;
            (left < 0.0).then(|| to.lerp(from, -left / length))
        })
    });
    painter.line(points, stroke);
    if let Some(at) = bead {
        painter.circle(at, 4.2, colours(painter.ctx()).panel, Stroke::new(2.4, stroke.color));
    }
}

/// A bar that is filled from the left, by a fraction from 0 to 1.
pub fn paint_bar(painter: &Painter, rect: Rect, fraction: f32, colour: Color32) {
    let radius = (rect.height() / 2.0).min(4.0);
    painter.rect_filled(rect, radius, colours(painter.ctx()).field);
    if fraction > 0.0 {
        let width = (rect.width() * fraction.min(1.0)).max(3.0);
        painter.rect_filled(Rect::from_min_size(rect.min, vec2(width, rect.height())), radius, colour);
    }
}

/// A number that changes when it is dragged, or once the typing is finished.
pub fn number(ui: &mut Ui, label: &str, field: egui::DragValue) {
    typing::add_number(ui, field.update_while_editing(false))
        .widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, label));
}

pub fn is_press_outside(ctx: &Context, area: Rect) -> bool {
    ctx.input(|input| {
        input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(|at| !area.contains(at))
    })
}

/// A box to type a search in.
pub fn search_box(ui: &mut Ui, query: &mut String, prompt: &str) -> Response {
    let frame = egui::Frame::NONE
        .fill(colours(ui.ctx()).field)
        .corner_radius(14)
        .inner_margin(egui::Margin::symmetric(12, 6));
    let response = ui.add(
        TextEdit::singleline(query)
            .hint_text(prompt)
            .frame(frame)
            .desired_width(f32::INFINITY)
            .char_limit(60),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, prompt));
    response
}

/// A title with a button that closes the panel. Returns whether that was clicked.
pub fn closable_title(ui: &mut Ui, title: &str) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let text = one_line(ui.ctx(), title, fonts::bold(13.0), rect.width() - 28.0);
    paint_line(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, text, colours(ui.ctx()).ink);
    let corner = Rect::from_min_max(pos2(rect.right() - 22.0, rect.top()), rect.max);
    ui.place(corner, Pill::round(icons::X, &tr!("Close {title}", title)).height(22.0)).clicked()
}

/// A small window that can be dragged about. Returns whether it stays open.
pub fn floating(
    ctx: &Context,
    id: Id,
    title: &str,
    first_at: Pos2,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_open = true;
    egui::Window::new(title).id(id).title_bar(false).resizable(false).default_pos(first_at).show(ctx, |ui| {
        ui.set_width(width);
        is_open = !closable_title(ui, title);
        contents(ui);
    });
    is_open
}

/// A box for a line of text that counts once a button is pressed. Returns whether Enter was.
pub fn entry_box(ui: &mut Ui, text: &mut String, label: &str, width: f32) -> (Response, bool) {
    let response =
        ui.add(TextEdit::singleline(text).hint_text(label).frame(box_frame(ui)).desired_width(width));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, label));
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    (response, is_entered)
}

/// A line that can be selected and copied, but not changed. It fills the rest of its row.
pub fn text_to_copy(ui: &mut Ui, text: &str, label: &str) {
    let line = Label::new(RichText::new(text).size(12.5)).truncate().show_tooltip_when_elided(false);
    let shown = box_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(line.selectable(true))
    });
    ui.ctx().accesskit_node_builder(shown.inner.id, |node| {
        node.set_role(egui::accesskit::Role::TextInput);
        node.set_label(label);
        node.set_read_only();
    });
}

fn box_frame(ui: &Ui) -> egui::Frame {
    egui::Frame::NONE
        .fill(colours(ui.ctx()).field)
        .corner_radius(8)
        .inner_margin(egui::Margin::symmetric(10, 8))
}

/// Gives a field the keyboard, unless something has it. Asking on every frame would break input methods.
pub fn focus_if_idle(field: &Response) {
    if field.ctx.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
        field.request_focus();
    }
}

/// Gives a field the keyboard, whatever else has it. It asks only if it must, since asking interrupts input methods.
pub fn keep_focus(field: &Response) {
    // Not `Response::has_focus`, which is false while another program is in front.
    if !field.ctx.memory(|memory| memory.has_focus(field.id)) {
        field.request_focus();
    }
}
