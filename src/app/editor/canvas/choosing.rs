//! The list that a blank opens: phrases first, then what is already on the canvas, and any node on a search.

use egui::Context;
use egui_phosphor::regular as icons;

use super::graph_view::GraphView;
use super::joining::{Join, joins};
use crate::app::editor::pictures::icon_of;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::search::{Findable, search};
use crate::app::ui::picker::{Choice, Outcome, Picker};
use crate::app::ui::theme::colours;
use crate::brain::{Edit, Node, NodeId, Position, Setting, Socket};
use crate::nodes::{Field, Group, LOGIC};
use crate::sentences::Namer;
use crate::text::{exact_number, typed_number};
use crate::value::{Shape, Shapes};
use crate::workspace::compound_edits::EditSandbox;

const MOST_NODES_OFFERED: usize = 40;

enum Way {
    Add(Edit),
    /// Adds a yes/no, and turns its answer round.
    AddOpposite(Edit),
    /// Keeps what is in a blank, and puts a node after it.
    Wrap(Socket, Edit),
    Wire(NodeId),
    Set(Option<Setting>),
}

/// The order of what a search finds. Someone who types "eat" wants a phrase, and not the bare node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Phrase,
    Join,
    Node,
}

struct Entry {
    rank: Rank,
    title: String,
    also_called: String,
    help: String,
    icon: &'static str,
    group: Option<Group>,
    way: Way,
    /// Whether it is listed before anything is typed.
    is_upfront: bool,
}

impl Entry {
    fn setting(title: &str, help: &str, icon: &'static str, setting: Option<Setting>) -> Self {
        Self {
            rank: Rank::Phrase,
            title: title.to_owned(),
            also_called: String::new(),
            help: help.to_owned(),
            icon,
            group: Some(Group::Decide),
            way: Way::Set(setting),
            is_upfront: true,
        }
    }

    fn adding(title: &str, item: &PaletteItem, is_upfront: bool) -> Self {
        Self {
            rank: if item.phrase.is_some() { Rank::Phrase } else { Rank::Node },
            title: title.to_owned(),
            also_called: item.also_called.clone(),
            help: item.help.clone(),
            icon: icon_of(item.picture),
            group: item.group(),
            way: Way::Add(item.edit(Position::default())),
            is_upfront,
        }
    }

    fn joining(Join { title, help, item, socket, edit }: Join) -> Self {
        Self {
            rank: Rank::Join,
            help: help.to_owned(),
            way: Way::Wrap(socket, edit),
            ..Self::adding(&title, item, true)
        }
    }

    fn opposite_of(item: &PaletteItem) -> Option<Self> {
        const DENIALS: &str =
            "no not cant dont isnt never nobody noone none nothing any anyone anybody without";
        let phrase = item.phrase.as_ref().filter(|it| it.gives == Shape::YesNo && !it.opposite.is_empty())?;
        Some(Self {
            also_called: format!("{DENIALS} {}", item.also_called),
            help: format!("The opposite of \"{}\".", phrase.words),
            way: Way::AddOpposite(item.edit(Position::default())),
            ..Self::adding(&phrase.opposite, item, false)
        })
    }

    fn findable(&self) -> Findable<'_> {
        // Its title repeats what is in the blank, and someone who types that is after something else.
        let title = if matches!(self.way, Way::Wrap(..)) { "" } else { &self.title };
        Findable { title, also_called: &self.also_called, help: &self.help }
    }
}

pub enum Picked {
    Filling(Edit),
    /// The wire to this blank has a new node in it.
    Wrapping(Socket, Edit),
}

pub struct BlankChooser {
    pub socket: Socket,
    sandbox: EditSandbox,
    picker: Picker,
    entries: Vec<Entry>,
}

impl BlankChooser {
    pub fn new(
        graph_view: &GraphView,
        palette_items: &[PaletteItem],
        socket: Socket,
        picker: Picker,
    ) -> Self {
        let sandbox = graph_view.sandbox();
        let wanted = sandbox.wants(&socket);
        let mut chooser = Self { socket, sandbox, picker, entries: Vec::new() };
        let phrases = palette_items
            .iter()
            .filter_map(|item| Some((item, item.phrase.as_ref().filter(|it| wanted.has(it.gives))?)));
        let joins = joins(graph_view, palette_items, &chooser.socket);
        let phrases = phrases.filter(|(item, _)| joins.iter().all(|join| join.item != *item));
        let phrases: Vec<Entry> =
            phrases.map(|(item, phrase)| Entry::adding(&phrase.words, item, true)).collect();
        let others = PaletteItem::without_doubles(palette_items)
            .filter(|item| item.phrase.is_none() && chooser.could_add(item, wanted));
        let others: Vec<Entry> =
            others.map(|item| Entry::adding(&item.title, item, phrases.is_empty())).collect();
        let opposites = palette_items
            .iter()
            .filter(|_| wanted.has(Shape::YesNo) && PaletteItem::offers(palette_items, &LOGIC));
        let opposites: Vec<Entry> = opposites.filter_map(Entry::opposite_of).collect();
        let (waiting, mut in_use) = chooser.nodes_here(graph_view, wanted);
        // One of these would be in the list twice, since it is also a phrase.
        let is_a_phrase = |node: &Node| {
            let is_offered = |item: &PaletteItem| item.phrase.is_some() && node.expert() == Some(&item.title);
            node.label.is_none() && node.wires().next().is_none() && palette_items.iter().any(is_offered)
        };
        in_use.retain(|entry| !matches!(entry.way, Way::Wire(id) if graph_view.expert.nodes.get(&id).is_some_and(is_a_phrase)));
        let (emptying, words) = chooser.words(graph_view, wanted);
        let joining: Vec<Entry> = joins.into_iter().map(Entry::joining).collect();
        chooser.entries = [emptying, joining, waiting, phrases, in_use, words, opposites, others]
            .into_iter()
            .flatten()
            .collect();
        chooser
    }

    fn could_add(&self, item: &PaletteItem, wanted: Shapes) -> bool {
        let added = self.sandbox.with_new_node(&item.edit(Position::default()));
        added.is_some_and(|(sandbox, node)| sandbox.gives(node).and(wanted) != Shapes::NONE)
    }

    /// The nodes that fit: those that feed nothing yet, which were surely added to be used, and the rest.
    fn nodes_here(&self, graph_view: &GraphView, wanted: Shapes) -> (Vec<Entry>, Vec<Entry>) {
        let (namer, brain) =
            (Namer { species: &graph_view.species, scope: graph_view.scope }, graph_view.species.brain());
        let is_other = |id: NodeId| {
            self.socket.node() != Some(id) && graph_view.expert.source_of(&self.socket) != Some(id)
        };
        let likely = graph_view
            .expert
            .nodes
            .iter()
            .filter(|(id, _)| is_other(**id) && self.sandbox.gives(**id).and(wanted) != Shapes::NONE);
        let entry = |(id, node): (&NodeId, &Node)| Entry {
            rank: Rank::Phrase,
            title: format!("{} (already here)", namer.name(*id)),
            also_called: node.title(),
            help: format!("Wires in the {} node that you have.", node.name()),
            icon: icon_of(brain.picture_of(node)),
            group: node.kind().map(|kind| kind.group),
            way: Way::Wire(*id),
            is_upfront: true,
        };
        let fitting = likely.take(MOST_NODES_OFFERED).filter(|(id, _)| self.sandbox.fits(**id, &self.socket));
        fitting.map(entry).partition(|entry| {
            graph_view.wires.iter().all(|wire| !matches!(entry.way, Way::Wire(id) if id == wire.from))
        })
    }

    /// The entry that goes first, if there is one, and those that go after the phrases.
    fn words(&self, graph_view: &GraphView, wanted: Shapes) -> (Vec<Entry>, Vec<Entry>) {
        let Socket::Port(id, name) = &self.socket else { return Default::default() };
        let node = graph_view.expert.nodes.get(id);
        let port = node.and_then(|node| node.kind()?.port_named(name)).map(|id| id.port);
        let yes = |title: &str, help: &str| {
            Entry::setting(title, help, icons::CHECK_CIRCLE, Some(Setting::word("yes")))
        };
        let no =
            |title: &str, help: &str| Entry::setting(title, help, icons::PROHIBIT, Some(Setting::word("no")));
        if port.is_some_and(|port| matches!(port.field, Field::YesNo(_)) && port.takes == Shapes::YES_NO) {
            return (
                vec![yes("always", "On every tick, unless a rule above this one wins.")],
                vec![no("never", "Not on any tick.")],
            );
        }
        let mut last: Vec<Entry> = Vec::new();
        if self.sandbox.takes(&self.socket).has(Shape::YesNo) {
            let is_upfront = wanted.has(Shape::YesNo);
            last.extend(
                [yes("yes", "Always yes."), no("no", "Always no.")]
                    .map(|entry| Entry { is_upfront, ..entry }),
            );
        }
        if wanted.has(Shape::Number) {
            last.push(Entry::setting(
                "a number",
                "You can also type one here.",
                icons::HASH,
                Some(Setting::Number(1.0)),
            ));
        }
        if node.is_some_and(|node| node.ports.contains_key(name)) {
            last.push(Entry::setting("empty this blank", "Takes its wire off.", icons::ERASER, None));
        }
        (Vec::new(), last)
    }

    /// `None` while it stays open, and then what was picked, if anything.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<Picked>> {
        let query = &self.picker.query;
        let number = typed_number(query).filter(|_| self.sandbox.takes(&self.socket).has(Shape::Number));
        let number = number.map(|number| {
            Entry::setting(
                &exact_number(number),
                "Use this number.",
                icons::HASH,
                Some(Setting::Number(number)),
            )
        });
        let offered = self.entries.iter().filter(|entry| entry.is_upfront || !query.trim().is_empty());
        let mut found = search(offered, Entry::findable, query);
        if !query.trim().is_empty() {
            found.sort_by_key(|entry| entry.rank);
        }
        let mut listed: Vec<&Entry> = number.iter().chain(found).collect();
        self.picker.is_stumped = listed.is_empty();
        if listed.is_empty() {
            listed.extend(self.entries.iter().filter(|entry| entry.is_upfront));
        }
        let choice = |entry: &&Entry| Choice {
            title: entry.title.clone(),
            detail: entry.help.clone(),
            tint: colours(ctx).group(entry.group),
            icon: entry.icon,
        };
        match self.picker.show(ctx, &listed.iter().map(choice).collect::<Vec<Choice>>()) {
            Outcome::Open => None,
            Outcome::Dismissed => Some(None),
            Outcome::Picked(index) => Some(Some(self.edit_for(&listed[index].way))),
        }
    }

    fn edit_for(&self, way: &Way) -> Picked {
        let (sandbox, socket) = (&self.sandbox, &self.socket);
        Picked::Filling(match way {
            Way::Wrap(socket, edit) => return Picked::Wrapping(socket.clone(), edit.clone()),
            // What will not fit after all is still tried, so that the learner is told why.
            Way::Add(add) => sandbox.fill_with_new(socket, add.clone()).unwrap_or_else(|| {
                let wire = sandbox.with_new_node(add).map(|(_, node)| Edit::wire(node, socket.clone()));
                Edit::All([add.clone()].into_iter().chain(wire).collect())
            }),
            Way::AddOpposite(add) => {
                sandbox.fill_with_opposite(socket, add.clone()).unwrap_or(Edit::All(Vec::new()))
            }
            Way::Wire(node) => sandbox.refill(socket, Edit::wire(*node, socket.clone())),
            Way::Set(setting) => sandbox.refill(socket, Edit::Set(socket.clone(), setting.clone())),
        })
    }
}
