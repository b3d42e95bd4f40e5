//! The things that can be added to a canvas.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::phrase::{Family, Phrase};
use super::search::{Findable, in_both_languages};
use crate::app::ui::widgets::{bold, small};
use crate::brain::{Brain, Edit, Expert, Node, Position, Setting};
use crate::compile::{Program, WorldFeatures};
use crate::files::shelf::Shelved;
use crate::language::{localised, tr};
use crate::lessons::NEW_EXPERT;
use crate::limits::Limit;
use crate::nodes::gist::{Deed, Seen, Words};
use crate::nodes::{CAN, CATALOGUE, Field, Group, NodeKind, Picture, SEE};
use crate::sim::Species;
use crate::text::fold;
use crate::value::Shape;

#[derive(Clone, Debug, PartialEq)]
pub enum PaletteSource {
    Node(Node),
    /// An expert of this brain.
    Own(String),
    /// With the name of its section.
    Library(Arc<Brain>, String),
    Shelf(Arc<Brain>, PathBuf),
    NewExpert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PaletteItem {
    /// For display. [`Self::key`] and [`Self::expert_name`] are the same in every language.
    pub title: String,
    pub help: String,
    /// Everyday words that find it.
    pub also_called: String,
    pub picture: Option<Picture>,
    /// How an empty blank offers it, if one does.
    pub phrase: Option<Phrase>,
    pub source: PaletteSource,
    /// A sense with its word already chosen, such as See rocks. Only a search lists these.
    pub is_variant: bool,
    /// What a world must have for it to be of use there.
    pub need: Option<Need>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Grass or births. One part that needs either brings the rest of its section along.
    Life,
    Trees,
}

impl Need {
    fn of(node: &Node) -> Option<Self> {
        let kind = node.kind()?;
        let word = node.word_or_default(kind.ports.first()?.name)?;
        match (Seen::named(word).filter(|_| *kind == SEE), Deed::named(word).filter(|_| *kind == CAN)) {
            (Some(Seen::Grass), _) | (_, Some(Deed::Breed)) => Some(Self::Life),
            (Some(Seen::Trees), _) => Some(Self::Trees),
            _ => None,
        }
    }

    pub fn is_met_in(self, world: WorldFeatures) -> bool {
        match self {
            Self::Life => world.has_grass || world.has_births,
            // A world with no food at all is waiting for its trees.
            Self::Trees => world.has_trees || !world.has_grass,
        }
    }
}

impl PaletteItem {
    pub fn kind(&self) -> Option<&'static NodeKind> {
        if let PaletteSource::Node(node) = &self.source { node.kind() } else { None }
    }

    /// The stored name of the expert that it adds.
    pub fn expert_name(&self) -> Option<&str> {
        match &self.source {
            PaletteSource::Own(name) => Some(name),
            PaletteSource::Library(fragment, _) | PaletteSource::Shelf(fragment, _) => Some(&fragment.name),
            PaletteSource::Node(_) | PaletteSource::NewExpert => None,
        }
    }

    pub fn is_of_use_in(&self, world: WorldFeatures) -> bool {
        self.need.is_none_or(|need| need.is_met_in(world))
    }

    pub fn group(&self) -> Option<Group> {
        self.kind().map(|kind| kind.group)
    }

    pub fn edit(&self, at: Position) -> Edit {
        match &self.source {
            PaletteSource::Node(node) => Edit::Add(node.clone(), at),
            PaletteSource::Own(expert) => Edit::Add(Node::using(expert), at),
            PaletteSource::Library(fragment, _) | PaletteSource::Shelf(fragment, _) => {
                Edit::Paste(Arc::clone(fragment), at)
            }
            PaletteSource::NewExpert => Edit::NewExpert(at),
        }
    }

    pub fn show_help(&self, ui: &mut Ui) {
        show_help(ui, &self.title, &self.help, self.kind().map(|kind| kind.example.text()));
    }

    /// The name that a lesson's palette knows it by. A brain's own experts and the shelf's have none.
    pub fn key(&self) -> Option<String> {
        match (&self.source, self.kind()) {
            (PaletteSource::Own(_) | PaletteSource::Shelf(..), _) => None,
            (PaletteSource::NewExpert, _) => Some(NEW_EXPERT.to_owned()),
            (PaletteSource::Library(fragment, _), _) => Some(fold(&fragment.name)),
            (PaletteSource::Node(node), kind) => {
                let kind = kind?;
                kind.title_port()
                    .map_or(Some(kind.name), |port| node.word_or_default(port.name))
                    .map(str::to_owned)
            }
        }
    }

    /// Whether a lesson with this palette offers it. One that lets pupils make experts lets them use those.
    pub fn is_in(&self, palette: &[String]) -> bool {
        let key = if matches!(self.source, PaletteSource::Own(_)) {
            Some(NEW_EXPERT.to_owned())
        } else {
            self.key()
        };
        palette.is_empty() || key.is_some_and(|key| palette.contains(&key))
    }

    pub fn findable(&self) -> Findable<'_> {
        Findable { title: &self.title, also_called: &self.also_called, help: &self.help }
    }

    /// Whether these items include a node of this kind.
    pub fn offers(palette_items: &[Self], kind: &NodeKind) -> bool {
        palette_items.iter().any(|it| it.kind() == Some(kind))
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

pub fn show_help(ui: &mut Ui, title: &str, help: &str, example: Option<&str>) {
    ui.set_max_width(280.0);
    ui.label(bold(title));
    if !help.is_empty() {
        ui.label(help);
    }
    if let Some(example) = example {
        ui.label(small(tr!("For example: {example}", example)));
    }
}

/// The items that do not depend on the open brain, in the language that was spoken when they were made.
pub struct PaletteItems {
    library: Arc<Brain>,
    nodes: Vec<PaletteItem>,
    ready_made: Vec<PaletteItem>,
    shelf: Vec<PaletteItem>,
}

impl PaletteItems {
    pub fn new(library: Brain) -> Result<Self, Limit> {
        let species = Species::new(library)?;
        let library = Arc::clone(species.brain());
        let mut ready_made: Vec<PaletteItem> = Vec::new();
        add_section(&species, &library.top, &mut ready_made);
        Ok(Self {
            library,
            nodes: CATALOGUE.iter().copied().flat_map(node_items).collect(),
            ready_made,
            shelf: Vec::new(),
        })
    }

    pub fn library(&self) -> &Arc<Brain> {
        &self.library
    }

    pub fn set_shelf(&mut self, shelf: Vec<Shelved>) {
        let item = |Shelved { fragment, path }: Shelved| {
            let species = Species::new(fragment).ok()?;
            let fragment = species.brain();
            let node = fragment.expert(&fragment.top)?.nodes.values().find(|node| node.expert().is_some())?;
            Some(PaletteItem {
                title: localised(&fragment.name).into_owned(),
                ..expert_item(&species, node, PaletteSource::Shelf(Arc::clone(fragment), path))
            })
        };
        self.shelf = shelf.into_iter().filter_map(item).collect();
    }

    /// Where there is life, its phrases come first. Phrases that the world has no use for wait in their families,
    /// or for a search.
    fn ready_made_for(&self, world: WorldFeatures) -> Vec<PaletteItem> {
        let mut items = self.ready_made.clone();
        let is_lively = |item: &PaletteItem| item.need == Some(Need::Life) && item.is_of_use_in(world);
        for item in &mut items {
            let (is_first, is_of_use) = (is_lively(item), item.is_of_use_in(world));
            if let Some(phrase) = &mut item.phrase {
                phrase.is_upfront = is_first || (phrase.is_upfront && is_of_use);
                phrase.is_idle = !is_of_use;
            }
        }
        items.sort_by_key(|item| !is_lively(item));
        items
    }

    /// What depends on the brain comes last, so that nothing else moves as it is edited.
    pub fn for_species(&self, species: &Species, world: WorldFeatures) -> Vec<PaletteItem> {
        let new = PaletteItem {
            title: tr!("New expert").to_owned(),
            help: tr!("An empty expert of your own. Double-click it to fill it.").to_owned(),
            also_called: in_both_languages(|| {
                format!("{} {}", tr!("New expert"), tr!("search words" => "make own block function group"))
            }),
            picture: None,
            phrase: None,
            source: PaletteSource::NewExpert,
            is_variant: false,
            need: None,
        };
        let brain = species.brain();
        let own = brain
            .experts
            .keys()
            .filter(|name| **name != brain.top && !brain.is_copied_from(&self.library, name));
        let own = own.map(|name| {
            let mut item = expert_item(species, &Node::using(name), PaletteSource::Own(name.clone()));
            // Two choices with the same words could not be told apart.
            if let Some(phrase) = &mut item.phrase
                && self
                    .ready_made
                    .iter()
                    .any(|it| it.phrase.as_ref().is_some_and(|it| it.words == phrase.words))
            {
                phrase.words = localised(name).into_owned().into();
            }
            item
        });
        self.nodes
            .iter()
            .cloned()
            .chain(self.ready_made_for(world))
            .chain([new])
            .chain(self.shelf.iter().cloned())
            .chain(own)
            .collect()
    }
}

/// Adds what a section of the library offers. An expert that is in two sections is still one item.
fn add_section(library: &Species, name: &str, items: &mut Vec<PaletteItem>) {
    let brain = library.brain();
    let Some(section) = brain.expert(name) else { return };
    let (first, mut is_of_life) = (items.len(), false);
    for (id, node) in &section.nodes {
        let Some((used, expert)) = node.expert().zip(used_by(brain, node)) else { continue };
        if expert.says.is_none() {
            add_section(library, used, items);
            continue;
        }
        let is_new = items.iter().all(|item| item.expert_name() != Some(used));
        if is_new {
            let fragment = Brain { name: used.to_owned(), ..brain.fragment(name, &[*id].into()) };
            let need = fragment.nodes().find_map(|(_, node)| Need::of(node));
            let source = PaletteSource::Library(Arc::new(fragment), name.to_owned());
            let mut item = PaletteItem { need, ..expert_item(library, node, source) };
            is_of_life |= need == Some(Need::Life);
            item.phrase.take_if(|_| expert.wording.phrase.is_empty());
            items.push(item);
        }
        if let Some(phrase) = items
            .iter_mut()
            .find(|item| item.expert_name() == Some(used))
            .and_then(|item| item.phrase.as_mut())
        {
            phrase.family = Family::of(section);
            phrase.is_upfront &= !is_new || phrase.family.is_none();
        }
    }
    for item in items[first..].iter_mut().filter(|_| is_of_life) {
        item.need = Some(Need::Life);
    }
}

fn used_by<'a>(brain: &'a Brain, node: &Node) -> Option<&'a Expert> {
    brain.expert(node.expert()?)
}

fn expert_item(species: &Species, node: &Node, source: PaletteSource) -> PaletteItem {
    let blank = Expert::default();
    let expert = used_by(species.brain(), node).unwrap_or(&blank);
    let gives = node.expert().and_then(|name| answer_shape(species.program(), name));
    let phrase = || gives.map(|gives| Phrase::of(node, expert, gives));
    let also_called = || {
        let words = phrase().map(|phrase| phrase.words.text()).unwrap_or_default();
        format!("{} {words} {}", node.title(), localised(&expert.wording.also_called))
    };
    PaletteItem {
        help: localised(&expert.note).into_owned(),
        also_called: in_both_languages(also_called),
        picture: expert.wording.picture,
        phrase: phrase(),
        title: node.title(),
        source,
        is_variant: false,
        need: None,
    }
}

fn answer_shape(program: &Program, expert: &str) -> Option<Shape> {
    program.wire_type(program.scope(program.scope_of(expert)?).answer?).shape()
}

fn node_items(kind: &'static NodeKind) -> Vec<PaletteItem> {
    let plain = PaletteItem {
        title: kind.title.to_string(),
        help: kind.help.to_string(),
        also_called: in_both_languages(|| format!("{} {}", kind.title, kind.also_called)),
        picture: kind.pictures.first().copied(),
        phrase: None,
        source: PaletteSource::Node(Node::of(kind)),
        is_variant: false,
        need: None,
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
        let title = || if is_titled_by_word { node.title() } else { tr!("a sense and its choice, such as See trees" => "{node} {choice}", node = kind.title, choice = word.label) };
        PaletteItem {
            title: title(),
            help: word.help.to_string(),
            also_called: in_both_languages(|| format!("{} {}", title(), word.help)),
            picture: node.picture(),
            phrase: None,
            need: Need::of(&node),
            source: PaletteSource::Node(node),
            is_variant: !is_titled_by_word,
        }
    });
    (!is_titled_by_word).then_some(plain).into_iter().chain(with_words).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::built_in;
    use crate::lessons::palette_words;
    use crate::world::{Base, WorldPlan};

    #[test]
    fn check_knows_just_the_words_that_the_palette_does() {
        let library = built_in::library().unwrap().brain;
        let items = PaletteItems::new(library.clone()).unwrap();
        let items = items
            .for_species(&Species::new(Brain::empty("Pip")).unwrap(), (&WorldPlan::new(Base::Meadow)).into());
        assert_eq!(palette_words(&library), items.iter().filter_map(PaletteItem::key).collect());
    }
}
