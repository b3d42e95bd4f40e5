//! The ways to say more in a blank that is already filled. Each puts a node into a wire.

use super::graph_view::GraphView;
use crate::app::state::palette_item::PaletteItem;
use crate::brain::{Edit, Node, Position, Setting, Socket};
use crate::language::tr;
use crate::nodes::{LOGIC, RULES, SEQUENCE};
use crate::sentences::Namer;
use crate::value::{Shape, Shapes};
use crate::workspace::rule_edits::rule_ports;

const USUAL_TIMES: f64 = 10.0;
const LONGEST_NAME: usize = 26;

pub struct Join<'a> {
    pub title: String,
    pub help: &'a str,
    /// The sort of node that goes in.
    pub item: &'a PaletteItem,
    /// The end of the wire that it goes into.
    pub socket: Socket,
    pub edit: Edit,
}

pub fn joins<'a>(graph_view: &GraphView, palette_items: &'a [PaletteItem], socket: &Socket) -> Vec<Join<'a>> {
    if graph_view.expert.source_of(socket).is_none() {
        return Vec::new();
    }
    // A learner looks in either blank of a rule for a way to make it last.
    let question = rule_of(graph_view, socket).map_or(socket.clone(), |[when, _]| when);
    [with_nodes(graph_view, palette_items, socket), with_phrases(graph_view, palette_items, &question)]
        .into_iter()
        .flatten()
        .collect()
}

/// The `when` and the `then` of the rule that a blank is in.
fn rule_of(graph_view: &GraphView, socket: &Socket) -> Option<[Socket; 2]> {
    let Socket::Port(id, name) = socket else { return None };
    let kind = graph_view.expert.nodes.get(id)?.kind().filter(|kind| **kind == RULES)?;
    Some(rule_ports(kind.port_named(name)?.row?).map(|port| Socket::Port(*id, port)))
}

/// The other blank of the same rule, if that has no wire.
pub fn other_blank(graph_view: &GraphView, socket: &Socket) -> Option<Socket> {
    let mut blanks = rule_of(graph_view, socket)?.into_iter();
    blanks.find(|blank| blank != socket && graph_view.expert.source_of(blank).is_none())
}

fn with_nodes<'a>(
    graph_view: &GraphView,
    palette_items: &'a [PaletteItem],
    socket: &Socket,
) -> Vec<Join<'a>> {
    let Some(source) = graph_view.expert.source_of(socket) else { return Vec::new() };
    let (sandbox, name) =
        (graph_view.sandbox(), Namer { species: &graph_view.species, scope: graph_view.scope }.name(source));
    // A long name would push the word that matters off the end of the line.
    let [and, or, not, next] = if name.chars().count() > LONGEST_NAME {
        [tr!("this, and…"), tr!("this, or…"), tr!("not: this"), tr!("this, and next…")].map(str::to_owned)
    } else {
        [
            tr!("{question}, and…", question = name),
            tr!("{question}, or…", question = name),
            tr!("not: {question}", question = name),
            tr!("{action}, and next…", action = name),
        ]
    };
    let join = |title: String, help: &'a str, node: Node, port: &str| {
        let item = palette_items.iter().find(|item| item.kind() == node.kind())?;
        let edit = sandbox.wrap(socket, Edit::Add(node, Position::default()), port)?;
        Some(Join { title, help, item, socket: socket.clone(), edit })
    };
    let logic = |title: String, how: &str, help: &'a str| {
        join(title, help, Node::of(&LOGIC).with("how", Setting::word(how)), "a")
    };
    let ways = if sandbox.gives(source) == Shapes::YES_NO {
        vec![
            logic(and, "and", tr!("Adds a second thing to ask. Both must say yes.")),
            logic(or, "or", tr!("Adds a second thing to ask. One yes is enough.")),
            logic(not, "not", tr!("The opposite. It turns a yes into a no, and a no into a yes.")),
        ]
    } else if sandbox.gives(source) == Shapes::ACTIONS {
        let times = || Setting::Number(USUAL_TIMES);
        let sequence = Node::of(&SEQUENCE).with("times 1", times()).with("times 2", times());
        let help = tr!(
            "Takes turns between this and a second thing to do, round and round. Each time takes a fifth of a second."
        );
        vec![join(next, help, sequence, "do 1")]
    } else {
        Vec::new()
    };
    ways.into_iter().flatten().collect()
}

/// The phrases that are built round a yes/no.
fn with_phrases<'a>(
    graph_view: &GraphView,
    palette_items: &'a [PaletteItem],
    socket: &Socket,
) -> Vec<Join<'a>> {
    let sandbox = graph_view.sandbox();
    let is_question =
        graph_view.expert.source_of(socket).is_some_and(|source| sandbox.gives(source) == Shapes::YES_NO);
    let join = |item: &'a PaletteItem| {
        let phrase = item.phrase.as_ref().filter(|phrase| is_question && phrase.gives == Shape::YesNo)?;
        let edit = sandbox.wrap(socket, item.edit(Position::default()), phrase.open_input.as_ref()?)?;
        Some(Join { title: phrase.words.text(), help: &item.help, item, socket: socket.clone(), edit })
    };
    palette_items.iter().filter_map(join).collect()
}
