//! The colours of pets, wires, nodes and experts.

use egui::Color32;
use egui::ecolor::Hsva;

use crate::app::ui::theme::{Colours, hex};
use crate::brain::{Brain, Colour};
use crate::language::{Message, msg};
use crate::nodes::Group;
use crate::value::Shape;

/// The colours that a learner can give a pet, each with its name.
pub const PET_COLOURS: [(Message, Color32); 8] = [
    (msg!("colour" => "Orange"), hex(0xe8891c)),
    (msg!("colour" => "Red"), hex(0xe0524d)),
    (msg!("colour" => "Pink"), hex(0xe873b4)),
    (msg!("colour" => "Purple"), hex(0x8a63d2)),
    (msg!("colour" => "Blue"), hex(0x3d9bd9)),
    (msg!("colour" => "Teal"), hex(0x1fb5b0)),
    (msg!("colour" => "Yellow"), hex(0xe6c229)),
    (msg!("colour" => "Grey"), hex(0x7c8b99)),
];

pub fn pet_colour(brain: &Brain) -> Color32 {
    brain.colour.map_or(PET_COLOURS[0].1, |it| Color32::from_rgb(it.0[0], it.0[1], it.0[2]))
}

pub fn stored_colour(colour: Color32) -> Colour {
    Colour([colour.r(), colour.g(), colour.b()])
}

impl Colours {
    pub fn wire(&self, shape: Option<Shape>) -> Color32 {
        match shape {
            Some(Shape::Number | Shape::EachNumber) => self.wires[0],
            Some(Shape::YesNo | Shape::EachYesNo) => self.wires[1],
            Some(Shape::Things) => self.wires[2],
            Some(Shape::Actions) => self.wires[3],
            None => self.faint_ink,
        }
    }

    /// The tint of a group of nodes. Experts are the group without a name.
    pub fn group(&self, group: Option<Group>) -> Color32 {
        self.groups[group.map_or(Group::ALL.len(), |group| group as usize)]
    }

    pub fn expert(&self, brain: &Brain, name: &str) -> Color32 {
        let others = &self.experts[1..];
        match brain.experts.get_index_of(name) {
            Some(index) if name != brain.top => others[(index + others.len() - 1) % others.len()],
            _ => self.experts[0],
        }
    }
}

/// Gives another colour to each brain whose own is taken by one before it.
pub fn tell_apart(brains: &mut [Brain]) {
    let wheel = (0_u16..).map(|it| {
        Hsva::new((f32::from(it) * 0.618_034).fract(), 0.85, [0.75, 0.35][usize::from(it % 2)], 1.0)
    });
    let mut spare = PET_COLOURS.into_iter().map(|(_, colour)| colour).chain(wheel.map(Color32::from));
    let (own, mut taken): (Vec<Color32>, Vec<Color32>) =
        (brains.iter().map(pet_colour).collect(), Vec::new());
    for brain in brains {
        if taken.contains(&pet_colour(brain)) {
            brain.colour = spare.find(|colour| !own.contains(colour)).map(stored_colour);
        }
        taken.push(pet_colour(brain));
    }
}
