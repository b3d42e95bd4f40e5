//! Worlds where pets come and go: making a hunter and its prey, following a family, and the Explore page.

use egui::{Key, vec2};
use petworld::internal::app::{OpenRequest, Request};
use petworld::internal::brain::Figure;
use petworld::internal::files::built_in;
use petworld::internal::sim::{Graph, GraphKind};
use petworld::internal::workspace::WorldEdit;
use petworld::internal::world::{Base, Body, Diet, Measure, Rule, SpeciesId};

use super::driver::*;
use crate::life::field_with;
use crate::support::*;

fn woods() -> Window {
    let mut window =
        Window::in_world(shipped("rabbit"), built_in::world(Base::Woods).unwrap(), vec2(1366.0, 650.0));
    window.clicks(["No thanks", "Pause"]);
    window
}

fn selected(window: &Window) -> Body {
    window.session().body().unwrap().clone()
}

fn graphs(window: &Window) -> Vec<Measure> {
    window.project().workbench.graphs.iter().map(|graph| graph.measure.clone()).collect()
}

#[test]
fn a_hunter_and_its_prey_are_made_from_new_and_a_trait_can_differ() {
    let mut window = woods();
    window.chord(CTRL, Key::N);
    window.clicks(["World", "Field, with grass and babies", "Add a rule"]);
    assert_eq!(graphs(&window), [Measure::Count]);
    window.pick("Rules node 1, when 1", "I'm full");
    window.pick("Rules node 1, then 1", "have a baby");
    window.pick("Rules node 1, then 2", "eat grass");
    window.clicks(["Dials", "Let babies differ in Speed", "Dials", "New kind of pet", "Add a rule"]);
    assert_eq!(graphs(&window), [Measure::Count, Measure::Speed]);
    window.pick("Rules node 1, then 1", "hunt other kinds");
    assert!(window.shows("This pet eats only plants. Let it eat pets?"));
    window.click("Let it eat pets");
    assert_eq!((window.brain().build.eats, window.brain().figure), (Diet::Pets, Figure::Fox));
    window.run_to(200);
    let report = window.session().workspace.now().report();
    assert!(report.species[0].born > 100 && report.species[0].eaten > 10, "{:?}", report.species);
}

#[test]
fn the_graph_that_a_world_brings_goes_with_it_and_a_chosen_graph_stays() {
    let mut window = woods();
    window.chord(CTRL, Key::N);
    window.request(Request::AddGraph(Graph {
        measure: Measure::Hunger,
        subject: None,
        kind: GraphKind::OverTime,
    }));
    window.request(OpenRequest::World("field"));
    window.request(OpenRequest::World("woods"));
    assert_eq!(graphs(&window)[..2], [Measure::Hunger, Measure::Count]);
    window.request(OpenRequest::World("garden"));
    assert_eq!(graphs(&window), [Measure::Hunger]);
    window.click("Undo");
    assert!(graphs(&window).contains(&Measure::Count));
}

#[test]
fn a_family_in_the_garden_is_led_to_the_field_and_hunters_that_starve_are_told_why() {
    let mut window = woods();
    window.chord(CTRL, Key::N);
    window.click("Add a rule");
    window.pick("Rules node 1, then 1", "have a baby");
    window.click("Switch births on");
    window.pick("Rules node 1, then 2", "eat grass");
    window.click("Grow grass");
    window.request(OpenRequest::NewSpecies);
    assert_eq!(window.session().world().living_count(), 2);
    window.chord(CTRL, Key::Z);
    window.clicks(["Go to the Field", "New kind of pet", "Add a rule"]);
    window.pick("Rules node 1, then 1", "hunt other kinds");
    window.click("Let it eat pets");
    window.request(WorldEdit::SetRule(Rule::CatchChance, 0.0));
    while !window.session().workspace.is_extinct() {
        assert!(window.tick() < 300);
        window.key(Key::Period);
    }
    window.frames(3);
    assert!(window.shows("There was food, but they caught too little."));
}

#[test]
fn when_another_kind_dies_out_newcomers_are_offered_but_not_on_the_island() {
    for (has_own_goal, is_offered) in [(true, false), (false, true)] {
        let mut island = built_in::world_named("island").unwrap().unwrap();
        if !has_own_goal {
            island.plan.goal = Base::Field.goal();
        }
        let mut wary = shipped("rabbit");
        wary.dials.get_mut("Wariness").unwrap().value = 3.0;
        let mut window = Window::in_world(wary, island, vec2(1366.0, 650.0));
        window.clicks(["No thanks", "Pause"]);
        while window.session().world().pets_of(SpeciesId(1)).any(Body::is_alive) {
            window.run_to(window.tick() + 20);
        }
        assert_eq!(window.shows("One kind has died out."), is_offered);
        if is_offered {
            window.click("Let them in");
            window.run_to(window.tick() + 400);
            assert!(window.session().world().census(SpeciesId(1)).arrived > 0);
        }
    }
}

#[test]
fn a_story_goes_on_with_a_child_and_a_rewind_finds_the_pet_again() {
    let mut window = woods();
    window.run_to(60);
    let parent = window.session().world().living().find(|it| it.family.children > 0).unwrap().id;
    window.request(Request::SelectPet(parent));
    window.click("Its children: 1 baby");
    window.click("Watch ");
    let child = selected(&window);
    assert_eq!(child.family.parent, Some(parent));
    window.seek(10);
    assert_eq!(selected(&window).id, parent);
    window.seek(60);
    assert_eq!(selected(&window).id, child.id);

    let mut ahead = window.session().workspace.now().clone();
    let bereaved = loop {
        advance(&mut ahead, 1);
        let is_dead = |it: &&Body| {
            it.family.parent.and_then(|id| ahead.world().body(id)).is_some_and(|it| !it.is_alive())
        };
        if let Some(orphan) = ahead.world().living().find(is_dead) {
            break orphan.family.parent.unwrap();
        }
    };
    window.run_to(ahead.world().tick() - 1);
    window.request(Request::SelectPet(bereaved));
    window.key(Key::Period);
    window.click("Go on with its child");
    assert_eq!(selected(&window).family.parent, Some(bereaved));
    window.run_to(700);
    assert!(window.session().body().is_some());
}

#[test]
fn a_project_to_explore_opens_as_ones_own_and_its_rule_slides() {
    let mut window = woods();
    window.clicks(["Explore", "Explore Room to grow: "]);
    assert!(window.shows("How many rabbits can one field feed?") && window.session().entry.is_stored());
    window.fill("Value of Time for grass to grow", "240");
    assert_eq!(window.project().world.rules().get(Rule::GrassRegrowth), 240.0);
    assert!(window.start_again().project().is_same_as(&window.project()));
}

#[test]
fn a_full_world_says_so_and_so_do_rules_that_clash() {
    let world = field_with(&[("most_pets", 110.0), ("grass_meal", 60.0)]);
    let mut window = Window::in_world(shipped("rabbit"), world, vec2(1366.0, 650.0));
    window.clicks(["No thanks", "Pause"]);
    window.run_to(55);
    assert!(window.shows("The world is full, with 110 pets"));
    window.chord(CTRL, Key::Num7);
    window.click("Births");
    window.fill("Length of life", "20");
    assert!(window.shows("Pets here die of old age before they can have a baby."));
}
