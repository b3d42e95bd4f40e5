//! The list that a blank opens: phrases first, then what is already on the canvas, and any node on a search.

use egui::Context;

use super::graph_view::GraphView;
use super::joining::{Join, joins, other_blank};
use crate::app::editor::offers::{Offer, OfferList, Rank, Taken};
use crate::app::editor::pictures::icon_of;
use crate::app::state::palette_item::{PaletteItem, PaletteSource};
use crate::app::state::search::in_both_languages;
use crate::app::ui::icons;
use crate::app::ui::picker::Picker;
use crate::brain::{Edit, Node, NodeId, Position, Setting, Socket};
use crate::language::{Message, msg, tr};
use crate::nodes::{Field, Group, LOGIC, MARK, NodeKind, SHOW};
use crate::sentences::Namer;
use crate::text::{exact_number, typed_number};
use crate::value::{Shape, Shapes};
use crate::workspace::compound_edits::EditSandbox;

const MOST_NODES_OFFERED: usize = 40;

#[derive(Clone)]
enum Way {
    Add(Socket, Edit),
    /// Adds a yes/no, and turns its answer round.
    AddOpposite(Edit),
    /// Keeps what is in a blank, and puts a node after it.
    Wrap(Socket, Edit),
    /// Adds a Show or a Mark beside the rules.
    Signal(Edit),
    Wire(NodeId),
    Set(Option<Setting>),
}

type Entry = Offer<Way>;

impl Entry {
    fn setting(title: &str, help: &str, icon: &'static str, setting: Option<Setting>) -> Self {
        Self { group: Some(Group::Decide), ..Self::new(title, help, icon, Way::Set(setting)) }
    }

    fn node(item: &PaletteItem, socket: &Socket, is_upfront: bool) -> Self {
        let way = Way::Add(socket.clone(), item.edit(Position::default()));
        Self { rank: Rank::Node, is_upfront, ..Self::of_item(&item.title, item, way) }
    }

    fn phrase(item: &PaletteItem, socket: &Socket, wanted: Shapes) -> Option<Self> {
        let phrase = item.phrase.as_ref().filter(|it| wanted.has(it.gives))?;
        Some(Self::of_phrase(phrase, item, Way::Add(socket.clone(), item.edit(Position::default()))))
    }

    fn joining(Join { title, help, item, socket, edit }: Join) -> Self {
        let way = Way::Wrap(socket, edit);
        let entry = match &item.phrase {
            Some(phrase) => Self { rank: Rank::Phrase, ..Self::of_phrase(phrase, item, way) },
            None => Self { rank: Rank::Join, ..Self::of_item(&title, item, way) },
        };
        Self { help: help.to_owned(), ..entry }
    }

    fn opposite_of(item: &PaletteItem) -> Option<Self> {
        const DENIALS: Message = msg!("search words" => "no not cant dont isnt never nobody noone none nothing any anyone anybody without");
        let phrase = item.phrase.as_ref().filter(|it| it.gives == Shape::YesNo)?;
        Some(Self {
            words: phrase.opposite.clone()?,
            also_called: format!("{} {}", in_both_languages(|| DENIALS.to_string()), item.also_called),
            help: tr!("The opposite of \"{phrase}\".", phrase = phrase.words.text()),
            is_upfront: false,
            ..Self::of_item("", item, Way::AddOpposite(item.edit(Position::default())))
        })
    }

    /// For someone who looks in a rule's "when" for what belongs in its "then", or the other way round.
    fn for_other_blank(self) -> Self {
        let help = format!("{} {}", tr!("This goes in the rule's other box."), self.help);
        Self { help, rank: Rank::OtherBlank, family: None, is_upfront: false, ..self }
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
    list: OfferList<Way>,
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
        let mut chooser = Self { socket, sandbox, list: OfferList::new(picker, Vec::new()) };
        let joins = joins(graph_view, palette_items, &chooser.socket);
        let unjoined = || palette_items.iter().filter(|item| joins.iter().all(|join| join.item != *item));
        let mut phrases: Vec<Entry> =
            unjoined().filter_map(|item| Entry::phrase(item, &chooser.socket, wanted)).collect();
        let mut strays: Vec<Entry> = Vec::new();
        if let Some(other) = other_blank(graph_view, &chooser.socket) {
            let wanted = chooser.sandbox.wants(&other);
            strays.extend(
                unjoined().filter_map(|item| Entry::phrase(item, &other, wanted)).map(Entry::for_other_blank),
            );
        }
        // Beside the phrases, the library's parts would be a second "go home" and a second "run away".
        let is_worth_listing =
            |item: &&PaletteItem| phrases.is_empty() || !matches!(item.source, PaletteSource::Library(..));
        let others = PaletteItem::without_doubles(palette_items)
            .filter(is_worth_listing)
            .filter(|item| item.phrase.is_none() && chooser.could_add(item, wanted));
        let others: Vec<Entry> =
            others.map(|item| Entry::node(item, &chooser.socket, phrases.is_empty())).collect();
        let opposites = palette_items
            .iter()
            .filter(|_| wanted.has(Shape::YesNo) && PaletteItem::offers(palette_items, &LOGIC));
        let opposites: Vec<Entry> = opposites.filter_map(Entry::opposite_of).collect();
        let (waiting, mut in_use) = chooser.nodes_here(graph_view, wanted);
        // One of these would be in the list twice, since it is also a phrase.
        let is_a_phrase = |node: &Node| {
            let is_offered = |item: &PaletteItem| {
                item.phrase.is_some() && node.expert().is_some_and(|used| item.expert_name() == Some(used))
            };
            node.label.is_none() && node.wires().next().is_none() && palette_items.iter().any(is_offered)
        };
        in_use.retain(|entry| !matches!(entry.deed, Way::Wire(id) if graph_view.expert.nodes.get(&id).is_some_and(is_a_phrase)));
        // A phrase that the brain can already say needs no second node.
        let namer = Namer { species: &graph_view.species, scope: graph_view.scope };
        in_use.retain(|entry| {
            let Way::Wire(id) = entry.deed else { return true };
            let twin = phrases
                .iter_mut()
                .find(|it| it.words.amount_input().is_none() && it.words.text() == namer.name(id));
            twin.map(|twin| twin.deed = Way::Wire(id)).is_none()
        });
        let (emptying, words) = chooser.words(graph_view, wanted);
        let joining: Vec<Entry> = joins.into_iter().map(Entry::joining).collect();
        // Someone who clicks a phrase most often wants one like it, such as a tree in place of home.
        let current = graph_view
            .expert
            .source_of(&chooser.socket)
            .and_then(|id| graph_view.expert.nodes.get(&id)?.expert());
        let own = palette_items
            .iter()
            .filter(|item| current.is_some() && current == item.expert_name())
            .filter_map(|item| item.phrase.as_ref());
        let family = own.filter(|phrase| !phrase.is_upfront).find_map(|phrase| phrase.family.clone());
        let alike = phrases.extract_if(.., |entry| family.is_some() && entry.family == family);
        let alike: Vec<Entry> = alike.map(|entry| Entry { is_upfront: true, ..entry }).collect();
        let signals = chooser.signals(palette_items);
        let entries =
            [emptying, joining, alike, waiting, signals, phrases, in_use, words, opposites, strays, others];
        chooser.list.offers = entries.into_iter().flatten().collect();
        chooser
    }

    /// They are not moves, but a rule's "then" is where a newcomer looks for them.
    fn signals(&self, palette_items: &[PaletteItem]) -> Vec<Entry> {
        let help = tr!("A pet can do this and move too, so it gets a node of its own, beside the rules.");
        let entry = |(kind, words): (&'static NodeKind, &str)| {
            let item = palette_items.iter().find(|item| item.kind() == Some(kind))?;
            let way = Way::Signal(self.sandbox.signal_in_place_of(&self.socket, kind)?);
            Some(Entry { help: help.to_owned(), is_upfront: false, ..Entry::of_item(words, item, way) })
        };
        [(&SHOW, tr!("glow or call out")), (&MARK, tr!("leave a trail"))]
            .into_iter()
            .filter_map(entry)
            .collect()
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
        let entry = |(id, node): (&NodeId, &Node)| {
            let title = tr!("{phrase} (already here)", phrase = namer.name(*id));
            let help = tr!("Wires in the {name} node that you have.", name = node.name());
            let entry = Entry::new(&title, &help, icon_of(brain.picture_of(node)), Way::Wire(*id));
            Entry {
                also_called: in_both_languages(|| node.title()),
                group: node.kind().map(|kind| kind.group),
                ..entry
            }
        };
        let fitting = likely.take(MOST_NODES_OFFERED).filter(|(id, _)| self.sandbox.fits(**id, &self.socket));
        fitting.map(entry).partition(|entry| {
            graph_view.wires.iter().all(|wire| !matches!(entry.deed, Way::Wire(id) if id == wire.from))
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
                vec![Entry {
                    also_called: in_both_languages(|| tr!("search words" => "otherwise else").to_owned()),
                    ..yes(
                        tr!("always"),
                        tr!("In the last rule, this means \"otherwise\": when no rule above it wins."),
                    )
                }],
                vec![no(tr!("never"), tr!("Not on any tick."))],
            );
        }
        let mut last: Vec<Entry> = Vec::new();
        if self.sandbox.takes(&self.socket).has(Shape::YesNo) {
            let is_upfront = wanted.has(Shape::YesNo);
            last.extend(
                [yes(tr!("yes"), tr!("Always yes.")), no(tr!("no"), tr!("Always no."))]
                    .map(|entry| Entry { is_upfront, ..entry }),
            );
        }
        if wanted.has(Shape::Number) {
            last.push(Entry::setting(
                tr!("a number"),
                tr!("You can also type one here."),
                icons::HASH,
                Some(Setting::Number(1.0)),
            ));
        }
        if node.is_some_and(|node| node.ports.contains_key(name)) {
            last.push(Entry::setting(
                tr!("empty this blank"),
                tr!("Takes its wire off."),
                icons::ERASER,
                None,
            ));
        }
        (Vec::new(), last)
    }

    /// `None` while it stays open, and then what was picked, if anything.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<Picked>> {
        let query = &self.list.picker.query;
        let number = typed_number(query).filter(|_| self.sandbox.takes(&self.socket).has(Shape::Number));
        let number = number.map(|number| {
            Entry::setting(
                &exact_number(number),
                tr!("Use this number."),
                icons::HASH,
                Some(Setting::Number(number)),
            )
        });
        Some(self.list.show(ctx, number)?.map(|taken| self.edit_for(&taken)))
    }

    fn edit_for(&self, taken: &Taken<Way>) -> Picked {
        let (sandbox, socket) = (&self.sandbox, &self.socket);
        let added_by = |add: &Edit| sandbox.with_new_node(add).map(|(_, node)| node);
        Picked::Filling(match &taken.deed {
            Way::Wrap(socket, edit) => {
                return Picked::Wrapping(socket.clone(), taken.with_amount(edit.clone(), added_by(edit)));
            }
            Way::Add(socket, add) => {
                // What will not fit after all is still tried, so that the learner is told why.
                let fill = sandbox.fill_with_new(socket, add.clone()).unwrap_or_else(|| {
                    let wire = added_by(add).map(|node| Edit::wire(node, socket.clone()));
                    Edit::All([add.clone()].into_iter().chain(wire).collect())
                });
                taken.with_amount(fill, added_by(add))
            }
            Way::AddOpposite(add) => match sandbox.fill_with_opposite(socket, add.clone()) {
                Some(fill) => taken.with_amount(fill, added_by(add)),
                None => Edit::All(Vec::new()),
            },
            Way::Signal(edit) => edit.clone(),
            Way::Wire(node) => sandbox.refill(socket, Edit::wire(*node, socket.clone())),
            Way::Set(setting) => sandbox.refill(socket, Edit::Set(socket.clone(), setting.clone())),
        })
    }
}
