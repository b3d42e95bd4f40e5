//! Lessons, hand-ins and links, as a pupil and a teacher use them.

use egui::{Event, Key, Modifiers, PointerButton};
use petworld::internal::app::ClassRequest;
use petworld::internal::brain::Garment;
use petworld::internal::files::{Contents, built_in, pupil_file};
use petworld::internal::workspace::{Playback, WorldEdit};
use petworld::internal::world::Rule;

use super::driver::*;
use crate::lessons::{lesson, pupil};
use crate::support::*;

impl Window {
    /// Work may be going on in other threads.
    pub fn wait_for(&mut self, words: &str) {
        for _ in 0..6000 {
            self.frames(1);
            if self.shows(words) {
                return self.frames(30);
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("no \"{words}\" among {:?}", self.labels());
    }

    /// From a page that has the pupil's buttons. Any new work is left with the pupil before.
    pub fn new_pupil(&mut self, name: &str) {
        self.click("Someone else");
        self.fill("New pupil's name", name);
        if self.shows("Did you make this?") {
            self.click("No, ");
        }
    }

    /// Puts a name on the work so far, and goes back to it.
    pub fn sign(&mut self, name: &str) {
        self.clicks(["My pets", "Add your name"]);
        self.type_text(name);
        self.key(Key::Enter);
        self.click("Build");
    }

    pub fn begin_walking(&mut self) {
        for label in ["Lessons", "Lesson 1: ", "No, it walks straight on"] {
            self.click(label);
        }
    }

    pub fn finish_walking(&mut self) {
        self.wire("See node 1", "Step node 2", "things");
        self.click("Check my brain");
        self.wait_for("It worked every time");
    }
}

pub fn first_start() -> Window {
    let mut window = Window::with(shipped("forager"));
    window.click("No thanks");
    window
}

fn one_star() -> String {
    format!("1 of {} stars", 2 * built_in::lesson_names().count())
}

#[test]
fn a_lesson_is_predicted_failed_hinted_and_passed_and_the_work_is_kept() {
    let mut window = first_start();
    window.begin_walking();
    assert!(window.shows("You guessed right.") && window.shows("Add Step") && !window.shows("Add Merge"));
    window.click("Check my brain");
    window.wait_for("Not yet. In try 1, your pet ended 4.4 squares from a tree.");
    window.click("Give me a hint");
    assert!(window.shows("Hint 1.") && !window.shows("Hint 2."));
    window.finish_walking();
    let mut again = window.start_again();
    assert!(again.shows("Your goal: done!") && again.shows("Extra challenge"));
    assert_eq!(again.source(2, "things"), Some(1));
    again.click("Next lesson");
    again.click("All lessons");
    assert!(again.shows("Lesson 1: Walk to food. Done") && again.shows("Lesson 2: Eat. Carry on"));
}

#[test]
fn a_failure_opens_that_run_shortly_before_it_goes_wrong_in_the_lessons_own_world() {
    let mut window = first_start();
    for label in ["Lessons", "Lesson 2: ", "It will starve"] {
        window.click(label);
    }
    window.chord(CTRL, Key::Num7);
    window.fill("Hunger per tick", "0");
    window.click("Check my brain");
    window.wait_for("In try 1, your pet died.");
    let workspace = &window.session().workspace;
    assert!((225..250).contains(&workspace.timeline().tick()) && workspace.playback == Playback::Playing);
    window.wait(8.0);
    assert!(window.shows("Your pet starved"));
}

#[test]
fn the_learners_pet_plays_and_wins_a_star_and_a_hat_that_it_keeps() {
    let mut window = first_start();
    window.fill("Pet's name", "Noodle");
    window.begin_walking();
    assert!(window.shows("Make Noodle walk to a tree.") && !window.shows("Pip"));
    window.finish_walking();
    assert!(window.shows("You won a star, and something to wear: Party hat."));
    window.click("Put it on");
    assert!(window.brain().outfit.has(Garment::PartyHat) && window.shows("Well done!"));
    window.fill("Pet's name", "Captain");
    let mut again = window.start_again();
    again.click("All lessons");
    assert!(
        again.shows(&format!("Captain: {}", one_star())) && again.shows("Chef's hat: pass \"Eat\" to win it")
    );
    again.click("Take off: Party hat");
    assert!(again.shows("Put on: Party hat"));
    again.click("Lesson 1: ");
    assert_eq!((again.brain().name.as_str(), again.brain().outfit.garments().count()), ("Captain", 0));
}

#[test]
fn a_pass_replays_the_winning_try_to_its_end_and_never_cheers_a_dead_pet() {
    let mut window = first_start();
    window.request(ClassRequest::Open(lesson("weight-2")));
    window.click("To the nearest tree");
    window.request(ClassRequest::ShowAnswer);
    window.wait(10.0);
    window.click("Check my brain");
    window.wait_for("Well done!");
    assert!(window.tick() < 15 && window.session().workspace.playback == Playback::Playing);
    window.wait(10.0);
    assert_eq!((window.tick(), window.session().workspace.playback), (30, Playback::Paused));
    assert!(window.shows("Well done!"));
    window.request(WorldEdit::SetRule(Rule::HungerPerTick, 100.0));
    window.key(Key::Period);
    window.key(Key::Period);
    assert!(window.session().workspace.is_extinct());
    assert!(!window.shows("Well done!") && window.shows("Your goal: done!"));
}

#[test]
fn a_pass_of_a_lesson_that_was_replaced_keeps_its_star_and_its_prize() {
    let mut window = first_start();
    window.request(ClassRequest::Open(lesson("weight")));
    window.click("None is better: ");
    window.request(ClassRequest::ShowAnswer);
    window.click("Check my brain");
    window.wait_for("Well done!");
    let mut again = window.start_again();
    assert!(again.shows("Rank the steps") && again.shows("Next lesson"));
    again.click("All lessons");
    assert!(
        again.shows("Lesson 3: Weight. Done") && again.shows("Put on: Medal") && again.shows(&one_star())
    );
}

#[test]
fn a_double_click_does_not_press_what_appears_under_it() {
    let mut window = first_start();
    window.begin_walking();
    window.finish_walking();
    let at = window.at("Put it on");
    window.click_with(at, PointerButton::Primary, 2);
    assert!(window.rect("Next lesson").contains(at) && window.shows("Well done!"));
    window.click_with(at, PointerButton::Primary, 2);
    assert!(window.shows("It will starve") && window.shows("First, make a guess"));
}

#[test]
fn the_answer_comes_last_and_can_be_undone() {
    let mut window = first_start();
    window.begin_walking();
    for label in ["Give me a hint", "Another hint", "Show me an answer"] {
        window.click(label);
    }
    assert_eq!(window.source(2, "things"), Some(1));
    window.click("Undo");
    assert_eq!(window.source(2, "things"), None);
}

#[test]
fn a_lesson_leaves_the_learners_own_project_alone() {
    let mut window = first_start();
    window.fill("Pet's name", "Mine");
    window.begin_walking();
    window.finish_walking();
    window.click("Build");
    assert_eq!(window.brain().name, "Mine");
    assert!(window.session().workspace.can_undo());
}

#[test]
fn a_new_pupil_starts_clean_and_the_old_one_loses_nothing() {
    let mut window = first_start();
    window.fill("Pet's name", "Mine");
    window.begin_walking();
    window.finish_walking();
    window.click("All lessons");
    window.click("Hand in");
    assert!(window.shows("What is your name?"));
    window.type_text("Sam");
    window.will_choose("sam.ron");
    window.key(Key::Enter);
    let handed_in = pupil_file::load(&window.path("sam.ron")).unwrap();
    assert_eq!((handed_in.name.as_str(), handed_in.project.unwrap().brain().name.as_str()), ("Sam", "Mine"));
    assert!(handed_in.work[0].passed_main.is_some());

    window.new_pupil("Kim");
    assert!(window.shows("Lesson 1: Walk to food. Start here") && window.brain().name == "Forager");
    let mut window = window.start_again();
    for label in ["Lessons", "Someone else", "Sam"] {
        window.click(label);
    }
    assert!(window.shows("Lesson 1: Walk to food. Done") && window.brain().name == "Mine");
}

#[test]
fn a_damaged_pupils_file_is_reported_and_left_alone() {
    let mut window = first_start();
    window.begin_walking();
    let path = std::fs::read_dir(window.path("home/kept/pupils")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(&path, "Pupil(format: 1, id").unwrap();
    let mut window = window.start_again();
    assert!(window.shows("Some earlier work could not be read"));
    window.click("No, it walks straight on");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "Pupil(format: 1, id");
}

#[test]
fn the_class_view_takes_28_hand_ins_and_names_the_damaged_one() {
    let (mut window, eat) = (first_start(), lesson("eat"));
    let paths: Vec<_> = (1..=28).map(|number| window.path(&format!("pupil-{number}.ron"))).collect();
    for (number, path) in (1..).zip(&paths) {
        let brain = if number % 2 == 0 { eat.main.answer.as_ref().unwrap() } else { &eat.brain };
        let name = if number <= 2 { "Alex".to_owned() } else { format!("Pupil {number}") };
        let text = pupil_file::write(&pupil(number, &name, &eat, brain));
        std::fs::write(path, if number == 13 { &text[..400] } else { &text }).unwrap();
    }
    window.answers.0.borrow_mut().push_back(paths);
    window.chord(CTRL_SHIFT, Key::Y);
    window.wait_for("Every goal has been checked again");
    assert!(window.shows("27 pupils") && window.shows("Left out pupil-13.ron: The file stops too soon."));
    assert!(window.shows("14 passed") && window.shows("Alex (0001), Eat: started, not passed"));
    window.click("Alex (0002), Eat: passed (0 hints)");
    assert!(window.brain().is_same_as(eat.main.answer.as_ref().unwrap()));
}

#[test]
fn a_teacher_makes_a_lesson_from_the_screen_and_passes_it_on() {
    let mut window = Window::paused("rest");
    window.chord(CTRL_SHIFT, Key::M);
    window.wait_for("Good: the starting brain does not meet the goal.");
    window.fill("The task, in your words", "Wake up");
    window.fill("Goal's ticks", "100");
    window.wait_for("The starting brain already meets the goal.");
    window.fill("Goal's ticks", "300");
    window.will_choose("lesson.ron");
    window.clicks(["Share this lesson…", "Save to a file"]);
    let Contents::Lesson(saved) = Contents::load(&window.path("lesson.ron")).unwrap() else { panic!() };
    assert!(
        saved.main.task == "Wake up"
            && saved.main.goal.ticks == 300
            && saved.brain.is_same_as(window.brain())
    );
    window.click("Share this lesson…");
    window.fill("Site address", "school.example/pets");
    assert!(window.clipboard.starts_with("https://school.example/pets#pw2="));

    let mut pupils_window = first_start();
    pupils_window.send(Event::Paste(window.clipboard.clone()));
    pupils_window.frames(3);
    assert!(pupils_window.shows("Wake up") && pupils_window.shows("Check my brain"));
    assert!(pupils_window.start_again().shows("Wake up"));
}

#[test]
fn a_link_opens_as_another_pet() {
    let mut sender = Window::paused("turn");
    sender.chord(CTRL, Key::K);
    sender.chord(Modifiers::NONE, Key::Escape);
    assert!(!sender.shows("Site address"));
    sender.chord(CTRL, Key::K);
    sender.fill("Site address", "https://school.example/");
    let mut visitor = first_start();
    visitor.fill("Pet's name", "Mine");
    visitor.send(Event::Paste(sender.clipboard[..60].to_owned()));
    visitor.frames(3);
    assert!(visitor.shows("cut off or damaged"));
    visitor.click("OK");
    visitor.send(Event::Paste(sender.clipboard.clone()));
    visitor.frames(3);
    assert!(visitor.brain().is_same_as(sender.brain()));
    assert_eq!(visitor.pet_names(), ["Mine", "Test"]);
}

#[test]
fn undo_in_a_lesson_takes_a_new_name_back_from_the_learners_own_pet_too() {
    let mut window = first_start();
    window.fill("Pet's name", "Pip");
    window.begin_walking();
    window.fill("Pet's name", "Pop");
    window.clicks(["Undo", "Build"]);
    assert_eq!(window.brain().name, "Pip");
}

#[test]
fn a_wire_that_does_not_fit_is_never_sent_to_a_node_that_the_lesson_lacks() {
    let mut window = first_start();
    window.request(ClassRequest::Open(lesson("eat")));
    window.wire("See node 1", "Rules node 3", "when 1");
    assert!(window.shows("That dot needs") && !window.shows("Reduce") && window.expert().nodes.len() == 3);
}

#[test]
fn each_try_of_a_draft_replaces_the_last_and_its_card_can_be_removed() {
    let mut window = Window::paused("rest");
    let own_lessons = |window: &Window| window.app().keeper().pupil().work.len();
    for task in ["Live.", "Live long."] {
        window.chord(CTRL_SHIFT, Key::M);
        window.fill("The task, in your words", task);
        window.click("Try it");
        assert_eq!(own_lessons(&window), 1);
    }
    window.click("Lessons");
    let path = window.at("Lesson 1: ");
    scroll_down(&mut window, path);
    window.clicks(["Remove My lesson", "Remove it"]);
    assert_eq!(own_lessons(&window), 0);
}

#[test]
fn a_draft_with_no_name_or_a_guess_with_one_choice_says_what_it_lacks() {
    let mut window = Window::paused("rest");
    window.chord(CTRL_SHIFT, Key::M);
    window.click("Lesson's name");
    window.chord(CTRL, Key::A);
    window.type_text(" ");
    window.click("Try it");
    assert!(window.shows("Give the lesson a name.") && window.app().keeper().pupil().work.is_empty());
    window.fill("Lesson's name", "Nap");
    for (field, text) in [("Question", "Will it live?"), ("Choice 1", "Yes")] {
        egui_kittest::kittest::Queryable::get_by_label(&window.harness, field).focus();
        window.frames(3);
        window.type_text(text);
    }
    assert!(window.shows("A guess needs at least two choices."));
}

#[test]
fn a_big_class_keeps_its_headings_and_marks_a_pass_that_came_after_the_answer() {
    let mut window = Window::paused("rest");
    let eat = lesson("eat");
    for number in 1..=30 {
        let mut pupil = pupil(number, &format!("Pupil {number:02}"), &eat, eat.main.answer.as_ref().unwrap());
        pupil.work.values_mut().for_each(|work| work.has_seen_answer = number == 1);
        window
            .request(petworld::internal::app::ClassRequest::AddHandIn(format!("{number}.ron"), pupil.into()));
    }
    window.wait_for("Every goal has been checked again");
    assert_eq!(
        window.labels().iter().filter(|it| it.contains(": passed, after seeing the answer")).count(),
        1
    );
    let (heading, first) = (window.rect("Column: "), window.at("Pupil 01, "));
    scroll_down(&mut window, first);
    assert!(window.at("Pupil 01, ").y < first.y - 100.0 && window.rect("Column: ") == heading);
}

fn scroll_down(window: &mut Window, over: egui::Pos2) {
    let (unit, phase, modifiers) =
        (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::Modifiers::NONE);
    window.hover(over);
    window.send(egui::Event::MouseWheel { unit, delta: egui::vec2(0.0, -2000.0), phase, modifiers });
    window.wait(1.0);
}
