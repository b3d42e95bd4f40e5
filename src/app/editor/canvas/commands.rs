//! The commands that act on the canvas and its selection.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Context, Pos2, Rect, Vec2, pos2, vec2};

use super::graph_view::{GraphView, Positions, stored};
use super::{Canvas, arranging};
use crate::app::state::command::CanvasCommand;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::part::Part;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::widgets;
use crate::brain::{Brain, Edit, NodeId, Note, Position};
use crate::files::{self, BrainFile};
use crate::language::tr;
use crate::nodes::Group;
use crate::workspace::Place;

const ZOOM_STEP: f32 = 1.2;
/// About the size of the bigger nodes, for finding room for one that does not exist yet.
const USUAL_SIZE: Vec2 = vec2(130.0, 110.0);

impl Canvas {
    fn selected_nodes(&self) -> BTreeSet<NodeId> {
        self.selection.iter().filter_map(|part| part.node()).collect()
    }

    /// The selected node and the expert that it uses, if that is the whole selection.
    pub(super) fn selected_use(&self) -> Option<(NodeId, &str)> {
        let id = self.selection.first().filter(|_| self.selection.len() == 1)?.node()?;
        Some((id, self.graph_view.expert.nodes.get(&id)?.expert()?))
    }

    /// The inside of the selected expert.
    pub fn selected_place(&self) -> Option<Place> {
        let program = self.graph_view.species.program();
        Some(Place::of(program, *program.scope(self.graph_view.scope).inner.get(&self.selected_use()?.0)?))
    }

    pub fn can(&self, command: CanvasCommand) -> bool {
        use CanvasCommand as It;
        match command {
            It::Cut | It::Copy | It::Duplicate | It::SwitchOff | It::Group => {
                !self.selected_nodes().is_empty()
            }
            It::Name => self.selected_nodes().len() == 1,
            It::Delete => !self.selection.is_empty() || self.selected_wire.is_some(),
            It::Ungroup | It::OpenExpert | It::OwnCopy => self.selected_use().is_some(),
            _ => true,
        }
    }

    pub fn perform(
        &mut self,
        ctx: &Context,
        command: CanvasCommand,
        palette_items: &[PaletteItem],
        requests: &mut Requests,
    ) {
        if !self.can(command) {
            return;
        }
        let (nodes, user) = (self.selected_nodes(), self.selected_use().map(|(id, _)| id));
        let name = self.graph_view.name();
        match command {
            CanvasCommand::Copy | CanvasCommand::Cut => {
                requests.push(Request::Copy(BrainFile::from(self.fragment()).formatted()));
                if command == CanvasCommand::Cut {
                    requests.edit(name, self.graph_view.sandbox().delete_healing(&nodes));
                }
            }
            CanvasCommand::Duplicate => {
                self.paste(self.fragment(), self.selected_area().map(|area| area.left_bottom()), requests)
            }
            CanvasCommand::Delete => self.delete(requests),
            CanvasCommand::SelectAll => self.selection = self.graph_view.layouts.keys().copied().collect(),
            CanvasCommand::SelectNone => self.select(BTreeSet::new()),
            CanvasCommand::SwitchOff => {
                let is_off = !nodes.iter().all(|id| self.graph_view.expert.nodes[id].is_off);
                requests.edit(
                    name,
                    Edit::All(
                        nodes.into_iter().map(|node| Edit::SwitchOff { node, row: None, is_off }).collect(),
                    ),
                );
            }
            CanvasCommand::AddNode => self.open_search(palette_items, None, self.pointer_on_screen(ctx)),
            CanvasCommand::AddNote => {
                let at =
                    self.room_near(self.to_screen.inverse() * self.pointer_on_screen(ctx), vec2(180.0, 80.0));
                let notes =
                    self.graph_view.expert.notes.iter().cloned().chain([Note { at, text: String::new() }]);
                self.place(Edit::SetNotes(notes.collect()), requests);
                widgets::focus_when_shown(ctx, self.graph_view.note_id(self.graph_view.expert.notes.len()));
            }
            CanvasCommand::Name => {
                for id in nodes {
                    requests.push(Request::NameNode(id));
                }
            }
            CanvasCommand::Tidy => self.tidy(requests),
            CanvasCommand::Group => self.place(Edit::Group(nodes), requests),
            CanvasCommand::Ungroup => {
                if let Some(id) = user {
                    self.unpack(ctx, id, requests);
                }
            }
            CanvasCommand::OwnCopy => {
                if let Some(id) = user {
                    requests.edit(name, Edit::OwnCopy(id));
                }
            }
            CanvasCommand::OpenExpert => {
                if let Some(place) = self.selected_place() {
                    requests.push(Request::Show(place, None));
                }
            }
            CanvasCommand::Shelve => {
                requests.push(Request::Shelve(self.selected_use().map_or(name, |(_, used)| used).to_owned()))
            }
            CanvasCommand::ZoomToFit => self.zoom_to_fit(),
            CanvasCommand::ZoomIn => self.zoom_by(ZOOM_STEP),
            CanvasCommand::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP),
            CanvasCommand::ActualSize => (self.camera.zoom, self.is_fitted) = (1.0, false),
        }
    }

    fn zoom_by(&mut self, factor: f32) {
        self.camera.zoom_by_step(factor);
        self.is_fitted = false;
    }

    /// The pointer if it is over the canvas, and otherwise somewhere near the middle.
    fn pointer_on_screen(&self, ctx: &Context) -> Pos2 {
        ctx.pointer_latest_pos()
            .filter(|at| self.viewport.contains(*at))
            .unwrap_or(self.viewport.lerp_inside(vec2(0.35, 0.25)))
    }

    pub(super) fn room_near(&self, wanted: Pos2, size: Vec2) -> Position {
        stored(arranging::free_place(
            &self.graph_view,
            &self.geometry.positions,
            wanted,
            size,
            self.to_screen.inverse() * self.viewport,
        ))
    }

    fn selected_area(&self) -> Option<Rect> {
        self.selection.iter().filter_map(|part| self.geometry.bodies.get(part).copied()).reduce(Rect::union)
    }

    /// Adds a node in the column where its sort usually goes, so that wires run left to right.
    pub fn add(&self, palette_item: &PaletteItem, requests: &mut Requests) {
        let across = match palette_item.group() {
            Some(Group::Senses) => 0.0,
            Some(Group::Decide) => 0.5,
            _ => 0.26,
        };
        let view = self.to_screen.inverse() * self.viewport;
        let size = match palette_item.group() {
            Some(Group::Senses) | None => vec2(80.0, 60.0),
            Some(Group::Do) => vec2(110.0, 82.0),
            Some(Group::Decide) => vec2(170.0, 160.0),
            _ => vec2(120.0, USUAL_SIZE.y),
        };
        self.place(
            palette_item.edit(
                self.room_near(pos2(view.left() + view.width() * across, view.center().y - 50.0), size),
            ),
            requests,
        );
    }

    /// The selection as a brain of its own, placed as it looks now.
    fn fragment(&self) -> Brain {
        let mut fragment =
            self.graph_view.species.brain().fragment(self.graph_view.name(), &self.selected_nodes());
        let placed = self
            .selection
            .iter()
            .filter_map(|part| Some((part.node()?, stored(*self.geometry.positions.get(part)?))));
        fragment.layout.extend(placed);
        fragment
    }

    pub fn paste_text(&self, ctx: &Context, text: &str, requests: &mut Requests) {
        match files::read_brain(tr!("in place of a file's name, in an error" => "The copied text"), text) {
            Ok(file) => {
                self.paste(file.brain, Some(self.to_screen.inverse() * self.pointer_on_screen(ctx)), requests)
            }
            Err(error) if matches!(error.cause, files::Cause::NotOurs { .. } | files::Cause::Empty) => {
                requests
                    .push(Request::Notify(tr!("There are no nodes to paste. Copy some first.").to_owned()));
            }
            Err(error) => requests.push(Request::Notify(error.to_string())),
        }
    }

    fn paste(&self, fragment: Brain, wanted: Option<Pos2>, requests: &mut Requests) {
        let ids = fragment.expert(&fragment.top).into_iter().flat_map(|top| top.nodes.keys());
        let corners = ids
            .filter_map(|id| fragment.layout.get(id))
            .map(|at| Rect::from_min_size(pos2(at.x as f32, at.y as f32), USUAL_SIZE));
        let size = corners.reduce(Rect::union).map_or(USUAL_SIZE, |area| area.size());
        let at = self.room_near(wanted.unwrap_or_default(), size);
        self.place(Edit::Paste(Arc::new(fragment), at), requests);
    }

    fn delete(&self, requests: &mut Requests) {
        if self.selection.iter().eq([&Part::Answer]) {
            return requests.push(Request::Notify(
                tr!("The answer always stays. You can pull its wire off instead.").to_owned(),
            ));
        }
        let notes = self
            .graph_view
            .expert
            .notes
            .iter()
            .enumerate()
            .filter(|(index, _)| !self.selection.contains(&Part::Note(*index)));
        let mut edits = vec![
            self.graph_view.sandbox().delete_healing(&self.selected_nodes()),
            Edit::SetNotes(notes.map(|(_, note)| note.clone()).collect()),
        ];
        edits.extend(self.selected_wire.clone().map(|socket| Edit::Set(socket, None)));
        requests.edit(self.graph_view.name(), Edit::All(edits));
        requests.push(Request::Select(None));
    }

    /// Tidies the selection if it has several parts, and otherwise everything.
    fn tidy(&mut self, requests: &mut Requests) {
        let is_everything = self.selection.len() < 2;
        let is_tidied =
            |part: &Part| !matches!(part, Part::Note(_)) && (is_everything || self.selection.contains(part));
        let parts: BTreeSet<Part> = self.graph_view.layouts.keys().copied().filter(is_tidied).collect();
        let mut positions = self.geometry.positions.clone();
        let corner = parts
            .iter()
            .filter_map(|part| positions.get(part).copied())
            .reduce(Pos2::min)
            .unwrap_or_default();
        positions.extend(arranging::tidied(&self.graph_view, &parts, corner));
        arranging::make_room(&self.graph_view, &mut positions, &parts);
        requests.edit(self.graph_view.name(), self.graph_view.arrange(&positions));
        if is_everything {
            requests.push(CanvasCommand::ZoomToFit);
        }
    }

    /// Unpacks an expert, and pushes aside whatever its nodes would land on.
    fn unpack(&self, ctx: &Context, user: NodeId, requests: &mut Requests) {
        let push_aside = |graph_view: &GraphView, positions: &mut Positions| {
            let new = graph_view
                .layouts
                .keys()
                .copied()
                .filter(|part| !self.graph_view.layouts.contains_key(part))
                .collect();
            arranging::make_room(graph_view, positions, &new);
        };
        self.place_and_shift(ctx, Edit::Ungroup(user), push_aside, requests);
    }
}
