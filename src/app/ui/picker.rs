//! A box to type in, over a list to pick from with the pointer or the arrow keys.

use egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, Modifiers, Order, Pos2, ScrollArea, Sense, Ui, vec2,
};

use super::theme::colours;
use super::{fonts, widgets};

pub struct Choice {
    pub title: String,
    pub detail: String,
    pub tint: Color32,
}

pub enum Outcome {
    Open,
    Picked(usize),
    Dismissed,
}

pub struct Picker {
    pub query: String,
    prompt: &'static str,
    at: Pos2,
    cursor: usize,
    is_enter_waiting: bool,
    /// What the choice is about, shown above the box.
    pub help: &'static str,
}

impl Picker {
    pub fn new(prompt: &'static str, at: Pos2) -> Self {
        Self { query: String::new(), prompt, at, cursor: 0, is_enter_waiting: false, help: "" }
    }

    /// `choices` are those that match the query as it stands.
    pub fn show(&mut self, ctx: &Context, choices: &[Choice]) -> Outcome {
        let is_pressed = |key: Key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [down, up, escape, _] = [Key::ArrowDown, Key::ArrowUp, Key::Escape, Key::Tab].map(is_pressed);
        let enter = is_pressed(Key::Enter) | std::mem::take(&mut self.is_enter_waiting);
        self.cursor = (self.cursor + usize::from(down))
            .saturating_sub(usize::from(up))
            .min(choices.len().saturating_sub(1));
        let area =
            Area::new(Id::new(self.prompt)).order(Order::Foreground).fixed_pos(self.at).show(ctx, |ui| {
                Frame::popup(ui.style()).show(ui, |ui| self.contents(ui, choices, up || down)).inner
            });
        match area.inner {
            (Some(index), _) => Outcome::Picked(index),
            // Letters and Enter in one frame: the list is out of date, so Enter waits for the next.
            (None, true) if enter => {
                ctx.request_repaint();
                self.is_enter_waiting = true;
                Outcome::Open
            }
            _ if enter && !choices.is_empty() => Outcome::Picked(self.cursor),
            _ if escape || widgets::is_press_outside(ctx, area.response.rect) => Outcome::Dismissed,
            _ => Outcome::Open,
        }
    }

    /// Returns the choice that was clicked, and whether the query changed.
    fn contents(&mut self, ui: &mut Ui, choices: &[Choice], has_cursor_moved: bool) -> (Option<usize>, bool) {
        const LIST_HEIGHT: f32 = 290.0;
        ui.set_width(if self.help.is_empty() { 300.0 } else { 400.0 });
        if !self.help.is_empty() {
            ui.label(widgets::small(self.help.replace('`', "\"")));
        }
        let search = widgets::search_box(ui, &mut self.query, self.prompt);
        search.request_focus();
        if search.changed() {
            self.cursor = 0;
        }
        // The keyboard stays in the box, so a screen reader has to be told which choice Enter would take.
        let current = choices
            .get(self.cursor)
            .map(|it| format!("{}, {} of {}. {}", it.title, self.cursor + 1, choices.len(), it.detail));
        widgets::announce(ui, current.as_deref().unwrap_or("No choices"));
        if choices.is_empty() {
            ui.label(widgets::small("Nothing here goes by that word. Try another."));
        }
        let mut clicked: Option<usize> = None;
        ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, choice) in choices.iter().enumerate() {
                    let response = row(ui, choice, index == self.cursor);
                    if index == self.cursor && (has_cursor_moved || search.changed()) {
                        response.scroll_to_me(None);
                    }
                    clicked = clicked.or(response.clicked().then_some(index));
                }
            });
        if !self.help.is_empty() {
            ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
                ui.set_min_height(34.0);
                ui.label(widgets::small(choices.get(self.cursor).map_or("", |choice| &choice.detail)));
            });
        }
        (clicked, search.changed())
    }
}

fn row(ui: &mut Ui, choice: &Choice, is_current: bool) -> egui::Response {
    let colours = colours(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::click());
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 6.0, if is_current { choice.tint } else { colours.field });
    }
    ui.painter().circle(rect.left_center() + vec2(14.0, 0.0), 6.0, choice.tint, (1.0, colours.faint_ink));
    for (text, font, y, ink) in [
        (&choice.title, fonts::bold(13.5), 12.0, colours.ink),
        (&choice.detail, fonts::plain(12.0), 28.0, colours.faint_ink),
    ] {
        let text = widgets::one_line(ui.ctx(), text, font, rect.width() - 36.0);
        widgets::paint_line(ui.painter(), rect.min + vec2(28.0, y), Align2::LEFT_CENTER, text, ink);
    }
    widgets::labelled(response, &format!("Pick {}", choice.title)).on_hover_text(&choice.detail)
}
