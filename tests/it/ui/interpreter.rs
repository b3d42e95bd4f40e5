//! Reads a label back into English, so that one script can work the window in any language.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use petworld::internal::language::fill;

/// Labels are messages inside messages, but no deeper than this.
const DEEPEST: usize = 4;
const MOST_READINGS: usize = 24;

/// A translation with blanks: its first words, then each blank with the words after it.
struct Template {
    start: String,
    rest: Vec<(String, String)>,
    english: String,
}

/// It ignores case, since a language may have its own rules for that.
#[derive(Default)]
pub struct Interpreter {
    plain: HashMap<String, Vec<String>>,
    templates: Vec<Template>,
    known: RefCell<HashMap<(String, usize), BTreeSet<String>>>,
}

impl Interpreter {
    /// Each pair is a translation and its English.
    pub fn new(pairs: Vec<(String, String)>) -> Self {
        let joins = ["{a}, {b}", "{a}: {b}", "{a} ⏵", "{a}…"].map(|join| (join.to_owned(), join.to_owned()));
        let mut interpreter = Self::default();
        for (translated, english) in pairs.into_iter().chain(joins) {
            let (translated, english) = (translated.to_lowercase(), english.to_lowercase());
            let mut pieces = translated.split('{');
            let start = pieces.next().unwrap().to_owned();
            let rest: Vec<(String, String)> = pieces
                .filter_map(|piece| piece.split_once('}'))
                .map(|(blank, words)| (blank.into(), words.into()))
                .collect();
            if rest.is_empty() {
                interpreter.plain.entry(start).or_default().push(english);
            } else if !(start.is_empty() && rest.iter().all(|(_, words)| words.trim().is_empty())) {
                interpreter.templates.push(Template { start, rest, english });
            }
        }
        interpreter
    }

    /// All that the label might be, in lower case.
    pub fn readings(&self, label: &str) -> BTreeSet<String> {
        self.read(&label.to_lowercase(), DEEPEST)
    }

    fn read(&self, text: &str, depth: usize) -> BTreeSet<String> {
        if let Some(known) = self.known.borrow().get(&(text.to_owned(), depth)) {
            return known.clone();
        }
        let mut readings: BTreeSet<String> = self.plain.get(text).into_iter().flatten().cloned().collect();
        // A name may be followed by a number, or by what tells it from others.
        for (at, _) in text.match_indices(' ') {
            let starts = self.plain.get(&text[..at]).into_iter().flatten();
            readings.extend(starts.map(|start| format!("{start}{}", &text[at..])));
        }
        for template in self.templates.iter().filter(|_| depth > 0) {
            let Some(after) = text.strip_prefix(&template.start) else { continue };
            let fillings = self.fillings(after, &template.rest, depth - 1);
            readings.extend(fillings.iter().take(MOST_READINGS).map(|values| {
                let blanks = template.rest.iter().map(|(blank, _)| blank.as_str());
                fill(
                    &template.english,
                    &Vec::from_iter(blanks.zip(values.iter().map(|it| it as &dyn std::fmt::Display))),
                )
            }));
        }
        readings.insert(text.to_owned());
        self.known.borrow_mut().insert((text.to_owned(), depth), readings.clone());
        readings
    }

    /// Each way of filling the blanks, in English, that gives this text.
    fn fillings(&self, text: &str, rest: &[(String, String)], depth: usize) -> Vec<Vec<String>> {
        let Some(((_, words), later)) = rest.split_first() else {
            return if text.is_empty() { vec![Vec::new()] } else { Vec::new() };
        };
        let end = if later.is_empty() {
            text.strip_suffix(words.as_str()).map(str::len)
        } else {
            text.find(words.as_str())
        };
        let Some(end) = end else { return Vec::new() };
        let tails = self.fillings(&text[end + words.len()..], later, depth);
        let values = if tails.is_empty() { BTreeSet::new() } else { self.read(&text[..end], depth) };
        tails
            .iter()
            .flat_map(|tail| values.iter().map(|value| [std::slice::from_ref(value), tail].concat()))
            .collect()
    }
}

#[test]
fn messages_inside_messages_are_read_back() {
    let pairs =
        [("{name} öffnen", "Open {name}"), ("Sehen", "See"), ("Knoten {id} ({title})", "{title} node {id}")];
    let interpreter = Interpreter::new(pairs.map(|(german, english)| (german.into(), english.into())).into());
    assert!(interpreter.readings("Knoten 3 (Sehen) öffnen").contains("open see node 3"));
    assert_eq!(interpreter.readings("Pip"), ["pip".to_owned()].into());
}
