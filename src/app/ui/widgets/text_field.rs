//! Text that is edited in place.

use egui::{
    Color32, Context, FontId, Id, Key, Rect, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::one_line;
use super::typing::{Draft, Typed};
use crate::app::ui::theme::colours;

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
    pub fn show(self, ui: &mut Ui, max_width: f32) -> Typed<String> {
        let draft = ui.data(|data| data.get_temp::<Draft<String>>(self.id)).map(|draft| draft.0);
        let shown =
            draft.as_deref().filter(|it| !it.is_empty()).or(Some(self.text).filter(|it| !it.is_empty()));
        let size =
            one_line(ui.ctx(), shown.unwrap_or(self.label), self.font.clone(), max_width - 14.0).size();
        let (rect, _) = ui.allocate_exact_size(size + vec2(14.0, 6.0), Sense::hover());
        self.show_in(ui, rect)
    }

    /// Enter or a click elsewhere finishes a change.
    pub fn show_in(self, ui: &mut Ui, rect: Rect) -> Typed<String> {
        let colours = colours(ui.ctx());
        let mut draft = ui
            .data(|data| data.get_temp::<Draft<String>>(self.id))
            .map_or_else(|| self.text.to_owned(), |it| it.0);
        let had_focus = ui.memory(|memory| memory.has_focus(self.id));
        if ui.data_mut(|data| data.remove_temp::<bool>(self.id)).is_some() {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
        if had_focus || ui.rect_contains_pointer(rect) {
            let edge = if had_focus { colours.selection } else { colours.line };
            ui.painter().rect(rect, 5.0, colours.panel, Stroke::new(1.0, edge), StrokeKind::Inside);
        }
        // A text box would cut a long name off in the middle of a letter.
        let resting = (!had_focus && !self.is_multiline)
            .then(|| one_line(ui.ctx(), &draft, self.font.clone(), rect.width() - 9.0));
        let cut_short = resting.filter(|line| line.elided);
        let edit = if self.is_multiline {
            TextEdit::multiline(&mut draft).desired_rows(1)
        } else {
            TextEdit::singleline(&mut draft)
        };
        let prompt = RichText::new(self.label).font(self.font.clone());
        let inner = rect.shrink2(vec2(5.0, 2.0));
        let edit =
            edit.id(self.id).font(self.font).frame(egui::Frame::NONE).margin(Vec2::ZERO).hint_text(prompt);
        let edit = if cut_short.is_some() { edit.text_color(Color32::TRANSPARENT) } else { edit };
        if let Some(line) = cut_short {
            ui.painter().galley(inner.min, line, ui.visuals().text_color());
        }
        let mut output = edit
            .desired_width(inner.width())
            .char_limit(500)
            .show(&mut ui.new_child(egui::UiBuilder::new().max_rect(inner)));
        let response = &output.response;
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, self.label));
        // Not `Response::has_focus`, which is false while another program is in front.
        if ui.memory(|memory| memory.has_focus(self.id)) {
            if !had_focus && !self.is_multiline {
                // A name is usually replaced, not added to.
                output
                    .state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
                output.state.store(ui.ctx(), self.id);
            }
            ui.data_mut(|data| data.insert_temp(self.id, Draft(draft.clone())));
            return if draft == self.text { Typed::Unchanged } else { Typed::Draft(draft) };
        }
        if ui.data_mut(|data| data.remove_temp::<Draft<String>>(self.id)).is_none() {
            return Typed::Nothing;
        }
        let is_cancelled = !self.is_multiline && ui.input(|input| input.key_pressed(Key::Escape));
        if ui.input(|input| input.key_pressed(Key::Enter)) {
            let entered = Entered { field: self.id, pass: ui.ctx().cumulative_pass_nr() };
            ui.data_mut(|data| data.insert_temp(Id::NULL, entered));
        }
        if is_cancelled || draft == self.text { Typed::Unchanged } else { Typed::Finished(draft) }
    }
}

/// Gives the keyboard to a text field that does not exist yet. Focusing it now would name a widget
/// that a screen reader cannot find.
pub fn focus_when_shown(ctx: &Context, field: Id) {
    ctx.data_mut(|data| data.insert_temp(field, true));
}

/// The field in which Enter was last pressed.
#[derive(Clone, Copy)]
struct Entered {
    field: Id,
    pass: u64,
}

/// Gives the keyboard back to a field whose text has just been refused. Otherwise the next try would run as shortcuts.
pub fn reopen_field(ctx: &Context) {
    let entered: Option<Entered> = ctx.data(|data| data.get_temp(Id::NULL));
    if let Some(entered) = entered.filter(|it| it.pass == ctx.cumulative_pass_nr()) {
        focus_when_shown(ctx, entered.field);
    }
}
