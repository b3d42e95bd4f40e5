//! The rail of groups, and the drawer of nodes and experts that each one opens.

mod chip;
mod drawer;

use egui::{Align2, Context, Rect, ScrollArea, Sense, Stroke, Ui, vec2};

use crate::app::state::palette_item::PaletteItem;
use crate::app::state::request::Requests;
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::{fingers, fonts, icons, touch, widgets};
use crate::language::tr;
use crate::nodes::Group;
use chip::Chips;

pub const RAIL_WIDTH: f32 = 68.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Section {
    Find,
    Start,
    Nodes(Group),
    Experts,
}

impl Section {
    const ALL: [Self; 9] = [
        Self::Find,
        Self::Start,
        Self::Nodes(Group::Senses),
        Self::Nodes(Group::Do),
        Self::Nodes(Group::Decide),
        Self::Nodes(Group::Rankings),
        Self::Nodes(Group::Memory),
        Self::Nodes(Group::Signals),
        Self::Experts,
    ];

    /// Its icon, its name, and what it is for.
    fn face(self) -> [&'static str; 3] {
        match self {
            Self::Find => [
                icons::MAGNIFYING_GLASS,
                tr!("palette section" => "Find"),
                tr!("Type what you want your pet to do."),
            ],
            Self::Start => [
                icons::STAR,
                tr!("palette section" => "Start"),
                tr!("Good nodes to begin with. Click one to add it."),
            ],
            Self::Nodes(Group::Senses) => {
                [icons::EYE, tr!("palette section" => "Sense"), tr!("What your pet can see, hear and feel.")]
            }
            Self::Nodes(Group::Do) => {
                [icons::FOOTPRINTS, tr!("palette section" => "Do"), tr!("What your pet can do.")]
            }
            Self::Nodes(Group::Decide) => [
                icons::LIST_CHECKS,
                tr!("palette section" => "Decide"),
                tr!("Ways to ask questions, and to choose."),
            ],
            Self::Nodes(Group::Rankings) => [
                icons::RANKING,
                tr!("palette section" => "Rank"),
                tr!("Ways to put things in order, best first."),
            ],
            Self::Nodes(Group::Memory) => {
                [icons::CLOCK_COUNTER_CLOCKWISE, tr!("palette section" => "Memory"), tr!("Ways to remember.")]
            }
            Self::Nodes(Group::Signals) => [
                icons::SPARKLE,
                tr!("palette section" => "Signal"),
                tr!("Ways to tell other pets things: glow, leave scent and smell it."),
            ],
            Self::Experts => [
                icons::BRAIN,
                tr!("palette section" => "Experts"),
                tr!("An expert is a small brain that does one job. Double-click one to look inside."),
            ],
        }
    }
}

#[derive(Default)]
pub struct Palette {
    open: Option<Section>,
    query: String,
    /// Where each section's button is.
    buttons: Vec<Rect>,
    /// Where each chip of the open drawer is, by its key.
    chips: Vec<(String, Rect)>,
}

impl Palette {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// What to click next to add the starter with this key: its chip, or the button that shows it.
    pub fn way_to_starter(&self, key: &str) -> Option<Rect> {
        let chip = self.chips.iter().find(|(shown, _)| shown == key).map(|(_, rect)| *rect);
        chip.or_else(|| Some(*self.buttons.get(Section::ALL.iter().position(|it| *it == Section::Start)?)?))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        palette_items: &[PaletteItem],
        session: &Session,
        requests: &mut Requests,
    ) {
        let rail = ui.max_rect();
        let height = (rail.height() / Section::ALL.len() as f32).floor().clamp(48.0, 68.0);
        self.buttons.clear();
        self.chips.clear();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for section in Section::ALL {
                self.button(ui, section, height);
            }
        });
        let mut chips = Chips::new(session, requests);
        self.show_drawer(ui.ctx(), rail, palette_items, &mut chips);
        self.chips = chips.shown;
        chip::paint_dragged(ui.ctx());
    }

    fn button(&mut self, ui: &mut Ui, section: Section, height: f32) {
        let (colours, [icon, name, _]) = (colours(ui.ctx()), section.face());
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let is_open = self.open == Some(section);
        let radius = ((height - 24.0) / 2.0).min(20.0);
        let centre = rect.center() - vec2(0.0, 9.0);
        let tint =
            tint_of(ui.ctx(), section).lerp_to_gamma(colours.ink, if response.hovered() { 0.1 } else { 0.0 });
        let ring = if is_open || response.has_focus() { Stroke::new(2.0, colours.ink) } else { Stroke::NONE };
        ui.painter().circle(centre, radius, tint, ring);
        ui.painter().text(centre, Align2::CENTER_CENTER, icon, fonts::solid_icon(radius * 1.05), colours.ink);
        let text = widgets::one_line(ui.ctx(), name, fonts::bold(12.5), rect.width());
        let response = widgets::whole_on_hover(response, &text);
        widgets::paint_line(
            ui.painter(),
            centre + vec2(0.0, radius + 3.0),
            Align2::CENTER_TOP,
            text,
            colours.ink,
        );
        if widgets::labelled(response, &tr!("Palette: {section}", section = name)).clicked() {
            self.open = (!is_open).then_some(section);
            self.query.clear();
        }
        self.buttons.push(rect);
    }
}

fn tint_of(ctx: &Context, section: Section) -> egui::Color32 {
    match section {
        Section::Find => colours(ctx).field,
        Section::Nodes(group) => colours(ctx).group(Some(group)),
        Section::Start | Section::Experts => colours(ctx).group(None),
    }
}

/// A lesson's few items, with no need for a search or for sections.
pub fn show_small(ui: &mut Ui, palette_items: &[PaletteItem], session: &Session, requests: &mut Requests) {
    const MOST_UNSCROLLED: usize = 8;
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_finger = fingers::are_in_use(ui.ctx());
    widgets::heading(ui, if is_finger { tr!("Tap a node to add it") } else { tr!("Click a node to add it") });
    let mut chips = Chips {
        height: touch::control_height(ui.ctx(), 26.0),
        has_tooltips: true,
        is_a_long_list: palette_items.iter().filter(|it| !it.is_variant).count() > MOST_UNSCROLLED,
        ..Chips::new(session, requests)
    };
    ScrollArea::vertical()
        .max_height(130.0)
        .show(ui, |ui| chips.show(ui, palette_items.iter().filter(|it| !it.is_variant)));
    chip::paint_dragged(ui.ctx());
}
