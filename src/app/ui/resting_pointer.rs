//! A window opens under the pointer, wherever that was left. Until it moves, it points at nothing.

use egui::{Event, Pos2};

#[derive(Default)]
pub enum RestingPointer {
    #[default]
    Unseen,
    At(Pos2),
    InUse,
}

impl RestingPointer {
    pub fn hide(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| {
            match (&*self, event) {
                (Self::Unseen, Event::PointerMoved(place)) => *self = Self::At(*place),
                (Self::At(rest), Event::PointerMoved(place)) if rest == place => {}
                (_, Event::PointerMoved(_) | Event::PointerButton { .. }) => *self = Self::InUse,
                _ => return true,
            }
            matches!(self, Self::InUse)
        });
    }
}

#[test]
fn the_pointer_counts_from_its_first_move() {
    let moves =
        |places: &[f32]| Vec::from_iter(places.iter().map(|x| Event::PointerMoved(Pos2::new(*x, 0.0))));
    let mut events = moves(&[5.0, 5.0, 6.0, 5.0]);
    RestingPointer::default().hide(&mut events);
    assert_eq!(events, moves(&[6.0, 5.0]));
}
