//! The small controls that every panel is made of.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Context, FontId, Galley, Id, Key, Painter, Pos2, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, TextEdit, Ui, Vec2, Widget, WidgetInfo, WidgetType, pos2, vec2,
};

use super::fonts;
use super::theme::colours;

/// One line of text that ends in "…" if it is too wide. It takes the colour that it is painted with.
pub fn one_line(ctx: &Context, text: &str, font: FontId, max_width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(max_width);
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

pub fn paint_line(painter: &Painter, at: Pos2, anchor: Align2, text: Arc<Galley>, colour: Color32) {
    painter.galley(anchor.anchor_size(at, text.size()).min, text, colour);
}

/// Tells screen readers and tests about something painted by hand.
pub fn labelled(response: Response, label: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), label));
    response
}

/// Words that are not shown, and that a screen reader speaks whenever they change.
pub fn announce(ui: &Ui, words: &str) {
    let response = ui.interact(
        Rect::from_min_size(ui.cursor().min, Vec2::ZERO),
        ui.id().with("announcement"),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    speak(response);
}

/// Has a screen reader speak a label when it appears or changes.
pub fn speak(label: Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A rounded button with an icon, a label or both.
pub struct Pill<'a> {
    icon: Option<&'a str>,
    label: &'a str,
    shows_label: bool,
    is_strong: bool,
    colour: Option<Color32>,
    height: f32,
}

impl<'a> Pill<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { icon: None, label, shows_label: true, is_strong: false, colour: None, height: 28.0 }
    }

    /// A round button whose label shows only as a tooltip.
    pub fn round(icon: &'a str, label: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: &'a str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn strong(self, is_strong: bool) -> Self {
        Self { is_strong, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }
}

impl Widget for Pill<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        const PADDING: f32 = 11.0;
        let colours = colours(ui.ctx());
        let text = self.shows_label.then(|| one_line(ui.ctx(), self.label, fonts::plain(13.5), 300.0));
        let icon_room = if self.icon.is_some() { 20.0 } else { 0.0 };
        let width = text.as_ref().map_or(self.height, |text| text.size().x + icon_room + 2.0 * PADDING);
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), Sense::click());
        let own = self.colour.unwrap_or(colours.ink);
        let (fill, ink) = if self.is_strong { (own, colours.panel) } else { (colours.field, own) };
        let is_hot = response.hovered() || response.has_focus();
        ui.painter().rect_filled(
            rect,
            self.height / 2.0,
            fill.lerp_to_gamma(ink, if is_hot { 0.14 } else { 0.0 }),
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                self.height / 2.0,
                Stroke::new(2.0, colours.selection),
                StrokeKind::Outside,
            );
        }
        if let Some(icon) = self.icon {
            let at =
                if self.shows_label { rect.left_center() + vec2(PADDING + 7.0, 0.0) } else { rect.center() };
            let font =
                if self.height > 32.0 { fonts::solid_icon(self.height * 0.46) } else { fonts::icon(16.0) };
            ui.painter().text(at, Align2::CENTER_CENTER, icon, font, ink);
        }
        let response = labelled(response, self.label);
        match text {
            Some(text) => {
                paint_line(
                    ui.painter(),
                    rect.right_center() - vec2(PADDING, 0.0),
                    Align2::RIGHT_CENTER,
                    text,
                    ink,
                );
                response
            }
            None => response.on_hover_text(self.label),
        }
    }
}

/// A row of choices of which one is on. Returns the index of another if it is clicked.
pub fn switch(ui: &mut Ui, labels: &[&str], chosen: usize) -> Option<usize> {
    const HEIGHT: f32 = 28.0;
    let colours = colours(ui.ctx());
    let texts: Vec<Arc<Galley>> =
        labels.iter().map(|label| one_line(ui.ctx(), label, fonts::plain(13.5), 200.0)).collect();
    let width_of = |text: &Arc<Galley>| text.size().x + 22.0;
    let (whole, group) =
        ui.allocate_exact_size(vec2(texts.iter().map(width_of).sum(), HEIGHT), Sense::hover());
    ui.painter().rect_filled(whole, HEIGHT / 2.0, colours.field);
    let (mut left, mut clicked) = (whole.left(), None);
    for (index, text) in texts.into_iter().enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width_of(&text), whole.y_range());
        let response = ui.interact(rect, group.id.with(index), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, index == chosen, labels[index])
        });
        let edge = if response.has_focus() { colours.selection } else { Color32::TRANSPARENT };
        let fill = if index == chosen { colours.ink } else { Color32::TRANSPARENT };
        ui.painter().rect(rect, HEIGHT / 2.0, fill, Stroke::new(2.0, edge), StrokeKind::Outside);
        let ink = if index == chosen { colours.panel } else { colours.ink };
        paint_line(ui.painter(), rect.center(), Align2::CENTER_CENTER, text, ink);
        clicked = clicked.or((response.clicked() && index != chosen).then_some(index));
        left = rect.right();
    }
    clicked
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(fonts::bold(12.5)).color(colours(ui.ctx()).faint_ink));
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

/// Text that is edited where it stands. A change counts once, when the typing is finished.
pub struct TextField<'a> {
    pub id: Id,
    pub label: &'a str,
    pub text: &'a str,
    pub font: FontId,
    pub is_multiline: bool,
}

impl<'a> TextField<'a> {
    pub fn new(id: impl egui::AsId, label: &'a str, text: &'a str, font: FontId) -> Self {
        Self { id: Id::new(id), label, text, font, is_multiline: false }
    }

    /// Shows the field as wide as its text, up to a limit.
    pub fn show(self, ui: &mut Ui, max_width: f32) -> Option<String> {
        let draft = ui.data(|data| data.get_temp::<String>(self.id));
        let shown =
            draft.as_deref().filter(|it| !it.is_empty()).or(Some(self.text).filter(|it| !it.is_empty()));
        let size =
            one_line(ui.ctx(), shown.unwrap_or(self.label), self.font.clone(), max_width - 14.0).size();
        let (rect, _) = ui.allocate_exact_size(size + vec2(14.0, 6.0), Sense::hover());
        self.show_in(ui, rect)
    }

    /// Returns the new text on the frame when Enter or a click elsewhere finishes a change.
    pub fn show_in(self, ui: &mut Ui, rect: Rect) -> Option<String> {
        let colours = colours(ui.ctx());
        let mut draft =
            ui.data(|data| data.get_temp::<String>(self.id)).unwrap_or_else(|| self.text.to_owned());
        if ui.data_mut(|data| data.remove_temp::<bool>(self.id)).is_some() {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        let had_focus = ui.memory(|memory| memory.has_focus(self.id));
        if had_focus || ui.rect_contains_pointer(rect) {
            let edge = if had_focus { colours.selection } else { colours.line };
            ui.painter().rect(rect, 5.0, colours.panel, Stroke::new(1.0, edge), StrokeKind::Inside);
        }
        let edit = if self.is_multiline {
            TextEdit::multiline(&mut draft).desired_rows(1)
        } else {
            TextEdit::singleline(&mut draft)
        };
        let prompt = RichText::new(self.label).font(self.font.clone());
        let inner = rect.shrink2(vec2(5.0, 2.0));
        let edit =
            edit.id(self.id).font(self.font).frame(egui::Frame::NONE).margin(Vec2::ZERO).hint_text(prompt);
        let mut output = edit
            .desired_width(inner.width())
            .char_limit(500)
            .show(&mut ui.new_child(egui::UiBuilder::new().max_rect(inner)));
        let response = &output.response;
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, self.label));
        if response.has_focus() {
            if !had_focus && !self.is_multiline {
                // A name is usually replaced, not added to.
                output
                    .state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
                output.state.store(ui.ctx(), self.id);
            }
            ui.data_mut(|data| data.insert_temp(self.id, draft));
            return None;
        }
        let was_drafted = ui.data_mut(|data| data.remove_temp::<String>(self.id)).is_some();
        let is_cancelled = !self.is_multiline && ui.input(|input| input.key_pressed(Key::Escape));
        (was_drafted && !is_cancelled && draft != self.text).then_some(draft)
    }
}

/// Gives the keyboard to a text field that does not exist yet. Focusing it now would name a widget
/// that a screen reader cannot find.
pub fn focus_when_shown(ctx: &Context, field: Id) {
    ctx.data_mut(|data| data.insert_temp(field, true));
}

/// A number that changes when it is dragged, or once the typing is finished.
pub fn number(ui: &mut Ui, label: &str, field: egui::DragValue) {
    ui.add(field.update_while_editing(false))
        .widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, label));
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
    ui.place(corner, Pill::round(egui_phosphor::regular::X, &format!("Close {title}")).height(22.0)).clicked()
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
