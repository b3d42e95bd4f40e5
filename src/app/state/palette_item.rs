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
pub enum PaletteSource {
    Node(Node),
    /// An expert of this brain.
    Own(String),
    Library(Arc<Brain>),
    Shelf(Arc<Brain>, PathBuf),
    NewExpert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PaletteItem {
    pub title: String,
    pub help: String,
    pub source: PaletteSource,
    /// A sense with its word already chosen, such as See rocks. Only a search lists these.
    pub is_variant: bool,
}

impl PaletteItem {
    fn kind(&self) -> Option<&'static NodeKind> {
        if let PaletteSource::Node(node) = &self.source { node.kind() } else { None }
    }

    pub fn group(&self) -> Option<Group> {
        self.kind().map(|kind| kind.group)
    }

    pub fn edit(&self, at: Position) -> Edit {
        match &self.source {
            PaletteSource::Node(node) => Edit::Add(node.clone(), at),
            PaletteSource::Own(expert) => Edit::Add(Node::using(expert), at),
            PaletteSource::Library(fragment) | PaletteSource::Shelf(fragment, _) => {
                Edit::Paste(Arc::clone(fragment), at)
            }
            PaletteSource::NewExpert => Edit::NewExpert(at),
        }
    }

    pub fn show_help(&self, ui: &mut Ui) {
        show_help(ui, &self.title, &self.help, self.kind().map(|kind| kind.example));
    }

    /// The name that a lesson's palette knows it by. A brain's own experts and the shelf's have none.
    pub fn key(&self) -> Option<String> {
        match (&self.source, self.kind()) {
            (PaletteSource::Own(_) | PaletteSource::Shelf(..), _) => None,
            (_, Some(kind)) if kind.title_port().is_none() => Some(kind.name.to_owned()),
            _ => Some(fold(&self.title)),
        }
    }

    /// Whether a lesson with this palette offers it. One that lets pupils make experts lets them use those.
    pub fn is_in(&self, palette: &[String]) -> bool {
        let key =
            if matches!(self.source, PaletteSource::Own(_)) { Some(fold(NEW_EXPERT)) } else { self.key() };
        palette.is_empty() || key.is_some_and(|key| palette.contains(&key))
    }

    /// Everyday words that find it.
    pub fn also_called(&self) -> &'static str {
        self.kind().filter(|_| !self.is_variant).map_or("", |kind| kind.also_called)
    }

    /// For a list that has each sense with each of its words, where the bare one would be there twice.
    pub fn without_doubles(palette_items: &[Self]) -> impl Iterator<Item = &Self> {
        let has_variants =
            |bare: &Self| palette_items.iter().any(|it| it.is_variant && it.kind() == bare.kind());
        palette_items
            .iter()
            .filter(move |palette_item| palette_item.is_variant || !has_variants(palette_item))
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

/// The items that match what was typed, best first.
pub fn search<'a, T>(items: &'a [T], palette_item: impl Fn(&T) -> &PaletteItem, typed: &str) -> Vec<&'a T> {
    let query = fold(typed);
    let rank = |palette_item: &PaletteItem| {
        closeness(&query, &palette_item.title, palette_item.also_called(), &palette_item.help)
    };
    let mut found: Vec<(u8, &T)> =
        items.iter().filter_map(|item| Some((rank(palette_item(item))?, item))).collect();
    found.sort_by_key(|(distance, _)| *distance);
    found.into_iter().map(|(_, item)| item).collect()
}

/// The items that do not depend on the open brain.
pub struct PaletteItems {
    nodes: Vec<PaletteItem>,
    library: Vec<PaletteItem>,
    shelf: Vec<PaletteItem>,
}

impl PaletteItems {
    pub fn new(library: &Brain) -> Self {
        let offered = library
            .expert(&library.top)
            .into_iter()
            .flat_map(|top| top.nodes.values().filter_map(Node::expert));
        let library = offered.map(|name| expert_item(library.fragment_using(name), PaletteSource::Library));
        Self {
            nodes: CATALOGUE.iter().copied().flat_map(node_items).collect(),
            library: library.collect(),
            shelf: Vec::new(),
        }
    }

    pub fn set_shelf(&mut self, shelf: Vec<Shelved>) {
        self.shelf = shelf
            .into_iter()
            .map(|it| expert_item(it.fragment, |fragment| PaletteSource::Shelf(fragment, it.path)))
            .collect();
    }

    pub fn for_brain(&self, brain: &Brain) -> Vec<PaletteItem> {
        let palette_item = |title: &str, help: &str, source: PaletteSource| PaletteItem {
            title: title.to_owned(),
            help: help.to_owned(),
            source,
            is_variant: false,
        };
        let new = palette_item(
            NEW_EXPERT,
            "An empty expert of your own. Double-click it to fill it.",
            PaletteSource::NewExpert,
        );
        let own = brain.experts.iter().filter(|(name, _)| **name != brain.top);
        let own =
            own.map(|(name, expert)| palette_item(name, &expert.note, PaletteSource::Own(name.clone())));
        let library =
            self.library.iter().filter(|palette_item| !brain.experts.contains_key(&palette_item.title));
        self.nodes
            .iter()
            .cloned()
            .chain([new])
            .chain(own)
            .chain(library.chain(&self.shelf).cloned())
            .collect()
    }
}

fn expert_item(fragment: Brain, source: impl FnOnce(Arc<Brain>) -> PaletteSource) -> PaletteItem {
    let expert = fragment
        .expert(&fragment.top)
        .and_then(|top| fragment.expert(top.nodes.values().find_map(Node::expert)?));
    let (title, help) = (fragment.name.clone(), expert.map(|expert| expert.note.clone()).unwrap_or_default());
    PaletteItem { title, help, source: source(Arc::new(fragment)), is_variant: false }
}

fn node_items(kind: &'static NodeKind) -> Vec<PaletteItem> {
    let plain = PaletteItem {
        title: kind.title.to_owned(),
        help: kind.help.to_owned(),
        source: PaletteSource::Node(Node::of(kind)),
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
        PaletteItem {
            title,
            help: word.help.to_owned(),
            source: PaletteSource::Node(node),
            is_variant: !is_titled_by_word,
        }
    });
    (!is_titled_by_word).then_some(plain).into_iter().chain(with_words).collect()
}
