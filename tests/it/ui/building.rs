//! Building an idea from phrases, with no lesson to follow.

use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use petworld::internal::app::{Part, Request};
use petworld::internal::brain::{Edit, NodeId, Setting};
use petworld::internal::files;
use petworld::internal::workspace::ProjectEdit;
use petworld::internal::world::{PetId, Square, Tweak};

use super::driver::*;
use crate::support::*;

fn new_pet() -> Window {
    let mut window = Window::in_world(shipped("forager"), meadow(), vec2(1366.0, 650.0));
    window.click("No thanks");
    window.chord(CTRL, Key::N);
    window
}

impl Window {
    /// What a blank says.
    fn blank(&self, label: &str) -> String {
        self.harness.get_by_label(label).accesskit_node().value().unwrap()
    }

    fn rules(&self, node: u32) -> Vec<String> {
        let rule = |row: u32| {
            let [when, then] =
                ["when", "then"].map(|port| self.blank(&format!("Rules node {node}, {port} {row}")));
            format!("{when}: {then}")
        };
        self.brain().node(NodeId(node)).unwrap().shown_rows().into_iter().map(rule).collect()
    }

    fn offered(&self) -> Vec<String> {
        self.labels().iter().filter_map(|label| Some(label.strip_prefix("Pick ")?.to_owned())).collect()
    }

    fn setting(&self, node: u32, port: &str) -> Option<Setting> {
        self.brain().node(NodeId(node)).unwrap().ports.get(port).cloned()
    }

    fn voice(&self) -> String {
        self.session().explainer().unwrap().voice().to_string()
    }
}

#[test]
fn nine_clicks_make_a_pet_that_runs_from_another_and_otherwise_eats_from_the_fullest_tree() {
    let mut window = new_pet();
    window.clicks([
        "Add a rule",
        "Rules node 1, when 1",
        "Pick a pet is within 4 squares",
        "Rules node 1, then 1",
        "Pick run away",
        "Rules node 1, then 2",
        "Pick eat from the fullest tree",
        "Pet",
    ]);
    window.click_at(window.at("The world"));
    assert_eq!(window.rules(1), ["a pet is within 4 squares: run away", "always: eat from the fullest tree"]);
    assert_eq!(window.session().world().bodies().len(), 2);
    let mut said = String::new();
    for _ in 0..200 {
        window.run_to(window.tick() + 1);
        said += &window.voice();
    }
    assert!(
        said.contains("A pet is within 4 squares, so I'm running away") && said.contains("eating"),
        "{said}"
    );
    assert_eq!(window.canvas().zoom(), 1.0);
}

#[test]
fn every_phrase_is_built_tidily_in_one_step_and_sentences_offers_the_same() {
    let mut window = new_pet();
    window.click("Add a rule");
    let before = window.brain().clone();
    for port in ["when 1", "then 1"] {
        let blank = format!("Rules node 1, {port}");
        window.click(&blank);
        let mut lines = window.offered();
        lines.retain(|line| !["always", "never"].contains(&line.as_str()));
        assert!((14..=16).contains(&lines.len()), "{lines:?}");
        let (families, mut phrases): (Vec<String>, Vec<String>) =
            lines.iter().cloned().partition(|line| line.ends_with('…'));
        for family in families {
            window.click(&format!("Pick {family}"));
            phrases.extend(window.offered().into_iter().filter(|line| line != "back"));
            window.click("Pick back");
        }
        window.key(Key::Escape);
        assert!(phrases.len() >= 30, "{phrases:?}");
        for phrase in &phrases {
            window.pick(&blank, phrase);
            assert_eq!(&window.blank(&blank), phrase);
            assert_eq!(window.session().program().problems(), [], "{phrase}");
            let parts: Vec<egui::Rect> = window.canvas().parts_on_screen().map(|(_, rect)| rect).collect();
            for part in &parts {
                assert!(window.canvas().viewport().contains_rect(*part), "{phrase}");
                assert_eq!(parts.iter().filter(|other| other.intersects(*part)).count(), 1, "{phrase}");
            }
            window.click("Undo");
            assert!(window.brain().is_same_as(&before), "{phrase}");
        }
        window.clicks(["Sentences", &format!("Line 1, rule 1, {port}: ")]);
        assert_eq!(window.offered()[..lines.len()], lines);
        window.key(Key::Escape);
        window.click("Wires");
    }
}

#[test]
fn a_phrases_number_is_set_in_its_rule() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, when 1", "a pet is within 4 squares");
    window.fill("Rules node 1, squares", "7");
    assert_eq!(window.blank("Rules node 1, when 1"), "a pet is within 7 squares");
    window.fill("Rules node 1, squares", "1");
    assert_eq!(window.blank("Rules node 1, when 1"), "a pet is within 1 square");
}

#[test]
fn a_childs_words_find_what_they_mean() {
    let mut window = new_pet();
    window.click("Add a rule");
    for (port, typed, meant) in [
        ("when 1", "close", "a pet is within 4 squares"),
        ("when 1", "im hungery", "I'm hungry"),
        ("when 1", "sometimes", "I'm lucky, 20 times in 100"),
        ("when 1", "I reach a rock", "I touch a rock"),
        ("when 1", "after ten seconds", "10 seconds have gone by"),
        ("when 1", "pet within 7", "a pet is within 7 squares"),
        ("then 1", "hide behind a tree", "hide behind a tree"),
        ("then 1", "I'm hurt", "I'm hurt"),
        ("then 1", "most food", "eat from the fullest tree"),
        ("then 1", "runing from others", "run away"),
        ("when 1", "a pet comes near my tree", "a pet is within 4 squares of my tree"),
        ("then 1", "sleep next to the tree", "go and sit by a tree"),
        ("then 1", "sleep", "rest"),
        ("then 1", "wait", "rest"),
        ("then 1", "run home", "go home and stay there"),
        ("then 1", "eat", "eat from the fullest tree"),
    ] {
        window.click(&format!("Rules node 1, {port}"));
        window.type_text(typed);
        assert_eq!(window.offered()[0], meant, "{typed}");
        window.key(Key::Escape);
    }
    window.click("Palette: Find");
    window.type_text("close");
    assert!(window.shows("Add Filter"));
}

#[test]
fn the_learners_own_expert_is_offered_in_its_own_words() {
    let mut window = Window::paused("Dance; rules | Dance: turn");
    window.clicks(["Dance node 1, look inside", "Its words"]);
    window.fill("Like: do a dance", "do a jig");
    window.fill("Like: I'm dancing", "I'm jigging");
    window.key(Key::Escape);
    window.click("Back to Brain");
    window.pick("Rules node 2, then 1", "do a jig");
    assert!(window.voice().contains("I'm jigging"), "{}", window.voice());
}

#[test]
fn a_new_rule_goes_above_the_catch_all_and_rules_are_dragged_into_order() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, when 1", "I'm hungry");
    window.pick("Rules node 1, then 1", "go and eat");
    window.pick("Rules node 1, then 2", "wander about");
    window.click("Rules node 1, add a row");
    window.pick("Rules node 1, when 2", "I'm hurt");
    window.pick("Rules node 1, then 2", "go home and stay there");
    assert_eq!(
        window.rules(1),
        ["I'm hungry: go and eat", "I'm hurt: go home and stay there", "always: wander about"]
    );
    let node = window.rect("Rules node 1");
    window.drag(window.at("Rules node 1, then 2"), window.at("Rules node 1, when 1"));
    assert_eq!(
        window.rules(1),
        ["I'm hurt: go home and stay there", "I'm hungry: go and eat", "always: wander about"]
    );
    assert_eq!(window.rect("Rules node 1"), node);
}

#[test]
fn a_rule_that_keeps_losing_says_to_which() {
    let mut window =
        Window::paused("moves; turn; clock; compare value=@3 than=0; rules then1=@1 when2=@4 then2=@2");
    window.run_to(60);
    assert!(window.shows("Rule 2 keeps losing to rule 1"), "{:?}", window.labels());
}

#[test]
fn a_rule_under_turn_can_win_on_the_plains_alone() {
    for (world, is_hopeless) in [(map(">..T"), true), (plains(">..T"), false)] {
        let window =
            Window::in_world(brain("turn; see; step things=@2; rules then1=@1 then2=@3"), world, LAPTOP);
        assert_eq!(window.shows("Rule 2 can never win"), is_hopeless);
    }
}

#[test]
fn things_into_a_yes_or_no_get_their_reduce_in_one_step() {
    let mut window = Window::paused("see; rest; rules then1=@2");
    window.wire("See node 1", "Rules node 3", "when 1");
    assert_eq!((window.source(3, "when 1"), window.source(4, "ranking")), (Some(4), Some(1)));
    assert_eq!(window.blank("Rules node 3, when 1"), "there are trees I see");
    window.click("Undo");
    assert_eq!(window.expert().nodes.len(), 3);
}

#[test]
fn a_wire_dropped_anywhere_on_a_bare_filter_goes_to_its_main_pin() {
    let mut window = Window::paused("see; filter; rest");
    assert_eq!(window.blank("Filter node 2, ranking"), "choose…");
    let filter = window.rect("Filter node 2");
    window.drag(window.pin("See node 1", "output"), filter.left_center() + vec2(0.0, 14.0));
    assert_eq!((window.source(2, "ranking"), window.source(2, "to")), (Some(1), None));
}

#[test]
fn weighting_by_meals_prefers_the_most() {
    let mut window = Window::paused("see; weight ranking=@1");
    window.clicks(["Weight node 2, by", "meals"]);
    assert_eq!(window.setting(2, "best"), Some(Setting::word("highest")));
}

#[test]
fn a_name_is_used_by_the_rule_and_by_the_pet() {
    let mut window =
        Window::paused("clock; compare value=@1 is=below than=500; turn; rules when1=@2 then1=@3");
    window.select("Compare node 2");
    window.click("Name it");
    window.type_text("it is early");
    window.key(Key::Enter);
    assert_eq!(window.blank("Rules node 4, when 1"), "it is early");
    assert_eq!(window.voice(), "It is early, so I'm turning right.");
}

#[test]
fn a_new_experts_name_is_typed_straight_away_and_a_refused_one_can_be_typed_over() {
    let mut window = Window::paused("Spin | Spin: turn");
    let tick = window.tick();
    window.click("Add New expert");
    window.type_text("Spin");
    window.key(Key::Enter);
    window.chord(CTRL, Key::A);
    [Key::R, Key::M].into_iter().for_each(|key| window.key(key));
    window.type_text("Run away");
    window.key(Key::Enter);
    assert_eq!(Vec::from_iter(window.brain().experts.keys()), ["Brain", "Spin", "Run away"]);
    assert!(window.tick() == tick && window.expert().nodes.values().all(|node| !node.is_off));
}

#[test]
fn a_number_takes_a_comma_refuses_a_word_aloud_and_is_left_alone_by_escape() {
    let mut window = Window::paused("turn");
    window.fill("Turn node 1, degrees", "2,5");
    assert_eq!(window.setting(1, "degrees"), Some(Setting::Number(2.5)));
    window.fill("Turn node 1, degrees", "abc");
    assert!(window.shows("This needs a number"));
    window.click("Turn node 1, degrees");
    window.type_text("77");
    window.key(Key::Escape);
    assert_eq!(window.setting(1, "degrees"), Some(Setting::Number(2.5)));
}

#[test]
fn a_click_after_select_all_selects_just_that_node() {
    let mut window = Window::paused("see; step things=@1");
    window.chord(CTRL, Key::A);
    window.select("See node 1");
    assert_eq!(window.canvas().selection(), &[Part::Node(NodeId(1))].into());
}

#[test]
fn tidy_keeps_unwired_nodes_readable_and_shows_the_wire_that_closes_a_loop() {
    let mut window = Window::paused(&["turn"; 10].join("; "));
    window.key(Key::T);
    assert_eq!(window.canvas().zoom(), 1.0);
    let mut window = Window::paused("history value=@2; maths a=@1; turn degrees=@2");
    window.key(Key::T);
    let lowest = window.canvas().parts_on_screen().map(|(_, rect)| rect.bottom()).fold(0.0, f32::max);
    assert!(window.canvas().values_on_screen().any(|(_, tag)| tag.center().y > lowest));
}

#[test]
fn a_line_that_is_inserted_in_sentences_lands_between_its_wires() {
    let mut window = Window::paused("see; step things=@1");
    window.key(Key::T);
    window.clicks(["Sentences", "Line 1: ", "Pick Add a line after this"]);
    window.type_text("filter");
    window.key(Key::Enter);
    window.click("Wires");
    let [see, filter, step] = ["See node 1", "Filter node 3", "Step node 2"].map(|label| window.rect(label));
    assert!(see.left() < filter.left() && filter.left() < step.right(), "{see} {filter} {step}");
    assert!(filter.distance_to_pos(step.center()) < 260.0, "{filter} {step}");
}

#[test]
fn ready_made_experts_leave_nothing_behind_and_never_shift_the_palette() {
    let mut window = Window::paused("rest");
    let place = window.reveal("Add Follow");
    window.clicks(["Add Build nest", "Add Go and eat"]);
    assert_eq!(window.reveal("Add Follow"), place);
    assert!(!window.shows("Add Nest gaps") && window.brain().experts.len() > 8);
    window.key(Key::Escape);
    window.chord(CTRL, Key::A);
    window.key(Key::Delete);
    assert_eq!(window.brain().experts.len(), 1);
}

#[test]
fn undo_brings_back_what_a_deleted_node_remembered() {
    let mut window = Window::paused("streak when=yes; rest");
    window.run_to(9);
    let before = wire(window.session().workspace.now(), "1");
    window.select("Streak node 1");
    window.key(Key::Delete);
    window.click("Undo");
    assert_eq!((wire(window.session().workspace.now(), "1"), before.as_str()), ("10".to_owned(), "10"));
}

#[test]
fn what_a_manager_learnt_moves_with_its_row() {
    let mut window = Window::paused("feel; turn; rest; manager reward=@1 ticks=3 option1=@2 option2=@3");
    window.run_to(30);
    let earnings = |window: &Window| {
        let memories = window.session().workspace.now().mind(PetId(0)).unwrap().memories();
        let petworld::internal::nodes::Memory::Managing(management) = &memories[0] else { panic!() };
        management.records.iter().map(|record| record.earns.unwrap()).collect::<Vec<f64>>()
    };
    let before = earnings(&window);
    let edit = Edit::MoveRow(NodeId(4), 1, 2);
    window.request(Request::Edit(ProjectEdit::Brain { expert: "Brain".to_owned(), edit }));
    assert_ne!(before[0], before[1]);
    assert_eq!(earnings(&window), [before[1], before[0]]);
}

#[test]
fn one_idea_is_offered_at_a_time_and_one_that_is_turned_down_stays_away() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, then 1", "wander about");
    let ideas = |window: &Window| -> Vec<String> {
        window.labels().into_iter().filter(|label| label.starts_with("Try next")).collect()
    };
    assert_eq!(ideas(&window), ["Try next: give your pet a rule that says \"go and eat\"."]);
    window.click("No more of this idea");
    assert_eq!(ideas(&window.start_again()), ideas(&window));
    assert!(ideas(&window)[0].contains("I'm hungry"));
}

#[test]
fn names_and_wording_survive_a_file() {
    let forager = shipped("forager");
    let text = files::BrainFile::from(forager.clone()).formatted();
    assert!(text.contains(r#"7: "I'm hungry""#) && text.contains(r#"voice: "I'm wandering about""#));
    assert!(files::read_brain("copy", &text).unwrap().brain.is_same_as(&forager));
}

#[test]
fn a_filled_blank_grows_an_and_a_not_or_a_next_in_one_step() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, when 1", "I'm hungry");
    window.pick("Rules node 1, then 1", "go home and stay there");
    window.clicks(["Rules node 1, when 1", "Pick not: I'm hungry"]);
    assert_eq!(window.blank("Rules node 1, when 1"), "I'm not hungry");
    window.click("Undo");
    window.clicks(["Rules node 1, when 1", "Pick I'm hungry, and…"]);
    assert_eq!(window.blank("Rules node 1, when 1"), "I'm hungry and …");
    let logic = window.source(1, "when 1").unwrap();
    window.pick(&format!("Logic node {logic}, b"), "I'm alone");
    window.clicks(["Rules node 1, then 1", "Pick go home and stay there, and next…"]);
    let sequence = window.source(1, "then 1").unwrap();
    window.pick(&format!("Sequence node {sequence}, do 2"), "rest");
    assert_eq!(window.blank("Rules node 1, when 1"), "I'm hungry and I'm alone");
    assert_eq!(window.blank(&format!("Sequence node {sequence}, do 1")), "go home and stay there");
    assert!(window.session().program().problems().is_empty());
}

#[test]
fn always_shows_at_once_and_no_list_covers_its_blank() {
    let mut window = new_pet();
    window.clicks(["Add a rule", "Rules node 1, when 2", "Pick always", "Rules node 1, then 2"]);
    assert_eq!(window.rules(1), ["choose…: choose…", "always: choose…"]);
    assert!(!window.rect("Pick go and eat").intersects(window.rect("Rules node 1, then 2")));
    window.clicks(["Pick go and eat", "Rules node 1, add a row"]);
    assert_eq!(window.rules(1)[1..], ["choose…: choose…", "always: go and eat"]);
}

#[test]
fn an_opposite_is_found_by_a_childs_words_and_built_in_one_step() {
    let mut window = new_pet();
    window.clicks(["Add a rule", "Rules node 1, when 1"]);
    window.type_text("I see nobody");
    window.key(Key::Enter);
    assert_eq!(window.blank("Rules node 1, when 1"), "I can't see a pet");
    window.click("Undo");
    assert_eq!(window.expert().nodes.len(), 1);
}

#[test]
fn a_pet_goes_back_to_the_tree_by_its_home_from_beside_another() {
    let mut window = Window::in_world(brain("rules"), map(">.T..........T .............."), LAPTOP);
    window.pick("Rules node 1, then 1", "go back to my own tree");
    window.key(Key::Period);
    window.request(Request::Tweak(Tweak::MovePet(PetId(0), Square::new(12, 0).centre())));
    window.run_to(window.tick() + 20);
    assert!(window.session().body().unwrap().at.distance(Square::new(2, 0).centre()) < 1.6);
}

#[test]
fn a_whole_brain_with_nothing_to_do_yet_offers_to_start() {
    let mut window = new_pet();
    window.click("Add a rule");
    assert!(window.shows("Waiting for a brain"));
    window.pick("Rules node 1, then 1", "run away");
    assert!(!window.shows("Waiting for a brain"));
    window.click("Pet");
    window.click_at(window.at("The world"));
    assert_eq!(window.tick(), 0);
    window.click("Start the world");
    assert!(window.tick() > 0);
}

#[test]
fn a_pet_that_starved_is_asked_why_it_did_not_eat() {
    let mut window = Window::in_world(brain("rest"), map(">.T"), LAPTOP);
    window.run_to(250);
    window.frames(2);
    window.click("Why?");
    assert!(window.shows("Nothing in my brain tells me to eat."), "{:?}", window.labels());
}

#[test]
fn a_change_inside_a_phrase_points_to_its_words() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, when 1", "I see a tree");
    window.click(&format!("See a tree? node {}, look inside", window.source(1, "when 1").unwrap()));
    let see = *window.expert().nodes.keys().next().unwrap();
    window.clicks([&format!("See node {see}, what"), "rocks"]);
    assert!(window.shows("Click \"Its words\""));
}

#[test]
fn a_search_that_finds_nothing_shows_what_there_is_and_enter_takes_none_of_it() {
    let mut window = new_pet();
    window.clicks(["Add a rule", "Rules node 1, then 1"]);
    let all = window.offered();
    window.type_text("xylophone");
    window.key(Key::Enter);
    assert!(window.shows("Pets do not know that one") && window.offered() == all);
}

#[test]
fn a_click_on_a_dials_number_opens_the_dials() {
    let mut window = Window::with(shipped("forager"));
    window.click("Dial node 6 gives 30");
    assert!(window.shows("Value of Hungry from") && !window.shows("Pause at"));
}

#[test]
fn a_rule_is_made_to_last_as_long_as_was_typed_from_either_of_its_blanks() {
    for blank in ["Rules node 4, when 1", "Rules node 4, then 1"] {
        let outline = "clock; compare value=@1 is=equal than=10; turn; rules when1=@2 then1=@3";
        let mut window = Window::paused(outline);
        window.click(blank);
        window.type_text("for 4 seconds");
        window.key(Key::Enter);
        assert!(window.blank("Rules node 4, when 1").ends_with("(do it for 4 seconds)"));
        let is_turning = |tick: &u64| {
            window.run_to(*tick);
            wire(window.session().workspace.now(), "4") != "nothing"
        };
        assert_eq!(Vec::from_iter((9..50).filter(is_turning)), Vec::from_iter(10..=30));
    }
}

#[test]
fn a_pet_visits_three_rocks_in_turn_and_then_goes_home() {
    let rows = ">...o....o....o....o ....................";
    let mut window = Window::in_world(brain("rules"), map(rows), LAPTOP);
    window.key(Key::Period);
    window.pick("Rules node 1, when 1", "a rock is within 3 squares");
    window.fill("Rules node 1, squares", "2");
    window.pick("Rules node 1, when 1", "…, 3 times or more");
    window.pick("Rules node 1, then 1", "go home and stay there");
    window.pick("Rules node 1, then 2", "visit a new rock each time");
    let across = |tick: u64| {
        window.run_to(tick);
        window.session().body().unwrap().at.x
    };
    let path: Vec<f64> = (2..120).map(across).collect();
    let furthest = path.iter().copied().fold(0.0, f64::max);
    assert!((12.0..14.5).contains(&furthest) && path[117] < 2.1, "{path:?}");
}

#[test]
fn a_pet_walks_right_round_a_rock() {
    let rows = "......... ......... ......... ......... >...o.... ......... ......... ......... .........";
    let mut window = Window::in_world(brain("rules"), map(rows), LAPTOP);
    window.key(Key::Period);
    window.click("Rules node 1, then 1");
    window.type_text("circle round a rock");
    window.key(Key::Enter);
    let mut corners = std::collections::BTreeSet::new();
    for tick in 8..24 {
        window.run_to(tick);
        let way = window.session().body().unwrap().at - Square::new(4, 4).centre();
        assert!((1.8..2.4).contains(&way.length()), "{way:?}");
        corners.insert((way.x > 0.0, way.y > 0.0));
    }
    assert_eq!(corners.len(), 4);
}

#[test]
fn a_pet_naps_at_every_second_rock_and_then_carries_on() {
    let mut window =
        Window::in_world(brain("rules"), map(">...o....o....o....o ...................."), LAPTOP);
    window.key(Key::Period);
    for (blank, typed) in [
        ("then 1", "nap"),
        ("when 1", "touch a rock"),
        ("when 1", "every 2 times"),
        ("then 1", "for 3 seconds"),
    ] {
        window.click(&format!("Rules node 1, {blank}"));
        window.type_text(typed);
        window.key(Key::Enter);
    }
    window.pick("Rules node 1, then 2", "visit a new rock each time");
    assert_eq!(window.rules(1)[0], "I touch a rock, every 2 times (do it for 3 seconds): rest");
    assert!(window.canvas().zoom() >= 0.8);
    window.fill("Rules node 1, times", "3");
    window.click("Undo");
    let is_napping = |tick: &u64| {
        window.run_to(*tick);
        window.voice().contains("having a rest")
    };
    assert_eq!((2..32).filter(is_napping).count(), 16);
    window.run_to(40);
    assert!(window.voice().contains("having a rest") && window.session().body().unwrap().at.x > 18.0);
}

#[test]
fn a_question_that_is_typed_in_a_then_goes_to_its_when() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, then 1", "I'm hurt");
    assert_eq!(window.rules(1)[0], "I'm hurt: choose…");
}

#[test]
fn a_search_says_when_it_matches_only_a_part() {
    let mut window = new_pet();
    window.clicks(["Add a rule", "Rules node 1, then 1"]);
    window.type_text("rock");
    assert!(!window.shows("These say a part"));
    window.type_text(" juggling");
    assert!(window.shows("These say a part"));
}

#[test]
fn restart_plays() {
    let mut window = Window::paused("turn");
    window.click("Restart");
    assert!(window.shows("Pause"));
}

#[test]
fn a_pet_that_lacks_company_or_rocks_or_gives_up_too_soon_says_what_to_do() {
    let shy = |rows: &str| {
        let mut window = Window::in_world(brain("rules"), map(rows), LAPTOP);
        window.click("No thanks");
        window.key(Key::Period);
        window.pick("Rules node 1, when 1", "a pet is within 4 squares");
        window.pick("Rules node 1, then 1", "hide behind a rock");
        window.pick("Rules node 1, then 2", "rest");
        window.wait(3.0);
        window
    };
    assert!(shy("o........>.").shows("but it is alone"));
    assert!(shy(".........>.<").shows("looks for rocks, but there are none"));
    let mut window = shy("o..........<< .............");
    assert!(!window.shows("stop too soon"));
    window.run_to(40);
    assert!(window.shows("Does a rule stop too soon?"));
}

#[test]
fn a_rule_that_is_made_to_last_leaves_the_other_rules_nodes_in_view() {
    let mut window = new_pet();
    window.click("Add a rule");
    window.pick("Rules node 1, when 1", "a pet is within 4 squares");
    window.pick("Rules node 1, then 1", "hide behind a rock");
    window.pick("Rules node 1, then 2", "explore");
    window.click_at(window.rect("Rules node 1, when 1").left_center() - vec2(20.0, 0.0));
    window.type_text("for 5 seconds");
    window.key(Key::Enter);
    let canvas = window.canvas();
    let hidden = canvas.parts_on_screen().filter(|(_, body)| !canvas.viewport().contains_rect(*body));
    assert!(window.rules(1)[0].contains("do it for 5 seconds") && hidden.count() <= 1);
}

#[test]
fn a_phrase_that_the_brain_already_has_is_wired_in_and_not_added() {
    let mut window = Window::with(shipped("forager"));
    window.pick("Rules node 11, then 3", "go and eat");
    assert_eq!(window.source(11, "then 3"), Some(9));
}
