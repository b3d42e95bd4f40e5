//! Nothing is lost without a question.

use std::sync::Arc;

use egui::{Key, ViewportCommand, ViewportId};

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

fn commands(window: &Window) -> &[ViewportCommand] {
    &window.harness.output().viewport_output[&ViewportId::ROOT].commands
}

#[test]
fn leaving_unsaved_work_asks_and_a_cancelled_save_keeps_it() {
    let mut window = edited();
    window.chord(CTRL, Key::N);
    window.click("Cancel");
    window.chord(CTRL, Key::N);
    window.answers.0.borrow_mut().push_back(Vec::new());
    window.click("Save");
    assert!(window.shows("Pip · not saved"));
    window.click("File");
    window.click("Example brains ");
    window.click("Classic");
    window.click("Don't save");
    assert_eq!(window.brain().name, "Classic");
}

#[test]
fn the_title_marks_unsaved_work_and_closing_the_window_asks() {
    let mut window = Window::paused("rest");
    window.click("Pet's name");
    window.type_text("Pip");
    window.send(egui::Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    });
    assert!(commands(&window).contains(&ViewportCommand::Title("• Pip – Petworld".to_owned())));
    window
        .harness
        .input_mut()
        .viewports
        .get_mut(&ViewportId::ROOT)
        .unwrap()
        .events
        .push(egui::ViewportEvent::Close);
    window.frames(1);
    assert!(commands(&window).contains(&ViewportCommand::CancelClose));
    window.frames(3);
    assert!(window.shows("Save \"Pip\" first?"));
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
fn a_failed_save_says_so_and_goes_no_further() {
    let mut window = edited();
    window.chord(CTRL, Key::N);
    window.will_choose("no such folder/pip.ron");
    window.click("Save");
    assert!(window.shows("could not be saved"));
    window.click("OK");
    assert!(window.shows("Pip · not saved"));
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
    ["File", "Recent files ", "pip.ron"].into_iter().for_each(|label| window.click(label));
    assert_eq!(window.brain().name, "Pip");
    std::fs::write(window.path("cut.ron"), "Brain(format: 1, na").unwrap();
    for path in [project_path("worlds/quarry.ron"), window.path("cut.ron")] {
        window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
        window.frames(4);
    }
    assert!(window.shows("stops too soon") && window.brain().name == "Pip");
    assert_eq!(window.session().workspace.document().world.name, "Quarry");
}

/// Ends a window without letting it tidy up, and starts the program again.
fn crash(window: Window) -> Window {
    let spectator = window.start_again();
    drop(window);
    // A process that another test is starting holds a copy of the lock for an instant.
    (0..100).map(|_| spectator.start_again()).find(|next| next.shows("Bring back")).unwrap()
}

#[test]
fn work_comes_back_after_a_crash_and_after_a_second_one() {
    let mut window = edited();
    window.wait(1.5);
    assert!(!window.start_again().shows("Bring back"), "an open window's work is its own");
    let mut second = crash(window);
    second.click("Bring it back");
    second.click("Add See");
    second.wait(1.5);
    let mut third = crash(second);
    third.click("Bring it back");
    assert!(third.shows("Pip · not saved") && third.expert().nodes.len() == 2);
    third.will_choose("pip.ron");
    third.chord(CTRL, Key::S);
    assert_eq!(std::fs::read_dir(third.path("home/recovery")).unwrap().count(), 0);
}

#[test]
fn a_shipped_world_that_comes_back_after_a_crash_needs_no_saving() {
    let mut window = edited();
    window.chord(CTRL, Key::N);
    window.click("Don't save");
    window.click("Add See");
    window.wait(1.5);
    let mut second = crash(window);
    second.click("Bring it back");
    second.will_choose("pet.ron");
    second.chord(CTRL, Key::S);
    assert!(second.shows("pet.ron · saved") && second.session().workspace.document().world.name == "Garden");
}

#[test]
fn damaged_settings_and_recovery_files_do_not_stop_a_start() {
    let window = Window::paused("rest");
    std::fs::create_dir_all(window.path("home/recovery")).unwrap();
    for name in ["home/settings.json", "home/recovery/work-1.json"] {
        std::fs::write(window.path(name), b"{\"text_steps\": \xff").unwrap();
    }
    assert!(window.start_again().shows("Show me"));
}
