//! What each blank can be filled with.

use super::order::is_phrase;
use super::phrasing::{phrase, typed_in};
use super::{EMPTY, Page};
use crate::brain::{Brain, Edit, Node, NodeId, Position, Setting, Socket, name_meant, stored_name};
use crate::language::{Message, tr};
use crate::nodes::{CATALOGUE, DIAL, Field, Group, Namespace, Port, localised_word};
use crate::text::{exact_number, fold, squeeze, typed_number};
use crate::value::Shape;
use crate::world::Diet;

/// Each line is tried for real up to this many. Beyond it a quick test picks them, and a wire that turns
/// out not to work is refused when it is chosen.
const MOST_LINES_TRIED: usize = 40;
const MOST_LINES_OFFERED: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Filling {
    pub words: String,
    pub help: String,
    pub edit: Edit,
}

impl Page {
    fn port_of(&self, blank: &Socket) -> Option<(NodeId, &Node, &'static Port)> {
        let Socket::Port(id, name) = blank else { return None };
        let node = self.expert.nodes.get(id)?;
        Some((*id, node, node.kind()?.port_named(name)?.port))
    }

    /// What the blank is for.
    pub fn help_for(&self, blank: &Socket) -> &'static str {
        match (blank, self.port_of(blank)) {
            (Socket::Answer, _) => {
                tr!("What this expert gives. At the top, the pet does the best action in it.")
            }
            (_, Some((.., port))) => port.help.text(),
            (_, None) => tr!("This goes to the input of that name, inside the expert."),
        }
    }

    fn filling(&self, blank: &Socket, words: String, help: &str, setting: Option<Setting>) -> Filling {
        Filling {
            words,
            help: help.to_owned(),
            edit: self.refilling(blank, self.sandbox.choose(blank, setting)),
        }
    }

    /// All that fits the blank without typing. `species` are the names of those in the world.
    pub fn fillings(&self, blank: &Socket, species: &[String]) -> Vec<Filling> {
        let mut fillings = self.words_for(blank, species);
        let is_small = self.lines.len() <= MOST_LINES_TRIED;
        let fits = |from: NodeId| {
            self.sandbox.might_fit(from, blank)
                && (!is_small || self.makes_sense(blank, &Edit::wire(from, blank.clone())))
        };
        // The nearest lines are the likeliest.
        let here = blank.node().and_then(|id| self.numbers.get(&id).copied()).unwrap_or(self.lines.len() + 1);
        let nearest_first = self.lines[..here - 1].iter().rev().chain(&self.lines[here - 1..]);
        for line in nearest_first.filter(|line| fits(line.node)).take(MOST_LINES_OFFERED) {
            let (words, wire) = (self.reference(line.node), Some(Setting::Wire(line.node)));
            fillings.push(self.filling(blank, words, &line.head.to_string(), wire));
        }
        fillings.extend(self.phrases().filter_map(|(node, help)| {
            let edit = self.add_line_for(blank, Edit::Add(node.clone(), Position::default()))?;
            self.makes_sense(blank, &edit).then(|| Filling {
                words: phrase(&node),
                help: help.to_string(),
                edit,
            })
        }));
        fillings.extend(self.ways_to_empty(blank));
        fillings
    }

    /// Whether the edit works, and does not leave the blank's line attacking trees or the like.
    fn makes_sense(&self, blank: &Socket, edit: &Edit) -> bool {
        self.sandbox.after(edit).is_ok_and(|sandbox| {
            let slot = blank.node().and_then(|id| sandbox.slot(id));
            slot.is_none_or(|slot| {
                sandbox.species().program().signature(slot).missing_object(Diet::Both).is_none()
            })
        })
    }

    fn words_for(&self, blank: &Socket, species: &[String]) -> Vec<Filling> {
        let (brain, program) = (self.sandbox.species().brain(), self.sandbox.species().program());
        let port = self.port_of(blank);
        let word = |word: &str, help: &str| {
            let setting = Setting::word(word);
            let words = port.map_or_else(
                || localised_word(word).into_owned(),
                |(.., port)| typed_in(port, Some(&setting)),
            );
            self.filling(blank, words, help, Some(setting))
        };
        let signature = port.and_then(|(id, ..)| self.slot(id)).map(|slot| program.signature(slot));
        match (port.map(|(.., port)| port.field), signature) {
            (Some(Field::Choice(choice)), Some(node)) => {
                choice.fitting(&node, None).into_iter().map(|it| word(it.name, it.help.text())).collect()
            }
            (Some(Field::DialName), _) => {
                brain.dials.keys().map(|name| word(name, tr!("A dial of this brain."))).collect()
            }
            (Some(Field::Name(Namespace::Scents)), _) => program
                .signalling()
                .scents
                .iter()
                .map(|name| word(name, tr!("A scent that this brain uses.")))
                .collect(),
            (Some(Field::Name(Namespace::Headings)), _) => program
                .headings()
                .keys()
                .map(|name| word(name, tr!("A heading that this brain uses.")))
                .collect(),
            (Some(Field::NumberOrSpecies(_)), Some(node)) if node.compares_species() => {
                species.iter().map(|name| word(name, tr!("A species in this world."))).collect()
            }
            _ if *blank != Socket::Answer && self.sandbox.takes(blank).has(Shape::YesNo) => {
                vec![word("yes", tr!("Always yes.")), word("no", tr!("Always no."))]
            }
            _ => Vec::new(),
        }
    }

    /// Every sense and dial that could be written into a blank, with its help.
    fn phrases(&self) -> impl Iterator<Item = (Node, Message)> {
        let senses =
            CATALOGUE.iter().filter(|kind| kind.group == Group::Senses).flat_map(|kind| match kind.ports {
                [Port { name, field: Field::Choice(choice), .. }] => choice
                    .words
                    .iter()
                    .map(|word| (Node::of(kind).with(name, Setting::word(word.name)), word.help))
                    .collect(),
                _ => vec![(Node::of(kind), kind.help)],
            });
        let dials =
            self.sandbox.species().brain().dials.keys().map(|name| (Node::named(&DIAL, name), DIAL.help));
        senses.filter(|(node, _)| is_phrase(node)).chain(dials)
    }

    fn ways_to_empty(&self, blank: &Socket) -> Option<Filling> {
        let port = self.port_of(blank).map(|(.., port)| port);
        if port.is_some_and(|it| {
            matches!(
                it.field,
                Field::Choice(_) | Field::YesNo(_) | Field::DialName | Field::InputName | Field::Name(_)
            )
        }) {
            return None;
        }
        let words = port.map(|port| typed_in(port, None)).filter(|words| words != EMPTY);
        Some(self.filling(
            blank,
            words.unwrap_or_else(|| tr!("in a blank" => "nothing").to_owned()),
            tr!("What this blank starts with."),
            None,
        ))
    }

    /// What the typed text itself would be, in a blank that takes a number or a name. The name may be one
    /// that is used in any of `brains`.
    pub fn typed_filling(&self, blank: &Socket, typed: &str, brains: &[&Brain]) -> Option<Filling> {
        let (typed, port) = (squeeze(typed), self.port_of(blank));
        let field = port.map(|(.., port)| port.field);
        let compares_species = || {
            let slot = port.and_then(|(id, ..)| self.slot(id));
            slot.is_some_and(|slot| self.sandbox.species().program().signature(slot).compares_species())
        };
        // A heading, a scent or an input may be typed just as it is displayed.
        let name = match field {
            Some(Field::Name(namespace)) => name_meant(&typed, namespace, brains.iter().copied()),
            Some(Field::InputName) => stored_name(&typed, self.expert.inputs()),
            _ => &typed,
        };
        let named = |help: &str| Some(self.filling(blank, typed.clone(), help, Some(Setting::word(name))));
        match (field, typed_number(&typed)) {
            _ if typed.is_empty() || *blank == Socket::Answer => None,
            (Some(Field::Name(Namespace::Headings)), _) => named(tr!("Use this heading.")),
            (Some(Field::Name(Namespace::Scents)), _) => named(tr!("Use this scent.")),
            (Some(Field::InputName), _) => match port?.1.input_name() {
                Some(old) if fold(old) != fold(name) => {
                    let edit = Edit::RenameInput { from: old.to_owned(), to: typed.clone() };
                    Some(Filling {
                        words: typed.clone(),
                        help: tr!("Give the input this name.").to_owned(),
                        edit,
                    })
                }
                _ => named(tr!("Give the input this name.")),
            },
            (Some(Field::NumberOrSpecies(_)), None) if compares_species() => {
                named(tr!("The species of this name."))
            }
            (_, Some(number)) if self.sandbox.takes(blank).has(Shape::Number) => {
                let number =
                    if matches!(field, Some(Field::Ticks(_))) { number.round().max(1.0) } else { number };
                Some(self.filling(
                    blank,
                    exact_number(number),
                    tr!("Use this number."),
                    Some(Setting::Number(number)),
                ))
            }
            _ => None,
        }
    }

    /// Whether typing is a way to fill the blank, and what to type.
    pub fn typing_prompt(&self, blank: &Socket) -> &'static str {
        match self.port_of(blank).map(|(.., port)| port.field) {
            Some(Field::Name(_) | Field::InputName) => tr!("Type a name…"),
            _ if self.typed_filling(blank, "1", &[]).is_some()
                && !matches!(self.port_of(blank), Some((.., Port { field: Field::Choice(_), .. }))) =>
            {
                tr!("Type a number, or choose…")
            }
            _ => tr!("Choose, or type to search…"),
        }
    }

    /// The number that is typed in a blank, or is there by default.
    pub fn number_in(&self, blank: &Socket) -> Option<f64> {
        let Socket::Port(id, name) = blank else { return None };
        match (self.expert.nodes.get(id)?.ports.get(name), self.port_of(blank).map(|(.., port)| port.field)) {
            (Some(&Setting::Number(number)), _)
            | (None, Some(Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number))) => {
                Some(number)
            }
            _ => None,
        }
    }

    /// Adds a node to fill the blank, if it fits there.
    pub fn add_line_for(&self, blank: &Socket, add: Edit) -> Option<Edit> {
        Some(self.refilling(blank, self.sandbox.fill_with_new(blank, add)?))
    }
}
