//! A box to type in, over a list to pick from with the pointer or the arrow keys.

use egui::accesskit::Role;
use egui::{
    Align2, Area, Color32, Context, Frame, Id, Key, Modifiers, Order, Pos2, Rect, ScrollArea, Sense, Ui,
    pos2, vec2,
};

use super::theme::colours;
use super::{fonts, widgets};
use crate::app::ui::icons;
use crate::language::tr;

const WIDTH: f32 = 300.0;
const ROW_HEIGHT: f32 = 29.0;
/// The box above the list and the caption below it.
const TRIMMINGS: f32 = 125.0;
/// The part of a row that shows at the end says that there are more.
const USUAL_ROWS: f32 = 8.6;
const MOST_ROWS: f32 = 16.6;

pub struct Choice {
    pub title: String,
    pub detail: String,
    /// Behind the icon.
    pub tint: Color32,
    pub icon: &'static str,
    /// Whether it leads to more choices.
    pub opens: bool,
}

/// How well the choices match the query.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Whole,
    Partial,
    /// The choices are only what there is instead, and Enter takes none.
    None,
}

pub enum PickerState {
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
    pub fit: Fit,
    most_rows: f32,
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
            fit: Fit::Whole,
            most_rows: USUAL_ROWS,
        }
    }

    /// To the right of a blank, and as tall as the window allows, so that its list is seen whole.
    pub fn beside(ctx: &Context, prompt: &'static str, blank: Rect) -> Self {
        let room = ctx.content_rect().shrink(8.0);
        let most_rows =
            (((room.height() - TRIMMINGS) / ROW_HEIGHT - 0.6).floor() + 0.6).clamp(3.6, MOST_ROWS);
        let top = (blank.top() - 8.0).min(room.bottom() - TRIMMINGS - most_rows * ROW_HEIGHT);
        let is_room_on_right = blank.right() + WIDTH + 30.0 <= room.right();
        let left = if is_room_on_right { blank.right() + 6.0 } else { blank.left() - WIDTH - 30.0 };
        Self { most_rows, ..Self::new(prompt, pos2(left, top)) }
    }

    /// For another list in the same place.
    pub fn start_again(&mut self, ctx: &Context) {
        self.query.clear();
        (self.cursor, self.has_been_shown) = (0, false);
        ctx.request_repaint();
    }

    /// `choices` are those that match the query as it stands.
    pub fn show(&mut self, ctx: &Context, choices: &[Choice]) -> PickerState {
        let is_pressed = |key: Key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [down, up, escape, _] = [Key::ArrowDown, Key::ArrowUp, Key::Escape, Key::Tab].map(is_pressed);
        let enter = is_pressed(Key::Enter) | std::mem::take(&mut self.is_enter_waiting);
        self.cursor = (self.cursor + usize::from(down))
            .saturating_sub(usize::from(up))
            .min(choices.len().saturating_sub(1));
        // Only one is open at a time. egui remembers an area's size, so each of the two widths has an id.
        let id = Id::new(("picker", self.help.is_empty()));
        let area = Area::new(id).order(Order::Foreground).fixed_pos(self.at).show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| self.contents(ui, choices, up || down)).inner
        });
        match area.inner {
            (Some(index), _) => PickerState::Picked(index),
            // Letters and Enter in one frame: the list is out of date, so Enter waits for the next.
            (None, true) if enter => {
                ctx.request_repaint();
                self.is_enter_waiting = true;
                PickerState::Open
            }
            _ if enter && !choices.is_empty() && (self.fit != Fit::None || self.cursor > 0) => {
                PickerState::Picked(self.cursor)
            }
            _ if escape || widgets::is_press_outside(ctx, area.response.rect) => PickerState::Dismissed,
            _ => PickerState::Open,
        }
    }

    /// Returns the choice that was clicked, and whether the query changed.
    fn contents(&mut self, ui: &mut Ui, choices: &[Choice], has_cursor_moved: bool) -> (Option<usize>, bool) {
        let list_height = (choices.len() as f32).max(USUAL_ROWS).min(self.most_rows) * ROW_HEIGHT;
        ui.set_width(if self.help.is_empty() { WIDTH } else { 400.0 });
        if !self.help.is_empty() {
            ui.label(widgets::small(self.help));
        }
        let search = widgets::search_box(ui, &mut self.query, self.prompt);
        widgets::keep_focus(&search);
        if search.changed() {
            self.cursor = 0;
        }
        // The keyboard stays in the box, so a screen reader has to be told which choice Enter would take.
        let current = choices.get(self.cursor).map(|it| {
            let (number, total) = (self.cursor + 1, choices.len());
            tr!("{choice}, {number} of {total}. {help}", choice = it.title, number, total, help = it.detail)
        });
        widgets::announce(ui, current.as_deref().unwrap_or(tr!("No choices")));
        if choices.is_empty() {
            ui.label(widgets::small(tr!("Nothing here goes by that word. Try another.")));
        } else if self.fit == Fit::None {
            widgets::speak(ui.label(widgets::small(tr!("Pets do not know that one. They know these:"))));
        } else if self.fit == Fit::Partial {
            widgets::speak(ui.label(widgets::small(tr!("Nothing says all of that. These say a part:"))));
        }
        let (mut clicked, mut described): (Option<usize>, usize) = (None, self.cursor);
        let mut list = ScrollArea::vertical();
        if !std::mem::replace(&mut self.has_been_shown, !ui.is_sizing_pass()) {
            list = list.vertical_scroll_offset(0.0);
        }
        list.auto_shrink(false).max_height(list_height).min_scrolled_height(list_height).show(ui, |ui| {
            widgets::landmark(ui, Role::ListBox, tr!("Choices"));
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
    if choice.opens {
        let (end, caret) = (rect.right_center() - vec2(16.0, 0.0), icons::CARET_RIGHT);
        ui.painter().text(end, Align2::CENTER_CENTER, caret, fonts::icon(15.0), colours.ink);
    }
    let text = widgets::one_line(ui.ctx(), &choice.title, fonts::plain(14.0), rect.width() - 42.0);
    let response = widgets::whole_on_hover(response, &text);
    widgets::paint_line(
        ui.painter(),
        rect.left_center() + vec2(38.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        colours.ink,
    );
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_current));
    widgets::labelled_as(Role::ListBoxOption, response, &tr!("Pick {choice}", choice = choice.title))
}
