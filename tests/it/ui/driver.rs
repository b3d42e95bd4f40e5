//! A learner's hands and eyes. Controls are found by their labels, and used with real pointer events.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use petworld::internal::app::{App, Background, Canvas, Dialogs, Purpose, Request, Session};
use petworld::internal::brain::{Brain, Expert, NodeId};
use petworld::internal::files::{FileError, Opening};
use petworld::internal::keeping::Keeper;
use petworld::internal::language::Language;
use petworld::internal::sim::{Habitat, Project};
use tempfile::TempDir;

use super::interpreter::Interpreter;
use super::legibility::breaks_a_word;
use crate::support::*;

pub const LAPTOP: Vec2 = Vec2::new(1366.0, 768.0);
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// The answers that the next file dialogs will give. With none left, there is no dialog.
#[derive(Clone, Default)]
pub struct Answers(pub Rc<RefCell<VecDeque<Vec<PathBuf>>>>);

impl Dialogs for Answers {
    fn ask(&mut self, _: &egui::Context, _: Purpose, _: &Path) -> Option<mpsc::Receiver<Vec<PathBuf>>> {
        let (sender, receiver) = mpsc::channel();
        sender.send(self.0.borrow_mut().pop_front()?).unwrap();
        Some(receiver)
    }
}

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    pub folder: Rc<TempDir>,
    pub answers: Answers,
    pub clipboard: String,
    /// Time that passes after every gesture.
    pub seconds_between_gestures: f64,
    /// For a window that is not in English.
    pub interpreter: Option<Rc<Interpreter>>,
    seconds: f64,
}

impl Window {
    pub fn with(brain: Brain) -> Self {
        Self::in_world(brain, meadow(), LAPTOP)
    }

    pub fn in_world(brain: Brain, world: impl Into<Habitat>, size: Vec2) -> Self {
        Self::open(Opening::Example(Project::new(brain, world, 1)), size)
    }

    /// On a computer that has never run Petworld.
    pub fn open(opening: Opening, size: Vec2) -> Self {
        Self::start(Some(Ok(opening)), size, Rc::new(tempfile::tempdir().unwrap()))
    }

    /// A paused window on a small brain, with the offer of a tour out of the way.
    pub fn paused(outline: &str) -> Self {
        let mut window = Self::with(brain(outline));
        window.click("No thanks");
        window.key(Key::Period);
        window
    }

    pub fn start(mut opening: Option<Result<Opening, FileError>>, size: Vec2, folder: Rc<TempDir>) -> Self {
        let answers = Answers::default();
        let (dialogs, home) = (answers.clone(), folder.path().join("home"));
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => {
                let whole = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
                app.work();
                app.show(&mut ui.new_child(whole));
            }
            None if ui.ctx().cumulative_frame_nr() > 0 => {
                *app = Some(App::new(ui.ctx(), opening.take(), &home, Box::new(dialogs.clone())).unwrap())
            }
            None => {}
        };
        let harness = Harness::builder().with_size(size).with_max_steps(1).build_ui_state(frame, None);
        let mut window = Self {
            harness,
            folder,
            answers,
            clipboard: String::new(),
            seconds_between_gestures: 0.0,
            interpreter: None,
            seconds: 1.0,
        };
        window.frames(6);
        window
    }

    /// Another start of the program on the same computer. This window is given no chance to tidy up.
    pub fn start_again(&self) -> Self {
        Self::start(None, LAPTOP, Rc::clone(&self.folder))
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    /// Asks as a panel would, for a step whose gesture is tested elsewhere.
    pub fn request(&mut self, request: impl Into<Request>) {
        self.harness.state_mut().as_mut().unwrap().request(request);
        self.frames(2);
    }

    pub fn project(&self) -> Project {
        self.session().workspace.project()
    }

    pub fn tick(&self) -> u64 {
        self.session().world().tick()
    }

    /// The names of the pupil's own pets, as they are stored, in alphabetical order.
    pub fn pet_names(&self) -> Vec<String> {
        let keeper = Keeper::open(&self.path("home"), Box::new(chrono::Utc::now));
        let entries = keeper.entries(self.app().keeper().owner()).into_iter().filter(|it| !it.is_binned);
        let mut names: Vec<String> =
            entries.filter_map(|it| Some(it.creation()?.name().to_owned())).collect();
        names.sort();
        names
    }

    #[track_caller]
    pub fn clicks<const N: usize>(&mut self, labels: [&str; N]) {
        labels.into_iter().for_each(|label| self.click(label));
    }

    pub fn session(&self) -> &Session {
        self.harness.state().as_ref().unwrap().session()
    }

    pub fn canvas(&self) -> &Canvas {
        self.harness.state().as_ref().unwrap().canvas().unwrap()
    }

    pub fn background(&self) -> &Background {
        self.harness.state().as_ref().unwrap().background()
    }

    pub fn brain(&self) -> &Brain {
        self.session().brain()
    }

    pub fn expert(&self) -> &Expert {
        self.brain().expert(self.session().expert_name()).unwrap()
    }

    pub fn source(&self, node: u32, port: &str) -> Option<u32> {
        self.brain().node(NodeId(node)).unwrap().wire(port).map(|id| id.0)
    }

    pub fn frame(&mut self, seconds: f64, events: Vec<Event>) {
        self.seconds += seconds;
        self.harness.input_mut().time = Some(self.seconds);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        for clipped in &self.harness.output().shapes {
            // egui writes this on the screen where two widgets have one id.
            if let egui::Shape::Text(text) = &clipped.shape {
                assert!(!text.galley.text().starts_with('🔥'), "{}", text.galley.text());
                // The survey of another language lists these with its other flaws.
                let is_english = Language::current() == Language::ENGLISH;
                assert!(
                    !(is_english && breaks_a_word(&text.galley)),
                    "a word is broken in {:?}",
                    text.galley.text()
                );
            }
        }
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(0.02, Vec::new()));
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 4.0) as u32).for_each(|_| self.frame(0.25, Vec::new()));
    }

    pub fn send(&mut self, event: Event) {
        self.frame(0.02, vec![event]);
    }

    fn end_gesture(&mut self) {
        self.frames(3);
        // Long enough that the next click is not a double click.
        self.wait(self.seconds_between_gestures.max(0.75));
    }

    pub fn labels(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true);
        nodes
            .filter_map(|node| node.accesskit_node().label().or_else(|| node.accesskit_node().value()))
            .collect()
    }

    /// Whether the label passes a test against some English.
    fn reads(&self, label: &str, english: &str, test: impl Fn(&str, &str) -> bool) -> bool {
        match &self.interpreter {
            None => test(label, english),
            Some(interpreter) => {
                interpreter.readings(label).iter().any(|it| test(it, &english.to_lowercase()))
            }
        }
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| self.reads(label, words, |label, words| label.contains(words)))
    }

    /// Where a control is. A label that ends in a space need only start that way.
    #[track_caller]
    pub fn rect(&self, label: &str) -> Rect {
        let is_it =
            |text: &str, label: &str| text == label || (label.ends_with(' ') && text.starts_with(label));
        let found = self
            .harness
            .query_all_by(|node| !matches!(node.role(), Role::Heading | Role::Region))
            .rfind(|node| node.accesskit_node().label().is_some_and(|text| self.reads(&text, label, is_it)));
        found.unwrap_or_else(|| panic!("no \"{label}\" among {:?}", self.labels())).rect()
    }

    #[track_caller]
    pub fn at(&self, label: &str) -> Pos2 {
        self.rect(label).center()
    }

    /// A node's title, where it can be held.
    #[track_caller]
    pub fn title(&self, label: &str) -> Pos2 {
        self.rect(label).left_top() + Vec2::new(3.0, 3.0)
    }

    /// Where a pin is painted, which is a little outside the place that egui_graph has for it.
    #[track_caller]
    pub fn pin(&self, node: &str, port: &str) -> Pos2 {
        self.at(&format!("{node}, {port} pin"))
            + Vec2::X * if port == "output" { 9.0 } else { -9.0 } * self.canvas().zoom()
    }

    pub fn empty_space(&self) -> Pos2 {
        self.canvas().viewport().left_bottom() + Vec2::new(220.0, -110.0)
    }

    pub fn hover(&mut self, at: Pos2) {
        self.send(Event::PointerMoved(at));
        self.frames(3);
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub fn click_with(&mut self, at: Pos2, button: PointerButton, times: u32) {
        self.hover(at);
        (0..times * 2).for_each(|count| self.button(at, button, count % 2 == 0));
        self.end_gesture();
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.click_with(at, PointerButton::Primary, 1);
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        if label.starts_with("Add ") && !label.starts_with("Add a ") {
            self.reveal(label);
        }
        self.click_at(self.at(label));
    }

    /// Opens the palette's drawers in turn, until one has this chip. Returns where it is.
    #[track_caller]
    pub fn reveal(&mut self, chip: &str) -> Pos2 {
        let is_shown = |window: &Self| window.labels().iter().any(|label| window.reads(label, chip, str::eq));
        for section in ["Start", "Sense", "Do", "Decide", "Rank", "Memory", "Experts"] {
            if !is_shown(self) && self.shows("Palette: ") {
                let at = self.at(&format!("Palette: {section}"));
                self.hover(at);
                [true, false]
                    .into_iter()
                    .for_each(|pressed| self.button(at, PointerButton::Primary, pressed));
                self.frames(4);
            }
        }
        if self.shows("Add New expert") && chip != "Add New expert" {
            self.click_at(self.at("Palette: Find"));
            self.type_text(&chip["Add ".len()..]);
            self.frames(2);
        }
        self.at(chip)
    }

    /// Clicks a blank, and picks from its list by typing.
    #[track_caller]
    /// Scrolls a page until this is on the screen, and returns its middle.
    pub fn reveal_card(&mut self, label: &str) -> Pos2 {
        let screen = self.harness.ctx.content_rect();
        self.hover(screen.center());
        let delta = Vec2::new(0.0, screen.center().y - self.at(label).y);
        self.send(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta,
            modifiers: Modifiers::NONE,
            phase: egui::TouchPhase::Move,
        });
        self.wait(1.0);
        self.at(label)
    }

    pub fn pick(&mut self, blank: &str, phrase: &str) {
        self.click(blank);
        self.type_text(phrase);
        self.click(&format!("Pick {phrase}"));
    }

    #[track_caller]
    pub fn select(&mut self, node: &str) {
        self.click_at(self.title(node));
    }

    pub fn hold(&mut self, from: Pos2, to: Pos2) {
        self.hover(from);
        self.button(from, PointerButton::Primary, true);
        (1..=6).for_each(|step| self.send(Event::PointerMoved(from.lerp(to, step as f32 / 6.0))));
        self.frames(2);
    }

    pub fn let_go(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, false);
        self.end_gesture();
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.hold(from, to);
        self.let_go(to);
    }

    #[track_caller]
    pub fn wire(&mut self, from: &str, to: &str, port: &str) {
        self.drag(self.pin(from, "output"), self.pin(to, port));
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.end_gesture();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.to_owned()));
        self.frames(2);
    }

    /// Clicks a field, and types over what is in it.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.type_text(text);
        self.key(Key::Enter);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Has the next file dialog pick this file.
    pub fn will_choose(&self, name: &str) {
        self.answers.0.borrow_mut().push_back(vec![self.path(name)]);
    }
}
