//! What one section of the rail offers.

use std::borrow::Cow;

use egui::{Area, Context, Frame, Id, Key, Modifiers, Order, Rect, ScrollArea, Ui, pos2};

use super::chip::Chips;
use super::{Palette, Section};
use crate::app::state::palette_item::{PaletteItem, PaletteSource};
use crate::app::state::search::search;
use crate::app::ui::widgets;
use crate::language::{localised, tr};

/// The keys of the items that a first brain needs.
const STARTERS: [&str; 12] = [
    "rules",
    "see",
    "step",
    "eat",
    "hungry?",
    "go and eat",
    "graze",
    "have a baby",
    "hunt",
    "wander",
    "run away",
    "bolt",
];
const WIDTH: f32 = 320.0;
const MOST_FOUND: usize = 12;

impl Palette {
    pub(super) fn show_drawer(
        &mut self,
        ctx: &Context,
        rail: Rect,
        palette_items: &[PaletteItem],
        chips: &mut Chips,
    ) {
        let Some(section) = self.open else { return };
        let index = Section::ALL.iter().position(|it| *it == section);
        let button = index.and_then(|index| self.buttons.get(index));
        let corner = pos2(rail.right() + 6.0, button.map_or(rail.top(), Rect::top));
        let area = Area::new(Id::new(("drawer", index))).order(Order::Foreground).fixed_pos(corner);
        let drawer = area.constrain_to(rail.with_max_x(ctx.content_rect().right())).show(ctx, |ui| {
            Frame::popup(ui.style()).inner_margin(12).show(ui, |ui| {
                ui.set_width(WIDTH);
                self.contents(ui, section, palette_items, rail.height() - 120.0, chips);
                ui.separator();
                let help = chips.pointed_at.take().unwrap_or_else(|| section.face()[2].to_owned());
                widgets::caption(ui, &help, 4);
            });
        });
        let is_left = widgets::is_press_outside(ctx, drawer.response.rect)
            && widgets::is_press_outside(ctx, rail)
            && !egui::Popup::is_any_open(ctx);
        if is_left || chips.is_taken || ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            self.open = None;
            ctx.request_repaint();
        }
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        section: Section,
        palette_items: &[PaletteItem],
        room: f32,
        chips: &mut Chips,
    ) {
        let plain = || palette_items.iter().filter(|it| !it.is_variant);
        let world = chips.session.world_features();
        let of_use = || plain().filter(move |it| it.is_of_use_in(world));
        match section {
            Section::Find => self.find(ui, palette_items, chips),
            Section::Start => chips.show(
                ui,
                STARTERS.iter().filter_map(|key| of_use().find(|it| it.key().as_deref() == Some(key))),
            ),
            Section::Nodes(group) => chips.show(ui, of_use().filter(|it| it.group() == Some(group))),
            Section::Experts => {
                chips.is_a_long_list = true;
                let experts: Vec<(Shelf, &PaletteItem)> =
                    plain().filter_map(|it| Some((Shelf::of(it)?, it))).collect();
                ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
                    chips.show(ui, plain().filter(|it| it.source == PaletteSource::NewExpert));
                    for shelf in experts.chunk_by(|(a, _), (b, _)| a == b) {
                        widgets::heading(ui, &shelf[0].0.heading());
                        chips.show(ui, shelf.iter().map(|(_, it)| *it));
                    }
                });
            }
        }
    }

    fn find(&mut self, ui: &mut Ui, palette_items: &[PaletteItem], chips: &mut Chips) {
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        widgets::focus_if_idle(&widgets::search_box(ui, &mut self.query, tr!("Type what you want…")));
        if self.query.trim().is_empty() {
            return;
        }
        let found = search(palette_items, PaletteItem::findable, &self.query);
        match found.first() {
            Some(best) if is_entered => chips.take(best),
            Some(_) => {}
            None => _ = ui.label(widgets::small(tr!("Nothing goes by that word. Try \"food\" or \"run\"."))),
        }
        chips.show(ui, found.into_iter().take(MOST_FOUND));
    }
}

/// What an expert is listed under.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shelf<'a> {
    /// With the stored name of its section.
    Library(&'a str),
    Mine,
    ThisBrain,
}

impl<'a> Shelf<'a> {
    fn of(palette_item: &'a PaletteItem) -> Option<Self> {
        match &palette_item.source {
            PaletteSource::Library(_, section) => Some(Self::Library(section)),
            PaletteSource::Shelf(..) => Some(Self::Mine),
            PaletteSource::Own(_) => Some(Self::ThisBrain),
            PaletteSource::Node(_) | PaletteSource::NewExpert => None,
        }
    }

    fn heading(self) -> Cow<'a, str> {
        match self {
            Self::Library(section) => localised(section),
            Self::Mine => tr!("My shelf").into(),
            Self::ThisBrain => tr!("In this brain").into(),
        }
    }
}
