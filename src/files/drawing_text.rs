//! A world's drawing, as a list with one placement to a line.

use serde::Deserialize;

use super::fields::Finite;
use super::writer::Writer;
use crate::limits::Limit;
use crate::world::{Area, Drawing, Paint, PetPlace, Placement, Point, Square};

#[derive(Clone, Copy, Deserialize)]
pub(super) enum PlacementText {
    Tree(i32, i32, Finite),
    Rock(i32, i32),
    Clear(i32, i32),
    Move(i32, i32, i32, i32),
    Walls(i32, i32, i32, i32),
    Rocks(i32, i32, i32, i32),
    Trees(i32, i32, i32, i32),
    Grass(i32, i32, i32, i32),
    Bare(i32, i32, i32, i32),
    Home(i32, i32, usize),
    Pet(i32, i32, usize),
    MovePet(usize, usize, Finite, Finite),
    RemovePet(usize, usize),
    Hunger(usize, usize, Finite),
    Injury(usize, usize, Finite),
}

impl From<PlacementText> for Placement {
    fn from(text: PlacementText) -> Self {
        use PlacementText as Text;
        let paint = |paint: Paint, [left, top, right, bottom]: [i32; 4]| {
            Self::Paint(paint, Area::with_corners(Square::new(left, top), Square::new(right, bottom)))
        };
        match text {
            Text::Walls(left, top, right, bottom) => paint(Paint::Wall, [left, top, right, bottom]),
            Text::Rocks(left, top, right, bottom) => paint(Paint::Rock, [left, top, right, bottom]),
            Text::Trees(left, top, right, bottom) => paint(Paint::Tree, [left, top, right, bottom]),
            Text::Grass(left, top, right, bottom) => paint(Paint::Grass, [left, top, right, bottom]),
            Text::Bare(left, top, right, bottom) => paint(Paint::Bare, [left, top, right, bottom]),
            Text::Home(column, row, species) => Self::Home { on: Square::new(column, row), species },
            Text::Tree(column, row, meals) => Self::Tree { on: Square::new(column, row), meals: meals.0 },
            Text::Rock(column, row) => Self::Rock(Square::new(column, row)),
            Text::Clear(column, row) => Self::Clear(Square::new(column, row)),
            Text::Move(column, row, to_column, to_row) => {
                Self::Move { from: Square::new(column, row), to: Square::new(to_column, to_row) }
            }
            Text::Pet(column, row, species) => Self::Pet { home: Square::new(column, row), species },
            Text::MovePet(species, nth, x, y) => {
                Self::MovePet(PetPlace { species, nth }, Point::new(x.0, y.0))
            }
            Text::RemovePet(species, nth) => Self::RemovePet(PetPlace { species, nth }),
            Text::Hunger(species, nth, amount) => Self::Hunger(PetPlace { species, nth }, amount.0),
            Text::Injury(species, nth, amount) => Self::Injury(PetPlace { species, nth }, amount.0),
        }
    }
}

pub(super) fn read_drawing(texts: &[PlacementText]) -> Result<Drawing, Limit> {
    let mut drawing = Drawing::default();
    texts.iter().try_for_each(|text| drawing.add((*text).into()))?;
    Ok(drawing)
}

fn placement_text(placement: Placement) -> String {
    let square = |square: Square| format!("{}, {}", square.column, square.row);
    let pet = |pet: PetPlace| format!("{}, {}", pet.species, pet.nth);
    match placement {
        Placement::Tree { on, meals } => format!("Tree({}, {meals:?})", square(on)),
        Placement::Rock(on) => format!("Rock({})", square(on)),
        Placement::Clear(on) => format!("Clear({})", square(on)),
        Placement::Move { from, to } => format!("Move({}, {})", square(from), square(to)),
        Placement::Paint(paint, Area { first, last }) => {
            let name = match paint {
                Paint::Wall => "Walls",
                Paint::Rock => "Rocks",
                Paint::Tree => "Trees",
                Paint::Grass => "Grass",
                Paint::Bare => "Bare",
            };
            format!("{name}({}, {})", square(first), square(last))
        }
        Placement::Home { on, species } => format!("Home({}, {species})", square(on)),
        Placement::Pet { home, species } => format!("Pet({}, {species})", square(home)),
        Placement::MovePet(place, to) => format!("MovePet({}, {:?}, {:?})", pet(place), to.x, to.y),
        Placement::RemovePet(place) => format!("RemovePet({})", pet(place)),
        Placement::Hunger(place, amount) => format!("Hunger({}, {amount:?})", pet(place)),
        Placement::Injury(place, amount) => format!("Injury({}, {amount:?})", pet(place)),
    }
}

pub(super) fn write_drawing(out: &mut Writer, drawing: &Drawing) {
    out.list("drawn", drawing.placements(), |out, placement| out.item(placement_text(*placement)));
}

/// The list by itself, outside any file.
pub fn write_list(placements: &[Placement]) -> String {
    format!("[{}]", placements.iter().copied().map(placement_text).collect::<Vec<String>>().join(", "))
}

pub fn read_list(bytes: &[u8]) -> Option<Vec<Placement>> {
    let texts: Vec<PlacementText> = ron::de::from_bytes(bytes).ok()?;
    Some(read_drawing(&texts).ok()?.placements().to_vec())
}
