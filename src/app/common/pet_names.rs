//! What the window calls each pet. Files and commands know pets by their numbers.

use crate::sim::Simulation;
use crate::world::PetId;

const NAMES: [&str; 40] = [
    "Biscuit", "Mochi", "Pickle", "Waffle", "Pebble", "Mango", "Button", "Ziggy", "Peanut", "Maple",
    "Doodle", "Kiwi", "Sprout", "Truffle", "Bean", "Pepper", "Fudge", "Olive", "Nugget", "Twiggy", "Muffin",
    "Comet", "Radish", "Bubbles", "Toffee", "Juniper", "Crumpet", "Gizmo", "Pumpkin", "Sesame", "Wobble",
    "Hazel", "Popcorn", "Tofu", "Domino", "Sprinkle", "Turnip", "Cocoa", "Fidget", "Parsnip",
];

/// The first pet of a species has its brain's name. Any other has a name that follows from its number, as
/// all do where pets come and go.
pub fn pet_name(now: &Simulation, pet: PetId) -> String {
    let world = now.world();
    let first_of_its_species =
        world.body(pet).and_then(|body| world.pets_of(body.species).next()).filter(|first| first.id == pet);
    if let Some(body) = first_of_its_species.filter(|_| !world.has_turnover()) {
        return now.species_of(body).brain().name.clone();
    }
    let place = pet.index().saturating_sub(usize::from(!world.has_turnover()));
    let name = match (NAMES[place % NAMES.len()], place / NAMES.len()) {
        (name, 0) => name.to_owned(),
        (name, round) => format!("{name} {}", round + 1),
    };
    let is_taken = now.revision().species.iter().any(|it| it.brain().name.eq_ignore_ascii_case(&name));
    if is_taken { format!("{name} Junior") } else { name }
}

#[test]
fn no_two_pets_share_a_name_even_if_the_learner_chose_one_from_the_list() {
    use crate::world::{Base, Rule, WorldPlan};
    let mut world = WorldPlan::new(Base::Plains);
    world.set(Rule::Size, 200.0).unwrap();
    world.set(Rule::Pets, 100.0).unwrap();
    let project = crate::sim::Project::new(crate::brain::Brain::empty("Mochi"), world, 1);
    let now = Simulation::new(project.compile().unwrap().into(), 1).unwrap();
    let names: Vec<String> = (0..100).map(|pet| pet_name(&now, PetId(pet))).collect();
    assert_eq!([0, 1, 2, 41].map(|pet| &names[pet]), ["Mochi", "Biscuit", "Mochi Junior", "Biscuit 2"]);
    assert_eq!(names.iter().collect::<std::collections::BTreeSet<_>>().len(), 100);
}
