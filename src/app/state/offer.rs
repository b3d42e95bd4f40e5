//! The things that can be added to a canvas, and finding them by everyday words.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use crate::app::ui::widgets::{bold, small};
use crate::brain::{Brain, Edit, Node, Position, Setting};
use crate::files::shelf::Shelved;
use crate::nodes::{CATALOGUE, Field, Group, NodeKind};
use crate::text::fold;

const NEW_EXPERT: &str = "New expert";

#[derive(Clone, Debug, PartialEq)]
pub enum Goods {
    Node(Node),
    /// An expert of this brain.
    Own(String),
    Library(Arc<Brain>),
    Shelf(Arc<Brain>, PathBuf),
    NewExpert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    pub help: String,
    pub goods: Goods,
    /// A sense with its word already chosen, such as See rocks. Only a search lists these.
    pub is_variant: bool,
}

impl Offer {
    fn kind(&self) -> Option<&'static NodeKind> {
        if let Goods::Node(node) = &self.goods { node.kind() } else { None }
    }

    pub fn group(&self) -> Option<Group> {
        self.kind().map(|kind| kind.group)
    }

    pub fn edit(&self, at: Position) -> Edit {
        match &self.goods {
            Goods::Node(node) => Edit::Add(node.clone(), at),
            Goods::Own(expert) => Edit::Add(Node::using(expert), at),
            Goods::Library(fragment) | Goods::Shelf(fragment, _) => Edit::Paste(Arc::clone(fragment), at),
            Goods::NewExpert => Edit::NewExpert(at),
        }
    }

    pub fn show_help(&self, ui: &mut Ui) {
        show_help(ui, &self.title, &self.help, self.kind().map(|kind| kind.example));
    }

    /// The name that a lesson's palette knows it by. A brain's own experts and the shelf's have none.
    pub fn key(&self) -> Option<String> {
        match (&self.goods, self.kind()) {
            (Goods::Own(_) | Goods::Shelf(..), _) => None,
            (_, Some(kind)) if kind.title_port().is_none() => Some(kind.name.to_owned()),
            _ => Some(fold(&self.title)),
        }
    }

    /// Whether a lesson with this palette offers it. One that lets pupils make experts lets them use those.
    pub fn is_in(&self, palette: &[String]) -> bool {
        let key = if matches!(self.goods, Goods::Own(_)) { Some(fold(NEW_EXPERT)) } else { self.key() };
        palette.is_empty() || key.is_some_and(|key| palette.contains(&key))
    }

    /// Everyday words that find it.
    pub fn also_called(&self) -> &'static str {
        self.kind().filter(|_| !self.is_variant).map_or("", |kind| kind.also_called)
    }

    /// For a list that has each sense with each of its words, where the bare one would be there twice.
    pub fn without_doubles(offers: &[Self]) -> impl Iterator<Item = &Self> {
        let has_variants = |bare: &Self| offers.iter().any(|it| it.is_variant && it.kind() == bare.kind());
        offers.iter().filter(move |offer| offer.is_variant || !has_variants(offer))
    }
}

/// How well a folded query matches something in a list, with 0 the best.
pub fn closeness(query: &str, title: &str, also_called: &str, help: &str) -> Option<u8> {
    let has_words = |text: &str| {
        let text = fold(text);
        query
            .split(' ')
            .all(|typed| text.split(|it: char| !it.is_alphanumeric()).any(|word| word.starts_with(typed)))
    };
    let bare_title = fold(title.trim_matches('"'));
    let matches = [
        bare_title == query,
        bare_title.starts_with(query),
        has_words(title),
        has_words(also_called),
        query.len() > 3 && has_words(help),
    ];
    matches.iter().position(|is_match| *is_match).map(|rank| rank as u8)
}

pub fn show_help(ui: &mut Ui, title: &str, help: &str, example: Option<&str>) {
    ui.set_max_width(280.0);
    ui.label(bold(title));
    if !help.is_empty() {
        ui.label(help.replace('`', "\""));
    }
    if let Some(example) = example {
        ui.label(small(format!("For example: {example}")));
    }
}

/// The items whose offers match what was typed, best first.
pub fn search<'a, T>(items: &'a [T], offer: impl Fn(&T) -> &Offer, typed: &str) -> Vec<&'a T> {
    let query = fold(typed);
    let rank = |offer: &Offer| closeness(&query, &offer.title, offer.also_called(), &offer.help);
    let mut found: Vec<(u8, &T)> = items.iter().filter_map(|item| Some((rank(offer(item))?, item))).collect();
    found.sort_by_key(|(distance, _)| *distance);
    found.into_iter().map(|(_, item)| item).collect()
}

/// The offers that do not depend on the open brain.
pub struct Stock {
    nodes: Vec<Offer>,
    library: Vec<Offer>,
    shelf: Vec<Offer>,
}

impl Stock {
    pub fn new(library: &Brain) -> Self {
        let offered = library
            .expert(&library.top)
            .into_iter()
            .flat_map(|top| top.nodes.values().filter_map(Node::expert));
        let library = offered.map(|name| expert_offer(library.fragment_using(name), Goods::Library));
        Self {
            nodes: CATALOGUE.iter().copied().flat_map(node_offers).collect(),
            library: library.collect(),
            shelf: Vec::new(),
        }
    }

    pub fn set_shelf(&mut self, shelf: Vec<Shelved>) {
        self.shelf = shelf
            .into_iter()
            .map(|it| expert_offer(it.fragment, |fragment| Goods::Shelf(fragment, it.path)))
            .collect();
    }

    pub fn offers(&self, brain: &Brain) -> Vec<Offer> {
        let offer = |title: &str, help: &str, goods: Goods| Offer {
            title: title.to_owned(),
            help: help.to_owned(),
            goods,
            is_variant: false,
        };
        let new =
            offer(NEW_EXPERT, "An empty expert of your own. Double-click it to fill it.", Goods::NewExpert);
        let own = brain.experts.iter().filter(|(name, _)| **name != brain.top);
        let own = own.map(|(name, expert)| offer(name, &expert.note, Goods::Own(name.clone())));
        let library = self.library.iter().filter(|offer| !brain.experts.contains_key(&offer.title));
        self.nodes
            .iter()
            .cloned()
            .chain([new])
            .chain(own)
            .chain(library.chain(&self.shelf).cloned())
            .collect()
    }
}

fn expert_offer(fragment: Brain, goods: impl FnOnce(Arc<Brain>) -> Goods) -> Offer {
    let expert = fragment
        .expert(&fragment.top)
        .and_then(|top| fragment.expert(top.nodes.values().find_map(Node::expert)?));
    let (title, help) = (fragment.name.clone(), expert.map(|expert| expert.note.clone()).unwrap_or_default());
    Offer { title, help, goods: goods(Arc::new(fragment)), is_variant: false }
}

fn node_offers(kind: &'static NodeKind) -> Vec<Offer> {
    let plain = Offer {
        title: kind.title.to_owned(),
        help: kind.help.to_owned(),
        goods: Goods::Node(Node::of(kind)),
        is_variant: false,
    };
    let is_titled_by_word = kind.title_port().is_some();
    let Some((port, Field::Choice(choice))) = kind.ports.first().map(|port| (port.name, port.field)) else {
        return vec![plain];
    };
    if !is_titled_by_word && kind.group != Group::Senses {
        return vec![plain];
    }
    let with_words = choice.words.iter().map(|word| {
        let node = Node::of(kind).with(port, Setting::word(word.name));
        let title = if is_titled_by_word { node.title() } else { format!("{} {}", kind.title, word.label) };
        Offer { title, help: word.help.to_owned(), goods: Goods::Node(node), is_variant: !is_titled_by_word }
    });
    (!is_titled_by_word).then_some(plain).into_iter().chain(with_words).collect()
}
