//! Every page, menu, popup and tooltip, at four sizes, in both themes and in other languages. None may have a flaw that
//! `legibility.rs` can see. With `SHEETS` set to a folder, they are also drawn there, to be looked at.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::rc::Rc;

use egui::accesskit::Action;
use egui::{ColorImage, Event, Key, Order, PointerButton, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use petworld::internal::app::Request;
use petworld::internal::files::{built_in, pupil_file};
use petworld::internal::language::Language;
use petworld::internal::world::Base;

use super::driver::*;
use super::interpreter::Interpreter;
use super::raster;
use crate::languages::{made_up, pairs_in, text_of};
use crate::lessons::{lesson, pupil};
use crate::support::*;

const PER_SHEET: usize = 12;

struct Survey {
    size: Vec2,
    is_dark: bool,
    interpreter: Option<Rc<Interpreter>>,
    folder: Option<PathBuf>,
    pictures: Vec<ColorImage>,
    count: usize,
    pointed_at: BTreeSet<String>,
    flaws: BTreeSet<String>,
}

impl Survey {
    fn dress(&self, mut window: Window) -> Window {
        window.interpreter.clone_from(&self.interpreter);
        if self.is_dark {
            window.chord(CTRL_SHIFT, Key::L);
        }
        window
    }

    fn window(&self, brain: &str, base: Base) -> Window {
        let mut window =
            self.dress(Window::in_world(shipped(brain), built_in::world(base).unwrap(), self.size));
        window.clicks(["No thanks", "Pause"]);
        window
    }

    fn see(&mut self, window: &mut Window, name: &str) {
        window.frames(2);
        self.count += 1;
        let flaws = window.flaws();
        self.flaws.extend(flaws.iter().map(|flaw| format!("{name}: {flaw}")));
        if Language::current().code() == made_up::CODE {
            self.flaws
                .extend(english_on(window).into_iter().map(|words| format!("{words:?} is still in English")));
        }
        if let Some(folder) = self.folder.as_ref().filter(|_| Self::is_drawn(name, &flaws)) {
            let name = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
            self.pictures.push(window.picture());
            raster::save(
                self.pictures.last().unwrap(),
                &folder.join(format!("{:03}-{name}.png", self.count)),
            );
        }
    }

    /// Drawing is slow, so `ONLY` may list the screens that are wanted. One with a flaw is always drawn.
    fn is_drawn(name: &str, flaws: &[String]) -> bool {
        !flaws.is_empty()
            || std::env::var("ONLY").ok().is_none_or(|only| only.split(',').any(|it| it == name))
    }

    /// Clicks each of these in turn, and looks after each.
    #[track_caller]
    fn follow(&mut self, window: &mut Window, labels: &[&str]) {
        for label in labels {
            window.click(label);
            self.see(window, label);
        }
    }

    /// Follows each path, and puts away what it opened.
    #[track_caller]
    fn popups(&mut self, window: &mut Window, paths: &[&[&str]]) {
        for path in paths {
            let (last, way) = path.split_last().unwrap();
            way.iter().for_each(|label| window.click(label));
            self.follow(window, &[last]);
            window.key(Key::Escape);
        }
    }

    fn toggled(&mut self, window: &mut Window, name: &str, modifiers: egui::Modifiers, key: Key) {
        window.chord(modifiers, key);
        self.see(window, name);
        self.tooltips(window);
        window.chord(modifiers, key);
    }

    /// Points at every control that has not been pointed at yet.
    fn tooltips(&mut self, window: &mut Window) {
        let controls = window.harness.query_all_by(|node| node.data().supports_action(Action::Click));
        let labels: Vec<String> = controls.filter_map(|node| node.accesskit_node().label()).collect();
        for label in labels {
            // Controls that differ only in a number or a name have the same tooltip.
            let kind: String =
                label.rsplit(", ").next().unwrap().chars().filter(|it| !it.is_numeric()).collect();
            if !window.labels().contains(&label) || !self.pointed_at.insert(kind) {
                continue;
            }
            window.send(Event::PointerMoved(window.at(&label)));
            window.wait(1.25);
            let layers = window.harness.ctx.memory(|memory| memory.areas().visible_layer_ids());
            if layers.iter().any(|layer| layer.order == Order::Tooltip) {
                self.see(window, &format!("tip of {label}"));
            }
        }
        window.send(Event::PointerGone);
    }

    fn first_start(&mut self) {
        let window = &mut self.dress(Window::in_world(shipped("forager"), meadow(), self.size));
        self.see(window, "first start");
        self.follow(window, &["Show me", "Palette: Start", "Add See", "Stop"]);
        window.chord(CTRL, Key::N);
        self.see(window, "new pet");
        self.follow(window, &["Add a rule", "Rules node 1, when 1", "Pick a pet is within 4 squares"]);
        self.follow(window, &["Rules node 1, then 1", "Pick run away", "Pet", "Put the toy down"]);
        self.follow(window, &["Rock", "Move", "Erase", "Put the toy down"]);
        self.popups(window, &[&["Add New expert"]]);
        self.follow(window, &["Look inside"]);
        self.popups(window, &[&["Its words"], &["1 use"], &["1 use", "Mood while in charge "]]);
    }

    fn editor(&mut self) {
        let window = &mut self.window("forager", Base::Meadow);
        self.see(window, "forager");
        self.tooltips(window);
        self.popups(
            window,
            &[&["File"], &["Edit"], &["View"], &["Help"], &["Edit", "Experts "], &["View", "Time "]],
        );
        self.popups(window, &[&["File", "Export "], &["File", "World "], &["File", "Example brains "]]);
        for section in ["Find", "Start", "Sense", "Do", "Decide", "Rank", "Memory", "Experts"] {
            self.popups(window, &[&[&format!("Palette: {section}")]]);
        }
        self.popups(window, &[&["Feel node 1, what"], &["Rules node 11, row 1"], &["Rules node 11, then 3"]]);
        self.popups(
            window,
            &[
                &["World"],
                &["Choose a colour"],
                &["More about this pet"],
                &["1× speed"],
                &["Share"],
                &["Language"],
            ],
        );
        for (name, at) in
            [("node's menu", window.title("Flee node 4")), ("canvas's menu", window.empty_space())]
        {
            window.click_with(at, PointerButton::Secondary, 1);
            self.see(window, name);
            window.key(Key::Escape);
        }
        window.select("Flee node 4");
        self.popups(window, &[&["More for the selection"], &["Name it"]]);
        window.key(Key::Escape);
        for (name, key) in [("find", Key::F), ("open a link", Key::K)] {
            window.chord(if key == Key::K { CTRL_SHIFT } else { CTRL }, key);
            self.see(window, name);
            window.key(Key::Escape);
        }
        self.follow(window, &["Why?", "Why didn't you eat?", "Close my reasons"]);
        self.follow(window, &["See node 8 gives ", "Feel node 1 gives ", "Dials", "More"]);
        self.tooltips(window);
        self.popups(window, &[&["More for Bravery"], &["Luck"], &["Other tries"], &["Markers"]]);
        window.clicks(["Close See ", "Close Feel ", "Dials", "Test it"]);
        window.wait_for("Show me one that");
        self.see(window, "report card");
    }

    fn panels(&mut self) {
        let window = &mut self.window("classic", Base::Wilds);
        self.see(window, "classic");
        for (name, key) in [
            ("map", Key::Num1),
            ("whole map", Key::M),
            ("problems", Key::Num4),
            ("rules of the world", Key::Num7),
            ("who lives here", Key::Num8),
            ("memory", Key::Num9),
            ("sentences", Key::E),
        ] {
            self.toggled(window, name, CTRL, key);
        }
        self.toggled(window, "help", egui::Modifiers::NONE, Key::F1);
        self.toggled(window, "big world", egui::Modifiers::NONE, Key::W);
        window.click("Sentences");
        self.popups(window, &[&["Line 1: "], &["Add a line"]]);
        window.clicks(["Wires", "More about this pet"]);
        self.follow(window, &["Keep this pet in a window"]);
        let window = &mut self.window("idle", Base::Meadow);
        window.request(Request::Seek(0));
        window.run_to(250);
        self.see(window, "starved");
        window.chord(CTRL_SHIFT, Key::M);
        window.wait_for("the starting brain");
        self.see(window, "making a lesson");
    }

    fn life(&mut self) {
        let window = &mut self.window("rabbit", Base::Woods);
        window.run_to(60);
        self.see(window, "woods");
        self.follow(window, &["Dials", "Let babies differ in Wariness"]);
        window.run_to(130);
        self.tooltips(window);
        self.popups(
            window,
            &[&["Parent"], &["Its children: "], &["Rules node 9, then 3"], &["Palette: Start"]],
        );
        window.chord(CTRL, Key::Num7);
        self.follow(window, &["Trees", "Grass", "Hunting", "Births", "Scent", "Close Rules of the world"]);
        window.chord(CTRL, Key::Num8);
        self.popups(window, &[&["What Fox eats"], &["Add a species"]]);
        window.click("Close Who lives here");
        for project in built_in::projects_to_explore().unwrap() {
            self.follow(window, &["Explore"]);
            let card = window.reveal_card(&format!("Explore {}: ", project.world.name));
            window.click_at(card);
            window.click("Pause");
            window.run_to(120);
            self.see(window, &project.world.name);
        }
        self.tooltips(window);
        self.follow(window, &["Brain", "Draw", "Box"]);
        self.popups(window, &[&["World"], &["Palette: Signal"], &["Choose a colour"]]);
    }

    fn graphs(&mut self) {
        let window = &mut self.window("forager", Base::Wilds);
        window.run_to(90);
        self.follow(window, &["Graph", "Living pets", "Graph hunger"]);
        self.popups(window, &[&["Just "], &["More for the graph of Hunger"]]);
        window.click("More for the graph of Hunger");
        self.follow(window, &["Histogram, and colour the pets"]);
        self.tooltips(window);
        self.follow(window, &["Hide graphs", "Wander node 10 gives ", "Table"]);
        window.click("Close Wander ");
        window.pick("Rules node 11, then 3", "rest");
        window.request(Request::CompareWith("Yesterday".into(), shipped("forager").into()));
        self.see(window, "side by side");
    }

    fn my_pets(&mut self) {
        let window = &mut self.window("forager", Base::Meadow);
        window.fill("Pet's name", "Captain Noodle of the Far Meadow");
        self.follow(window, &["My pets"]);
        self.tooltips(window);
        let more = "More for Captain Noodle of the Far Meadow";
        self.popups(window, &[&[more], &["Add your name"], &["Someone else"]]);
        window.clicks([more, "Make a copy", more, "Put in the bin"]);
        self.follow(window, &["Examples", "Bin (1)", "Empty the bin…"]);
        window.key(Key::Escape);
        window.sign("Alexandra-Konstantina");
        self.popups(window, &[&["Share", "Hand in by link"]]);
        window.chord(CTRL, Key::H);
        self.see(window, "earlier versions");
    }

    fn lessons(&mut self) {
        let window = &mut self.window("forager", Base::Meadow);
        self.follow(window, &["Lessons"]);
        self.tooltips(window);
        self.follow(window, &["Lesson 1: ", "No, it walks straight on", "Give me a hint", "Check my brain"]);
        window.wait_for("Not yet.");
        self.see(window, "not yet");
        self.tooltips(window);
        window.finish_walking();
        self.see(window, "well done");
        self.follow(window, &["Put it on", "All lessons"]);
        let (eat, paths) = (lesson("eat"), [1, 2, 3].map(|number| window.path(&format!("{number}.ron"))));
        for (number, path) in (1..).zip(&paths) {
            std::fs::write(path, pupil_file::write(&pupil(number, "Alex", &eat, &eat.brain))).unwrap();
        }
        window.answers.0.borrow_mut().push_back(paths.into());
        window.chord(CTRL_SHIFT, Key::Y);
        window.wait_for("Every goal has been checked again");
        self.see(window, "class");
    }

    fn lab(&mut self) {
        let window = &mut self.window("wanderer", Base::Garden);
        self.follow(window, &["Lab"]);
        self.popups(window, &[&["What to sweep"]]);
        window.fill("How many seeds", "2");
        window.click("Run the experiment");
        window.wait_for("2 seeds of");
        self.see(window, "experiment");
        self.tooltips(window);
        self.follow(window, &["Show the figures", "Alive", "Experts", "Endings", "Result"]);
        self.follow(window, &["Measure: ", "Nests finished (%)", "Time until", "At the end"]);
        window.fill("Ticks in each run", "100");
        window.clicks(["Measure: ", "Meals for each pet", "What to sweep", "Dial: Hungry from"]);
        window.fill("How many values", "11");
        window.click("Run the experiment");
        window.wait_for("2 seeds of 100");
        self.follow(window, &["Alive", "Experts", "Result", "What to sweep too", "Rule: Sight"]);
        window.click("Run the experiment");
        window.wait_for("Heat map");
        window.wait_for("2 seeds of 100");
        self.see(window, "heat map");
        self.follow(window, &["Tournament"]);
        window.fill("How many seeds", "1");
        window.click("Start the tournament");
        window.wait_for("The matches of");
        self.see(window, "league");
        self.follow(window, &["Evolve", "Breed", "Breed a litter"]);
    }
}

/// What is drawn or spoken with plain letters in it, other than names that are the same in every language.
fn english_on(window: &Window) -> Vec<String> {
    const KEPT: [&str; 6] = [
        "Petworld",
        "Captain Noodle of the Far Meadow",
        "Alexandra-Konstantina",
        "Alex",
        "Yesterday",
        "rest",
    ];
    let is_english = |text: &String| {
        let left = KEPT.iter().fold(text.clone(), |text, name| text.replace(name, ""));
        let is_word = |word: &str| {
            let is_hash = word.len() == 16 && word.chars().all(|it| it.is_ascii_hexdigit());
            !is_hash
                && word.matches(|it: char| it.is_ascii_alphabetic()).count() > 1
                && word.contains(|it: char| it.is_ascii_lowercase())
        };
        !text.contains("#pw") && left.split(|letter: char| !letter.is_ascii_alphanumeric()).any(is_word)
    };
    let names: Vec<&str> = Language::all().map(Language::name).collect();
    window
        .drawn_texts()
        .into_iter()
        .chain(window.labels())
        .filter(|it| !names.contains(&it.as_str()))
        .filter(is_english)
        .collect()
}

fn survey(size: Vec2, is_dark: bool, code: &str) {
    let (language, catalogue) = match code {
        "en" => (Language::ENGLISH, None),
        made_up::CODE => (*made_up::LANGUAGE, Some(made_up::TEXT.clone())),
        _ => Language::for_tag(code).map(|language| (language, Some(text_of(language)))).unwrap(),
    };
    language.speak();
    let name = format!("{}x{}-{}-{code}", size.x, size.y, if is_dark { "dark" } else { "light" });
    let sheets = std::env::var_os("SHEETS").map(PathBuf::from);
    let mut survey = Survey {
        size,
        is_dark,
        interpreter: catalogue.map(|text| Rc::new(Interpreter::new(pairs_in(&text)))),
        folder: sheets.as_ref().map(|sheets| sheets.join(&name)),
        pictures: Vec::new(),
        count: 0,
        pointed_at: BTreeSet::new(),
        flaws: BTreeSet::new(),
    };
    for part in [
        Survey::first_start,
        Survey::editor,
        Survey::panels,
        Survey::graphs,
        Survey::life,
        Survey::my_pets,
        Survey::lessons,
        Survey::lab,
    ] {
        // A part that loses its way is one more flaw, and the rest are still looked at.
        if catch_unwind(AssertUnwindSafe(|| part(&mut survey))).is_err() {
            survey.flaws.insert(format!("the survey stopped after screen {}", survey.count));
        }
    }
    for (index, pictures) in survey.pictures.chunks(PER_SHEET).enumerate() {
        let path = sheets.as_ref().unwrap().join(format!("{name}-{:02}.png", index + 1));
        raster::save(&raster::contact_sheet(pictures, 3), &path);
    }
    assert!(survey.flaws.is_empty(), "{:#?}", survey.flaws);
    assert!(survey.count > 120, "only {} screens were seen", survey.count);
}

macro_rules! surveys {
    ($($name:ident: $width:literal by $height:literal, $is_dark:literal, $code:expr;)*) => {$(
        #[test]
        fn $name() {
            survey(vec2($width, $height), $is_dark, $code);
        }
    )*};
}

surveys! {
    laptop_light: 1366.0 by 650.0, false, "en";
    laptop_dark: 1366.0 by 650.0, true, "en";
    narrow_light: 1024.0 by 768.0, false, "en";
    narrow_dark: 1024.0 by 768.0, true, "en";
    large_light: 1920.0 by 1080.0, false, "en";
    large_dark: 1920.0 by 1080.0, true, "en";
    upright: 768.0 by 1024.0, false, "en";
    german: 1366.0 by 650.0, false, "de";
    spanish: 1366.0 by 650.0, false, "es";
    made_up_language: 1366.0 by 650.0, false, made_up::CODE;
}
