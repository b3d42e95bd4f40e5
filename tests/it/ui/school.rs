//! Links that fit a school's tools, projectors, and other languages.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use petworld::internal::app::Request;
use petworld::internal::files::{Opening, link, project_file};
use petworld::internal::language::Language;

use super::classroom::first_start;
use super::driver::*;
use super::interpreter::Interpreter;
use crate::cli::json_of;
use crate::languages::{pairs_in, text_of};

impl Window {
    fn copied_link(&mut self) -> String {
        self.fill("Site address", "https://www.a-school.example/science/petworld/");
        assert!(self.shows("Copied") && self.drawn_texts().contains(&self.clipboard));
        self.key(Key::Escape);
        self.clipboard.clone()
    }

    pub fn speak(&mut self, code: &str) {
        let language = Language::for_tag(code).unwrap();
        self.request(Request::SetLanguage(language));
        self.interpreter = (code != "en").then(|| Interpreter::new(pairs_in(&text_of(language))).into());
    }
}

#[test]
fn an_edited_forager_fits_in_2000_letters() {
    let mut window = first_start();
    window.fill("Pet's name", "Captain Noodle");
    window.clicks(["Add Build nest", "Add Clock", "Add Chance"]);
    window.pick("Rules node 11, then 3", "go home and stay there");
    window.click("Share");
    let link = window.copied_link();
    assert!(link.len() < 2000, "{}", link.len());
    assert!(link::unpack(&link).unwrap().into_project("link").unwrap().is_same_as(&window.project()));
}

#[test]
fn pupils_hand_in_by_link_and_a_teacher_pastes_them_all() {
    let links = ["Ada", "Ben"].map(|name| {
        let mut window = first_start();
        window.clicks(["Lessons", "Lesson 1: ", "No, it walks straight on"]);
        window.finish_walking();
        window.clicks(["Share", "Hand in by link"]);
        window.type_text(name);
        window.key(Key::Enter);
        let link = window.copied_link();
        assert!(link.len() < 2000, "{}", link.len());
        link
    });
    let mut teacher = first_start();
    teacher.send(Event::Paste(format!("Class 5\n\"Ada\"\n{}\nBen: {}\n", links[0], links[1])));
    teacher.wait_for("Every goal has been checked again");
    assert!(teacher.shows("The class: 2 pupils") && teacher.shows("Ada") && teacher.shows("Ben"));
    for link in [&links[0][..200], &links[1]] {
        teacher.send(Event::Paste(link.to_owned()));
        teacher.frames(3);
    }
    assert!(teacher.shows("Link 3"), "a good link must not hide the word of a cut one");

    let mut alone = first_start();
    alone.send(Event::Paste(links[0].clone()));
    alone.frames(3);
    assert!(alone.shows("This is Ada's work"));
}

#[test]
fn a_link_shows_the_world_alone_and_leads_on_to_its_brain() {
    let mut window = first_start();
    window.clicks(["Share", "Show only the world, for a page or a projector"]);
    let mut projector = Window::open(Opening::of_link(&window.copied_link()).unwrap(), LAPTOP);
    assert!(!projector.shows("My pets") && projector.rect("The world").width() > 1300.0);
    assert!(projector.pet_names().is_empty() && projector.flaws().is_empty());
    projector.click("See its brain");
    assert!(projector.shows("My pets") && projector.shows("Rules node 11"));
    // Each of the last two opens a list, which must not take the keys for good.
    for (modifiers, key) in [(Modifiers::NONE, Key::Space), (CTRL, Key::F), (Modifiers::NONE, Key::A)] {
        projector.chord(CTRL, Key::Num2);
        assert!(!projector.shows("My pets"));
        projector.chord(modifiers, key);
        projector.key(Key::Escape);
        projector.key(Key::Escape);
        assert!(projector.shows("My pets"), "{key:?}");
    }
}

#[test]
fn a_project_made_in_spanish_is_the_one_made_in_english() {
    let made_in = |code: &str| {
        Language::ENGLISH.speak();
        let mut window = first_start();
        window.speak(code);
        window.chord(CTRL, Key::N);
        window.click("Add a rule");
        window.pick("Rules node 1, when 1", "I'm hungry");
        window.pick("Rules node 1, then 1", "go and eat");
        window.run_to(200);
        std::fs::write(window.path("pet.ron"), project_file::write(&window.project())).unwrap();
        window
    };
    let (spanish, english) = (made_in("es"), made_in("en"));
    assert!(spanish.brain().is_wired_like(english.brain()) && spanish.brain().name == english.brain().name);
    let run = |window: &Window| json_of(&["run", window.path("pet.ron").to_str().unwrap(), "--ticks", "200"]);
    assert_eq!(run(&spanish), run(&english));
    assert_eq!(run(&spanish)["hash"], spanish.session().workspace.now().report().hash);
}

#[test]
fn the_language_changes_at_once_and_loses_no_work() {
    let mut window = first_start();
    window.clicks(["Add Clock", "Language", "Deutsch"]);
    let labels = window.labels();
    assert!(labels.contains(&"Teilen".to_owned()) && !labels.iter().any(|it| it.contains("Rules node")));
    assert!(project_file::write(&window.project()).contains("\"clock\""));
    window.clicks(["Sprache", "English"]);
    window.click("Undo");
    assert!(!project_file::write(&window.project()).contains("\"clock\""));
}

#[test]
fn a_projector_shows_a_graph_when_asked_and_escape_goes_back_to_the_study() {
    let mut window = first_start();
    window.clicks(["Explore", "Explore Boom and bust: "]);
    window.chord(CTRL, Key::Num2);
    assert!(!window.shows("Hide graphs") && window.shows("Press Esc"));
    window.clicks(["Graph", "Living pets"]);
    assert!(window.shows("Hide graphs") && !window.shows("You have that graph already"));
    window.key(Key::Escape);
    assert!(window.shows("Show the brain again"));
}

#[test]
fn the_keyboard_goes_on_from_a_guess_to_the_check() {
    let mut window = first_start();
    window.clicks(["Lessons", "Lesson 1: "]);
    window.harness.get_by_label("No, it walks straight on").focus();
    window.frames(3);
    window.key(Key::Enter);
    assert!(window.harness.get_by_label("Check my brain").is_focused());
}
