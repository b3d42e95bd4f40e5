//! Writes a brain: one node to a line, in a stable order, with positions apart from logic.

use super::WorldName;
use super::writer::{Writer, joined};
use crate::brain::{Brain, Colour, Dial, Expert, Figure, Node, Position, Role, Setting, Wording};
use crate::world::{Base, Build, Diet};

pub(super) fn write(brain: &Brain, made_in: WorldName, head: &str) -> String {
    Writer::file(head, "Brain", |out| write_fields(out, brain, made_in))
}

/// As a field of another file.
pub(super) fn write_inside(out: &mut Writer, key: &str, brain: &Brain) {
    out.inner_file(key, "Brain", |out| write_fields(out, brain, Base::Meadow.into()));
}

/// As an item of a list in another file.
pub(super) fn write_item(out: &mut Writer, brain: &Brain) {
    out.whole_file("Brain", |out| write_fields(out, brain, Base::Meadow.into()));
}

fn write_fields(out: &mut Writer, brain: &Brain, made_in: WorldName) {
    out.quoted("name", &brain.name);
    if !brain.author.is_empty() {
        out.quoted("author", &brain.author);
    }
    if let Some(Colour([red, green, blue])) = brain.colour {
        out.quoted("colour", &format!("#{red:02x}{green:02x}{blue:02x}"));
    }
    write_body(out, brain);
    if made_in != Base::Meadow.into() {
        out.quoted("made_in", made_in.as_str());
    }
    out.quoted("top", &brain.top);
    if brain.next_id != brain.id_after_highest() {
        out.entry("next_id", brain.next_id);
    }
    out.map("dials", &brain.dials, |out, (name, Dial { value, min, max, varies, stream })| {
        let variation =
            stream.map(|stream| format!(", varies: {varies:?}, stream: {stream}")).unwrap_or_default();
        out.item(format_args!("{name:?}: (value: {value:?}, min: {min:?}, max: {max:?}{variation})"));
    });
    out.map("experts", &brain.experts, |out, (name, expert)| {
        out.block(format_args!("{name:?}"), ['(', ')'], |out| write_expert(out, expert));
    });
    write_canvas(out, brain);
}

fn write_body(out: &mut Writer, brain: &Brain) {
    let Build { sight, speed, sight_varies, speed_varies, eats } = brain.build;
    let fields = [
        Some(format!("sight: {sight:?}")),
        Some(format!("speed: {speed:?}")),
        (sight_varies > 0.0).then(|| format!("sight_varies: {sight_varies:?}")),
        (speed_varies > 0.0).then(|| format!("speed_varies: {speed_varies:?}")),
        (eats != Diet::default()).then(|| format!("eats: {:?}", eats.name())),
        Some(format!("figure: {:?}", brain.figure.name())),
    ];
    let body = joined(fields.into_iter().flatten());
    let wears = joined(brain.outfit.garments().map(|garment| format!("{:?}", garment.name())));
    if !wears.is_empty() {
        out.entry("body", format_args!("({body}, wears: [{wears}])"));
    } else if (brain.build, brain.figure) != (Build::USUAL, Figure::default()) {
        out.entry("body", format_args!("({body})"));
    }
}

fn write_expert(out: &mut Writer, expert: &Expert) {
    if !expert.note.is_empty() {
        out.quoted("note", &expert.note);
    }
    if let Some(cue) = expert.cue {
        out.quoted("cue", cue.name());
    }
    let Wording { phrase, opposite, voice, also_called, picture } = &expert.wording;
    for (key, words) in
        [("phrase", phrase), ("opposite", opposite), ("voice", voice), ("also_called", also_called)]
    {
        if !words.is_empty() {
            out.quoted(key, words);
        }
    }
    if let Some(picture) = picture {
        out.quoted("picture", picture.name());
    }
    if let Some(says) = expert.says {
        out.entry("says", says);
    }
    out.map("nodes", &expert.nodes, |out, (id, node)| out.entry(id, node_text(node)));
    let labels = expert.nodes.iter().filter_map(|(id, node)| Some((id, node.label.as_ref()?)));
    out.map("labels", labels, |out, (id, label)| out.entry(id, format_args!("{label:?}")));
    let off = joined(expert.nodes.iter().filter(|(_, node)| node.is_off).map(|(id, _)| id));
    if !off.is_empty() {
        out.entry("off", format_args!("[{off}]"));
    }
    let with_rows_off = expert.nodes.iter().filter(|(_, node)| !node.rows_off.is_empty());
    out.map("rows_off", with_rows_off, |out, (id, node)| {
        out.entry(id, format_args!("[{}]", joined(&node.rows_off)))
    });
}

fn node_text(node: &Node) -> String {
    let is_unlisted = |name: &&String| node.kind().is_none_or(|kind| kind.port_named(name).is_none());
    let listed = node.port_ids().into_iter().map(|port| port.to_string());
    let names = listed.chain(node.ports.keys().filter(is_unlisted).cloned());
    let ports =
        joined(names.filter_map(|name| Some(format!("{name:?}: {}", setting_text(node.ports.get(&name)?)))));
    match &node.role {
        Role::Kind(kind) => format!("Node({:?}, {{{ports}}})", kind.name),
        Role::Unknown(name) => format!("Node({name:?}, {{{ports}}})"),
        Role::Expert(name) => format!("Expert({name:?}, {{{ports}}})"),
    }
}

fn setting_text(setting: &Setting) -> String {
    match setting {
        Setting::Wire(id) => format!("Wire({id})"),
        Setting::Number(number) => format!("Number({number:?})"),
        Setting::Word(word) => format!("Word({word:?})"),
    }
}

fn write_canvas(out: &mut Writer, brain: &Brain) {
    let pair = |Position { x, y }: Position| format!("({x}, {y})");
    out.map("layout", &brain.layout, |out, (id, at)| out.entry(id, pair(*at)));
    let answers = brain.experts.iter().filter_map(|(name, expert)| Some((name, expert.answer_at?)));
    out.map("answers", answers, |out, (name, at)| out.entry(format_args!("{name:?}"), pair(at)));
    let with_notes = brain.experts.iter().filter(|(_, expert)| !expert.notes.is_empty());
    out.map("notes", with_notes, |out, (name, expert)| {
        out.block(format_args!("{name:?}"), ['[', ']'], |out| {
            for note in &expert.notes {
                out.item(format_args!("(at: {}, text: {:?})", pair(note.at), note.text));
            }
        });
    });
}
