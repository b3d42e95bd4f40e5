//! A box to type in, over a list to pick from with the pointer or the arrow keys.

use egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, Modifiers, Order, Pos2, Rect, ScrollArea, Sense, Ui, vec2,
};

use super::theme::colours;
use super::{fonts, widgets};

const ROW_HEIGHT: f32 = 31.0;

pub struct Choice {
    pub title: String,
    pub detail: String,
    /// Behind the icon.
    pub tint: Color32,
    pub icon: &'static str,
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
    /// egui would scroll a new list to where the last one was left.
    has_been_shown: bool,
    /// What the choice is about, shown above the box.
    pub help: &'static str,
    /// Nothing matches the query, so the choices are only what there is instead, and Enter takes none.
    pub is_stumped: bool,
}

impl Picker {
    pub fn new(prompt: &'static str, at: Pos2) -> Self {
        Self {
            query: String::new(),
            prompt,
            at,
            cursor: 0,
            is_enter_waiting: false,
            has_been_shown: false,
            help: "",
            is_stumped: false,
        }
    }

    /// Under a blank or, where there is no room for that, to its right. It never covers the blank.
    pub fn beside(ctx: &Context, prompt: &'static str, blank: Rect) -> Self {
        const HEIGHT: f32 = 345.0;
        let fits_below = blank.bottom() + HEIGHT <= ctx.content_rect().bottom();
        let at = if fits_below {
            blank.left_bottom() + vec2(-8.0, 3.0)
        } else {
            blank.right_top() + vec2(6.0, -8.0)
        };
        Self::new(prompt, at)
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
            _ if enter && !choices.is_empty() && (!self.is_stumped || self.cursor > 0) => {
                Outcome::Picked(self.cursor)
            }
            _ if escape || widgets::is_press_outside(ctx, area.response.rect) => Outcome::Dismissed,
            _ => Outcome::Open,
        }
    }

    /// Returns the choice that was clicked, and whether the query changed.
    fn contents(&mut self, ui: &mut Ui, choices: &[Choice], has_cursor_moved: bool) -> (Option<usize>, bool) {
        const LIST_HEIGHT: f32 = 7.6 * ROW_HEIGHT;
        ui.set_width(if self.help.is_empty() { 270.0 } else { 400.0 });
        if !self.help.is_empty() {
            ui.label(widgets::small(self.help));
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
        } else if self.is_stumped {
            widgets::speak(ui.label(widgets::small("Pets do not know that one. They know these:")));
        }
        let (mut clicked, mut described): (Option<usize>, usize) = (None, self.cursor);
        let mut list = ScrollArea::vertical();
        if !std::mem::replace(&mut self.has_been_shown, !ui.is_sizing_pass()) {
            list = list.vertical_scroll_offset(0.0);
        }
        list.auto_shrink(false).max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, choice) in choices.iter().enumerate() {
                let response = row(ui, choice, index == self.cursor);
                if index == self.cursor && (has_cursor_moved || search.changed()) {
                    response.scroll_to_me(None);
                }
                if response.hovered() {
                    described = index;
                }
                clicked = clicked.or(response.clicked().then_some(index));
            }
        });
        widgets::caption(ui, choices.get(described).map_or("", |choice| &choice.detail), 3);
        (clicked, search.changed())
    }
}

fn row(ui: &mut Ui, choice: &Choice, is_current: bool) -> egui::Response {
    let colours = colours(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    if is_current || response.hovered() {
        let fill =
            if is_current { colours.panel.lerp_to_gamma(colours.selection, 0.16) } else { colours.field };
        ui.painter().rect_filled(rect, 8.0, fill);
    }
    let badge = rect.left_center() + vec2(17.0, 0.0);
    ui.painter().circle_filled(badge, 12.5, choice.tint);
    ui.painter().text(badge, Align2::CENTER_CENTER, choice.icon, fonts::solid_icon(15.0), colours.ink);
    let text = widgets::one_line(ui.ctx(), &choice.title, fonts::plain(14.0), rect.width() - 42.0);
    widgets::paint_line(
        ui.painter(),
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        colours.ink,
    );
    widgets::labelled(response, &format!("Pick {}", choice.title))
}
