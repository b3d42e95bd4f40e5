//! Writes the manual's node reference from the catalogue.

use super::{CATALOGUE, Field, Group, NodeKind, Port};
use crate::language::Language;
use crate::text::capitalised;
use crate::value::{Shapes, yes_or_no};

const OPENING: &str = "# Node reference

This page is generated from the catalogue in `src/nodes`. To refresh it, run
`UPDATE_DOCS=1 cargo test node_reference`. [The language](language.md) explains the types.

Names in `code` are those used in files. A port marked N repeats: `when 1`, `when 2` and so on.
";

/// In English, as the rest of the manual is.
pub fn markdown() -> String {
    Language::ENGLISH.during(page)
}

fn page() -> String {
    let mut page = OPENING.to_owned();
    for group in Group::ALL {
        page += &format!("\n## {}\n", group.title());
        for kind in CATALOGUE.iter().filter(|kind| kind.group == group) {
            page += &section(kind);
        }
    }
    page += "\n## Measures\n\nThe words for the `by` port of Measure, Filter and Weight.\n";
    page + &word_list(&super::measure::BY)
}

fn section(kind: &NodeKind) -> String {
    let title = match kind.title_port().map(|port| port.field) {
        Some(Field::Choice(choice)) => {
            let titles: Vec<String> =
                choice.words.iter().map(|word| capitalised(word.label.text())).collect();
            titles.join(", ")
        }
        _ => kind.title.to_string(),
    };
    let mut text = format!("\n### {title} (`{}`)\n\n{}\n\n*{}*\n", kind.name, kind.help, kind.example);
    let fixed = kind.ports.iter().map(|port| (port, ""));
    let ports: Vec<(&Port, &str)> = fixed.chain(kind.row.iter().map(|port| (port, " N"))).collect();
    if !ports.is_empty() {
        text += "\n| Port | Wire | Default | Meaning |\n|---|---|---|---|\n";
    }
    for (port, numbering) in ports {
        let wire = if port.takes == Shapes::NONE { "none".to_owned() } else { port.takes.to_string() };
        text += &format!("| `{}{numbering}` | {wire} | {} | {} |\n", port.name, default(port), port.help);
    }
    let with_own_words = kind.ports.iter().filter(|port| port.name != super::measure::BY.name);
    text + &with_own_words.map(word_list).collect::<String>()
}

fn default(port: &Port) -> String {
    match port.field {
        Field::Blank(unwired) if unwired.english() == "me" => "the pet".to_owned(),
        Field::Blank(_) | Field::Anything | Field::DialName | Field::InputName => String::new(),
        Field::Number(number) | Field::Ticks(number) | Field::NumberOrSpecies(number) => number.to_string(),
        Field::Name(of) => format!("`{}`", of.first_name()),
        Field::Stream => "the node's id".to_owned(),
        Field::YesNo(answer) => format!("`{}`", yes_or_no(answer)),
        Field::Choice(choice) => format!("`{}`", choice.words[0].name),
    }
}

fn word_list(port: &Port) -> String {
    let Field::Choice(choice) = port.field else {
        return String::new();
    };
    let rows: String =
        choice.words.iter().map(|word| format!("| `{}` | {} |\n", word.name, word.help)).collect();
    format!("\n| `{}` | Meaning |\n|---|---|\n{rows}", port.name)
}
