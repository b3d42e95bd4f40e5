//! The strip below the canvas: a tip, or what you can do with the selection.

use egui::{Align, Align2, Area, Context, DragAndDrop, Id, Label, Layout, Order, Ui, vec2};

use super::graph_view::{GraphView, Positions};
use super::{Canvas, Scene, controls, settling};
use crate::app::common::command_button::command_button;
use crate::app::editor::advice::Advice;
use crate::app::editor::problems;
use crate::app::state::command::{CanvasCommand, Command};
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, Pill};
use crate::app::ui::{fingers, icons};
use crate::brain::Socket;
use crate::compile::ScopeId;
use crate::language::{Message, localised, msg, tr, tr_n};
use crate::nodes::RULES;

pub const REMOVE_WIRE: Message = msg!("Remove this wire");
const ADD_RULE: Message = msg!("Add a rule");

impl Canvas {
    pub(super) fn footer(&self, ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (icon, command) in [
                (icons::CORNERS_OUT, CanvasCommand::ZoomToFit),
                (icons::PLUS, CanvasCommand::ZoomIn),
                (icons::MINUS, CanvasCommand::ZoomOut),
            ] {
                if ui.add(Pill::round(icon, Command::from(command).label())).clicked() {
                    requests.push(command);
                }
            }
            problems::show_count(ui, scene.session, requests);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                if self.can(CanvasCommand::Delete) {
                    self.selection_buttons(ui, requests);
                } else {
                    self.guidance(ui, scene, requests);
                }
            });
        });
    }

    fn guidance(&self, ui: &mut Ui, scene: &Scene, requests: &mut Requests) {
        let is_empty = self.graph_view.expert.nodes.is_empty();
        if self.could_begin_rules(scene)
            && !is_empty
            && ui.add(Pill::new(ADD_RULE.text()).icon(icons::PLUS)).clicked()
        {
            self.begin_rules(ui.ctx(), requests);
        }
        let is_occupied = self.loose_wire.is_some() || scene.session.workspace.is_in_the_past();
        match Advice::of(scene).filter(|_| !is_occupied) {
            Some(advice) => advice.show(ui, requests),
            None if scene.is_guided => {}
            None => _ = ui.add(Label::new(widgets::small(self.tip(ui.ctx(), scene.session))).truncate()),
        }
    }

    fn could_begin_rules(&self, scene: &Scene) -> bool {
        let sandbox = self.graph_view.sandbox();
        !scene.is_guided
            && PaletteItem::offers(scene.palette_items, &RULES)
            && !sandbox.is_ruled()
            && (sandbox.scope() == ScopeId::TOP || self.graph_view.expert.nodes.is_empty())
    }

    fn begin_rules(&self, ctx: &Context, requests: &mut Requests) {
        if let Some(edit) = self.graph_view.sandbox().begin_rules() {
            let make_room = |graph_view: &GraphView, positions: &mut Positions| {
                _ = settling::into_wire(graph_view, positions, &Socket::Answer)
            };
            self.place_and_shift(ctx, edit, make_room, requests);
            requests.push(Request::Select(None));
        }
    }

    /// An empty canvas offers the quickest way to begin.
    pub(super) fn invite(&self, ui: &Ui, scene: &Scene, requests: &mut Requests) {
        if !self.graph_view.expert.nodes.is_empty()
            || !self.could_begin_rules(scene)
            || DragAndDrop::has_any_payload(ui.ctx())
        {
            return;
        }
        let question = match self.graph_view.scope {
            ScopeId::TOP => tr!("What should your pet do?"),
            _ => tr!("What should this expert do?"),
        };
        let area = Area::new(Id::new("invitation")).order(Order::Middle).pivot(Align2::CENTER_CENTER);
        area.fixed_pos(self.viewport.lerp_inside(vec2(0.42, 0.36))).show(ui.ctx(), |ui| {
            ui.set_width(250.0);
            ui.vertical_centered(|ui| {
                ui.heading(question);
                ui.label(widgets::small(tr!("A rule says when to do what.")));
                ui.add_space(4.0);
                if ui
                    .add(
                        Pill::new(ADD_RULE.text())
                            .icon(icons::PLUS)
                            .strong(true)
                            .colour(colours(ui.ctx()).selection)
                            .height(32.0),
                    )
                    .clicked()
                {
                    self.begin_rules(ui.ctx(), requests);
                }
            });
        });
    }

    fn tip(&self, ctx: &Context, session: &Session) -> &'static str {
        if self.loose_wire.as_ref().is_some_and(|wire| wire.pulled_off.is_some()) {
            tr!("Let go on a blue ring, or on empty space to remove the wire.")
        } else if self.loose_wire.is_some() {
            tr!("Let go on a blue ring, or on empty space to see what fits.")
        } else if session.workspace.is_in_the_past() {
            tr!("This is the brain as it was then. A change here starts a new try.")
        } else if self.graph_view.expert.nodes.is_empty() {
            tr!("You can also add nodes from the left.")
        } else if session.body().is_some_and(|body| !body.is_alive()) {
            tr!("This pet is gone, so its wires are empty. Go back in time to read them.")
        } else if fingers::are_in_use(ctx) {
            tr!("Tap a blank to change it. Tap a wire's label to read it.")
        } else if self.hovered_wire.is_some() {
            tr!("Click to keep this value in view, or to graph it. Pull a wire's end off to remove it.")
        } else {
            tr!("Click a blank to change it. Point at a wire to read it.")
        }
    }

    fn selection_buttons(&self, ui: &mut Ui, requests: &mut Requests) {
        let delete =
            if self.selected_wire.is_some() { REMOVE_WIRE.text() } else { tr!("command" => "Delete") };
        let is_off = self
            .selection
            .iter()
            .filter_map(|part| self.graph_view.expert.nodes.get(&part.node()?))
            .all(|node| node.is_off);
        let for_experts = match self.selected_use() {
            Some(_) => (icons::ARROW_CIRCLE_RIGHT, tr!("Look inside"), CanvasCommand::OpenExpert),
            None => (icons::PACKAGE, tr!("Make an expert"), CanvasCommand::Group),
        };
        let switch = (
            icons::POWER,
            if is_off { tr!("Switch on") } else { tr!("Switch off") },
            CanvasCommand::SwitchOff,
        );
        let name = (icons::TAG, tr!("Name it"), CanvasCommand::Name);
        let mut buttons = vec![(icons::TRASH, delete, CanvasCommand::Delete), name, switch, for_experts];
        buttons.retain(|(.., command)| self.can(*command));
        let more = Pill::round(icons::DOTS_THREE, tr!("More for the selection"));
        let widths = buttons.iter().map(|(icon, label, _)| Pill::new(label).icon(icon).width(ui.ctx()));
        let needed =
            widths.map(|width| width + ui.spacing().item_spacing.x).sum::<f32>() + more.width(ui.ctx());
        let is_cramped = ui.available_width() < needed.max(500.0);
        for (icon, label, command) in buttons {
            let pill = if is_cramped { Pill::round(icon, label) } else { Pill::new(label).icon(icon) };
            if ui.add(pill).clicked() {
                requests.push(command);
            }
        }
        if self.can(CanvasCommand::Copy) {
            widgets::menu(&ui.add(more)).show(|ui| self.selection_menu(ui, requests));
        }
    }

    pub(super) fn selection_menu(&self, ui: &mut Ui, requests: &mut Requests) {
        use CanvasCommand as It;
        let commands = [
            It::OpenExpert,
            It::Name,
            It::OwnCopy,
            It::Ungroup,
            It::Group,
            It::SwitchOff,
            It::Duplicate,
            It::Cut,
            It::Copy,
            It::Delete,
        ];
        let optional = [(It::Shelve, self.selected_use().is_some()), (It::Tidy, self.selection.len() > 1)];
        for (command, _) in commands
            .map(|it| (it, self.can(it)))
            .into_iter()
            .chain(optional)
            .filter(|(_, is_offered)| *is_offered)
        {
            command_button(ui, command.into(), true, requests);
        }
        let only: Option<&Part> = self.selection.first().filter(|_| self.selection.len() == 1);
        if let Some((part, at)) = only.and_then(|part| self.geometry.positions.get_key_value(part)) {
            controls::dial_entries(ui, &self.graph_view, *part, *at, |_| true, requests);
        }
        if let Some((_, expert)) = self.selected_use() {
            let count = self.graph_view.species.brain().use_count(expert);
            let uses = tr_n!(
                "{expert} has {count} use.",
                "{expert} has {count} uses.",
                count,
                expert = localised(expert)
            );
            ui.label(widgets::small(uses));
        }
    }
}
