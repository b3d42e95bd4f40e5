//! The panel of nodes and experts to click or drag onto the canvas.

use egui::{Align2, DragAndDrop, Id, LayerId, Order, Painter, Rect, ScrollArea, Sense, Ui, vec2};

use super::tour;
use crate::app::state::palette_item::{self, PaletteItem, PaletteSource};
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fonts, widgets};
use crate::brain::Edit;
use crate::nodes::Group;

/// In the order that a first brain needs them.
const GROUPS: [Group; 5] = [Group::Senses, Group::Do, Group::Decide, Group::Rankings, Group::Memory];
const CHIP_HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;

#[derive(Default)]
pub struct Palette {
    query: String,
}

impl Palette {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        palette_items: &[PaletteItem],
        session: &Session,
        requests: &mut Requests,
    ) {
        let search = widgets::search_box(ui, &mut self.query, "Search nodes…");
        let found = palette_item::search(palette_items, |palette_item| palette_item, &self.query);
        if search.lost_focus()
            && !self.query.trim().is_empty()
            && ui.input(|input| input.key_pressed(egui::Key::Enter))
        {
            found
                .iter()
                .take(1)
                .for_each(|palette_item| requests.push(Request::Add(PaletteItem::clone(palette_item))));
            self.query.clear();
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            let mut section = |title: &str, columns: usize, palette_items: Vec<&PaletteItem>| {
                if !palette_items.is_empty() {
                    ui.add_space(3.0);
                    widgets::heading(ui, title);
                    grid(ui, columns, &palette_items, session, requests);
                }
            };
            let having = |wanted: &dyn Fn(&PaletteItem) -> bool| {
                palette_items.iter().filter(|it| !it.is_variant && wanted(it)).collect()
            };
            if self.query.trim().is_empty() {
                GROUPS
                    .into_iter()
                    .for_each(|group| section(group.title(), 3, having(&|it| it.group() == Some(group))));
                section(
                    "Experts",
                    2,
                    having(&|it| matches!(it.source, PaletteSource::NewExpert | PaletteSource::Own(_))),
                );
                section(
                    "Ready-made experts",
                    2,
                    having(&|it| matches!(it.source, PaletteSource::Library(_))),
                );
                section("My shelf", 2, having(&|it| matches!(it.source, PaletteSource::Shelf(..))));
            } else if found.is_empty() {
                ui.label(widgets::small("Nothing goes by that word. Try \"food\" or \"if\"."));
            } else {
                section("Found", 2, found);
            }
        });
        paint_dragged_chip(ui);
    }
}

/// A lesson's few items, with no need for a search or for sections.
pub fn show_small(ui: &mut Ui, palette_items: &[PaletteItem], session: &Session, requests: &mut Requests) {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    widgets::heading(ui, "Palette: click a node to add it");
    let palette_items: Vec<&PaletteItem> =
        palette_items.iter().filter(|palette_item| !palette_item.is_variant).collect();
    ScrollArea::vertical().max_height(140.0).show(ui, |ui| grid(ui, 3, &palette_items, session, requests));
    paint_dragged_chip(ui);
}

fn grid(
    ui: &mut Ui,
    columns: usize,
    palette_items: &[&PaletteItem],
    session: &Session,
    requests: &mut Requests,
) {
    let width = ((ui.available_width() - GAP * (columns - 1) as f32) / columns as f32).floor();
    for row in palette_items.chunks(columns) {
        ui.horizontal(|ui| {
            row.iter().for_each(|palette_item| chip(ui, width, palette_item, session, requests))
        });
    }
}

fn chip(ui: &mut Ui, width: f32, palette_item: &PaletteItem, session: &Session, requests: &mut Requests) {
    // A finger that is drawn over the chips scrolls them, and a tap adds one.
    let has_mouse = ui.input(|input| input.pointer.has_pointer() && !input.any_touches());
    let sense = if has_mouse { Sense::click_and_drag() } else { Sense::click() };
    let (rect, response) = ui.allocate_exact_size(vec2(width, CHIP_HEIGHT), sense);
    let response = widgets::labelled(response, &format!("Add {}", palette_item.title))
        .on_hover_cursor(egui::CursorIcon::Grab);
    paint_chip(ui.painter(), rect, palette_item, response.hovered() || response.has_focus());
    tour::mark_chip(ui.ctx(), &palette_item.title, rect);
    if response.drag_started_by(egui::PointerButton::Primary) {
        DragAndDrop::set_payload(ui.ctx(), palette_item.clone());
    }
    // A slow click, or one that slips a little, is still a click.
    if response.clicked()
        || (response.drag_stopped_by(egui::PointerButton::Primary) && response.contains_pointer())
    {
        requests.push(Request::Add(palette_item.clone()));
    }
    match &palette_item.source {
        PaletteSource::Own(name) => {
            _ = widgets::context_menu(&response).show(|ui| own_expert_menu(ui, name, session, requests))
        }
        PaletteSource::Shelf(_, path) => {
            _ = widgets::context_menu(&response).show(|ui| {
                ui.menu_button("Take off my shelf", |ui| {
                    if ui.button("Yes, delete it for good").clicked() {
                        requests.push(Request::Unshelve(path.clone()));
                    }
                });
            })
        }
        _ => {}
    }
    response.on_hover_ui(|ui| palette_item.show_help(ui));
}

fn own_expert_menu(ui: &mut Ui, name: &str, session: &Session, requests: &mut Requests) {
    if ui.button("Look inside").clicked() {
        requests.push(Request::Show(session.place_of(name), None));
    }
    if ui.button("Put on my shelf").clicked() {
        requests.push(Request::Shelve(name.to_owned()));
    }
    if ui.button("Remove from this brain").clicked() {
        requests.edit(session.expert_name(), Edit::RemoveExpert(name.to_owned()));
    }
}

fn paint_chip(painter: &Painter, rect: Rect, palette_item: &PaletteItem, is_hot: bool) {
    let colours = colours(painter.ctx());
    painter.rect_filled(
        rect,
        7.0,
        colours.group(palette_item.group()).lerp_to_gamma(colours.ink, if is_hot { 0.12 } else { 0.0 }),
    );
    let text = widgets::one_line(painter.ctx(), &palette_item.title, fonts::plain(12.5), rect.width() - 2.0);
    widgets::paint_line(painter, rect.center(), Align2::CENTER_CENTER, text, colours.ink);
}

fn paint_dragged_chip(ui: &Ui) {
    if let Some((palette_item, pointer)) =
        DragAndDrop::payload::<PaletteItem>(ui.ctx()).zip(ui.ctx().pointer_latest_pos())
    {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::new("dragged chip")));
        paint_chip(&painter, Rect::from_center_size(pointer, vec2(96.0, 28.0)), &palette_item, true);
    }
}
