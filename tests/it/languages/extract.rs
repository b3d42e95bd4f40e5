//! Gathers every message from the source and from the shipped files.

use std::collections::BTreeSet;
use std::path::Path;

use indexmap::IndexMap;
use petworld::internal::brain::{Brain, Node};
use petworld::internal::files::Contents;
use petworld::internal::lab::invented_names;
use petworld::internal::language::STORED;
use petworld::internal::nodes::Field;
use petworld::internal::sim::Habitat;
use proc_macro2::{TokenStream, TokenTree};

use crate::support::project_path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub context: String,
    pub english: String,
    pub plural: Option<String>,
}

/// Each message, with the first file that has it.
#[derive(Default)]
pub struct Messages(pub IndexMap<Key, String>);

fn files_in(folder: &str) -> Vec<String> {
    let names = std::fs::read_dir(project_path(folder)).unwrap().map(|it| it.unwrap().file_name());
    let paths: BTreeSet<String> = names.map(|name| format!("{folder}/{}", name.to_str().unwrap())).collect();
    paths
        .into_iter()
        .flat_map(|path| if project_path(&path).is_dir() { files_in(&path) } else { vec![path] })
        .collect()
}

impl Messages {
    pub fn gather() -> Self {
        let mut messages = Self::default();
        for file in files_in("src").iter().filter(|file| file.ends_with(".rs")) {
            let code = std::fs::read_to_string(project_path(file)).unwrap().replace("\r\n", "\n");
            messages.add_code(code.split("#[cfg(test)]\nmod tests").next().unwrap().parse().unwrap(), file);
        }
        for file in ["brains", "worlds", "explore", "lessons"].into_iter().flat_map(files_in) {
            for text in stored_words(&project_path(&file)) {
                messages.add(Key { context: STORED.to_owned(), english: text, plural: None }, &file);
            }
        }
        for name in invented_names() {
            messages
                .add(Key { context: STORED.to_owned(), english: name, plural: None }, "src/lab/invention.rs");
        }
        messages
    }

    fn add(&mut self, key: Key, file: &str) {
        if key.english.contains(char::is_alphabetic) {
            self.0.entry(key).or_insert_with(|| file.to_owned());
        }
    }

    pub fn add_code(&mut self, code: TokenStream, file: &str) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
                && mark.as_char() == '!'
                && let Some(key) = key_of(&name.to_string(), group.stream())
            {
                self.add(key, file);
            }
            self.add_code(group.stream(), file);
        }
    }
}

fn key_of(name: &str, arguments: TokenStream) -> Option<Key> {
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let text = |at: usize| Some(syn::parse2::<syn::LitStr>(tokens.get(at)?.clone().into()).ok()?.value());
    let has_context = matches!(tokens.get(1), Some(TokenTree::Punct(mark)) if mark.as_char() == '=');
    let (context, at) = if has_context { (text(0)?, 3) } else { (String::new(), 0) };
    match name {
        "tr" | "msg" => Some(Key { context, english: text(at)?, plural: None }),
        "tr_n" => Some(Key { context, english: text(at)?, plural: Some(text(at + 2)?) }),
        "stored" => Some(Key { context: STORED.to_owned(), english: text(0)?, plural: None }),
        _ => None,
    }
}

fn stored_words(path: &Path) -> Vec<String> {
    match Contents::load(path).unwrap() {
        Contents::Brain(file) => words_of_brain(&file.brain),
        Contents::World(file) => words_of_world(&file.habitat),
        Contents::Project(file) => {
            let project = file.project;
            let question =
                project.workbench.question.iter().flat_map(|it| [it.asks.clone(), it.suggests.clone()]);
            let world = project.compile().unwrap().habitat();
            question.chain(words_of_world(&world)).chain(words_of_brain(project.brain())).collect()
        }
        Contents::Lesson(lesson) => {
            let mut words = vec![lesson.name.clone(), lesson.story.clone()];
            if let Some(guess) = &lesson.prediction {
                words.extend(
                    [&guess.question].into_iter().chain(&guess.choices).chain([&guess.because]).cloned(),
                );
            }
            words.extend(lesson.hints.clone());
            for challenge in [&lesson.main].into_iter().chain(&lesson.extra) {
                words.push(challenge.task.clone());
                words.extend(challenge.answer.iter().flat_map(words_of_brain));
            }
            [words, words_of_world(&lesson.world), words_of_brain(&lesson.brain)].concat()
        }
        _ => panic!("{} is not a sort of file that ships", path.display()),
    }
}

fn words_of_world(world: &Habitat) -> Vec<String> {
    let brains = world.residents.iter().flat_map(|species| words_of_brain(species.brain()));
    [world.plan.name.clone()].into_iter().chain(brains).collect()
}

fn words_of_brain(brain: &Brain) -> Vec<String> {
    let mut words: Vec<&str> =
        [&brain.name].into_iter().chain(brain.dials.keys()).map(String::as_str).collect();
    for (name, expert) in &brain.experts {
        let wording = &expert.wording;
        let own =
            [name, &expert.note, &wording.phrase, &wording.opposite, &wording.voice, &wording.also_called];
        words.extend(own.map(String::as_str));
        words.extend(expert.notes.iter().map(|note| note.text.as_str()));
        words.extend(expert.nodes.values().flat_map(names_on));
    }
    words.into_iter().map(str::to_owned).collect()
}

/// Its label, and each name that was typed into one of its ports.
fn names_on(node: &Node) -> impl Iterator<Item = &str> {
    let is_typed = |port: &&String| {
        let field = node.kind().and_then(|kind| kind.port_named(port)).map(|id| id.port.field);
        matches!(field, Some(Field::Name(_) | Field::InputName | Field::NumberOrSpecies(_)))
    };
    node.label
        .as_deref()
        .into_iter()
        .chain(node.ports.keys().filter(is_typed).filter_map(|port| node.word(port)))
}
