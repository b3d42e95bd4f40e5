//! Files on disk: they change only on Save, and never without a question if that would lose something.

use std::sync::Arc;

use egui::Key;
use petworld::internal::workspace::WorldEdit;
use petworld::internal::world::Rule;

use super::driver::*;
use crate::support::*;

fn edited() -> Window {
    let mut window = Window::paused("rest");
    window.fill("Pet's name", "Pip");
    window
}

fn saved() -> Window {
    let mut window = edited();
    window.will_choose("pip");
    window.chord(CTRL, Key::S);
    window
}

fn text_of(window: &Window, name: &str) -> String {
    std::fs::read_to_string(window.path(name)).unwrap()
}

#[test]
fn without_a_system_dialog_a_path_is_typed() {
    let mut window = edited();
    std::fs::write(window.path("taken.ron"), "someone's").unwrap();
    window.chord(CTRL, Key::S);
    window.chord(CTRL, Key::A);
    window.type_text(window.path("taken.ron").to_str().unwrap());
    window.key(Key::Enter);
    assert!(window.shows("taken.ron is already there") && text_of(&window, "taken.ron") == "someone's");
    window.click("Replace it");
    assert!(text_of(&window, "taken.ron").contains("\"Pip\""));
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_without_a_question() {
    let mut window = saved();
    std::fs::write(window.path("pip.ron"), "from another window").unwrap();
    window.fill("Pet's name", "Pop");
    window.chord(CTRL, Key::S);
    assert!(window.shows("pip.ron has changed"));
    window.key(Key::Escape);
    assert_eq!(text_of(&window, "pip.ron"), "from another window");
}

#[test]
fn a_failed_save_says_so() {
    let mut window = edited();
    window.will_choose("no such folder/pip.ron");
    window.chord(CTRL, Key::S);
    assert!(window.shows("could not be saved"));
}

#[test]
fn a_file_changes_only_on_save_and_is_remembered_after_a_restart() {
    let mut window = saved();
    window.fill("Pet's name", "Pop");
    assert!(
        text_of(&window, "pip.ron").starts_with("Project(")
            && text_of(&window, "pip.ron").contains("\"Pip\"")
    );
    let mut window = window.start_again();
    window.chord(CTRL, Key::S);
    assert!(window.shows("Saved pip.ron.") && text_of(&window, "pip.ron").contains("\"Pop\""));
}

#[test]
fn a_brain_file_stays_one_until_the_world_changes() {
    let mut window = Window::paused("rest");
    std::fs::write(window.path("pet.ron"), "// By me\n".to_owned() + &brain_text("turn")).unwrap();
    window.will_choose("pet.ron");
    window.chord(CTRL, Key::O);
    window.fill("Pet's name", "Pip");
    window.chord(CTRL, Key::S);
    assert!(text_of(&window, "pet.ron").starts_with("// By me\nBrain("));
    window.request(WorldEdit::SetRule(Rule::Sight, 3.0));
    window.chord(CTRL, Key::S);
    assert!(
        text_of(&window, "pet.ron").starts_with("// By me\nProject(") && window.shows("now holds the world")
    );
}

#[test]
fn comments_are_not_dropped_without_a_question() {
    let mut window = Window::paused("rest");
    let text = brain_text("turn") + " // mine";
    std::fs::write(window.path("notes.ron"), &text).unwrap();
    window.will_choose("notes.ron");
    window.chord(CTRL, Key::O);
    window.chord(CTRL, Key::S);
    assert!(text_of(&window, "notes.ron") == text && !window.shows("comments"));
    window.fill("Pet's name", "Pip");
    window.chord(CTRL, Key::S);
    assert!(window.shows("Some comments will be lost"));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_opens_from_the_recent_list_or_by_being_dropped_and_a_bad_one_costs_nothing() {
    let mut window = saved().start_again();
    window.chord(CTRL, Key::N);
    window.clicks(["File", "Recent files ", "pip.ron"]);
    assert_eq!(window.brain().name, "Pip");
    std::fs::write(window.path("cut.ron"), "Brain(format: 1, na").unwrap();
    for path in [project_path("worlds/quarry.ron"), window.path("cut.ron")] {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        window.frames(4);
    }
    assert!(window.shows("stops too soon") && window.brain().name == "Pip");
    assert_eq!(window.session().workspace.document().world.name, "Quarry");
}

#[test]
fn damaged_settings_and_recovery_files_do_not_stop_a_start() {
    let window = Window::paused("rest");
    std::fs::create_dir_all(window.path("home/recovery")).unwrap();
    for name in ["home/settings.json", "home/recovery/work-1.json"] {
        std::fs::write(window.path(name), b"{\"text_steps\": \xff").unwrap();
    }
    let mut window = window.start_again();
    assert!(window.shows("Show me"));
    window.click("My pets");
    assert!(window.shows("work-1.json: This file is damaged."));
}
