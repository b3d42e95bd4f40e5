//! Follows the fingers on the screen. egui takes the first of two for a pointer, so a pinch would also press,
//! hold and drag whatever was under it.

use std::collections::BTreeSet;

use egui::{Context, Event, Id, Modifiers, Plugin, PointerButton, RawInput, TouchId, TouchPhase, Vec2};

/// A finger that has been still for this long was lifted unseen.
const SECONDS_TO_FORGET: f64 = 10.0;

#[derive(Default)]
pub struct Fingers {
    down: BTreeSet<TouchId>,
    last_seen: f64,
    /// From when a second finger lands until all have lifted.
    is_pinching: bool,
}

/// Whether a finger was used more lately than a mouse, so that tips can name gestures that the learner has.
pub fn are_in_use(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(in_use_id())).unwrap_or(false)
}

fn in_use_id() -> Id {
    Id::new("fingers in use")
}

impl Fingers {
    /// Returns whether any finger did anything.
    fn follow(&mut self, input: &RawInput) -> bool {
        let (now, mut is_touched) = (input.time.unwrap_or(self.last_seen), false);
        for event in &input.events {
            let Event::Touch { id, phase, .. } = event else { continue };
            if now - self.last_seen > SECONDS_TO_FORGET {
                *self = Self::default();
            }
            match phase {
                TouchPhase::Start | TouchPhase::Move => self.down.insert(*id),
                TouchPhase::End | TouchPhase::Cancel => self.down.remove(id),
            };
            self.is_pinching |= self.down.len() > 1;
            (self.last_seen, is_touched) = (now, true);
        }
        is_touched
    }
}

impl Plugin for Fingers {
    fn debug_name(&self) -> &'static str {
        "fingers"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_touched = self.follow(input);
        // A browser sends a finger's press ahead of its touch, so only a move tells of a mouse.
        if is_touched || input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))) {
            ctx.data_mut(|data| data.insert_temp(in_use_id(), is_touched));
        }
        if self.is_pinching && is_touched {
            input.events.retain(|event| !matches!(event, Event::PointerButton { .. }));
            input.events.splice(..0, calling_off_the_press(ctx).into_iter().flatten());
        }
        self.is_pinching &= !self.down.is_empty();
    }
}

/// Lets go where the pointer is, after going far enough away and back for that to be no click.
fn calling_off_the_press(ctx: &Context) -> Option<[Event; 3]> {
    let pos = ctx.input(|input| input.pointer.latest_pos().filter(|_| input.pointer.primary_down()))?;
    let release = Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: false,
        modifiers: Modifiers::NONE,
    };
    Some([Event::PointerMoved(pos + Vec2::splat(100.0)), Event::PointerMoved(pos), release])
}
