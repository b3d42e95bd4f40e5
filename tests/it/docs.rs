//! The manual stays true to the product.

use petworld::internal::files::Contents;
use petworld::internal::nodes::{CATALOGUE, reference};
use petworld::internal::world::{Rule, Rules};

use crate::support::*;

fn page(name: &str) -> String {
    std::fs::read_to_string(project_path(name)).unwrap().replace("\r\n", "\n")
}

#[test]
fn node_reference_matches_the_catalogue() {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(project_path("docs/nodes.md"), reference::markdown()).unwrap();
    }
    assert!(page("docs/nodes.md") == reference::markdown(), "run UPDATE_DOCS=1 cargo test node_reference");
}

#[test]
fn every_port_has_help_and_a_blank_in_its_sentence() {
    for kind in CATALOGUE {
        assert!(!kind.help.is_empty() && !kind.example.is_empty(), "{kind:?}");
        let lines = [&[kind.title], kind.sentence, kind.row_sentence].concat();
        let sentence: String = lines.iter().map(|line| line.english()).collect();
        for port in kind.ports.iter().chain(kind.row) {
            assert!(
                !port.help.is_empty() && sentence.contains(&format!("{{{}}}", port.name)),
                "{kind:?} {}",
                port.name
            );
        }
        assert_eq!(sentence.matches('{').count(), kind.ports.len() + kind.row.len(), "{kind:?}");
        let prose = [kind.prose.english(), kind.row_prose.english()].concat();
        assert!(
            kind.ports.iter().chain(kind.row).all(|port| prose.contains(&format!("{{{}}}", port.name))),
            "{kind:?}"
        );
        assert!(!prose.is_empty() && prose.matches('{').count() == sentence.matches('{').count(), "{kind:?}");
    }
}

#[test]
fn the_table_of_rules_has_the_real_numbers() {
    let page = page("docs/worlds.md");
    for rule in Rule::ALL {
        let row = format!(
            "| `{}` | {} | {} | {} | {} | {} | {} |",
            rule.name(),
            rule.title(),
            Rules::MEADOW.get(*rule),
            Rules::GARDEN.get(*rule),
            Rules::PLAINS.get(*rule),
            Rules::FIELD.get(*rule),
            rule.help()
        );
        assert!(page.contains(&row), "{row}");
    }
}

#[test]
fn the_files_shown_in_the_manual_can_be_read() {
    let page = page("docs/files.md");
    let examples: Vec<&str> =
        page.split("```ron\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(examples.len(), 5);
    examples.iter().for_each(|text| _ = Contents::read("docs/files.md", text.as_bytes()).unwrap());
}
