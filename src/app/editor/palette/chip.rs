//! One node or expert, to click or to drag onto the canvas.

use std::sync::Arc;

use egui::{
    Align2, Context, DragAndDrop, Galley, Id, LayerId, Layout, Order, Painter, PointerButton, Rect, Response,
    Sense, Ui, vec2,
};

use crate::app::editor::pictures::icon_of;
use crate::app::state::palette_item::{PaletteItem, PaletteSource};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::Edit;
use crate::language::tr;

/// The room that a chip needs besides its title.
const TRIMMINGS: f32 = 38.0;

/// The chips of one frame, and what was done with them.
pub struct Chips<'a> {
    pub session: &'a Session,
    pub requests: &'a mut Requests,
    pub height: f32,
    pub has_tooltips: bool,
    pub is_a_long_list: bool,
    /// The help of the one under the pointer.
    pub pointed_at: Option<String>,
    /// Whether one was clicked, or has been dragged out.
    pub is_taken: bool,
    pub shown: Vec<(String, Rect)>,
}

impl<'a> Chips<'a> {
    pub fn new(session: &'a Session, requests: &'a mut Requests) -> Self {
        Self {
            session,
            requests,
            height: 32.0,
            has_tooltips: false,
            is_a_long_list: false,
            pointed_at: None,
            is_taken: false,
            shown: Vec::new(),
        }
    }

    pub fn show<'i>(&mut self, ui: &mut Ui, palette_items: impl Iterator<Item = &'i PaletteItem>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            for palette_item in palette_items {
                self.chip(ui, palette_item);
            }
        });
    }

    pub fn take(&mut self, palette_item: &PaletteItem) {
        self.requests.push(Request::Add(Box::new(palette_item.clone())));
        self.is_taken = true;
    }

    fn chip(&mut self, ui: &mut Ui, palette_item: &PaletteItem) {
        // A finger that is drawn over a long list scrolls it, and a tap adds one.
        let has_mouse = ui.input(|input| input.pointer.has_pointer() && !input.any_touches());
        let sense = if has_mouse || !self.is_a_long_list { Sense::click_and_drag() } else { Sense::click() };
        let title = title_of(ui.ctx(), palette_item);
        let (rect, response) = ui.allocate_exact_size(vec2(title.size().x + TRIMMINGS, self.height), sense);
        let response = widgets::labelled(response, &tr!("Add {node}", node = palette_item.title))
            .on_hover_cursor(egui::CursorIcon::Grab);
        let is_hot = response.hovered() || response.has_focus();
        paint(ui.painter(), rect, palette_item, Arc::clone(&title), is_hot);
        self.shown.extend(palette_item.key().map(|key| (key, rect)));
        if is_hot {
            self.pointed_at = Some(palette_item.help.clone());
        }
        if response.drag_started_by(PointerButton::Primary) {
            DragAndDrop::set_payload(ui.ctx(), palette_item.clone());
        }
        self.is_taken |= response.dragged_by(PointerButton::Primary) && !response.contains_pointer();
        // A slow click, or one that slips a little, is still a click.
        if response.clicked()
            || (response.drag_stopped_by(PointerButton::Primary) && response.contains_pointer())
        {
            self.take(palette_item);
        }
        self.menu(&response, palette_item);
        if self.has_tooltips {
            response.on_hover_ui(|ui| palette_item.show_help(ui));
        } else {
            widgets::whole_on_hover(response, &title);
        }
    }

    fn menu(&mut self, chip: &Response, palette_item: &PaletteItem) {
        match &palette_item.source {
            PaletteSource::Own(name) => {
                widgets::context_menu(chip).show(|ui| own_expert_menu(ui, name, self.session, self.requests));
            }
            PaletteSource::Shelf(_, path) => {
                widgets::context_menu(chip).show(|ui| {
                    ui.menu_button(tr!("Take off my shelf"), |ui| {
                        if ui.button(tr!("Yes, delete it for good")).clicked() {
                            self.requests.push(Request::Unshelve(path.clone()));
                        }
                    });
                });
            }
            // A finger cannot point at it for its help.
            PaletteSource::Node(_) | PaletteSource::Library(..) | PaletteSource::NewExpert => {
                egui::Popup::context_menu(chip)
                    .layout(Layout::default())
                    .width(280.0)
                    .show(|ui| palette_item.show_help(ui));
            }
        }
    }
}

fn own_expert_menu(ui: &mut Ui, name: &str, session: &Session, requests: &mut Requests) {
    if ui.button(tr!("Look inside")).clicked() {
        requests.push(Request::Show(session.place_of(name), None));
    }
    if ui.button(tr!("Put on my shelf")).clicked() {
        requests.push(Request::Shelve(name.to_owned()));
    }
    if ui.button(tr!("Remove from this brain")).clicked() {
        requests.edit(session.expert_name(), Edit::RemoveExpert(name.to_owned()));
    }
}

fn title_of(ctx: &Context, palette_item: &PaletteItem) -> Arc<Galley> {
    widgets::one_line(ctx, &palette_item.title, fonts::plain(13.5), 190.0)
}

fn paint(painter: &Painter, rect: Rect, palette_item: &PaletteItem, title: Arc<Galley>, is_hot: bool) {
    let colours = colours(painter.ctx());
    let tint = colours.group(palette_item.group());
    painter.rect_filled(rect, 9.0, tint.lerp_to_gamma(colours.ink, if is_hot { 0.12 } else { 0.0 }));
    let left = rect.left_center();
    painter.text(
        left + vec2(16.0, 0.0),
        Align2::CENTER_CENTER,
        icon_of(palette_item.picture),
        fonts::solid_icon(15.0),
        colours.ink,
    );
    widgets::paint_line(painter, left + vec2(28.0, 0.0), Align2::LEFT_CENTER, title, colours.ink);
}

pub fn paint_dragged(ctx: &Context) {
    if let Some((palette_item, pointer)) =
        DragAndDrop::payload::<PaletteItem>(ctx).zip(ctx.pointer_latest_pos())
    {
        let (painter, title) = (
            ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("dragged chip"))),
            title_of(ctx, &palette_item),
        );
        paint(
            &painter,
            Rect::from_center_size(pointer, vec2(title.size().x + TRIMMINGS, 30.0)),
            &palette_item,
            title,
            true,
        );
    }
}
