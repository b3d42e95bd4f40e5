//! No layer reaches up, in the engine or in the window. docs/architecture.md gives the order.

use std::path::{Path, PathBuf};

use crate::support::project_path;

const ENGINE: [&str; 21] = [
    "language",
    "limits",
    "text",
    "digest",
    "world",
    "value",
    "nodes",
    "brain",
    "compile",
    "mind",
    "sim",
    "workspace",
    "explain",
    "sentences",
    "lab",
    "lessons",
    "files",
    "keeping",
    "api",
    "cli",
    "app",
];
const WINDOW: [&str; 11] = [
    "platform",
    "ui",
    "state",
    "common",
    "editor",
    "world_view",
    "timeline",
    "projects",
    "lab",
    "classroom",
    "shell",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Every path into the crate that the code names, in `use` lines or not, from the root down.
fn paths_in(module: &[&str], code: &str) -> Vec<Vec<String>> {
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let starts = starts.filter(|(at, _)| !code[..*at].ends_with("::"));
    let mut paths = Vec::new();
    for (at, _) in starts {
        let text = &code[at..];
        let end = text.find(|it: char| !(it.is_alphanumeric() || "_:".contains(it))).unwrap_or(text.len());
        let mut path: Vec<String> = module.iter().map(ToString::to_string).collect();
        for word in text[..end].split("::").filter(|word| !word.is_empty()) {
            match word {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                _ => path.push(word.to_owned()),
            }
        }
        match text[end..].strip_prefix('{').and_then(|list| list.split('}').next()) {
            Some(list) => paths.extend(
                list.split(',')
                    .map(|it| [path.clone(), it.trim().split("::").map(String::from).collect()].concat()),
            ),
            None => paths.push(path),
        }
    }
    paths
}

fn reaches_up(module: &[&str], path: &[String]) -> bool {
    let rank = |layers: &[&str], name: &str| layers.iter().position(|layer| *layer == name);
    let (own, other) = (module[0], path.first().map_or("", String::as_str));
    match (module, other) {
        (["app", layer, ..], "app") => {
            let own = rank(&WINDOW, layer).unwrap_or_else(|| panic!("{layer} is no layer of the window"));
            rank(&WINDOW, &path[1]).is_none_or(|other| other > own)
        }
        (["app", "ui", ..], _) => !["text", "language"].contains(&other),
        (["app", ..], "cli") | (["cli", ..], "api") => true,
        _ => rank(&ENGINE, other) > Some(rank(&ENGINE, own).unwrap_or_else(|| panic!("{own} is no layer"))),
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    let (root, mut faults) = (project_path("src"), Vec::new());
    for file in sources(&root) {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<&str> =
            relative.iter().map(|it| it.to_str().unwrap()).filter(|it| *it != "mod").collect();
        if !matches!(module[..], ["lib" | "main"]) {
            let code = std::fs::read_to_string(&file).unwrap();
            let paths = paths_in(&module, code.split("#[cfg(test)]").next().unwrap());
            faults.extend(
                paths
                    .iter()
                    .filter(|path| reaches_up(&module, path))
                    .map(|path| format!("{} uses {}", module.join("::"), path.join("::"))),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_way_of_reaching_up_is_seen() {
    let is_fault =
        |module: &[&str], code: &str| paths_in(module, code).iter().any(|path| reaches_up(module, path));
    assert!(is_fault(&["app", "state", "mode"], "use super::super::editor::Canvas;"));
    assert!(is_fault(&["app", "state", "mode"], "use crate::app::{ui, shell::App};"));
    assert!(is_fault(&["app", "state", "mode"], "let app: crate::app::App;"));
    assert!(is_fault(&["app", "ui", "theme"], "use crate::brain::Brain;"));
    assert!(is_fault(&["world"], "crate::sim::Project::of()"));
    assert!(!is_fault(
        &["app", "editor", "palette"],
        "use super::tour; use crate::app::ui::{fonts, widgets};"
    ));
}

#[test]
fn the_manual_lists_the_layers_in_this_order() {
    let page = std::fs::read_to_string(project_path("docs/architecture.md")).unwrap();
    let listed: Vec<&str> =
        page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    // The small helpers have no row.
    let engine = [&ENGINE[..1], &ENGINE[4..]].concat();
    assert_eq!(listed[..engine.len()], engine);
    assert_eq!(listed[engine.len()..][..WINDOW.len()], WINDOW);
}
