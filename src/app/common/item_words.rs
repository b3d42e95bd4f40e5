//! What the window calls things and actions: no numbers for names, no coordinates and no compass.

use super::pet_names::pet_name;
use crate::language::{tr, tr_n};
use crate::sim::Simulation;
use crate::text::short_number;
use crate::value::Item;
use crate::world::{Action, Heading, PetId, Point, Thing};

/// A heading that lies between two of the eight arrows gets the slanting one, since it does slant.
pub fn arrow(heading: Heading) -> char {
    const ARROWS: [char; Heading::COUNT as usize] =
        ['→', '↘', '↘', '↘', '↓', '↙', '↙', '↙', '←', '↖', '↖', '↖', '↑', '↗', '↗', '↗'];
    ARROWS[usize::from(heading.index())]
}

/// An action in a word or two.
pub fn brief_action(action: Action) -> String {
    match action {
        Action::Eat(..) | Action::Graze(_) | Action::Catch(..) => {
            tr!("an action, in brief" => "eat").to_owned()
        }
        Action::Breed(..) => tr!("an action, in brief" => "breed").to_owned(),
        Action::Attack(..) => tr!("an action, in brief" => "attack").to_owned(),
        Action::Lift(_) => tr!("an action, in brief" => "lift").to_owned(),
        Action::Drop(_) => tr!("an action, in brief" => "drop").to_owned(),
        Action::Step(heading) => tr!("an action, in brief" => "step {arrow}", arrow = arrow(heading)),
        Action::Turn(turn) if turn.degrees() < 0.0 => tr!("an action, in brief" => "turn left").to_owned(),
        Action::Turn(_) => tr!("an action, in brief" => "turn right").to_owned(),
        Action::Rest => tr!("an action, in brief" => "rest").to_owned(),
    }
}

/// An item as the viewer would tell it from the others.
pub fn item_name(now: &Simulation, viewer: PetId, item: Item) -> String {
    let body = now.world().body(viewer);
    let distance = |at: Point| body.map_or(0.0, |body| body.at.distance(at));
    let away = |at: Point| short_number((distance(at) * 10.0).round() / 10.0);
    match item {
        Item::Thing(Thing::Tree(tree)) => {
            tr_n!("Tree with {count} meal", "Tree with {count} meals", count = tree.meals as usize)
        }
        Item::Thing(Thing::Rock(square)) => {
            tr!("a distance in squares" => "Rock {distance} away", distance = away(square.centre()))
        }
        Item::Thing(Thing::Grass(square)) => {
            tr!("a distance in squares" => "Grass {distance} away", distance = away(square.centre()))
        }
        Item::Thing(Thing::Wall(square)) => {
            tr!("a distance in squares" => "Wall {distance} away", distance = away(square.centre()))
        }
        Item::Thing(Thing::Pet { id, .. }) => pet_name(now, id),
        Item::Thing(Thing::Spot(at)) if body.is_some_and(|body| body.home.centre() == at) => {
            tr!("a place in a list" => "Home").to_owned()
        }
        Item::Thing(Thing::Spot(at)) if distance(at) == 0.0 => {
            tr!("a place in a list" => "Right here").to_owned()
        }
        Item::Thing(Thing::Spot(at)) => {
            tr!("a distance in squares" => "A place {distance} away", distance = away(at))
        }
        Item::Action(Action::Eat(..)) => tr!("an action in a list" => "Eat from a tree").to_owned(),
        Item::Action(Action::Graze(square)) => {
            tr!("a distance in squares" => "Eat grass {distance} away", distance = away(square.centre()))
        }
        Item::Action(Action::Catch(pet, _)) => {
            tr!("an action in a list" => "Pounce on {pet}", pet = pet_name(now, pet))
        }
        Item::Action(Action::Breed(mate, _)) if mate == viewer => {
            tr!("an action in a list" => "Have a baby").to_owned()
        }
        Item::Action(Action::Breed(mate, _)) => {
            tr!("an action in a list" => "Have a baby with {pet}", pet = pet_name(now, mate))
        }
        Item::Action(Action::Attack(pet, _)) => {
            tr!("an action in a list" => "Attack {pet}", pet = pet_name(now, pet))
        }
        Item::Action(Action::Lift(_)) => tr!("an action in a list" => "Lift a rock").to_owned(),
        Item::Action(Action::Drop(_)) => tr!("an action in a list" => "Drop the rock").to_owned(),
        Item::Action(Action::Step(heading)) => {
            tr!("an action in a list" => "Step {arrow}", arrow = arrow(heading))
        }
        Item::Action(Action::Turn(turn)) if turn.degrees() < 0.0 => {
            tr!("an action in a list" => "Turn left {degrees}°", degrees = -turn.degrees())
        }
        Item::Action(Action::Turn(turn)) => {
            tr!("an action in a list" => "Turn right {degrees}°", degrees = turn.degrees())
        }
        Item::Action(Action::Rest) => tr!("an action in a list" => "Rest").to_owned(),
    }
}

#[test]
fn every_arrow_points_the_way_of_its_step_and_is_in_the_typeface() {
    for heading in Heading::all() {
        let (way, arrow) = (heading.way(), arrow(heading));
        assert_eq!("→↘↗".contains(arrow), way.x > 0.0, "{heading}");
        assert_eq!("←↙↖".contains(arrow), way.x < 0.0, "{heading}");
        assert_eq!("↓↘↙".contains(arrow), way.y > 0.0, "{heading}");
        assert_eq!("↑↗↖".contains(arrow), way.y < 0.0, "{heading}");
        assert!(crate::app::platform::has_letter(crate::app::ui::fonts::INTER, 0, arrow));
    }
}
