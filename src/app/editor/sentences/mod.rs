//! The open expert as numbered sentences. Every blank and every line's number is a button that opens a
//! list, so the keyboard and a screen reader can do all that the pointer can.

mod asking;
mod lines;
mod menus;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Align, Context, Frame, Id, Label, Layout, Margin, Pos2, ScrollArea, Ui};

use super::advice::Advice;
use super::canvas::{FOOTER_HEIGHT, Scene};
use super::problems;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets;
use crate::brain::{NodeId, Position, Socket};
use crate::language::tr;
use crate::sentences::Page;
use crate::workspace::WireRef;
use asking::Asking;
use lines::Writer;

/// Something on the page that can have the keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Spot {
    /// The first line, whichever that is.
    Top,
    Line(NodeId),
    Row(NodeId, u32),
    Blank(Socket),
    AddRow(NodeId),
    AddLine,
}

impl Spot {
    fn id(&self) -> Id {
        Id::new(("sentence", format!("{self:?}")))
    }

    fn node(&self) -> Option<NodeId> {
        match self {
            Self::Line(node) | Self::Row(node, _) | Self::AddRow(node) => Some(*node),
            Self::Blank(socket) => socket.node(),
            Self::Top | Self::AddLine => None,
        }
    }
}

#[derive(Default)]
pub struct Sentences {
    page: Option<Page>,
    asking: Option<Asking>,
    /// Where the keyboard goes once the page has been written again.
    wanted: Option<Spot>,
    /// The line that the menus' commands act on.
    selected: Option<NodeId>,
    /// The node whose value is pointed out in the world.
    marked: Option<NodeId>,
    is_line_wanted: bool,
    /// Someone who is using the pointer expects Space to play and pause, so nothing takes the keyboard.
    uses_keyboard: bool,
}

impl Sentences {
    pub fn opened(ctx: &Context) -> Self {
        Self {
            wanted: Some(Spot::Top),
            uses_keyboard: !ctx.input(|input| input.pointer.any_released()),
            ..Self::default()
        }
    }

    pub fn is_busy(&self) -> bool {
        self.asking.is_some()
    }

    pub fn marked_wire(&self, session: &Session) -> Option<WireRef> {
        Some(WireRef { place: session.place.clone(), node: self.marked? })
    }

    pub fn go_to(&mut self, node: Option<NodeId>) {
        self.wanted = Some(node.map_or(Spot::Top, Spot::Line));
    }

    pub fn ask_for_a_line(&mut self) {
        (self.is_line_wanted, self.uses_keyboard) = (true, true);
    }

    /// Adds a line at the end.
    pub fn add(&self, palette_item: &PaletteItem, session: &Session, requests: &mut Requests) {
        let page = Page::new(session.species(), session.scope());
        let edit = page
            .add_line_after(page.lines.last().map(|line| line.node), palette_item.edit(Position::default()));
        requests.edit(session.expert_name(), edit);
    }

    /// The page for the brain as it is now. A line that has just appeared takes the keyboard.
    fn current_page(&mut self, session: &Session) -> Page {
        let is_current = |page: &Page| {
            Arc::ptr_eq(page.sandbox.species().brain(), session.species().brain())
                && page.sandbox.scope() == session.scope()
        };
        let old = match self.page.take() {
            Some(page) if is_current(&page) => return page,
            old => old.filter(|page| page.sandbox.scope() == session.scope()),
        };
        let page = Page::new(session.species(), session.scope());
        let is_new = |node: &NodeId| old.as_ref().is_some_and(|old| !old.expert.nodes.contains_key(node));
        if let Some(line) = page.lines.iter().rfind(|line| is_new(&line.node)) {
            let first_blank = [&line.head]
                .into_iter()
                .chain(&line.rows)
                .flat_map(|it| &it.pieces)
                .find_map(|it| it.blank.clone());
            self.wanted = Some(first_blank.map_or(Spot::Line(line.node), Spot::Blank));
        }
        (self.asking, self.selected) = (None, None);
        page
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, selection: &BTreeSet<Part>, requests: &mut Requests) {
        let Scene { session, palette_items, .. } = *scene;
        let page = self.current_page(session);
        footer(ui, scene, requests);
        // A phrase has no line of its own, and a deleted line has none at all.
        let wanted =
            self.wanted.take().map(|spot| match spot.node().map(|node| (node, page.line_number(node))) {
                Some((node, Some(number))) if page.lines[number - 1].node != node => {
                    Spot::Line(page.lines[number - 1].node)
                }
                Some((_, None)) => Spot::AddLine,
                _ if spot == Spot::Top => {
                    page.lines.first().map_or(Spot::AddLine, |line| Spot::Line(line.node))
                }
                _ => spot,
            });
        ui.input(|input| {
            self.uses_keyboard |= input.key_pressed(egui::Key::Tab);
            self.uses_keyboard &= !input.pointer.any_pressed();
        });
        let mut writer = Writer::new(&page, session, wanted, selection, requests);
        writer.uses_keyboard = self.uses_keyboard;
        ScrollArea::vertical().id_salt(session.expert_name()).auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(Margin::symmetric(14, 4)).show(ui, |ui| writer.show(ui));
        });
        let Writer { pressed, focused, pointed_at, .. } = writer;
        self.marked = pointed_at.or(focused);
        let focused = focused.or(pressed.as_ref().and_then(|(spot, _)| spot.node()));
        if let Some(line) = focused.filter(|line| self.selected.replace(*line) != Some(*line)) {
            requests.push(Request::SelectNodes(page.nodes_of(line)));
        }
        let by_command = std::mem::take(&mut self.is_line_wanted).then(|| (Spot::AddLine, ui.min_rect().min));
        self.ask(
            ui.ctx(),
            pressed.or(by_command),
            menus::Sources { page: &page, session, palette_items },
            requests,
        );
        self.page = Some(page);
    }

    fn ask(
        &mut self,
        ctx: &Context,
        pressed: Option<(Spot, Pos2)>,
        from: menus::Sources,
        requests: &mut Requests,
    ) {
        if let Some((spot, at)) = pressed {
            // The list shows from the next frame, or it would take the Enter that opened it as a choice.
            self.asking = Some(from.ask(spot, at));
            return ctx.request_repaint();
        }
        let Some(asking) = self.asking.take() else { return };
        self.wanted = Some(asking.spot.clone());
        self.asking = asking.show(ctx, from, requests);
        self.wanted.take_if(|_| self.asking.is_some());
        if self.asking.is_none() {
            ctx.request_repaint();
        }
    }
}

fn footer(ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
    let session = scene.session;
    let tip = tr!("Click a blank to change it, or a number for more. By keyboard: Tab, then Enter.");
    let frame = Frame::NONE.fill(colours(ui.ctx()).canvas).inner_margin(Margin::symmetric(14, 4));
    let footer = egui::Panel::bottom("sentences' footer").frame(frame).show_separator_line(false);
    footer.exact_size(FOOTER_HEIGHT).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            problems::show_count(ui, session, requests);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| match Advice::of(scene) {
                Some(advice) => advice.show(ui, requests),
                None => _ = ui.add(Label::new(widgets::small(tip)).truncate()),
            });
        });
    });
}
