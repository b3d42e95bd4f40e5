//! What the window calls each pet. Files and commands know pets by their numbers.

use crate::language::{Message, localised, msg, tr};
use crate::sim::Simulation;
use crate::world::PetId;

const NAMES: [Message; 40] = [
    msg!("a pet's name" => "Biscuit"),
    msg!("a pet's name" => "Mochi"),
    msg!("a pet's name" => "Pickle"),
    msg!("a pet's name" => "Waffle"),
    msg!("a pet's name" => "Pebble"),
    msg!("a pet's name" => "Mango"),
    msg!("a pet's name" => "Button"),
    msg!("a pet's name" => "Ziggy"),
    msg!("a pet's name" => "Peanut"),
    msg!("a pet's name" => "Maple"),
    msg!("a pet's name" => "Doodle"),
    msg!("a pet's name" => "Kiwi"),
    msg!("a pet's name" => "Sprout"),
    msg!("a pet's name" => "Truffle"),
    msg!("a pet's name" => "Bean"),
    msg!("a pet's name" => "Pepper"),
    msg!("a pet's name" => "Fudge"),
    msg!("a pet's name" => "Olive"),
    msg!("a pet's name" => "Nugget"),
    msg!("a pet's name" => "Twiggy"),
    msg!("a pet's name" => "Muffin"),
    msg!("a pet's name" => "Comet"),
    msg!("a pet's name" => "Radish"),
    msg!("a pet's name" => "Bubbles"),
    msg!("a pet's name" => "Toffee"),
    msg!("a pet's name" => "Juniper"),
    msg!("a pet's name" => "Crumpet"),
    msg!("a pet's name" => "Gizmo"),
    msg!("a pet's name" => "Pumpkin"),
    msg!("a pet's name" => "Sesame"),
    msg!("a pet's name" => "Wobble"),
    msg!("a pet's name" => "Hazel"),
    msg!("a pet's name" => "Popcorn"),
    msg!("a pet's name" => "Tofu"),
    msg!("a pet's name" => "Domino"),
    msg!("a pet's name" => "Sprinkle"),
    msg!("a pet's name" => "Turnip"),
    msg!("a pet's name" => "Cocoa"),
    msg!("a pet's name" => "Fidget"),
    msg!("a pet's name" => "Parsnip"),
];

/// The first pet of a species has its brain's name. Any other has a name that follows from its number, as
/// all do where pets come and go.
pub fn pet_name(now: &Simulation, pet: PetId) -> String {
    let world = now.world();
    let first_of_its_species =
        world.body(pet).and_then(|body| world.pets_of(body.species).next()).filter(|first| first.id == pet);
    if let Some(body) = first_of_its_species.filter(|_| !world.has_turnover()) {
        return localised(&now.species_of(body).brain().name).into_owned();
    }
    let place = pet.index().saturating_sub(usize::from(!world.has_turnover()));
    let name = match (NAMES[place % NAMES.len()], place / NAMES.len()) {
        (name, 0) => name.to_string(),
        (name, round) => format!("{name} {}", round + 1),
    };
    let is_taken =
        now.revision().species.iter().any(|it| localised(&it.brain().name).eq_ignore_ascii_case(&name));
    if is_taken { tr!("{name} Junior", name) } else { name }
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
