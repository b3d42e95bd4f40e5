//! Asks what a newly made expert is called. Without it, a name that is typed straight away would run as
//! shortcuts.

use egui::{Area, Context, Frame, Id, Key, Modifiers, Order, vec2};

use crate::app::state::request::Requests;
use crate::app::ui::widgets::{self, Typed};
use crate::brain::Edit;

pub struct Naming {
    expert: String,
    typed: String,
}

impl Naming {
    pub fn new(expert: &str) -> Self {
        Self { expert: expert.to_owned(), typed: String::new() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, requests: &mut Requests) -> bool {
        let [enter, escape] = [Key::Enter, Key::Escape]
            .map(|key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let at = ctx.content_rect().center_top() + vec2(-220.0, 100.0);
        let area = Area::new(Id::new("naming")).order(Order::Foreground).fixed_pos(at).show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(300.0);
                widgets::search_box(ui, &mut self.typed, "Name your new expert…").request_focus();
                ui.label(widgets::small(format!("Or press Enter to keep \"{}\".", self.expert)));
            });
        });
        let is_done = enter || widgets::is_press_outside(ctx, area.response.rect);
        let rename = Edit::RenameExpert { from: self.expert.clone(), to: self.typed.clone() };
        let typed = match is_done {
            _ if escape || self.typed.trim().is_empty() => Typed::Unchanged,
            true => Typed::Finished(rename),
            false => Typed::Draft(rename),
        };
        requests.typed_edit(&self.expert, typed);
        !(is_done || escape)
    }
}
