//! What the window calls things and actions: no numbers for names, no coordinates and no compass.

use super::pet_names::pet_name;
use crate::sim::Simulation;
use crate::text::{counted, short_number};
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
        Action::Eat(..) | Action::Graze(_) | Action::Catch(..) => "eat".to_owned(),
        Action::Breed(..) => "breed".to_owned(),
        Action::Attack(..) => "attack".to_owned(),
        Action::Lift(_) => "lift".to_owned(),
        Action::Drop(_) => "drop".to_owned(),
        Action::Step(heading) => format!("step {}", arrow(heading)),
        Action::Turn(turn) if turn.degrees() < 0.0 => "turn left".to_owned(),
        Action::Turn(_) => "turn right".to_owned(),
        Action::Rest => "rest".to_owned(),
    }
}

/// An item as the viewer would tell it from the others.
pub fn item_name(now: &Simulation, viewer: PetId, item: Item) -> String {
    let body = now.world().body(viewer);
    let distance = |at: Point| body.map_or(0.0, |body| body.at.distance(at));
    let away = |at: Point| short_number((distance(at) * 10.0).round() / 10.0);
    match item {
        Item::Thing(Thing::Tree(tree)) => format!("Tree with {}", counted(tree.meals as usize, "meal")),
        Item::Thing(Thing::Rock(square)) => format!("Rock {} away", away(square.centre())),
        Item::Thing(Thing::Grass(square)) => format!("Grass {} away", away(square.centre())),
        Item::Thing(Thing::Wall(square)) => format!("Wall {} away", away(square.centre())),
        Item::Thing(Thing::Pet { id, .. }) => pet_name(now, id),
        Item::Thing(Thing::Spot(at)) if body.is_some_and(|body| body.home.centre() == at) => {
            "Home".to_owned()
        }
        Item::Thing(Thing::Spot(at)) if distance(at) == 0.0 => "Right here".to_owned(),
        Item::Thing(Thing::Spot(at)) => format!("A place {} away", away(at)),
        Item::Action(Action::Eat(..)) => "Eat from a tree".to_owned(),
        Item::Action(Action::Graze(square)) => format!("Eat grass {} away", away(square.centre())),
        Item::Action(Action::Catch(pet, _)) => format!("Pounce on {}", pet_name(now, pet)),
        Item::Action(Action::Breed(mate, _)) if mate == viewer => "Have a baby".to_owned(),
        Item::Action(Action::Breed(mate, _)) => format!("Have a baby with {}", pet_name(now, mate)),
        Item::Action(Action::Attack(pet, _)) => format!("Attack {}", pet_name(now, pet)),
        Item::Action(Action::Lift(_)) => "Lift a rock".to_owned(),
        Item::Action(Action::Drop(_)) => "Drop the rock".to_owned(),
        Item::Action(Action::Step(heading)) => format!("Step {}", arrow(heading)),
        Item::Action(Action::Turn(turn)) if turn.degrees() < 0.0 => format!("Turn left {}°", -turn.degrees()),
        Item::Action(Action::Turn(turn)) => format!("Turn right {}°", turn.degrees()),
        Item::Action(Action::Rest) => "Rest".to_owned(),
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
        assert!(crate::app::platform::has_letter(damascene_fonts_inter::INTER_VARIABLE, 0, arrow));
    }
}
