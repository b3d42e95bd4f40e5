//! The controls inside a node: its blanks, its rows, its badge, and the help on its pins.

use egui::{Popup, Pos2, Rect, RectAlign, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use super::graph_painter::{self, GraphPainter};
use super::graph_view::{self, GraphView};
use super::node_layout::{self, Look, NodeLayout, Placed, PlacedSlot};
use super::wording::{Alternative, Blank};
use crate::app::editor::problems;
use crate::app::state::palette_item;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::state::session::Session;
use crate::app::ui::theme::colours;
use crate::app::ui::widgets::{self, TextField, Typed};
use crate::app::ui::zoom_painter::ZoomPainter;
use crate::brain::{Edit, Node, NodeId, Setting, Socket, name_meant, stored_name};
use crate::language::{Message, localised, msg, tr};
use crate::nodes::{Field, RULES};
use crate::text::capitalised;
use crate::text::squeeze;
use crate::workspace::compound_edits::{dial_name, row_edits};
use crate::workspace::rule_edits::add_row;
use crate::workspace::{Place, Trigger, Watch, WireRef};

const RULE_WORD_WIDTH: f32 = 38.0;

/// What a control asks of the canvas, which knows where there is room.
pub enum Intent {
    /// Open the list for a blank.
    Choose(Socket),
    /// Add or move a row of this node.
    Rows(NodeId, Edit),
}

/// One part of the graph, at its position on this frame.
pub struct Controls<'a> {
    pub graph_painter: &'a GraphPainter<'a>,
    pub session: &'a Session,
    pub requests: &'a mut Requests,
    pub intents: &'a mut Vec<Intent>,
    pub part: Part,
    pub node_layout: &'a NodeLayout,
    pub at: Pos2,
}

impl Controls<'_> {
    fn graph_view(&self) -> &GraphView {
        self.graph_painter.graph_view
    }

    fn edit(&mut self, edit: Edit) {
        self.requests.edit(self.graph_painter.graph_view.name(), edit);
    }

    pub(super) fn label(&self) -> String {
        self.graph_view().label(self.part)
    }

    fn port_label(&self, port: &str) -> String {
        self.node().map(|node| node.port_label(port)).unwrap_or_default()
    }

    fn port_button(&self, ui: &Ui, rect: Rect, port: &str) -> Response {
        self.keyed_button(ui, rect, port, &self.port_label(port))
    }

    fn button(&self, ui: &Ui, rect: Rect, what: Message) -> Response {
        self.keyed_button(ui, rect, what.english(), what.text())
    }

    /// `key` tells it from the part's other buttons, and `what` names it for a screen reader.
    fn keyed_button(&self, ui: &Ui, rect: Rect, key: &str, what: &str) -> Response {
        let label = format!("{}, {what}", self.label());
        let response = ui.interact(rect, ui.id().with((self.part, key)), Sense::click());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(
                rect.expand(1.0),
                6.0,
                Stroke::new(1.2, colours(ui.ctx()).selection),
                StrokeKind::Middle,
            );
        }
        widgets::labelled(response, &label)
    }

    pub fn show(&mut self, ui: &mut Ui, zoom: f32) {
        let node_layout = self.node_layout;
        if let Part::Note(index) = self.part {
            return self.note(ui, index);
        }
        if let Part::Node(id) = self.part {
            let lifted = self.drag_rows(ui, id);
            for slot in &node_layout.slots {
                self.slot(ui, slot);
            }
            for placed in std::iter::once(&node_layout.title).chain(&node_layout.pieces) {
                self.blank(ui, id, placed);
            }
            if node_layout.look == Look::Expert
                && self
                    .button(ui, node_layout.corner(self.at), msg!("button on a node" => "look inside"))
                    .on_hover_text(tr!("Look inside"))
                    .clicked()
            {
                self.open();
            }
            if let Some(lifted) = lifted {
                self.paint_lifted(ZoomPainter { painter: ui.painter(), zoom }, lifted);
            }
        }
        if !self.graph_painter.problems(self.part).is_empty() {
            self.badge(ui);
        }
    }

    /// Opens the expert that this node uses. Any other node is asked for a name.
    pub fn open(&mut self) {
        let program = self.session.program();
        if let Some(inner) =
            self.part.node().and_then(|id| program.scope(self.graph_view().scope).inner.get(&id))
        {
            self.requests.push(Request::Show(Place::of(program, *inner), None));
        } else if let Some(id) = self.part.node() {
            self.requests.push(Request::NameNode(id));
        }
    }

    fn badge(&mut self, ui: &mut Ui) {
        let response = self.button(
            ui,
            graph_painter::badge(self.node_layout.body(self.at)),
            msg!("button on a node" => "problems"),
        );
        let found = self.graph_painter.problems(self.part);
        // Below, it would cover the pin that a tip may be speaking of.
        Popup::menu(&response).align(RectAlign::TOP_START).width(280.0).show(|ui| {
            for problem in found.iter().take(8) {
                problems::show_one(ui, problem, self.session, self.requests);
            }
        });
        response.on_hover_ui(|ui| {
            for problem in found.iter().take(3) {
                ui.label(problem.to_string());
            }
        });
    }

    fn typed(&mut self, typed: Typed<Edit>) {
        self.requests.typed_edit(self.graph_painter.graph_view.name(), typed);
    }

    fn note(&mut self, ui: &mut Ui, index: usize) {
        let title = &self.node_layout.title;
        let field = TextField::new("", tr!("Type a note"), &title.piece.text, node_layout::body_font());
        let field = TextField { id: self.graph_view().note_id(index), is_multiline: true, ..field };
        let typed = field.show_in(ui, title.rect.translate(self.at.to_vec2())).map(|text| {
            let mut notes = self.graph_view().expert.notes.clone();
            notes[index].text = text;
            Edit::SetNotes(notes)
        });
        self.typed(typed);
    }

    fn slot(&mut self, ui: &Ui, slot: &PlacedSlot) {
        let Socket::Port(_, port) = &slot.socket else { return };
        let rect = slot.rect.translate(self.at.to_vec2());
        let response = self.port_button(ui, rect, port).on_hover_cursor(egui::CursorIcon::PointingHand);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(slot.text.as_str()));
        // A rule's "when" and "then" are as good as their blanks.
        let word = rect.with_min_x(rect.left() - RULE_WORD_WIDTH).with_max_x(rect.left());
        let is_word_clicked = self.node().and_then(Node::kind) == Some(&RULES)
            && widgets::labelled(
                ui.interact(word, response.id.with("word"), Sense::CLICK),
                tr!("Change this"),
            )
            .clicked();
        if response.clicked() || is_word_clicked {
            self.intents.push(Intent::Choose(slot.socket.clone()));
        }
        // Where the words may have been cut short.
        if slot.rect.width() > ZoomPainter::WIDEST_TEXT - 10.0 {
            response.on_hover_text(&slot.text);
        }
    }

    fn blank(&mut self, ui: &mut Ui, id: NodeId, placed: &Placed) {
        let (rect, text) = (placed.rect.translate(self.at.to_vec2()), &placed.piece.text);
        match &placed.piece.blank {
            Blank::None | Blank::Faint => {}
            Blank::Choice { port, options, chosen } => {
                let response = self.port_button(ui, rect, port);
                widgets::menu(&response).show(|ui| {
                    self.alternatives(ui, Socket::Port(id, port.clone()), options, chosen.as_ref())
                });
                self.port_help(response, port);
            }
            Blank::Number { owner, port, value, is_ticks } => {
                self.number(ui, rect, (*owner, port), *value, *is_ticks)
            }
            Blank::InputName => {
                let field = TextField::new(("input", id), tr!("Input name"), text, node_layout::body_font());
                self.typed(field.show_over(ui, rect, id).map(|to| self.naming_input(id, to)));
            }
            Blank::Name { port } => {
                let label = capitalised(&self.port_label(port));
                let field = TextField::new((*port, id), &label, text, node_layout::body_font());
                self.typed(field.show_over(ui, rect, id).map(|name| self.naming(id, port, &name)));
            }
            Blank::Species { port } => {
                widgets::menu(&self.port_button(ui, rect, port)).show(|ui| {
                    let option = |name: String| Alternative {
                        setting: Some(Setting::word(&name)),
                        label: localised(&name).into_owned(),
                        help: "",
                    };
                    let options: Vec<Alternative> =
                        self.session.species_names().into_iter().map(option).collect();
                    let chosen = self.node().and_then(|node| node.ports.get(port)).cloned();
                    self.alternatives(ui, Socket::Port(id, port.clone()), &options, chosen.as_ref());
                });
            }
            Blank::Row(row) => {
                let what = tr!("button on a node" => "row {number}", number = row);
                let response = self
                    .keyed_button(ui, rect, &format!("row {row}"), &what)
                    .on_hover_text(tr!("Move, switch off or remove"));
                widgets::menu(&response).show(|ui| self.row_menu(ui, id, *row));
            }
            Blank::AddRow => {
                if self
                    .button(ui, rect.expand2(vec2(3.0, 0.0)), msg!("button on a node" => "add a row"))
                    .clicked()
                    && let Some(edit) = self.node().map(|node| add_row(id, node))
                {
                    self.intents.push(Intent::Rows(id, edit));
                }
            }
        }
    }

    fn naming_input(&self, id: NodeId, typed: String) -> Edit {
        match self.node().and_then(Node::input_name).filter(|name| !name.is_empty()) {
            Some(from) => Edit::RenameInput { from: from.to_owned(), to: typed },
            None => {
                let name = stored_name(typed.trim(), self.graph_view().expert.inputs());
                Edit::Set(Socket::Port(id, "name".to_owned()), Some(Setting::word(name)))
            }
        }
    }

    /// Names a heading or a scent.
    fn naming(&self, id: NodeId, port: &str, typed: &str) -> Edit {
        let field = self.node().and_then(|node| Some(node.kind()?.port_named(port)?.port.field));
        let name = squeeze(match field {
            Some(Field::Name(namespace)) => name_meant(typed, namespace, self.session.brains()),
            _ => typed,
        });
        Edit::Set(Socket::Port(id, port.to_owned()), (!name.is_empty()).then_some(Setting::Word(name)))
    }

    fn node(&self) -> Option<&Node> {
        self.graph_view().expert.nodes.get(&self.part.node()?)
    }

    fn port_help(&self, response: Response, port: &str) {
        if let Some((kind, id)) =
            self.node().and_then(Node::kind).and_then(|kind| Some((kind, kind.port_named(port)?)))
        {
            response.on_hover_ui(|ui| {
                palette_item::show_help(ui, &id.label(), id.port.help.text(), Some(kind.example.text()))
            });
        }
    }

    fn alternatives(
        &mut self,
        ui: &mut Ui,
        socket: Socket,
        options: &[Alternative],
        chosen: Option<&Setting>,
    ) {
        ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0).show(ui, |ui| {
            for option in options {
                let mut response = ui.selectable_label(option.setting.as_ref() == chosen, &option.label);
                if !option.help.is_empty() {
                    response = response.on_hover_text(option.help);
                }
                if response.clicked() {
                    self.edit(self.graph_view().sandbox().choose(&socket, option.setting.clone()));
                }
            }
        });
    }

    fn number(&mut self, ui: &mut Ui, rect: Rect, (id, port): (NodeId, &str), value: f64, is_ticks: bool) {
        let socket = Socket::Port(id, port.to_owned());
        // One number may show in two rules, so its place tells the two apart.
        let mut child =
            overlay(ui, rect, (id, &format!("{port} {}", rect.top() - self.at.y)), Ui::next_auto_id);
        child.spacing_mut().interact_size = rect.size();
        child.spacing_mut().button_padding = vec2(4.0, 0.0);
        child.style_mut().override_font_id = Some(node_layout::body_font());
        let owner = self.graph_view().species.brain().node(id);
        let label =
            format!("{}, {}", self.label(), owner.map_or(port.to_owned(), |node| node.port_label(port)));
        let (response, typed) = widgets::number_field(&mut child, &label, value, |field| {
            field
                .speed(if value.abs() < 5.0 && !is_ticks { 0.02 } else { 0.4 })
                .range(if is_ticks { 1.0 } else { f64::NEG_INFINITY }..=f64::INFINITY)
                .clamp_existing_to_range(false)
        });
        self.typed(typed.map(|number| {
            Edit::Set(socket.clone(), Some(Setting::Number(if is_ticks { number.round() } else { number })))
        }));
        widgets::context_menu(&response).show(|ui| {
            dial_entries(
                ui,
                self.graph_painter.graph_view,
                self.part,
                self.at,
                |blank| blank == port,
                self.requests,
            );
            if ui.button(tr!("Back to the default")).clicked() {
                self.edit(Edit::Set(socket, None));
            }
        });
        self.port_help(response, port);
    }

    pub(super) fn row_menu(&mut self, ui: &mut Ui, id: NodeId, row: u32) {
        let Some(node) = self.node() else { return };
        for (label, edit) in row_edits(id, node, row) {
            if let (true, Some(edit)) =
                (ui.add_enabled(edit.is_some(), egui::Button::new(label)).clicked(), edit)
            {
                self.intents.push(Intent::Rows(id, edit));
            }
        }
        if self.node().and_then(Node::kind) == Some(&RULES) {
            ui.separator();
            let watch = Watch {
                wire: WireRef { place: self.session.place.clone(), node: id },
                trigger: Trigger::RuleFires(row),
            };
            if ui.checkbox(&mut self.session.watches.contains(&watch), tr!("Pause when it wins")).changed() {
                self.requests.push(Request::ToggleWatch(watch.clone()));
            }
            if ui.button(tr!("Go back to when it last won")).clicked() {
                self.requests.push(Request::SearchBack(watch));
            }
        }
    }
}

impl TextField<'_> {
    fn show_over(self, ui: &mut Ui, blank: Rect, node: NodeId) -> Typed<String> {
        let mut overlay = overlay(ui, blank, (node, ""), |_| self.id);
        self.show_in(&mut overlay, blank)
    }
}

/// A place for a real widget over a painted blank. The painted one is sharper when zoomed, so the
/// widget shows only while it is in use.
fn overlay(ui: &mut Ui, rect: Rect, blank: (NodeId, &str), widget: impl FnOnce(&Ui) -> egui::Id) -> Ui {
    let mut child = ui.new_child(egui::UiBuilder::new().max_rect(rect).id_salt(blank));
    let id = widget(&child);
    if !ui.rect_contains_pointer(rect) && !ui.memory(|memory| memory.has_focus(id)) {
        child.set_opacity(0.0);
    }
    child
}

/// A menu entry for each wanted number of a node, which makes it a dial.
pub fn dial_entries(
    ui: &mut Ui,
    graph_view: &GraphView,
    part: Part,
    at: Pos2,
    is_wanted: impl Fn(&str) -> bool,
    requests: &mut Requests,
) {
    let Some(node_layout) = graph_view.layouts.get(&part) else { return };
    for placed in node_layout.pieces.iter().take(40) {
        if let Blank::Number { owner: id, port, value, .. } = &placed.piece.blank
            && is_wanted(port)
            && ui.button(tr!("Make {number} a dial", number = placed.piece.text)).clicked()
        {
            let beside = at + vec2(-190.0, placed.rect.center().y);
            let positions = graph_view.stored_positions();
            let view = Rect::from_center_size(beside, vec2(700.0, 600.0));
            let at = graph_view::stored(super::arranging::free_place(
                graph_view,
                &positions,
                beside,
                vec2(90.0, 57.0),
                view,
            ));
            let name = dial_name(&graph_view.expert, *id, port);
            requests.edit(
                graph_view.name(),
                Edit::MakeDial { socket: Socket::Port(*id, port.clone()), name, value: *value, at },
            );
        }
    }
}

/// What a whole part is for.
pub fn show_help(ui: &mut Ui, graph_view: &GraphView, part: Part) {
    let Some(node_layout) = graph_view.layouts.get(&part) else { return };
    let node = part.node().and_then(|id| graph_view.expert.nodes.get(&id));
    let used = node.and_then(|node| graph_view.species.brain().expert(node.expert()?));
    let (help, example) = match (node.and_then(Node::kind), used, node_layout.look) {
        (Some(kind), ..) => (kind.help.to_string(), Some(kind.example.text())),
        (_, Some(expert), _) => {
            (format!("{} {}", localised(&expert.note), tr!("Double-click to look inside.")), None)
        }
        (.., Look::Answer) => (node_layout.pins.iter().map(|(pin, _)| pin.help.as_str()).collect(), None),
        _ => (tr!("This node is kept as it is, and gives nothing.").to_owned(), None),
    };
    palette_item::show_help(ui, &node_layout.title.piece.text, help.trim(), example);
}
